#include <string.h>

#include "doudizhu/table/flow.h"

void dd_give_turn(DdTable *table, PlPhase phase, int seat) {
    table->all.room.phase = phase;
    table->all.room.turn = (PlMaybeSeat)seat;
    pl_ask(&table->referee, 1 << seat);
}

void dd_reveal(const DdFlow *flow, int seat, int audience) {
    PL_EMIT(flow->log, audience, DdRevealed, (DdSeatNumber)seat,
            flow->table->all.seats[seat].hand.value);
}

void dd_table_view(const DdTable *table, const DdRules *rules, int viewer, DdView *view) {
    *view = table->all;
    pl_room_show_to(&view->room, &table->referee, viewer);
    for (int seat = 0; seat < DD_SEATS; seat++) {
        DdSeat *at = &view->seats[seat];
        at->ready = pl_is_ready(&view->room, &table->referee, seat);
        if (seat == viewer) {
            view->hand = at->hand.value;
        } else if (viewer != PL_VIEWER_ALL && !at->shown && !view->result.present) {
            memset(&at->hand, 0, sizeof at->hand);
        }
    }
    dd_list_actions(view, rules, &view->actions);
}

static void announce(const DdFlow *flow) {
    int prompted = pl_room_announce(&flow->table->all.room, &flow->table->referee, flow->log);
    for (int seat = 0; seat < DD_SEATS; seat++) {
        if (prompted >> seat & 1) {
            DdView view;
            dd_table_view(flow->table, flow->rules, seat, &view);
            PL_EMIT(flow->log, PL_ONLY(seat), DdPrompted, (DdSeatNumber)seat, view.room.prompt,
                    view.actions);
        }
    }
}

static PlStatus check_deck(const PlPieces *deck, PlFault *fault) {
    if (deck->count != DD_DECK_SIZE) {
        return pl_fail(fault, PL_BAD_HAND_SIZE, "a deck has 54 cards, not %", deck->count);
    }
    DdCards cards;
    return dd_cards_from_list(&cards, deck->items, deck->count, fault);
}

PlStatus dd_table_open(DdTable *table, const DdRules *rules, const PlSetup *setup, PlWriter *log,
                       PlFault *fault) {
    PlStatus status = setup->pieces.present ? check_deck(&setup->pieces.value, fault) : PL_OK;
    if (status == PL_OK) {
        status = pl_room_open(&table->all.room, &table->referee, setup, DD_SEATS, fault);
    }
    if (status == PL_OK) {
        DdFlow flow = {table, rules, log};
        dd_deal(&flow, setup->pieces.present ? setup->pieces.value.items : NULL, 0);
        announce(&flow);
    }
    return status;
}

/* Whether the kitty, while it waits for a landlord, completes the deck. */
static bool kitty_fits(const DdTable *table) {
    PlPieces deck = {0};
    for (int i = 0; i < DD_SEATS * DD_DEALT; i++) {
        PL_PUSH(deck, table->all.seats[i / DD_DEALT].hand.value.items[i % DD_DEALT]);
    }
    for (int i = 0; i < table->kitty.count; i++) {
        PL_PUSH(deck, table->kitty.items[i]);
    }
    return check_deck(&deck, NULL) == PL_OK;
}

bool dd_table_is_sound(const DdTable *table) {
    const DdView *all = &table->all;
    const PlRoom *room = &all->room;
    for (int seat = 0; seat < DD_SEATS; seat++) {
        if (!all->seats[seat].hand.present) {
            return false;
        }
    }
    if (!pl_room_is_sound(room, &table->referee, DD_SEATS) || !dd_view_is_sound(all) ||
        room->seat != PL_NO_SEAT) {
        return false;
    }
    if (room->phase == PL_PHASE_BIDDING &&
        (!kitty_fits(table) || table->answers > DD_SEATS || all->last.present ||
         (table->first_bidder == PL_NO_SEAT) != (all->bid == 0) ||
         (table->last_bidder == PL_NO_SEAT) != (all->bid == 0))) {
        return false;
    }
    return room->turn == PL_NO_SEAT || table->referee.asked == 1 << room->turn;
}

static void take_ready(const DdFlow *flow, int seat) {
    PlRoom *room = &flow->table->all.room;
    if (pl_room_ready(room, &flow->table->referee, flow->log, seat)) {
        room->dealer = (PlSeat)dd_next_seat(room->dealer);
        dd_deal(flow, NULL, 0);
    }
}

PlStatus dd_table_act(DdTable *table, const DdRules *rules, int seat, const DdAction *action,
                      int prompt, PlWriter *log) {
    DdView view;
    DdPlay play;
    dd_table_view(table, rules, seat, &view);
    PlStatus status = dd_read_action(&view, rules, action, prompt, &play);
    if (status != PL_OK) {
        return status;
    }
    DdFlow flow = {table, rules, log};
    if (view.room.phase == PL_PHASE_BIDDING) {
        dd_take_bid(&flow, seat, action);
    } else if (action->type == DD_ACTION_DOUBLE) {
        dd_take_double(&flow, seat, action);
    } else if (action->type == DD_ACTION_PLAY) {
        dd_take_play(&flow, seat, &play);
    } else if (action->type == DD_ACTION_PASS) {
        dd_take_pass(&flow, seat);
        dd_give_turn(table, PL_PHASE_PLAYING, dd_next_seat(seat));
    } else {
        take_ready(&flow, seat);
    }
    announce(&flow);
    return PL_OK;
}
