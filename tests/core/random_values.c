#include "random_values.h"

#include <string.h>

#include "base/bits.h"
#include "base/random.h"

#define FEW_VALUES 48

static int random_integer(const PlWireType *type, uint32_t *random) {
    int64_t span = (int64_t)type->high - type->low + 1;
    if (span <= FEW_VALUES) {
        return type->low + pl_quick_below(random, (int)span);
    }
    int kind = pl_quick_below(random, 8);
    return kind == 0 ? type->high : type->low + pl_quick_below(random, kind < 3 ? FEW_VALUES : 6);
}

static void store(const PlWireType *type, void *value, int number) {
    if (type->size == sizeof(uint8_t)) {
        *(uint8_t *)value = (uint8_t)number;
    } else if (type->size == sizeof(uint16_t)) {
        *(uint16_t *)value = (uint16_t)number;
    } else {
        *(int32_t *)value = number;
    }
}

/* Sets a list's length, or whether a value is present. */
static int random_count(const PlWireType *type, void *value, uint32_t *random) {
    if (type->kind == PL_WIRE_LIST) {
        int kind = pl_quick_below(random, 8);
        int most = kind == 1 ? type->high : pl_min(type->high, 3);
        return *(uint16_t *)value =
                   (uint16_t)(kind ? pl_quick_below(random, most + 1) : type->high);
    }
    return type->kind == PL_WIRE_OPTIONAL ? (*(bool *)value = pl_quick_below(random, 3))
                                          : type->high;
}

static bool may_be_left_out(const PlWireType *type) {
    return type->kind == PL_WIRE_OPTIONAL || type->kind == PL_WIRE_LIST;
}

void random_value(const PlWireType *type, void *value, SpecialValue *special, uint32_t *random) {
    if (special && special(type, value, random)) {
        return;
    }
    if (type->kind == PL_WIRE_INTEGER || type->kind == PL_WIRE_TINY_INTEGER) {
        store(type, value, random_integer(type, random));
        return;
    }
    memset(value, 0, type->size);
    bool is_struct = type->kind == PL_WIRE_STRUCT;
    int count = random_count(type, value, random);
    for (int i = 0; i < count; i++) {
        PlWirePart part = type->parts[is_struct ? i : 0];
        uint8_t *at =
            (uint8_t *)value + part.offset + (is_struct ? 0 : (size_t)i * part.type->size);
        if (!is_struct || !may_be_left_out(part.type) || pl_quick_below(random, 2)) {
            random_value(part.type, at, special, random);
        }
    }
}
