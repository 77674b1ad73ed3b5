#include "mahjong/score/search.h"

#include <string.h>

#include "mahjong/hand/special_shapes.h"
#include "mahjong/score/seen.h"
#include "mahjong/score/sweep.h"

#define TRIED_BITS 5
/* A shape that takes more splits and readings than this is swept, which costs about as much. */
#define STEPS_BEFORE_SWEEP 100
/* With more wilds than one kind gives, a search that has not ended at once seldom ends soon. */
#define STEPS_WITH_MANY_WILDS 8

/* What mj_worth_bound gave for these facts. `most` is never zero, but in an empty one. */
typedef struct Bound {
    MjFacts least;
    MjFacts most;
    MjWorth worth;
} Bound;

typedef struct Search {
    MjOpenFans *open;
    const MjScoredHand *scored;
    MjBest *best;
    MjTally naturals; /* the melds, and the tiles that are not wild */
    int wind;
    int wilds;
    /* Without wilds a hand has few readings, and bounds on fans that look at groups are too loose. */
    bool uses_bounds;
    const MjSplit *split;
    MjWorth hand_bound;
    MjWorth split_bound;
    uint32_t shapes_left; /* a bit for each of which no split has come yet */
    int steps;            /* within this shape */
    bool is_swept;
    MjWorth shape_best; /* once it is swept */
    bool has_clues;
    MjClues clues; /* to the readings that are worth that */
    MjSeen seen;
    /* Where fans read only facts, readings with the same ones are worth the same. */
    MjFacts tried[1 << TRIED_BITS];
    Bound bounds[1 << TRIED_BITS]; /* the same few are asked for again and again */
} Search;

static const MjWorth NO_BOUND = {INT32_MAX, INT32_MAX};

/* Adds what holds of a split's part however it is read. */
static void tally_unread(MjTally *tally, MjPart part) {
    int naturals = pl_count_bits(part.naturals);
    if (part.type == MJ_GROUP_RUN && naturals < 3) {
        tally->facts |= mj_fact(MJ_FACT_NOT_PUNGS);
    } else if (naturals >= mj_part_size(part) - 1) {
        mj_tally_group(tally, part.type, part.first);
    }
}

static uint32_t slot_of(MjFacts facts) {
    return mj_slot_of((uint32_t)(facts ^ facts >> 32), TRIED_BITS);
}

static int most_roots(const Search *search, const MjTally *tally, int wilds) {
    int roots = mj_most_roots(tally, wilds);
    return search->has_clues
               ? pl_min(roots, mj_most_roots_by_clues(&search->clues, &search->naturals, tally))
               : roots;
}

/* The most that the tallied tiles could be worth with `wilds` more. */
static MjWorth bound_of(Search *search, const MjTally *tally, int wilds, MjFacts certain) {
    MjFacts relevant = search->open->relevant;
    MjFacts least = (mj_tally_facts(tally, search->wind) | certain) & relevant;
    MjFacts most = relevant & MJ_ROOT_FACTS
                       ? ~MJ_ROOT_FACTS | mj_facts(MJ_FACT_ROOTS, most_roots(search, tally, wilds))
                       : MJ_ALL_FACTS;
    Bound *bound = &search->bounds[slot_of(least ^ most)];
    if (bound->least != least || bound->most != most) {
        *bound = (Bound){least, most,
                         mj_worth_bound(&search->open->scene, &search->open->fans, least, most)};
    }
    return bound->worth;
}

static bool fits_clues(const Search *search, const MjSplit *start) {
    return !search->has_clues || mj_fits_clues(&search->clues, search->split, start);
}

/* The most that a reading of the split could be worth that starts as `start` does. */
static MjWorth bound_from(Search *search, const MjSplit *start) {
    if (!search->uses_bounds) {
        return NO_BOUND;
    }
    if (!fits_clues(search, start)) {
        return (MjWorth){-1, 0};
    }
    MjTally tally = search->naturals;
    int wilds = search->wilds - mj_tally_parts(&tally, start);
    for (int i = start->count; i < search->split->count; i++) {
        tally_unread(&tally, search->split->parts[i]);
    }
    return bound_of(search, &tally, wilds, mj_shape_facts(search->split->shape));
}

/* Whether a reading within this bound could be the one that is sought. */
static bool is_promising(const Search *search, MjWorth bound) {
    return mj_worth_exceeds(bound, search->best->worth) &&
           !(search->is_swept && mj_worth_exceeds(search->shape_best, bound));
}

