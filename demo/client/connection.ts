/** Keeps the player in a room: enters it, and comes back by itself when the socket drops. */
import type { Call, KeyValueStorage } from './calls';
import type { GameShelf } from './games';
import { Link } from './link';
import type { Admission, Outcome, Refusal, Request, Update } from './protocol';
import { refuse } from './refusals';
import type { StateKeeper } from './state';
import { orNull } from './transport';
import type { ColyseusClient } from './transport';

const PLACE_KEY = 'paili.room';
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 4000;
/** Refusals that say nothing about whether the room can still be entered. */
const PASSING = ['OFFLINE', 'UNAVAILABLE', 'SERVER_FULL', 'TOO_MANY_TRIES'];
/** Refusals after which there is no room to go back to, and what the player is told of each. */
const FINAL: Record<string, string | undefined> = {
  NO_SUCH_ROOM: 'ROOM_GONE',
  ROOM_CLOSED: 'ROOM_CLOSED',
  NOT_SEATED: 'REMOVED',
};

interface Place {
  code: string;
  id: string;
  watching: boolean;
}

type Knock = () => Promise<Outcome<Admission>>;

export class Connection {
  private link: Link | null = null;
  /** Counts attempts to connect, so that one that was overtaken can tell. */
  private attempt = 0;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private colyseus: ColyseusClient,
    private call: Call,
    private storage: KeyValueStorage,
    private keeper: StateKeeper,
    private games: GameShelf,
  ) {}

  lastPlace(): Place | null {
    try {
      return JSON.parse(this.storage.getItem(PLACE_KEY) || 'null');
    } catch {
      return null;
    }
  }

  async enter(knock: Knock): Promise<Outcome> {
    const attempt = this.hangUp();
    this.keeper.reset('connecting');
    const outcome = await this.connect(knock, attempt);
    if (!outcome.ok && attempt === this.attempt) this.end(null);
    return outcome;
  }

  async resume(): Promise<Outcome> {
    const place = this.lastPlace();
    if (!place) return refuse('NO_SUCH_ROOM');
    const attempt = this.hangUp();
    this.keeper.reset('connecting');
    return this.goBack(place, attempt);
  }

  request(request: Request): Promise<Outcome> {
    return this.link ? this.link.request(request) : Promise.resolve(refuse('OFFLINE'));
  }

  async leave(): Promise<void> {
    const link = this.link;
    this.link = null;
    this.storage.removeItem(PLACE_KEY);
    this.end(null);
    if (!link) return;
    await link.request({ type: 'leave' });
    link.close();
  }

  end(reason: Refusal | null): void {
    this.hangUp();
    const final = reason && FINAL[reason.code];
    if (final) this.storage.removeItem(PLACE_KEY);
    this.keeper.reset('idle', final || (reason && reason.code));
  }

  private hangUp(): number {
    clearTimeout(this.retry);
    if (this.link) this.link.close();
    this.link = null;
    return ++this.attempt;
  }

  /** `place` is where to try again if the socket drops before the room has said anything. */
  private async connect(knock: Knock, attempt: number, place?: Place): Promise<Outcome> {
    const admission = await knock();
    if (!admission.ok) return admission;
    const prepared = await this.games.prepare(admission.game);
    if (!prepared || attempt !== this.attempt) return refuse('OFFLINE');
    const room = await orNull(this.colyseus.consumeSeatReservation(admission.reservation));
    if (room && attempt !== this.attempt) room.leave(false);
    if (!room || attempt !== this.attempt) return refuse('OFFLINE');
    const link: Link = new Link(room, {
      onUpdate: (update) => this.link === link && this.receive(update),
      onLost: (reason) => this.link === link && this.lose(reason, place),
    });
    this.link = link;
    const view = this.keeper.confirmed;
    return link.request({ type: 'sync', seq: view ? view.seq : undefined, past: true });
  }

  private receive(update: Update): void {
    this.failures = 0;
    if (update.room) {
      const place: Place = {
        code: update.room.code,
        id: update.room.id,
        watching: update.seat === null,
      };
      this.storage.setItem(PLACE_KEY, JSON.stringify(place));
    }
    if (!this.keeper.apply(update)) this.request({ type: 'sync', past: true });
  }

  private lose(reason: Refusal | null, sought?: Place): void {
    const { room, seat } = this.keeper.state;
    const place = room ? { code: room.code, id: room.id, watching: seat === null } : sought;
    if (reason || !place) return this.end(reason);
    const attempt = this.hangUp();
    // Spread out, so that a restarted server does not meet all its clients at once.
    const longest = Math.min(FIRST_RETRY_MS * Math.pow(2, this.failures++), LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.goBack(place, attempt), (longest * (1 + Math.random())) / 2);
    this.keeper.setStatus('reconnecting');
  }

  /** Gives the outcome of one try, and goes on trying unless the refusal is for good. */
  private async goBack(place: Place, attempt: number): Promise<Outcome> {
    const { code, id, watching } = place;
    const knock = () => this.call(watching ? 'watch' : 'join', { code, id });
    const outcome = await this.connect(knock, attempt, place);
    if (!outcome.ok && attempt === this.attempt) {
      this.lose(PASSING.indexOf(outcome.code) >= 0 ? null : outcome, place);
    }
    return outcome;
  }
}
