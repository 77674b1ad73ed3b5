#include "mahjong/table/pay_rules.h"

#define OF_PAYER " asks about the payer's concealed tiles, which a payment may not give away"

static const char *const TERM_FAULTS[MJ_CONDITION_FAULTS] = MJ_CONDITION_FAULT_TEXTS("payments[%]");
static const char *const FOR_ALL_FAULTS[MJ_CONDITION_FAULTS] =
    MJ_CONDITION_FAULT_TEXTS("paysForAll");
static const char *const FORFEIT_FAULTS[MJ_CONDITION_FAULTS] = MJ_CONDITION_FAULT_TEXTS("forfeits");

bool mj_term_is_on(const MjPaymentTerm *term, MjOccasion occasion) {
    for (int i = 0; i < term->on.count; i++) {
        if (term->on.items[i] == occasion) {
            return true;
        }
    }
    return !term->on.count && occasion == MJ_ON_WIN;
}

/* Whether every viewer could take this count of any seat. */
static bool is_open_count(const MjCountTest *count) {
    switch (count->measure) {
    case MJ_PER_CONCEALED_KONG:
        return count->of == MJ_EVERY_TILE;
    case MJ_PER_HAND:
    case MJ_PER_KONG:
    case MJ_PER_OPEN_MELD:
    case MJ_PER_OPEN_KONG:
    case MJ_PER_CHI:
    case MJ_PER_FLOWER:
    case MJ_PER_LAID_WILD:
    case MJ_PER_STREAK:
    case MJ_MEASURE_HAND_TILES:
    case MJ_MEASURE_SEAT_WIND:
        return true;
    default:
        return false;
    }
}

/* `may_see` is whether the test is about a winner, whose hand has been read. */
static bool sees_enough(const MjTest *test, bool may_see) {
    if (test->kind > MJ_TEST_PAYER) {
        return may_see || test->kind == MJ_TEST_CIRCUMSTANCES ||
               (test->kind == MJ_TEST_COUNT && is_open_count(&test->count));
    }
    bool is_enough = true;
    MJ_EACH_TEST(inner, test) {
        is_enough &= sees_enough(inner, may_see && test->kind != MJ_TEST_PAYER);
    }
    return is_enough;
}

static bool reads_no_hand(const MjCompiler *compiler, const MjCompiled *when) {
    return !when->facts_read && is_open_count(&when->per) &&
           sees_enough(&compiler->tests->items[when->test], false);
}

static const char *compile_when(MjCompiler *compiler, const MjCondition *when, MjFanPer per,
                                const char *const *faults, MjCompiled *compiled) {
    return faults[mj_compile_condition(compiler, when->items, when->count, per, compiled)];
}

static bool reads_payers_hand(const MjCompiler *compiler, const MjCompiled *when) {
    return !sees_enough(&compiler->tests->items[when->test], true);
}

/* Each of these returns what is wrong, or null. */
static const char *check_operations(const MjPaymentTerm *term) {
    bool counts = term->set.present || term->add;
    if (!counts && !term->times.present && !term->divide_by.present && !term->at_most.present &&
        !term->capped) {
        return "payments[%] does nothing: give it set, add, times, divideBy or atMost";
    }
    return term->of && !counts ? "payments[%] has `of`, which only set and add use" : NULL;
}

static const char *compile_term(MjCompiler *compiler, const MjPaymentTerm *term,
                                MjCompiled *compiled) {
    static const MjCondition ALWAYS = {1, {MJ_CLAUSE_END}};
    bool is_own_count = term->per == MJ_PER_STAKE || term->per == MJ_PER_BIRD;
    const char *why = compile_when(compiler, term->when.present ? &term->when.value : &ALWAYS,
                                   is_own_count ? MJ_PER_HAND : term->per, TERM_FAULTS, compiled);
    if (why) {
        return why;
    }
    if (reads_payers_hand(compiler, compiled)) {
        return "payments[%]" OF_PAYER;
    }
    bool has_no_win = mj_term_is_on(term, MJ_ON_KONG) || mj_term_is_on(term, MJ_ON_NOT_READY) ||
                      mj_term_is_on(term, MJ_ON_OPENING);
    if (has_no_win && !reads_no_hand(compiler, compiled)) {
        return "payments[%] asks about a winning hand, so it can be `on` wins alone";
    }
    return check_operations(term);
}

