#include "mahjong/bot/bot.h"

#include "mahjong/bot/flow_gains.h"
#include "mahjong/bot/guess.h"
#include "mahjong/bot/opening.h"
#include "mahjong/bot/side_choices.h"
#include "mahjong/bot/winning.h"
#include "mahjong/hand/shanten.h"

/* In the units of work.h. */
#define SEARCH_WORK 50000
#define QUICK_STEERING_WORK 32000
#define THOROUGH_STEERING_WORK 80000
/* The same, where a survey only adds to a glance. */
#define QUICK_EXTRA_WORK 16000
#define THOROUGH_EXTRA_WORK 40000
/* A survey that could score fewer hands than this would only mislead. */
#define LEAST_SCORES 12
/* What is left of an option's value if it does not have the lowest shanten. */
#define BACKSTEP 0.4
#define LEAVING_BACKSTEP 0.7
#define STAYING_BACKSTEP 0.9

/* A tile that fits no group goes at once. A wild goes only if the hand is ready without it. */
static void judge_bonus(MjOption *option, const MjThought *thought) {
    const MjHandRules *rules = &thought->odds.rules;
    MjHand kept = thought->start.hand;
    int tile = option->action.tile;
    bool is_spare = !mj_is_wild(rules, tile);
    if (!is_spare && mj_count(&kept.held, tile) > 0) {
        mj_hand_add(&kept, tile, -1);
        is_spare = mj_shanten(&kept, rules) == 0;
    }
    option->shanten = MJ_NEVER;
    option->money = is_spare ? MJ_MAX_BOT_SCORE / 2 : -MJ_MAX_BOT_SCORE / 4;
}

/* False for an action that the hand cannot make, which only a forged view offers. */
static bool judge_option(MjOption *option, MjJudge *judge, const MjThought *thought) {
    bool settles_claims = !thought->is_steering || mj_survey_adds_to_glance(judge->rules);
    MjActionType type = option->action.type;
    if (type == MJ_ACTION_HU || type == MJ_ACTION_READY) {
        option->money = type == MJ_ACTION_HU ? MJ_MAX_BOT_SCORE : 0;
    } else if (type == MJ_ACTION_EXCHANGE || type == MJ_ACTION_VOID) {
        option->value =
            mj_opening_value(&thought->start.hand, &thought->odds.rules, &option->action);
    } else if (type == MJ_ACTION_MIXED || type == MJ_ACTION_EXTEND) {
        option->shanten = MJ_NEVER; /* mj_flow_gain alone judges it */
    } else if (type == MJ_ACTION_BONUS) {
        judge_bonus(option, thought);
    } else if (!mj_judge_move(option, judge, &thought->start, settles_claims)) {
        return false;
    }
    /* Declaring must earn something, since it gives up the freedom to change the hand. */
    option->money -= type == MJ_ACTION_TING ? MJ_LEAST_VALUE : 0;
    return true;
}

/* Misjudges every action a little, and now and then one a lot. */
static void make_slips(MjThought *thought, const MjView *view, uint32_t seed) {
    uint32_t state = pl_mix(seed, view->wall_count);
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        state = pl_mix(state, thought->start.hand.held.suits[suit]);
    }
    for (int i = 0; i < thought->options.count; i++) {
        int error = pl_quick_below(&state, 16) ? 35 : 150;
        thought->options.items[i].weight *= 1 + pl_quick_below(&state, error) / 100.0;
    }
}

/* Even after a search, giving up a step pays only where the first win does not end the hand. */
static double backstep_trust(const MjRules *rules, PlBotLevel level) {
    MjAfterWin after = rules->options.table.after_win;
    if (level != PL_BOT_HARD || after == MJ_AFTER_WIN_END) {
        return BACKSTEP;
    }
    return after == MJ_AFTER_WIN_LEAVE ? LEAVING_BACKSTEP : STAYING_BACKSTEP;
}

