/** All that the table's UI knows. A local game, an online room and a replay each make one. */
import type { CardStats, DoudizhuAction, DoudizhuEvent, DoudizhuPlay, DoudizhuView } from 'paili';
import type { MahjongAction, MahjongEvent, MahjongStats, MahjongView } from 'paili';
import type { GuandanAction, GuandanEvent, GuandanPlay, GuandanView } from 'paili/guandan';
import type {
  PaodekuaiAction,
  PaodekuaiEvent,
  PaodekuaiPlay,
  PaodekuaiView,
} from 'paili/paodekuai';
import type { Hand } from '../../../client/hands';
import { gameNamed } from '../games';
import type { CardGameName, GameName } from '../games';
import { language } from '../language';

export type CardView = DoudizhuView | PaodekuaiView | GuandanView;
export type CardAction = DoudizhuAction | PaodekuaiAction | GuandanAction;
export type Play = DoudizhuPlay | PaodekuaiPlay | GuandanPlay;
export type View = MahjongView | CardView;
export type Action = MahjongAction | CardAction;
export type TableEvent = MahjongEvent | DoudizhuEvent | PaodekuaiEvent | GuandanEvent;
export type Stats = MahjongStats | CardStats;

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
  /** The viewer's events, from this hand's deal up to the view. */
  events: TableEvent[];
  /** The hand before this one, whose bill can still be read. */
  lastHand?: Hand | null;
  /** `table.stats()`, for the final bill. */
  stats?: Stats[] | null;
  /** A move has been sent, and not yet answered. */
  pending?: boolean;
  /** Resolves to the reason, in the player's language, if the move is refused. */
  act(action: Action): Promise<string | null>;
}

export function isMahjong(view: View): view is MahjongView {
  return 'wallCount' in view;
}

export function cardGameOf(view: CardView): CardGameName {
  return 'landlord' in view ? 'doudizhu' : 'teams' in view ? 'guandan' : 'paodekuai';
}

export function gameOf(view: View): GameName {
  return isMahjong(view) ? 'mahjong' : cardGameOf(view);
}

export function describeRoom(view: View): string {
  return gameNamed(gameOf(view)).rules(undefined, view.options).describe(language);
}

/** What a seat has gained in this hand so far, such as kong money. */
export function handTotal({ ledger }: View, seat: number): number {
  return ledger.reduce(
    (sum, { from, to, amount }) => sum + (to === seat ? amount : from === seat ? -amount : 0),
    0,
  );
}

/** A seat's total, with the payments of a hand that is still in play. */
export function runningTotal(view: View, seat: number): number {
  return view.totals[seat] + (view.result ? 0 : handTotal(view, seat));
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
