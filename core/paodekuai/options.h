/* options.h: the settings of a Paodekuai room, its presets, and its pack. */
#ifndef PK_OPTIONS_H
#define PK_OPTIONS_H

#include "base/wire.h"
#include "paodekuai/codes.h"
#include "tricks/pack.h"

#define PK_MAX_SEATS 3
#define PK_MAX_HAND 16
#define PK_MAX_PACK (PK_MAX_SEATS * PK_MAX_HAND)
#define PK_MAX_BASE 1000000
#define PK_MAX_BOMB_POINTS 1000
#define PK_ACE (PL_RANK_TWO - 1)
#define PK_HEART_THREE (PL_RANK_THREE + 2 * PL_SUIT_STEP)
#define PK_HEART_TEN (10 + 2 * PL_SUIT_STEP)
#define PK_NO_CARD 0

/** Not every number in the range is a card. @range PL_RANK_THREE PL_LAST_CARD */
typedef uint8_t PkCard;

/** A card with a suit. @range 1 PL_LAST_CARD @value 0 null */
typedef uint8_t PkMaybeCard;

typedef PL_LIST(PkCard, PK_MAX_HAND) PkCardList;

/** @wire */
typedef enum PkPreset {
    PK_PRESET_CLASSIC,
    PK_PRESET_FIFTEEN,
    PK_PRESET_COUNT,
} PkPreset;

/** The holder of a card, a seat drawn from the seed, or the table's `dealer`. */
typedef enum PkFirstLead {
    PK_LEAD_SPADE_THREE,
    PK_LEAD_HEART_THREE,
    PK_LEAD_LOWEST_CARD,
    PK_LEAD_RANDOM,
    PK_LEAD_DEALER,
} PkFirstLead;

/** The last winner, whoever `firstLead` names, or the seat after the last leader. */
typedef enum PkLaterLeads {
    PK_LATER_WINNER,
    PK_LATER_AS_FIRST,
    PK_LATER_ROTATE,
} PkLaterLeads;

typedef enum PkOpeningDuty {
    PK_DUTY_NEVER,
    PK_DUTY_FIRST_HAND,
    PK_DUTY_EVERY_HAND,
} PkOpeningDuty;

/**
 * `highest` refuses any single but the seat's highest. `liable` (放走包赔) accepts it, at the seat's
 * risk, and `strict` also puts at risk a seat that leads a single while it holds any other play.
 */
typedef enum PkOneCardRule {
    PK_ONE_CARD_HIGHEST,
    PK_ONE_CARD_LIABLE,
    PK_ONE_CARD_STRICT,
} PkOneCardRule;

/** Every seat's unbeaten bombs, or the winner's alone. */
typedef enum PkBombsPaid {
    PK_PAID_UNBEATEN,
    PK_PAID_WINNER,
} PkBombsPaid;

typedef enum PkHeartTen {
    PK_TEN_OFF,
    PK_TEN_DOUBLE,
    PK_TEN_ADD_FIVE,
} PkHeartTen;

/** Every setting of a Paodekuai rule set. @wire @ts PaodekuaiSettings */
typedef struct PkOptions {
    uint8_t players;           /**< With two, the third hand stays unseen. @range 2 PK_MAX_SEATS */
    uint8_t hand_size;         /**< It also decides the pack. @range 15 PK_MAX_HAND */
    uint8_t shortest_straight; /**< @range 5 6 */
    bool four_one;             /**< Four alike and one card are a pattern. */
    bool four_two;             /**< Four alike and any two cards are a pattern. */
    bool four_three;           /**< Four alike and any three cards are a pattern. */
    bool fourth_card_kickers;  /**< A trio's fourth card may be a kicker, as in 33334. */
    bool short_trio_leads;     /**< A trio with too few kickers may lead, to empty the hand. */
    bool short_trio_follows;   /**< It may follow a trio with more kickers, to empty the hand. */
    bool short_plane_leads;    /**< As `shortTrioLeads`, for a plane. */
    bool short_plane_follows;  /**< As `shortTrioFollows`, for a plane. */
    bool short_any_time;       /**< Too few kickers may lead at any time; as many must follow. */
    bool aces_bomb;            /**< AAA is the highest bomb. */
    bool split_bombs;          /**< A play may take some of a bomb's cards and leave the others. */
    bool must_beat;            /**< A seat that can beat the last play may not pass. */
    PkOneCardRule one_card_rule; /**< What binds the seat before one with one card left (报单). */
    PkFirstLead first_lead;      /**< Who leads the first hand. */
    PkLaterLeads later_leads;    /**< Who leads the other hands. */
    /** When the first play must hold the card that gave the lead. */
    PkOpeningDuty play_opening_card;
    bool last_card_free; /**< A loser with one card left pays nothing for it. */
    /** What a bomb takes from each other seat, before `base`. @range 0 PK_MAX_BOMB_POINTS */
    uint16_t bomb_points;
    PkBombsPaid bombs_paid;
    PkHeartTen heart_ten; /**< What ♥10 (扎鸟) does to its holder's card points. */
    int32_t base;         /**< What one point pays. @range 1 PK_MAX_BASE */
    /** For queries: the next seat has one card. `rulesOf(view)` sets it, and a table ignores it. */
    bool next_has_one;
    /** For queries, in the same way: a hand that holds this card must play it. */
    PkMaybeCard opening_card;
} PkOptions;

typedef struct PkRules {
    PlRanks pack;
    PkOptions options;
} PkRules;

void pk_preset_options(PkOptions *options, PkPreset preset);

/* BAD_OPTION for what the ranges on the fields cannot rule out; `rules` is usable even then. */
PlStatus pk_rules_compile(PkRules *rules, const PkOptions *options, PlFault *fault);

static inline int pk_pack_size(const PkRules *rules) {
    return PK_MAX_SEATS * rules->options.hand_size;
}

static inline bool pk_is_suited(int card) {
    return pl_is_card(card) && pl_card_suit(card) > 0;
}

static inline bool pk_lists_card(const PkCardList *cards, int card) {
    for (int i = 0; i < cards->count; i++) {
        if (cards->items[i] == card) {
            return true;
        }
    }
    return false;
}

/* As pl_cards_from_list, for cards that must all come from this game's pack. */
PlStatus pk_cards_from_list(PlCards *cards, const PkRules *rules, const uint8_t *list, int count,
                            PlFault *fault);

/* The ranks of which `cards` hold a bomb. */
static inline PlMask pk_bomb_ranks(const PkRules *rules, PlRanks cards) {
    PlMask aces = rules->options.aces_bomb ? pl_mask_of(PK_ACE) : 0;
    return pl_ranks_at_least(cards, 4) | (pl_ranks_at_least(cards, 3) & aces);
}

#endif
