/* outcome.h: how a hand ended, as told by a program that plays it with no table. */
#ifndef PAILI_MAHJONG_TABLE_OUTCOME_H
#define PAILI_MAHJONG_TABLE_OUTCOME_H

#include "mahjong/table/kong_money.h"
#include "mahjong/table/tally.h"

#define MJ_MAX_OUTCOME_WINS 64

/** A seat at the hand's end. Give what the rules' payments depend on. */
typedef struct MjOutcomeSeat {
    PL_OPTIONAL(MjStake) stake;
    MjMelds melds;       /**< @default */
    bool declared;       /**< It has declared that it is ready. @default */
    bool ready_at_start; /**< @default */
    bool ready_early;    /**< @default */
    MjFlowers bonus;     /**< The bonus tiles that it has laid down. @default */
    /** Its concealed tiles. Needed for a tally, and for the checks at the wall's end. */
    PL_OPTIONAL(MjHandTiles) hand;
    MjTiles river; /**< Its discards that no one took. @default */
    PL_OPTIONAL(MjVoidSuit) void_suit;
    bool saw_treasure; /**< It has seen the 宝. @default */
    /** The whole hand that it was dealt, if it revealed that for opening fans (起手胡). */
    PL_OPTIONAL(MjHandTiles) opening_hand;
} MjOutcomeSeat;

/** A win. What `dealer`, `from` and the seat's own entry already say may be left out. */
typedef struct MjOutcomeWin {
    PlSeat seat;
    PlMaybeSeat from; /**< The seat that gave the tile up; null on a self-draw. */
    MjHandTiles hand; /**< Concealed, with `winTile`, which is otherwise taken to be the last. */
    MjWinFlags flags; /**< @flatten */
    PL_OPTIONAL(MjMelds) melds;
    PL_OPTIONAL(MjVoidSuit) void_suit;
    PL_OPTIONAL(MjTiles) birds; /**< Where each win of a hand turns its own. */
} MjOutcomeWin;

typedef struct MjOutcomeKong {
    PlSeat seat;
    MjTile tile;
    MjKongKind kind;
    int8_t from;        /**< The seat that fed it, or its peng. @range 0 3 @value -1 undefined */
    bool late;          /**< It was added after the turn of its draw. @default */
    uint8_t after_wins; /**< How many of `wins` came before it. @default */
} MjOutcomeKong;

/** @wire */
typedef struct MjOutcome {
    PlSeat dealer; /**< @default */
    /** Hands that the dealer has already kept the deal. @range 0 MJ_MAX_STREAK @default */
    uint16_t streak;
    PL_OPTIONAL(uint8_t) round_wind;                 /**< As for `score`. @range 0 30 */
    PL_OPTIONAL(MjWilds) wilds;                      /**< Where a turned tile names them. */
    PL_LIST(MjOutcomeSeat, PL_MAX_SEATS) seats;      /**< @default */
    PL_LIST(MjOutcomeWin, MJ_MAX_OUTCOME_WINS) wins; /**< In order. @default */
    MjTiles birds; /**< The tiles turned after the win: the birds, then a tally's. @default */
    /** In order. By default, those among the melds, made before any win. @omit */
    PL_LIST(MjOutcomeKong, MJ_MAX_KONGS) kongs;
    /** For `tally.first`. By default, as the rivers and melds show. */
    PL_OPTIONAL(MjFirstDiscards) tally_firsts;
    /** The wall ended after `wins`. It always has where there are none. @default */
    bool wall_ended;
    MjKinds bonus_tiles; /**< This hand's, where a turned tile adds to them. @omit */
    /** The birds of an opening hand. @range 1 6 @default */
    PL_LIST(uint8_t, 2) dice;
} MjOutcome;

/** @wire */
typedef struct MjSettlement {
    PlAmounts deltas; /**< The ledger summed by seat. */
    PlLedger ledger;
    PL_LIST(MjSettledWin, MJ_MAX_OUTCOME_WINS) wins;
    MjStandings standings; /**< As in a table's result. */
} MjSettlement;

/* Fills in what `outcome` leaves to its defaults, and names any part that cannot be. Its values
 * must be within the ranges above. */
PlStatus mj_complete_outcome(MjOutcome *outcome, const MjRules *rules, PlFault *fault);

/* Completes `outcome`, and pays it as a table would. */
PlStatus mj_settle_outcome(MjOutcome *outcome, const MjRules *rules, MjSettlement *settlement,
                           PlFault *fault);

#endif
