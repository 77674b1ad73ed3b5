// Generated from the C headers by `npm run generate`.
import type { Fields } from '../../common/values';
import * as read from '../../wire/quick_read';
import * as write from '../../wire/quick_write';
import { readValue, type Reader } from '../../wire/schema';
import { MjActionTypeNames, MjBirdsTurnedWire, MjChangedWire, MjDealtWire, MjDeclaredNames, MjDiscardedWire, MjDrewWire, MjExchangedWire, MjFanHitsWire, MjFloweredWire, MjKindsWire, MjKongDeclaredWire, MjKongKindNames, MjLockedWire, MjMeldTypeNames, MjMeldedWire, MjNumberedSuitNames, MjPickedWire, MjPromptedWire, MjSettledWire, MjShownWire, MjStandingStateNames, MjVoidSuitNames, MjVoidedWire, MjWildsTurnedWire, MjWinKindNames, MjWonWire, PlFinishedWire, PlMovedWire, PlPaidWire, PlPhaseNames, PlReadiedWire, PlReasonNames, PlReleasedWire, PlToppedUpWire, PlTurnChangedWire, PlZoneNames } from './schemas.generated';

export function readPlPlace(r: Reader): unknown {
  r.at++;
  const zone_ = PlZoneNames[read.integer(r)];
  const seat_ = read.integerOr(r, -1, null);
  return { zone: zone_, seat: seat_ };
}

export function readPlMoved(r: Reader, seq: number): unknown {
  r.at++;
  const source_ = readPlPlace(r);
  const target_ = readPlPlace(r);
  const fromHead_ = read.bool(r);
  const count_ = read.integer(r);
  const pieces_ = read.integers(r);
  return { seq, type: 'moved', source: source_, target: target_, fromHead: fromHead_, count: count_, pieces: pieces_ };
}

export function readPlTurnChanged(r: Reader, seq: number): unknown {
  r.at++;
  const phase_ = PlPhaseNames[read.integer(r)];
  const turn_ = read.integerOr(r, -1, null);
  return { seq, type: 'turnChanged', phase: phase_, turn: turn_ };
}

export function readPlReleased(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  return { seq, type: 'released', seat: seat_ };
}

export function readPlPaid(r: Reader, seq: number): unknown {
  r.at++;
  r.at++;
  const from_ = read.integer(r);
  const to_ = read.integer(r);
  const reason_ = PlReasonNames[read.integer(r)];
  const amount_ = read.integer(r);
  return { seq, type: 'paid', from: from_, to: to_, reason: reason_, amount: amount_ };
}

export function readPlReadied(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  return { seq, type: 'readied', seat: seat_ };
}

export function readPlFinished(r: Reader, seq: number): unknown {
  r.at++;
  const totals_ = read.integers(r);
  const aborted_ = read.bool(r);
  return { seq, type: 'finished', totals: totals_, aborted: aborted_ };
}

export function readPlToppedUp(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const amount_ = read.integer(r);
  return { seq, type: 'toppedUp', seat: seat_, amount: amount_ };
}

export function readPlPayment(r: Reader): unknown {
  r.at++;
  const from_ = read.integer(r);
  const to_ = read.integer(r);
  const reason_ = PlReasonNames[read.integer(r)];
  const amount_ = read.integer(r);
  return { from: from_, to: to_, reason: reason_, amount: amount_ };
}

export function readMjMeld(r: Reader): unknown {
  r.at++;
  const type_ = MjMeldTypeNames[read.integer(r)];
  const tiles_ = read.integers(r);
  const kind_ = MjKongKindNames[read.integer(r)];
  const from_ = read.integerOr(r, -1, undefined);
  const value: Fields = { type: type_, tiles: tiles_ };
  if (kind_ !== undefined) value.kind = kind_;
  if (from_ !== undefined) value.from = from_;
  return value;
}

export function readMjWinTile(r: Reader): unknown {
  r.at++;
  const kind_ = MjWinKindNames[read.integer(r)];
  const tile_ = read.integer(r);
  const from_ = read.integerOr(r, -1, null);
  return { kind: kind_, tile: tile_, from: from_ };
}

export function readMjOpeningHand(r: Reader): unknown {
  r.at++;
  const tiles_ = read.integers(r);
  const fans_ = readValue(MjFanHitsWire, r);
  return { tiles: tiles_, fans: fans_ };
}

