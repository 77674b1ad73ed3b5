#include "mahjong/table/moves.h"

#include <string.h>

void mj_take_from_head(MjPlay *play, MjTile *tiles, int count) {
    MjTiles *wall = &play->all->wall.value;
    PL_ASSERT(count <= wall->count);
    memcpy(tiles, wall->items, (size_t)count);
    wall->count -= count;
    memmove(wall->items, wall->items + count, wall->count);
}

MjTile mj_take_from_tail(MjPlay *play) {
    MjTiles *wall = &play->all->wall.value;
    PL_ASSERT(wall->count > 0);
    return wall->items[--wall->count];
}

void mj_lay_flower(MjPlay *play, int seat, int tile) {
    mj_give_up(&play->seats[seat].hand.value, tile);
    MJ_RECORD(play, play->seats[seat].flowers, (MjTile)tile);
    play->secrets->after_flower = true;
    play->all->drawn = MJ_NO_TILE;
    PL_EMIT(play->log, PL_EVERYONE, MjFlowered, {(PlSeat)seat, (MjTile)tile});
}

static MjTile draw_one(MjPlay *play, int seat, bool from_tail) {
    MjTile tile;
    if (from_tail) {
        tile = mj_take_from_tail(play);
    } else {
        mj_take_from_head(play, &tile, 1);
    }
    mj_hold(&play->seats[seat].hand.value, tile);
    play->all->drawn = (MjMaybeTile)tile;
    play->secrets->last_drawer = (PlSeat)seat;
    PL_EMIT(play->log, mj_hand_viewers(play, seat), MjDrew, (PlSeat)seat, (int8_t)tile, from_tail);
    if (!play->seats[seat].shown) {
        PL_EMIT(play->log, PL_OUTSIDERS(seat), MjDrew, (PlSeat)seat, MJ_NO_TILE, from_tail);
    }
    return tile;
}

bool mj_draw(MjPlay *play, int seat, bool from_tail, int reserve) {
    play->secrets->seats[seat] = (MjSeatSecrets){0}; /* a draw lifts what its passes barred */
    while (play->all->wall.value.count > reserve) {
        MjTile tile = draw_one(play, seat, from_tail);
        if (!mj_is_skipped(&play->hand_rules, tile)) {
            MJ_RECORD(play, play->secrets->fresh, tile);
            return true;
        }
        mj_lay_flower(play, seat, tile);
        from_tail = true;
    }
    return false;
}

void mj_set_aside(MjPlay *play, MjTile tile) {
    PL_PUSH(play->all->aside, tile); /* it has room for the whole set */
}

void mj_change_drawn(MjPlay *play, int audience, int tile) {
    play->all->drawn = (MjMaybeTile)tile;
    PL_EMIT(play->log, audience, MjChanged, PL_NO_SEAT, {.drawn = {true, (MjMaybeTile)tile}});
}

void mj_set_drawn_aside(MjPlay *play) {
    PlMaybeSeat seat = (PlMaybeSeat)play->secrets->actor;
    MjTile tile = (MjTile)play->all->drawn;
    mj_give_up(&play->seats[seat].hand.value, tile);
    mj_set_aside(play, tile);
    pl_emit_move(
        play->log, PL_EVERYONE,
        (PlMoved){{PL_ZONE_HAND, seat}, {PL_ZONE_ASIDE, PL_NO_SEAT}, .pieces = {1, {tile}}});
    mj_change_drawn(play, PL_EVERYONE, MJ_NO_TILE);
}

void mj_discard(MjPlay *play, MjSeatTile what) {
    mj_give_up(&play->seats[what.seat].hand.value, what.tile);
    PL_PUSH(play->seats[what.seat].river, what.tile); /* it has room for the whole set */
    play->all->drawn = MJ_NO_TILE;
    play->all->last_discard.present = true;
    play->all->last_discard.value = what;
    mj_note_discard(&play->secrets->discard_notes, play->rules, what);
    if (play->options->discard_lifts_pass) {
        play->secrets->seats[what.seat].least_fan = 0;
    }
    PL_EMIT(play->log, PL_EVERYONE, MjDiscarded, what);
}

void mj_remove_discard(MjPlay *play) {
    MjTiles *river = &play->seats[play->secrets->actor].river;
    PL_ASSERT(river->count > 0);
    river->count--;
    play->all->last_discard.present = false;
}

void mj_lock(MjPlay *play, int seat) {
    if (!play->seats[seat].locked) {
        play->seats[seat].locked = true;
        PL_EMIT(play->log, PL_EVERYONE, MjLocked, (PlSeat)seat);
    }
}
