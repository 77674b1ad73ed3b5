#include "guandan/bot/bot.h"

#include "guandan/bot/playout.h"
#include "guandan/table/actions.h"

enum {
    /* `easy` misjudges the moves of every other turn, each by up to this much. */
    EASY_SLIP = 130,
    /* What a return is worth to whoever gets it, for each step of its height. */
    RETURN_PER_HEIGHT = 2,
    /* `hard` plays out at most this many moves, none of them this far behind the best. */
    MOST_SEARCHED = 5,
    SEARCH_MARGIN = 160,
    /* It guesses the hidden cards this often, and more often as they grow fewer. */
    CARDS_TO_DEAL = 3800,
    MOST_DEALS = 168,
    DEALS_A_STEP = 6,
    /* One level gained in the playouts outweighs this much of a prior. */
    PRIOR_PER_LEVEL = 300,
    TOP_LEVELS = 3,
};

/* Keeps the best lines in order; of equals, the first. */
static void add_line(GdThought *thought, const GdLine *line) {
    GdLine *lines = thought->lines.items;
    if (!PL_TRY_PUSH(thought->lines, *line) &&
        lines[thought->lines.count - 1].prior >= line->prior) {
        return;
    }
    int at = thought->lines.count - 1;
    for (; at > 0 && lines[at - 1].prior < line->prior; at--) {
        lines[at] = lines[at - 1];
    }
    lines[at] = *line;
}

static int worth_of(const GdRules *rules, const GdCardList *hand) {
    GdCards cards;
    GdPlan plan;
    if (gd_cards_from_list(&cards, rules, hand->items, hand->count, NULL) != PL_OK) {
        return 0;
    }
    gd_plan(rules, &cards, &plan);
    return plan.worth;
}

/* Outside play, an action is as good as the hand that it leaves. */
static int judge_exchange(const GdRules *rules, const GdView *view, const GdAction *action) {
    GdCardList hand = view->hand;
    if (action->type == GD_ACTION_CHOOSE) {
        PL_PUSH(hand, view->seats[action->from].gave.value);
        return worth_of(rules, &hand);
    }
    pl_take_cards(hand.items, &hand.count, &action->card, 1);
    if (action->type != GD_ACTION_RETURN) {
        return worth_of(rules, &hand);
    }
    bool to_partner = view->seats[gd_partner_of(view->room.seat)].gave_to == view->room.seat;
    int gift = RETURN_PER_HEIGHT * gd_height_of_card(rules, action->card);
    return worth_of(rules, &hand) + (to_partner ? gift : -gift);
}

static void list_exchanges(GdThought *thought, const GdView *view) {
    GdActions actions;
    gd_list_actions(gd_standing_in(view), &thought->rules, &actions);
    for (int i = 0; i < actions.count; i++) {
        const GdAction *action = &actions.items[i];
        add_line(thought, &(GdLine){.action = *action,
                                    .prior = judge_exchange(&thought->rules, view, action)});
    }
}

static void list_plays(GdThought *thought, const GdView *view, int slip) {
    const GdRules *rules = &thought->rules;
    const GdScene *scene = &thought->scene;
    GdCards cards;
    GdPlan plan;
    GdMove moves[GD_MAX_MOVES];
    gd_cards_from_list(&cards, rules, view->hand.items, view->hand.count, NULL);
    gd_keep_flushes(rules, &cards);
    gd_plan(rules, &cards, &plan);
    if (scene->last.size) {
        add_line(thought, &(GdLine){.action.type = GD_ACTION_PASS, .choice.after = plan});
    }
    int count = gd_legal_moves(rules, &cards, scene->last, moves);
    for (int i = 0; i < count; i++) {
        GdLine line = {.action = {.type = GD_ACTION_PLAY, .as.present = true}};
        uint8_t stands_for[GD_MAX_PLAY];
        gd_weigh_move(rules, &cards, &plan, moves[i], &line.choice);
        GdMove move = line.choice.move;
        GdEffect effect = gd_size_up(scene, &line.choice.after);
        effect.gain = line.choice.after.worth - plan.worth;
        line.prior =
            gd_judge(scene, move, effect) + pl_quick_below(&thought->random, 2 * slip + 1) - slip;
        gd_lay_out(rules, &cards, move, line.action.cards.items, stands_for);
        line.action.cards.count = move.size;
        line.action.as.value = gd_pattern_of(rules, move);
        add_line(thought, &line);
    }
}

