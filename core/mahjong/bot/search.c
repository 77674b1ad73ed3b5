#include "mahjong/bot/search.h"

#include "mahjong/bot/ranks.h"
#include "mahjong/hand/shanten.h"

/* A smaller gain is within the error of a glance. */
#define LEAST_UPGRADE 1.02

int mj_best_discard(MjJudge *judge, const MjHand *hand, int most_shanten, MjGlance *best) {
    const MjHandRules *rules = &judge->odds->rules;
    MjTileSet choices = mj_discardable(hand, rules);
    MjTileSet naturals = choices & ~mj_wild_kinds(rules);
    int discard = MJ_NO_TILE;
    *best = (MjGlance){.shanten = MJ_NEVER};
    for (choices = naturals ? naturals : choices; choices; choices &= choices - 1) {
        MjHand after = *hand;
        mj_hand_add(&after, mj_lowest_tile(choices), -1);
        judge->work += judge->odds->query_work;
        if (mj_shanten(&after, rules) <= most_shanten) {
            MjGlance glance = mj_glance(judge, &after);
            if (discard == MJ_NO_TILE || mj_glance_value(&glance) > mj_glance_value(best)) {
                *best = glance;
                discard = mj_lowest_tile(choices);
            }
        }
    }
    return discard;
}

/* Whether the tile could pair with, or lie in a run with, one that is held. */
static bool connects(const MjHand *hand, int tile) {
    uint32_t near = mj_one_at(mj_place_of(tile));
    if (tile < MJ_FIRST_HONOR) {
        near |= mj_ranks_up(near, 1) | mj_ranks_up(near, 2) | mj_ranks_down(near, 1) |
                mj_ranks_down(near, 2);
    }
    return (mj_ranks_present(hand->held.suits[mj_suit_of(tile)]) & near) != 0;
}

static double value_after_step(MjJudge *judge, const MjHand *hand, int tile, int shanten,
                               int depth) {
    MjHand next = *hand;
    MjLookahead look = {.depth = depth - 1};
    mj_hand_add(&next, tile, 1);
    int discard = mj_best_discard(judge, &next, shanten - 1, &look.glance);
    if (discard == MJ_NO_TILE || !look.depth || !look.glance.shanten) {
        return mj_glance_value(&look.glance);
    }
    mj_hand_add(&next, discard, -1);
    for (MjTileSet rest = look.glance.useful; rest; rest &= rest - 1) {
        look.tile = mj_lowest_tile(rest);
        mj_look_further(&look, judge, &next);
    }
    return mj_lookahead_value(&look, judge->odds);
}

static void try_upgrade(MjLookahead *look, MjJudge *judge, const MjHand *hand, int tile) {
    MjHand next = *hand;
    MjGlance after;
    mj_hand_add(&next, tile, 1);
    mj_best_discard(judge, &next, look->glance.shanten, &after);
    double before = mj_glance_value(&look->glance);
    if (before > 0 && mj_glance_value(&after) > LEAST_UPGRADE * before) {
        double rate = mj_still_left(judge->odds, hand, tile) * judge->odds->draw[tile];
        look->upgrade_rate += rate;
        look->upgrade_sum += rate * (mj_glance_value(&after) / before - 1);
    }
}

bool mj_look_further(MjLookahead *look, MjJudge *judge, const MjHand *hand) {
    int tile = look->tile++;
    int shanten = look->glance.shanten;
    if (!mj_still_left(judge->odds, hand, tile)) {
        return look->tile == MJ_KINDS;
    }
    if (!mj_set_has(look->glance.useful, tile)) {
        if (connects(hand, tile)) {
            try_upgrade(look, judge, hand, tile);
        }
    } else {
        double rate = mj_rate_of(judge, hand, tile, MJ_PLAN_ANY);
        look->step_rate += rate;
        look->step_sum +=
            shanten ? rate * value_after_step(judge, hand, tile, shanten, look->depth) : 0;
    }
    return look->tile == MJ_KINDS;
}

double mj_lookahead_value(const MjLookahead *look, const MjOdds *odds) {
    double pace = look->step_rate + odds->hazard;
    double direct = look->glance.shanten ? look->step_sum / pace : look->glance.direct;
    double upgraded = 1 + look->upgrade_sum / (pace + look->upgrade_rate);
    return mj_either(direct, look->glance.steered) * upgraded;
}
