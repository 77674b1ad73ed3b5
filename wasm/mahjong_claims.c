#include "mahjong/table/offers.h"
#include "mahjong/wire_types.generated.h"
#include "mahjong_hand.h"
#include "rules.h"
#include "scratch.h"

/* Gives the claims that the hand has on a discard, as MjActions. */
PL_EXPORT int mahjong_claims(int sizes, int tile, int from_previous) {
    const MjRules *rules = &pl_mahjong_rules;
    MjHolder holder = {rules, &rules->hand, sizes >> 8 ? &pl_context.melds : NULL,
                       .flags.seat_wind = -1};
    MjActions claims;
    claims.count = 0;
    int refusal = pl_take_hand(&holder.hand, sizes, PL_WAITING_HAND);
    if (refusal) {
        return refusal;
    }
    if (!mj_in_set(&rules->hand, tile)) {
        return pl_refuse(PL_BAD_TILE, "tile % is not in this rule set", tile);
    }
    /* The discard may or may not be among the tiles seen. */
    holder.hand.seen = (MjCounts){0};
    if (tile < MJ_KINDS) {
        if (!mj_copies_left(&holder.hand, tile)) {
            return pl_refuse(PL_TOO_MANY_COPIES, "more copies of tile % than the set has", tile);
        }
        mj_offer_claims(&holder, tile, (MjClaimBars){.chi = !from_previous}, &claims);
    }
    return pl_give(&MjActionsWire, &claims);
}
