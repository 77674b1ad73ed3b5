/* random_rules.h: seeded rule sets of any game, in which every option varies. */
#ifndef PAILI_TESTS_API_RANDOM_RULES_H
#define PAILI_TESTS_API_RANDOM_RULES_H

#include "api/rule_set.h"

/* Makes a preset, and then changes one option after another, keeping each change that compiles. */
void mix_rules(PailiRules *rules, int game, uint32_t *random);

/* Checks that each option differed from the first preset's in some mix, and prints the rarest. */
void check_options_varied(int game);

#endif
