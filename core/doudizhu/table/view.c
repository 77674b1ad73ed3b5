#include "doudizhu/table/view.h"

#include <string.h>

void dd_view_rules(DdRules *hand_rules, const DdRules *rules, const DdView *view) {
    *hand_rules = *rules;
    dd_rules_set_wilds(hand_rules, &view->wilds);
}

bool dd_take_cards(DdCardList *hand, const DdCardList *cards) {
    for (int i = 0; i < cards->count; i++) {
        int kept = 0;
        bool found = false;
        for (int at = 0; at < hand->count; at++) {
            if (found || hand->items[at] != cards->items[i]) {
                hand->items[kept++] = hand->items[at];
            } else {
                found = true;
            }
        }
        if (!found) {
            return false;
        }
        hand->count = (uint16_t)kept;
    }
    return true;
}

static void offer(DdActions *actions, DdActionType type, int score, int factor, bool show) {
    PL_PUSH(
        *actions,
        (DdAction){.type = type, .score = (DdScore)score, .factor = (uint8_t)factor, .show = show});
}

static void offer_bids(const DdView *view, const DdRules *rules, DdActions *actions) {
    if (rules->options.bidding == DD_BIDDING_ROB) {
        offer(actions, view->bid ? DD_ACTION_ROB : DD_ACTION_CALL, 0, 0, false);
        return;
    }
    for (int score = view->bid + 1; score <= DD_TOP_BID; score++) {
        offer(actions, DD_ACTION_BID, score, 0, false);
    }
}

void dd_list_actions(const DdView *view, const DdRules *rules, DdActions *actions) {
    PlPhase phase = view->room.asked ? view->room.phase : PL_PHASE_FINISHED;
    actions->count = 0;
    if (phase == PL_PHASE_SETTLED) {
        offer(actions, DD_ACTION_READY, 0, 0, false);
    }
    if (phase == PL_PHASE_BIDDING || (phase == PL_PHASE_PLAYING && view->last.present)) {
        offer(actions, DD_ACTION_PASS, 0, 0, false);
    }
    if (phase == PL_PHASE_BIDDING) {
        offer_bids(view, rules, actions);
    }
    for (int i = 0; phase == PL_PHASE_DOUBLING && i < DD_MAX_ACTIONS; i++) {
        offer(actions, DD_ACTION_DOUBLE, 0, 1 << i % 3, i >= 3);
    }
}

static bool is_well_formed(const DdAction *action) {
    for (int i = 0; i < action->cards.count; i++) {
        if (!dd_is_card(action->cards.items[i])) {
            return false;
        }
    }
    if (action->type == DD_ACTION_DOUBLE) {
        return action->factor == 1 || action->factor == 2 || action->factor == DD_TOP_FACTOR;
    }
    return action->type != DD_ACTION_BID || action->score > 0;
}

static PlStatus read_play(const DdView *view, const DdRules *rules, const DdAction *action,
                          DdPlay *play) {
    DdCardList rest = view->hand;
    if (!dd_take_cards(&rest, &action->cards)) {
        return PL_NOT_HELD;
    }
    DdRules hand_rules;
    dd_view_rules(&hand_rules, rules, view);
    return dd_read_play(&hand_rules, &action->cards, view->last.present ? &view->last.value : NULL,
                        action->as.present ? &action->as.value : NULL, play);
}

PlStatus dd_read_action(const DdView *view, const DdRules *rules, const DdAction *action,
                        int prompt, DdPlay *play) {
    bool well_formed = action && is_well_formed(action);
    PlStatus status = pl_room_check(&view->room, prompt, well_formed);
    if (status != PL_OK || !well_formed) {
        return status;
    }
    bool playing = view->room.phase == PL_PHASE_PLAYING;
    if (playing && action->type == DD_ACTION_PLAY) {
        return read_play(view, rules, action, play);
    }
    DdActions open;
    dd_list_actions(view, rules, &open);
    for (int i = 0; i < open.count; i++) {
        if (open.items[i].type == action->type &&
            (action->type != DD_ACTION_BID || open.items[i].score == action->score)) {
            return PL_OK;
        }
    }
    return playing && action->type == DD_ACTION_PASS ? PL_MUST_LEAD : PL_NOT_ALLOWED;
}

