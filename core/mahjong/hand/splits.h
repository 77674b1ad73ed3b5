/* splits.h: every way to read a winning hand.
 *
 * A split says which tiles share a group. A reading of a split also says what each wild stands for:
 * 4万 5万 and a wild is one part of a split, read as 345万 or as 456万. */
#ifndef PAILI_MAHJONG_SPLITS_H
#define PAILI_MAHJONG_SPLITS_H

#include "mahjong/hand/hand.h"

#define MJ_MAX_PARTS 8

typedef enum MjGroupType {
    MJ_GROUP_RUN,
    MJ_GROUP_PUNG,
    MJ_GROUP_PAIR,
    MJ_GROUP_SINGLES,
} MjGroupType;

/* The tiles of a part, as a set. */
#define MJ_FIRST 1
#define MJ_SECOND 2
#define MJ_THIRD 4
#define MJ_ALL_THREE (MJ_FIRST | MJ_SECOND | MJ_THIRD)

/* A run, pung or pair. `naturals` is the set of its tiles that are no wilds. In a split, `first`
 * is the lowest natural tile, and a meld with fewer than two naturals is a pung. */
typedef struct MjPart {
    uint8_t type; /* MjGroupType */
    MjTile first;
    uint8_t naturals;
} MjPart;

/* A split, or a reading of one. Parts of wilds alone come last. Thirteen orphans has only its
 * pair for a part, and the shapes `wilds` and `outright` list nothing. */
typedef struct MjSplit {
    MjShape shape;
    int count;
    MjPart parts[MJ_MAX_PARTS];
    /* In a reading, the concealed tiles that are in no part, each wild as what it stands for. A split
     * has them where they are already settled. */
    MjCounts loose;
    uint8_t loose_stand_ins; /* the wilds among them that stand for another tile */
} MjSplit;

/* Returns true to stop the search. */
typedef bool MjSplitVisitor(const MjSplit *split, void *user);

/* Visits each split of 3n+2 tiles once, shape by shape. A split may have no reading that the rules
 * allow. Returns whether the visitor stopped it. */
bool mj_each_split(const MjHand *hand, const MjHandRules *rules, MjSplitVisitor *visit, void *user);

/* The same for some `shapes`, which has a bit for each. */
bool mj_each_split_of(const MjHand *hand, const MjHandRules *rules, uint32_t shapes,
                      MjSplitVisitor *visit, void *user);

/* Visits each reading of `split` that the rules allow, once. Returns whether the visitor stopped it.
 * `skip`, if not null, sees a reading's first parts, and returns true to pass over all that start so. */
bool mj_each_reading(const MjHand *hand, const MjHandRules *rules, const MjSplit *split,
                     MjSplitVisitor *visit, MjSplitVisitor *skip, void *user);

/* How many wilds the rules let stand for `tile`. */
int mj_most_stand_ins(const MjHand *hand, const MjHandRules *rules, int tile);

/* The natural tiles that are in no part of a reading. */
MjCounts mj_loose_naturals(const MjHand *hand, const MjHandRules *rules, const MjSplit *reading);

static inline int mj_part_size(MjPart part) {
    return part.type == MJ_GROUP_PAIR ? 2 : 3;
}

static inline bool mj_part_is_natural(MjPart part, int index) {
    return part.naturals >> index & 1;
}

/* What the ith tile of a reading's part stands for. */
static inline int mj_part_tile(MjPart part, int index) {
    return part.first + (part.type == MJ_GROUP_RUN ? index : 0);
}

#endif
