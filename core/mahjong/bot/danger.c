#include "mahjong/bot/danger.h"

#include "mahjong/hand/win.h"
#include "mahjong/score/plan.h"

/* The numbers here are fitted to games between bots, as those of odds.c are. */

/* A tile that is kept must often go later, so keeping it saves only part of its price: less against
 * a seat that will be more dangerous by then, and more where there is a sign of what it waits on. */
#define PRICE_SHARE 0.45
#define SIGN_SHARE 0.65
/* A win is taken to be worth so many of the plainest that the seat's melds allow. */
#define DEARNESS 1.5
/* The chance that a ready flush waits on a given tile of its suit. */
#define FLUSH_AWAITED 0.22
/* The rounds that it takes longer to be ready where a win needs a minimum. */
#define SLOW_PROGRESS 4.0

/* By class, the chance that a ready hand waits on it. */
static const float AWAITED[] = {0.055f, 0.065f, 0.08f, 0.012f, 0};

/* What one seat might win with. */
typedef struct Threat {
    const MjSeat *seat;
    double ready;
    MjTileSet waits; /* where its hand is on show */
    double cost;     /* of giving it a win, beyond what another's giving one would cost */
    double flush;    /* the chance that it is making a flush */
    double flush_cost;
    int flush_suit;
} Threat;

MjTileClass mj_class_of(const MjHandRules *rules, int tile) {
    int place = mj_place_of(tile);
    if (mj_is_wild(rules, tile)) {
        return MJ_CLASS_WILD;
    }
    if (tile >= MJ_FIRST_HONOR) {
        return MJ_CLASS_HONOR;
    }
    int from_edge = pl_min(place, MJ_RANKS - 1 - place);
    if (from_edge == 0) {
        return MJ_CLASS_TERMINAL;
    }
    return from_edge == 1 ? MJ_CLASS_EDGE : MJ_CLASS_MIDDLE;
}

/* A seat has little use for a tile that it threw away, and less than usual for its neighbours. */
double mj_interest_in(const MjSeat *seat, int tile) {
    static const float BY_DISTANCE[] = {0.38f, 0.58f, 0.8f};
    double interest = seat->void_suit ? 1.2 : 0.8;
    for (int i = 0; i < seat->river.count; i++) {
        int thrown = seat->river.items[i];
        int distance = pl_max(thrown - tile, tile - thrown);
        int reach = tile < MJ_FIRST_HONOR && mj_suit_of(thrown) == mj_suit_of(tile) ? 2 : 0;
        interest *= distance <= reach ? BY_DISTANCE[distance] : 1.045;
    }
    return mj_is_void_for(seat, tile) ? 0 : interest;
}

double mj_chance_ready(const MjView *view, const MjRules *rules, const MjSeat *seat) {
    double progress = seat->river.count + 2 * seat->melds.count - (view->wilds.count ? 1 : 3);
    progress -= rules->score.min_fan ? SLOW_PROGRESS : 0;
    double chance = progress < 0 ? 0 : progress / 15;
    return seat->locked ? 1 : chance < 0.8 ? chance : 0.8;
}

/* A hand that stays after winning keeps its waits, and a wait often has a twin three ranks off. */
static double known_wait(const MjSeat *seat, int tile) {
    double chance = 0;
    for (int i = 0; i < seat->wins.count; i++) {
        int won = seat->wins.items[i].tile;
        if (won == tile) {
            return 1;
        }
        bool is_twin = mj_suit_of(won) == mj_suit_of(tile) && (won == tile + 3 || won == tile - 3);
        chance = is_twin ? 0.4 : chance;
    }
    return chance;
}

static bool just_passed(const MjView *view, int tile) {
    for (int i = 0; i < view->seats.count; i++) {
        const MjTiles *river = &view->seats.items[i].river;
        if (river->count && river->items[river->count - 1] == tile) {
            return true;
        }
    }
    return false;
}

/* How many numbered melds the seat shows, if all are of one suit; else zero. */
static int flush_melds(const MjSeat *seat, int *suit) {
    int melds = 0;
    for (int i = 0; i < seat->melds.count; i++) {
        const MjMeld *meld = &seat->melds.items[i];
        if (!meld->tiles.count || meld->tiles.items[0] >= MJ_FIRST_HONOR) {
            continue;
        }
        if (melds++ && mj_suit_of(meld->tiles.items[0]) != *suit) {
            return 0;
        }
        *suit = mj_suit_of(meld->tiles.items[0]);
    }
    return melds;
}

