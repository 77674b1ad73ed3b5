#include "mahjong/table/birds.h"

#define RED_DRAGON 31
#define RED_DRAGON_RANK 10
#define HIT_VALUE 2
#define WINDS 4

int mj_birds_due(const MjBirds *birds, bool holds_wild) {
    if (birds->mode == MJ_BIRDS_RANK) {
        return 1;
    }
    return birds->count + (holds_wild ? 0 : birds->extra_without_wild);
}

/* What one bird adds; zero for a miss. */
static int bird_value(MjBirdMode mode, int tile, int seat_wind) {
    int place = mj_place_of(tile);
    if (mode == MJ_BIRDS_SEAT) {
        /* 东南西北 point at their own seats, and 中发白 at the three after the dealer. */
        return HIT_VALUE * (tile < MJ_KINDS && (place + (tile >= RED_DRAGON)) % WINDS == seat_wind);
    }
    if (tile >= MJ_FIRST_HONOR && tile != RED_DRAGON) {
        return 0;
    }
    if (mode == MJ_BIRDS_RANK) {
        return tile == RED_DRAGON ? RED_DRAGON_RANK : place + 1;
    }
    return HIT_VALUE * (tile == RED_DRAGON || place % WINDS == 0);
}

void mj_add_birds(MjSettledWin *win, const MjBirds *birds, int seat_wind) {
    for (int i = 0; i < win->birds.count; i++) {
        int value = bird_value(birds->mode, win->birds.items[i], seat_wind);
        win->hits += value > 0;
        win->share += value;
    }
    if (birds->none_is_all && !win->hits) {
        win->hits = (uint8_t)win->birds.count;
        win->share += win->hits * (birds->mode == MJ_BIRDS_RANK ? RED_DRAGON_RANK : HIT_VALUE);
    }
}