static void open_search(GdThought *thought) {
    const GdLine *lines = thought->lines.items;
    int most = pl_min(thought->lines.count, MOST_SEARCHED);
    int close = 1;
    while (close < most && lines[close].prior > lines[0].prior - SEARCH_MARGIN) {
        close++;
    }
    if (close > 1) {
        thought->searched = close;
        thought->deals_wanted =
            pl_min(CARDS_TO_DEAL / pl_max(thought->hidden.loose.count, 1), MOST_DEALS);
    }
}

void gd_bot_start(GdThought *thought, const GdRules *rules, const GdView *view, PlBotLevel level,
                  uint32_t seed) {
    thought->rules = gd_rules_at(rules, view->level);
    thought->finish = view->finish;
    thought->lines.count = 0;
    thought->searched = thought->deals = thought->deals_wanted = 0;
    thought->random = pl_mix(seed, (uint32_t)view->room.prompt);
    for (int i = 0; i < view->hand.count; i++) {
        thought->random = pl_mix(thought->random, view->hand.items[i]);
    }
    if (!view->room.asked || view->room.phase != PL_PHASE_PLAYING) {
        list_exchanges(thought, view);
        return;
    }
    bool slips = level == PL_BOT_EASY && pl_quick_below(&thought->random, 2);
    gd_hidden_open(&thought->hidden, &thought->scene, &thought->rules, view);
    list_plays(thought, view, slips ? EASY_SLIP : 0);
    if (level == PL_BOT_HARD) {
        open_search(thought);
    }
}

/* Every line meets the same guess, so that luck cancels out between them. */
static void try_deal(GdThought *thought) {
    GdPlayout guess = {.scene = thought->scene, .finish = thought->finish};
    gd_hidden_guess(&thought->hidden, &thought->scene, &thought->rules, &thought->random,
                    guess.plans);
    for (int i = 0; i < thought->searched; i++) {
        GdLine *line = &thought->lines.items[i];
        GdPlayout playout = guess;
        playout.plans[guess.scene.seat] = line->choice.after;
        line->levels += gd_play_out(&playout, line->choice.move);
    }
    thought->deals++;
}

bool gd_bot_step(GdThought *thought, const GdRules *rules) {
    (void)rules;
    for (int i = 0; i < DEALS_A_STEP && thought->deals < thought->deals_wanted; i++) {
        try_deal(thought);
    }
    return thought->deals == thought->deals_wanted;
}

/* Unsearched, 1 for the best and then falling; searched, the levels to expect, from -3 at 0 to 3. */
static int score_of(const GdThought *thought, const GdLine *line) {
    int behind = thought->lines.items[0].prior - line->prior;
    if (thought->deals == 0) {
        return PL_SCORE_UNIT * PRIOR_PER_LEVEL / (PRIOR_PER_LEVEL + behind);
    }
    int levels =
        PL_SCORE_UNIT * line->levels / thought->deals - PL_SCORE_UNIT * behind / PRIOR_PER_LEVEL;
    return pl_max(PL_SCORE_UNIT / 2 + levels / (2 * TOP_LEVELS), 0);
}

void gd_bot_rank(const GdThought *thought, const GdRules *rules, GdRanking *ranking) {
    (void)rules;
    ranking->count = thought->deals ? thought->searched : thought->lines.count;
    for (int i = 0; i < ranking->count; i++) {
        const GdLine *line = &thought->lines.items[i];
        int score = score_of(thought, line);
        int at = i;
        for (; at > 0 && ranking->items[at - 1].score < score; at--) {
            ranking->items[at] = ranking->items[at - 1];
        }
        ranking->items[at] = (GdRanked){line->action, score};
    }
}
