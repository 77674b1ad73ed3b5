/* settle.c: takes an outcome's kongs and wins, in order, through the payments of a table. */
#include "mahjong/table/mixed_kongs.h"
#include "mahjong/table/opening_hands.h"
#include "mahjong/table/outcome.h"
#include "mahjong/table/payments.h"
#include "mahjong/table/standings.h"

typedef struct Job {
    const MjOutcome *outcome;
    MjSettlement *settlement;
    PlFault *fault;
    MjHandRules hand_rules;
    MjParty parties[PL_MAX_SEATS];
    PlRoom room;
    MjBooks books;
    MjKongs kongs;
    PlSeatSet seats_in; /* none once the hand is over */
} Job;

static PlStatus refuse(const Job *job, const char *why, int value) {
    return pl_fail(job->fault, PL_BAD_OPTION, why, value);
}

static PlStatus take_hand(const Job *job, MjHolder *holder, const MjHandTiles *tiles,
                          MjVoidSuit void_suit) {
    MjContext context = {.melds = *holder->melds, .void_suit = void_suit};
    return mj_hand_from_tiles(&holder->hand, &job->hand_rules, tiles->items, tiles->count, &context,
                              job->fault);
}

static PlStatus seat_party(Job *job, int index) {
    const MjOutcome *outcome = job->outcome;
    const MjOutcomeSeat *seat = &outcome->seats.items[index];
    int players = outcome->seats.count;
    MjWinFlags flags = {
        .dealer = index == outcome->dealer,
        .seat_wind = (int8_t)((index - outcome->dealer + players) % players),
        .round_wind = {true, outcome->round_wind.value},
        .flowers = seat->bonus,
        .streak = outcome->streak,
        .declared = seat->declared || seat->ready_at_start || seat->ready_early,
        .ready_at_start = seat->ready_at_start,
        .ready_early = seat->ready_early,
        .saw_treasure = seat->saw_treasure,
    };
    MjHolder holder = {job->books.rules, &job->hand_rules, &seat->melds, .flags = flags};
    job->parties[index] = (MjParty){holder, &seat->river, seat->stake.value};
    return take_hand(job, &job->parties[index].holder, &seat->hand.value, seat->void_suit.value);
}

static PlStatus need_hands(const Job *job, PlSeatSet seats) {
    MJ_EACH_SEAT(seat, seats) {
        const MjHolder *holder = &job->parties[seat].holder;
        int missing = job->hand_rules.hand_size - holder->hand.size - 3 * holder->melds->count;
        if (!job->outcome->seats.items[seat].hand.present) {
            return refuse(job, "seats[%].hand is needed, since these rules pay by it", seat);
        }
        if (missing < 0 || missing % 3) {
            return pl_fail(
                job->fault, PL_BAD_HAND_SIZE,
                "seats[%].hand must be 3n+1 tiles, and with its melds no more than handSize", seat);
        }
    }
    return PL_OK;
}

static PlStatus pay_opening(Job *job, int seat) {
    static const MjMelds NO_MELDS = {0};
    const MjOutcome *outcome = job->outcome;
    const MjHandTiles *tiles = &outcome->seats.items[seat].opening_hand.value;
    MjHolder holder = job->parties[seat].holder;
    holder.melds = &NO_MELDS;
    PlStatus status = take_hand(job, &holder, tiles, MJ_VOID_NONE);
    if (status != PL_OK) {
        return status;
    }
    if (holder.hand.size != job->hand_rules.hand_size + (seat == outcome->dealer)) {
        return pl_fail(job->fault, PL_BAD_HAND_SIZE,
                       "seats[%].openingHand must be a whole dealt hand, with the dealer's draw",
                       seat);
    }
    MjFanHits fans = mj_opening_fans(&holder);
    if (!fans.count) {
        return refuse(job, "seats[%].openingHand has no opening fan under these rules", seat);
    }
    if (outcome->dice.count < pl_min(mj_table_options(&job->books)->birds.value.count, MJ_DICE)) {
        return refuse(job, "seats[%].openingHand needs `dice` for its birds", seat);
    }
    mj_pay_opening(&job->books, seat, &fans, outcome->dice.items);
    return PL_OK;
}

/* Those that were made before the next win. */
static PlStatus charge_kongs(Job *job) {
    const MjOutcome *outcome = job->outcome;
    while (job->kongs.count < outcome->kongs.count) {
        const MjOutcomeKong *kong = &outcome->kongs.items[job->kongs.count];
        MjMeld meld = {MJ_MELD_GANG, {1, {kong->tile}}, kong->kind, kong->from};
        if (kong->after_wins > job->settlement->wins.count) {
            break;
        }
        if (!pl_has_seat(job->seats_in, kong->seat)) {
            return refuse(job, "a kong of seat % comes after the hand has ended for it",
                          kong->seat);
        }
        MjKongMoney money =
            mj_charge_kong(&job->books, kong->seat, &meld, kong->late, job->seats_in);
        PL_PUSH(job->kongs, money);
    }
    return PL_OK;
}

