/* declaring.h: when a seat may declare that it is ready, and what follows. */
#ifndef PAILI_MAHJONG_TABLE_DECLARING_H
#define PAILI_MAHJONG_TABLE_DECLARING_H

#include "mahjong/table/play.h"

/* For the actor, if it declared now by discarding `tile`. */
MjDeclared mj_when_declared(const MjPlay *play, int tile);

/* The seat holds 3n+1 tiles. */
void mj_declare(MjPlay *play, int seat, MjDeclared when);

void mj_discard_face_down(MjPlay *play, MjSeatTile what);

/* Takes the discards and declarations that the option `declaring` forbids out of `actions`. */
void mj_limit_discards(const MjPlay *play, int seat, MjActions *actions);

/* The stage of the opening in which seats declare on their dealt hands. */
bool mj_declares_at_start(const MjRules *rules);
bool mj_may_declare_dealt(const MjPlay *play, int seat);
void mj_offer_declaration(const MjPlay *play, int seat, MjActions *actions);
void mj_declare_dealt_hands(MjPlay *play);

#endif
