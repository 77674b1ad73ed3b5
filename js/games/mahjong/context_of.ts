/** Gathers from a view what the queries need. It is bookkeeping, and decides nothing. */
import { guard } from '../../common/error';
import { copy } from '../../common/values';
import { CLAIM_TYPES } from './claims';
import type { MahjongClaimContext, MahjongKongContext } from './claims';
import { MJ_KINDS } from './constants.generated';
import type { MahjongCoreView, MahjongMeld, MahjongSeat, MahjongVoidSuit } from './types.generated';

export interface MahjongViewContext extends MahjongClaimContext, MahjongKongContext {
  melds: MahjongMeld[];
  seen: number[];
  voidSuit: MahjongVoidSuit;
}

function seenFrom({ seat, seats, aside, pendingKong, treasure }: MahjongCoreView): number[] {
  let seen = aside.concat(treasure ?? []);
  seats.forEach(({ river, melds, flowers, faceDown, shown, hand = [] }, other) => {
    seen = seen.concat(
      river,
      faceDown ?? [],
      shown && other !== seat ? hand : [],
      flowers.filter((tile) => tile < MJ_KINDS),
    );
    if (other !== seat) for (const meld of melds) seen = seen.concat(meld.tiles);
  });
  const isOffered = pendingKong && pendingKong.seat !== seat && !seats[pendingKong.seat].shown;
  return isOffered ? seen.concat(pendingKong.tile) : seen;
}

/** The tile outside the hand that would complete it: one on offer, or the one that it won on. */
function addOffer(context: MahjongViewContext, view: MahjongCoreView, seat: number): void {
  const offer = view.phase === 'claiming' && (view.pendingKong || view.lastDiscard);
  const lastWin = view.seats[seat].wins.slice(-1)[0];
  if (offer && offer.seat !== seat) {
    const open = view.actions.map(({ type }) => type);
    context.offered = view.winFlags?.winTile ?? offer.tile;
    context.fromPrevious = open.indexOf('chi') >= 0;
    context.barred = CLAIM_TYPES.filter((type) => open.indexOf(type) < 0);
  } else if (lastWin && view.hand.length % 3 === 1) {
    context.offered = lastWin.tile;
  }
}

/** A view has `roundWind` under the rules that read any of these. */
function addSeat(context: MahjongViewContext, view: MahjongCoreView, seat: MahjongSeat): void {
  if (view.roundWind === undefined) return;
  context.roundWind = view.roundWind;
  context.streak = view.streak ?? 0;
  context.flowers = seat.flowers.slice();
  context.declared = seat.declaredWhen !== undefined;
  context.readyAtStart = seat.declaredWhen === 'atStart';
  context.readyEarly = seat.declaredWhen === 'early';
  if (seat.sawTreasure) context.sawTreasure = true;
}

export function contextOf(view: MahjongCoreView): MahjongViewContext {
  return guard('BAD_VIEW', 'view', () => {
    const { seat, seats, dealer, winFlags, drawn } = view;
    const context: MahjongViewContext = { melds: [], seen: seenFrom(view), voidSuit: null };
    if (seat === null) return context;
    context.melds = copy(seats[seat].melds);
    context.voidSuit = seats[seat].voidSuit;
    context.seatWind = (seat - dealer + seats.length) % seats.length;
    context.dealer = seat === dealer;
    if (drawn !== null) context.drawn = drawn;
    if (seats[seat].locked) context.locked = true;
    addSeat(context, view, seats[seat]);
    addOffer(context, view, seat);
    if (winFlags?.selfDraw) context.winTile = drawn;
    return Object.assign(context, winFlags);
  });
}
