#include "mahjong/hand/extra_shapes.h"
#include "mahjong/hand/special_shapes.h"
#include "mahjong/hand/splits.h"

typedef struct Search {
    const MjHand *hand;
    const MjHandRules *rules;
    const MjSplit *split;
    MjSplitVisitor *visit;
    MjSplitVisitor *skip;
    void *user;
    MjSplit reading;
    /* How many wilds stand for each kind so far. */
    uint8_t stand_ins[MJ_KINDS];
    int voids; /* once the parts are read, as for place_part */
} Search;

int mj_most_stand_ins(const MjHand *hand, const MjHandRules *rules, int tile) {
    int held = mj_count(&hand->held, tile);
    bool is_wild = mj_is_wild(rules, tile);
    if (!(rules->wild_suits >> mj_suit_of(tile) & 1)) {
        return is_wild ? mj_most_in_closed_suit(hand, tile) : 0;
    }
    if (!mj_count(&rules->in_set, tile)) {
        return 0;
    }
    int taken = mj_count(&hand->melded, tile) + (is_wild ? 0 : held);
    return rules->fifth_copy ? MJ_MAX_HAND : pl_max(0, MJ_COPIES - taken);
}

/* Counts one more wild as `tile`, and returns whether the rules allow it. */
static bool stand_in(Search *search, int tile) {
    return ++search->stand_ins[tile] <= mj_most_stand_ins(search->hand, search->rules, tile);
}

/* `voids` are the suits that the hand may still be void of; returns those left, or zero. */
static int place_part(Search *search, int index, int voids) {
    MjPart part = search->reading.parts[index];
    MjShape shape = search->split->shape;
    const MjHandRules *rules = search->rules;
    int suit = mj_suit_of(part.first);
    bool allowed = true;
    for (int i = 0; i < mj_part_size(part); i++) {
        if (!mj_part_is_natural(part, i)) {
            allowed &= stand_in(search, mj_part_tile(part, i));
        }
    }
    if (shape == MJ_SHAPE_SEVEN_PAIRS || shape == MJ_SHAPE_EIGHT_PAIRS) {
        allowed &= part.type != MJ_GROUP_RUN;
        for (int i = 0; i < index && !rules->quad_as_two_pairs; i++) {
            allowed &= search->reading.parts[i].first != part.first;
        }
    } else if (part.type == MJ_GROUP_PAIR && shape == MJ_SHAPE_STANDARD) {
        allowed &= rules->pair_places[suit] >> mj_place_of(part.first) & 1;
    }
    return allowed ? voids & ~(1 << suit) : 0;
}

static void lift_part(Search *search, MjPart part) {
    for (int i = 0; i < mj_part_size(part); i++) {
        if (!mj_part_is_natural(part, i)) {
            search->stand_ins[mj_part_tile(part, i)]--;
        }
    }
}

/* Completes the reading with its loose tiles. Wilds stand for those that no natural tile covers. */
static bool visit_loose(const MjCounts *loose, void *user) {
    Search search = *(const Search *)user;
    MjSplit *reading = &search.reading;
    MjCounts naturals = mj_loose_naturals(search.hand, search.rules, reading);
    reading->loose = *loose;
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        int copies = mj_count(loose, tile);
        int wilds = copies - mj_count(&naturals, tile);
        search.voids &= ~((copies > 0) << mj_suit_of(tile));
        if (wilds < 0) {
            return false;
        }
        for (; wilds > 0; wilds--) {
            if (!stand_in(&search, tile)) {
                return false;
            }
            reading->loose_stand_ins += !mj_is_wild(search.rules, tile) ||
                                        search.stand_ins[tile] > mj_count(&search.hand->held, tile);
        }
    }
    return search.voids && search.visit(reading, search.user);
}

/* For a reading whose parts are read, of a shape that may have loose tiles. */
static PL_COLD bool read_loose(Search *search) {
    const MjSplit *reading = &search->reading;
    MjCounts loose = reading->loose;
    if (reading->shape == MJ_SHAPE_THIRTEEN_ORPHANS) {
        if (!mj_is_orphan(reading->parts[0].first)) {
            return false;
        }
        loose =
            (MjCounts){{mj_orphans_of(0), mj_orphans_of(1), mj_orphans_of(2), mj_orphans_of(3)}};
        mj_count_add(&loose, reading->parts[0].first, -1);
    }
    if (mj_kinds_in(&loose)) {
        return visit_loose(&loose, search);
    }
    const MjExtraShape *shape = mj_extra_shapes[reading->shape];
    if (!shape || (reading->count && search->rules->eight_pairs == MJ_EIGHT_PAIRS_PUNG)) {
        return search->visit(reading, search->user);
    }
    MjAim aim = mj_aim_of(search->hand, search->rules);
    return shape->each_loose(&aim, visit_loose, search);
}

