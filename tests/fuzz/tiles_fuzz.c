/* Every question about a mahjong hand. Parts: tiles, context, then how it wins and a claim. */
#include "support.h"

/* Asks what each wait of a ready hand is worth, from the prospects in the output. */
static void value_waits(int sizes, int count, bool discards) {
    uint8_t prospects[2048];
    put(prospects, (Bytes){pl_output, PL_OUTPUT_BYTES}, sizeof prospects);
    for (const uint8_t *at = prospects; count > 0; count--, at += 4 + 2 * at[3]) {
        for (int i = 0; at[1] == 0 && i < at[3] && i < 3; i++) {
            REQUIRE(mahjong_wait_value(sizes, discards ? at[0] : MJ_NO_TILE, at[4 + 2 * i]) >= 0);
        }
    }
}

static int next_tile_or_none(Bytes *input) {
    int tile = next_byte(input) % (MJ_ALL_KINDS + 1);
    return tile ? tile - 1 : MJ_NO_TILE;
}

static void ask_full_hand(int sizes, Bytes *input) {
    int bits = next_byte(input);
    int seat_wind = next_tile_or_none(input);
    int wins = mahjong_can_win(sizes);
    int arranged = mahjong_arrange(sizes);
    int scored = mahjong_score(sizes, bits, seat_wind, next_tile_or_none(input));
    int shanten_plus_one = mahjong_shanten(sizes);
    REQUIRE(arranged <= PL_OUTPUT_BYTES);
    REQUIRE(arranged < 0 || (arranged > 1) == wins);
    REQUIRE(scored < 0 || (scored > 0) == wins);
    REQUIRE(shanten_plus_one < 0 || (shanten_plus_one == 0) == wins);
    value_waits(sizes, mahjong_advice(sizes), true);
}

void fuzz_target(int game, Bytes *input) {
    if (game != PL_GAME_MAHJONG) {
        return;
    }
    int count = put(pl_pieces, next_part(input), PL_PIECE_BYTES - 1);
    int sizes = put_input(next_part(input)) << 8 | count;
    ask_full_hand(sizes, input);

    sizes -= count % 3 == 2;
    int waits = mahjong_ting_list(sizes);
    REQUIRE(waits <= 0 || mahjong_shanten(sizes) == 1);
    value_waits(sizes, mahjong_outlook(sizes), false);
    int tile = next_byte(input) % MJ_ALL_KINDS;
    mahjong_claims(sizes, tile, next_byte(input) & 1);
    mahjong_sort(sizes);
}
