/** The bytes around whatever is packed for another program; `docs/formats.md` gives the layout. */
import { expected, fail } from '../common/error';
import type { ErrorCode } from '../common/error';
import { isList } from '../common/values';
import {
  PL_PACKET_CHECKSUM,
  PL_PACKET_HEADER,
  PL_PACKET_VERSION,
} from '../engine/constants.generated';
import { checksum } from './checksum';

/** A packet as it arrives. */
export type Packet = ArrayLike<number> | ArrayBuffer;

const MAX_PACKET_BYTES = 64 * 1024 * 1024;

function checksumOf(bytes: Uint8Array): number {
  return checksum(bytes.length - PL_PACKET_CHECKSUM, (index) => bytes[index]);
}

/** Fills in the checksum with which a packet or a save ends. */
export function addChecksum(bytes: Uint8Array): Uint8Array {
  const end = bytes.length - PL_PACKET_CHECKSUM;
  const sum = checksumOf(bytes);
  for (let i = 0; i < PL_PACKET_CHECKSUM; i++) bytes[end + i] = sum >>> (24 - 8 * i);
  return bytes;
}

export function isIntact(bytes: Uint8Array): boolean {
  let given = 0;
  for (let i = bytes.length - PL_PACKET_CHECKSUM; i < bytes.length; i++)
    given = given * 256 + bytes[i];
  return given === checksumOf(bytes);
}

/** Joins the parts of a body into a packet. */
export function seal(kind: number, game: number, parts: ArrayLike<number>[]): Uint8Array {
  const end = parts.reduce((length, part) => length + part.length, PL_PACKET_HEADER);
  const bytes = new Uint8Array(end + PL_PACKET_CHECKSUM);
  let at = PL_PACKET_HEADER;
  bytes.set([kind, PL_PACKET_VERSION, game]);
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return addChecksum(bytes);
}

/** A buffer as a list of its bytes, and any other value as it is. */
export function listOfBytes(value: unknown): unknown {
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : value;
}

/** A copy of a packet's body, or else `code` is thrown. */
export function unseal(kind: number, game: number, packet: unknown, code: ErrorCode): Uint8Array {
  const list = listOfBytes(packet);
  if (!isList(list) || list.length > MAX_PACKET_BYTES) {
    return expected(code, 'the packet', 'a Uint8Array of at most 64 MiB', packet);
  }
  const bytes = new Uint8Array(list as ArrayLike<number>);
  const end = bytes.length - PL_PACKET_CHECKSUM;
  if (end < PL_PACKET_HEADER || bytes[0] !== kind) {
    fail(code, 'the bytes are not the kind of packet that this call takes');
  }
  if (bytes[1] > PL_PACKET_VERSION) {
    fail(code, `the packet has version ${bytes[1]}, from a newer release`);
  }
  if (bytes[1] !== PL_PACKET_VERSION || !isIntact(bytes)) fail(code, 'the packet is damaged');
  if (bytes[2] !== game) fail(code, 'the packet is of another game');
  return bytes.subarray(PL_PACKET_HEADER, end);
}
