/* conditions.h: the language in which fans, win requirements and payments say when they apply.
 *
 * A condition is a clause: some of the fields of an MjClause, all of which must hold, and any
 * clauses within it. It crosses the wire as bytes, with only the fields that it has:
 *
 *   clause = field... inner... MJ_CLAUSE_END
 *   inner  = MJ_CLAUSE_ALL n clause... | MJ_CLAUSE_ANY n clause... | MJ_CLAUSE_NOT clause |
 *            MJ_CLAUSE_PAYER clause
 *   field  = its place in MjFanConditions, or MJ_CLAUSE_MORE + its place in MjMoreConditions;
 *            then its packed value
 *
 * To add a condition, append its field to MjMoreConditions and its row to compile.c. */
#ifndef PAILI_MAHJONG_SCORE_CONDITIONS_H
#define PAILI_MAHJONG_SCORE_CONDITIONS_H

#include "mahjong/hand/splits.h"

#define MJ_MAX_TEXT 32
#define MJ_MAX_CONDITION_BYTES 255
#define MJ_MAX_CONDITION_DEPTH 6
#define MJ_MAX_PATTERN_GROUPS 8
#define MJ_MAX_AMOUNT 255

#define MJ_CLAUSE_MORE 32
#define MJ_CLAUSE_ALL 251
#define MJ_CLAUSE_ANY 252
#define MJ_CLAUSE_NOT 253
#define MJ_CLAUSE_PAYER 254
#define MJ_CLAUSE_END 255

/** UTF-16. @glue Text text */
typedef PL_LIST(uint16_t, MJ_MAX_TEXT) MjText;

/** @ts MahjongDemand */
typedef enum MjDemand {
    MJ_EITHER, /**< @as undefined */
    MJ_NO,     /**< @as false */
    MJ_YES,    /**< @as true */
} MjDemand;

/** @glue MahjongFanCount count */
typedef struct MjFanCount {
    uint8_t min; /**< @range 0 MJ_MAX_HAND @default */
    int8_t max;  /**< @range 0 MJ_MAX_HAND @value -1 undefined */
} MjFanCount;

typedef PL_LIST(MjShape, 16) MjShapes;

/** @range 0 9 */
typedef PL_LIST(uint8_t, 10) MjFanRanks;

/** @range 27 33 */
typedef PL_LIST(uint8_t, 7) MjFanHonors;

/** The conditions that the facts of facts.h, or the melds and flags, settle. @ts MahjongBasicConditions */
typedef struct MjFanConditions {
    PL_OPTIONAL(MjShapes) shapes;       /**< The shape is one of these. */
    PL_OPTIONAL(MjFanCount) suits;      /**< Numbered suits. */
    MjDemand honors;                    /**< There is an honour. */
    PL_OPTIONAL(MjFanRanks) ranks;      /**< Every tile has one of these ranks; an honour's is 0. */
    MjDemand all_pungs;                 /**< The standard shape, with no run. */
    MjDemand terminals;                 /**< Every group has a 1, a 9 or an honour. */
    PL_OPTIONAL(MjFanHonors) pungs_of;  /**< There is a pung or kong of each of these honours. */
    MjDemand seat_wind_pung;            /**< There is a pung or kong of `seatWind`. */
    PL_OPTIONAL(MjFanCount) roots;      /**< Kinds held four times over hand and melds. */
    PL_OPTIONAL(MjFanCount) kongs;      /**< Kongs of any kind. */
    PL_OPTIONAL(MjFanCount) open_melds; /**< Melds other than concealed kongs. */
    PL_OPTIONAL(MjFanCount) wilds;      /**< Wilds in the hand, whatever they stand for. */
    PL_OPTIONAL(MjFanCount) hand_tiles; /**< Tiles outside the melds, with the winning one. */
    MjDemand wild_game;                 /**< The game has wilds. */
    MjDemand self_draw;
    MjDemand after_kong;
    MjDemand robbed_kong;
    MjDemand last_tile;
    MjDemand first_turn;
    MjDemand dealer;
} MjFanConditions;

