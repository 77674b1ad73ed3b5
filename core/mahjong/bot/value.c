#include "mahjong/bot/value.h"

#include "mahjong/hand/shanten.h"
#include "mahjong/hand/special_shapes.h"
#include "mahjong/score/worth.h"

#define SCORE_WORK 4
#define MAX_STEPS 9
#define SUIT_TILES 0x1ffu

/* Two suits and a run, with nothing that a fan rewards. */
#define PLAIN_FACTS                                                                                \
    (mj_facts(MJ_FACT_RANK + 1, MJ_RANKS) | mj_facts(MJ_FACT_SUITS, 2) |                           \
     mj_fact(MJ_FACT_NOT_PUNGS) | mj_fact(MJ_FACT_INNER) | mj_fact(MJ_FACT_SHAPE))

/* How each plan's facts differ from those. */
static const MjFacts PLAN_CHANGES[MJ_PLAN_COUNT] = {
    [MJ_PLAN_FLUSH] = 2u << MJ_FACT_SUITS,
    [MJ_PLAN_PUNGS] = 1u << MJ_FACT_NOT_PUNGS,
    [MJ_PLAN_PAIRS] = 3u << MJ_FACT_SHAPE,
};

static const MjWinFlags DRAWN = {.self_draw = true, .seat_wind = -1};
static const MjWinFlags CLAIMED = {.seat_wind = -1};

static int value_of(const MjScoredHand *scored, const MjWinFlags *flags, MjFacts facts) {
    MjOpenFans open;
    mj_open_fans(&open, scored, flags);
    return mj_worth(&open, facts, UINT32_MAX, NULL).value;
}

int mj_plain_value(const MjScoredHand *scored) {
    return value_of(scored, &CLAIMED, PLAIN_FACTS);
}

static double payout_of(const MjJudge *judge, int value, int payers) {
    bool is_allowed = value >= judge->rules->options.score.min_value;
    return is_allowed ? (value + judge->odds->birds) * payers + judge->odds->spared : 0;
}

static MjScoredHand scored_hand(const MjJudge *judge, const MjHand *hand) {
    return (MjScoredHand){hand, judge->melds, &judge->odds->rules, &judge->rules->score};
}

void mj_judge_start(MjJudge *judge, const MjHand *hand) {
    MjHand full = *hand;
    MjScoredHand scored = scored_hand(judge, &full);
    int roots = 0;
    full.size++;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        roots +=
            pl_count_bits((hand->held.suits[suit] + hand->melded.suits[suit]) >> 2 & MJ_EACH_RANK);
    }
    for (int plan = 0; plan < MJ_PLAN_COUNT; plan++) {
        MjFacts facts = (PLAIN_FACTS ^ PLAN_CHANGES[plan]) | mj_facts(MJ_FACT_ROOTS, roots);
        judge->payouts[plan] =
            (MjPayout){payout_of(judge, value_of(&scored, &DRAWN, facts), judge->odds->opponents),
                       payout_of(judge, value_of(&scored, &CLAIMED, facts), 1)};
    }
}

static bool completes_run(const MjCounts *naturals, int tile) {
    uint32_t present =
        mj_ranks_present(naturals->suits[mj_suit_of(tile)]) | mj_one_at(mj_place_of(tile));
    uint32_t starts = present & present >> MJ_COUNT_BITS & present >> 2 * MJ_COUNT_BITS;
    return tile < MJ_FIRST_HONOR && (starts * 0111 & mj_one_at(mj_place_of(tile)));
}

static double rate_of(const MjJudge *judge, const MjHand *hand, int tile, MjPlan plan) {
    const MjOdds *odds = judge->odds;
    double claims = plan != MJ_PLAN_PAIRS && mj_count(&hand->held, tile) == 2 ? 0.8 : 0;
    if (!claims && plan < MJ_PLAN_PUNGS && judge->rules->options.table.chi) {
        MjCounts naturals = mj_naturals(hand, &odds->rules);
        claims = completes_run(&naturals, tile) ? 0.8 / pl_max(odds->opponents, 1) : 0;
    }
    return mj_still_left(odds, hand, tile) * (odds->draw[tile] + claims * odds->feed[tile]);
}

