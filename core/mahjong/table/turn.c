#include "mahjong/table/turn.h"

#include "mahjong/table/bankruptcy.h"
#include "mahjong/table/declaring.h"
#include "mahjong/table/discard_runs.h"
#include "mahjong/table/flower_robbing.h"
#include "mahjong/table/kong_draws.h"
#include "mahjong/table/mixed_kongs.h"
#include "mahjong/table/moves.h"
#include "mahjong/table/parties.h"
#include "mahjong/table/prompt.h"
#include "mahjong/table/treasure.h"

#define MELD_TILES 3
/* Once anyone has melded, no seat is on its first turn. */
#define EVERY_SEAT_PAST_FIRST UINT8_MAX

static void begin_turn(MjPlay *play, int seat) {
    mj_forget_kong_tiles(play);
    play->secrets->past_first |= pl_only_seat(play->secrets->actor);
    play->secrets->actor = (PlSeat)seat;
    play->secrets->fresh.count = 0;
    mj_lift_freeze(play, seat);
    play->secrets->turn_kong = 0;
    play->secrets->after_flower = false;
}

MjStep mj_pass_turn(MjPlay *play, int after) {
    begin_turn(play, mj_next_seat_in(play, after));
    return mj_step(MJ_STEP_DRAW);
}

MjStep mj_draw_for_turn(MjPlay *play, bool from_tail) {
    if (!from_tail && mj_consult_treasure(play)) {
        return mj_step(MJ_STEP_ASK_ACTOR);
    }
    bool has_drawn = mj_draw(play, play->secrets->actor, from_tail, mj_wall_reserve(play));
    if (has_drawn && mj_is_last_draw(play) && !mj_actor_may_win(play)) {
        mj_set_drawn_aside(play);
        return (MjStep){MJ_STEP_PASS_TURN, .seat = play->secrets->actor};
    }
    return mj_step(has_drawn ? MJ_STEP_ASK_ACTOR : MJ_STEP_END_WALL);
}

MjStep mj_ask_actor(MjPlay *play) {
    int robber = mj_rob_flower(play);
    if (robber != PL_NO_SEAT) {
        play->is_flower_robbed = true;
        return (MjStep){MJ_STEP_WIN, .winners = pl_only_seat(robber)};
    }
    play->all->room.phase = PL_PHASE_PLAYING;
    play->all->room.turn = (PlMaybeSeat)play->secrets->actor;
    pl_ask(play->referee, pl_only_seat(play->secrets->actor));
    return mj_step(MJ_STEP_WAIT);
}

/* Moves the event's tiles from the actor's hand into its meld. */
static void lay_meld(MjPlay *play, MjMelded event) {
    MjSeat *seat = &play->seats[event.seat];
    for (int i = 0; i < event.tiles.count; i++) {
        mj_give_up(&seat->hand.value, event.tiles.items[i]);
    }
    if (event.index < seat->melds.count) {
        seat->melds.items[event.index] = event.meld;
    } else {
        PL_PUSH(seat->melds, event.meld); /* a hand with every meld has no tiles for another */
    }
    play->all->drawn = MJ_NO_TILE;
    play->all->pending_kong.present = false;
    play->secrets->past_first = EVERY_SEAT_PAST_FIRST;
    if (event.meld.kind != MJ_KONG_CONCEALED || seat->shown) {
        pl_emit(play->log, PL_EVERYONE, &MjMeldedWire, &event);
        return;
    }
    pl_emit(play->log, PL_INSIDERS(event.seat), &MjMeldedWire, &event);
    event.meld.tiles.count = 0;
    event.tiles.count = 0;
    pl_emit(play->log, PL_OUTSIDERS(event.seat), &MjMeldedWire, &event);
}

static MjStep lay_kong(MjPlay *play, MjMelded event, bool is_late) {
    lay_meld(play, event);
    MjKongMoney money =
        mj_charge_kong(mj_open_books(play), event.seat, &event.meld, is_late, mj_seats_in(play));
    mj_collect_kong(play, &money);
    MJ_RECORD(play, play->secrets->kongs, money);
    /* Where a seat may choose a `kaigang`, nothing follows from a plain kong. */
    bool is_plain = play->options->kong_draws && !play->secrets->is_kaigang;
    play->secrets->turn_kong = (uint8_t)(is_plain ? 0 : play->secrets->kongs.count);
    play->secrets->after_flower = false;
    return mj_step(play->secrets->is_kaigang ? MJ_STEP_TURN_TILES : MJ_STEP_REPLACE);
}

/* The actor's next meld: a peng, or a kong of this kind. `from_hand` of its tiles leave the hand. */
static MjMelded meld_of_alike(const MjPlay *play, MjTile tile, MjKongKind kind, int from_hand) {
    bool is_kong = kind != MJ_KONG_NONE;
    return (MjMelded){
        .seat = play->secrets->actor,
        .meld.type = is_kong ? MJ_MELD_GANG : MJ_MELD_PENG,
        .meld.tiles = {is_kong ? MJ_COPIES : MELD_TILES, {tile, tile, tile, tile}},
        .meld.kind = kind,
        .meld.from = PL_NO_SEAT,
        .index = (uint8_t)play->seats[play->secrets->actor].melds.count,
        .tiles = {(uint16_t)from_hand, {tile, tile, tile, tile}},
    };
}

