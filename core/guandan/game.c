#include "guandan/game.h"

#include "guandan/bot/bot.h"
#include "guandan/table/soundness.h"
#include "guandan/table/table.h"
#include "guandan/wire_types.generated.h"

static void preset(void *options, int number) {
    gd_preset_options(options, (GdPreset)number);
}

static PlStatus compile(void *rules, void *options, PlFault *fault) {
    (void)fault;
    gd_rules_compile(rules, options);
    return PL_OK;
}

const PlRuleBook GD_RULE_BOOK = {
    .options = &GdOptionsWire,
    .rules_size = sizeof(GdRules),
    .preset_count = GD_PRESET_COUNT,
    .preset = preset,
    .compile = compile,
};

static PlStatus open_table(void *table, const void *rules, const PlSetup *setup, PlWriter *log,
                           PlFault *fault) {
    return gd_table_open(table, rules, setup, log, fault);
}

static bool table_is_sound(const void *table, const void *rules) {
    return gd_table_is_sound(table, rules);
}

static PlStatus act(void *table, const void *rules, int seat, const void *action, int prompt,
                    PlWriter *log) {
    return gd_table_act(table, rules, seat, action, prompt, log);
}

static void look(const void *table, const void *rules, int viewer, void *view) {
    gd_table_view(table, rules, viewer, view);
}

static void pack_view(const void *table, const void *rules, int viewer, PlWriter *writer) {
    GdView view;
    gd_table_view(table, rules, viewer, &view);
    pl_pack(writer, &GdViewWire, &view);
}

static void pack_actions(const void *table, const void *rules, int seat, PlWriter *writer) {
    GdActions actions;
    gd_list_actions(gd_table_standing(table, seat), rules, &actions);
    pl_pack(writer, &GdActionsWire, &actions);
}

static bool view_is_sound(const void *view, const void *rules) {
    return gd_view_is_sound(view, rules);
}

static PlStatus check(const void *view, const void *rules, const void *action) {
    GdPlay play;
    return gd_read_action(gd_standing_in(view), rules, action, PL_ANY_PROMPT, &play);
}

static void default_action(const void *view, const void *rules, void *action) {
    gd_default_action(view, rules, action);
}

const PlGame GD_GAME = {
    .table = &GdTableWire,
    .view = &GdViewWire,
    .action = &GdActionWire,
    .referee_at = offsetof(GdTable, referee),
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

PL_DEFINE_BOT(GD_BOT, GdThought, GdRanking, gd_bot_start, gd_bot_step, gd_bot_rank);
