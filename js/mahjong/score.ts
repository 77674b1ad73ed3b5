import { MJ_ALL_KINDS, MJ_NO_TILE } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { MjFanHitsWire, MjGroupTypeWire, MjShapeWire } from '../abi/schemas.generated';
import type {
  MahjongArrangement,
  MahjongGroup,
  MahjongScoreOptions,
  MahjongWinFlags,
} from '../abi/types.generated';
import { readValue } from '../abi/wire';
import type { Reader } from '../abi/wire';
import { expected } from '../common/error';
import { fieldsOf, isIntegerIn } from '../common/values';
import type { Fields, NumberList } from '../common/values';
import type { MahjongFan } from './fans';
import type { MahjongContext, PutHand } from './hand';

export interface MahjongScore {
  /** One payer's share at base 1, before birds and flowers. */
  value: number;
  fans: MahjongFan[];
  arrangement: MahjongArrangement;
}

/** A context, and how the hand was won. */
export interface MahjongWin extends MahjongContext, MahjongWinFlags {
  /** The tile that won, which is in the hand. */
  winTile?: number | null;
}

export interface MahjongScoring {
  /** For 3n+2 tiles, the winning one among them: the best reading, or null if they do not win. */
  score(hand: NumberList, win?: MahjongWin): MahjongScore | null;
}

function bitOf(flag: unknown, name: string): number {
  if (flag === undefined || flag === false) return 0;
  return flag === true ? 1 : expected('BAD_OPTION', name, 'true or false', flag);
}

/** In the order of `MjWinFlags`. */
function bitsOf(win: Fields): number {
  return (
    bitOf(win.selfDraw, 'selfDraw') |
    (bitOf(win.afterKong, 'afterKong') << 1) |
    (bitOf(win.robbedKong, 'robbedKong') << 2) |
    (bitOf(win.lastTile, 'lastTile') << 3) |
    (bitOf(win.firstTurn, 'firstTurn') << 4) |
    (bitOf(win.dealer, 'dealer') << 5) |
    (bitOf(win.paidAsDiscard, 'paidAsDiscard') << 6)
  );
}

function tileOf(tile: unknown, name: string): number {
  if (tile === undefined || tile === null) return MJ_NO_TILE;
  return isIntegerIn(tile, 0, MJ_ALL_KINDS - 1) ? tile : expected('BAD_TILE', name, 'a tile', tile);
}

/** Reads what `give_score` in wasm/mahjong_score.c wrote after the fans. */
function readArrangement(reader: Reader): MahjongArrangement {
  const { bytes } = reader;
  let { at } = reader;
  const shape = MjShapeWire.read(reader, 2 * bytes[at++]);
  const groups: MahjongGroup[] = [];
  for (let count = bytes[at++]; count > 0; count--) {
    const type = MjGroupTypeWire.read(reader, 2 * bytes[at++]);
    const tiles = new Array<number>(bytes[at]);
    const as = new Array<number>(bytes[at++]);
    for (let i = 0; i < tiles.length; i++) {
      tiles[i] = bytes[at++];
      as[i] = bytes[at++];
    }
    groups.push({ type, tiles, as });
  }
  return { shape, groups };
}

export function createScore(
  { wasm, output, check }: Engine,
  put: PutHand,
  rules: { options: MahjongScoreOptions },
): MahjongScoring['score'] {
  return (hand, win) => {
    const given = fieldsOf(win, 'BAD_OPTION', 'win');
    const bits = bitsOf(given);
    const wind = tileOf(given.seatWind, 'seatWind');
    const tile = tileOf(given.winTile, 'winTile');
    const value = check(wasm.mahjong_score(put(hand, win), bits, wind, tile)) - 1;
    if (value < 0) return null;
    const reader = { bytes: output, at: 0, options: rules.options };
    return { value, fans: readValue(MjFanHitsWire, reader), arrangement: readArrangement(reader) };
  };
}
