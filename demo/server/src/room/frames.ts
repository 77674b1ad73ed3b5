/**
 * Screens a socket's frames before Colyseus decodes them. Its decoders trust the lengths that a
 * frame states, so only the frames that our client sends are let through.
 */
import { Protocol } from '@colyseus/core';
import type { Refusal } from '../../../client/protocol';
import { refuse } from '../../../client/refusals';

// MessagePack's markers for a string, by the size of its length field.
const SHORT_STRING = 0xa0;
const STRING_8 = 0xd9;
const STRING_16 = 0xda;

const REQUEST = Buffer.from([
  Protocol.ROOM_DATA,
  SHORT_STRING + 'request'.length,
  ...Buffer.from('request'),
]);

function isOneString(bytes: Buffer): boolean {
  if (bytes[0] === STRING_8) return bytes.length === 2 + bytes[1];
  if (bytes[0] === STRING_16) return bytes.length === 3 + bytes[1] * 256 + bytes[2];
  return bytes.length <= 32 && bytes[0] === SHORT_STRING + bytes.length - 1 && bytes.length > 0;
}

function isWellFormed(frame: Buffer): boolean {
  if (frame.length === 1)
    return frame[0] === Protocol.JOIN_ROOM || frame[0] === Protocol.LEAVE_ROOM;
  return (
    REQUEST.equals(frame.subarray(0, REQUEST.length)) && isOneString(frame.subarray(REQUEST.length))
  );
}

/** One socket's screen. Its allowance refills evenly, and holds two seconds' worth. */
export function createScreen(perSecond: number): (frame: Buffer) => Refusal | null {
  const burst = 2 * perSecond;
  let allowance = burst;
  let lastAt = performance.now();
  return (frame) => {
    const now = performance.now();
    allowance = Math.min(burst, allowance + ((now - lastAt) * perSecond) / 1000) - 1;
    lastAt = now;
    if (allowance < 0)
      return refuse('TOO_FAST', `A socket may send ${perSecond} messages a second.`);
    return isWellFormed(frame) ? null : refuse('BAD_MESSAGE', 'Send "request" with JSON text.');
  };
}
