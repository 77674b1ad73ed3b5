/* view.h: what one viewer knows of a Dou Dizhu table, and which actions that allows. */
#ifndef DD_VIEW_H
#define DD_VIEW_H

#include "doudizhu/plays/play.h"

#define DD_SEATS 3
#define DD_DEALT 17
#define DD_KITTY 3
#define DD_TOP_BID 3
#define DD_TOP_FACTOR 4
/* A hand is dealt again at most this often when all pass. */
#define DD_MAX_REDEALS 2
/* The multiplier stops here, far above any cap. */
#define DD_MAX_MULTIPLIER 1073741824
#define DD_MAX_ACTIONS 6

/** @range 0 2 */
typedef uint8_t DdSeatNumber;

/** @range 0 2 @value -1 null */
typedef int8_t DdMaybeSeat;

/** @range 0 DD_TOP_BID */
typedef uint8_t DdScore;

/** @range 1 DD_TOP_FACTOR */
typedef uint8_t DdFactor;

/** @range 1 DD_MAX_MULTIPLIER */
typedef int32_t DdMultiplier;

/** @range 0 DD_MAX_HAND */
typedef uint8_t DdCount;

typedef PL_LIST(DdCard, DD_KITTY) DdKitty;

typedef enum DdActionType {
    DD_ACTION_PASS,
    DD_ACTION_READY,
    DD_ACTION_BID,
    DD_ACTION_CALL,
    DD_ACTION_ROB,
    DD_ACTION_DOUBLE,
    DD_ACTION_PLAY,
} DdActionType;

/** JavaScript leaves it out when it is false. @glue Flag flag */
typedef bool DdFlag;

/** @wire */
typedef struct DdAction {
    DdActionType type;
    DdScore score;    /**< 1, 2 or 3. @when bid */
    uint8_t factor;   /**< 1, 2 or 4. @range 0 DD_TOP_FACTOR @when double */
    DdFlag show;      /**< Plays with the hand face up. @when double @default */
    DdCardList cards; /**< The very cards held, suits included. @when play */
    /** A whole play from `readings`, not its `as`; by default, the first that is legal. @when play */
    PL_OPTIONAL(DdPattern) as;
} DdAction;

typedef PL_LIST(DdAction, DD_MAX_ACTIONS) DdActions;

/** What a viewer knows of one seat. */
typedef struct DdSeat {
    DdCount count;                 /**< How many cards it holds. */
    bool ready;                    /**< Whether it is ready for the next hand. */
    PL_OPTIONAL(DdCardList) hand;  /**< Present once the viewer may see it. */
    DdCardList played;             /**< Every card that it has played this hand, in order. */
    DdCount plays;                 /**< How many plays it has made this hand. */
    DdFactor factor;               /**< 1 until every seat has answered `double`. */
    bool shown;                    /**< Whether it chose to play face up. */
    DdScore bid;                   /**< Its bid; 1 if it called or robbed; otherwise 0. */
    bool passed;                   /**< Whether its latest move was a pass. */
    PL_NULLABLE(DdPlay) last_play; /**< Its latest move, if that was a play. */
} DdSeat;

/** What explains a hand's bill. */
typedef struct DdResult {
    PlAmounts deltas; /**< The ledger summed by seat. */
    PL_LIST(PlPayment, 2) ledger;
    DdSeatNumber winner; /**< The seat that ran out of cards. */
    DdSeatNumber landlord;
    DdMultiplier multiplier;  /**< The common multiplier, a spring included, before the cap. */
    DdCount bombs;            /**< How many bombs and rockets counted. */
    bool spring;              /**< The landlord won and no farmer played. */
    bool anti_spring;         /**< The farmers won and the landlord played once. */
    DdScore robs;             /**< How many robs there were; each doubled the multiplier. */
    DdMultiplier bomb_factor; /**< What the bombs that counted multiplied it by, together. */
} DdResult;

/** @wire @ts DoudizhuCoreView */
typedef struct DdView {
    PlRoom room;     /**< @flatten */
    DdCardList hand; /**< The seat's own cards, high to low; empty for other viewers. */
    DdWilds wilds;   /**< This hand's wild ranks so far. */
    DdSeat seats[DD_SEATS];
    PL_NULLABLE(DdResult) result; /**< Null until the hand is settled. */
    DdActions actions;            /**< What the seat may do now, apart from playing cards. */
    DdMaybeSeat landlord;
    DdKitty kitty;            /**< Empty until there is a landlord. */
    DdScore bid;              /**< The highest bid; 1 once a seat has called; otherwise 0. */
    PL_NULLABLE(DdPlay) last; /**< The play to beat; null on a lead. */
    DdMaybeSeat last_seat;    /**< Who made `last`. */
    DdMultiplier multiplier;  /**< The common multiplier so far. */
    DdCount bombs;            /**< How many bombs and rockets have counted so far. */
    uint8_t redeals; /**< How often all have passed in this hand. @range 0 DD_MAX_REDEALS */
} DdView;

/* Makes `hand_rules` the room's `rules` with this hand's wilds. */
void dd_view_rules(DdRules *hand_rules, const DdRules *rules, const DdView *view);

/*
 * For unpacked bytes: whether the functions here and the bots may be given `view`. Its cards then
 * fit one deck, and its counts add up to the rest of that deck.
 */
bool dd_view_is_sound(const DdView *view);

/* For a sound view: whether the last play's cards make the play that it claims. Bots rely on it. */
bool dd_last_is_sound(const DdView *view, const DdRules *rules);

/* The actions open to the view's seat, apart from plays. */
void dd_list_actions(const DdView *view, const DdRules *rules, DdActions *actions);

/* What the table would answer. A null `action` is a value that is no action at all. */
PlStatus dd_check_action(const DdView *view, const DdRules *rules, const DdAction *action);

/* As dd_check_action, under `prompt`; a legal play's reading goes to `play`. */
PlStatus dd_read_action(const DdView *view, const DdRules *rules, const DdAction *action,
                        int prompt, DdPlay *play);

/* What a time-out plays, for a seat that is asked. */
void dd_default_action(const DdView *view, DdAction *action);

/* The card counter: what is neither played nor in the viewer's own hand. */
DdRanks dd_unseen(const DdView *view);

/* Takes `cards` out of `hand`, which keeps its order. False if any is not there. */
bool dd_take_cards(DdCardList *hand, const DdCardList *cards);

#endif
