#include "mahjong/hand/splits.h"

#include "mahjong/hand/special_shapes.h"

typedef struct Search {
    MjSplitVisitor *visit;
    void *user;
    MjSplit split;
    uint8_t counts[MJ_KINDS + 2];
    int wilds;
    int melds;
    int pairs;
} Search;

/* The parts that can hold the lowest natural tile, those with fewer wilds first. */
static const MjPart FORMS[] = {
    {MJ_GROUP_PUNG, 0, 7}, {MJ_GROUP_RUN, 0, 7}, {MJ_GROUP_PAIR, 0, 3}, {MJ_GROUP_PUNG, 0, 3},
    {MJ_GROUP_RUN, 0, 3},  {MJ_GROUP_RUN, 0, 5}, {MJ_GROUP_PAIR, 0, 1}, {MJ_GROUP_PUNG, 0, 1},
};

/* Takes the part out of what is left, or with `sign` -1 puts it back. False if it is not there. */
static bool take_part(Search *search, MjPart part, int sign) {
    bool is_there = true;
    for (int i = 0; i < mj_part_size(part); i++) {
        if (part.naturals >> i & 1) {
            uint8_t *count = &search->counts[mj_part_tile(part, i)];
            is_there &= *count > 0;
            *count = (uint8_t)(*count - sign);
        } else {
            search->wilds -= sign;
        }
    }
    *(part.type == MJ_GROUP_PAIR ? &search->pairs : &search->melds) -= sign;
    return is_there && (search->wilds | search->pairs | search->melds) >= 0;
}

static bool stays_in_suit(MjPart part) {
    int last = mj_place_of(part.first) + (part.naturals == 3 ? 1 : 2);
    return part.type != MJ_GROUP_RUN || (part.first < MJ_FIRST_HONOR && last < MJ_RANKS);
}

static bool finish_with_wilds(const Search *search) {
    MjSplit split = search->split;
    for (int i = 0; i < search->melds + search->pairs; i++) {
        split.parts[split.count++] =
            (MjPart){i < search->melds ? MJ_GROUP_PUNG : MJ_GROUP_PAIR, 0, 0};
    }
    return search->visit(&split, search->user);
}

/* Parts that start on one tile come in the order of FORMS, so no split comes twice. */
static bool split_from(Search *search, int tile, int form) {
    for (; tile < MJ_KINDS && !search->counts[tile]; tile++) {
        form = 0;
    }
    if (tile == MJ_KINDS) {
        return finish_with_wilds(search);
    }
    bool stopped = false;
    for (; form < PL_COUNT_OF(FORMS) && !stopped; form++) {
        MjPart part = FORMS[form];
        part.first = (MjTile)tile;
        if (take_part(search, part, 1) && stays_in_suit(part)) {
            search->split.parts[search->split.count++] = part;
            stopped = split_from(search, tile, form);
            search->split.count--;
        }
        take_part(search, part, -1);
    }
    return stopped;
}

static bool split_into(Search *search, MjShape shape, int melds, int pairs) {
    search->split.shape = shape;
    search->melds = melds;
    search->pairs = pairs;
    return split_from(search, 0, 0);
}

/* A natural pair must be the pair. Otherwise a wild joins any natural, or two wilds each other. */
static bool split_orphans(Search *search, const MjCounts *naturals) {
    int size = mj_has_orphan_pair(naturals) ? 2 : 1;
    search->split = (MjSplit){MJ_SHAPE_THIRTEEN_ORPHANS, 1, {{MJ_GROUP_PAIR, 0, 0}}};
    MjSplit split = search->split;
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        split.parts[0] = (MjPart){MJ_GROUP_PAIR, (MjTile)tile, size == 2 ? 3 : 1};
        if (search->counts[tile] == size && search->visit(&split, search->user)) {
            return true;
        }
    }
    return size == 1 && search->wilds >= 2 && search->visit(&search->split, search->user);
}

bool mj_each_split(const MjHand *hand, const MjHandRules *rules, MjSplitVisitor *visit,
                   void *user) {
    MjCounts naturals = mj_naturals(hand, rules);
    Search search = {.visit = visit, .user = user};
    search.wilds = mj_wilds_held(hand, rules);
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        search.counts[tile] = (uint8_t)mj_count(&naturals, tile);
    }
    bool is_full = hand->size == MJ_SPECIAL_SIZE;
    return split_into(&search, MJ_SHAPE_STANDARD, hand->size / 3, 1) ||
           (is_full && rules->seven_pairs &&
            split_into(&search, MJ_SHAPE_SEVEN_PAIRS, 0, MJ_PAIRS)) ||
           (is_full && rules->thirteen_orphans &&
            mj_fit_orphans(&naturals) + search.wilds == MJ_SPECIAL_SIZE &&
            split_orphans(&search, &naturals)) ||
           (rules->wilds_win && search.wilds >= rules->wilds_win &&
            visit(&(MjSplit){.shape = MJ_SHAPE_WILDS}, user));
}
