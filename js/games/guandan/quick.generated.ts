// Generated from the C headers by `npm run generate`.
import type { Fields } from '../../common/values';
import * as read from '../../wire/quick_read';
import * as write from '../../wire/quick_write';
import { readValue, type Reader } from '../../wire/schema';
import { GdActionTypeNames, GdChangedWire, GdDealtWire, GdPassedWire, GdPlayTypeNames, GdPlayedWire, GdPromptedWire, GdSettledWire, PlFinishedWire, PlMovedWire, PlPaidWire, PlPhaseNames, PlReadiedWire, PlReasonNames, PlReleasedWire, PlToppedUpWire, PlTurnChangedWire, PlZoneNames } from './schemas.generated';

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

export function readGdPlay(r: Reader): unknown {
  r.at++;
  const type_ = GdPlayTypeNames[read.integer(r)];
  const rank_ = read.integer(r);
  const length_ = read.integer(r);
  const cards_ = read.integers(r);
  const as_ = read.bool(r) ? read.integers(r) : undefined;
  const value: Fields = { type: type_, rank: rank_, length: length_, cards: cards_ };
  if (as_ !== undefined) value.as = as_;
  return value;
}

export function readGdSeat(r: Reader): unknown {
  r.at++;
  const count_ = read.integer(r);
  const ready_ = read.bool(r);
  const hand_ = read.bool(r) ? read.integers(r) : undefined;
  const played_ = read.integers(r);
  const plays_ = read.integer(r);
  const passed_ = read.bool(r);
  const lastPlay_ = read.bool(r) ? readGdPlay(r) : null;
  const announced_ = read.bool(r);
  const gave_ = read.bool(r) ? read.integer(r) : null;
  const gaveTo_ = read.integerOr(r, -1, null);
  const resisted_ = read.integer(r);
  const value: Fields = { count: count_, ready: ready_ };
  if (hand_ !== undefined) value.hand = hand_;
  value.played = played_;
  value.plays = plays_;
  value.passed = passed_;
  value.lastPlay = lastPlay_;
  value.announced = announced_;
  value.gave = gave_;
  value.gaveTo = gaveTo_;
  value.resisted = resisted_;
  return value;
}

export function readGdResult(r: Reader): unknown {
  r.at++;
  const deltas_ = read.integers(r);
  const ledger_ = read.list(r, readPlPayment);
  const winner_ = read.integer(r);
  const finish_ = read.integers(r);
  const advance_ = read.integer(r);
  const passedA_ = read.bool(r);
  return { deltas: deltas_, ledger: ledger_, winner: winner_, finish: finish_, advance: advance_, passedA: passedA_ };
}

export function readGdPattern(r: Reader): unknown {
  r.at++;
  const type_ = GdPlayTypeNames[read.integer(r)];
  const rank_ = read.integer(r);
  const length_ = read.integer(r);
  return { type: type_, rank: rank_, length: length_ };
}

export function readGdAction(r: Reader): unknown {
  r.at++;
  const type_ = GdActionTypeNames[read.integer(r)];
  const cards_ = read.integers(r);
  const as_ = read.bool(r) ? readGdPattern(r) : undefined;
  const card_ = read.integer(r);
  const from_ = read.integer(r);
  const value: Fields = { type: type_ };
  if ((type_ === 'play')) value.cards = cards_;
  if ((type_ === 'play') && as_ !== undefined) value.as = as_;
  if ((type_ === 'tribute' || type_ === 'return')) value.card = card_;
  if ((type_ === 'choose')) value.from = from_;
  return value;
}

export function readGdTeam(r: Reader): unknown {
  r.at++;
  const level_ = read.integer(r);
  const failures_ = read.integer(r);
  return { level: level_, failures: failures_ };
}

export function readGdFaceUp(r: Reader): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const card_ = read.integer(r);
  return { seat: seat_, card: card_ };
}