export function readMjSeat(r: Reader): unknown {
  r.at++;
  const count_ = read.integer(r);
  const ready_ = read.bool(r);
  const hand_ = read.bool(r) ? read.integers(r) : undefined;
  const melds_ = read.list(r, readMjMeld);
  const river_ = read.integers(r);
  const flowers_ = read.integers(r);
  const voidSuit_ = MjVoidSuitNames[read.integer(r)];
  const locked_ = read.bool(r);
  const wins_ = read.list(r, readMjWinTile);
  const picked_ = read.integers(r);
  const stake_ = read.bool(r) ? read.integer(r) : undefined;
  const declaredWhen_ = MjDeclaredNames[read.integer(r)];
  const bankrupt_ = read.skipsZero(r) ? undefined : read.bool(r);
  const faceDown_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const shown_ = read.skipsZero(r) ? undefined : read.bool(r);
  const freezes_ = read.bool(r) ? read.bool(r) : undefined;
  const sawTreasure_ = read.skipsZero(r) ? undefined : read.bool(r);
  const opening_ = read.bool(r) ? readMjOpeningHand(r) : undefined;
  const value: Fields = { count: count_, ready: ready_ };
  if (hand_ !== undefined) value.hand = hand_;
  value.melds = melds_;
  value.river = river_;
  value.flowers = flowers_;
  value.voidSuit = voidSuit_;
  value.locked = locked_;
  value.wins = wins_;
  value.picked = picked_;
  if (stake_ !== undefined) value.stake = stake_;
  if (declaredWhen_ !== undefined) value.declaredWhen = declaredWhen_;
  if (bankrupt_ !== undefined) value.bankrupt = bankrupt_;
  if (faceDown_ !== undefined) value.faceDown = faceDown_;
  if (shown_ !== undefined) value.shown = shown_;
  if (freezes_ !== undefined) value.freezes = freezes_;
  if (sawTreasure_ !== undefined) value.sawTreasure = sawTreasure_;
  if (opening_ !== undefined) value.opening = opening_;
  return value;
}

export function readMjAction(r: Reader): unknown {
  r.at++;
  const type_ = MjActionTypeNames[read.integer(r)];
  const tile_ = read.integer(r);
  const tiles_ = read.integers(r);
  const suit_ = MjNumberedSuitNames[read.integer(r)];
  const stake_ = read.integer(r);
  const value: Fields = { type: type_ };
  if ((type_ === 'discard' || type_ === 'ting' || type_ === 'gang' || type_ === 'kaigang' || type_ === 'bonus' || type_ === 'extend')) value.tile = tile_;
  if ((type_ === 'chi' || type_ === 'exchange' || type_ === 'mixed')) value.tiles = tiles_;
  if ((type_ === 'void')) value.suit = suit_;
  if ((type_ === 'stake')) value.stake = stake_;
  return value;
}

export function readMjSeatTile(r: Reader): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const tile_ = read.integer(r);
  return { seat: seat_, tile: tile_ };
}

export function readMjWinFlags(r: Reader): unknown {
  r.at++;
  const selfDraw_ = read.bool(r);
  const afterKong_ = read.bool(r);
  const robbedKong_ = read.bool(r);
  const lastTile_ = read.bool(r);
  const firstTurn_ = read.bool(r);
  const dealer_ = read.bool(r);
  const paidAsDiscard_ = read.bool(r);
  const seatWind_ = read.integerOr(r, -1, undefined);
  const roundWind_ = read.bool(r) ? read.integer(r) : undefined;
  const winTile_ = read.bool(r) ? read.integer(r) : undefined;
  const flowers_ = read.skipsZero(r) ? undefined : read.integers(r);
  const streak_ = read.skipsZero(r) ? undefined : read.integer(r);
  const declared_ = read.skipsZero(r) ? undefined : read.bool(r);
  const readyAtStart_ = read.skipsZero(r) ? undefined : read.bool(r);
  const readyEarly_ = read.skipsZero(r) ? undefined : read.bool(r);
  const lastOfKind_ = read.skipsZero(r) ? undefined : read.bool(r);
  const firstDiscard_ = read.skipsZero(r) ? undefined : read.bool(r);
  const beforeFirstDraw_ = read.skipsZero(r) ? undefined : read.bool(r);
  const afterFlower_ = read.skipsZero(r) ? undefined : read.bool(r);
  const floats_ = read.skipsZero(r) ? undefined : read.integer(r);
  const honorDiscards_ = read.skipsZero(r) ? undefined : read.integers(r);
  const onTreasure_ = read.skipsZero(r) ? undefined : read.bool(r);
  const treasureWait_ = read.skipsZero(r) ? undefined : read.bool(r);
  const sawTreasure_ = read.skipsZero(r) ? undefined : read.bool(r);
  const kongHits_ = read.skipsZero(r) ? undefined : read.integer(r);
  const value: Fields = { selfDraw: selfDraw_, afterKong: afterKong_, robbedKong: robbedKong_, lastTile: lastTile_, firstTurn: firstTurn_, dealer: dealer_, paidAsDiscard: paidAsDiscard_ };
  if (seatWind_ !== undefined) value.seatWind = seatWind_;
  if (roundWind_ !== undefined) value.roundWind = roundWind_;
  if (winTile_ !== undefined) value.winTile = winTile_;
  if (flowers_ !== undefined) value.flowers = flowers_;
  if (streak_ !== undefined) value.streak = streak_;
  if (declared_ !== undefined) value.declared = declared_;
  if (readyAtStart_ !== undefined) value.readyAtStart = readyAtStart_;
  if (readyEarly_ !== undefined) value.readyEarly = readyEarly_;
  if (lastOfKind_ !== undefined) value.lastOfKind = lastOfKind_;
  if (firstDiscard_ !== undefined) value.firstDiscard = firstDiscard_;
  if (beforeFirstDraw_ !== undefined) value.beforeFirstDraw = beforeFirstDraw_;
  if (afterFlower_ !== undefined) value.afterFlower = afterFlower_;
  if (floats_ !== undefined) value.floats = floats_;
  if (honorDiscards_ !== undefined) value.honorDiscards = honorDiscards_;
  if (onTreasure_ !== undefined) value.onTreasure = onTreasure_;
  if (treasureWait_ !== undefined) value.treasureWait = treasureWait_;
  if (sawTreasure_ !== undefined) value.sawTreasure = sawTreasure_;
  if (kongHits_ !== undefined) value.kongHits = kongHits_;
  return value;
}

