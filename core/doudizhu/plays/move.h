/* move.h: a play without its suits, which is all that the rules and the bots look at. */
#ifndef DD_MOVE_H
#define DD_MOVE_H

#include "doudizhu/plays/play.h"

/* No set of cards has more readings than this. */
#define DD_MAX_READINGS 48

typedef struct DdMove {
    DdRanks cards;  /* the cards put down */
    DdRanks stands; /* what they stand for; four of the rank for a bomb of any size */
    uint8_t type;   /* DdPlayType */
    uint8_t rank;
    uint8_t length;
    uint8_t bomb; /* DdBombKind, or DD_NO_BOMB */
} DdMove;

/* Throughout, `last` is the move to beat, or NULL to lead. */

/* Writes one reading of `cards` for each type, rank and length, the default first; says how many. */
int dd_readings(const DdRules *rules, DdRanks cards, DdMove readings[DD_MAX_READINGS]);

/* PL_OK if `move` may follow `last`; otherwise WRONG_PATTERN or TOO_LOW. */
PlStatus dd_move_follows(const DdMove *move, const DdMove *last);

/*
 * Picks the reading under which `cards` are played on `last`: the one with the type, rank and
 * length of `as`, or the usual one if `as` is NULL. Refuses with NOT_A_PATTERN, WRONG_PATTERN or
 * TOO_LOW.
 */
PlStatus dd_choose_reading(const DdRules *rules, DdRanks cards, const DdMove *last,
                           const DdPattern *as, DdMove *move);

typedef void DdMoveVisitor(const DdMove *move, void *context);

/*
 * Visits every move open to a hand of at most DD_MAX_HAND cards: by type, then length, then rank,
 * then kickers, with the bombs and the rocket at the end.
 */
void dd_visit_legal_moves(const DdRules *rules, DdRanks hand, const DdMove *last,
                          DdMoveVisitor *visit, void *context);

/* Returns `move` as `play` without its suits, or NULL if `play` is NULL. `stands` is left empty. */
const DdMove *dd_move_of_play(DdMove *move, const DdPlay *play);

/* The play that `move` makes from the cards `held`. */
void dd_play_of_move(DdPlay *play, const DdRules *rules, const DdMove *move, const DdCards *held);

/*
 * Writes the very cards of a move, taken from `held`, body first and then kickers. `as` gets
 * the rank that each stands for. Returns how many.
 */
int dd_move_lay_out(const DdMove *move, const DdCards *held, uint8_t *cards, uint8_t *as);

/* Quicker, for a move with no wild on a little-endian machine. It spoils three bytes more. */
void dd_move_lay_out_natural(const DdMove *move, const DdCards *held, uint8_t *cards);

#endif
