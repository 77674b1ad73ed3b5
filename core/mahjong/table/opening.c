#include "mahjong/table/opening.h"

#include <string.h>

#include "mahjong/table/census.h"
#include "mahjong/table/declaring.h"
#include "mahjong/table/moves.h"
#include "mahjong/table/opening_hands.h"
#include "mahjong/table/prompt.h"
#include "mahjong/table/revealing.h"
#include "mahjong/table/sight.h"
#include "mahjong/table/stakes.h"
#include "mahjong/table/wilds.h"

#define DIE_FACES 6

static void clear_hand(MjPlay *play) {
    MjView *all = play->all;
    /* Only the room, which comes before `hand`, and the state of the rounds outlast a hand. */
    bool has_rounds = all->round_wind.present;
    uint8_t round_wind = all->round_wind.value;
    uint16_t streak = all->streak;
    memset(&all->hand, 0, sizeof *all - offsetof(MjView, hand));
    all->round_wind.present = has_rounds;
    all->round_wind.value = round_wind;
    all->streak = streak;
    *play->secrets = (MjSecrets){.deals_passed = play->secrets->deals_passed};
    memset(&play->table->bill, 0, sizeof play->table->bill);
    all->room.phase = PL_PHASE_PLAYING;
    all->wilds = play->rules->hand.wilds;
    all->seats.count = (uint16_t)play->players;
    all->drawn = MJ_NO_TILE;
    for (int seat = 0; seat < play->players; seat++) {
        play->seats[seat].hand.present = true;
    }
    play->hand_rules = play->rules->hand;
    play->secrets->actor = all->room.dealer;
    play->table->bill.next_dealer = all->room.dealer;
}

PlPack mj_new_wall(const MjRules *rules, int dealer, MjTiles *wall) {
    wall->count = 0;
    for (int tile = 0; tile < MJ_ALL_KINDS; tile++) {
        for (int copies = mj_copies_in_set(&rules->hand, tile); copies > 0; copies--) {
            PL_PUSH(*wall, (MjTile)tile);
        }
    }
    return (PlPack){wall->items,           wall->count, rules->options.table.players,
                    rules->hand.hand_size, dealer,      .bad_piece = PL_BAD_TILE};
}

static void build_wall(MjPlay *play, const PlPieces *fixed, PlRandom *random) {
    MjTiles *wall = &play->all->wall.value;
    play->all->wall.present = true;
    if (fixed) {
        wall->count = fixed->count;
        memcpy(wall->items, fixed->items, fixed->count);
        return;
    }
    PlPack pack = mj_new_wall(play->rules, play->all->room.dealer, wall);
    pl_shuffle(random, wall->items, wall->count);
    pl_follow_script(&play->referee->script, play->all->room.hand_number, &pack);
}

/* A seed keeps its deal, so a new use of `random` goes last. */
static void roll_dice(MjPlay *play, PlRandom *random) {
    for (int i = 0; i < PL_COUNT_OF(play->all->dice); i++) {
        play->all->dice[i] = (uint8_t)(1 + pl_random_below(random, DIE_FACES));
    }
    const int steps[] = {
        [MJ_EXCHANGE_TO_ANY] = 1 + pl_random_below(random, play->players - 1),
        [MJ_EXCHANGE_TO_NEXT] = 1,
        [MJ_EXCHANGE_TO_OPPOSITE] = play->players / 2,
        [MJ_EXCHANGE_TO_PREVIOUS] = play->players - 1,
    };
    play->secrets->exchange_steps = (uint8_t)steps[play->options->exchange_to];
}

/* Where stakes come first, `dealt` has shown empty hands, so the tiles are told as they move. */
static void deal_tiles(MjPlay *play) {
    for (int steps = 0; steps < play->players; steps++) {
        int seat = mj_seat_after(play, play->all->room.dealer, steps);
        PlMoved move = {{PL_ZONE_WALL, PL_NO_SEAT},
                        {PL_ZONE_HAND, (PlMaybeSeat)seat},
                        .from_head = true,
                        .pieces.count = play->hand_rules.hand_size};
        mj_take_from_head(play, move.pieces.items, move.pieces.count);
        for (int i = 0; i < move.pieces.count; i++) {
            mj_hold(&play->seats[seat].hand.value, move.pieces.items[i]);
        }
        if (mj_has_stakes(play->rules)) {
            pl_emit_move(play->log, PL_INSIDERS(seat), move);
        }
    }
}