/* A part's readings are numbered: twice the first tile, plus one for a run. */
static int run_choice(int first) {
    return 2 * first + 1;
}

static bool read_as(MjPart part, int choice, MjPart *reading) {
    int first = choice / 2;
    bool is_run = choice % 2;
    *reading = (MjPart){is_run ? MJ_GROUP_RUN : part.type, (MjTile)first, part.naturals};
    if (!is_run) {
        return part.type != MJ_GROUP_RUN && (!part.naturals || first == part.first);
    }
    if (part.naturals) {
        reading->naturals = (uint8_t)(part.naturals << (part.first - first));
    }
    bool may_run =
        part.type == MJ_GROUP_RUN || (part.type == MJ_GROUP_PUNG && part.naturals <= MJ_FIRST);
    return may_run && reading->naturals <= MJ_ALL_THREE && first < MJ_FIRST_HONOR &&
           mj_place_of(first) < MJ_RANKS - 2;
}

static bool same_part(MjPart a, MjPart b) {
    return a.type == b.type && a.first == b.first && a.naturals == b.naturals;
}

/* Offers `skip` the first `count` parts, where more parts or a single may follow. */
static bool is_skipped(Search *search, int count) {
    MjSplit *reading = &search->reading;
    if (!search->skip || (count == reading->count && reading->shape != MJ_SHAPE_EIGHT_PAIRS)) {
        return false;
    }
    reading->count = count;
    bool skipped = search->skip(reading, search->user);
    reading->count = search->split->count;
    return skipped;
}

/* Equal parts take their choices in order, so no reading comes twice. */
static bool read_from(Search *search, int index, int voids, int last_choice) {
    const MjSplit *split = search->split;
    if (index == split->count) {
        search->voids = voids;
        return split->shape >= MJ_SHAPE_THIRTEEN_ORPHANS
                   ? read_loose(search)
                   : search->visit(&search->reading, search->user);
    }
    MjPart part = split->parts[index];
    if (pl_count_bits(part.naturals) == mj_part_size(part)) {
        int voids_left = place_part(search, index, voids);
        return voids_left && read_from(search, index + 1, voids_left, 0);
    }
    /* A part with a natural tile reads at the lowest as the run that ends on that tile. */
    int low = part.naturals ? pl_max(0, run_choice(part.first - 2)) : 0;
    int high = part.naturals ? run_choice(part.first) : run_choice(MJ_KINDS - 1);
    if (index > 0 && same_part(part, split->parts[index - 1])) {
        high = last_choice;
    }
    bool stopped = false;
    for (int choice = high; choice >= low && !stopped; choice--) {
        MjPart *reading = &search->reading.parts[index];
        if (read_as(part, choice, reading)) {
            int voids_left = place_part(search, index, voids);
            stopped = voids_left && !is_skipped(search, index + 1) &&
                      read_from(search, index + 1, voids_left, choice);
            lift_part(search, *reading);
        }
    }
    return stopped;
}

bool mj_each_reading(const MjHand *hand, const MjHandRules *rules, const MjSplit *split,
                     MjSplitVisitor *visit, MjSplitVisitor *skip, void *user) {
    Search search = {hand, rules, split, visit, skip, user, *split, {0}, 0};
    /* With no void suit, a bit that no suit clears. */
    int voids = rules->void_suit ? mj_void_choices(hand) : 1 << MJ_SUITS;
    return read_from(&search, 0, voids, 0);
}

MjCounts mj_loose_naturals(const MjHand *hand, const MjHandRules *rules, const MjSplit *reading) {
    MjCounts naturals = mj_naturals(hand, rules);
    for (const MjPart *part = reading->parts; part < reading->parts + reading->count; part++) {
        for (int i = 0; i < mj_part_size(*part); i++) {
            mj_count_add(&naturals, mj_part_tile(*part, i), -mj_part_is_natural(*part, i));
        }
    }
    return naturals;
}
