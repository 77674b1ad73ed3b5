#include "mahjong/table/win_flags.h"

#include "mahjong/table/discard_runs.h"

static void add_seat(const MjPlay *play, const MjSeat *seat, MjWinFlags *flags) {
    flags->round_wind.present = play->all->round_wind.present;
    flags->round_wind.value = play->all->round_wind.value;
    flags->streak = play->all->streak;
    flags->flowers = seat->flowers;
    flags->saw_treasure = seat->saw_treasure;
    flags->declared = seat->declared_when != MJ_DECLARED_NEVER;
    flags->ready_at_start = seat->declared_when == MJ_DECLARED_AT_START;
    flags->ready_early = seat->declared_when == MJ_DECLARED_EARLY;
}

static void add_draw(const MjPlay *play, MjWinFlags *flags) {
    const MjHandTiles *hand = &play->seats[play->secrets->actor].hand.value;
    if (play->secrets->fresh.count == 0 || hand->count % 3 != 2) {
        return;
    }
    /* A dealer may have given its drawn tile away in the exchange. */
    MjTile tile = play->all->drawn == MJ_NO_TILE ? hand->items[0] : (MjTile)play->all->drawn;
    flags->win_tile.present = true;
    flags->win_tile.value = tile;
    flags->last_of_kind = mj_copies_on_show(play->all, tile) == MJ_COPIES - 1;
    flags->after_flower = play->secrets->after_flower;
    mj_add_run_flags(play, flags);
    flags->treasure_wait = play->secrets->took_treasure;
    flags->on_treasure = flags->saw_treasure && tile == mj_known_treasure(play->all);
}

static void add_offer(const MjPlay *play, int seat, MjWinFlags *flags) {
    const MjView *all = play->all;
    const MjSecrets *secrets = play->secrets;
    if (!all->last_discard.present && !flags->robbed_kong) {
        return;
    }
    /* A discard is itself on show, while an added kong's tile is still in the hand. */
    flags->last_of_kind =
        mj_copies_on_show(all, mj_offered_tile(all)) == MJ_COPIES - flags->robbed_kong;
    flags->first_discard =
        secrets->actor == all->room.dealer && !pl_has_seat(secrets->past_first, secrets->actor);
    flags->before_first_draw = !pl_has_seat(secrets->past_first, seat);
}

MjWinFlags mj_flags_of(const MjPlay *play, int seat) {
    const MjSecrets *secrets = play->secrets;
    const MjKongMoney *kong = mj_turn_kong(play);
    int dealer = play->all->room.dealer;
    bool self_draw = seat == secrets->actor;
    bool robs = play->all->pending_kong.present;
    bool is_fed = kong && kong->feeder != PL_NO_SEAT;
    MjWinFlags flags = {
        .self_draw = self_draw,
        .after_kong = kong && !robs,
        .robbed_kong = robs,
        .last_tile = (mj_wall_has_ended(play) && secrets->fresh.count > 0) || mj_is_last_draw(play),
        .first_turn = self_draw && !pl_has_seat(secrets->past_first, seat),
        .dealer = seat == dealer,
        .paid_as_discard =
            self_draw && is_fed && play->options->fed_kong_win == MJ_FED_KONG_DISCARD,
        .seat_wind = (int8_t)((seat - dealer + play->players) % play->players),
    };
    add_seat(play, &play->seats[seat], &flags);
    if (play->rules->tells_more) {
        if (self_draw) {
            add_draw(play, &flags);
        } else {
            add_offer(play, seat, &flags);
        }
    }
    return flags;
}