export function readGdDealt(r: Reader, seq: number): unknown {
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
  const seats_ = read.list(r, readGdSeat);
  const result_ = read.bool(r) ? readGdResult(r) : null;
  const actions_ = read.list(r, readGdAction);
  const last_ = read.bool(r) ? readGdPlay(r) : null;
  const lastSeat_ = read.integerOr(r, -1, null);
  const level_ = read.integer(r);
  const levelTeam_ = read.integerOr(r, -1, null);
  const teams_ = read.list(r, readGdTeam);
  const finish_ = read.integers(r);
  const previousFinish_ = read.integers(r);
  const faceUp_ = read.bool(r) ? readGdFaceUp(r) : undefined;
  const value: Fields = { seq, type: 'dealt', seat: seat_, prompt: prompt_, asked: asked_, phase: phase_, handNumber: handNumber_, hands: hands_, dealer: dealer_, turn: turn_, totals: totals_, ledger: ledger_, aborted: aborted_ };
  if (balances_ !== undefined) value.balances = balances_;
  value.hand = hand_;
  value.seats = seats_;
  value.result = result_;
  value.actions = actions_;
  value.last = last_;
  value.lastSeat = lastSeat_;
  value.level = level_;
  value.levelTeam = levelTeam_;
  value.teams = teams_;
  value.finish = finish_;
  value.previousFinish = previousFinish_;
  if (faceUp_ !== undefined) value.faceUp = faceUp_;
  return value;
}

export function readGdPrompted(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const prompt_ = read.integer(r);
  const actions_ = read.list(r, readGdAction);
  return { seq, type: 'prompted', seat: seat_, prompt: prompt_, actions: actions_ };
}

export function readGdSettled(r: Reader, seq: number): unknown {
  r.at++;
  const result_ = readGdResult(r);
  return { seq, type: 'settled', result: result_ };
}

export function readGdChanges(r: Reader): unknown {
  r.at++;
  const finish_ = read.bool(r) ? read.integers(r) : undefined;
  const teams_ = read.bool(r) ? read.list(r, readGdTeam) : undefined;
  const hand_ = read.bool(r) ? read.integers(r) : undefined;
  const announced_ = read.bool(r) ? read.bool(r) : undefined;
  const gave_ = read.bool(r) ? read.integer(r) : undefined;
  const gaveTo_ = read.bool(r) ? read.integer(r) : undefined;
  const resisted_ = read.bool(r) ? read.integer(r) : undefined;
  const value: Fields = {  };
  if (finish_ !== undefined) value.finish = finish_;
  if (teams_ !== undefined) value.teams = teams_;
  if (hand_ !== undefined) value.hand = hand_;
  if (announced_ !== undefined) value.announced = announced_;
  if (gave_ !== undefined) value.gave = gave_;
  if (gaveTo_ !== undefined) value.gaveTo = gaveTo_;
  if (resisted_ !== undefined) value.resisted = resisted_;
  return value;
}

export function readGdChanged(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integerOr(r, -1, null);
  const fields_ = readGdChanges(r);
  return { seq, type: 'changed', seat: seat_, fields: fields_ };
}

export function readGdPlayed(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const play_ = readGdPlay(r);
  return { seq, type: 'played', seat: seat_, play: play_ };
}

export function readGdPassed(r: Reader, seq: number): unknown {
  r.at++;
  const seat_ = read.integer(r);
  const endsTrick_ = read.bool(r);
  return { seq, type: 'passed', seat: seat_, endsTrick: endsTrick_ };
}

export function writeGdPattern(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 3);
  write.choice(w, fields.type, GdPlayTypeNames);
  write.integer(w, fields.rank, 1, 17);
  write.integer(w, fields.length, 1, 5);
}

export function writeGdAction(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 5);
  write.choice(w, fields.type, GdActionTypeNames);
  if ((fields.type === 'play')) { write.integers(w, fields.cards, 28, 16, 143); } else write.byte(w, 0);
  if ((fields.type === 'play')) { if (write.isPresent(w, fields.as)) writeGdPattern(w, fields.as); } else write.byte(w, 0);
  if ((fields.type === 'tribute' || fields.type === 'return')) { write.integer(w, fields.card, 0, 143); } else write.byte(w, 0);
  if ((fields.type === 'choose')) { write.integer(w, fields.from, 0, 3); } else write.byte(w, 0);
}

export function readGdRanked(r: Reader): unknown {
  r.at++;
  const action_ = readGdAction(r);
  const score_ = read.integer(r);
  return { action: action_, score: score_ };
}

export function readGdRanking(r: Reader): unknown {
  return read.list(r, readGdRanked);
}

export function readGdActions(r: Reader): unknown {
  return read.list(r, readGdAction);
}

