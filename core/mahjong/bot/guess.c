#include "mahjong/bot/guess.h"

#include "mahjong/bot/danger.h"
#include "mahjong/score/plan.h"

/* The numbers here are fitted to games between bots: counts of what seats held, threw and waited
 * on, and duplicate matches for the weights. */

/* The work of a score: so much, and more for each fan. */
#define SCORE_WORK 20
#define FAN_WORK 2
/* The work of a shanten. Where a suit is closed to the wilds, useful tiles are found one by one. */
#define QUERY_WORK 6
#define LIMITED_QUERY_WORK 84
/* The rate at which another seat wins: so much, and more as it is likelier to be ready. */
#define THREAT 0.03
#define READY_THREAT 0.06
/* How far a win ends the others' hopes, where the winner leaves. */
#define LEFT_SHARE 0.45
/* What a lost hand costs, next to giving the plainest win. */
#define SPARED 1.2

/* By class, next to an average tile: how often players let it go, and how often they hold it. */
static const float RELEASED[] = {1.6f, 1.2f, 0.85f, 1.5f, 0};
static const float KEPT[] = {0.95f, 1.25f, 1.3f, 0.37f, 1.25f};

/* How many of the seat's hidden tiles this kind fills, were it as common as an average one. */
static double held_by(const MjSeat *seat, MjTileClass class, int tile) {
    double sorted = pl_min(seat->river.count, 4) / 4.0;
    return seat->count * (1 + (KEPT[class] * mj_interest_in(seat, tile) - 1) * sorted);
}

/* Leaves `draw` and `feed` to be scaled. */
static void guess_tile(MjOdds *odds, const MjView *view, PlSeatSet opponents, int tile,
                       bool reads_table) {
    MjTileClass class = mj_class_of(&odds->rules, tile);
    double places = view->wall_count + 1;
    for (int index = 0; index < view->seats.count; index++) {
        const MjSeat *seat = &view->seats.items[index];
        bool must_release = class != MJ_CLASS_WILD && (seat->locked || mj_is_void_for(seat, tile));
        places += reads_table && index != view->room.seat ? held_by(seat, class, tile) : 0;
        if (pl_has_seat(opponents, index)) {
            odds->feed[tile] += must_release ? 1 : RELEASED[class] * (seat->void_suit ? 0.88 : 1);
        }
    }
    /* The more that the others like a kind, the fewer of its copies are in the wall. */
    odds->draw[tile] = 1 / (places * (1 + 2 * places * odds->usual_draw));
}

static void count_unseen(MjOdds *odds, const MjView *view) {
    MjHand hand = mj_view_hand(view);
    int unseen = 0;
    odds->held = hand.held;
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        odds->left[tile] =
            (uint8_t)(mj_in_set(&odds->rules, tile) && !mj_is_bonus(&odds->rules, tile)
                          ? mj_copies_left(&hand, &odds->rules, tile)
                          : 0);
        unseen += odds->left[tile];
    }
    odds->usual_draw = 1.0 / pl_max(unseen, 1);
}

static void guess_tiles(MjOdds *odds, const MjView *view, PlSeatSet opponents, bool reads_table) {
    double total = 0;
    count_unseen(odds, view);
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        guess_tile(odds, view, opponents, tile, reads_table);
        total += odds->left[tile] * odds->draw[tile];
    }
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        odds->draw[tile] /= total ? total : 1;
        /* A kind of which few are left is of little use to anyone, and goes sooner. */
        odds->feed[tile] *= odds->usual_draw * (1.35 - 0.17 * odds->left[tile]);
    }
}

static double usual_birds(const MjTableOptions *table) {
    const MjBirds *birds = &table->birds.value;
    if (!table->birds.present) {
        return 0;
    }
    return birds->mode == MJ_BIRDS_RANK ? 5 : 0.6 * birds->count;
}

static void guess_pace(MjOdds *odds, const MjView *view, const MjRules *rules, double plain_value) {
    const MjTableOptions *table = &rules->options.table;
    PlSeatSet opponents = mj_opponents(view, rules);
    double threat = 0;
    double owed = 0;
    odds->birds = usual_birds(table);
    for (int seat = 0; seat < view->seats.count; seat++) {
        if (pl_has_seat(opponents, seat)) {
            odds->opponents++;
            owed += mj_priced(odds->tariff.as_giver[seat], plain_value + odds->birds);
            threat +=
                THREAT + READY_THREAT * mj_chance_ready(view, rules, &view->seats.items[seat]);
        }
    }
    double rounds = pl_max(view->wall_count - table->wall_reserve, 0) / (odds->opponents + 1.0);
    double wall_hazard = 1.2 / (rounds + 0.2);
    if (table->after_win != MJ_AFTER_WIN_END) {
        threat *= table->after_win == MJ_AFTER_WIN_LEAVE ? LEFT_SHARE : 0;
    }
    odds->hazard = threat + wall_hazard;
    odds->wall_hazard = table->check_ready ? wall_hazard : 0;
    odds->spared =
        table->after_win == MJ_AFTER_WIN_STAY ? 0 : SPARED * owed / pl_max(odds->opponents, 1);
}

void mj_guess_odds(MjOdds *odds, const MjView *view, const MjRules *rules, bool reads_table,
                   int plain_value) {
    odds->seat = mj_seat_flags(view, view->room.seat);
    mj_read_tariff(&odds->tariff, view, rules, &odds->rules, plain_value);
    guess_pace(odds, view, rules, plain_value);
    PlSeatSet opponents = mj_opponents(view, rules);
    guess_tiles(odds, view, opponents, reads_table);
    for (int seat = 0; seat < view->seats.count && reads_table && rules->options.table.discard_win;
         seat++) {
        if (pl_has_seat(opponents, seat)) {
            mj_add_danger(odds, view, rules, seat, plain_value);
        }
    }
    odds->may_declare =
        rules->options.table.ready_lock && !rules->options.table.declaring.value.first_only;
    odds->outgrows_plans = mj_outgrows_plans(&rules->score);
    odds->score_work = SCORE_WORK + FAN_WORK * rules->score.fans.count;
    odds->query_work = mj_has_limited_wilds(&odds->rules) ? LIMITED_QUERY_WORK : QUERY_WORK;
}
