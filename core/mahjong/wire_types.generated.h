/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#ifndef PAILI_MAHJONG_WIRE_TYPES_H
#define PAILI_MAHJONG_WIRE_TYPES_H

#include "base/wire.h"
#include "base/wire_types.generated.h"
#include "room/wire_types.generated.h"

extern const PlWireType MjActionWire;
extern const PlWireType MjActionsWire;
extern const PlWireType MjArrangementWire;
extern const PlWireType MjArrangementsWire;
extern const PlWireType MjBirdsTurnedWire;
extern const PlWireType MjChangedWire;
extern const PlWireType MjClauseWire;
extern const PlWireType MjContextWire;
extern const PlWireType MjDealtWire;
extern const PlWireType MjDiscardedWire;
extern const PlWireType MjDrewWire;
extern const PlWireType MjExchangedWire;
extern const PlWireType MjFanHitsWire;
extern const PlWireType MjFanIdWire;
extern const PlWireType MjFloweredWire;
extern const PlWireType MjHandSettingsWire;
extern const PlWireType MjIdleOptionWire;
extern const PlWireType MjKongDeclaredWire;
extern const PlWireType MjLockedWire;
extern const PlWireType MjMeldedWire;
extern const PlWireType MjMeldsWire;
extern const PlWireType MjOptionsWire;
extern const PlWireType MjOutcomeWire;
extern const PlWireType MjPickedWire;
extern const PlWireType MjPresetWire;
extern const PlWireType MjPromptedWire;
extern const PlWireType MjRankingWire;
extern const PlWireType MjResultWire;
extern const PlWireType MjSettledWire;
extern const PlWireType MjSettlementWire;
extern const PlWireType MjShownWinWire;
extern const PlWireType MjShownWire;
extern const PlWireType MjSuitWire;
extern const PlWireType MjTableWire;
extern const PlWireType MjTileWire;
extern const PlWireType MjTilesWire;
extern const PlWireType MjViewWire;
extern const PlWireType MjVoidSuitWire;
extern const PlWireType MjVoidedWire;
extern const PlWireType MjWarningsWire;
extern const PlWireType MjWholeViewWire;
extern const PlWireType MjWildsTurnedWire;
extern const PlWireType MjWinFlagsWire;
extern const PlWireType MjWonWire;

#endif
