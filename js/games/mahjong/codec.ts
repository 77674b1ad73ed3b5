/** A codec that also takes a hand's counts, melds and void suit as hand-written games keep them. */
import { MAX_LIST } from '../../common/codec';
import type { Codec } from '../../common/codec';
import { expected } from '../../common/error';
import { fieldsOf, isIntegerIn, mapList } from '../../common/values';
import type { Fields } from '../../common/values';
import { checkKeys } from '../../wire/schema';
import { MJ_COPIES } from './constants.generated';
import { codec, rankOf, suitOf, tooManyCopies } from './tiles';
import type { MahjongKongKind, MahjongMeld, MahjongVoidSuit } from './types.generated';

/** A seat in a game's own codes. Each list has one code for each meld, which cannot name a mixed kong. */
export interface MahjongCodedSeat<Code> {
  /** The lowest tile of each run. */
  chi?: ArrayLike<Code>;
  peng?: ArrayLike<Code>;
  /** Kongs made from a discard (点杠). */
  claimed?: ArrayLike<Code>;
  /** Kongs added to a peng (补杠). */
  added?: ArrayLike<Code>;
  /** Concealed kongs (暗杠). */
  concealed?: ArrayLike<Code>;
  /** Any tile of the void suit, or null. */
  voidSuitOf?: Code | null;
}

export interface MahjongCodec<Code = number> extends Codec<Code> {
  /** The tiles, ascending, of a list or object that holds each code's count at that code. */
  decodeCounts(counts: ArrayLike<number> | Record<string, number>): number[];
  /** A context for any query. */
  decodeContext(seat: MahjongCodedSeat<Code>): { melds: MahjongMeld[]; voidSuit: MahjongVoidSuit };
}

const MELD_LISTS = ['chi', 'peng', 'claimed', 'added', 'concealed'];

function meldOf(list: string, tile: number, code: unknown): MahjongMeld {
  if (list === 'peng') return { type: list, tiles: [tile, tile, tile] };
  if (list !== 'chi') {
    return { type: 'gang', kind: list as MahjongKongKind, tiles: [tile, tile, tile, tile] };
  }
  return isIntegerIn(rankOf(tile), 1, 7)
    ? { type: list, tiles: [tile, tile + 1, tile + 2] }
    : expected('BAD_MELD', 'each of chi', 'the lowest tile of a run', code);
}

function voidSuitOf(tile: number, code: unknown): MahjongVoidSuit {
  return rankOf(tile)
    ? (suitOf(tile) as MahjongVoidSuit)
    : expected('BAD_TILE', 'voidSuitOf', 'a numbered tile', code);
}

export function mahjongCodec<Code extends number | string>(
  table: 'hex' | ArrayLike<Code>,
): MahjongCodec<Code> {
  const plain = codec(table);
  const { decode } = plain;
  const tileOf = (code: unknown): number => decode([code as Code])[0];
  // An object's keys are strings, whatever the codes are.
  const hasNumbers = typeof plain.encode(0) === 'number';

  function decodeCounts(counts: unknown): number[] {
    if (Object(counts) !== counts) expected('BAD_TILE', 'counts', 'a list or an object', counts);
    const tiles: number[] = [];
    for (const key of Object.keys(counts as object)) {
      const count = (counts as Fields)[key] ?? 0;
      if (!isIntegerIn(count, 0, Infinity)) {
        return expected('BAD_TILE', `counts[${key}]`, '0 to 4', count);
      }
      if (!count) continue;
      const tile = tileOf(hasNumbers && String(+key) === key ? +key : key);
      if (count > MJ_COPIES) tooManyCopies(tile);
      for (let copy = 0; copy < count; copy++) tiles.push(tile);
    }
    return tiles.sort((a, b) => a - b);
  }

  function decodeContext(given: unknown): ReturnType<MahjongCodec['decodeContext']> {
    const seat = fieldsOf(given, 'BAD_OPTION', 'the seat');
    checkKeys(seat, MELD_LISTS.concat('voidSuitOf'), 'the seat');
    const melds: MahjongMeld[] = [];
    for (const list of MELD_LISTS) {
      const make = (code: unknown): MahjongMeld => meldOf(list, tileOf(code), code);
      melds.push(...mapList(seat[list] ?? [], 'BAD_MELD', MAX_LIST, make));
    }
    const code = seat.voidSuitOf ?? null;
    return { melds, voidSuit: code === null ? null : voidSuitOf(tileOf(code), code) };
  }

  return Object.assign(plain, { decodeCounts, decodeContext });
}
