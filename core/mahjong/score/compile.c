#include "mahjong/score/compile.h"

#include <string.h>

#include "mahjong/score/built_in.h"
#include "mahjong/score/clause_bits.h"
#include "mahjong/score/possible.h"
#include "mahjong/wire_types.generated.h"

typedef struct Job {
    MjCompiler *compiler;
    MjCompiled *compiled;
    const uint8_t *at;
    const uint8_t *end;
    MjConditionFault fault;
    bool is_payer; /* within `payer` */
    MjTest spare;  /* takes the tests that do not fit */
} Job;

static MjTest *add_test(Job *job, MjTestKind kind, MjDepth depth) {
    MjTests *tests = job->compiler->tests;
    MjTest *test = &job->spare;
    if (PL_IS_FULL(*tests)) {
        job->fault = MJ_CONDITION_TOO_LARGE;
    } else {
        test = &tests->items[tests->count++];
    }
    /* Padding too, since tests are compared as bytes. */
    memset(test, 0, sizeof *test);
    test->kind = (uint8_t)kind;
    test->size = 1;
    job->compiled->depth = (uint8_t)pl_max(job->compiled->depth, (int)depth);
    return test;
}

/* Makes the tests added since `parent` the ones within it. */
static void close_test(Job *job, MjTest *parent) {
    MjTests *tests = job->compiler->tests;
    if (parent != &job->spare) {
        parent->size = (uint16_t)(&tests->items[tests->count] - parent);
    }
}

static void add_count(Job *job, int measure, MjTileSet of, int least, int most) {
    MjCountTest *count = &add_test(job, MJ_TEST_COUNT, MJ_MEASURES[measure].depth)->count;
    count->of = of;
    count->measure = (uint8_t)measure;
    count->least = (uint8_t)least;
    count->most = (uint8_t)(most < 0 ? MJ_MAX_AMOUNT : most);
}

/* A count that a clause names. The first of its kind says what `per` counts. */
static void add_named_count(Job *job, int measure, MjTileSet of, int least, int most) {
    MjCompiled *compiled = job->compiled;
    if (compiled->per.measure == measure && !compiled->per.most) {
        compiled->per = (MjCountTest){of, (uint8_t)measure, 0, MJ_MAX_AMOUNT};
        compiled->per_payer = job->is_payer;
    }
    add_count(job, measure, of, least, most);
}

static void add_basic_counts(Job *job, const MjFanConditions *when) {
#define ADD(field, measure)                                                                        \
    if (when->field.present) {                                                                     \
        add_named_count(job, measure, MJ_EVERY_TILE, when->field.value.min,                        \
                        when->field.value.max);                                                    \
    }
    ADD(kongs, MJ_PER_KONG)
    ADD(open_melds, MJ_PER_OPEN_MELD)
    ADD(wilds, MJ_PER_WILD)
    ADD(hand_tiles, MJ_MEASURE_HAND_TILES)
#undef ADD
}

static MjTileSet set_of(MjKinds kinds) {
    return (MjTileSet)kinds & MJ_EVERY_TILE;
}

static void add_count_of(Job *job, int measure, bool is_present, const MjCountOf *count) {
    if (is_present) {
        MjTileSet of = count->of.present ? set_of(count->of.value) : MJ_EVERY_TILE;
        add_named_count(job, measure, of, count->min, count->max);
    }
}

static void add_counts(Job *job, const MjMoreConditions *when) {
#define ADD(field, measure) add_count_of(job, measure, when->field.present, &when->field.value)
    ADD(tile_count, MJ_PER_TILE);
    ADD(kinds, MJ_PER_KIND);
    ADD(suit_tiles, MJ_PER_SUIT_TILE);
    ADD(runs, MJ_PER_RUN);
    ADD(pungs, MJ_PER_PUNG);
    ADD(guest_pungs, MJ_PER_GUEST_PUNG);
    ADD(concealed_pungs, MJ_PER_CONCEALED_PUNG);
    ADD(open_kongs, MJ_PER_OPEN_KONG);
    ADD(concealed_kongs, MJ_PER_CONCEALED_KONG);
    ADD(chis, MJ_PER_CHI);
    ADD(four_alike, MJ_PER_FOUR_ALIKE);
    ADD(natural_quads, MJ_PER_NATURAL_QUAD);
    ADD(flowers, MJ_PER_FLOWER);
    ADD(stand_ins, MJ_PER_STAND_IN);
    ADD(own_wilds, MJ_PER_OWN_WILD);
    ADD(pair_wilds, MJ_PER_PAIR_WILD);
    ADD(streak, MJ_PER_STREAK);
    ADD(laid_wilds, MJ_PER_LAID_WILD);
    ADD(floats, MJ_PER_FLOAT);
    ADD(honor_discards, MJ_PER_HONOR_DISCARD);
    ADD(win_held, MJ_MEASURE_WIN_HELD);
    ADD(win_melded, MJ_MEASURE_WIN_MELDED);
    ADD(waits, MJ_MEASURE_WAITS);
#undef ADD
}

