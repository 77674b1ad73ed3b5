#include "random_options.h"

#include "base/random.h"
#include "mahjong/table/rules.h"
#include "mahjong/wire_types.generated.h"

#define MAX_DEPTH 2

static MjKinds random_kinds(uint32_t *random) {
    MjTileSet kinds = 0;
    int style = pl_quick_below(random, 4);
    for (int draws = style == 0 ? 40 : style; draws > 0; draws--) {
        kinds |= mj_only(pl_quick_below(random, MJ_KINDS));
    }
    return pl_quick_below(random, 4) ? (MjKinds)kinds : 0;
}

static void write_field(PlWriter *writer, uint32_t *random) {
    static MjClause clause;
    int basics = MjClauseWire.parts[0].type->high;
    int place = pl_quick_below(random, basics + MjClauseWire.parts[1].type->high);
    bool is_more = place >= basics;
    int index = is_more ? place - basics : place;
    PlWirePart half = MjClauseWire.parts[is_more];
    PlWirePart field = half.type->parts[index];
    void *value = (uint8_t *)&clause + half.offset + field.offset;
    random_value(field.type, value, random_mahjong_value, random);
    pl_write_byte(writer, index + is_more * MJ_CLAUSE_MORE);
    pl_pack(writer, field.type, value);
}

static void write_clause(PlWriter *writer, int depth, uint32_t *random) {
    for (int fields = pl_quick_below(random, 3); fields > 0; fields--) {
        write_field(writer, random);
    }
    if (depth < MAX_DEPTH && pl_quick_below(random, 3) == 0) {
        int code = MJ_CLAUSE_ALL + pl_quick_below(random, MJ_CLAUSE_END - MJ_CLAUSE_ALL);
        bool is_list = code == MJ_CLAUSE_ALL || code == MJ_CLAUSE_ANY;
        int count = is_list ? 1 + pl_quick_below(random, 3) : 1;
        pl_write_byte(writer, code);
        if (is_list) {
            pl_write_byte(writer, count);
        }
        for (; count > 0; count--) {
            write_clause(writer, depth + 1, random);
        }
    }
    pl_write_byte(writer, MJ_CLAUSE_END);
}

/* Returns its length. One that is cut short is refused with the rest of the options. */
static uint16_t write_condition(uint8_t *bytes, int capacity, uint32_t *random) {
    PlWriter writer = {bytes, capacity, 0};
    write_clause(&writer, 0, random);
    return (uint16_t)pl_min(writer.length, capacity);
}

static bool is_rare(uint32_t *random) {
    return pl_quick_below(random, 8) == 0;
}

static void add_fan(MjFans *fans, uint32_t *random) {
    int number = MJ_FIRST_OWN_FAN;
    for (int i = 0; i < fans->details.count; i++) {
        number = pl_max(number, fans->details.items[i].fan + 1);
    }
    MjFanDetail fan = {.fan = (MjFanNumber)number,
                       .id = {2, {'x', (uint16_t)number}},
                       .condition_at = {true, fans->conditions.count}};
    fan.value = (int16_t)(is_rare(random) ? MJ_MAX_FAN_VALUE : pl_quick_below(random, 4));
    fan.per = (MjFanPer)(pl_quick_below(random, 2) ? 0 : pl_quick_below(random, MJ_PER_COUNT));
    fan.effect.present = true;
    fan.effect.value = (MjFanEffect)pl_quick_below(random, MJ_EFFECT_ADD_BASE + 1);
    bool *flags[] = {&fan.alone, &fan.outside_minimum, &fan.limit, &fan.any_pair};
    for (int i = 0; i < PL_COUNT_OF(flags); i++) {
        *flags[i] = is_rare(random);
    }
    if (pl_quick_below(random, 2)) {
        fan.excludes.present = true;
        PL_PUSH(fan.excludes.value, (MjFanNumber)pl_quick_below(random, MJ_FAN_COUNT));
        PL_PUSH(fan.strikes, (MjFanNumber)pl_quick_below(random, number));
    }
    int room = MJ_MAX_FANS_CONDITION_BYTES - fans->conditions.count;
    if (number <= MJ_LAST_FAN && PL_TRY_PUSH(fans->details, fan)) {
        fans->conditions.count +=
            write_condition(fans->conditions.items + fans->conditions.count, room, random);
    }
}

static void change_fans(MjFans *fans, uint32_t *random) {
    add_fan(fans, random);
    if (fans->values.count) {
        fans->values.items[pl_quick_below(random, fans->values.count)] =
            (int16_t)(MJ_FAN_USUAL + pl_quick_below(random, 6));
    }
}

bool random_mahjong_value(const PlWireType *type, void *value, uint32_t *random) {
    if (type->kind == PL_WIRE_INTEGER && type->size == sizeof(MjKinds)) {
        *(MjKinds *)value = random_kinds(random);
    } else if (type->kind == PL_WIRE_LIST && type->high == MJ_MAX_CONDITION_BYTES) {
        MjCondition *condition = value;
        condition->count = write_condition(condition->items, MJ_MAX_CONDITION_BYTES, random);
    } else if (type->size == sizeof(MjFans)) {
        change_fans(value, random);
    } else {
        return false;
    }
    return true;
}
