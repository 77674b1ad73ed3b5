#include "mahjong/table/treasure.h"

#include "mahjong/table/moves.h"
#include "mahjong/table/parties.h"

static const PlPlace TREASURE = {PL_ZONE_TREASURE, PL_NO_SEAT};

bool mj_sees_treasure(const MjPlay *play, int viewer) {
    return viewer == PL_VIEWER_ALL || (viewer < play->players && play->seats[viewer].saw_treasure);
}

static int seers(const MjPlay *play) {
    int audience = 0;
    for (int viewer = 0; viewer < PL_VIEWERS; viewer++) {
        audience |= mj_sees_treasure(play, viewer) ? PL_ONLY(viewer) : 0;
    }
    return audience;
}

static void tell_treasure(MjPlay *play, int audience, int tile) {
    PL_EMIT(play->log, audience, MjChanged, PL_NO_SEAT, {.treasure = {true, (MjMaybeTile)tile}});
}

static void set_treasure(MjPlay *play, int tile) {
    play->all->treasure.present = true;
    play->all->treasure.value = (MjMaybeTile)tile;
    tell_treasure(play, seers(play), tile);
    tell_treasure(play, PL_EVERYONE & ~seers(play), MJ_NO_TILE);
}

static bool cannot_be_drawn(const MjPlay *play, int tile) {
    return mj_is_bonus(&play->hand_rules, tile) ||
           mj_copies_on_show(play->all, tile) == MJ_COPIES - 1;
}

/* The wall is shuffled, so its tail tile is as good as one that a die picks. */
static void renew_treasure(MjPlay *play) {
    int tile = mj_known_treasure(play->all);
    if (tile != MJ_NO_TILE && !cannot_be_drawn(play, tile)) {
        return;
    }
    do {
        if (tile != MJ_NO_TILE) {
            mj_set_aside(play, (MjTile)tile);
            pl_emit_move(
                play->log, PL_EVERYONE,
                (PlMoved){TREASURE, {PL_ZONE_ASIDE, PL_NO_SEAT}, .pieces = {1, {(MjTile)tile}}});
        }
        if (play->all->wall.value.count == 0) {
            tile = MJ_NO_TILE;
            break;
        }
        tile = mj_take_from_tail(play);
        play->secrets->treasures_taken++;
        pl_emit_move(
            play->log, seers(play),
            (PlMoved){{PL_ZONE_WALL, PL_NO_SEAT}, TREASURE, .pieces = {1, {(MjTile)tile}}});
    } while (cannot_be_drawn(play, tile));
    set_treasure(play, tile);
}

static void show_treasure(MjPlay *play, int seat) {
    if (!play->seats[seat].saw_treasure) {
        play->seats[seat].saw_treasure = true;
        PL_EMIT(play->log, PL_EVERYONE, MjChanged, (PlMaybeSeat)seat, {.saw_treasure = true});
        tell_treasure(play, PL_ONLY(seat), mj_known_treasure(play->all));
    }
}

static bool is_own_wait(const MjPlay *play, int seat, int tile) {
    MjHolder holder = mj_holder(play, seat);
    holder.flags.treasure_wait = true;
    holder.least_fan = 0;
    return tile != MJ_NO_TILE && mj_has_win(&holder, tile);
}

static void take_treasure(MjPlay *play, int seat, MjTile tile) {
    int audience = mj_hand_viewers(play, seat);
    play->secrets->seats[seat] = (MjSeatSecrets){0};
    play->secrets->took_treasure = true;
    MJ_RECORD(play, play->secrets->fresh, tile);
    mj_hold(&play->seats[seat].hand.value, tile);
    pl_emit_move(play->log, audience,
                 (PlMoved){TREASURE, {PL_ZONE_HAND, (PlMaybeSeat)seat}, .pieces = {1, {tile}}});
    mj_change_drawn(play, audience, tile);
    set_treasure(play, MJ_NO_TILE);
}

bool mj_consult_treasure(MjPlay *play) {
    int seat = play->secrets->actor;
    play->secrets->took_treasure = false;
    if (!play->options->treasure || !play->seats[seat].declared_when || mj_wall_has_ended(play)) {
        return false;
    }
    renew_treasure(play);
    show_treasure(play, seat);
    int tile = mj_known_treasure(play->all);
    if (is_own_wait(play, seat, tile)) {
        take_treasure(play, seat, (MjTile)tile);
    }
    return play->secrets->took_treasure;
}
