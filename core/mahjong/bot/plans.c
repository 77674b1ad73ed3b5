#include "mahjong/bot/plans.h"

#include "mahjong/hand/shanten.h"
#include "mahjong/hand/special_shapes.h"

#define MAX_DETOUR 3
#define SUIT_TILES 0x1ffu

/* The naturals that are not of the void suit. */
static MjCounts usable_tiles(const MjHand *hand, const MjHandRules *rules) {
    MjCounts usable = mj_naturals(hand, rules);
    if (hand->void_suit) {
        usable.suits[hand->void_suit - MJ_VOID_WAN] = 0;
    }
    return usable;
}

static int tiles_in(uint32_t suit) {
    return pl_count_bits(suit & MJ_EACH_RANK) + 2 * pl_count_bits(suit >> 1 & MJ_EACH_RANK) +
           4 * pl_count_bits(suit >> 2 & MJ_EACH_RANK);
}

/* The suit of the melds, or else the longest. */
static int flush_suit(const MjCounts *usable, const uint32_t *melded) {
    int best = 0;
    for (int suit = 1; suit < MJ_NUMBERED_SUITS; suit++) {
        bool is_longer = tiles_in(usable->suits[suit]) > tiles_in(usable->suits[best]);
        best = melded[suit] || (!melded[best] && is_longer) ? suit : best;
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
        pure.held.suits[suit] &= suit == best ? UINT32_MAX : ~rules->naturals.suits[suit];
        strays += suit != best && melded[suit] ? MJ_NEVER : 0;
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
        pairs += pl_count_bits((counts >> 1 | counts >> 2) & MJ_EACH_RANK);
        pungs += pl_count_bits(((counts & counts >> 1) | counts >> 2) & MJ_EACH_RANK);
    }
    int fit = plan == MJ_PLAN_PAIRS
                  ? mj_fit_pairs(&usable, rules, MJ_PAIRS)
                  : pl_min(kinds, groups) + pl_min(pairs, groups) + pl_min(pungs, groups - 1);
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        uint32_t counts = usable.suits[suit];
        uint32_t singles = plan == MJ_PLAN_PAIRS || pairs < groups ? counts & ~(counts >> 1) : 0;
        uint32_t doubles = plan == MJ_PLAN_PUNGS ? counts >> 1 & ~counts : 0;
        usable.suits[suit] = (singles | doubles) & MJ_EACH_RANK;
    }
    return (MjRoute){plan, hand->size - fit - mj_wilds_held(hand, rules),
                     mj_kinds_in(&usable) | mj_wild_kinds(rules)};
}

static bool has_chi(const MjMelds *melds) {
    for (int i = 0; i < melds->count; i++) {
        if (melds->items[i].type == MJ_MELD_CHI) {
            return true;
        }
    }
    return false;
}

static bool is_open(const MjJudge *judge, const MjHand *hand, MjPlan plan) {
    bool may_pair = judge->odds->rules.seven_pairs && hand->size == MJ_SPECIAL_SIZE - 1;
    return judge->payouts[plan].drawn > judge->payouts[MJ_PLAN_ANY].drawn &&
           (plan == MJ_PLAN_PAIRS ? may_pair : plan == MJ_PLAN_FLUSH || !has_chi(judge->melds));
}

double mj_steered_value(MjJudge *judge, const MjHand *hand, int shanten) {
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
            judge->work++;
        }
    }
    return best * TRUST[judge->rules->options.table.after_win];
}
