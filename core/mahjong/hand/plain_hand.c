#include "mahjong/hand/hand.h"

/* Two suits' counts to a word. */
typedef struct Halves {
    uint64_t low;
    uint64_t high;
} Halves;

#define BOTH_SUITS(bits) (0x100000001u * (bits))
#define EVEN_RANKS BOTH_SUITS(0x71c71c7)

#define ONE(half, shift, place)                                                                    \
    { .half = (uint64_t)1 << ((shift) + MJ_COUNT_BITS * (place)) }
#define SEVEN(h, s)                                                                                \
    ONE(h, s, 0), ONE(h, s, 1), ONE(h, s, 2), ONE(h, s, 3), ONE(h, s, 4), ONE(h, s, 5), ONE(h, s, 6)
#define NINE(h, s) SEVEN(h, s), ONE(h, s, 7), ONE(h, s, 8)

/* A flower, or a byte that is no tile, counts nothing. */
static const Halves ONE_TILE[256] = {NINE(low, 0), NINE(low, 32), NINE(high, 0), SEVEN(high, 32)};

static inline uint64_t joined(const uint32_t suits[2]) {
    return suits[0] | (uint64_t)suits[1] << 32;
}

static inline uint64_t past_four(uint64_t counts) {
    return counts & ((counts & BOTH_SUITS(3 * MJ_EACH_RANK)) + BOTH_SUITS(3 * MJ_EACH_RANK));
}

static inline uint64_t sum_of_neighbours(uint64_t counts) {
    return (counts & EVEN_RANKS) + (counts >> MJ_COUNT_BITS & EVEN_RANKS);
}

bool mj_hand_from_plain_tiles(MjHand *hand, const MjHandRules *rules, const MjTile *tiles,
                              int count) {
    uint64_t low = count & 1 ? ONE_TILE[tiles[0]].low : 0;
    uint64_t high = count & 1 ? ONE_TILE[tiles[0]].high : 0;
    for (const MjTile *two = tiles + (count & 1); two < tiles + count; two += 2) {
        low += ONE_TILE[two[0]].low + ONE_TILE[two[1]].low;
        high += ONE_TILE[two[0]].high + ONE_TILE[two[1]].high;
    }
    low &= joined(&rules->in_set.suits[0]);
    high &= joined(&rules->in_set.suits[2]);
    hand->held =
        (MjCounts){{(uint32_t)low, (uint32_t)(low >> 32), (uint32_t)high, (uint32_t)(high >> 32)}};
    hand->melded = hand->seen = (MjCounts){0};
    hand->size = count;
    hand->void_suit = MJ_VOID_NONE;
    /* A tile outside the set, or a count that carried past seven, leaves the counts' sum short. */
    uint64_t sums = sum_of_neighbours(low) + sum_of_neighbours(high);
    int total = (int)((uint32_t)(sums + (sums >> 32)) * 0x1041041 >> 24 & 63);
    return total == count && count <= rules->hand_size + 1 && !rules->wilds_unknown &&
           !((past_four(low) | past_four(high)) & BOTH_SUITS(4 * MJ_EACH_RANK));
}