/** Something that can be counted, once for each of which a fan or a payment may apply. */
typedef enum MjFanPer {
    MJ_PER_HAND, /**< @as undefined */
    MJ_PER_ROOT,
    MJ_PER_KONG,
    MJ_PER_OPEN_MELD,
    MJ_PER_WILD,
    MJ_PER_OPEN_KONG,
    MJ_PER_CONCEALED_KONG,
    MJ_PER_CHI,
    MJ_PER_FLOWER,
    MJ_PER_STREAK,
    MJ_PER_NATURAL_QUAD,
    MJ_PER_TILE,
    MJ_PER_KIND,
    MJ_PER_SUIT_TILE,
    MJ_PER_RUN,
    MJ_PER_PUNG,
    MJ_PER_GUEST_PUNG,
    MJ_PER_CONCEALED_PUNG,
    MJ_PER_FOUR_ALIKE,
    MJ_PER_STAND_IN,
    MJ_PER_PAIR_WILD,
    MJ_PER_WIN_POINT,
    MJ_PER_MATCH,
    MJ_PER_STAKE, /**< For a payment alone. */
    MJ_PER_BIRD,  /**< For a payment alone. */
    MJ_PER_OWN_WILD,
    MJ_PER_LAID_WILD,
    MJ_PER_FLOAT,
    MJ_PER_HONOR_DISCARD,
    MJ_PER_KONG_HIT,
    MJ_PER_COUNT,
} MjFanPer;

/** Where the winning tile lies: `side` is the open end of a run, and `single` is in no group. */
typedef enum MjWinPlace {
    MJ_PLACE_EDGE,
    MJ_PLACE_MIDDLE,
    MJ_PLACE_SIDE,
    MJ_PLACE_PAIR,
    MJ_PLACE_PUNG,
    MJ_PLACE_SINGLE,
} MjWinPlace;

/** @glue MahjongCountOf count */
typedef struct MjCountOf {
    uint8_t min;             /**< @default */
    int16_t max;             /**< @range 0 MJ_MAX_AMOUNT @value -1 undefined */
    PL_OPTIONAL(MjKinds) of; /**< Counts only what is made of these kinds. */
} MjCountOf;

/* The four suits, and then three that stand for any numbered suits that differ from each other. */
#define MJ_SUIT_A 4
#define MJ_LAST_PATTERN_SUIT 6

typedef struct MjPatternGroup {
    bool starts_pattern; /* the first of a list of groups, which is an alternative to the others */
    MjGroupType type;    /* `singles` is one tile */
    uint8_t suit;        /**< @range 0 MJ_LAST_PATTERN_SUIT */
    uint8_t place;       /**< Of its lowest tile. @range 0 8 */
} MjPatternGroup;

/** @glue Text groups */
typedef PL_LIST(MjPatternGroup, 40) MjPatterns;

/** @glue Text exactTiles */
typedef PL_LIST(MjPatternGroup, MJ_MAX_HAND) MjExactTiles;

