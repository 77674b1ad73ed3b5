#include "mahjong/table/outcome.h"

static int players_of(const MjRules *rules) {
    return rules->options.table.players;
}

static bool is_wind(int wind) {
    return wind < MJ_FIRST_HONOR + MJ_WINDS && wind % MJ_FIRST_HONOR < MJ_WINDS;
}

static bool is_opponent(const MjRules *rules, int other, int seat) {
    return other != seat && other < players_of(rules);
}

static bool are_in_set(const MjRules *rules, const MjTile *tiles, int count) {
    for (int i = 0; i < count; i++) {
        if (!mj_in_set(&rules->hand, tiles[i])) {
            return false;
        }
    }
    return true;
}

/* The checks below return what is wrong, or null. `%` stands for the place in the list. */
static const char *check_stake(const MjOutcomeSeat *seat, const MjRules *rules) {
    const MjPayOptions *pay = &rules->options.pay;
    bool is_listed = !seat->stake.value;
    for (int i = 0; i < pay->stakes.count; i++) {
        is_listed |= pay->stakes.items[i] == seat->stake.value;
    }
    return is_listed ? NULL : "seats[%].stake is not among the rules' stakes";
}

static const char *check_seat(const MjOutcomeSeat *seat, int index, const MjRules *rules) {
    for (int i = 0; i < seat->melds.count; i++) {
        if (!is_opponent(rules, seat->melds.items[i].from, index)) {
            return "seats[%] has a meld whose `from` is none of its opponents";
        }
    }
    if (3 * seat->melds.count > rules->hand.hand_size) {
        return "seats[%] has more melds than a hand can";
    }
    if (!are_in_set(rules, seat->river.items, seat->river.count) ||
        !are_in_set(rules, seat->bonus.items, seat->bonus.count)) {
        return "seats[%] has a tile in its river or bonus that is not in the set";
    }
    return check_stake(seat, rules);
}

static const char *check_manner(const MjOutcomeWin *win, const MjRules *rules) {
    const MjWinFlags *flags = &win->flags;
    if (win->seat >= players_of(rules) || !is_opponent(rules, win->from, win->seat)) {
        return "wins[%] needs a `seat` at the table, and a `from` that is another one or null";
    }
    if (win->from == PL_NO_SEAT ? flags->robbed_kong : flags->self_draw) {
        return "wins[%].from must be null on a self-draw, and a seat on any other win";
    }
    if (!is_wind(flags->seat_wind) || !is_wind(flags->round_wind.value)) {
        return "wins[%] has a seatWind or roundWind that is neither 27 to 30 nor 0 to 3";
    }
    if (!are_in_set(rules, win->birds.value.items, win->birds.value.count) ||
        !are_in_set(rules, flags->flowers.items, flags->flowers.count)) {
        return "wins[%] has a tile in its birds or flowers that is not in the set";
    }
    return win->hand.count ? NULL : "wins[%].hand is empty";
}

/* A win and its seat each fill in what the other leaves out. A winner that `stays` in may gain
 * more later, so a win that gives its own melds gives its own flowers too, even if it has none. */
static void join(MjOutcomeWin *win, MjOutcomeSeat *seat, bool stays) {
    MjWinFlags *flags = &win->flags;
    bool is_as_seat = !stays || !win->melds.present;
    if (!win->melds.present) {
        win->melds.value = seat->melds;
    } else if (!seat->melds.count) {
        seat->melds = win->melds.value;
    }
    if (!win->void_suit.present) {
        win->void_suit.value = seat->void_suit.value;
    }
    if (!flags->flowers.count && is_as_seat) {
        flags->flowers = seat->bonus;
    } else if (!seat->bonus.count) {
        seat->bonus = flags->flowers;
    }
    flags->ready_at_start |= seat->ready_at_start;
    flags->ready_early |= seat->ready_early;
    flags->declared |= seat->declared || seat->ready_at_start || seat->ready_early;
    flags->saw_treasure |= seat->saw_treasure && is_as_seat;
}

static void complete_win(MjOutcomeWin *win, MjOutcome *outcome, const MjRules *rules) {
    MjWinFlags *flags = &win->flags;
    int players = players_of(rules);
    join(win, &outcome->seats.items[win->seat],
         rules->options.table.after_win == MJ_AFTER_WIN_STAY);
    flags->self_draw = win->from == PL_NO_SEAT;
    flags->dealer = win->seat == outcome->dealer;
    flags->streak = flags->streak ? flags->streak : outcome->streak;
    if (flags->seat_wind < 0) {
        flags->seat_wind = (int8_t)((win->seat - outcome->dealer + players) % players);
    }
    if (!flags->round_wind.present) {
        flags->round_wind.present = true;
        flags->round_wind.value = outcome->round_wind.value;
    }
    if (!flags->win_tile.present) {
        flags->win_tile.present = true;
        flags->win_tile.value = win->hand.items[win->hand.count - 1];
    }
}

static void find_kongs(MjOutcome *outcome) {
    for (int seat = 0; seat < outcome->seats.count; seat++) {
        const MjMelds *melds = &outcome->seats.items[seat].melds;
        for (const MjMeld *meld = melds->items; meld < melds->items + melds->count; meld++) {
            if (meld->type == MJ_MELD_GANG) {
                PL_PUSH(outcome->kongs, (MjOutcomeKong){(PlSeat)seat, meld->tiles.items[0],
                                                        meld->kind, .from = meld->from});
            }
        }
    }
}

