#include "mahjong/table/revealing.h"

#include "mahjong/table/opening_hands.h"
#include "mahjong/table/parties.h"

bool mj_may_reveal(const MjPlay *play, int seat) {
    MjHolder holder = mj_holder(play, seat);
    return mj_opening_fans(&holder).count > 0;
}

void mj_offer_reveal(const MjPlay *play, int seat, MjActions *actions) {
    if (mj_may_reveal(play, seat)) {
        mj_offer(actions, MJ_ACTION_REVEAL, 0);
    }
    mj_offer(actions, MJ_ACTION_PASS, 0);
}

void mj_reveal_hands(MjPlay *play) {
    for (int steps = 0; steps < play->players; steps++) {
        int seat = mj_seat_after(play, play->all->room.dealer, steps);
        if (play->secrets->seats[seat].answer.type == MJ_ACTION_REVEAL) {
            MjHolder holder = mj_holder(play, seat);
            MjOpeningHand opening = {mj_opening_proof(&holder), mj_opening_fans(&holder)};
            play->seats[seat].opening.present = true;
            play->seats[seat].opening.value = opening;
            PL_EMIT(play->log, PL_EVERYONE, MjChanged, (PlMaybeSeat)seat,
                    {.opening = {true, opening}});
            mj_pay_opening(mj_open_books(play), seat, &opening.fans, play->all->dice);
        }
    }
}
