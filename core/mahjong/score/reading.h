/* reading.h: one reading of a hand, laid out for the conditions that look at its groups. */
#ifndef PAILI_MAHJONG_SCORE_READING_H
#define PAILI_MAHJONG_SCORE_READING_H

#include "mahjong/score/scored_hand.h"

/* A run, pung or pair, melded or not. */
typedef struct MjReadGroup {
    uint8_t type; /* MjGroupType */
    MjTile first;
    uint8_t suit; /* and `place`: those of `first` */
    uint8_t place;
    uint8_t wilds;
    bool is_kong;
    bool is_concealed; /* a concealed kong, or in the hand and not completed by another's tile */
} MjReadGroup;

typedef struct MjReading {
    MjShape shape;
    int count;
    MjReadGroup groups[MJ_MAX_PARTS + MJ_MAX_MELDS]; /* the split's parts, and then the melds */
    int runs;
    int pungs;
    uint32_t of_type[MJ_GROUP_PAIR + 1]; /* a bit for each of `groups` */
    const uint8_t *copies;               /* by kind, over hand and melds */
    MjTileSet kinds;
    MjCounts loose;
    int stand_ins;
    int win_as; /* what the winning tile is read as, or MJ_NO_TILE where that is not known */
    MjWinPlace win_place;
} MjReading;

/* Whether the shape is made of tiles at all, unlike a win by wilds or flowers alone. */
static inline bool mj_shape_has_tiles(MjShape shape) {
    return shape != MJ_SHAPE_WILDS && shape != MJ_SHAPE_OUTRIGHT;
}

/* Tallies a whole reading. `naturals` holds the melds and the natural tiles already. */
void mj_tally_reading(MjTally *tally, const MjTally *naturals, const MjScoredHand *scored,
                      const MjSplit *split);

/* `tally` is the reading's, and must outlast it. The winning tile has no place yet. */
void mj_read(MjReading *reading, const MjScoredHand *scored, const MjWinFlags *flags,
             const MjSplit *split, const MjTally *tally);

/* For the sieve. */
MjMarks mj_marks_of(const MjReading *reading);

/* Fills in the group's `suit` and `place`. */
void mj_add_group(MjReading *reading, MjReadGroup group);

/* The winning tile's possible places are numbered: three for each part, then each loose kind. */
#define MJ_NO_WIN_CHOICE (-1)

/* The next place after `choice` that could have taken the winning tile, or MJ_NO_WIN_CHOICE. */
int mj_next_win_choice(const MjScoredHand *scored, const MjWinFlags *flags, const MjSplit *split,
                       int choice);

void mj_place_win(MjReading *reading, int choice);

#endif