static const char *check_kong(const MjOutcome *outcome, int index, const MjRules *rules) {
    const MjTableOptions *options = &rules->options.table;
    const MjOutcomeKong *kong = &outcome->kongs.items[index];
    if (kong->seat >= players_of(rules) || !is_opponent(rules, kong->from, kong->seat)) {
        return "a kong of seat % needs that seat at the table, and a `from` that is another one";
    }
    if (kong->tile >= MJ_KINDS || !mj_in_set(&rules->hand, kong->tile)) {
        return "a kong of seat % is of a tile that makes none";
    }
    if (kong->after_wins > outcome->wins.count ||
        (index && kong->after_wins < kong[-1].after_wins)) {
        return "a kong of seat % has an afterWins that is out of order, or past the last win";
    }
    if (options->kong_pay.present && kong->kind == MJ_KONG_NONE) {
        return "a kong of seat % needs its `kind` to be priced";
    }
    bool needs_feeder =
        options->kong_pay.present && mj_feeder_pays_kong(&options->kong_pay.value, kong->kind);
    return needs_feeder && kong->from == PL_NO_SEAT
               ? "a kong of seat % needs `from`, the seat that pays it"
               : NULL;
}

/* Adds each discard of `tile` that the table shows; a seat's river counts as one. */
static int find_discards(const MjOutcome *outcome, int tile, MjFirstDiscard *found) {
    int count = 0;
    for (int index = 0; index < outcome->seats.count; index++) {
        const MjOutcomeSeat *seat = &outcome->seats.items[index];
        if (mj_set_has(mj_set_of(seat->river.items, seat->river.count), tile)) {
            *found = (MjFirstDiscard){.tile = (MjTile)tile, .seat = (PlSeat)index};
            count++;
        }
        for (const MjMeld *meld = seat->melds.items; meld < seat->melds.items + seat->melds.count;
             meld++) {
            if (meld->from != PL_NO_SEAT &&
                mj_set_has(mj_set_of(meld->tiles.items, meld->tiles.count), tile)) {
                *found = (MjFirstDiscard){(MjTile)tile, (PlSeat)meld->from, {true, (PlSeat)index}};
                /* A chi does not show which of its tiles was taken. */
                count += meld->type == MJ_MELD_CHI ? 2 : 1;
            }
        }
    }
    return count;
}

static PlStatus find_tally_firsts(MjOutcome *outcome, const MjRules *rules, PlFault *fault) {
    for (int tile = 0; tile < MJ_KINDS; tile++) {
        MjFirstDiscard first;
        int count = mj_prices_first(rules, tile) ? find_discards(outcome, tile, &first) : 0;
        if (count > 1) {
            return pl_fail(
                fault, PL_BAD_OPTION,
                "the rivers and melds do not show who discarded tile % first: give tallyFirsts",
                tile);
        }
        if (count) {
            PL_PUSH(outcome->tally_firsts.value, first);
        }
    }
    return PL_OK;
}

static PlStatus complete_tally_firsts(MjOutcome *outcome, const MjRules *rules, PlFault *fault) {
    const MjFirstDiscards *firsts = &outcome->tally_firsts.value;
    MjTileSet seen = 0;
    for (int i = 0; i < firsts->count; i++) {
        const MjFirstDiscard *first = &firsts->items[i];
        bool has_seats = first->seat < players_of(rules) &&
                         (!first->claimed_by.present ||
                          is_opponent(rules, first->claimed_by.value, first->seat));
        if (!has_seats || !mj_prices_first(rules, first->tile) || mj_set_has(seen, first->tile)) {
            return pl_fail(fault, PL_BAD_OPTION,
                           "tallyFirsts[%] needs a kind of its own that tally.first prices, and "
                           "seats at the table",
                           i);
        }
        seen |= mj_only(first->tile);
    }
    return outcome->tally_firsts.present || !outcome->wins.count
               ? PL_OK
               : find_tally_firsts(outcome, rules, fault);
}

static const char *check_whole(const MjOutcome *outcome, const MjRules *rules) {
    if (outcome->dealer >= players_of(rules)) {
        return "dealer must be one of the % seats";
    }
    if (outcome->seats.count && outcome->seats.count != players_of(rules)) {
        return "seats must have an entry for each of the % players";
    }
    if (!is_wind(outcome->round_wind.value)) {
        return "roundWind must be 27 to 30, or 0 to 3";
    }
    if (rules->hand.wilds_unknown && !outcome->wilds.present) {
        return "a turned tile names these rules' wilds: give this hand's as `wilds`";
    }
    return are_in_set(rules, outcome->birds.items, outcome->birds.count)
               ? NULL
               : "birds has a tile that is not in the set";
}

PlStatus mj_complete_outcome(MjOutcome *outcome, const MjRules *rules, PlFault *fault) {
    int about = players_of(rules);
    const char *why = check_whole(outcome, rules);
    outcome->seats.count = (uint16_t)players_of(rules);
    for (int i = 0; !why && i < outcome->wins.count; i++) {
        why = check_manner(&outcome->wins.items[about = i], rules);
        if (!why) {
            complete_win(&outcome->wins.items[i], outcome, rules);
        }
    }
    for (int i = 0; !why && i < outcome->seats.count; i++) {
        why = check_seat(&outcome->seats.items[about = i], i, rules);
    }
    if (!outcome->kongs.count) {
        find_kongs(outcome);
    }
    for (int i = 0; !why && i < outcome->kongs.count; i++) {
        about = outcome->kongs.items[i].seat;
        why = check_kong(outcome, i, rules);
    }
    outcome->wall_ended |= !outcome->wins.count;
    return why ? pl_fail(fault, PL_BAD_OPTION, why, about)
               : complete_tally_firsts(outcome, rules, fault);
}
