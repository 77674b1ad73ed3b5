/* Plays whole rooms at random, and checks each state. An argument sets the number of hands. */
#include <stdio.h>
#include <stdlib.h>

#include "check.h"
#include "table_checks.h"
#include "table_play.h"

#define USUAL_HANDS 10000
#define HANDS_A_ROOM 2
#define MAX_ACTIONS_A_HAND 1000

typedef struct Reached {
    int kongs[MJ_KONG_CONCEALED + 1];
    int wins[UINT8_MAX + 1];
    int reasons[UINT8_MAX + 1];
    int several_winners;
    int actions;
} Reached;

static MjTable table;
static MjRules rules;
static MjView view;
static Reached reached;

static void note_result(const MjResult *result) {
    for (int i = 0; i < table.all.seats.count; i++) {
        const MjSeat *seat = &table.all.seats.items[i];
        for (int m = 0; m < seat->melds.count; m++) {
            reached.kongs[seat->melds.items[m].kind]++;
        }
    }
    for (int i = 0; i < result->wins.count; i++) {
        const MjSettledWin *win = &result->wins.items[i];
        /* A hand with no fan is worth something only through terms, such as a flat sum. */
        CHECK(win->value > 0 || rules.options.pay.payments.count > 0);
        reached.wins[win->won.kind]++;
    }
    for (int i = 0; i < result->ledger.count; i++) {
        reached.reasons[result->ledger.items[i].reason]++;
    }
}

static bool take_step(uint32_t *random) {
    int seat = random_asked_seat(&table, random);
    mj_table_view(&table, &rules, seat, &view);
    MjAction action;
    mj_default_action(&view, &action);
    bool is_good = CHECK(mj_is_listed(&view.actions, &action));
    action = eager_action(&view, random);
    int wins_before = table.bill.wins.count;
    is_good &= CHECK(mj_table_act(&table, &rules, seat, &action, view.room.prompt, NULL) == PL_OK);
    reached.several_winners += table.bill.wins.count > wins_before + 1;
    /* The slower checks run at every kind of step, but not at every step. */
    bool is_usual = mj_traits(action.type).discards || action.type == MJ_ACTION_PASS;
    if (!is_usual || pl_quick_below(random, 8) == 0) {
        is_good &= CHECK(mj_view_is_sound(&view, &rules));
        is_good &= CHECK(mj_table_is_sound(&table, &rules));
        is_good &= CHECK(every_tile_is_in_one_place(&table.all, &rules));
    }
    return is_good;
}

static bool play_room(uint32_t seed) {
    uint32_t random = seed;
    open_random_table(&table, &rules, &random, HANDS_A_ROOM);
    for (int actions = 0; table.referee.asked; actions++, reached.actions++) {
        bool was_settled = mj_table_result(&table);
        if (!CHECK(actions < HANDS_A_ROOM * MAX_ACTIONS_A_HAND) || !take_step(&random)) {
            printf("in the room of seed %u, after %d actions\n", seed, actions);
            return false;
        }
        if (!was_settled && mj_table_result(&table)) {
            check_result(&table, &rules);
            note_result(&table.bill);
        }
    }
    return CHECK_EQUAL(table.all.room.hand_number, HANDS_A_ROOM);
}

/* Each must have come up in one hand of 500 or more. */
static void check_reached(const char *what, const int *counts, int length, int hands) {
    printf("%s:", what);
    for (int i = 0; i < length; i++) {
        printf(" %d", counts[i]);
        CHECK(counts[i] >= hands / 500);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    int hands = argc > 1 ? (int)strtol(argv[1], NULL, 10) : USUAL_HANDS;
    for (int seed = 0; seed < hands / HANDS_A_ROOM && play_room((uint32_t)seed); seed++) {
    }
    printf("%d hands, %d actions\n", hands, reached.actions);
    check_reached("melds by kong kind", reached.kongs, PL_COUNT_OF(reached.kongs), hands);
    /* A robbed flower, and a draw at which every seat is ready, are too rare for random play. */
    check_reached("wins by kind", reached.wins, MJ_WIN_ROBBED_FLOWER, hands);
    check_reached("payments by reason", reached.reasons, PL_REASON_DECLARED, hands);
    check_reached("several winners", &reached.several_winners, 1, hands);
    return check_report();
}
