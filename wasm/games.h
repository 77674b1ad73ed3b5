/* games.h: lets one export serve both games. */
#ifndef PAILI_WASM_GAMES_H
#define PAILI_WASM_GAMES_H

#include "doudizhu/table/table.h"
#include "doudizhu/wire_types.generated.h"
#include "rules.h"
#include "scratch.h"

/* mjtable: make this ((game) == PL_GAME_MAHJONG ? (mahjong) : (doudizhu)), and fill the unions. */
#define BY_GAME(game, mahjong, doudizhu) ((void)(game), (doudizhu))

typedef union AnyTable {
    DdTable dd;
} AnyTable;

typedef union AnyView {
    DdView dd;
} AnyView;

typedef union AnyAction {
    DdAction dd;
} AnyAction;

/* The view that JavaScript last loaded, or that the table last gave. */
extern AnyView pl_view;

#endif
