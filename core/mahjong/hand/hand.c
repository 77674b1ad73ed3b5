#include "mahjong/hand/hand.h"

#include "base/bits.h"

static PlStatus refuse_tile(PlFault *fault, int tile) {
    return pl_fail(fault, PL_BAD_TILE, "tile % is not in this rule set", tile);
}

static PlStatus refuse_size(PlFault *fault, int size) {
    return pl_fail(fault, PL_BAD_HAND_SIZE,
                   "% tiles, with three for each meld, are more than a hand holds", size);
}

/* Counts tiles of the set into one part of `hand`, checking the copies over all its parts. */
static PlStatus count_carefully(MjHand *hand, MjCounts *part, const MjHandRules *rules,
                                const MjTile *tiles, int count, PlFault *fault) {
    int flowers = 0;
    for (int i = 0; i < count; i++) {
        int tile = tiles[i];
        if (!mj_in_set(rules, tile)) {
            return refuse_tile(fault, tile);
        }
        bool is_flower = tile >= MJ_KINDS;
        if (is_flower ? flowers >> (tile - MJ_KINDS) & 1 : mj_copies_left(hand, tile) == 0) {
            return pl_fail(fault, PL_TOO_MANY_COPIES, "more copies of tile % than the set has",
                           tile);
        }
        if (is_flower) {
            flowers |= 1 << (tile - MJ_KINDS);
        } else {
            mj_count_add(part, tile, 1);
        }
    }
    return PL_OK;
}

static PL_COLD PlStatus hold_carefully(MjHand *hand, const MjHandRules *rules, const MjTile *tiles,
                                       int count, PlFault *fault) {
    *hand = (MjHand){0};
    for (int i = 0; i < count; i++) {
        if (!mj_in_set(rules, tiles[i])) {
            return refuse_tile(fault, tiles[i]);
        }
        hand->size += tiles[i] < MJ_KINDS;
    }
    if (hand->size > rules->hand_size + 1) {
        return refuse_size(fault, hand->size);
    }
    return count_carefully(hand, &hand->held, rules, tiles, count, fault);
}

static bool is_sound_meld(const MjMeld *meld, const MjHandRules *rules) {
    int low = MJ_ALL_KINDS;
    MjTileSet kinds = 0;
    for (int i = 0; i < meld->tiles.count; i++) {
        int tile = meld->tiles.items[i];
        if (tile >= MJ_KINDS || mj_is_wild(rules, tile)) {
            return false;
        }
        low = pl_min(low, tile);
        kinds |= mj_only(tile);
    }
    bool is_kong = meld->type == MJ_MELD_GANG;
    if (meld->tiles.count != 3 + is_kong || (meld->kind != MJ_KONG_NONE && !is_kong)) {
        return false;
    }
    if (meld->type != MJ_MELD_CHI) {
        return kinds >> low == 1;
    }
    return kinds >> low == 7 && low < MJ_FIRST_HONOR && mj_place_of(low) < MJ_RANKS - 2;
}

static PL_COLD PlStatus add_context(MjHand *hand, const MjHandRules *rules,
                                    const MjContext *context, PlFault *fault) {
    int size = hand->size + 3 * context->melds.count;
    if (size > rules->hand_size + 1) {
        return refuse_size(fault, size);
    }
    for (int i = 0; i < context->melds.count; i++) {
        const MjMeld *meld = &context->melds.items[i];
        if (!is_sound_meld(meld, rules)) {
            return pl_fail(fault, PL_BAD_MELD,
                           "melds[%] holds a wild, or its tiles or kind do not fit its type", i);
        }
        PlStatus status = count_carefully(hand, &hand->melded, rules, meld->tiles.items,
                                          meld->tiles.count, fault);
        if (status != PL_OK) {
            return status;
        }
    }
    hand->void_suit = rules->void_suit ? context->void_suit : MJ_VOID_NONE;
    return count_carefully(hand, &hand->seen, rules, context->seen.items, context->seen.count,
                           fault);
}

PlStatus mj_hand_from_tiles(MjHand *hand, const MjHandRules *rules, const MjTile *tiles, int count,
                            const MjContext *context, PlFault *fault) {
    if (rules->wilds_unknown) {
        return pl_fail(fault, PL_BAD_OPTION,
                       "these rules turn up their wilds each hand: give them in the option wilds, "
                       "or take the rules from rulesOf(view)",
                       0);
    }
    PlStatus status = mj_hand_from_plain_tiles(hand, rules, tiles, count)
                          ? PL_OK
                          : hold_carefully(hand, rules, tiles, count, fault);
    return context && status == PL_OK ? add_context(hand, rules, context, fault) : status;
}

MjTileSet mj_discardable(const MjHand *hand, const MjHandRules *rules) {
    MjCounts naturals = mj_naturals(hand, rules);
    int void_suit = (int)hand->void_suit - MJ_VOID_WAN;
    if (void_suit >= 0 && naturals.suits[void_suit]) {
        return mj_kinds_in(&naturals) & (MjTileSet)511 << (MJ_RANKS * void_suit);
    }
    MjTileSet kinds = mj_kinds_in(&naturals);
    return kinds && !rules->wild_discard ? kinds : mj_kinds_in(&hand->held);
}

int mj_void_choices(const MjHand *hand) {
    const uint32_t *melded = hand->melded.suits;
    int unmelded = (melded[0] ? 0 : 1) | (melded[1] ? 0 : 2) | (melded[2] ? 0 : 4);
    return hand->void_suit == MJ_VOID_NONE ? unmelded
                                           : unmelded & 1 << (hand->void_suit - MJ_VOID_WAN);
}

static int sort_key(const MjHandRules *rules, int tile) {
    return tile + MJ_ALL_KINDS * mj_is_wild(rules, tile);
}

void mj_sort(MjTile *tiles, int count, const MjHandRules *rules) {
    for (int i = 1; i < count; i++) {
        MjTile tile = tiles[i];
        int at = i;
        for (; at > 0 && sort_key(rules, tiles[at - 1]) > sort_key(rules, tile); at--) {
            tiles[at] = tiles[at - 1];
        }
        tiles[at] = tile;
    }
}
