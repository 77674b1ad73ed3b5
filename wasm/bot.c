/* bot.c: the exports for bots. JavaScript copies a thought out and back in between its slices. */
#include "doudizhu/bot/bot.h"
#include "games.h"
#include "mahjong/bot/bot.h"

static union {
    MjThought mj;
    DdThought dd;
} thought;

/* Starts on the view that view_load took. */
PL_EXPORT void bot_start(int game, int level, int seed) {
    BY_GAME(game,
            mj_bot_start(&thought.mj, &pl_mahjong_rules, &pl_view.mj, (PlBotLevel)level,
                         (uint32_t)seed),
            dd_bot_start(&thought.dd, &pl_doudizhu_rules, &pl_view.dd, (PlBotLevel)level,
                         (uint32_t)seed));
}

PL_EXPORT int bot_step(int game) {
    return BY_GAME(game, mj_bot_step(&thought.mj, &pl_mahjong_rules),
                   dd_bot_step(&thought.dd, &pl_doudizhu_rules));
}

PL_EXPORT int bot_rank(int game) {
    union {
        MjRanking mj;
        DdRanking dd;
    } ranking;
    BY_GAME(game, mj_bot_rank(&thought.mj, &pl_mahjong_rules, &ranking.mj),
            dd_bot_rank(&thought.dd, &pl_doudizhu_rules, &ranking.dd));
    return pl_give(BY_GAME(game, &MjRankingWire, &DdRankingWire), &ranking);
}

PL_EXPORT void *bot_thought_at(void) {
    return &thought;
}

PL_EXPORT int bot_thought_size(int game) {
    return BY_GAME(game, sizeof thought.mj, sizeof thought.dd);
}