static bool has_no_stakes(const MjRules *rules) {
    return !mj_has_stakes(rules);
}

static void tell_deal(MjPlay *play) {
    if (!play->log) {
        return;
    }
    for (int viewer = 0; viewer < PL_VIEWERS; viewer++) {
        bool is_empty_seat = viewer >= play->players && viewer < PL_MAX_SEATS;
        if (!is_empty_seat) {
            MjDealt dealt;
            mj_show_table(play, viewer, &dealt.view);
            pl_emit(play->log, PL_ONLY(viewer), &MjDealtWire, &dealt);
        }
    }
}

static bool has_turned_wilds(const MjRules *rules) {
    return rules->hand.wilds_unknown;
}

static bool has_traded_white(const MjRules *rules) {
    return has_turned_wilds(rules) && rules->options.table.white_stands_in;
}

/* The highest tile that the hand must lay down at once, or MJ_NO_TILE. */
static int flower_in(const MjPlay *play, const MjHandTiles *hand) {
    for (int at = hand->count - 1; at >= 0; at--) {
        if (mj_is_skipped(&play->hand_rules, hand->items[at])) {
            return hand->items[at];
        }
    }
    return MJ_NO_TILE;
}

static void replace_flowers(MjPlay *play) {
    for (int steps = 0; steps < play->players; steps++) {
        int seat = mj_seat_after(play, play->all->room.dealer, steps);
        const MjHandTiles *hand = &play->seats[seat].hand.value;
        while (flower_in(play, hand) != MJ_NO_TILE) {
            mj_lay_flower(play, seat, flower_in(play, hand));
            mj_draw(play, seat, true, 0);
            play->secrets->fresh.count = 0; /* a dealt hand's replacement is no draw of a turn */
        }
    }
}

static void draw_for_dealer(MjPlay *play) {
    play->secrets->after_flower = false;
    mj_draw(play, play->all->room.dealer, false, 0);
}

static bool has_exchange(const MjRules *rules) {
    return rules->options.table.exchange;
}

static void give_picks(MjPlay *play, int from) {
    int seat = mj_seat_after(play, from, play->secrets->exchange_steps);
    MjHandTiles *hand = &play->seats[seat].hand.value;
    MjExchanged event = {(PlSeat)seat, (PlSeat)from, play->seats[from].picked};
    for (int i = 0; i < MJ_EXCHANGED_TILES; i++) {
        mj_give_up(hand, play->seats[seat].picked.items[i]);
    }
    for (int i = 0; i < MJ_EXCHANGED_TILES; i++) {
        mj_hold(hand, event.tiles.items[i]);
    }
    if (seat == play->secrets->actor && !mj_holds_tile(hand, play->all->drawn)) {
        play->all->drawn = MJ_NO_TILE;
    }
    pl_emit(play->log, PL_INSIDERS(seat), &MjExchangedWire, &event);
    event.tiles.count = 0;
    pl_emit(play->log, PL_OUTSIDERS(seat), &MjExchangedWire, &event);
}

static void exchange_picks(MjPlay *play) {
    for (int from = 0; from < play->players; from++) {
        give_picks(play, from);
    }
    for (int from = 0; from < play->players; from++) {
        play->seats[from].picked.count = 0;
    }
}

static bool has_void_suits(const MjRules *rules) {
    return rules->hand.void_suit;
}

static void tell_void(MjPlay *play, int seat, int audience) {
    MjNumberedSuit suit = (MjNumberedSuit)(play->seats[seat].void_suit - MJ_VOID_WAN);
    PL_EMIT(play->log, audience, MjVoided, (PlSeat)seat, suit);
}

static void reveal_voids(MjPlay *play) {
    for (int seat = 0; seat < play->players; seat++) {
        tell_void(play, seat, PL_OUTSIDERS(seat));
    }
}

