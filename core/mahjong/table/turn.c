/* turn.c: drawing, discarding and laying down melds. */
#include "mahjong/table/play.h"

void mj_lay_flower(MjPlay *play, int seat, int tile) {
    mj_give_up(&play->seats[seat].hand.value, tile);
    PL_PUSH(play->seats[seat].flowers, (MjTile)tile);
    play->all->drawn = MJ_NO_TILE;
    PL_EMIT(play->log, PL_EVERYONE, MjFlowered, {(PlSeat)seat, (MjTile)tile});
}

bool mj_draw(MjPlay *play, int seat, bool from_tail, int reserve) {
    play->secrets->seats[seat] = (MjSeatSecrets){0};
    for (; play->all->wall.value.count > reserve; from_tail = true) {
        MjTile tile = mj_take_from_wall(play, from_tail);
        MjDrew drew = {(PlSeat)seat, (int8_t)tile, from_tail};
        mj_hold(&play->seats[seat].hand.value, tile);
        play->all->drawn = drew.tile;
        pl_emit(play->log, PL_INSIDERS(seat), &MjDrewWire, &drew);
        drew.tile = MJ_NO_TILE;
        pl_emit(play->log, PL_OUTSIDERS(seat), &MjDrewWire, &drew);
        if (tile < MJ_KINDS) {
            PL_PUSH(play->secrets->fresh, tile);
            return true;
        }
        mj_lay_flower(play, seat, tile);
    }
    return false;
}

void mj_ask_actor(MjPlay *play) {
    play->all->room.phase = PL_PHASE_PLAYING;
    play->all->room.turn = (PlMaybeSeat)play->secrets->actor;
    pl_ask(play->referee, 1 << play->secrets->actor);
}

static void draw_and_ask(MjPlay *play, bool from_tail) {
    int reserve = play->all->wall.value.count - mj_draws_left(play);
    if (mj_draw(play, play->secrets->actor, from_tail, reserve)) {
        mj_ask_actor(play);
    } else {
        mj_end_wall(play);
    }
}

static void begin_turn(MjPlay *play, int seat) {
    play->secrets->past_first |= (uint8_t)(1 << play->secrets->actor);
    play->secrets->actor = (PlSeat)seat;
    play->secrets->fresh.count = 0;
    play->secrets->turn_kong = 0;
}

void mj_pass_turn(MjPlay *play, int after) {
    begin_turn(play, mj_next_seat_in(play, after));
    draw_and_ask(play, false);
}

void mj_lock(MjPlay *play, int seat) {
    if (!play->seats[seat].locked) {
        play->seats[seat].locked = true;
        PL_EMIT(play->log, PL_EVERYONE, MjLocked, (PlSeat)seat);
    }
}

void mj_remove_discard(MjPlay *play) {
    play->seats[play->secrets->actor].river.count--;
    play->all->last_discard.present = false;
}

/* Moves the event's tiles from the actor's hand into its meld, and plays on. */
static void lay_meld(MjPlay *play, MjMelded *event, bool is_late) {
    MjSeat *seat = &play->seats[event->seat];
    for (int i = 0; i < event->tiles.count; i++) {
        mj_give_up(&seat->hand.value, event->tiles.items[i]);
    }
    seat->melds.items[event->index] = event->meld;
    seat->melds.count += event->index == seat->melds.count;
    play->all->drawn = MJ_NO_TILE;
    play->all->pending_kong.present = false;
    play->secrets->past_first = UINT8_MAX;
    bool is_concealed = event->meld.kind == MJ_KONG_CONCEALED;
    pl_emit(play->log, is_concealed ? PL_INSIDERS(event->seat) : PL_EVERYONE, &MjMeldedWire, event);
    if (is_concealed) {
        event->meld.tiles.count = event->tiles.count = 0;
        pl_emit(play->log, PL_OUTSIDERS(event->seat), &MjMeldedWire, event);
    }
    if (event->meld.type == MJ_MELD_GANG) {
        mj_pay_kong(play, &event->meld, is_late);
        draw_and_ask(play, true);
    } else {
        mj_ask_actor(play);
    }
}

