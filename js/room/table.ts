/** The verbs of a table, the same for every game. */
import { expected } from '../common/error';
import { fieldsOf, isIntegerIn } from '../common/values';
import { receive, send } from '../engine/engine';
import { checkKeys } from '../wire/schema';
import { sendAction } from './client';
import type { Answer } from './client';
import {
  PL_ANY_PROMPT,
  PL_MAX_PROMPT,
  PL_VIEWER_ALL,
  PL_VIEWER_SPECTATOR,
} from './constants.generated';
import type { RoomTypes } from './game';
import { mapEntries } from './log';
import { packEvents, packView } from './pack';
import type { Packet } from './packet';
import { record, settledEvents } from './record';
import type { GameRecord } from './record';
import { commit, enter, logAbort, logAction, readerOf, readEvent, viewOf } from './room';
import type { Room } from './room';
import { PlToppedUpWire } from './schemas.generated';
import { save } from './save';

/** A seat, or one who sees no hand, or one who sees them all. */
export type Viewer = number | 'spectator' | 'all';

export interface ActOptions {
  /** The `prompt` of the view that the action answers. Any other value is `STALE_PROMPT`. */
  prompt?: number;
  /** The host's time, kept for the record. */
  at?: number;
}

const ACT_OPTIONS = ['prompt', 'at'];

/** The referee of a room. It has no clock and no network, and nothing to dispose. */
export interface Table<T extends RoomTypes> {
  readonly finished: boolean;
  /** The seats that owe an action, ascending. For the host alone: it shows who can claim. */
  waitingOn(): number[];
  /** Every action that `act` would accept from the seat now. */
  legalActions(seat: number): T['action'][];
  /** What a time-out plays; null if the seat owes no action. */
  defaultAction(seat: number): T['action'] | null;
  /** Any value at all may be passed as `action`, or a packet of one: a refusal changes nothing. */
  act(seat: number, action: T['action'] | Packet | null, options?: ActOptions): Answer;
  // By this signature a table fits a host's own type for the tables of several games.
  act(seat: number, action: T['action'] | null, options?: ActOptions): Answer;
  /** All that the viewer may know. */
  view(viewer: Viewer): T['view'];
  /** The viewer's events after `afterSeq`; by default, all of them. */
  events(viewer: Viewer, afterSeq?: number): T['event'][];
  /** The same two as small packets, for `unpackView` and `unpackEvents`. */
  packView(viewer: Viewer): Uint8Array;
  packEvents(viewer: Viewer, afterSeq?: number): Uint8Array;
  /** Ends the room early. The hand in play pays nothing, or with `settle` what it has so far. */
  abort(options?: { settle?: boolean }): void;
  /** Adds to a seat's balance in a coin room. Play goes on if it was waiting for that. */
  topUp(seat: number, amount: number): void;
  /** Each seat's part in the settled hands, for the final screen. */
  stats(): T['stats'][];
  /** The whole room, seed included. Never send it to a client. */
  save(): Uint8Array;
  /** The settled hands, or the one with this `handNumber`. Players may have it. */
  record(options?: { hand?: number }): GameRecord<T>;
}

function seatOf(players: number, seat: unknown): number {
  return isIntegerIn(seat, 0, players - 1)
    ? seat
    : expected('BAD_SEAT', 'the seat', `from 0 to ${players - 1}`, seat);
}

function viewerOf(room: Room, viewer: unknown): number {
  if (viewer === 'all') return PL_VIEWER_ALL;
  return viewer === 'spectator' ? PL_VIEWER_SPECTATOR : seatOf(room.players, viewer);
}

function isAsked(room: Room, seat: unknown): number {
  return (room.asked >> seatOf(room.players, seat)) & 1;
}

function promptNumber(prompt: unknown): number {
  if (prompt === undefined) return PL_ANY_PROMPT;
  return isIntegerIn(prompt, 0, PL_MAX_PROMPT) ? prompt : PL_MAX_PROMPT + 1;
}

