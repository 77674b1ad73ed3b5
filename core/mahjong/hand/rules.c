#include "mahjong/hand/rules.h"

#include "base/bits.h"

#define EVERY_SUIT 15
#define EVERY_PLACE 511

bool mj_in_set(const MjHandRules *rules, int tile) {
    if (tile < 0 || tile >= MJ_ALL_KINDS) {
        return false;
    }
    return mj_is_skipped(rules, tile) || (tile < MJ_KINDS && mj_count(&rules->in_set, tile));
}

int mj_copies_in_set(const MjHandRules *rules, int tile) {
    if (!mj_in_set(rules, tile)) {
        return 0;
    }
    return tile < MJ_KINDS ? mj_copies_of(rules, tile) : 1;
}

bool mj_is_wild(const MjHandRules *rules, int tile) {
    return (rules->wilds.count > 0 && tile == rules->wilds.items[0]) ||
           (rules->wilds.count > 1 && tile == rules->wilds.items[1]);
}

static MjCounts without(MjCounts mask, MjTileSet kinds) {
    for (kinds &= ~MJ_EVERY_FLOWER; kinds; kinds &= kinds - 1) {
        int tile = mj_lowest_tile(kinds);
        mj_count_add(&mask, tile, -mj_count(&mask, tile));
    }
    return mask;
}

PlStatus mj_hand_rules_set_wilds(MjHandRules *rules, const MjWilds *wilds, PlFault *fault) {
    MjCounts naturals = without(rules->holdable, rules->idle);
    if (rules->extra_wilds && wilds->count != 1) {
        return pl_fail(fault, PL_BAD_OPTION, "extraWilds needs one kind in wilds", 0);
    }
    for (int i = 0; i < wilds->count; i++) {
        int tile = wilds->items[i];
        if (tile >= MJ_KINDS || !mj_count(&naturals, tile)) {
            return pl_fail(
                fault, PL_BAD_OPTION,
                "wilds: tile % is missing from `honors` or `suits`, is a bonus tile or is repeated",
                tile);
        }
        mj_count_add(&naturals, tile, -7);
    }
    for (int i = 0; i < MJ_MAX_WILD_KINDS; i++) {
        rules->wild_at[i].suit = (uint8_t)(i < wilds->count ? mj_suit_of(wilds->items[i]) : 0);
        rules->wild_at[i].place =
            (uint8_t)(i < wilds->count ? mj_place_of(wilds->items[i]) : MJ_RANKS);
    }
    rules->naturals = naturals;
    rules->wilds = *wilds;
    rules->wilds_unknown = false;
    return PL_OK;
}

/* Returns the suits that have tiles, or zero if something is listed twice. */
static int fill_set(MjCounts *in_set, const MjHandOptions *options) {
    int suits = 0;
    for (int i = 0; i < options->suits.count; i++) {
        suits |= 1 << options->suits.items[i];
        in_set->suits[options->suits.items[i]] = 7 * MJ_EACH_RANK;
    }
    for (int i = 0; i < options->honors.count; i++) {
        in_set->suits[MJ_SUIT_HONOR] |= 7 * mj_one_at(options->honors.items[i] - MJ_FIRST_HONOR);
    }
    if (pl_count_bits((uint32_t)suits) != options->suits.count ||
        pl_count_bits(in_set->suits[MJ_SUIT_HONOR]) != MJ_COUNT_BITS * options->honors.count) {
        return 0;
    }
    return suits | (options->honors.count > 0) << MJ_SUIT_HONOR;
}

static void limit_pairs(MjHandRules *rules, const MjHandOptions *options) {
    int places = rules->limited_pair ? 0 : EVERY_PLACE;
    rules->pair_places[MJ_SUIT_HONOR] = (uint16_t)places;
    for (int i = 0; i < options->pair_ranks.value.count; i++) {
        places |= 1 << (options->pair_ranks.value.items[i] - 1);
    }
    for (int suit = 0; suit < MJ_NUMBERED_SUITS; suit++) {
        rules->pair_places[suit] = (uint16_t)places;
    }
}

static const char *conflict_in(const MjHandOptions *options, const MjHandRules *rules, int suits) {
    if (options->hand_size != 13 && options->hand_size != 16) {
        return "handSize must be 13 or 16, not %";
    }
    if (options->suits.count < 1 + options->void_suit) {
        return "suits must list at least one suit, or two with voidSuit";
    }
    if (!suits) {
        return "suits and honors must list nothing twice";
    }
    if (rules->wild_suits > EVERY_SUIT) {
        return "wildSuits cannot list flower";
    }
    if (options->extra_wilds && options->flowers) {
        return "extraWilds cannot go with flowers";
    }
    return rules->pair_places[0] ? NULL : "pairRanks must list a rank, or be null for any pair";
}

