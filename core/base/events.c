#include "base/events.h"

void pl_emit(PlWriter *log, int audience, const PlWireType *type, const void *payload) {
    if (!log) {
        return;
    }
    pl_write_byte(log, audience);
    pl_write_byte(log, type->event_id);
    PlWriter header = *log;
    log->length += 2;
    pl_pack(log, type, payload);
    int length = log->length - header.length - 2;
    pl_write_byte(&header, length);
    pl_write_byte(&header, length >> 8);
}
