/** The sums behind a tally (捉鸡): which of a seat's tiles counted, and for how much. */
import type { MahjongView } from 'paili';
import { t } from '../../language';
import { faceName } from '../../pieces/tile';
import type { TableEvent } from '../session';
import { kindsOf, tallyPrices } from './pricing';
import type { Working } from './working';

interface Part {
  words: string;
  due: number;
}

/** The tile that was turned for the tally, which comes after any birds. */
export function turnedTile({ options, result }: MahjongView, events: TableEvent[]) {
  const birds = Math.max(0, ...(result?.wins ?? []).map((win) => win.birds.length));
  const turned = events.findLast((event) => event.type === 'birdsTurned')?.tiles ?? [];
  return options.tally?.turned?.length ? turned.at(birds) : undefined;
}

/** Who first discarded each kind that has a price for that, and who melded it. */
function firstDiscards(view: MahjongView, events: TableEvent[]) {
  const moves = events.filter(
    (event) => event.type === 'discarded' || event.type === 'melded' || event.type === 'drew',
  );
  const { tally } = view.options;
  return kindsOf(tally?.first ? tally.tiles : []).flatMap((tile) => {
    const at = moves.findIndex((move) => move.type === 'discarded' && move.tile === tile);
    const claimer = moves[at + 1]?.type === 'melded' ? moves[at + 1].seat : null;
    return at < 0 ? [] : [{ tile, seat: moves[at].seat, claimer }];
  });
}

function sumOf(from: number, to: number, parts: Part[], lead: string[] = []): Working {
  const due = parts.reduce((sum, part) => sum + part.due, 0);
  const words = parts.map((part) => part.words).join(' + ');
  return { from, to, reason: 'tally', due, steps: [...lead, `${words} → ${due}`] };
}

export function tallyWorkings(view: MahjongView, events: TableEvent[]): Working[] {
  const { tally } = view.options;
  if (!tally || !view.result) return [];
  const { wins, standings } = view.result;
  const priceOf = tallyPrices(view, turnedTile(view, events));
  const firsts = firstDiscards(view, events);

  function premium(tile: number, name: string): Part {
    const due = (priceOf(tile) / tally!.value) * Math.max(0, tally!.first! - tally!.value);
    return { words: `${name}${t('', ' ')}${faceName(tile, view.traded)} ${due}`, due };
  }

  function partsOf(seat: number, held: number[]): Part[] {
    const { melds, flowers, river } = view.seats[seat];
    const laid = melds.flatMap((meld) => meld.tiles);
    const tiles = [...held, ...laid, ...flowers, ...(tally!.rivers ? river : [])];
    const counted = [...new Set(tiles)].map((kind) => {
      const [copies, price] = [tiles.filter((tile) => tile === kind).length, priceOf(kind)];
      const name = faceName(kind, view.traded);
      const words = t(`${name} ${copies} 张 ×${price}`, `${name} (${copies} at ${price})`);
      return { words, due: price * copies };
    });
    const premiums = firsts
      .filter((first) => first.seat === seat && first.claimer === null)
      .filter(({ tile }) => river.includes(tile))
      .map(({ tile }) => premium(tile, t('冲锋', 'the first discard of')));
    return [...counted, ...premiums].filter(({ due }) => due > 0);
  }

  const bySeat = view.seats.flatMap(({ hand = [] }, seat) => {
    const isUnready = standings.some((each) => each.seat === seat && each.state !== 'ready');
    const held = wins.find((win) => win.seat === seat)?.hand ?? hand;
    const parts = partsOf(seat, isUnready ? [] : held);
    const lead = [t('未听牌，赔出亮着的', 'Not ready, so it pays for those on show')];
    return view.seats.map((_, other) =>
      isUnready ? sumOf(seat, other, parts, lead) : sumOf(other, seat, parts),
    );
  });
  const claims = firsts.flatMap(({ tile, seat, claimer }) =>
    claimer === null
      ? []
      : sumOf(seat, claimer, [premium(tile, t('责任', 'the claimed first discard of'))]),
  );
  return [...bySeat, ...claims];
}
