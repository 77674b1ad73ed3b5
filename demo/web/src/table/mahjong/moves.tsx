import type { MahjongAction, MahjongView } from 'paili';
import { say } from '../../language';
import { Tiles } from '../../pieces/tile';
import type { Session } from '../session';
import { MOVE_NAMES, voidName } from './words';

const ORDER = ['void', 'chi', 'peng', 'gang', 'hu', 'pass'];
const SUIT_SAMPLES = { wan: 0, tiao: 11, tong: 18 };

/** With `askAll` a seat is asked after every discard. The host passes for one with no claim. */
export function hasChoice({ actions }: MahjongView): boolean {
  return actions.some(({ type }) => type !== 'pass' && type !== 'ready');
}

function labelOf(action: MahjongAction): string {
  if (action.type === 'void') return voidName(action.suit);
  return say(MOVE_NAMES[action.type as keyof typeof MOVE_NAMES]);
}

function tilesOf(action: MahjongAction, view: MahjongView): number[] {
  if (action.type === 'void') return [SUIT_SAMPLES[action.suit]];
  if (action.type === 'chi') return action.tiles;
  if (action.type === 'gang') return [action.tile];
  const offered = view.phase === 'claiming' && (view.pendingKong ?? view.lastDiscard);
  return offered && action.type !== 'pass' ? [offered.tile] : [];
}

/** A button for each open action that needs no tile picked from the hand. */
export function Moves({ session: { view, act } }: { session: Session<MahjongView> }) {
  const offered = ORDER.flatMap((type) => view.actions.filter((action) => action.type === type));
  return (
    <>
      {offered.map((action) => (
        <button
          class={`move ${action.type} ${action.type === 'pass' ? 'secondary' : 'primary'}`}
          onClick={() => act(action)}
        >
          <span class="brush">{labelOf(action)}</span>
          <Tiles tiles={tilesOf(action, view)} wilds={view.wilds} />
        </button>
      ))}
    </>
  );
}
