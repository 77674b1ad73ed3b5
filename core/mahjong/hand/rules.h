/* rules.h: the options that decide what a winning hand is. */
#ifndef PAILI_MAHJONG_HAND_RULES_H
#define PAILI_MAHJONG_HAND_RULES_H

#include "mahjong/hand/counts.h"

#define MJ_MAX_WILD_KINDS 2
/* A kind's count has three bits. */
#define MJ_MAX_EXTRA_WILDS 3
#define MJ_MAX_TILE_POOLS 4
#define MJ_EVERY_FLOWER (mj_only(MJ_ALL_KINDS) - mj_only(MJ_KINDS))

typedef PL_LIST(MjTile, MJ_MAX_WILD_KINDS) MjWilds;

/** @range 1 9 */
typedef uint8_t MjRank;

typedef PL_LIST(MjRank, MJ_RANKS) MjRanks;

typedef enum MjShape {
    MJ_SHAPE_STANDARD,
    MJ_SHAPE_SEVEN_PAIRS,
    MJ_SHAPE_THIRTEEN_ORPHANS,
    MJ_SHAPE_WILDS,
    MJ_SHAPE_KNITTED,
    MJ_SHAPE_HONORS_AND_KNITTED,
    MJ_SHAPE_SCATTERED,
    MJ_SHAPE_ANY_TILES,
    MJ_SHAPE_EIGHT_PAIRS,
    MJ_SHAPE_OUTRIGHT, /* a win by flowers or discards, which only the scorer makes */
    MJ_SHAPE_COUNT,
} MjShape;

/** What joins the pairs in a hand of 17 tiles. */
typedef enum MjEightPairs {
    MJ_EIGHT_PAIRS_OFF,    /**< @as false */
    MJ_EIGHT_PAIRS_PUNG,   /**< Seven pairs and a pung. */
    MJ_EIGHT_PAIRS_SINGLE, /**< Eight pairs and any tile. */
} MjEightPairs;

typedef struct MjHandOptions {
    /** The numbered suits in the set. */
    PL_LIST(MjNumberedSuit, MJ_NUMBERED_SUITS) suits;
    /** The honour kinds in the set. @range 27 33 */
    PL_LIST(uint8_t, 7) honors;
    /** Whether the set has the eight flowers. Queries skip them in a hand. */
    bool flowers;
    /** 13 or 16. @range 13 16 @only 13 16 */
    uint8_t hand_size;
    /** Up to two kinds that are wild; null while they are turned up each hand. */
    PL_NULLABLE(MjWilds) wilds;
    /** The suits that a wild may stand for. It may always be itself. */
    PL_LIST(MjSuit, MJ_SUITS) wild_suits;
    /** Whether a wild may be discarded. A hand of nothing but wilds always may discard one. */
    bool wild_discard;
    /** Whether a wild may stand for a tile that the hand already has four of. */
    bool fifth_copy;
    /** This many wilds win outright; 0 is off. @range 0 8 */
    uint8_t wilds_win;
    /** Needs a `handSize` of 13 and no melds. */
    bool seven_pairs;
    /** Whether four alike are two of the seven pairs. */
    bool quad_as_two_pairs;
    /** Needs a `handSize` of 13, no melds, and every suit and honour. */
    bool thirteen_orphans;
    /** Limits the standard shape's pair to numbered tiles of these ranks; null allows any pair. */
    PL_NULLABLE(MjRanks) pair_ranks;
    /** Whether a winning hand and its melds must lack one numbered suit. */
    bool void_suit;
    /** The two shapes with 147, 258 and 369 in different suits (组合龙, 全不靠). @omit */
    bool knitted;
    /** No two tiles alike, and those of a numbered suit at least three apart (十三烂). @omit */
    bool scattered;
    /** Needs a `handSize` of 16 and no melds. @omit */
    MjEightPairs eight_pairs;
    /** Any full hand wins whose tiles and melds all lie within one of these sets. @omit */
    PL_LIST(MjKinds, MJ_MAX_TILE_POOLS) any_tiles;
    /** Kinds that are laid down and replaced, as flowers are. Queries skip them in a hand. @omit */
    MjKinds bonus_tiles;
    /** `bonusTiles` stay in the hand, where they fit no group, until the seat lays them. @omit */
    bool bonus_by_choice;
    /** Copies beyond four of the one kind in `wilds`. @range 0 MJ_MAX_EXTRA_WILDS @omit */
    uint8_t extra_wilds;
} MjHandOptions;

