/* Published counts of one-suit hands, and agreement between the automaton, the shanten walk and the
 * search for splits. The first falls back on the second under some rules, so the search, which uses
 * neither, says what wins. */
#include "base/random.h"
#include "check.h"
#include "mahjong/hand/arrange.h"
#include "mahjong/hand/shanten.h"
#include "mahjong/hand/suit_fit.h"
#include "mahjong/hand/win.h"
#include "mahjong/hand_checks.h"

#define RED_DRAGON 31
#define RANDOM_HANDS 20000

/* Counts the ways to add `tiles` to the hand, from `tile` on in the first suit, that win or wait. */
static int count_hands(MjHand hand, const MjHandRules *rules, int tile, int tiles) {
    if (tiles == 0) {
        return hand.size % 3 == 2 ? mj_can_win(&hand, rules) : mj_waits(&hand, rules) != 0;
    }
    int count = 0;
    for (int copies = 0; tile < MJ_RANKS && copies <= pl_min(tiles, MJ_COPIES); copies++) {
        count += count_hands(hand, rules, tile + 1, tiles - copies);
        mj_hand_add(&hand, tile, 1);
    }
    return count;
}

static void check_published_counts(void) {
    static const int WINS[] = {13259, 40746, 54637, 46848, 32135};
    MjHandOptions options = standard_options();
    options.seven_pairs = false;
    MjHandRules rules;
    CHECK_EQUAL(mj_hand_rules_compile(&rules, &options, NULL), PL_OK);
    CHECK_EQUAL(count_hands((MjHand){0}, &rules, 0, 13), 40070);
    CHECK_EQUAL(mj_hand_rules_set_wilds(&rules, &(MjWilds){1, {RED_DRAGON}}, NULL), PL_OK);
    for (int wilds = 0; wilds <= MJ_COPIES; wilds++) {
        MjHand hand = {0};
        mj_hand_add(&hand, RED_DRAGON, wilds);
        CHECK_EQUAL(count_hands(hand, &rules, 0, 14 - wilds), WINS[wilds]);
    }
}

static MjHandRules random_rules(uint32_t *random) {
    MjHandOptions options = standard_options();
    options.wilds.value.count = (uint16_t)pl_quick_below(random, 3);
    options.wilds.value.items[0] = (MjTile)pl_quick_below(random, 20);
    options.wilds.value.items[1] = (MjTile)(20 + pl_quick_below(random, 14));
    options.wild_suits.count = (uint16_t)pl_min(MJ_SUITS, pl_quick_below(random, 12));
    options.wilds_win = (uint8_t)(pl_quick_below(random, 4) ? 0 : 4);
    options.fifth_copy = pl_quick_below(random, 4);
    options.quad_as_two_pairs = pl_quick_below(random, 2);
    options.void_suit = !pl_quick_below(random, 4);
    options.pair_ranks.present = !pl_quick_below(random, 6);
    options.pair_ranks.value = (MjRanks){3, {2, 5, 8}};
    options.hand_size = pl_quick_below(random, 4) ? 13 : 16;
    MjHandRules rules;
    CHECK_EQUAL(mj_hand_rules_compile(&rules, &options, NULL), PL_OK);
    return rules;
}

/* 3n+1 tiles from a narrow stretch of kinds, so that many hands are ready, and their melds use up
 * tiles that they want. */
static MjHand random_hand(uint32_t *random, const MjHandRules *rules) {
    MjHand hand = {.void_suit = rules->void_suit ? pl_quick_below(random, 4) : MJ_VOID_NONE};
    int size = rules->hand_size - 3 * pl_max(0, pl_quick_below(random, 9) - 4);
    int first = pl_quick_below(random, MJ_KINDS);
    int stretch = 5 + pl_quick_below(random, 10);
    for (int melds = (rules->hand_size - size) / 3; melds > 0; melds--) {
        int tile = (first + pl_quick_below(random, stretch)) % MJ_KINDS;
        if (!mj_is_wild(rules, tile) && !mj_count(&hand.melded, tile)) {
            mj_count_add(&hand.melded, tile, 3 + pl_quick_below(random, 2));
        }
    }
    while (hand.size < size) {
        int pick = pl_quick_below(random, 10);
        int tile = pick < rules->wilds.count ? rules->wilds.items[pick]
                                             : (first + pl_quick_below(random, stretch)) % MJ_KINDS;
        mj_hand_add(&hand, tile, mj_copies_left(&hand, rules, tile) > 0);
    }
    return hand;
}

