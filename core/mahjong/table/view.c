#include "mahjong/table/view.h"

#include "mahjong/hand/win.h"
#include "mahjong/table/census.h"

static const MjHandTiles *tiles_of(const MjView *view, int seat) {
    return seat == view->room.seat ? &view->hand : &view->seats.items[seat].hand.value;
}

static void count_tiles(MjCounts *counts, const MjTile *tiles, int count) {
    for (int i = 0; i < count; i++) {
        if (tiles[i] < MJ_KINDS) {
            mj_count_add(counts, tiles[i], 1);
        }
    }
}

static void count_melds(MjCounts *counts, const MjMelds *melds) {
    for (int i = 0; i < melds->count; i++) {
        count_tiles(counts, melds->items[i].tiles.items, melds->items[i].tiles.count);
    }
}

/* The tiles that a seat has face down, if the view shows them: none or one. */
static MjFewTiles face_down_of(const MjSeat *seat) {
    bool is_known = seat->face_down.present && seat->face_down.value != MJ_NO_TILE;
    return (MjFewTiles){is_known, {(MjTile)seat->face_down.value}};
}

static MjFewTiles treasure_of(const MjView *view) {
    int tile = mj_known_treasure(view);
    return (MjFewTiles){tile != MJ_NO_TILE, {(MjTile)tile}};
}

MjHand mj_seat_hand(const MjView *view, int seat) {
    const MjHandTiles *tiles = tiles_of(view, seat);
    MjHand hand = {.size = tiles->count, .void_suit = view->seats.items[seat].void_suit};
    count_tiles(&hand.held, tiles->items, tiles->count);
    count_melds(&hand.melded, &view->seats.items[seat].melds);
    return hand;
}

MjHand mj_view_hand(const MjView *view) {
    MjHand hand = mj_seat_hand(view, view->room.seat);
    count_tiles(&hand.seen, view->aside.items, view->aside.count);
    MjFewTiles treasure = treasure_of(view);
    count_tiles(&hand.seen, treasure.items, treasure.count);
    for (int seat = 0; seat < view->seats.count; seat++) {
        const MjSeat *other = &view->seats.items[seat];
        count_tiles(&hand.seen, other->river.items, other->river.count);
        count_tiles(&hand.seen, other->flowers.items, other->flowers.count);
        MjFewTiles face_down = face_down_of(other);
        count_tiles(&hand.seen, face_down.items, face_down.count);
        if (seat != view->room.seat) {
            count_melds(&hand.seen, &other->melds);
            count_tiles(&hand.seen, other->hand.value.items,
                        other->shown ? other->hand.value.count : 0);
        }
    }
    return hand;
}

static int copies_among(const MjTile *tiles, int count, int tile) {
    int copies = 0;
    for (int i = 0; i < count; i++) {
        copies += tiles[i] == tile;
    }
    return copies;
}

int mj_copies_on_show(const MjView *view, int tile) {
    int copies = copies_among(view->aside.items, view->aside.count, tile);
    for (const MjSeat *seat = view->seats.items; seat < view->seats.items + view->seats.count;
         seat++) {
        copies += copies_among(seat->river.items, seat->river.count, tile);
        copies += copies_among(seat->flowers.items, seat->flowers.count, tile);
        for (int i = 0; i < seat->melds.count; i++) {
            const MjMeld *meld = &seat->melds.items[i];
            if (meld->kind != MJ_KONG_CONCEALED) {
                copies += copies_among(meld->tiles.items, meld->tiles.count, tile);
            }
        }
    }
    return copies;
}

bool mj_view_hand_rules(const MjView *view, const MjRules *rules, MjHandRules *hand_rules) {
    *hand_rules = rules->hand;
    if (view->bonus_tiles) {
        hand_rules->idle = (MjTileSet)view->bonus_tiles & mj_kinds_in(&hand_rules->holdable);
    }
    return mj_hand_rules_set_wilds(hand_rules, &view->wilds, NULL) == PL_OK;
}

bool mj_hand_fits(const MjView *view, const MjRules *rules, int seat, bool to_discard) {
    return tiles_of(view, seat)->count + 3 * view->seats.items[seat].melds.count ==
           rules->hand.hand_size + to_discard;
}

