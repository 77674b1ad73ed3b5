/* bot.c: the exports for bots. JavaScript copies a thought out and back in between its slices. */
#include "doudizhu/bot/bot.h"
#include "games.h"

static union { DdThought dd; } thought;

/* Starts on the view that view_load took. */
PL_EXPORT void bot_start(int game, int level, int seed) {
    BY_GAME(game, (void)0,
            dd_bot_start(&thought.dd, &pl_doudizhu_rules, &pl_view.dd, (PlBotLevel)level,
                         (uint32_t)seed));
}

PL_EXPORT int bot_step(int game) {
    return BY_GAME(game, true, dd_bot_step(&thought.dd, &pl_doudizhu_rules));
}

PL_EXPORT int bot_rank(int game) {
    union {
        DdRanking dd;
    } ranking;
    BY_GAME(game, (void)(ranking.dd.count = 0),
            dd_bot_rank(&thought.dd, &pl_doudizhu_rules, &ranking.dd));
    return pl_give(&DdRankingWire, &ranking);
}

PL_EXPORT void *bot_thought_at(void) {
    return &thought;
}

PL_EXPORT int bot_thought_size(int game) {
    return BY_GAME(game, 0, sizeof thought.dd);
}
