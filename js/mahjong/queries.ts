/** The questions that a rule set answers about one hand. */
import { MJ_NO_TILE } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { MjArrangementsWire } from '../abi/schemas.generated';
import type { MahjongArrangement } from '../abi/types.generated';
import type { NumberList } from '../common/values';
import type { MahjongContext, PutHand } from './hand';

export interface MahjongDraw {
  tile: number;
  /** The copies not yet seen. */
  left: number;
  /** With `values`, in a ready hand: what it wins, without the fans of how it is won. */
  value?: number;
}

export interface MahjongOutlook {
  shanten: number;
  /** The tiles that lower the shanten, ascending. */
  tiles: MahjongDraw[];
  /** The sum of `left`. */
  total: number;
}

export interface MahjongAdvice extends MahjongOutlook {
  discard: number;
}

export interface MahjongAdviceContext extends MahjongContext {
  /** Also gives each wait of a ready hand its `value`. */
  values?: boolean;
}

export interface MahjongQueries {
  /** Whether the tiles make a winning shape; false unless there are 3n+2. */
  canWin(hand: NumberList, context?: MahjongContext): boolean;
  /** For 3n+1 tiles: every tile that would win, ascending, but for one held four times. */
  tingList(hand: NumberList, context?: MahjongContext): number[];
  /** For 3n+1 or 3n+2 tiles: the exact steps from ready. 0 is ready, and -1 has won. */
  shanten(hand: NumberList, context?: MahjongContext): number;
  /** For 3n+1 tiles: the draws that lower the shanten. */
  outlook(hand: NumberList, context?: MahjongAdviceContext): MahjongOutlook;
  /** For 3n+2 tiles: what each legal discard leaves; lowest shanten first, then highest total. */
  discardAdvice(hand: NumberList, context?: MahjongAdviceContext): MahjongAdvice[];
  /** For 3n+2 tiles: one arrangement for each way to split them, up to 64; none if they do not win. */
  arrange(hand: NumberList, context?: MahjongContext): MahjongArrangement[];
  /** Display order: 万 条 筒 honours, wilds last. */
  sort(hand: NumberList): number[];
}

/** Reads what `give_prospects` in wasm/mahjong_hand.c wrote. */
function readProspects(output: Uint8Array, count: number): MahjongAdvice[] {
  const advice: MahjongAdvice[] = [];
  for (let at = 0; advice.length < count;) {
    const tiles = new Array<MahjongDraw>(output[at + 3]);
    advice.push({ discard: output[at], shanten: output[at + 1], tiles, total: output[at + 2] });
    at += 4;
    for (let i = 0; i < tiles.length; i++, at += 2) {
      tiles[i] = { tile: output[at], left: output[at + 1] };
    }
  }
  return advice;
}

function readTiles(bytes: Uint8Array, count: number): number[] {
  const tiles = new Array<number>(count);
  for (let i = 0; i < count; i++) tiles[i] = bytes[i];
  return tiles;
}

export function createQueries(engine: Engine, put: PutHand): MahjongQueries {
  const { wasm, pieces, output, check } = engine;
  const canWin = wasm.mahjong_can_win;
  const tingList = wasm.mahjong_ting_list;
  const shanten = wasm.mahjong_shanten;

  function addValues({ shanten, tiles }: MahjongOutlook, sizes: number, discard: number): void {
    if (shanten !== 0) return;
    for (const wait of tiles) wait.value = wasm.mahjong_wait_value(sizes, discard, wait.tile);
  }

  return {
    canWin: (hand, context) => check(canWin(put(hand, context))) === 1,
    tingList: (hand, context) => readTiles(output, check(tingList(put(hand, context)))),
    shanten: (hand, context) => check(shanten(put(hand, context))) - 1,
    outlook(hand, context) {
      const sizes = put(hand, context);
      const [only] = readProspects(output, check(wasm.mahjong_outlook(sizes)));
      if (context?.values) addValues(only, sizes, MJ_NO_TILE);
      return { shanten: only.shanten, tiles: only.tiles, total: only.total };
    },
    discardAdvice(hand, context) {
      const sizes = put(hand, context);
      const advice = readProspects(output, check(wasm.mahjong_advice(sizes)));
      if (context?.values) for (const each of advice) addValues(each, sizes, each.discard);
      return advice;
    },
    arrange: (hand, context) =>
      engine.receive(MjArrangementsWire, wasm.mahjong_arrange(put(hand, context))),
    sort: (hand) => readTiles(pieces, check(wasm.mahjong_sort(put(hand)))),
  };
}
