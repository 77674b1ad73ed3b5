/* rules.h: the rule set of each game that the exports use. JavaScript copies them in. */
#ifndef PAILI_WASM_RULES_H
#define PAILI_WASM_RULES_H

#include "doudizhu/options.h"
#include "mahjong/rules.h"

extern MjRules pl_mahjong_rules;
extern DdRules pl_doudizhu_rules;

#endif
