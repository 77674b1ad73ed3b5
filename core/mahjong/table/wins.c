/* wins.c: scores the wins on one tile, has them paid, and plays on or settles. */
#include "mahjong/table/birds.h"
#include "mahjong/table/play.h"

#define LIABLE_MELDS 3

/* The wins on one tile, nearest first. */
typedef struct Wins {
    int count;
    MjSettledWin items[PL_MAX_SEATS - 1];
    int seats_in; /* before any of them left */
    bool paid_as_discard;
} Wins;

static MjWinTile won_tile(const MjPlay *play, int winners) {
    const MjView *all = play->all;
    PlSeat actor = play->secrets->actor;
    if (winners != 1 << actor) {
        return (MjWinTile){all->pending_kong.present ? MJ_WIN_ROBBED_KONG : MJ_WIN_DISCARD,
                           (MjTile)mj_offered_tile(all), (PlMaybeSeat)actor};
    }
    /* A dealer may have given its drawn tile away in the exchange. */
    MjTile tile = all->drawn < 0 ? play->seats[actor].hand.value.items[0] : (MjTile)all->drawn;
    return (MjWinTile){MJ_WIN_SELF_DRAW, tile, PL_NO_SEAT};
}

/* The birds are only looked at here: several winners share them. */
static void score_win(const MjPlay *play, int seat, MjWinTile won, Wins *wins) {
    const MjBirds *birds = &play->options->birds.value;
    const MjTiles *wall = &play->all->wall.value;
    MjSettledWin *win = &wins->items[wins->count++];
    MjHolder holder = mj_holder(play, seat);
    MjScore score = {0};
    win->seat = (PlSeat)seat;
    win->won = won;
    win->hand = play->seats[seat].hand.value;
    if (won.from >= 0) {
        mj_hold(&win->hand, won.tile);
    }
    mj_may_win(&holder, won.from >= 0 ? won.tile : MJ_NO_TILE, &score);
    win->fans = score.fans;
    win->value = score.value;
    win->share = score.value + play->seats[seat].flowers.count;
    int due = mj_birds_due(birds, mj_wilds_held(&holder.hand, &play->hand_rules));
    for (int i = 0; i < pl_min(due, wall->count); i++) {
        PL_PUSH(win->birds, wall->items[i]);
    }
    mj_add_birds(win, birds, holder.flags.seat_wind);
    wins->paid_as_discard = holder.flags.paid_as_discard;
}

static void set_aside(MjPlay *play, MjWinTile won) {
    if (won.kind == MJ_WIN_DISCARD) {
        mj_remove_discard(play);
    } else {
        mj_give_up(&play->seats[play->secrets->actor].hand.value, won.tile);
    }
    PL_PUSH(play->all->aside, won.tile);
}

static void declare(MjPlay *play, const MjSettledWin *win, bool is_first) {
    bool stays = play->options->after_win == MJ_AFTER_WIN_STAY;
    MjWon event = {win->seat, win->won, is_first && (stays || win->won.from >= 0)};
    if (event.set_aside) {
        set_aside(play, win->won);
    }
    play->all->drawn = MJ_NO_TILE;
    play->all->pending_kong.present = false;
    PL_PUSH(play->seats[win->seat].wins, win->won);
    PL_PUSH(play->table->bill.wins, *win);
    pl_emit(play->log, PL_EVERYONE, &MjWonWire, &event);
    if (stays) {
        mj_lock(play, win->seat);
    }
}

static void turn_birds(MjPlay *play, const Wins *wins) {
    MjBirdsTurned turned = {0};
    for (int i = 0; i < wins->count; i++) {
        while (turned.tiles.count < wins->items[i].birds.count) {
            MjTile bird = mj_take_from_wall(play, false);
            turned.tiles.items[turned.tiles.count++] = bird;
            PL_PUSH(play->all->aside, bird);
        }
    }
    if (turned.tiles.count) {
        pl_emit(play->log, PL_EVERYONE, &MjBirdsTurnedWire, &turned);
    }
}

/* The seat, as a mask, that fed the winner enough melds to be liable; or none. */
static int liable_seat(const MjPlay *play, int winner) {
    const MjMelds *melds = &play->seats[winner].melds;
    int fed[PL_MAX_SEATS] = {0};
    for (int i = 0; play->options->liability && i < melds->count; i++) {
        if (melds->items[i].from >= 0 && ++fed[melds->items[i].from] == LIABLE_MELDS) {
            return 1 << melds->items[i].from;
        }
    }
    return 0;
}

static void pay_win(MjPlay *play, const MjSettledWin *win, const Wins *wins) {
    const MjSecrets *secrets = play->secrets;
    int opponents = wins->seats_in & ~(1 << win->seat);
    int payers = 1 << secrets->actor;
    bool pays_all = win->won.kind == MJ_WIN_ROBBED_KONG && play->options->rob_kong == MJ_ROB_ALL;
    if (wins->paid_as_discard) {
        payers = 1 << secrets->kongs.items[secrets->turn_kong - 1].feeder;
    } else if (win->won.kind == MJ_WIN_SELF_DRAW) {
        int liable = liable_seat(play, win->seat) & opponents;
        pays_all = liable;
        payers = liable ? liable : opponents;
    }
    int shares = pays_all ? pl_count_bits((uint32_t)opponents) : 1;
    mj_pay(play, payers, win->seat, (int64_t)win->share * shares, PL_REASON_WIN);
}

void mj_win(MjPlay *play, int winners) {
    MjWinTile won = won_tile(play, winners);
    Wins wins = {.seats_in = mj_seats_in(play)};
    for (int step = 0; step < play->players; step++) {
        int seat = mj_seat_after(play, play->secrets->actor, step);
        if (winners >> seat & 1) {
            score_win(play, seat, won, &wins);
        }
    }
    if (!play->table->bill.wins.count) {
        play->table->bill.next_dealer = wins.count > 1 ? play->secrets->actor : wins.items[0].seat;
    }
    for (int i = 0; i < wins.count; i++) {
        declare(play, &wins.items[i], i == 0);
    }
    turn_birds(play, &wins);
    for (int i = 0; i < wins.count; i++) {
        pay_win(play, &wins.items[i], &wins);
    }
    if (won.kind == MJ_WIN_DISCARD) {
        mj_transfer_kong(play, winners);
    }
    if (play->options->after_win == MJ_AFTER_WIN_END ||
        pl_count_bits((uint32_t)mj_seats_in(play)) < 2) {
        mj_settle(play);
    } else {
        mj_pass_turn(play, wins.items[wins.count - 1].seat);
    }
}
