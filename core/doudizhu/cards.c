#include "doudizhu/cards.h"

/* Puts `suit` in front of the bytes `rest` if `suits` has it. */
#define WITH(suits, suit, rest)                                                                    \
    ((suits) >> ((suit)-1) & 1 ? (rest) << 8 | (suit)*DD_SUIT_STEP : (rest))
#define BYTES(suits) WITH(suits, 1, WITH(suits, 2, WITH(suits, 3, WITH(suits, 4, 0U))))
#define FOUR_FROM(suits) BYTES(suits), BYTES((suits) + 1), BYTES((suits) + 2), BYTES((suits) + 3)

const uint32_t dd_suit_bytes[1 << DD_SUITS] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8),
                                               FOUR_FROM(12)};

PlStatus dd_cards_from_list(DdCards *cards, const uint8_t *list, int count, PlFault *fault) {
    DdRanks ranks = 0;
    *cards = (DdCards){0};
    for (int i = 0; i < count; i++) {
        int card = list[i];
        if (!dd_is_card(card)) {
            return pl_fail(fault, PL_BAD_CARD, "% is not a card", card);
        }
        int rank = dd_rank_of(card);
        int suit = 1 << dd_suit_of(card) >> 1;
        DdRanks more = dd_ranks_add(ranks, dd_mask_of(rank)) & DD_RANKS_DECK;
        if (more == ranks || (cards->suits[rank - DD_THREE] & suit)) {
            return pl_fail(fault, PL_TOO_MANY_COPIES, "card % is one more than a deck has", card);
        }
        cards->suits[rank - DD_THREE] |= (uint8_t)suit;
        ranks = more;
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
        uint32_t row = dd_cards_of_rank(cards, rank - DD_THREE);
        for (int i = dd_ranks_count(cards->ranks, rank); i > 0; i--, row >>= 8) {
            sorted[count++] = (uint8_t)row;
        }
    }
    return count;
}
