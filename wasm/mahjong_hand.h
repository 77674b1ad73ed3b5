/* mahjong_hand.h: takes a query's hand from the scratch memory. */
#ifndef PAILI_WASM_MAHJONG_HAND_H
#define PAILI_WASM_MAHJONG_HAND_H

#include "mahjong/hand/hand.h"

/* The sizes that a query accepts, as a mask of their remainders by three. */
enum { PL_WAITING_HAND = 2, PL_FULL_HAND = 4, PL_ANY_HAND = 7 };

/* The context that pl_take_hand last read, if it was given one. */
extern MjContext pl_context;

/* The low byte of `sizes` counts the tiles in the pieces. The rest is the length of the packed
 * MjContext in the input, or zero for none. Returns zero, or what the export returns to refuse. */
int pl_take_hand(MjHand *hand, int sizes, int accepted);

#endif
