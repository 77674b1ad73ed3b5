#include "paodekuai/game.h"

#include "paodekuai/bot/bot.h"
#include "paodekuai/table/table.h"
#include "paodekuai/wire_types.generated.h"

static void preset(void *options, int number) {
    pk_preset_options(options, (PkPreset)number);
}

static PlStatus compile(void *rules, void *options, PlFault *fault) {
    return pk_rules_compile(rules, options, fault);
}

const PlRuleBook PK_RULE_BOOK = {
    .options = &PkOptionsWire,
    .rules_size = sizeof(PkRules),
    .preset_count = PK_PRESET_COUNT,
    .preset = preset,
    .compile = compile,
};

static PlStatus open_table(void *table, const void *rules, const PlSetup *setup, PlWriter *log,
                           PlFault *fault) {
    return pk_table_open(table, rules, setup, log, fault);
}

static bool table_is_sound(const void *table, const void *rules) {
    return pk_table_is_sound(table, rules);
}

static PlStatus act(void *table, const void *rules, int seat, const void *action, int prompt,
                    PlWriter *log) {
    return pk_table_act(table, rules, seat, action, prompt, log);
}

static void look(const void *table, const void *rules, int viewer, void *view) {
    pk_table_view(table, rules, viewer, view);
}

static void pack_view(const void *table, const void *rules, int viewer, PlWriter *writer) {
    PkView view;
    pk_table_view(table, rules, viewer, &view);
    pl_pack(writer, &PkViewWire, &view);
}

static void pack_actions(const void *table, const void *rules, int seat, PlWriter *writer) {
    PkActions actions;
    pk_table_actions(table, rules, seat, &actions);
    pl_pack(writer, &PkActionsWire, &actions);
}

static bool view_is_sound(const void *view, const void *rules) {
    return pk_view_is_sound(view, rules);
}

static PlStatus check(const void *view, const void *rules, const void *action) {
    return pk_check_action(view, rules, action);
}

static void default_action(const void *view, const void *rules, void *action) {
    pk_default_action(view, rules, action);
}

const PlGame PK_GAME = {
    .table = &PkTableWire,
    .view = &PkViewWire,
    .action = &PkActionWire,
    .referee_at = offsetof(PkTable, referee),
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

PL_DEFINE_BOT(PK_BOT, PkThought, PkRanking, pk_bot_start, pk_bot_step, pk_bot_rank);
