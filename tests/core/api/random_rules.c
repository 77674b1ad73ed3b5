#include "random_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "mahjong/random_options.h"
#include "mahjong/table/rules.h"

#define MAX_OPTIONS 128
#define MAX_CHANGES 48
#define MAX_TRIES 4
#define GAMES (PAILI_GUANDAN + 1)

typedef PL_LIST(PlWirePart, MAX_OPTIONS) Options;

/* Mahjong's are the largest. */
typedef MjOptions AnyOptions;

static int mixes[GAMES];
static int varied[GAMES][MAX_OPTIONS];

/* Mahjong's options are those of its layers. */
static Options options_of(int game) {
    const PlWireType *whole = pl_module(game)->book->options;
    Options options = {0};
    for (const PlWirePart *part = whole->parts; part < whole->parts + whole->high; part++) {
        for (int i = 0; game == PAILI_MAHJONG && i < part->type->high; i++) {
            PlWirePart field = part->type->parts[i];
            PL_PUSH(options, (PlWirePart){field.type, part->offset + field.offset});
        }
        if (game != PAILI_MAHJONG) {
            PL_PUSH(options, *part);
        }
    }
    return options;
}

static void *value_in(void *values, PlWirePart option) {
    return (uint8_t *)values + option.offset;
}

static int pack(uint8_t *bytes, const PlWireType *type, const void *value) {
    PlWriter writer = {bytes, PAILI_BUFFER_BYTES, 0};
    pl_pack(&writer, type, value);
    return writer.length;
}

static bool differ(AnyOptions *one, AnyOptions *other, PlWirePart option) {
    static uint8_t ours[PAILI_BUFFER_BYTES], theirs[PAILI_BUFFER_BYTES];
    int length = pack(ours, option.type, value_in(one, option));
    return length != pack(theirs, option.type, value_in(other, option)) ||
           memcmp(ours, theirs, (size_t)length) != 0;
}

static bool compile(PailiRules *rules, int game, const AnyOptions *values) {
    static uint8_t packed[PAILI_BUFFER_BYTES];
    int length = pack(packed, pl_module(game)->book->options, values);
    return pl_rules_claim(rules, paili_rules_size(game), game, false) == 0 &&
           pl_rules_from_options(rules, packed, length) == 0;
}

static void choose_preset(AnyOptions *values, int game, uint32_t *random) {
    const PlRuleBook *book = pl_module(game)->book;
    book->preset(values, pl_quick_below(random, book->preset_count));
}

/* A random value, or another preset's, which brings what chance seldom would. */
static void change(AnyOptions *values, PlWirePart option, int game, uint32_t *random) {
    static AnyOptions other;
    if (pl_quick_below(random, 4)) {
        random_value(option.type, value_in(values, option),
                     game == PAILI_MAHJONG ? random_mahjong_value : NULL, random);
    } else {
        choose_preset(&other, game, random);
        memcpy(value_in(values, option), value_in(&other, option), option.type->size);
    }
}

static void note_varied(AnyOptions *values, const Options *options, int game) {
    static AnyOptions first;
    pl_module(game)->book->preset(&first, 0);
    mixes[game]++;
    for (int i = 0; i < options->count; i++) {
        varied[game][i] += differ(values, &first, options->items[i]);
    }
}

/* Fans hold a whole language, so they get more than one option's share of the changes. */
static PlWirePart choose_option(const Options *options, int game, uint32_t *random) {
    bool wants_fans = game == PAILI_MAHJONG && pl_quick_below(random, 8) == 0;
    PlWirePart option;
    do {
        option = options->items[pl_quick_below(random, options->count)];
    } while (wants_fans && option.offset != offsetof(MjOptions, score.fans));
    return option;
}

void mix_rules(PailiRules *rules, int game, uint32_t *random) {
    static AnyOptions values, before;
    Options options = options_of(game);
    choose_preset(&values, game, random);
    for (int changes = pl_quick_below(random, MAX_CHANGES); changes > 0; changes--) {
        PlWirePart option = choose_option(&options, game, random);
        memcpy(value_in(&before, option), value_in(&values, option), option.type->size);
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            change(&values, option, game, random);
            if (differ(&values, &before, option) && compile(rules, game, &values)) {
                break;
            }
            memcpy(value_in(&values, option), value_in(&before, option), option.type->size);
        }
    }
    if (!compile(rules, game, &values)) {
        abort();
    }
    note_varied(&values, &options, game);
}

void check_options_varied(int game) {
    int count = options_of(game).count;
    int rarest = 0;
    for (int i = 0; i < count; i++) {
        rarest = varied[game][i] < varied[game][rarest] ? i : rarest;
    }
    printf("    of %d options the rarest, number %d, varied in %d of %d rule sets\n", count, rarest,
           varied[game][rarest], mixes[game]);
    CHECK(varied[game][rarest] > 0);
}
