#include "mahjong/table/idle_options.h"

void mj_warn_of_idle_options(const MjReview *review, const MjTableOptions *table,
                             const MjPayOptions *pay, MjWarnings *warnings) {
    const MjHandOptions *hand = &review->settings.hand;
    bool has_wilds = mj_most_wilds(&review->settings) > 0;
    bool has_bonus_kinds = hand->bonus_tiles || table->turned_bonus;
    const bool is_idle[] = {
        [MJ_IDLE_DECLARING] = table->declaring.present && !table->ready_lock,
        [MJ_IDLE_EXCHANGE_TO] = table->exchange_to && !table->exchange,
        [MJ_IDLE_TURNED_WILD] = table->turned_wild && !table->wild_flip,
        [MJ_IDLE_TURNED_BONUS] = table->turned_bonus && !table->wild_flip,
        [MJ_IDLE_WHITE_STANDS_IN] = table->white_stands_in && !table->wild_flip,
        [MJ_IDLE_LAY_WILDS] = table->lay_wilds && !has_wilds,
        [MJ_IDLE_WILD_FREEZES] = table->wild_freezes && !has_wilds,
        [MJ_IDLE_WILD_DISCARD_BARS_WIN] = table->wild_discard_bars_win && !has_wilds,
        [MJ_IDLE_BONUS_BY_CHOICE] = hand->bonus_by_choice && !has_bonus_kinds,
        [MJ_IDLE_ROB_FLOWER] = table->rob_flower && !review->score->flowers_win,
        [MJ_IDLE_DISCARD_LIFTS_PASS] = table->discard_lifts_pass && !table->passed_win,
        [MJ_IDLE_SPARE_PIGS] = table->spare_pigs && !table->check_pigs,
        [MJ_IDLE_LIABLE_FOR] = pay->liable_for.present && !table->liability,
    };
    for (int option = 0; option < PL_COUNT_OF(is_idle); option++) {
        mj_warn_if(warnings, is_idle[option], MJ_WARN_OPTION_IS_IDLE, option);
    }
}
