#include "mahjong/hand/win.h"

#include "mahjong/hand/shanten.h"
#include "mahjong/hand/special_shapes.h"
#include "mahjong/hand/win_automaton.generated.h"

#define ROW_MASK ((1 << WIN_COST_SHIFT) - 1)
#define PAIR_SHIFT 8
/* Set in each byte of a Need before a subtraction, it stays set unless the byte went down. */
#define FLAG 128
#define FLAGS (FLAG | FLAG << PAIR_SHIFT)
#define EVERY_TILE (~(MjTileSet)0)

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
static inline uint32_t step(uint32_t walk, uint32_t count) {
    uint32_t row = walk & ROW_MASK;
    return walk - row + WIN_AUTOMATON[row + count];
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

static PL_HOT int least_pair_extra(const Need needs[MJ_SUITS]) {
    return pl_min(pl_min(pair_extra(needs[0]), pair_extra(needs[1])),
                  pl_min(pair_extra(needs[2]), pair_extra(needs[3])));
}

/* Returns the wilds that make the standard shape. The three suits walk side by side. */
static inline int standard_need(const MjCounts *naturals, Need needs[MJ_SUITS]) {
    uint32_t wan = 0;
    uint32_t tiao = 0;
    uint32_t tong = 0;
    PL_UNROLL
    for (int place = 0; place < MJ_RANKS; place++) {
        wan = step(wan, (uint32_t)mj_count_at(naturals->suits[0], place));
        tiao = step(tiao, (uint32_t)mj_count_at(naturals->suits[1], place));
        tong = step(tong, (uint32_t)mj_count_at(naturals->suits[2], place));
    }
    needs[0] = finish(wan);
    needs[1] = finish(tiao);
    needs[2] = finish(tong);
    needs[3] = honors_need(naturals->suits[3]);
    return without_pair(needs[0] + needs[1] + needs[2] + needs[3]) + least_pair_extra(needs);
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

/* These two ask whether all `count` natural tiles fit the shape, ruling most hands out cheaply. */
static PL_HOT bool fits_seven_pairs(const MjCounts *naturals, const MjHandRules *rules, int count) {
    const uint32_t *suits = naturals->suits;
    uint32_t odd =
        (suits[0] & MJ_EACH_RANK) | (suits[1] & MJ_EACH_RANK) << 1 | (suits[2] & MJ_EACH_RANK) << 2;
    return pl_count_bits(odd) + pl_count_bits(suits[3] & MJ_EACH_RANK) <= MJ_SPECIAL_SIZE - count &&
           rules->seven_pairs && mj_fit_pairs(naturals, rules, MJ_PAIRS) == count;
}

static PL_HOT bool fits_orphans(const MjCounts *naturals, const MjHandRules *rules, int count) {
    const uint32_t *suits = naturals->suits;
    return !((suits[0] | suits[1] | suits[2]) & ~(7 * mj_orphans_of(0))) &&
           rules->thirteen_orphans && mj_fit_orphans(naturals) == count;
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
    /* The rare shapes go first, so that no branch waits on the walk. */
    Need needs[MJ_SUITS];
    bool fits =
        (hand->size == MJ_SPECIAL_SIZE && (fits_seven_pairs(&naturals, rules, hand->size - wilds) ||
                                           fits_orphans(&naturals, rules, hand->size - wilds))) ||
        standard_need(&naturals, needs) <= wilds;
    return needs_shanten(rules, wilds) ? fits && mj_shanten(hand, rules) < 0 : fits;
}

/* One more tile either saves a wild or costs two. Returns the places where it saves one, for a
 * suit without the pair or with it, as `wanted` selects from a Need. */
static uint32_t saving_places(uint32_t suit, Need need, Need wanted) {
    uint32_t counts[MJ_RANKS];
    PL_UNROLL
    for (int place = 0; place < MJ_RANKS; place++) {
        counts[place] = (uint32_t)mj_count_at(suit, place);
    }
    uint32_t places = 0;
    uint32_t prefix = 0;
    PL_UNROLL
    for (int place = 0; place < MJ_RANKS; place++) {
        uint32_t walk = step(prefix, counts[place] + (counts[place] < MJ_COPIES));
        PL_UNROLL
        for (int rest = place + 1; rest < MJ_RANKS; rest++) {
            walk = step(walk, counts[rest]);
        }
        places |= (uint32_t)(((finish(walk) + FLAGS - need) & wanted) != wanted) << place;
        prefix = step(prefix, counts[place]);
    }
    return places;
}

static uint32_t saving_honors(uint32_t suit, Need need, Need wanted) {
    uint32_t places = 0;
    for (int place = 0; place < MJ_KINDS - MJ_FIRST_HONOR; place++) {
        Need grown = honors_need(suit + mj_one_at(place));
        places |= (uint32_t)(((grown + FLAGS - need) & wanted) != wanted) << place;
    }
    return places;
}

/* For a hand that needs exactly one wild more than it has. */
static MjTileSet standard_waits(const MjCounts *naturals, const Need needs[MJ_SUITS]) {
    int least = least_pair_extra(needs);
    int pair_suits = 0;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        pair_suits |= (pair_extra(needs[suit]) == least) << suit;
    }
    MjTileSet waits = 0;
    for (int suit = 0; suit < MJ_SUITS; suit++) {
        Need need = needs[suit];
        Need wanted = (pair_suits & ~(1 << suit) && without_pair(need) ? FLAG : 0) |
                      (pair_suits >> suit & 1 && need >> PAIR_SHIFT ? FLAG << PAIR_SHIFT : 0);
        if (wanted) {
            uint32_t held = naturals->suits[suit];
            waits |= (MjTileSet)(suit == MJ_SUIT_HONOR ? saving_honors(held, need, wanted)
                                                       : saving_places(held, need, wanted))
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

/* The tiles that complete a shape, if wilds may stand for anything and any pair will do. */
static MjTileSet shape_waits(const MjCounts *naturals, const MjHandRules *rules, int size,
                             int wilds) {
    Need needs[MJ_SUITS];
    int short_by = standard_need(naturals, needs) - wilds;
    MjTileSet waits = short_by < 1 ? EVERY_TILE : 0;
    if (short_by == 1) {
        waits = standard_waits(naturals, needs) | mj_wild_kinds(rules);
    }
    if (size + 1 == MJ_SPECIAL_SIZE && fits_seven_pairs(naturals, rules, size - wilds)) {
        waits |= mj_seven_pairs_gains(naturals, rules);
    }
    if (size + 1 == MJ_SPECIAL_SIZE && fits_orphans(naturals, rules, size - wilds)) {
        waits |= mj_orphans_gains(naturals);
    }
    return waits;
}

MjTileSet mj_waits(const MjHand *hand, const MjHandRules *rules) {
    MjTileSet waits = 0;
    if (needs_shanten(rules, rules->wilds.count)) {
        return mj_outlook(hand, rules, &waits) == 0 ? waits : 0;
    }
    int wilds = mj_wilds_held(hand, rules);
    int wilds_wanted = rules->wilds_win ? rules->wilds_win - wilds : MJ_MAX_HAND;
    MjCounts naturals = mj_naturals(hand, rules);
    int voids = rules->void_suit ? open_voids(hand, &naturals) : 7;
    if (wilds_wanted <= 0) {
        waits = EVERY_TILE;
    } else if (voids) {
        waits = shape_waits(&naturals, rules, hand->size, wilds);
    }
    if (!waits && wilds_wanted != 1) {
        return 0;
    }
    waits = voids && wilds_wanted > 0 ? without_void(waits, voids) : waits;
    return (waits | mj_wild_kinds(rules)) & mj_drawable(hand, rules);
}