static bool is_finished(const Search *search, MjWorth bound) {
    return search->best->worth.value >= search->best->enough ||
           !mj_worth_exceeds(bound, search->best->worth);
}

/* Finds what the shape's best reading is worth, so that the search need only go on to the first
 * that is worth as much. */
static void sweep(Search *search, MjShape shape) {
    MjBest *best = search->best;
    MjWorth enough = search->hand_bound;
    if (best->enough <= enough.value) {
        enough = (MjWorth){best->enough, 0};
    }
    search->shape_best = best->worth;
    search->is_swept =
        mj_sweep(search->open, &search->naturals, shape, enough, &search->shape_best);
    if (!best->wants_reading) {
        best->worth = search->shape_best;
    } else if (mj_worth_exceeds(search->shape_best, best->worth)) {
        search->has_clues =
            mj_trace(search->open, &search->naturals, shape, search->shape_best, &search->clues);
    }
}

/* Counts a step, and sweeps after many. */
static bool is_shape_finished(Search *search, MjShape shape) {
    int patience = search->wilds > MJ_COPIES ? STEPS_WITH_MANY_WILDS : STEPS_BEFORE_SWEEP;
    if (++search->steps > patience && search->open->depth < MJ_READS_GROUPS) {
        search->steps = INT32_MIN;
        sweep(search, shape);
    }
    return search->is_swept && is_finished(search, search->shape_best);
}

static bool is_hopeless(const MjSplit *start, void *user) {
    Search *search = user;
    return is_shape_finished(search, start->shape) ||
           !is_promising(search, bound_from(search, start));
}

/* Of two readings that are worth the same, 国标 names the one with the fan that is listed first. */
static bool wins_tie(const Search *search, MjWorth worth, const MjHeldFans *held) {
    const MjScoreRules *rules = search->scored->rules;
    const MjBest *best = search->best;
    return rules->combine == MJ_COMBINE_LINKED && worth.value >= 0 &&
           !mj_worth_exceeds(best->worth, worth) &&
           memcmp(held->times, best->held.times, rules->fans.count) > 0;
}

static void try_scene(Search *search, const MjFanList *fans, const MjSplit *reading,
                      int win_choice) {
    MjHeldFans held;
    MjWorth worth = mj_worth_among(&search->open->scene, fans, &held);
    MjBest *best = search->best;
    if (mj_worth_exceeds(worth, best->worth) || wins_tie(search, worth, &held)) {
        best->worth = worth;
        best->reading = *reading;
        best->win_choice = win_choice;
        best->held = held;
    }
    search->open->scene.times = NULL;
}

/* Lists the fans that may hold of the laid-out reading, and returns whether they could be enough. */
static bool sift(Search *search, MjFanList *fans) {
    MjScene *scene = &search->open->scene;
    MjWorth best = search->best->worth;
    mj_sift_fans(search->open, fans);
    if (best.value <= 0) {
        return true;
    }
    /* A tie matters only for which reading is named. */
    MjWorth bound = mj_worth_bound(scene, fans, 0, scene->facts);
    return search->best->wants_reading ? !mj_worth_exceeds(best, bound)
                                       : mj_worth_exceeds(bound, best);
}

/* Lays the reading out, and tries each place that could have taken the winning tile. */
static void try_in_full(Search *search, const MjSplit *split, const MjTally *tally) {
    MjScene *scene = &search->open->scene;
    MjReading reading;
    MjFanList fans;
    bool is_sifted = false;
    int choice = MJ_NO_WIN_CHOICE;
    mj_read(&reading, search->scored, scene->flags, split, tally);
    scene->reading = &reading;
    if (search->open->depth == MJ_READS_WIN_GROUP) {
        choice = mj_next_win_choice(search->scored, scene->flags, split, choice);
    }
    do {
        mj_place_win(&reading, choice);
        if (search->wilds && mj_was_seen(&search->seen, search->scored->rules, &reading)) {
            continue;
        }
        if (!is_sifted && !sift(search, &fans)) {
            break;
        }
        is_sifted = true;
        try_scene(search, &fans, split, choice);
    } while (choice != MJ_NO_WIN_CHOICE &&
             (choice = mj_next_win_choice(search->scored, scene->flags, split, choice)) !=
                 MJ_NO_WIN_CHOICE);
    scene->reading = NULL;
}

