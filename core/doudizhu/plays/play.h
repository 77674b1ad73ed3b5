/* play.h: a play as a table and its players see it, suits included. */
#ifndef DD_PLAY_H
#define DD_PLAY_H

#include "doudizhu/options.h"

/** @wire */
typedef enum DdPlayType {
    DD_SINGLE,
    DD_PAIR,
    DD_TRIO,
    DD_TRIO_SINGLE,
    DD_TRIO_PAIR,
    DD_STRAIGHT,
    DD_PAIR_CHAIN,
    DD_PLANE,
    DD_PLANE_SINGLES,
    DD_PLANE_PAIRS,
    DD_FOUR_SINGLES,
    DD_FOUR_PAIRS,
    DD_BOMB,
    DD_ROCKET,
} DdPlayType;

/** A soft bomb has some wild cards, a hard one none, and a pure one nothing else. @wire */
typedef enum DdBombKind {
    DD_NO_BOMB, /**< @as undefined */
    DD_SOFT,
    DD_HARD,
    DD_PURE,
} DdBombKind;

/** @range 1 13 */
typedef uint8_t DdLength;

typedef PL_LIST(DdRank, DD_MAX_HAND) DdRankList;

/** What tells one reading of some cards from another. Any play serves as one. */
typedef struct DdPattern {
    DdPlayType type;
    DdRank rank;
    DdLength length;
} DdPattern;

/** One reading of some cards. @wire */
typedef struct DdPlay {
    DdPlayType type;
    DdRank rank;      /**< The lowest rank of the body; 16 for the rocket. */
    DdLength length;  /**< How many ranks the body spans; 1 for the rocket. */
    DdCardList cards; /**< The body and then the kickers, each from low to high. */
    DdBombKind bomb;  /**< On bombs only. */
    /** Where any card is wild: the rank that each of `cards` stands for. */
    PL_OPTIONAL(DdRankList) as;
} DdPlay;

/*
 * Reads `cards` as a play on `last`, or as a lead if that is NULL: by the reading `as`, or by the
 * usual one if that is NULL. Refuses with NOT_A_PATTERN, WRONG_PATTERN or TOO_LOW, and with
 * BAD_ACTION for a list that no deck could hold. Whether the cards are held is not asked.
 */
PlStatus dd_read_play(const DdRules *rules, const DdCardList *cards, const DdPlay *last,
                      const DdPattern *as, DdPlay *play);

#endif
