/* idle_options.h: the options that do nothing while another is off. */
#ifndef PAILI_MAHJONG_TABLE_IDLE_OPTIONS_H
#define PAILI_MAHJONG_TABLE_IDLE_OPTIONS_H

#include "mahjong/score/review.h"
#include "mahjong/table/options.h"
#include "mahjong/table/pay_options.h"

/** @wire */
typedef enum MjIdleOption {
    MJ_IDLE_DECLARING,
    MJ_IDLE_EXCHANGE_TO,
    MJ_IDLE_TURNED_WILD,
    MJ_IDLE_TURNED_BONUS,
    MJ_IDLE_WHITE_STANDS_IN,
    MJ_IDLE_LAY_WILDS,
    MJ_IDLE_WILD_FREEZES,
    MJ_IDLE_WILD_DISCARD_BARS_WIN,
    MJ_IDLE_BONUS_BY_CHOICE,
    MJ_IDLE_ROB_FLOWER,
    MJ_IDLE_DISCARD_LIFTS_PASS,
    MJ_IDLE_SPARE_PIGS,
    MJ_IDLE_LIABLE_FOR,
} MjIdleOption;

/* Adds a warning for each. */
void mj_warn_of_idle_options(const MjReview *review, const MjTableOptions *table,
                             const MjPayOptions *pay, MjWarnings *warnings);

#endif
