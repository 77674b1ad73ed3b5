/* table.h: the referee of a Dou Dizhu room. `rules` is always the room's own rule set. */
#ifndef DD_TABLE_H
#define DD_TABLE_H

#include "doudizhu/table/view.h"

/** @wire */
typedef struct DdTable {
    DdView all; /* as the viewer `all` sees it */
    PlReferee referee;
    DdKitty kitty;
    DdWildRank turned[DD_MAX_WILD_RANKS]; /* the ranks that this deal turns up, in order */
    uint8_t answers;                      /**< How many turns the bidding has had. @range 0 4 */
    DdMaybeSeat first_bidder;
    DdMaybeSeat last_bidder;
    DdFactor factors[DD_SEATS]; /* the answers to `double`, kept until all are in */
    bool shows[DD_SEATS];
    DdScore robs; /* this and the next are kept for the result */
    DdMultiplier bomb_factor;
} DdTable;

/* Deals the first hand. A fixed deck must be a whole one, with suits or without. */
PlStatus dd_table_open(DdTable *table, const DdRules *rules, const PlSetup *setup, PlWriter *log,
                       PlFault *fault);

/* For unpacked bytes: whether the table can be played on. */
bool dd_table_is_sound(const DdTable *table);

void dd_table_view(const DdTable *table, const DdRules *rules, int viewer, DdView *view);

/* A null `action` is a value that is no action at all. A refusal changes nothing. */
PlStatus dd_table_act(DdTable *table, const DdRules *rules, int seat, const DdAction *action,
                      int prompt, PlWriter *log);

#endif
