/** Takes a settled win's payments apart for the bill, by asking `rules.settle`. It holds no rule. */
import type { MahjongOptions, MahjongOutcome, MahjongSettings } from 'paili';
import type { MahjongSettledWin, MahjongView, Payment } from 'paili';
import { attempt } from '../../attempt';
import { mahjong } from '../../engine';
import type { TableEvent } from '../session';

export type Term = NonNullable<MahjongSettings['payments']>[number];

/** A win, with what its seat had laid down by then, and the ledger's lines that paid it. */
export interface PaidWin extends MahjongSettledWin {
  melds: MahjongView['seats'][number]['melds'];
  flowers: number[];
  payments: Payment[];
}

/** A seat plays on after a win in 血流, so this undoes what the later events laid down. */
function laidAt(view: MahjongView, win: MahjongSettledWin, later: TableEvent[]) {
  const { melds, flowers } = structuredClone(view.seats[win.seat]);
  for (const event of later.toReversed()) {
    if (event.type === 'flowered' && event.seat === win.seat) flowers.pop();
    if (event.type === 'melded' && event.seat === win.seat && event.meld.kind === 'added') {
      melds[event.index] = {
        type: 'peng',
        tiles: event.meld.tiles.slice(1),
        from: event.meld.from,
      };
    }
  }
  const count = Math.round((view.options.handSize + 1 - win.hand.length) / 3);
  return { melds: melds.slice(0, count), flowers };
}

export function paidWins(view: MahjongView, events: TableEvent[]): PaidWin[] {
  const { wins } = view.result!;
  const wonAt = events.flatMap(({ type }, index) => (type === 'won' ? [index] : []));
  const lines = view.ledger.filter(({ reason }) => reason === 'win');
  return wins.map((win, index) => {
    const payments: Payment[] = [];
    const most = win.from === null || view.options.discardPaidBy === 'all' ? Infinity : 1;
    const belongs = ({ from, to }: Payment) =>
      to === win.seat && !payments.some((earlier) => earlier.from === from);
    while (lines.length && payments.length < most && belongs(lines[0]))
      payments.push(lines.shift()!);
    // The events may begin after the deal, so they are matched from the end.
    const later = events.slice(wonAt.at(index - wins.length) ?? 0);
    return { ...win, ...laidAt(view, win, later), payments };
  });
}

/** What each seat pays for the wins of an outcome. */
function owed(options: MahjongOptions, outcome: MahjongOutcome, players: number): number[] {
  const { ledger } = mahjong.rules(undefined, options).settle(outcome);
  const paidBy = (seat: number) =>
    ledger.find(({ from, reason }) => from === seat && reason === 'win');
  return Array.from({ length: players }, (_, seat) => paidBy(seat)?.amount ?? 0);
}

const ANY_WIN = mahjong.parse('123456789m12344s');

/** Whether each of a win's birds hits, for a seat that paid it. */
export function birdHits({ options, dealer }: MahjongView, win: PaidWin): boolean[] {
  const { players, flowers, birds } = options;
  const one = { ...birds, count: 1, extraWithoutWild: 0, noneIsAll: false };
  const payments: Term[] = [{ set: 0 }, { per: 'bird', add: 1 }];
  const wins = [{ seat: win.seat, from: null, hand: ANY_WIN }];
  return win.birds.map((bird) => {
    const points = owed(
      { players, flowers, birds: one, payments },
      { dealer, wins, birds: [bird] },
      players,
    );
    return win.payments.some(({ from }) => points[from] > 0);
  });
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
  const { seat, from, hand, tile, kind, birds } = win;
  const seats = view.seats.map(({ stake, melds, declaredWhen, flowers, sawTreasure }, each) => ({
    stake,
    sawTreasure,
    // A term may count a hidden kong but not look at it, so any tiles will do.
    melds: (each === seat ? win.melds : melds).map((meld, index) =>
      meld.tiles.length ? meld : { ...meld, tiles: Array(4).fill(hand.at(-1 - index)) },
    ),
    bonus: each === seat ? win.flowers : flowers,
    declared: declaredWhen !== undefined,
    readyAtStart: declaredWhen === 'atStart',
    readyEarly: declaredWhen === 'early',
  }));
  const { voidSuit } = view.seats[seat];
  const won = { seat, from, hand, voidSuit, winTile: tile, robbedKong: kind === 'robbedKong' };
  const { dealer, streak, roundWind } = view;
  return { dealer, streak, roundWind, seats, birds, wins: [{ ...won, ...manner }] };
}

/** The room's rules at base 1, with every opponent paying its own part of a win and nothing else. */
function winsAlone(view: MahjongView): MahjongOptions {
  const { options } = mahjong.rulesOf(view);
  const off = {
    paysForAll: undefined,
    forfeits: undefined,
    tally: undefined,
    liableFor: undefined,
  };
  const robKong = options.robKong === 'all' ? 'one' : options.robKong;
  return {
    ...options,
    ...off,
    robKong,
    base: 1,
    multiWin: false,
    liability: false,
    discardPaidBy: 'all',
  };
}

/**
 * What each seat owes at base 1 before the rules' `payments`, and then after each term of them.
 * Null if the win cannot be made again.
 */
export function duesByTerm(view: MahjongView, win: PaidWin): number[][] | null {
  const { players, payments: terms = [] } = view.options;
  const options = winsAlone(view);
  const outcome = MANNERS.map((manner) => outcomeOf(view, win, manner)).find(
    (each) =>
      attempt(() => mahjong.rules(undefined, options).settle(each).wins[0].share).value ===
      win.share,
  );
  if (!outcome) return null;
  // A term that counts stakes or birds keeps them out of the share, so it stays, doing nothing.
  const idle = ({ on, when, per }: Term): Term => ({ on, when, per, times: 1 });
  return Array.from({ length: terms.length + 1 }, (_, applied) => {
    const payments = terms.map((term, index) => (index < applied ? term : idle(term)));
    return owed({ ...options, payments }, outcome, players);
  });
}
