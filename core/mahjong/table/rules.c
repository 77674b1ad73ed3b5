#include "mahjong/table/rules.h"

#include "mahjong/table/conflicts.h"
#include "mahjong/table/idle_options.h"
#include "mahjong/table/presets.generated.h"
#include "mahjong/wire_types.generated.h"

void mj_preset_options(MjOptions *options, MjPreset preset) {
    bool is_whole =
        pl_unpack(options, &MjOptionsWire, PRESETS[preset].bytes, PRESETS[preset].length);
    PL_ASSERT(is_whole);
    (void)is_whole;
}

static MjHandSettings hand_settings_of(const MjOptions *options) {
    return (MjHandSettings){.hand = options->hand, .wild_flip = options->table.wild_flip};
}

static MjReview review_of(const MjRules *rules) {
    return (MjReview){&rules->score, &rules->hand, hand_settings_of(&rules->options)};
}

static MjTileSet kinds_of_ranks(const MjRanks *ranks) {
    MjTileSet kinds = 0;
    for (int i = 0; i < ranks->count; i++) {
        for (int suit = 0; suit < MJ_NUMBERED_SUITS; suit++) {
            kinds |= mj_only(suit * MJ_RANKS + ranks->items[i] - 1);
        }
    }
    return kinds;
}

/* Where a fan lifts `pairRanks`, the hand rules take any pair, and the scorer applies the limit. */
static PlStatus compile_hand(MjRules *rules, MjScoreSetting *setting, PlFault *fault) {
    MjHandSettings settings = hand_settings_of(&rules->options);
    PlStatus status = mj_hand_settings_compile(&rules->hand, &settings, fault);
    rules->options.hand = settings.hand;
    setting->most_wilds = mj_most_wilds(&settings);
    setting->has_flowers = rules->hand.skipped || rules->hand.idle ||
                           rules->options.table.lay_wilds || rules->options.table.turned_bonus;
    if (status == PL_OK && settings.hand.pair_ranks.present &&
        mj_lifts_pair_limit(&rules->options.score)) {
        setting->small_pairs = kinds_of_ranks(&settings.hand.pair_ranks.value);
        settings.hand.pair_ranks.present = false;
        status = mj_hand_settings_compile(&rules->hand, &settings, fault);
    }
    return status;
}

/* After every condition has been compiled. */
static void note_what_is_read(MjRules *rules, const MjCompiler *compiler) {
    const MjTableOptions *table = &rules->options.table;
    rules->circumstances_read = compiler->circumstances_read;
    rules->tells_more = compiler->reads_more || rules->score.flowers_win ||
                        rules->score.honor_discards_win || table->wild_freezes || table->treasure ||
                        table->mixed_kongs.present || table->dealer_after.present ||
                        table->first_round_wind.present || table->declaring.present ||
                        table->kong_draws || mj_pays_by_conditions(&rules->options.pay);
}

PlStatus mj_rules_compile(MjRules *rules, const MjOptions *options, PlFault *fault) {
    MjScoreSetting setting = {.base = options->table.base};
    MjCompiler compiler;
    rules->options = *options;
    PlStatus status = compile_hand(rules, &setting, fault);
    if (status == PL_OK) {
        status = mj_check_flow_options(&rules->hand, &rules->options.hand, &options->table, fault);
    }
    if (status == PL_OK) {
        status = mj_score_rules_compile(&rules->score, &rules->options.score, &setting, &compiler,
                                        fault);
    }
    if (status == PL_OK) {
        status =
            mj_pay_rules_compile(&rules->pay, &options->pay, &options->table, &compiler, fault);
    }
    if (status == PL_OK) {
        note_what_is_read(rules, &compiler);
        MjReview review = review_of(rules);
        status = mj_check_winnable(&review, fault);
    }
    return status;
}

void mj_rules_warnings(const MjRules *rules, MjWarnings *warnings) {
    MjReview review = review_of(rules);
    mj_find_warnings(&review, warnings);
    mj_warn_of_idle_options(&review, &rules->options.table, &rules->options.pay, warnings);
}
