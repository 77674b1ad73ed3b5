/** A table's private data, and the calls that bring it into the core and take it back out. */
import type { Engine } from '../abi/engine';
import { readValue, readVarint } from '../abi/wire';
import type { Reader, Schema } from '../abi/wire';
import type { CompiledRules } from '../common/rules';
import { copy } from '../common/values';
import type { Fields } from '../common/values';
import type { AnyView, Game, GameTypes } from './game';
import { append, appendEntries, createLog, HEADER_BYTES } from './log';
import type { Bytes, Log } from './log';

/** The ids of the log's entries that have no audience. */
export const ACTION_ENTRY = 0;
export const ABORT_ENTRY = 1;

export interface Room {
  engine: Engine;
  game: Game;
  rules: CompiledRules<object>;
  /** The packed table. The core's copy is only a cache of it. */
  state: Bytes;
  log: Log;
  players: number;
  /** The seats that owe an action, as a mask. */
  asked: number;
}

/** An action as a record keeps it. */
export interface RecordedAction<Action> {
  seat: number;
  action: Action;
  /** The `seq` of the last event before it. */
  seq: number;
  /** The host's time, if it gave one. */
  at?: number;
}

export function createRoom(engine: Engine, game: Game, rules: CompiledRules<object>): Room {
  const state = { bytes: new Uint8Array(0), length: 0 };
  return { engine, game, rules, state, log: createLog(), players: 0, asked: 0 };
}

function becomeResident(room: Room): void {
  const { engine, game } = room;
  engine.resident = room.state;
  room.players = engine.wasm.table_players();
  room.asked = engine.wasm.table_asked(game.id);
}

/** Makes this the table that the core's next calls are about. */
export function enter(room: Room): void {
  const { engine, state } = room;
  room.rules.activate();
  if (engine.resident === state) return;
  engine.resident = null;
  engine.input.set(state.bytes.subarray(0, state.length));
  engine.check(engine.wasm.table_load(room.game.id, state.length));
  becomeResident(room);
}

/** Keeps what a call did: its events, which are `result` bytes of output, and the new state. */
export function commit(room: Room, result: number, cause: number[]): void {
  const { engine, state, log } = room;
  engine.resident = null;
  const events = engine.output.subarray(0, engine.check(result));
  appendEntries(log, cause);
  appendEntries(log, events);
  state.length = 0;
  append(state, engine.output.subarray(0, engine.wasm.table_pack(room.game.id)));
  becomeResident(room);
}

/** Reads `bytes` for this room, whose options give its own fans their names. */
export function readerOf(room: Room, bytes: Uint8Array, at: number): Reader {
  return { bytes, at, options: room.rules.options };
}

/** The core's view, which has no `seq` or `options` yet. */
export function coreView(room: Room, viewer: number): AnyView {
  const { engine, game } = room;
  enter(room);
  engine.wasm.table_view(game.id, viewer);
  return readValue(game.view, readerOf(room, engine.output, 0)) as AnyView;
}

export function viewOf(room: Room, viewer: number): AnyView {
  const view = coreView(room, viewer);
  view.seq = room.log.counts[viewer];
  view.options = copy(room.rules.options);
  return view;
}

/** Reads the log entry that `reader` stands at, and moves past it. */
export function readEvent(room: Room, reader: Reader, seq: number): GameTypes['event'] {
  const [type, payload] = room.game.events()[reader.bytes[reader.at + 1]] as [string, Schema];
  reader.at += HEADER_BYTES;
  return payload.read(reader, readVarint(reader), { seq, type } as Fields) as GameTypes['event'];
}

const time = new DataView(new ArrayBuffer(8));

/** The seat, whether a time follows, the time as a big-endian double, and the packed action. */
export function actionEntry(seat: number, action: number[], at: number | undefined): number[] {
  const entry = [0, ACTION_ENTRY, 0, 0, seat, at === undefined ? 0 : 1];
  time.setFloat64(0, at || 0);
  for (let i = 0; i < 8 * entry[5]; i++) entry.push(time.getUint8(i));
  // No action packs to more than a byte's worth of length.
  entry[2] = entry.length + action.length - HEADER_BYTES;
  return entry.concat(action);
}

/** Reads what `actionEntry` wrote, and moves past it. */
export function readAction(room: Room, reader: Reader, seq: number): RecordedAction<unknown> {
  reader.at += HEADER_BYTES;
  const seat = readVarint(reader);
  const timed = readVarint(reader);
  for (let i = 0; timed && i < 8; i++) time.setUint8(i, reader.bytes[reader.at++]);
  const action = readValue(room.game.action, reader);
  return timed ? { seat, action, seq, at: time.getFloat64(0) } : { seat, action, seq };
}
