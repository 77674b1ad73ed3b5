/** The sockets in a room, and what each has been told. Nothing else sends table data. */
import type { Messages, Refusal, RoomInfo, Stats, Update } from '../../../client/protocol';
import type { TableEvent, View } from '../../../client/protocol';
import type { Table, Viewer } from '../games';

/** Further behind than this, a view is shorter than the events. */
const MOST_EVENTS = 300;

export interface Socket {
  send<Type extends keyof Messages>(type: Type, message: Messages[Type]): void;
  /** Tells the client why, and closes. */
  expel(reason: Refusal): void;
}

export interface Member {
  socket: Socket;
  guest: string;
  /** Null for a spectator. Fixed when the socket joins: no message can name a seat to act for. */
  seat: number | null;
  /** Null until the client asks to be brought up to date. */
  told: Told | null;
}

interface Told {
  seq: number | null;
  room: string;
  stats: Stats[] | null;
  /** It asked for `past` with a view. */
  wantsPast: boolean;
}

export interface Scene {
  room: RoomInfo;
  table: Table | null;
  /** A new list after each bill. */
  stats: Stats[] | null;
  timeLeft(seat: number | null): number | null;
  voteTimeLeft: number | null;
}

/** Where a client that has folded events up to `seq` can go on from; null if it needs a view. */
export function resumePoint(table: Table | null, seat: number | null, seq?: number): number | null {
  if (!table || seq === undefined) return null;
  const view = table.view(seat ?? 'spectator');
  // A room dissolved over its journal may have numbered other events with the same seq.
  return !view.aborted && seq <= view.seq && view.seq - seq <= MOST_EVENTS ? seq : null;
}

/** The events from the deal of the hand before the view's. The search goes back no further than it must. */
function pastOf(table: Table, viewer: Viewer, { seq, handNumber }: View): TableEvent[] {
  for (let count = MOST_EVENTS; ; count *= 2) {
    const events = table.events(viewer, Math.max(0, seq - count));
    const deal = events.findLastIndex(
      (event) => event.type === 'dealt' && event.handNumber < handNumber,
    );
    if (deal >= 0 || count >= seq) return events.slice(Math.max(0, deal));
  }
}

function news(table: Table, seat: number | null, told: Told): Partial<Update> {
  const viewer = seat ?? 'spectator';
  if (told.seq === null) {
    const view = table.view(viewer);
    told.seq = view.seq;
    return told.wantsPast ? { view, past: pastOf(table, viewer, view) } : { view };
  }
  const events = table.events(viewer, told.seq);
  told.seq += events.length;
  return events.length > 0 ? { events } : {};
}

export function publish(members: Iterable<Member>, scene: Scene): void {
  const room = JSON.stringify({ ...scene.room, options: null });
  for (const { socket, seat, told } of members) {
    if (!told) continue;
    const changes = scene.table ? news(scene.table, seat, told) : {};
    if (told.room !== room) changes.room = scene.room;
    told.room = room;
    if (scene.stats && told.stats !== scene.stats) changes.stats = told.stats = scene.stats;
    // Even an empty update would show that another seat has just answered a claim.
    if (Object.keys(changes).length === 0) continue;
    const { timeLeft, voteTimeLeft } = scene;
    socket.send('update', { ...changes, seat, timeLeft: timeLeft(seat), voteTimeLeft });
  }
}
