import { MJ_NO_TILE } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { MjScoreAnswerWire, MjTileWire, MjWinFlagsWire } from '../abi/schemas.generated';
import type { MahjongScore, MahjongScoreOptions, MahjongWinFlags } from '../abi/types.generated';
import { encode, readValue } from '../abi/wire';
import { fieldsOf } from '../common/values';
import type { Fields, NumberList } from '../common/values';
import type { MahjongContext, PutHand } from './hand';

/** A context, and how the hand was won. */
export interface MahjongWin extends MahjongContext, MahjongWinFlags {
  /** The tile that won, which is in the hand. */
  winTile?: number;
}

export interface MahjongScoring {
  /** For 3n+2 tiles, the winning one among them: the best reading, or null if they do not win. */
  score(hand: NumberList, win?: MahjongWin): MahjongScore | null;
}

export function createScore(
  engine: Engine,
  put: PutHand,
  options: MahjongScoreOptions,
): MahjongScoring['score'] {
  return (hand, win) => {
    const given = fieldsOf(win, 'BAD_OPTION', 'win');
    const { winTile } = given;
    const tile =
      winTile === undefined
        ? MJ_NO_TILE
        : encode(MjTileWire, winTile, 'BAD_TILE', 'winTile')[0] / 2;
    const picked: Fields = {};
    for (const key of MjWinFlagsWire.keys ?? []) picked[key] = given[key];
    const flags = encode(MjWinFlagsWire, picked, 'BAD_OPTION', 'win');
    const sizes = put(hand, win);
    engine.input.set(flags, sizes >> 8);
    const won = engine.check(engine.wasm.mahjong_score(sizes, flags.length, tile));
    return won ? readValue(MjScoreAnswerWire, { bytes: engine.output, at: 0, options }) : null;
  };
}
