/* table.c: the driver. It runs steps until a seat must act, and then tells the viewers. */
#include "guandan/table/table.h"

#include "guandan/table/steps.h"

static void announce(const GdFlow *flow) {
    GdTable *table = flow->table;
    int prompted = pl_room_announce(&table->all.room, &table->referee, flow->log);
    for (int seat = 0; seat < GD_SEATS; seat++) {
        if (prompted & (1 << seat)) {
            GdPrompted event;
            event.seat = (PlSeat)seat;
            event.prompt = table->referee.prompts[seat];
            gd_list_actions(gd_table_standing(table, seat), flow->rules, &event.actions);
            pl_emit(flow->log, PL_ONLY(seat), &GdPromptedWire, &event);
        }
    }
}

static GdStep run_step(const GdFlow *flow, GdStep step) {
    switch (step) {
    case GD_STEP_NEXT_HAND:
        return gd_deal(flow, NULL);
    case GD_STEP_ASK_TRIBUTE:
        return gd_ask_tribute(flow);
    case GD_STEP_FIRST_LEAD:
        return gd_give_turn(flow->table, PL_PHASE_PLAYING, gd_first_leader(&flow->table->all));
    case GD_STEP_SETTLE:
        return gd_settle(flow);
    case GD_STEP_WAIT:
        break;
    }
    return GD_STEP_WAIT;
}

static void drive(const GdFlow *flow, GdStep step) {
    while (step != GD_STEP_WAIT) {
        step = run_step(flow, step);
    }
    announce(flow);
}

static PlStatus check_deck(const PlPieces *deck, const GdRules *rules, PlFault *fault) {
    if (deck->count != GD_DECK_SIZE) {
        return pl_fail(fault, PL_BAD_HAND_SIZE, "a deck has 108 cards, not %", deck->count);
    }
    GdCards cards;
    return gd_cards_from_list(&cards, rules, deck->items, deck->count, fault);
}

PlStatus gd_table_open(GdTable *table, const GdRules *rules, const PlSetup *setup, PlWriter *log,
                       PlFault *fault) {
    GdTeam start = {.level =
                        rules->options.level.present ? rules->options.level.value : PL_RANK_TWO};
    GdRules first = gd_rules_at(rules, start.level);
    const PlPieces *deck = setup->pieces.present ? &setup->pieces.value : NULL;
    PlStatus status = deck ? check_deck(deck, &first, fault) : PL_OK;
    if (status == PL_OK) {
        uint8_t cards[GD_DECK_SIZE];
        PlPack pack = gd_new_deck(cards);
        status = pl_check_script(&setup->deals, &pack, fault);
    }
    if (status == PL_OK) {
        status = pl_room_open(&table->all.room, &table->referee, setup, GD_SEATS, fault);
    }
    if (status == PL_OK) {
        GdFlow flow = {table, rules, log};
        table->all.teams = (GdTeams){GD_TEAMS, {start, start}};
        table->all.finish = (GdFinish){0};
        drive(&flow, gd_deal(&flow, deck ? deck->items : NULL));
    }
    return status;
}

static GdStep take_action(const GdFlow *flow, int seat, const GdAction *action,
                          const GdPlay *play) {
    GdTable *table = flow->table;
    switch (action->type) {
    case GD_ACTION_PLAY:
        return gd_take_play(flow, seat, play);
    case GD_ACTION_PASS:
        return gd_take_pass(flow, seat);
    case GD_ACTION_TRIBUTE:
        return gd_take_tribute(flow, seat, action->card);
    case GD_ACTION_CHOOSE:
        return gd_share_tributes(flow, action->from);
    case GD_ACTION_RETURN:
        return gd_take_return(flow, seat, action->card);
    case GD_ACTION_READY:
        break;
    }
    return pl_room_ready(&table->all.room, &table->referee, flow->log, seat) ? GD_STEP_NEXT_HAND
                                                                             : GD_STEP_WAIT;
}

PlStatus gd_table_act(GdTable *table, const GdRules *rules, int seat, const GdAction *action,
                      int prompt, PlWriter *log) {
    GdPlay play;
    PlStatus status = gd_read_action(gd_table_standing(table, seat), rules, action, prompt, &play);
    if (status == PL_OK) {
        GdFlow flow = {table, rules, log};
        drive(&flow, take_action(&flow, seat, action, &play));
    }
    return status;
}
