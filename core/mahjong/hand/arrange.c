#include "mahjong/hand/arrange.h"

#include "mahjong/hand/win.h"

/* Marks a wild's place in a group until it is known which wild goes there. */
#define SOME_WILD MJ_ALL_KINDS

static void add_tile(MjGroup *group, int as, bool is_natural) {
    PL_PUSH(group->tiles, (MjTile)(is_natural ? as : SOME_WILD));
    PL_PUSH(group->as, (MjTile)as);
}

/* The shapes that have no groups at all show the tiles as they are held. */
static void add_singles(MjGroup *group, const MjHand *hand, const MjHandRules *rules,
                        const MjSplit *reading) {
    bool is_as_held = reading->shape == MJ_SHAPE_WILDS || reading->shape == MJ_SHAPE_OUTRIGHT;
    const MjCounts *singles = is_as_held ? &hand->held : &reading->loose;
    MjCounts naturals = mj_loose_naturals(hand, rules, reading);
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        for (int copy = 0; copy < mj_count(singles, tile); copy++) {
            add_tile(group, tile, is_as_held || copy < mj_count(&naturals, tile));
        }
    }
}

/* Fills the marked places with what is left in `wilds`; first only those where a wild is itself. */
static void place_wilds(MjArrangement *arrangement, const MjHandRules *rules, MjCounts *wilds,
                        bool as_itself) {
    for (MjGroup *group = arrangement->groups.items;
         group < arrangement->groups.items + arrangement->groups.count; group++) {
        for (int i = 0; i < group->tiles.count; i++) {
            for (int kind = 0; kind < rules->wilds.count; kind++) {
                MjTile wild = rules->wilds.items[kind];
                if (group->tiles.items[i] == SOME_WILD && mj_count(wilds, wild) &&
                    (!as_itself || group->as.items[i] == wild)) {
                    group->tiles.items[i] = wild;
                    mj_count_add(wilds, wild, -1);
                }
            }
        }
    }
}

void mj_lay_out(const MjHand *hand, const MjHandRules *rules, const MjSplit *reading,
                MjArrangement *arrangement) {
    *arrangement = (MjArrangement){.shape = reading->shape};
    MjGroup *groups = arrangement->groups.items;
    if (reading->shape >= MJ_SHAPE_THIRTEEN_ORPHANS) {
        add_singles(groups, hand, rules, reading);
    }
    if (groups->tiles.count) {
        groups[arrangement->groups.count++].type = MJ_GROUP_SINGLES;
    }
    for (int index = 0; index < reading->count; index++) {
        MjPart part = reading->parts[index];
        MjGroup *group = &groups[arrangement->groups.count++];
        group->type = (MjGroupType)part.type;
        for (int i = 0; i < mj_part_size(part); i++) {
            add_tile(group, mj_part_tile(part, i), mj_part_is_natural(part, i));
        }
    }
    MjCounts wilds = hand->held;
    place_wilds(arrangement, rules, &wilds, true);
    place_wilds(arrangement, rules, &wilds, false);
}

typedef struct Listing {
    const MjHand *hand;
    const MjHandRules *rules;
    MjArrangements *arrangements;
} Listing;

static bool list_reading(const MjSplit *reading, void *user) {
    const Listing *listing = user;
    MjArrangements *list = listing->arrangements;
    PL_ASSERT(list->count < MJ_MAX_ARRANGEMENTS);
    mj_lay_out(listing->hand, listing->rules, reading, &list->items[list->count++]);
    return true;
}

static bool list_split(const MjSplit *split, void *user) {
    const Listing *listing = user;
    mj_each_reading(listing->hand, listing->rules, split, list_reading, NULL, user);
    return listing->arrangements->count == MJ_MAX_ARRANGEMENTS;
}

void mj_arrange(const MjHand *hand, const MjHandRules *rules, MjArrangements *arrangements) {
    arrangements->count = 0;
    if (mj_can_win(hand, rules)) {
        mj_each_split(hand, rules, list_split, &(Listing){hand, rules, arrangements});
    }
}
