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

static int take_win(MjWinFlags *flags, const MjHand *hand, int at, int length, int win_tile) {
    if (!pl_unpack(flags, &MjWinFlagsWire, pl_input + at, length)) {
        return pl_refuse(PL_BAD_OPTION, "the win is malformed", 0);
    }
    if (flags->seat_wind % MJ_FIRST_HONOR >= WINDS) {
        return pl_refuse(PL_BAD_TILE, "seatWind must be 27 to 30, or 0 to 3, not %",
                         flags->seat_wind);
    }
    if (win_tile != MJ_NO_TILE && (win_tile >= MJ_KINDS || !mj_count(&hand->held, win_tile))) {
        return pl_refuse(PL_BAD_TILE, "winTile % is not in the hand", win_tile);
    }
    return 0;
}

/* The packed MjWinFlags follow the context in the input. Gives nothing for a hand that does not
 * win. */
PL_EXPORT int mahjong_score(int sizes, int flags_length, int win_tile) {
    MjHand hand;
    MjWinFlags flags;
    MjScore score;
    int refusal = pl_take_hand(&hand, sizes, PL_FULL_HAND);
    refusal = refusal ? refusal : take_win(&flags, &hand, sizes >> 8, flags_length, win_tile);
    MjScoredHand scored = scored_hand(&hand, sizes);
    if (refusal || !mj_score(&scored, &flags, &score)) {
        return refusal;
    }
    MjScoreAnswer answer = {.value = score.value, .fans = score.fans};
    mj_lay_out(&hand, scored.hand_rules, &score.reading, &answer.arrangement);
    return pl_give(&MjScoreAnswerWire, &answer);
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
