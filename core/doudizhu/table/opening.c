/* opening.c: a hand up to its first play: the deal, the bidding, the wilds and the doubling. */
#include <string.h>

#include "doudizhu/table/flow.h"

#define WILD_RANKS (DD_TWO - DD_THREE + 1)

static void shuffle_deck(PlRandom *random, uint8_t deck[DD_DECK_SIZE]) {
    for (int i = 0; i < DD_DECK_SIZE - 2; i++) {
        deck[i] = (uint8_t)(DD_THREE + i / DD_SUITS + DD_SUIT_STEP * (1 + i % DD_SUITS));
    }
    deck[DD_DECK_SIZE - 2] = DD_SMALL_JOKER;
    deck[DD_DECK_SIZE - 1] = DD_BIG_JOKER;
    pl_shuffle(random, deck, DD_DECK_SIZE);
}

/* Two different ranks. */
static void draw_wilds(PlRandom *random, DdWildRank turned[DD_MAX_WILD_RANKS]) {
    int first = pl_random_below(random, WILD_RANKS);
    int second = (first + 1 + pl_random_below(random, WILD_RANKS - 1)) % WILD_RANKS;
    turned[0] = (DdWildRank)(DD_THREE + first);
    turned[1] = (DdWildRank)(DD_THREE + second);
}

static void add_cards(DdSeat *seat, const uint8_t *cards, int count) {
    DdCardList *hand = &seat->hand.value;
    for (int i = 0; i < count; i++) {
        PL_PUSH(*hand, cards[i]);
    }
    DdCards grouped;
    if (dd_cards_from_list(&grouped, hand->items, hand->count, NULL) == PL_OK) {
        dd_cards_sort(&grouped, 0, hand->items);
    }
    seat->hand.present = true;
    seat->count = (DdCount)hand->count;
}

/* Turns up a wild rank, if the rules turn at least `turns` of them. */
static void turn_wild(const DdFlow *flow, int turns) {
    DdWilds *wilds = &flow->table->all.wilds;
    const DdOptions *options = &flow->rules->options;
    if (!options->wilds.present && options->wild_turns >= turns &&
        wilds->count < DD_MAX_WILD_RANKS) {
        wilds->items[wilds->count] = flow->table->turned[wilds->count];
        wilds->count++;
        PL_EMIT(flow->log, PL_EVERYONE, DdWildsTurned, *wilds);
    }
}

static void clear_hand(DdTable *table, const DdOptions *options, int redeals) {
    DdView *all = &table->all;
    memset(&all->hand, 0, sizeof *all - offsetof(DdView, hand));
    all->room.phase = PL_PHASE_BIDDING;
    all->room.turn = (PlMaybeSeat)all->room.dealer;
    all->landlord = all->last_seat = table->first_bidder = table->last_bidder = PL_NO_SEAT;
    all->multiplier = table->bomb_factor = 1;
    all->redeals = (uint8_t)redeals;
    if (options->wilds.present) {
        all->wilds = options->wilds.value;
    }
    table->answers = table->robs = 0;
    for (int seat = 0; seat < DD_SEATS; seat++) {
        all->seats[seat].factor = table->factors[seat] = 1;
        table->shows[seat] = false;
    }
}

void dd_deal(const DdFlow *flow, const uint8_t *deck, int redeals) {
    DdTable *table = flow->table;
    PlRandom random;
    uint8_t shuffled[DD_DECK_SIZE];
    pl_room_start_deal(&table->all.room, &table->referee, &random);
    shuffle_deck(&random, shuffled);
    draw_wilds(&random, table->turned);
    clear_hand(table, &flow->rules->options, redeals);
    deck = deck ? deck : shuffled;
    for (int seat = 0; seat < DD_SEATS; seat++, deck += DD_DEALT) {
        add_cards(&table->all.seats[seat], deck, DD_DEALT);
    }
    table->kitty = (DdKitty){DD_KITTY, {deck[0], deck[1], deck[2]}};
    for (int viewer = 0; viewer < PL_VIEWERS; viewer++) {
        if (viewer < DD_SEATS || viewer >= PL_MAX_SEATS) {
            DdDealt dealt;
            dd_table_view(table, flow->rules, viewer, &dealt.view);
            pl_emit(flow->log, PL_ONLY(viewer), &DdDealtWire, &dealt);
        }
    }
    turn_wild(flow, 2);
    dd_give_turn(table, PL_PHASE_BIDDING, table->all.room.dealer);
}

