import type { Engine } from '../abi/engine';
import type { MahjongPreset, MahjongSuit } from '../abi/types.generated';
import type { Codec } from '../common/codec';
import type { NumberList } from '../common/values';
import { createGameVerbs } from '../table';
import type { GameVerbs } from '../table';
import { format, parse } from './notation';
import type { MahjongStyle } from './notation';
import { createRules, MAHJONG } from './rules';
import type { MahjongOptions, MahjongRules } from './rules';
import { contextOf } from './table';
import type { MahjongTypes, MahjongView, MahjongViewContext } from './table';
import { codec, fromCounts, rankOf, suitOf, toCounts } from './tiles';

/** A tile is a number: 0-8 万, 9-17 条, 18-26 筒, 27-33 东南西北中发白, 34-41 the flowers. */
export interface Mahjong extends GameVerbs<MahjongTypes> {
  /** Reads `123m456s789p11z`, Chinese or Unicode tiles, in the order written. */
  parse(text: string): number[];
  /** Text that `parse` reads back. */
  format(tiles: NumberList, style?: MahjongStyle): string;
  suitOf(tile: number): MahjongSuit;
  /** 1 to 9, or 0 for an honour or a flower. */
  rankOf(tile: number): number;
  /** The 34 counts that hand-written checks use. Flowers are skipped. */
  toCounts(tiles: NumberList): number[];
  fromCounts(counts: NumberList): number[];
  /** For a game's own numbering: a list of its code for each tile, or `'hex'`. */
  codec(table: 'hex'): Codec;
  codec<Code extends number | string>(table: ArrayLike<Code>): Codec<Code>;
  /** An immutable rule set; the default is `'standard'`. */
  rules(preset?: MahjongPreset, options?: MahjongOptions): MahjongRules;
  /** The seat's melds and void suit, and the tiles that it sees elsewhere, for queries. */
  contextOf(view: MahjongView): MahjongViewContext;
}

export function createMahjong(engine: Engine): Mahjong {
  return Object.assign(createGameVerbs(engine, MAHJONG), {
    parse,
    format,
    suitOf,
    rankOf,
    toCounts,
    fromCounts,
    codec,
    contextOf,
    rules: (preset?: MahjongPreset, options?: MahjongOptions) =>
      createRules(engine, preset, options),
  });
}