export function readGdView(r: Reader): unknown {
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
  const seats_ = read.list(r, readGdSeat);
  const result_ = read.bool(r) ? readGdResult(r) : null;
  const actions_ = read.list(r, readGdAction);
  const last_ = read.bool(r) ? readGdPlay(r) : null;
  const lastSeat_ = read.integerOr(r, -1, null);
  const level_ = read.integer(r);
  const levelTeam_ = read.integerOr(r, -1, null);
  const teams_ = read.list(r, readGdTeam);
  const finish_ = read.integers(r);
  const previousFinish_ = read.integers(r);
  const faceUp_ = read.bool(r) ? readGdFaceUp(r) : undefined;
  const value: Fields = { seat: seat_, prompt: prompt_, asked: asked_, phase: phase_, handNumber: handNumber_, hands: hands_, dealer: dealer_, turn: turn_, totals: totals_, ledger: ledger_, aborted: aborted_ };
  if (balances_ !== undefined) value.balances = balances_;
  value.hand = hand_;
  value.seats = seats_;
  value.result = result_;
  value.actions = actions_;
  value.last = last_;
  value.lastSeat = lastSeat_;
  value.level = level_;
  value.levelTeam = levelTeam_;
  value.teams = teams_;
  value.finish = finish_;
  value.previousFinish = previousFinish_;
  if (faceUp_ !== undefined) value.faceUp = faceUp_;
  return value;
}

export function writeGdPlay(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 5);
  write.choice(w, fields.type, GdPlayTypeNames);
  write.integer(w, fields.rank, 1, 17);
  write.integer(w, fields.length, 1, 5);
  write.integers(w, fields.cards, 10, 16, 143);
  if (write.isPresent(w, fields.as)) write.integers(w, fields.as, 10, 1, 17);
}

export function writeGdSeat(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 11);
  write.integer(w, fields.count, 0, 28);
  write.bool(w, fields.ready);
  if (write.isPresent(w, fields.hand)) write.integers(w, fields.hand, 28, 16, 143);
  write.integers(w, fields.played, 28, 16, 143);
  write.integer(w, fields.plays, 0, 28);
  write.bool(w, fields.passed);
  if (write.isPresent(w, fields.lastPlay)) writeGdPlay(w, fields.lastPlay);
  write.bool(w, fields.announced);
  if (write.isPresent(w, fields.gave)) write.integer(w, fields.gave, 16, 143);
  write.integerOr(w, fields.gaveTo, 0, 3, -1, null);
  write.integer(w, fields.resisted, 0, 2);
}

export function writeGdTeam(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 2);
  write.integer(w, fields.level, 3, 15);
  write.integer(w, fields.failures, 0, 1000);
}

export function writeGdFaceUp(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 2);
  write.integer(w, fields.seat, 0, 3);
  write.integer(w, fields.card, 16, 143);
}

export function writeGdView(w: write.Writer, value: unknown): void {
  const fields = write.fieldsOf(w, value);
  write.byte(w, 13);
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
  write.integers(w, fields.hand, 28, 16, 143);
  write.list(w, fields.seats, 4, writeGdSeat);
  write.byte(w, 0);
  write.byte(w, 0);
  if (write.isPresent(w, fields.last)) writeGdPlay(w, fields.last);
  write.integerOr(w, fields.lastSeat, 0, 3, -1, null);
  write.integer(w, fields.level, 3, 15);
  write.integerOr(w, fields.levelTeam, 0, 1, -1, null);
  write.list(w, fields.teams, 2, writeGdTeam);
  write.integers(w, fields.finish, 3, 0, 3);
  write.integers(w, fields.previousFinish, 3, 0, 3);
  if (write.isPresent(w, fields.faceUp)) writeGdFaceUp(w, fields.faceUp);
}

export const EVENTS: read.EventTable = {
  8: ['moved', PlMovedWire, readPlMoved],
  2: ['turnChanged', PlTurnChangedWire, readPlTurnChanged],
  3: ['released', PlReleasedWire, readPlReleased],
  4: ['paid', PlPaidWire, readPlPaid],
  5: ['readied', PlReadiedWire, readPlReadied],
  6: ['finished', PlFinishedWire, readPlFinished],
  10: ['toppedUp', PlToppedUpWire, readPlToppedUp],
  0: ['dealt', GdDealtWire, readGdDealt],
  1: ['prompted', GdPromptedWire, readGdPrompted],
  7: ['settled', GdSettledWire, readGdSettled],
  9: ['changed', GdChangedWire, readGdChanged],
  20: ['played', GdPlayedWire, readGdPlayed],
  21: ['passed', GdPassedWire, readGdPassed],
};