export function readMjDealt(r: Reader, seq: number): unknown {
  r.at++;
  r.at++;
  r.at++;
  const seat_ = read.integerOr(r, -1, null);
  const prompt_ = read.integer(r);
  const asked_ = read.bool(r);
  const phase_ = PlPhaseNames[read.integer(r)];
  const handNumber_ = read.integer(r);
  const hands_ = read.integer(r);
  const dealer_ = read.integer(r);
  const turn_ = read.integerOr(r, -1, null);
  const totals_ = read.integers(r);
  const ledger_ = read.list(r, readPlPayment);
  const aborted_ = read.bool(r);
  const balances_ = read.skipsZero(r) ? undefined : read.integers(r);
  const hand_ = read.integers(r);
  const wilds_ = read.integers(r);
  const seats_ = read.list(r, readMjSeat);
  const actions_ = read.list(r, readMjAction);
  const drawn_ = read.integerOr(r, -1, null);
  const lastDiscard_ = read.bool(r) ? readMjSeatTile(r) : null;
  const pendingKong_ = read.bool(r) ? readMjSeatTile(r) : null;
  const wallCount_ = read.integer(r);
  const wall_ = read.bool(r) ? read.integers(r) : undefined;
  const aside_ = read.integers(r);
  const dice_ = read.integers(r);
  const winFlags_ = read.bool(r) ? readMjWinFlags(r) : undefined;
  const roundWind_ = read.bool(r) ? read.integer(r) : undefined;
  const streak_ = read.skipsZero(r) ? undefined : read.integer(r);
  const bonusTiles_ = read.skipsZero(r) ? undefined : readValue(MjKindsWire, r);
  const traded_ = read.bool(r) ? read.integer(r) : undefined;
  const treasure_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const kongTiles_ = read.bool(r) ? read.integers(r) : undefined;
  const value: Fields = { seq, type: 'dealt', seat: seat_, prompt: prompt_, asked: asked_, phase: phase_, handNumber: handNumber_, hands: hands_, dealer: dealer_, turn: turn_, totals: totals_, ledger: ledger_, aborted: aborted_ };
  if (balances_ !== undefined) value.balances = balances_;
  value.hand = hand_;
  value.wilds = wilds_;
  value.seats = seats_;
  value.actions = actions_;
  value.drawn = drawn_;
  value.lastDiscard = lastDiscard_;
  value.pendingKong = pendingKong_;
  value.wallCount = wallCount_;
  if (wall_ !== undefined) value.wall = wall_;
  value.aside = aside_;
  value.dice = dice_;
  if (winFlags_ !== undefined) value.winFlags = winFlags_;
  if (roundWind_ !== undefined) value.roundWind = roundWind_;
  if (streak_ !== undefined) value.streak = streak_;
  if (bonusTiles_ !== undefined) value.bonusTiles = bonusTiles_;
  if (traded_ !== undefined) value.traded = traded_;
  if (treasure_ !== undefined) value.treasure = treasure_;
  if (kongTiles_ !== undefined) value.kongTiles = kongTiles_;
  return value;
}

export function readMjPrompted(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const prompt_ = read.integer(r);
  const actions_ = read.list(r, readMjAction);
  const winFlags_ = read.bool(r) ? readMjWinFlags(r) : undefined;
  const value: Fields = { seq, type: 'prompted', seat: seat_, prompt: prompt_, actions: actions_ };
  if (winFlags_ !== undefined) value.winFlags = winFlags_;
  return value;
}

