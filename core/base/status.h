/* status.h: why a call was refused. */
#ifndef PAILI_BASE_STATUS_H
#define PAILI_BASE_STATUS_H

/**
 * A programmer's mistake comes first, then a player's illegal move.
 * @wire @upper
 */
typedef enum PlStatus {
    PL_OK,
    PL_BAD_TILE,
    PL_BAD_CARD,
    PL_TOO_MANY_COPIES,
    PL_BAD_HAND_SIZE,
    PL_BAD_MELD,
    PL_BAD_NOTATION,
    PL_BAD_OPTION,
    PL_BAD_SEAT,
    PL_BAD_SEED,
    PL_BAD_SAVE,
    PL_BAD_EVENT,
    PL_BAD_VIEW,
    PL_LOAD_FAILED,
    PL_BAD_ACTION,
    PL_NOT_YOUR_TURN,
    PL_STALE_PROMPT,
    PL_NOT_HELD,
    PL_NOT_ALLOWED,
    PL_VOID_SUIT_FIRST,
    PL_WILD_NOT_DISCARDABLE,
    PL_HAND_LOCKED,
    PL_NOT_A_PATTERN,
    PL_WRONG_PATTERN,
    PL_TOO_LOW,
    PL_MUST_LEAD,
    PL_FINISHED,
} PlStatus;

/* The detail of a mistake: an ASCII sentence in which `%` stands for `value`. */
typedef struct PlFault {
    const char *why;
    int value;
} PlFault;

/* Fills `fault`, which may be null, and returns `status`. */
static inline PlStatus pl_fail(PlFault *fault, PlStatus status, const char *why, int value) {
    if (fault) {
        fault->why = why;
        fault->value = value;
    }
    return status;
}

#endif
