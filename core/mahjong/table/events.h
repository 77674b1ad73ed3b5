/* events.h: the events of a mahjong table, beside those of room/room.h. */
#ifndef PAILI_MAHJONG_TABLE_EVENTS_H
#define PAILI_MAHJONG_TABLE_EVENTS_H

#include "mahjong/table/result.h"

/** A hand begins, before the dealer's draw. @event PL_EVENT_DEALT dealt */
typedef struct MjDealt {
    MjView view; /**< @flatten */
} MjDealt;

/** The viewer's seat owes one of these actions. @event PL_EVENT_PROMPTED prompted */
typedef struct MjPrompted {
    PlSeat seat;
    PlPrompt prompt;
    MjActions actions;
    PL_OPTIONAL(MjWinFlags) win_flags; /**< As in the view. */
} MjPrompted;

/** @event PL_EVENT_SETTLED settled */
typedef struct MjSettled {
    MjResult result;
} MjSettled;

/** Fields of the view, or of one of its seats. */
typedef struct MjChanges {
    PL_OPTIONAL(MjStake) stake;
    PL_OPTIONAL(MjMaybeTile) drawn;
    MjDeclared declared_when;
    MjKinds bonus_tiles; /**< @omit */
    PL_OPTIONAL(MjTile) traded;
    bool bankrupt; /**< @omit */
    PL_OPTIONAL(MjMaybeTile) face_down;
    bool shown; /**< @omit */
    PL_OPTIONAL(bool) freezes;
    bool saw_treasure; /**< @omit */
    PL_OPTIONAL(MjMaybeTile) treasure;
    PL_OPTIONAL(MjOpeningHand) opening;
    PL_OPTIONAL(MjKongTiles) kong_tiles;
} MjChanges;

/** Sets `fields` in the seat, or in the view if `seat` is null. @event PL_EVENT_CHANGED changed */
typedef struct MjChanged {
    PlMaybeSeat seat;
    MjChanges fields;
} MjChanged;

/** @event 16 wildsTurned */
typedef struct MjWildsTurned {
    MjWilds wilds;
    MjTiles tiles; /**< Set aside from the tail: any flowers, then the tile that names the wilds. */
} MjWildsTurned;

/** @event 17 drew */
typedef struct MjDrew {
    PlSeat seat;
    int8_t tile;      /**< Left out for other viewers. @range 0 41 @value -1 undefined */
    bool replacement; /**< From the tail, for a kong or a flower. */
} MjDrew;

/** @event 18 discarded */
typedef struct MjDiscarded {
    MjSeatTile what; /**< @flatten */
} MjDiscarded;

/** A bonus tile left the hand. @event 19 flowered */
typedef struct MjFlowered {
    MjSeatTile what; /**< @flatten */
} MjFlowered;

/** An added kong waits to see whether it is robbed. @event 20 kongDeclared */
typedef struct MjKongDeclared {
    MjSeatTile what; /**< @flatten */
} MjKongDeclared;

/** @event 21 melded */
typedef struct MjMelded {
    PlSeat seat;
    MjMeld meld;
    uint8_t index; /**< Its place in the seat's `melds`. An added kong replaces its peng. */
    /** Those that left the hand; empty for other viewers of a concealed kong. */
    PL_LIST(MjTile, MJ_COPIES) tiles;
} MjMelded;

/** A seat chose what to give in the exchange. Other viewers are not told. @event 22 picked */
typedef struct MjPicked {
    PlSeat seat;
    MjFewTiles tiles;
} MjPicked;

/** A seat gave up its picks and took another's. @event 23 exchanged */
typedef struct MjExchanged {
    PlSeat seat;
    PlSeat from;
    MjFewTiles tiles; /**< What it took; empty for other viewers. */
} MjExchanged;

/** Other viewers are told once every seat has chosen. @event 24 voided */
typedef struct MjVoided {
    PlSeat seat;
    MjNumberedSuit suit;
} MjVoided;

/** @event 25 locked */
typedef struct MjLocked {
    PlSeat seat;
} MjLocked;

/** The hand stays hidden until it is settled, and so do its fans without `showWins`. @event 26 won */
typedef struct MjWon {
    PlSeat seat;
    MjWinTile won;  /**< @flatten */
    bool set_aside; /**< Whether the tile now moves to `aside`: once, if several win on it. */
    PL_OPTIONAL(MjFanHits) fans;
    PL_OPTIONAL(int32_t) value; /**< What `score` gives. */
} MjWon;

/** Set aside from the head of the wall. @event 27 birdsTurned */
typedef struct MjBirdsTurned {
    MjBirdTiles tiles;
} MjBirdsTurned;

/** A hand that the bill depends on is shown, with its concealed kongs. @event 28 shown */
typedef struct MjShown {
    PlSeat seat;
    MjHandTiles hand;
    MjMelds melds;
} MjShown;

#endif
