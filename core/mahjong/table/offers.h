/* offers.h: which actions a hand has, as plain functions that need no table. */
#ifndef PAILI_MAHJONG_TABLE_OFFERS_H
#define PAILI_MAHJONG_TABLE_OFFERS_H

#include "mahjong/rules.h"
#include "mahjong/score/score.h"
#include "mahjong/table/action.h"

/* One seat's tiles, and how a win would come to it now. */
typedef struct MjHolder {
    const MjRules *rules;
    const MjHandRules *hand_rules; /* with this hand's wilds */
    const MjMelds *melds;
    MjHand hand;
    MjWinFlags flags;
    int32_t least_fan; /* of a win, after one was passed */
    bool locked;
} MjHolder;

/* What the table's state forbids, beyond the rules. */
typedef struct MjClaimBars {
    bool chi;
    bool peng;
    bool gang;
} MjClaimBars;

/* Whether the hand may win: with `tile`, or as it is for MJ_NO_TILE. */
bool mj_may_win(const MjHolder *holder, int tile, MjScore *score);

/* As mj_best_wait_value. */
int32_t mj_ready_value(const MjHolder *holder);

/* These append to `actions`. */

/* The claims of 3n+1 tiles on another seat's tile, the highest first. */
void mj_offer_claims(const MjHolder *holder, int tile, MjClaimBars bars, MjActions *actions);

/* The concealed and added kongs of 3n+2 tiles. Only kinds in `addable` may be added. */
void mj_offer_kongs(const MjHolder *holder, int drawn, MjTileSet addable, MjActions *actions);

/* The ways to discard from 3n+2 tiles. `actions` holds any win on offer. */
void mj_offer_discards(const MjHolder *holder, int drawn, MjActions *actions);

/* Each way to pick three tiles of one suit from an ascending hand, once. */
void mj_offer_exchanges(const MjHandTiles *hand, MjActions *actions);

/* The place of the peng of `tile`, or else the place of the next meld. */
int mj_find_peng(const MjMelds *melds, int tile);

#endif
