/* advice.h: what each discard would leave. */
#ifndef PAILI_MAHJONG_ADVICE_H
#define PAILI_MAHJONG_ADVICE_H

#include "mahjong/hand/hand.h"

typedef struct MjProspect {
    MjTileSet useful;
    int discard;
    int shanten;
    int total; /* the copies of `useful` not yet seen */
} MjProspect;

/* The outlook of a hand of 3n+1 tiles; `discard` is MJ_NO_TILE. */
MjProspect mj_prospect(const MjHand *hand, const MjHandRules *rules);

/* For 3n+2 tiles: one prospect for each discardable kind, by lowest shanten, then highest total,
 * then lowest tile. The discard counts as seen. Returns how many. */
int mj_discard_advice(const MjHand *hand, const MjHandRules *rules,
                      MjProspect prospects[MJ_MAX_HAND]);

#endif
