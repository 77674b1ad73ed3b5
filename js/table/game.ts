/** What a game supplies so that the shared verbs can run its tables. */
import type { Engine } from '../abi/engine';
import type { RoomView } from '../abi/types.generated';
import type { EventTable, Schema } from '../abi/wire';
import type { ErrorCode } from '../common/error';
import type { CompiledRules } from '../common/rules';

/** What the glue adds to the core's view. */
export interface ViewHeader<Settings> {
  /** The `seq` of the viewer's latest event. */
  seq: number;
  /** The room's rules. */
  options: Settings;
}

/** The part of a view that the shared verbs rely on. */
export interface AnyView extends RoomView, ViewHeader<object> {
  wilds: number[];
  seats: { ready: boolean }[];
  result: { deltas: number[] } | null;
  actions: object[];
}

/** The types in which one game's tables differ from the other's. */
export interface GameTypes {
  view: AnyView;
  action: object;
  event: { seq: number; type: string };
  rules: object;
}

export interface Game<T extends GameTypes = GameTypes> {
  id: number;
  name: 'mahjong' | 'doudizhu';
  /** The table option that fixes the first deal, and the error for a bad piece in it. */
  pieces: 'wall' | 'deck';
  pieceError: ErrorCode;
  /** A view as the table gives it, and the part of one that the core takes back. */
  view: Schema;
  seatView: Schema;
  action: Schema;
  events: () => EventTable;
  ranking: Schema<{ action: object; score: number }[]>;
  /** Lays `options` over the default preset. Both throw `BAD_OPTION`. */
  compile(engine: Engine, options: unknown): CompiledRules<object>;
  rules(engine: Engine, options: unknown): T['rules'];
  /**
   * Changes `view` in place, after the shared half of the fold has. It sees every event of a
   * known type, and may keep any part of it.
   */
  fold(view: T['view'], event: T['event']): void;
  /** The legal actions that a view does not list. */
  moreActions?(view: T['view'], rules: T['rules']): T['action'][];
}
