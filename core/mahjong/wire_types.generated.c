/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#include "mahjong/wire_types.generated.h"
#include "mahjong/hand/arrange.h"
#include "mahjong/hand/hand.h"
#include "mahjong/hand/tiles.h"
#include "mahjong/rules.h"

const PlWireType MjTileWire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 41, NULL};
static const PlWireType MjShape_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjShape), 0, 3, NULL};
static const PlWireType MjGroupType_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjGroupType), 0, 3, NULL};
static const PlWirePart MjHandTilesWireParts[] = {
    {&MjTileWire, offsetof(MjHandTiles, items)},
};
static const PlWireType MjHandTilesWire = {PL_WIRE_LIST, 0, sizeof(MjHandTiles), 0, 17, MjHandTilesWireParts};
static const PlWirePart MjGroupWireParts[] = {
    {&MjGroupType_0_3Wire, offsetof(MjGroup, type)},
    {&MjHandTilesWire, offsetof(MjGroup, tiles)},
    {&MjHandTilesWire, offsetof(MjGroup, as)},
};
static const PlWireType MjGroupWire = {PL_WIRE_STRUCT, 0, sizeof(MjGroup), 0, 3, MjGroupWireParts};
static const PlWirePart MjArrangement_groupsWireParts[] = {
    {&MjGroupWire, offsetof(MjArrangement, groups.items) - offsetof(MjArrangement, groups)},
};
static const PlWireType MjArrangement_groupsWire = {PL_WIRE_LIST, 0, sizeof(((MjArrangement *)0)->groups), 0, 7, MjArrangement_groupsWireParts};
static const PlWirePart MjArrangementWireParts[] = {
    {&MjShape_0_3Wire, offsetof(MjArrangement, shape)},
    {&MjArrangement_groupsWire, offsetof(MjArrangement, groups)},
};
const PlWireType MjArrangementWire = {PL_WIRE_STRUCT, 0, sizeof(MjArrangement), 0, 2, MjArrangementWireParts};
static const PlWirePart MjArrangementsWireParts[] = {
    {&MjArrangementWire, offsetof(MjArrangements, items)},
};
const PlWireType MjArrangementsWire = {PL_WIRE_LIST, 0, sizeof(MjArrangements), 0, 64, MjArrangementsWireParts};
static const PlWireType MjMeldType_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjMeldType), 0, 2, NULL};
static const PlWirePart MjMeld_tilesWireParts[] = {
    {&MjTileWire, offsetof(MjMeld, tiles.items) - offsetof(MjMeld, tiles)},
};
static const PlWireType MjMeld_tilesWire = {PL_WIRE_LIST, 0, sizeof(((MjMeld *)0)->tiles), 0, 4, MjMeld_tilesWireParts};
static const PlWireType MjKongKind_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjKongKind), 0, 3, NULL};
static const PlWireType int8_t_m1_3Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 3, NULL};
static const PlWirePart MjMeldWireParts[] = {
    {&MjMeldType_0_2Wire, offsetof(MjMeld, type)},
    {&MjMeld_tilesWire, offsetof(MjMeld, tiles)},
    {&MjKongKind_0_3Wire, offsetof(MjMeld, kind)},
    {&int8_t_m1_3Wire, offsetof(MjMeld, from)},
};
static const PlWireType MjMeldWire = {PL_WIRE_STRUCT, 0, sizeof(MjMeld), 0, 4, MjMeldWireParts};
static const PlWirePart MjMeldsWireParts[] = {
    {&MjMeldWire, offsetof(MjMelds, items)},
};
const PlWireType MjMeldsWire = {PL_WIRE_LIST, 0, sizeof(MjMelds), 0, 5, MjMeldsWireParts};
static const PlWirePart MjTilesWireParts[] = {
    {&MjTileWire, offsetof(MjTiles, items)},
};
const PlWireType MjTilesWire = {PL_WIRE_LIST, 0, sizeof(MjTiles), 0, 144, MjTilesWireParts};
const PlWireType MjVoidSuitWire = {PL_WIRE_INTEGER, 0, sizeof(MjVoidSuit), 0, 3, NULL};
static const PlWirePart MjContextWireParts[] = {
    {&MjMeldsWire, offsetof(MjContext, melds)},
    {&MjTilesWire, offsetof(MjContext, seen)},
    {&MjVoidSuitWire, offsetof(MjContext, void_suit)},
};
const PlWireType MjContextWire = {PL_WIRE_STRUCT, 0, sizeof(MjContext), 0, 3, MjContextWireParts};
const PlWireType MjSuitWire = {PL_WIRE_INTEGER, 0, sizeof(MjSuit), 0, 4, NULL};
const PlWireType MjPresetWire = {PL_WIRE_INTEGER, 0, sizeof(MjPreset), 0, 4, NULL};
static const PlWireType MjNumberedSuit_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjNumberedSuit), 0, 2, NULL};
static const PlWirePart MjHandOptions_suitsWireParts[] = {
    {&MjNumberedSuit_0_2Wire, offsetof(MjHandOptions, suits.items) - offsetof(MjHandOptions, suits)},
};
static const PlWireType MjHandOptions_suitsWire = {PL_WIRE_LIST, 0, sizeof(((MjHandOptions *)0)->suits), 0, 3, MjHandOptions_suitsWireParts};
static const PlWireType uint8_t_27_33Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 27, 33, NULL};
static const PlWirePart MjHandOptions_honorsWireParts[] = {
    {&uint8_t_27_33Wire, offsetof(MjHandOptions, honors.items) - offsetof(MjHandOptions, honors)},
};
static const PlWireType MjHandOptions_honorsWire = {PL_WIRE_LIST, 0, sizeof(((MjHandOptions *)0)->honors), 0, 7, MjHandOptions_honorsWireParts};
static const PlWireType bool_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(bool), 0, 1, NULL};
static const PlWireType uint8_t_13_16Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 13, 16, NULL};
static const PlWirePart MjWildsWireParts[] = {
    {&MjTileWire, offsetof(MjWilds, items)},
};
static const PlWireType MjWildsWire = {PL_WIRE_LIST, 0, sizeof(MjWilds), 0, 2, MjWildsWireParts};
static const PlWirePart MjHandOptions_wildsWireParts[] = {
    {&MjWildsWire, offsetof(MjHandOptions, wilds.value) - offsetof(MjHandOptions, wilds)},
};
static const PlWireType MjHandOptions_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjHandOptions *)0)->wilds), 0, 1, MjHandOptions_wildsWireParts};
static const PlWirePart MjHandOptions_wild_suitsWireParts[] = {
    {&MjSuitWire, offsetof(MjHandOptions, wild_suits.items) - offsetof(MjHandOptions, wild_suits)},
};
static const PlWireType MjHandOptions_wild_suitsWire = {PL_WIRE_LIST, 0, sizeof(((MjHandOptions *)0)->wild_suits), 0, 4, MjHandOptions_wild_suitsWireParts};
static const PlWireType uint8_t_0_8Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 8, NULL};
static const PlWireType uint8_t_1_9Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 1, 9, NULL};
static const PlWirePart MjRanksWireParts[] = {
    {&uint8_t_1_9Wire, offsetof(MjRanks, items)},
};
static const PlWireType MjRanksWire = {PL_WIRE_LIST, 0, sizeof(MjRanks), 0, 9, MjRanksWireParts};
static const PlWirePart MjHandOptions_pair_ranksWireParts[] = {
    {&MjRanksWire, offsetof(MjHandOptions, pair_ranks.value) - offsetof(MjHandOptions, pair_ranks)},
};
static const PlWireType MjHandOptions_pair_ranksWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjHandOptions *)0)->pair_ranks), 0, 1, MjHandOptions_pair_ranksWireParts};
static const PlWirePart MjHandOptionsWireParts[] = {
    {&MjHandOptions_suitsWire, offsetof(MjHandOptions, suits)},
    {&MjHandOptions_honorsWire, offsetof(MjHandOptions, honors)},
    {&bool_0_1Wire, offsetof(MjHandOptions, flowers)},
    {&uint8_t_13_16Wire, offsetof(MjHandOptions, hand_size)},
    {&MjHandOptions_wildsWire, offsetof(MjHandOptions, wilds)},
    {&MjHandOptions_wild_suitsWire, offsetof(MjHandOptions, wild_suits)},
    {&bool_0_1Wire, offsetof(MjHandOptions, wild_discard)},
    {&bool_0_1Wire, offsetof(MjHandOptions, fifth_copy)},
    {&uint8_t_0_8Wire, offsetof(MjHandOptions, wilds_win)},
    {&bool_0_1Wire, offsetof(MjHandOptions, seven_pairs)},
    {&bool_0_1Wire, offsetof(MjHandOptions, quad_as_two_pairs)},
    {&bool_0_1Wire, offsetof(MjHandOptions, thirteen_orphans)},
    {&MjHandOptions_pair_ranksWire, offsetof(MjHandOptions, pair_ranks)},
    {&bool_0_1Wire, offsetof(MjHandOptions, void_suit)},
};
static const PlWireType MjHandOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjHandOptions), 0, 14, MjHandOptionsWireParts};
static const PlWireType uint8_t_2_4Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 2, 4, NULL};
static const PlWireType int32_t_1_1000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 1, 1000000, NULL};
static const PlWireType MjRobKong_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjRobKong), 0, 2, NULL};
static const PlWireType MjAfterWin_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjAfterWin), 0, 2, NULL};
static const PlWireType uint8_t_0_144Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 144, NULL};
static const PlWireType uint8_t_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 2, NULL};
static const PlWireType uint8_t_1_24Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 1, 24, NULL};
static const PlWireType MjBirdMode_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjBirdMode), 0, 2, NULL};
static const PlWirePart MjBirdsWireParts[] = {
    {&uint8_t_1_24Wire, offsetof(MjBirds, count)},
    {&MjBirdMode_0_2Wire, offsetof(MjBirds, mode)},
    {&uint8_t_0_8Wire, offsetof(MjBirds, extra_without_wild)},
    {&bool_0_1Wire, offsetof(MjBirds, none_is_all)},
    {&bool_0_1Wire, offsetof(MjBirds, reserve)},
};
static const PlWireType MjBirdsWire = {PL_WIRE_STRUCT, 0, sizeof(MjBirds), 0, 5, MjBirdsWireParts};
static const PlWirePart MjTableOptions_birdsWireParts[] = {
    {&MjBirdsWire, offsetof(MjTableOptions, birds.value) - offsetof(MjTableOptions, birds)},
};
static const PlWireType MjTableOptions_birdsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->birds), 0, 1, MjTableOptions_birdsWireParts};
static const PlWireType int8_t_m1_100Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 100, NULL};
static const PlWireType uint8_t_0_100Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 100, NULL};
static const PlWirePart MjKongPayWireParts[] = {
    {&int8_t_m1_100Wire, offsetof(MjKongPay, claimed)},
    {&uint8_t_0_100Wire, offsetof(MjKongPay, added)},
    {&uint8_t_0_100Wire, offsetof(MjKongPay, concealed)},
};
static const PlWireType MjKongPayWire = {PL_WIRE_STRUCT, 0, sizeof(MjKongPay), 0, 3, MjKongPayWireParts};
static const PlWirePart MjTableOptions_kong_payWireParts[] = {
    {&MjKongPayWire, offsetof(MjTableOptions, kong_pay.value) - offsetof(MjTableOptions, kong_pay)},
};
static const PlWireType MjTableOptions_kong_payWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->kong_pay), 0, 1, MjTableOptions_kong_payWireParts};
static const PlWireType MjLateKong_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjLateKong), 0, 2, NULL};
static const PlWireType MjKongTransfer_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjKongTransfer), 0, 2, NULL};
static const PlWireType MjFedKongWin_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(MjFedKongWin), 0, 1, NULL};
static const PlWireType MjNextDealer_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(MjNextDealer), 0, 1, NULL};
static const PlWirePart MjTableOptionsWireParts[] = {
    {&uint8_t_2_4Wire, offsetof(MjTableOptions, players)},
    {&int32_t_1_1000000Wire, offsetof(MjTableOptions, base)},
    {&bool_0_1Wire, offsetof(MjTableOptions, chi)},
    {&bool_0_1Wire, offsetof(MjTableOptions, discard_win)},
    {&MjRobKong_0_2Wire, offsetof(MjTableOptions, rob_kong)},
    {&bool_0_1Wire, offsetof(MjTableOptions, multi_win)},
    {&MjAfterWin_0_2Wire, offsetof(MjTableOptions, after_win)},
    {&bool_0_1Wire, offsetof(MjTableOptions, passed_win)},
    {&bool_0_1Wire, offsetof(MjTableOptions, passed_peng)},
    {&uint8_t_0_144Wire, offsetof(MjTableOptions, must_win_in_last)},
    {&bool_0_1Wire, offsetof(MjTableOptions, exchange)},
    {&uint8_t_0_2Wire, offsetof(MjTableOptions, wild_flip)},
    {&bool_0_1Wire, offsetof(MjTableOptions, ready_lock)},
    {&bool_0_1Wire, offsetof(MjTableOptions, ask_all)},
    {&bool_0_1Wire, offsetof(MjTableOptions, liability)},
    {&MjTableOptions_birdsWire, offsetof(MjTableOptions, birds)},
    {&MjTableOptions_kong_payWire, offsetof(MjTableOptions, kong_pay)},
    {&MjLateKong_0_2Wire, offsetof(MjTableOptions, late_kong)},
    {&bool_0_1Wire, offsetof(MjTableOptions, draw_voids_kongs)},
    {&MjKongTransfer_0_2Wire, offsetof(MjTableOptions, kong_transfer)},
    {&MjFedKongWin_0_1Wire, offsetof(MjTableOptions, fed_kong_win)},
    {&bool_0_1Wire, offsetof(MjTableOptions, check_pigs)},
    {&bool_0_1Wire, offsetof(MjTableOptions, check_ready)},
    {&bool_0_1Wire, offsetof(MjTableOptions, refund_kongs)},
    {&MjNextDealer_0_1Wire, offsetof(MjTableOptions, next_dealer)},
};
static const PlWireType MjTableOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjTableOptions), 0, 25, MjTableOptionsWireParts};
static const PlWirePart MjOptionsWireParts[] = {
    {&MjHandOptionsWire, offsetof(MjOptions, hand)},
    {&MjTableOptionsWire, offsetof(MjOptions, table)},
};
const PlWireType MjOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjOptions), 0, 2, MjOptionsWireParts};
