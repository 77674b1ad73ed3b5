#include "mahjong/rules.h"

PlStatus mj_rules_compile(MjRules *rules, const MjOptions *options, PlFault *fault) {
    rules->options = *options;
    rules->options.hand.wilds.present |= options->table.wild_flip == 0;
    return mj_hand_rules_compile(&rules->hand, &rules->options.hand, fault);
}
