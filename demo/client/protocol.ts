/** What the client and the room server say to each other. Later releases only add to it. */
import type { CardStats, DoudizhuAction, DoudizhuEvent, DoudizhuView } from 'paili';
import type { MahjongAction, MahjongEvent, MahjongStats, MahjongView } from 'paili';
import type { GuandanAction, GuandanEvent, GuandanView } from 'paili/guandan';
import type { PaodekuaiAction, PaodekuaiEvent, PaodekuaiView } from 'paili/paodekuai';

export const API_PATH = '/api/v1';
export const GAME_NAMES = ['mahjong', 'doudizhu', 'paodekuai', 'guandan'] as const;

export type GameName = (typeof GAME_NAMES)[number];
export type BotLevel = 'easy' | 'normal' | 'hard';
export type View = MahjongView | DoudizhuView | PaodekuaiView | GuandanView;
export type Action = MahjongAction | DoudizhuAction | PaodekuaiAction | GuandanAction;
export type TableEvent = MahjongEvent | DoudizhuEvent | PaodekuaiEvent | GuandanEvent;
export type Stats = MahjongStats | CardStats;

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
  /** Whether quick match fills it. Such a lobby may move into another, with a new id and code. */
  matched: boolean;
  stage: 'lobby' | 'playing' | 'over';
  host: number | null;
  seats: (SeatInfo | null)[];
  spectators: number;
  vote: Vote | null;
}

/** A room that has dealt, as one of its players sees it. */
export interface GameSummary {
  id: string;
  code: string;
  game: GameName;
  preset: string;
  /** If the room never finished, the time of its last bill or its first deal. */
  endedAt: number;
  names: string[];
  seat: number;
  totals: number[];
  aborted: boolean;
  /** With none there is nothing to replay. Games from release 0.1.0 do not say. */
  settledHands?: number;
  /** The room is still open, and `join` retakes the seat. */
  unfinished?: true;
}

export interface CreateOptions {
  name: string;
  game: GameName;
  preset?: string;
  /** Values that the preset's `form` offers. */
  options?: object;
  hands?: number;
}

export type QuickMatchOptions = CreateOptions;

/** For Colyseus's `consumeSeatReservation`. */
export interface Reservation {
  sessionId: string;
  room: { name: string; roomId: string; processId: string; publicAddress?: string };
}

export interface Admission {
  game: GameName;
  reservation: Reservation;
}

/** Each HTTP call's body, beside `protocol` and `games`, and its answer, beside `ok`. */
export interface Calls {
  guest: [object, { token: string }];
  create: [CreateOptions, Admission];
  match: [QuickMatchOptions, Admission];
  /** Without a `name`, only retakes the caller's seat. With an `id`, only that very room. */
  join: [{ code: string; id?: string; name?: string }, Admission];
  watch: [{ code: string; id?: string }, Admission];
  history: [{ unfinished?: boolean }, { games: GameSummary[] }];
  record: [{ id: string }, { record: unknown }];
}

/** Sent as `request` with a number `id`, which its `reply` repeats. */
export type Request =
  | { type: 'sync'; seq?: number; past?: boolean }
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
  /** With a `view`, if `sync` asked: the events that led to it, from the deal of the hand before. */
  past?: TableEvent[];
  events?: TableEvent[];
  /** `table.stats()`, once a hand is settled. */
  stats?: Stats[];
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