/** All the options that a query on a hand depends on. @wire */
typedef struct MjHandSettings {
    MjHandOptions hand; /**< @flatten */
    uint8_t wild_flip;  /**< Kinds made wild by a turned tile. @range 0 2 */
    bool needs_scoring; /**< Set in a preset whose wins depend on more than their shape. @omit */
} MjHandSettings;

/* The options in the form that queries read. Suits and ranks are bit masks. */
typedef struct MjHandRules {
    MjCounts in_set;   /* 7 for each kind in the set */
    MjCounts naturals; /* 7 for each kind in the set that is neither wild nor a bonus tile */
    MjCounts holdable; /* 7 for each kind that stays in a hand */
    MjWilds wilds;
    /* Where each wild kind's count is; for none, past the last rank. */
    struct {
        uint8_t suit;
        uint8_t place;
    } wild_at[MJ_MAX_WILD_KINDS];
    uint16_t pair_places[MJ_SUITS];
    uint8_t wild_suits;
    uint8_t hand_size;
    uint8_t wilds_win;
    uint8_t extra_wilds; /* copies of the first wild kind beyond four */
    bool wild_discard;
    bool fifth_copy;
    bool seven_pairs;
    bool quad_as_two_pairs;
    bool thirteen_orphans;
    bool void_suit;
    bool limited_pair;
    /* Some suit of the set is closed to the wilds. */
    bool limited_wilds;
    /* The wilds are turned up each hand and have not been given. */
    bool wilds_unknown;
    uint8_t eight_pairs;   /* MjEightPairs */
    uint16_t extra_shapes; /* a bit for each MjShape of extra_shapes.h that is on */
    MjTileSet any_tiles[MJ_MAX_TILE_POOLS];
    MjTileSet skipped; /* the flowers, and the bonus kinds that are laid down at once */
    MjTileSet idle;    /* the bonus kinds that a hand may keep, although they fit no group */
} MjHandRules;

PlStatus mj_hand_rules_compile(MjHandRules *rules, const MjHandOptions *options, PlFault *fault);

/* As mj_hand_rules_compile. Where no tile is turned, null `wilds` first become an empty list. */
PlStatus mj_hand_settings_compile(MjHandRules *rules, MjHandSettings *settings, PlFault *fault);

/* Gives the rules one hand's wilds, after any change to `idle`. BAD_OPTION, with nothing changed, unless they are different
 * kinds of the set and no bonus tiles. */
PlStatus mj_hand_rules_set_wilds(MjHandRules *rules, const MjWilds *wilds, PlFault *fault);

/* Safe for any `tile`. */
bool mj_in_set(const MjHandRules *rules, int tile);
bool mj_is_wild(const MjHandRules *rules, int tile);
int mj_copies_in_set(const MjHandRules *rules, int tile);

/* Whether `tile`, which is a kind, is laid down as soon as it is drawn. */
static inline bool mj_is_skipped(const MjHandRules *rules, int tile) {
    return mj_set_has(rules->skipped, tile);
}

/* The copies of `tile`, which is a kind of the set and no flower. */
static inline int mj_copies_of(const MjHandRules *rules, int tile) {
    return MJ_COPIES + (tile == rules->wilds.items[0] ? rules->extra_wilds : 0);
}

static inline bool mj_is_bonus(const MjHandRules *rules, int tile) {
    return mj_set_has(rules->skipped | rules->idle, tile);
}

static inline MjTileSet mj_wild_kinds(const MjHandRules *rules) {
    MjTileSet kinds = 0;
    for (int i = 0; i < rules->wilds.count; i++) {
        kinds |= mj_only(rules->wilds.items[i]);
    }
    return kinds;
}

/* Whether there are wilds, and a suit that they may not stand for. */
static inline bool mj_has_limited_wilds(const MjHandRules *rules) {
    return rules->limited_wilds && rules->wilds.count;
}

#endif
