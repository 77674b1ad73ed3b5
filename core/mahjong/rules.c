#include "mahjong/rules.h"

PlStatus mj_rules_compile(MjRules *rules, const MjOptions *options, PlFault *fault) {
    rules->options = *options;
    rules->options.hand.wilds.present |= options->table.wild_flip == 0;
    PlStatus status = mj_hand_rules_compile(&rules->hand, &rules->options.hand, fault);
    return status != PL_OK ? status
                           : mj_score_rules_compile(&rules->score, &rules->options.score,
                                                    options->table.base, fault);
}
