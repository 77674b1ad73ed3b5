/** What a mahjong bill needs beyond `view.result`, for a page and Cocos alike. It holds no rule. */
import type { Mahjong, MahjongFan, MahjongMeld, MahjongOptions, MahjongSettings } from 'paili';
import type { MahjongSettledWin, MahjongView, Payment } from 'paili';
import type { TableEvent } from './protocol';

/** A win, with what its seat had laid down by then, and what was paid for it. */
export interface PaidWin extends MahjongSettledWin {
  melds: MahjongMeld[];
  flowers: number[];
  payments: Payment[];
}

/** A seat plays on after a win in 血流, so this undoes what the later events laid down. */
function laidAt(view: MahjongView, win: MahjongSettledWin, later: TableEvent[]) {
  const melds = view.seats[win.seat].melds.slice();
  const flowers = view.seats[win.seat].flowers.slice();
  for (const event of later) {
    if (event.type === 'flowered' && event.seat === win.seat) flowers.pop();
    if (event.type === 'melded' && event.seat === win.seat && event.meld.kind === 'added') {
      const { tiles, from } = event.meld;
      melds[event.index] = { type: 'peng', tiles: tiles.slice(1), from };
    }
  }
  const count = Math.round((view.options.handSize + 1 - win.hand.length) / 3);
  return { melds: melds.slice(0, count), flowers };
}

/** The wins of a settled view. `events` are the viewer's, from this hand's deal. */
export function paidWins(view: MahjongView, events: TableEvent[]): PaidWin[] {
  const won = events.filter(({ type }) => type === 'won');
  return (view.result ? view.result.wins : []).map((win, index) => {
    const later = events.slice(events.indexOf(won[index]) + 1);
    const payments: Payment[] = [];
    for (const event of later) {
      if (event.type === 'won' && event.seat === win.seat) break;
      if (event.type === 'paid' && event.reason === 'win' && event.to === win.seat)
        payments.push(event);
    }
    return { ...win, ...laidAt(view, win, later), payments };
  });
}

/** Whether each of a win's birds hits, for a seat that paid it. `rules.settle` is asked of each. */
export function birdHits(mahjong: Mahjong, view: MahjongView, win: PaidWin): boolean[] {
  if (win.birds.length === 0) return [];
  const { players, flowers, birds } = view.options;
  const options: MahjongOptions = {
    players,
    flowers,
    birds: { ...birds, count: 1, extraWithoutWild: 0, noneIsAll: false },
    payments: [{ set: 0 }, { per: 'bird', add: 1 }],
  };
  const rules = mahjong.rules(undefined, options);
  const wins = [{ seat: win.seat, from: null, hand: mahjong.parse('123456789m12344s') }];
  return win.birds.map((bird) =>
    rules
      .settle({ dealer: view.dealer, wins, birds: [bird] })
      .ledger.some((line) => win.payments.some(({ from }) => from === line.from)),
  );
}

/** The room's options with every fan spelt out, as the two functions below need them. */
export function fullOptions(mahjong: Mahjong, view: MahjongView): MahjongSettings {
  return mahjong.rulesOf(view).with({ fansFrom: null }).options;
}

export function effectOf({ id }: MahjongFan, { fans, selfDraw }: MahjongSettings) {
  const fan = fans[id];
  return id === 'zimo' ? selfDraw : (fan && fan.effect) || 'addFan';
}

/** A fan with the sign of what it does. */
export function fanWords(fan: MahjongFan, options: MahjongSettings, language: 'zh' | 'en'): string {
  const { combine, points } = options;
  const { value } = fan;
  const isChinese = language === 'zh';
  const name = isChinese ? fan.name : fan.nameEn;
  const effect = effectOf(fan, options);
  if (effect === 'addBase') return isChinese ? `${name} 加底 +${value}` : `${name} +${value} after`;
  if (effect === 'multiply' || combine === 'product') return `${name} ×${value}`;
  if (combine === 'power' || points) return `${name} +${value}${isChinese ? '番' : ' fan'}`;
  return `${name} ${combine === 'highest' ? '' : '+'}${value}`;
}
