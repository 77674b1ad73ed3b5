#include "mahjong/hand/win.h"

#include "mahjong/hand/shanten.h"
#include "mahjong/hand/special_shapes.h"
#include "mahjong/hand/win_automaton.generated.h"

#define ROW_MASK ((1 << WIN_COST_SHIFT) - 1)
#define PAIR_SHIFT 8

/* The wilds that put a suit's tiles in melds in the low byte, and in melds and a pair above it. */
typedef uint32_t Need;

static inline int without_pair(Need need) {
    return (int)(need & 255);
}

/* What taking the pair adds; it may be negative. */
static inline int pair_extra(Need need) {
    return (int)(need >> PAIR_SHIFT) - without_pair(need);
}

/* A walk is the wilds spent so far, above the offset of its row. */
static inline uint32_t step(uint32_t walk, uint32_t suit, int place) {
    uint32_t row = walk & ROW_MASK;
    return walk - row + WIN_AUTOMATON[row + (uint32_t)mj_count_at(suit, place)];
}

static inline Need finish(uint32_t walk) {
    return WIN_AUTOMATON[(walk & ROW_MASK) + WIN_END_COLUMN] +
           (walk >> WIN_COST_SHIFT) * (1 + (1 << PAIR_SHIFT));
}

/* One or four alike lack two for a pung, and two alike lack one; as the pair, each lacks one less. */
static inline Need honors_need(uint32_t suit) {
    uint32_t twos = suit >> 1 & ~suit & MJ_EACH_RANK;
    uint32_t ones = ((suit & ~suit >> 1) | suit >> 2) & MJ_EACH_RANK;
    uint32_t wilds = (uint32_t)pl_count_bits(ones * 3 | twos);
    return wilds | (wilds ? wilds - 1 : 2) << PAIR_SHIFT;
}

/* Returns the wilds that make the standard shape. The three suits walk side by side. */
static inline int standard_need(const MjCounts *naturals, Need needs[MJ_SUITS]) {
    uint32_t wan = 0;
    uint32_t tiao = 0;
    uint32_t tong = 0;
    PL_UNROLL
    for (int place = 0; place < MJ_RANKS; place++) {
        wan = step(wan, naturals->suits[0], place);
        tiao = step(tiao, naturals->suits[1], place);
        tong = step(tong, naturals->suits[2], place);
    }
    needs[0] = finish(wan);
    needs[1] = finish(tiao);
    needs[2] = finish(tong);
    needs[3] = honors_need(naturals->suits[3]);
    return without_pair(needs[0] + needs[1] + needs[2] + needs[3]) +
           pl_min(pl_min(pair_extra(needs[0]), pair_extra(needs[1])),
                  pl_min(pair_extra(needs[2]), pair_extra(needs[3])));
}

/* The automaton knows no limit on the pair, on a wild's suits, or on copies. */
static inline bool needs_shanten(const MjHandRules *rules, int wilds) {
    return rules->limited_pair || (wilds > 0 && (rules->limited_wilds || !rules->fifth_copy));
}

/* The suits of which a hand with these tiles could still be void. */
static int open_voids(const MjHand *hand, const MjCounts *naturals) {
    const uint32_t *suits = naturals->suits;
    return mj_void_choices(hand) & ((suits[0] ? 0 : 1) | (suits[1] ? 0 : 2) | (suits[2] ? 0 : 4));
}

/* Whether every natural tile fits seven pairs or thirteen orphans. */
static inline bool fits_special(const MjCounts *naturals, const MjHandRules *rules, int count) {
    const uint32_t *suits = naturals->suits;
    uint32_t odd =
        (suits[0] & MJ_EACH_RANK) | (suits[1] & MJ_EACH_RANK) << 1 | (suits[2] & MJ_EACH_RANK) << 2;
    if (rules->seven_pairs && pl_count_bits(odd) <= MJ_SPECIAL_SIZE - count &&
        mj_fit_pairs(naturals, rules, MJ_PAIRS) == count) {
        return true;
    }
    return rules->thirteen_orphans &&
           !((suits[0] | suits[1] | suits[2]) & ~(7 * mj_orphans_of(0))) &&
           mj_fit_orphans(naturals) == count;
}

