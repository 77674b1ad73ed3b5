#include "mahjong/game.h"

#include "mahjong/bot/bot.h"
#include "mahjong/rules.h"
#include "mahjong/table/table.h"
#include "mahjong/wire_types.generated.h"

static void hand_preset(void *settings, int preset) {
    mj_preset_hand_settings(settings, (MjPreset)preset);
}

static PlStatus compile_hand_rules(void *rules, void *settings, PlFault *fault) {
    if (((const MjHandSettings *)settings)->needs_scoring) {
        return pl_fail(fault, PL_BAD_OPTION,
                       "winRequires and anyPair, which these rules have, need scoring, which "
                       "paili/lite lacks: use paili/mahjong",
                       0);
    }
    return mj_hand_settings_compile(rules, settings, fault);
}

const PlRuleBook MJ_HAND_RULE_BOOK = {
    .options = &MjHandSettingsWire,
    .rules_size = sizeof(MjHandRules),
    .preset_count = MJ_PRESET_COUNT,
    .preset = hand_preset,
    .compile = compile_hand_rules,
};

static void preset(void *options, int number) {
    mj_preset_options(options, (MjPreset)number);
}

static PlStatus compile(void *rules, void *options, PlFault *fault) {
    PlStatus status = mj_rules_compile(rules, options, fault);
    *(MjOptions *)options = ((const MjRules *)rules)->options;
    return status;
}

static int find_gaps(const void *compiled, PlGap *gaps) {
    const MjRules *rules = compiled;
    const MjScoreRules *score = &rules->score;
    const MjFans *fans = &rules->options.score.fans;
    gaps[0] = PL_GAP_FROM(score->fans, score->fans.count);
    gaps[1] = PL_GAP_FROM(score->tests, score->tests.count);
    /* Only compiling reads these two. */
    gaps[2] = PL_GAP_FROM(fans->details, 0);
    gaps[3] = PL_GAP_FROM(fans->conditions, 0);
    return 4;
}

const PlRuleBook MJ_RULE_BOOK = {
    .options = &MjOptionsWire,
    .rules_size = sizeof(MjRules),
    .preset_count = MJ_PRESET_COUNT,
    .preset = preset,
    .compile = compile,
    .find_gaps = find_gaps,
};

static PlStatus open_table(void *table, const void *rules, const PlSetup *setup, PlWriter *log,
                           PlFault *fault) {
    return mj_table_open(table, rules, setup, log, fault);
}

static bool table_is_sound(const void *table, const void *rules) {
    return mj_table_is_sound(table, rules);
}

static PlStatus act(void *table, const void *rules, int seat, const void *action, int prompt,
                    PlWriter *log) {
    return mj_table_act(table, rules, seat, action, prompt, log);
}

static void look(const void *table, const void *rules, int viewer, void *view) {
    mj_table_view(table, rules, viewer, view);
}

static void pack_view(const void *table, const void *rules, int viewer, PlWriter *writer) {
    mj_table_pack_view(table, rules, viewer, writer);
}

static void pack_actions(const void *table, const void *rules, int seat, PlWriter *writer) {
    MjActions actions;
    mj_table_actions(table, rules, seat, &actions);
    pl_pack(writer, &MjActionsWire, &actions);
}

static bool view_is_sound(const void *view, const void *rules) {
    return mj_view_is_sound(view, rules);
}

static PlStatus check(const void *view, const void *rules, const void *action) {
    return mj_check_action(view, rules, action, PL_ANY_PROMPT);
}

static void default_action(const void *view, const void *rules, void *action) {
    (void)rules;
    mj_default_action(view, action);
}

static void cut_short(void *table, const void *rules, PlWriter *log) {
    mj_table_cut_short(table, rules, log);
}

static void topped_up(void *table, const void *rules, int seat, PlWriter *log) {
    mj_table_topped_up(table, rules, seat, log);
}

const PlGame MJ_GAME = {
    .table = &MjTableWire,
    .view = &MjViewWire,
    .action = &MjActionWire,
    .referee_at = offsetof(MjTable, referee),
    .open = open_table,
    .table_is_sound = table_is_sound,
    .act = act,
    .look = look,
    .pack_view = pack_view,
    .pack_actions = pack_actions,
    .view_is_sound = view_is_sound,
    .check = check,
    .default_action = default_action,
    .cut_short = cut_short,
    .topped_up = topped_up,
};

PL_DEFINE_BOT(MJ_BOT, MjThought, MjRanking, mj_bot_start, mj_bot_step, mj_bot_rank);
