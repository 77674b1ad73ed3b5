#include "mahjong/table/prompt.h"

#include "mahjong/hand/win.h"
#include "mahjong/table/declaring.h"
#include "mahjong/table/discard_runs.h"
#include "mahjong/table/kong_draws.h"
#include "mahjong/table/last_tile.h"
#include "mahjong/table/mixed_kongs.h"
#include "mahjong/table/offers.h"
#include "mahjong/table/parties.h"
#include "mahjong/table/revealing.h"
#include "mahjong/table/stakes.h"

static void list_claims(const MjPlay *play, int seat, MjActions *actions) {
    const MjSeatSecrets *secrets = &play->secrets->seats[seat];
    int tile = mj_tile_offered_to(play, seat);
    MjHolder holder = mj_holder(play, seat);
    MjClaimBars bars = {
        .chi = seat != mj_next_seat_in(play, play->secrets->actor),
        .peng =
            mj_set_has(mj_set_of(secrets->passed_pengs.items, secrets->passed_pengs.count), tile),
        .gang = !mj_replacements_left(play),
    };
    if (mj_has_kong_tiles(play) || (play->options->no_last_meld && mj_wall_has_ended(play))) {
        bars = (MjClaimBars){.chi = true, .peng = true, .gang = true};
    }
    if (play->options->wild_discard_bars_win) {
        /* No one can claim a wild, so it stays in its river. */
        const MjTiles *river = &play->seats[seat].river;
        bars.hu = mj_set_of(river->items, river->count) & mj_wild_kinds(&play->hand_rules);
    }
    if (mj_is_frozen(play->all, play->rules, seat)) {
        bars.chi = bars.peng = bars.gang = true;
    }
    mj_offer_claims(&holder, tile, bars, actions);
}

const MjActions *mj_claims_of(MjPlay *play, int seat) {
    MjActions *claims = &play->claims[seat];
    if (!pl_has_seat(play->has_claims_listed, seat)) {
        play->has_claims_listed |= pl_only_seat(seat);
        claims->count = 0;
        if (!mj_has_left(play->all, play->rules, seat)) {
            list_claims(play, seat, claims);
        }
    }
    return claims;
}

static void list_answers(MjPlay *play, int seat, MjActions *actions) {
    const MjActions *claims = mj_claims_of(play, seat);
    for (int i = 0; i < claims->count; i++) {
        PL_PUSH(*actions, claims->items[i]);
    }
    mj_offer(actions, MJ_ACTION_PASS, 0);
}

static bool may_win_on_draw(const MjPlay *play, const MjHolder *holder) {
    return play->secrets->fresh.count > 0 && mj_may_win_after_kong(play) &&
           mj_has_win(holder, MJ_NO_TILE);
}

bool mj_actor_may_win(const MjPlay *play) {
    MjHolder holder = mj_holder(play, play->secrets->actor);
    return may_win_on_draw(play, &holder);
}

static void list_turn(const MjPlay *play, int seat, MjActions *actions) {
    const MjSecrets *secrets = play->secrets;
    MjHolder holder = mj_holder(play, seat);
    holder.locked |= play->options->offer_last_tile && mj_wall_has_ended(play);
    if (may_win_on_draw(play, &holder)) {
        mj_offer(actions, MJ_ACTION_HU, 0);
        if (mj_is_last_draw(play) || mj_has_kong_tiles(play)) {
            return;
        }
    }
    if ((secrets->fresh.count > 0 || play->options->kong_after_claim) &&
        mj_replacements_left(play)) {
        MjTileSet addable = play->options->late_kong == MJ_LATE_KONG_FORBIDDEN
                                ? mj_set_of(secrets->fresh.items, secrets->fresh.count)
                                : ~(MjTileSet)0;
        mj_offer_kongs(&holder, play->all->drawn, addable, actions);
        mj_offer_mixed_kongs(play, &holder, actions);
    }
    mj_offer_discards(&holder, play->all->drawn, actions);
    mj_limit_discards(play, seat, actions);
    mj_limit_to_drawn(play, seat, actions);
    /* With no replacement left, only a hand that has nothing else to do lays a tile down. */
    if (!mj_wall_has_ended(play) || actions->count == 0) {
        mj_offer_bonuses(&holder, play->all->drawn, actions);
    }
}

