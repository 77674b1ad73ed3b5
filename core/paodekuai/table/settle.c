/* settle.c: a hand's bill. */
#include "paodekuai/table/points.h"
#include "paodekuai/table/steps.h"
#include "room/coins.h"

/* Every payment of the game goes through here. */
static void pay(const PkFlow *flow, int from, int to, int points, PlReason reason) {
    pl_room_pay(&flow->table->all.room, flow->log, from, to,
                (int64_t)points * flow->rules->options.base, reason);
}

static int heart_ten_seat(const PkView *all, const PkOptions *options) {
    for (int seat = 0; options->heart_ten != PK_TEN_OFF && seat < options->players; seat++) {
        const PkSeat *at = &all->seats.items[seat];
        if (pk_lists_card(&at->hand.value, PK_HEART_TEN) ||
            pk_lists_card(&at->played, PK_HEART_TEN)) {
            return seat;
        }
    }
    return PL_NO_SEAT;
}

static void explain_result(PkView *all, const PkOptions *options, int winner, int liable) {
    PkResult *result = &all->result.value;
    int heart_ten = heart_ten_seat(all, options);
    *result = (PkResult){.winner = (PkSeatNumber)winner,
                         .heart_ten = (PkMaybeSeat)heart_ten,
                         .liable = (PkMaybeSeat)liable};
    for (int seat = 0; seat < options->players; seat++) {
        const PkSeat *at = &all->seats.items[seat];
        int points = pk_card_points(options, at->count, heart_ten == seat || heart_ten == winner);
        PkShare share = {.left = at->count,
                         .shut_out = at->count == options->hand_size,
                         .points = (uint8_t)points,
                         .bombs = (PkCount)pk_bombs_paid(options, at->bombs, seat == winner)};
        PL_PUSH(result->seats, share);
    }
    all->result.present = true;
}

static void pay_for_cards(const PkFlow *flow, const PkResult *result) {
    for (int seat = 0; seat < result->seats.count; seat++) {
        int payer = result->liable == PL_NO_SEAT ? seat : result->liable;
        pay(flow, payer, result->winner, result->seats.items[seat].points,
            payer == seat ? PL_REASON_WIN : PL_REASON_LIABILITY);
    }
}

static void pay_for_bombs(const PkFlow *flow, const PkResult *result) {
    for (int bomber = 0; bomber < result->seats.count; bomber++) {
        int points = result->seats.items[bomber].bombs * flow->rules->options.bomb_points;
        for (int seat = 0; seat < result->seats.count; seat++) {
            if (seat != bomber) {
                pay(flow, seat, bomber, points, PL_REASON_BOMB);
            }
        }
    }
}

void pk_settle(const PkFlow *flow, int winner, int liable) {
    PkView *all = &flow->table->all;
    PkResult *result = &all->result.value;
    PL_ASSERT(all->seats.items[winner].count == 0 && all->room.ledger.count == 0);
    explain_result(all, &flow->rules->options, winner, liable);
    for (int seat = 0; seat < all->seats.count; seat++) {
        PL_EMIT(flow->log, PL_EVERYONE, PkChanged, (PlMaybeSeat)seat,
                {.hand = {true, all->seats.items[seat].hand.value}});
    }
    pay_for_cards(flow, result);
    pay_for_bombs(flow, result);
    pl_collect_debts(&all->room, &flow->table->referee, flow->log);
    for (int i = 0; i < all->room.ledger.count; i++) {
        PL_PUSH(result->ledger, all->room.ledger.items[i]);
    }
    pl_room_settle(&all->room, &flow->table->referee, &result->deltas);
    PL_EMIT(flow->log, PL_EVERYONE, PkSettled, *result);
}
