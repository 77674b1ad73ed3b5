/* odds.h: what a seat can guess of the hidden tiles and of how the hand will go.
 *
 * Time is counted in rounds, one draw for each seat, and money in shares at base 1. */
#ifndef PAILI_MAHJONG_BOT_ODDS_H
#define PAILI_MAHJONG_BOT_ODDS_H

#include "mahjong/bot/tariff.h"

typedef struct MjOdds {
    MjHandRules rules; /* with this hand's wilds */
    MjWinFlags seat;   /* what is known of the seat's win before it comes */
    MjTariff tariff;
    MjCounts held;
    uint8_t left[MJ_KINDS]; /* copies not yet seen */
    /* For one unseen copy, the chance in a round that the seat draws it, or another discards it. */
    double draw[MJ_KINDS];
    double feed[MJ_KINDS];
    double usual_draw;
    /* What keeping this tile saves: of the chance of giving someone a win, and of its cost. */
    double danger[MJ_KINDS];
    double price[MJ_KINDS];
    double hazard;      /* the rate at which the seat's chance of winning runs out */
    double wall_hazard; /* the part of that which is the wall's end, where it pays to be ready */
    double birds;       /* what they add to a share, on average */
    double spared;      /* what a winner is spared from paying the others */
    int opponents;      /* still in */
    int score_work;     /* for a hand with no wild */
    int query_work;     /* for a shanten, or the like */
    bool may_declare;   /* whenever it gets ready */
    bool outgrows_plans;
} MjOdds;

/* What a win of this value is worth to the seat, next to a lost hand. */
double mj_payout(const MjOdds *odds, const MjWinFlags *flags, int value);

/* What it takes to score the hand, in the units of work.h. */
int mj_score_work(const MjOdds *odds, const MjHand *hand);

/* What a kong brings in all. */
double mj_kong_money(MjKongKind kind, const MjOdds *odds, const MjRules *rules);

#endif
