/* hints.h: the moves worth offering to a player, least harm to the hand first. */
#ifndef DD_HINTS_H
#define DD_HINTS_H

#include "doudizhu/plays/move.h"

/* There are 323 bodies, counting each type, and at most 130 bombs besides the rocket. */
#define DD_MAX_HINTS 454

typedef struct DdHint {
    DdMove move;
    int harm;
} DdHint;

typedef struct DdHints {
    int count;
    DdHint items[DD_MAX_HINTS];
} DdHints;

/*
 * Keeps each legal body once, with its least harmful kickers, and each set of cards once. A move
 * that empties the hand comes first; bombs follow ordinary moves; moves that break up a bomb or the
 * rocket come last.
 */
void dd_hints(const DdRules *rules, DdRanks hand, const DdMove *last, DdHints *hints);

#endif
