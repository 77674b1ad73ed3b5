/* Plays rooms of every game through paili.h, under random mixes of all their options.
 *
 * The arguments are a number of hands and the first room's seed. Each room has the next seed, and
 * depends on nothing else. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/referee.h"
#include "check.h"
#include "doudizhu/wire_types.generated.h"
#include "guandan/wire_types.generated.h"
#include "mahjong/table_checks.h"
#include "mahjong/table_play.h"
#include "mahjong/wire_types.generated.h"
#include "paodekuai/wire_types.generated.h"
#include "random_rules.h"

#define USUAL_HANDS 4000
#define MOST_HANDS 16
#define MAX_ACTIONS_A_HAND 1000
#define OUT out, PAILI_BUFFER_BYTES
#define LOG log_bytes, PAILI_BUFFER_BYTES

typedef struct Game {
    const char *name;
    const PlWireType *whole_view; /* as a client gets it */
    PailiRules *rules;
    PailiTable *table;
    PailiBot *bot;
    long hands;
    long actions;
} Game;

static Game games[] = {
    [PAILI_MAHJONG] = {.name = "mahjong", .whole_view = &MjWholeViewWire},
    [PAILI_DOUDIZHU] = {.name = "doudizhu", .whole_view = &DdViewWire},
    [PAILI_PAODEKUAI] = {.name = "paodekuai", .whole_view = &PkViewWire},
    [PAILI_GUANDAN] = {.name = "guandan", .whole_view = &GdViewWire},
};

/* The room in play. */
static int id;
static Game *game;
static uint32_t dice;

static uint8_t out[PAILI_BUFFER_BYTES], log_bytes[PAILI_BUFFER_BYTES];
static int64_t view[1 << 16]; /* room for any game's */

static int below(int bound) {
    return pl_quick_below(&dice, bound);
}

/* Rooms whose rules are slow to play are short, or they would take most of the time. */
static int hands_for_room(void) {
    if (id != PAILI_MAHJONG) {
        return MOST_HANDS / 2;
    }
    const MjRules *rules = (const MjRules *)game->rules->compiled;
    bool scores_every_wait = rules->options.table.ready_lock && mj_has_thresholds(&rules->score);
    bool has_wilds = rules->hand.wilds.count || rules->hand.wilds_unknown;
    if (scores_every_wait || (has_wilds && rules->hand.limited_wilds)) {
        return 1 + (below(4) == 0);
    }
    return rules->hand.extra_shapes ? MOST_HANDS / 4 : MOST_HANDS;
}

static bool open_room(uint32_t seed) {
    dice = pl_mix(seed, 0);
    /* Mahjong has most of the options, so it gets most of the rooms. */
    id = below(5) ? PAILI_MAHJONG : PAILI_DOUDIZHU + below(3);
    game = &games[id];
    PailiSetup setup = {.dealer = below(2)};
    for (int i = 0; i < PAILI_SEED_BYTES; i++) {
        setup.seed[i] = (uint8_t)below(256);
    }
    int size = paili_table_size(id);
    int result;
    /* Rules whose set is too small to deal from still serve for queries. */
    do {
        mix_rules(game->rules, id, &dice);
        setup.hands = hands_for_room();
        result = paili_table_open(game->table, size, game->rules, &setup, NULL, 0, LOG);
    } while (id == PAILI_MAHJONG && result == PAILI_BAD_OPTION);
    if (result > 0 && below(4) == 0) {
        setup.balance_count = pl_players(pl_room_in(game->table));
        for (int seat = 0; seat < setup.balance_count; seat++) {
            setup.balances[seat] = below(2) ? below(20) : below(50000);
        }
        result = paili_table_open(game->table, size, game->rules, &setup, NULL, 0, LOG);
    }
    return CHECK(result > 0);
}

static int bot_action(int seat) {
    int level = below(PAILI_HARD + 1);
    paili_bot_start(game->bot, paili_bot_size(id), game->table, seat, level, below(100));
    paili_bot_step(game->bot);
    return paili_bot_action(game->bot, OUT);
}

static int mahjong_action(int seat) {
    pl_game_of(game->table)->look(game->table->state, game->rules->compiled, seat, view);
    MjAction action = eager_action((const MjView *)view, &dice);
    PlWriter writer = pl_packet_start(OUT);
    pl_pack(&writer, &MjActionWire, &action);
    return pl_packet_seal(&writer, PL_ACTION_PACKET, id);
}

/* Writes to `out` an action that the table must accept, and returns its length. */
static int choose_action(int seat) {
    if (below(10000) == 0) {
        return bot_action(seat);
    }
    if (below(40) == 0) {
        return paili_table_default_action(game->table, seat, OUT);
    }
    if (id == PAILI_MAHJONG) {
        return mahjong_action(seat);
    }
    int count = paili_table_action_count(game->table, seat);
    return paili_table_action_at(game->table, seat, below(count), OUT);
}

