/** Writes how a hand is won straight into the core's `MjWinQuery`, as `query.ts` does the hand. */
import { expected } from '../../common/error';
import { fieldsOf, isIntegerIn } from '../../common/values';
import type { Fields, NumberList } from '../../common/values';
import { use } from '../../engine/instance';
import * as C from './constants.generated';
import type { MahjongEngine } from './engine';
import { putTiles } from './query';
import type { MahjongContext, PutQuery } from './query';
import type { MahjongWinFlags } from './types.generated';

/** A context, and how the hand was won. */
export interface MahjongWin extends MahjongContext, Omit<MahjongWinFlags, 'winTile' | 'flowers'> {
  /** The bonus tiles that the seat has laid down. */
  flowers?: NumberList;
  /** The tile that won, which is in the hand. For `score` it is otherwise `offered`, or else the last. */
  winTile?: number | null;
}

export function bitOf(flag: unknown, name: string): number {
  if (flag === undefined || flag === false) return 0;
  return flag === true ? 1 : expected('BAD_OPTION', name, 'true or false', flag);
}

export function tileOf(tile: unknown, name: string): number {
  if (tile === undefined || tile === null) return C.MJ_NO_TILE;
  return isIntegerIn(tile, 0, C.MJ_ALL_KINDS - 1)
    ? tile
    : expected('BAD_TILE', name, 'a tile', tile);
}

function kongHitsOf(hits: unknown = 0): number {
  return isIntegerIn(hits, 0, C.MJ_MAX_KONG_DRAWS)
    ? hits
    : expected('BAD_OPTION', 'kongHits', `an integer from 0 to ${C.MJ_MAX_KONG_DRAWS}`, hits);
}

/** An optional byte is its presence, then its value. */
function putOptionalTile(flags: Uint8Array, at: number, tile: unknown, name: string): void {
  const value = tileOf(tile, name);
  flags[at] = value === C.MJ_NO_TILE ? 0 : 1;
  flags[at + 1] = value;
}

function putAmounts(flags: Uint8Array, { flowers, streak = 0 }: Fields): void {
  const first = C.MJ_WIN_FLAGS_FLOWERS_ITEMS_AT;
  const count = flowers === undefined ? 0 : putTiles(flags, first, flowers, C.MJ_MAX_FLOWERS);
  if (count < 0)
    expected('BAD_TILE', 'flowers', `a list of at most ${C.MJ_MAX_FLOWERS} tiles`, flowers);
  if (!isIntegerIn(streak, 0, C.MJ_MAX_STREAK)) {
    return expected('BAD_OPTION', 'streak', `an integer from 0 to ${C.MJ_MAX_STREAK}`, streak);
  }
  flags[C.MJ_WIN_FLAGS_FLOWERS_AT] = count;
  flags[C.MJ_WIN_FLAGS_STREAK_AT] = streak;
  flags[C.MJ_WIN_FLAGS_STREAK_AT + 1] = streak >> 8;
}

function putDiscardRuns(flags: Uint8Array, { floats = 0, honorDiscards }: Fields): void {
  const first = C.MJ_WIN_FLAGS_HONOR_DISCARDS_ITEMS_AT;
  const most = C.MJ_MAX_HONOR_DISCARDS;
  const count = honorDiscards === undefined ? 0 : putTiles(flags, first, honorDiscards, most);
  if (count < 0)
    expected('BAD_TILE', 'honorDiscards', `a list of at most ${most} tiles`, honorDiscards);
  flags[C.MJ_WIN_FLAGS_HONOR_DISCARDS_AT] = count;
  flags[C.MJ_WIN_FLAGS_FLOATS_AT] = isIntegerIn(floats, 0, C.MJ_MAX_FLOATS)
    ? floats
    : expected('BAD_OPTION', 'floats', `an integer from 0 to ${C.MJ_MAX_FLOATS}`, floats);
}

