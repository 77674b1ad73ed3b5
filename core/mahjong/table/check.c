/* check.c: judges an action, and picks the time-out's, from the seat's view alone. */
#include "mahjong/table/view.h"

static bool is_well_formed(const MjAction *action) {
    int tiles = action->type == MJ_ACTION_EXCHANGE ? MJ_EXCHANGED_TILES
                                                   : 2 * (action->type == MJ_ACTION_CHI);
    return action->tiles.count == tiles;
}

static PlStatus refuse_discard(const MjView *view, const MjRules *rules, int tile) {
    MjHandRules hand_rules;
    mj_view_hand_rules(view, rules, &hand_rules);
    MjHand hand = mj_seat_hand(view, view->room.seat);
    if (mj_set_has(mj_discardable(&hand, &hand_rules), tile)) {
        return PL_NOT_ALLOWED;
    }
    return mj_is_wild(&hand_rules, tile) && !hand_rules.wild_discard ? PL_WILD_NOT_DISCARDABLE
                                                                     : PL_VOID_SUIT_FIRST;
}

static PlPhase phase_for(const MjView *view, MjActionType type) {
    if (type == MJ_ACTION_CHI || type == MJ_ACTION_PENG ||
        (type == MJ_ACTION_GANG && view->room.phase == PL_PHASE_CLAIMING)) {
        return PL_PHASE_CLAIMING;
    }
    return type == MJ_ACTION_EXCHANGE ? PL_PHASE_EXCHANGING : PL_PHASE_PLAYING;
}

/* Names the most telling reason why an action is not listed. */
static PlStatus refuse(const MjView *view, const MjRules *rules, const MjAction *action) {
    bool discards = action->type <= MJ_ACTION_TING;
    bool melds = action->type >= MJ_ACTION_CHI && action->type <= MJ_ACTION_GANG;
    if (view->room.phase != phase_for(view, action->type)) {
        return PL_NOT_ALLOWED;
    }
    bool names_tile = discards || action->type == MJ_ACTION_GANG;
    if (!mj_holds(&view->hand, &action->tile, names_tile) ||
        !mj_holds(&view->hand, action->tiles.items, action->tiles.count)) {
        return PL_NOT_HELD;
    }
    if (view->seats.items[view->room.seat].locked &&
        (melds || (discards && (int)action->tile != view->drawn))) {
        return PL_HAND_LOCKED;
    }
    return discards ? refuse_discard(view, rules, action->tile) : PL_NOT_ALLOWED;
}

PlStatus mj_check_action(const MjView *view, const MjRules *rules, const MjAction *action,
                         int prompt) {
    PlStatus status = pl_room_check(&view->room, prompt, action && is_well_formed(action));
    if (!action || status != PL_OK || mj_is_listed(&view->actions, action)) {
        return status;
    }
    return refuse(view, rules, action);
}

static int suit_length(const MjView *view, int suit) {
    int length = 0;
    for (int i = 0; i < view->hand.count; i++) {
        length += mj_suit_of(view->hand.items[i]) == suit;
    }
    return length;
}

/* The drawn tile, and then the last in display order. */
static int discard_preference(const MjView *view, int tile) {
    int preference = tile + 2 * MJ_ALL_KINDS * (tile == view->drawn);
    for (int i = 0; i < view->wilds.count; i++) {
        preference += MJ_ALL_KINDS * (tile == view->wilds.items[i]);
    }
    return preference;
}

/* A time-out plays the first action with the highest preference. */
static int preference_for(const MjView *view, const MjAction *action) {
    enum { NEVER = -100, ALWAYS = 200 };
    switch (action->type) {
    case MJ_ACTION_DISCARD:
        return discard_preference(view, action->tile);
    case MJ_ACTION_EXCHANGE:
        return -suit_length(view, mj_suit_of(action->tiles.items[0]));
    case MJ_ACTION_VOID:
        return -suit_length(view, (int)action->suit);
    case MJ_ACTION_HU:
        return ALWAYS;
    default:
        return action->type == MJ_ACTION_PASS ? 0 : NEVER;
    }
}

void mj_default_action(const MjView *view, MjAction *action) {
    *action = view->actions.items[0];
    for (int i = 1; i < view->actions.count; i++) {
        if (preference_for(view, &view->actions.items[i]) > preference_for(view, action)) {
            *action = view->actions.items[i];
        }
    }
}
