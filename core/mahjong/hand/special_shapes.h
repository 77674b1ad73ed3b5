/* special_shapes.h: how many natural tiles fit seven pairs and thirteen orphans. */
#ifndef PAILI_MAHJONG_SPECIAL_SHAPES_H
#define PAILI_MAHJONG_SPECIAL_SHAPES_H

#include "mahjong/hand/rules.h"

#define MJ_SPECIAL_SIZE 14
#define MJ_PAIRS 7

/* A count of one for each orphan of a suit. */
static inline uint32_t mj_orphans_of(int suit) {
    return suit == MJ_SUIT_HONOR ? MJ_EACH_RANK >> 6 : mj_one_at(0) | mj_one_at(MJ_RANKS - 1);
}

/* A count of one for each rank that one more tile would make a pair of. */
static inline uint32_t mj_half_pairs(uint32_t suit, const MjHandRules *rules) {
    return suit & (rules->quad_as_two_pairs ? suit : ~suit >> 1) & MJ_EACH_RANK;
}

/* The most tiles of `counts` that fit in that many pairs. */
static inline int mj_fit_pairs(const MjCounts *counts, const MjHandRules *rules, int wanted) {
    int pairs = 0;
    int halves = 0;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        uint32_t held = counts->suits[suit];
        uint32_t second_pairs = rules->quad_as_two_pairs ? held & 4 * MJ_EACH_RANK : 0;
        pairs += pl_count_bits(((held >> 1 | held >> 2) & MJ_EACH_RANK) | second_pairs);
        halves += pl_count_bits(mj_half_pairs(held, rules));
    }
    pairs = pl_min(pairs, wanted);
    return 2 * pairs + pl_min(halves, wanted - pairs);
}

/* The orphan kinds in `counts`. */
static inline int mj_orphan_kinds(const MjCounts *counts) {
    int kinds = 0;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        kinds += pl_count_bits(mj_ranks_present(counts->suits[suit]) & mj_orphans_of(suit));
    }
    return kinds;
}

static inline bool mj_has_orphan_pair(const MjCounts *counts) {
    const uint32_t *suits = counts->suits;
    return ((suits[0] | suits[1] | suits[2]) & 6 * mj_orphans_of(0)) |
           (suits[MJ_SUIT_HONOR] & 6 * MJ_EACH_RANK);
}

static inline int mj_fit_orphans(const MjCounts *counts) {
    return mj_orphan_kinds(counts) + mj_has_orphan_pair(counts);
}

#endif
