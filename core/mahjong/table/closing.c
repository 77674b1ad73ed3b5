#include "mahjong/table/closing.h"

#include "mahjong/table/dealer.h"
#include "mahjong/table/mixed_kongs.h"
#include "mahjong/table/parties.h"
#include "mahjong/table/standings.h"

MjStep mj_end_wall(MjPlay *play) {
    MjResult *bill = &play->table->bill;
    MjBooks *books = mj_open_books(play);
    PlSeatSet checked = mj_checks_standings(play->rules) ? mj_seats_in(play) : 0;
    mj_note_standings(books, checked, &bill->standings);
    MJ_EACH_SEAT(seat, checked) {
        play->secrets->seats[seat].is_shown = true;
    }
    if (!books->overflowed) {
        mj_pay_wall_end(
            books, &(MjWallOutcome){&bill->standings, &play->secrets->kongs, bill->wins.count > 0});
    }
    mj_pay_mixed_kongs(books, mj_seats_in(play));
    bill->wall_ended = true;
    return mj_step(MJ_STEP_SETTLE);
}

static bool hides_priced_tile(const MjPlay *play, const MjMelds *melds) {
    const MjKongPay *pay = &play->options->kong_pay.value;
    bool hides = false;
    for (int i = 0; i < melds->count; i++) {
        hides |= melds->items[i].kind == MJ_KONG_CONCEALED;
    }
    return hides && (pay->by_points || pay->doubled);
}

/* Shows the hands that the bill depends on. */
static void show_hands(MjPlay *play) {
    bool is_tallied = play->rules->options.pay.tally.present && play->table->bill.wins.count;
    for (int i = 0; i < play->players; i++) {
        const MjSeat *seat = &play->seats[i];
        MjSeatSecrets *secrets = &play->secrets->seats[i];
        secrets->is_shown |= seat->wins.count > 0 || is_tallied || play->options->show_hands ||
                             hides_priced_tile(play, &seat->melds);
        if (secrets->is_shown) {
            PL_EMIT(play->log, PL_EVERYONE, MjShown, (PlSeat)i, seat->hand.value, seat->melds);
        }
    }
}

MjStep mj_settle(MjPlay *play) {
    MjResult *bill = &play->table->bill;
    PlRoom *room = &play->all->room;
    show_hands(play);
    bill->next_dealer = (PlSeat)mj_next_dealer(play);
    bill->ledger = room->ledger;
    pl_room_settle(room, play->referee, &bill->deltas);
    /* MjSettled is the result and nothing more, so the bill need not be copied into one. */
    pl_emit(play->log, PL_EVERYONE, &MjSettledWire, bill);
    return mj_step(MJ_STEP_WAIT);
}

MjStep mj_take_ready(MjPlay *play, int seat) {
    PlRoom *room = &play->all->room;
    if (!pl_room_ready(room, play->referee, play->log, seat)) {
        return mj_step(MJ_STEP_WAIT);
    }
    mj_pass_deal(play);
    return mj_step(MJ_STEP_DEAL);
}
