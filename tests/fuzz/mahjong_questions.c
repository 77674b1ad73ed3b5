#include "mahjong_questions.h"

#include "mahjong/table/outcome.h"
#include "mahjong/table/table.h"
#include "mahjong/wire_types.generated.h"

/* Asks what each wait of a ready hand is worth, from the prospects in the output. */
static void value_waits(int count, bool discards) {
    uint8_t prospects[2048];
    put(prospects, (Bytes){pl_output, PL_OUTPUT_BYTES}, sizeof prospects);
    for (const uint8_t *at = prospects; count > 0; count--, at += 4 + 2 * at[3]) {
        for (int i = 0; at[1] == 0 && i < at[3] && i < 3; i++) {
            REQUIRE(private_mahjong_wait_value(fuzz_rules, discards ? at[0] : MJ_NO_TILE,
                                               at[4 + 2 * i]) >= 0);
        }
    }
}

static int next_tile_or_none(Bytes *input) {
    int tile = next_byte(input) % (MJ_ALL_KINDS + 1);
    return tile ? tile - 1 : MJ_NO_TILE;
}

static void ask_full_hand(Bytes *input) {
    int bits = next_byte(input);
    int seat_wind = next_tile_or_none(input);
    int win_tile = next_tile_or_none(input);
    MjWinFlags *flags = &private_mahjong_win()->flags;
    *flags = (MjWinFlags){
        .self_draw = bits & 1,
        .after_kong = bits & 2,
        .robbed_kong = bits & 4,
        .last_tile = bits & 8,
        .first_turn = bits & 16,
        .dealer = bits & 32,
        .paid_as_discard = bits & 64,
        .seat_wind = (int8_t)seat_wind,
        .round_wind = {bits & 128, (uint8_t)next_byte(input)},
        .win_tile = {win_tile != MJ_NO_TILE, (MjTile)win_tile},
    };
    flags->flowers.count = (uint16_t)put(flags->flowers.items, next_part(input), MJ_MAX_FLOWERS);
    int wins = private_mahjong_can_win();
    int arranged = private_mahjong_arrange(fuzz_rules);
    int scored = private_mahjong_score(fuzz_rules);
    int shanten_plus_one = private_mahjong_shanten(fuzz_rules);
    REQUIRE(arranged <= PL_OUTPUT_BYTES);
    REQUIRE(arranged < 0 || (arranged > 1) == wins);
    int required = private_mahjong_can_win_as_required(fuzz_rules, true);
    REQUIRE(scored < 0 ||
            required == (private_mahjong_has_requirements(fuzz_rules) ? scored > 0 : wins));
    bool is_by_shape = !private_mahjong_has_requirements(fuzz_rules) &&
                       !mj_rules_in(fuzz_rules)->score.flowers_win;
    REQUIRE(scored < 0 || !is_by_shape || (scored > 0) == wins);
    REQUIRE(shanten_plus_one < 0 || (shanten_plus_one == 0) == wins);
    /* The calls that follow are to succeed, so they get flags that are sound. */
    *flags = (MjWinFlags){.seat_wind = (int8_t)(seat_wind % 4), .dealer = flags->dealer};
    value_waits(private_mahjong_advice(fuzz_rules, true), true);
}

void ask_about_tiles(Bytes *input) {
    MjQuery *query = private_mahjong_query();
    query->tiles.count = (uint16_t)put(query->tiles.items, next_part(input), MJ_QUERY_MAX_TILES);
    Bytes context = next_part(input);
    query->has_context = pl_unpack(&query->context, &MjContextWire, context.at, context.length);
    ask_full_hand(input);
    private_mahjong_kongs(fuzz_rules, query->tiles.items[0], false);
    private_mahjong_kongs(fuzz_rules, query->tiles.items[0], true);

    query->tiles.count -= query->tiles.count % 3 == 2;
    int waits = private_mahjong_ting_list();
    REQUIRE(waits <= 0 || private_mahjong_shanten(fuzz_rules) == 1);
    REQUIRE(private_mahjong_required_waits(fuzz_rules) <= waits);
    REQUIRE(private_mahjong_warnings(fuzz_rules) > 0);
    value_waits(private_mahjong_advice(fuzz_rules, false), false);
    int tile = next_byte(input) % MJ_ALL_KINDS;
    private_mahjong_claims(fuzz_rules, tile, next_byte(input) & 1);
    private_mahjong_sort(fuzz_rules);
}

void settle_outcome(Bytes outcome) {
    static MjSettlement settlement;
    int length =
        paili_mahjong_settle(fuzz_rules, outcome.at, outcome.length, pl_output, PL_OUTPUT_BYTES);
    if (length < 0) {
        return;
    }
    REQUIRE(length <= PL_OUTPUT_BYTES &&
            pl_unpack(&settlement, &MjSettlementWire, pl_output, length));
    int64_t sum = 0;
    for (int seat = 0; seat < settlement.deltas.count; seat++) {
        sum += settlement.deltas.items[seat];
    }
    REQUIRE(sum == 0);
}
