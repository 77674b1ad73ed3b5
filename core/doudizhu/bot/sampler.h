/* sampler.h: guesses at the hidden cards that agree with all that a seat can see. */
#ifndef DD_SAMPLER_H
#define DD_SAMPLER_H

#include "doudizhu/bot/position.h"
#include "doudizhu/table/view.h"

typedef struct DdSampler {
    DdPosition known; /* each hand holds only the cards that are known to be there */
    DdRanks hidden;
    DdRanks played[DD_SEATS];
    uint8_t sizes[DD_SEATS];
} DdSampler;

/* `view` is sound, and its seat is in turn to play. */
void dd_sampler_open(DdSampler *sampler, const DdView *view);

/* Deals the hidden cards at random. */
void dd_sampler_deal(const DdSampler *sampler, uint32_t *random, DdPosition *position);

/* Deals several times, and keeps a deal that explains the play so far. Returns the work done. */
int dd_sampler_guess(const DdSampler *sampler, const DdRules *rules, uint32_t *random,
                     DdPosition *position);

#endif
