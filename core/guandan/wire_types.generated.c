/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#include "guandan/wire_types.generated.h"
#include "guandan/bot/bot.h"
#include "guandan/options.h"
#include "guandan/plays/play.h"
#include "guandan/table/events.h"
#include "guandan/table/state.h"
#include "guandan/table/types.h"

const PlWireType GdPlayTypeWire = {PL_WIRE_INTEGER, 0, sizeof(GdPlayType), 0, 9, NULL};
static const PlWireType GdActionType_0_5Wire = {PL_WIRE_INTEGER, 0, sizeof(GdActionType), 0, 5, NULL};
static const PlWireType uint8_t_16_143Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 16, 143, NULL};
static const PlWirePart GdCardListWireParts[] = {
    {&uint8_t_16_143Wire, offsetof(GdCardList, items)},
};
static const PlWireType GdCardListWire = {PL_WIRE_LIST, 0, sizeof(GdCardList), 0, 28, GdCardListWireParts};
static const PlWireType uint8_t_1_17Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 17, NULL};
static const PlWireType uint8_t_1_5Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 5, NULL};
static const PlWirePart GdPatternWireParts[] = {
    {&GdPlayTypeWire, offsetof(GdPattern, type)},
    {&uint8_t_1_17Wire, offsetof(GdPattern, rank)},
    {&uint8_t_1_5Wire, offsetof(GdPattern, length)},
};
static const PlWireType GdPatternWire = {PL_WIRE_STRUCT, 0, sizeof(GdPattern), 0, 3, GdPatternWireParts};
static const PlWirePart GdAction_asWireParts[] = {
    {&GdPatternWire, offsetof(GdAction, as.value) - offsetof(GdAction, as)},
};
static const PlWireType GdAction_asWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdAction *)0)->as), 0, 1, GdAction_asWireParts};
static const PlWireType uint8_t_0_143Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 143, NULL};
static const PlWireType uint8_t_0_3Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 3, NULL};
static const PlWirePart GdActionWireParts[] = {
    {&GdActionType_0_5Wire, offsetof(GdAction, type)},
    {&GdCardListWire, offsetof(GdAction, cards)},
    {&GdAction_asWire, offsetof(GdAction, as)},
    {&uint8_t_0_143Wire, offsetof(GdAction, card)},
    {&uint8_t_0_3Wire, offsetof(GdAction, from)},
};
const PlWireType GdActionWire = {PL_WIRE_STRUCT, 0, sizeof(GdAction), 0, 5, GdActionWireParts};
static const PlWireType int32_t_0_10000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 10000, NULL};
static const PlWirePart GdRankedWireParts[] = {
    {&GdActionWire, offsetof(GdRanked, action)},
    {&int32_t_0_10000Wire, offsetof(GdRanked, score)},
};
static const PlWireType GdRankedWire = {PL_WIRE_STRUCT, 0, sizeof(GdRanked), 0, 2, GdRankedWireParts};
static const PlWirePart GdRankingWireParts[] = {
    {&GdRankedWire, offsetof(GdRanking, items)},
};
const PlWireType GdRankingWire = {PL_WIRE_LIST, 0, sizeof(GdRanking), 0, 28, GdRankingWireParts};
const PlWireType GdPresetWire = {PL_WIRE_INTEGER, 0, sizeof(GdPreset), 0, 0, NULL};
static const PlWireType uint8_t_3_15Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 3, 15, NULL};
static const PlWirePart GdOptions_levelWireParts[] = {
    {&uint8_t_3_15Wire, offsetof(GdOptions, level.value) - offsetof(GdOptions, level)},
};
static const PlWireType GdOptions_levelWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdOptions *)0)->level), 0, 1, GdOptions_levelWireParts};
static const PlWireType bool_0_1Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(bool), 0, 1, NULL};
static const PlWireType uint8_t_3_4Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 3, 4, NULL};
static const PlWireType GdPassA_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(GdPassA), 0, 2, NULL};
static const PlWireType uint8_t_0_100Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 100, NULL};
static const PlWireType GdFall_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(GdFall), 0, 2, NULL};
static const PlWireType GdReturnCard_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(GdReturnCard), 0, 2, NULL};
static const PlWireType GdEqualTributes_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(GdEqualTributes), 0, 2, NULL};
static const PlWireType GdFirstLead_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(GdFirstLead), 0, 2, NULL};
static const PlWireType uint8_t_1_27Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 27, NULL};
static const PlWireType int32_t_1_1000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 1, 1000000, NULL};
static const PlWirePart GdOptionsWireParts[] = {
    {&GdOptions_levelWire, offsetof(GdOptions, level)},
    {&bool_0_1Wire, offsetof(GdOptions, wild_flush_as_straight)},
    {&bool_0_1Wire, offsetof(GdOptions, flush_as_straight)},
    {&bool_0_1Wire, offsetof(GdOptions, joker_pair_kicker)},
    {&bool_0_1Wire, offsetof(GdOptions, bomb_as_trio_pair)},
    {&bool_0_1Wire, offsetof(GdOptions, wilds_as_any_pair)},
    {&bool_0_1Wire, offsetof(GdOptions, lower_readings)},
    {&uint8_t_3_4Wire, offsetof(GdOptions, double_advance)},
    {&GdPassA_0_2Wire, offsetof(GdOptions, pass_a)},
    {&uint8_t_0_100Wire, offsetof(GdOptions, tries_at_a)},
    {&GdFall_0_2Wire, offsetof(GdOptions, fall_to)},
    {&bool_0_1Wire, offsetof(GdOptions, tribute)},
    {&GdReturnCard_0_2Wire, offsetof(GdOptions, return_card)},
    {&GdEqualTributes_0_2Wire, offsetof(GdOptions, equal_tributes)},
    {&bool_0_1Wire, offsetof(GdOptions, tribute_by_seat)},
    {&GdFirstLead_0_2Wire, offsetof(GdOptions, first_lead)},
    {&uint8_t_1_27Wire, offsetof(GdOptions, announce_at)},
    {&int32_t_1_1000000Wire, offsetof(GdOptions, base)},
};
const PlWireType GdOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(GdOptions), 0, 18, GdOptionsWireParts};
static const PlWirePart GdPlayCardsWireParts[] = {
    {&uint8_t_16_143Wire, offsetof(GdPlayCards, items)},
};
static const PlWireType GdPlayCardsWire = {PL_WIRE_LIST, 0, sizeof(GdPlayCards), 0, 10, GdPlayCardsWireParts};
static const PlWirePart GdRankListWireParts[] = {
    {&uint8_t_1_17Wire, offsetof(GdRankList, items)},
};
static const PlWireType GdRankListWire = {PL_WIRE_LIST, 0, sizeof(GdRankList), 0, 10, GdRankListWireParts};
static const PlWirePart GdPlay_asWireParts[] = {
    {&GdRankListWire, offsetof(GdPlay, as.value) - offsetof(GdPlay, as)},
};
static const PlWireType GdPlay_asWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdPlay *)0)->as), 0, 1, GdPlay_asWireParts};
static const PlWirePart GdPlayWireParts[] = {
    {&GdPlayTypeWire, offsetof(GdPlay, type)},
    {&uint8_t_1_17Wire, offsetof(GdPlay, rank)},
    {&uint8_t_1_5Wire, offsetof(GdPlay, length)},
    {&GdPlayCardsWire, offsetof(GdPlay, cards)},
    {&GdPlay_asWire, offsetof(GdPlay, as)},
};
const PlWireType GdPlayWire = {PL_WIRE_STRUCT, 0, sizeof(GdPlay), 0, 5, GdPlayWireParts};
static const PlWirePart GdActionsWireParts[] = {
    {&GdActionWire, offsetof(GdActions, items)},
};
const PlWireType GdActionsWire = {PL_WIRE_LIST, 0, sizeof(GdActions), 0, 28, GdActionsWireParts};
static const PlWireType int8_t_m1_3Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 3, NULL};
static const PlWireType int32_t_0_1000000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 1000000000, NULL};
static const PlWireType uint8_t_0_12Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 12, NULL};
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
    {&uint8_t_0_12Wire, offsetof(PlRoom, phase)},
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
static const PlWireType uint8_t_0_28Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 28, NULL};
static const PlWirePart GdSeat_handWireParts[] = {
    {&GdCardListWire, offsetof(GdSeat, hand.value) - offsetof(GdSeat, hand)},
};
static const PlWireType GdSeat_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdSeat *)0)->hand), 0, 1, GdSeat_handWireParts};
static const PlWirePart GdSeat_last_playWireParts[] = {
    {&GdPlayWire, offsetof(GdSeat, last_play.value) - offsetof(GdSeat, last_play)},
};
static const PlWireType GdSeat_last_playWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdSeat *)0)->last_play), 0, 1, GdSeat_last_playWireParts};
static const PlWirePart GdSeat_gaveWireParts[] = {
    {&uint8_t_16_143Wire, offsetof(GdSeat, gave.value) - offsetof(GdSeat, gave)},
};
static const PlWireType GdSeat_gaveWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdSeat *)0)->gave), 0, 1, GdSeat_gaveWireParts};
static const PlWireType uint8_t_0_2Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 2, NULL};
static const PlWirePart GdSeatWireParts[] = {
    {&uint8_t_0_28Wire, offsetof(GdSeat, count)},
    {&bool_0_1Wire, offsetof(GdSeat, ready)},
    {&GdSeat_handWire, offsetof(GdSeat, hand)},
    {&GdCardListWire, offsetof(GdSeat, played)},
    {&uint8_t_0_28Wire, offsetof(GdSeat, plays)},
    {&bool_0_1Wire, offsetof(GdSeat, passed)},
    {&GdSeat_last_playWire, offsetof(GdSeat, last_play)},
    {&bool_0_1Wire, offsetof(GdSeat, announced)},
    {&GdSeat_gaveWire, offsetof(GdSeat, gave)},
    {&int8_t_m1_3Wire, offsetof(GdSeat, gave_to)},
    {&uint8_t_0_2Wire, offsetof(GdSeat, resisted)},
};
static const PlWireType GdSeatWire = {PL_WIRE_STRUCT, 0, sizeof(GdSeat), 0, 11, GdSeatWireParts};
static const PlWirePart GdView_seatsWireParts[] = {
    {&GdSeatWire, 0},
};
static const PlWireType GdView_seatsWire = {PL_WIRE_ARRAY, 0, sizeof(((GdView *)0)->seats), 0, 4, GdView_seatsWireParts};
static const PlWirePart GdResult_ledgerWireParts[] = {
    {&PlPaymentWire, offsetof(GdResult, ledger.items) - offsetof(GdResult, ledger)},
};
static const PlWireType GdResult_ledgerWire = {PL_WIRE_LIST, 0, sizeof(((GdResult *)0)->ledger), 0, 2, GdResult_ledgerWireParts};
static const PlWirePart GdFinishWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(GdFinish, items)},
};
static const PlWireType GdFinishWire = {PL_WIRE_LIST, 0, sizeof(GdFinish), 0, 3, GdFinishWireParts};
static const PlWireType uint8_t_1_4Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 4, NULL};
static const PlWirePart GdResultWireParts[] = {
    {&PlAmountsWire, offsetof(GdResult, deltas)},
    {&GdResult_ledgerWire, offsetof(GdResult, ledger)},
    {&uint8_t_0_3Wire, offsetof(GdResult, winner)},
    {&GdFinishWire, offsetof(GdResult, finish)},
    {&uint8_t_1_4Wire, offsetof(GdResult, advance)},
    {&bool_0_1Wire, offsetof(GdResult, passed_a)},
};
static const PlWireType GdResultWire = {PL_WIRE_STRUCT, 0, sizeof(GdResult), 0, 6, GdResultWireParts};
static const PlWirePart GdView_resultWireParts[] = {
    {&GdResultWire, offsetof(GdView, result.value) - offsetof(GdView, result)},
};
static const PlWireType GdView_resultWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdView *)0)->result), 0, 1, GdView_resultWireParts};
static const PlWirePart GdView_lastWireParts[] = {
    {&GdPlayWire, offsetof(GdView, last.value) - offsetof(GdView, last)},
};
static const PlWireType GdView_lastWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdView *)0)->last), 0, 1, GdView_lastWireParts};
static const PlWireType int8_t_m1_1Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 1, NULL};
static const PlWireType uint16_t_0_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 0, 1000, NULL};
static const PlWirePart GdTeamWireParts[] = {
    {&uint8_t_3_15Wire, offsetof(GdTeam, level)},
    {&uint16_t_0_1000Wire, offsetof(GdTeam, failures)},
};
static const PlWireType GdTeamWire = {PL_WIRE_STRUCT, 0, sizeof(GdTeam), 0, 2, GdTeamWireParts};
static const PlWirePart GdTeamsWireParts[] = {
    {&GdTeamWire, offsetof(GdTeams, items)},
};
static const PlWireType GdTeamsWire = {PL_WIRE_LIST, 0, sizeof(GdTeams), 0, 2, GdTeamsWireParts};
static const PlWirePart GdFaceUpWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(GdFaceUp, seat)},
    {&uint8_t_16_143Wire, offsetof(GdFaceUp, card)},
};
static const PlWireType GdFaceUpWire = {PL_WIRE_STRUCT, 0, sizeof(GdFaceUp), 0, 2, GdFaceUpWireParts};
static const PlWirePart GdView_face_upWireParts[] = {
    {&GdFaceUpWire, offsetof(GdView, face_up.value) - offsetof(GdView, face_up)},
};
static const PlWireType GdView_face_upWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdView *)0)->face_up), 0, 1, GdView_face_upWireParts};
static const PlWirePart GdViewWireParts[] = {
    {&PlRoomOwnWire, offsetof(GdView, room)},
    {&GdCardListWire, offsetof(GdView, hand)},
    {&GdView_seatsWire, offsetof(GdView, seats)},
    {&GdView_resultWire, offsetof(GdView, result)},
    {&GdActionsWire, offsetof(GdView, actions)},
    {&GdView_lastWire, offsetof(GdView, last)},
    {&int8_t_m1_3Wire, offsetof(GdView, last_seat)},
    {&uint8_t_3_15Wire, offsetof(GdView, level)},
    {&int8_t_m1_1Wire, offsetof(GdView, level_team)},
    {&GdTeamsWire, offsetof(GdView, teams)},
    {&GdFinishWire, offsetof(GdView, finish)},
    {&GdFinishWire, offsetof(GdView, previous_finish)},
    {&GdView_face_upWire, offsetof(GdView, face_up)},
};
const PlWireType GdViewWire = {PL_WIRE_STRUCT, 0, sizeof(GdView), 0, 13, GdViewWireParts};
static const PlWirePart GdDealtWireParts[] = {
    {&GdViewWire, offsetof(GdDealt, view)},
};
const PlWireType GdDealtWire = {PL_WIRE_STRUCT, 0, sizeof(GdDealt), 0, 1, GdDealtWireParts};
static const PlWirePart GdPromptedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(GdPrompted, seat)},
    {&int32_t_0_1000000000Wire, offsetof(GdPrompted, prompt)},
    {&GdActionsWire, offsetof(GdPrompted, actions)},
};
const PlWireType GdPromptedWire = {PL_WIRE_STRUCT, 1, sizeof(GdPrompted), 0, 3, GdPromptedWireParts};
static const PlWirePart GdSettledWireParts[] = {
    {&GdResultWire, offsetof(GdSettled, result)},
};
const PlWireType GdSettledWire = {PL_WIRE_STRUCT, 7, sizeof(GdSettled), 0, 1, GdSettledWireParts};
static const PlWirePart GdChanges_finishWireParts[] = {
    {&GdFinishWire, offsetof(GdChanges, finish.value) - offsetof(GdChanges, finish)},
};
static const PlWireType GdChanges_finishWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->finish), 0, 1, GdChanges_finishWireParts};
static const PlWirePart GdChanges_teamsWireParts[] = {
    {&GdTeamsWire, offsetof(GdChanges, teams.value) - offsetof(GdChanges, teams)},
};
static const PlWireType GdChanges_teamsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->teams), 0, 1, GdChanges_teamsWireParts};
static const PlWirePart GdChanges_handWireParts[] = {
    {&GdCardListWire, offsetof(GdChanges, hand.value) - offsetof(GdChanges, hand)},
};
static const PlWireType GdChanges_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->hand), 0, 1, GdChanges_handWireParts};
static const PlWirePart GdChanges_announcedWireParts[] = {
    {&bool_0_1Wire, offsetof(GdChanges, announced.value) - offsetof(GdChanges, announced)},
};
static const PlWireType GdChanges_announcedWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->announced), 0, 1, GdChanges_announcedWireParts};
static const PlWirePart GdChanges_gaveWireParts[] = {
    {&uint8_t_16_143Wire, offsetof(GdChanges, gave.value) - offsetof(GdChanges, gave)},
};
static const PlWireType GdChanges_gaveWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->gave), 0, 1, GdChanges_gaveWireParts};
static const PlWirePart GdChanges_gave_toWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(GdChanges, gave_to.value) - offsetof(GdChanges, gave_to)},
};
static const PlWireType GdChanges_gave_toWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->gave_to), 0, 1, GdChanges_gave_toWireParts};
static const PlWirePart GdChanges_resistedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(GdChanges, resisted.value) - offsetof(GdChanges, resisted)},
};
static const PlWireType GdChanges_resistedWire = {PL_WIRE_OPTIONAL, 0, sizeof(((GdChanges *)0)->resisted), 0, 1, GdChanges_resistedWireParts};
static const PlWirePart GdChangesWireParts[] = {
    {&GdChanges_finishWire, offsetof(GdChanges, finish)},
    {&GdChanges_teamsWire, offsetof(GdChanges, teams)},
    {&GdChanges_handWire, offsetof(GdChanges, hand)},
    {&GdChanges_announcedWire, offsetof(GdChanges, announced)},
    {&GdChanges_gaveWire, offsetof(GdChanges, gave)},
    {&GdChanges_gave_toWire, offsetof(GdChanges, gave_to)},
    {&GdChanges_resistedWire, offsetof(GdChanges, resisted)},
};
static const PlWireType GdChangesWire = {PL_WIRE_STRUCT, 0, sizeof(GdChanges), 0, 7, GdChangesWireParts};
static const PlWirePart GdChangedWireParts[] = {
    {&int8_t_m1_3Wire, offsetof(GdChanged, seat)},
    {&GdChangesWire, offsetof(GdChanged, fields)},
};
const PlWireType GdChangedWire = {PL_WIRE_STRUCT, 9, sizeof(GdChanged), 0, 2, GdChangedWireParts};
static const PlWirePart GdPlayedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(GdPlayed, seat)},
    {&GdPlayWire, offsetof(GdPlayed, play)},
};
const PlWireType GdPlayedWire = {PL_WIRE_STRUCT, 20, sizeof(GdPlayed), 0, 2, GdPlayedWireParts};
static const PlWirePart GdPassedWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(GdPassed, seat)},
    {&bool_0_1Wire, offsetof(GdPassed, ends_trick)},
};
const PlWireType GdPassedWire = {PL_WIRE_STRUCT, 21, sizeof(GdPassed), 0, 2, GdPassedWireParts};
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
    {&uint8_t_0_12Wire, offsetof(PlReferee, told_phase)},
    {&int8_t_m1_3Wire, offsetof(PlReferee, told_turn)},
    {&uint16_t_0_384Wire, offsetof(PlReferee, collected)},
    {&PlScriptWire, offsetof(PlReferee, script)},
};
static const PlWireType PlRefereeOwnWire = {PL_WIRE_STRUCT, 0, sizeof(PlReferee), 0, 10, PlRefereeOwnWireParts};
static const PlWirePart GdTable_giftsWireParts[] = {
    {&uint8_t_0_255Wire, 0},
};
static const PlWireType GdTable_giftsWire = {PL_WIRE_ARRAY, 0, sizeof(((GdTable *)0)->gifts), 0, 4, GdTable_giftsWireParts};
static const PlWirePart GdTableWireParts[] = {
    {&GdViewWire, offsetof(GdTable, all)},
    {&PlRefereeOwnWire, offsetof(GdTable, referee)},
    {&GdTable_giftsWire, offsetof(GdTable, gifts)},
    {&bool_0_1Wire, offsetof(GdTable, crosses)},
};
const PlWireType GdTableWire = {PL_WIRE_STRUCT, 0, sizeof(GdTable), 0, 4, GdTableWireParts};
