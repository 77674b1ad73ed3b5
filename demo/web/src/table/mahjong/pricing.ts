/** Takes a hand's payments apart for the bill, by asking `rules.settle`. It holds no rule. */
import type { MahjongFan, MahjongMeld, MahjongOptions, MahjongOutcome } from 'paili';
import type { MahjongSettings, MahjongView, Payment } from 'paili';
import { fullOptions } from '../../../../client/bill';
import type { PaidWin } from '../../../../client/bill';
import { attempt } from '../../attempt';
import { mahjong } from '../../engine';

export type Term = NonNullable<MahjongSettings['payments']>[number];
/** What each seat owes at base 1: before the rules' `payments`, and then after each term of them. */
export type Dues = number[][];

const settle = (options: MahjongOptions, outcome: MahjongOutcome) =>
  mahjong.rules(undefined, options).settle(outcome);

/** The room's rules at base 1, where each seat pays its own part and nothing follows from it. */
function bareOptions(view: MahjongView): MahjongOptions {
  const { options } = mahjong.rulesOf(view);
  return {
    ...options,
    base: 1,
    robKong: options.robKong === 'all' ? 'one' : options.robKong,
    discardPaidBy: 'all',
    mixedKongs: options.mixedKongs && { ...options.mixedKongs, value: 0 },
    ...{ multiWin: false, liability: false, liableFor: undefined, paysForAll: undefined },
    ...{ tally: undefined, forfeits: undefined },
    ...{ checkPigs: false, sparePigs: false, checkReady: false, declaredDrawPay: 0 },
    ...{ refundKongs: false, drawVoidsKongs: false, evenDrawVoidsKongs: false },
  };
}

/** Null if the rules refuse the outcome. */
function duesOf(options: MahjongOptions, outcome: MahjongOutcome, why: Payment['reason']) {
  const { players = 0, payments: terms = [] } = options;
  // A term that counts stakes or birds keeps them out of the share, so it stays, doing nothing.
  const idle = ({ on, when, per }: Term): Term => ({ on, when, per, times: 1 });
  const after = (applied: number) => {
    const payments = terms.map((term, index) => (index < applied ? term : idle(term)));
    const { ledger } = settle({ ...options, payments }, outcome);
    const paidBy = (seat: number) =>
      ledger.find(({ from, reason }) => from === seat && reason === why);
    return Array.from({ length: players }, (_, seat) => paidBy(seat)?.amount ?? 0);
  };
  return attempt(() => Array.from({ length: terms.length + 1 }, (_, n) => after(n))).value ?? null;
}

export function kindsOf(kinds: string | readonly number[] = []): number[] {
  return typeof kinds === 'string' ? mahjong.parse(kinds) : [...kinds];
}

/** The set's numbered kinds that are nothing special, for tiles that no payment looks at. */
function plainKinds({ options, wilds, bonusTiles }: MahjongView): number[] {
  return mahjong
    .parse('123456789m123456789s123456789p')
    .filter((tile) => options.suits.some((suit) => suit === mahjong.suitOf(tile)))
    .filter((tile) => ![...wilds, ...kindsOf(bonusTiles)].includes(tile));
}

/** A term may count a hidden kong but not look at it, so any tiles will do. */
function unhidden(view: MahjongView, melds: MahjongMeld[]): MahjongMeld[] {
  const spare = plainKinds(view).filter((tile) => !melds.some(({ tiles }) => tiles.includes(tile)));
  return melds.map((meld, index) =>
    meld.tiles.length ? meld : { ...meld, tiles: Array(4).fill(spare[index]) },
  );
}

/** The table as everyone sees it, with no win. */
function tableOf(view: MahjongView) {
  const seats = view.seats.map(({ stake, melds, declaredWhen, flowers, sawTreasure }) => ({
    stake,
    sawTreasure,
    melds: unhidden(view, melds),
    bonus: flowers,
    declared: declaredWhen !== undefined,
    readyAtStart: declaredWhen === 'atStart',
    readyEarly: declaredWhen === 'early',
  }));
  const { dealer, streak, roundWind } = view;
  return { dealer, streak, roundWind, seats };
}

