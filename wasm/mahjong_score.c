#include "mahjong/hand/arrange.h"
#include "mahjong/score/score.h"
#include "mahjong/wire_types.generated.h"
#include "mahjong_hand.h"
#include "rules.h"
#include "scratch.h"

#define WINDS 4

static MjScoredHand scored_hand(const MjHand *hand, int sizes) {
    return (MjScoredHand){hand, sizes >> 8 ? &pl_context.melds : NULL, &pl_mahjong_rules.hand,
                          &pl_mahjong_rules.score};
}

static int check_win(const MjHand *hand, int seat_wind, int win_tile) {
    if (seat_wind > MJ_FIRST_HONOR + WINDS || seat_wind % MJ_FIRST_HONOR >= WINDS) {
        return pl_refuse(PL_BAD_TILE, "seatWind must be 27 to 30, or 0 to 3, not %", seat_wind);
    }
    if (win_tile != MJ_NO_TILE && (win_tile >= MJ_KINDS || !mj_count(&hand->held, win_tile))) {
        return pl_refuse(PL_BAD_TILE, "winTile % is not in the hand", win_tile);
    }
    return 0;
}

/* The packed fans, the shape and the number of groups. Then, for each group, its type, its size,
 * and each tile with what it stands for. */
static void give_score(const MjScoredHand *scored, const MjScore *score) {
    MjArrangement arrangement;
    mj_lay_out(scored->hand, scored->hand_rules, &score->reading, &arrangement);
    uint8_t *out = pl_output + pl_give(&MjFanHitsWire, &score->fans);
    *out++ = (uint8_t)arrangement.shape;
    *out++ = (uint8_t)arrangement.groups.count;
    for (int index = 0; index < arrangement.groups.count; index++) {
        const MjGroup *group = &arrangement.groups.items[index];
        *out++ = (uint8_t)group->type;
        *out++ = (uint8_t)group->tiles.count;
        for (int i = 0; i < group->tiles.count; i++) {
            *out++ = group->tiles.items[i];
            *out++ = group->as.items[i];
        }
    }
}

/* `bits` holds the booleans of MjWinFlags, the first lowest. Either tile may be MJ_NO_TILE. Returns
 * the value plus one, or zero for a hand that does not win. */
PL_EXPORT int mahjong_score(int sizes, int bits, int seat_wind, int win_tile) {
    MjHand hand;
    MjScore score;
    MjWinFlags flags = {bits & 1,  bits & 2,  bits & 4,  bits & 8,
                        bits & 16, bits & 32, bits & 64, (int8_t)seat_wind};
    int refusal = pl_take_hand(&hand, sizes, PL_FULL_HAND);
    refusal = refusal ? refusal : check_win(&hand, seat_wind, win_tile);
    MjScoredHand scored = scored_hand(&hand, sizes);
    if (refusal || !mj_score(&scored, &flags, &score)) {
        return refusal;
    }
    give_score(&scored, &score);
    return score.value + 1;
}

/* The value of a wait that the advice for this very hand has just listed. `discard` is that of the
 * advice, or MJ_NO_TILE. */
PL_EXPORT int mahjong_wait_value(int sizes, int discard, int wait) {
    MjHand hand;
    int refusal = pl_take_hand(&hand, sizes, PL_ANY_HAND);
    if (refusal) {
        return refusal;
    }
    if (discard != MJ_NO_TILE) {
        mj_hand_add(&hand, discard, -1);
    }
    MjScoredHand scored = scored_hand(&hand, sizes);
    return mj_wait_value(&scored, wait);
}