/* Any bytes: the quick count accepts just the hands of the set, and counts them rightly. */
static void check_plain_tiles(void) {
    MjHandOptions options = standard_options();
    options.honors.count = 3;
    MjHandRules rules;
    CHECK_EQUAL(mj_hand_rules_compile(&rules, &options, NULL), PL_OK);
    uint32_t random = 2;
    int accepted = 0;
    for (int round = 0; round < RANDOM_HANDS; round++) {
        MjTile tiles[MJ_MAX_HAND];
        int copies[256] = {0};
        int count = pl_quick_below(&random, MJ_MAX_HAND + 1);
        int first = pl_quick_below(&random, MJ_KINDS) - 1;
        int stretch = 1 + pl_quick_below(&random, 8);
        bool is_sound = count <= rules.hand_size + 1;
        for (int i = 0; i < count; i++) {
            tiles[i] = (MjTile)(first + pl_quick_below(&random, stretch));
            is_sound &= ++copies[tiles[i]] <= MJ_COPIES && mj_in_set(&rules, tiles[i]);
        }
        MjHand hand;
        CHECK_EQUAL(mj_hand_from_plain_tiles(&hand, &rules, tiles, count), is_sound);
        for (int tile = 0; is_sound && tile < MJ_KINDS; tile++) {
            CHECK_EQUAL(mj_count(&hand.held, tile), copies[tile]);
        }
        accepted += is_sound;
    }
    CHECK(accepted > RANDOM_HANDS / 4);
}

/* A fit comes back from the cache as the walk gave it, whether as steps or whole. */
static void check_cached_fits(void) {
    uint32_t random = 3;
    int uneven = 0;
    for (int round = 0; round < RANDOM_HANDS; round++) {
        int ranks = pl_quick_below(&random, 3) ? MJ_RANKS : 1 + pl_quick_below(&random, 7);
        uint32_t melded = round % 2 ? 3 * mj_one_at(pl_quick_below(&random, ranks)) : 0;
        uint32_t counts = 0;
        for (int tiles = pl_quick_below(&random, MJ_MAX_HAND + 1); tiles > 0; tiles--) {
            int place = pl_quick_below(&random, ranks);
            counts += mj_count_at(counts + melded, place) < MJ_COPIES ? mj_one_at(place) : 0;
        }
        uint32_t pair_places = round % 5 ? MJ_EVERY_PLACE : 1u << pl_quick_below(&random, MJ_RANKS);
        MjSuitKey key = mj_suit_key(counts, mj_one_at(ranks) - 1, melded, pair_places, round % 3);
        MjFit walked = mj_walk_suit(key);
        MjFit cached = mj_suit_fit(key);
        for (int pairs = 0; pairs <= 1; pairs++) {
            for (int melds = 0; melds <= MJ_MAX_MELDS; melds++) {
                /* Impossible cases may differ among themselves. */
                CHECK_EQUAL(pl_max(mj_fit_at(&cached, pairs, melds), MJ_POSSIBLE - 1),
                            pl_max(mj_fit_at(&walked, pairs, melds), MJ_POSSIBLE - 1));
            }
        }
        uneven += mj_suit_steps(key).by_pair[0] == MJ_UNEVEN;
    }
    CHECK(uneven > 0 && uneven < RANDOM_HANDS / 10);
}

/* Wilds that may only be themselves make a pung, but not a pung and a pair. */
static void check_extra_wilds_of_a_closed_suit(void) {
    enum { RED = RED_DRAGON };
    static const MjTile TILES[] = {RED, RED, RED, RED, RED, 0, 1, 2, 3, 4, 5, 6, 7};
    MjHandOptions options = standard_options();
    MjHandRules rules;
    MjHand hand;
    options.wilds.present = true;
    options.wilds.value = (MjWilds){1, {RED}};
    options.extra_wilds = MJ_MAX_EXTRA_WILDS;
    options.wild_suits.count = 0;
    CHECK_EQUAL(mj_hand_rules_compile(&rules, &options, NULL), PL_OK);
    CHECK_EQUAL(mj_hand_from_tiles(&hand, &rules, TILES, PL_COUNT_OF(TILES), NULL, NULL), PL_OK);
    CHECK(!check_each_draw(&hand, &rules));
}

int main(void) {
    check_extra_wilds_of_a_closed_suit();
    check_published_counts();
    check_plain_tiles();
    check_cached_fits();
    uint32_t random = 1;
    int ready = 0;
    for (int i = 0; i < RANDOM_HANDS; i++) {
        MjHandRules rules = random_rules(&random);
        MjHand hand = random_hand(&random, &rules);
        ready += check_each_draw(&hand, &rules);
    }
    CHECK(ready > RANDOM_HANDS / 4);
    return check_report();
}
