/* deal.c: the shuffle, the deal, and the draw for the first lead. */
#include <string.h>

#include "guandan/table/steps.h"

static bool stands_before(int card, int other) {
    int gap = pl_card_rank(card) - pl_card_rank(other);
    return gap ? gap > 0 : card < other;
}

void gd_give_card(GdSeat *seat, int card) {
    GdCardList *hand = &seat->hand.value;
    PL_ASSERT(!PL_IS_FULL(*hand));
    int at = hand->count++;
    for (; at > 0 && stands_before(card, hand->items[at - 1]); at--) {
        hand->items[at] = hand->items[at - 1];
    }
    hand->items[at] = (GdCard)card;
    seat->count++;
}

/* The teams and the last finish carry over; the first finisher deals, at its team's level. */
static void clear_hand(GdTable *table, const GdOptions *options) {
    GdView *all = &table->all;
    GdTeams teams = all->teams;
    GdFinish previous = all->finish;
    memset(&all->hand, 0, sizeof *all - offsetof(GdView, hand));
    memset(table->gifts, 0, sizeof table->gifts);
    all->room.phase = PL_PHASE_PLAYING;
    all->room.turn = all->last_seat = PL_NO_SEAT;
    all->level_team = PL_NO_SEAT;
    all->teams = teams;
    all->previous_finish = previous;
    if (previous.count) {
        all->room.dealer = previous.items[0];
        all->level_team = (int8_t)gd_team_of(all->room.dealer);
    }
    all->level = teams.items[gd_team_of(all->room.dealer)].level;
    for (int seat = 0; seat < GD_SEATS; seat++) {
        all->seats[seat].hand.present = true;
        all->seats[seat].gave_to = PL_NO_SEAT;
        all->seats[seat].announced = options->announce_at >= GD_DEALT;
    }
}

/* A joker or a wild that is turned goes back, and another card is turned. */
static void turn_card(GdView *all, const uint8_t *deck, PlRandom *random) {
    int at;
    do {
        at = pl_random_below(random, GD_DECK_SIZE);
    } while (pl_card_suit(deck[at]) == 0 || deck[at] == pl_card(all->level, GD_HEARTS));
    all->room.dealer = (PlSeat)(at / GD_DEALT);
    all->face_up.present = true;
    all->face_up.value = (GdFaceUp){all->room.dealer, deck[at]};
}

static void tell_deal(const GdFlow *flow, int viewer) {
    GdDealt dealt;
    gd_table_view(flow->table, flow->rules, viewer, &dealt.view);
    pl_emit(flow->log, PL_ONLY(viewer), &GdDealtWire, &dealt);
}

PlPack gd_new_deck(uint8_t cards[GD_DECK_SIZE]) {
    pl_new_pack(cards);
    pl_new_pack(cards + PL_PACK_SIZE);
    return pl_card_pack(cards, GD_DECK_SIZE, GD_SEATS, GD_DEALT);
}

GdStep gd_deal(const GdFlow *flow, const uint8_t *deck) {
    GdTable *table = flow->table;
    GdView *all = &table->all;
    const GdOptions *options = &flow->rules->options;
    PlRandom random;
    uint8_t shuffled[GD_DECK_SIZE];
    pl_room_start_deal(&all->room, &table->referee, &random);
    PlPack pack = gd_new_deck(shuffled);
    pl_shuffle(&random, shuffled, GD_DECK_SIZE);
    pl_follow_script(&table->referee.script, all->room.hand_number, &pack);
    table->crosses = pl_random_below(&random, 2);
    clear_hand(table, options);
    const uint8_t *dealt = deck ? deck : shuffled;
    for (int i = 0; i < GD_DECK_SIZE; i++) {
        gd_give_card(&all->seats[i / GD_DEALT], dealt[i]);
    }
    bool is_first = all->previous_finish.count == 0;
    if (is_first && options->first_lead == GD_LEAD_FACE_UP_CARD) {
        turn_card(all, dealt, &random);
    } else if (is_first && options->first_lead == GD_LEAD_RANDOM && !deck) {
        all->room.dealer = (PlSeat)pl_random_below(&random, GD_SEATS);
    }
    bool has_tribute = !is_first && options->tribute;
    if (has_tribute) {
        all->room.phase = PL_PHASE_TRIBUTE;
    } else {
        all->room.turn = (PlMaybeSeat)all->room.dealer;
    }
    for (int viewer = 0; viewer < PL_VIEWERS; viewer++) {
        tell_deal(flow, viewer);
    }
    return has_tribute ? GD_STEP_ASK_TRIBUTE : GD_STEP_FIRST_LEAD;
}
