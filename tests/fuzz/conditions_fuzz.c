/* A condition, added to the rules. Parts: its use and what it counts, the condition,
 * an outcome to settle, then those of ask_about_tiles.
 *
 * Within the options a condition lies behind two lengths, which few mutations would leave right. */
#include "mahjong/wire_types.generated.h"
#include "mahjong_questions.h"

enum { AS_FAN, AS_REQUIREMENT, AS_TERM, AS_PAYS_FOR_ALL, USES };

/* Two ends in a row would part the input, so the byte below every code that holds clauses stands in. */
#define END_STAND_IN (MJ_CLAUSE_ALL - 1)

static MjCondition condition_of(Bytes part) {
    MjCondition condition = {0};
    condition.count = (uint16_t)put(condition.items, part, MJ_MAX_CONDITION_BYTES);
    for (int i = 0; i < condition.count; i++) {
        condition.items[i] =
            condition.items[i] == END_STAND_IN ? MJ_CLAUSE_END : condition.items[i];
    }
    return condition;
}

static void add_fan(MjFans *fans, const MjCondition *condition, MjFanPer per) {
    MjFanDetail fan = {
        .fan = MJ_LAST_FAN, .value = 1, .per = per, .condition_at = {true, fans->conditions.count}};
    (void)PL_TRY_PUSH(fans->details, fan);
    for (int i = 0; i < condition->count; i++) {
        (void)PL_TRY_PUSH(fans->conditions, condition->items[i]);
    }
}

static void add_condition(MjOptions *options, Bytes how, MjCondition condition) {
    int use = next_byte(&how) % USES;
    MjFanPer per = (MjFanPer)(next_byte(&how) % MJ_PER_COUNT);
    if (use == AS_FAN) {
        add_fan(&options->score.fans, &condition, per);
    } else if (use == AS_REQUIREMENT) {
        (void)PL_TRY_PUSH(options->score.win_requires, condition);
    } else if (use == AS_TERM) {
        MjPaymentTerm term = {.when = {true, condition}, .per = per, .add = 1};
        (void)PL_TRY_PUSH(options->pay.payments, term);
    } else {
        options->pay.pays_for_all.present = true;
        options->pay.pays_for_all.value = condition;
    }
}

void fuzz_target(int game, Bytes *input) {
    static MjOptions options;
    if (game != PAILI_MAHJONG) {
        return;
    }
    options = mj_rules_in(fuzz_rules)->options;
    Bytes how = next_part(input);
    add_condition(&options, how, condition_of(next_part(input)));
    if (private_rules_compile(fuzz_rules, game, pass_on(give(&MjOptionsWire, &options))) >= 0) {
        settle_outcome(next_part(input));
        ask_about_tiles(input);
    }
}