/* Yes asks that the measure be from `least` to `most`, and no that it be not. */
static void add_demand(Job *job, MjDemand demand, int measure, int least, int most) {
    if (demand != MJ_EITHER) {
        MjTest *parent =
            add_test(job, demand == MJ_YES ? MJ_TEST_ALL : MJ_TEST_NOT, MJ_READS_NOTHING);
        add_count(job, measure, MJ_EVERY_TILE, least, most);
        close_test(job, parent);
    }
}

static void add_sets(Job *job, const MjMoreConditions *when) {
    if (when->tiles.present) {
        add_count(job, MJ_PER_KIND, set_of(~when->tiles.value), 0, 0);
    }
    if (when->touches.present) {
        add_count(job, MJ_MEASURE_GROUPS_WITHOUT, set_of(when->touches.value), 0, 0);
    }
    if (when->pair.present) {
        add_count(job, MJ_MEASURE_PAIRS, set_of(when->pair.value), 1, -1);
    }
    if (when->win_tile.present) {
        add_count(job, MJ_MEASURE_WIN_TILE, set_of(when->win_tile.value), 1, -1);
    }
    if (when->seat_wind.present) {
        add_count(job, MJ_MEASURE_SEAT_WIND, set_of(when->seat_wind.value), 1, -1);
    }
    if (when->win_place.count) {
        MjTest *test = add_test(job, MJ_TEST_WIN_PLACE, MJ_READS_WIN_GROUP);
        for (int i = 0; i < when->win_place.count; i++) {
            test->places |= 1u << when->win_place.items[i];
        }
    }
}

static bool is_a_group(const MjPatternGroup *group) {
    bool is_honor = group->suit == MJ_SUIT_HONOR;
    if (group->type == MJ_GROUP_RUN) {
        return !is_honor && group->place < MJ_RANKS - 2;
    }
    return group->type != MJ_GROUP_SINGLES &&
           (!is_honor || group->place < MJ_KINDS - MJ_FIRST_HONOR);
}

static void add_groups(Job *job, const MjPatterns *patterns, bool any_rank) {
    MjTest *any = add_test(job, MJ_TEST_ANY, MJ_READS_GROUPS);
    MjPattern *pattern = NULL;
    for (int i = 0; i < patterns->count; i++) {
        const MjPatternGroup *group = &patterns->items[i];
        if (!pattern || group->starts_pattern) {
            pattern = &add_test(job, MJ_TEST_GROUPS, MJ_READS_GROUPS)->pattern;
            pattern->any_rank = any_rank;
        }
        if (pattern->count == MJ_MAX_PATTERN_GROUPS || !is_a_group(group)) {
            job->fault = MJ_CONDITION_MALFORMED;
            break;
        }
        pattern->groups[pattern->count].type = (uint8_t)group->type;
        pattern->groups[pattern->count].suit = group->suit;
        pattern->groups[pattern->count++].place = group->place;
        pattern->runs += group->type == MJ_GROUP_RUN;
        pattern->pungs += group->type == MJ_GROUP_PUNG;
    }
    close_test(job, any);
}

static void add_before(Job *job, const MjExactTiles *tiles) {
    MjExactCounts *counts = &add_test(job, MJ_TEST_BEFORE, MJ_READS_WIN_GROUP)->before;
    for (int i = 0; i < tiles->count; i++) {
        const MjPatternGroup *tile = &tiles->items[i];
        uint32_t *suit =
            tile->suit < MJ_SUITS ? &counts->fixed.suits[tile->suit] : &counts->any_suit;
        if (tile->suit > MJ_SUIT_A || mj_count_at(*suit, tile->place) == MJ_COPIES) {
            job->fault = MJ_CONDITION_IMPOSSIBLE;
            return;
        }
        *suit += mj_one_at(tile->place);
    }
}

