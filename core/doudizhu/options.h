/* options.h: the settings of a Dou Dizhu room, its presets, and the rules that plays follow. */
#ifndef DD_OPTIONS_H
#define DD_OPTIONS_H

#include "doudizhu/cards.h"

#define DD_MAX_WILD_RANKS 2
#define DD_MAX_CAP 1000000
#define DD_MAX_BASE 1000000
#define DD_MAX_BOMB_FACTOR 64
#define DD_MAX_BOMB_CAP 100
#define DD_NO_BOMB_CAP (-1)
#define DD_MAX_ROBS 4
#define DD_MAX_CONCEDED 10

/** @wire */
typedef enum DdPreset {
    DD_PRESET_CLASSIC,
    DD_PRESET_HAPPY,
    DD_PRESET_LAIZI,
    DD_PRESET_TIANDI,
    DD_PRESET_TWO_PLAYER,
    DD_PRESET_COUNT,
} DdPreset;

/** The landlord is whoever bids the highest score, or the last to call or rob. */
typedef enum DdBidding {
    DD_BIDDING_SCORE,
    DD_BIDDING_ROB,
} DdBidding;

/** How many cards the farmer may keep and still win (让牌). */
typedef enum DdConcession {
    DD_CONCESSION_NONE,
    DD_CONCESSION_ROBS,
    DD_CONCESSION_ROBS_PLUS_ONE,
} DdConcession;

/** @range 0 DD_MAX_CONCEDED */
typedef uint8_t DdConceded;

/** @range 1 DD_MAX_CAP */
typedef int32_t DdRobMultiplier;

typedef PL_LIST(DdRobMultiplier, DD_MAX_ROBS) DdRobMultipliers;

/** @range DD_THREE DD_TWO */
typedef uint8_t DdWildRank;

typedef PL_LIST(DdWildRank, DD_MAX_WILD_RANKS) DdWilds;

/** @range 1 DD_MAX_BOMB_FACTOR */
typedef uint8_t DdBombFactor;

/** What each bomb multiplies the stake by. */
typedef struct DdBombFactors {
    DdBombFactor soft;      /**< Four cards, some of them wild. */
    DdBombFactor hard;      /**< Four cards, none of them wild. */
    DdBombFactor pure;      /**< Four cards, all wild. */
    DdBombFactor long_bomb; /**< Five cards or more. */
    DdBombFactor rocket;
} DdBombFactors;

/** Every setting of a Dou Dizhu rule set. @wire @ts DoudizhuSettings */
typedef struct DdOptions {
    /** The most single kickers of one rank: 1, 3 or 4. @range 1 4 @only 1 3 4 */
    uint8_t kicker_repeats;
    bool rocket_as_kickers;     /**< Both jokers may be two single kickers. */
    bool adjacent_trio_kickers; /**< Three kickers may be of a rank that would extend the plane. */
    bool quad_as_two_pairs;     /**< Four alike may be two pair kickers. */
    bool four_with_two;         /**< `fourSingles` and `fourPairs` are patterns. */
    bool joker_kickers;         /**< A joker may be a kicker. */
    bool two_in_chains;         /**< The 2 follows the A in chains. */
    bool long_bombs;            /**< Five or more cards that stand for one rank are a bomb. */
    /** Fixed wild ranks. Null leaves it to `wildTurns`. */
    PL_NULLABLE(DdWilds) wilds;
    /** How many wild ranks are turned up each hand, unless `wilds` fixes them. @range 0 2 */
    uint8_t wild_turns;
    DdBidding bidding;
    bool
        doubling; /**< Before play, each seat picks a factor of 1, 2 or 4, and may show its hand. */
    DdBombFactors bomb_factors;
    /** How many bombs count; null for all. @range 0 DD_MAX_BOMB_CAP @value -1 null */
    int8_t bomb_cap;
    int32_t cap;  /**< The most that one farmer wins or loses, before `base`. @range 1 DD_MAX_CAP */
    int32_t base; /**< What a multiplier of 1 pays. @range 1 DD_MAX_BASE */
    bool fourth_card_kickers; /**< A plane's single kicker may be a trio's fourth card. @omit */
    bool chains_before_fours; /**< Cards that can be a chain or 四带二 lead as the chain. @omit */
    bool no_shuffle;          /**< 不洗牌: cards of a rank tend to be dealt together. @omit */
    /** 2 or 3; left out, it is 3. @range 1 3 @only 2 3 @value 0 undefined @omit */
    uint8_t players;
    bool short_pack;         /**< The 3s and 4s are left out. It needs two players. @omit */
    bool face_up_card;       /**< One dealt card is turned up, and its holder bids first. @omit */
    DdConcession concession; /**< 让牌. It needs two players. @omit */
    DdConceded min_conceded; /**< The fewest cards that `concession` gives. @omit */
    /** The multiplier after 1, 2, 3 and 4 robs; left out, each rob doubles it. @omit */
    DdRobMultipliers rob_multipliers;
    bool kitty_bonus; /**< Some kitties multiply the stake by 2, 3 or 4. @omit */
    /** For `hints`: how many cards the hand may keep and still win. `rulesOf` sets it. @omit */
    DdConceded conceded;
} DdOptions;

/* The options that decide what a play is, ready for use. */
typedef struct DdRules {
    DdRanks single_kickers; /* every card that may be a single kicker in one play */
    DdMask pack_ranks;
    DdMask chain_ranks;
    DdMask wilds;
    uint8_t longest_bomb;
    bool rocket_as_kickers;
    bool adjacent_trio_kickers;
    bool quad_as_two_pairs;
    bool four_with_two;
    bool fourth_card_kickers;
    bool chains_before_fours;
    bool wilds_unknown; /* they are turned each hand, and none has been given */
    DdOptions options;
} DdRules;

static inline int dd_players(const DdOptions *options) {
    return options->players == 2 ? 2 : 3;
}

/* Every card that the game is played with. */
static inline DdRanks dd_pack(const DdRules *rules) {
    return DD_RANKS_DECK & dd_ranks_quads(rules->pack_ranks);
}

/* BAD_CARD if `cards` have a rank that the pack lacks. */
static inline PlStatus dd_check_in_pack(const DdRules *rules, DdRanks cards, PlFault *fault) {
    DdMask strangers = dd_ranks_at_least(cards, 1) & ~rules->pack_ranks;
    return strangers ? pl_fail(fault, PL_BAD_CARD, "this pack has no card of rank %",
                               dd_mask_lowest(strangers))
                     : PL_OK;
}

void dd_preset_options(DdOptions *options, DdPreset preset);

/* BAD_OPTION for what the ranges on the fields cannot rule out; `rules` is usable even then. */
PlStatus dd_rules_compile(DdRules *rules, const DdOptions *options, PlFault *fault);

/* Makes `wilds`, such as those turned this hand, the only wild ranks. */
void dd_rules_set_wilds(DdRules *rules, const DdWilds *wilds);

#endif