export function readMjSettledWin(r: Reader): unknown {
  r.at++;
  const seat_ = read.integer(r);
  r.at++;
  const kind_ = MjWinKindNames[read.integer(r)];
  const tile_ = read.integer(r);
  const from_ = read.integerOr(r, -1, null);
  const hand_ = read.integers(r);
  const fans_ = readValue(MjFanHitsWire, r);
  const value_ = read.integer(r);
  const birds_ = read.integers(r);
  const hits_ = read.integer(r);
  const share_ = read.integer(r);
  return { seat: seat_, kind: kind_, tile: tile_, from: from_, hand: hand_, fans: fans_, value: value_, birds: birds_, hits: hits_, share: share_ };
}

export function readMjStanding(r: Reader): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const state_ = MjStandingStateNames[read.integer(r)];
  const value_ = read.integer(r);
  return { seat: seat_, state: state_, value: value_ };
}

export function readMjResult(r: Reader): unknown {
  r.at++;
  const deltas_ = read.integers(r);
  const ledger_ = read.list(r, readPlPayment);
  const wins_ = read.list(r, readMjSettledWin);
  const wallEnded_ = read.bool(r);
  const standings_ = read.list(r, readMjStanding);
  const nextDealer_ = read.integer(r);
  return { deltas: deltas_, ledger: ledger_, wins: wins_, wallEnded: wallEnded_, standings: standings_, nextDealer: nextDealer_ };
}

export function readMjSettled(r: Reader, seq: number): unknown {
  r.at++;
  const result_ = readMjResult(r);
  return { seq, type: 'settled', result: result_ };
}

export function readMjChanges(r: Reader): unknown {
  r.at++;
  const stake_ = read.bool(r) ? read.integer(r) : undefined;
  const drawn_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const declaredWhen_ = MjDeclaredNames[read.integer(r)];
  const bonusTiles_ = read.skipsZero(r) ? undefined : readValue(MjKindsWire, r);
  const traded_ = read.bool(r) ? read.integer(r) : undefined;
  const bankrupt_ = read.skipsZero(r) ? undefined : read.bool(r);
  const faceDown_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const shown_ = read.skipsZero(r) ? undefined : read.bool(r);
  const freezes_ = read.bool(r) ? read.bool(r) : undefined;
  const sawTreasure_ = read.skipsZero(r) ? undefined : read.bool(r);
  const treasure_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const opening_ = read.bool(r) ? readMjOpeningHand(r) : undefined;
  const kongTiles_ = read.bool(r) ? read.integers(r) : undefined;
  const value: Fields = {  };
  if (stake_ !== undefined) value.stake = stake_;
  if (drawn_ !== undefined) value.drawn = drawn_;
  if (declaredWhen_ !== undefined) value.declaredWhen = declaredWhen_;
  if (bonusTiles_ !== undefined) value.bonusTiles = bonusTiles_;
  if (traded_ !== undefined) value.traded = traded_;
  if (bankrupt_ !== undefined) value.bankrupt = bankrupt_;
  if (faceDown_ !== undefined) value.faceDown = faceDown_;
  if (shown_ !== undefined) value.shown = shown_;
  if (freezes_ !== undefined) value.freezes = freezes_;
  if (sawTreasure_ !== undefined) value.sawTreasure = sawTreasure_;
  if (treasure_ !== undefined) value.treasure = treasure_;
  if (opening_ !== undefined) value.opening = opening_;
  if (kongTiles_ !== undefined) value.kongTiles = kongTiles_;
  return value;
}

export function readMjChanged(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integerOr(r, -1, null);
  const fields_ = readMjChanges(r);
  return { seq, type: 'changed', seat: seat_, fields: fields_ };
}

export function readMjWildsTurned(r: Reader, seq: number): unknown {
  r.at++;
  const wilds_ = read.integers(r);
  const tiles_ = read.integers(r);
  return { seq, type: 'wildsTurned', wilds: wilds_, tiles: tiles_ };
}

export function readMjDrew(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const tile_ = read.integerOr(r, -1, undefined);
  const replacement_ = read.bool(r);
  const value: Fields = { seq, type: 'drew', seat: seat_ };
  if (tile_ !== undefined) value.tile = tile_;
  value.replacement = replacement_;
  return value;
}

export function readMjDiscarded(r: Reader, seq: number): unknown {
  r.at++;
  r.at++;
  const seat_ = read.integer(r);
  const tile_ = read.integer(r);
  return { seq, type: 'discarded', seat: seat_, tile: tile_ };
}

export function readMjFlowered(r: Reader, seq: number): unknown {
  r.at++;
  r.at++;
  const seat_ = read.integer(r);
  const tile_ = read.integer(r);
  return { seq, type: 'flowered', seat: seat_, tile: tile_ };
}

