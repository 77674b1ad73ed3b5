#include "base/wire.h"

#include <string.h>

#define MAX_MAGNITUDE ((int64_t)1 << 52)
#define MAX_VARINT_BITS 56

typedef struct Reader {
    const uint8_t *at;
    const uint8_t *end;
    bool failed;
} Reader;

void pl_write_byte(PlWriter *writer, int byte) {
    if (writer->length < writer->capacity) {
        writer->bytes[writer->length] = (uint8_t)byte;
    }
    writer->length++;
}

static void write_varint(PlWriter *writer, uint64_t value) {
    for (; value > 127; value >>= 7) {
        pl_write_byte(writer, (int)(value & 127) | 128);
    }
    pl_write_byte(writer, (int)value);
}

static int64_t load_integer(const PlWireType *type, const void *value) {
    switch (type->size) {
    case 1:
        return type->low < 0 ? (int)*(const int8_t *)value : (int)*(const uint8_t *)value;
    case 2:
        return type->low < 0 ? (int)*(const int16_t *)value : (int)*(const uint16_t *)value;
    case 4:
        return *(const int32_t *)value;
    default:
        return *(const int64_t *)value;
    }
}

static void store_integer(const PlWireType *type, void *value, int64_t number) {
    switch (type->size) {
    case 1:
        *(uint8_t *)value = (uint8_t)number;
        break;
    case 2:
        *(uint16_t *)value = (uint16_t)number;
        break;
    case 4:
        *(int32_t *)value = (int32_t)number;
        break;
    default:
        *(int64_t *)value = number;
    }
}

/* The type and offset of a struct's nth field or a list's nth item. */
static PlWirePart part_at(const PlWireType *type, int index) {
    if (type->kind == PL_WIRE_STRUCT) {
        return type->parts[index];
    }
    PlWirePart item = type->parts[0];
    item.offset += (uint32_t)index * item.type->size;
    return item;
}

void pl_pack(PlWriter *writer, const PlWireType *type, const void *value) {
    if (type->kind == PL_WIRE_INTEGER) {
        int64_t number = load_integer(type, value);
        write_varint(writer, number < 0 ? 1 - 2 * (uint64_t)number : 2 * (uint64_t)number);
        return;
    }
    int count = type->kind == PL_WIRE_LIST       ? *(const uint16_t *)value
                : type->kind == PL_WIRE_OPTIONAL ? *(const bool *)value
                                                 : type->high;
    write_varint(writer, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        PlWirePart part = part_at(type, i);
        pl_pack(writer, part.type, (const uint8_t *)value + part.offset);
    }
}

static uint64_t read_varint(Reader *reader) {
    if (reader->at < reader->end && *reader->at < 128) {
        return *reader->at++;
    }
    uint64_t value = 0;
    for (int shift = 0; shift < MAX_VARINT_BITS && reader->at < reader->end; shift += 7) {
        uint8_t byte = *reader->at++;
        value |= (uint64_t)(byte & 127) << shift;
        if (byte < 128) {
            return value;
        }
    }
    reader->failed = true;
    return 0;
}

static bool read_integer(const PlWireType *type, void *value, uint64_t coded) {
    int64_t magnitude = (int64_t)(coded >> 1);
    int64_t number = coded & 1 ? -magnitude : magnitude;
    store_integer(type, value, number);
    return type->size == 8 ? magnitude <= MAX_MAGNITUDE
                           : number >= type->low && number <= type->high;
}

/* A value that the stream lacks still has its zero checked against its range. */
static bool read_value(Reader *reader, const PlWireType *type, void *value, bool in_stream) {
    uint64_t coded = in_stream ? read_varint(reader) : 0;
    if (type->kind == PL_WIRE_INTEGER) {
        return read_integer(type, value, coded);
    }
    if (coded > (uint64_t)type->high) {
        return false;
    }
    int given = (int)coded;
    int count = given;
    if (type->kind == PL_WIRE_LIST) {
        *(uint16_t *)value = (uint16_t)given;
    } else if (type->kind == PL_WIRE_OPTIONAL) {
        *(bool *)value = given;
    } else {
        count = type->high;
    }
    for (int i = 0; i < count; i++) {
        PlWirePart part = part_at(type, i);
        if (!read_value(reader, part.type, (uint8_t *)value + part.offset, i < given)) {
            return false;
        }
    }
    return true;
}

bool pl_unpack(void *value, const PlWireType *type, const uint8_t *bytes, int length) {
    memset(value, 0, type->size);
    if (length <= 0) {
        return false;
    }
    Reader reader = {bytes, bytes + length, false};
    return read_value(&reader, type, value, true) && !reader.failed && reader.at == reader.end;
}