/* Its number, or -1. */
static int fan_named(const MjFans *fans, const MjText *id) {
    for (int i = 0; i < fans->details.count; i++) {
        const MjFanDetail *detail = &fans->details.items[i];
        if (detail->id.count == id->count &&
            memcmp(detail->id.items, id->items, id->count * sizeof *id->items) == 0) {
            return detail->fan;
        }
    }
    return mj_built_in_fan_named(id);
}

static void add_fans(Job *job, const MjMoreConditions *when) {
    MjTest *any = add_test(job, MJ_TEST_ANY, MJ_READS_FACTS);
    for (int i = 0; i < when->fans.count; i++) {
        int number = fan_named(job->compiler->fans, &when->fans.items[i]);
        int place = number < 0 ? MJ_FAN_UNSEEN : job->compiler->places[number];
        if (place == MJ_FAN_UNSEEN) {
            job->fault = MJ_CONDITION_UNKNOWN_FAN;
        }
        add_test(job, MJ_TEST_FAN, MJ_READS_FACTS)->fan = place;
    }
    close_test(job, any);
}

static void add_bits(Job *job, MjTestKind kind, MjDepth depth, MjBits bits) {
    if (bits.needed || bits.barred) {
        add_test(job, kind, depth)->bits = bits;
    }
}

/* The cheap tests come first, and the waits, which are the dearest, last. */
static void add_fields(Job *job, const MjClause *clause, bool is_outermost) {
    const MjMoreConditions *more = &clause->more;
    MjCompiled *compiled = job->compiled;
    MjBits facts = mj_clause_facts(clause);
    MjBits circumstances = mj_clause_circumstances(clause);
    compiled->facts_read |= facts.needed | facts.barred;
    job->compiler->circumstances_read |= (uint32_t)(circumstances.needed | circumstances.barred);
    if (is_outermost) {
        compiled->facts = facts;
        compiled->circumstances = circumstances;
    } else {
        add_bits(job, MJ_TEST_CIRCUMSTANCES, MJ_READS_NOTHING, circumstances);
        add_bits(job, MJ_TEST_FACTS, MJ_READS_FACTS, facts);
    }
    add_basic_counts(job, &clause->basic);
    add_sets(job, more);
    add_counts(job, more);
    add_demand(job, more->round_wind_pung, MJ_MEASURE_ROUND_WIND_PUNGS, 1, -1);
    add_demand(job, more->won_on_wild, MJ_MEASURE_WON_ON_WILD, 1, -1);
    if (more->fans.count) {
        add_fans(job, more);
    }
    if (more->hand_before.present) {
        add_before(job, &more->hand_before.value);
    }
    if (more->groups.present) {
        compiled->groups = is_outermost ? job->compiler->tests->count : compiled->groups;
        add_groups(job, &more->groups.value, more->any_rank);
    } else if (more->any_rank) {
        job->fault = MJ_CONDITION_NO_GROUPS;
    }
    add_demand(job, more->sole_wait, MJ_MEASURE_SHAPE_WAITS, 1, 1);
    add_demand(job, more->any_wait, MJ_MEASURE_IDLE_DRAWS, 0, 0);
    if (more->gave_tile != MJ_EITHER && !job->is_payer) {
        job->fault = MJ_CONDITION_NO_PAYER;
    }
}

static int next_byte(Job *job) {
    if (job->at == job->end) {
        job->fault = MJ_CONDITION_MALFORMED;
        return MJ_CLAUSE_END;
    }
    return *job->at++;
}

static void read_field(Job *job, MjClause *clause, int code) {
    PlWirePart half = MjClauseWire.parts[code >= MJ_CLAUSE_MORE];
    int index = code >= MJ_CLAUSE_MORE ? code - MJ_CLAUSE_MORE : code;
    int length = 0;
    if (index < half.type->high) {
        PlWirePart field = half.type->parts[index];
        length = pl_unpack_first((uint8_t *)clause + half.offset + field.offset, field.type,
                                 job->at, (int)(job->end - job->at));
    }
    job->at += length;
    job->fault = length ? job->fault : MJ_CONDITION_MALFORMED;
}

static void add_clause(Job *job, MjTestKind kind, int depth);

