/* table_checks.h: what holds at a mahjong table under any rules. */
#ifndef PAILI_TESTS_MAHJONG_TABLE_CHECKS_H
#define PAILI_TESTS_MAHJONG_TABLE_CHECKS_H

#include "mahjong/table/table.h"

bool every_tile_is_in_one_place(const MjView *all, const MjRules *rules);

/* For a hand that has been settled. Returns whether every check held. */
bool check_result(const MjTable *table, const MjRules *rules);

#endif
