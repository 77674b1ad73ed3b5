#include "rules.h"

#include "doudizhu/wire_types.generated.h"
#include "mahjong/wire_types.generated.h"
#include "scratch.h"

MjRules pl_mahjong_rules;
DdRules pl_doudizhu_rules;

static int refuse_options(void) {
    return pl_refuse(PL_BAD_OPTION, "the options are malformed", 0);
}

static int mahjong_preset(int preset) {
    MjOptions options;
    if (preset < 0 || preset >= MJ_PRESET_COUNT) {
        return refuse_options();
    }
    mj_preset_options(&options, (MjPreset)preset);
    return pl_give(&MjOptionsWire, &options);
}

static int mahjong_compile(int length) {
    MjOptions options;
    if (!pl_take(&options, &MjOptionsWire, length)) {
        return refuse_options();
    }
    PlStatus status = mj_rules_compile(&pl_mahjong_rules, &options, &pl_fault);
    return status == PL_OK ? pl_give(&MjOptionsWire, &pl_mahjong_rules.options) : -(int)status;
}

static int doudizhu_preset(int preset) {
    DdOptions options;
    if (preset < 0 || preset >= DD_PRESET_COUNT) {
        return refuse_options();
    }
    dd_preset_options(&options, (DdPreset)preset);
    return pl_give(&DdOptionsWire, &options);
}

static int doudizhu_compile(int length) {
    DdOptions options;
    if (!pl_take(&options, &DdOptionsWire, length)) {
        return refuse_options();
    }
    PlStatus status = dd_rules_compile(&pl_doudizhu_rules, &options, &pl_fault);
    return status == PL_OK ? pl_give(&DdOptionsWire, &options) : -(int)status;
}

/* Gives a preset's options. */
PL_EXPORT int rules_preset(int game, int preset) {
    return game == PL_GAME_MAHJONG ? mahjong_preset(preset) : doudizhu_preset(preset);
}

/* Compiles the options in the input into the game's rules, and gives them as resolved. */
PL_EXPORT int rules_compile(int game, int length) {
    return game == PL_GAME_MAHJONG ? mahjong_compile(length) : doudizhu_compile(length);
}

PL_EXPORT void *rules_at(int game) {
    return game == PL_GAME_MAHJONG ? (void *)&pl_mahjong_rules : (void *)&pl_doudizhu_rules;
}

PL_EXPORT int rules_size(int game) {
    return game == PL_GAME_MAHJONG ? sizeof pl_mahjong_rules : sizeof pl_doudizhu_rules;
}
