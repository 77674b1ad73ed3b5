/* gaps.h: joins the suits' fits by shifts alone, for hands of up to four melds.
 *
 * Bit 12m + d of a word is set where m melds can be had with d tiles missing, so adding a suit is a
 * shift for each of its own cases. Three melds and a pair miss at most 11 tiles, which keeps the
 * fields apart; only the top one is shared, with cases of five melds, from 12 missing on. */
#ifndef PAILI_MAHJONG_GAPS_H
#define PAILI_MAHJONG_GAPS_H

#include "mahjong/hand/suit_fit.h"

#define MJ_GAPS_MELDS 4
#define MJ_GAPS_LIMIT 12

typedef struct MjGaps {
    uint64_t by_pair[2];
} MjGaps;

/* Turns each byte of a fit into its shift. An impossible case shifts all but out of the word. */
static PL_HOT uint64_t mj_gap_shifts(uint64_t fit, int pairs) {
    const uint64_t each_byte = 0x0101010101;
    const uint64_t with_no_tile = 0x0403020100 * (MJ_GAPS_LIMIT + 3);
    uint64_t impossible = ~(fit + (128 - MJ_POSSIBLE) * each_byte) >> 7 & each_byte;
    return (with_no_tile + (uint64_t)(MJ_POSSIBLE + 2 * pairs) * each_byte - fit) | impossible * 63;
}

static PL_HOT MjGaps mj_add_gaps(MjGaps gaps, const MjFit *fit) {
    uint64_t plain = mj_gap_shifts(fit->by_pair[0], 0);
    uint64_t paired = mj_gap_shifts(fit->by_pair[1], 1);
    MjGaps sum = {{0, 0}};
    PL_UNROLL
    for (int melds = 0; melds <= MJ_GAPS_MELDS; melds++, plain >>= 8, paired >>= 8) {
        sum.by_pair[0] |= gaps.by_pair[0] << (plain & 63);
        sum.by_pair[1] |= gaps.by_pair[1] << (plain & 63) | gaps.by_pair[0] << (paired & 63);
    }
    return sum;
}

/* The fewest tiles missing from that many melds and a pair, or MJ_GAPS_LIMIT if it is not less. */
static PL_HOT int mj_fewest_missing(MjGaps gaps, int melds) {
    return pl_lowest_bit((uint32_t)(gaps.by_pair[1] >> (MJ_GAPS_LIMIT * melds)) |
                         1 << MJ_GAPS_LIMIT);
}

#endif
