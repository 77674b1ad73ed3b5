#include "mahjong_hand.h"

#include "mahjong/hand/advice.h"
#include "mahjong/hand/arrange.h"
#include "mahjong/hand/shanten.h"
#include "mahjong/hand/win.h"
#include "mahjong/wire_types.generated.h"
#include "rules.h"
#include "scratch.h"

#define RULES (&pl_mahjong_rules.hand)

MjContext pl_context;

static int refuse_size(int size, int accepted) {
    const char *why = accepted == PL_WAITING_HAND ? "this call needs 3n+1 tiles, not %"
                      : accepted == PL_FULL_HAND  ? "this call needs 3n+2 tiles, not %"
                                                  : "this call needs 3n+1 or 3n+2 tiles, not %";
    return pl_refuse(PL_BAD_HAND_SIZE, why, size);
}

static PL_COLD int take_any_hand(MjHand *hand, int sizes, int accepted) {
    int length = sizes >> 8;
    if (length && !pl_take(&pl_context, &MjContextWire, length)) {
        return pl_refuse(PL_BAD_OPTION, "the context is malformed", 0);
    }
    PlStatus status = mj_hand_from_tiles(hand, RULES, pl_pieces, sizes & 255,
                                         length ? &pl_context : NULL, &pl_fault);
    /* A wrong size is reported before too many copies. */
    bool is_counted = status == PL_OK || status == PL_TOO_MANY_COPIES;
    if (is_counted && !(accepted >> (unsigned)hand->size % 3 & 1)) {
        return refuse_size(hand->size, accepted);
    }
    return -(int)status;
}

int pl_take_hand(MjHand *hand, int sizes, int accepted) {
    bool is_plain = sizes >> 8 == 0 && mj_hand_from_plain_tiles(hand, RULES, pl_pieces, sizes);
    return is_plain && accepted >> (unsigned)sizes % 3 & 1 ? 0
                                                           : take_any_hand(hand, sizes, accepted);
}

static int refuse_hopeless(void) {
    return pl_refuse(PL_BAD_MELD, "no hand can win with these melds, so it has no shanten", 0);
}

/* For each: the discard, the shanten, the total, a count, and that many pairs of tile and copies. */
static int give_prospects(MjHand *hand, const MjProspect *prospects, int count) {
    uint8_t *out = pl_output;
    for (const MjProspect *prospect = prospects; prospect < prospects + count; prospect++) {
        if (prospect->shanten == MJ_NEVER) {
            return refuse_hopeless();
        }
        uint8_t *head = out;
        out += 4;
        for (MjTileSet rest = prospect->useful; rest; rest &= rest - 1) {
            int tile = mj_lowest_tile(rest);
            *out++ = (uint8_t)tile;
            *out++ = (uint8_t)mj_copies_left(hand, tile);
        }
        head[0] = (uint8_t)prospect->discard;
        head[1] = (uint8_t)prospect->shanten;
        head[2] = (uint8_t)prospect->total;
        head[3] = (uint8_t)((out - head - 4) / 2);
    }
    return count;
}

/* Does nothing: the benchmark's floor for a call. */
PL_EXPORT int call_floor(int sizes) {
    return sizes & 1;
}

PL_EXPORT int mahjong_can_win(int sizes) {
    MjHand hand;
    int refusal = pl_take_hand(&hand, sizes, PL_ANY_HAND);
    return refusal ? refusal : mj_can_win(&hand, RULES);
}

/* Gives the tiles, and returns how many. */
PL_EXPORT int mahjong_ting_list(int sizes) {
    MjHand hand;
    int count = pl_take_hand(&hand, sizes, PL_WAITING_HAND);
    for (MjTileSet rest = count ? 0 : mj_waits(&hand, RULES); rest; rest &= rest - 1) {
        pl_output[count++] = (uint8_t)mj_lowest_tile(rest);
    }
    return count;
}

/* Returns the shanten plus one. */
PL_EXPORT int mahjong_shanten(int sizes) {
    MjHand hand;
    int refusal = pl_take_hand(&hand, sizes, PL_WAITING_HAND | PL_FULL_HAND);
    if (refusal) {
        return refusal;
    }
    int shanten = mj_shanten(&hand, RULES);
    return shanten == MJ_NEVER ? refuse_hopeless() : shanten + 1;
}

PL_EXPORT int mahjong_outlook(int sizes) {
    MjHand hand;
    int refusal = pl_take_hand(&hand, sizes, PL_WAITING_HAND);
    if (refusal) {
        return refusal;
    }
    MjProspect prospect = mj_prospect(&hand, RULES);
    return give_prospects(&hand, &prospect, 1);
}

PL_EXPORT int mahjong_advice(int sizes) {
    MjHand hand;
    MjProspect prospects[MJ_MAX_HAND];
    int refusal = pl_take_hand(&hand, sizes, PL_FULL_HAND);
    return refusal ? refusal
                   : give_prospects(&hand, prospects, mj_discard_advice(&hand, RULES, prospects));
}

PL_EXPORT int mahjong_arrange(int sizes) {
    MjHand hand;
    MjArrangements arrangements;
    int refusal = pl_take_hand(&hand, sizes, PL_FULL_HAND);
    if (refusal) {
        return refusal;
    }
    mj_arrange(&hand, RULES, &arrangements);
    return pl_give(&MjArrangementsWire, &arrangements);
}

/* Sorts the pieces in place, and returns how many. */
PL_EXPORT int mahjong_sort(int sizes) {
    MjHand hand;
    int refusal = pl_take_hand(&hand, sizes, PL_ANY_HAND);
    if (refusal) {
        return refusal;
    }
    mj_sort(pl_pieces, sizes & 255, RULES);
    return sizes & 255;
}
