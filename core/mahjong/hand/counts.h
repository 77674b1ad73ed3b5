/* counts.h: tiles counted by kind, three bits to a kind and one word to a suit. */
#ifndef PAILI_MAHJONG_COUNTS_H
#define PAILI_MAHJONG_COUNTS_H

#include "mahjong/hand/tiles.h"

#define MJ_COUNT_BITS 3
/* A count of one for every rank of a suit. */
#define MJ_EACH_RANK 0x1249249

typedef struct MjCounts {
    uint32_t suits[MJ_SUITS];
} MjCounts;

static inline uint32_t mj_one_at(int place) {
    return 1u << (MJ_COUNT_BITS * place);
}

static inline int mj_count_at(uint32_t suit, int place) {
    return (int)(suit >> (MJ_COUNT_BITS * place) & 7);
}

/* `tile` is no flower, here and below. */
static inline int mj_count(const MjCounts *counts, int tile) {
    return mj_count_at(counts->suits[mj_suit_of(tile)], mj_place_of(tile));
}

/* `copies` may be negative. The count must stay within 0 to 7. */
static inline void mj_count_add(MjCounts *counts, int tile, int copies) {
    counts->suits[mj_suit_of(tile)] += (uint32_t)copies * mj_one_at(mj_place_of(tile));
}

/* A count of one for each rank that is present. */
static inline uint32_t mj_ranks_present(uint32_t suit) {
    return (suit | suit >> 1 | suit >> 2) & MJ_EACH_RANK;
}

#endif
