/* play.h: what the table's own files share while they carry out one call. */
#ifndef PAILI_MAHJONG_TABLE_PLAY_H
#define PAILI_MAHJONG_TABLE_PLAY_H

#include "mahjong/table/events.h"
#include "mahjong/table/state.h"
#include "mahjong/table/step.h"
#include "mahjong/wire_types.generated.h"

typedef struct MjPlay {
    MjTable *table;
    MjView *all;
    MjSeat *seats;
    MjSecrets *secrets;
    PlReferee *referee;
    const MjRules *rules;
    const MjTableOptions *options;
    MjHandRules hand_rules;
    int players;
    PlWriter *log;
    MjBooks books;
    MjParty parties[PL_MAX_SEATS]; /* as mj_open_books last found them */
    /* The claims on the open window's tile, kept so that each seat's are listed once in a call. */
    PlSeatSet has_claims_listed;
    MjActions claims[PL_MAX_SEATS];
    bool is_flower_robbed; /* the win that follows is on the winner's last flower */
} MjPlay;

/* Appends to a list that a forged save may have filled. If it is full, the whole action fails. */
#define MJ_RECORD(play, list, item) ((play)->books.overflowed |= !PL_TRY_PUSH(list, item))

/* `table` is const so that a view can be made of it. Only mj_table_open and mj_table_act go on to
 * change it. */
void mj_play_start(MjPlay *play, const MjTable *table, const MjRules *rules, PlWriter *log);

/* `steps` is from 0 to the number of players. */
static inline int mj_seat_after(const MjPlay *play, int seat, int steps) {
    return (seat + steps) % play->players;
}

/* The audience that sees the seat's tiles. */
static inline int mj_hand_viewers(const MjPlay *play, int seat) {
    return play->seats[seat].shown ? PL_EVERYONE : PL_INSIDERS(seat);
}

/* The seats that have not left. */
PlSeatSet mj_seats_in(const MjPlay *play);

int mj_next_seat_in(const MjPlay *play, int seat);

/* The tiles at the wall's end that no turn draws. */
int mj_wall_reserve(const MjPlay *play);

/* Whether a turn can draw nothing more. */
bool mj_wall_has_ended(const MjPlay *play);

/* The tiles that kongs may yet take. A last tile that is to be offered is not among them. */
int mj_replacements_left(const MjPlay *play);

/* Whether `fedKongWin` lets the actor win on what it draws. */
bool mj_may_win_after_kong(const MjPlay *play);

/* Whether the actor has just made one of the `lastDraws`. */
bool mj_is_last_draw(const MjPlay *play);

/* The latest kong of this turn, or null. */
MjKongMoney *mj_turn_kong(const MjPlay *play);

#endif
