/* plans.h: the longer ways to a dearer hand. */
#ifndef PAILI_MAHJONG_BOT_PLANS_H
#define PAILI_MAHJONG_BOT_PLANS_H

#include "mahjong/bot/value.h"

/* What 3n+1 tiles can expect from the plans that the rules reward; zero if there is none. */
double mj_steered_value(MjJudge *judge, const MjHand *hand, int shanten);

#endif