/* A client is as strict about ranges as unpacking is. */
static bool check_view(int viewer) {
    const PlGame *calls = pl_game_of(game->table);
    int length = pl_table_view(game->table, viewer, &(PlWriter){OUT, 0});
    bool is_good = CHECK(pl_unpack(view, game->whole_view, out, length));
    calls->look(game->table->state, game->rules->compiled, viewer, view);
    return is_good &&
           (viewer >= PL_MAX_SEATS || CHECK(calls->view_is_sound(view, game->rules->compiled)));
}

static bool check_save(void) {
    static uint8_t again[PAILI_BUFFER_BYTES];
    int length = paili_table_save(game->table, OUT);
    return CHECK_EQUAL(
               paili_table_restore(game->table, paili_table_size(id), game->rules, out, length),
               0) &&
           CHECK_EQUAL(paili_table_save(game->table, again, sizeof again), length) &&
           CHECK(memcmp(out, again, (size_t)length) == 0);
}

static bool check_state(int log_length) {
    const PlRoom *room = pl_room_in(game->table);
    const MjTable *table = (const MjTable *)game->table->state;
    const MjRules *rules = (const MjRules *)game->rules->compiled;
    int viewer = below(4) ? below(pl_players(room)) : PAILI_SPECTATOR + below(2);
    return CHECK(paili_log_events(game->rules, log_bytes, log_length, viewer, OUT) >= 0) &&
           CHECK_EQUAL(pl_coins_in(&room->totals), 0) && check_view(viewer) && check_save() &&
           (id != PAILI_MAHJONG ||
            (CHECK(every_tile_is_in_one_place(&table->all, rules)) &&
             (room->aborted || !mj_table_result(table) || check_result(table, rules))));
}

/* An action, or now and then what a host does. Returns the length of its log. */
static int take_step(void) {
    const PlRoom *room = pl_room_in(game->table);
    int seat = below(pl_players(room));
    if (below(20000) == 0) {
        return paili_table_abort(game->table, below(2) * PAILI_SETTLE, LOG);
    }
    if (pl_is_coin_room(room) && below(100) == 0) {
        return paili_table_top_up(game->table, seat, &(int64_t){1 + below(50)}, LOG);
    }
    while (!pl_is_asked(pl_referee_in(game->table), seat)) {
        seat = (seat + 1) % PL_MAX_SEATS;
    }
    int length = choose_action(seat);
    game->actions++;
    return paili_table_act(game->table, seat, PAILI_ANY_PROMPT, out, length, LOG);
}

static bool is_between_hands(const PlRoom *room) {
    return room->phase == PL_PHASE_SETTLED || room->phase == PL_PHASE_FINISHED;
}

static bool play_room(void) {
    const PlRoom *room = pl_room_in(game->table);
    for (int steps = 0; paili_table_waiting_on(game->table); steps++) {
        PlPhase before = room->phase;
        bool was_in_play = !is_between_hands(room);
        int result = take_step();
        bool has_ended = was_in_play && is_between_hands(room);
        game->hands += has_ended && !room->aborted;
        /* Checking costs many times what a step does, so it favours the turning points. */
        bool is_checked = has_ended || below(room->phase == before ? 200 : 50) == 0;
        if (!CHECK_EQUAL(pl_min(result, 0), 0) || (is_checked && !check_state(result)) ||
            !CHECK(steps < MOST_HANDS * MAX_ACTIONS_A_HAND)) {
            return false;
        }
    }
    return CHECK_EQUAL(room->phase, PL_PHASE_FINISHED);
}

static long hands_played(void) {
    long hands = 0;
    for (int i = 0; i < PL_COUNT_OF(games); i++) {
        hands += games[i].hands;
    }
    return hands;
}

int main(int argc, char **argv) {
    long hands = argc > 1 ? strtol(argv[1], NULL, 10) : USUAL_HANDS;
    uint32_t first = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 0;
    for (int i = 0; i < PL_COUNT_OF(games); i++) {
        games[i].rules = malloc((size_t)paili_rules_size(i));
        games[i].table = malloc((size_t)paili_table_size(i));
        games[i].bot = malloc((size_t)paili_bot_size(i));
    }
    uint32_t seed = first;
    for (; hands_played() < hands; seed++) {
        /* A sanitizer ends the run without a word from here, so the seed is shown beforehand. */
        if (argc > 1) {
            (void)fprintf(stderr, "room %u\r", seed);
        }
        if (!open_room(seed) || !play_room()) {
            printf("in the %s room of seed %u\n", game->name, seed);
            return check_report();
        }
    }
    printf("%ld hands in the rooms of seeds %u to %u\n", hands_played(), first, seed - 1);
    for (int i = 0; i < PL_COUNT_OF(games); i++) {
        printf("%s: %ld hands, %ld actions\n", games[i].name, games[i].hands, games[i].actions);
        if (hands >= USUAL_HANDS) {
            check_options_varied(i);
        }
    }
    return check_report();
}
