/** Finds a guest a place through Colyseus's matchmaker, and revives rooms that no process runs. */
import { matchMaker } from '@colyseus/core';
import type { Admission, Outcome } from '../../client/protocol';
import { refuse } from '../../client/refusals';
import type { RoomRules } from './games';
import { Queues } from './queue';
import type { Visitor } from './room/session';
import { ROOM_TYPE } from './room/table-room';
import type { RoomOptions, TableRoom } from './room/table-room';
import type { Services } from './services';
import type { RoomDocument } from './store/store';

type SeatReservation = Awaited<ReturnType<typeof matchMaker.reserveSeatFor>>;

/** A try is lost only to a rival for the same seat or room, or to a process that has died. */
const TRIES = 8;

const queueOf = ({ game, preset }: RoomRules | RoomDocument) => `${game}/${preset}`;

export class Directory {
  private revivals = new Queues();
  private matching = new Queues();

  constructor(private services: Services) {}

  async create(rules: RoomRules, hands: number, visitor: Visitor): Promise<Outcome<Admission>> {
    if (this.isFull()) return refuse('SERVER_FULL');
    const options: RoomOptions = { visitor, fresh: { rules, hands } };
    return admit(await matchMaker.create(ROOM_TYPE, options), visitor);
  }

  match(rules: RoomRules, visitor: Visitor): Promise<Outcome<Admission>> {
    const queue = queueOf(rules);
    const options: RoomOptions = { visitor, queue, fresh: { rules, hands: 1 } };
    return this.matching.run(queue, async () => {
      for (let tries = 0; tries < TRIES; tries++) {
        if (this.isFull()) return refuse('SERVER_FULL');
        const admission = await admit(await matchMaker.joinOrCreate(ROOM_TYPE, options), visitor);
        if (admission.ok) return admission;
      }
      return refuse('UNAVAILABLE');
    });
  }

  async enter(room: RoomDocument, visitor: Visitor): Promise<Outcome<Admission>> {
    let dead: string | null = null;
    for (let tries = 0; tries < TRIES; tries++) {
      const found = await this.revivals.run(room.code, () => this.locate(room, dead));
      if (!found.ok) return found;
      if (!found.listing) continue;
      try {
        const options: RoomOptions = { visitor };
        return await admit(await matchMaker.reserveSeatFor(found.listing, options), visitor);
      } catch (error) {
        // Colyseus says this once the room's process has failed a health check too.
        if (/is not available/.test(String(error))) dead = found.listing.roomId;
      }
    }
    return refuse('UNAVAILABLE');
  }

  /** The listing of the Colyseus room that runs `room`; null if a rival has just revived it. */
  private async locate(
    room: RoomDocument,
    dead: string | null,
  ): Promise<Outcome<{ listing: SeatReservation['room'] | null }>> {
    const stored = await this.services.store.find(room.code);
    if (stored?.room.id !== room.id) return refuse('NO_SUCH_ROOM');
    const running = stored.writer !== dead && (await matchMaker.getRoomById(stored.writer));
    if (running) return { ok: true, listing: running };
    if (this.isFull()) return refuse('SERVER_FULL');
    // Listed first and made the writer second, so that no one takes a new writer for a dead one.
    const listing = await matchMaker.createRoom(
      ROOM_TYPE,
      room.matched ? { queue: queueOf(room) } : {},
    );
    const revived = matchMaker.getLocalRoomById(listing.roomId) as TableRoom;
    return { ok: true, listing: (await revived.revive(room.code, stored.writer)) ? listing : null };
  }

  private isFull(): boolean {
    return matchMaker.stats.local.roomCount >= this.services.config.PAILI_MAX_ROOMS;
  }
}

/** A refused visitor is never told the reservation, which then lapses. */
async function admit(
  { room, sessionId }: SeatReservation,
  visitor: Visitor,
): Promise<Outcome<Admission>> {
  const { name, roomId, processId, publicAddress } = room;
  const outcome: Outcome = await matchMaker.remoteRoomCall(roomId, 'admit', [visitor]);
  if (!outcome.ok) return outcome;
  return { ok: true, reservation: { sessionId, room: { name, roomId, processId, publicAddress } } };
}
