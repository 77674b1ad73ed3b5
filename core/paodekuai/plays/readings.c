/* readings.c: what some cards are, and what they beat. */
#include "paodekuai/plays/move.h"

static bool is_chain(PlMask ranks) {
    PlMask past_end = ranks + pl_mask_first(ranks);
    return (past_end & ranks) == 0 && ranks <= PL_MASK_TO_ACE;
}

/* The type of cards with no three alike, or -1. */
static int plain_type(const PkRules *rules, PlRanks cards, int size) {
    PlMask ranks = pl_ranks_at_least(cards, 1);
    PlMask pairs = pl_ranks_at_least(cards, 2);
    if (size == 1) {
        return PK_SINGLE;
    }
    if (!is_chain(ranks)) {
        return -1;
    }
    if (pairs == ranks) {
        return size == 2 ? PK_PAIR : PK_PAIR_CHAIN;
    }
    return !pairs && size >= rules->options.shortest_straight ? PK_STRAIGHT : -1;
}

/* Longer bodies come first, and then higher ones. */
static int trio_shapes(const PkRules *rules, PlRanks cards, int size, PkMove *shapes) {
    PlMask trios = rules->options.fourth_card_kickers ? pl_ranks_at_least(cards, 3)
                                                      : pl_ranks_exactly(cards, 3);
    int count = 0;
    for (int length = size / 3; 5 * length >= size; length--) {
        for (PlMask starts = pl_mask_runs(trios, length); starts;) {
            int rank = pl_mask_highest(starts);
            starts &= ~pl_mask_of(rank);
            shapes[count++] = (PkMove){cards, length == 1 ? PK_TRIO_TWO : PK_PLANE, (uint8_t)rank,
                                       (uint8_t)length, (uint8_t)size};
        }
    }
    return count;
}

int pk_shapes(const PkRules *rules, PlRanks cards, PkMove shapes[PK_MAX_READINGS]) {
    int size = pl_ranks_size(cards);
    if (size == 0 || size > rules->options.hand_size) {
        return 0;
    }
    PlMask ranks = pl_ranks_at_least(cards, 1);
    if (!pl_ranks_at_least(cards, 3) || pk_is_bomb(rules, cards)) {
        int type = pl_ranks_at_least(cards, 3) ? PK_BOMB : plain_type(rules, cards, size);
        shapes[0] = (PkMove){cards, (uint8_t)type, (uint8_t)pl_mask_lowest(ranks),
                             (uint8_t)pl_mask_size(ranks), (uint8_t)size};
        return type >= 0;
    }
    int count = trio_shapes(rules, cards, size, shapes);
    PlMask four = pl_ranks_at_least(cards, 4);
    int kickers = size - 4;
    if (four && pk_allows_four_with(&rules->options, kickers)) {
        shapes[count++] = (PkMove){cards, (uint8_t)(PK_FOUR_ONE + kickers - 1),
                                   (uint8_t)pl_mask_lowest(four), 1, (uint8_t)size};
    }
    return count;
}

static bool is_short(const PkMove *move) {
    return (move->type == PK_TRIO_TWO || move->type == PK_PLANE) && move->size < 5 * move->length;
}

static bool may_end_short(const PkOptions *options, const PkMove *move, bool follows) {
    if (move->type == PK_PLANE) {
        return follows ? options->short_plane_follows : options->short_plane_leads;
    }
    return follows ? options->short_trio_follows : options->short_trio_leads;
}

PlStatus pk_move_follows(const PkRules *rules, const PkMove *move, const PkMove *last, bool whole) {
    const PkOptions *options = &rules->options;
    bool ends_short = whole && is_short(move) && may_end_short(options, move, last != NULL);
    if (is_short(move) && !ends_short && !options->short_any_time) {
        return PL_NOT_A_PATTERN;
    }
    if (!last || (move->type == PK_BOMB && last->type != PK_BOMB)) {
        return PL_OK;
    }
    bool size_fits = move->size == last->size || (ends_short && move->size < last->size) ||
                     move->type == PK_BOMB;
    if (move->type != last->type || move->length != last->length || !size_fits) {
        return PL_WRONG_PATTERN;
    }
    return move->rank > last->rank ? PL_OK : PL_TOO_LOW;
}

static bool is_named(const PkMove *move, const PkPattern *as) {
    return !as || (move->type == as->type && move->rank == as->rank && move->length == as->length);
}

PlStatus pk_choose_reading(const PkRules *rules, PlRanks cards, const PkMove *last, bool whole,
                           const PkPattern *as, PkMove *move) {
    _Static_assert(PL_NOT_A_PATTERN < PL_WRONG_PATTERN && PL_WRONG_PATTERN < PL_TOO_LOW,
                   "the greatest refusal is that of the reading that came nearest");
    PkMove shapes[PK_MAX_READINGS];
    int count = pk_shapes(rules, cards, shapes);
    int refusal = PL_NOT_A_PATTERN;
    for (int i = 0; i < count; i++) {
        if (!is_named(&shapes[i], as)) {
            continue;
        }
        PlStatus status = pk_move_follows(rules, &shapes[i], last, whole);
        if (status == PL_OK) {
            *move = shapes[i];
            return PL_OK;
        }
        refusal = pl_max(refusal, status);
    }
    return (PlStatus)refusal;
}

bool pk_read_last(const PkRules *rules, PlRanks cards, const PkPattern *as, PkMove *move) {
    if (pk_choose_reading(rules, cards, NULL, false, as, move) == PL_OK) {
        return true;
    }
    PkRules lenient = *rules;
    lenient.options.short_any_time = true;
    return pk_choose_reading(&lenient, cards, NULL, false, as, move) == PL_OK;
}