export function readMjKongDeclared(r: Reader, seq: number): unknown {
  r.at++;
  r.at++;
  const seat_ = read.integer(r);
  const tile_ = read.integer(r);
  return { seq, type: 'kongDeclared', seat: seat_, tile: tile_ };
}

export function readMjMelded(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const meld_ = readMjMeld(r);
  const index_ = read.integer(r);
  const tiles_ = read.integers(r);
  return { seq, type: 'melded', seat: seat_, meld: meld_, index: index_, tiles: tiles_ };
}

export function readMjPicked(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const tiles_ = read.integers(r);
  return { seq, type: 'picked', seat: seat_, tiles: tiles_ };
}

export function readMjExchanged(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const from_ = read.integer(r);
  const tiles_ = read.integers(r);
  return { seq, type: 'exchanged', seat: seat_, from: from_, tiles: tiles_ };
}

export function readMjVoided(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const suit_ = MjNumberedSuitNames[read.integer(r)];
  return { seq, type: 'voided', seat: seat_, suit: suit_ };
}

export function readMjLocked(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  return { seq, type: 'locked', seat: seat_ };
}

export function readMjWon(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  r.at++;
  const kind_ = MjWinKindNames[read.integer(r)];
  const tile_ = read.integer(r);
  const from_ = read.integerOr(r, -1, null);
  const setAside_ = read.bool(r);
  const fans_ = read.bool(r) ? readValue(MjFanHitsWire, r) : undefined;
  const value_ = read.bool(r) ? read.integer(r) : undefined;
  const value: Fields = { seq, type: 'won', seat: seat_, kind: kind_, tile: tile_, from: from_, setAside: setAside_ };
  if (fans_ !== undefined) value.fans = fans_;
  if (value_ !== undefined) value.value = value_;
  return value;
}

export function readMjBirdsTurned(r: Reader, seq: number): unknown {
  r.at++;
  const tiles_ = read.integers(r);
  return { seq, type: 'birdsTurned', tiles: tiles_ };
}

export function readMjShown(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const hand_ = read.integers(r);
  const melds_ = read.list(r, readMjMeld);
  return { seq, type: 'shown', seat: seat_, hand: hand_, melds: melds_ };
}

export function writeMjAction(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 5);
  write.choice(w, fields.type, MjActionTypeNames);
  if ((fields.type === 'discard' || fields.type === 'ting' || fields.type === 'gang' || fields.type === 'kaigang' || fields.type === 'bonus' || fields.type === 'extend')) { write.integer(w, fields.tile, 0, 41); } else write.byte(w, 0);
  if ((fields.type === 'chi' || fields.type === 'exchange' || fields.type === 'mixed')) { write.integers(w, fields.tiles, 3, 0, 41); } else write.byte(w, 0);
  if ((fields.type === 'void')) { write.choice(w, fields.suit, MjNumberedSuitNames); } else write.byte(w, 0);
  if ((fields.type === 'stake')) { write.integer(w, fields.stake, 0, 100); } else write.byte(w, 0);
}

export function readMjRanked(r: Reader): unknown {
  r.at++;
  const action_ = readMjAction(r);
  const score_ = read.integer(r);
  return { action: action_, score: score_ };
}

export function readMjRanking(r: Reader): unknown {
  return read.list(r, readMjRanked);
}

export function readMjActions(r: Reader): unknown {
  return read.list(r, readMjAction);
}

export function readMjView(r: Reader): unknown {
  r.at++;
  r.at++;
  const seat_ = read.integerOr(r, -1, null);
  const prompt_ = read.integer(r);
  const asked_ = read.bool(r);
  const phase_ = PlPhaseNames[read.integer(r)];
  const handNumber_ = read.integer(r);
  const hands_ = read.integer(r);
  const dealer_ = read.integer(r);
  const turn_ = read.integerOr(r, -1, null);
  const totals_ = read.integers(r);
  const ledger_ = read.list(r, readPlPayment);
  const aborted_ = read.bool(r);
  const balances_ = read.skipsZero(r) ? undefined : read.integers(r);
  const hand_ = read.integers(r);
  const wilds_ = read.integers(r);
  const seats_ = read.list(r, readMjSeat);
  const actions_ = read.list(r, readMjAction);
  const drawn_ = read.integerOr(r, -1, null);
  const lastDiscard_ = read.bool(r) ? readMjSeatTile(r) : null;
  const pendingKong_ = read.bool(r) ? readMjSeatTile(r) : null;
  const wallCount_ = read.integer(r);
  const wall_ = read.bool(r) ? read.integers(r) : undefined;
  const aside_ = read.integers(r);
  const dice_ = read.integers(r);
  const winFlags_ = read.bool(r) ? readMjWinFlags(r) : undefined;
  const roundWind_ = read.bool(r) ? read.integer(r) : undefined;
  const streak_ = read.skipsZero(r) ? undefined : read.integer(r);
  const bonusTiles_ = read.skipsZero(r) ? undefined : readValue(MjKindsWire, r);
  const traded_ = read.bool(r) ? read.integer(r) : undefined;
  const treasure_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const kongTiles_ = read.bool(r) ? read.integers(r) : undefined;
  const value: Fields = { seat: seat_, prompt: prompt_, asked: asked_, phase: phase_, handNumber: handNumber_, hands: hands_, dealer: dealer_, turn: turn_, totals: totals_, ledger: ledger_, aborted: aborted_ };
  if (balances_ !== undefined) value.balances = balances_;
  value.hand = hand_;
  value.wilds = wilds_;
  value.seats = seats_;
  value.actions = actions_;
  value.drawn = drawn_;
  value.lastDiscard = lastDiscard_;
  value.pendingKong = pendingKong_;
  value.wallCount = wallCount_;
  if (wall_ !== undefined) value.wall = wall_;
  value.aside = aside_;
  value.dice = dice_;
  if (winFlags_ !== undefined) value.winFlags = winFlags_;
  if (roundWind_ !== undefined) value.roundWind = roundWind_;
  if (streak_ !== undefined) value.streak = streak_;
  if (bonusTiles_ !== undefined) value.bonusTiles = bonusTiles_;
  if (traded_ !== undefined) value.traded = traded_;
  if (treasure_ !== undefined) value.treasure = treasure_;
  if (kongTiles_ !== undefined) value.kongTiles = kongTiles_;
  return value;
}

