/* events.h: how a table tells each viewer what happened. */
#ifndef PAILI_BASE_EVENTS_H
#define PAILI_BASE_EVENTS_H

#include "base/wire.h"

/* A viewer is a seat, or one of these two. */
#define PL_VIEWER_SPECTATOR 4
#define PL_VIEWER_ALL 5
#define PL_VIEWERS 6

/* An audience is a mask of viewers. */
#define PL_EVERYONE 63
#define PL_ONLY(viewer) (1 << (viewer))
/* Who may know a seat's secret, and who may not. */
#define PL_INSIDERS(seat) (PL_ONLY(seat) | PL_ONLY(PL_VIEWER_ALL))
#define PL_OUTSIDERS(seat) (PL_EVERYONE & ~PL_INSIDERS(seat))

/* Enough for the events of any one action. */
#define PL_MAX_EVENT_BYTES 65536

/* Appends to `log`, unless it is null: the audience, the event's id, the payload's length as two
 * bytes (low first), then the packed payload. */
void pl_emit(PlWriter *log, int audience, const PlWireType *type, const void *payload);

/* PL_EMIT(log, PL_EVERYONE, PlReadied, .seat = seat) */
#define PL_EMIT(log, audience, Event, ...)                                                         \
    pl_emit(log, audience, &Event##Wire, &(Event){__VA_ARGS__})

#endif
