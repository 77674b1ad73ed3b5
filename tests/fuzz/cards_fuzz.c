/* Every question about cards. Parts: a hand, cards from it, the last play's cards, its reading. */
#include <string.h>

#include "api/plays.h"
#include "support.h"
#include "tricks/card.h"

#define OUT pl_output, PL_OUTPUT_BYTES

static uint8_t last[PAILI_PLAY_HEADER + PL_PACK_SIZE];
static int last_length;

static int check(Bytes hand, const uint8_t *cards, int count) {
    return paili_cards_check(fuzz_rules, hand.at, hand.length, cards, count, last, last_length,
                             OUT);
}

static int legal_plays(Bytes hand, int first) {
    return paili_cards_legal_plays(fuzz_rules, hand.at, hand.length, last, last_length, first, OUT);
}

static void ask_about_hand(Bytes hand) {
    int plays = legal_plays(hand, 0);
    if (plays > PAILI_PAGE_PLAYS) {
        REQUIRE(legal_plays(hand, PAILI_PAGE_PLAYS) == plays - PAILI_PAGE_PLAYS);
    }
    int hints = paili_cards_hints(fuzz_rules, hand.at, hand.length, last, last_length, OUT);
    REQUIRE(hints <= plays && (hints > 0) == (plays > 0));
    if (hints > 0) {
        REQUIRE(check(hand, pl_output + PAILI_PLAY_HEADER, pl_output[PL_PLAY_SIZE]) == 1);
    }
}

/* The plays of a Guandan hand use all its cards. */
static void arrange(Bytes hand) {
    int plays = paili_guandan_arrange(fuzz_rules, hand.at, hand.length, OUT);
    int arranged = 0;
    const uint8_t *play = pl_output;
    for (int i = 0; i < plays; i++) {
        arranged += play[PL_PLAY_SIZE];
        play += PAILI_PLAY_HEADER + play[PL_PLAY_SIZE] * (play[PL_PLAY_IS_WILD] ? 2 : 1);
    }
    REQUIRE(plays < 0 || arranged == hand.length);
}

/* Deals the cards to two or three seats of Dou Dizhu, and solves that with a little work. */
static void solve(Bytes cards, Bytes choices) {
    uint8_t *pieces = pl_input + PL_INPUT_BYTES;
    uint8_t *at = pieces + PL_PLAYED_AT;
    int players = 2 + next_byte(&choices) % 2;
    int turn = next_byte(&choices) % 4;
    int last_seat = last_length ? next_byte(&choices) % 4 : turn;
    memcpy(pieces + PL_LAST_AT, last, sizeof last);
    for (int seat = 0; seat < players; seat++, at += 1 + at[0]) {
        at[0] = (uint8_t)pl_min(cards.length / (players - seat), PL_PACK_SIZE / 2);
        for (int i = 1; i <= at[0]; i++) {
            at[i] = (uint8_t)next_byte(&cards);
        }
    }
    int conceded = next_byte(&choices) % 2;
    int plays = private_doudizhu_solve(fuzz_rules, players, turn, last_seat, conceded, 3000, 0);
    bool passes = pieces[1];
    REQUIRE(plays < 0 || last_seat != turn || !passes);
}

/* Cards that `check` accepts may be all of a hand, so the answers that count are for a whole one. */
static int readings(Bytes cards, int limit) {
    int of_part = paili_cards_readings(fuzz_rules, cards.at, cards.length, false, limit, OUT);
    int of_whole = paili_cards_readings(fuzz_rules, cards.at, cards.length, true, limit, OUT);
    REQUIRE(of_part <= of_whole);
    return of_whole;
}

/* The glue's quick call agrees with the public one, and so does its test of a card. */
static void classify(int game, Bytes cards) {
    static int (*const IS_CARD[])(int) = {[PAILI_DOUDIZHU] = private_doudizhu_is_card,
                                          [PAILI_PAODEKUAI] = private_paodekuai_is_card,
                                          [PAILI_GUANDAN] = private_guandan_is_card};
    cards.length = put(pl_input + PL_INPUT_BYTES, cards, PL_PACK_SIZE);
    int usual = private_cards_classify(fuzz_rules, cards.length, true);
    REQUIRE(usual == readings(cards, 1));
    for (int i = 0; usual >= 0 && i < cards.length; i++) {
        int card = cards.at[i];
        REQUIRE(IS_CARD[game](card));
    }
}

static int can_beat(Bytes cards) {
    int as_part =
        paili_cards_can_beat(fuzz_rules, cards.at, cards.length, false, last, last_length);
    int as_whole =
        paili_cards_can_beat(fuzz_rules, cards.at, cards.length, true, last, last_length);
    REQUIRE(as_part <= as_whole);
    return as_whole;
}

void fuzz_target(int game, Bytes *input) {
    const PlCardQueries *queries = pl_module(game)->cards;
    if (!queries) {
        return;
    }
    Bytes hand = next_part(input);
    Bytes played = next_part(input);
    last[PL_PLAY_SIZE] = (uint8_t)put(last + PAILI_PLAY_HEADER, next_part(input), PL_PACK_SIZE);
    last[PL_PLAY_TYPE] = (uint8_t)(next_byte(input) - 1);
    last[PL_PLAY_RANK] = (uint8_t)next_byte(input);
    last[PL_PLAY_LENGTH] = (uint8_t)next_byte(input);
    last_length = PAILI_PLAY_HEADER + last[PL_PLAY_SIZE];
    if (can_beat((Bytes){NULL, 0}) < 0) {
        last_length = 0;
    }
    paili_cards_sort(fuzz_rules, hand.at, hand.length, OUT);
    can_beat(hand);
    classify(game, played);
    solve(hand, played);
    readings(hand, PAILI_PAGE_PLAYS);

    hand.length = pl_min(hand.length, queries->max_hand);
    ask_about_hand(hand);
    arrange(hand);
    if (check(hand, played.at, played.length) == 1) {
        REQUIRE(can_beat(played) == 1);
        REQUIRE(readings(played, 1) == 1 || (last_length && fuzz_game(game)->follows_may_not_lead));
    }
}
