#include "doudizhu/bot/sampler.h"

#include "base/random.h"

/*
 * How unlikely each sign makes a hidden hand, in sixteenths of a halving of its odds. Players shed
 * whole groups, low ones first, and keep their straights, so what they hold seldom fits what they
 * have played. The numbers are a logistic fit of true hands against swapped ones in self-play.
 */
#define DOUBT_OF_PLAYED_RANK 23 /* for each card */
#define DOUBT_OF_BROKEN_GROUP 29
#define DOUBT_OF_MISSED_STRAIGHT 51
#define DOUBT_OF_SKIPPED_SINGLE 11
/* These two are for every eight cards played. */
#define DOUBT_PER_SINGLE 16
#define DOUBT_PER_PAIR 6

/* What the seat has left of the cards that all saw it take: the kitty, and one dealt face up. */
static DdRanks seen_and_held(const DdView *view, int seat) {
    DdCardList played = view->seats[seat].played;
    DdCardList seen = {0};
    DdRanks held = 0;
    for (int i = 0; seat == view->landlord && i < view->kitty.count; i++) {
        PL_PUSH(seen, view->kitty.items[i]);
    }
    if (view->face_up.present && view->face_up.value.seat == seat) {
        PL_PUSH(seen, view->face_up.value.card);
    }
    for (int i = 0; i < seen.count; i++) {
        DdCardList card = {1, {seen.items[i]}};
        if (!dd_take_cards(&played, &card)) {
            held = dd_ranks_with(held, dd_ranks_in(&card));
        }
    }
    return held;
}

/* The seat that is neither in turn nor next. With two players it holds what was not dealt. */
static int third_seat(const DdPosition *position) {
    return position->two_players ? 2 : dd_seat_before(position->turn);
}

/* Lists the hidden cards from low to high, and gives the next seat as many as it lacks. */
static void deal_hidden(DdSampler *sampler, DdRanks hidden, const DdView *view) {
    DdPosition *position = &sampler->position;
    int next = dd_position_next(position);
    sampler->next_count = view->seats[next].count - dd_ranks_size(position->hands[next]);
    for (sampler->count = 0; hidden; sampler->count++) {
        DdMask card = dd_mask_first((DdMask)hidden);
        int seat = sampler->count < sampler->next_count ? next : third_seat(position);
        hidden = dd_ranks_without(hidden, card);
        position->hands[seat] = dd_ranks_with(position->hands[seat], card);
        sampler->hidden[sampler->count] = (uint16_t)card;
    }
}

/* What another seat is known to hold: a hand that is face up, or cards that it was seen to take. */
static DdRanks known_cards(const DdView *view, int seat, DdRanks hidden) {
    if (view->seats[seat].hand.present) {
        return dd_ranks_in(&view->seats[seat].hand.value);
    }
    return seen_and_held(view, seat) & hidden;
}

void dd_sampler_open(DdSampler *sampler, const DdRules *rules, const DdView *view) {
    DdPosition *position = &sampler->position;
    DdRanks hidden = dd_unseen(view) & dd_pack(rules);
    int own = (uint8_t)view->room.seat;
    position->landlord = (uint8_t)view->landlord;
    position->turn = (uint8_t)own;
    position->two_players = dd_seat_count(view) == 2;
    position->conceded = view->conceded.value;
    position->last_seat = (uint8_t)(view->last.present ? view->last_seat : own);
    dd_move_of_play(&position->last, &view->last.value);
    position->hands[own] = dd_ranks_in(&view->hand);
    position->unplayed = dd_ranks_with(hidden, position->hands[own]);
    /* The landlord comes last, so that a shown hand outweighs a forged kitty. */
    for (int i = 1; i <= DD_SEATS; i++) {
        int seat = (view->landlord + i) % DD_SEATS;
        const DdSeat *at = &view->seats[seat];
        if (seat != own) {
            DdRanks seen = known_cards(view, seat, hidden);
            position->hands[seat] = dd_ranks_size(seen) > at->count ? 0 : seen;
            hidden = dd_ranks_without(hidden, position->hands[seat]);
        }
        sampler->played[seat] = dd_ranks_in(&at->played);
    }
    deal_hidden(sampler, hidden, view);
    sampler->doubt = INT16_MAX;
}

DdRanks dd_sampler_cards(const DdSampler *sampler, int from, int to) {
    DdRanks cards = 0;
    for (int i = from; i < to; i++) {
        cards = dd_ranks_add(cards, sampler->hidden[i]);
    }
    return cards;
}

