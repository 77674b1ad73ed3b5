/* suit_fit.h: the most tiles of one suit that fit each number of melds, with the pair or without.
 *
 * Answers are cached. The caches cannot change an answer, and each thread has its own. */
#ifndef PAILI_MAHJONG_SUIT_FIT_H
#define PAILI_MAHJONG_SUIT_FIT_H

#include "mahjong/hand/counts.h"

/* Added to a fit that is possible. It is more than a hand holds, so a sum of fits with an
 * impossible one among them is less than any sum without. */
#define MJ_POSSIBLE (MJ_MAX_HAND + 1)

/* Byte m of `by_pair[p]` is the fit to m melds and p pairs. */
typedef struct MjFit {
    uint64_t by_pair[2];
} MjFit;

/* For the same cases, the places (a bit each) where one more tile would raise the fit. */
typedef struct MjGains {
    uint16_t places[2][MJ_MAX_MELDS + 1];
} MjGains;

/* All that a suit's fit depends on. */
typedef struct MjSuitKey {
    uint32_t counts;
    uint32_t limits;
} MjSuitKey;

#define MJ_KEY_COUNT_BITS 27
#define MJ_KEY_CAPPED 0x80000000u

/* `in_set` is 7 for each usable rank. With `capped`, a shape and `melded` share four copies. */
static inline MjSuitKey mj_suit_key(uint32_t counts, uint32_t in_set, uint32_t melded,
                                    uint32_t pair_places, bool capped) {
    uint32_t limits = (in_set ^ 7 * MJ_EACH_RANK) | (capped ? melded | MJ_KEY_CAPPED : 0);
    return (MjSuitKey){counts | pair_places << MJ_KEY_COUNT_BITS,
                       limits | pair_places >> 5 << MJ_KEY_COUNT_BITS};
}

/* The answer lasts until the next call. */
const MjFit *mj_suit_fit(uint32_t counts, uint32_t limits);

MjGains mj_suit_gains(MjSuitKey key);

/* The fit of two disjoint sets of tiles together, for up to `melds` melds. */
MjFit mj_join_fits(MjFit a, MjFit b, int melds);

static inline int mj_fit_at(const MjFit *fit, int pairs, int melds) {
    return (int)(fit->by_pair[pairs] >> (8 * melds) & 255);
}

#endif
