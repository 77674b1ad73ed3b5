/* action.h: what a seat can do, and how that moves the tiles in its hand. */
#ifndef PAILI_MAHJONG_TABLE_ACTION_H
#define PAILI_MAHJONG_TABLE_ACTION_H

#include "mahjong/hand/tiles.h"

#define MJ_EXCHANGED_TILES 3
/* The most ways to pick three tiles from 17 of one suit. */
#define MJ_MAX_ACTIONS 148

/* A later claim outranks an earlier one. */
typedef enum MjActionType {
    MJ_ACTION_DISCARD,
    MJ_ACTION_TING,
    MJ_ACTION_PASS,
    MJ_ACTION_CHI,
    MJ_ACTION_PENG,
    MJ_ACTION_GANG,
    MJ_ACTION_HU,
    MJ_ACTION_EXCHANGE,
    MJ_ACTION_VOID,
    MJ_ACTION_READY,
} MjActionType;

typedef PL_LIST(MjTile, MJ_EXCHANGED_TILES) MjFewTiles;

/** `ting` discards and declares ready. The `tiles` of a `chi` are the two from the hand. @wire */
typedef struct MjAction {
    MjActionType type;
    MjTile tile;         /**< @when discard ting gang */
    MjFewTiles tiles;    /**< @when chi exchange */
    MjNumberedSuit suit; /**< @when void */
} MjAction;

/** @wire */
typedef PL_LIST(MjAction, MJ_MAX_ACTIONS) MjActions;

/* Whether `action` is listed. The order of its tiles makes no difference. */
bool mj_is_listed(const MjActions *actions, const MjAction *action);

/* Appends an action whose `tile` is given, or zero, and returns it for any further fields. */
MjAction *mj_offer(MjActions *actions, MjActionType type, int tile);

/* Inserts `tile` into an ascending hand, unless that is full. */
void mj_hold(MjHandTiles *hand, int tile);

/* Takes one `tile` out of `hand`. False if there is none. */
bool mj_give_up(MjHandTiles *hand, int tile);

/* Whether `hand` has all of `tiles`, copies counted. */
bool mj_holds(const MjHandTiles *hand, const MjTile *tiles, int count);

#endif
