import type { MahjongAction, MahjongView } from 'paili';
import type { TableEvent } from '../../vendor/client/protocol';

/** All that the table needs from a game, on this device or on a server. */
export interface Sitting {
  view: MahjongView;
  /** The player's events from this hand's deal. Only the bill asks for them. */
  events(): TableEvent[];
  /** The player's seat. */
  seat: number;
  names: string[];
  /** Why the last thing that the player tried was refused. */
  notice: string;
  secondsLeft: number | null;
  act(action: MahjongAction): void;
  /** Offered on the last bill. */
  leave(): void;
}

/** Under `askAll` a seat is asked after every discard. The host passes for one with no claim. */
export function canOnlyPass({ phase, actions }: MahjongView): boolean {
  return phase === 'claiming' && actions.length === 1 && actions[0].type === 'pass';
}
