#include "doudizhu/game.h"

#include "doudizhu/bot/bot.h"
#include "doudizhu/table/table.h"
#include "doudizhu/wire_types.generated.h"

static void preset(void *options, int number) {
    dd_preset_options(options, (DdPreset)number);
}

static PlStatus compile(void *rules, void *options, PlFault *fault) {
    return dd_rules_compile(rules, options, fault);
}

const PlRuleBook DD_RULE_BOOK = {
    .options = &DdOptionsWire,
    .rules_size = sizeof(DdRules),
    .preset_count = DD_PRESET_COUNT,
    .preset = preset,
    .compile = compile,
};

static PlStatus open_table(void *table, const void *rules, const PlSetup *setup, PlWriter *log,
                           PlFault *fault) {
    return dd_table_open(table, rules, setup, log, fault);
}

static bool table_is_sound(const void *table, const void *rules) {
    return dd_table_is_sound(table) && dd_table_fits_rules(table, rules);
}

static PlStatus act(void *table, const void *rules, int seat, const void *action, int prompt,
                    PlWriter *log) {
    return dd_table_act(table, rules, seat, action, prompt, log);
}

static void look(const void *table, const void *rules, int viewer, void *view) {
    dd_table_view(table, rules, viewer, view);
}

static void pack_view(const void *table, const void *rules, int viewer, PlWriter *writer) {
    DdView view;
    dd_table_view(table, rules, viewer, &view);
    pl_pack(writer, &DdViewWire, &view);
}

static void pack_actions(const void *table, const void *rules, int seat, PlWriter *writer) {
    DdActions actions;
    dd_table_actions(table, rules, seat, &actions);
    pl_pack(writer, &DdActionsWire, &actions);
}

static bool view_is_sound(const void *view, const void *rules) {
    return dd_view_is_sound(view) && dd_view_fits_rules(view, rules);
}

static PlStatus check(const void *view, const void *rules, const void *action) {
    return dd_check_action(view, rules, action);
}

static void default_action(const void *view, const void *rules, void *action) {
    (void)rules;
    dd_default_action(view, action);
}

const PlGame DD_GAME = {
    .table = &DdTableWire,
    .view = &DdViewWire,
    .action = &DdActionWire,
    .referee_at = offsetof(DdTable, referee),
    .open = open_table,
    .table_is_sound = table_is_sound,
    .act = act,
    .look = look,
    .pack_view = pack_view,
    .pack_actions = pack_actions,
    .view_is_sound = view_is_sound,
    .check = check,
    .default_action = default_action,
};

PL_DEFINE_BOT(DD_BOT, DdThought, DdRanking, dd_bot_start, dd_bot_step, dd_bot_rank);
