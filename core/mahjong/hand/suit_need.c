#include "mahjong/hand/suit_need.h"

#include "mahjong/hand/win_automaton.generated.h"

_Static_assert(PL_COUNT_OF(WIN_STATES) <= MJ_WALK_STATES, "each state needs a row of strides");

PL_PER_THREAD MjWalk mj_strides[MJ_WALK_STATES << MJ_STRIDE_BITS];

static MjNeed need_to_end(uint32_t state) {
    return WIN_STATES[state].end[0] | (MjNeed)WIN_STATES[state].end[1] << 8;
}

/* Fills the strides from `index`, whose lowest `place` ranks have led to `state` and `change`. */
static void fill_from(uint32_t index, int place, uint32_t state, MjNeed change) {
    if (place == 3) {
        mj_strides[index] = (change + need_to_end(state)) << 16 | state << MJ_STRIDE_BITS;
        return;
    }
    for (int count = 0; count <= MJ_COPIES; count++, index += mj_one_at(place)) {
        fill_from(index, place + 1, WIN_STATES[state].next[count],
                  change + WIN_STATES[state].cost[count] * 0x101u);
    }
}

PL_COLD void mj_fill_strides(void) {
    for (uint32_t state = 1; state < PL_COUNT_OF(WIN_STATES); state++) {
        fill_from(state << MJ_STRIDE_BITS, 0, state, 0 - need_to_end(state));
    }
}
