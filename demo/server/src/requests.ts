/** The shapes that a client's calls and messages must have. Unknown fields are dropped. */
import { z } from 'zod';
import { GAME_NAMES } from '../../client/protocol';
import type { Outcome, Request } from '../../client/protocol';
import { refuse } from '../../client/refusals';
import type { ServerCode } from '../../client/refusals';
import { MAX_HANDS } from './config';

/** No control characters, and none that would turn the text after a name around. */
const NAME = /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]{1,16}$/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

const name = z
  .string()
  .trim()
  .refine((text) => NAME.test(text) && VISIBLE.test(text), 'must be 1 to 16 printable characters');
const code = z.string().regex(/^\d{6}$/, 'must be six digits');
const id = z.string().max(64);
const count = z.int().min(0);

/** What every call may say. A client that names no games is of release 0.1.0. */
const Call = z.object({ games: z.array(z.string()).optional() });

export const CreateCall = Call.extend({
  name,
  game: z.enum(GAME_NAMES),
  preset: z.string().optional(),
  options: z.record(z.string(), z.unknown()).optional(),
  hands: z.int().min(1).max(MAX_HANDS).optional(),
});
export const WatchCall = Call.extend({ code, id: id.optional() });
export const JoinCall = WatchCall.extend({ name: name.optional() });
export const RecordCall = Call.extend({ id });
export const HistoryCall = Call.extend({ unfinished: z.boolean().default(false) });

export const Envelope = z.looseObject({ id: count });

export const SocketRequest: z.ZodType<Request> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sync'), seq: count.optional(), past: z.boolean().optional() }),
  // The table judges the action, whatever it is.
  z.object({ type: z.literal('act'), action: z.unknown(), prompt: count }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('addBot'), level: z.enum(['easy', 'normal', 'hard']) }),
  z.object({ type: z.literal('remove'), seat: count }),
  z.object({ type: z.literal('auto'), on: z.boolean() }),
  z.object({ type: z.literal('vote'), agree: z.boolean() }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('ping') }),
]);

/** The fields that a player fills in, whose refusals a page can show. */
const CODES: Record<string, ServerCode> = {
  name: 'BAD_NAME',
  code: 'NO_SUCH_ROOM',
  game: 'BAD_OPTION',
  preset: 'BAD_OPTION',
  options: 'BAD_OPTION',
  hands: 'BAD_OPTION',
};

export function parse<T>(shape: z.ZodType<T>, input: unknown): Outcome<{ value: T }> {
  const result = shape.safeParse(input);
  if (result.success) return { ok: true, value: result.data };
  const [{ path, message }] = result.error.issues;
  const field = String(path[0] ?? 'message');
  return refuse(CODES[field] ?? 'BAD_MESSAGE', `${field}: ${message}`);
}