/* A glance is too rough to trust when it gives up a step. */
static void prefer_low_shanten(MjThought *thought, double trust) {
    int lowest = MJ_NEVER;
    for (int i = 0; i < thought->options.count; i++) {
        lowest = pl_min(lowest, thought->options.items[i].shanten);
    }
    for (int i = 0; i < thought->options.count; i++) {
        MjOption *option = &thought->options.items[i];
        option->doubt = option->shanten > lowest ? 1 - trust : 0;
    }
}

static void read_view(MjThought *thought, const MjRules *rules, const MjView *view,
                      bool reads_table) {
    const PlRoom *room = &view->room;
    MjStart *start = &thought->start;
    mj_view_hand_rules(view, rules, &thought->odds.rules);
    /* Waiting for more wilds is no plan, and its short shanten would hide the real one. */
    thought->odds.rules.wilds_win = 0;
    start->hand = mj_seat_hand(view, room->seat);
    start->melds = view->seats.items[room->seat].melds;
    start->is_first_turn = !view->seats.items[room->seat].river.count;
    for (int i = 0; i < view->seats.count; i++) {
        start->is_first_turn &= !view->seats.items[i].melds.count;
    }
    start->offered = room->phase == PL_PHASE_CLAIMING ? mj_offered_tile(view) : MJ_NO_TILE;
    if (start->offered != MJ_NO_TILE) {
        int players = rules->options.table.players;
        start->delay =
            (view->last_discard.value.seat + players - room->seat) % players / (players - 1.0);
    }
    MjScoredHand scored = {&start->hand, &start->melds, &thought->odds.rules, &rules->score};
    int plain_value = pl_max(mj_usual_value(&rules->score), mj_plain_value(&scored));
    mj_guess_odds(&thought->odds, view, rules, reads_table, plain_value);
}

/* No tile has been seen yet, so a stake pays only a seat that expects to outplay the table. The
 * higher its level, the further up the ascending list a bot picks. */
static void judge_stakes(MjThought *thought, const MjActions *stakes, PlBotLevel level) {
    int liked = (stakes->count - 1) * (int)level / PL_BOT_HARD;
    for (int i = 0; i < stakes->count; i++) {
        double value = 1.0 / (1 + pl_max(i - liked, liked - i));
        PL_PUSH(thought->options,
                (MjOption){stakes->items[i], MJ_NO_TILE, .value = value, .weight = 1});
    }
    mj_sort_options(&thought->options);
}

static int steering_work(const MjRules *rules, PlBotLevel level) {
    if (mj_survey_adds_to_glance(rules)) {
        return level == PL_BOT_HARD ? THOROUGH_EXTRA_WORK : QUICK_EXTRA_WORK;
    }
    return level == PL_BOT_HARD ? THOROUGH_STEERING_WORK : QUICK_STEERING_WORK;
}

/* A win that might be passed is left out, to be weighed against the best of the rest. */
static void judge_options(MjThought *thought, const MjRules *rules, const MjView *view) {
    MjJudge judge = {.odds = &thought->odds, .rules = rules};
    for (int i = thought->has_win; i < view->actions.count; i++) {
        MjOption option = {view->actions.items[i], MJ_NO_TILE, .weight = 1};
        if (mj_is_side_choice(view)) {
            option.money = mj_side_choice_value(view, rules, &option.action);
            PL_PUSH(thought->options, option);
        } else if (view->actions.count == 1 || judge_option(&option, &judge, thought)) {
            option.money += mj_flow_gain(view, rules, &option.action);
            option.money +=
                mj_kaigang_gain(view, rules, &option.action, &thought->start, &thought->odds);
            PL_PUSH(thought->options, option);
        }
    }
    thought->early_work = judge.work;
}