static void add_inner(Job *job, int code, int depth) {
    if (code == MJ_CLAUSE_NOT) {
        add_clause(job, MJ_TEST_NOT, depth);
    } else if (code == MJ_CLAUSE_PAYER) {
        bool was_payer = job->is_payer;
        job->fault = job->compiler->has_payer && !was_payer ? job->fault : MJ_CONDITION_NO_PAYER;
        job->is_payer = true;
        add_clause(job, MJ_TEST_PAYER, depth);
        job->is_payer = was_payer;
    } else {
        MjTest *parent =
            add_test(job, code == MJ_CLAUSE_ANY ? MJ_TEST_ANY : MJ_TEST_ALL, MJ_READS_NOTHING);
        for (int left = next_byte(job); left > 0 && !job->fault; left--) {
            add_clause(job, MJ_TEST_ALL, depth);
        }
        close_test(job, parent);
    }
}

/* `kind` is ALL, or one of the two that also join their tests with "and". */
static void add_clause(Job *job, MjTestKind kind, int depth) {
    if (depth > MJ_MAX_CONDITION_DEPTH) {
        job->fault = MJ_CONDITION_MALFORMED;
        return;
    }
    MjTest *test = add_test(job, kind, MJ_READS_NOTHING);
    MjClause clause = {0};
    int code = next_byte(job);
    for (; code < MJ_CLAUSE_ALL && !job->fault; code = next_byte(job)) {
        job->compiled->is_basic &= code < MJ_CLAUSE_MORE;
        read_field(job, &clause, code);
    }
    if (!job->fault) {
        add_fields(job, &clause, depth == 0);
    }
    for (; code != MJ_CLAUSE_END && !job->fault; code = next_byte(job)) {
        job->compiled->is_basic = false;
        job->fault = code < MJ_CLAUSE_ALL ? MJ_CONDITION_MALFORMED : job->fault;
        add_inner(job, code, depth + 1);
    }
    close_test(job, test);
}

static Job start_job(MjCompiler *compiler, MjFanPer per, MjCompiled *compiled) {
    *compiled = (MjCompiled){.per.measure = (uint8_t)per,
                             .test = compiler->tests->count,
                             .is_basic = per <= MJ_PER_WILD};
    return (Job){.compiler = compiler, .compiled = compiled};
}

static MjConditionFault finish_job(const Job *job) {
    MjCompiled *compiled = job->compiled;
    const MjTests *tests = job->compiler->tests;
    if (job->fault) {
        return job->fault;
    }
    if (compiled->per.measure == MJ_PER_STAKE || compiled->per.measure == MJ_PER_BIRD) {
        return MJ_CONDITION_NO_PAYER;
    }
    if (!compiled->per.most) {
        compiled->per.of = MJ_EVERY_TILE;
    }
    job->compiler->reads_more |= !compiled->is_basic;
    compiled->has_tests = tests->items[compiled->test].size > 1;
    compiled->facts_read |= compiled->per.measure == MJ_PER_ROOT ? MJ_ROOT_FACTS : 0;
    if (compiled->per.measure == MJ_PER_MATCH && !compiled->groups) {
        return MJ_CONDITION_NO_GROUPS;
    }
    /* A basic condition that can never hold has always been accepted, so it gets only a warning. */
    bool is_refused = !compiled->is_basic && !mj_may_hold(tests, compiled, &MJ_ANY_GAME);
    return is_refused ? MJ_CONDITION_IMPOSSIBLE : MJ_CONDITION_OK;
}

MjConditionFault mj_compile_condition(MjCompiler *compiler, const uint8_t *bytes, int length,
                                      MjFanPer per, MjCompiled *compiled) {
    Job job = start_job(compiler, per, compiled);
    job.at = bytes;
    job.end = bytes + length;
    add_clause(&job, MJ_TEST_ALL, 0);
    return finish_job(&job);
}

MjConditionFault mj_compile_basic(MjCompiler *compiler, const MjFanConditions *when, MjFanPer per,
                                  MjCompiled *compiled) {
    Job job = start_job(compiler, per, compiled);
    MjTest *test = add_test(&job, MJ_TEST_ALL, MJ_READS_NOTHING);
    add_fields(&job, &(MjClause){.basic = *when}, true);
    close_test(&job, test);
    return finish_job(&job);
}