/** A result does not say how a hand was won beyond its fans, so these are tried in turn. */
const MANNERS = [
  {},
  { afterKong: true },
  { lastTile: true },
  { afterFlower: true },
  { lastOfKind: true },
  { firstTurn: true },
  { firstDiscard: true, beforeFirstDraw: true },
  { onTreasure: true },
  { treasureWait: true },
  { floats: 1 },
  { afterKong: true, kongHits: 2 },
];

function outcomeOf(view: MahjongView, win: PaidWin, manner: object): MahjongOutcome {
  const { seat, from, hand, tile, kind, birds, melds, flowers } = win;
  const table = tableOf(view);
  const seats = table.seats.with(seat, { ...table.seats[seat], melds, bonus: flowers });
  const { voidSuit } = view.seats[seat];
  const won = { seat, from, hand, voidSuit, winTile: tile, robbedKong: kind === 'robbedKong' };
  return { ...table, seats, birds, wins: [{ ...won, ...manner }] };
}

/** Null if the win cannot be made again. */
export function winDues(view: MahjongView, win: PaidWin): Dues | null {
  const options = bareOptions(view);
  const outcome = MANNERS.map((manner) => outcomeOf(view, win, manner)).find(
    (each) => attempt(() => settle(options, each).wins[0].share).value === win.share,
  );
  return outcome ? duesOf(options, outcome, 'win') : null;
}

/** `price` is that of its kind, whatever its tile. */
export function kongDues(view: MahjongView, seat: number, index: number) {
  const table = tableOf(view);
  const { tiles, kind, from } = table.seats[seat].melds[index];
  const outcome = { ...table, kongs: [{ seat, tile: tiles[0], kind: kind!, from }] };
  const options = bareOptions(view);
  const kongPay = { ...options.kongPay, byPoints: false, doubled: [] };
  const plain = duesOf({ ...options, kongPay, payments: [] }, outcome, 'kong');
  const dues = duesOf(options, outcome, 'kong');
  return plain && dues && { price: Math.max(...plain[0]), dues };
}

/** Only part of an opening hand is shown, so this makes `fan` the only one, and one for any hand. */
export function openingDues(view: MahjongView, seat: number, fan: MahjongFan): Dues | null {
  const { fans: all, handSize } = fullOptions(mahjong, view);
  const others = Object.entries(all).filter(([, each]) => !(each && each.when?.opening));
  const own = { name: fan.name, value: fan.value, when: { opening: true } };
  const fans = { ...Object.fromEntries(others), [fan.id]: own };
  const kinds = plainKinds(view);
  const length = handSize + Number(seat === view.dealer);
  const openingHand = Array.from({ length }, (_, place) => kinds[place % kinds.length]);
  const { dealer, streak, dice } = view;
  const seats = view.seats.map(({ stake }, each) =>
    each === seat ? { stake, openingHand } : { stake },
  );
  const options = { ...bareOptions(view), fansFrom: null, fans };
  return duesOf(options, { dealer, streak, dice, seats }, 'opening');
}

/** What one tile of a kind collects in the tally from each seat, at base 1. */
export function tallyPrices(view: MahjongView, turned?: number): (tile: number) => number {
  const { suits, honors, flowers, tally } = view.options;
  const rules = mahjong.rules(undefined, {
    ...{ suits, honors, flowers, players: 2, wilds: view.wilds },
    tally: { ...tally!, readyOnly: false, first: 0 },
  });
  const [kind] = plainKinds(view);
  const wins = [{ seat: 0, from: null, hand: [kind, kind] }];
  const birds = turned === undefined ? [] : [turned];
  const collected = (bonus: number[]) =>
    rules
      .settle({ wins, birds, seats: [{}, { hand: [kind], bonus }] })
      .ledger.find(({ to, reason }) => to === 1 && reason === 'tally')?.amount ?? 0;
  return (tile) => collected([tile]) - collected([]);
}
