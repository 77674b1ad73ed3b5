#include "mahjong/hand/suit_fit.h"

#define EACH_BYTE 0x0101010101010101u
#define HIGH_BITS (128 * EACH_BYTE)
/* Three runs from one rank equal three pungs, so zero to two are enough. */
#define RUN_CHOICES 3
#define NOT_IN_SET 7
#define FIT_CACHE_BITS 15
#define GAINS_CACHE_BITS 12

#ifdef __wasm__
#define PER_THREAD
#else
#define PER_THREAD _Thread_local
#endif

/* By the runs begun at the last rank but one, and at the last. */
typedef struct Walk {
    MjFit fits[RUN_CHOICES][RUN_CHOICES];
} Walk;

typedef struct Rank {
    int count;
    int room; /* the copies that a shape may use */
    int most_pungs;
    bool allows_pair;
} Rank;

/* Bytes are below 128, so a borrow never crosses one. */
static inline uint64_t max_bytes(uint64_t a, uint64_t b) {
    uint64_t difference = (a | HIGH_BITS) - b;
    uint64_t a_wins = difference & HIGH_BITS;
    return b + (difference & (a_wins - (a_wins >> 7)));
}

static void raise_fit(uint64_t *fit, uint64_t from, int melds, int tiles) {
    *fit = max_bytes(*fit, (from << (8 * melds)) + (uint64_t)tiles * EACH_BYTE);
}

/* `used` places at this rank go to runs, `begun` of which start here. Tries pungs and the pair. */
static void fill_rank(MjFit *next, const MjFit *from, const Rank *rank, int used, int begun) {
    for (int pungs = 0; pungs <= rank->most_pungs && used <= rank->room; pungs++, used += 3) {
        int tiles = pl_min(used, rank->count);
        raise_fit(&next->by_pair[0], from->by_pair[0], begun + pungs, tiles);
        raise_fit(&next->by_pair[1], from->by_pair[1], begun + pungs, tiles);
        if (rank->allows_pair && used + 2 <= rank->room) {
            raise_fit(&next->by_pair[1], from->by_pair[0], begun + pungs,
                      pl_min(used + 2, rank->count));
        }
    }
}

static Rank rank_at(MjSuitKey key, int place, bool has_runs) {
    int taken = mj_count_at(key.limits, place);
    int count = mj_count_at(key.counts, place);
    uint32_t pair_places = key.counts >> MJ_KEY_COUNT_BITS | key.limits >> MJ_KEY_COUNT_BITS << 5;
    int room = key.limits & MJ_KEY_CAPPED ? MJ_COPIES - taken : MJ_MAX_HAND;
    /* Among nine ranks, a second pung that takes no tile can always stand at another. */
    int most_pungs = has_runs ? 1 + count / MJ_COPIES : MJ_MAX_MELDS;
    return (Rank){count, taken == NOT_IN_SET ? 0 : room, most_pungs, pair_places >> place & 1};
}

static MjFit walk_suit(MjSuitKey key) {
    bool has_runs = mj_count_at(key.limits, MJ_RANKS - 1) != NOT_IN_SET;
    Walk walk = {.fits[0][0].by_pair[0] = MJ_POSSIBLE};
    for (int place = 0; place < MJ_RANKS; place++) {
        Rank rank = rank_at(key, place, has_runs);
        int choices = has_runs && place < MJ_RANKS - 2 ? RUN_CHOICES : 1;
        Walk next = {0};
        for (int older = 0; older < RUN_CHOICES; older++) {
            for (int newer = 0; newer < RUN_CHOICES; newer++) {
                const MjFit *from = &walk.fits[older][newer];
                for (int begun = 0; begun < choices && from->by_pair[0]; begun++) {
                    fill_rank(&next.fits[newer][begun], from, &rank, older + newer + begun, begun);
                }
            }
        }
        walk = next;
    }
    return walk.fits[0][0];
}

static inline uint32_t slot_of(MjSuitKey key, int bits) {
    uint32_t mixed = (key.counts + key.limits * 0x2c1b3c6du) * 0x9e3779b1u;
    return (mixed ^ mixed >> 15) * 0x85ebca6bu >> (32 - bits);
}

/* No key is all zeros, as an empty slot is: a suit allows some pair, or lacks some rank. */
static inline bool same_key(MjSuitKey a, MjSuitKey b) {
    return !((a.counts ^ b.counts) | (a.limits ^ b.limits));
}

MjFit mj_suit_fit(MjSuitKey key) {
    static PER_THREAD struct FitSlot {
        MjSuitKey key;
        MjFit fit;
    } cache[1 << FIT_CACHE_BITS];
    struct FitSlot *slot = &cache[slot_of(key, FIT_CACHE_BITS)];
    if (!same_key(slot->key, key)) {
        *slot = (struct FitSlot){key, walk_suit(key)};
    }
    return slot->fit;
}

static MjGains find_gains(MjSuitKey key) {
    MjGains gains = {0};
    MjFit before = mj_suit_fit(key);
    for (int place = 0; place < MJ_RANKS; place++) {
        if (mj_count_at(key.counts, place) >= MJ_COPIES ||
            mj_count_at(key.limits, place) == NOT_IN_SET) {
            continue;
        }
        MjFit after = mj_suit_fit((MjSuitKey){key.counts + mj_one_at(place), key.limits});
        for (int pairs = 0; pairs <= 1; pairs++) {
            uint64_t raised = after.by_pair[pairs] - before.by_pair[pairs];
            for (int melds = 0; melds <= MJ_MAX_MELDS; melds++, raised >>= 8) {
                gains.places[pairs][melds] |= (uint16_t)((raised & 1) << place);
            }
        }
    }
    return gains;
}

MjGains mj_suit_gains(MjSuitKey key) {
    static PER_THREAD struct GainsSlot {
        MjSuitKey key;
        MjGains gains;
    } cache[1 << GAINS_CACHE_BITS];
    struct GainsSlot *slot = &cache[slot_of(key, GAINS_CACHE_BITS)];
    if (!same_key(slot->key, key)) {
        *slot = (struct GainsSlot){key, find_gains(key)};
    }
    return slot->gains;
}

MjFit mj_join_fits(MjFit a, MjFit b, int melds) {
    MjFit joined = {{0, 0}};
    for (int in_a = 0; in_a <= melds; in_a++) {
        uint64_t plain = (a.by_pair[0] & 255) * EACH_BYTE;
        uint64_t paired = (a.by_pair[1] & 255) * EACH_BYTE;
        joined.by_pair[0] = max_bytes(joined.by_pair[0], plain + b.by_pair[0]);
        joined.by_pair[1] =
            max_bytes(joined.by_pair[1], max_bytes(plain + b.by_pair[1], paired + b.by_pair[0]));
        a = (MjFit){{a.by_pair[0] >> 8, a.by_pair[1] >> 8}};
        b = (MjFit){{b.by_pair[0] << 8, b.by_pair[1] << 8}};
    }
    return joined;
}
