#include "doudizhu/bot/search.h"

#include "doudizhu/bot/network.h"
#include "room/bot.h"

#define WORK_PER_SLICE 18000
#define WORK_PER_TURN 4
#define SWAPS_PER_DEAL 96
#define SWAPS_PER_CARD 4
#define MOST_LINES 7
#define WIDEST_GAP (18 * DD_LOGIT_UNIT)
#define PRIOR_PER_WIN (3 * DD_LOGIT_UNIT)
#define MOST_DEALS 400
#define DEALS_FOR_NO_CHOICE 8

static int merit_of(const DdLine *line) {
    return line->wins * PRIOR_PER_WIN + line->prior;
}

static void sort_lines(DdLine *lines, int count) {
    for (int i = 1; i < count; i++) {
        DdLine line = lines[i];
        int at = i;
        for (; at > 0 && merit_of(&lines[at - 1]) < merit_of(&line); at--) {
            lines[at] = lines[at - 1];
        }
        lines[at] = line;
    }
}

void dd_search_open(DdSearch *search, const DdRules *rules, int noise) {
    DdDecision decision;
    /* Any guess will do: a decision does not look at who holds what. */
    dd_decision_open(&decision, rules, &search->sampler.position);
    decision.candidates[0].score = 0;
    int best = decision.count > 1 ? dd_network_score(&decision)->score : 0;
    for (int i = 0; i < decision.count; i++) {
        const DdCandidate *candidate = &decision.candidates[i];
        int prior = candidate->score - best - pl_quick_below(&search->random, noise + 1);
        search->lines[i] = (DdLine){candidate->move, prior, 0};
    }
    search->count = decision.count;
    search->most_slices = DD_SLICES;
    search->work = search->slices = search->deals = 0;
    sort_lines(search->lines, search->count);
}

/* Whether the side of the seat in turn wins after `first`, with every seat playing as `normal`. */
static bool play_out(DdSearch *search, const DdRules *rules, const DdMove *first) {
    DdDecision decision;
    DdPosition position = search->sampler.position;
    bool is_landlord = position.turn == position.landlord;
    for (const DdMove *move = first; !dd_position_play(&position, move);) {
        dd_decision_open(&decision, rules, &position);
        const DdCandidate *best =
            decision.count > 1 ? dd_network_score(&decision) : &decision.candidates[0];
        move = &best->move;
        search->work += WORK_PER_TURN + decision.work;
    }
    return is_landlord == (position.last_seat == position.landlord);
}

/* A line that is no longer played out is credited with the worst result of those that are. */
static void try_deal(DdSearch *search, const DdRules *rules) {
    bool all_won = true;
    int swaps = pl_min(SWAPS_PER_DEAL, SWAPS_PER_CARD * search->sampler.count + 1);
    swaps *= search->deals ? 1 : 8;
    dd_sampler_stir(&search->sampler, &search->random, swaps);
    search->work += swaps;
    for (int i = 0; i < search->count; i++) {
        DdLine *line = &search->lines[i];
        bool won = i < search->live ? play_out(search, rules, &line->move) : all_won;
        line->wins += won;
        all_won &= won;
    }
    search->deals++;
}

static void keep_promising(DdSearch *search) {
    search->count = pl_min(search->count, MOST_LINES);
    while (search->lines[search->count - 1].prior < -WIDEST_GAP) {
        search->count--;
    }
    search->live = search->count;
}

bool dd_search_step(DdSearch *search, const DdRules *rules) {
    if (search->slices++ == 0) {
        keep_promising(search);
    }
    int most_deals = search->count > 1 ? MOST_DEALS : DEALS_FOR_NO_CHOICE;
    int allowed = search->slices * WORK_PER_SLICE;
    /* Goes on while one more deal of the usual cost would fit. */
    while (search->work * (search->deals + 1) <= allowed * search->deals &&
           search->deals < most_deals) {
        try_deal(search, rules);
    }
    sort_lines(search->lines, search->count);
    /* The last slices go to the two best alone. */
    search->live = pl_min(search->live, pl_max(2, DD_SLICES - 2 - search->slices));
    return search->slices >= search->most_slices || search->deals == most_deals;
}

void dd_search_overrule(DdSearch *search, int number, const DdMove *move) {
    int at = number < search->count ? number : search->count++;
    for (; at > 0; at--) {
        search->lines[at] = search->lines[at - 1];
    }
    search->lines[0] = (DdLine){*move, .wins = search->deals};
}

int dd_search_win_rate(const DdSearch *search, const DdLine *line) {
    /* Both units are divided by 8 to keep the product within 32 bits. */
    return pl_max(0, merit_of(line)) * (PL_SCORE_UNIT / 8) / (search->deals * (PRIOR_PER_WIN / 8));
}