function putFlags(flags: Uint8Array, win: Fields): void {
  flags[C.MJ_WIN_FLAGS_SELF_DRAW_AT] = bitOf(win.selfDraw, 'selfDraw');
  flags[C.MJ_WIN_FLAGS_AFTER_KONG_AT] = bitOf(win.afterKong, 'afterKong');
  flags[C.MJ_WIN_FLAGS_ROBBED_KONG_AT] = bitOf(win.robbedKong, 'robbedKong');
  flags[C.MJ_WIN_FLAGS_LAST_TILE_AT] = bitOf(win.lastTile, 'lastTile');
  flags[C.MJ_WIN_FLAGS_FIRST_TURN_AT] = bitOf(win.firstTurn, 'firstTurn');
  flags[C.MJ_WIN_FLAGS_DEALER_AT] = bitOf(win.dealer, 'dealer');
  flags[C.MJ_WIN_FLAGS_PAID_AS_DISCARD_AT] = bitOf(win.paidAsDiscard, 'paidAsDiscard');
  flags[C.MJ_WIN_FLAGS_SEAT_WIND_AT] = tileOf(win.seatWind, 'seatWind');
  putOptionalTile(flags, C.MJ_WIN_FLAGS_WIN_TILE_AT, win.winTile, 'winTile');
  putOptionalTile(flags, C.MJ_WIN_FLAGS_ROUND_WIND_AT, win.roundWind, 'roundWind');
  flags[C.MJ_WIN_FLAGS_DECLARED_AT] = bitOf(win.declared, 'declared');
  flags[C.MJ_WIN_FLAGS_READY_AT_START_AT] = bitOf(win.readyAtStart, 'readyAtStart');
  flags[C.MJ_WIN_FLAGS_READY_EARLY_AT] = bitOf(win.readyEarly, 'readyEarly');
  flags[C.MJ_WIN_FLAGS_LAST_OF_KIND_AT] = bitOf(win.lastOfKind, 'lastOfKind');
  flags[C.MJ_WIN_FLAGS_FIRST_DISCARD_AT] = bitOf(win.firstDiscard, 'firstDiscard');
  flags[C.MJ_WIN_FLAGS_BEFORE_FIRST_DRAW_AT] = bitOf(win.beforeFirstDraw, 'beforeFirstDraw');
  flags[C.MJ_WIN_FLAGS_AFTER_FLOWER_AT] = bitOf(win.afterFlower, 'afterFlower');
  flags[C.MJ_WIN_FLAGS_ON_TREASURE_AT] = bitOf(win.onTreasure, 'onTreasure');
  flags[C.MJ_WIN_FLAGS_TREASURE_WAIT_AT] = bitOf(win.treasureWait, 'treasureWait');
  flags[C.MJ_WIN_FLAGS_SAW_TREASURE_AT] = bitOf(win.sawTreasure, 'sawTreasure');
  putDiscardRuns(flags, win);
  flags[C.MJ_WIN_FLAGS_KONG_HITS_AT] = kongHitsOf(win.kongHits);
  putAmounts(flags, win);
}

let blankFlags: Uint8Array | undefined;

function noFlags(): Uint8Array {
  if (!blankFlags) putFlags((blankFlags = new Uint8Array(C.MJ_WIN_FLAGS_SIZE)), {});
  return blankFlags;
}

/** Looking each absent flag up costs as much as all the rest of `claims`, so the usual context skips it. */
function namesNoFlag(win: Fields): boolean {
  for (const key of Object.getOwnPropertyNames(win)) {
    if (key !== 'melds' && key !== 'voidSuit' && key !== 'seen' && key !== 'fromPrevious')
      return false;
  }
  return Object.getPrototypeOf(win) === Object.prototype;
}

/** As `putQuery`, for a context that also says how the hand is won. */
export function createPutWin({ wasm, instance }: MahjongEngine, putQuery: PutQuery): PutQuery {
  const at = wasm.private_mahjong_win();
  const query = instance.heap.subarray(at, at + C.MJ_WIN_QUERY_SIZE);
  const flags = query.subarray(C.MJ_WIN_QUERY_FLAGS_AT);
  return (hand, context) => {
    const ticket = use(instance);
    const win = fieldsOf(context, 'BAD_OPTION', 'context');
    if (namesNoFlag(win)) flags.set(noFlags());
    else putFlags(flags, win);
    putQuery(hand, context, ticket);
  };
}
