/* view.h: all that one viewer may know of a table, and what follows from that alone. */
#ifndef PAILI_MAHJONG_TABLE_VIEW_H
#define PAILI_MAHJONG_TABLE_VIEW_H

#include "mahjong/hand/hand.h"
#include "mahjong/score/score.h"
#include "mahjong/table/action.h"
#include "mahjong/table/rules.h"

/* The draws of the longest wall, with two players. */
#define MJ_MAX_SEAT_WINS 110

typedef enum MjWinKind {
    MJ_WIN_SELF_DRAW,
    MJ_WIN_DISCARD,
    MJ_WIN_ROBBED_KONG,
    MJ_WIN_ROBBED_FLOWER,
} MjWinKind;

/** What everyone sees of a win as it happens. */
typedef struct MjWinTile {
    MjWinKind kind;
    MjTile tile;
    PlMaybeSeat from; /**< The seat that gave the tile up; null on a self-draw. */
} MjWinTile;

typedef struct MjSeatTile {
    PlSeat seat;
    MjTile tile;
} MjSeatTile;

/** `atStart` is on the hand that was dealt, and `early` otherwise with the first discard. */
typedef enum MjDeclared {
    MJ_DECLARED_NEVER, /**< @as undefined */
    MJ_DECLARED_AT_START,
    MJ_DECLARED_EARLY,
    MJ_DECLARED_LATER,
} MjDeclared;

/** What a seat showed of its dealt hand, and the fans that it was paid for (起手胡). */
typedef struct MjOpeningHand {
    MjHandTiles tiles; /**< They stay in its hand. */
    MjFanHits fans;    /**< @unread */
} MjOpeningHand;

typedef PL_LIST(MjTile, MJ_MAX_KONG_DRAWS) MjKongTiles;

typedef struct MjSeat {
    uint8_t count;                 /**< How many tiles are in hand. @range 0 MJ_MAX_HAND */
    bool ready;                    /**< For the next hand. */
    PL_OPTIONAL(MjHandTiles) hand; /**< Ascending; left out until it may be seen. */
    MjMelds melds;
    MjTiles river;        /**< Its discards that no one took, oldest first. */
    MjFlowers flowers;    /**< The bonus tiles that it has laid down. */
    MjVoidSuit void_suit; /**< Null to other viewers until every seat has chosen. */
    bool locked;          /**< It discards only what it draws. */
    PL_LIST(MjWinTile, MJ_MAX_SEAT_WINS) wins;
    MjFewTiles picked; /**< What it will give in the exchange; empty to other viewers. */
    /** Left out until it is chosen, and for other viewers until every seat has chosen. */
    PL_OPTIONAL(MjStake) stake;
    MjDeclared declared_when; /**< When it declared ready, where the view has `roundWind`. */
    bool bankrupt;            /**< In a coin room, it has left the hand with nothing. @omit */
    /** The discard with which it declared, where that is hidden; null to other viewers. */
    PL_OPTIONAL(MjMaybeTile) face_down;
    bool shown; /**< Everyone sees its hand and its draws. @omit */
    /** With `wildFreezes`: its discarded wild holds the others. Left out until it first does. */
    PL_OPTIONAL(bool) freezes;
    bool saw_treasure; /**< It sees the view's `treasure`. @omit */
    PL_OPTIONAL(MjOpeningHand) opening;
} MjSeat;

