#include "mahjong/table/flow.h"

#include "mahjong/table/bankruptcy.h"
#include "mahjong/table/checkpoint.h"
#include "mahjong/table/closing.h"
#include "mahjong/table/dealer.h"
#include "mahjong/table/kong_draws.h"
#include "mahjong/table/last_tile.h"
#include "mahjong/table/opening.h"
#include "mahjong/table/prompt.h"
#include "mahjong/table/turn.h"
#include "mahjong/table/window.h"
#include "mahjong/table/wins.h"
#include "room/coins.h"

static MjStep take_action(MjPlay *play, int seat, const MjAction *action) {
    switch (play->all->room.phase) {
    case PL_PHASE_STAKING:
        return mj_choose_stake(play, seat, action);
    case PL_PHASE_EXCHANGING:
        return mj_pick(play, seat, action);
    case PL_PHASE_VOIDING:
        return mj_choose_void(play, seat, action);
    case PL_PHASE_TOPPING_UP:
        return mj_go_bankrupt(play, seat);
    case PL_PHASE_OFFERING:
        mj_answer_last_tile(play, seat, action);
        mj_announce(play);
        return mj_give_last_tile(play);
    case PL_PHASE_REVEALING:
    case PL_PHASE_DECLARING:
        return mj_answer_before_play(play, seat, action);
    case PL_PHASE_PLAYING:
        return mj_take_turn(play, action);
    case PL_PHASE_CLAIMING:
        return mj_answer(play, seat, action);
    default:
        PL_ASSERT(play->all->room.phase == PL_PHASE_SETTLED);
        return mj_take_ready(play, seat);
    }
}

static MjStep take_step(MjPlay *play, MjStep step) {
    switch (step.kind) {
    case MJ_STEP_WAIT:
        break;
    case MJ_STEP_DEAL:
        return mj_deal(play, NULL);
    case MJ_STEP_ASK_ACTOR:
        return mj_ask_actor(play);
    case MJ_STEP_PASS_TURN:
        return mj_pass_turn(play, step.seat);
    case MJ_STEP_DRAW:
        return mj_is_last_tile_due(play) ? mj_ask_for_last_tile(play)
                                         : mj_draw_for_turn(play, false);
    case MJ_STEP_REPLACE:
        return mj_draw_for_turn(play, true);
    case MJ_STEP_TURN_TILES:
        return mj_turn_kong_tiles(play);
    case MJ_STEP_OPEN_WINDOW:
        return mj_open_window(play);
    case MJ_STEP_CLAIM:
        return mj_claim_discard(play, step.seat, &step.claim);
    case MJ_STEP_COMPLETE_KONG:
        return mj_complete_kong(play, step.tile);
    case MJ_STEP_WIN:
        return mj_win(play, step.winners);
    case MJ_STEP_END_WALL:
        return mj_end_wall(play);
    case MJ_STEP_SETTLE:
        return mj_settle(play);
    }
    return step;
}

/* In a coin room, what a step charged is paid before the next, which may have to wait. */
static MjStep after_payments(MjPlay *play, MjStep next) {
    if (!pl_is_coin_room(&play->all->room)) {
        return next;
    }
    pl_collect_debts(&play->all->room, play->referee, play->log);
    return mj_wait_for_funds(play, next);
}

/* False if it stopped because a list was full. */
static bool drive(MjPlay *play, MjStep step) {
    step = after_payments(play, step);
    while (step.kind != MJ_STEP_WAIT && !play->books.overflowed) {
        step = after_payments(play, take_step(play, step));
    }
    if (play->books.overflowed) {
        return false;
    }
    mj_announce(play);
    return true;
}

void mj_flow_open(MjPlay *play, const PlPieces *wall) {
    mj_start_rounds(play);
    drive(play, mj_deal(play, wall));
    PL_ASSERT(!play->books.overflowed);
}

/* Takes the seat's action, or with none plays on after its top-up. A full list undoes all of it. */
static bool drive_or_undo(MjPlay *play, int seat, const MjAction *action) {
    MjCheckpoint checkpoint;
    mj_checkpoint_take(&checkpoint, play->table, play->log);
    if (drive(play, action ? take_action(play, seat, action) : mj_play_on(play, seat))) {
        return true;
    }
    mj_checkpoint_restore(&checkpoint, play->table, play->log);
    return false;
}

bool mj_flow_act(MjPlay *play, int seat, const MjAction *action) {
    return drive_or_undo(play, seat, action);
}

void mj_flow_cut_short(MjPlay *play) {
    play->all->room.aborted = true;
    drive(play, mj_step(MJ_STEP_SETTLE));
}

void mj_flow_play_on(MjPlay *play, int seat) {
    drive_or_undo(play, seat, NULL);
}