DdPosition dd_sampler_known(const DdSampler *sampler) {
    DdPosition known = sampler->position;
    DdRanks *next = &known.hands[dd_position_next(&known)];
    DdRanks *third = &known.hands[third_seat(&known)];
    *next = dd_ranks_without(*next, dd_sampler_cards(sampler, 0, sampler->next_count));
    *third =
        dd_ranks_without(*third, dd_sampler_cards(sampler, sampler->next_count, sampler->count));
    return known;
}

/* dd_mask_runs for five ranks up to the ace, with no loop: two runs of two, and a fifth. */
static DdMask straight_starts(DdMask ranks) {
    DdMask twos = ranks & (ranks >> 1);
    return twos & (twos >> 2) & ((ranks & DD_MASK_TO_ACE) >> 4);
}

/* The ranks up to the ace that are in no straight. */
static DdMask outside_straights(DdMask ranks) {
    DdMask starts = straight_starts(ranks);
    DdMask twos = starts | starts << 1;
    return ranks & DD_MASK_TO_ACE & ~(twos | twos << 2 | starts << 4);
}

/* What a seat has played. */
typedef struct Shed {
    DdMask ranks;
    DdMask once;    /* the ranks played just once */
    DdMask loose;   /* those in no straight */
    DdMask skipped; /* the ranks from its lowest single up to its highest */
    int count;
} Shed;

static Shed shed_of(DdRanks played) {
    Shed shed = {dd_ranks_at_least(played, 1), dd_ranks_exactly(played, 1),
                 .count = dd_ranks_size(played)};
    shed.loose = outside_straights(shed.ranks);
    DdMask singles = shed.once & shed.loose;
    if (singles) {
        shed.skipped = dd_mask_of(dd_mask_highest(singles)) - dd_mask_first(singles);
    }
    return shed;
}

static int doubt_of(DdRanks hand, const Shed *shed) {
    DdMask held = dd_ranks_at_least(hand, 1);
    DdMask loose = outside_straights(held);
    DdMask singles = loose & dd_ranks_exactly(hand, 1);
    DdMask missed =
        straight_starts(held | shed->once) & ~straight_starts(held) & ~straight_starts(shed->ranks);
    int untidiness = DOUBT_PER_SINGLE * dd_mask_size(singles) +
                     DOUBT_PER_PAIR * dd_mask_size(loose & dd_ranks_exactly(hand, 2));
    return DOUBT_OF_PLAYED_RANK * dd_ranks_size(hand & dd_ranks_quads(shed->ranks)) +
           DOUBT_OF_BROKEN_GROUP * dd_mask_size(held & shed->loose) +
           DOUBT_OF_SKIPPED_SINGLE * dd_mask_size(singles & shed->skipped) +
           (missed ? DOUBT_OF_MISSED_STRAIGHT : 0) + untidiness * shed->count / 8;
}

/* How much more doubt a swap may bring. Twelve bits are coin tosses, and four are the sixteenths. */
static int draw_tolerance(uint32_t *random) {
    int luck = pl_quick_below(random, 1 << 16);
    int halvings = pl_lowest_bit(luck | (1 << 12));
    return 16 * halvings + (luck >> 12);
}

/* A Metropolis walk: a swap that adds doubt is kept half as often for each sixteen that it adds. */
void dd_sampler_stir(DdSampler *sampler, uint32_t *random, int swaps) {
    int next = dd_position_next(&sampler->position);
    int other = third_seat(&sampler->position);
    DdRanks *hands = sampler->position.hands;
    Shed next_shed = shed_of(sampler->played[next]);
    Shed other_shed = shed_of(sampler->played[other]);
    for (; swaps > 0 && sampler->next_count > 0; swaps--) {
        /* Now and then nothing is swapped, or two cards would only ever change places in step. */
        uint16_t *given = &sampler->hidden[pl_quick_below(random, sampler->next_count)];
        int from =
            sampler->next_count + pl_quick_below(random, sampler->count - sampler->next_count + 1);
        if (from == sampler->count) {
            continue;
        }
        uint16_t taken = sampler->hidden[from];
        DdRanks first = dd_ranks_add(dd_ranks_remove(hands[next], *given), taken);
        DdRanks second = dd_ranks_add(dd_ranks_remove(hands[other], taken), *given);
        int new_doubt = doubt_of(first, &next_shed) + doubt_of(second, &other_shed);
        if (new_doubt <= sampler->doubt + draw_tolerance(random)) {
            sampler->doubt = new_doubt;
            hands[next] = first;
            hands[other] = second;
            sampler->hidden[from] = *given;
            *given = taken;
        }
    }
}
