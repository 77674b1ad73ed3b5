/* Generated from the headers by `npm run generate`. */
/* clang-format off */
#include "paodekuai/wire_types.generated.h"
#include "paodekuai/bot/bot.h"
#include "paodekuai/options.h"
#include "paodekuai/plays/play.h"
#include "paodekuai/table/events.h"
#include "paodekuai/table/state.h"
#include "paodekuai/table/types.h"

const PlWireType PkPlayTypeWire = {PL_WIRE_INTEGER, 0, sizeof(PkPlayType), 0, 9, NULL};
static const PlWireType PkActionType_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(PkActionType), 0, 2, NULL};
static const PlWireType uint8_t_3_143Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 3, 143, NULL};
static const PlWirePart PkCardListWireParts[] = {
    {&uint8_t_3_143Wire, offsetof(PkCardList, items)},
};
static const PlWireType PkCardListWire = {PL_WIRE_LIST, 0, sizeof(PkCardList), 0, 16, PkCardListWireParts};
static const PlWireType uint8_t_3_15Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 3, 15, NULL};
static const PlWireType uint8_t_1_12Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 1, 12, NULL};
static const PlWirePart PkPatternWireParts[] = {
    {&PkPlayTypeWire, offsetof(PkPattern, type)},
    {&uint8_t_3_15Wire, offsetof(PkPattern, rank)},
    {&uint8_t_1_12Wire, offsetof(PkPattern, length)},
};
static const PlWireType PkPatternWire = {PL_WIRE_STRUCT, 0, sizeof(PkPattern), 0, 3, PkPatternWireParts};
static const PlWirePart PkAction_asWireParts[] = {
    {&PkPatternWire, offsetof(PkAction, as.value) - offsetof(PkAction, as)},
};
static const PlWireType PkAction_asWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkAction *)0)->as), 0, 1, PkAction_asWireParts};
static const PlWirePart PkActionWireParts[] = {
    {&PkActionType_0_2Wire, offsetof(PkAction, type)},
    {&PkCardListWire, offsetof(PkAction, cards)},
    {&PkAction_asWire, offsetof(PkAction, as)},
};
const PlWireType PkActionWire = {PL_WIRE_STRUCT, 0, sizeof(PkAction), 0, 3, PkActionWireParts};
static const PlWireType int32_t_0_10000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 10000, NULL};
static const PlWirePart PkRankedWireParts[] = {
    {&PkActionWire, offsetof(PkRanked, action)},
    {&int32_t_0_10000Wire, offsetof(PkRanked, score)},
};
static const PlWireType PkRankedWire = {PL_WIRE_STRUCT, 0, sizeof(PkRanked), 0, 2, PkRankedWireParts};
static const PlWirePart PkRankingWireParts[] = {
    {&PkRankedWire, offsetof(PkRanking, items)},
};
const PlWireType PkRankingWire = {PL_WIRE_LIST, 0, sizeof(PkRanking), 0, 6, PkRankingWireParts};
const PlWireType PkPresetWire = {PL_WIRE_INTEGER, 0, sizeof(PkPreset), 0, 1, NULL};
static const PlWireType uint8_t_2_3Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 2, 3, NULL};
static const PlWireType uint8_t_15_16Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 15, 16, NULL};
static const PlWireType uint8_t_5_6Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 5, 6, NULL};
static const PlWireType bool_0_1Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(bool), 0, 1, NULL};
static const PlWireType PkOneCardRule_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(PkOneCardRule), 0, 2, NULL};
static const PlWireType PkFirstLead_0_4Wire = {PL_WIRE_INTEGER, 0, sizeof(PkFirstLead), 0, 4, NULL};
static const PlWireType PkLaterLeads_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(PkLaterLeads), 0, 2, NULL};
static const PlWireType PkOpeningDuty_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(PkOpeningDuty), 0, 2, NULL};
static const PlWireType uint16_t_0_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 0, 1000, NULL};
static const PlWireType PkBombsPaid_0_1Wire = {PL_WIRE_INTEGER, 0, sizeof(PkBombsPaid), 0, 1, NULL};
static const PlWireType PkHeartTen_0_2Wire = {PL_WIRE_INTEGER, 0, sizeof(PkHeartTen), 0, 2, NULL};
static const PlWireType int32_t_1_1000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 1, 1000000, NULL};
static const PlWireType uint8_t_0_143Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 143, NULL};
static const PlWirePart PkOptionsWireParts[] = {
    {&uint8_t_2_3Wire, offsetof(PkOptions, players)},
    {&uint8_t_15_16Wire, offsetof(PkOptions, hand_size)},
    {&uint8_t_5_6Wire, offsetof(PkOptions, shortest_straight)},
    {&bool_0_1Wire, offsetof(PkOptions, four_one)},
    {&bool_0_1Wire, offsetof(PkOptions, four_two)},
    {&bool_0_1Wire, offsetof(PkOptions, four_three)},
    {&bool_0_1Wire, offsetof(PkOptions, fourth_card_kickers)},
    {&bool_0_1Wire, offsetof(PkOptions, short_trio_leads)},
    {&bool_0_1Wire, offsetof(PkOptions, short_trio_follows)},
    {&bool_0_1Wire, offsetof(PkOptions, short_plane_leads)},
    {&bool_0_1Wire, offsetof(PkOptions, short_plane_follows)},
    {&bool_0_1Wire, offsetof(PkOptions, short_any_time)},
    {&bool_0_1Wire, offsetof(PkOptions, aces_bomb)},
    {&bool_0_1Wire, offsetof(PkOptions, split_bombs)},
    {&bool_0_1Wire, offsetof(PkOptions, must_beat)},
    {&PkOneCardRule_0_2Wire, offsetof(PkOptions, one_card_rule)},
    {&PkFirstLead_0_4Wire, offsetof(PkOptions, first_lead)},
    {&PkLaterLeads_0_2Wire, offsetof(PkOptions, later_leads)},
    {&PkOpeningDuty_0_2Wire, offsetof(PkOptions, play_opening_card)},
    {&bool_0_1Wire, offsetof(PkOptions, last_card_free)},
    {&uint16_t_0_1000Wire, offsetof(PkOptions, bomb_points)},
    {&PkBombsPaid_0_1Wire, offsetof(PkOptions, bombs_paid)},
    {&PkHeartTen_0_2Wire, offsetof(PkOptions, heart_ten)},
    {&int32_t_1_1000000Wire, offsetof(PkOptions, base)},
    {&bool_0_1Wire, offsetof(PkOptions, next_has_one)},
    {&uint8_t_0_143Wire, offsetof(PkOptions, opening_card)},
};
const PlWireType PkOptionsWire = {PL_WIRE_STRUCT, 0, sizeof(PkOptions), 0, 26, PkOptionsWireParts};
static const PlWirePart PkPlayWireParts[] = {
    {&PkPlayTypeWire, offsetof(PkPlay, type)},
    {&uint8_t_3_15Wire, offsetof(PkPlay, rank)},
    {&uint8_t_1_12Wire, offsetof(PkPlay, length)},
    {&PkCardListWire, offsetof(PkPlay, cards)},
};
const PlWireType PkPlayWire = {PL_WIRE_STRUCT, 0, sizeof(PkPlay), 0, 4, PkPlayWireParts};
static const PlWirePart PkActionsWireParts[] = {
    {&PkActionWire, offsetof(PkActions, items)},
};
const PlWireType PkActionsWire = {PL_WIRE_LIST, 0, sizeof(PkActions), 0, 1, PkActionsWireParts};
static const PlWireType int8_t_m1_3Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 3, NULL};
static const PlWireType int32_t_0_1000000000Wire = {PL_WIRE_INTEGER, 0, sizeof(int32_t), 0, 1000000000, NULL};
static const PlWireType uint8_t_0_2Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 2, NULL};
static const PlWireType uint16_t_1_1000Wire = {PL_WIRE_INTEGER, 0, sizeof(uint16_t), 1, 1000, NULL};
static const PlWireType uint8_t_0_3Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 3, NULL};
static const PlWireType int64_t_m4503599627370496_4503599627370496Wire = {PL_WIRE_INTEGER, 0, sizeof(int64_t), 0, 0, NULL};
static const PlWirePart PlAmountsWireParts[] = {
    {&int64_t_m4503599627370496_4503599627370496Wire, offsetof(PlAmounts, items)},
};
static const PlWireType PlAmountsWire = {PL_WIRE_LIST, 0, sizeof(PlAmounts), 0, 4, PlAmountsWireParts};
static const PlWireType uint8_t_0_17Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 17, NULL};
static const PlWirePart PlPaymentWireParts[] = {
    {&uint8_t_0_3Wire, offsetof(PlPayment, from)},
    {&uint8_t_0_3Wire, offsetof(PlPayment, to)},
    {&uint8_t_0_17Wire, offsetof(PlPayment, reason)},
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
    {&uint8_t_0_2Wire, offsetof(PlRoom, phase)},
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
static const PlWireType uint8_t_0_16Wire = {PL_WIRE_TINY_INTEGER, 0, sizeof(uint8_t), 0, 16, NULL};
static const PlWirePart PkSeat_handWireParts[] = {
    {&PkCardListWire, offsetof(PkSeat, hand.value) - offsetof(PkSeat, hand)},
};
static const PlWireType PkSeat_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkSeat *)0)->hand), 0, 1, PkSeat_handWireParts};
static const PlWirePart PkSeat_last_playWireParts[] = {
    {&PkPlayWire, offsetof(PkSeat, last_play.value) - offsetof(PkSeat, last_play)},
};
static const PlWireType PkSeat_last_playWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkSeat *)0)->last_play), 0, 1, PkSeat_last_playWireParts};
static const PlWirePart PkSeatWireParts[] = {
    {&uint8_t_0_16Wire, offsetof(PkSeat, count)},
    {&bool_0_1Wire, offsetof(PkSeat, ready)},
    {&PkSeat_handWire, offsetof(PkSeat, hand)},
    {&PkCardListWire, offsetof(PkSeat, played)},
    {&uint8_t_0_16Wire, offsetof(PkSeat, plays)},
    {&uint8_t_0_16Wire, offsetof(PkSeat, bombs)},
    {&bool_0_1Wire, offsetof(PkSeat, passed)},
    {&PkSeat_last_playWire, offsetof(PkSeat, last_play)},
};
static const PlWireType PkSeatWire = {PL_WIRE_STRUCT, 0, sizeof(PkSeat), 0, 8, PkSeatWireParts};
static const PlWirePart PkView_seatsWireParts[] = {
    {&PkSeatWire, offsetof(PkView, seats.items) - offsetof(PkView, seats)},
};
static const PlWireType PkView_seatsWire = {PL_WIRE_LIST, 0, sizeof(((PkView *)0)->seats), 0, 3, PkView_seatsWireParts};
static const PlWirePart PkResult_ledgerWireParts[] = {
    {&PlPaymentWire, offsetof(PkResult, ledger.items) - offsetof(PkResult, ledger)},
};
static const PlWireType PkResult_ledgerWire = {PL_WIRE_LIST, 0, sizeof(((PkResult *)0)->ledger), 0, 8, PkResult_ledgerWireParts};
static const PlWireType uint8_t_0_64Wire = {PL_WIRE_INTEGER, 0, sizeof(uint8_t), 0, 64, NULL};
static const PlWirePart PkShareWireParts[] = {
    {&uint8_t_0_16Wire, offsetof(PkShare, left)},
    {&bool_0_1Wire, offsetof(PkShare, shut_out)},
    {&uint8_t_0_64Wire, offsetof(PkShare, points)},
    {&uint8_t_0_16Wire, offsetof(PkShare, bombs)},
};
static const PlWireType PkShareWire = {PL_WIRE_STRUCT, 0, sizeof(PkShare), 0, 4, PkShareWireParts};
static const PlWirePart PkResult_seatsWireParts[] = {
    {&PkShareWire, offsetof(PkResult, seats.items) - offsetof(PkResult, seats)},
};
static const PlWireType PkResult_seatsWire = {PL_WIRE_LIST, 0, sizeof(((PkResult *)0)->seats), 0, 3, PkResult_seatsWireParts};
static const PlWireType int8_t_m1_2Wire = {PL_WIRE_INTEGER, 0, sizeof(int8_t), -1, 2, NULL};
static const PlWirePart PkResultWireParts[] = {
    {&PlAmountsWire, offsetof(PkResult, deltas)},
    {&PkResult_ledgerWire, offsetof(PkResult, ledger)},
    {&uint8_t_0_2Wire, offsetof(PkResult, winner)},
    {&PkResult_seatsWire, offsetof(PkResult, seats)},
    {&int8_t_m1_2Wire, offsetof(PkResult, heart_ten)},
    {&int8_t_m1_2Wire, offsetof(PkResult, liable)},
};
static const PlWireType PkResultWire = {PL_WIRE_STRUCT, 0, sizeof(PkResult), 0, 6, PkResultWireParts};
static const PlWirePart PkView_resultWireParts[] = {
    {&PkResultWire, offsetof(PkView, result.value) - offsetof(PkView, result)},
};
static const PlWireType PkView_resultWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkView *)0)->result), 0, 1, PkView_resultWireParts};
static const PlWirePart PkView_lastWireParts[] = {
    {&PkPlayWire, offsetof(PkView, last.value) - offsetof(PkView, last)},
};
static const PlWireType PkView_lastWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkView *)0)->last), 0, 1, PkView_lastWireParts};
static const PlWirePart PkViewWireParts[] = {
    {&PlRoomOwnWire, offsetof(PkView, room)},
    {&PkCardListWire, offsetof(PkView, hand)},
    {&PkView_seatsWire, offsetof(PkView, seats)},
    {&PkView_resultWire, offsetof(PkView, result)},
    {&PkActionsWire, offsetof(PkView, actions)},
    {&PkView_lastWire, offsetof(PkView, last)},
    {&int8_t_m1_2Wire, offsetof(PkView, last_seat)},
    {&uint8_t_0_143Wire, offsetof(PkView, opening_card)},
};
const PlWireType PkViewWire = {PL_WIRE_STRUCT, 0, sizeof(PkView), 0, 8, PkViewWireParts};
static const PlWirePart PkDealtWireParts[] = {
    {&PkViewWire, offsetof(PkDealt, view)},
};
const PlWireType PkDealtWire = {PL_WIRE_STRUCT, 0, sizeof(PkDealt), 0, 1, PkDealtWireParts};
static const PlWirePart PkPromptedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(PkPrompted, seat)},
    {&int32_t_0_1000000000Wire, offsetof(PkPrompted, prompt)},
    {&PkActionsWire, offsetof(PkPrompted, actions)},
};
const PlWireType PkPromptedWire = {PL_WIRE_STRUCT, 1, sizeof(PkPrompted), 0, 3, PkPromptedWireParts};
static const PlWirePart PkSettledWireParts[] = {
    {&PkResultWire, offsetof(PkSettled, result)},
};
const PlWireType PkSettledWire = {PL_WIRE_STRUCT, 7, sizeof(PkSettled), 0, 1, PkSettledWireParts};
static const PlWirePart PkChangedFields_handWireParts[] = {
    {&PkCardListWire, offsetof(PkChangedFields, hand.value) - offsetof(PkChangedFields, hand)},
};
static const PlWireType PkChangedFields_handWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkChangedFields *)0)->hand), 0, 1, PkChangedFields_handWireParts};
static const PlWirePart PkChangedFields_bombsWireParts[] = {
    {&uint8_t_0_16Wire, offsetof(PkChangedFields, bombs.value) - offsetof(PkChangedFields, bombs)},
};
static const PlWireType PkChangedFields_bombsWire = {PL_WIRE_OPTIONAL, 0, sizeof(((PkChangedFields *)0)->bombs), 0, 1, PkChangedFields_bombsWireParts};
static const PlWirePart PkChangedFieldsWireParts[] = {
    {&PkChangedFields_handWire, offsetof(PkChangedFields, hand)},
    {&PkChangedFields_bombsWire, offsetof(PkChangedFields, bombs)},
};
static const PlWireType PkChangedFieldsWire = {PL_WIRE_STRUCT, 0, sizeof(PkChangedFields), 0, 2, PkChangedFieldsWireParts};
static const PlWirePart PkChangedWireParts[] = {
    {&int8_t_m1_3Wire, offsetof(PkChanged, seat)},
    {&PkChangedFieldsWire, offsetof(PkChanged, fields)},
};
const PlWireType PkChangedWire = {PL_WIRE_STRUCT, 9, sizeof(PkChanged), 0, 2, PkChangedWireParts};
static const PlWirePart PkPlayedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(PkPlayed, seat)},
    {&PkPlayWire, offsetof(PkPlayed, play)},
};
const PlWireType PkPlayedWire = {PL_WIRE_STRUCT, 20, sizeof(PkPlayed), 0, 2, PkPlayedWireParts};
static const PlWirePart PkPassedWireParts[] = {
    {&uint8_t_0_2Wire, offsetof(PkPassed, seat)},
    {&bool_0_1Wire, offsetof(PkPassed, ends_trick)},
};
const PlWireType PkPassedWire = {PL_WIRE_STRUCT, 21, sizeof(PkPassed), 0, 2, PkPassedWireParts};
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
    {&uint8_t_0_2Wire, offsetof(PlReferee, told_phase)},
    {&int8_t_m1_3Wire, offsetof(PlReferee, told_turn)},
    {&uint16_t_0_384Wire, offsetof(PlReferee, collected)},
    {&PlScriptWire, offsetof(PlReferee, script)},
};
static const PlWireType PlRefereeOwnWire = {PL_WIRE_STRUCT, 0, sizeof(PlReferee), 0, 10, PlRefereeOwnWireParts};
static const PlWirePart PkTableWireParts[] = {
    {&PkViewWire, offsetof(PkTable, all)},
    {&PlRefereeOwnWire, offsetof(PkTable, referee)},
    {&int8_t_m1_2Wire, offsetof(PkTable, at_risk)},
};
const PlWireType PkTableWire = {PL_WIRE_STRUCT, 0, sizeof(PkTable), 0, 3, PkTableWireParts};
