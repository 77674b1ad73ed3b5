/* kinds.c: turns counts into sets of kinds. */
#include "mahjong/hand/hand.h"

/* Squeezes a count of zero or one for each rank into a bit for each. */
static PL_HOT uint32_t squeeze(uint32_t ones) {
    ones = (ones | ones >> 2 | ones >> 4) & 0x1c0e07;
    return (ones | ones >> 6 | ones >> 12) & 511;
}

MjTileSet mj_kinds_in(const MjCounts *counts) {
    MjTileSet kinds = 0;
    for (int suit = MJ_SUITS - 1; suit >= 0; suit--) {
        kinds = kinds << MJ_RANKS | squeeze(mj_ranks_present(counts->suits[suit]));
    }
    return kinds;
}

MjTileSet mj_drawable(const MjHand *hand, const MjHandRules *rules) {
    MjTileSet kinds = 0;
    PL_UNROLL
    for (int suit = MJ_SUITS - 1; suit >= 0; suit--) {
        uint32_t own = hand->held.suits[suit] + hand->melded.suits[suit];
        kinds = kinds << MJ_RANKS | squeeze(~own >> 2 & rules->in_set.suits[suit] & MJ_EACH_RANK);
    }
    return kinds;
}

int mj_copies_left(const MjHand *hand, int tile) {
    int suit = mj_suit_of(tile);
    uint32_t known = hand->held.suits[suit] + hand->melded.suits[suit] + hand->seen.suits[suit];
    return pl_max(0, MJ_COPIES - mj_count_at(known, mj_place_of(tile)));
}
