/* opening.h: the exchange and the void suit. */
#ifndef PAILI_MAHJONG_BOT_OPENING_H
#define PAILI_MAHJONG_BOT_OPENING_H

#include "mahjong/hand/hand.h"
#include "mahjong/table/action.h"

/* Positive, and higher for an exchange or a void suit that gives up less of the hand. */
double mj_opening_value(const MjHand *hand, const MjHandRules *rules, const MjAction *action);

#endif
