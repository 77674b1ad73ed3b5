/* options.h: the options that decide how a table plays and pays. */
#ifndef PAILI_MAHJONG_TABLE_OPTIONS_H
#define PAILI_MAHJONG_TABLE_OPTIONS_H

#include "mahjong/score/test.h"
#include "mahjong/table/codes.h"

#define MJ_WHITE 33
#define MJ_MAX_BIRDS 24
#define MJ_MAX_EXTRA_BIRDS 8
#define MJ_MAX_KONG_PAY 100
#define MJ_KONG_PAY_SHARES (-1)
#define MJ_MAX_WALL_RESERVE 100

typedef enum MjRobKong {
    MJ_ROB_OFF,
    MJ_ROB_ONE,
    MJ_ROB_ALL,
} MjRobKong;

typedef enum MjAfterWin {
    MJ_AFTER_WIN_END,
    MJ_AFTER_WIN_LEAVE,
    MJ_AFTER_WIN_STAY,
} MjAfterWin;

typedef enum MjBirdMode {
    MJ_BIRDS_159,
    MJ_BIRDS_SEAT,
    MJ_BIRDS_RANK,
} MjBirdMode;

typedef enum MjLateKong {
    MJ_LATE_KONG_PAID,
    MJ_LATE_KONG_UNPAID,
    MJ_LATE_KONG_FORBIDDEN,
} MjLateKong;

typedef enum MjKongTransfer {
    MJ_TRANSFER_OFF,
    MJ_TRANSFER_FULL,
    MJ_TRANSFER_REFUND,
} MjKongTransfer;

typedef enum MjFedKongWin {
    MJ_FED_KONG_SELF_DRAW,
    MJ_FED_KONG_DISCARD,
    MJ_FED_KONG_FORBIDDEN,
} MjFedKongWin;

typedef enum MjNextDealer {
    MJ_NEXT_DEALER_WINNER,
    MJ_NEXT_DEALER_ROTATE,
} MjNextDealer;

typedef enum MjExchangeTo {
    MJ_EXCHANGE_TO_ANY, /**< @as undefined */
    MJ_EXCHANGE_TO_NEXT,
    MJ_EXCHANGE_TO_OPPOSITE,
    MJ_EXCHANGE_TO_PREVIOUS,
} MjExchangeTo;

/** `discarder` is the winner after a self-draw, and `lastDrawer` the last seat to draw a tile. */
typedef enum MjDealerRule {
    MJ_DEALER_USUAL, /**< @as undefined */
    MJ_DEALER_STAY,
    MJ_DEALER_NEXT,
    MJ_DEALER_LAST_DRAWER,
    MJ_DEALER_WINNER,
    MJ_DEALER_DISCARDER,
} MjDealerRule;

/** Who deals next, by how a hand ended. A case that is left out follows `nextDealer`. */
typedef struct MjDealerAfter {
    MjDealerRule dealer_win;
    MjDealerRule other_win;
    MjDealerRule several_wins; /**< On one tile. By default, as one of the two above. */
    MjDealerRule draw;
    MjDealerRule draw_with_kong; /**< By default, as `draw`. */
} MjDealerAfter;

/** Tiles turned after a win, which raise it (扎鸟, 买马). */
typedef struct MjBirds {
    uint8_t count;   /**< @range 0 MJ_MAX_BIRDS */
    MjBirdMode mode; /**< @default */
    /** More for a winner with no wild. @range 0 MJ_MAX_EXTRA_BIRDS @default */
    uint8_t extra_without_wild;
    bool none_is_all; /**< No hit counts as all hits. @default */
    bool reserve;     /**< The hand is drawn when only `count` tiles remain. @default */
    bool on_payers;   /**< In `seat` mode, a bird on a payer counts for that payment. @omit */
    bool from_winner; /**< In `seat` mode, seats are counted from the winner. @omit */
    bool last_tile;   /**< After a win on the last tile, that tile serves as every bird. @omit */
} MjBirds;

/** `feeder` is the seat that gave the kong, or the peng before it, its tile. */
typedef enum MjKongPayers {
    MJ_KONG_PAYERS_USUAL, /**< @as undefined */
    MJ_KONG_PAYERS_FEEDER,
    MJ_KONG_PAYERS_ALL,
} MjKongPayers;

typedef struct MjKongPay {
    /** `'shares'` is 1 for each opponent. @range 0 MJ_MAX_KONG_PAY @value -1 'shares' @default */
    int8_t claimed;
    uint8_t added;           /**< @range 0 MJ_MAX_KONG_PAY @default */
    uint8_t concealed;       /**< @range 0 MJ_MAX_KONG_PAY @default */
    MjKongPayers claimed_by; /**< By default, the feeder. */
    MjKongPayers added_by;   /**< By default, all. */
    bool by_points;          /**< The price is times the tile's rank, or 10 for an honour. @omit */
    MjKinds doubled;         /**< A kong of these kinds costs twice as much. @omit */
    bool at_end;             /**< Kongs are paid when the hand ends. @omit */
    bool with_win; /**< With `atEnd`, a seat that pays a win for all pays every kong too. @omit */
} MjKongPay;

