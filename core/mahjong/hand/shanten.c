/* A hand's distance is the draws that it needs to win: the size of a winning hand, less the natural
 * tiles that fit it, less the wilds. The shanten is one less. */
#include "mahjong/hand/shanten.h"

#include "mahjong/hand/gaps.h"
#include "mahjong/hand/special_shapes.h"
#include "mahjong/hand/suit_fit.h"

#define NO_VOID 8
#define TOO_FAR (MJ_NEVER + 1)

/* A hand, once its void suit is chosen and its wilds are set aside. */
typedef struct Aim {
    const MjHand *hand;
    const MjHandRules *rules;
    MjCounts naturals;
    MjCounts usable; /* 7 for each kind that a shape may use */
    int wilds;
    int melds;
} Aim;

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

static inline bool takes_wilds(const MjHandRules *rules, int suit) {
    return rules->wilds.count && rules->wild_suits >> suit & 1;
}

static inline MjSuitKey key_of(const Aim *aim, int suit) {
    const MjHandRules *rules = aim->rules;
    return mj_suit_key(aim->naturals.suits[suit], aim->usable.suits[suit],
                       aim->hand->melded.suits[suit], rules->pair_places[suit],
                       !(rules->fifth_copy && takes_wilds(rules, suit)));
}

static inline const MjFit *fit_of(const Aim *aim, int suit) {
    MjSuitKey key = key_of(aim, suit);
    return mj_suit_fit(key.counts, key.limits);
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

static MjTileSet standard_gains(const Aim *aim, const MjFit fits[MJ_SUITS], const MjFit halves[2],
                                int fit) {
    MjGains gains[MJ_SUITS];
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        gains[suit] = mj_suit_gains(key_of(aim, suit));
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

static PL_COLD void offer_standard(const Aim *aim, Best *best) {
    MjFit fits[MJ_SUITS];
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        fits[suit] = *fit_of(aim, suit);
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

/* The quick way to the tiles missing from the standard shape, where it reaches. */
static inline int quick_missing(const Aim *aim) {
    MjGaps gaps = {{1, 0}};
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        gaps = mj_add_gaps(gaps, fit_of(aim, suit));
    }
    return mj_fewest_missing(gaps, aim->melds);
}

/* For wilds that may stand for anything. */
static void offer_shapes(const Aim *aim, Best *best) {
    const MjHandRules *rules = aim->rules;
    int missing =
        best->wants_useful || aim->melds > MJ_GAPS_MELDS ? MJ_GAPS_LIMIT : quick_missing(aim);
    if (missing < MJ_GAPS_LIMIT) {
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

/* Wilds make up only for the tiles missing from the suits open to them. */
static void offer_missing(const Aim *aim, Best *best, int closed, int open) {
    offer(best, closed + pl_max(0, open - aim->wilds));
}

static void offer_limited_standard(const Aim *aim, Best *best) {
    /* The suits closed to wilds, then the open ones. */
    MjFit sides[2] = {{{MJ_POSSIBLE, 0}}, {{MJ_POSSIBLE, 0}}};
    int possible[2] = {MJ_POSSIBLE, MJ_POSSIBLE};
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        int side = takes_wilds(aim->rules, suit);
        sides[side] = mj_join_fits(sides[side], *fit_of(aim, suit), aim->melds);
        possible[side] += MJ_POSSIBLE;
    }
    for (int pairs = 0; pairs <= 1; pairs++) {
        for (int melds = 0; melds <= aim->melds; melds++) {
            int rest = aim->melds - melds;
            int closed = mj_fit_at(&sides[0], pairs, melds) - possible[0];
            int open = mj_fit_at(&sides[1], 1 - pairs, rest) - possible[1];
            if (closed >= 0 && open >= 0) {
                offer_missing(aim, best, 3 * melds + 2 * pairs - closed,
                              3 * rest + 2 - 2 * pairs - open);
            }
        }
    }
}

static void offer_limited_special(const Aim *aim, Best *best) {
    const MjHandRules *rules = aim->rules;
    MjCounts sides[2] = {0};
    int orphans[2] = {0};
    int room[2] = {0};
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        int side = takes_wilds(rules, suit);
        int pairs_of_a_kind = !rules->quad_as_two_pairs   ? 1
                              : side && rules->fifth_copy ? MJ_PAIRS
                                                          : 2;
        sides[side].suits[suit] = aim->naturals.suits[suit];
        orphans[side] += pl_count_bits(mj_orphans_of(suit));
        room[side] += pairs_of_a_kind * pl_count_bits(aim->usable.suits[suit] & MJ_EACH_RANK);
    }
    for (int pairs = 0; rules->seven_pairs && pairs <= MJ_PAIRS; pairs++) {
        int rest = MJ_PAIRS - pairs;
        if (pairs <= room[0] && rest <= room[1]) {
            offer_missing(aim, best, 2 * pairs - mj_fit_pairs(&sides[0], rules, pairs),
                          2 * rest - mj_fit_pairs(&sides[1], rules, rest));
        }
    }
    if (rules->thirteen_orphans) {
        orphans[orphans[1] > 0] += !mj_has_orphan_pair(&aim->naturals);
        offer_missing(aim, best, orphans[0] - mj_orphan_kinds(&sides[0]),
                      orphans[1] - mj_orphan_kinds(&sides[1]));
    }
}

/* A wild of a closed suit may still be itself, so tries each number of them as naturals. */
static PL_COLD void offer_limited_shapes(Aim aim, Best *best, int wild_index) {
    if (wild_index == aim.rules->wilds.count) {
        offer_limited_standard(&aim, best);
        if (3 * aim.melds + 2 == MJ_SPECIAL_SIZE) {
            offer_limited_special(&aim, best);
        }
        return;
    }
    int wild = aim.rules->wilds.items[wild_index];
    bool may_be_natural = !takes_wilds(aim.rules, mj_suit_of(wild)) && mj_count(&aim.usable, wild);
    for (int left = may_be_natural ? mj_count(&aim.hand->held, wild) : 0; left >= 0; left--) {
        offer_limited_shapes(aim, best, wild_index + 1);
        mj_count_add(&aim.naturals, wild, 1);
        aim.wilds--;
    }
}

static inline bool has_limited_wilds(const MjHandRules *rules) {
    return rules->limited_wilds && rules->wilds.count;
}

static void search(const MjHand *hand, const MjHandRules *rules, Best *best) {
    int wilds = mj_wilds_held(hand, rules);
    int melds = (int)((unsigned)hand->size / 3);
    for (int voids = rules->void_suit ? mj_void_choices(hand) : NO_VOID; voids;
         voids &= voids - 1) {
        Aim aim = {hand, rules, mj_naturals(hand, rules), rules->in_set, wilds, melds};
        if (voids != NO_VOID) {
            int suit = pl_lowest_bit((uint32_t)voids);
            aim.naturals.suits[suit] = aim.usable.suits[suit] = 0;
        }
        if (has_limited_wilds(rules)) {
            offer_limited_shapes(aim, best, 0);
        } else {
            offer_shapes(&aim, best);
        }
    }
    int full_size = 3 * melds + 2;
    if (rules->wilds_win && rules->wilds_win <= pl_min(MJ_COPIES * rules->wilds.count, full_size)) {
        /* With enough wilds already, a hand one tile short wins on any draw. */
        if (offer(best, pl_max(rules->wilds_win - wilds, full_size - hand->size)) &&
            wilds >= rules->wilds_win) {
            best->useful = ~(MjTileSet)0;
        }
    }
}

int mj_shanten(const MjHand *hand, const MjHandRules *rules) {
    Best best = {.distance = TOO_FAR};
    search(hand, rules, &best);
    return best.distance - 1;
}

int mj_outlook(const MjHand *hand, const MjHandRules *rules, MjTileSet *useful) {
    Best best = {.distance = TOO_FAR, .wants_useful = !has_limited_wilds(rules)};
    search(hand, rules, &best);
    MjTileSet drawable = best.distance == TOO_FAR ? 0 : mj_drawable(hand, rules);
    *useful = best.wants_useful ? drawable & (best.useful | mj_wild_kinds(rules)) : 0;
    for (MjTileSet rest = best.wants_useful ? 0 : drawable; rest; rest &= rest - 1) {
        MjHand grown = *hand;
        mj_hand_add(&grown, mj_lowest_tile(rest), 1);
        *useful |= mj_shanten(&grown, rules) + 1 < best.distance ? rest & ~(rest - 1) : 0;
    }
    return best.distance - 1;
}
