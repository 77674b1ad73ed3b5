/** What the client and the room server say to each other. Later releases only add to it. */
import type {
  DoudizhuAction,
  DoudizhuEvent,
  DoudizhuView,
  MahjongAction,
  MahjongEvent,
  MahjongView,
} from 'paili';

export const API_PATH = '/api/v1';

export type GameName = 'mahjong' | 'doudizhu';
export type BotLevel = 'easy' | 'normal' | 'hard';
export type View = MahjongView | DoudizhuView;
export type Action = MahjongAction | DoudizhuAction;
export type TableEvent = MahjongEvent | DoudizhuEvent;

/** `code` is one of the table's or the server's; `message` is English, for a log. */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
}

export type Outcome<T = unknown> = ({ ok: true } & T) | Refusal;

export interface SeatInfo {
  /** Any text that a player typed, so never markup. Empty for a bot. */
  name: string;
  bot: BotLevel | null;
  /** In the lobby; between hands the view says who is ready. */
  ready: boolean;
  online: boolean;
  auto: boolean;
}

export interface Vote {
  by: number;
  agreed: number[];
}

export interface RoomInfo {
  /** Unique for ever, whereas a code is used again. */
  id: string;
  code: string;
  game: GameName;
  preset: string;
  /** Every setting, as `rules.options` lists them. */
  options: object;
  hands: number;
  stage: 'lobby' | 'playing' | 'over';
  host: number | null;
  seats: (SeatInfo | null)[];
  spectators: number;
  vote: Vote | null;
}

/** A finished room, as one of its players sees it. */
export interface GameSummary {
  id: string;
  code: string;
  game: GameName;
  preset: string;
  endedAt: number;
  names: string[];
  seat: number;
  totals: number[];
  aborted: boolean;
}

export interface QuickMatchOptions {
  name: string;
  game: GameName;
  preset?: string;
}

export interface CreateOptions extends QuickMatchOptions {
  options?: object;
  hands?: number;
}

/** For Colyseus's `consumeSeatReservation`. */
export interface Reservation {
  sessionId: string;
  room: { name: string; roomId: string; processId: string; publicAddress?: string };
}

export interface Admission {
  reservation: Reservation;
}

/** Each HTTP call's body, beside `protocol`, and its answer, beside `ok`. */
export interface Calls {
  guest: [object, { token: string }];
  create: [CreateOptions, Admission];
  match: [QuickMatchOptions, Admission];
  /** Without a `name`, only retakes the caller's seat. With an `id`, only that very room. */
  join: [{ code: string; id?: string; name?: string }, Admission];
  watch: [{ code: string; id?: string }, Admission];
  history: [object, { games: GameSummary[] }];
  record: [{ id: string }, { record: unknown }];
}

/** Sent as `request` with a number `id`, which its `reply` repeats. */
export type Request =
  | { type: 'sync'; seq?: number }
  | { type: 'act'; action: unknown; prompt: number }
  | { type: 'ready'; ready: boolean }
  | { type: 'addBot'; level: BotLevel }
  | { type: 'remove'; seat: number }
  | { type: 'auto'; on: boolean }
  | { type: 'vote'; agree: boolean }
  | { type: 'leave' }
  | { type: 'ping' };

/** What is left out has not changed. The times are milliseconds from now. */
export interface Update {
  seat: number | null;
  room?: RoomInfo;
  view?: View;
  events?: TableEvent[];
  timeLeft: number | null;
  voteTimeLeft: number | null;
}

/** The socket's messages from the server. In both directions a payload is JSON text. */
export interface Messages {
  update: Update;
  reply: Outcome & { id: number };
  /** The socket is about to close, and the client should not come back unasked. */
  closed: Refusal;
}
