#include "mahjong/table/action.h"

void mj_hold(MjHandTiles *hand, int tile) {
    if (hand->count == MJ_MAX_HAND) {
        return;
    }
    int at = hand->count++;
    for (; at > 0 && hand->items[at - 1] > tile; at--) {
        hand->items[at] = hand->items[at - 1];
    }
    hand->items[at] = (MjTile)tile;
}

bool mj_give_up(MjHandTiles *hand, int tile) {
    bool found = false;
    for (int i = 0; i < hand->count; i++) {
        hand->items[i - found] = hand->items[i];
        found |= hand->items[i] == tile;
    }
    hand->count -= found;
    return found;
}

bool mj_holds(const MjHandTiles *hand, const MjTile *tiles, int count) {
    MjHandTiles rest = *hand;
    while (count > 0 && mj_give_up(&rest, tiles[count - 1])) {
        count--;
    }
    return count == 0;
}

MjAction *mj_offer(MjActions *actions, MjActionType type, int tile) {
    PL_PUSH(*actions, (MjAction){.type = type, .tile = (MjTile)tile});
    return &actions->items[actions->count - 1];
}

static bool is_same(const MjAction *a, const MjAction *b) {
    if (a->type != b->type || a->tile != b->tile || a->suit != b->suit) {
        return false;
    }
    MjHandTiles tiles = {0};
    for (int i = 0; i < a->tiles.count; i++) {
        mj_hold(&tiles, a->tiles.items[i]);
    }
    return tiles.count == b->tiles.count && mj_holds(&tiles, b->tiles.items, tiles.count);
}

bool mj_is_listed(const MjActions *actions, const MjAction *action) {
    for (int i = 0; i < actions->count; i++) {
        if (is_same(&actions->items[i], action)) {
            return true;
        }
    }
    return false;
}