double mj_rate_of(const MjJudge *judge, const MjHand *hand, int tile) {
    return rate_of(judge, hand, tile, MJ_PLAN_ANY);
}

/* A ready hand's worth, given how fast it wins and how fast that brings money in. */
static double ready_value(const MjJudge *judge, double rate, double income, double best_claimed) {
    const MjOdds *odds = judge->odds;
    bool wins_again = judge->rules->options.table.after_win == MJ_AFTER_WIN_STAY;
    double checked = (best_claimed + judge->payouts[MJ_PLAN_ANY].claimed) * odds->opponents * 0.2;
    return (income + odds->wall_hazard * checked) / (odds->hazard + (wins_again ? 0 : rate));
}

static double wait_payout(MjJudge *judge, const MjHand *hand, int tile, const MjWinFlags *flags) {
    MjHand won = *hand;
    MjScoredHand scored = scored_hand(judge, &won);
    MjScore score;
    mj_hand_add(&won, tile, 1);
    judge->work += SCORE_WORK;
    int payers = flags->self_draw ? judge->odds->opponents : 1;
    return mj_score(&scored, flags, &score) ? payout_of(judge, score.value, payers) : 0;
}

static double value_of_waits(MjJudge *judge, const MjHand *hand, MjTileSet waits) {
    const MjOdds *odds = judge->odds;
    bool may_claim = judge->rules->options.table.discard_win;
    double rate = 0;
    double income = 0;
    double best = 0;
    for (; waits; waits &= waits - 1) {
        int tile = mj_lowest_tile(waits);
        int left = mj_still_left(odds, hand, tile);
        double drawn = left ? wait_payout(judge, hand, tile, &DRAWN) : 0;
        double claimed = may_claim ? wait_payout(judge, hand, tile, &CLAIMED) : 0;
        rate += left * ((drawn ? odds->draw[tile] : 0) + (claimed ? odds->feed[tile] : 0));
        income += left * (drawn * odds->draw[tile] + claimed * odds->feed[tile]);
        best = claimed > best ? claimed : best;
    }
    return ready_value(judge, rate, income, best);
}

/* The first step's tiles are known. Later steps get fewer, somewhere between what the first
 * suggests and what is usual for the plan. */
static double value_of_steps(const MjJudge *judge, const MjHand *hand, MjPlan plan, int steps,
                             MjTileSet useful) {
    const double usual_breadth[] = {9, 6, 5, 5};
    const MjOdds *odds = judge->odds;
    double first = 0;
    double copies = 0;
    for (; useful; useful &= useful - 1) {
        int tile = mj_lowest_tile(useful);
        first += rate_of(judge, hand, tile, plan);
        copies += mj_still_left(odds, hand, tile) * odds->draw[tile];
    }
    double wildness = odds->rules.wilds.count ? 1.4 + 0.7 * mj_wilds_held(hand, &odds->rules) : 1;
    double usual = usual_breadth[plan] * wildness * odds->usual_draw;
    double breadth = steps ? usual + 0.35 * (copies / (steps + 0.6) - usual) : copies / 0.6;
    double with_claims = plan == MJ_PLAN_PAIRS             ? 1
                         : plan == MJ_PLAN_PUNGS           ? 2.2
                         : judge->rules->options.table.chi ? 1.9
                                                           : 1.4;
    double fed = judge->rules->options.table.discard_win ? 0.8 * odds->opponents : 0;
    MjPayout payout = judge->payouts[plan];
    double value =
        ready_value(judge, 0.6 * breadth * (1 + fed),
                    0.6 * breadth * (payout.drawn + fed * payout.claimed), payout.claimed);
    for (int step = 1; step <= pl_min(steps, MAX_STEPS); step++) {
        double rate = step == steps ? first : (step + 0.6) * breadth * with_claims;
        value *= rate / (rate + odds->hazard);
    }
    return value;
}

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