bool dd_last_is_sound(const DdView *view, const DdRules *rules) {
    const DdPlay *last = &view->last.value;
    DdPattern claimed = {last->type, last->rank, last->length};
    DdRules hand_rules;
    DdPlay play;
    dd_view_rules(&hand_rules, rules, view);
    return !view->last.present ||
           dd_read_play(&hand_rules, &last->cards, NULL, &claimed, &play) == PL_OK;
}

PlStatus dd_check_action(const DdView *view, const DdRules *rules, const DdAction *action) {
    DdPlay play;
    return dd_read_action(view, rules, action, PL_ANY_PROMPT, &play);
}

/* The lowest card that is not wild, or else the lowest. */
static DdCard cheapest_card(const DdView *view) {
    int best = INT32_MAX;
    for (int i = 0; i < view->hand.count; i++) {
        int card = view->hand.items[i];
        int cost = dd_rank_of(card);
        for (int wild = 0; wild < view->wilds.count; wild++) {
            cost += view->wilds.items[wild] == cost ? DD_SUIT_STEP : 0;
        }
        int keyed = cost << 8 | card;
        best = keyed < best ? keyed : best;
    }
    return (DdCard)best;
}

void dd_default_action(const DdView *view, DdAction *action) {
    *action = (DdAction){.type = DD_ACTION_PASS};
    if (view->room.phase == PL_PHASE_SETTLED) {
        action->type = DD_ACTION_READY;
    } else if (view->room.phase == PL_PHASE_DOUBLING) {
        action->type = DD_ACTION_DOUBLE;
        action->factor = 1;
    } else if (view->room.phase == PL_PHASE_PLAYING && !view->last.present) {
        action->type = DD_ACTION_PLAY;
        PL_PUSH(action->cards, cheapest_card(view));
    }
}

DdRanks dd_unseen(const DdView *view) {
    DdRanks unseen = DD_RANKS_DECK;
    for (int seat = 0; seat <= DD_SEATS; seat++) {
        const DdCardList *cards = seat < DD_SEATS ? &view->seats[seat].played : &view->hand;
        unseen = dd_ranks_without(unseen, dd_ranks_from_list(cards->items, cards->count));
    }
    return unseen;
}

/* Whether the counts add up to a deck, and the cards on show could all come from one. */
static bool cards_fit(const DdView *view) {
    uint8_t known[2 * DD_SEATS * DD_MAX_HAND];
    int count = 0;
    for (int seat = 0; seat < DD_SEATS; seat++) {
        const DdSeat *at = &view->seats[seat];
        bool own = seat == view->room.seat;
        const DdCardList *hand = own ? &view->hand : &at->hand.value;
        if (at->count + at->played.count != DD_DEALT + (seat == view->landlord ? DD_KITTY : 0) ||
            (at->count != hand->count && (own || at->hand.present))) {
            return false;
        }
        memcpy(known + count, hand->items, hand->count);
        count += hand->count;
        memcpy(known + count, at->played.items, at->played.count);
        count += at->played.count;
    }
    DdCards cards;
    return count <= DD_DECK_SIZE && dd_cards_from_list(&cards, known, count, NULL) == PL_OK &&
           dd_cards_from_list(&cards, view->kitty.items, view->kitty.count, NULL) == PL_OK;
}

/* Whether the landlord, the turn and the last play are what the phase calls for. */
static bool fits_phase(const DdView *view) {
    const PlRoom *room = &view->room;
    if (room->phase == PL_PHASE_SETTLED || room->phase == PL_PHASE_FINISHED) {
        return true;
    }
    for (int seat = 0; seat < DD_SEATS; seat++) {
        const DdSeat *at = &view->seats[seat];
        if (at->count == 0 || at->plays > at->played.count ||
            (room->phase != PL_PHASE_PLAYING && at->played.count)) {
            return false;
        }
    }
    if (room->phase == PL_PHASE_DOUBLING) {
        return view->landlord != PL_NO_SEAT;
    }
    return room->phase == (view->landlord == PL_NO_SEAT ? PL_PHASE_BIDDING : PL_PHASE_PLAYING) &&
           room->turn != PL_NO_SEAT && room->turn != view->last_seat &&
           (!room->asked || room->seat == room->turn);
}

bool dd_view_is_sound(const DdView *view) {
    return pl_room_is_sound(&view->room, NULL, DD_SEATS) && cards_fit(view) && fits_phase(view) &&
           view->last.present == (view->last_seat != PL_NO_SEAT) &&
           (view->room.seat != PL_NO_SEAT || view->hand.count == 0);
}
