/* games.h: lets one export serve both games. */
#ifndef PAILI_WASM_GAMES_H
#define PAILI_WASM_GAMES_H

#include "doudizhu/table/table.h"
#include "doudizhu/wire_types.generated.h"
#include "mahjong/table/table.h"
#include "mahjong/wire_types.generated.h"
#include "rules.h"
#include "scratch.h"

#define BY_GAME(game, mahjong, doudizhu) ((game) == PL_GAME_MAHJONG ? (mahjong) : (doudizhu))

typedef union AnyTable {
    MjTable mj;
    DdTable dd;
} AnyTable;

typedef union AnyView {
    MjView mj;
    DdView dd;
} AnyView;

typedef union AnyAction {
    MjAction mj;
    DdAction dd;
} AnyAction;

/* The view that JavaScript last loaded, or that the table last gave. */
extern AnyView pl_view;

#endif
