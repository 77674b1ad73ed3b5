/* aim.h: what the parts of the shanten search share.
 *
 * A hand's distance is the draws that it needs to win: the size of a winning hand, less the natural
 * tiles that fit it, less the wilds. The shanten is one less. */
#ifndef PAILI_MAHJONG_AIM_H
#define PAILI_MAHJONG_AIM_H

#include "mahjong/hand/hand.h"
#include "mahjong/hand/suit_fit.h"

#define MJ_TOO_FAR (MJ_NEVER + 1)

/* A hand, once its void suit is chosen and its wilds are set aside. */
typedef struct MjAim {
    const MjHand *hand;
    const MjHandRules *rules;
    MjCounts naturals;
    MjCounts usable; /* 7 for each kind that a shape may use */
    int wilds;
    int melds;
} MjAim;

static inline bool mj_takes_wilds(const MjHandRules *rules, int suit) {
    return rules->wilds.count && rules->wild_suits >> suit & 1;
}

/* Whether a shape may hold more than four of a kind in this suit. */
static inline bool mj_allows_fifth(const MjHandRules *rules, int suit) {
    return rules->fifth_copy && mj_takes_wilds(rules, suit);
}

/* In a suit closed to the wilds, a kind has only its own tiles, and no fifth even of extra wilds. */
static inline int mj_most_in_closed_suit(const MjHand *hand, int tile) {
    return pl_min(mj_count(&hand->held, tile), MJ_COPIES);
}

static PL_HOT MjSuitKey mj_aim_key(const MjAim *aim, int suit) {
    const MjHandRules *rules = aim->rules;
    return mj_suit_key(aim->naturals.suits[suit], aim->usable.suits[suit],
                       aim->hand->melded.suits[suit], rules->pair_places[suit],
                       !mj_allows_fifth(rules, suit));
}

/* The aim with no void suit. */
static inline MjAim mj_aim_of(const MjHand *hand, const MjHandRules *rules) {
    return (MjAim){hand,
                   rules,
                   mj_naturals(hand, rules),
                   rules->in_set,
                   mj_wilds_held(hand, rules),
                   (int)((unsigned)hand->size / 3)};
}

/* Returns the distance to some shape, or `least` if that is less. Wilds make up only for tiles that
 * are missing from the suits open to them. */
typedef int MjMeasure(const MjAim *aim, int least);

/* As `measure`, where a wild of a closed suit may also be itself. `aim` ends as it began. */
int mj_measure(MjMeasure *measure, MjAim *aim, int least);

int mj_measure_standard(const MjAim *aim, int least);

/* The pairs that one kind of a suit may make. */
int mj_pairs_of_a_kind(const MjHandRules *rules, int suit);

/* For that many pairs, where `suit` has room for `lost` fewer than its kinds could make. */
int mj_measure_pairs(const MjAim *aim, int least, int pairs, int suit, int lost);

/* Tiles from which a shape may take any that it likes: how many in each suit, and how many of
 * those are held. */
typedef struct MjPool {
    int room[MJ_SUITS];
    int held[MJ_SUITS];
} MjPool;

/* For a whole hand out of the pool. */
int mj_measure_pool(const MjAim *aim, int least, const MjPool *pool);

/* The distance when that many tiles are missing from the closed suits, and from the open ones. */
static inline int mj_distance_of(const MjAim *aim, int closed, int open) {
    return closed + pl_max(0, open - aim->wilds);
}

#endif