/* The actor's next meld: a run of `tile` and the two that it holds. */
static MjMelded meld_of_run(const MjPlay *play, MjTile tile, const MjFewTiles *held) {
    MjTile lower = (MjTile)pl_min(held->items[0], held->items[1]);
    MjTile higher = (MjTile)pl_max(held->items[0], held->items[1]);
    MjTile first = (MjTile)pl_min(tile, lower);
    return (MjMelded){
        .seat = play->secrets->actor,
        .meld.type = MJ_MELD_CHI,
        .meld.tiles = {MELD_TILES, {first, (MjTile)(first + 1), (MjTile)(first + 2)}},
        .index = (uint8_t)play->seats[play->secrets->actor].melds.count,
        .tiles = {2, {lower, higher}},
    };
}

static MjMelded claimed_meld(const MjPlay *play, MjTile tile, const MjAction *claim) {
    switch (claim->type) {
    case MJ_ACTION_CHI:
        return meld_of_run(play, tile, &claim->tiles);
    case MJ_ACTION_PENG:
        return meld_of_alike(play, tile, MJ_KONG_NONE, 2);
    default:
        PL_ASSERT(mj_is_kong(claim->type));
        return meld_of_alike(play, tile, MJ_KONG_CLAIMED, 3);
    }
}

MjStep mj_claim_discard(MjPlay *play, int seat, const MjAction *claim) {
    MjTile tile = play->all->last_discard.value.tile;
    int discarder = play->secrets->actor;
    mj_remove_discard(play);
    mj_note_claim(&play->secrets->discard_notes, seat);
    begin_turn(play, seat);
    MjMelded event = claimed_meld(play, tile, claim);
    event.meld.from = (int8_t)discarder;
    if (event.meld.type == MJ_MELD_GANG) {
        play->secrets->is_kaigang = claim->type == MJ_ACTION_KAIGANG;
        return lay_kong(play, event, false);
    }
    lay_meld(play, event);
    return mj_step(MJ_STEP_ASK_ACTOR);
}

MjStep mj_complete_kong(MjPlay *play, int tile) {
    const MjSecrets *secrets = play->secrets;
    const MjMelds *melds = &play->seats[secrets->actor].melds;
    int peng = mj_find_peng(melds, tile);
    if (peng == melds->count) {
        return lay_kong(play, meld_of_alike(play, (MjTile)tile, MJ_KONG_CONCEALED, MJ_COPIES),
                        false);
    }
    MjMelded event = meld_of_alike(play, (MjTile)tile, MJ_KONG_ADDED, 1);
    event.index = (uint8_t)peng;
    event.meld.from = melds->items[peng].from;
    bool is_fresh = mj_set_has(mj_set_of(secrets->fresh.items, secrets->fresh.count), tile);
    return lay_kong(play, event, !is_fresh);
}

/* An added kong may be robbed before it stands. */
static MjStep declare_kong(MjPlay *play, MjSeatTile what) {
    const MjMelds *melds = &play->seats[what.seat].melds;
    if (mj_find_peng(melds, what.tile) == melds->count) {
        return (MjStep){MJ_STEP_COMPLETE_KONG, .tile = what.tile};
    }
    play->all->pending_kong.present = true;
    play->all->pending_kong.value = what;
    return mj_step(MJ_STEP_OPEN_WINDOW);
}

static MjStep declare_ready(MjPlay *play, MjSeatTile what) {
    MjDeclared when = mj_when_declared(play, what.tile);
    if (play->options->declaring.value.face_down) {
        mj_discard_face_down(play, what);
        mj_declare(play, what.seat, when);
        return (MjStep){MJ_STEP_PASS_TURN, .seat = what.seat};
    }
    mj_discard(play, what);
    mj_declare(play, what.seat, when);
    return mj_step(MJ_STEP_OPEN_WINDOW);
}

/* The turn goes on with no draw. */
static MjStep lay_mixed(MjPlay *play, const MjFewTiles *tiles) {
    int seat = play->secrets->actor;
    MjMaybeTile drawn = play->all->drawn;
    lay_meld(play, mj_mixed_meld(play, tiles));
    if (mj_holds_tile(&play->seats[seat].hand.value, drawn)) {
        mj_change_drawn(play, mj_hand_viewers(play, seat), drawn);
    }
    return mj_step(MJ_STEP_ASK_ACTOR);
}

MjStep mj_take_turn(MjPlay *play, const MjAction *action) {
    MjSeatTile what = {play->secrets->actor, action->tile};
    if (mj_traits(action->type).discards) {
        mj_note_runs(play, what);
    }
    switch (action->type) {
    case MJ_ACTION_HU:
        return (MjStep){MJ_STEP_WIN, .winners = pl_only_seat(what.seat)};
    case MJ_ACTION_GANG:
    case MJ_ACTION_KAIGANG:
        play->secrets->is_kaigang = action->type == MJ_ACTION_KAIGANG;
        return declare_kong(play, what);
    case MJ_ACTION_MIXED:
        return lay_mixed(play, &action->tiles);
    case MJ_ACTION_EXTEND:
    case MJ_ACTION_BONUS:
        mj_lay_flower(play, what.seat, what.tile);
        return mj_step(MJ_STEP_REPLACE);
    case MJ_ACTION_TING:
        return declare_ready(play, what);
    default:
        PL_ASSERT(action->type == MJ_ACTION_DISCARD);
        mj_discard(play, what);
        return mj_step(MJ_STEP_OPEN_WINDOW);
    }
}