/* A new meld of `size` alike, `from_hand` of them from the seat's hand. */
static MjMelded alike(const MjPlay *play, int seat, MjTile tile, int size, int from_hand) {
    return (MjMelded){
        .seat = (PlSeat)seat,
        .meld.type = size == MJ_COPIES ? MJ_MELD_GANG : MJ_MELD_PENG,
        .meld.tiles = {(uint16_t)size, {tile, tile, tile, tile}},
        .meld.from = PL_NO_SEAT,
        .index = (uint8_t)play->seats[seat].melds.count,
        .tiles = {(uint16_t)from_hand, {tile, tile, tile, tile}},
    };
}

void mj_claim_discard(MjPlay *play, int seat, const MjAction *claim) {
    MjTile tile = play->all->last_discard.value.tile;
    bool is_kong = claim->type == MJ_ACTION_GANG;
    MjMelded event = alike(play, seat, tile, 3 + is_kong, 2 + is_kong);
    event.meld.from = (int8_t)play->secrets->actor;
    event.meld.kind = is_kong ? MJ_KONG_CLAIMED : MJ_KONG_NONE;
    if (claim->type == MJ_ACTION_CHI) {
        const MjTile *held = claim->tiles.items;
        event.meld.type = MJ_MELD_CHI;
        event.tiles.items[0] = (MjTile)pl_min(held[0], held[1]);
        event.tiles.items[1] = (MjTile)pl_max(held[0], held[1]);
        for (int i = 0; i < 3; i++) {
            event.meld.tiles.items[i] = (MjTile)(pl_min(tile, event.tiles.items[0]) + i);
        }
    }
    mj_remove_discard(play);
    begin_turn(play, seat);
    lay_meld(play, &event, false);
}

void mj_complete_kong(MjPlay *play, int tile) {
    const MjSecrets *secrets = play->secrets;
    const MjMelds *melds = &play->seats[secrets->actor].melds;
    MjMelded event = alike(play, secrets->actor, (MjTile)tile, MJ_COPIES, MJ_COPIES);
    event.meld.kind = MJ_KONG_CONCEALED;
    event.index = (uint8_t)mj_find_peng(melds, tile);
    bool is_late = event.index < melds->count;
    if (is_late) {
        event.meld.kind = MJ_KONG_ADDED;
        event.meld.from = melds->items[event.index].from;
        event.tiles.count = 1;
    }
    for (int i = 0; i < secrets->fresh.count; i++) {
        is_late &= secrets->fresh.items[i] != tile;
    }
    lay_meld(play, &event, is_late);
}

static void discard(MjPlay *play, MjSeatTile what, bool locks) {
    mj_give_up(&play->seats[what.seat].hand.value, what.tile);
    PL_PUSH(play->seats[what.seat].river, what.tile);
    play->all->drawn = MJ_NO_TILE;
    play->all->last_discard.present = true;
    play->all->last_discard.value = what;
    PL_EMIT(play->log, PL_EVERYONE, MjDiscarded, what);
    if (locks) {
        mj_lock(play, what.seat);
    }
    mj_open_window(play);
}

void mj_take_turn(MjPlay *play, const MjAction *action) {
    MjSeatTile what = {play->secrets->actor, action->tile};
    const MjMelds *melds = &play->seats[what.seat].melds;
    if (action->type == MJ_ACTION_HU) {
        mj_win(play, 1 << what.seat);
    } else if (action->type != MJ_ACTION_GANG) {
        discard(play, what, action->type == MJ_ACTION_TING);
    } else if (mj_find_peng(melds, what.tile) < melds->count) {
        play->all->pending_kong.present = true;
        play->all->pending_kong.value = what;
        mj_open_window(play);
    } else {
        mj_complete_kong(play, what.tile);
    }
}