static void list_exchanges(const MjPlay *play, int seat, MjActions *actions) {
    MjHand hand = mj_seat_hand(play->all, seat);
    mj_offer_exchanges(&hand, actions);
}

static void list_voids(const MjPlay *play, MjActions *actions) {
    for (int suit = 0; suit < MJ_NUMBERED_SUITS; suit++) {
        if (play->hand_rules.in_set.suits[suit]) {
            mj_offer(actions, MJ_ACTION_VOID, 0)->suit = (MjNumberedSuit)suit;
        }
    }
}

static void list_for_phase(MjPlay *play, int seat, MjActions *actions) {
    switch (play->all->room.phase) {
    case PL_PHASE_PLAYING:
        list_turn(play, seat, actions);
        break;
    case PL_PHASE_CLAIMING:
        list_answers(play, seat, actions);
        break;
    case PL_PHASE_EXCHANGING:
        list_exchanges(play, seat, actions);
        break;
    case PL_PHASE_STAKING:
        mj_offer_stakes(play->rules, actions);
        break;
    case PL_PHASE_TOPPING_UP:
        mj_offer(actions, MJ_ACTION_PASS, 0);
        break;
    case PL_PHASE_REVEALING:
        mj_offer_reveal(play, seat, actions);
        break;
    case PL_PHASE_OFFERING:
        mj_offer_last_tile(play, seat, actions);
        break;
    case PL_PHASE_DECLARING:
        mj_offer_declaration(play, seat, actions);
        break;
    case PL_PHASE_VOIDING:
        list_voids(play, actions);
        break;
    default:
        mj_offer(actions, MJ_ACTION_READY, 0);
    }
}

void mj_list_actions(MjPlay *play, int seat, MjActions *actions) {
    int last = play->options->must_win_in_last;
    bool must_win = last > 0 && play->all->wall.value.count <= last;
    must_win |= play->seats[seat].declared_when && play->options->declaring.value.must_win;
    must_win |= play->secrets->took_treasure;
    actions->count = 0;
    list_for_phase(play, seat, actions);
    if (must_win && mj_offers_win(actions)) {
        actions->count = 1;
    }
}

bool mj_win_flags(const MjPlay *play, int seat, MjWinFlags *flags) {
    PlPhase phase = play->all->room.phase;
    *flags = (MjWinFlags){0};
    if (phase != PL_PHASE_PLAYING && phase != PL_PHASE_CLAIMING) {
        return false;
    }
    MjHolder holder = mj_holder(play, seat);
    int offered = phase == PL_PHASE_CLAIMING ? mj_tile_offered_to(play, seat) : MJ_NO_TILE;
    MjHand hand = mj_hand_with(&holder.hand, offered, 1);
    bool needs_no_shape =
        mj_wins_outright(&play->rules->score, &holder.flags) || holder.flags.on_treasure;
    if (!mj_can_win(&hand, &play->hand_rules) && !(needs_no_shape && offered == MJ_NO_TILE)) {
        return false;
    }
    *flags = holder.flags;
    if (!play->rules->tells_more) {
        flags->flowers.count = 0;
    } else if (offered != MJ_NO_TILE) {
        flags->win_tile.present = true;
        flags->win_tile.value = (MjTile)offered;
    }
    return true;
}

static void tell_prompt(MjPlay *play, int seat) {
    MjPrompted event;
    event.seat = (PlSeat)seat;
    event.prompt = play->referee->prompts[seat];
    mj_list_actions(play, seat, &event.actions);
    event.win_flags.present = mj_win_flags(play, seat, &event.win_flags.value);
    pl_emit(play->log, PL_ONLY(seat), &MjPromptedWire, &event);
}

void mj_announce(MjPlay *play) {
    PlSeatSet prompted = (PlSeatSet)pl_room_announce(&play->all->room, play->referee, play->log);
    for (int seat = 0; seat < play->players; seat++) {
        if (play->log && pl_has_seat(prompted, seat)) {
            tell_prompt(play, seat);
        }
    }
}
