#include "mahjong/hand/suit_fit.h"

#define EACH_BYTE 0x0101010101010101u
#define HIGH_BITS (128 * EACH_BYTE)
/* Three runs from one rank equal three pungs, so zero to two are enough. */
#define RUN_CHOICES 3
#define NOT_IN_SET 7
#define FIT_CACHE_BITS 14
#define GAINS_CACHE_BITS 12

/* By the runs begun at the last rank but one, and at the last. */
typedef struct Walk {
    MjFit fits[RUN_CHOICES][RUN_CHOICES];
} Walk;

typedef struct Rank {
    int count;
    int room;        /* the copies that a shape may use */
    int pungs_up_to; /* a pung is tried while fewer copies than this are used */
    int runs;        /* the most that may begin here */
    int pair_up_to;  /* likewise the pair */
} Rank;

/* Bytes are below 128, so a borrow never crosses one. */
static inline uint64_t max_bytes(uint64_t a, uint64_t b) {
    uint64_t difference = (a | HIGH_BITS) - b;
    uint64_t a_wins = difference & HIGH_BITS;
    return b + (difference & (a_wins - (a_wins >> 7)));
}

static inline MjFit one_more_meld(MjFit fit) {
    return (MjFit){{fit.by_pair[0] << 8, fit.by_pair[1] << 8}};
}

static inline void raise_fit(uint64_t *fit, uint64_t from, int tiles) {
    *fit = max_bytes(*fit, from + (uint64_t)tiles * EACH_BYTE);
}

/* Runs use `used` copies of this rank, and `from` already counts them. Tries pungs and the pair. */
static inline void fill_rank(MjFit *next, MjFit from, const Rank *rank, int used) {
    for (; used <= rank->room; used += 3, from = one_more_meld(from)) {
        raise_fit(&next->by_pair[0], from.by_pair[0], pl_min(used, rank->count));
        raise_fit(&next->by_pair[1], from.by_pair[1], pl_min(used, rank->count));
        if (used < rank->pair_up_to && used + 2 <= rank->room) {
            raise_fit(&next->by_pair[1], from.by_pair[0], pl_min(used + 2, rank->count));
        }
        if (used >= rank->pungs_up_to) {
            break;
        }
    }
}

static inline uint32_t pair_places(MjSuitKey key) {
    return (key.counts >> MJ_KEY_COUNT_BITS | key.limits >> MJ_KEY_COUNT_BITS << 5) & 511;
}

static inline Rank rank_at(MjSuitKey key, int place, bool is_numbered, bool has_spare_pair) {
    int taken = mj_count_at(key.limits, place);
    int count = mj_count_at(key.counts, place);
    int room = key.limits & MJ_KEY_CAPPED ? MJ_COPIES - taken : MJ_MAX_HAND;
    uint32_t window =
        is_numbered && place < MJ_RANKS - 2 ? key.counts >> (MJ_COUNT_BITS * place) & 511 : 0;
    return (Rank){
        .count = count,
        .room = taken == NOT_IN_SET ? 0 : room,
        .pungs_up_to = is_numbered ? count : MJ_MAX_HAND,
        .pair_up_to = has_spare_pair ? count : (int)(pair_places(key) >> place & 1) * MJ_MAX_HAND,
        .runs = (window != 0) + ((window & 6 * MJ_EACH_RANK) != 0),
    };
}

/* A hand's other groups can never crowd all nine ranks, so a numbered suit always has room for a
 * pung or a pair that takes no tile. There, every case starts out possible, and only groups that
 * take a tile are tried. */
static MjFit walk_suit(MjSuitKey key) {
    bool is_numbered = mj_count_at(key.limits, MJ_RANKS - 1) != NOT_IN_SET;
    bool has_spare_pair = is_numbered && pair_places(key) == 511;
    uint64_t start = is_numbered ? MJ_POSSIBLE * EACH_BYTE : MJ_POSSIBLE;
    Walk walks[2];
    walks[0].fits[0][0] = (MjFit){{start, has_spare_pair ? start : 0}};
    int most_older = 0;
    int most_newer = 0;
    for (int place = 0; place < MJ_RANKS; place++) {
        Rank rank = rank_at(key, place, is_numbered, has_spare_pair);
        for (int newer = 0; newer <= most_newer; newer++) {
            for (int begun = 0; begun <= rank.runs; begun++) {
                MjFit next = {{0, 0}};
                for (int older = 0; older <= most_older; older++) {
                    MjFit from = walks[place & 1].fits[older][newer];
                    from =
                        (MjFit){{from.by_pair[0] << (8 * begun), from.by_pair[1] << (8 * begun)}};
                    fill_rank(&next, from, &rank, older + newer + begun);
                }
                walks[~place & 1].fits[newer][begun] = next;
            }
        }
        most_older = most_newer;
        most_newer = rank.runs;
    }
    return walks[MJ_RANKS & 1].fits[0][0];
}

static inline uint32_t slot_of(MjSuitKey key, int bits) {
    return (key.counts + key.limits * 0x2c1b3c6du) * 0x9e3779b1u >> (32 - bits);
}

/* No key is all zeros, as an empty slot is: a suit allows some pair, or lacks some rank. */
static inline bool same_key(MjSuitKey a, MjSuitKey b) {
    return !((a.counts ^ b.counts) | (a.limits ^ b.limits));
}

typedef struct FitSlot {
    MjSuitKey key;
    MjFit fit;
} FitSlot;

static PL_COLD const MjFit *add_fit(FitSlot slots[2], uint32_t counts, uint32_t limits) {
    MjSuitKey key = {counts, limits};
    slots[1] = slots[0];
    slots[0] = (FitSlot){key, walk_suit(key)};
    return &slots[0].fit;
}

const MjFit *mj_suit_fit(uint32_t counts, uint32_t limits) {
    static PL_PER_THREAD FitSlot cache[1 << FIT_CACHE_BITS][2];
    MjSuitKey key = {counts, limits};
    FitSlot *slots = cache[slot_of(key, FIT_CACHE_BITS)];
    FitSlot *slot = slots + !same_key(slots[0].key, key);
    return same_key(slot->key, key) ? &slot->fit : add_fit(slots, counts, limits);
}

static PL_COLD MjGains find_gains(MjSuitKey key) {
    MjGains gains = {0};
    MjFit before = *mj_suit_fit(key.counts, key.limits);
    for (int place = 0; place < MJ_RANKS; place++) {
        if (mj_count_at(key.counts, place) >= MJ_COPIES ||
            mj_count_at(key.limits, place) == NOT_IN_SET) {
            continue;
        }
        MjFit after = *mj_suit_fit(key.counts + mj_one_at(place), key.limits);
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
    static PL_PER_THREAD struct GainsSlot {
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
        b = one_more_meld(b);
    }
    return joined;
}
