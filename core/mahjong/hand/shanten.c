#include "mahjong/hand/shanten.h"

#include "mahjong/hand/extra_shapes.h"
#include "mahjong/hand/limited_wilds.h"
#include "mahjong/hand/special_shapes.h"

/* Among the suits to be void of, the choice of none. */
#define NO_VOID (1 << MJ_NUMBERED_SUITS)

/* The least distance so far and, where it is wanted, the kinds that would lower it. */
typedef struct Best {
    int distance;
    bool wants_useful;
    MjTileSet useful;
} Best;

/* Returns whether the shape's useful kinds should be added. */
static inline bool offer(Best *best, int distance) {
    if (distance < best->distance) {
        best->distance = distance;
        best->useful = 0;
    }
    return best->wants_useful && distance == best->distance;
}

/* The kinds of two neighbouring suits that raise their joint fit, which is `fit` in this case. */
static uint32_t joint_gains(const MjFit fits[2], const MjGains gains[2], int pairs, int melds,
                            int fit) {
    uint32_t kinds = 0;
    for (int p = 0; p <= pairs; p++) {
        for (int m = 0; m <= melds; m++) {
            if (mj_fit_at(&fits[0], p, m) + mj_fit_at(&fits[1], pairs - p, melds - m) == fit) {
                kinds |= gains[0].places[p][m] | (uint32_t)gains[1].places[pairs - p][melds - m]
                                                     << MJ_RANKS;
            }
        }
    }
    return kinds;
}

static MjTileSet standard_gains(const MjAim *aim, const MjFit fits[MJ_SUITS], const MjFit halves[2],
                                int fit) {
    MjGains gains[MJ_SUITS];
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        gains[suit] = mj_suit_gains(mj_aim_key(aim, suit));
    }
    uint32_t low = 0;
    uint32_t high = 0;
    for (int pairs = 0; pairs <= 1; pairs++) {
        for (int melds = 0; melds <= aim->melds; melds++) {
            int first = mj_fit_at(&halves[0], pairs, melds);
            if (first + mj_fit_at(&halves[1], 1 - pairs, aim->melds - melds) == fit) {
                low |= joint_gains(fits, gains, pairs, melds, first);
                high |=
                    joint_gains(fits + 2, gains + 2, 1 - pairs, aim->melds - melds, fit - first);
            }
        }
    }
    return (MjTileSet)high << (2 * MJ_RANKS) | low;
}

static PL_COLD void offer_standard(const MjAim *aim, Best *best) {
    MjFit fits[MJ_SUITS];
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        fits[suit] = mj_suit_fit(mj_aim_key(aim, suit));
    }
    MjFit halves[2];
    for (int half = 0; half < 2; half++) {
        halves[half] = mj_join_fits(fits[2 * half], fits[2 * half + 1], aim->melds);
    }
    int fit = 0;
    for (int melds = 0; melds <= aim->melds; melds++) {
        int rest = aim->melds - melds;
        fit = pl_max(fit, pl_max(mj_fit_at(&halves[0], 0, melds) + mj_fit_at(&halves[1], 1, rest),
                                 mj_fit_at(&halves[0], 1, melds) + mj_fit_at(&halves[1], 0, rest)));
    }
    int tiles = fit - MJ_SUITS * MJ_POSSIBLE;
    if (tiles >= 0 && offer(best, 3 * aim->melds + 2 - tiles - aim->wilds)) {
        best->useful |= standard_gains(aim, fits, halves, fit);
    }
}

/* The quick way to the tiles missing from the standard shape. It gives MJ_NO_PAIR or more where
 * steps cannot tell. Melds past a suit's last step take no tile, and a numbered suit has room for
 * those. */
static PL_HOT int missing_by_steps(const MjAim *aim) {
    MjSteps without_pair = 0;
    MjSteps pair_changes[MJ_SUITS];
    PL_UNROLL
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        MjSuitSteps steps = mj_suit_steps(mj_aim_key(aim, suit));
        if (steps.by_pair[0] == MJ_UNEVEN) {
            return MJ_NO_PAIR;
        }
        without_pair += steps.by_pair[0];
        pair_changes[suit] = steps.by_pair[1] - steps.by_pair[0];
    }
    int missing = MJ_NO_PAIR;
    PL_UNROLL
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        missing = pl_min(missing, mj_steps_missing(without_pair + pair_changes[suit], aim->melds));
    }
    return missing;
}

