/* sound.c: what a table's unpacked state must satisfy before any rule reads it. */
#include "mahjong/table/play.h"

/* The tile on offer must be where a claim would take it from. */
static bool window_is_sound(const MjTable *table) {
    const MjView *all = &table->all;
    const MjSeat *seat = &all->seats.items[table->secrets.actor];
    MjTile tile = (MjTile)mj_offered_tile(all);
    if (all->pending_kong.present) {
        return mj_find_peng(&seat->melds, tile) < seat->melds.count &&
               mj_holds(&seat->hand.value, &tile, 1);
    }
    return seat->river.count && seat->river.items[seat->river.count - 1] == tile;
}

static bool seat_fits_phase(const MjTable *table, const MjRules *rules, int index) {
    const MjView *all = &table->all;
    const MjSeat *seat = &all->seats.items[index];
    PlPhase phase = all->room.phase;
    bool is_actor = index == table->secrets.actor;
    bool is_asked = pl_is_asked(&table->referee, index);
    if (mj_has_left(all, rules, index)) {
        return !is_actor && !is_asked && phase != PL_PHASE_EXCHANGING;
    }
    bool to_discard = is_actor && (phase != PL_PHASE_CLAIMING || all->pending_kong.present);
    if (!seat->hand.present || !mj_hand_fits(all, rules, index, to_discard) ||
        (is_actor && all->drawn >= 0 && !mj_holds(&seat->hand.value, (MjTile *)&all->drawn, 1))) {
        return false;
    }
    if (phase == PL_PHASE_EXCHANGING) {
        return is_asked || mj_holds(&seat->hand.value, seat->picked.items, MJ_EXCHANGED_TILES);
    }
    return phase == PL_PHASE_VOIDING ? rules->hand.void_suit
                                     : !is_asked || is_actor == (phase == PL_PHASE_PLAYING);
}

bool mj_table_is_sound(const MjTable *table, const MjRules *rules) {
    const MjView *all = &table->all;
    int players = rules->options.table.players;
    PlPhase phase = all->room.phase;
    bool is_sound = all->room.seat == PL_NO_SEAT && table->secrets.actor < players &&
                    table->bill.next_dealer < players && table->secrets.exchange_steps < players &&
                    pl_room_is_sound(&all->room, &table->referee, players) &&
                    mj_view_is_sound(all, rules);
    if (phase == PL_PHASE_SETTLED || phase == PL_PHASE_FINISHED) {
        return is_sound;
    }
    for (int seat = 0; is_sound && seat < players; seat++) {
        is_sound = seat_fits_phase(table, rules, seat);
    }
    return is_sound &&
           (phase == PL_PHASE_CLAIMING ? window_is_sound(table) : !all->pending_kong.present);
}