static double flush_value(MjJudge *judge, const MjHand *hand, int most_steps) {
    const MjHandRules *rules = &judge->odds->rules;
    MjCounts usable = usable_tiles(hand, rules);
    const uint32_t *melded = hand->melded.suits;
    int best = 0;
    for (int suit = 1; suit < MJ_NUMBERED_SUITS; suit++) {
        best = melded[suit] || (!melded[best] &&
                                tiles_in(usable.suits[suit]) > tiles_in(usable.suits[best]))
                   ? suit
                   : best;
    }
    int strays = hand->size - mj_wilds_held(hand, rules) - tiles_in(usable.suits[best]);
    if (strays > most_steps || (melded[0] | melded[1] | melded[2] | melded[3]) != melded[best]) {
        return 0;
    }
    MjHand pure = *hand;
    MjTileSet useful;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        pure.held.suits[suit] &= suit == best ? UINT32_MAX : ~rules->naturals.suits[suit];
    }
    int steps = mj_outlook(&pure, rules, &useful);
    judge->work++;
    useful &= SUIT_TILES << (best * MJ_RANKS) | mj_wild_kinds(rules);
    return steps ? value_of_steps(judge, hand, MJ_PLAN_FLUSH, steps, useful) : 0;
}

/* Pungs and seven pairs both grow from kinds already held, so counting gives their distance. */
static double alike_value(const MjJudge *judge, const MjHand *hand, MjPlan plan, int most_steps) {
    const MjHandRules *rules = &judge->odds->rules;
    MjCounts usable = usable_tiles(hand, rules);
    MjCounts growing;
    int groups = plan == MJ_PLAN_PAIRS ? MJ_PAIRS : hand->size / 3 + 1;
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
    int steps = hand->size - fit - mj_wilds_held(hand, rules);
    if (steps < 1 || steps > most_steps) {
        return 0;
    }
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        uint32_t counts = usable.suits[suit];
        uint32_t singles = plan == MJ_PLAN_PAIRS || pairs < groups ? counts & ~(counts >> 1) : 0;
        uint32_t doubles = plan == MJ_PLAN_PUNGS ? counts >> 1 & ~counts : 0;
        growing.suits[suit] = (singles | doubles) & MJ_EACH_RANK;
    }
    return value_of_steps(judge, hand, plan, steps, mj_kinds_in(&growing) | mj_wild_kinds(rules));
}

static bool has_chi(const MjMelds *melds) {
    for (int i = 0; i < melds->count; i++) {
        if (melds->items[i].type == MJ_MELD_CHI) {
            return true;
        }
    }
    return false;
}

static double steered_value(MjJudge *judge, const MjHand *hand, int shanten) {
    double plain = judge->payouts[MJ_PLAN_ANY].drawn;
    int most_steps = plain ? shanten + 3 : MAX_STEPS;
    bool may_pair = judge->odds->rules.seven_pairs && hand->size == MJ_SPECIAL_SIZE - 1;
    double best = 0;
    for (int plan = MJ_PLAN_FLUSH; plan < MJ_PLAN_COUNT; plan++) {
        bool is_open =
            plan == MJ_PLAN_PAIRS ? may_pair : plan == MJ_PLAN_FLUSH || !has_chi(judge->melds);
        if (is_open && judge->payouts[plan].drawn > plain) {
            best = mj_either(best, plan == MJ_PLAN_FLUSH
                                       ? flush_value(judge, hand, most_steps)
                                       : alike_value(judge, hand, (MjPlan)plan, most_steps));
        }
    }
    return best * 1;
}

MjGlance mj_glance(MjJudge *judge, const MjHand *hand) {
    MjGlance glance;
    glance.shanten = mj_outlook(hand, &judge->odds->rules, &glance.useful);
    judge->work += 2;
    glance.direct = glance.shanten
                        ? value_of_steps(judge, hand, MJ_PLAN_ANY, glance.shanten, glance.useful)
                        : value_of_waits(judge, hand, glance.useful);
    glance.steered = steered_value(judge, hand, glance.shanten);
    return glance;
}
