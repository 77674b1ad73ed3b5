/* options.h: the settings of a Guandan room, and the rules that plays follow at one level. */
#ifndef GD_OPTIONS_H
#define GD_OPTIONS_H

#include "base/status.h"
#include "base/wire.h"
#include "tricks/card.h"

#define GD_TEN 10
#define GD_KING 13
#define GD_ACE 14
#define GD_HEARTS 2
#define GD_DEALT 27
#define GD_MAX_BASE 1000000
#define GD_MAX_TRIES 100

/*
 * Outside runs a rank counts by its height: 2 to 14 for the 2 to the ace, then the level rank, whose
 * usual height stays empty, then the jokers. In a run it counts by its place: 1 for a low ace, and 2
 * to 14 whatever the level.
 */
#define GD_LEVEL_HEIGHT 15
#define GD_HEIGHTS 18

/* Bit n stands for height n, or for place n. */
typedef uint32_t GdMask;

/** @wire */
typedef enum GdPreset {
    GD_PRESET_STANDARD,
    GD_PRESET_COUNT,
} GdPreset;

/** @range PL_RANK_THREE PL_RANK_TWO */
typedef uint8_t GdLevel;

/** What passes A besides finishing first: a partner who is not last, one who is second, or nothing. */
typedef enum GdPassA {
    GD_PASS_A_PARTNER_NOT_LAST,
    GD_PASS_A_PARTNER_SECOND,
    GD_PASS_A_ANY_WIN,
} GdPassA;

/** The level of a team that has used up its tries at A. */
typedef enum GdFall {
    GD_FALL_TWO,
    GD_FALL_KING,
    GD_FALL_OPPONENTS,
} GdFall;

/** What may be returned: a 2 to 10 that is not of the level rank, any 2 to 10, or any card. */
typedef enum GdReturnCard {
    GD_RETURN_LOW,
    GD_RETURN_LOW_OR_LEVEL,
    GD_RETURN_ANY,
} GdReturnCard;

/** Who gets which of two tributes of one rank. With `choose`, the first finisher says. */
typedef enum GdEqualTributes {
    GD_EQUAL_BY_SEAT,
    GD_EQUAL_RANDOM,
    GD_EQUAL_CHOOSE,
} GdEqualTributes;

/** Who leads the room's first hand: any seat, whoever is dealt a card turned face up, or `dealer`. */
typedef enum GdFirstLead {
    GD_LEAD_RANDOM,
    GD_LEAD_FACE_UP_CARD,
    GD_LEAD_DEALER,
} GdFirstLead;

/** Every setting of a Guandan rule set. @wire @ts GuandanSettings */
typedef struct GdOptions {
    /** The level that queries go by, and at which a room starts. With null a room starts at 2. */
    PL_NULLABLE(GdLevel) level;
    bool wild_flush_as_straight; /**< One suit and a wild may be declared a plain straight. */
    bool flush_as_straight;      /**< Any straight flush may be declared a plain straight. */
    bool joker_pair_kicker;      /**< Two like jokers may be the pair of a `trioPair`. */
    bool bomb_as_trio_pair;      /**< A trio and both wilds may be declared a `trioPair`. */
    bool wilds_as_any_pair;      /**< Both wilds alone may be declared a lower pair. */
    bool lower_readings;         /**< Cards may be declared below their best reading of a type. */
    uint8_t double_advance;      /**< The levels gained by finishing first and second. @range 3 4 */
    GdPassA pass_a;
    /** How many hands a team may fail at A; null for any. @range 1 GD_MAX_TRIES @value 0 null */
    uint8_t tries_at_a;
    GdFall fall_to;
    bool tribute; /**< Whether tribute is paid at all. */
    GdReturnCard return_card;
    GdEqualTributes equal_tributes;
    bool tribute_by_seat; /**< Two tributes of different ranks also go by seat. */
    GdFirstLead first_lead;
    /** A seat is `announced` (报牌) with this many cards or fewer. @range 1 GD_DEALT */
    uint8_t announce_at;
    int32_t base; /**< What one level of advance pays. @range 1 GD_MAX_BASE */
} GdOptions;

typedef struct GdRules {
    GdOptions options;
    uint8_t wild;                  /* the card; zero while no level is given */
    uint8_t level_place;           /* of the level rank */
    uint8_t height_of[GD_HEIGHTS]; /* by rank, or by place */
    uint8_t rank_at[GD_HEIGHTS];   /* by height */
} GdRules;

static inline int gd_place_of(int rank) {
    return rank == PL_RANK_TWO ? 2 : rank;
}

static inline int gd_rank_in(int place) {
    return place <= 2 ? place + GD_KING : place;
}

static inline int gd_height(int level, int rank) {
    return rank == level ? GD_LEVEL_HEIGHT : gd_place_of(rank);
}

void gd_preset_options(GdOptions *options, GdPreset preset);

void gd_rules_compile(GdRules *rules, const GdOptions *options);

/* The room's `rules` in a hand at `level`. */
GdRules gd_rules_at(const GdRules *rules, int level);

#endif
