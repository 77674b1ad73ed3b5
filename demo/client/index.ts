/** The room server's client. It uses no DOM, so it serves a page, Cocos and Node alike. */
import type { Paili } from 'paili';
import { createCall } from './calls';
import type { KeyValueStorage } from './calls';
import { Connection } from './connection';
import type {
  Action,
  BotLevel,
  CreateOptions,
  GameSummary,
  Outcome,
  QuickMatchOptions,
} from './protocol';
import { refuse } from './refusals';
import { StateKeeper } from './state';
import type { ClientState, Listener } from './state';
import type { ColyseusClient } from './transport';

export { explainRefusal } from './refusals';
export type { KeyValueStorage } from './calls';
export type {
  Action,
  BotLevel,
  CreateOptions,
  GameName,
  GameSummary,
  Outcome,
  QuickMatchOptions,
  Refusal,
  RoomInfo,
  SeatInfo,
  TableEvent,
  View,
} from './protocol';
export type { ClientState, Listener } from './state';
export type { ColyseusClient } from './transport';

export interface ClientOptions {
  paili: Paili;
  /** `new Client(url)`, from Colyseus's SDK. */
  colyseus: ColyseusClient;
  /** Keeps the guest's token and the last room. */
  storage: KeyValueStorage;
}

/** No promise here rejects: a failure is an outcome with a `code`. */
export interface RoomClient {
  /** A new object after each change. */
  state(): ClientState;
  /** Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void;

  create(options: CreateOptions): Promise<Outcome>;
  quickMatch(options: QuickMatchOptions): Promise<Outcome>;
  /** Takes a seat, or the one that this guest already has. */
  join(code: string, name: string): Promise<Outcome>;
  watch(code: string): Promise<Outcome>;
  /** The room that `resume` would go back to, after a reload. */
  lastCode(): string | null;
  resume(): Promise<Outcome>;
  /** In the lobby this frees the seat. In play, auto-play keeps it. */
  leave(): Promise<void>;
  /** Hangs up without leaving, so that `resume` can come back. */
  disconnect(): void;

  /** For the lobby. Between hands, `act({ type: 'ready' })`. */
  setReady(ready: boolean): Promise<Outcome>;
  addBot(level?: BotLevel): Promise<Outcome>;
  /** Frees the seat of a bot, or of a player who is offline. */
  removeBot(seat: number): Promise<Outcome>;

  /** Shows a legal move in `state().view` at once, and takes it back if the server refuses. */
  act(action: Action): Promise<Outcome>;
  setAuto(on: boolean): Promise<Outcome>;
  /** On dissolving the room: the first `true` opens the vote, and any `false` ends it. */
  vote(agree: boolean): Promise<Outcome>;

  history(): Promise<Outcome<{ games: GameSummary[] }>>;
  /** A finished room's `table.record()`, for `replay`. */
  record(id: string): Promise<Outcome<{ record: unknown }>>;
}

export function createClient({ paili, colyseus, storage }: ClientOptions): RoomClient {
  const keeper = new StateKeeper(paili);
  const call = createCall(colyseus, storage, paili.protocol);
  const connection = new Connection(colyseus, call, storage, keeper);

  async function act(action: Action): Promise<Outcome> {
    if (keeper.state.status !== 'online') return refuse('OFFLINE');
    const proposal = keeper.propose(action);
    if (!proposal.ok) return proposal;
    const outcome = await connection.request({ type: 'act', ...proposal.move });
    keeper.withdraw(proposal.move);
    return outcome;
  }

  return {
    state: () => keeper.state,
    subscribe: (listener) => keeper.subscribe(listener),
    create: (options) => connection.enter(() => call('create', options)),
    quickMatch: (options) => connection.enter(() => call('match', options)),
    join: (code, name) => connection.enter(() => call('join', { code, name })),
    watch: (code) => connection.enter(() => call('watch', { code })),
    lastCode: () => connection.lastPlace()?.code ?? null,
    resume: () => connection.resume(),
    leave: () => connection.leave(),
    disconnect: () => connection.end(null),
    setReady: (ready) => connection.request({ type: 'ready', ready }),
    addBot: (level = 'normal') => connection.request({ type: 'addBot', level }),
    removeBot: (seat) => connection.request({ type: 'remove', seat }),
    act,
    setAuto: (on) => connection.request({ type: 'auto', on }),
    vote: (agree) => connection.request({ type: 'vote', agree }),
    history: () => call('history', {}),
    record: (id) => call('record', { id }),
  };
}
