/* window.c: collects the claims on one tile, and resolves them whatever order they came in. */
#include "mahjong/table/play.h"

static const MjAction PASS = {.type = MJ_ACTION_PASS};

typedef struct Verdict {
    MjAction claim;
    int seats; /* that get it */
} Verdict;

static void play_on(MjPlay *play) {
    if (play->all->pending_kong.present) {
        mj_complete_kong(play, play->all->pending_kong.value.tile);
    } else {
        mj_pass_turn(play, play->secrets->actor);
    }
}

void mj_open_window(MjPlay *play) {
    MjView *all = play->all;
    int asked = mj_seats_in(play) & ~(1 << play->secrets->actor);
    for (int seat = 0; seat < play->players; seat++) {
        play->secrets->seats[seat].answer = PASS;
        if (asked >> seat & 1 && !play->options->ask_all) {
            MjActions claims;
            mj_list_claims(play, seat, &claims);
            asked ^= !claims.count << seat;
        }
    }
    if (!asked) {
        play_on(play);
        return;
    }
    if (all->pending_kong.present) {
        PL_EMIT(play->log, PL_EVERYONE, MjKongDeclared, all->pending_kong.value);
    }
    all->room.phase = PL_PHASE_CLAIMING;
    pl_ask(play->referee, asked);
}

/* The result if each seat that has yet to answer made its highest claim. If none of them figures in
 * that, no answer of theirs can change it. */
static Verdict judge(const MjPlay *play) {
    Verdict verdict = {PASS, 0};
    for (int step = 1; step < play->players; step++) {
        int seat = mj_seat_after(play, play->secrets->actor, step);
        MjActions claims;
        mj_list_claims(play, seat, &claims);
        const MjAction *claim =
            pl_is_asked(play->referee, seat) ? claims.items : &play->secrets->seats[seat].answer;
        if (!claims.count || !mj_is_listed(&claims, claim)) {
            continue;
        }
        if (claim->type > verdict.claim.type) {
            verdict = (Verdict){*claim, 1 << seat};
        } else if (claim->type == MJ_ACTION_HU && play->options->multi_win) {
            verdict.seats |= 1 << seat;
        }
    }
    return verdict;
}

/* Holds against a seat what it could have had and let go. */
static void note_pass(MjPlay *play, int seat, const Verdict *verdict) {
    MjSeatSecrets *secrets = &play->secrets->seats[seat];
    int tile = mj_offered_tile(play->all);
    MjHolder holder = mj_holder(play, seat);
    MjActions claims;
    MjScore score;
    mj_list_claims(play, seat, &claims);
    if (play->options->passed_win && mj_is_listed(&claims, &(MjAction){.type = MJ_ACTION_HU}) &&
        mj_may_win(&holder, tile, &score)) {
        secrets->least_fan = score.fan + 1;
    }
    if (play->options->passed_peng && verdict->claim.type < MJ_ACTION_PENG &&
        mj_is_listed(&claims, &(MjAction){.type = MJ_ACTION_PENG})) {
        PL_PUSH(secrets->passed_pengs, (MjTile)tile);
    }
}

/* A seat beyond the only winner has passed nothing, since its answer may never have come. */
static void note_passes(MjPlay *play, const Verdict *verdict) {
    for (int step = 1; step < play->players; step++) {
        int seat = mj_seat_after(play, play->secrets->actor, step);
        if (verdict->claim.type != MJ_ACTION_HU || !(verdict->seats >> seat & 1)) {
            note_pass(play, seat, verdict);
        } else if (!play->options->multi_win) {
            return;
        }
    }
}

void mj_answer(MjPlay *play, int seat, const MjAction *action) {
    play->secrets->seats[seat].answer = *action;
    pl_release(play->referee, seat);
    Verdict verdict = judge(play);
    if (play->referee->asked & (play->options->ask_all ? UINT8_MAX : verdict.seats)) {
        return;
    }
    /* Every seat is released before anything happens, so its events do not depend on the order. */
    pl_ask(play->referee, 0);
    mj_announce(play);
    note_passes(play, &verdict);
    if (verdict.claim.type == MJ_ACTION_HU) {
        mj_win(play, verdict.seats);
    } else if (verdict.seats) {
        mj_claim_discard(play, pl_lowest_bit((uint32_t)verdict.seats), &verdict.claim);
    } else {
        play_on(play);
    }
}
