#include "paodekuai/plays/turn.h"

#include <string.h>

static bool holds(const PlCards *cards, int card) {
    return card != PK_NO_CARD &&
           (cards->suits[pl_card_rank(card) - PL_RANK_THREE] >> (pl_card_suit(card) - 1) & 1);
}

PkTurn pk_turn_of(const PkRules *rules, const PlCards *held, const PkMove *last, bool next_has_one,
                  int opening_card) {
    return (PkTurn){.rules = rules,
                    .hand = held->ranks,
                    .last = last,
                    .next_has_one = next_has_one,
                    .opening_card = holds(held, opening_card) ? opening_card : PK_NO_CARD};
}

/* The ranks whose cards must go together. */
static PlMask bound_ranks(const PkTurn *turn) {
    return turn->rules->options.split_bombs ? 0 : pk_bomb_ranks(turn->rules, turn->hand);
}

static bool keeps_higher_single(const PkTurn *turn, const PkMove *move) {
    PlMask singles = pl_ranks_at_least(turn->hand, 1) & ~bound_ranks(turn);
    return move->type == PK_SINGLE && (singles & pl_mask_above(move->rank));
}

PlStatus pk_check_duties(const PkTurn *turn, const PkMove *move) {
    PlMask ranks = pl_ranks_at_least(move->cards, 1);
    PlMask bombs_used = bound_ranks(turn) & ranks;
    if (bombs_used && (bombs_used & pl_ranks_touched(turn->hand & ~move->cards))) {
        return PL_SPLITS_BOMB;
    }
    if (turn->opening_card != PK_NO_CARD && !(ranks & pl_mask_of_card(turn->opening_card))) {
        return PL_MUST_PLAY_OPENING_CARD;
    }
    if (turn->next_has_one && turn->rules->options.one_card_rule == PK_ONE_CARD_HIGHEST &&
        keeps_higher_single(turn, move)) {
        return PL_MUST_PLAY_HIGHEST;
    }
    return PL_OK;
}

PlStatus pk_judge_play(const PkTurn *turn, const PlCards *played, const PkPattern *as,
                       PkMove *move) {
    bool whole = played->ranks == turn->hand;
    PlStatus status = pk_choose_reading(turn->rules, played->ranks, turn->last, whole, as, move);
    if (status != PL_OK) {
        return status;
    }
    if (turn->opening_card != PK_NO_CARD && !holds(played, turn->opening_card)) {
        return PL_MUST_PLAY_OPENING_CARD;
    }
    return pk_check_duties(turn, move);
}

static void note_type(const PkMove *move, void *context) {
    *(unsigned *)context |= 1U << move->type;
}

/* The types of the legal moves, a bit each. */
static unsigned legal_types(const PkTurn *turn) {
    unsigned types = 0;
    pk_visit_legal_moves(turn, note_type, &types);
    return types;
}

PlStatus pk_judge_pass(const PkTurn *turn) {
    if (!turn->last) {
        return PL_MUST_LEAD;
    }
    return turn->rules->options.must_beat && legal_types(turn) ? PL_MUST_BEAT : PL_OK;
}

bool pk_risks_liability(const PkTurn *turn, const PkMove *move) {
    if (!turn->next_has_one || move->type != PK_SINGLE) {
        return false;
    }
    bool strict_lead = turn->rules->options.one_card_rule == PK_ONE_CARD_STRICT && !turn->last;
    return keeps_higher_single(turn, move) || (strict_lead && legal_types(turn) != 1U << PK_SINGLE);
}

/* Writes four cards of each rank at once, and lets the next rank overwrite the spare ones. */
static void lay_out_ranks(const PkMove *move, const PlCards *held, uint8_t *cards) {
    PlRanks counts = move->cards;
    PlMask body = pl_mask_span(move->rank, move->length);
    /* One loop walks the body's ranks in bits 0-15, and then the others in bits 16-31. */
    uint32_t order = body | (pl_ranks_at_least(counts, 1) & ~body) << 16;
    for (; order; order &= order - 1) {
        int index = pl_lowest_bit(order) % 16;
        uint32_t row = pl_cards_of_rank(held, index);
        PL_UNROLL
        for (int i = 0; i < PL_CARD_SUITS; i++) {
            cards[i] = (uint8_t)(row >> (8 * i));
        }
        cards += pl_ranks_count(counts, index + PL_RANK_THREE);
    }
}

/* Puts `card` in place of the last of its rank, unless it is there. */
static void bring_in(int card, uint8_t *cards, int count) {
    for (int i = count - 1; i >= 0; i--) {
        /* Cards with no suit come after those with one, and so after `card`. */
        if (pl_card_rank(cards[i]) == pl_card_rank(card) && pl_card_suit(cards[i]) &&
            cards[i] <= card) {
            cards[i] = (uint8_t)card;
            return;
        }
    }
}

void pk_lay_out(const PkMove *move, const PlCards *held, int opening_card, uint8_t *cards) {
    lay_out_ranks(move, held, cards);
    if (opening_card != PK_NO_CARD) {
        bring_in(opening_card, cards, move->size);
    }
}

void pk_play_of_move(PkPlay *play, const PkMove *move, const PlCards *held, int opening_card) {
    uint8_t cards[PK_MAX_HAND + PK_LAY_OUT_SLACK];
    pk_lay_out(move, held, opening_card, cards);
    *play = (PkPlay){(PkPlayType)move->type, move->rank, move->length, {.count = move->size}};
    memcpy(play->cards.items, cards, move->size);
}