static bool visit_reading(const MjSplit *reading, void *user) {
    Search *search = user;
    MjScene *scene = &search->open->scene;
    MjTally tally;
    if (!fits_clues(search, reading)) {
        return false;
    }
    mj_tally_reading(&tally, &search->naturals, search->scored, reading);
    scene->facts = mj_tally_facts(&tally, search->wind) | mj_shape_facts(reading->shape);
    scene->facts &= search->open->relevant | MJ_SHAPE_FACTS;
    scene->known = mj_scene_known(scene, reading->shape);
    MjFacts *tried = &search->tried[slot_of(scene->facts)];
    if (search->open->depth >= MJ_READS_GROUPS && mj_shape_has_tiles(reading->shape)) {
        try_in_full(search, reading, &tally);
    } else if (*tried != scene->facts) {
        *tried = scene->facts;
        try_scene(search, &search->open->fans, reading, MJ_NO_WIN_CHOICE);
    }
    return is_finished(search, search->split_bound) || is_shape_finished(search, reading->shape);
}

static bool visit_split(const MjSplit *split, void *user) {
    Search *search = user;
    const MjScoredHand *scored = search->scored;
    if (search->shapes_left >> split->shape & 1) {
        search->shapes_left &= ~(1u << split->shape);
        search->steps = 0;
        search->is_swept = search->has_clues = false;
    }
    search->split = split;
    search->split_bound = bound_from(search, &(MjSplit){.count = 0});
    if (is_promising(search, search->split_bound)) {
        mj_each_reading(scored->hand, scored->hand_rules, split, visit_reading, is_hopeless,
                        search);
    }
    return is_finished(search, search->hand_bound) || is_shape_finished(search, split->shape);
}

static bool may_be_special(const Search *search, const MjCounts *naturals) {
    const MjHandRules *rules = search->scored->hand_rules;
    int fit = pl_max(mj_fit_pairs(naturals, rules, MJ_PAIRS), mj_fit_orphans(naturals));
    return rules->extra_shapes || (search->scored->hand->size == MJ_SPECIAL_SIZE &&
                                   fit + search->wilds >= MJ_SPECIAL_SIZE);
}

/* The most that any shape within the tiles' reach could be worth. */
static MjWorth hand_bound_of(Search *search, const MjCounts *naturals) {
    int kinds = pl_count_bits64(mj_kinds_in(naturals));
    MjFacts certain = may_be_special(search, naturals) ? 0 : mj_shape_facts(MJ_SHAPE_STANDARD);
    if (kinds > search->scored->hand->size / 3 + 1) {
        certain |= mj_fact(MJ_FACT_NOT_PUNGS);
    }
    return bound_of(search, &search->naturals, search->wilds, certain);
}

void mj_search_readings(MjOpenFans *open, bool has_shape, MjBest *best) {
    const MjScoredHand *scored = open->scene.scored;
    const MjHandRules *rules = scored->hand_rules;
    const MjWinFlags *flags = open->scene.flags;
    MjCounts naturals = mj_naturals(scored->hand, rules);
    Search search = {.open = open, .scored = scored, .best = best};
    search.wind = mj_wind_index(flags->seat_wind);
    search.wilds = mj_wilds_held(scored->hand, rules);
    search.uses_bounds = search.wilds > 0 || open->depth < MJ_READS_GROUPS;
    if (scored->melds) {
        mj_tally_melds(&search.naturals, scored->melds);
    }
    mj_tally_counts(&search.naturals, &naturals);
    search.hand_bound = search.uses_bounds ? hand_bound_of(&search, &naturals) : NO_BOUND;
    /* An outright win is tried first, as it keeps a tie. */
    if (rules->wilds_win && search.wilds >= rules->wilds_win) {
        visit_reading(&(MjSplit){.shape = MJ_SHAPE_WILDS}, &search);
    }
    /* Tiles that win on a later turn are scored as tiles. */
    if ((mj_wins_by_flowers(scored->rules, flags) && (flags->after_flower || !has_shape)) ||
        mj_wins_by_discards(scored->rules, flags)) {
        visit_reading(&(MjSplit){.shape = MJ_SHAPE_OUTRIGHT}, &search);
    }
    /* A shape that is finished early stops the splits, which then go on with the shapes left. */
    search.shapes_left = UINT32_MAX;
    while (has_shape && !is_finished(&search, search.hand_bound)) {
        has_shape = mj_each_split_of(scored->hand, rules, search.shapes_left, visit_split, &search);
    }
}
