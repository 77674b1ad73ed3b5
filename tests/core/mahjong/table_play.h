/* table_play.h: seeded rule sets and players for the native tests of the mahjong table. */
#ifndef PAILI_TESTS_MAHJONG_TABLE_PLAY_H
#define PAILI_TESTS_MAHJONG_TABLE_PLAY_H

#include "mahjong/table/table.h"

/* Opens a table under a preset, or for most seeds under a random mix of options. */
void open_random_table(MjTable *table, MjRules *rules, uint32_t *random, int hands);

/* One of the seats that owe an action. */
int random_asked_seat(const MjTable *table, uint32_t *random);

/* Mostly takes what it can and keeps tiles that go together, but lets some wins and kongs go. */
MjAction eager_action(const MjView *view, uint32_t *random);

#endif
