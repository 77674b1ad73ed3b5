#include "mahjong/hand/few_readings.h"

#define MOST_READINGS (1 + 2 * MJ_NUMBERED_SUITS)
#define EVERY_SUIT ((1 << MJ_SUITS) - 1)

/* The sets of suits that a hand may keep to, the narrowest first. Bit 3 is the honours. */
static const uint8_t SUIT_SETS[] = {8, 1, 2, 4, 9, 10, 12, 3, 5, 6, 11, 13, 14, 7, 15};

typedef struct Listing {
    MjMeasure *measure;
    const MjAim *aim;
    MjCounts readings[MOST_READINGS];
    int count;
} Listing;

/* Reads wilds as `tile` until there are that many copies, for as long as the hand still wins. */
static void read_as(MjMeasure *measure, MjAim *aim, int tile, int copies) {
    copies = pl_min(copies, mj_count(&aim->usable, tile));
    if (!mj_takes_wilds(aim->rules, mj_suit_of(tile))) {
        copies = pl_min(copies, mj_most_in_closed_suit(aim->hand, tile));
    }
    while (aim->wilds > 0 && mj_count(&aim->naturals, tile) < copies) {
        MjAim next = *aim;
        mj_count_add(&next.naturals, tile, 1);
        next.wilds--;
        if (mj_measure(measure, &next, 1)) {
            return;
        }
        *aim = next;
    }
}

/* Lists the reading within `suits` that is nearest to `wanted`. Returns whether there is one. */
static bool list_reading(Listing *listing, int suits, const MjCounts *wanted) {
    MjAim aim = *listing->aim;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        if (!(suits >> suit & 1)) {
            if (aim.naturals.suits[suit] | aim.hand->melded.suits[suit]) {
                return false;
            }
            aim.usable.suits[suit] = 0;
        }
    }
    if (mj_measure(listing->measure, &aim, 1)) {
        return false;
    }
    for (int step = 0; step < 2 * MJ_KINDS; step++) {
        int tile = step % MJ_KINDS;
        read_as(listing->measure, &aim, tile,
                mj_count(step < MJ_KINDS ? wanted : &aim.usable, tile));
    }
    PL_ASSERT(aim.wilds == 0);
    for (int i = 0; i < listing->count; i++) {
        uint32_t difference = 0;
        for (int suit = 0; suit < MJ_SUITS; suit++) {
            difference |= listing->readings[i].suits[suit] ^ aim.naturals.suits[suit];
        }
        if (!difference) {
            return true;
        }
    }
    listing->readings[listing->count++] = aim.naturals;
    return true;
}

bool mj_each_of_few_readings(MjMeasure *measure, const MjAim *aim, MjLooseVisitor *visit,
                             void *user) {
    static const MjCounts EACH_HONOR = {{0, 0, 0, MJ_EACH_RANK}};
    Listing listing = {.measure = measure, .aim = aim};
    const MjCounts *held = &aim->hand->held;
    /* With no void suit, a bit that is no suit's. */
    int voids = aim->rules->void_suit ? mj_void_choices(aim->hand) : 1 << MJ_SUITS;
    for (int i = 0; i < PL_COUNT_OF(SUIT_SETS); i++) {
        if (voids & ~SUIT_SETS[i] && list_reading(&listing, SUIT_SETS[i], held)) {
            break;
        }
    }
    for (; voids; voids &= voids - 1) {
        int suits = EVERY_SUIT & ~(voids & -voids);
        list_reading(&listing, suits, held);
        list_reading(&listing, suits, &EACH_HONOR);
    }
    for (int i = 0; i < listing.count; i++) {
        if (visit(&listing.readings[i], user)) {
            return true;
        }
    }
    return false;
}
