/* random_values.h: seeded values of any wire type, so that a new option is tried as soon as it exists. */
#ifndef PAILI_TESTS_RANDOM_VALUES_H
#define PAILI_TESTS_RANDOM_VALUES_H

#include "base/wire.h"

/* Sets a value that its type's ranges do not describe well. False leaves it to the ranges. */
typedef bool SpecialValue(const PlWireType *type, void *value, uint32_t *random);

/* Mostly small numbers and short lists, and sometimes the most that fits. `special` may be null. */
void random_value(const PlWireType *type, void *value, SpecialValue *special, uint32_t *random);

#endif