typedef struct Stage {
    void (*run)(MjPlay *play);
    bool (*applies)(const MjRules *rules); /* null for always */
    /* Whether every seat is asked first, in `phase`. No two stages share a phase, which is all
     * that a save holds of how far the opening has come. */
    bool asks;
    PlPhase phase;
    /* If given, only seats for which it holds are asked, unless `askAll` hides which they are. */
    bool (*has_choice)(const MjPlay *play, int seat);
} Stage;

static const Stage STAGES[] = {
    {.run = mj_trade_white, .applies = has_traded_white},
    {.run = tell_deal, .applies = mj_has_stakes},
    {.run = mj_reveal_stakes, .applies = mj_has_stakes, .asks = true, .phase = PL_PHASE_STAKING},
    {.run = deal_tiles},
    {.run = tell_deal, .applies = has_no_stakes},
    {.run = mj_turn_wilds, .applies = has_turned_wilds},
    {.run = replace_flowers},
    {.run = draw_for_dealer},
    {.run = exchange_picks, .applies = has_exchange, .asks = true, .phase = PL_PHASE_EXCHANGING},
    {.run = reveal_voids, .applies = has_void_suits, .asks = true, .phase = PL_PHASE_VOIDING},
    {mj_reveal_hands, mj_has_opening_fans, true, PL_PHASE_REVEALING, mj_may_reveal},
    {mj_declare_dealt_hands, mj_declares_at_start, true, PL_PHASE_DECLARING, mj_may_declare_dealt},
};

static PlSeatSet seats_to_ask(const MjPlay *play, const Stage *stage) {
    PlSeatSet seats = 0;
    for (int seat = 0; seat < play->players; seat++) {
        if (!stage->has_choice || play->options->ask_all || stage->has_choice(play, seat)) {
            seats |= pl_only_seat(seat);
        }
        play->secrets->seats[seat].answer = (MjAction){0};
    }
    return seats;
}

static MjStep run_stages(MjPlay *play, int first) {
    for (int i = first; i < PL_COUNT_OF(STAGES); i++) {
        const Stage *stage = &STAGES[i];
        if (stage->applies && !stage->applies(play->rules)) {
            continue;
        }
        PlSeatSet asked = stage->asks ? seats_to_ask(play, stage) : 0;
        if (asked) {
            play->all->room.phase = stage->phase;
            pl_ask(play->referee, asked);
            return mj_step(MJ_STEP_WAIT);
        }
        stage->run(play);
    }
    return mj_step(MJ_STEP_ASK_ACTOR);
}

MjStep mj_deal(MjPlay *play, const PlPieces *wall) {
    PlRandom random;
    pl_room_start_deal(&play->all->room, play->referee, &random);
    clear_hand(play);
    build_wall(play, wall, &random);
    roll_dice(play, &random);
    return run_stages(play, 0);
}

/* Goes on once every seat has answered. A seat is told the same whether or not it was the last. */
static MjStep note_answer(MjPlay *play, int seat) {
    pl_release(play->referee, seat);
    mj_announce(play);
    if (play->referee->asked) {
        return mj_step(MJ_STEP_WAIT);
    }
    int at = 0;
    while (!STAGES[at].asks || STAGES[at].phase != play->all->room.phase) {
        at++;
        PL_ASSERT(at < PL_COUNT_OF(STAGES));
    }
    STAGES[at].run(play);
    return run_stages(play, at + 1);
}

MjStep mj_choose_stake(MjPlay *play, int seat, const MjAction *action) {
    mj_note_stake(play, seat, action->stake);
    return note_answer(play, seat);
}

MjStep mj_pick(MjPlay *play, int seat, const MjAction *action) {
    play->seats[seat].picked = action->tiles;
    PL_EMIT(play->log, PL_INSIDERS(seat), MjPicked, (PlSeat)seat, action->tiles);
    return note_answer(play, seat);
}

MjStep mj_choose_void(MjPlay *play, int seat, const MjAction *action) {
    play->seats[seat].void_suit = (MjVoidSuit)(MJ_VOID_WAN + action->suit);
    tell_void(play, seat, PL_INSIDERS(seat));
    return note_answer(play, seat);
}

MjStep mj_answer_before_play(MjPlay *play, int seat, const MjAction *action) {
    play->secrets->seats[seat].answer = *action;
    return note_answer(play, seat);
}
