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

/** Under `askAll` a seat is asked even where it has no choice, and the host passes for it. */
export function canOnlyPass({ actions }: MahjongView): boolean {
  return actions.length === 1 && actions[0].type === 'pass';
}
