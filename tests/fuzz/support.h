/* support.h: what the fuzz targets share. They call the exports as the glue does, with any bytes.
 *
 * An input is parts joined by FF FF, so that a mutation in one part leaves the others in place. The
 * first part is always a game's packed options, or one byte for a preset: every target fuzzes those too. */
#ifndef PAILI_FUZZ_SUPPORT_H
#define PAILI_FUZZ_SUPPORT_H

#include "exports.h"
#include "scratch.h"

/* A broken promise ends the run as a sanitizer would. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))

_Noreturn void fuzz_fail(const char *text, const char *file, int line);

typedef struct Bytes {
    const uint8_t *at;
    int length;
} Bytes;

/* The objects of the game in hand. */
extern PailiRules *fuzz_rules;
extern PailiTable *fuzz_table;
extern PailiBot *fuzz_bot;

/* A file `games/<game>.c` that defines `fuzz_<game>` has every target fuzz that game. */
typedef struct FuzzGame {
    int id;
    const PlWireType *whole_view; /* as a table gives it */
    /* Packs one of the actions open to the view's seat into the output, and returns its length. */
    int (*give_action)(const void *view, int choice);
    void (*check_ranking)(int length); /* of the ranking in the output; may be null */
    bool follows_may_not_lead;         /* some rules let cards follow that could not lead */
} FuzzGame;

const FuzzGame *fuzz_game(int id);

/* Requires that the loaded view allows the action. */
void require_legal(int game, const void *action);

/* Each target defines this. `game` is the input's first byte, and its rules are compiled. */
void fuzz_target(int game, Bytes *input);

/* Takes the next part off `input`; empty once there is none. */
Bytes next_part(Bytes *input);

/* Takes the next byte off `part`; zero once there is none. */
int next_byte(Bytes *part);

/* Copies at most `limit` bytes of `part` to `to`, and returns how many. */
int put(uint8_t *to, Bytes part, int limit);

static inline int put_input(Bytes part) {
    return put(pl_input, part, PL_INPUT_BYTES);
}

/* Makes an export's output the input of the next. */
static inline int pass_on(int length) {
    REQUIRE(length >= 0 && length <= PL_INPUT_BYTES);
    return put_input((Bytes){pl_output, length});
}

/* Packs a value into the output, and returns its length. */
static inline int give(const PlWireType *type, const void *value) {
    return pl_give(&(PlWriter){pl_output, PL_OUTPUT_BYTES, 0}, type, value);
}

/* The view of a seat at the table, until the next call. */
const void *view_of(int game, int seat);

/* One of the seats that the table is asking. */
int asked_seat(int choice);

/* Packs into the input one of the actions open to a seat that is asked, and returns its length. */
int put_legal_action(int game, int seat, int choice);

#endif