static bool wins_only_declared(const MjScoreRules *rules) {
    for (int i = 0; i < rules->requirements.count; i++) {
        if (!(rules->requirements.items[i].circumstances.needed >> MJ_WON_DECLARED & 1)) {
            return false;
        }
    }
    return rules->requirements.count > 0;
}

static double cost_of(const MjOdds *odds, int seat, double value) {
    return mj_priced(odds->tariff.as_giver[seat], value + odds->birds) -
           mj_priced(odds->tariff.as_bystander[seat], value + odds->birds);
}

static Threat threat_of(const MjOdds *odds, const MjView *view, const MjRules *rules, int seat,
                        int plain_value) {
    /* By the melds that point to it. */
    static const float FLUSH_CHANCE[] = {0, 0.05f, 0.3f, 0.75f, 0.9f};
    const MjSeat *rival = &view->seats.items[seat];
    MjHand hand = {.size = odds->rules.hand_size + 1 - 3 * rival->melds.count};
    MjScoredHand scored = {&hand, &rival->melds, &odds->rules, &rules->score};
    MjWinFlags flags = mj_seat_flags(view, seat);
    Threat threat = {rival, .ready = mj_chance_ready(view, rules, rival)};
    int kongs = 0;
    for (int i = 0; i < rival->melds.count; i++) {
        kongs += rival->melds.items[i].type == MJ_MELD_GANG;
    }
    int plain = pl_max(mj_plan_value(&scored, &flags, MJ_PLAN_ANY, kongs), plain_value);
    int melds = flush_melds(rival, &threat.flush_suit);
    int flush = melds ? mj_plan_value(&scored, &flags, MJ_PLAN_FLUSH, kongs) : 0;
    threat.cost = cost_of(odds, seat, DEARNESS * plain);
    if (flush > plain) {
        threat.flush = FLUSH_CHANCE[pl_min(melds, PL_COUNT_OF(FLUSH_CHANCE) - 1)];
        threat.flush_cost = cost_of(odds, seat, flush);
    }
    if (rival->shown && rival->hand.present && mj_hand_fits(view, rules, seat, false)) {
        MjHand exposed = mj_seat_hand(view, seat);
        threat.waits = mj_waits(&exposed, &odds->rules);
        threat.ready = 0; /* nothing is left to guess */
    }
    return threat;
}

static void add_tile_danger(MjOdds *odds, const MjView *view, const Threat *threat, int tile) {
    const MjSeat *seat = threat->seat;
    MjTileClass class = mj_class_of(&odds->rules, tile);
    bool fits_flush = mj_suit_of(tile) == threat->flush_suit && class != MJ_CLASS_WILD;
    double flush_share = fits_flush ? threat->flush : 0;
    double interest = mj_interest_in(seat, tile);
    double guess = threat->ready * (odds->left[tile] + 2) / 4 * (seat->wins.count ? 0.5 : 1);
    double plain = guess * (1 - threat->flush) * AWAITED[class] * interest;
    double flush = guess * flush_share * FLUSH_AWAITED * (interest < 1 ? interest : 1);
    double known = mj_set_has(threat->waits, tile) ? 1 : known_wait(seat, tile);
    plain *= PRICE_SHARE * threat->ready;
    flush = SIGN_SHARE * (flush + known * flush_share);
    plain += SIGN_SHARE * known * (1 - flush_share);
    double unpassed = just_passed(view, tile) ? 0.3 : 1;
    odds->danger[tile] += unpassed * (plain + flush);
    odds->price[tile] += unpassed * (plain * threat->cost + flush * threat->flush_cost);
}

void mj_add_danger(MjOdds *odds, const MjView *view, const MjRules *rules, int seat,
                   int plain_value) {
    if (!view->seats.items[seat].locked && wins_only_declared(&rules->score)) {
        return;
    }
    Threat threat = threat_of(odds, view, rules, seat, plain_value);
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        add_tile_danger(odds, view, &threat, tile);
    }
}
