/* pay_options.h: the options that price each payment apart. All are off unless given. */
#ifndef PAILI_MAHJONG_TABLE_PAY_OPTIONS_H
#define PAILI_MAHJONG_TABLE_PAY_OPTIONS_H

#include "mahjong/score/options.h"

#define MJ_MAX_STAKE 100
#define MJ_MAX_STAKE_CHOICES 12
#define MJ_MAX_TERMS 24
#define MJ_MAX_OPERAND 1000000
#define MJ_MAX_FACTOR 1000
#define MJ_MAX_TALLY_VALUE 20
#define MJ_MAX_FIRST_DISCARDS 8

/** @range 0 MJ_MAX_STAKE */
typedef uint8_t MjStake;

/** What a payment is for. `notReady` is 查叫, and `opening` 起手胡. */
typedef enum MjOccasion {
    MJ_ON_WIN,
    MJ_ON_KONG,
    MJ_ON_NOT_READY,
    MJ_ON_OPENING,
} MjOccasion;

/** `value` is what the payment started as, and `amount` what it has come to so far. */
typedef enum MjTermUnit {
    MJ_OF_ONE, /**< @as undefined */
    MJ_OF_VALUE,
    MJ_OF_AMOUNT,
} MjTermUnit;

typedef struct MjAmountRange {
    int32_t min;              /**< @range 0 MJ_MAX_VALUE @omit */
    PL_OPTIONAL(int32_t) max; /**< @range 0 MJ_MAX_VALUE */
} MjAmountRange;

/** One step in pricing what one payer owes. Its operations apply in the order below. */
typedef struct MjPaymentTerm {
    PL_LIST(MjOccasion, 4) on;     /**< By default, wins alone. @omit */
    PL_OPTIONAL(MjCondition) when; /**< Of the seat that is paid, and of the `payer`. */
    /** It applies only if the smallest of the payers' amounts so far is in this range. */
    PL_OPTIONAL(MjAmountRange) smallest;
    MjFanPer per;                    /**< It applies once for each of these. */
    MjTermUnit of;                   /**< What `set` and `add` count in; by default, ones. */
    PL_OPTIONAL(int32_t) set;        /**< @range 0 MJ_MAX_OPERAND */
    int32_t add;                     /**< @range 0 MJ_MAX_OPERAND @omit */
    PL_OPTIONAL(uint16_t) times;     /**< @range 0 MJ_MAX_FACTOR */
    PL_OPTIONAL(uint16_t) divide_by; /**< Divides, and rounds up. @range 1 MJ_MAX_FACTOR */
    PL_OPTIONAL(int32_t) at_most;    /**< @range 0 MJ_MAX_VALUE */
    bool capped; /**< As `atMost`, with the value of a hand at the rules' `cap`. @omit */
} MjPaymentTerm;

typedef enum MjDiscardPayers {
    MJ_PAID_BY_DISCARDER,
    MJ_PAID_BY_ALL,
} MjDiscardPayers;

/** What makes a seat liable, where `liability` is on. */
typedef struct MjLiableFor {
    uint8_t melds; /**< Fed by one seat. @range 1 MJ_MAX_MELDS */
    bool chi_only; /**< @omit */
    /** If the feeder self-draws, the seat that it fed pays all so many times. @range 0 4 @omit */
    uint8_t feeder_wins;
} MjLiableFor;

/** After a win, each seat collects from every other for the tiles that count (捉鸡). */
typedef struct MjTallyOptions {
    uint8_t value; /**< Of one tile, for each reason that it counts. @range 1 MJ_MAX_TALLY_VALUE */
    MjKinds tiles; /**< These kinds always count. @omit */
    /** A tile is turned, and the kinds so many steps from it count. @range -8 8 @omit */
    PL_LIST(int8_t, 4) turned;
    bool wilds;  /**< The wilds count. @omit */
    bool rivers; /**< A seat's own discards count too. @omit */
    /** The value of the hand's first discard of each of `tiles`. @range 0 MJ_MAX_TALLY_VALUE @omit */
    uint8_t first;
    /** A seat that is not ready collects nothing, and pays for what it has on show. @omit */
    bool ready_only;
} MjTallyOptions;

typedef struct MjPayOptions {
    /** Before the deal each seat picks one of these in secret (跑, 漂, 炮). @omit */
    PL_LIST(MjStake, MJ_MAX_STAKE_CHOICES) stakes;
    /** The steps, in order, from a win's share or a kong's price to what one payer owes. @omit */
    PL_LIST(MjPaymentTerm, MJ_MAX_TERMS) payments;
    MjDiscardPayers discard_paid_by; /**< By default, the discarder. @omit */
    /** A payer for whom this holds pays what every opponent of the winner would. */
    PL_OPTIONAL(MjCondition) pays_for_all;
    /** A payer for whom this holds collects no tally, and no kong that is paid at the end. */
    PL_OPTIONAL(MjCondition) forfeits;
    /** What each flower adds to a win's share; by default 1. @range 0 MJ_MAX_STAKE */
    PL_OPTIONAL(uint8_t) flower_share;
    PL_OPTIONAL(MjLiableFor) liable_for;
    PL_OPTIONAL(MjTallyOptions) tally;
    /** If all are ready at a draw, each declared seat pays each other seat's best wait so many
     * times. @range 0 4 @omit */
    uint8_t declared_draw_pay;
    /** A draw with all seats ready, or none, voids the kongs' money. @omit */
    bool even_draw_voids_kongs;
} MjPayOptions;

#endif
