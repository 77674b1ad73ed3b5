/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#include "mahjong/wire_types.generated.h"
#include "mahjong/bot/bot.h"
#include "mahjong/hand/arrange.h"
#include "mahjong/hand/hand.h"
#include "mahjong/hand/presets.h"
#include "mahjong/hand/rules.h"
#include "mahjong/hand/tiles.h"
#include "mahjong/score/conditions.h"
#include "mahjong/score/options.h"
#include "mahjong/score/review.h"
#include "mahjong/score/scored_hand.h"
#include "mahjong/table/action.h"
#include "mahjong/table/events.h"
#include "mahjong/table/idle_options.h"
#include "mahjong/table/outcome.h"
#include "mahjong/table/result.h"
#include "mahjong/table/rules.h"
#include "mahjong/table/state.h"
#include "mahjong/table/view.h"

const PlWireType MjTileWire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 41, NULL};
static const PlWireType MjActionType_0_17Wire = {PL_WIRE_INTEGER, 0, sizeof(MjActionType), 0, 17, NULL};
static const PlWirePart MjFewTilesWireParts[] = {
    {&MjTileWire, offsetof(MjFewTiles, items)},
};
static const PlWireType MjFewTilesWire = {PL_WIRE_LIST, 0, sizeof(MjFewTiles), 0, 3, MjFewTilesWireParts};
static const PlWireType MjNumberedSuit_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjNumberedSuit), 0, 2, NULL};
static const PlWireType uint8_t_0_100Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 100, NULL};
static const PlWirePart MjActionWireParts[] = {
    {&MjActionType_0_17Wire, offsetof(MjAction, type)},
    {&MjTileWire, offsetof(MjAction, tile)},
    {&MjFewTilesWire, offsetof(MjAction, tiles)},
    {&MjNumberedSuit_0_2Wire, offsetof(MjAction, suit)},
    {&uint8_t_0_100Wire, offsetof(MjAction, stake)},
};
const PlWireType MjActionWire = {PL_WIRE_STRUCT, 0, sizeof(MjAction), 0, 5, MjActionWireParts};
static const PlWireType int32_t_m2147483647_2147483647Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), -2147483647, 2147483647, NULL};
static const PlWirePart MjRankedWireParts[] = {
    {&MjActionWire, offsetof(MjRanked, action)},
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjRanked, score)},
};
static const PlWireType MjRankedWire = {PL_WIRE_STRUCT, 0, sizeof(MjRanked), 0, 2, MjRankedWireParts};
static const PlWirePart MjRankingWireParts[] = {
    {&MjRankedWire, offsetof(MjRanking, items)},
};
const PlWireType MjRankingWire = {PL_WIRE_LIST, 0, sizeof(MjRanking), 0, 148, MjRankingWireParts};
static const PlWireType MjShape_0_9Wire = {PL_WIRE_INTEGER, 0, sizeof(MjShape), 0, 9, NULL};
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
static const PlWireType MjArrangement_groupsWire = {PL_WIRE_LIST, 0, sizeof(((MjArrangement *)0)->groups), 0, 9, MjArrangement_groupsWireParts};
static const PlWirePart MjArrangementWireParts[] = {
    {&MjShape_0_9Wire, offsetof(MjArrangement, shape)},
    {&MjArrangement_groupsWire, offsetof(MjArrangement, groups)},
};
const PlWireType MjArrangementWire = {PL_WIRE_STRUCT, 0, sizeof(MjArrangement), 0, 2, MjArrangementWireParts};
static const PlWirePart MjArrangementsWireParts[] = {
    {&MjArrangementWire, offsetof(MjArrangements, items)},
};
const PlWireType MjArrangementsWire = {PL_WIRE_LIST, 0, sizeof(MjArrangements), 0, 64, MjArrangementsWireParts};
static const PlWireType MjMeldType_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjMeldType), 0, 3, NULL};
static const PlWirePart MjMeld_tilesWireParts[] = {
    {&MjTileWire, offsetof(MjMeld, tiles.items) - offsetof(MjMeld, tiles)},
};
static const PlWireType MjMeld_tilesWire = {PL_WIRE_LIST, 0, sizeof(((MjMeld *)0)->tiles), 0, 4, MjMeld_tilesWireParts};
static const PlWireType MjKongKind_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjKongKind), 0, 3, NULL};
static const PlWireType int8_t_m1_3Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 3, NULL};
static const PlWirePart MjMeldWireParts[] = {
    {&MjMeldType_0_3Wire, offsetof(MjMeld, type)},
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
static const PlWirePart MjContext_offeredWireParts[] = {
    {&MjTileWire, offsetof(MjContext, offered.value) - offsetof(MjContext, offered)},
};
static const PlWireType MjContext_offeredWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjContext *)0)->offered), 0, 1, MjContext_offeredWireParts};
static const PlWirePart MjContextWireParts[] = {
    {&MjMeldsWire, offsetof(MjContext, melds)},
    {&MjTilesWire, offsetof(MjContext, seen)},
    {&MjVoidSuitWire, offsetof(MjContext, void_suit)},
    {&MjContext_offeredWire, offsetof(MjContext, offered)},
};
const PlWireType MjContextWire = {PL_WIRE_STRUCT, 0, sizeof(MjContext), 0, 4, MjContextWireParts};
const PlWireType MjPresetWire = {PL_WIRE_INTEGER, 0, sizeof(MjPreset), 0, 16, NULL};
const PlWireType MjSuitWire = {PL_WIRE_INTEGER, 0, sizeof(MjSuit), 0, 4, NULL};
static const PlWirePart MjHandOptions_suitsWireParts[] = {
    {&MjNumberedSuit_0_2Wire, offsetof(MjHandOptions, suits.items) - offsetof(MjHandOptions, suits)},
};
static const PlWireType MjHandOptions_suitsWire = {PL_WIRE_LIST, 0, sizeof(((MjHandOptions *)0)->suits), 0, 3, MjHandOptions_suitsWireParts};
static const PlWireType uint8_t_27_33Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 27, 33, NULL};
static const PlWirePart MjHandOptions_honorsWireParts[] = {
    {&uint8_t_27_33Wire, offsetof(MjHandOptions, honors.items) - offsetof(MjHandOptions, honors)},
};
static const PlWireType MjHandOptions_honorsWire = {PL_WIRE_LIST, 0, sizeof(((MjHandOptions *)0)->honors), 0, 7, MjHandOptions_honorsWireParts};
static const PlWireType bool_0_1Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(bool), 0, 1, NULL};
static const PlWireType uint8_t_13_16Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 13, 16, NULL};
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
static const PlWireType uint8_t_0_8Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 8, NULL};
static const PlWireType uint8_t_1_9Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 9, NULL};
static const PlWirePart MjRanksWireParts[] = {
    {&uint8_t_1_9Wire, offsetof(MjRanks, items)},
};
static const PlWireType MjRanksWire = {PL_WIRE_LIST, 0, sizeof(MjRanks), 0, 9, MjRanksWireParts};
static const PlWirePart MjHandOptions_pair_ranksWireParts[] = {
    {&MjRanksWire, offsetof(MjHandOptions, pair_ranks.value) - offsetof(MjHandOptions, pair_ranks)},
};
static const PlWireType MjHandOptions_pair_ranksWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjHandOptions *)0)->pair_ranks), 0, 1, MjHandOptions_pair_ranksWireParts};
static const PlWireType MjEightPairs_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjEightPairs), 0, 2, NULL};
static const PlWireType int64_t_m4503599627370496_4503599627370496Wire = {PL_WIRE_INTEGER, 0, sizeof(int64_t), 0, 0, NULL};
static const PlWirePart MjHandOptions_any_tilesWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjHandOptions, any_tiles.items) - offsetof(MjHandOptions, any_tiles)},
};
static const PlWireType MjHandOptions_any_tilesWire = {PL_WIRE_LIST, 0, sizeof(((MjHandOptions *)0)->any_tiles), 0, 4, MjHandOptions_any_tilesWireParts};
static const PlWireType uint8_t_0_3Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 3, NULL};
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
    {&bool_0_1Wire, offsetof(MjHandOptions, knitted)},
    {&bool_0_1Wire, offsetof(MjHandOptions, scattered)},
    {&MjEightPairs_0_2Wire, offsetof(MjHandOptions, eight_pairs)},
    {&MjHandOptions_any_tilesWire, offsetof(MjHandOptions, any_tiles)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjHandOptions, bonus_tiles)},
    {&bool_0_1Wire, offsetof(MjHandOptions, bonus_by_choice)},
    {&uint8_t_0_3Wire, offsetof(MjHandOptions, extra_wilds)},
};
static const PlWireType MjHandOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjHandOptions), 0, 21, MjHandOptionsWireParts};
static const PlWireType uint8_t_0_2Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 2, NULL};
static const PlWirePart MjHandSettingsWireParts[] = {
    {&MjHandOptionsWire, offsetof(MjHandSettings, hand)},
    {&uint8_t_0_2Wire, offsetof(MjHandSettings, wild_flip)},
    {&bool_0_1Wire, offsetof(MjHandSettings, needs_scoring)},
};
const PlWireType MjHandSettingsWire = {PL_WIRE_STRUCT, 0, sizeof(MjHandSettings), 0, 3, MjHandSettingsWireParts};
static const PlWirePart MjShapesWireParts[] = {
    {&MjShape_0_9Wire, offsetof(MjShapes, items)},
};
static const PlWireType MjShapesWire = {PL_WIRE_LIST, 0, sizeof(MjShapes), 0, 16, MjShapesWireParts};
static const PlWirePart MjFanConditions_shapesWireParts[] = {
    {&MjShapesWire, offsetof(MjFanConditions, shapes.value) - offsetof(MjFanConditions, shapes)},
};
static const PlWireType MjFanConditions_shapesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->shapes), 0, 1, MjFanConditions_shapesWireParts};
static const PlWireType uint8_t_0_17Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 17, NULL};
static const PlWireType int8_t_m1_17Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 17, NULL};
static const PlWirePart MjFanCountWireParts[] = {
    {&uint8_t_0_17Wire, offsetof(MjFanCount, min)},
    {&int8_t_m1_17Wire, offsetof(MjFanCount, max)},
};
static const PlWireType MjFanCountWire = {PL_WIRE_STRUCT, 0, sizeof(MjFanCount), 0, 2, MjFanCountWireParts};
static const PlWirePart MjFanConditions_suitsWireParts[] = {
    {&MjFanCountWire, offsetof(MjFanConditions, suits.value) - offsetof(MjFanConditions, suits)},
};
static const PlWireType MjFanConditions_suitsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->suits), 0, 1, MjFanConditions_suitsWireParts};
static const PlWireType MjDemand_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjDemand), 0, 2, NULL};
static const PlWireType uint8_t_0_9Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 9, NULL};
static const PlWirePart MjFanRanksWireParts[] = {
    {&uint8_t_0_9Wire, offsetof(MjFanRanks, items)},
};
static const PlWireType MjFanRanksWire = {PL_WIRE_LIST, 0, sizeof(MjFanRanks), 0, 10, MjFanRanksWireParts};
static const PlWirePart MjFanConditions_ranksWireParts[] = {
    {&MjFanRanksWire, offsetof(MjFanConditions, ranks.value) - offsetof(MjFanConditions, ranks)},
};
static const PlWireType MjFanConditions_ranksWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->ranks), 0, 1, MjFanConditions_ranksWireParts};
static const PlWirePart MjFanHonorsWireParts[] = {
    {&uint8_t_27_33Wire, offsetof(MjFanHonors, items)},
};
static const PlWireType MjFanHonorsWire = {PL_WIRE_LIST, 0, sizeof(MjFanHonors), 0, 7, MjFanHonorsWireParts};
static const PlWirePart MjFanConditions_pungs_ofWireParts[] = {
    {&MjFanHonorsWire, offsetof(MjFanConditions, pungs_of.value) - offsetof(MjFanConditions, pungs_of)},
};
static const PlWireType MjFanConditions_pungs_ofWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->pungs_of), 0, 1, MjFanConditions_pungs_ofWireParts};
static const PlWirePart MjFanConditions_rootsWireParts[] = {
    {&MjFanCountWire, offsetof(MjFanConditions, roots.value) - offsetof(MjFanConditions, roots)},
};
static const PlWireType MjFanConditions_rootsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->roots), 0, 1, MjFanConditions_rootsWireParts};
static const PlWirePart MjFanConditions_kongsWireParts[] = {
    {&MjFanCountWire, offsetof(MjFanConditions, kongs.value) - offsetof(MjFanConditions, kongs)},
};
static const PlWireType MjFanConditions_kongsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->kongs), 0, 1, MjFanConditions_kongsWireParts};
static const PlWirePart MjFanConditions_open_meldsWireParts[] = {
    {&MjFanCountWire, offsetof(MjFanConditions, open_melds.value) - offsetof(MjFanConditions, open_melds)},
};
static const PlWireType MjFanConditions_open_meldsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->open_melds), 0, 1, MjFanConditions_open_meldsWireParts};
static const PlWirePart MjFanConditions_wildsWireParts[] = {
    {&MjFanCountWire, offsetof(MjFanConditions, wilds.value) - offsetof(MjFanConditions, wilds)},
};
static const PlWireType MjFanConditions_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->wilds), 0, 1, MjFanConditions_wildsWireParts};
static const PlWirePart MjFanConditions_hand_tilesWireParts[] = {
    {&MjFanCountWire, offsetof(MjFanConditions, hand_tiles.value) - offsetof(MjFanConditions, hand_tiles)},
};
static const PlWireType MjFanConditions_hand_tilesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanConditions *)0)->hand_tiles), 0, 1, MjFanConditions_hand_tilesWireParts};
static const PlWirePart MjFanConditionsWireParts[] = {
    {&MjFanConditions_shapesWire, offsetof(MjFanConditions, shapes)},
    {&MjFanConditions_suitsWire, offsetof(MjFanConditions, suits)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, honors)},
    {&MjFanConditions_ranksWire, offsetof(MjFanConditions, ranks)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, all_pungs)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, terminals)},
    {&MjFanConditions_pungs_ofWire, offsetof(MjFanConditions, pungs_of)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, seat_wind_pung)},
    {&MjFanConditions_rootsWire, offsetof(MjFanConditions, roots)},
    {&MjFanConditions_kongsWire, offsetof(MjFanConditions, kongs)},
    {&MjFanConditions_open_meldsWire, offsetof(MjFanConditions, open_melds)},
    {&MjFanConditions_wildsWire, offsetof(MjFanConditions, wilds)},
    {&MjFanConditions_hand_tilesWire, offsetof(MjFanConditions, hand_tiles)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, wild_game)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, self_draw)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, after_kong)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, robbed_kong)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, last_tile)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, first_turn)},
    {&MjDemand_0_2Wire, offsetof(MjFanConditions, dealer)},
};
static const PlWireType MjFanConditionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjFanConditions), 0, 20, MjFanConditionsWireParts};
static const PlWirePart MjMoreConditions_tilesWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjMoreConditions, tiles.value) - offsetof(MjMoreConditions, tiles)},
};
static const PlWireType MjMoreConditions_tilesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->tiles), 0, 1, MjMoreConditions_tilesWireParts};
static const PlWirePart MjMoreConditions_touchesWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjMoreConditions, touches.value) - offsetof(MjMoreConditions, touches)},
};
static const PlWireType MjMoreConditions_touchesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->touches), 0, 1, MjMoreConditions_touchesWireParts};
static const PlWirePart MjMoreConditions_pairWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjMoreConditions, pair.value) - offsetof(MjMoreConditions, pair)},
};
static const PlWireType MjMoreConditions_pairWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->pair), 0, 1, MjMoreConditions_pairWireParts};
static const PlWireType uint8_t_0_6Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 6, NULL};
static const PlWirePart MjPatternGroupWireParts[] = {
    {&bool_0_1Wire, offsetof(MjPatternGroup, starts_pattern)},
    {&MjGroupType_0_3Wire, offsetof(MjPatternGroup, type)},
    {&uint8_t_0_6Wire, offsetof(MjPatternGroup, suit)},
    {&uint8_t_0_8Wire, offsetof(MjPatternGroup, place)},
};
static const PlWireType MjPatternGroupWire = {PL_WIRE_STRUCT, 0, sizeof(MjPatternGroup), 0, 4, MjPatternGroupWireParts};
static const PlWirePart MjPatternsWireParts[] = {
    {&MjPatternGroupWire, offsetof(MjPatterns, items)},
};
static const PlWireType MjPatternsWire = {PL_WIRE_LIST, 0, sizeof(MjPatterns), 0, 40, MjPatternsWireParts};
static const PlWirePart MjMoreConditions_groupsWireParts[] = {
    {&MjPatternsWire, offsetof(MjMoreConditions, groups.value) - offsetof(MjMoreConditions, groups)},
};
static const PlWireType MjMoreConditions_groupsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->groups), 0, 1, MjMoreConditions_groupsWireParts};
static const PlWirePart MjExactTilesWireParts[] = {
    {&MjPatternGroupWire, offsetof(MjExactTiles, items)},
};
static const PlWireType MjExactTilesWire = {PL_WIRE_LIST, 0, sizeof(MjExactTiles), 0, 17, MjExactTilesWireParts};
static const PlWirePart MjMoreConditions_hand_beforeWireParts[] = {
    {&MjExactTilesWire, offsetof(MjMoreConditions, hand_before.value) - offsetof(MjMoreConditions, hand_before)},
};
static const PlWireType MjMoreConditions_hand_beforeWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->hand_before), 0, 1, MjMoreConditions_hand_beforeWireParts};
static const PlWireType uint8_t_0_255Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 255, NULL};
static const PlWireType int16_t_m1_255Wire = {PL_WIRE_INTEGER, 0, sizeof(int16_t), -1, 255, NULL};
static const PlWirePart MjCountOf_ofWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjCountOf, of.value) - offsetof(MjCountOf, of)},
};
static const PlWireType MjCountOf_ofWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjCountOf *)0)->of), 0, 1, MjCountOf_ofWireParts};
static const PlWirePart MjCountOfWireParts[] = {
    {&uint8_t_0_255Wire, offsetof(MjCountOf, min)},
    {&int16_t_m1_255Wire, offsetof(MjCountOf, max)},
    {&MjCountOf_ofWire, offsetof(MjCountOf, of)},
};
static const PlWireType MjCountOfWire = {PL_WIRE_STRUCT, 0, sizeof(MjCountOf), 0, 3, MjCountOfWireParts};
static const PlWirePart MjMoreConditions_tile_countWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, tile_count.value) - offsetof(MjMoreConditions, tile_count)},
};
static const PlWireType MjMoreConditions_tile_countWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->tile_count), 0, 1, MjMoreConditions_tile_countWireParts};
static const PlWirePart MjMoreConditions_kindsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, kinds.value) - offsetof(MjMoreConditions, kinds)},
};
static const PlWireType MjMoreConditions_kindsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->kinds), 0, 1, MjMoreConditions_kindsWireParts};
static const PlWirePart MjMoreConditions_suit_tilesWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, suit_tiles.value) - offsetof(MjMoreConditions, suit_tiles)},
};
static const PlWireType MjMoreConditions_suit_tilesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->suit_tiles), 0, 1, MjMoreConditions_suit_tilesWireParts};
static const PlWirePart MjMoreConditions_runsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, runs.value) - offsetof(MjMoreConditions, runs)},
};
static const PlWireType MjMoreConditions_runsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->runs), 0, 1, MjMoreConditions_runsWireParts};
static const PlWirePart MjMoreConditions_pungsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, pungs.value) - offsetof(MjMoreConditions, pungs)},
};
static const PlWireType MjMoreConditions_pungsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->pungs), 0, 1, MjMoreConditions_pungsWireParts};
static const PlWirePart MjMoreConditions_guest_pungsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, guest_pungs.value) - offsetof(MjMoreConditions, guest_pungs)},
};
static const PlWireType MjMoreConditions_guest_pungsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->guest_pungs), 0, 1, MjMoreConditions_guest_pungsWireParts};
static const PlWirePart MjMoreConditions_concealed_pungsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, concealed_pungs.value) - offsetof(MjMoreConditions, concealed_pungs)},
};
static const PlWireType MjMoreConditions_concealed_pungsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->concealed_pungs), 0, 1, MjMoreConditions_concealed_pungsWireParts};
static const PlWirePart MjMoreConditions_open_kongsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, open_kongs.value) - offsetof(MjMoreConditions, open_kongs)},
};
static const PlWireType MjMoreConditions_open_kongsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->open_kongs), 0, 1, MjMoreConditions_open_kongsWireParts};
static const PlWirePart MjMoreConditions_concealed_kongsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, concealed_kongs.value) - offsetof(MjMoreConditions, concealed_kongs)},
};
static const PlWireType MjMoreConditions_concealed_kongsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->concealed_kongs), 0, 1, MjMoreConditions_concealed_kongsWireParts};
static const PlWirePart MjMoreConditions_chisWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, chis.value) - offsetof(MjMoreConditions, chis)},
};
static const PlWireType MjMoreConditions_chisWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->chis), 0, 1, MjMoreConditions_chisWireParts};
static const PlWirePart MjMoreConditions_four_alikeWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, four_alike.value) - offsetof(MjMoreConditions, four_alike)},
};
static const PlWireType MjMoreConditions_four_alikeWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->four_alike), 0, 1, MjMoreConditions_four_alikeWireParts};
static const PlWirePart MjMoreConditions_natural_quadsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, natural_quads.value) - offsetof(MjMoreConditions, natural_quads)},
};
static const PlWireType MjMoreConditions_natural_quadsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->natural_quads), 0, 1, MjMoreConditions_natural_quadsWireParts};
static const PlWirePart MjMoreConditions_flowersWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, flowers.value) - offsetof(MjMoreConditions, flowers)},
};
static const PlWireType MjMoreConditions_flowersWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->flowers), 0, 1, MjMoreConditions_flowersWireParts};
static const PlWirePart MjMoreConditions_stand_insWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, stand_ins.value) - offsetof(MjMoreConditions, stand_ins)},
};
static const PlWireType MjMoreConditions_stand_insWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->stand_ins), 0, 1, MjMoreConditions_stand_insWireParts};
static const PlWirePart MjMoreConditions_pair_wildsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, pair_wilds.value) - offsetof(MjMoreConditions, pair_wilds)},
};
static const PlWireType MjMoreConditions_pair_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->pair_wilds), 0, 1, MjMoreConditions_pair_wildsWireParts};
static const PlWirePart MjMoreConditions_streakWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, streak.value) - offsetof(MjMoreConditions, streak)},
};
static const PlWireType MjMoreConditions_streakWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->streak), 0, 1, MjMoreConditions_streakWireParts};
static const PlWirePart MjMoreConditions_win_tileWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjMoreConditions, win_tile.value) - offsetof(MjMoreConditions, win_tile)},
};
static const PlWireType MjMoreConditions_win_tileWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->win_tile), 0, 1, MjMoreConditions_win_tileWireParts};
static const PlWireType MjWinPlace_0_5Wire = {PL_WIRE_INTEGER, 0, sizeof(MjWinPlace), 0, 5, NULL};
static const PlWirePart MjMoreConditions_win_placeWireParts[] = {
    {&MjWinPlace_0_5Wire, offsetof(MjMoreConditions, win_place.items) - offsetof(MjMoreConditions, win_place)},
};
static const PlWireType MjMoreConditions_win_placeWire = {PL_WIRE_LIST, 0, sizeof(((MjMoreConditions *)0)->win_place), 0, 6, MjMoreConditions_win_placeWireParts};
static const PlWirePart MjMoreConditions_win_heldWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, win_held.value) - offsetof(MjMoreConditions, win_held)},
};
static const PlWireType MjMoreConditions_win_heldWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->win_held), 0, 1, MjMoreConditions_win_heldWireParts};
static const PlWirePart MjMoreConditions_win_meldedWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, win_melded.value) - offsetof(MjMoreConditions, win_melded)},
};
static const PlWireType MjMoreConditions_win_meldedWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->win_melded), 0, 1, MjMoreConditions_win_meldedWireParts};
static const PlWirePart MjMoreConditions_waitsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, waits.value) - offsetof(MjMoreConditions, waits)},
};
static const PlWireType MjMoreConditions_waitsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->waits), 0, 1, MjMoreConditions_waitsWireParts};
static const PlWirePart MjMoreConditions_seat_windWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjMoreConditions, seat_wind.value) - offsetof(MjMoreConditions, seat_wind)},
};
static const PlWireType MjMoreConditions_seat_windWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->seat_wind), 0, 1, MjMoreConditions_seat_windWireParts};
static const PlWireType uint16_t_0_65535Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 0, 65535, NULL};
static const PlWirePart MjTextWireParts[] = {
    {&uint16_t_0_65535Wire, offsetof(MjText, items)},
};
static const PlWireType MjTextWire = {PL_WIRE_LIST, 0, sizeof(MjText), 0, 32, MjTextWireParts};
static const PlWirePart MjMoreConditions_fansWireParts[] = {
    {&MjTextWire, offsetof(MjMoreConditions, fans.items) - offsetof(MjMoreConditions, fans)},
};
static const PlWireType MjMoreConditions_fansWire = {PL_WIRE_LIST, 0, sizeof(((MjMoreConditions *)0)->fans), 0, 16, MjMoreConditions_fansWireParts};
static const PlWirePart MjMoreConditions_own_wildsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, own_wilds.value) - offsetof(MjMoreConditions, own_wilds)},
};
static const PlWireType MjMoreConditions_own_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->own_wilds), 0, 1, MjMoreConditions_own_wildsWireParts};
static const PlWirePart MjMoreConditions_laid_wildsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, laid_wilds.value) - offsetof(MjMoreConditions, laid_wilds)},
};
static const PlWireType MjMoreConditions_laid_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->laid_wilds), 0, 1, MjMoreConditions_laid_wildsWireParts};
static const PlWirePart MjMoreConditions_floatsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, floats.value) - offsetof(MjMoreConditions, floats)},
};
static const PlWireType MjMoreConditions_floatsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->floats), 0, 1, MjMoreConditions_floatsWireParts};
static const PlWirePart MjMoreConditions_honor_discardsWireParts[] = {
    {&MjCountOfWire, offsetof(MjMoreConditions, honor_discards.value) - offsetof(MjMoreConditions, honor_discards)},
};
static const PlWireType MjMoreConditions_honor_discardsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMoreConditions *)0)->honor_discards), 0, 1, MjMoreConditions_honor_discardsWireParts};
static const PlWirePart MjMoreConditionsWireParts[] = {
    {&MjMoreConditions_tilesWire, offsetof(MjMoreConditions, tiles)},
    {&MjMoreConditions_touchesWire, offsetof(MjMoreConditions, touches)},
    {&MjMoreConditions_pairWire, offsetof(MjMoreConditions, pair)},
    {&MjMoreConditions_groupsWire, offsetof(MjMoreConditions, groups)},
    {&bool_0_1Wire, offsetof(MjMoreConditions, any_rank)},
    {&MjMoreConditions_hand_beforeWire, offsetof(MjMoreConditions, hand_before)},
    {&MjMoreConditions_tile_countWire, offsetof(MjMoreConditions, tile_count)},
    {&MjMoreConditions_kindsWire, offsetof(MjMoreConditions, kinds)},
    {&MjMoreConditions_suit_tilesWire, offsetof(MjMoreConditions, suit_tiles)},
    {&MjMoreConditions_runsWire, offsetof(MjMoreConditions, runs)},
    {&MjMoreConditions_pungsWire, offsetof(MjMoreConditions, pungs)},
    {&MjMoreConditions_guest_pungsWire, offsetof(MjMoreConditions, guest_pungs)},
    {&MjMoreConditions_concealed_pungsWire, offsetof(MjMoreConditions, concealed_pungs)},
    {&MjMoreConditions_open_kongsWire, offsetof(MjMoreConditions, open_kongs)},
    {&MjMoreConditions_concealed_kongsWire, offsetof(MjMoreConditions, concealed_kongs)},
    {&MjMoreConditions_chisWire, offsetof(MjMoreConditions, chis)},
    {&MjMoreConditions_four_alikeWire, offsetof(MjMoreConditions, four_alike)},
    {&MjMoreConditions_natural_quadsWire, offsetof(MjMoreConditions, natural_quads)},
    {&MjMoreConditions_flowersWire, offsetof(MjMoreConditions, flowers)},
    {&MjMoreConditions_stand_insWire, offsetof(MjMoreConditions, stand_ins)},
    {&MjMoreConditions_pair_wildsWire, offsetof(MjMoreConditions, pair_wilds)},
    {&MjMoreConditions_streakWire, offsetof(MjMoreConditions, streak)},
    {&MjMoreConditions_win_tileWire, offsetof(MjMoreConditions, win_tile)},
    {&MjMoreConditions_win_placeWire, offsetof(MjMoreConditions, win_place)},
    {&MjMoreConditions_win_heldWire, offsetof(MjMoreConditions, win_held)},
    {&MjMoreConditions_win_meldedWire, offsetof(MjMoreConditions, win_melded)},
    {&MjMoreConditions_waitsWire, offsetof(MjMoreConditions, waits)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, sole_wait)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, any_wait)},
    {&MjMoreConditions_seat_windWire, offsetof(MjMoreConditions, seat_wind)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, round_wind_pung)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, flower_game)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, declared)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, ready_at_start)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, ready_early)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, last_of_kind)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, first_discard)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, before_first_draw)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, after_flower)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, gave_tile)},
    {&MjMoreConditions_fansWire, offsetof(MjMoreConditions, fans)},
    {&MjMoreConditions_own_wildsWire, offsetof(MjMoreConditions, own_wilds)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, won_on_wild)},
    {&MjMoreConditions_laid_wildsWire, offsetof(MjMoreConditions, laid_wilds)},
    {&MjMoreConditions_floatsWire, offsetof(MjMoreConditions, floats)},
    {&MjMoreConditions_honor_discardsWire, offsetof(MjMoreConditions, honor_discards)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, on_treasure)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, treasure_wait)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, saw_treasure)},
    {&MjDemand_0_2Wire, offsetof(MjMoreConditions, opening)},
};
static const PlWireType MjMoreConditionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjMoreConditions), 0, 50, MjMoreConditionsWireParts};
static const PlWirePart MjClauseWireParts[] = {
    {&MjFanConditionsWire, offsetof(MjClause, basic)},
    {&MjMoreConditionsWire, offsetof(MjClause, more)},
};
const PlWireType MjClauseWire = {PL_WIRE_STRUCT, 0, sizeof(MjClause), 0, 2, MjClauseWireParts};
const PlWireType MjFanIdWire = {PL_WIRE_INTEGER, 0, sizeof(MjFanId), 0, 20, NULL};
static const PlWireType MjWarningKind_0_6Wire = {PL_WIRE_INTEGER, 0, sizeof(MjWarningKind), 0, 6, NULL};
static const PlWirePart MjWarningWireParts[] = {
    {&MjWarningKind_0_6Wire, offsetof(MjWarning, kind)},
    {&uint8_t_0_255Wire, offsetof(MjWarning, subject)},
};
static const PlWireType MjWarningWire = {PL_WIRE_STRUCT, 0, sizeof(MjWarning), 0, 2, MjWarningWireParts};
static const PlWirePart MjWarningsWireParts[] = {
    {&MjWarningWire, offsetof(MjWarnings, items)},
};
const PlWireType MjWarningsWire = {PL_WIRE_LIST, 0, sizeof(MjWarnings), 0, 200, MjWarningsWireParts};
static const PlWireType int8_t_m1_30Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 30, NULL};
static const PlWireType uint8_t_0_30Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 30, NULL};
static const PlWirePart MjWinFlags_round_windWireParts[] = {
    {&uint8_t_0_30Wire, offsetof(MjWinFlags, round_wind.value) - offsetof(MjWinFlags, round_wind)},
};
static const PlWireType MjWinFlags_round_windWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjWinFlags *)0)->round_wind), 0, 1, MjWinFlags_round_windWireParts};
static const PlWirePart MjWinFlags_win_tileWireParts[] = {
    {&MjTileWire, offsetof(MjWinFlags, win_tile.value) - offsetof(MjWinFlags, win_tile)},
};
static const PlWireType MjWinFlags_win_tileWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjWinFlags *)0)->win_tile), 0, 1, MjWinFlags_win_tileWireParts};
static const PlWirePart MjFlowersWireParts[] = {
    {&MjTileWire, offsetof(MjFlowers, items)},
};
static const PlWireType MjFlowersWire = {PL_WIRE_LIST, 0, sizeof(MjFlowers), 0, 40, MjFlowersWireParts};
static const PlWireType uint16_t_0_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 0, 1000, NULL};
static const PlWirePart MjHonorDiscardsWireParts[] = {
    {&MjTileWire, offsetof(MjHonorDiscards, items)},
};
static const PlWireType MjHonorDiscardsWire = {PL_WIRE_LIST, 0, sizeof(MjHonorDiscards), 0, 14, MjHonorDiscardsWireParts};
static const PlWireType uint8_t_0_4Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 4, NULL};
static const PlWirePart MjWinFlagsWireParts[] = {
    {&bool_0_1Wire, offsetof(MjWinFlags, self_draw)},
    {&bool_0_1Wire, offsetof(MjWinFlags, after_kong)},
    {&bool_0_1Wire, offsetof(MjWinFlags, robbed_kong)},
    {&bool_0_1Wire, offsetof(MjWinFlags, last_tile)},
    {&bool_0_1Wire, offsetof(MjWinFlags, first_turn)},
    {&bool_0_1Wire, offsetof(MjWinFlags, dealer)},
    {&bool_0_1Wire, offsetof(MjWinFlags, paid_as_discard)},
    {&int8_t_m1_30Wire, offsetof(MjWinFlags, seat_wind)},
    {&MjWinFlags_round_windWire, offsetof(MjWinFlags, round_wind)},
    {&MjWinFlags_win_tileWire, offsetof(MjWinFlags, win_tile)},
    {&MjFlowersWire, offsetof(MjWinFlags, flowers)},
    {&uint16_t_0_1000Wire, offsetof(MjWinFlags, streak)},
    {&bool_0_1Wire, offsetof(MjWinFlags, declared)},
    {&bool_0_1Wire, offsetof(MjWinFlags, ready_at_start)},
    {&bool_0_1Wire, offsetof(MjWinFlags, ready_early)},
    {&bool_0_1Wire, offsetof(MjWinFlags, last_of_kind)},
    {&bool_0_1Wire, offsetof(MjWinFlags, first_discard)},
    {&bool_0_1Wire, offsetof(MjWinFlags, before_first_draw)},
    {&bool_0_1Wire, offsetof(MjWinFlags, after_flower)},
    {&uint8_t_0_8Wire, offsetof(MjWinFlags, floats)},
    {&MjHonorDiscardsWire, offsetof(MjWinFlags, honor_discards)},
    {&bool_0_1Wire, offsetof(MjWinFlags, on_treasure)},
    {&bool_0_1Wire, offsetof(MjWinFlags, treasure_wait)},
    {&bool_0_1Wire, offsetof(MjWinFlags, saw_treasure)},
    {&uint8_t_0_4Wire, offsetof(MjWinFlags, kong_hits)},
};
const PlWireType MjWinFlagsWire = {PL_WIRE_STRUCT, 0, sizeof(MjWinFlags), 0, 25, MjWinFlagsWireParts};
static const PlWireType uint8_t_0_175Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 175, NULL};
static const PlWirePart MjFanHitWireParts[] = {
    {&uint8_t_0_175Wire, offsetof(MjFanHit, fan)},
    {&uint16_t_0_65535Wire, offsetof(MjFanHit, value)},
};
static const PlWireType MjFanHitWire = {PL_WIRE_STRUCT, 0, sizeof(MjFanHit), 0, 2, MjFanHitWireParts};
static const PlWirePart MjFanHitsWireParts[] = {
    {&MjFanHitWire, offsetof(MjFanHits, items)},
};
const PlWireType MjFanHitsWire = {PL_WIRE_LIST, 0, sizeof(MjFanHits), 0, 32, MjFanHitsWireParts};
static const PlWirePart MjActionsWireParts[] = {
    {&MjActionWire, offsetof(MjActions, items)},
};
const PlWireType MjActionsWire = {PL_WIRE_LIST, 0, sizeof(MjActions), 0, 148, MjActionsWireParts};
static const PlWireType int32_t_0_1000000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 1000000000, NULL};
static const PlWireType uint8_t_0_10Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 10, NULL};
static const PlWireType uint16_t_1_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 1, 1000, NULL};
static const PlWirePart PlAmountsWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(PlAmounts, items)},
};
static const PlWireType PlAmountsWire = {PL_WIRE_LIST, 0, sizeof(PlAmounts), 0, 4, PlAmountsWireParts};
static const PlWirePart PlPaymentWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(PlPayment, from)},
    {&uint8_t_0_3Wire, offsetof(PlPayment, to)},
    {&uint8_t_0_8Wire, offsetof(PlPayment, reason)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(PlPayment, amount)},
};
static const PlWireType PlPaymentWire = {PL_WIRE_STRUCT, 0, sizeof(PlPayment), 0, 4, PlPaymentWireParts};
static const PlWirePart PlLedgerWireParts[] = {
    {&PlPaymentWire, offsetof(PlLedger, items)},
};
static const PlWireType PlLedgerWire = {PL_WIRE_LIST, 0, sizeof(PlLedger), 0, 384, PlLedgerWireParts};
static const PlWirePart PlRoomOwnWireParts[] = {
    {&int8_t_m1_3Wire, offsetof(PlRoom, seat)},
    {&int32_t_0_1000000000Wire, offsetof(PlRoom, prompt)},
    {&bool_0_1Wire, offsetof(PlRoom, asked)},
    {&uint8_t_0_10Wire, offsetof(PlRoom, phase)},
    {&uint16_t_1_1000Wire, offsetof(PlRoom, hand_number)},
    {&uint16_t_1_1000Wire, offsetof(PlRoom, hands)},
    {&uint8_t_0_3Wire, offsetof(PlRoom, dealer)},
    {&int8_t_m1_3Wire, offsetof(PlRoom, turn)},
    {&PlAmountsWire, offsetof(PlRoom, totals)},
    {&PlLedgerWire, offsetof(PlRoom, ledger)},
    {&bool_0_1Wire, offsetof(PlRoom, aborted)},
    {&PlAmountsWire, offsetof(PlRoom, balances)},
};
static const PlWireType PlRoomOwnWire = {PL_WIRE_STRUCT, 0, sizeof(PlRoom), 0, 12, PlRoomOwnWireParts};
static const PlWirePart MjSeat_handWireParts[] = {
    {&MjHandTilesWire, offsetof(MjSeat, hand.value) - offsetof(MjSeat, hand)},
};
static const PlWireType MjSeat_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjSeat *)0)->hand), 0, 1, MjSeat_handWireParts};
static const PlWireType MjWinKind_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjWinKind), 0, 3, NULL};
static const PlWirePart MjWinTileWireParts[] = {
    {&MjWinKind_0_3Wire, offsetof(MjWinTile, kind)},
    {&MjTileWire, offsetof(MjWinTile, tile)},
    {&int8_t_m1_3Wire, offsetof(MjWinTile, from)},
};
static const PlWireType MjWinTileWire = {PL_WIRE_STRUCT, 0, sizeof(MjWinTile), 0, 3, MjWinTileWireParts};
static const PlWirePart MjSeat_winsWireParts[] = {
    {&MjWinTileWire, offsetof(MjSeat, wins.items) - offsetof(MjSeat, wins)},
};
static const PlWireType MjSeat_winsWire = {PL_WIRE_LIST, 0, sizeof(((MjSeat *)0)->wins), 0, 110, MjSeat_winsWireParts};
static const PlWirePart MjSeat_stakeWireParts[] = {
    {&uint8_t_0_100Wire, offsetof(MjSeat, stake.value) - offsetof(MjSeat, stake)},
};
static const PlWireType MjSeat_stakeWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjSeat *)0)->stake), 0, 1, MjSeat_stakeWireParts};
static const PlWireType MjDeclared_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjDeclared), 0, 3, NULL};
static const PlWireType int8_t_m1_41Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 41, NULL};
static const PlWirePart MjSeat_face_downWireParts[] = {
    {&int8_t_m1_41Wire, offsetof(MjSeat, face_down.value) - offsetof(MjSeat, face_down)},
};
static const PlWireType MjSeat_face_downWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjSeat *)0)->face_down), 0, 1, MjSeat_face_downWireParts};
static const PlWirePart MjSeat_freezesWireParts[] = {
    {&bool_0_1Wire, offsetof(MjSeat, freezes.value) - offsetof(MjSeat, freezes)},
};
static const PlWireType MjSeat_freezesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjSeat *)0)->freezes), 0, 1, MjSeat_freezesWireParts};
static const PlWirePart MjOpeningHandWireParts[] = {
    {&MjHandTilesWire, offsetof(MjOpeningHand, tiles)},
    {&MjFanHitsWire, offsetof(MjOpeningHand, fans)},
};
static const PlWireType MjOpeningHandWire = {PL_WIRE_STRUCT, 0, sizeof(MjOpeningHand), 0, 2, MjOpeningHandWireParts};
static const PlWirePart MjSeat_openingWireParts[] = {
    {&MjOpeningHandWire, offsetof(MjSeat, opening.value) - offsetof(MjSeat, opening)},
};
static const PlWireType MjSeat_openingWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjSeat *)0)->opening), 0, 1, MjSeat_openingWireParts};
static const PlWirePart MjSeatWireParts[] = {
    {&uint8_t_0_17Wire, offsetof(MjSeat, count)},
    {&bool_0_1Wire, offsetof(MjSeat, ready)},
    {&MjSeat_handWire, offsetof(MjSeat, hand)},
    {&MjMeldsWire, offsetof(MjSeat, melds)},
    {&MjTilesWire, offsetof(MjSeat, river)},
    {&MjFlowersWire, offsetof(MjSeat, flowers)},
    {&MjVoidSuitWire, offsetof(MjSeat, void_suit)},
    {&bool_0_1Wire, offsetof(MjSeat, locked)},
    {&MjSeat_winsWire, offsetof(MjSeat, wins)},
    {&MjFewTilesWire, offsetof(MjSeat, picked)},
    {&MjSeat_stakeWire, offsetof(MjSeat, stake)},
    {&MjDeclared_0_3Wire, offsetof(MjSeat, declared_when)},
    {&bool_0_1Wire, offsetof(MjSeat, bankrupt)},
    {&MjSeat_face_downWire, offsetof(MjSeat, face_down)},
    {&bool_0_1Wire, offsetof(MjSeat, shown)},
    {&MjSeat_freezesWire, offsetof(MjSeat, freezes)},
    {&bool_0_1Wire, offsetof(MjSeat, saw_treasure)},
    {&MjSeat_openingWire, offsetof(MjSeat, opening)},
};
static const PlWireType MjSeatWire = {PL_WIRE_STRUCT, 0, sizeof(MjSeat), 0, 18, MjSeatWireParts};
static const PlWirePart MjView_seatsWireParts[] = {
    {&MjSeatWire, offsetof(MjView, seats.items) - offsetof(MjView, seats)},
};
static const PlWireType MjView_seatsWire = {PL_WIRE_LIST, 0, sizeof(((MjView *)0)->seats), 0, 4, MjView_seatsWireParts};
static const PlWirePart MjSeatTileWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjSeatTile, seat)},
    {&MjTileWire, offsetof(MjSeatTile, tile)},
};
static const PlWireType MjSeatTileWire = {PL_WIRE_STRUCT, 0, sizeof(MjSeatTile), 0, 2, MjSeatTileWireParts};
static const PlWirePart MjView_last_discardWireParts[] = {
    {&MjSeatTileWire, offsetof(MjView, last_discard.value) - offsetof(MjView, last_discard)},
};
static const PlWireType MjView_last_discardWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->last_discard), 0, 1, MjView_last_discardWireParts};
static const PlWirePart MjView_pending_kongWireParts[] = {
    {&MjSeatTileWire, offsetof(MjView, pending_kong.value) - offsetof(MjView, pending_kong)},
};
static const PlWireType MjView_pending_kongWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->pending_kong), 0, 1, MjView_pending_kongWireParts};
static const PlWireType uint8_t_0_144Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 144, NULL};
static const PlWirePart MjView_wallWireParts[] = {
    {&MjTilesWire, offsetof(MjView, wall.value) - offsetof(MjView, wall)},
};
static const PlWireType MjView_wallWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->wall), 0, 1, MjView_wallWireParts};
static const PlWireType uint8_t_1_6Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 6, NULL};
static const PlWirePart MjView_diceWireParts[] = {
    {&uint8_t_1_6Wire, 0},
};
static const PlWireType MjView_diceWire = {PL_WIRE_ARRAY, 0, sizeof(((MjView *)0)->dice), 0, 2, MjView_diceWireParts};
static const PlWirePart MjView_win_flagsWireParts[] = {
    {&MjWinFlagsWire, offsetof(MjView, win_flags.value) - offsetof(MjView, win_flags)},
};
static const PlWireType MjView_win_flagsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->win_flags), 0, 1, MjView_win_flagsWireParts};
static const PlWireType uint8_t_27_30Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 27, 30, NULL};
static const PlWirePart MjView_round_windWireParts[] = {
    {&uint8_t_27_30Wire, offsetof(MjView, round_wind.value) - offsetof(MjView, round_wind)},
};
static const PlWireType MjView_round_windWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->round_wind), 0, 1, MjView_round_windWireParts};
static const PlWirePart MjView_tradedWireParts[] = {
    {&MjTileWire, offsetof(MjView, traded.value) - offsetof(MjView, traded)},
};
static const PlWireType MjView_tradedWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->traded), 0, 1, MjView_tradedWireParts};
static const PlWirePart MjView_treasureWireParts[] = {
    {&int8_t_m1_41Wire, offsetof(MjView, treasure.value) - offsetof(MjView, treasure)},
};
static const PlWireType MjView_treasureWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->treasure), 0, 1, MjView_treasureWireParts};
static const PlWirePart MjKongTilesWireParts[] = {
    {&MjTileWire, offsetof(MjKongTiles, items)},
};
static const PlWireType MjKongTilesWire = {PL_WIRE_LIST, 0, sizeof(MjKongTiles), 0, 4, MjKongTilesWireParts};
static const PlWirePart MjView_kong_tilesWireParts[] = {
    {&MjKongTilesWire, offsetof(MjView, kong_tiles.value) - offsetof(MjView, kong_tiles)},
};
static const PlWireType MjView_kong_tilesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjView *)0)->kong_tiles), 0, 1, MjView_kong_tilesWireParts};
static const PlWirePart MjViewWireParts[] = {
    {&PlRoomOwnWire, offsetof(MjView, room)},
    {&MjHandTilesWire, offsetof(MjView, hand)},
    {&MjWildsWire, offsetof(MjView, wilds)},
    {&MjView_seatsWire, offsetof(MjView, seats)},
    {&MjActionsWire, offsetof(MjView, actions)},
    {&int8_t_m1_41Wire, offsetof(MjView, drawn)},
    {&MjView_last_discardWire, offsetof(MjView, last_discard)},
    {&MjView_pending_kongWire, offsetof(MjView, pending_kong)},
    {&uint8_t_0_144Wire, offsetof(MjView, wall_count)},
    {&MjView_wallWire, offsetof(MjView, wall)},
    {&MjTilesWire, offsetof(MjView, aside)},
    {&MjView_diceWire, offsetof(MjView, dice)},
    {&MjView_win_flagsWire, offsetof(MjView, win_flags)},
    {&MjView_round_windWire, offsetof(MjView, round_wind)},
    {&uint16_t_0_1000Wire, offsetof(MjView, streak)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjView, bonus_tiles)},
    {&MjView_tradedWire, offsetof(MjView, traded)},
    {&MjView_treasureWire, offsetof(MjView, treasure)},
    {&MjView_kong_tilesWire, offsetof(MjView, kong_tiles)},
};
const PlWireType MjViewWire = {PL_WIRE_STRUCT, 0, sizeof(MjView), 0, 19, MjViewWireParts};
static const PlWirePart MjDealtWireParts[] = {
    {&MjViewWire, offsetof(MjDealt, view)},
};
const PlWireType MjDealtWire = {PL_WIRE_STRUCT, 0, sizeof(MjDealt), 0, 1, MjDealtWireParts};
static const PlWirePart MjPrompted_win_flagsWireParts[] = {
    {&MjWinFlagsWire, offsetof(MjPrompted, win_flags.value) - offsetof(MjPrompted, win_flags)},
};
static const PlWireType MjPrompted_win_flagsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPrompted *)0)->win_flags), 0, 1, MjPrompted_win_flagsWireParts};
static const PlWirePart MjPromptedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjPrompted, seat)},
    {&int32_t_0_1000000000Wire, offsetof(MjPrompted, prompt)},
    {&MjActionsWire, offsetof(MjPrompted, actions)},
    {&MjPrompted_win_flagsWire, offsetof(MjPrompted, win_flags)},
};
const PlWireType MjPromptedWire = {PL_WIRE_STRUCT, 1, sizeof(MjPrompted), 0, 4, MjPromptedWireParts};
static const PlWirePart MjBirdTilesWireParts[] = {
    {&MjTileWire, offsetof(MjBirdTiles, items)},
};
static const PlWireType MjBirdTilesWire = {PL_WIRE_LIST, 0, sizeof(MjBirdTiles), 0, 33, MjBirdTilesWireParts};
static const PlWirePart MjSettledWinWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjSettledWin, seat)},
    {&MjWinTileWire, offsetof(MjSettledWin, won)},
    {&MjHandTilesWire, offsetof(MjSettledWin, hand)},
    {&MjFanHitsWire, offsetof(MjSettledWin, fans)},
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjSettledWin, value)},
    {&MjBirdTilesWire, offsetof(MjSettledWin, birds)},
    {&uint8_t_0_255Wire, offsetof(MjSettledWin, hits)},
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjSettledWin, share)},
};
static const PlWireType MjSettledWinWire = {PL_WIRE_STRUCT, 0, sizeof(MjSettledWin), 0, 8, MjSettledWinWireParts};
static const PlWirePart MjResult_winsWireParts[] = {
    {&MjSettledWinWire, offsetof(MjResult, wins.items) - offsetof(MjResult, wins)},
};
static const PlWireType MjResult_winsWire = {PL_WIRE_LIST, 0, sizeof(((MjResult *)0)->wins), 0, 252, MjResult_winsWireParts};
static const PlWireType MjStandingState_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjStandingState), 0, 2, NULL};
static const PlWirePart MjStandingWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjStanding, seat)},
    {&MjStandingState_0_2Wire, offsetof(MjStanding, state)},
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjStanding, value)},
};
static const PlWireType MjStandingWire = {PL_WIRE_STRUCT, 0, sizeof(MjStanding), 0, 3, MjStandingWireParts};
static const PlWirePart MjStandingsWireParts[] = {
    {&MjStandingWire, offsetof(MjStandings, items)},
};
static const PlWireType MjStandingsWire = {PL_WIRE_LIST, 0, sizeof(MjStandings), 0, 4, MjStandingsWireParts};
static const PlWirePart MjResultWireParts[] = {
    {&PlAmountsWire, offsetof(MjResult, deltas)},
    {&PlLedgerWire, offsetof(MjResult, ledger)},
    {&MjResult_winsWire, offsetof(MjResult, wins)},
    {&bool_0_1Wire, offsetof(MjResult, wall_ended)},
    {&MjStandingsWire, offsetof(MjResult, standings)},
    {&uint8_t_0_3Wire, offsetof(MjResult, next_dealer)},
};
const PlWireType MjResultWire = {PL_WIRE_STRUCT, 0, sizeof(MjResult), 0, 6, MjResultWireParts};
static const PlWirePart MjSettledWireParts[] = {
    {&MjResultWire, offsetof(MjSettled, result)},
};
const PlWireType MjSettledWire = {PL_WIRE_STRUCT, 7, sizeof(MjSettled), 0, 1, MjSettledWireParts};
static const PlWirePart MjChanges_stakeWireParts[] = {
    {&uint8_t_0_100Wire, offsetof(MjChanges, stake.value) - offsetof(MjChanges, stake)},
};
static const PlWireType MjChanges_stakeWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->stake), 0, 1, MjChanges_stakeWireParts};
static const PlWirePart MjChanges_drawnWireParts[] = {
    {&int8_t_m1_41Wire, offsetof(MjChanges, drawn.value) - offsetof(MjChanges, drawn)},
};
static const PlWireType MjChanges_drawnWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->drawn), 0, 1, MjChanges_drawnWireParts};
static const PlWirePart MjChanges_tradedWireParts[] = {
    {&MjTileWire, offsetof(MjChanges, traded.value) - offsetof(MjChanges, traded)},
};
static const PlWireType MjChanges_tradedWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->traded), 0, 1, MjChanges_tradedWireParts};
static const PlWirePart MjChanges_face_downWireParts[] = {
    {&int8_t_m1_41Wire, offsetof(MjChanges, face_down.value) - offsetof(MjChanges, face_down)},
};
static const PlWireType MjChanges_face_downWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->face_down), 0, 1, MjChanges_face_downWireParts};
static const PlWirePart MjChanges_freezesWireParts[] = {
    {&bool_0_1Wire, offsetof(MjChanges, freezes.value) - offsetof(MjChanges, freezes)},
};
static const PlWireType MjChanges_freezesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->freezes), 0, 1, MjChanges_freezesWireParts};
static const PlWirePart MjChanges_treasureWireParts[] = {
    {&int8_t_m1_41Wire, offsetof(MjChanges, treasure.value) - offsetof(MjChanges, treasure)},
};
static const PlWireType MjChanges_treasureWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->treasure), 0, 1, MjChanges_treasureWireParts};
static const PlWirePart MjChanges_openingWireParts[] = {
    {&MjOpeningHandWire, offsetof(MjChanges, opening.value) - offsetof(MjChanges, opening)},
};
static const PlWireType MjChanges_openingWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->opening), 0, 1, MjChanges_openingWireParts};
static const PlWirePart MjChanges_kong_tilesWireParts[] = {
    {&MjKongTilesWire, offsetof(MjChanges, kong_tiles.value) - offsetof(MjChanges, kong_tiles)},
};
static const PlWireType MjChanges_kong_tilesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjChanges *)0)->kong_tiles), 0, 1, MjChanges_kong_tilesWireParts};
static const PlWirePart MjChangesWireParts[] = {
    {&MjChanges_stakeWire, offsetof(MjChanges, stake)},
    {&MjChanges_drawnWire, offsetof(MjChanges, drawn)},
    {&MjDeclared_0_3Wire, offsetof(MjChanges, declared_when)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjChanges, bonus_tiles)},
    {&MjChanges_tradedWire, offsetof(MjChanges, traded)},
    {&bool_0_1Wire, offsetof(MjChanges, bankrupt)},
    {&MjChanges_face_downWire, offsetof(MjChanges, face_down)},
    {&bool_0_1Wire, offsetof(MjChanges, shown)},
    {&MjChanges_freezesWire, offsetof(MjChanges, freezes)},
    {&bool_0_1Wire, offsetof(MjChanges, saw_treasure)},
    {&MjChanges_treasureWire, offsetof(MjChanges, treasure)},
    {&MjChanges_openingWire, offsetof(MjChanges, opening)},
    {&MjChanges_kong_tilesWire, offsetof(MjChanges, kong_tiles)},
};
static const PlWireType MjChangesWire = {PL_WIRE_STRUCT, 0, sizeof(MjChanges), 0, 13, MjChangesWireParts};
static const PlWirePart MjChangedWireParts[] = {
    {&int8_t_m1_3Wire, offsetof(MjChanged, seat)},
    {&MjChangesWire, offsetof(MjChanged, fields)},
};
const PlWireType MjChangedWire = {PL_WIRE_STRUCT, 9, sizeof(MjChanged), 0, 2, MjChangedWireParts};
static const PlWirePart MjWildsTurnedWireParts[] = {
    {&MjWildsWire, offsetof(MjWildsTurned, wilds)},
    {&MjTilesWire, offsetof(MjWildsTurned, tiles)},
};
const PlWireType MjWildsTurnedWire = {PL_WIRE_STRUCT, 16, sizeof(MjWildsTurned), 0, 2, MjWildsTurnedWireParts};
static const PlWirePart MjDrewWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjDrew, seat)},
    {&int8_t_m1_41Wire, offsetof(MjDrew, tile)},
    {&bool_0_1Wire, offsetof(MjDrew, replacement)},
};
const PlWireType MjDrewWire = {PL_WIRE_STRUCT, 17, sizeof(MjDrew), 0, 3, MjDrewWireParts};
static const PlWirePart MjDiscardedWireParts[] = {
    {&MjSeatTileWire, offsetof(MjDiscarded, what)},
};
const PlWireType MjDiscardedWire = {PL_WIRE_STRUCT, 18, sizeof(MjDiscarded), 0, 1, MjDiscardedWireParts};
static const PlWirePart MjFloweredWireParts[] = {
    {&MjSeatTileWire, offsetof(MjFlowered, what)},
};
const PlWireType MjFloweredWire = {PL_WIRE_STRUCT, 19, sizeof(MjFlowered), 0, 1, MjFloweredWireParts};
static const PlWirePart MjKongDeclaredWireParts[] = {
    {&MjSeatTileWire, offsetof(MjKongDeclared, what)},
};
const PlWireType MjKongDeclaredWire = {PL_WIRE_STRUCT, 20, sizeof(MjKongDeclared), 0, 1, MjKongDeclaredWireParts};
static const PlWirePart MjMelded_tilesWireParts[] = {
    {&MjTileWire, offsetof(MjMelded, tiles.items) - offsetof(MjMelded, tiles)},
};
static const PlWireType MjMelded_tilesWire = {PL_WIRE_LIST, 0, sizeof(((MjMelded *)0)->tiles), 0, 4, MjMelded_tilesWireParts};
static const PlWirePart MjMeldedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjMelded, seat)},
    {&MjMeldWire, offsetof(MjMelded, meld)},
    {&uint8_t_0_255Wire, offsetof(MjMelded, index)},
    {&MjMelded_tilesWire, offsetof(MjMelded, tiles)},
};
const PlWireType MjMeldedWire = {PL_WIRE_STRUCT, 21, sizeof(MjMelded), 0, 4, MjMeldedWireParts};
static const PlWirePart MjPickedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjPicked, seat)},
    {&MjFewTilesWire, offsetof(MjPicked, tiles)},
};
const PlWireType MjPickedWire = {PL_WIRE_STRUCT, 22, sizeof(MjPicked), 0, 2, MjPickedWireParts};
static const PlWirePart MjExchangedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjExchanged, seat)},
    {&uint8_t_0_3Wire, offsetof(MjExchanged, from)},
    {&MjFewTilesWire, offsetof(MjExchanged, tiles)},
};
const PlWireType MjExchangedWire = {PL_WIRE_STRUCT, 23, sizeof(MjExchanged), 0, 3, MjExchangedWireParts};
static const PlWirePart MjVoidedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjVoided, seat)},
    {&MjNumberedSuit_0_2Wire, offsetof(MjVoided, suit)},
};
const PlWireType MjVoidedWire = {PL_WIRE_STRUCT, 24, sizeof(MjVoided), 0, 2, MjVoidedWireParts};
static const PlWirePart MjLockedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjLocked, seat)},
};
const PlWireType MjLockedWire = {PL_WIRE_STRUCT, 25, sizeof(MjLocked), 0, 1, MjLockedWireParts};
static const PlWirePart MjWon_fansWireParts[] = {
    {&MjFanHitsWire, offsetof(MjWon, fans.value) - offsetof(MjWon, fans)},
};
static const PlWireType MjWon_fansWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjWon *)0)->fans), 0, 1, MjWon_fansWireParts};
static const PlWirePart MjWon_valueWireParts[] = {
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjWon, value.value) - offsetof(MjWon, value)},
};
static const PlWireType MjWon_valueWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjWon *)0)->value), 0, 1, MjWon_valueWireParts};
static const PlWirePart MjWonWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjWon, seat)},
    {&MjWinTileWire, offsetof(MjWon, won)},
    {&bool_0_1Wire, offsetof(MjWon, set_aside)},
    {&MjWon_fansWire, offsetof(MjWon, fans)},
    {&MjWon_valueWire, offsetof(MjWon, value)},
};
const PlWireType MjWonWire = {PL_WIRE_STRUCT, 26, sizeof(MjWon), 0, 5, MjWonWireParts};
static const PlWirePart MjBirdsTurnedWireParts[] = {
    {&MjBirdTilesWire, offsetof(MjBirdsTurned, tiles)},
};
const PlWireType MjBirdsTurnedWire = {PL_WIRE_STRUCT, 27, sizeof(MjBirdsTurned), 0, 1, MjBirdsTurnedWireParts};
static const PlWirePart MjShownWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjShown, seat)},
    {&MjHandTilesWire, offsetof(MjShown, hand)},
    {&MjMeldsWire, offsetof(MjShown, melds)},
};
const PlWireType MjShownWire = {PL_WIRE_STRUCT, 28, sizeof(MjShown), 0, 3, MjShownWireParts};
const PlWireType MjIdleOptionWire = {PL_WIRE_INTEGER, 0, sizeof(MjIdleOption), 0, 12, NULL};
static const PlWirePart MjOutcome_round_windWireParts[] = {
    {&uint8_t_0_30Wire, offsetof(MjOutcome, round_wind.value) - offsetof(MjOutcome, round_wind)},
};
static const PlWireType MjOutcome_round_windWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcome *)0)->round_wind), 0, 1, MjOutcome_round_windWireParts};
static const PlWirePart MjOutcome_wildsWireParts[] = {
    {&MjWildsWire, offsetof(MjOutcome, wilds.value) - offsetof(MjOutcome, wilds)},
};
static const PlWireType MjOutcome_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcome *)0)->wilds), 0, 1, MjOutcome_wildsWireParts};
static const PlWirePart MjOutcomeSeat_stakeWireParts[] = {
    {&uint8_t_0_100Wire, offsetof(MjOutcomeSeat, stake.value) - offsetof(MjOutcomeSeat, stake)},
};
static const PlWireType MjOutcomeSeat_stakeWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeSeat *)0)->stake), 0, 1, MjOutcomeSeat_stakeWireParts};
static const PlWirePart MjOutcomeSeat_handWireParts[] = {
    {&MjHandTilesWire, offsetof(MjOutcomeSeat, hand.value) - offsetof(MjOutcomeSeat, hand)},
};
static const PlWireType MjOutcomeSeat_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeSeat *)0)->hand), 0, 1, MjOutcomeSeat_handWireParts};
static const PlWirePart MjOutcomeSeat_void_suitWireParts[] = {
    {&MjVoidSuitWire, offsetof(MjOutcomeSeat, void_suit.value) - offsetof(MjOutcomeSeat, void_suit)},
};
static const PlWireType MjOutcomeSeat_void_suitWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeSeat *)0)->void_suit), 0, 1, MjOutcomeSeat_void_suitWireParts};
static const PlWirePart MjOutcomeSeat_opening_handWireParts[] = {
    {&MjHandTilesWire, offsetof(MjOutcomeSeat, opening_hand.value) - offsetof(MjOutcomeSeat, opening_hand)},
};
static const PlWireType MjOutcomeSeat_opening_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeSeat *)0)->opening_hand), 0, 1, MjOutcomeSeat_opening_handWireParts};
static const PlWirePart MjOutcomeSeatWireParts[] = {
    {&MjOutcomeSeat_stakeWire, offsetof(MjOutcomeSeat, stake)},
    {&MjMeldsWire, offsetof(MjOutcomeSeat, melds)},
    {&bool_0_1Wire, offsetof(MjOutcomeSeat, declared)},
    {&bool_0_1Wire, offsetof(MjOutcomeSeat, ready_at_start)},
    {&bool_0_1Wire, offsetof(MjOutcomeSeat, ready_early)},
    {&MjFlowersWire, offsetof(MjOutcomeSeat, bonus)},
    {&MjOutcomeSeat_handWire, offsetof(MjOutcomeSeat, hand)},
    {&MjTilesWire, offsetof(MjOutcomeSeat, river)},
    {&MjOutcomeSeat_void_suitWire, offsetof(MjOutcomeSeat, void_suit)},
    {&bool_0_1Wire, offsetof(MjOutcomeSeat, saw_treasure)},
    {&MjOutcomeSeat_opening_handWire, offsetof(MjOutcomeSeat, opening_hand)},
};
static const PlWireType MjOutcomeSeatWire = {PL_WIRE_STRUCT, 0, sizeof(MjOutcomeSeat), 0, 11, MjOutcomeSeatWireParts};
static const PlWirePart MjOutcome_seatsWireParts[] = {
    {&MjOutcomeSeatWire, offsetof(MjOutcome, seats.items) - offsetof(MjOutcome, seats)},
};
static const PlWireType MjOutcome_seatsWire = {PL_WIRE_LIST, 0, sizeof(((MjOutcome *)0)->seats), 0, 4, MjOutcome_seatsWireParts};
static const PlWirePart MjOutcomeWin_meldsWireParts[] = {
    {&MjMeldsWire, offsetof(MjOutcomeWin, melds.value) - offsetof(MjOutcomeWin, melds)},
};
static const PlWireType MjOutcomeWin_meldsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeWin *)0)->melds), 0, 1, MjOutcomeWin_meldsWireParts};
static const PlWirePart MjOutcomeWin_void_suitWireParts[] = {
    {&MjVoidSuitWire, offsetof(MjOutcomeWin, void_suit.value) - offsetof(MjOutcomeWin, void_suit)},
};
static const PlWireType MjOutcomeWin_void_suitWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeWin *)0)->void_suit), 0, 1, MjOutcomeWin_void_suitWireParts};
static const PlWirePart MjOutcomeWin_birdsWireParts[] = {
    {&MjTilesWire, offsetof(MjOutcomeWin, birds.value) - offsetof(MjOutcomeWin, birds)},
};
static const PlWireType MjOutcomeWin_birdsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcomeWin *)0)->birds), 0, 1, MjOutcomeWin_birdsWireParts};
static const PlWirePart MjOutcomeWinWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjOutcomeWin, seat)},
    {&int8_t_m1_3Wire, offsetof(MjOutcomeWin, from)},
    {&MjHandTilesWire, offsetof(MjOutcomeWin, hand)},
    {&MjWinFlagsWire, offsetof(MjOutcomeWin, flags)},
    {&MjOutcomeWin_meldsWire, offsetof(MjOutcomeWin, melds)},
    {&MjOutcomeWin_void_suitWire, offsetof(MjOutcomeWin, void_suit)},
    {&MjOutcomeWin_birdsWire, offsetof(MjOutcomeWin, birds)},
};
static const PlWireType MjOutcomeWinWire = {PL_WIRE_STRUCT, 0, sizeof(MjOutcomeWin), 0, 7, MjOutcomeWinWireParts};
static const PlWirePart MjOutcome_winsWireParts[] = {
    {&MjOutcomeWinWire, offsetof(MjOutcome, wins.items) - offsetof(MjOutcome, wins)},
};
static const PlWireType MjOutcome_winsWire = {PL_WIRE_LIST, 0, sizeof(((MjOutcome *)0)->wins), 0, 64, MjOutcome_winsWireParts};
static const PlWirePart MjOutcomeKongWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjOutcomeKong, seat)},
    {&MjTileWire, offsetof(MjOutcomeKong, tile)},
    {&MjKongKind_0_3Wire, offsetof(MjOutcomeKong, kind)},
    {&int8_t_m1_3Wire, offsetof(MjOutcomeKong, from)},
    {&bool_0_1Wire, offsetof(MjOutcomeKong, late)},
    {&uint8_t_0_255Wire, offsetof(MjOutcomeKong, after_wins)},
};
static const PlWireType MjOutcomeKongWire = {PL_WIRE_STRUCT, 0, sizeof(MjOutcomeKong), 0, 6, MjOutcomeKongWireParts};
static const PlWirePart MjOutcome_kongsWireParts[] = {
    {&MjOutcomeKongWire, offsetof(MjOutcome, kongs.items) - offsetof(MjOutcome, kongs)},
};
static const PlWireType MjOutcome_kongsWire = {PL_WIRE_LIST, 0, sizeof(((MjOutcome *)0)->kongs), 0, 20, MjOutcome_kongsWireParts};
static const PlWirePart MjFirstDiscard_claimed_byWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjFirstDiscard, claimed_by.value) - offsetof(MjFirstDiscard, claimed_by)},
};
static const PlWireType MjFirstDiscard_claimed_byWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFirstDiscard *)0)->claimed_by), 0, 1, MjFirstDiscard_claimed_byWireParts};
static const PlWirePart MjFirstDiscardWireParts[] = {
    {&MjTileWire, offsetof(MjFirstDiscard, tile)},
    {&uint8_t_0_3Wire, offsetof(MjFirstDiscard, seat)},
    {&MjFirstDiscard_claimed_byWire, offsetof(MjFirstDiscard, claimed_by)},
};
static const PlWireType MjFirstDiscardWire = {PL_WIRE_STRUCT, 0, sizeof(MjFirstDiscard), 0, 3, MjFirstDiscardWireParts};
static const PlWirePart MjFirstDiscardsWireParts[] = {
    {&MjFirstDiscardWire, offsetof(MjFirstDiscards, items)},
};
static const PlWireType MjFirstDiscardsWire = {PL_WIRE_LIST, 0, sizeof(MjFirstDiscards), 0, 8, MjFirstDiscardsWireParts};
static const PlWirePart MjOutcome_tally_firstsWireParts[] = {
    {&MjFirstDiscardsWire, offsetof(MjOutcome, tally_firsts.value) - offsetof(MjOutcome, tally_firsts)},
};
static const PlWireType MjOutcome_tally_firstsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjOutcome *)0)->tally_firsts), 0, 1, MjOutcome_tally_firstsWireParts};
static const PlWirePart MjOutcome_diceWireParts[] = {
    {&uint8_t_1_6Wire, offsetof(MjOutcome, dice.items) - offsetof(MjOutcome, dice)},
};
static const PlWireType MjOutcome_diceWire = {PL_WIRE_LIST, 0, sizeof(((MjOutcome *)0)->dice), 0, 2, MjOutcome_diceWireParts};
static const PlWirePart MjOutcomeWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjOutcome, dealer)},
    {&uint16_t_0_1000Wire, offsetof(MjOutcome, streak)},
    {&MjOutcome_round_windWire, offsetof(MjOutcome, round_wind)},
    {&MjOutcome_wildsWire, offsetof(MjOutcome, wilds)},
    {&MjOutcome_seatsWire, offsetof(MjOutcome, seats)},
    {&MjOutcome_winsWire, offsetof(MjOutcome, wins)},
    {&MjTilesWire, offsetof(MjOutcome, birds)},
    {&MjOutcome_kongsWire, offsetof(MjOutcome, kongs)},
    {&MjOutcome_tally_firstsWire, offsetof(MjOutcome, tally_firsts)},
    {&bool_0_1Wire, offsetof(MjOutcome, wall_ended)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjOutcome, bonus_tiles)},
    {&MjOutcome_diceWire, offsetof(MjOutcome, dice)},
};
const PlWireType MjOutcomeWire = {PL_WIRE_STRUCT, 0, sizeof(MjOutcome), 0, 12, MjOutcomeWireParts};
static const PlWirePart MjSettlement_winsWireParts[] = {
    {&MjSettledWinWire, offsetof(MjSettlement, wins.items) - offsetof(MjSettlement, wins)},
};
static const PlWireType MjSettlement_winsWire = {PL_WIRE_LIST, 0, sizeof(((MjSettlement *)0)->wins), 0, 64, MjSettlement_winsWireParts};
static const PlWirePart MjSettlementWireParts[] = {
    {&PlAmountsWire, offsetof(MjSettlement, deltas)},
    {&PlLedgerWire, offsetof(MjSettlement, ledger)},
    {&MjSettlement_winsWire, offsetof(MjSettlement, wins)},
    {&MjStandingsWire, offsetof(MjSettlement, standings)},
};
const PlWireType MjSettlementWire = {PL_WIRE_STRUCT, 0, sizeof(MjSettlement), 0, 4, MjSettlementWireParts};
static const PlWirePart MjShownWinWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjShownWin, seat)},
    {&MjFanHitsWire, offsetof(MjShownWin, fans)},
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjShownWin, value)},
};
const PlWireType MjShownWinWire = {PL_WIRE_STRUCT, 0, sizeof(MjShownWin), 0, 3, MjShownWinWireParts};
static const PlWirePart MjWholeView_resultWireParts[] = {
    {&MjResultWire, offsetof(MjWholeView, result.value) - offsetof(MjWholeView, result)},
};
static const PlWireType MjWholeView_resultWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjWholeView *)0)->result), 0, 1, MjWholeView_resultWireParts};
static const PlWirePart MjWholeView_shown_winsWireParts[] = {
    {&MjShownWinWire, offsetof(MjWholeView, shown_wins.items) - offsetof(MjWholeView, shown_wins)},
};
static const PlWireType MjWholeView_shown_winsWire = {PL_WIRE_LIST, 0, sizeof(((MjWholeView *)0)->shown_wins), 0, 252, MjWholeView_shown_winsWireParts};
static const PlWirePart MjWholeViewWireParts[] = {
    {&MjViewWire, offsetof(MjWholeView, view)},
    {&MjWholeView_resultWire, offsetof(MjWholeView, result)},
    {&MjWholeView_shown_winsWire, offsetof(MjWholeView, shown_wins)},
};
const PlWireType MjWholeViewWire = {PL_WIRE_STRUCT, 0, sizeof(MjWholeView), 0, 3, MjWholeViewWireParts};
static const PlWireType uint8_t_2_4Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 2, 4, NULL};
static const PlWireType int32_t_1_1000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 1, 1000000, NULL};
static const PlWireType MjRobKong_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjRobKong), 0, 2, NULL};
static const PlWireType MjAfterWin_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjAfterWin), 0, 2, NULL};
static const PlWireType uint8_t_0_24Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 24, NULL};
static const PlWireType MjBirdMode_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjBirdMode), 0, 2, NULL};
static const PlWirePart MjBirdsWireParts[] = {
    {&uint8_t_0_24Wire, offsetof(MjBirds, count)},
    {&MjBirdMode_0_2Wire, offsetof(MjBirds, mode)},
    {&uint8_t_0_8Wire, offsetof(MjBirds, extra_without_wild)},
    {&bool_0_1Wire, offsetof(MjBirds, none_is_all)},
    {&bool_0_1Wire, offsetof(MjBirds, reserve)},
    {&bool_0_1Wire, offsetof(MjBirds, on_payers)},
    {&bool_0_1Wire, offsetof(MjBirds, from_winner)},
    {&bool_0_1Wire, offsetof(MjBirds, last_tile)},
};
static const PlWireType MjBirdsWire = {PL_WIRE_STRUCT, 0, sizeof(MjBirds), 0, 8, MjBirdsWireParts};
static const PlWirePart MjTableOptions_birdsWireParts[] = {
    {&MjBirdsWire, offsetof(MjTableOptions, birds.value) - offsetof(MjTableOptions, birds)},
};
static const PlWireType MjTableOptions_birdsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->birds), 0, 1, MjTableOptions_birdsWireParts};
static const PlWireType int8_t_m1_100Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 100, NULL};
static const PlWireType MjKongPayers_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjKongPayers), 0, 2, NULL};
static const PlWirePart MjKongPayWireParts[] = {
    {&int8_t_m1_100Wire, offsetof(MjKongPay, claimed)},
    {&uint8_t_0_100Wire, offsetof(MjKongPay, added)},
    {&uint8_t_0_100Wire, offsetof(MjKongPay, concealed)},
    {&MjKongPayers_0_2Wire, offsetof(MjKongPay, claimed_by)},
    {&MjKongPayers_0_2Wire, offsetof(MjKongPay, added_by)},
    {&bool_0_1Wire, offsetof(MjKongPay, by_points)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjKongPay, doubled)},
    {&bool_0_1Wire, offsetof(MjKongPay, at_end)},
    {&bool_0_1Wire, offsetof(MjKongPay, with_win)},
};
static const PlWireType MjKongPayWire = {PL_WIRE_STRUCT, 0, sizeof(MjKongPay), 0, 9, MjKongPayWireParts};
static const PlWirePart MjTableOptions_kong_payWireParts[] = {
    {&MjKongPayWire, offsetof(MjTableOptions, kong_pay.value) - offsetof(MjTableOptions, kong_pay)},
};
static const PlWireType MjTableOptions_kong_payWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->kong_pay), 0, 1, MjTableOptions_kong_payWireParts};
static const PlWireType MjLateKong_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjLateKong), 0, 2, NULL};
static const PlWireType MjKongTransfer_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjKongTransfer), 0, 2, NULL};
static const PlWireType MjFedKongWin_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjFedKongWin), 0, 2, NULL};
static const PlWireType MjNextDealer_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(MjNextDealer), 0, 1, NULL};
static const PlWireType MjDealerRule_0_5Wire = {PL_WIRE_INTEGER, 0, sizeof(MjDealerRule), 0, 5, NULL};
static const PlWirePart MjDealerAfterWireParts[] = {
    {&MjDealerRule_0_5Wire, offsetof(MjDealerAfter, dealer_win)},
    {&MjDealerRule_0_5Wire, offsetof(MjDealerAfter, other_win)},
    {&MjDealerRule_0_5Wire, offsetof(MjDealerAfter, several_wins)},
    {&MjDealerRule_0_5Wire, offsetof(MjDealerAfter, draw)},
    {&MjDealerRule_0_5Wire, offsetof(MjDealerAfter, draw_with_kong)},
};
static const PlWireType MjDealerAfterWire = {PL_WIRE_STRUCT, 0, sizeof(MjDealerAfter), 0, 5, MjDealerAfterWireParts};
static const PlWirePart MjTableOptions_dealer_afterWireParts[] = {
    {&MjDealerAfterWire, offsetof(MjTableOptions, dealer_after.value) - offsetof(MjTableOptions, dealer_after)},
};
static const PlWireType MjTableOptions_dealer_afterWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->dealer_after), 0, 1, MjTableOptions_dealer_afterWireParts};
static const PlWirePart MjTableOptions_first_round_windWireParts[] = {
    {&uint8_t_27_30Wire, offsetof(MjTableOptions, first_round_wind.value) - offsetof(MjTableOptions, first_round_wind)},
};
static const PlWireType MjTableOptions_first_round_windWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->first_round_wind), 0, 1, MjTableOptions_first_round_windWireParts};
static const PlWireType MjExchangeTo_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjExchangeTo), 0, 3, NULL};
static const PlWirePart MjDeclaringWireParts[] = {
    {&bool_0_1Wire, offsetof(MjDeclaring, first_only)},
    {&bool_0_1Wire, offsetof(MjDeclaring, at_start)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjDeclaring, live_waits)},
    {&bool_0_1Wire, offsetof(MjDeclaring, face_down)},
    {&bool_0_1Wire, offsetof(MjDeclaring, must_win)},
    {&bool_0_1Wire, offsetof(MjDeclaring, shows_hand)},
    {&bool_0_1Wire, offsetof(MjDeclaring, guards_waits)},
};
static const PlWireType MjDeclaringWire = {PL_WIRE_STRUCT, 0, sizeof(MjDeclaring), 0, 7, MjDeclaringWireParts};
static const PlWirePart MjTableOptions_declaringWireParts[] = {
    {&MjDeclaringWire, offsetof(MjTableOptions, declaring.value) - offsetof(MjTableOptions, declaring)},
};
static const PlWireType MjTableOptions_declaringWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->declaring), 0, 1, MjTableOptions_declaringWireParts};
static const PlWirePart MjMixedKongs_setsWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjMixedKongs, sets.items) - offsetof(MjMixedKongs, sets)},
};
static const PlWireType MjMixedKongs_setsWire = {PL_WIRE_LIST, 0, sizeof(((MjMixedKongs *)0)->sets), 0, 4, MjMixedKongs_setsWireParts};
static const PlWireType uint8_t_0_33Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 33, NULL};
static const PlWirePart MjMixedKongs_wildWireParts[] = {
    {&uint8_t_0_33Wire, offsetof(MjMixedKongs, wild.value) - offsetof(MjMixedKongs, wild)},
};
static const PlWireType MjMixedKongs_wildWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjMixedKongs *)0)->wild), 0, 1, MjMixedKongs_wildWireParts};
static const PlWirePart MjMixedKongsWireParts[] = {
    {&MjMixedKongs_setsWire, offsetof(MjMixedKongs, sets)},
    {&MjMixedKongs_wildWire, offsetof(MjMixedKongs, wild)},
    {&uint8_t_0_100Wire, offsetof(MjMixedKongs, value)},
};
static const PlWireType MjMixedKongsWire = {PL_WIRE_STRUCT, 0, sizeof(MjMixedKongs), 0, 3, MjMixedKongsWireParts};
static const PlWirePart MjTableOptions_mixed_kongsWireParts[] = {
    {&MjMixedKongsWire, offsetof(MjTableOptions, mixed_kongs.value) - offsetof(MjTableOptions, mixed_kongs)},
};
static const PlWireType MjTableOptions_mixed_kongsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjTableOptions *)0)->mixed_kongs), 0, 1, MjTableOptions_mixed_kongsWireParts};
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
    {&MjFedKongWin_0_2Wire, offsetof(MjTableOptions, fed_kong_win)},
    {&bool_0_1Wire, offsetof(MjTableOptions, check_pigs)},
    {&bool_0_1Wire, offsetof(MjTableOptions, check_ready)},
    {&bool_0_1Wire, offsetof(MjTableOptions, refund_kongs)},
    {&MjNextDealer_0_1Wire, offsetof(MjTableOptions, next_dealer)},
    {&MjTableOptions_dealer_afterWire, offsetof(MjTableOptions, dealer_after)},
    {&MjTableOptions_first_round_windWire, offsetof(MjTableOptions, first_round_wind)},
    {&uint8_t_0_100Wire, offsetof(MjTableOptions, wall_reserve)},
    {&uint8_t_0_4Wire, offsetof(MjTableOptions, last_draws)},
    {&bool_0_1Wire, offsetof(MjTableOptions, no_last_meld)},
    {&bool_0_1Wire, offsetof(MjTableOptions, no_kong_from_previous)},
    {&bool_0_1Wire, offsetof(MjTableOptions, no_single_after_chi)},
    {&bool_0_1Wire, offsetof(MjTableOptions, kong_after_claim)},
    {&bool_0_1Wire, offsetof(MjTableOptions, discard_lifts_pass)},
    {&bool_0_1Wire, offsetof(MjTableOptions, lay_wilds)},
    {&bool_0_1Wire, offsetof(MjTableOptions, turned_wild)},
    {&uint8_t_0_2Wire, offsetof(MjTableOptions, turned_bonus)},
    {&bool_0_1Wire, offsetof(MjTableOptions, white_stands_in)},
    {&MjExchangeTo_0_3Wire, offsetof(MjTableOptions, exchange_to)},
    {&bool_0_1Wire, offsetof(MjTableOptions, spare_pigs)},
    {&bool_0_1Wire, offsetof(MjTableOptions, show_wins)},
    {&bool_0_1Wire, offsetof(MjTableOptions, show_hands)},
    {&MjTableOptions_declaringWire, offsetof(MjTableOptions, declaring)},
    {&bool_0_1Wire, offsetof(MjTableOptions, wild_discard_bars_win)},
    {&bool_0_1Wire, offsetof(MjTableOptions, wild_freezes)},
    {&bool_0_1Wire, offsetof(MjTableOptions, treasure)},
    {&bool_0_1Wire, offsetof(MjTableOptions, rob_flower)},
    {&MjTableOptions_mixed_kongsWire, offsetof(MjTableOptions, mixed_kongs)},
    {&uint8_t_0_4Wire, offsetof(MjTableOptions, kong_draws)},
    {&bool_0_1Wire, offsetof(MjTableOptions, offer_last_tile)},
};
static const PlWireType MjTableOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjTableOptions), 0, 50, MjTableOptionsWireParts};
static const PlWireType int16_t_m2_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(int16_t), -2, 1000, NULL};
static const PlWirePart MjFans_valuesWireParts[] = {
    {&int16_t_m2_1000Wire, offsetof(MjFans, values.items) - offsetof(MjFans, values)},
};
static const PlWireType MjFans_valuesWire = {PL_WIRE_LIST, 0, sizeof(((MjFans *)0)->values), 0, 40, MjFans_valuesWireParts};
static const PlWireType int16_t_0_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(int16_t), 0, 1000, NULL};
static const PlWirePart MjFanDetail_nameWireParts[] = {
    {&MjTextWire, offsetof(MjFanDetail, name.value) - offsetof(MjFanDetail, name)},
};
static const PlWireType MjFanDetail_nameWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanDetail *)0)->name), 0, 1, MjFanDetail_nameWireParts};
static const PlWirePart MjFanDetail_name_enWireParts[] = {
    {&MjTextWire, offsetof(MjFanDetail, name_en.value) - offsetof(MjFanDetail, name_en)},
};
static const PlWireType MjFanDetail_name_enWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanDetail *)0)->name_en), 0, 1, MjFanDetail_name_enWireParts};
static const PlWirePart MjFanDetail_whenWireParts[] = {
    {&MjFanConditionsWire, offsetof(MjFanDetail, when.value) - offsetof(MjFanDetail, when)},
};
static const PlWireType MjFanDetail_whenWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanDetail *)0)->when), 0, 1, MjFanDetail_whenWireParts};
static const PlWireType MjFanPer_0_29Wire = {PL_WIRE_INTEGER, 0, sizeof(MjFanPer), 0, 29, NULL};
static const PlWireType MjFanEffect_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjFanEffect), 0, 2, NULL};
static const PlWirePart MjFanDetail_effectWireParts[] = {
    {&MjFanEffect_0_2Wire, offsetof(MjFanDetail, effect.value) - offsetof(MjFanDetail, effect)},
};
static const PlWireType MjFanDetail_effectWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanDetail *)0)->effect), 0, 1, MjFanDetail_effectWireParts};
static const PlWirePart MjFanNumbersWireParts[] = {
    {&uint8_t_0_175Wire, offsetof(MjFanNumbers, items)},
};
static const PlWireType MjFanNumbersWire = {PL_WIRE_LIST, 0, sizeof(MjFanNumbers), 0, 12, MjFanNumbersWireParts};
static const PlWirePart MjFanDetail_excludesWireParts[] = {
    {&MjFanNumbersWire, offsetof(MjFanDetail, excludes.value) - offsetof(MjFanDetail, excludes)},
};
static const PlWireType MjFanDetail_excludesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanDetail *)0)->excludes), 0, 1, MjFanDetail_excludesWireParts};
static const PlWirePart MjFanDetail_condition_atWireParts[] = {
    {&uint16_t_0_65535Wire, offsetof(MjFanDetail, condition_at.value) - offsetof(MjFanDetail, condition_at)},
};
static const PlWireType MjFanDetail_condition_atWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjFanDetail *)0)->condition_at), 0, 1, MjFanDetail_condition_atWireParts};
static const PlWirePart MjFanDetailWireParts[] = {
    {&uint8_t_0_175Wire, offsetof(MjFanDetail, fan)},
    {&MjTextWire, offsetof(MjFanDetail, id)},
    {&int16_t_0_1000Wire, offsetof(MjFanDetail, value)},
    {&MjFanDetail_nameWire, offsetof(MjFanDetail, name)},
    {&MjFanDetail_name_enWire, offsetof(MjFanDetail, name_en)},
    {&MjFanDetail_whenWire, offsetof(MjFanDetail, when)},
    {&MjFanPer_0_29Wire, offsetof(MjFanDetail, per)},
    {&MjFanDetail_effectWire, offsetof(MjFanDetail, effect)},
    {&MjFanDetail_excludesWire, offsetof(MjFanDetail, excludes)},
    {&MjFanDetail_condition_atWire, offsetof(MjFanDetail, condition_at)},
    {&MjFanNumbersWire, offsetof(MjFanDetail, strikes)},
    {&bool_0_1Wire, offsetof(MjFanDetail, alone)},
    {&bool_0_1Wire, offsetof(MjFanDetail, outside_minimum)},
    {&bool_0_1Wire, offsetof(MjFanDetail, limit)},
    {&bool_0_1Wire, offsetof(MjFanDetail, any_pair)},
};
static const PlWireType MjFanDetailWire = {PL_WIRE_STRUCT, 0, sizeof(MjFanDetail), 0, 15, MjFanDetailWireParts};
static const PlWirePart MjFans_detailsWireParts[] = {
    {&MjFanDetailWire, offsetof(MjFans, details.items) - offsetof(MjFans, details)},
};
static const PlWireType MjFans_detailsWire = {PL_WIRE_LIST, 0, sizeof(((MjFans *)0)->details), 0, 157, MjFans_detailsWireParts};
static const PlWirePart MjFans_conditionsWireParts[] = {
    {&uint8_t_0_255Wire, offsetof(MjFans, conditions.items) - offsetof(MjFans, conditions)},
};
static const PlWireType MjFans_conditionsWire = {PL_WIRE_LIST, 0, sizeof(((MjFans *)0)->conditions), 0, 12288, MjFans_conditionsWireParts};
static const PlWirePart MjFansWireParts[] = {
    {&MjFans_valuesWire, offsetof(MjFans, values)},
    {&MjFans_detailsWire, offsetof(MjFans, details)},
    {&MjFans_conditionsWire, offsetof(MjFans, conditions)},
};
static const PlWireType MjFansWire = {PL_WIRE_STRUCT, 0, sizeof(MjFans), 0, 3, MjFansWireParts};
static const PlWireType MjCombine_0_4Wire = {PL_WIRE_INTEGER, 0, sizeof(MjCombine), 0, 4, NULL};
static const PlWirePart MjScoreOptions_fans_fromWireParts[] = {
    {&MjPresetWire, offsetof(MjScoreOptions, fans_from.value) - offsetof(MjScoreOptions, fans_from)},
};
static const PlWireType MjScoreOptions_fans_fromWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjScoreOptions *)0)->fans_from), 0, 1, MjScoreOptions_fans_fromWireParts};
static const PlWirePart MjConditionWireParts[] = {
    {&uint8_t_0_255Wire, offsetof(MjCondition, items)},
};
static const PlWireType MjConditionWire = {PL_WIRE_LIST, 0, sizeof(MjCondition), 0, 255, MjConditionWireParts};
static const PlWirePart MjScoreOptions_win_requiresWireParts[] = {
    {&MjConditionWire, offsetof(MjScoreOptions, win_requires.items) - offsetof(MjScoreOptions, win_requires)},
};
static const PlWireType MjScoreOptions_win_requiresWire = {PL_WIRE_LIST, 0, sizeof(((MjScoreOptions *)0)->win_requires), 0, 8, MjScoreOptions_win_requiresWireParts};
static const PlWirePart MjScoreOptions_pointsWireParts[] = {
    {&int32_t_0_1000000000Wire, offsetof(MjScoreOptions, points.items) - offsetof(MjScoreOptions, points)},
};
static const PlWireType MjScoreOptions_pointsWire = {PL_WIRE_LIST, 0, sizeof(((MjScoreOptions *)0)->points), 0, 64, MjScoreOptions_pointsWireParts};
static const PlWireType uint8_t_0_36Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 36, NULL};
static const PlWireType uint8_t_0_14Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 14, NULL};
static const PlWirePart MjScoreOptionsWireParts[] = {
    {&MjFansWire, offsetof(MjScoreOptions, fans)},
    {&MjCombine_0_4Wire, offsetof(MjScoreOptions, combine)},
    {&int32_t_0_1000000000Wire, offsetof(MjScoreOptions, cap)},
    {&int32_t_0_1000000000Wire, offsetof(MjScoreOptions, min_value)},
    {&MjFanEffect_0_2Wire, offsetof(MjScoreOptions, self_draw)},
    {&MjScoreOptions_fans_fromWire, offsetof(MjScoreOptions, fans_from)},
    {&MjScoreOptions_win_requiresWire, offsetof(MjScoreOptions, win_requires)},
    {&uint16_t_0_65535Wire, offsetof(MjScoreOptions, min_fan)},
    {&MjScoreOptions_pointsWire, offsetof(MjScoreOptions, points)},
    {&uint8_t_0_36Wire, offsetof(MjScoreOptions, flowers_win)},
    {&uint8_t_0_14Wire, offsetof(MjScoreOptions, honor_discards_win)},
};
static const PlWireType MjScoreOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjScoreOptions), 0, 11, MjScoreOptionsWireParts};
static const PlWirePart MjPayOptions_stakesWireParts[] = {
    {&uint8_t_0_100Wire, offsetof(MjPayOptions, stakes.items) - offsetof(MjPayOptions, stakes)},
};
static const PlWireType MjPayOptions_stakesWire = {PL_WIRE_LIST, 0, sizeof(((MjPayOptions *)0)->stakes), 0, 12, MjPayOptions_stakesWireParts};
static const PlWireType MjOccasion_0_3Wire = {PL_WIRE_INTEGER, 0, sizeof(MjOccasion), 0, 3, NULL};
static const PlWirePart MjPaymentTerm_onWireParts[] = {
    {&MjOccasion_0_3Wire, offsetof(MjPaymentTerm, on.items) - offsetof(MjPaymentTerm, on)},
};
static const PlWireType MjPaymentTerm_onWire = {PL_WIRE_LIST, 0, sizeof(((MjPaymentTerm *)0)->on), 0, 4, MjPaymentTerm_onWireParts};
static const PlWirePart MjPaymentTerm_whenWireParts[] = {
    {&MjConditionWire, offsetof(MjPaymentTerm, when.value) - offsetof(MjPaymentTerm, when)},
};
static const PlWireType MjPaymentTerm_whenWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPaymentTerm *)0)->when), 0, 1, MjPaymentTerm_whenWireParts};
static const PlWirePart MjAmountRange_maxWireParts[] = {
    {&int32_t_0_1000000000Wire, offsetof(MjAmountRange, max.value) - offsetof(MjAmountRange, max)},
};
static const PlWireType MjAmountRange_maxWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjAmountRange *)0)->max), 0, 1, MjAmountRange_maxWireParts};
static const PlWirePart MjAmountRangeWireParts[] = {
    {&int32_t_0_1000000000Wire, offsetof(MjAmountRange, min)},
    {&MjAmountRange_maxWire, offsetof(MjAmountRange, max)},
};
static const PlWireType MjAmountRangeWire = {PL_WIRE_STRUCT, 0, sizeof(MjAmountRange), 0, 2, MjAmountRangeWireParts};
static const PlWirePart MjPaymentTerm_smallestWireParts[] = {
    {&MjAmountRangeWire, offsetof(MjPaymentTerm, smallest.value) - offsetof(MjPaymentTerm, smallest)},
};
static const PlWireType MjPaymentTerm_smallestWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPaymentTerm *)0)->smallest), 0, 1, MjPaymentTerm_smallestWireParts};
static const PlWireType MjTermUnit_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(MjTermUnit), 0, 2, NULL};
static const PlWireType int32_t_0_1000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 1000000, NULL};
static const PlWirePart MjPaymentTerm_setWireParts[] = {
    {&int32_t_0_1000000Wire, offsetof(MjPaymentTerm, set.value) - offsetof(MjPaymentTerm, set)},
};
static const PlWireType MjPaymentTerm_setWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPaymentTerm *)0)->set), 0, 1, MjPaymentTerm_setWireParts};
static const PlWirePart MjPaymentTerm_timesWireParts[] = {
    {&uint16_t_0_1000Wire, offsetof(MjPaymentTerm, times.value) - offsetof(MjPaymentTerm, times)},
};
static const PlWireType MjPaymentTerm_timesWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPaymentTerm *)0)->times), 0, 1, MjPaymentTerm_timesWireParts};
static const PlWirePart MjPaymentTerm_divide_byWireParts[] = {
    {&uint16_t_1_1000Wire, offsetof(MjPaymentTerm, divide_by.value) - offsetof(MjPaymentTerm, divide_by)},
};
static const PlWireType MjPaymentTerm_divide_byWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPaymentTerm *)0)->divide_by), 0, 1, MjPaymentTerm_divide_byWireParts};
static const PlWirePart MjPaymentTerm_at_mostWireParts[] = {
    {&int32_t_0_1000000000Wire, offsetof(MjPaymentTerm, at_most.value) - offsetof(MjPaymentTerm, at_most)},
};
static const PlWireType MjPaymentTerm_at_mostWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPaymentTerm *)0)->at_most), 0, 1, MjPaymentTerm_at_mostWireParts};
static const PlWirePart MjPaymentTermWireParts[] = {
    {&MjPaymentTerm_onWire, offsetof(MjPaymentTerm, on)},
    {&MjPaymentTerm_whenWire, offsetof(MjPaymentTerm, when)},
    {&MjPaymentTerm_smallestWire, offsetof(MjPaymentTerm, smallest)},
    {&MjFanPer_0_29Wire, offsetof(MjPaymentTerm, per)},
    {&MjTermUnit_0_2Wire, offsetof(MjPaymentTerm, of)},
    {&MjPaymentTerm_setWire, offsetof(MjPaymentTerm, set)},
    {&int32_t_0_1000000Wire, offsetof(MjPaymentTerm, add)},
    {&MjPaymentTerm_timesWire, offsetof(MjPaymentTerm, times)},
    {&MjPaymentTerm_divide_byWire, offsetof(MjPaymentTerm, divide_by)},
    {&MjPaymentTerm_at_mostWire, offsetof(MjPaymentTerm, at_most)},
    {&bool_0_1Wire, offsetof(MjPaymentTerm, capped)},
};
static const PlWireType MjPaymentTermWire = {PL_WIRE_STRUCT, 0, sizeof(MjPaymentTerm), 0, 11, MjPaymentTermWireParts};
static const PlWirePart MjPayOptions_paymentsWireParts[] = {
    {&MjPaymentTermWire, offsetof(MjPayOptions, payments.items) - offsetof(MjPayOptions, payments)},
};
static const PlWireType MjPayOptions_paymentsWire = {PL_WIRE_LIST, 0, sizeof(((MjPayOptions *)0)->payments), 0, 24, MjPayOptions_paymentsWireParts};
static const PlWireType MjDiscardPayers_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(MjDiscardPayers), 0, 1, NULL};
static const PlWirePart MjPayOptions_pays_for_allWireParts[] = {
    {&MjConditionWire, offsetof(MjPayOptions, pays_for_all.value) - offsetof(MjPayOptions, pays_for_all)},
};
static const PlWireType MjPayOptions_pays_for_allWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPayOptions *)0)->pays_for_all), 0, 1, MjPayOptions_pays_for_allWireParts};
static const PlWirePart MjPayOptions_forfeitsWireParts[] = {
    {&MjConditionWire, offsetof(MjPayOptions, forfeits.value) - offsetof(MjPayOptions, forfeits)},
};
static const PlWireType MjPayOptions_forfeitsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPayOptions *)0)->forfeits), 0, 1, MjPayOptions_forfeitsWireParts};
static const PlWirePart MjPayOptions_flower_shareWireParts[] = {
    {&uint8_t_0_100Wire, offsetof(MjPayOptions, flower_share.value) - offsetof(MjPayOptions, flower_share)},
};
static const PlWireType MjPayOptions_flower_shareWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPayOptions *)0)->flower_share), 0, 1, MjPayOptions_flower_shareWireParts};
static const PlWireType uint8_t_1_5Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 5, NULL};
static const PlWirePart MjLiableForWireParts[] = {
    {&uint8_t_1_5Wire, offsetof(MjLiableFor, melds)},
    {&bool_0_1Wire, offsetof(MjLiableFor, chi_only)},
    {&uint8_t_0_4Wire, offsetof(MjLiableFor, feeder_wins)},
};
static const PlWireType MjLiableForWire = {PL_WIRE_STRUCT, 0, sizeof(MjLiableFor), 0, 3, MjLiableForWireParts};
static const PlWirePart MjPayOptions_liable_forWireParts[] = {
    {&MjLiableForWire, offsetof(MjPayOptions, liable_for.value) - offsetof(MjPayOptions, liable_for)},
};
static const PlWireType MjPayOptions_liable_forWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPayOptions *)0)->liable_for), 0, 1, MjPayOptions_liable_forWireParts};
static const PlWireType uint8_t_1_20Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 20, NULL};
static const PlWireType int8_t_m8_8Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -8, 8, NULL};
static const PlWirePart MjTallyOptions_turnedWireParts[] = {
    {&int8_t_m8_8Wire, offsetof(MjTallyOptions, turned.items) - offsetof(MjTallyOptions, turned)},
};
static const PlWireType MjTallyOptions_turnedWire = {PL_WIRE_LIST, 0, sizeof(((MjTallyOptions *)0)->turned), 0, 4, MjTallyOptions_turnedWireParts};
static const PlWireType uint8_t_0_20Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 20, NULL};
static const PlWirePart MjTallyOptionsWireParts[] = {
    {&uint8_t_1_20Wire, offsetof(MjTallyOptions, value)},
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(MjTallyOptions, tiles)},
    {&MjTallyOptions_turnedWire, offsetof(MjTallyOptions, turned)},
    {&bool_0_1Wire, offsetof(MjTallyOptions, wilds)},
    {&bool_0_1Wire, offsetof(MjTallyOptions, rivers)},
    {&uint8_t_0_20Wire, offsetof(MjTallyOptions, first)},
    {&bool_0_1Wire, offsetof(MjTallyOptions, ready_only)},
};
static const PlWireType MjTallyOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjTallyOptions), 0, 7, MjTallyOptionsWireParts};
static const PlWirePart MjPayOptions_tallyWireParts[] = {
    {&MjTallyOptionsWire, offsetof(MjPayOptions, tally.value) - offsetof(MjPayOptions, tally)},
};
static const PlWireType MjPayOptions_tallyWire = {PL_WIRE_OPTIONAL, 0, sizeof(((MjPayOptions *)0)->tally), 0, 1, MjPayOptions_tallyWireParts};
static const PlWirePart MjPayOptionsWireParts[] = {
    {&MjPayOptions_stakesWire, offsetof(MjPayOptions, stakes)},
    {&MjPayOptions_paymentsWire, offsetof(MjPayOptions, payments)},
    {&MjDiscardPayers_0_1Wire, offsetof(MjPayOptions, discard_paid_by)},
    {&MjPayOptions_pays_for_allWire, offsetof(MjPayOptions, pays_for_all)},
    {&MjPayOptions_forfeitsWire, offsetof(MjPayOptions, forfeits)},
    {&MjPayOptions_flower_shareWire, offsetof(MjPayOptions, flower_share)},
    {&MjPayOptions_liable_forWire, offsetof(MjPayOptions, liable_for)},
    {&MjPayOptions_tallyWire, offsetof(MjPayOptions, tally)},
    {&uint8_t_0_4Wire, offsetof(MjPayOptions, declared_draw_pay)},
    {&bool_0_1Wire, offsetof(MjPayOptions, even_draw_voids_kongs)},
};
static const PlWireType MjPayOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjPayOptions), 0, 10, MjPayOptionsWireParts};
static const PlWirePart MjOptionsWireParts[] = {
    {&MjHandOptionsWire, offsetof(MjOptions, hand)},
    {&MjTableOptionsWire, offsetof(MjOptions, table)},
    {&MjScoreOptionsWire, offsetof(MjOptions, score)},
    {&MjPayOptionsWire, offsetof(MjOptions, pay)},
};
const PlWireType MjOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(MjOptions), 0, 4, MjOptionsWireParts};
static const PlWirePart PlReferee_seedWireParts[] = {
    {&uint8_t_0_255Wire, 0},
};
static const PlWireType PlReferee_seedWire = {PL_WIRE_ARRAY, 0, sizeof(((PlReferee *)0)->seed), 0, 32, PlReferee_seedWireParts};
static const PlWirePart PlReferee_promptsWireParts[] = {
    {&int32_t_0_1000000000Wire, 0},
};
static const PlWireType PlReferee_promptsWire = {PL_WIRE_ARRAY, 0, sizeof(((PlReferee *)0)->prompts), 0, 4, PlReferee_promptsWireParts};
static const PlWireType uint8_t_0_15Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 15, NULL};
static const PlWireType uint16_t_0_384Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 0, 384, NULL};
static const PlWirePart PlFewPiecesWireParts[] = {
    {&uint8_t_0_255Wire, offsetof(PlFewPieces, items)},
};
static const PlWireType PlFewPiecesWire = {PL_WIRE_LIST, 0, sizeof(PlFewPieces), 0, 27, PlFewPiecesWireParts};
static const PlWirePart PlDeal_handsWireParts[] = {
    {&PlFewPiecesWire, offsetof(PlDeal, hands.items) - offsetof(PlDeal, hands)},
};
static const PlWireType PlDeal_handsWire = {PL_WIRE_LIST, 0, sizeof(((PlDeal *)0)->hands), 0, 4, PlDeal_handsWireParts};
static const PlWirePart PlPiecesWireParts[] = {
    {&uint8_t_0_255Wire, offsetof(PlPieces, items)},
};
static const PlWireType PlPiecesWire = {PL_WIRE_LIST, 0, sizeof(PlPieces), 0, 144, PlPiecesWireParts};
static const PlWirePart PlDealWireParts[] = {
    {&PlDeal_handsWire, offsetof(PlDeal, hands)},
    {&PlPiecesWire, offsetof(PlDeal, draws)},
    {&PlFewPiecesWire, offsetof(PlDeal, tail)},
};
static const PlWireType PlDealWire = {PL_WIRE_STRUCT, 0, sizeof(PlDeal), 0, 3, PlDealWireParts};
static const PlWirePart PlScriptWireParts[] = {
    {&PlDealWire, offsetof(PlScript, items)},
};
static const PlWireType PlScriptWire = {PL_WIRE_LIST, 0, sizeof(PlScript), 0, 16, PlScriptWireParts};
static const PlWirePart PlRefereeOwnWireParts[] = {
    {&PlReferee_seedWire, offsetof(PlReferee, seed)},
    {&int32_t_0_1000000000Wire, offsetof(PlReferee, deals)},
    {&PlReferee_promptsWire, offsetof(PlReferee, prompts)},
    {&uint8_t_0_15Wire, offsetof(PlReferee, asked)},
    {&uint8_t_0_15Wire, offsetof(PlReferee, new_asked)},
    {&uint8_t_0_15Wire, offsetof(PlReferee, told_asked)},
    {&uint8_t_0_10Wire, offsetof(PlReferee, told_phase)},
    {&int8_t_m1_3Wire, offsetof(PlReferee, told_turn)},
    {&uint16_t_0_384Wire, offsetof(PlReferee, collected)},
    {&PlScriptWire, offsetof(PlReferee, script)},
};
static const PlWireType PlRefereeOwnWire = {PL_WIRE_STRUCT, 0, sizeof(PlReferee), 0, 10, PlRefereeOwnWireParts};
static const PlWirePart MjSeatSecrets_passed_pengsWireParts[] = {
    {&MjTileWire, offsetof(MjSeatSecrets, passed_pengs.items) - offsetof(MjSeatSecrets, passed_pengs)},
};
static const PlWireType MjSeatSecrets_passed_pengsWire = {PL_WIRE_LIST, 0, sizeof(((MjSeatSecrets *)0)->passed_pengs), 0, 8, MjSeatSecrets_passed_pengsWireParts};
static const PlWirePart MjSeatSecretsWireParts[] = {
    {&MjActionWire, offsetof(MjSeatSecrets, answer)},
    {&int32_t_m2147483647_2147483647Wire, offsetof(MjSeatSecrets, least_fan)},
    {&MjSeatSecrets_passed_pengsWire, offsetof(MjSeatSecrets, passed_pengs)},
    {&bool_0_1Wire, offsetof(MjSeatSecrets, is_shown)},
};
static const PlWireType MjSeatSecretsWire = {PL_WIRE_STRUCT, 0, sizeof(MjSeatSecrets), 0, 4, MjSeatSecretsWireParts};
static const PlWirePart MjSecrets_seatsWireParts[] = {
    {&MjSeatSecretsWire, 0},
};
static const PlWireType MjSecrets_seatsWire = {PL_WIRE_ARRAY, 0, sizeof(((MjSecrets *)0)->seats), 0, 4, MjSecrets_seatsWireParts};
static const PlWirePart MjSecrets_freshWireParts[] = {
    {&MjTileWire, offsetof(MjSecrets, fresh.items) - offsetof(MjSecrets, fresh)},
};
static const PlWireType MjSecrets_freshWire = {PL_WIRE_LIST, 0, sizeof(((MjSecrets *)0)->fresh), 0, 49, MjSecrets_freshWireParts};
static const PlWirePart MjKongMoney_duesWireParts[] = {
    {&int32_t_0_1000000000Wire, offsetof(MjKongMoney, dues.items) - offsetof(MjKongMoney, dues)},
};
static const PlWireType MjKongMoney_duesWire = {PL_WIRE_LIST, 0, sizeof(((MjKongMoney *)0)->dues), 0, 4, MjKongMoney_duesWireParts};
static const PlWirePart MjKongMoneyWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(MjKongMoney, seat)},
    {&int8_t_m1_3Wire, offsetof(MjKongMoney, feeder)},
    {&uint8_t_0_255Wire, offsetof(MjKongMoney, payers)},
    {&uint16_t_0_65535Wire, offsetof(MjKongMoney, amount)},
    {&MjKongMoney_duesWire, offsetof(MjKongMoney, dues)},
    {&PlAmountsWire, offsetof(MjKongMoney, paid)},
};
static const PlWireType MjKongMoneyWire = {PL_WIRE_STRUCT, 0, sizeof(MjKongMoney), 0, 6, MjKongMoneyWireParts};
static const PlWirePart MjKongsWireParts[] = {
    {&MjKongMoneyWire, offsetof(MjKongs, items)},
};
static const PlWireType MjKongsWire = {PL_WIRE_LIST, 0, sizeof(MjKongs), 0, 20, MjKongsWireParts};
static const PlWireType uint8_t_1_3Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 3, NULL};
static const PlWirePart MjDiscardNotesWireParts[] = {
    {&MjFirstDiscardsWire, offsetof(MjDiscardNotes, firsts)},
    {&bool_0_1Wire, offsetof(MjDiscardNotes, is_latest)},
};
static const PlWireType MjDiscardNotesWire = {PL_WIRE_STRUCT, 0, sizeof(MjDiscardNotes), 0, 2, MjDiscardNotesWireParts};
static const PlWirePart MjResumptionWireParts[] = {
    {&bool_0_1Wire, offsetof(MjResumption, is_replacement)},
    {&uint8_t_0_3Wire, offsetof(MjResumption, after)},
};
static const PlWireType MjResumptionWire = {PL_WIRE_STRUCT, 0, sizeof(MjResumption), 0, 2, MjResumptionWireParts};
static const PlWirePart MjDiscardRunsWireParts[] = {
    {&uint8_t_0_8Wire, offsetof(MjDiscardRuns, floats)},
    {&MjHonorDiscardsWire, offsetof(MjDiscardRuns, honors)},
    {&bool_0_1Wire, offsetof(MjDiscardRuns, has_other_discard)},
    {&bool_0_1Wire, offsetof(MjDiscardRuns, has_discarded)},
};
static const PlWireType MjDiscardRunsWire = {PL_WIRE_STRUCT, 0, sizeof(MjDiscardRuns), 0, 4, MjDiscardRunsWireParts};
static const PlWirePart MjSecrets_runsWireParts[] = {
    {&MjDiscardRunsWire, 0},
};
static const PlWireType MjSecrets_runsWire = {PL_WIRE_ARRAY, 0, sizeof(((MjSecrets *)0)->runs), 0, 4, MjSecrets_runsWireParts};
static const PlWirePart MjSecretsWireParts[] = {
    {&MjSecrets_seatsWire, offsetof(MjSecrets, seats)},
    {&uint8_t_0_3Wire, offsetof(MjSecrets, actor)},
    {&MjSecrets_freshWire, offsetof(MjSecrets, fresh)},
    {&MjKongsWire, offsetof(MjSecrets, kongs)},
    {&uint8_t_0_20Wire, offsetof(MjSecrets, turn_kong)},
    {&uint8_t_0_255Wire, offsetof(MjSecrets, past_first)},
    {&uint8_t_1_3Wire, offsetof(MjSecrets, exchange_steps)},
    {&uint8_t_0_3Wire, offsetof(MjSecrets, deals_passed)},
    {&uint8_t_0_3Wire, offsetof(MjSecrets, last_drawer)},
    {&bool_0_1Wire, offsetof(MjSecrets, after_flower)},
    {&MjTileWire, offsetof(MjSecrets, traded)},
    {&MjDiscardNotesWire, offsetof(MjSecrets, discard_notes)},
    {&MjResumptionWire, offsetof(MjSecrets, resume)},
    {&MjSecrets_runsWire, offsetof(MjSecrets, runs)},
    {&uint8_t_0_255Wire, offsetof(MjSecrets, treasures_taken)},
    {&bool_0_1Wire, offsetof(MjSecrets, took_treasure)},
    {&bool_0_1Wire, offsetof(MjSecrets, is_kaigang)},
};
static const PlWireType MjSecretsWire = {PL_WIRE_STRUCT, 0, sizeof(MjSecrets), 0, 17, MjSecretsWireParts};
static const PlWirePart MjTableWireParts[] = {
    {&MjViewWire, offsetof(MjTable, all)},
    {&PlRefereeOwnWire, offsetof(MjTable, referee)},
    {&MjSecretsWire, offsetof(MjTable, secrets)},
    {&MjResultWire, offsetof(MjTable, bill)},
};
const PlWireType MjTableWire = {PL_WIRE_STRUCT, 0, sizeof(MjTable), 0, 4, MjTableWireParts};
