/* mj_is_worth stops early and prunes from the start, so it is checked against the full search. */
#include "base/random.h"
#include "check.h"
#include "mahjong/rules.h"
#include "mahjong/score/score.h"

#define HANDS 3000
#define WILD 33
#define GROUPS 4

static MjRules rules;

static void compile_random_rules(uint32_t *random) {
    MjOptions options;
    mj_preset_options(&options, MJ_PRESET_STANDARD);
    options.hand.wilds.present = true;
    options.hand.wilds.value = (MjWilds){1, {WILD}};
    options.hand.wilds_win = (uint8_t)(4 * pl_quick_below(random, 2));
    options.score.combine = (MjCombine)pl_quick_below(random, MJ_COMBINE_POWER + 1);
    options.score.fans.values.count = MJ_FAN_COUNT;
    for (int fan = 0; fan < MJ_FAN_COUNT; fan++) {
        options.score.fans.values.items[fan] =
            pl_quick_below(random, 3) ? MJ_FAN_USUAL : MJ_FAN_OFF;
    }
    CHECK_EQUAL(mj_rules_compile(&rules, &options, NULL), PL_OK);
}

/* Four groups and a pair from two suits, with some tiles made wild. False if it needs a fifth copy. */
static bool make_win(MjHand *hand, uint32_t *random) {
    MjTile tiles[3 * GROUPS + 2];
    for (int at = 0; at < PL_COUNT_OF(tiles); at += 3) {
        int size = pl_min(3, PL_COUNT_OF(tiles) - at);
        int step = size == 3 ? pl_quick_below(random, 2) : 0;
        int suit = pl_quick_below(random, 4) ? MJ_SUIT_WAN : MJ_SUIT_TIAO;
        int first = suit * MJ_RANKS + pl_quick_below(random, MJ_RANKS - 2 * step);
        for (int i = 0; i < size; i++) {
            tiles[at + i] = (MjTile)(pl_quick_below(random, 6) ? first + i * step : WILD);
        }
    }
    return mj_hand_from_tiles(hand, &rules.hand, tiles, PL_COUNT_OF(tiles), NULL, NULL) == PL_OK;
}

static PlStatus compile_required_group(MjGroupType type) {
    enum { GROUPS_CODE = MJ_CLAUSE_MORE + 3 };
    MjOptions options;
    mj_preset_options(&options, MJ_PRESET_STANDARD);
    /* Present, one group, and its first two fields. */
    MjCondition condition = {7, {GROUPS_CODE, 1, 1, 2, 2, (uint8_t)(2 * type), MJ_CLAUSE_END}};
    PL_PUSH(options.score.win_requires, condition);
    return mj_rules_compile(&rules, &options, NULL);
}

static void test_single_tile_is_no_group(void) {
    CHECK_EQUAL(compile_required_group(MJ_GROUP_PAIR), PL_OK);
    CHECK_EQUAL(compile_required_group(MJ_GROUP_SINGLES), PL_BAD_OPTION);
}

int main(void) {
    test_single_tile_is_no_group();
    uint32_t random = 1;
    int wins = 0;
    for (int i = 0; i < HANDS; i++) {
        MjHand hand;
        MjScore score;
        MjScoredHand scored = {&hand, NULL, &rules.hand, &rules.score};
        MjWinFlags flags = {.self_draw = pl_quick_below(&random, 2), .seat_wind = -1};
        compile_random_rules(&random);
        if (make_win(&hand, &random) && CHECK(mj_score(&scored, &flags, &score))) {
            CHECK(mj_is_worth(&scored, &flags, score.value / 2));
            CHECK(mj_is_worth(&scored, &flags, score.value));
            CHECK(!mj_is_worth(&scored, &flags, score.value + 1));
            wins++;
        }
    }
    CHECK(wins > HANDS / 2);
    return check_report();
}
