/** What the player sees: the server's word, with the player's unconfirmed move laid over it. */
import type { GameShelf } from './games';
import { handBefore, sinceDeal } from './hands';
import type { Hand } from './hands';
import { preview } from './preview';
import type { Action, Outcome, RoomInfo, Stats, TableEvent, Update, View } from './protocol';
import { refuse } from './refusals';

export interface ClientState {
  /** After a `resume` that found no server, it is `'reconnecting'` with no `room` yet. */
  status: 'idle' | 'connecting' | 'online' | 'reconnecting';
  room: RoomInfo | null;
  /** Null for a spectator. */
  seat: number | null;
  /** Null in the lobby. It already shows `pending`. */
  view: View | null;
  /** The viewer's events from this hand's deal, even after a reload. */
  events: TableEvent[];
  /** The hand before this one, as it was settled. */
  lastHand: Hand | null;
  /** Each seat's part in the settled hands. Null while there is none, and so no record either. */
  stats: Stats[] | null;
  /** The move that the server has yet to confirm. */
  pending: Action | null;
  /** When, by `Date.now()`, the current turn or the player's own claim times out. */
  deadline: number | null;
  voteDeadline: number | null;
  /** Why the player was put out of the room: a code for `explainRefusal`. */
  ended: string | null;
}

/** `events` are those that have just been folded into the view. */
export type Listener = (state: ClientState, events: TableEvent[]) => void;

export interface Move {
  action: Action;
  prompt: number;
}

const IDLE: ClientState = {
  status: 'idle',
  room: null,
  seat: null,
  view: null,
  events: [],
  lastHand: null,
  stats: null,
  pending: null,
  deadline: null,
  voteDeadline: null,
  ended: null,
};

const fromNow = (ms: number | null) => (ms === null ? null : Date.now() + ms);

export class StateKeeper {
  state = IDLE;
  /** The view as the server last left it. */
  confirmed: View | null = null;
  private move: Move | null = null;
  private listeners: Listener[] = [];

  constructor(private games: GameShelf) {}

  subscribe(listener: Listener): () => void {
    this.listeners = this.listeners.concat(listener);
    return () => void (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  reset(status: ClientState['status'], ended: string | null = null): void {
    this.confirmed = this.move = null;
    this.show({ ...IDLE, status, ended });
  }

  setStatus(status: ClientState['status']): void {
    this.show({ status });
  }

  /** False, with nothing changed, if the events do not follow on from the view. */
  apply(update: Update): boolean {
    const room = update.room || (this.state.room as RoomInfo);
    const verbs = this.games.get(room.game);
    const events = update.events || [];
    let view = update.view || this.confirmed;
    let { lastHand } = this.state;
    const known = (update.view ? update.past || [] : this.state.events).concat(events);
    try {
      for (const event of events) view = verbs.applyEvent(view as View, event);
      if (view && (!this.confirmed || view.handNumber !== this.confirmed.handNumber)) {
        lastHand = handBefore(verbs, view, known);
      }
    } catch {
      return false;
    }
    this.confirmed = view;
    if (this.move && !(view && view.asked && view.prompt === this.move.prompt)) this.move = null;
    const deadline = fromNow(update.timeLeft);
    const voteDeadline = fromNow(update.voteTimeLeft);
    const { seat, stats = this.state.stats } = update;
    const hands = { events: sinceDeal(known), lastHand };
    this.show({ status: 'online', room, seat, stats, deadline, voteDeadline, ...hands }, events);
    return true;
  }

  /** Shows the action at once if the table would accept it. */
  propose(action: Action): Outcome<{ move: Move }> {
    const { room, seat } = this.state;
    if (seat === null) return refuse('NOT_SEATED');
    if (!room || !this.confirmed) return refuse('NOT_STARTED');
    if (this.move) return refuse('NOT_YOUR_TURN');
    const verdict = this.games.get(room.game).checkAction(this.confirmed, action);
    if (!verdict.ok) return verdict;
    const move = (this.move = { action, prompt: this.confirmed.prompt });
    this.show({});
    return { ok: true, move };
  }

  /** Takes the move off the view, unless the server's events have already replaced it. */
  withdraw(move: Move): void {
    if (this.move !== move) return;
    this.move = null;
    this.show({});
  }

  private show(change: Partial<ClientState>, events: TableEvent[] = []): void {
    const { confirmed, move } = this;
    const { room } = this.state;
    const view =
      room && confirmed && move
        ? preview(this.games.get(room.game), room.game, confirmed, move.action)
        : confirmed;
    this.state = { ...this.state, ...change, view, pending: move && move.action };
    // A listener may act, and so change the state before the next one is called.
    this.listeners.forEach((listener) => listener(this.state, events));
  }
}
