/** Mahjong, whole. */
import type { Instance } from '../../engine/instance';
import { createRoomGame } from '../../room';
import type { GameVerbs } from '../../room';
import { createClaims, createKongs } from './claims';
import { mahjongCodec } from './codec';
import type { MahjongCodec } from './codec';
import { contextOf } from './context_of';
import type { MahjongViewContext } from './context_of';
import { mahjongEngine } from './engine';
import { NOTATION } from './notation_calls';
import type { MahjongNotation } from './notation_calls';
import type { MahjongOptions } from './options';
import { createQueries } from './queries';
import { createPutQuery } from './query';
import { createRequired } from './required';
import { createScore } from './score';
import { createSettle } from './settle';
import { MAHJONG } from './table';
import type { MahjongRules, MahjongTypes, MahjongView } from './table';
import type { MahjongPreset } from './types.generated';
import { warningsOf } from './warnings';
import { createPutWin } from './win_query';

/** A tile is a number: 0-8 万, 9-17 条, 18-26 筒, 27-33 东南西北中发白, 34-41 the flowers. */
export interface Mahjong extends MahjongNotation, GameVerbs<MahjongTypes> {
  /** An immutable rule set; the default is `'standard'`. */
  rules(preset?: MahjongPreset, options?: MahjongOptions): MahjongRules;
  /** For a game's own numbering: a list of its code for each tile, or `'hex'`. */
  codec(table: 'hex'): MahjongCodec;
  codec<Code extends number | string>(table: ArrayLike<Code>): MahjongCodec<Code>;
  /** All that a query needs beside the hand to answer for the view's seat as its table would. */
  contextOf(view: MahjongView): MahjongViewContext;
}

export function createMahjong(instance: Instance): Mahjong {
  const engine = mahjongEngine(instance);
  const verbs = createRoomGame(engine, MAHJONG, (rules) => {
    const put = createPutQuery(engine, rules);
    const putWin = createPutWin(engine, put);
    rules.activate();
    const calls = Object.assign(
      createQueries(engine, put, putWin),
      createRequired(engine, putWin),
      {
        score: createScore(engine, putWin, rules),
        settle: createSettle(engine, rules),
        claims: createClaims(engine, putWin),
        kongs: createKongs(engine, putWin),
      },
    );
    let warnings: readonly string[] | undefined;
    const get = (): readonly string[] => (warnings ||= warningsOf(engine, rules));
    return Object.defineProperty(calls, 'warnings', { get, enumerable: true }) as typeof calls &
      Pick<MahjongRules, 'warnings'>;
  });
  return Object.assign(verbs, NOTATION, { codec: mahjongCodec, contextOf });
}
