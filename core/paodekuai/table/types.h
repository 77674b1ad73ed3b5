/* types.h: the actions, views and results of a Paodekuai table. */
#ifndef PK_TYPES_H
#define PK_TYPES_H

#include "paodekuai/plays/play.h"
#include "room/room.h"

/* Each loser's cards, and each seat's bombs from each other seat. */
#define PK_MAX_PAYMENTS 8
/* A full hand, doubled twice. */
#define PK_MAX_POINTS (4 * PK_MAX_HAND)

_Static_assert(PK_MAX_BASE == PL_MAX_BASE, "every game takes the same range of bases");

/** @names PlReason */
enum {
    PL_REASON_BOMB = 16,
    PL_REASON_LIABILITY,
};

/** @range 0 2 */
typedef uint8_t PkSeatNumber;

/** @range 0 2 @value -1 null */
typedef int8_t PkMaybeSeat;

/** @range 0 PK_MAX_HAND */
typedef uint8_t PkCount;

typedef enum PkActionType {
    PK_ACTION_PASS,
    PK_ACTION_READY,
    PK_ACTION_PLAY,
} PkActionType;

/** @wire */
typedef struct PkAction {
    PkActionType type;
    PkCardList cards; /**< The very cards held, suits included. @when play */
    /** A play from `readings`; by default, the first that is legal. @when play */
    PL_OPTIONAL(PkPattern) as;
} PkAction;

/** @wire */
typedef PL_LIST(PkAction, 1) PkActions;

/** What a viewer knows of one seat. */
typedef struct PkSeat {
    PkCount count;                 /**< How many cards it holds. */
    bool ready;                    /**< Whether it is ready for the next hand. */
    PL_OPTIONAL(PkCardList) hand;  /**< Present once the viewer may see it. */
    PkCardList played;             /**< Every card that it has played this hand, in order. */
    PkCount plays;                 /**< How many plays it has made this hand. */
    PkCount bombs;                 /**< How many of its bombs have gone unbeaten. */
    bool passed;                   /**< Whether its latest move was a pass. */
    PL_NULLABLE(PkPlay) last_play; /**< Its latest move, if that was a play. */
} PkSeat;

/** One seat's part of a bill. */
typedef struct PkShare {
    PkCount left;   /**< How many cards it still held. */
    bool shut_out;  /**< It played no card (关门). */
    uint8_t points; /**< What those cards cost, before `base`. @range 0 PK_MAX_POINTS */
    PkCount bombs;  /**< How many of its bombs were paid. */
} PkShare;

/** What explains a hand's bill. */
typedef struct PkResult {
    PlAmounts deltas; /**< The ledger summed by seat. */
    PL_LIST(PlPayment, PK_MAX_PAYMENTS) ledger;
    PkSeatNumber winner; /**< The seat that ran out of cards. */
    PL_LIST(PkShare, PK_MAX_SEATS) seats;
    PkMaybeSeat heart_ten; /**< Who was dealt ♥10, where that counts. */
    PkMaybeSeat liable;    /**< Who let the winner out, and paid for both losers' cards (包赔). */
} PkResult;

/** @wire @ts PaodekuaiCoreView */
typedef struct PkView {
    PlRoom room;     /**< @flatten */
    PkCardList hand; /**< The seat's own cards, high to low; empty for other viewers. */
    PL_LIST(PkSeat, PK_MAX_SEATS) seats;
    PL_NULLABLE(PkResult) result; /**< Null until the hand is settled. @unread */
    PkActions actions;            /**< What the seat may do now, apart from playing cards. */
    PL_NULLABLE(PkPlay) last;     /**< The play to beat; null on a lead. */
    PkMaybeSeat last_seat;        /**< Who made `last`. */
    PkMaybeCard opening_card;     /**< The card that this hand's first play must hold, if any. */
} PkView;

#endif
