/* suit_need.h: the wilds that put all of one suit's tiles in melds, with the pair or without.
 *
 * A generated automaton reads the suit's counts. Its moves over three ranks at a time are worked out
 * on first use, so a suit takes three look-ups, whatever the number of wilds. */
#ifndef PAILI_MAHJONG_SUIT_NEED_H
#define PAILI_MAHJONG_SUIT_NEED_H

#include "mahjong/hand/counts.h"

#define MJ_STRIDE_BITS (3 * MJ_COUNT_BITS)
#define MJ_STRIDE_MASK ((1 << MJ_STRIDE_BITS) - 1)
#define MJ_WALK_STATES 96

/* Without the pair in the low byte, and with it in the next. */
typedef uint32_t MjNeed;

/* The low half is the state's row of strides. The high half is the need if the suit ended here. */
typedef uint32_t MjWalk;

/* By row and counts: the next row, and the change in the need. */
extern PL_PER_THREAD MjWalk mj_strides[MJ_WALK_STATES << MJ_STRIDE_BITS];

void mj_fill_strides(void);

/* Call before any walk. */
static PL_HOT void mj_prepare_walks(void) {
    if (!mj_strides[1 << MJ_STRIDE_BITS]) {
        mj_fill_strides();
    }
}

/* Reads the three lowest ranks of `counts`, none above four. */
static PL_HOT MjWalk mj_stride(MjWalk walk, uint32_t counts) {
    return (walk & 0xffff0000u) + mj_strides[(walk & 0xffff) | (counts & MJ_STRIDE_MASK)];
}

/* States 1 and 2 are the starts. An empty suit needs two wilds for a pair. */
static PL_HOT MjWalk mj_walk_start(bool is_honors) {
    return 2u << 24 | (uint32_t)(1 + is_honors) << MJ_STRIDE_BITS;
}

static PL_HOT MjNeed mj_suit_need(uint32_t counts, bool is_honors) {
    MjWalk walk = mj_stride(mj_walk_start(is_honors), counts);
    walk = mj_stride(walk, counts >> MJ_STRIDE_BITS);
    return mj_stride(walk, counts >> (2 * MJ_STRIDE_BITS)) >> 16;
}

static PL_HOT int mj_need_without_pair(MjNeed need) {
    return (int)(need & 255);
}

/* What taking the pair adds; it may be negative. */
static PL_HOT int mj_pair_extra(MjNeed need) {
    return (int)(need >> 8) - mj_need_without_pair(need);
}

#endif
