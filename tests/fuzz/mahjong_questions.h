/* mahjong_questions.h: what several targets ask under the mahjong rules in hand. */
#ifndef PAILI_FUZZ_MAHJONG_QUESTIONS_H
#define PAILI_FUZZ_MAHJONG_QUESTIONS_H

#include "support.h"

/* Every question about a hand. Parts: tiles, context, then how it wins and a claim. */
void ask_about_tiles(Bytes *input);

void settle_outcome(Bytes outcome);

#endif