static void choose_landlord(const DdFlow *flow, int landlord) {
    DdTable *table = flow->table;
    DdView *all = &table->all;
    all->landlord = (DdMaybeSeat)landlord;
    all->kitty = table->kitty;
    for (int seat = 0; seat < DD_SEATS; seat++) {
        all->seats[seat].passed = false;
    }
    add_cards(&all->seats[landlord], all->kitty.items, all->kitty.count);
    PL_EMIT(flow->log, PL_EVERYONE, DdLandlordChosen, (DdSeatNumber)landlord, all->kitty);
    dd_reveal(flow, landlord, PL_INSIDERS(landlord));
    turn_wild(flow, 1);
    if (flow->rules->options.doubling) {
        all->room.phase = PL_PHASE_DOUBLING;
        all->room.turn = PL_NO_SEAT;
        pl_ask(&table->referee, (1 << DD_SEATS) - 1);
    } else {
        dd_give_turn(table, PL_PHASE_PLAYING, landlord);
    }
}

static void raise_bid(const DdFlow *flow, int seat, const DdAction *action) {
    DdTable *table = flow->table;
    DdView *all = &table->all;
    bool robbed = action->type == DD_ACTION_ROB;
    all->bid = all->seats[seat].bid = action->type == DD_ACTION_BID ? action->score : 1;
    all->seats[seat].passed = false;
    if (robbed) {
        table->robs++;
        dd_multiply(&all->multiplier, 2);
    } else {
        all->multiplier = all->bid;
        table->first_bidder = (DdMaybeSeat)seat;
    }
    table->last_bidder = (DdMaybeSeat)seat;
    PL_EMIT(flow->log, PL_EVERYONE, DdBid, (DdSeatNumber)seat, all->bid, robbed, all->multiplier);
}

void dd_take_bid(const DdFlow *flow, int seat, const DdAction *action) {
    DdTable *table = flow->table;
    DdView *all = &table->all;
    if (action->type == DD_ACTION_PASS) {
        dd_take_pass(flow, seat);
    } else {
        raise_bid(flow, seat, action);
    }
    table->answers++;
    if (table->answers < DD_SEATS && all->bid < DD_TOP_BID) {
        dd_give_turn(table, PL_PHASE_BIDDING, dd_next_seat(seat));
    } else if (table->answers == DD_SEATS && table->last_bidder != table->first_bidder) {
        /* Only a rob parts the two, and it gives the caller one more word. */
        dd_give_turn(table, PL_PHASE_BIDDING, table->first_bidder);
    } else if (table->last_bidder != PL_NO_SEAT) {
        choose_landlord(flow, table->last_bidder);
    } else if (all->redeals < DD_MAX_REDEALS) {
        dd_deal(flow, NULL, all->redeals + 1);
    } else {
        choose_landlord(flow, all->room.dealer);
    }
}

static void reveal_doubles(const DdFlow *flow) {
    DdTable *table = flow->table;
    DdView *all = &table->all;
    bool any_shown = false;
    for (int seat = 0; seat < DD_SEATS; seat++) {
        DdSeat *at = &all->seats[seat];
        at->factor = table->factors[seat];
        at->shown = table->shows[seat];
        dd_multiply(&all->multiplier, at->shown && !any_shown ? 2 : 1);
        PL_EMIT(flow->log, PL_EVERYONE, DdDoubled, (DdSeatNumber)seat, at->factor, at->shown,
                all->multiplier);
        if (at->shown) {
            any_shown = true;
            dd_reveal(flow, seat, PL_EVERYONE);
        }
    }
}

void dd_take_double(const DdFlow *flow, int seat, const DdAction *action) {
    DdTable *table = flow->table;
    table->factors[seat] = action->factor;
    table->shows[seat] = action->show;
    pl_release(&table->referee, seat);
    if (!table->referee.asked) {
        reveal_doubles(flow);
        dd_give_turn(table, PL_PHASE_PLAYING, table->all.landlord);
    }
}
