/* doudizhu_plays.h: the layout that doudizhu_plays.c shares with the glue. */
#ifndef PAILI_WASM_DOUDIZHU_PLAYS_H
#define PAILI_WASM_DOUDIZHU_PLAYS_H

#include "doudizhu/cards.h"
#include "scratch.h"

/* Where the lists after a call's first start in `pl_pieces`. */
#define DD_LAST_AT 64
#define DD_PLAYED_AT 128

#define DD_PLAY_HEADER 6
#define DD_PAGE_PLAYS 1424

_Static_assert((DD_PLAY_HEADER + 2 * DD_MAX_HAND) * DD_PAGE_PLAYS <= PL_OUTPUT_BYTES,
               "a page of the longest plays fits the output");

#endif