export function writeMjMeld(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 4);
  write.choice(w, fields.type, MjMeldTypeNames);
  write.integers(w, fields.tiles, 4, 0, 41);
  write.choice(w, fields.kind, MjKongKindNames);
  write.integerOr(w, fields.from, 0, 3, -1, undefined);
}

export function writeMjWinTile(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 3);
  write.choice(w, fields.kind, MjWinKindNames);
  write.integer(w, fields.tile, 0, 41);
  write.integerOr(w, fields.from, 0, 3, -1, null);
}

export function writeMjOpeningHand(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 2);
  write.integers(w, fields.tiles, 17, 0, 41);
  write.byte(w, 0);
}

export function writeMjSeat(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 18);
  write.integer(w, fields.count, 0, 17);
  write.bool(w, fields.ready);
  if (write.isPresent(w, fields.hand)) write.integers(w, fields.hand, 17, 0, 41);
  write.list(w, fields.melds, 5, writeMjMeld);
  write.integers(w, fields.river, 144, 0, 41);
  write.integers(w, fields.flowers, 40, 0, 41);
  write.choice(w, fields.voidSuit, MjVoidSuitNames);
  write.bool(w, fields.locked);
  write.list(w, fields.wins, 110, writeMjWinTile);
  write.integers(w, fields.picked, 3, 0, 41);
  if (write.isPresent(w, fields.stake)) write.integer(w, fields.stake, 0, 100);
  write.choice(w, fields.declaredWhen, MjDeclaredNames);
  if (fields.bankrupt != null) { write.bool(w, fields.bankrupt); } else write.byte(w, 0);
  if (write.isPresent(w, fields.faceDown)) write.integerOr(w, fields.faceDown, 0, 41, -1, null);
  if (fields.shown != null) { write.bool(w, fields.shown); } else write.byte(w, 0);
  if (write.isPresent(w, fields.freezes)) write.bool(w, fields.freezes);
  if (fields.sawTreasure != null) { write.bool(w, fields.sawTreasure); } else write.byte(w, 0);
  if (write.isPresent(w, fields.opening)) writeMjOpeningHand(w, fields.opening);
}

export function writeMjSeatTile(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 2);
  write.integer(w, fields.seat, 0, 3);
  write.integer(w, fields.tile, 0, 41);
}

