/* review.h: finds what a rule set's options make pointless or impossible. */
#ifndef PAILI_MAHJONG_SCORE_REVIEW_H
#define PAILI_MAHJONG_SCORE_REVIEW_H

#include "mahjong/score/rules.h"

#define MJ_MAX_WARNINGS 200

typedef enum MjWarningKind {
    MJ_WARN_FAN_LACKS_SHAPE,
    MJ_WARN_FAN_NEVER_HOLDS,
    MJ_WARN_FAN_ZEROES_PRODUCT,
    MJ_WARN_REQUIREMENT_NEVER_HOLDS,
    MJ_WARN_SHAPE_DOES_NOT_FIT,
    MJ_WARN_MINIMUM_ABOVE_CAP,
    MJ_WARN_OPTION_IS_IDLE,
} MjWarningKind;

typedef struct MjWarning {
    MjWarningKind kind;
    uint8_t subject; /**< A fan's number, a requirement's place, a shape or an option. */
} MjWarning;

/** @wire */
typedef PL_LIST(MjWarning, MJ_MAX_WARNINGS) MjWarnings;

typedef struct MjReview {
    const MjScoreRules *score;
    const MjHandRules *hand;
    MjHandSettings settings; /* as resolved */
} MjReview;

/* BAD_OPTION if no hand could meet the requirements or `minFan`. */
PlStatus mj_check_winnable(const MjReview *review, PlFault *fault);

void mj_find_warnings(const MjReview *review, MjWarnings *warnings);

void mj_warn_if(MjWarnings *warnings, bool is_due, MjWarningKind kind, int subject);

int mj_most_wilds(const MjHandSettings *hand);

#endif
