/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#include "doudizhu/wire_types.generated.h"
#include "doudizhu/bot/bot.h"
#include "doudizhu/options.h"
#include "doudizhu/plays/play.h"
#include "doudizhu/table/events.h"
#include "doudizhu/table/state.h"
#include "doudizhu/table/types.h"

const PlWireType DdPlayTypeWire = {PL_WIRE_INTEGER, 0, sizeof(DdPlayType), 0, 13, NULL};
static const PlWireType DdActionType_0_6Wire = {PL_WIRE_INTEGER, 0, sizeof(DdActionType), 0, 6, NULL};
static const PlWireType uint8_t_0_3Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 3, NULL};
static const PlWireType uint8_t_0_4Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 4, NULL};
static const PlWireType bool_0_1Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(bool), 0, 1, NULL};
static const PlWireType uint8_t_3_143Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 3, 143, NULL};
static const PlWirePart DdCardListWireParts[] = {
    {&uint8_t_3_143Wire, offsetof(DdCardList, items)},
};
static const PlWireType DdCardListWire = {PL_WIRE_LIST, 0, sizeof(DdCardList), 0, 20, DdCardListWireParts};
static const PlWireType uint8_t_3_17Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 3, 17, NULL};
static const PlWireType uint8_t_1_13Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 13, NULL};
static const PlWirePart DdPatternWireParts[] = {
    {&DdPlayTypeWire, offsetof(DdPattern, type)},
    {&uint8_t_3_17Wire, offsetof(DdPattern, rank)},
    {&uint8_t_1_13Wire, offsetof(DdPattern, length)},
};
static const PlWireType DdPatternWire = {PL_WIRE_STRUCT, 0, sizeof(DdPattern), 0, 3, DdPatternWireParts};
static const PlWirePart DdAction_asWireParts[] = {
    {&DdPatternWire, offsetof(DdAction, as.value) - offsetof(DdAction, as)},
};
static const PlWireType DdAction_asWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdAction *)0)->as), 0, 1, DdAction_asWireParts};
static const PlWirePart DdActionWireParts[] = {
    {&DdActionType_0_6Wire, offsetof(DdAction, type)},
    {&uint8_t_0_3Wire, offsetof(DdAction, score)},
    {&uint8_t_0_4Wire, offsetof(DdAction, factor)},
    {&bool_0_1Wire, offsetof(DdAction, show)},
    {&DdCardListWire, offsetof(DdAction, cards)},
    {&DdAction_asWire, offsetof(DdAction, as)},
};
const PlWireType DdActionWire = {PL_WIRE_STRUCT, 0, sizeof(DdAction), 0, 6, DdActionWireParts};
static const PlWireType int32_t_0_10000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 10000, NULL};
static const PlWirePart DdRankedWireParts[] = {
    {&DdActionWire, offsetof(DdRanked, action)},
    {&int32_t_0_10000Wire, offsetof(DdRanked, score)},
};
static const PlWireType DdRankedWire = {PL_WIRE_STRUCT, 0, sizeof(DdRanked), 0, 2, DdRankedWireParts};
static const PlWirePart DdRankingWireParts[] = {
    {&DdRankedWire, offsetof(DdRanking, items)},
};
const PlWireType DdRankingWire = {PL_WIRE_LIST, 0, sizeof(DdRanking), 0, 64, DdRankingWireParts};
const PlWireType DdPresetWire = {PL_WIRE_INTEGER, 0, sizeof(DdPreset), 0, 4, NULL};
static const PlWireType uint8_t_1_4Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 4, NULL};
static const PlWireType uint8_t_3_15Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 3, 15, NULL};
static const PlWirePart DdWildsWireParts[] = {
    {&uint8_t_3_15Wire, offsetof(DdWilds, items)},
};
static const PlWireType DdWildsWire = {PL_WIRE_LIST, 0, sizeof(DdWilds), 0, 2, DdWildsWireParts};
static const PlWirePart DdOptions_wildsWireParts[] = {
    {&DdWildsWire, offsetof(DdOptions, wilds.value) - offsetof(DdOptions, wilds)},
};
static const PlWireType DdOptions_wildsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdOptions *)0)->wilds), 0, 1, DdOptions_wildsWireParts};
static const PlWireType uint8_t_0_2Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 2, NULL};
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
static const PlWireType DdConcession_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(DdConcession), 0, 2, NULL};
static const PlWireType uint8_t_0_10Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 10, NULL};
static const PlWirePart DdRobMultipliersWireParts[] = {
    {&int32_t_1_1000000Wire, offsetof(DdRobMultipliers, items)},
};
static const PlWireType DdRobMultipliersWire = {PL_WIRE_LIST, 0, sizeof(DdRobMultipliers), 0, 4, DdRobMultipliersWireParts};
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
    {&bool_0_1Wire, offsetof(DdOptions, fourth_card_kickers)},
    {&bool_0_1Wire, offsetof(DdOptions, chains_before_fours)},
    {&bool_0_1Wire, offsetof(DdOptions, no_shuffle)},
    {&uint8_t_0_3Wire, offsetof(DdOptions, players)},
    {&bool_0_1Wire, offsetof(DdOptions, short_pack)},
    {&bool_0_1Wire, offsetof(DdOptions, face_up_card)},
    {&DdConcession_0_2Wire, offsetof(DdOptions, concession)},
    {&uint8_t_0_10Wire, offsetof(DdOptions, min_conceded)},
    {&DdRobMultipliersWire, offsetof(DdOptions, rob_multipliers)},
    {&bool_0_1Wire, offsetof(DdOptions, kitty_bonus)},
    {&uint8_t_0_10Wire, offsetof(DdOptions, conceded)},
};
const PlWireType DdOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(DdOptions), 0, 27, DdOptionsWireParts};
const PlWireType DdBombKindWire = {PL_WIRE_INTEGER, 0, sizeof(DdBombKind), 0, 3, NULL};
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
static const PlWirePart DdActionsWireParts[] = {
    {&DdActionWire, offsetof(DdActions, items)},
};
const PlWireType DdActionsWire = {PL_WIRE_LIST, 0, sizeof(DdActions), 0, 6, DdActionsWireParts};
static const PlWireType int8_t_m1_3Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 3, NULL};
static const PlWireType int32_t_0_1000000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 1000000000, NULL};
static const PlWireType uint8_t_0_7Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 7, NULL};
static const PlWireType uint16_t_1_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 1, 1000, NULL};
static const PlWireType int64_t_m4503599627370496_4503599627370496Wire = {PL_WIRE_INTEGER, 0, sizeof(int64_t), 0, 0, NULL};
static const PlWirePart PlAmountsWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(PlAmounts, items)},
};
static const PlWireType PlAmountsWire = {PL_WIRE_LIST, 0, sizeof(PlAmounts), 0, 4, PlAmountsWireParts};
static const PlWireType uint8_t_0_0Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 0, NULL};
static const PlWirePart PlPaymentWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(PlPayment, from)},
    {&uint8_t_0_3Wire, offsetof(PlPayment, to)},
    {&uint8_t_0_0Wire, offsetof(PlPayment, reason)},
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
    {&uint8_t_0_7Wire, offsetof(PlRoom, phase)},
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
static const PlWireType uint8_t_0_20Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 20, NULL};
static const PlWirePart DdSeat_handWireParts[] = {
    {&DdCardListWire, offsetof(DdSeat, hand.value) - offsetof(DdSeat, hand)},
};
static const PlWireType DdSeat_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdSeat *)0)->hand), 0, 1, DdSeat_handWireParts};
static const PlWirePart DdSeat_last_playWireParts[] = {
    {&DdPlayWire, offsetof(DdSeat, last_play.value) - offsetof(DdSeat, last_play)},
};
static const PlWireType DdSeat_last_playWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdSeat *)0)->last_play), 0, 1, DdSeat_last_playWireParts};
static const PlWirePart DdSeatWireParts[] = {
    {&uint8_t_0_20Wire, offsetof(DdSeat, count)},
    {&bool_0_1Wire, offsetof(DdSeat, ready)},
    {&DdSeat_handWire, offsetof(DdSeat, hand)},
    {&DdCardListWire, offsetof(DdSeat, played)},
    {&uint8_t_0_20Wire, offsetof(DdSeat, plays)},
    {&uint8_t_0_4Wire, offsetof(DdSeat, factor)},
    {&bool_0_1Wire, offsetof(DdSeat, shown)},
    {&uint8_t_0_3Wire, offsetof(DdSeat, bid)},
    {&bool_0_1Wire, offsetof(DdSeat, passed)},
    {&DdSeat_last_playWire, offsetof(DdSeat, last_play)},
};
static const PlWireType DdSeatWire = {PL_WIRE_STRUCT, 0, sizeof(DdSeat), 0, 10, DdSeatWireParts};
static const PlWirePart DdView_seatsWireParts[] = {
    {&DdSeatWire, 0},
};
static const PlWireType DdView_seatsWire = {PL_WIRE_ARRAY, 0, sizeof(((DdView *)0)->seats), 0, 3, DdView_seatsWireParts};
static const PlWirePart DdResult_ledgerWireParts[] = {
    {&PlPaymentWire, offsetof(DdResult, ledger.items) - offsetof(DdResult, ledger)},
};
static const PlWireType DdResult_ledgerWire = {PL_WIRE_LIST, 0, sizeof(((DdResult *)0)->ledger), 0, 2, DdResult_ledgerWireParts};
static const PlWireType int32_t_1_1073741824Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 1, 1073741824, NULL};
static const PlWirePart DdResultWireParts[] = {
    {&PlAmountsWire, offsetof(DdResult, deltas)},
    {&DdResult_ledgerWire, offsetof(DdResult, ledger)},
    {&uint8_t_0_2Wire, offsetof(DdResult, winner)},
    {&uint8_t_0_2Wire, offsetof(DdResult, landlord)},
    {&int32_t_1_1073741824Wire, offsetof(DdResult, multiplier)},
    {&uint8_t_0_20Wire, offsetof(DdResult, bombs)},
    {&bool_0_1Wire, offsetof(DdResult, spring)},
    {&bool_0_1Wire, offsetof(DdResult, anti_spring)},
    {&uint8_t_0_4Wire, offsetof(DdResult, robs)},
    {&int32_t_1_1073741824Wire, offsetof(DdResult, bomb_factor)},
    {&uint8_t_0_4Wire, offsetof(DdResult, kitty_factor)},
};
static const PlWireType DdResultWire = {PL_WIRE_STRUCT, 0, sizeof(DdResult), 0, 11, DdResultWireParts};
static const PlWirePart DdView_resultWireParts[] = {
    {&DdResultWire, offsetof(DdView, result.value) - offsetof(DdView, result)},
};
static const PlWireType DdView_resultWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdView *)0)->result), 0, 1, DdView_resultWireParts};
static const PlWireType int8_t_m1_2Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 2, NULL};
static const PlWirePart DdKittyWireParts[] = {
    {&uint8_t_3_143Wire, offsetof(DdKitty, items)},
};
static const PlWireType DdKittyWire = {PL_WIRE_LIST, 0, sizeof(DdKitty), 0, 3, DdKittyWireParts};
static const PlWirePart DdView_lastWireParts[] = {
    {&DdPlayWire, offsetof(DdView, last.value) - offsetof(DdView, last)},
};
static const PlWireType DdView_lastWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdView *)0)->last), 0, 1, DdView_lastWireParts};
static const PlWirePart DdView_concededWireParts[] = {
    {&uint8_t_0_10Wire, offsetof(DdView, conceded.value) - offsetof(DdView, conceded)},
};
static const PlWireType DdView_concededWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdView *)0)->conceded), 0, 1, DdView_concededWireParts};
static const PlWirePart DdFaceUpWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdFaceUp, seat)},
    {&uint8_t_3_143Wire, offsetof(DdFaceUp, card)},
};
static const PlWireType DdFaceUpWire = {PL_WIRE_STRUCT, 0, sizeof(DdFaceUp), 0, 2, DdFaceUpWireParts};
static const PlWirePart DdView_face_upWireParts[] = {
    {&DdFaceUpWire, offsetof(DdView, face_up.value) - offsetof(DdView, face_up)},
};
static const PlWireType DdView_face_upWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdView *)0)->face_up), 0, 1, DdView_face_upWireParts};
static const PlWirePart DdViewWireParts[] = {
    {&PlRoomOwnWire, offsetof(DdView, room)},
    {&DdCardListWire, offsetof(DdView, hand)},
    {&DdWildsWire, offsetof(DdView, wilds)},
    {&DdView_seatsWire, offsetof(DdView, seats)},
    {&DdView_resultWire, offsetof(DdView, result)},
    {&DdActionsWire, offsetof(DdView, actions)},
    {&int8_t_m1_2Wire, offsetof(DdView, landlord)},
    {&DdKittyWire, offsetof(DdView, kitty)},
    {&uint8_t_0_3Wire, offsetof(DdView, bid)},
    {&DdView_lastWire, offsetof(DdView, last)},
    {&int8_t_m1_2Wire, offsetof(DdView, last_seat)},
    {&int32_t_1_1073741824Wire, offsetof(DdView, multiplier)},
    {&uint8_t_0_20Wire, offsetof(DdView, bombs)},
    {&uint8_t_0_2Wire, offsetof(DdView, redeals)},
    {&DdView_concededWire, offsetof(DdView, conceded)},
    {&DdView_face_upWire, offsetof(DdView, face_up)},
};
const PlWireType DdViewWire = {PL_WIRE_STRUCT, 0, sizeof(DdView), 0, 16, DdViewWireParts};
static const PlWirePart DdDealtWireParts[] = {
    {&DdViewWire, offsetof(DdDealt, view)},
};
const PlWireType DdDealtWire = {PL_WIRE_STRUCT, 0, sizeof(DdDealt), 0, 1, DdDealtWireParts};
static const PlWirePart DdPromptedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdPrompted, seat)},
    {&int32_t_0_1000000000Wire, offsetof(DdPrompted, prompt)},
    {&DdActionsWire, offsetof(DdPrompted, actions)},
};
const PlWireType DdPromptedWire = {PL_WIRE_STRUCT, 1, sizeof(DdPrompted), 0, 3, DdPromptedWireParts};
static const PlWirePart DdSettledWireParts[] = {
    {&DdResultWire, offsetof(DdSettled, result)},
};
const PlWireType DdSettledWire = {PL_WIRE_STRUCT, 7, sizeof(DdSettled), 0, 1, DdSettledWireParts};
static const PlWirePart DdChangedFields_concededWireParts[] = {
    {&uint8_t_0_10Wire, offsetof(DdChangedFields, conceded.value) - offsetof(DdChangedFields, conceded)},
};
static const PlWireType DdChangedFields_concededWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdChangedFields *)0)->conceded), 0, 1, DdChangedFields_concededWireParts};
static const PlWirePart DdChangedFields_multiplierWireParts[] = {
    {&int32_t_1_1073741824Wire, offsetof(DdChangedFields, multiplier.value) - offsetof(DdChangedFields, multiplier)},
};
static const PlWireType DdChangedFields_multiplierWire = {PL_WIRE_OPTIONAL, 0, sizeof(((DdChangedFields *)0)->multiplier), 0, 1, DdChangedFields_multiplierWireParts};
static const PlWirePart DdChangedFieldsWireParts[] = {
    {&DdChangedFields_concededWire, offsetof(DdChangedFields, conceded)},
    {&DdChangedFields_multiplierWire, offsetof(DdChangedFields, multiplier)},
};
static const PlWireType DdChangedFieldsWire = {PL_WIRE_STRUCT, 0, sizeof(DdChangedFields), 0, 2, DdChangedFieldsWireParts};
static const PlWirePart DdChangedWireParts[] = {
    {&int8_t_m1_3Wire, offsetof(DdChanged, seat)},
    {&DdChangedFieldsWire, offsetof(DdChanged, fields)},
};
const PlWireType DdChangedWire = {PL_WIRE_STRUCT, 9, sizeof(DdChanged), 0, 2, DdChangedWireParts};
static const PlWirePart DdWildsTurnedWireParts[] = {
    {&DdWildsWire, offsetof(DdWildsTurned, wilds)},
};
const PlWireType DdWildsTurnedWire = {PL_WIRE_STRUCT, 16, sizeof(DdWildsTurned), 0, 1, DdWildsTurnedWireParts};
static const PlWirePart DdBidWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdBid, seat)},
    {&uint8_t_0_3Wire, offsetof(DdBid, score)},
    {&bool_0_1Wire, offsetof(DdBid, robbed)},
    {&int32_t_1_1073741824Wire, offsetof(DdBid, multiplier)},
};
const PlWireType DdBidWire = {PL_WIRE_STRUCT, 17, sizeof(DdBid), 0, 4, DdBidWireParts};
static const PlWirePart DdLandlordChosenWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdLandlordChosen, seat)},
    {&DdKittyWire, offsetof(DdLandlordChosen, kitty)},
};
const PlWireType DdLandlordChosenWire = {PL_WIRE_STRUCT, 18, sizeof(DdLandlordChosen), 0, 2, DdLandlordChosenWireParts};
static const PlWirePart DdDoubledWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdDoubled, seat)},
    {&uint8_t_1_4Wire, offsetof(DdDoubled, factor)},
    {&bool_0_1Wire, offsetof(DdDoubled, show)},
    {&int32_t_1_1073741824Wire, offsetof(DdDoubled, multiplier)},
};
const PlWireType DdDoubledWire = {PL_WIRE_STRUCT, 19, sizeof(DdDoubled), 0, 4, DdDoubledWireParts};
static const PlWirePart DdPlayedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdPlayed, seat)},
    {&DdPlayWire, offsetof(DdPlayed, play)},
    {&int32_t_1_1073741824Wire, offsetof(DdPlayed, multiplier)},
    {&uint8_t_0_20Wire, offsetof(DdPlayed, bombs)},
};
const PlWireType DdPlayedWire = {PL_WIRE_STRUCT, 20, sizeof(DdPlayed), 0, 4, DdPlayedWireParts};
static const PlWirePart DdPassedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdPassed, seat)},
    {&bool_0_1Wire, offsetof(DdPassed, ends_trick)},
};
const PlWireType DdPassedWire = {PL_WIRE_STRUCT, 21, sizeof(DdPassed), 0, 2, DdPassedWireParts};
static const PlWirePart DdRevealedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(DdRevealed, seat)},
    {&DdCardListWire, offsetof(DdRevealed, hand)},
};
const PlWireType DdRevealedWire = {PL_WIRE_STRUCT, 22, sizeof(DdRevealed), 0, 2, DdRevealedWireParts};
static const PlWireType uint8_t_0_255Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 255, NULL};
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
    {&uint8_t_0_7Wire, offsetof(PlReferee, told_phase)},
    {&int8_t_m1_3Wire, offsetof(PlReferee, told_turn)},
    {&uint16_t_0_384Wire, offsetof(PlReferee, collected)},
    {&PlScriptWire, offsetof(PlReferee, script)},
};
static const PlWireType PlRefereeOwnWire = {PL_WIRE_STRUCT, 0, sizeof(PlReferee), 0, 10, PlRefereeOwnWireParts};
static const PlWirePart DdTable_turnedWireParts[] = {
    {&uint8_t_3_15Wire, 0},
};
static const PlWireType DdTable_turnedWire = {PL_WIRE_ARRAY, 0, sizeof(((DdTable *)0)->turned), 0, 2, DdTable_turnedWireParts};
static const PlWireType uint8_t_0_6Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 6, NULL};
static const PlWirePart DdTable_factorsWireParts[] = {
    {&uint8_t_1_4Wire, 0},
};
static const PlWireType DdTable_factorsWire = {PL_WIRE_ARRAY, 0, sizeof(((DdTable *)0)->factors), 0, 3, DdTable_factorsWireParts};
static const PlWirePart DdTable_showsWireParts[] = {
    {&bool_0_1Wire, 0},
};
static const PlWireType DdTable_showsWire = {PL_WIRE_ARRAY, 0, sizeof(((DdTable *)0)->shows), 0, 3, DdTable_showsWireParts};
static const PlWirePart DdTableWireParts[] = {
    {&DdViewWire, offsetof(DdTable, all)},
    {&PlRefereeOwnWire, offsetof(DdTable, referee)},
    {&DdKittyWire, offsetof(DdTable, kitty)},
    {&DdTable_turnedWire, offsetof(DdTable, turned)},
    {&uint8_t_0_6Wire, offsetof(DdTable, answers)},
    {&int8_t_m1_2Wire, offsetof(DdTable, first_bidder)},
    {&int8_t_m1_2Wire, offsetof(DdTable, last_bidder)},
    {&DdTable_factorsWire, offsetof(DdTable, factors)},
    {&DdTable_showsWire, offsetof(DdTable, shows)},
    {&uint8_t_0_4Wire, offsetof(DdTable, robs)},
    {&int32_t_1_1073741824Wire, offsetof(DdTable, bomb_factor)},
};
const PlWireType DdTableWire = {PL_WIRE_STRUCT, 0, sizeof(DdTable), 0, 11, DdTableWireParts};
