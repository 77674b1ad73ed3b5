#include "mahjong/table/declaring.h"

#include "mahjong/hand/win.h"
#include "mahjong/table/moves.h"
#include "mahjong/table/parties.h"

MjDeclared mj_when_declared(const MjPlay *play, int tile) {
    int seat = play->secrets->actor;
    if (pl_has_seat(play->secrets->past_first, seat)) {
        return MJ_DECLARED_LATER;
    }
    /* Where it was asked at the deal, a seat that declares now has let that chance go. */
    bool keeps_deal = seat == play->all->room.dealer ||
                      (tile == play->all->drawn && !mj_declares_at_start(play->rules));
    return keeps_deal ? MJ_DECLARED_AT_START : MJ_DECLARED_EARLY;
}

void mj_declare(MjPlay *play, int seat, MjDeclared when) {
    mj_lock(play, seat);
    if (play->rules->tells_more) {
        play->seats[seat].declared_when = when;
        PL_EMIT(play->log, PL_EVERYONE, MjChanged, (PlMaybeSeat)seat, {.declared_when = when});
    }
    if (play->options->declaring.value.shows_hand) {
        MjSeat *own = &play->seats[seat];
        own->shown = true;
        PL_EMIT(play->log, PL_EVERYONE, MjChanged, (PlMaybeSeat)seat, {.shown = true});
        PL_EMIT(play->log, PL_EVERYONE, MjShown, (PlSeat)seat, own->hand.value, own->melds);
    }
}

void mj_discard_face_down(MjPlay *play, MjSeatTile what) {
    MjSeat *seat = &play->seats[what.seat];
    PlMaybeSeat owner = (PlMaybeSeat)what.seat;
    mj_give_up(&seat->hand.value, what.tile);
    seat->face_down.present = true;
    seat->face_down.value = (MjMaybeTile)what.tile;
    if (play->options->discard_lifts_pass) {
        play->secrets->seats[what.seat].least_fan = 0;
    }
    pl_emit_move(
        play->log, PL_INSIDERS(what.seat),
        (PlMoved){{PL_ZONE_HAND, owner}, {PL_ZONE_FACE_DOWN, owner}, .pieces = {1, {what.tile}}});
    PL_EMIT(play->log, PL_INSIDERS(what.seat), MjChanged, owner,
            {.face_down = {true, seat->face_down.value}});
    PL_EMIT(play->log, PL_OUTSIDERS(what.seat), MjChanged, owner,
            {.face_down = {true, MJ_NO_TILE}});
    mj_change_drawn(play, PL_EVERYONE, MJ_NO_TILE);
}

/* Whether the seat has yet to discard or to claim. A discard that was taken has left its river. */
static bool is_untouched(const MjPlay *play, int seat) {
    bool has_played = play->seats[seat].river.count > 0;
    for (int i = 0; i < play->players; i++) {
        const MjSeat *other = &play->seats[i];
        for (int at = 0; at < other->melds.count; at++) {
            PlMaybeSeat from = other->melds.items[at].from;
            has_played |= from == seat || (i == seat && from != PL_NO_SEAT);
        }
        for (int at = 0; at < other->wins.count; at++) {
            has_played |= other->wins.items[at].from == seat;
        }
    }
    return !has_played;
}

/* The copies that the seat can see, but for those in its own concealed kongs. */
static int copies_seen(const MjPlay *play, int seat, int tile) {
    int copies = mj_copies_on_show(play->all, tile);
    for (int other = 0; other < play->players; other++) {
        if (other == seat || play->seats[other].shown) {
            MjHand hand = mj_seat_hand(play->all, other);
            copies += mj_count(&hand.held, tile);
        }
    }
    return copies;
}

/* `discard` may be MJ_NO_TILE. */
static bool has_live_wait(const MjPlay *play, int seat, int discard) {
    MjTileSet wanted = (MjTileSet)play->options->declaring.value.live_waits;
    if (!wanted) {
        return true;
    }
    MjHand hand = mj_seat_hand(play->all, seat);
    hand = mj_hand_with(&hand, discard, -1);
    for (MjTileSet rest = mj_waits(&hand, &play->hand_rules) & wanted; rest; rest &= rest - 1) {
        if (copies_seen(play, seat, mj_lowest_tile(rest)) < MJ_COPIES) {
            return true;
        }
    }
    return false;
}

/* None if the seat may discard nothing else. */
static MjTileSet barred_discards(const MjPlay *play, int seat, const MjActions *actions) {
    MjTileSet guarded = mj_guarded_waits(play->all, play->rules, seat);
    for (const MjAction *action = actions->items; action < actions->items + actions->count;
         action++) {
        if (action->type == MJ_ACTION_DISCARD && !mj_set_has(guarded, action->tile)) {
            return guarded;
        }
    }
    return 0;
}

void mj_limit_discards(const MjPlay *play, int seat, MjActions *actions) {
    const MjDeclaring *declaring = &play->options->declaring.value;
    if (!play->options->declaring.present) {
        return;
    }
    MjTileSet barred = barred_discards(play, seat, actions);
    bool is_in_time = !declaring->first_only || is_untouched(play, seat);
    int kept = 0;
    for (int i = 0; i < actions->count; i++) {
        MjAction action = actions->items[i];
        bool is_open = action.type != MJ_ACTION_DISCARD || !mj_set_has(barred, action.tile);
        if (action.type == MJ_ACTION_TING) {
            is_open = is_in_time && (declaring->face_down || !mj_set_has(barred, action.tile)) &&
                      has_live_wait(play, seat, action.tile);
        }
        if (is_open) {
            actions->items[kept++] = action;
        }
    }
    actions->count = (uint16_t)kept;
}

bool mj_declares_at_start(const MjRules *rules) {
    return rules->options.table.ready_lock && rules->options.table.declaring.value.at_start;
}

/* The dealer has drawn, and so declares with its first discard. */
bool mj_may_declare_dealt(const MjPlay *play, int seat) {
    MjHolder holder = mj_holder(play, seat);
    holder.flags.declared = holder.flags.ready_at_start = true;
    return seat != play->all->room.dealer && mj_is_ready(&holder) &&
           has_live_wait(play, seat, MJ_NO_TILE);
}

void mj_offer_declaration(const MjPlay *play, int seat, MjActions *actions) {
    if (mj_may_declare_dealt(play, seat)) {
        mj_offer(actions, MJ_ACTION_DECLARE, 0);
    }
    mj_offer(actions, MJ_ACTION_PASS, 0);
}

void mj_declare_dealt_hands(MjPlay *play) {
    for (int steps = 1; steps < play->players; steps++) {
        int seat = mj_seat_after(play, play->all->room.dealer, steps);
        if (play->secrets->seats[seat].answer.type == MJ_ACTION_DECLARE) {
            mj_declare(play, seat, MJ_DECLARED_AT_START);
        }
    }
}
