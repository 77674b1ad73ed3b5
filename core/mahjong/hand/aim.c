#include "mahjong/hand/aim.h"

#include "mahjong/hand/special_shapes.h"

/* The two sides of a hand: the suits closed to the wilds, and those open to them. */
enum { CLOSED, OPEN };

static int side_of(const MjHandRules *rules, int suit) {
    return mj_takes_wilds(rules, suit) ? OPEN : CLOSED;
}

int mj_measure_standard(const MjAim *aim, int least) {
    MjFit sides[2] = {{{MJ_POSSIBLE, 0}}, {{MJ_POSSIBLE, 0}}};
    int possible[2] = {MJ_POSSIBLE, MJ_POSSIBLE};
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        int side = side_of(aim->rules, suit);
        sides[side] = mj_join_fits(sides[side], mj_suit_fit(mj_aim_key(aim, suit)), aim->melds);
        possible[side] += MJ_POSSIBLE;
    }
    for (int pairs = 0; pairs <= 1; pairs++) {
        for (int melds = 0; melds <= aim->melds; melds++) {
            int rest = aim->melds - melds;
            int closed = mj_fit_at(&sides[CLOSED], pairs, melds) - possible[CLOSED];
            int open = mj_fit_at(&sides[OPEN], 1 - pairs, rest) - possible[OPEN];
            if (closed >= 0 && open >= 0) {
                least = pl_min(least, mj_distance_of(aim, 3 * melds + 2 * pairs - closed,
                                                     3 * rest + 2 - 2 * pairs - open));
            }
        }
    }
    return least;
}

int mj_pairs_of_a_kind(const MjHandRules *rules, int suit) {
    return !rules->quad_as_two_pairs ? 1 : mj_allows_fifth(rules, suit) ? MJ_MAX_HAND : 2;
}

int mj_measure_pairs(const MjAim *aim, int least, int pairs, int suit, int lost) {
    const MjHandRules *rules = aim->rules;
    MjCounts sides[2] = {0};
    int room[2] = {0};
    room[side_of(rules, suit)] = -lost;
    for (int each = 0; each < MJ_SUITS; each++) {
        int side = side_of(rules, each);
        sides[side].suits[each] = aim->naturals.suits[each];
        room[side] +=
            mj_pairs_of_a_kind(rules, each) * pl_count_bits(aim->usable.suits[each] & MJ_EACH_RANK);
    }
    for (int closed = pl_max(0, pairs - room[OPEN]); closed <= pl_min(pairs, room[CLOSED]);
         closed++) {
        int open = pairs - closed;
        least = pl_min(least,
                       mj_distance_of(aim, 2 * closed - mj_fit_pairs(&sides[CLOSED], rules, closed),
                                      2 * open - mj_fit_pairs(&sides[OPEN], rules, open)));
    }
    return least;
}

int mj_measure_pool(const MjAim *aim, int least, const MjPool *pool) {
    int missing = 3 * aim->melds + 2;
    int spare[2] = {0};
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        missing -= pool->held[suit];
        spare[side_of(aim->rules, suit)] += pool->room[suit] - pool->held[suit];
    }
    int open = pl_min(missing, spare[OPEN]);
    return missing - open > spare[CLOSED]
               ? least
               : pl_min(least, mj_distance_of(aim, missing - open, open));
}

/* Tries each number of a closed suit's wilds as naturals. */
static int measure_from(MjMeasure *measure, MjAim *aim, int least, int wild_index) {
    if (wild_index == aim->rules->wilds.count) {
        return measure(aim, least);
    }
    int wild = aim->rules->wilds.items[wild_index];
    bool may_be_natural =
        !mj_takes_wilds(aim->rules, mj_suit_of(wild)) && mj_count(&aim->usable, wild);
    int unread = mj_most_in_closed_suit(aim->hand, wild) - mj_count(&aim->naturals, wild);
    for (int own = may_be_natural ? pl_min(unread, aim->wilds) : 0; own >= 0; own--) {
        mj_count_add(&aim->naturals, wild, own);
        aim->wilds -= own;
        least = measure_from(measure, aim, least, wild_index + 1);
        mj_count_add(&aim->naturals, wild, -own);
        aim->wilds += own;
    }
    return least;
}

int mj_measure(MjMeasure *measure, MjAim *aim, int least) {
    return measure_from(measure, aim, least, 0);
}