export function writeMjWinFlags(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 25);
  if (fields.selfDraw !== undefined) { write.bool(w, fields.selfDraw); } else write.byte(w, 0);
  if (fields.afterKong !== undefined) { write.bool(w, fields.afterKong); } else write.byte(w, 0);
  if (fields.robbedKong !== undefined) { write.bool(w, fields.robbedKong); } else write.byte(w, 0);
  if (fields.lastTile !== undefined) { write.bool(w, fields.lastTile); } else write.byte(w, 0);
  if (fields.firstTurn !== undefined) { write.bool(w, fields.firstTurn); } else write.byte(w, 0);
  if (fields.dealer !== undefined) { write.bool(w, fields.dealer); } else write.byte(w, 0);
  if (fields.paidAsDiscard !== undefined) { write.bool(w, fields.paidAsDiscard); } else write.byte(w, 0);
  write.integerOr(w, fields.seatWind, 0, 30, -1, undefined);
  if (write.isPresent(w, fields.roundWind)) write.integer(w, fields.roundWind, 0, 30);
  if (write.isPresent(w, fields.winTile)) write.integer(w, fields.winTile, 0, 41);
  if (fields.flowers != null) { write.integers(w, fields.flowers, 40, 0, 41); } else write.byte(w, 0);
  if (fields.streak != null) { write.integer(w, fields.streak, 0, 1000); } else write.byte(w, 0);
  if (fields.declared != null) { write.bool(w, fields.declared); } else write.byte(w, 0);
  if (fields.readyAtStart != null) { write.bool(w, fields.readyAtStart); } else write.byte(w, 0);
  if (fields.readyEarly != null) { write.bool(w, fields.readyEarly); } else write.byte(w, 0);
  if (fields.lastOfKind != null) { write.bool(w, fields.lastOfKind); } else write.byte(w, 0);
  if (fields.firstDiscard != null) { write.bool(w, fields.firstDiscard); } else write.byte(w, 0);
  if (fields.beforeFirstDraw != null) { write.bool(w, fields.beforeFirstDraw); } else write.byte(w, 0);
  if (fields.afterFlower != null) { write.bool(w, fields.afterFlower); } else write.byte(w, 0);
  if (fields.floats != null) { write.integer(w, fields.floats, 0, 8); } else write.byte(w, 0);
  if (fields.honorDiscards != null) { write.integers(w, fields.honorDiscards, 14, 0, 41); } else write.byte(w, 0);
  if (fields.onTreasure != null) { write.bool(w, fields.onTreasure); } else write.byte(w, 0);
  if (fields.treasureWait != null) { write.bool(w, fields.treasureWait); } else write.byte(w, 0);
  if (fields.sawTreasure != null) { write.bool(w, fields.sawTreasure); } else write.byte(w, 0);
  if (fields.kongHits != null) { write.integer(w, fields.kongHits, 0, 4); } else write.byte(w, 0);
}

export function writeMjView(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 19);
  write.byte(w, 12);
  write.integerOr(w, fields.seat, 0, 3, -1, null);
  write.integer(w, fields.prompt, 0, 1000000000);
  write.bool(w, fields.asked);
  write.choice(w, fields.phase, PlPhaseNames);
  write.integer(w, fields.handNumber, 1, 1000);
  write.integer(w, fields.hands, 1, 1000);
  write.integer(w, fields.dealer, 0, 3);
  write.integerOr(w, fields.turn, 0, 3, -1, null);
  write.integers(w, fields.totals, 4, -4503599627370496, 4503599627370496);
  write.byte(w, 0);
  write.bool(w, fields.aborted);
  if (fields.balances != null) { write.integers(w, fields.balances, 4, -4503599627370496, 4503599627370496); } else write.byte(w, 0);
  write.integers(w, fields.hand, 17, 0, 41);
  write.integers(w, fields.wilds, 2, 0, 41);
  write.list(w, fields.seats, 4, writeMjSeat);
  write.list(w, fields.actions, 148, writeMjAction);
  write.integerOr(w, fields.drawn, 0, 41, -1, null);
  if (write.isPresent(w, fields.lastDiscard)) writeMjSeatTile(w, fields.lastDiscard);
  if (write.isPresent(w, fields.pendingKong)) writeMjSeatTile(w, fields.pendingKong);
  write.integer(w, fields.wallCount, 0, 144);
  if (write.isPresent(w, fields.wall)) write.integers(w, fields.wall, 144, 0, 41);
  write.integers(w, fields.aside, 144, 0, 41);
  write.integers(w, fields.dice, 2, 1, 6);
  if (write.isPresent(w, fields.winFlags)) writeMjWinFlags(w, fields.winFlags);
  if (write.isPresent(w, fields.roundWind)) write.integer(w, fields.roundWind, 27, 30);
  if (fields.streak != null) { write.integer(w, fields.streak, 0, 1000); } else write.byte(w, 0);
  if (fields.bonusTiles != null) { write.bySchema(w, fields.bonusTiles, MjKindsWire); } else write.byte(w, 0);
  if (write.isPresent(w, fields.traded)) write.integer(w, fields.traded, 0, 41);
  if (write.isPresent(w, fields.treasure)) write.integerOr(w, fields.treasure, 0, 41, -1, null);
  if (write.isPresent(w, fields.kongTiles)) write.integers(w, fields.kongTiles, 4, 0, 41);
}

export function readMjShownWin(r: Reader): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const fans_ = readValue(MjFanHitsWire, r);
  const value_ = read.integer(r);
  return { seat: seat_, fans: fans_, value: value_ };
}