function act(room: Room, seat: number, action: unknown, options: unknown): Answer {
  const { engine } = room.host;
  const fields = fieldsOf(options, 'BAD_OPTION', 'options');
  const { prompt, at } = fields as ActOptions;
  checkKeys(fields, ACT_OPTIONS, 'options');
  if (at !== undefined && (typeof at !== 'number' || !isFinite(at))) {
    expected('BAD_OPTION', 'at', 'a finite number', at);
  }
  const length = sendAction(room.host, action, () => enter(room));
  const result = engine.wasm.private_table_act(room.host.table, seat, promptNumber(prompt), length);
  const refusal = result < 0 && engine.refusal(result);
  if (refusal) return refusal;
  engine.check(result);
  logAction(room, seat, length, at);
  commit(room, result);
  return { ok: true };
}

function legalActions(room: Room, seat: number): object[] {
  const { engine, game } = room.host;
  enter(room);
  const result = engine.wasm.private_table_actions(room.host.table, seat);
  const listed = receive<object[]>(engine, game.readActions, result);
  return game.unlistedActions ? game.unlistedActions(room.host, seat).concat(listed) : listed;
}

function defaultAction(room: Room, seat: number): object {
  const { engine, game } = room.host;
  enter(room);
  return receive(
    engine,
    game.action.read,
    engine.wasm.private_table_default(room.host.table, seat),
  );
}

function seqOf(afterSeq: unknown = 0): number {
  return isIntegerIn(afterSeq, 0, Infinity)
    ? afterSeq
    : expected('BAD_EVENT', 'afterSeq', 'an integer from 0', afterSeq);
}

function eventsOf(room: Room, viewer: number, afterSeq: number): RoomTypes['event'][] {
  const reader = readerOf(room, 0);
  return mapEntries(room.log, viewer, afterSeq, (at, seq) => {
    reader.at = at;
    return readEvent(room, reader, seq);
  });
}

function waitingOn({ players, asked }: Room): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < players; seat++) if ((asked >> seat) & 1) seats.push(seat);
  return seats;
}

function abort(room: Room, options: unknown): void {
  const { engine } = room.host;
  // `abort` once took no argument, so it may be a timer's or an event's listener.
  const { settle = false } = Object(options) as { settle?: unknown };
  if (typeof settle !== 'boolean') expected('BAD_OPTION', 'settle', 'true or false', settle);
  if (!room.asked) return;
  enter(room);
  const length = engine.check(engine.wasm.private_table_abort(room.host.table, Number(settle)));
  logAbort(room);
  commit(room, length);
}

function topUp(room: Room, seat: number, amount: unknown): void {
  const { engine } = room.host;
  enter(room);
  const length = send(engine, PlToppedUpWire, { seat, amount }, 'BAD_OPTION', 'topUp');
  commit(room, engine.check(engine.wasm.private_table_top_up(room.host.table, length)));
}

/** A getter, since a host may freeze a table. All share it: one each would cost them a kilobyte. */
const FINISHED = {
  enumerable: true,
  get(this: Table<RoomTypes>): boolean {
    return this.waitingOn().length === 0;
  },
};

/** The room stays inside the closures, so logging or serialising a table shows no secret. */
export function createTable(room: Room): Table<RoomTypes> {
  const verbs: Omit<Table<RoomTypes>, 'finished'> = {
    waitingOn: () => waitingOn(room),
    legalActions: (seat: number) => (isAsked(room, seat) ? legalActions(room, seat) : []),
    defaultAction: (seat: number) => (isAsked(room, seat) ? defaultAction(room, seat) : null),
    act: (seat: number, action: unknown, options?: ActOptions) =>
      act(room, seatOf(room.players, seat), action, options),
    view: (viewer: Viewer) => viewOf(room, viewerOf(room, viewer)),
    events: (viewer: Viewer, afterSeq?: number) =>
      eventsOf(room, viewerOf(room, viewer), seqOf(afterSeq)),
    packView: (viewer: Viewer) => packView(room, viewerOf(room, viewer)),
    packEvents: (viewer: Viewer, afterSeq?: number) =>
      packEvents(room, viewerOf(room, viewer), seqOf(afterSeq)),
    abort: (options?: object) => abort(room, options),
    topUp: (seat: number, amount: number) => topUp(room, seatOf(room.players, seat), amount),
    stats: () => room.host.game.stats(settledEvents(room), room.players),
    save: () => save(room),
    record: (options?: object) => record(room, options),
  };
  return Object.defineProperty(verbs, 'finished', FINISHED) as Table<RoomTypes>;
}
