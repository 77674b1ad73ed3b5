#include "table_checks.h"

#include "check.h"
#include "mahjong/table/census.h"

bool every_tile_is_in_one_place(const MjView *all, const MjRules *rules) {
    MjCensus census = {0};
    mj_census_add(&census, all->wall.value.items, all->wall.value.count);
    mj_census_add(&census, all->aside.items, all->aside.count);
    if (mj_known_treasure(all) != MJ_NO_TILE) {
        mj_census_add(&census, &(MjTile){(MjTile)mj_known_treasure(all)}, 1);
    }
    for (int i = 0; i < all->seats.count; i++) {
        const MjSeat *seat = &all->seats.items[i];
        mj_census_add(&census, seat->hand.value.items, seat->hand.value.count);
        mj_census_add(&census, seat->river.items, seat->river.count);
        mj_census_add(&census, seat->flowers.items, seat->flowers.count);
        if (seat->face_down.present && seat->face_down.value != MJ_NO_TILE) {
            mj_census_add(&census, &(MjTile){(MjTile)seat->face_down.value}, 1);
        }
        for (int m = 0; m < seat->melds.count; m++) {
            const MjMeld *meld = &seat->melds.items[m];
            mj_census_add(&census, meld->tiles.items, meld->tiles.count);
        }
    }
    bool is_whole = true;
    for (int tile = 0; tile < MJ_ALL_KINDS; tile++) {
        is_whole &= census.counts[tile] == mj_copies_in_set(&rules->hand, tile);
    }
    return is_whole;
}

static bool check_wins(const MjTable *table, const MjRules *rules) {
    const MjResult *result = &table->bill;
    int noted = 0;
    bool has_bankrupt = false;
    for (int i = 0; i < table->all.seats.count; i++) {
        noted += table->all.seats.items[i].wins.count;
        has_bankrupt |= table->all.seats.items[i].bankrupt;
    }
    bool is_good = CHECK_EQUAL(result->wins.count, noted);
    is_good &= CHECK(result->wall_ended || noted || has_bankrupt);
    for (int i = 0; i < result->wins.count; i++) {
        const MjSettledWin *win = &result->wins.items[i];
        is_good &= CHECK(win->value >= rules->options.score.min_value);
        is_good &= CHECK(win->won.kind == MJ_WIN_ROBBED_FLOWER ||
                         (win->hand.count % 3 == 2 && mj_holds(&win->hand, &win->won.tile, 1)));
    }
    return is_good;
}

static bool check_bill(const MjTable *table, const MjRules *rules) {
    const MjResult *result = &table->bill;
    int64_t deltas[PL_MAX_SEATS] = {0};
    bool is_good = CHECK(result->ledger.count < PL_MAX_PAYMENTS);
    for (int i = 0; i < result->ledger.count; i++) {
        const PlPayment *line = &result->ledger.items[i];
        is_good &= CHECK(line->from != line->to && line->amount > 0);
        is_good &= CHECK(pl_is_coin_room(&table->all.room) ||
                         line->amount % rules->options.table.base == 0);
        deltas[line->from] -= line->amount;
        deltas[line->to] += line->amount;
    }
    for (int seat = 0; seat < result->deltas.count; seat++) {
        is_good &= CHECK_EQUAL(result->deltas.items[seat], deltas[seat]);
    }
    return is_good;
}

bool check_result(const MjTable *table, const MjRules *rules) {
    return check_wins(table, rules) && check_bill(table, rules);
}
