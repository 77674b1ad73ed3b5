/* A mahjong hand that is paid with no table. Parts: the outcome. */
#include "mahjong_questions.h"

void fuzz_target(int game, Bytes *input) {
    if (game == PAILI_MAHJONG) {
        settle_outcome(next_part(input));
    }
}
