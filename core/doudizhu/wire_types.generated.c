/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#include "doudizhu/wire_types.generated.h"
#include "doudizhu/options.h"
#include "doudizhu/plays/play.h"

const PlWireType DdPresetWire = {PL_WIRE_INTEGER, 0, sizeof(DdPreset), 0, 3, NULL};
static const PlWireType uint8_t_1_4Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 1, 4, NULL};
static const PlWireType bool_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(bool), 0, 1, NULL};
static const PlWireType uint8_t_3_15Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 3, 15, NULL};
static const PlWirePart DdWildsWireParts[] = {
    {&uint8_t_3_15Wire, offsetof(DdWilds, items)},
};
static const PlWireType DdWildsWire = {PL_WIRE_LIST, 0, sizeof(DdWilds), 0, 2, DdWildsWireParts};
static const PlWirePart DdOptions_wildsWireParts[] = {
    {&DdWildsWire, offsetof(DdOptions, wilds.value) - offsetof(DdOptions, wilds)},
};
static const PlWireType DdOptions_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdOptions *)0)->wilds), 0, 1, DdOptions_wildsWireParts};
static const PlWireType uint8_t_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 2, NULL};
static const PlWireType DdBidding_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(DdBidding), 0, 1, NULL};
static const PlWireType uint8_t_1_64Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 1, 64, NULL};
static const PlWirePart DdBombFactorsWireParts[] = {
    {&uint8_t_1_64Wire, offsetof(DdBombFactors, soft)},
    {&uint8_t_1_64Wire, offsetof(DdBombFactors, hard)},
    {&uint8_t_1_64Wire, offsetof(DdBombFactors, pure)},
    {&uint8_t_1_64Wire, offsetof(DdBombFactors, long_bomb)},
    {&uint8_t_1_64Wire, offsetof(DdBombFactors, rocket)},
};
static const PlWireType DdBombFactorsWire = {PL_WIRE_STRUCT, 0, sizeof(DdBombFactors), 0, 5, DdBombFactorsWireParts};
static const PlWireType int8_t_m1_100Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 100, NULL};
static const PlWireType int32_t_1_1000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 1, 1000000, NULL};
static const PlWirePart DdOptionsWireParts[] = {
    {&uint8_t_1_4Wire, offsetof(DdOptions, kicker_repeats)},
    {&bool_0_1Wire, offsetof(DdOptions, rocket_as_kickers)},
    {&bool_0_1Wire, offsetof(DdOptions, adjacent_trio_kickers)},
    {&bool_0_1Wire, offsetof(DdOptions, quad_as_two_pairs)},
    {&bool_0_1Wire, offsetof(DdOptions, four_with_two)},
    {&bool_0_1Wire, offsetof(DdOptions, joker_kickers)},
    {&bool_0_1Wire, offsetof(DdOptions, two_in_chains)},
    {&bool_0_1Wire, offsetof(DdOptions, long_bombs)},
    {&DdOptions_wildsWire, offsetof(DdOptions, wilds)},
    {&uint8_t_0_2Wire, offsetof(DdOptions, wild_turns)},
    {&DdBidding_0_1Wire, offsetof(DdOptions, bidding)},
    {&bool_0_1Wire, offsetof(DdOptions, doubling)},
    {&DdBombFactorsWire, offsetof(DdOptions, bomb_factors)},
    {&int8_t_m1_100Wire, offsetof(DdOptions, bomb_cap)},
    {&int32_t_1_1000000Wire, offsetof(DdOptions, cap)},
    {&int32_t_1_1000000Wire, offsetof(DdOptions, base)},
};
const PlWireType DdOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(DdOptions), 0, 16, DdOptionsWireParts};
const PlWireType DdPlayTypeWire = {PL_WIRE_INTEGER, 0, sizeof(DdPlayType), 0, 13, NULL};
const PlWireType DdBombKindWire = {PL_WIRE_INTEGER, 0, sizeof(DdBombKind), 0, 3, NULL};
static const PlWireType uint8_t_3_17Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 3, 17, NULL};
static const PlWireType uint8_t_1_13Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 1, 13, NULL};
static const PlWireType uint8_t_3_143Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 3, 143, NULL};
static const PlWirePart DdCardListWireParts[] = {
    {&uint8_t_3_143Wire, offsetof(DdCardList, items)},
};
static const PlWireType DdCardListWire = {PL_WIRE_LIST, 0, sizeof(DdCardList), 0, 20, DdCardListWireParts};
static const PlWirePart DdRankListWireParts[] = {
    {&uint8_t_3_17Wire, offsetof(DdRankList, items)},
};
static const PlWireType DdRankListWire = {PL_WIRE_LIST, 0, sizeof(DdRankList), 0, 20, DdRankListWireParts};
static const PlWirePart DdPlay_asWireParts[] = {
    {&DdRankListWire, offsetof(DdPlay, as.value) - offsetof(DdPlay, as)},
};
static const PlWireType DdPlay_asWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdPlay *)0)->as), 0, 1, DdPlay_asWireParts};
static const PlWirePart DdPlayWireParts[] = {
    {&DdPlayTypeWire, offsetof(DdPlay, type)},
    {&uint8_t_3_17Wire, offsetof(DdPlay, rank)},
    {&uint8_t_1_13Wire, offsetof(DdPlay, length)},
    {&DdCardListWire, offsetof(DdPlay, cards)},
    {&DdBombKindWire, offsetof(DdPlay, bomb)},
    {&DdPlay_asWire, offsetof(DdPlay, as)},
};
const PlWireType DdPlayWire = {PL_WIRE_STRUCT, 0, sizeof(DdPlay), 0, 6, DdPlayWireParts};
