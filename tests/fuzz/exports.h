/* exports.h: the private exports that the targets call. The build also shows it to their definitions. */
#ifndef PAILI_FUZZ_EXPORTS_H
#define PAILI_FUZZ_EXPORTS_H

#include "api/mahjong/win_query.h"

/* paili.h declares these two for wasm alone. */
uint8_t *paili_memory(void);
int paili_memory_size(void);

const char *private_fault_why(void);
int private_fault_value(void);

int private_rules_preset(PailiRules *rules, int game, int preset);
int private_rules_spans(const PailiRules *rules);
int private_rules_compile(PailiRules *rules, int game, int length);

MjQuery *private_mahjong_query(void);
MjWinQuery *private_mahjong_win(void);
int private_mahjong_can_win(void);
int private_mahjong_ting_list(void);
int private_mahjong_shanten(const PailiRules *rules);
int private_mahjong_advice(const PailiRules *rules, int is_full);
int private_mahjong_arrange(const PailiRules *rules);
int private_mahjong_sort(const PailiRules *rules);
int private_mahjong_score(const PailiRules *rules);
int private_mahjong_has_requirements(const PailiRules *rules);
int private_mahjong_can_win_as_required(const PailiRules *rules, int knows_how);
int private_mahjong_required_waits(const PailiRules *rules);
int private_mahjong_warnings(const PailiRules *rules);
int private_mahjong_claims(const PailiRules *rules, int tile, int from_previous);
int private_mahjong_kongs(const PailiRules *rules, int drawn, int locked);
int private_mahjong_wait_value(const PailiRules *rules, int discard, int wait);

int private_cards_classify(const PailiRules *rules, int count, int whole);
int private_doudizhu_is_card(int card);
int private_paodekuai_is_card(int card);
int private_guandan_is_card(int card);
int private_doudizhu_solve(const PailiRules *rule_set, int players, int turn, int last_seat,
                           int conceded, int work, int first);

int private_table_open(PailiTable *table, const PailiRules *rules, int length);
int private_table_load(PailiTable *table, const PailiRules *rules, int length);
int private_table_pack(const PailiTable *table);
int private_table_players(const PailiTable *table);
int private_table_actions(const PailiTable *table, int seat);
int private_table_plays(const PailiTable *table, int seat, int first);
int private_table_view(const PailiTable *table, int viewer);
int private_table_default(PailiTable *table, int seat);
int private_table_act(PailiTable *table, int seat, int prompt, int length);
int private_table_abort(PailiTable *table, int flags);
int private_table_top_up(PailiTable *table, int length);

int private_view_load(PailiBot *bot, const PailiRules *rules, int length);
int private_view_check(PailiBot *bot, int length);
int private_bot_start(PailiBot *bot, int level, int seed);

#endif
