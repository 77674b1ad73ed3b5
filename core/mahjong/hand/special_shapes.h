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
int mj_fit_pairs(const MjCounts *counts, const MjHandRules *rules, int wanted);

/* The orphan kinds in `counts`. */
static inline int mj_orphan_kinds(const MjCounts *counts) {
    uint32_t ends = mj_orphans_of(0);
    const uint32_t *suits = counts->suits;
    uint32_t numbered = (suits[0] & 7 * ends) | (suits[1] & 7 * ends) << MJ_COUNT_BITS;
    return pl_count_bits(mj_ranks_present(suits[2]) & ends) +
           pl_count_bits(mj_ranks_present(suits[3])) +
           pl_count_bits((numbered | numbered >> 1 | numbered >> 2) & 9 * ends);
}

static inline bool mj_has_orphan_pair(const MjCounts *counts) {
    const uint32_t *suits = counts->suits;
    return ((suits[0] | suits[1] | suits[2]) & 6 * mj_orphans_of(0)) |
           (suits[MJ_SUIT_HONOR] & 6 * MJ_EACH_RANK);
}

static inline int mj_fit_orphans(const MjCounts *counts) {
    return mj_orphan_kinds(counts) + mj_has_orphan_pair(counts);
}

/* For 13 tiles: the kinds that would raise the fit. They may be outside the set, or used up. */
MjTileSet mj_seven_pairs_gains(const MjCounts *counts, const MjHandRules *rules);
MjTileSet mj_orphans_gains(const MjCounts *counts);

#endif
