/* flow.h: the steps of a hand, for the table's own files. Each takes an action already checked. */
#ifndef DD_FLOW_H
#define DD_FLOW_H

#include "doudizhu/table/events.h"
#include "doudizhu/table/table.h"
#include "doudizhu/wire_types.generated.h"

typedef struct DdFlow {
    DdTable *table;
    const DdRules *rules;
    PlWriter *log;
} DdFlow;

static inline int dd_next_seat(int seat) {
    return (seat + 1) % DD_SEATS;
}

/* Deals `deck`, or a shuffled one if that is null, and opens the bidding. */
void dd_deal(const DdFlow *flow, const uint8_t *deck, int redeals);

void dd_take_bid(const DdFlow *flow, int seat, const DdAction *action);

void dd_take_double(const DdFlow *flow, int seat, const DdAction *action);

void dd_take_play(const DdFlow *flow, int seat, const DdPlay *play);

/* Notes a pass, in the bidding or in play, and leaves the turn where it is. */
void dd_take_pass(const DdFlow *flow, int seat);

void dd_give_turn(DdTable *table, PlPhase phase, int seat);

/* Stops at DD_MAX_MULTIPLIER. */
void dd_multiply(DdMultiplier *multiplier, int factor);

void dd_reveal(const DdFlow *flow, int seat, int audience);

#endif
