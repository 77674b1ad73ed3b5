/* work.h: how a bot counts its effort. It never reads a clock, so it moves alike on every device.
 *
 * The unit is one group tried in a search for goals, which takes about 50 ns on a server. */
#ifndef PAILI_MAHJONG_BOT_WORK_H
#define PAILI_MAHJONG_BOT_WORK_H

#define MJ_SLICE_WORK 8000

#endif
