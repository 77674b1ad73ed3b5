/* random_options.h: the mahjong options that ranges do not describe: kinds, conditions and fans. */
#ifndef PAILI_TESTS_MAHJONG_RANDOM_OPTIONS_H
#define PAILI_TESTS_MAHJONG_RANDOM_OPTIONS_H

#include "random_values.h"

/* Fans are added to, and not replaced. */
SpecialValue random_mahjong_value;

#endif
