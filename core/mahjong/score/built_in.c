#include "mahjong/score/built_in.h"

#define EXACTLY(count)                                                                             \
    {                                                                                              \
        true, {                                                                                    \
            count, count                                                                           \
        }                                                                                          \
    }
#define SHAPE(shape) .shapes = {true, {1, {shape}}}

const MjBuiltInFan MJ_BUILT_IN_FANS[MJ_FAN_COUNT] = {
    [MJ_FAN_PINGHU] = {.doublings = 0},
    [MJ_FAN_PENGPENGHU] = {1, .when = {.all_pungs = MJ_YES}},
    [MJ_FAN_JINGOUDIAO] = {1, .when = {.all_pungs = MJ_YES, .hand_tiles = EXACTLY(2)}},
    [MJ_FAN_JIANGDUI] = {2, .when = {.all_pungs = MJ_YES, .ranks = {true, {3, {2, 5, 8}}}}},
    [MJ_FAN_QIDUI] = {2, .when = {SHAPE(MJ_SHAPE_SEVEN_PAIRS)}},
    [MJ_FAN_SHISANYAO] = {3, .when = {SHAPE(MJ_SHAPE_THIRTEEN_ORPHANS)}},
    [MJ_FAN_QINGYISE] = {2, .when = {.suits = EXACTLY(1), .honors = MJ_NO}},
    [MJ_FAN_HUNYISE] = {1, .when = {.suits = EXACTLY(1), .honors = MJ_YES}},
    [MJ_FAN_ZIYISE] = {3, .when = {.suits = EXACTLY(0)}},
    [MJ_FAN_DAIYAOJIU] = {2, .when = {.terminals = MJ_YES, .honors = MJ_NO}},
    [MJ_FAN_ZHONGZHANG] = {1, .when = {.ranks = {true, {7, {2, 3, 4, 5, 6, 7, 8}}}}},
    [MJ_FAN_MENQING] = {1, .when = {.open_melds = EXACTLY(0)}},
    [MJ_FAN_GEN] = {1, .per = MJ_PER_ROOT},
    [MJ_FAN_WUGUI] = {1, .when = {.wild_game = MJ_YES, .wilds = EXACTLY(0)}},
    [MJ_FAN_GANGSHANGHUA] = {1, .when = {.after_kong = MJ_YES, .self_draw = MJ_YES}},
    [MJ_FAN_GANGSHANGPAO] = {1, .when = {.after_kong = MJ_YES,
                                         .self_draw = MJ_NO,
                                         .robbed_kong = MJ_NO}},
    [MJ_FAN_QIANGGANG] = {1, .when = {.robbed_kong = MJ_YES}},
    [MJ_FAN_HAIDI] = {1, .when = {.last_tile = MJ_YES}},
    [MJ_FAN_TIANHU] = {3, .when = {.first_turn = MJ_YES, .self_draw = MJ_YES, .dealer = MJ_YES}},
    [MJ_FAN_DIHU] = {2, .when = {.first_turn = MJ_YES, .self_draw = MJ_YES, .dealer = MJ_NO}},
    [MJ_FAN_ZIMO] = {1, .when = {.self_draw = MJ_YES}},
};
