#include "mahjong/score/review.h"

#include "mahjong/score/possible.h"

#define SHORT_HAND 13

static MjFacts shape_if(bool is_allowed, MjShape shape) {
    return is_allowed ? mj_fact(MJ_FACT_SHAPE + (int)shape) : 0;
}

static MjFacts shapes_allowed(const MjHandRules *hand) {
    bool is_short = hand->hand_size == SHORT_HAND;
    return shape_if(true, MJ_SHAPE_STANDARD) |
           shape_if(is_short && hand->seven_pairs, MJ_SHAPE_SEVEN_PAIRS) |
           shape_if(is_short && hand->thirteen_orphans, MJ_SHAPE_THIRTEEN_ORPHANS) |
           shape_if(hand->wilds_win > 0, MJ_SHAPE_WILDS) |
           (MjFacts)hand->extra_shapes << MJ_FACT_SHAPE;
}

int mj_most_wilds(const MjHandSettings *hand) {
    return MJ_COPIES * pl_max(hand->wild_flip, hand->hand.wilds.value.count) +
           hand->hand.extra_wilds;
}

static MjTileSet kinds_of(const MjHandOptions *options) {
    MjTileSet kinds = options->flowers ? MJ_EVERY_TILE - (mj_only(MJ_KINDS) - 1) : 0;
    for (int i = 0; i < options->suits.count; i++) {
        kinds |= (mj_only(MJ_RANKS) - 1) << (MJ_RANKS * (int)options->suits.items[i]);
    }
    for (int i = 0; i < options->honors.count; i++) {
        kinds |= mj_only(options->honors.items[i]);
    }
    return kinds;
}

static MjWorld world_of(const MjReview *review) {
    return (MjWorld){
        .kinds = kinds_of(&review->settings.hand),
        .shapes = shapes_allowed(review->hand) |
                  shape_if(review->score->flowers_win || review->score->honor_discards_win,
                           MJ_SHAPE_OUTRIGHT),
        .melds = review->hand->hand_size / 3,
        .has_wilds = mj_most_wilds(&review->settings) > 0,
    };
}

/* An upper bound where fans add up and each counts once; otherwise no bound. */
static int32_t most_fan(const MjScoreRules *rules) {
    int32_t sum = 0;
    for (int i = 0; i < rules->fans.count; i++) {
        const MjFan *fan = &rules->fans.items[i];
        if (rules->combine == MJ_COMBINE_PRODUCT || fan->when.per.measure) {
            return INT32_MAX;
        }
        sum += fan->value;
    }
    return pl_max(sum, 1);
}

PlStatus mj_check_winnable(const MjReview *review, PlFault *fault) {
    const MjScoreRules *rules = review->score;
    MjWorld world = world_of(review);
    bool may_win = rules->requirements.count == 0;
    for (int i = 0; i < rules->requirements.count; i++) {
        may_win |= mj_may_hold(&rules->tests, &rules->requirements.items[i], &world);
    }
    if (!may_win) {
        return pl_fail(
            fault, PL_BAD_OPTION,
            "no hand can meet winRequires with this set of tiles, these shapes and these fans", 0);
    }
    if (rules->min_fan > most_fan(rules)) {
        return pl_fail(fault, PL_BAD_OPTION,
                       "no hand can reach minFan, since all the fans together come to %",
                       most_fan(rules));
    }
    return PL_OK;
}

void mj_warn_if(MjWarnings *warnings, bool is_due, MjWarningKind kind, int subject) {
    if (is_due && !PL_IS_FULL(*warnings)) {
        PL_PUSH(*warnings, ((MjWarning){kind, (uint8_t)subject}));
    }
}

static void review_fan(const MjScoreRules *rules, const MjFan *fan, const MjWorld *world,
                       MjWarnings *warnings) {
    MjWorld with_every_shape = *world;
    with_every_shape.shapes = MJ_ALL_FACTS;
    bool multiplies = fan->effect == MJ_EFFECT_MULTIPLY ||
                      (fan->effect == MJ_EFFECT_ADD_FAN && rules->combine == MJ_COMBINE_PRODUCT);
    if (mj_may_hold(&rules->tests, &fan->when, world)) {
        mj_warn_if(warnings, multiplies && fan->value == 0, MJ_WARN_FAN_ZEROES_PRODUCT,
                   fan->number);
    } else {
        bool lacks_shape = mj_may_hold(&rules->tests, &fan->when, &with_every_shape);
        mj_warn_if(warnings, true, lacks_shape ? MJ_WARN_FAN_LACKS_SHAPE : MJ_WARN_FAN_NEVER_HOLDS,
                   fan->number);
    }
}

static void review_shape(const MjWorld *world, bool is_asked_for, MjShape shape,
                         MjWarnings *warnings) {
    mj_warn_if(warnings, shape_if(is_asked_for, shape) & ~world->shapes, MJ_WARN_SHAPE_DOES_NOT_FIT,
               (int)shape);
}

void mj_find_warnings(const MjReview *review, MjWarnings *warnings) {
    const MjScoreRules *rules = review->score;
    const MjHandOptions *options = &review->settings.hand;
    MjWorld world = world_of(review);
    warnings->count = 0;
    review_shape(&world, options->seven_pairs, MJ_SHAPE_SEVEN_PAIRS, warnings);
    review_shape(&world, options->knitted, MJ_SHAPE_KNITTED, warnings);
    review_shape(&world, options->scattered, MJ_SHAPE_SCATTERED, warnings);
    review_shape(&world, options->eight_pairs, MJ_SHAPE_EIGHT_PAIRS, warnings);
    bool is_capped = rules->cap || rules->points.count;
    bool adds_to_cap = false;
    for (int i = 0; i < rules->fans.count; i++) {
        review_fan(rules, &rules->fans.items[i], &world, warnings);
        adds_to_cap |= rules->fans.items[i].effect != MJ_EFFECT_ADD_FAN;
    }
    mj_warn_if(warnings, is_capped && !adds_to_cap && rules->min_value > rules->limit_value,
               MJ_WARN_MINIMUM_ABOVE_CAP, 0);
    for (int i = 0; i < rules->requirements.count; i++) {
        mj_warn_if(warnings, !mj_may_hold(&rules->tests, &rules->requirements.items[i], &world),
                   MJ_WARN_REQUIREMENT_NEVER_HOLDS, i);
    }
}
