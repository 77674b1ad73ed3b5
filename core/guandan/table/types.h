/* types.h: the actions, views and results of a Guandan table. */
#ifndef GD_TYPES_H
#define GD_TYPES_H

#include "guandan/plays/play.h"
#include "guandan/table/codes.h"

#define GD_SEATS 4
#define GD_TEAMS 2

_Static_assert(GD_MAX_BASE == PL_MAX_BASE, "every game takes the same range of bases");

/** @range 0 GD_MAX_HAND */
typedef uint8_t GdCount;

/** @range 0 PL_MAX_HANDS */
typedef uint16_t GdFailureCount;

/** @range 0 GD_PACKS */
typedef uint8_t GdJokerCount;

/* Seats in the order in which they went out. A hand ends before its last seat does. */
typedef PL_LIST(PlSeat, GD_SEATS - 1) GdFinish;

typedef enum GdActionType {
    GD_ACTION_PASS,
    GD_ACTION_READY,
    GD_ACTION_PLAY,
    GD_ACTION_TRIBUTE,
    GD_ACTION_CHOOSE,
    GD_ACTION_RETURN,
} GdActionType;

/** @wire */
typedef struct GdAction {
    GdActionType type;
    GdCardList cards; /**< The very cards held, suits included. @when play */
    /** A whole play from `readings`, not its `as`; by default, the first that is legal. @when play */
    PL_OPTIONAL(GdPattern) as;
    uint8_t card; /**< @range 0 GD_LAST_CARD @when tribute return */
    PlSeat from;  /**< Whose tribute the first finisher takes. @when choose */
} GdAction;

/** @wire */
typedef PL_LIST(GdAction, GD_MAX_HAND) GdActions;

/** Seats 0 and 2 are team 0, and seats 1 and 3 are team 1. */
typedef struct GdTeam {
    GdLevel level;
    GdFailureCount
        failures; /**< The hands at its own A that it has not passed, since it got there. */
} GdTeam;

typedef PL_LIST(GdTeam, GD_TEAMS) GdTeams;

/** What a viewer knows of one seat. */
typedef struct GdSeat {
    GdCount count;                 /**< How many cards it holds. */
    bool ready;                    /**< Whether it is ready for the next hand. */
    PL_OPTIONAL(GdCardList) hand;  /**< Present once the viewer may see it. */
    GdCardList played;             /**< Every card that it has played this hand, in order. */
    GdCount plays;                 /**< How many plays it has made this hand. */
    bool passed;                   /**< Whether its latest move was a pass. */
    PL_NULLABLE(GdPlay) last_play; /**< Its latest move, if that was a play. */
    bool announced;                /**< Whether its count is to be shown (报牌). */
    PL_NULLABLE(GdCard) gave;      /**< Its tribute or its return in this hand, once shown. */
    PlMaybeSeat gave_to;           /**< Who got that card. */
    GdJokerCount resisted;         /**< The big jokers that it showed to cancel tribute (抗贡). */
} GdSeat;

/** How a hand ended. */
typedef struct GdResult {
    PlAmounts deltas; /**< The ledger summed by seat. */
    PL_LIST(PlPayment, GD_TEAMS) ledger;
    PlSeat winner;   /**< The first finisher. */
    GdFinish finish; /**< The seats in the order in which they went out. */
    uint8_t advance; /**< The levels that the winners earned, before the stop at A. @range 1 4 */
    bool passed_a;   /**< Whether they passed A, which ends the room. */
} GdResult;

/** A dealt card that everyone has seen. */
typedef struct GdFaceUp {
    PlSeat seat;
    GdCard card;
} GdFaceUp;

/** @wire @ts GuandanCoreView */
typedef struct GdView {
    PlRoom room;     /**< @flatten */
    GdCardList hand; /**< The seat's own cards, by their numbered ranks from high to low. */
    GdSeat seats[GD_SEATS];
    PL_NULLABLE(GdResult) result; /**< Null until the hand is settled. @unread */
    GdActions actions;        /**< What the seat may do now, apart from playing cards. @unread */
    PL_NULLABLE(GdPlay) last; /**< The play to beat; null on a lead. */
    PlMaybeSeat last_seat;    /**< Who made `last`. */
    GdLevel level;            /**< This hand's level. */
    /** Whose level that is; null in the first hand, when it is both teams'. @range 0 1 @value -1 null */
    int8_t level_team;
    GdTeams teams;
    GdFinish finish;          /**< The seats that have gone out, in order. */
    GdFinish previous_finish; /**< That of the hand before, which decides the tribute. */
    /** With `firstLead: 'faceUpCard'`, in the first hand: the card that chose the leader. */
    PL_OPTIONAL(GdFaceUp) face_up;
} GdView;

static inline int gd_team_of(int seat) {
    return seat % GD_TEAMS;
}

static inline int gd_partner_of(int seat) {
    return seat ^ GD_TEAMS;
}

static inline int gd_seat_after(int seat) {
    return (seat + 1) % GD_SEATS;
}

/* Both seats of a seat's team, as a mask. */
static inline int gd_side_of(int seat) {
    return 1 << seat | 1 << gd_partner_of(seat);
}

static inline int gd_copies_in(const GdCardList *hand, int card) {
    int copies = 0;
    for (int i = 0; i < hand->count; i++) {
        copies += hand->items[i] == card;
    }
    return copies;
}

#endif