static MjKongMoney *latest_kong(Job *job, int seat) {
    for (int i = job->kongs.count - 1; i >= 0; i--) {
        if (job->kongs.items[i].seat == seat) {
            return &job->kongs.items[i];
        }
    }
    return NULL;
}

static MjWinTile won_tile(const MjOutcomeWin *win) {
    MjWinKind kind = win->flags.robbed_kong ? MJ_WIN_ROBBED_KONG : MJ_WIN_DISCARD;
    return (MjWinTile){win->flags.self_draw ? MJ_WIN_SELF_DRAW : kind, win->flags.win_tile.value,
                       win->from};
}

static PlStatus add_win(Job *job, int index, MjWinOutcome *wins) {
    const MjOutcomeWin *given = &job->outcome->wins.items[index];
    MjWinTile won = won_tile(given);
    MjPricedWin win = {
        {.seat = given->seat, .won = won},
        .holder = {job->books.rules, &job->hand_rules, &given->melds.value, .flags = given->flags},
        .flowers = given->flags.flowers.count};
    if (!pl_has_seat(job->seats_in, given->seat) ||
        (won.from != PL_NO_SEAT && !pl_has_seat(job->seats_in, won.from))) {
        return refuse(job, "wins[%] comes after the hand has ended for one of its seats", index);
    }
    for (int i = 0; i < given->hand.count; i++) {
        mj_hold(&win.settled.hand, given->hand.items[i]);
    }
    PlStatus status = take_hand(job, &win.holder, &given->hand, given->void_suit.value);
    if (status != PL_OK) {
        return status;
    }
    if (mj_table_options(&job->books)->rob_flower && won.tile >= MJ_KINDS &&
        won.from != PL_NO_SEAT) {
        win.settled.won.kind = MJ_WIN_ROBBED_FLOWER;
        mj_as_robbed_flower(&win.holder);
        PL_PUSH(wins->wins, win);
        return PL_OK;
    }
    if (win.holder.hand.size % 3 != 2) {
        return pl_fail(job->fault, PL_BAD_HAND_SIZE,
                       "wins[%].hand must be 3n+2 tiles, the winning one among them", index);
    }
    if (won.tile >= MJ_KINDS || !mj_count(&win.holder.hand.held, won.tile)) {
        return pl_fail(job->fault, PL_BAD_TILE, "wins[%].winTile is not in its hand", index);
    }
    mj_hand_add(&win.holder.hand, won.tile, won.kind == MJ_WIN_SELF_DRAW ? 0 : -1);
    bool is_fed =
        given->flags.self_draw && wins->turn_kong && wins->turn_kong->feeder != PL_NO_SEAT;
    win.holder.flags.paid_as_discard =
        is_fed && (given->flags.paid_as_discard ||
                   mj_table_options(&job->books)->fed_kong_win == MJ_FED_KONG_DISCARD);
    if (given->flags.paid_as_discard && !win.holder.flags.paid_as_discard) {
        return refuse(job, "wins[%].paidAsDiscard needs afterKong, and a claimed kong with `from`",
                      index);
    }
    PL_PUSH(wins->wins, win);
    return PL_OK;
}

/* Whether a win is on the same tile as those of `winners`, which start at `first`. */
static bool joins(const Job *job, const MjOutcomeWin *first, const MjOutcomeWin *win,
                  PlSeatSet winners) {
    const MjTableOptions *options = mj_table_options(&job->books);
    bool is_same_tile = win->flags.win_tile.value == first->flags.win_tile.value ||
                        (options->kong_draws && win->flags.after_kong); /* of those turned */
    return options->multi_win && first->from != PL_NO_SEAT && win->from == first->from &&
           is_same_tile && win->flags.after_kong == first->flags.after_kong &&
           !pl_has_seat(winners, win->seat);
}

static void leave(Job *job, PlSeatSet winners) {
    MjAfterWin after = mj_table_options(&job->books)->after_win;
    job->seats_in &= after == MJ_AFTER_WIN_LEAVE ? ~winners : job->seats_in;
    if (after == MJ_AFTER_WIN_END || pl_count_seats(job->seats_in) < 2) {
        job->seats_in = 0;
    }
}

