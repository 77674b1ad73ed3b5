/* tricks.c: a hand from its first play to its bill. */
#include "doudizhu/table/flow.h"

void dd_multiply(DdMultiplier *multiplier, int factor) {
    *multiplier =
        *multiplier > DD_MAX_MULTIPLIER / factor ? DD_MAX_MULTIPLIER : *multiplier * factor;
}

static int bomb_factor(const DdBombFactors *factors, const DdPlay *play) {
    if (play->type == DD_ROCKET) {
        return factors->rocket;
    }
    if (play->cards.count > DD_SUITS) {
        return factors->long_bomb;
    }
    if (play->bomb == DD_SOFT) {
        return factors->soft;
    }
    return play->bomb == DD_PURE ? factors->pure : factors->hard;
}

static void count_bomb(DdTable *table, const DdOptions *options, const DdPlay *play) {
    DdView *all = &table->all;
    int most = options->bomb_cap == DD_NO_BOMB_CAP ? DD_MAX_HAND : options->bomb_cap;
    if (play->type >= DD_BOMB && all->bombs < most) {
        all->bombs++;
        int factor = bomb_factor(&options->bomb_factors, play);
        dd_multiply(&all->multiplier, factor);
        dd_multiply(&table->bomb_factor, factor);
    }
}

static void pay_farmer(const DdFlow *flow, int farmer, bool landlord_won) {
    DdView *all = &flow->table->all;
    const DdOptions *options = &flow->rules->options;
    int landlord = all->result.value.landlord;
    int64_t stake =
        (int64_t)all->multiplier * all->seats[farmer].factor * all->seats[landlord].factor;
    int64_t amount = (stake < options->cap ? stake : options->cap) * options->base;
    pl_room_pay(&all->room, flow->log, landlord_won ? farmer : landlord,
                landlord_won ? landlord : farmer, amount, PL_REASON_WIN);
}

static void explain_result(DdTable *table, int winner) {
    DdView *all = &table->all;
    const DdSeat *seats = all->seats;
    int landlord = (uint8_t)all->landlord;
    int farmers_plays = seats[0].plays + seats[1].plays + seats[2].plays - seats[landlord].plays;
    DdResult *result = &all->result.value;
    *result = (DdResult){.winner = (DdSeatNumber)winner,
                         .landlord = (DdSeatNumber)landlord,
                         .bombs = all->bombs,
                         .robs = table->robs,
                         .bomb_factor = table->bomb_factor,
                         .spring = farmers_plays == 0,
                         .anti_spring = winner != landlord && seats[landlord].plays == 1};
    dd_multiply(&all->multiplier, result->spring || result->anti_spring ? 2 : 1);
    result->multiplier = all->multiplier;
    all->result.present = true;
}

static void settle(const DdFlow *flow, int winner) {
    DdView *all = &flow->table->all;
    DdResult *result = &all->result.value;
    explain_result(flow->table, winner);
    for (int seat = 0; seat < DD_SEATS; seat++) {
        dd_reveal(flow, seat, PL_EVERYONE);
    }
    for (int seat = 0; seat < DD_SEATS; seat++) {
        if (seat != result->landlord) {
            pay_farmer(flow, seat, winner == result->landlord);
        }
    }
    for (int i = 0; i < all->room.ledger.count; i++) {
        PL_PUSH(result->ledger, all->room.ledger.items[i]);
    }
    pl_room_settle(&all->room, &flow->table->referee, &result->deltas);
    PL_EMIT(flow->log, PL_EVERYONE, DdSettled, *result);
}

void dd_take_play(const DdFlow *flow, int seat, const DdPlay *play) {
    DdView *all = &flow->table->all;
    DdSeat *at = &all->seats[seat];
    dd_take_cards(&at->hand.value, &play->cards);
    at->count = (DdCount)at->hand.value.count;
    for (int i = 0; i < play->cards.count; i++) {
        PL_PUSH(at->played, play->cards.items[i]);
    }
    at->plays++;
    at->passed = false;
    all->last.present = at->last_play.present = true;
    all->last.value = at->last_play.value = *play;
    all->last_seat = (DdMaybeSeat)seat;
    count_bomb(flow->table, &flow->rules->options, play);
    PL_EMIT(flow->log, PL_EVERYONE, DdPlayed, (DdSeatNumber)seat, *play, all->multiplier,
            all->bombs);
    if (at->count) {
        dd_give_turn(flow->table, PL_PHASE_PLAYING, dd_next_seat(seat));
    } else {
        settle(flow, seat);
    }
}

void dd_take_pass(const DdFlow *flow, int seat) {
    DdView *all = &flow->table->all;
    bool ends_trick = dd_next_seat(seat) == all->last_seat;
    all->seats[seat].passed = true;
    all->seats[seat].last_play.present = false;
    if (ends_trick) {
        all->last.present = false;
        all->last_seat = PL_NO_SEAT;
    }
    PL_EMIT(flow->log, PL_EVERYONE, DdPassed, (DdSeatNumber)seat, ends_trick);
}