bool mj_can_win(const MjHand *hand, const MjHandRules *rules) {
    if ((unsigned)hand->size % 3 != 2) {
        return false;
    }
    int wilds = mj_wilds_held(hand, rules);
    if (rules->wilds_win && wilds >= rules->wilds_win) {
        return true;
    }
    MjCounts naturals = mj_naturals(hand, rules);
    if (rules->void_suit && !open_voids(hand, &naturals)) {
        return false;
    }
    Need needs[MJ_SUITS];
    bool fits =
        standard_need(&naturals, needs) <= wilds ||
        (hand->size == MJ_SPECIAL_SIZE && fits_special(&naturals, rules, hand->size - wilds));
    return needs_shanten(rules, wilds) ? fits && mj_shanten(hand, rules) < 0 : fits;
}

/* The places where one more tile lets a suit do with that many wilds, without the pair or with. */
static uint32_t suit_waits(uint32_t suit, bool is_honors, int without, int with) {
    uint32_t places = 0;
    uint32_t prefix = 0;
    for (int place = 0; place < MJ_RANKS; place++) {
        if (mj_count_at(suit, place) < MJ_COPIES) {
            uint32_t grown = suit + mj_one_at(place);
            uint32_t walk = prefix;
            for (int rest = place; rest < MJ_RANKS && !is_honors; rest++) {
                walk = step(walk, grown, rest);
            }
            Need need = is_honors ? honors_need(grown) : finish(walk);
            places |= (uint32_t)(without_pair(need) <= without || (int)(need >> PAIR_SHIFT) <= with)
                      << place;
        }
        prefix = step(prefix, suit, place);
    }
    return places;
}

static MjTileSet standard_waits(const MjCounts *naturals, const Need needs[MJ_SUITS], int wilds) {
    int spare = wilds - without_pair(needs[0] + needs[1] + needs[2] + needs[3]);
    MjTileSet waits = 0;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        int pair_elsewhere =
            pl_min(pair_extra(needs[suit ^ 1]),
                   pl_min(pair_extra(needs[suit ^ 2]), pair_extra(needs[suit ^ 3])));
        int budget = spare + without_pair(needs[suit]);
        /* One more tile saves one wild at most. */
        if (spare + 1 >= pl_min(pair_elsewhere, pair_extra(needs[suit]))) {
            waits |= (MjTileSet)suit_waits(naturals->suits[suit], suit == MJ_SUIT_HONOR,
                                           budget - pair_elsewhere, budget)
                     << (MJ_RANKS * suit);
        }
    }
    return waits;
}

/* Drops the suit that would leave the hand with none to be void of. */
static MjTileSet without_void(MjTileSet waits, int voids) {
    if (voids & (voids - 1)) {
        return waits;
    }
    return waits & ~((MjTileSet)511 << (MJ_RANKS * pl_lowest_bit((uint32_t)voids)));
}

MjTileSet mj_waits(const MjHand *hand, const MjHandRules *rules) {
    int wilds = mj_wilds_held(hand, rules);
    MjCounts naturals = mj_naturals(hand, rules);
    bool is_unusual =
        needs_shanten(rules, rules->wilds.count) ||
        (rules->wilds_win && rules->wilds.count && wilds + 1 >= rules->wilds_win) ||
        (hand->size + 1 == MJ_SPECIAL_SIZE && fits_special(&naturals, rules, hand->size - wilds));
    MjTileSet waits = 0;
    if (is_unusual) {
        return mj_outlook(hand, rules, &waits) == 0 ? waits : 0;
    }
    Need needs[MJ_SUITS];
    int voids = rules->void_suit ? open_voids(hand, &naturals) : 7;
    if (!voids || standard_need(&naturals, needs) > wilds + 1) {
        return 0;
    }
    waits = without_void(standard_waits(&naturals, needs, wilds), voids);
    return (waits | mj_wild_kinds(rules)) & mj_drawable(hand, rules);
}