/** The rest of the language. A wild is read as what it stands for. @ts MahjongMoreConditions */
typedef struct MjMoreConditions {
    PL_OPTIONAL(MjKinds) tiles;   /**< Every tile is one of these. */
    PL_OPTIONAL(MjKinds) touches; /**< Every group, the pair too, has one of these. */
    PL_OPTIONAL(MjKinds) pair;    /**< A pair is of one of these. */
    /** These groups are there, such as `'123a 456a 789a'`. A bar parts alternatives. */
    PL_OPTIONAL(MjPatterns) groups;
    bool any_rank; /**< The numbered `groups` may all be shifted by the same step. @omit */
    /** The concealed tiles before the win are exactly these, such as `'1112345678999a'`. */
    PL_OPTIONAL(MjExactTiles) hand_before;

    PL_OPTIONAL(MjCountOf) tile_count; /**< Tiles, with four for a kong. */
    PL_OPTIONAL(MjCountOf) kinds;      /**< Different kinds. */
    PL_OPTIONAL(MjCountOf) suit_tiles; /**< Tiles of the longest numbered suit. */
    PL_OPTIONAL(MjCountOf) runs;
    PL_OPTIONAL(MjCountOf) pungs;       /**< Kongs too. */
    PL_OPTIONAL(MjCountOf) guest_pungs; /**< The same, but for the seat's and the round's wind. */
    /** Concealed kongs, and pungs in the hand that no other seat's tile completed. */
    PL_OPTIONAL(MjCountOf) concealed_pungs;
    PL_OPTIONAL(MjCountOf) open_kongs;
    PL_OPTIONAL(MjCountOf) concealed_kongs;
    PL_OPTIONAL(MjCountOf) chis;
    PL_OPTIONAL(MjCountOf) four_alike;    /**< Kinds held four times, and not as a kong. */
    PL_OPTIONAL(MjCountOf) natural_quads; /**< Kinds of which the hand has all four real tiles. */
    PL_OPTIONAL(MjCountOf) flowers;       /**< Bonus tiles laid down. */
    PL_OPTIONAL(MjCountOf) stand_ins;     /**< Wilds that stand for another tile. */
    PL_OPTIONAL(MjCountOf) pair_wilds;    /**< Wilds in the pair that has the most. */
    PL_OPTIONAL(MjCountOf) streak;        /**< Hands that the dealer has already kept the deal. */

    PL_OPTIONAL(MjKinds) win_tile;     /**< The winning tile is one of these. */
    PL_LIST(MjWinPlace, 6) win_place;  /**< It lies in one of these places. @omit */
    PL_OPTIONAL(MjCountOf) win_held;   /**< Its copies outside the melds, itself included. */
    PL_OPTIONAL(MjCountOf) win_melded; /**< Its copies in the melds. */
    PL_OPTIONAL(MjCountOf) waits;      /**< The kinds that `tingList` gave by shape, wilds aside. */
    MjDemand sole_wait; /**< One kind alone completed the tiles, counting any held four times. */
    MjDemand any_wait;  /**< Every tile would have won (爆头). */

    PL_OPTIONAL(MjKinds) seat_wind; /**< The seat's wind is one of these. */
    MjDemand round_wind_pung;       /**< There is a pung or kong of `roundWind`. */
    MjDemand flower_game;           /**< The game has bonus tiles. */
    MjDemand declared;
    MjDemand ready_at_start;
    MjDemand ready_early;
    MjDemand last_of_kind;
    MjDemand first_discard;
    MjDemand before_first_draw;
    MjDemand after_flower;
    MjDemand gave_tile; /**< Within `payer`: that seat discarded the tile, or was robbed of it. */

    /** One of these fans counts. A fan sees those listed before it, even if they are struck. @omit */
    PL_LIST(MjText, 16) fans;

    PL_OPTIONAL(MjCountOf) own_wilds;  /**< Wilds that stand for themselves. */
    MjDemand won_on_wild;              /**< The winning tile is a wild, whatever it stands for. */
    PL_OPTIONAL(MjCountOf) laid_wilds; /**< Wilds among the bonus tiles laid down. */
    PL_OPTIONAL(MjCountOf) floats; /**< Wilds just discarded while ready on every tile (财飘). */
    PL_OPTIONAL(MjCountOf) honor_discards; /**< Those that win by `honorDiscardsWin`. */
    MjDemand on_treasure;
    MjDemand treasure_wait;
    MjDemand saw_treasure;
    /** The fan is no part of a win, but is paid for a dealt hand that is revealed (起手胡). */
    MjDemand opening;
} MjMoreConditions;

/** @wire */
typedef struct MjClause {
    MjFanConditions basic;
    MjMoreConditions more;
} MjClause;

/** @glue Condition<MahjongBasicConditions&MahjongMoreConditions> condition MjFanConditions MjMoreConditions */
typedef PL_LIST(uint8_t, MJ_MAX_CONDITION_BYTES) MjCondition;

#endif
