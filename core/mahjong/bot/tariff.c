#include "mahjong/bot/tariff.h"

#include "mahjong/table/terms.h"

/* The dearer of the two sample wins is worth so many usual ones. */
#define DEARER 3

typedef struct Sampler {
    MjBooks books;
    PlSeatSet seats_in;
    int32_t values[2];
} Sampler;

typedef struct Sample {
    int winner;
    int giver; /* PL_NO_SEAT for a self-draw */
    bool declared;
} Sample;

MjWinFlags mj_seat_flags(const MjView *view, int seat) {
    const MjSeat *shown = &view->seats.items[seat];
    int players = view->seats.count;
    MjWinFlags flags = {
        .dealer = seat == view->room.dealer,
        .seat_wind = (int8_t)((seat - view->room.dealer + players) % players),
        .round_wind = {view->round_wind.present, view->round_wind.value},
        .streak = view->streak,
        .declared = shown->declared_when != MJ_DECLARED_NEVER,
        .ready_at_start = shown->declared_when == MJ_DECLARED_AT_START,
        .ready_early = shown->declared_when == MJ_DECLARED_EARLY,
    };
    for (int i = 0; i < shown->flowers.count; i++) {
        PL_PUSH(flags.flowers, shown->flowers.items[i]);
    }
    return flags;
}

PlSeatSet mj_opponents(const MjView *view, const MjRules *rules) {
    PlSeatSet seats = 0;
    for (int seat = 0; seat < view->seats.count; seat++) {
        seats |= seat == view->room.seat || mj_has_left(view, rules, seat) ? 0 : pl_only_seat(seat);
    }
    return seats;
}

/* What `payers` pay between them. */
static double paid_by(const Sampler *sampler, Sample sample, PlSeatSet payers, int32_t value) {
    const MjBooks *books = &sampler->books;
    const MjHolder *winner = &books->parties[sample.winner].holder;
    MjHand hand = {.size = winner->hand_rules->hand_size - 3 * winner->melds->count};
    MjScoredHand scored = {&hand, winner->melds, winner->hand_rules, &books->rules->score};
    MjWinFlags flags = winner->flags;
    MjScene scene;
    MjCharge charge = {MJ_ON_WIN, sample.winner, pl_without_seat(sampler->seats_in, sample.winner),
                       value,     sample.giver,  .win = &scene};
    flags.self_draw = sample.giver == PL_NO_SEAT;
    flags.declared |= sample.declared;
    mj_scene_start(&scene, &scored, &flags, 0);

    const MjPayOptions *pay = mj_pay_options(books);
    PlSeatSet guarantors = pay->pays_for_all.present
                               ? mj_payers_where(books, &charge, &books->rules->pay.pays_for_all)
                               : 0;
    if (guarantors) {
        payers = guarantors & payers ? charge.payers : 0;
    } else if (!flags.self_draw && pay->discard_paid_by == MJ_PAID_BY_DISCARDER) {
        charge.payers = pl_only_seat(sample.giver);
    }
    MjDues dues = mj_dues(books, &charge);
    double sum = 0;
    MJ_EACH_SEAT(payer, payers & charge.payers) {
        sum += dues.of[payer];
    }
    return sum;
}

static MjPrice price_of(const Sampler *sampler, Sample sample, PlSeatSet payers) {
    double usual = paid_by(sampler, sample, payers, sampler->values[0]);
    double dearer = paid_by(sampler, sample, payers, sampler->values[1]);
    double per_value = (dearer - usual) / (sampler->values[1] - sampler->values[0]);
    return (MjPrice){usual - per_value * sampler->values[0], per_value,
                     paid_by(sampler, sample, payers, MJ_MAX_VALUE / 2)};
}

/* Any of `givers` is as likely as another to give the tile. */
static MjPrice mean_price(const Sampler *sampler, Sample sample, PlSeatSet givers,
                          PlSeatSet payers) {
    MjPrice sum = {0};
    MJ_EACH_SEAT(giver, givers) {
        sample.giver = giver;
        MjPrice price = price_of(sampler, sample, payers);
        sum.flat += price.flat;
        sum.per_value += price.per_value;
        sum.most += price.most;
    }
    int count = pl_max(pl_count_bits(givers), 1);
    return (MjPrice){sum.flat / count, sum.per_value / count, sum.most / count};
}

void mj_read_tariff(MjTariff *tariff, const MjView *view, const MjRules *rules,
                    const MjHandRules *hand_rules, int usual) {
    MjParty parties[PL_MAX_SEATS];
    PlSeat own = (PlSeat)view->room.seat;
    int value = pl_min(pl_max(usual, 1), MJ_MAX_VALUE / DEARER);
    bool may_declare = rules->options.table.ready_lock;
    PlSeatSet opponents = mj_opponents(view, rules);
    Sampler sampler = {{rules, .parties = parties},
                       (PlSeatSet)(opponents | pl_only_seat(own)),
                       {value, DEARER * value}};
    for (int seat = 0; seat < view->seats.count; seat++) {
        const MjSeat *shown = &view->seats.items[seat];
        parties[seat] =
            (MjParty){{rules, hand_rules, &shown->melds, .flags = mj_seat_flags(view, seat)},
                      &shown->river,
                      shown->stake.value};
    }
    for (int declared = 0; declared <= may_declare; declared++) {
        Sample sample = {own, PL_NO_SEAT, declared};
        tariff->income[declared][true] = price_of(&sampler, sample, opponents);
        tariff->income[declared][false] = mean_price(&sampler, sample, opponents, opponents);
    }
    MJ_EACH_SEAT(winner, opponents) {
        Sample sample = {winner, own, false};
        tariff->as_giver[winner] = price_of(&sampler, sample, pl_only_seat(own));
        tariff->as_bystander[winner] =
            mean_price(&sampler, sample, pl_without_seat(opponents, winner), pl_only_seat(own));
    }
}
