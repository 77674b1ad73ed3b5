import type { Engine } from '../abi/engine';
import { MjActionsWire, MjTileWire } from '../abi/schemas.generated';
import type { MahjongAction } from '../abi/types.generated';
import { bool, encode } from '../abi/wire';
import type { NumberList } from '../common/values';
import type { MahjongContext, PutHand } from './hand';

export interface MahjongClaimContext extends MahjongContext {
  /** Whether the seat before this one discarded, which allows a chi. */
  fromPrevious?: boolean;
}

export interface MahjongClaims {
  /** For 3n+1 tiles: the hu, gang, peng and chi actions open on that discard, in that order. */
  claims(hand: NumberList, tile: number, context?: MahjongClaimContext): MahjongAction[];
}

export function createClaims(engine: Engine, put: PutHand): MahjongClaims['claims'] {
  return (hand, tile, context) => {
    encode(MjTileWire, tile, 'BAD_TILE', 'tile');
    const [chi] = encode(bool(), context?.fromPrevious ?? false, 'BAD_OPTION', 'fromPrevious');
    return engine.receive(MjActionsWire, engine.wasm.mahjong_claims(put(hand, context), tile, chi));
  };
}