/** A view, but for its `result`, which no rule or bot reads. @wire @ts MahjongDealtView */
typedef struct MjView {
    PlRoom room;      /**< @flatten */
    MjHandTiles hand; /**< The viewer's own tiles, ascending, `drawn` among them. */
    MjWilds wilds;
    PL_LIST(MjSeat, PL_MAX_SEATS) seats;
    MjActions actions; /**< All that the seat may do now. */
    MjMaybeTile drawn; /**< The tile that the seat has just drawn. */
    /** The latest discard, until someone takes it. */
    PL_NULLABLE(MjSeatTile) last_discard;
    /** An added kong that may yet be robbed. Its tile is still in the seat's hand. */
    PL_NULLABLE(MjSeatTile) pending_kong;
    uint8_t wall_count;        /**< @range 0 MJ_MAX_TILES */
    PL_OPTIONAL(MjTiles) wall; /**< From head to tail; for `'all'` alone. */
    MjTiles aside;             /**< Face up: turned tiles, birds, and tiles that were won on. */
    uint8_t dice[2];           /**< For show. @range 1 6 */
    /** How the table would score the seat's win, while it is asked and has a winning shape. */
    PL_OPTIONAL(MjWinFlags) win_flags;
    /** 27 to 30. Left out under rules that ask neither for it nor for `streak`. @range 27 30 */
    PL_OPTIONAL(uint8_t) round_wind;
    uint16_t
        streak; /**< Hands that the dealer has already kept the deal. @range 0 PL_MAX_HANDS @omit */
    MjKinds bonus_tiles; /**< This hand's, where a turned tile adds to them. @omit */
    /** With `whiteStandsIn`: the kind that has traded numbers, and so faces, with 白. */
    PL_OPTIONAL(MjTile) traded;
    /** The 宝. Left out until one is chosen, and null for a viewer that has not seen it. */
    PL_OPTIONAL(MjMaybeTile) treasure;
    /** Those turned for a `kaigang` in this turn. Left out until the hand has one. */
    PL_OPTIONAL(MjKongTiles) kong_tiles;
} MjView;

/* Whether unpacked bytes are safe to pass to the calls below and to a bot, with the room's `rules`.
 * A sound view's tiles fit the set and an asked seat's hand fits the phase, but `actions` may still
 * be forged. */
bool mj_view_is_sound(const MjView *view, const MjRules *rules);

/* The hand rules with this hand's wilds. False if the wilds do not fit the rules. */
bool mj_view_hand_rules(const MjView *view, const MjRules *rules, MjHandRules *hand_rules);

/* The hand, melds and void suit of a seat whose hand the view shows. `seen` is left empty. */
MjHand mj_seat_hand(const MjView *view, int seat);

/* The hand of the view's own seat, with every tile that it sees elsewhere. */
MjHand mj_view_hand(const MjView *view);

/* The copies in rivers, open melds, `flowers` and `aside`. `tile` is no flower. */
int mj_copies_on_show(const MjView *view, int tile);

/* The waits of shown hands that `guardsWaits` keeps `seat` from discarding. */
MjTileSet mj_guarded_waits(const MjView *view, const MjRules *rules, int seat);

/* Whether the seat holds a hand of the right size: one tile more if it is to discard. */
bool mj_hand_fits(const MjView *view, const MjRules *rules, int seat, bool to_discard);

/* What the table would answer. A null `action` is a value that is no action at all. */
PlStatus mj_check_action(const MjView *view, const MjRules *rules, const MjAction *action,
                         int prompt);

/* What a time-out plays, for a seat that is asked. */
void mj_default_action(const MjView *view, MjAction *action);

/* Whether the seat has left the hand, on a win or with nothing to pay. */
static inline bool mj_has_left(const MjView *view, const MjRules *rules, int seat) {
    const MjSeat *at = &view->seats.items[seat];
    return at->bankrupt || (rules->options.table.after_win == MJ_AFTER_WIN_LEAVE && at->wins.count);
}

/* Whether another seat's discarded wild holds `seat`, under `wildFreezes`. */
bool mj_is_frozen(const MjView *view, const MjRules *rules, int seat);

/* The 宝, if there is one and the view shows it; or else MJ_NO_TILE. */
static inline int mj_known_treasure(const MjView *view) {
    return view->treasure.present ? view->treasure.value : MJ_NO_TILE;
}

/* The tile that may be claimed, while the phase is claiming. */
static inline int mj_offered_tile(const MjView *view) {
    return view->pending_kong.present ? view->pending_kong.value.tile
                                      : view->last_discard.value.tile;
}

#endif
