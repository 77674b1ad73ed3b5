/** A whole room as bytes; `docs/formats.md` gives the layout. */
import { PL_INPUT_BYTES } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { readVarint, writeVarint } from '../abi/wire';
import type { Reader } from '../abi/wire';
import { expected, fail, guard } from '../common/error';
import { isList, isObject } from '../common/values';
import { checksum } from './checksum';
import { compiled } from './client';
import type { Game } from './game';
import { appendEntries, endOfEntry, HEADER_BYTES } from './log';
import {
  ABORT_ENTRY,
  ACTION_ENTRY,
  createRoom,
  enter,
  readAction,
  readerOf,
  readEvent,
} from './room';
import type { Room } from './room';

const MAGIC = [0x70, 0x61, 0x69, 0x6c];
const VERSION = 1;
const CHECKSUM_BYTES = 4;
const MAX_SAVE_BYTES = 64 * 1024 * 1024;

function checksumOf(bytes: Uint8Array): number {
  return checksum(bytes.length - CHECKSUM_BYTES, (index) => bytes[index]);
}

export function save({ game, rules, state, log }: Room): Uint8Array {
  const head = MAGIC.concat(VERSION, game.id);
  const options = JSON.stringify(rules.options);
  writeVarint(head, options.length);
  for (let i = 0; i < options.length; i++) writeVarint(head, options.charCodeAt(i));
  writeVarint(head, state.length);
  const bytes = new Uint8Array(head.length + state.length + log.length + CHECKSUM_BYTES);
  bytes.set(head);
  bytes.set(state.bytes.subarray(0, state.length), head.length);
  bytes.set(log.bytes.subarray(0, log.length), head.length + state.length);
  new DataView(bytes.buffer).setUint32(bytes.length - CHECKSUM_BYTES, checksumOf(bytes));
  return bytes;
}

/** Throws unless `holds`. `fault` ends the sentence "the save ...". */
export function insist(holds: unknown, what: string, fault = 'is damaged'): void {
  if (!holds) fail('BAD_SAVE', `the ${what} ${fault}`);
}

/** The checks that a save and a record share. */
export function checkOrigin(
  what: string,
  version: unknown,
  newest: number,
  sameGame: boolean,
): void {
  const newer = typeof version === 'number' && version > newest;
  insist(!newer, what, `has version ${newer && version}, from a newer release`);
  insist(version === newest, what);
  insist(sameGame, what, 'is of another game');
}

/** The save's own copy of its bytes, less the checksum. */
function verifiedBytes(game: Game, saved: unknown): Uint8Array {
  const isBuffer = Object.prototype.toString.call(saved) === '[object ArrayBuffer]';
  const list = isBuffer ? new Uint8Array(saved as ArrayBuffer) : saved;
  if (!isList(list) || list.length > MAX_SAVE_BYTES) {
    return expected('BAD_SAVE', 'the save', 'a Uint8Array of at most 64 MiB', saved);
  }
  const bytes = new Uint8Array(list as ArrayLike<number>);
  const end = bytes.length - CHECKSUM_BYTES;
  insist(
    end > MAGIC.length && MAGIC.every((byte, i) => bytes[i] === byte),
    'save',
    "is not paili's",
  );
  checkOrigin('save', bytes[MAGIC.length], VERSION, bytes[MAGIC.length + 1] === game.id);
  insist(new DataView(bytes.buffer).getUint32(end) === checksumOf(bytes), 'save');
  return bytes.subarray(0, end);
}

function readOptions(reader: Reader): unknown {
  const length = readVarint(reader);
  insist(length <= 8 * PL_INPUT_BYTES, 'save');
  let text = '';
  while (text.length < length) text += String.fromCharCode(readVarint(reader));
  const options: unknown = JSON.parse(text);
  insist(isObject(options), 'save');
  return options;
}

/** Reads every entry now, so that no later call can meet one that it cannot read. */
function checkEntries(room: Room, entries: Uint8Array): void {
  const reader = readerOf(room, entries, 0);
  insist(entries.length, 'save');
  for (let at = 0; at < entries.length; at = reader.at) {
    if (entries[at]) readEvent(room, reader, 0);
    else if (entries[at + 1] === ACTION_ENTRY) readAction(room, reader, 0);
    else if (entries[at + 1] === ABORT_ENTRY) reader.at += HEADER_BYTES;
    insist(reader.at === endOfEntry(entries, at), 'save');
  }
}

export function restore(engine: Engine, game: Game, saved: unknown): Room {
  return guard('BAD_SAVE', 'save', () => {
    const bytes = verifiedBytes(game, saved);
    const reader = { bytes, at: MAGIC.length + 2 };
    const room = createRoom(engine, game, compiled(engine, game, readOptions(reader)));
    const length = readVarint(reader);
    const entries = bytes.subarray(reader.at + length);
    checkEntries(room, entries);
    appendEntries(room.log, entries);
    room.state = { bytes: new Uint8Array(bytes.subarray(reader.at, reader.at + length)), length };
    enter(room);
    return room;
  });
}
