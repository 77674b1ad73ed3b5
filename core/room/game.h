/* game.h: describes a game's table and its bot to code that knows no game.
 *
 * Each game has one constant of each type. A `table` and a `view` both begin with their PlRoom. */
#ifndef PAILI_ROOM_GAME_H
#define PAILI_ROOM_GAME_H

#include "room/bot.h"
#include "room/room.h"

typedef struct PlGame {
    const PlWireType *table;
    const PlWireType *view; /* what a client sends back, for `check` and the bots */
    const PlWireType *action;
    size_t referee_at; /* where in a table its PlReferee is */

    PlStatus (*open)(void *table, const void *rules, const PlSetup *setup, PlWriter *log,
                     PlFault *fault);
    /* Whether unpacked bytes are safe to pass to the calls below. */
    bool (*table_is_sound)(const void *table, const void *rules);
    /* A null `action` is no action at all. A refusal changes nothing. */
    PlStatus (*act)(void *table, const void *rules, int seat, const void *action, int prompt,
                    PlWriter *log);
    /* Fills in a `view`. */
    void (*look)(const void *table, const void *rules, int viewer, void *view);
    /* Packs the view as a client gets it, which may hold more than a `view` does. */
    void (*pack_view)(const void *table, const void *rules, int viewer, PlWriter *writer);
    /* Packs the list of actions that the seat's view would hold. */
    void (*pack_actions)(const void *table, const void *rules, int seat, PlWriter *writer);

    bool (*view_is_sound)(const void *view, const void *rules);
    /* What `act` would answer. */
    PlStatus (*check)(const void *view, const void *rules, const void *action);
    /* What a time-out plays, for a seat that is asked. */
    void (*default_action)(const void *view, const void *rules, void *action);

    /* These two are null in a game that pays nothing before a hand's end. */
    /* Settles what the hand in play has paid so far, if anything, and so finishes the room. */
    void (*cut_short)(void *table, const void *rules, PlWriter *log);
    /* Plays on, if the table was waiting for the seat to top up. */
    void (*topped_up)(void *table, const void *rules, int seat, PlWriter *log);
} PlGame;

/* The calls that room/bot.h describes. */
typedef struct PlBot {
    size_t thought_size;
    void (*start)(void *thought, const void *rules, const void *view, PlBotLevel level,
                  uint32_t seed);
    bool (*step)(void *thought, const void *rules);
    void (*pack_ranking)(const void *thought, const void *rules, PlWriter *writer);
} PlBot;

/* Defines the constant `name` from a game's types and its three calls, which take those types. */
#define PL_DEFINE_BOT(name, Thought, Ranking, start, step, rank)                                   \
    static void start_thought(void *thought, const void *rules, const void *view,                  \
                              PlBotLevel level, uint32_t seed) {                                   \
        start(thought, rules, view, level, seed);                                                  \
    }                                                                                              \
    static bool step_thought(void *thought, const void *rules) {                                   \
        return step(thought, rules);                                                               \
    }                                                                                              \
    static void pack_ranking(const void *thought, const void *rules, PlWriter *writer) {           \
        Ranking ranking;                                                                           \
        rank(thought, rules, &ranking);                                                            \
        pl_pack(writer, &Ranking##Wire, &ranking);                                                 \
    }                                                                                              \
    const PlBot name = {sizeof(Thought), start_thought, step_thought, pack_ranking}

static inline PlReferee *pl_referee_of(const PlGame *game, void *table) {
    return (PlReferee *)((char *)table + game->referee_at);
}

/* Finishes the room early. With `settle`, the hand in play keeps what it has paid. */
void pl_game_abort(const PlGame *game, void *table, const void *rules, bool settle, PlWriter *log);

/* Adds to a seat's balance in a coin room. A failure changes nothing. */
PlStatus pl_game_top_up(const PlGame *game, void *table, const void *rules, int seat,
                        int64_t amount, PlWriter *log, PlFault *fault);

#endif