static const char *compile_payer_tests(MjPayRules *rules, const MjPayOptions *pay,
                                       MjCompiler *compiler) {
    const char *why = NULL;
    if (pay->pays_for_all.present) {
        why = compile_when(compiler, &pay->pays_for_all.value, MJ_PER_HAND, FOR_ALL_FAULTS,
                           &rules->pays_for_all);
        why =
            !why && reads_payers_hand(compiler, &rules->pays_for_all) ? "paysForAll" OF_PAYER : why;
    }
    if (!why && pay->forfeits.present) {
        why = compile_when(compiler, &pay->forfeits.value, MJ_PER_HAND, FORFEIT_FAULTS,
                           &rules->forfeits);
        why = !why && reads_payers_hand(compiler, &rules->forfeits) ? "forfeits" OF_PAYER : why;
    }
    return why;
}

static const char *check_kongs(const MjTableOptions *table) {
    const MjKongPay *pay = &table->kong_pay.value;
    if (pay->at_end) {
        return table->after_win == MJ_AFTER_WIN_END ? NULL : "kongPay.atEnd needs afterWin: 'end'";
    }
    if (pay->concealed && (pay->by_points || pay->doubled)) {
        return "kongPay.byPoints and doubled need atEnd, or the price would give a concealed kong "
               "away";
    }
    return pay->with_win ? "kongPay.withWin needs atEnd" : NULL;
}

static const char *check_tally(const MjTallyOptions *tally, const MjTableOptions *table) {
    if (table->after_win != MJ_AFTER_WIN_END) {
        return "tally needs afterWin: 'end'";
    }
    if (!tally->tiles && !tally->turned.count && !tally->wilds) {
        return "tally counts nothing: give it tiles, turned or wilds";
    }
    int kinds = pl_count_bits64((MjTileSet)tally->tiles);
    bool has_sound_first = tally->first >= tally->value && kinds > 0 &&
                           kinds <= MJ_MAX_FIRST_DISCARDS && tally->rivers;
    return tally->first && !has_sound_first ? "tally.first needs rivers, one to eight kinds in "
                                              "tiles, and to be no less than value"
                                            : NULL;
}

static const char *check_mix(const MjPayRules *rules, const MjPayOptions *pay,
                             const MjTableOptions *table) {
    const MjBirds *birds = &table->birds.value;
    if (pay->discard_paid_by == MJ_PAID_BY_ALL && table->multi_win &&
        table->after_win == MJ_AFTER_WIN_STAY) {
        return "discardPaidBy: 'all' with multiWin and afterWin: 'stay' can make more payments "
               "than a ledger holds";
    }
    if (birds->on_payers && birds->mode == MJ_BIRDS_SEAT && !rules->counts_birds) {
        return "birds.onPayers needs a term of payments with per: 'bird'";
    }
    const char *why = check_kongs(table);
    return !why && pay->tally.present ? check_tally(&pay->tally.value, table) : why;
}

PlStatus mj_pay_rules_compile(MjPayRules *rules, const MjPayOptions *pay,
                              const MjTableOptions *table, MjCompiler *compiler, PlFault *fault) {
    *rules = (MjPayRules){0};
    compiler->has_payer = true;
    for (int i = 1; i < pay->stakes.count; i++) {
        if (pay->stakes.items[i] <= pay->stakes.items[i - 1]) {
            return pl_fail(fault, PL_BAD_OPTION, "stakes[%] must be more than the one before it",
                           i);
        }
    }
    for (int i = 0; i < pay->payments.count; i++) {
        const MjPaymentTerm *term = &pay->payments.items[i];
        const char *why = compile_term(compiler, term, &rules->terms[i]);
        if (why) {
            return pl_fail(fault, PL_BAD_OPTION, why, i);
        }
        rules->counts_stakes |= term->per == MJ_PER_STAKE && mj_term_is_on(term, MJ_ON_WIN);
        rules->counts_birds |= term->per == MJ_PER_BIRD && mj_term_is_on(term, MJ_ON_WIN);
    }
    const char *why = compile_payer_tests(rules, pay, compiler);
    why = why ? why : check_mix(rules, pay, table);
    return why ? pl_fail(fault, PL_BAD_OPTION, why, 0) : PL_OK;
}
