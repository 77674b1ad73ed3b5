#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/referee.h"

PailiRules *fuzz_rules;
PailiTable *fuzz_table;
PailiBot *fuzz_bot;

/* Above every game's number. */
#define MAX_GAMES 4

#define GAME(name) extern const FuzzGame fuzz_##name;
PL_LINKED_GAMES
#undef GAME

#define GAME(name) &fuzz_##name,
static const FuzzGame *const GAMES[] = {PL_LINKED_GAMES};

const FuzzGame *fuzz_game(int id) {
    int index = 0;
    while (index < PL_COUNT_OF(GAMES) - 1 && GAMES[index]->id != id) {
        index++;
    }
    return GAMES[index];
}

_Noreturn void fuzz_fail(const char *text, const char *file, int line) {
    fprintf(stderr, "%s:%d: required %s\n", file, line, text);
    abort();
}

Bytes next_part(Bytes *input) {
    Bytes part = {input->at, 0};
    while (part.length < input->length &&
           (part.length + 1 == input->length ||
            (part.at[part.length] & part.at[part.length + 1]) != 255)) {
        part.length++;
    }
    int taken = pl_min(part.length + 2, input->length);
    *input = (Bytes){input->at + taken, input->length - taken};
    return part;
}

int next_byte(Bytes *part) {
    if (!part->length) {
        return 0;
    }
    part->length--;
    return *part->at++;
}

int put(uint8_t *to, Bytes part, int limit) {
    int length = pl_min(part.length, limit);
    memcpy(to, part.at, (size_t)length);
    return length;
}

int asked_seat(int choice) {
    int asked = paili_table_waiting_on(fuzz_table);
    int seat = choice % PL_MAX_SEATS;
    REQUIRE(asked);
    while (!(asked >> seat & 1)) {
        seat = (seat + 1) % PL_MAX_SEATS;
    }
    REQUIRE(seat < private_table_players(fuzz_table));
    return seat;
}

const void *view_of(int game, int seat) {
    static int64_t view[1 << 16]; /* room for any game's */
    pl_module(game)->game->look(fuzz_table->state, fuzz_rules->compiled, seat, view);
    return view;
}

void require_legal(int game, const void *action) {
    int length = pass_on(give(pl_module(game)->game->action, action));
    REQUIRE(private_view_check(fuzz_bot, length) == PL_OK);
}

int put_legal_action(int game, int seat, int choice) {
    const FuzzGame *fuzzed = fuzz_game(game);
    REQUIRE(private_table_actions(fuzz_table, seat) > 0);
    REQUIRE(private_table_plays(fuzz_table, seat, 0) >= 0);
    int length = private_table_default(fuzz_table, seat);
    return pass_on(choice ? fuzzed->give_action(view_of(game, seat), choice) : length);
}

/* Options that compile come back resolved, and a save then compiles those. */
static bool compile_rules(int game, Bytes options) {
    int length = options.length == 1 ? private_rules_preset(fuzz_rules, game, (int8_t)options.at[0])
                                     : private_rules_compile(fuzz_rules, game, put_input(options));
    if (length < 0) {
        REQUIRE(private_fault_why() && private_fault_value() == pl_fault.value);
        return false;
    }
    REQUIRE(private_rules_compile(fuzz_rules, game, pass_on(length)) == length);
    REQUIRE(memcmp(pl_input, pl_output, (size_t)length) == 0);
    REQUIRE(private_rules_spans(fuzz_rules) > 0);
    return true;
}

/* Objects outlive an input, as the glue's outlive a call. */
static void use_objects_of(int game) {
    static void *objects[MAX_GAMES][3];
    void **own = objects[game];
    if (!own[0]) {
        REQUIRE(paili_version() == PAILI_VERSION && paili_rules_size(game) <= paili_memory_size());
        own[0] = game == PAILI_MAHJONG ? paili_memory() : calloc(1, (size_t)paili_rules_size(game));
        own[1] = calloc(1, (size_t)paili_table_size(game));
        own[2] = calloc(1, (size_t)paili_bot_size(game));
    }
    fuzz_rules = own[0];
    fuzz_table = own[1];
    fuzz_bot = own[2];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes input = {data, (int)size};
    int game = next_byte(&input) % MAX_GAMES;
    if (!pl_module(game)) {
        return 0;
    }
    use_objects_of(game);
    if (compile_rules(game, next_part(&input))) {
        fuzz_target(game, &input);
    }
    return 0;
}
