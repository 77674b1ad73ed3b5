/* birds.h: the tiles turned after a win, and what they add to it. */
#ifndef PAILI_MAHJONG_TABLE_BIRDS_H
#define PAILI_MAHJONG_TABLE_BIRDS_H

#include "mahjong/table/result.h"

/* How many birds count for a winner. */
int mj_birds_due(const MjBirds *birds, bool holds_wild);

/* Counts the hits among `win->birds` and adds them to its share. The winner sits `seat_wind` seats
 * after the dealer. */
void mj_add_birds(MjSettledWin *win, const MjBirds *birds, int seat_wind);

#endif
