/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#ifndef PAILI_MAHJONG_WIRE_TYPES_H
#define PAILI_MAHJONG_WIRE_TYPES_H

#include "base/wire_types.generated.h"

extern const PlWireType MjArrangementWire;
extern const PlWireType MjArrangementsWire;
extern const PlWireType MjContextWire;
extern const PlWireType MjFanIdWire;
extern const PlWireType MjMeldsWire;
extern const PlWireType MjOptionsWire;
extern const PlWireType MjPresetWire;
extern const PlWireType MjScoreAnswerWire;
extern const PlWireType MjSuitWire;
extern const PlWireType MjTileWire;
extern const PlWireType MjTilesWire;
extern const PlWireType MjVoidSuitWire;
extern const PlWireType MjWinFlagsWire;

#endif
