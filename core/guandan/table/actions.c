#include "guandan/table/actions.h"

#include "guandan/table/finish.h"

/* The heights from which the seat may give a card in this phase. */
static GdMask heights_to_give(const GdRules *rules, const GdCards *hand, PlPhase phase) {
    GdMask naturals = hand->at_least[1];
    if (phase == PL_PHASE_TRIBUTE) {
        return gd_bit(pl_highest_bit(naturals));
    }
    GdReturnCard option = rules->options.return_card;
    GdMask held = naturals | (hand->wilds ? gd_bit(GD_LEVEL_HEIGHT) : 0);
    GdMask allowed = option == GD_RETURN_ANY ? held : gd_below(GD_TEN + 1);
    if (option == GD_RETURN_LOW_OR_LEVEL && rules->level_place <= GD_TEN) {
        allowed |= gd_bit(GD_LEVEL_HEIGHT);
    }
    return held & allowed ? allowed : gd_bit(pl_lowest_bit(held));
}

static void offer_cards(GdStanding standing, const GdRules *room_rules, GdActions *actions) {
    GdRules rules = gd_rules_at(room_rules, standing.open->level);
    PlPhase phase = standing.open->room.phase;
    GdActionType type = phase == PL_PHASE_TRIBUTE ? GD_ACTION_TRIBUTE : GD_ACTION_RETURN;
    GdCards hand;
    uint8_t sorted[GD_MAX_HAND];
    gd_cards_from_list(&hand, &rules, standing.hand->items, standing.hand->count, NULL);
    GdMask heights = heights_to_give(&rules, &hand, phase);
    for (int i = gd_cards_sort(&hand, &rules, sorted) - 1; i >= 0; i--) {
        bool is_repeat = i > 0 && sorted[i - 1] == sorted[i];
        bool is_exempt = type == GD_ACTION_TRIBUTE && sorted[i] == rules.wild;
        if (heights & gd_bit(gd_height_of_card(&rules, sorted[i])) && !is_repeat && !is_exempt) {
            PL_PUSH(*actions, (GdAction){.type = type, .card = sorted[i]});
        }
    }
}

/* The tribute that would come by seat is first. */
static void offer_tributes(const GdView *view, GdActions *actions) {
    int next = gd_seat_after(view->previous_finish.items[0]);
    PL_PUSH(*actions, (GdAction){.type = GD_ACTION_CHOOSE, .from = (PlSeat)next});
    PL_PUSH(*actions, (GdAction){.type = GD_ACTION_CHOOSE, .from = (PlSeat)gd_partner_of(next)});
}

void gd_list_actions(GdStanding standing, const GdRules *rules, GdActions *actions) {
    PlPhase phase = standing.open->room.phase;
    actions->count = 0;
    if (!standing.asked) {
        return;
    }
    if (phase == PL_PHASE_TRIBUTE || phase == PL_PHASE_RETURNING) {
        offer_cards(standing, rules, actions);
    } else if (phase == PL_PHASE_CHOOSING) {
        offer_tributes(standing.open, actions);
    } else if (phase == PL_PHASE_PLAYING && standing.open->last.present) {
        PL_PUSH(*actions, (GdAction){.type = GD_ACTION_PASS});
    } else if (phase == PL_PHASE_SETTLED) {
        PL_PUSH(*actions, (GdAction){.type = GD_ACTION_READY});
    }
}

static bool gives_card(const GdAction *action) {
    return action->type == GD_ACTION_TRIBUTE || action->type == GD_ACTION_RETURN;
}

static bool is_well_formed(const GdAction *action) {
    for (int i = 0; i < action->cards.count; i++) {
        if (!gd_is_card(action->cards.items[i])) {
            return false;
        }
    }
    return !gives_card(action) || gd_is_card(action->card);
}

static PlStatus read_play(GdStanding standing, const GdRules *room_rules, const GdAction *action,
                          GdPlay *play) {
    const GdCardList *cards = &action->cards;
    GdCardList rest = *standing.hand;
    if (!pl_take_cards(rest.items, &rest.count, cards->items, cards->count)) {
        return PL_NOT_HELD;
    }
    GdRules rules = gd_rules_at(room_rules, standing.open->level);
    return gd_read_play(&rules, cards->items, cards->count, gd_last_in(standing.open),
                        action->as.present ? &action->as.value : NULL, play);
}

static PlStatus check_listed(GdStanding standing, const GdRules *rules, const GdAction *action) {
    GdActions open;
    gd_list_actions(standing, rules, &open);
    if (open.count == 0 || open.items[0].type != action->type) {
        return PL_NOT_ALLOWED;
    }
    for (int i = 0; i < open.count; i++) {
        if ((!gives_card(action) || open.items[i].card == action->card) &&
            (action->type != GD_ACTION_CHOOSE || open.items[i].from == action->from)) {
            return PL_OK;
        }
    }
    if (!gives_card(action)) {
        return PL_NOT_ALLOWED;
    }
    if (gd_copies_in(standing.hand, action->card) == 0) {
        return PL_NOT_HELD;
    }
    return action->type == GD_ACTION_TRIBUTE ? PL_TRIBUTE_NOT_HIGHEST : PL_RETURN_TOO_HIGH;
}

PlStatus gd_read_action(GdStanding standing, const GdRules *rules, const GdAction *action,
                        int prompt, GdPlay *play) {
    PlPhase phase = standing.open->room.phase;
    bool well_formed = action && is_well_formed(action);
    PlStatus status = pl_check_turn(phase, standing.asked, standing.prompt, prompt, well_formed);
    if (status != PL_OK || !well_formed) {
        return status;
    }
    if (phase == PL_PHASE_PLAYING && action->type == GD_ACTION_PLAY) {
        return read_play(standing, rules, action, play);
    }
    if (phase == PL_PHASE_PLAYING && action->type == GD_ACTION_PASS) {
        return standing.open->last.present ? PL_OK : PL_MUST_LEAD;
    }
    return check_listed(standing, rules, action);
}

/* Wilds come after all else. */
static int cost_of(int card, int level) {
    return card == pl_card(level, GD_HEARTS) ? GD_HEIGHTS : gd_height(level, pl_card_rank(card));
}

void gd_default_action(const GdView *view, const GdRules *rules, GdAction *action) {
    GdActions listed;
    gd_list_actions(gd_standing_in(view), rules, &listed);
    if (listed.count) {
        *action = listed.items[0];
        return;
    }
    GdCard cheapest = view->hand.items[0];
    for (int i = 1; i < view->hand.count; i++) {
        if (cost_of(view->hand.items[i], view->level) < cost_of(cheapest, view->level)) {
            cheapest = view->hand.items[i];
        }
    }
    *action = (GdAction){.type = GD_ACTION_PLAY, .cards = {1, {cheapest}}};
}
