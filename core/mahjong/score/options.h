/* options.h: the options that decide what a win is worth. */
#ifndef PAILI_MAHJONG_SCORE_OPTIONS_H
#define PAILI_MAHJONG_SCORE_OPTIONS_H

#include "mahjong/hand/presets.h"
#include "mahjong/score/test.h"

#define MJ_MAX_VALUE 1000000000
#define MJ_MAX_FAN_VALUE 1000
#define MJ_MAX_OWN_FANS 136
/* A studio's own fans, and every built-in one. */
#define MJ_MAX_FAN_DETAILS (MJ_MAX_OWN_FANS + 21)
#define MJ_MAX_FANS_CONDITION_BYTES 12288
#define MJ_MAX_REQUIREMENTS 8
#define MJ_MAX_POINTS 64
#define MJ_MAX_EXCLUDES 12
/* Fans are numbered in saves: the built-in ones from zero, and a studio's own from here. */
#define MJ_FIRST_OWN_FAN 40
#define MJ_LAST_FAN (MJ_FIRST_OWN_FAN + MJ_MAX_OWN_FANS - 1)
#define MJ_FAN_OFF (-1)
/* A built-in fan's usual value, which compiling fills in. */
#define MJ_FAN_USUAL (-2)

/** @wire @ts MahjongBuiltInFan */
typedef enum MjFanId {
    MJ_FAN_PINGHU,
    MJ_FAN_PENGPENGHU,
    MJ_FAN_JINGOUDIAO,
    MJ_FAN_JIANGDUI,
    MJ_FAN_QIDUI,
    MJ_FAN_SHISANYAO,
    MJ_FAN_QINGYISE,
    MJ_FAN_HUNYISE,
    MJ_FAN_ZIYISE,
    MJ_FAN_DAIYAOJIU,
    MJ_FAN_ZHONGZHANG,
    MJ_FAN_MENQING,
    MJ_FAN_GEN,
    MJ_FAN_WUGUI,
    MJ_FAN_GANGSHANGHUA,
    MJ_FAN_GANGSHANGPAO,
    MJ_FAN_QIANGGANG,
    MJ_FAN_HAIDI,
    MJ_FAN_TIANHU,
    MJ_FAN_DIHU,
    MJ_FAN_ZIMO,
    MJ_FAN_COUNT,
} MjFanId;

/** @range 0 MJ_LAST_FAN */
typedef uint8_t MjFanNumber;

/** `addFan` combines with the other fans, `multiply` scales them, and `addBase` follows the cap. */
typedef enum MjFanEffect {
    MJ_EFFECT_ADD_FAN,
    MJ_EFFECT_MULTIPLY,
    MJ_EFFECT_ADD_BASE,
} MjFanEffect;

typedef enum MjCombine {
    MJ_COMBINE_HIGHEST,
    MJ_COMBINE_SUM,
    MJ_COMBINE_PRODUCT,
    MJ_COMBINE_POWER,
    MJ_COMBINE_LINKED,
} MjCombine;

typedef PL_LIST(MjFanNumber, MJ_MAX_EXCLUDES) MjFanNumbers;

/* What a fan is beyond its value: all of a studio's own, or the changes to a built-in one. */
typedef struct MjFanDetail {
    MjFanNumber fan;
    MjText id;     /**< Empty for a built-in fan. */
    int16_t value; /**< Unused for a built-in fan. @range 0 MJ_MAX_FAN_VALUE */
    PL_OPTIONAL(MjText) name;
    PL_OPTIONAL(MjText) name_en;
    PL_OPTIONAL(MjFanConditions) when; /* for callers in C; JavaScript gives `condition_at` */
    MjFanPer per;
    PL_OPTIONAL(MjFanEffect) effect;
    PL_OPTIONAL(MjFanNumbers) excludes;
    PL_OPTIONAL(uint16_t) condition_at; /* where its condition starts in MjFans' `conditions` */
    MjFanNumbers strikes;               /**< @omit */
    bool alone;                         /**< @omit */
    bool outside_minimum;               /**< @omit */
    bool limit;                         /**< @omit */
    bool any_pair;                      /**< @omit */
} MjFanDetail;

/** @glue MahjongFans<MahjongBuiltInFan,MahjongFanDetail,MahjongBasicConditions&MahjongMoreConditions> fans MjFanDetail MjCondition */
typedef struct MjFans {
    /** By MjFanId. Those past the end are off. @range -2 MJ_MAX_FAN_VALUE */
    PL_LIST(int16_t, MJ_FIRST_OWN_FAN) values;
    PL_LIST(MjFanDetail, MJ_MAX_FAN_DETAILS) details;
    PL_LIST(uint8_t, MJ_MAX_FANS_CONDITION_BYTES) conditions; /**< @default */
} MjFans;

typedef struct MjScoreOptions {
    /** Every built-in fan, and the studio's own, by id. */
    MjFans fans;
    /** How fans make a value. `power` is two to the power of their sum, and `linked` is a sum
     * in which fans of `groups` count only while each joins groups not yet joined, as in 国标. */
    MjCombine combine;
    /** The most fan under `power`, or else the most value; 0 is off. @range 0 MJ_MAX_VALUE */
    int32_t cap;
    /** A table offers no win that is worth less. @range 0 MJ_MAX_VALUE */
    int32_t min_value;
    /** How the fan `zimo` counts. */
    MjFanEffect self_draw;
    /** The preset whose fans these are, apart from what `fans` says. */
    PL_OPTIONAL(MjPreset) fans_from;
    /** A win must meet one of these. @omit */
    PL_LIST(MjCondition, MJ_MAX_REQUIREMENTS) win_requires;
    /** A table offers no win with less fan, those outside the minimum aside. @omit */
    uint16_t min_fan;
    /** The value of 0 fan, 1 fan and so on; more count as the last. @range 0 MJ_MAX_VALUE @omit */
    PL_LIST(int32_t, MJ_MAX_POINTS) points;
    /** This many flowers win with any tiles, as the shape `outright`. @range 0 36 @omit */
    uint8_t flowers_win;
    /** So many honours, discarded from the first with no meld, win as the shape `outright` (十风).
     * @range 0 MJ_MAX_HONOR_DISCARDS @omit */
    uint8_t honor_discards_win;
} MjScoreOptions;

#endif