static void add_extra_shapes(MjHandRules *rules, const MjHandOptions *options) {
    bool has_three_suits = options->suits.count == MJ_NUMBERED_SUITS && !options->void_suit;
    int shapes = 0;
    if (options->hand_size == 16) {
        rules->eight_pairs = (uint8_t)options->eight_pairs;
        shapes = (rules->eight_pairs != MJ_EIGHT_PAIRS_OFF) << MJ_SHAPE_EIGHT_PAIRS;
    } else if (has_three_suits) {
        shapes = options->knitted << MJ_SHAPE_KNITTED |
                 options->knitted << MJ_SHAPE_HONORS_AND_KNITTED |
                 options->scattered << MJ_SHAPE_SCATTERED;
    }
    for (int i = 0; i < options->any_tiles.count; i++) {
        rules->any_tiles[i] = (MjTileSet)options->any_tiles.items[i];
        shapes |= 1 << MJ_SHAPE_ANY_TILES;
    }
    rules->extra_shapes = (uint16_t)shapes;
}

/* A wild may still stand for a numbered kind that is laid down, since runs pass through it. */
static PlStatus add_bonus_tiles(MjHandRules *rules, const MjHandOptions *options, PlFault *fault) {
    MjTileSet listed = (MjTileSet)options->bonus_tiles;
    rules->skipped = options->flowers ? MJ_EVERY_FLOWER : 0;
    for (MjTileSet rest = listed; rest; rest &= rest - 1) {
        if (!mj_in_set(rules, mj_lowest_tile(rest))) {
            return pl_fail(fault, PL_BAD_OPTION, "bonusTiles: tile % is not in the set",
                           mj_lowest_tile(rest));
        }
    }
    rules->idle = options->bonus_by_choice ? listed & ~MJ_EVERY_FLOWER : 0;
    rules->skipped |= listed & ~rules->idle;
    rules->holdable = without(rules->in_set, rules->skipped);
    rules->in_set.suits[MJ_SUIT_HONOR] = rules->holdable.suits[MJ_SUIT_HONOR];
    rules->thirteen_orphans &= !(listed & ~MJ_EVERY_FLOWER);
    return PL_OK;
}

PlStatus mj_hand_rules_compile(MjHandRules *rules, const MjHandOptions *options, PlFault *fault) {
    bool whole_set = options->suits.count + options->honors.count == MJ_NUMBERED_SUITS + 7;
    *rules = (MjHandRules){
        .hand_size = options->hand_size,
        .wilds_win = options->wilds_win,
        .extra_wilds = options->extra_wilds,
        .wild_discard = options->wild_discard,
        .fifth_copy = options->fifth_copy,
        .seven_pairs = options->seven_pairs && options->hand_size == 13,
        .quad_as_two_pairs = options->quad_as_two_pairs,
        .thirteen_orphans = options->thirteen_orphans && options->hand_size == 13 && whole_set &&
                            !options->void_suit,
        .void_suit = options->void_suit,
        .limited_pair = options->pair_ranks.present,
    };
    int suits = fill_set(&rules->in_set, options);
    for (int i = 0; i < options->wild_suits.count; i++) {
        rules->wild_suits |= (uint8_t)(1 << options->wild_suits.items[i]);
    }
    rules->limited_wilds = suits & ~rules->wild_suits;
    limit_pairs(rules, options);
    add_extra_shapes(rules, options);
    const char *conflict = conflict_in(options, rules, suits);
    if (conflict) {
        return pl_fail(fault, PL_BAD_OPTION, conflict, options->hand_size);
    }
    PlStatus status = add_bonus_tiles(rules, options, fault);
    if (status == PL_OK) {
        status = mj_hand_rules_set_wilds(rules, &options->wilds.value, fault);
    }
    rules->wilds_unknown = !options->wilds.present;
    return status;
}

PlStatus mj_hand_settings_compile(MjHandRules *rules, MjHandSettings *settings, PlFault *fault) {
    if (settings->wild_flip == 0) {
        settings->hand.wilds.present = true;
    }
    return mj_hand_rules_compile(rules, &settings->hand, fault);
}
