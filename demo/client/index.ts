/** The room server's client. It uses no DOM, so it serves a page, Cocos and Node alike. */
import { createCall } from './calls';
import type { KeyValueStorage } from './calls';
import { Connection } from './connection';
import { GameShelf } from './games';
import type { Games, LoadGame } from './games';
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
export type { LoadGame } from './games';
export type { Hand } from './hands';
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
  Stats,
  TableEvent,
  View,
} from './protocol';
export type { ClientState, Listener } from './state';
export type { ColyseusClient } from './transport';

export interface ClientOptions {
  /** What an entry's `load` gives. */
  paili: Partial<Games> & { protocol: number };
  /** Gives a game that `paili` lacks, before a room of it is entered. Without it, none can be. */
  loadGame?: LoadGame;
  /** `new Client(url)`, from Colyseus's SDK. */
  colyseus: ColyseusClient;
  /** Keeps the guest's token, and the last room unless `tabStorage` does. */
  storage: KeyValueStorage;
  /** `sessionStorage` in a page, so that each tab goes back to its own room. */
  tabStorage?: KeyValueStorage;
}

/** No promise here rejects: a failure is an outcome with a `code`. */
export interface RoomClient {
  /** A new object after each change. */
  state(): ClientState;
  /** Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void;

  create(options: CreateOptions): Promise<Outcome>;
  /** Sits with strangers who asked for the same rules and hands. */
  quickMatch(options: QuickMatchOptions): Promise<Outcome>;
  /** Takes a seat, or the one that this guest already has. */
  join(code: string, name: string): Promise<Outcome>;
  watch(code: string): Promise<Outcome>;
  /** The room that `resume` would go back to, after a reload. */
  lastCode(): string | null;
  /** If the server is out of reach it says so, and goes on trying until `leave` or `disconnect`. */
  resume(): Promise<Outcome>;
  /** In the lobby this frees the seat. In play, auto-play keeps it, until everyone has left. */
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
  /** The `table.record()` of a room's settled hands, for `replay`. */
  record(id: string): Promise<Outcome<{ record: unknown }>>;
}

export function createClient({
  paili,
  loadGame,
  colyseus,
  storage,
  tabStorage = storage,
}: ClientOptions): RoomClient {
  const games = new GameShelf(paili, loadGame);
  const keeper = new StateKeeper(games);
  const call = createCall(colyseus, storage, { protocol: paili.protocol, games: games.playable() });
  const connection = new Connection(colyseus, call, tabStorage, keeper, games);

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
    history: () => call('history', { unfinished: true }),
    record: (id) => call('record', { id }),
  };
}