/* The wins on the next tile. */
static PlStatus pay_next_wins(Job *job) {
    const MjOutcome *outcome = job->outcome;
    int start = job->settlement->wins.count;
    const MjOutcomeWin *first = &outcome->wins.items[start];
    MjWinOutcome wins = {
        .seats_in = job->seats_in,
        .kongs = &job->kongs,
        .turn_kong = first->flags.after_kong
                         ? latest_kong(job, first->flags.self_draw ? first->seat : first->from)
                         : NULL,
        .firsts = &outcome->tally_firsts.value,
        .standings = &job->settlement->standings,
    };
    PlSeatSet winners = 0;
    PlStatus status = PL_OK;
    for (int i = start; status == PL_OK && i < outcome->wins.count &&
                        (i == start || joins(job, first, &outcome->wins.items[i], winners));
         i++) {
        winners |= pl_only_seat(outcome->wins.items[i].seat);
        status = add_win(job, i, &wins);
    }
    if (status == PL_OK && mj_pay_options(&job->books)->tally.present) {
        status = need_hands(job, job->seats_in & ~winners);
    }
    if (status != PL_OK) {
        return status;
    }
    int priced = mj_price_wins(&job->books, &wins,
                               first->birds.present ? &first->birds.value : &outcome->birds);
    if (priced < wins.wins.count) {
        return refuse(job,
                      "wins[%] is no win under these rules: it lacks a winning shape, fails "
                      "winRequires, or is below their minimum",
                      start + priced);
    }
    mj_pay_wins(&job->books, &wins);
    mj_pay_mixed_kongs(&job->books, job->seats_in);
    for (int i = 0; i < wins.wins.count; i++) {
        PL_PUSH(job->settlement->wins, wins.wins.items[i].settled);
    }
    leave(job, winners);
    return PL_OK;
}

static PlStatus end_wall(Job *job) {
    MjStandings *standings = &job->settlement->standings;
    PlSeatSet checked = mj_checks_standings(job->books.rules) ? job->seats_in : 0;
    PlStatus status = job->seats_in
                          ? need_hands(job, checked)
                          : refuse(job, "wallEnded cannot be, since the wins end the hand", 0);
    if (status == PL_OK) {
        mj_note_standings(&job->books, checked, standings);
        mj_pay_wall_end(&job->books,
                        &(MjWallOutcome){standings, &job->kongs, job->outcome->wins.count > 0});
        mj_pay_mixed_kongs(&job->books, job->seats_in);
    }
    return status;
}

static PlStatus pay_all(Job *job) {
    const MjOutcome *outcome = job->outcome;
    MjHandRules *rules = &job->hand_rules;
    MjWilds wilds = outcome->wilds.present ? outcome->wilds.value : rules->wilds;
    rules->idle |= (MjTileSet)outcome->bonus_tiles & mj_kinds_in(&rules->holdable);
    PlStatus status = mj_hand_rules_set_wilds(rules, &wilds, job->fault);
    for (int seat = 0; status == PL_OK && seat < outcome->seats.count; seat++) {
        status = seat_party(job, seat);
    }
    for (int steps = 0; status == PL_OK && steps < outcome->seats.count; steps++) {
        int seat = (outcome->dealer + steps) % outcome->seats.count;
        status = outcome->seats.items[seat].opening_hand.present ? pay_opening(job, seat) : PL_OK;
    }
    status = status == PL_OK ? charge_kongs(job) : status;
    while (status == PL_OK && job->settlement->wins.count < outcome->wins.count) {
        status = pay_next_wins(job);
        status = status == PL_OK ? charge_kongs(job) : status;
    }
    return status == PL_OK && outcome->wall_ended ? end_wall(job) : status;
}

PlStatus mj_settle_outcome(MjOutcome *outcome, const MjRules *rules, MjSettlement *settlement,
                           PlFault *fault) {
    int players = rules->options.table.players;
    Job job = {outcome, settlement, fault, rules->hand, .seats_in = pl_every_seat(players)};
    job.books = (MjBooks){rules, &job.room, .parties = job.parties};
    job.room.dealer = outcome->dealer;
    job.room.totals.count = (uint16_t)players;
    settlement->wins.count = settlement->standings.count = 0;
    PlStatus status = mj_complete_outcome(outcome, rules, fault);
    status = status == PL_OK ? pay_all(&job) : status;
    /* Each win and each kong makes at most three payments, and the hand's end a few more. */
    PL_ASSERT(!job.books.overflowed);
    settlement->ledger = job.room.ledger;
    pl_room_settle(&job.room, &(PlReferee){0}, &settlement->deltas);
    return status;
}
