/** A whole room as bytes; `docs/formats.md` gives the layout. */
import { expected, fail, guard } from '../common/error';
import { isList, isObject } from '../common/values';
import { PL_INPUT_BYTES, PL_PACKET_CHECKSUM } from '../engine/constants.generated';
import { readVarint, writeVarint } from '../wire/schema';
import type { Reader } from '../wire/schema';
import type { Host } from './host';
import { append, countNewEntries, endOfEntry, HEADER_BYTES } from './log';
import { addChecksum, isIntact, listOfBytes } from './packet';
import {
  ABORT_ENTRY,
  ACTION_ENTRY,
  createRoom,
  enter,
  packState,
  readAction,
  readerOf,
  readEvent,
} from './room';
import type { Room } from './room';

const MAGIC = [0x70, 0x61, 0x69, 0x6c];
const VERSION = 1;
const MAX_SAVE_BYTES = 64 * 1024 * 1024;

export function save(room: Room): Uint8Array {
  const { host, rules, log } = room;
  const state = packState(room);
  const head = MAGIC.concat(VERSION, host.engine.id);
  const options = JSON.stringify(rules.options);
  writeVarint(head, options.length);
  for (let i = 0; i < options.length; i++) writeVarint(head, options.charCodeAt(i));
  writeVarint(head, state.length);
  const bytes = new Uint8Array(head.length + state.length + log.length + PL_PACKET_CHECKSUM);
  bytes.set(head);
  bytes.set(state.bytes.subarray(0, state.length), head.length);
  bytes.set(log.bytes.subarray(0, log.length), head.length + state.length);
  return addChecksum(bytes);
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
function verifiedBytes(game: number, saved: unknown): Uint8Array {
  const list = listOfBytes(saved);
  if (!isList(list) || list.length > MAX_SAVE_BYTES) {
    return expected('BAD_SAVE', 'the save', 'a Uint8Array of at most 64 MiB', saved);
  }
  const bytes = new Uint8Array(list as ArrayLike<number>);
  const end = bytes.length - PL_PACKET_CHECKSUM;
  insist(
    end > MAGIC.length && MAGIC.every((byte, i) => bytes[i] === byte),
    'save',
    "is not paili's",
  );
  checkOrigin('save', bytes[MAGIC.length], VERSION, bytes[MAGIC.length + 1] === game);
  insist(isIntact(bytes), 'save');
  return bytes.subarray(0, end);
}

function readOptions(reader: Reader): object {
  const length = readVarint(reader);
  insist(length <= 8 * PL_INPUT_BYTES, 'save');
  let text = '';
  while (text.length < length) text += String.fromCharCode(readVarint(reader));
  const options: unknown = JSON.parse(text);
  insist(isObject(options), 'save');
  return options as object;
}

/** Reads every entry now, so that no later call can meet one that it cannot read. */
function checkEntries(room: Room): void {
  const { bytes, length } = room.log;
  const reader = readerOf(room, 0);
  insist(length, 'save');
  for (let at = 0; at < length; at = reader.at) {
    if (bytes[at]) readEvent(room, reader, 0);
    else if (bytes[at + 1] === ACTION_ENTRY) readAction(room, reader, 0);
    else if (bytes[at + 1] === ABORT_ENTRY) reader.at += HEADER_BYTES;
    insist(reader.at === endOfEntry(bytes, at) && reader.at <= length, 'save');
  }
}

export function restore(host: Host, saved: unknown): Room {
  return guard('BAD_SAVE', 'save', () => {
    const bytes = verifiedBytes(host.engine.id, saved);
    const reader = { bytes, at: MAGIC.length + 2 };
    const room = createRoom(host, host.savedRules(readOptions(reader)));
    const length = readVarint(reader);
    const entries = bytes.subarray(reader.at + length);
    append(room.log, entries, entries.length);
    room.restoredBytes = entries.length;
    checkEntries(room);
    countNewEntries(room.log);
    append(room.state, bytes.subarray(reader.at), length);
    enter(room);
    return room;
  });
}
