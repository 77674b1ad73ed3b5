#include "doudizhu/table/state.h"

#include <string.h>

#include "doudizhu/table/actions.h"

int dd_conceded_after(const DdOptions *options, int robs) {
    if (options->concession == DD_CONCESSION_NONE) {
        return 0;
    }
    int extra = options->concession == DD_CONCESSION_ROBS_PLUS_ONE ? 1 : 0;
    return pl_max(robs + extra, options->min_conceded);
}

DdWilds dd_wilds_due(const DdTable *table, const DdOptions *options) {
    if (options->wilds.present) {
        return options->wilds.value;
    }
    DdWilds wilds = {.count = options->wild_turns, .items = {table->turned[0], table->turned[1]}};
    /* The last of them waits for the landlord. */
    if (wilds.count > 0 && table->all.landlord == PL_NO_SEAT) {
        wilds.count--;
    }
    return wilds;
}

/* Skips the ledger's unused lines, which are most of a view's bytes. */
static void copy_view(DdView *view, const DdView *all) {
    size_t lines = offsetof(DdView, room.ledger.items);
    size_t after = lines + sizeof all->room.ledger.items;
    memcpy(view, all, lines + all->room.ledger.count * sizeof(PlPayment));
    memcpy((uint8_t *)view + after, (const uint8_t *)all + after, sizeof *all - after);
}

void dd_table_view(const DdTable *table, const DdRules *rules, int viewer, DdView *view) {
    copy_view(view, &table->all);
    pl_room_show_to(&view->room, &table->referee, viewer);
    for (int seat = 0; seat < dd_seat_count(view); seat++) {
        DdSeat *at = &view->seats[seat];
        at->ready = pl_is_ready(&view->room, &table->referee, seat);
        if (seat == viewer) {
            view->hand = at->hand.value;
        } else if (viewer != PL_VIEWER_ALL && !at->shown && !view->result.present) {
            memset(&at->hand, 0, sizeof at->hand);
        }
    }
    dd_list_actions(view, rules, &view->actions);
}

static DdStanding standing_of(const DdTable *table, int viewer) {
    DdStanding standing = dd_standing_in(&table->all);
    if (viewer < DD_SEATS) {
        standing.asked = pl_is_asked(&table->referee, viewer);
        standing.prompt = table->referee.prompts[viewer];
        standing.hand = &table->all.seats[viewer].hand.value;
    }
    return standing;
}

void dd_table_actions(const DdTable *table, const DdRules *rules, int seat, DdActions *actions) {
    DdStanding standing = standing_of(table, seat);
    dd_standing_actions(&standing, rules, actions);
}

PlStatus dd_table_read_action(const DdTable *table, const DdRules *rules, int seat,
                              const DdAction *action, int prompt, DdPlay *play) {
    DdStanding standing = standing_of(table, seat);
    return dd_standing_read_action(&standing, rules, action, prompt, play);
}
