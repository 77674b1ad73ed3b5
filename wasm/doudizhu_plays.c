/* doudizhu_plays.c: the questions about cards that need no table.
 *
 * Lists of cards arrive in `pl_pieces`. Plays leave in `pl_output`, one after another: type, rank,
 * length, bomb, the number of cards, whether any is wild, the cards, and, if one is, their `as`. */
#include "doudizhu_plays.h"

#include "doudizhu/plays/hints.h"
#include "rules.h"

_Static_assert(DD_MAX_HINTS <= DD_PAGE_PLAYS, "hints fit one page");

static DdMove last_move;

/* Writes the plays of one hand, from the one numbered `first`. */
typedef struct Page {
    DdCards held;
    uint8_t *end;
    int count; /* of plays seen, less `first` */
} Page;

/* Returns zero, or a refusal. */
static int open_page(Page *page, int at, int count, int first) {
    *page = (Page){.end = pl_output, .count = -first};
    if (pl_doudizhu_rules.wilds_unknown) {
        return pl_refuse(PL_BAD_OPTION,
                         "these rules turn up wilds each hand: give `wilds`, or use rulesOf(view)",
                         0);
    }
    return -(int)dd_cards_from_list(&page->held, pl_pieces + at, count, &pl_fault);
}

static void write_play(const DdMove *move, void *context) {
    Page *page = context;
    if ((unsigned)page->count++ >= DD_PAGE_PLAYS) {
        return;
    }
    uint8_t *play = page->end;
    uint8_t *cards = play + DD_PLAY_HEADER;
    int size = dd_ranks_size(move->cards);
    bool wild = move->cards & pl_doudizhu_rules.wilds;
    play[0] = move->type;
    play[1] = move->rank;
    play[2] = move->length;
    play[3] = move->bomb;
    play[4] = (uint8_t)size;
    play[5] = wild;
    if (wild) {
        dd_move_lay_out(move, &page->held, cards, cards + size);
    } else {
        dd_move_lay_out_natural(move, &page->held, cards);
    }
    page->end = cards + (size << wild);
}

static const DdMove *last_if(int follows) {
    return follows ? &last_move : NULL;
}

PL_EXPORT int doudizhu_is_card(int card) {
    return dd_is_card(card);
}

/* Sets the play that later calls follow: by its usual reading if `rank` is zero. */
PL_EXPORT int doudizhu_set_last(int count, int type, int rank, int length) {
    Page page;
    DdPattern as = {(DdPlayType)type, (uint8_t)rank, (uint8_t)length};
    int refusal = open_page(&page, DD_LAST_AT, count, 0);
    if (!refusal && dd_choose_reading(&pl_doudizhu_rules, page.held.ranks, NULL, rank ? &as : NULL,
                                      &last_move) != PL_OK) {
        return pl_refuse(PL_BAD_CARD, "the % cards of last are no such pattern; pass null to lead",
                         count);
    }
    return refusal;
}

/* Gives the first `limit` readings. */
PL_EXPORT int doudizhu_readings(int count, int limit) {
    Page page;
    DdMove readings[DD_MAX_READINGS];
    int refusal = open_page(&page, 0, count, 0);
    if (refusal) {
        return refusal;
    }
    int found = pl_min(limit, dd_readings(&pl_doudizhu_rules, page.held.ranks, readings));
    for (int i = 0; i < found; i++) {
        write_play(&readings[i], &page);
    }
    return found;
}

PL_EXPORT int doudizhu_can_beat(int count, int follows) {
    Page page;
    DdMove move;
    int refusal = open_page(&page, 0, count, 0);
    return refusal ? refusal
                   : dd_choose_reading(&pl_doudizhu_rules, page.held.ranks, last_if(follows), NULL,
                                       &move) == PL_OK;
}

/* Returns a player's status, and gives the play if that is OK. `count` is -1 for what is no list. */
PL_EXPORT int doudizhu_check(int hand_count, int count, int follows) {
    Page page;
    DdMove move;
    int refusal = open_page(&page, 0, hand_count, 0);
    if (refusal) {
        return refusal;
    }
    DdRanks hand = page.held.ranks;
    refusal = count < 0 ? -PL_BAD_ACTION : open_page(&page, DD_PLAYED_AT, count, 0);
    if (refusal) {
        return refusal == -PL_TOO_MANY_COPIES ? PL_NOT_HELD : PL_BAD_ACTION;
    }
    if (page.held.ranks & ~hand) {
        return PL_NOT_HELD;
    }
    PlStatus status =
        dd_choose_reading(&pl_doudizhu_rules, page.held.ranks, last_if(follows), NULL, &move);
    if (status == PL_OK) {
        write_play(&move, &page);
    }
    return (int)status;
}

/* Gives a page of legal plays from the one numbered `first`; returns how many remain from there. */
PL_EXPORT int doudizhu_legal_plays(int count, int follows, int first) {
    Page page;
    int refusal = open_page(&page, 0, count, first);
    if (refusal) {
        return refusal;
    }
    dd_visit_legal_moves(&pl_doudizhu_rules, page.held.ranks, last_if(follows), write_play, &page);
    return page.count;
}

PL_EXPORT int doudizhu_hints(int count, int follows) {
    Page page;
    DdHints hints;
    int refusal = open_page(&page, 0, count, 0);
    if (refusal) {
        return refusal;
    }
    dd_hints(&pl_doudizhu_rules, page.held.ranks, last_if(follows), &hints);
    for (int i = 0; i < hints.count; i++) {
        write_play(&hints.items[i].move, &page);
    }
    return hints.count;
}

/* Gives the bare cards. */
PL_EXPORT int doudizhu_sort(int count) {
    Page page;
    int refusal = open_page(&page, 0, count, 0);
    return refusal ? refusal : dd_cards_sort(&page.held, pl_doudizhu_rules.wilds, pl_output);
}