/** When a seat may declare that it is ready, and what follows. It needs `readyLock`. */
typedef struct MjDeclaring {
    bool first_only; /**< Only with its first discard, and before any claim of its own. @omit */
    bool at_start;   /**< A seat that is dealt a ready hand is asked before play starts. @omit */
    /** It needs a wait among these kinds, with a copy that it cannot see. @omit */
    MjKinds live_waits;
    bool face_down;    /**< The discard is hidden, and cannot be claimed. @omit */
    bool must_win;     /**< It cannot pass a win. @omit */
    bool shows_hand;   /**< Its tiles and draws are shown to all (亮倒). @omit */
    bool guards_waits; /**< Others discard a shown hand's waits only for want of another. @omit */
} MjDeclaring;

/** Three different tiles of one set, laid as a meld on a seat's first turn (下蛋). */
typedef struct MjMixedKongs {
    PL_LIST(MjKinds, 4) sets;
    /** This kind may take the place of any tile of such a meld. @range 0 33 */
    PL_OPTIONAL(uint8_t) wild;
    /** From each opponent, for the meld and for each tile added. @range 0 MJ_MAX_KONG_PAY @default */
    uint8_t value;
} MjMixedKongs;

/** @ts MahjongFlowOptions */
typedef struct MjTableOptions {
    uint8_t players; /**< @range 2 4 */
    PlBase base;     /**< The unit of every payment. */
    bool chi;
    bool discard_win;
    MjRobKong rob_kong; /**< Whether an added kong can be robbed, for one share or all. */
    bool multi_win;
    MjAfterWin after_win;
    /** After passing a win, a seat may take only a dearer one until it draws (过手胡). */
    bool passed_win;
    /** A seat may not peng a kind that it passed until it draws (过手碰). */
    bool passed_peng;
    uint8_t must_win_in_last; /**< With this few tiles left a win cannot be passed. @range 0 144 */
    /** Each seat passes three tiles of one suit to another (换三张). */
    bool exchange;
    uint8_t wild_flip; /**< Kinds made wild by a turned tile. @range 0 2 */
    bool ready_lock;
    bool ask_all;
    /** A seat that fed three melds pays a self-draw for all (包牌). */
    bool liability;
    PL_NULLABLE(MjBirds) birds;
    PL_NULLABLE(MjKongPay) kong_pay;
    MjLateKong late_kong;
    /** Kongs earn nothing in a drawn hand (荒庄荒杠). */
    bool draw_voids_kongs;
    /** Where a kong's money goes if the next discard is won on (呼叫转移). */
    MjKongTransfer kong_transfer;
    /** How a win on a claimed kong's replacement is paid (点杠花). */
    MjFedKongWin fed_kong_win;
    /** At the wall's end, a seat that holds its void suit pays (查花猪). */
    bool check_pigs;
    /** At the wall's end, unready seats pay the ready ones (查叫). */
    bool check_ready;
    /** At the wall's end, unready seats give their kong money back (退税). */
    bool refund_kongs;
    MjNextDealer next_dealer;
    PL_OPTIONAL(MjDealerAfter) dealer_after;
    /** The first hand's round wind, which is otherwise 东. @range 27 30 */
    PL_OPTIONAL(uint8_t) first_round_wind;
    /** The hand is drawn with this many tiles left. @range 0 MJ_MAX_WALL_RESERVE @omit */
    uint8_t wall_reserve;
    /** The last so many draws can only win, and are otherwise set aside. @range 0 4 @omit */
    uint8_t last_draws;
    bool no_last_meld;          /**< The discard after the last draw can only be won on. @omit */
    bool no_kong_from_previous; /**< A seat may not kong the previous seat's discard. @omit */
    bool no_single_after_chi;   /**< A hand with a chi may not meld down to one tile. @omit */
    bool kong_after_claim;      /**< A kong may directly follow a chi or a peng. @omit */
    bool discard_lifts_pass;    /**< A seat's own discard also ends its `passedWin`. @omit */
    bool lay_wilds;             /**< A seat may lay down a wild as a bonus tile. @omit */
    bool turned_wild;           /**< The wilds start at the turned kind, not after it. @omit */
    /** The turned kind, and with 2 the one before it, join `bonusTiles`. @range 0 2 @omit */
    uint8_t turned_bonus;
    /** 白 plays as the turned wild's own kind: the two trade numbers for the hand. @omit */
    bool white_stands_in;
    MjExchangeTo exchange_to; /**< Who gets a seat's picks. Left out, it is drawn for each hand. */
    /** A pig that discarded nothing but its void suit counts only as not ready. @omit */
    bool spare_pigs;
    bool show_wins;  /**< Everyone is told a win's fans when it happens. @omit */
    bool show_hands; /**< Every hand is shown when the hand is settled. @omit */
    PL_OPTIONAL(MjDeclaring) declaring;
    /** A seat that has discarded a wild can only win by self-draw. @omit */
    bool wild_discard_bars_win;
    /** After a wild is discarded, and until that seat's next turn, the others claim no meld and
     * discard only what they draw. @omit */
    bool wild_freezes;
    /** A declared seat sees a hidden tile on its next turn, and wins by drawing that kind (宝牌). @omit */
    bool treasure;
    /** A seat one short of `flowersWin` takes another's flower and wins (七抢一). @omit */
    bool rob_flower;
    PL_OPTIONAL(MjMixedKongs) mixed_kongs;
    /** The tiles turned for a `kaigang`, which a ready hand may make. @range 0 MJ_MAX_KONG_DRAWS @omit */
    uint8_t kong_draws;
    bool offer_last_tile; /**< The last tile is offered to the ready seats (海底漫游). @omit */
} MjTableOptions;

#endif
