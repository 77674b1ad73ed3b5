/* deal.c: the shuffle, the deal, and who leads. */
#include <string.h>

#include "paodekuai/table/steps.h"

/* By rank from the 3, each rank by suit; a short rank lacks its last suits. Seeds rely on it. */
PlPack pk_new_pack(const PkRules *rules, uint8_t cards[PK_MAX_PACK]) {
    int count = 0;
    for (int rank = PL_RANK_THREE; rank <= PL_RANK_TWO; rank++) {
        for (int suit = 1; suit <= pl_ranks_count(rules->pack, rank); suit++) {
            cards[count++] = (uint8_t)pl_card(rank, suit);
        }
    }
    return pl_card_pack(cards, count, rules->options.players, rules->options.hand_size);
}

/* The card that gives the lead is the dealt one for which this is least. */
static int precedence_of(int card, PkFirstLead first_lead) {
    if (first_lead == PK_LEAD_HEART_THREE && card == PK_HEART_THREE) {
        return 0;
    }
    return pl_card_rank(card) * PL_CARD_SUITS + pl_card_suit(card);
}

static int place_of_opening_card(const PkOptions *options, const uint8_t *deck) {
    int best = 0;
    for (int place = 1; place < options->players * options->hand_size; place++) {
        if (precedence_of(deck[place], options->first_lead) <
            precedence_of(deck[best], options->first_lead)) {
            best = place;
        }
    }
    return best;
}

/* `all` still holds the hand before. `card` gets the card that the first play must hold, if any. */
static int choose_leader(const PkView *all, const PkRules *rules, const uint8_t *deck,
                         PlRandom *random, PkMaybeCard *card) {
    const PkOptions *options = &rules->options;
    bool first = all->room.hand_number == 1;
    if (!first && options->later_leads == PK_LATER_WINNER) {
        return all->result.value.winner;
    }
    if (!first && options->later_leads == PK_LATER_ROTATE) {
        return pk_next_seat(rules, all->room.dealer);
    }
    if (options->first_lead == PK_LEAD_RANDOM) {
        return pl_random_below(random, options->players);
    }
    if (options->first_lead == PK_LEAD_DEALER) {
        return all->room.dealer;
    }
    int place = place_of_opening_card(options, deck);
    if (options->play_opening_card == PK_DUTY_EVERY_HAND ||
        (options->play_opening_card == PK_DUTY_FIRST_HAND && first)) {
        *card = deck[place];
    }
    return place / options->hand_size;
}

static void give_hand(PkSeat *seat, const uint8_t *cards, int count) {
    PlCards grouped;
    pl_cards_from_list(&grouped, cards, count, NULL);
    seat->hand.present = true;
    seat->hand.value.count = (uint16_t)pl_cards_sort(&grouped, 0, seat->hand.value.items);
    seat->count = (PkCount)count;
}

static void tell_deal(const PkFlow *flow, int viewer) {
    PkDealt dealt;
    pk_table_view(flow->table, flow->rules, viewer, &dealt.view);
    pl_emit(flow->log, PL_ONLY(viewer), &PkDealtWire, &dealt);
}

void pk_deal(const PkFlow *flow, const uint8_t *deck) {
    const PkOptions *options = &flow->rules->options;
    PkView *all = &flow->table->all;
    PlRandom random;
    uint8_t shuffled[PK_MAX_PACK];
    pl_room_start_deal(&all->room, &flow->table->referee, &random);
    PlPack pack = pk_new_pack(flow->rules, shuffled);
    pl_shuffle(&random, shuffled, pack.count);
    pl_follow_script(&flow->table->referee.script, all->room.hand_number, &pack);
    deck = deck ? deck : shuffled;
    PkMaybeCard opening_card = PK_NO_CARD;
    int leader = choose_leader(all, flow->rules, deck, &random, &opening_card);

    /* All that follows the room belongs to one hand. */
    memset(&all->hand, 0, sizeof *all - offsetof(PkView, hand));
    all->room.phase = PL_PHASE_PLAYING;
    all->room.dealer = (PlSeat)leader;
    all->room.turn = (PlMaybeSeat)leader;
    all->last_seat = flow->table->at_risk = PL_NO_SEAT;
    all->opening_card = opening_card;
    all->seats.count = options->players;
    for (int seat = 0; seat < options->players; seat++, deck += options->hand_size) {
        give_hand(&all->seats.items[seat], deck, options->hand_size);
    }
    for (int viewer = 0; viewer < PL_VIEWERS; viewer++) {
        if (viewer < options->players || viewer >= PL_MAX_SEATS) {
            tell_deal(flow, viewer);
        }
    }
}
