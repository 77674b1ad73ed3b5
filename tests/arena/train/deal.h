/* deal.h: seeded deals for self-play. */
#ifndef PAILI_TRAIN_DEAL_H
#define PAILI_TRAIN_DEAL_H

#include "doudizhu/bot/position.h"

typedef struct Deal {
    DdRules rules;
    DdRanks hands[3]; /* before the kitty */
    DdRanks kitty;
} Deal;

/* Deals under `preset`, and turns its wilds. */
void deal_cards(Deal *deal, DdPreset preset, uint32_t *random);

/* The position in which `landlord` has taken the kitty and leads. */
DdPosition deal_position(const Deal *deal, int landlord);

#endif
