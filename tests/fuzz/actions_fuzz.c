/* A room from its set-up on. Parts: the set-up, choices among legal actions, then raw bytes,
 * each tried as an action and as a top-up. */
#include <string.h>

#include "support.h"

#define MAX_CHOICES 300

/* Unpacking is as strict as the glue is, so all that a table gives must pass it. */
static void check_outputs(int game, int viewer) {
    static int64_t whole[1 << 16]; /* room for any game's view */
    int length = private_table_view(fuzz_table, viewer);
    REQUIRE(length > 0);
    REQUIRE(pl_unpack(whole, fuzz_game(game)->whole_view, pl_output, length));
    REQUIRE(private_table_load(fuzz_table, fuzz_rules, pass_on(private_table_pack(fuzz_table))) ==
            0);
}

/* `checkAction` and `act` agree on any bytes, and a refusal changes nothing. */
static void try_raw(int game, Bytes action) {
    const PlModule *module = pl_module(game);
    static uint8_t before[PL_INPUT_BYTES];
    int seat = asked_seat(next_byte(&action));
    int length = private_table_pack(fuzz_table);
    put(before, (Bytes){pl_output, length}, PL_INPUT_BYTES);
    REQUIRE(private_view_load(fuzz_bot, fuzz_rules,
                              pass_on(give(module->game->view, view_of(game, seat)))) == 0);
    int status = private_view_check(fuzz_bot, put_input(action));
    int result = private_table_act(fuzz_table, seat, PL_ANY_PROMPT, put_input(action));
    REQUIRE(status == 0 ? result >= 0 : result == status);
    if (result < 0) {
        REQUIRE(private_table_pack(fuzz_table) == length &&
                memcmp(before, pl_output, (size_t)length) == 0);
    }
}

void fuzz_target(int game, Bytes *input) {
    if (private_table_open(fuzz_table, fuzz_rules, put_input(next_part(input))) < 0) {
        return;
    }
    Bytes choices = next_part(input);
    for (int i = 0; choices.length && i < MAX_CHOICES && paili_table_waiting_on(fuzz_table); i++) {
        int choice = next_byte(&choices);
        int seat = asked_seat(choice + i);
        REQUIRE(private_table_act(fuzz_table, seat, PL_ANY_PROMPT,
                                  put_legal_action(game, seat, choice)) >= 0);
        if (choice % 16 == 1) {
            check_outputs(game, seat);
        }
    }
    for (int i = 0; input->length && i < 8 && paili_table_waiting_on(fuzz_table); i++) {
        Bytes raw = next_part(input);
        try_raw(game, raw);
        private_table_top_up(fuzz_table, put_input(raw));
    }
    check_outputs(game, PL_VIEWER_ALL);
    private_table_abort(fuzz_table, input->length % 2);
    check_outputs(game, PL_VIEWER_SPECTATOR);
}
