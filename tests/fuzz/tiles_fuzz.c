/* Every question about a mahjong hand. The parts are those of ask_about_tiles. */
#include "mahjong_questions.h"

void fuzz_target(int game, Bytes *input) {
    if (game == PAILI_MAHJONG) {
        ask_about_tiles(input);
    }
}