MjTileSet mj_guarded_waits(const MjView *view, const MjRules *rules, int seat) {
    MjTileSet waits = 0;
    for (int other = 0; other < view->seats.count; other++) {
        if (rules->options.table.declaring.value.guards_waits && other != seat &&
            view->seats.items[other].shown && !mj_has_left(view, rules, other) &&
            mj_hand_fits(view, rules, other, false)) {
            MjHandRules hand_rules;
            mj_view_hand_rules(view, rules, &hand_rules);
            MjHand hand = mj_seat_hand(view, other);
            waits |= mj_waits(&hand, &hand_rules) & ~mj_wild_kinds(&hand_rules);
        }
    }
    return waits;
}

bool mj_is_frozen(const MjView *view, const MjRules *rules, int seat) {
    for (int other = 0; rules->options.table.wild_freezes && other < view->seats.count; other++) {
        if (other != seat && view->seats.items[other].freezes.value &&
            !mj_has_left(view, rules, other)) {
            return true;
        }
    }
    return false;
}

/* Flowers are counted last, so that one in a hand, a meld or a river can be told. */
static bool tiles_fit_set(const MjView *view, const MjHandRules *rules) {
    MjCensus census = {0};
    for (int i = 0; i < view->seats.count; i++) {
        const MjSeat *seat = &view->seats.items[i];
        mj_census_add(&census, tiles_of(view, i)->items, tiles_of(view, i)->count);
        mj_census_add(&census, seat->river.items, seat->river.count);
        MjFewTiles face_down = face_down_of(seat);
        mj_census_add(&census, face_down.items, face_down.count);
        for (const MjMeld *meld = seat->melds.items; meld < seat->melds.items + seat->melds.count;
             meld++) {
            mj_census_add(&census, meld->tiles.items, meld->tiles.count);
        }
    }
    MjFewTiles treasure = treasure_of(view);
    mj_census_add(&census, treasure.items, treasure.count);
    int stray_flowers = mj_census_total(&census, rules->skipped);
    for (int i = 0; i < view->seats.count; i++) {
        mj_census_add(&census, view->seats.items[i].flowers.items,
                      view->seats.items[i].flowers.count);
    }
    mj_census_add(&census, view->aside.items, view->aside.count);
    mj_census_add(&census, view->wall.value.items, view->wall.value.count);
    return !stray_flowers && mj_census_check(&census, rules, NULL) == PL_OK;
}

static bool seat_is_sound(const MjView *view, const MjHandRules *rules, int index) {
    const MjSeat *seat = &view->seats.items[index];
    const MjHandTiles *tiles = tiles_of(view, index);
    MjContext context = {.melds = seat->melds};
    MjHand hand;
    bool is_shown = seat->hand.present || index == view->room.seat;
    return (rules->void_suit || seat->void_suit == MJ_VOID_NONE) &&
           (!is_shown ||
            mj_hand_from_tiles(&hand, rules, tiles->items, tiles->count, &context, NULL) == PL_OK);
}

static bool asked_seat_is_sound(const MjView *view, const MjRules *rules) {
    const PlRoom *room = &view->room;
    if (room->phase == PL_PHASE_CLAIMING) {
        int tile = mj_offered_tile(view);
        MjHand hand = mj_seat_hand(view, room->seat);
        return tile < MJ_KINDS && !mj_is_skipped(&rules->hand, tile) &&
               mj_copies_left(&hand, &rules->hand, tile) &&
               mj_hand_fits(view, rules, room->seat, false);
    }
    bool is_between_turns = room->phase == PL_PHASE_TOPPING_UP || room->phase == PL_PHASE_OFFERING;
    bool to_discard =
        room->phase == PL_PHASE_PLAYING || (room->seat == (int)room->dealer && !is_between_turns);
    bool needs_hand = room->phase != PL_PHASE_SETTLED && room->phase != PL_PHASE_STAKING;
    return !needs_hand || mj_hand_fits(view, rules, room->seat, to_discard);
}

bool mj_view_is_sound(const MjView *view, const MjRules *rules) {
    int players = rules->options.table.players;
    MjHandRules hand_rules;
    bool is_sound = view->seats.count == players && view->room.phase <= PL_PHASE_OFFERING &&
                    pl_room_is_sound(&view->room, NULL, players) &&
                    mj_view_hand_rules(view, rules, &hand_rules) &&
                    tiles_fit_set(view, &hand_rules);
    for (int seat = 0; is_sound && seat < players; seat++) {
        is_sound = seat_is_sound(view, &hand_rules, seat);
    }
    return is_sound && (!view->room.asked || asked_seat_is_sound(view, rules));
}