export function readMjWholeView(r: Reader): unknown {
  r.at++;
  r.at++;
  r.at++;
  const seat_ = read.integerOr(r, -1, null);
  const prompt_ = read.integer(r);
  const asked_ = read.bool(r);
  const phase_ = PlPhaseNames[read.integer(r)];
  const handNumber_ = read.integer(r);
  const hands_ = read.integer(r);
  const dealer_ = read.integer(r);
  const turn_ = read.integerOr(r, -1, null);
  const totals_ = read.integers(r);
  const ledger_ = read.list(r, readPlPayment);
  const aborted_ = read.bool(r);
  const balances_ = read.skipsZero(r) ? undefined : read.integers(r);
  const hand_ = read.integers(r);
  const wilds_ = read.integers(r);
  const seats_ = read.list(r, readMjSeat);
  const actions_ = read.list(r, readMjAction);
  const drawn_ = read.integerOr(r, -1, null);
  const lastDiscard_ = read.bool(r) ? readMjSeatTile(r) : null;
  const pendingKong_ = read.bool(r) ? readMjSeatTile(r) : null;
  const wallCount_ = read.integer(r);
  const wall_ = read.bool(r) ? read.integers(r) : undefined;
  const aside_ = read.integers(r);
  const dice_ = read.integers(r);
  const winFlags_ = read.bool(r) ? readMjWinFlags(r) : undefined;
  const roundWind_ = read.bool(r) ? read.integer(r) : undefined;
  const streak_ = read.skipsZero(r) ? undefined : read.integer(r);
  const bonusTiles_ = read.skipsZero(r) ? undefined : readValue(MjKindsWire, r);
  const traded_ = read.bool(r) ? read.integer(r) : undefined;
  const treasure_ = read.bool(r) ? read.integerOr(r, -1, null) : undefined;
  const kongTiles_ = read.bool(r) ? read.integers(r) : undefined;
  const result_ = read.bool(r) ? readMjResult(r) : null;
  const shownWins_ = read.skipsZero(r) ? undefined : read.list(r, readMjShownWin);
  const value: Fields = { seat: seat_, prompt: prompt_, asked: asked_, phase: phase_, handNumber: handNumber_, hands: hands_, dealer: dealer_, turn: turn_, totals: totals_, ledger: ledger_, aborted: aborted_ };
  if (balances_ !== undefined) value.balances = balances_;
  value.hand = hand_;
  value.wilds = wilds_;
  value.seats = seats_;
  value.actions = actions_;
  value.drawn = drawn_;
  value.lastDiscard = lastDiscard_;
  value.pendingKong = pendingKong_;
  value.wallCount = wallCount_;
  if (wall_ !== undefined) value.wall = wall_;
  value.aside = aside_;
  value.dice = dice_;
  if (winFlags_ !== undefined) value.winFlags = winFlags_;
  if (roundWind_ !== undefined) value.roundWind = roundWind_;
  if (streak_ !== undefined) value.streak = streak_;
  if (bonusTiles_ !== undefined) value.bonusTiles = bonusTiles_;
  if (traded_ !== undefined) value.traded = traded_;
  if (treasure_ !== undefined) value.treasure = treasure_;
  if (kongTiles_ !== undefined) value.kongTiles = kongTiles_;
  value.result = result_;
  if (shownWins_ !== undefined) value.shownWins = shownWins_;
  return value;
}

export const EVENTS: read.EventTable = {
  8: ['moved', PlMovedWire, readPlMoved],
  2: ['turnChanged', PlTurnChangedWire, readPlTurnChanged],
  3: ['released', PlReleasedWire, readPlReleased],
  4: ['paid', PlPaidWire, readPlPaid],
  5: ['readied', PlReadiedWire, readPlReadied],
  6: ['finished', PlFinishedWire, readPlFinished],
  10: ['toppedUp', PlToppedUpWire, readPlToppedUp],
  0: ['dealt', MjDealtWire, readMjDealt, true],
  1: ['prompted', MjPromptedWire, readMjPrompted],
  7: ['settled', MjSettledWire, readMjSettled, true],
  9: ['changed', MjChangedWire, readMjChanged, true],
  16: ['wildsTurned', MjWildsTurnedWire, readMjWildsTurned],
  17: ['drew', MjDrewWire, readMjDrew],
  18: ['discarded', MjDiscardedWire, readMjDiscarded],
  19: ['flowered', MjFloweredWire, readMjFlowered],
  20: ['kongDeclared', MjKongDeclaredWire, readMjKongDeclared],
  21: ['melded', MjMeldedWire, readMjMelded],
  22: ['picked', MjPickedWire, readMjPicked],
  23: ['exchanged', MjExchangedWire, readMjExchanged],
  24: ['voided', MjVoidedWire, readMjVoided],
  25: ['locked', MjLockedWire, readMjLocked],
  26: ['won', MjWonWire, readMjWon, true],
  27: ['birdsTurned', MjBirdsTurnedWire, readMjBirdsTurned],
  28: ['shown', MjShownWire, readMjShown],
};
