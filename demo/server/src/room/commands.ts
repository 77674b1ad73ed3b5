/** What a seated player may ask of a room, and who may ask it when. */
import type { Outcome, Request } from '../../../client/protocol';
import { refuse } from '../../../client/refusals';
import type { DurableRoom } from './durable-room';
import { addBot, castVote, humanSeats, setLeft, setReady, vacate } from './seating';
import type { Seating } from './seating';
import type { Turns } from './turns';

export type Command = Exclude<Request, { type: 'sync' | 'ping' }>;

export const OK = { ok: true } as const;

export async function reseat(room: DurableRoom, seating: Seating): Promise<Outcome> {
  if (!seating.ok) return seating;
  await room.update(seating.room);
  return OK;
}

function hostCommand(room: DurableRoom, turns: Turns, command: Command): Seating {
  const { document } = room;
  if (command.type === 'addBot') return addBot(document, command.level);
  if (command.type === 'remove') {
    return turns.isOnline(command.seat) ? refuse('SEAT_IN_USE') : vacate(document, command.seat);
  }
  if (command.type !== 'vote' || !command.agree) return { ok: true, room: document };
  if (document.matched) return refuse('NOT_ALLOWED', 'A quick match is not the host’s to close.');
  // A lobby that no one sits in is closed.
  return { ok: true, room: { ...document, host: null, seats: document.seats.map(() => null) } };
}

async function inLobby(
  room: DurableRoom,
  turns: Turns,
  seat: number,
  command: Command,
): Promise<Outcome> {
  const { document } = room;
  switch (command.type) {
    case 'act':
    case 'auto':
      return refuse('NOT_STARTED');
    case 'ready':
      if (document.matched && !command.ready)
        return refuse('NOT_ALLOWED', 'In a quick match everyone is ready.');
      return reseat(room, setReady(document, seat, command.ready));
    case 'leave':
      return reseat(room, vacate(document, seat));
    default:
      if (seat !== document.host) return refuse('NOT_HOST');
      return reseat(room, hostCommand(room, turns, command));
  }
}

async function inPlay(
  room: DurableRoom,
  turns: Turns,
  seat: number,
  command: Command,
): Promise<Outcome> {
  switch (command.type) {
    case 'act': {
      // Others see `auto`, so an answer that they may not know of must leave it alone.
      const secret = turns.askOf(seat)?.secret;
      const outcome = await room.act(seat, command.action, command.prompt);
      if (outcome.ok && !secret) turns.attendance[seat].auto = false;
      return outcome;
    }
    case 'auto':
      turns.attendance[seat].auto = command.on;
      return OK;
    case 'leave': {
      turns.attendance[seat].auto = true;
      const next = setLeft(room.document, seat, true);
      const deserted = next.seats.every((sitter) => sitter?.bot || sitter?.left);
      await (deserted ? room.abort() : room.update(next));
      return OK;
    }
    case 'vote': {
      const next = castVote(room.document, seat, command.agree);
      const unanimous = next.vote?.agreed.length === humanSeats(next).length;
      await (unanimous ? room.abort() : room.update(next));
      return OK;
    }
    default:
      return refuse('ALREADY_STARTED');
  }
}

export async function obey(
  room: DurableRoom,
  turns: Turns,
  seat: number,
  command: Command,
): Promise<Outcome> {
  if (room.stage === 'over') return command.type === 'leave' ? OK : refuse('FINISHED');
  return (room.stage === 'lobby' ? inLobby : inPlay)(room, turns, seat, command);
}
