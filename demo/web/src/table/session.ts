/** All that the table's UI knows. A local game, an online room and a replay each make one. */
import type { DoudizhuAction, DoudizhuView, MahjongAction, MahjongView } from 'paili';

export type View = MahjongView | DoudizhuView;
export type Action = MahjongAction | DoudizhuAction;

export interface Player {
  name: string;
  /** Such as "offline". */
  status?: string;
}

export interface Session<GameView extends View = View> {
  view: GameView;
  /** The seat drawn at the bottom. It is `view.seat` for a player. */
  eyes: number;
  players: Player[];
  /** When the turn times out, as `Date.now()` counts. */
  deadline?: number | null;
  /** Resolves to the reason, in the player's language, if the move is refused. */
  act(action: Action): Promise<string | null>;
}

export function isMahjong(view: View): view is MahjongView {
  return 'wallCount' in view;
}

export type Place = 'bottom' | 'right' | 'top' | 'left';

const PLACES: Record<number, Place[]> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'right', 'left'],
  4: ['bottom', 'right', 'top', 'left'],
};

/** Play runs anticlockwise, so the next seat is on the right. */
export function placeOf({ view, eyes }: Session, seat: number): Place {
  const players = view.seats.length;
  return PLACES[players][(seat - eyes + players) % players];
}
