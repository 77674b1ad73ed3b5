/** The verbs of a table, the same for both games. */
import {
  PL_ANY_PROMPT,
  PL_BAD_ACTION,
  PL_MAX_HANDS,
  PL_MAX_PIECES,
  PL_MAX_PROMPT,
  PL_OK,
  PL_VIEWER_ALL,
  PL_VIEWER_SPECTATOR,
} from '../abi/constants.generated';
import { PlSetupWire } from '../abi/schemas.generated';
import { checkKeys } from '../abi/wire';
import { expected, guard } from '../common/error';
import { fieldsOf, isIntegerIn, mapList } from '../common/values';
import { answer, packAction, rulesWithWilds } from './client';
import type { Answer } from './client';
import type { GameTypes } from './game';
import { scan } from './log';
import { record } from './record';
import type { GameRecord } from './record';
import {
  ABORT_ENTRY,
  actionEntry,
  commit,
  coreView,
  enter,
  readerOf,
  readEvent,
  viewOf,
} from './room';
import type { Room } from './room';
import { save } from './save';
import { seedBytes } from './seed';
import type { Seed } from './seed';

/** A seat, or one who sees no hand, or one who sees them all. */
export type Viewer = number | 'spectator' | 'all';

export interface TableOptions {
  /** Left out, it comes from the platform's secure generator. */
  seed?: Seed;
  /** How many hands the room plays, from 1 (the default) to 1,000. */
  hands?: number;
  /** Who deals the first hand; seat 0 by default. */
  dealer?: number;
}

export interface ActOptions {
  /** The `prompt` of the view that the action answers. Any other value is `STALE_PROMPT`. */
  prompt?: number;
  /** The host's time, kept for the record. */
  at?: number;
}

/** The referee of a room. It has no clock and no network, and nothing to dispose. */
export interface Table<T extends GameTypes> {
  readonly finished: boolean;
  /** The seats that owe an action, ascending. For the host alone: it shows who can claim. */
  waitingOn(): number[];
  /** Every action that `act` would accept from the seat now. */
  legalActions(seat: number): T['action'][];
  /** What a time-out plays; null if the seat owes no action. */
  defaultAction(seat: number): T['action'] | null;
  /** Any value at all may be passed as `action`: a refusal changes nothing. */
  act(seat: number, action: T['action'] | null, options?: ActOptions): Answer;
  /** All that the viewer may know. */
  view(viewer: Viewer): T['view'];
  /** The viewer's events after `afterSeq`; by default, all of them. */
  events(viewer: Viewer, afterSeq?: number): T['event'][];
  /** Ends the room early. The hand in play pays nothing. */
  abort(): void;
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

/** Deals the first hand of a new room. */
export function open(room: Room, options: unknown): Room {
  const { engine, game } = room;
  const fields = fieldsOf(options, 'BAD_OPTION', 'options');
  checkKeys(fields, ['seed', 'hands', 'dealer', game.pieces], 'options');
  const { hands = 1, dealer = 0, [game.pieces]: given } = fields;
  if (!isIntegerIn(hands, 1, PL_MAX_HANDS)) {
    expected('BAD_OPTION', 'hands', `from 1 to ${PL_MAX_HANDS}`, hands);
  }
  const piece = (value: unknown): unknown =>
    isIntegerIn(value, 0, 255)
      ? value
      : expected(game.pieceError, `each of ${game.pieces}`, 'a tile or card', value);
  const pieces =
    given === undefined ? given : mapList(given, game.pieceError, PL_MAX_PIECES, piece);
  const setup = { seed: seedBytes(fields.seed), hands, dealer, pieces };
  // The dealer is all that can still be wrong.
  const length = engine.send(PlSetupWire, setup, 'BAD_SEAT', 'options');
  room.rules.activate();
  commit(room, engine.wasm.table_open(game.id, length), []);
  return room;
}

function promptNumber(prompt: unknown): number {
  if (prompt === undefined) return PL_ANY_PROMPT;
  return isIntegerIn(prompt, 0, PL_MAX_PROMPT) ? prompt : PL_MAX_PROMPT + 1;
}

function act(room: Room, seat: number, action: unknown, options: unknown): Answer {
  const { engine, game } = room;
  const fields = fieldsOf(options, 'BAD_OPTION', 'options');
  const { prompt, at } = fields as ActOptions;
  checkKeys(fields, ['prompt', 'at'], 'options');
  if (at !== undefined && (typeof at !== 'number' || !isFinite(at))) {
    expected('BAD_OPTION', 'at', 'a finite number', at);
  }
  const packed = packAction(game, action);
  enter(room);
  engine.input.set(packed);
  const result = engine.wasm.table_act(game.id, seat, promptNumber(prompt), packed.length);
  if (-result >= PL_BAD_ACTION) return answer(-result);
  commit(room, result, actionEntry(seat, packed, at));
  return answer(PL_OK);
}

function legalActions(room: Room, seat: number): object[] {
  const { engine, game } = room;
  const view = coreView(room, seat);
  // Only a forged save can hold wilds or a last play that the rules will not read.
  return guard('BAD_SAVE', 'save', () => {
    if (!game.moreActions || !view.asked) return view.actions;
    const rules = rulesWithWilds(engine, game, room.rules.options, view.wilds);
    return game.moreActions(view, rules).concat(view.actions);
  });
}

function defaultAction(room: Room, seat: number): object {
  const { engine, game } = room;
  enter(room);
  return engine.receive(game.action, engine.wasm.table_default(game.id, seat)) as object;
}

function eventsOf(room: Room, viewer: number, afterSeq: unknown = 0): GameTypes['event'][] {
  if (!isIntegerIn(afterSeq, 0, Infinity)) {
    return expected('BAD_EVENT', 'afterSeq', 'an integer from 0', afterSeq);
  }
  const { bytes } = room.log;
  const events: GameTypes['event'][] = [];
  scan(room.log, viewer, afterSeq, (at, counts) => {
    if ((bytes[at] >> viewer) & 1 && counts[viewer] > afterSeq) {
      events.push(readEvent(room, readerOf(room, bytes, at), counts[viewer]));
    }
  });
  return events;
}

function abort(room: Room): void {
  if (!room.asked) return;
  enter(room);
  commit(room, room.engine.wasm.table_abort(room.game.id), [0, ABORT_ENTRY, 0, 0]);
}

/** The room stays inside the closures, so logging or serialising a table shows no secret. */
export function createTable(room: Room): Table<GameTypes> {
  const table = {
    finished: !room.asked,
    waitingOn: () => [0, 1, 2, 3].filter((seat) => (room.asked >> seat) & 1),
    legalActions: (seat: number) => legalActions(room, seatOf(room.players, seat)),
    defaultAction: (seat: number) => (isAsked(room, seat) ? defaultAction(room, seat) : null),
    act(seat: number, action: unknown, options?: ActOptions) {
      const result = act(room, seatOf(room.players, seat), action, options);
      table.finished = !room.asked;
      return result;
    },
    view: (viewer: Viewer) => viewOf(room, viewerOf(room, viewer)),
    events: (viewer: Viewer, afterSeq?: number) => eventsOf(room, viewerOf(room, viewer), afterSeq),
    abort() {
      abort(room);
      table.finished = true;
    },
    save: () => save(room),
    record: (options?: object) => record(room, options),
  };
  return table;
}
