/** Copies a hand and its context into the core. */
import { MJ_MAX_TILES, PL_PIECE_BYTES } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { MjMeldsWire, MjTilesWire, MjVoidSuitWire } from '../abi/schemas.generated';
import type { MahjongMeld, MahjongVoidSuit } from '../abi/types.generated';
import { checkKeys, encode, orZero } from '../abi/wire';
import { expected } from '../common/error';
import { fieldsOf, isList } from '../common/values';
import type { NumberList } from '../common/values';
import { refuseTile } from './tiles';

/** What is known around a hand. */
export interface MahjongContext {
  /** The hand's melds. A hand shorter than full size is taken to have melds even without them. */
  melds?: readonly MahjongMeld[];
  /** Every tile that is visible elsewhere. */
  seen?: NumberList;
  /** For rules with `voidSuit`. Left out, a query takes the suit that serves best. */
  voidSuit?: MahjongVoidSuit;
}

// Every query takes the keys of all of them, so that one context can serve them all.
const CONTEXT_KEYS = [
  'selfDraw',
  'winTile',
  'melds',
  'seen',
  'voidSuit',
  'fromPrevious',
  'values',
  'afterKong',
  'robbedKong',
  'lastTile',
  'firstTurn',
  'dealer',
  'seatWind',
  'paidAsDiscard',
];

function refuseHand(hand: unknown): never {
  return isList(hand)
    ? expected('BAD_HAND_SIZE', 'a hand', 'at most handSize + 1 tiles', hand)
    : expected('BAD_TILE', 'a hand', 'a list of tiles', hand);
}

/** Writes the tiles to the core's pieces and returns how many there are. */
function putTiles(pieces: Uint8Array, hand: NumberList): number {
  const count = isList(hand) ? hand.length : PL_PIECE_BYTES;
  if (count >= PL_PIECE_BYTES) refuseHand(hand);
  for (let i = 0; i < count; i++) {
    const tile = hand[i];
    if (typeof tile !== 'number' || (tile & 255) !== tile) refuseTile(tile);
    pieces[i] = tile;
  }
  return count;
}

/** Packs an `MjContext` into the core's input and returns its length. Each field has its own code. */
function putContext(engine: Engine, context: unknown): number {
  const fields = fieldsOf(context, 'BAD_OPTION', 'context');
  const { melds, seen, voidSuit } = fields;
  checkKeys(fields, CONTEXT_KEYS, 'context');
  if (melds === undefined && seen === undefined && voidSuit === undefined) return 0;
  const tooMany = isList(seen) && seen.length > MJ_MAX_TILES;
  const bytes = [3].concat(
    encode(orZero(MjMeldsWire), melds, 'BAD_MELD', 'melds'),
    encode(orZero(MjTilesWire), seen, tooMany ? 'TOO_MANY_COPIES' : 'BAD_TILE', 'seen'),
    encode(MjVoidSuitWire, voidSuit, 'BAD_OPTION', 'voidSuit'),
  );
  engine.input.set(bytes);
  return bytes.length;
}

/** Passes a hand and its context, and returns the `sizes` that `pl_take_hand` reads. */
export type PutHand = (hand: NumberList, context?: MahjongContext) => number;

export function createPutHand(engine: Engine, activate: () => void): PutHand {
  const { pieces } = engine;
  return (hand, context) => {
    const length = context === undefined ? 0 : putContext(engine, context);
    const count = putTiles(pieces, hand);
    activate();
    return (length << 8) | count;
  };
}
