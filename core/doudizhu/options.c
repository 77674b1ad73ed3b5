#include "doudizhu/options.h"

#define CLASSIC_PLAYS .kicker_repeats = 3, .four_with_two = true, .joker_kickers = true
#define STAKES .bomb_cap = DD_NO_BOMB_CAP, .cap = 1024, .base = 1
#define HAPPY                                                                                      \
    CLASSIC_PLAYS, STAKES, .adjacent_trio_kickers = true, .quad_as_two_pairs = true,               \
                           .bidding = DD_BIDDING_ROB, .doubling = true

static const DdOptions presets[DD_PRESET_COUNT] = {
    [DD_PRESET_CLASSIC] = {CLASSIC_PLAYS, STAKES, .bomb_factors = {2, 2, 2, 2, 2}},
    [DD_PRESET_HAPPY] = {HAPPY, .bomb_factors = {2, 2, 2, 2, 2}},
    [DD_PRESET_LAIZI] = {HAPPY, .bomb_factors = {2, 4, 4, 4, 4}, .wild_turns = 1},
    [DD_PRESET_TIANDI] = {HAPPY, .bomb_factors = {2, 4, 4, 4, 4}, .wild_turns = 2,
                          .long_bombs = true},
};

void dd_preset_options(DdOptions *options, DdPreset preset) {
    *options = presets[preset];
}

void dd_rules_set_wilds(DdRules *rules, const DdWilds *wilds) {
    rules->wilds = dd_ranks_at_least(dd_ranks_from_list(wilds->items, wilds->count), 1);
    rules->wilds_unknown = false;
}

PlStatus dd_rules_compile(DdRules *rules, const DdOptions *options, PlFault *fault) {
    DdMask kicker_ranks = options->joker_kickers ? DD_MASK_ALL : DD_MASK_TO_TWO;
    const DdWilds *wilds = &options->wilds.value;
    *rules = (DdRules){
        .options = *options,
        .single_kickers = dd_ranks_of(kicker_ranks, options->kicker_repeats),
        .chain_ranks = options->two_in_chains ? DD_MASK_TO_TWO : DD_MASK_TO_ACE,
        .longest_bomb = options->long_bombs ? DD_MAX_HAND : 4,
        .rocket_as_kickers = options->rocket_as_kickers,
        .adjacent_trio_kickers = options->adjacent_trio_kickers,
        .quad_as_two_pairs = options->quad_as_two_pairs,
        .four_with_two = options->four_with_two,
        .wilds_unknown = options->wild_turns > 0,
    };
    if (options->wilds.present) {
        dd_rules_set_wilds(rules, wilds);
        if (dd_mask_size(rules->wilds) != wilds->count) {
            return pl_fail(fault, PL_BAD_OPTION, "wilds lists % twice", wilds->items[0]);
        }
    }
    if (options->kicker_repeats == 2) {
        return pl_fail(fault, PL_BAD_OPTION, "kickerRepeats must be 1, 3 or 4, not %", 2);
    }
    return PL_OK;
}
