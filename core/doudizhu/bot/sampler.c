#include "doudizhu/bot/sampler.h"

#include "base/random.h"
#include "doudizhu/bot/network.h"

#define DEALS_PER_GUESS 6
#define DOUBT_PER_COST 4
#define MOST_DOUBT_OF_PASS 400
#define DOUBT_NOISE 200
#define WORK_PER_DEAL 12

static DdRanks ranks_of(const DdCardList *cards) {
    return dd_ranks_from_list(cards->items, cards->count);
}

/* What is left in the landlord's hand of the kitty. */
static DdRanks kitty_held(const DdView *view) {
    DdCardList played = view->seats[view->landlord].played;
    DdRanks held = 0;
    for (int i = 0; i < view->kitty.count; i++) {
        DdCardList card = {1, {view->kitty.items[i]}};
        if (!dd_take_cards(&played, &card)) {
            held = dd_ranks_with(held, ranks_of(&card));
        }
    }
    return held;
}

void dd_sampler_open(DdSampler *sampler, const DdView *view) {
    DdPosition *known = &sampler->known;
    int own = view->room.seat;
    known->landlord = (uint8_t)view->landlord;
    known->turn = (uint8_t)own;
    known->last_seat = (uint8_t)(view->last.present ? view->last_seat : own);
    dd_move_of_play(&known->last, &view->last.value);
    sampler->hidden = dd_unseen(view);
    known->unplayed = dd_ranks_with(sampler->hidden, ranks_of(&view->hand));
    for (int seat = 0; seat < DD_SEATS; seat++) {
        const DdSeat *at = &view->seats[seat];
        DdRanks seen = at->hand.present ? ranks_of(&at->hand.value) : 0;
        seen = sampler->hidden & (seen || seat != view->landlord ? seen : kitty_held(view));
        seen = seat == own || dd_ranks_size(seen) > at->count ? 0 : seen;
        sampler->hidden = dd_ranks_without(sampler->hidden, seen);
        sampler->played[seat] = ranks_of(&at->played);
        sampler->sizes[seat] = at->count;
        known->hands[seat] = seat == own ? ranks_of(&view->hand) : seen;
    }
}

void dd_sampler_deal(const DdSampler *sampler, uint32_t *random, DdPosition *position) {
    int next = dd_seat_after(sampler->known.turn);
    int room = sampler->sizes[next] - dd_ranks_size(sampler->known.hands[next]);
    DdRanks hand = sampler->known.hands[next];
    int left = dd_ranks_size(sampler->hidden);
    for (DdRanks cards = sampler->hidden; cards; cards >>= 16) {
        DdMask taken = 0;
        for (DdMask layer = dd_ranks_at_least(cards, 1); layer; layer &= layer - 1) {
            bool takes = pl_quick_below(random, left--) < room;
            taken |= takes ? dd_mask_first(layer) : 0;
            room -= takes;
        }
        hand = dd_ranks_add(hand, taken);
    }
    *position = sampler->known;
    position->hands[next] = hand;
    position->hands[dd_seat_after(next)] = dd_ranks_without(
        dd_ranks_without(position->unplayed, hand), position->hands[position->turn]);
}

/* Players shed whole groups, so a hand is unlikely if it would have fitted the cards played. */
static int doubt_of_hand(const DdRules *rules, DdRanks hand, DdRanks played, int *work) {
    DdRanks naturals = ~dd_ranks_quads(rules->wilds);
    DdSplit now;
    DdSplit dealt;
    *work += dd_split(rules, hand & naturals, &now) +
             dd_split(rules, dd_ranks_with(hand, played) & naturals, &dealt);
    return DOUBT_PER_COST * (now.cost - dealt.cost);
}

/* How much the seat before, which let the last play stand, would have preferred to beat it. */
static int doubt_of_pass(const DdRules *rules, DdPosition position, int *work) {
    DdDecision decision;
    position.turn = (uint8_t)dd_seat_before(position.turn);
    dd_decision_open(&decision, rules, &position);
    *work += decision.work;
    if (decision.candidates[0].move.cards) {
        return MOST_DOUBT_OF_PASS;
    }
    int best =
        decision.count > 1 ? dd_network_score(&decision)->score - decision.candidates[0].score : 0;
    return pl_min(best, MOST_DOUBT_OF_PASS);
}

int dd_sampler_guess(const DdSampler *sampler, const DdRules *rules, uint32_t *random,
                     DdPosition *position) {
    int least = INT32_MAX;
    int work = DEALS_PER_GUESS * WORK_PER_DEAL;
    for (int i = 0; i < DEALS_PER_GUESS; i++) {
        DdPosition deal;
        dd_sampler_deal(sampler, random, &deal);
        int doubt = pl_quick_below(random, DOUBT_NOISE);
        for (int seat = dd_seat_after(deal.turn); seat != deal.turn; seat = dd_seat_after(seat)) {
            if (sampler->played[seat]) {
                doubt += doubt_of_hand(rules, deal.hands[seat], sampler->played[seat], &work);
            }
        }
        if (deal.last_seat == dd_seat_after(deal.turn) && doubt < least) {
            doubt += doubt_of_pass(rules, deal, &work);
        }
        if (doubt < least) {
            least = doubt;
            *position = deal;
        }
    }
    return work;
}
