#include "mahjong/bot/plans.h"

#include "mahjong/bot/ranks.h"
#include "mahjong/hand/shanten.h"
#include "mahjong/hand/special_shapes.h"

#define MAX_DETOUR 3
#define SUIT_TILES ((1u << MJ_RANKS) - 1)

/* The naturals that are not of the void suit. */
static MjCounts usable_tiles(const MjHand *hand, const MjHandRules *rules) {
    MjCounts usable = mj_naturals(hand, rules);
    if (hand->void_suit) {
        usable.suits[hand->void_suit - MJ_VOID_WAN] = 0;
    }
    return usable;
}

static int tiles_in(uint32_t suit) {
    return pl_count_bits(mj_ranks_present(suit)) + pl_count_bits(mj_ranks_with_two(suit)) +
           pl_count_bits(mj_ranks_with_three(suit)) + pl_count_bits(mj_ranks_with_four(suit));
}

/* The suit of the melds, or else the longest. */
static int flush_suit(const MjCounts *usable, const uint32_t *melded) {
    int best = 0;
    for (int suit = 1; suit < MJ_NUMBERED_SUITS; suit++) {
        bool is_longer = tiles_in(usable->suits[suit]) > tiles_in(usable->suits[best]);
        if (melded[suit] || (!melded[best] && is_longer)) {
            best = suit;
        }
    }
    return best;
}

static MjRoute flush_route(const MjHand *hand, const MjHandRules *rules, int most_steps) {
    MjCounts usable = usable_tiles(hand, rules);
    const uint32_t *melded = hand->melded.suits;
    int best = flush_suit(&usable, melded);
    int strays = hand->size - mj_wilds_held(hand, rules) - tiles_in(usable.suits[best]);
    MjRoute route = {.plan = MJ_PLAN_FLUSH};
    MjHand pure = *hand;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        if (suit == best) {
            continue;
        }
        if (melded[suit]) {
            return route;
        }
        pure.held.suits[suit] &= ~rules->naturals.suits[suit];
    }
    if (strays <= most_steps) {
        route.steps = mj_outlook(&pure, rules, &route.useful);
        route.useful &= SUIT_TILES << (best * MJ_RANKS) | mj_wild_kinds(rules);
    }
    return route;
}

/* Pungs and seven pairs both grow from kinds already held, so counting gives their distance. */
static MjRoute alike_route(const MjHand *hand, const MjHandRules *rules, MjPlan plan) {
    MjCounts usable = usable_tiles(hand, rules);
    int groups = hand->size / 3 + 1;
    int kinds = 0;
    int pairs = 0;
    int pungs = 0;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        uint32_t counts = usable.suits[suit];
        kinds += pl_count_bits(mj_ranks_present(counts));
        pairs += pl_count_bits(mj_ranks_with_two(counts));
        pungs += pl_count_bits(mj_ranks_with_three(counts));
    }
    int fit = plan == MJ_PLAN_PAIRS
                  ? mj_fit_pairs(&usable, rules, MJ_PAIRS)
                  : pl_min(kinds, groups) + pl_min(pairs, groups) + pl_min(pungs, groups - 1);
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        uint32_t counts = usable.suits[suit];
        uint32_t singles = mj_ranks_present(counts) & ~mj_ranks_with_two(counts);
        uint32_t doubles = mj_ranks_with_two(counts) & ~mj_ranks_with_three(counts);
        bool wants_pair = plan == MJ_PLAN_PAIRS || pairs < groups;
        usable.suits[suit] = (wants_pair ? singles : 0) | (plan == MJ_PLAN_PUNGS ? doubles : 0);
    }
    return (MjRoute){plan, hand->size - fit - mj_wilds_held(hand, rules),
                     mj_kinds_in(&usable) | mj_wild_kinds(rules)};
}

static bool is_open(const MjJudge *judge, const MjHand *hand, MjPlan plan) {
    if (judge->payouts[plan].drawn <= judge->payouts[MJ_PLAN_ANY].drawn) {
        return false;
    }
    if (plan == MJ_PLAN_PAIRS) {
        return judge->odds->rules.seven_pairs && hand->size == MJ_SPECIAL_SIZE - 1;
    }
    return plan == MJ_PLAN_FLUSH || !mj_has_chi(judge->melds);
}

/* The best value of any plan for a dearer hand. */
static double steered_value(MjJudge *judge, const MjHand *hand, int shanten) {
    /* By MjAfterWin: the sooner a hand ends, the less time there is for a plan. */
    static const float TRUST[] = {0.55f, 0.75f, 0.95f};
    const MjHandRules *rules = &judge->odds->rules;
    /* Where a plain hand may not win, no plan is too long. */
    int most_steps = judge->payouts[MJ_PLAN_ANY].drawn ? shanten + MAX_DETOUR : MJ_MAX_HAND;
    double best = 0;
    for (MjPlan plan = MJ_PLAN_FLUSH; plan < MJ_PLAN_COUNT; plan++) {
        if (is_open(judge, hand, plan)) {
            MjRoute route = plan == MJ_PLAN_FLUSH ? flush_route(hand, rules, most_steps)
                                                  : alike_route(hand, rules, plan);
            bool is_near = route.steps > 0 && route.steps <= most_steps;
            best = is_near ? mj_either(best, mj_route_value(judge, hand, route, shanten)) : best;
            judge->work += judge->odds->query_work;
        }
    }
    return best * TRUST[judge->rules->options.table.after_win];
}

MjGlance mj_glance(MjJudge *judge, const MjHand *hand) {
    MjGlance glance;
    glance.shanten = mj_outlook(hand, &judge->odds->rules, &glance.useful);
    MjRoute route = {MJ_PLAN_ANY, glance.shanten, glance.useful};
    judge->work += 2 * judge->odds->query_work;
    glance.direct = glance.shanten ? mj_route_value(judge, hand, route, glance.shanten)
                                   : mj_waits_value(judge, hand, glance.useful);
    glance.steered = steered_value(judge, hand, glance.shanten);
    return glance;
}