void mj_bot_start(MjThought *thought, const MjRules *rules, const MjView *view, PlBotLevel level,
                  uint32_t seed) {
    thought->odds = (MjOdds){0};
    thought->start = (MjStart){0};
    thought->options.count = 0;
    thought->passes.rivals = thought->early_work = 0;
    thought->is_steering = thought->has_win = false;
    if (!view->room.asked) {
        return;
    }
    if (view->room.phase == PL_PHASE_STAKING) {
        judge_stakes(thought, &view->actions, level);
        return;
    }
    bool is_hard = level == PL_BOT_HARD;
    read_view(thought, rules, view, is_hard);
    bool has_choice = view->actions.count > 1 && (view->room.phase == PL_PHASE_PLAYING ||
                                                  view->room.phase == PL_PHASE_CLAIMING);
    if (has_choice && mj_offers_win(&view->actions)) {
        thought->win_worth =
            is_hard ? mj_win_worth(view, &thought->start, &thought->odds, rules) : MJ_MAX_BOT_SCORE;
        has_choice = thought->has_win = thought->win_worth < MJ_MAX_BOT_SCORE;
    }
    int most_work = steering_work(rules, level);
    thought->is_steering =
        has_choice && thought->odds.outgrows_plans &&
        LEAST_SCORES * mj_score_work(&thought->odds, &thought->start.hand) <= most_work / 2;
    judge_options(thought, rules, view);

    bool trusts_glance = !thought->is_steering || mj_survey_adds_to_glance(rules);
    if (trusts_glance) {
        prefer_low_shanten(thought, backstep_trust(rules, level));
    } else {
        /* Such a survey opens with long searches that cannot pause, so it waits for a new slice. */
        thought->early_work = MJ_SLICE_WORK;
    }
    if (level == PL_BOT_EASY) {
        make_slips(thought, view, seed);
    }
    mj_sort_options(&thought->options);
    if (is_hard && has_choice && trusts_glance && thought->options.count) {
        mj_passes_start(&thought->passes, &thought->options, SEARCH_WORK);
    }
    if (thought->is_steering) {
        mj_steer_start(&thought->steering, &thought->options, most_work);
    }
}

static bool is_done(const MjThought *thought) {
    return !thought->passes.rivals && !thought->is_steering;
}

bool mj_bot_step(MjThought *thought, const MjRules *rules) {
    int allowance = MJ_SLICE_WORK - thought->early_work;
    thought->early_work = 0;
    if (thought->passes.rivals && allowance > 0) {
        allowance -= mj_passes_step(&thought->passes, &thought->options, &thought->start,
                                    &thought->odds, rules, allowance);
    }
    if (!thought->passes.rivals && thought->is_steering && allowance > 0) {
        thought->is_steering = !mj_steer_step(&thought->steering, &thought->options,
                                              &thought->start, &thought->odds, rules, allowance);
    }
    return is_done(thought);
}

static void push_ranked(MjRanking *ranking, MjAction action, double score) {
    score = score > MJ_MAX_BOT_SCORE ? MJ_MAX_BOT_SCORE : score;
    score = score < -MJ_MAX_BOT_SCORE ? -MJ_MAX_BOT_SCORE : score;
    PL_PUSH(*ranking, (MjRanked){action, (int32_t)(score * PL_SCORE_UNIT)});
}

void mj_bot_rank(const MjThought *thought, const MjRules *rules, MjRanking *ranking) {
    (void)rules;
    const MjOptionList *options = &thought->options;
    MjAction win = {.type = MJ_ACTION_HU};
    bool owes_win = thought->has_win;
    ranking->count = 0;
    for (int i = 0; i <= options->count; i++) {
        double score = i < options->count ? mj_option_score(&options->items[i]) : 0;
        /* Only a finished thought passes a win. */
        if (owes_win && (i == options->count || !is_done(thought) || score <= thought->win_worth)) {
            push_ranked(ranking, win, i ? thought->win_worth : MJ_MAX_BOT_SCORE);
            owes_win = false;
        }
        if (i < options->count) {
            push_ranked(ranking, options->items[i].action, score);
        }
    }
}
