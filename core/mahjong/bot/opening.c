#include "mahjong/bot/opening.h"

#define WILD_STRENGTH 200

/* Counts a suit's tiles, and more for each two of them that could share a meld. */
static int strength_of(uint32_t suit) {
    int strength = 0;
    for (int place = 0; place < MJ_RANKS; place++, suit >>= MJ_COUNT_BITS) {
        int count = mj_count_at(suit, 0);
        int from_edge = pl_min(pl_min(place, MJ_RANKS - 1 - place), 2);
        strength += count * (16 + from_edge + 6 * (count - 1)) +
                    6 * pl_min(count, mj_count_at(suit, 1)) +
                    3 * pl_min(count, mj_count_at(suit, 2));
    }
    return strength;
}

/* What the picks take from their suit, plus all of that suit: a weak one is the one to break. */
static int exchange_loss(MjCounts naturals, const MjFewTiles *tiles) {
    int loss = 0;
    for (int i = 0; i < tiles->count; i++) {
        int tile = tiles->items[i];
        if (tile >= MJ_KINDS || !mj_count(&naturals, tile)) {
            loss += WILD_STRENGTH;
        } else {
            int before = strength_of(naturals.suits[mj_suit_of(tile)]);
            mj_count_add(&naturals, tile, -1);
            loss += before - strength_of(naturals.suits[mj_suit_of(tile)]) + (i ? 0 : before);
        }
    }
    return loss;
}

double mj_opening_value(const MjHand *hand, const MjHandRules *rules, const MjAction *action) {
    MjCounts naturals = mj_naturals(hand, rules);
    int loss = action->type == MJ_ACTION_VOID ? strength_of(naturals.suits[action->suit])
                                              : exchange_loss(naturals, &action->tiles);
    return 100.0 / (100 + loss);
}