/* For wilds that may stand for anything. */
static void offer_shapes(const MjAim *aim, Best *best) {
    const MjHandRules *rules = aim->rules;
    int missing = best->wants_useful ? MJ_NO_PAIR : missing_by_steps(aim);
    if (missing < MJ_NO_PAIR) {
        offer(best, missing - aim->wilds);
    } else {
        offer_standard(aim, best);
    }
    if (3 * aim->melds + 2 != MJ_SPECIAL_SIZE) {
        return;
    }
    int open = MJ_SPECIAL_SIZE - aim->wilds;
    if (rules->seven_pairs && offer(best, open - mj_fit_pairs(&aim->naturals, rules, MJ_PAIRS))) {
        best->useful |= mj_seven_pairs_gains(&aim->naturals, rules) & mj_kinds_in(&aim->usable);
    }
    if (rules->thirteen_orphans && offer(best, open - mj_fit_orphans(&aim->naturals))) {
        best->useful |= mj_orphans_gains(&aim->naturals);
    }
}

static void offer_extra_shapes(const MjAim *aim, Best *best) {
    /* A tie matters only for its useful kinds. */
    int too_far = best->distance + best->wants_useful;
    int distance = mj_measure_extra_shapes(aim, too_far);
    if (offer(best, distance)) {
        best->useful |= mj_extra_shapes_gains(aim, distance);
    }
}

static void search(const MjHand *hand, const MjHandRules *rules, Best *best) {
    int wilds = mj_wilds_held(hand, rules);
    int melds = (int)((unsigned)hand->size / 3);
    PL_ASSERT(melds <= MJ_MAX_MELDS);
    for (int voids = rules->void_suit ? mj_void_choices(hand) : NO_VOID; voids;
         voids &= voids - 1) {
        MjAim aim = {hand, rules, mj_naturals(hand, rules), rules->in_set, wilds, melds};
        if (voids != NO_VOID) {
            int suit = pl_lowest_bit((uint32_t)voids);
            aim.naturals.suits[suit] = aim.usable.suits[suit] = 0;
        }
        if (mj_has_limited_wilds(rules)) {
            offer(best, mj_distance_with_limited_wilds(&aim));
        } else {
            offer_shapes(&aim, best);
            if (rules->extra_shapes) {
                offer_extra_shapes(&aim, best);
            }
        }
    }
    int full_size = 3 * melds + 2;
    int wilds_in_set = MJ_COPIES * rules->wilds.count + rules->extra_wilds;
    if (rules->wilds_win && rules->wilds_win <= pl_min(wilds_in_set, full_size)) {
        /* With enough wilds already, a hand one tile short wins on any draw. */
        if (offer(best, pl_max(rules->wilds_win - wilds, full_size - hand->size)) &&
            wilds >= rules->wilds_win) {
            best->useful = ~(MjTileSet)0;
        }
    }
}

int mj_shanten(const MjHand *hand, const MjHandRules *rules) {
    Best best = {.distance = MJ_TOO_FAR};
    search(hand, rules, &best);
    return best.distance - 1;
}

static PL_COLD MjTileSet try_each_draw(const MjHand *hand, const MjHandRules *rules,
                                       MjTileSet draws, int shanten) {
    MjTileSet useful = 0;
    for (; draws; draws &= draws - 1) {
        MjHand grown = *hand;
        int tile = mj_lowest_tile(draws);
        mj_hand_add(&grown, tile, 1);
        if (mj_shanten(&grown, rules) < shanten) {
            useful |= mj_only(tile);
        }
    }
    return useful;
}

int mj_outlook(const MjHand *hand, const MjHandRules *rules, MjTileSet *useful) {
    Best best = {.distance = MJ_TOO_FAR, .wants_useful = !mj_has_limited_wilds(rules)};
    search(hand, rules, &best);
    MjTileSet drawable = best.distance == MJ_TOO_FAR ? 0 : mj_drawable(hand, rules);
    *useful = best.wants_useful ? drawable & (best.useful | mj_wild_kinds(rules))
                                : try_each_draw(hand, rules, drawable, best.distance - 1);
    return best.distance - 1;
}
