#include "doudizhu/cards.h"

PlStatus dd_cards_from_list(DdCards *cards, const uint8_t *list, int count, PlFault *fault) {
    uint8_t counts[DD_RANK_COUNT + 1] = {0};
    DdRanks ranks = 0;
    for (int i = 0; i < count; i++) {
        int card = list[i];
        if (!dd_is_card(card)) {
            return pl_fail(fault, PL_BAD_CARD, "% is not a card", card);
        }
        int index = dd_rank_of(card) - DD_THREE;
        int slot = counts[index]++;
        if (slot == (dd_rank_of(card) > DD_TWO ? 1 : DD_SUITS)) {
            return pl_fail(fault, PL_TOO_MANY_COPIES, "too many cards of rank %", dd_rank_of(card));
        }
        ranks |= (DdRanks)1 << (16 * slot + index);
        uint8_t *row = cards->by_rank[index];
        for (; slot > 0 && row[slot - 1] > card; slot--) {
            row[slot] = row[slot - 1];
        }
        if (card >= DD_SUIT_STEP && slot > 0 && row[slot - 1] == card) {
            return pl_fail(fault, PL_TOO_MANY_COPIES, "card % appears twice", card);
        }
        row[slot] = (uint8_t)card;
    }
    cards->ranks = ranks;
    return PL_OK;
}

DdRanks dd_ranks_from_list(const uint8_t *list, int count) {
    DdRanks ranks = 0;
    for (int i = 0; i < count; i++) {
        ranks = dd_ranks_add(ranks, (1U << dd_rank_of(list[i]) >> DD_THREE) & DD_MASK_ALL);
    }
    return ranks & DD_RANKS_DECK;
}

int dd_cards_sort(const DdCards *cards, DdMask wilds, uint8_t *sorted) {
    int count = 0;
    for (DdMask left = DD_MASK_ALL; left;) {
        int rank = dd_mask_highest(left & wilds ? left & wilds : left);
        left ^= dd_mask_of(rank);
        for (int i = 0; i < dd_ranks_count(cards->ranks, rank); i++) {
            sorted[count++] = cards->by_rank[rank - DD_THREE][i];
        }
    }
    return count;
}
