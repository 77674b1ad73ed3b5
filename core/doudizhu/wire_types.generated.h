/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#ifndef PAILI_DOUDIZHU_WIRE_TYPES_H
#define PAILI_DOUDIZHU_WIRE_TYPES_H

#include "base/wire_types.generated.h"

extern const PlWireType DdBombKindWire;
extern const PlWireType DdOptionsWire;
extern const PlWireType DdPlayTypeWire;
extern const PlWireType DdPlayWire;
extern const PlWireType DdPresetWire;

#endif
