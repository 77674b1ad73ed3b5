/**
 * A room's history as bytes. Each entry is an audience, an id, a two-byte length and a payload, as
 * `core/base/events.h` defines. An entry with no audience is the glue's own: an action or an abort.
 */
import { PL_EVENT_SETTLED, PL_VIEWERS } from '../abi/constants.generated';

export const HEADER_BYTES = 4;
/** Beside each viewer's events, the log counts the settled hands under this index. */
export const SETTLED = PL_VIEWERS;
/** A search starts at most this many bytes before what it wants. */
const CHECKPOINT_BYTES = 1024;
const OFFSET = SETTLED + 1;

export interface Bytes {
  bytes: Uint8Array;
  length: number;
}

export interface Log extends Bytes {
  /** How many entries each counter has counted, and then the offset at which that holds. */
  counts: number[];
  /** Earlier values of `counts`. */
  checkpoints: number[][];
}

export function createLog(): Log {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0];
  return { bytes: new Uint8Array(0), length: 0, counts, checkpoints: [counts.slice()] };
}

export function append(buffer: Bytes, more: ArrayLike<number>): void {
  const length = buffer.length + more.length;
  if (length > buffer.bytes.length) {
    const grown = new Uint8Array(length + (length >> 2) + 64);
    grown.set(buffer.bytes);
    buffer.bytes = grown;
  }
  buffer.bytes.set(more, buffer.length);
  buffer.length = length;
}

export function endOfEntry(bytes: Uint8Array, at: number): number {
  return at + HEADER_BYTES + bytes[at + 2] + 256 * bytes[at + 3];
}

/** Counts the entry that `counts` stands at, and moves past it. */
function countEntry(bytes: Uint8Array, counts: number[]): void {
  const at = counts[OFFSET];
  for (let viewer = 0; viewer < PL_VIEWERS; viewer++) counts[viewer] += (bytes[at] >> viewer) & 1;
  if (bytes[at + 1] === PL_EVENT_SETTLED) counts[SETTLED]++;
  counts[OFFSET] = endOfEntry(bytes, at);
}

export function appendEntries(log: Log, entries: ArrayLike<number>): void {
  const { counts, checkpoints } = log;
  append(log, entries);
  while (counts[OFFSET] < log.length) {
    countEntry(log.bytes, counts);
    if (counts[OFFSET] > checkpoints.length * CHECKPOINT_BYTES) checkpoints.push(counts.slice());
  }
}

/**
 * Visits the entries from a point at which `counter` is `from` or less, until `visit` returns true.
 * `counts` includes the entry visited.
 */
export function scan(
  log: Log,
  counter: number,
  from: number,
  visit: (at: number, counts: number[]) => unknown,
): void {
  let index = log.checkpoints.length - 1;
  while (index && log.checkpoints[index][counter] > from) index--;
  const counts = log.checkpoints[index].slice();
  for (let at = counts[OFFSET]; at < log.length; at = counts[OFFSET]) {
    countEntry(log.bytes, counts);
    if (visit(at, counts)) return;
  }
}
