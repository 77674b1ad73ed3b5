// Generated from the C headers by `npm run generate`.

/** `easy` makes human slips, `normal` is an instant heuristic, and `hard` searches. */
export type BotLevel = 'easy' | 'normal' | 'hard';

/** Each game adds zones of its own. */
export type Zone = 'hand' | 'wall' | 'aside' | 'faceDown' | 'treasure' | 'flowers';

export interface Place {
  zone: Zone;
  /** Whose zone it is; null for one of the table's. */
  seat: number | null;
}

/** Tiles or cards went to the end of another zone. A hand keeps its order. */
export interface MovedEvent {
  seq: number;
  type: 'moved';
  source: Place;
  target: Place;
  /** Of equal pieces, the first in `source` left; otherwise the last. */
  fromHead: boolean;
  count: number;
  /** Empty for a viewer who may not see them. */
  pieces: number[];
}

/** Where a hand stands. Each game adds phases of its own. */
export type Phase = 'playing' | 'settled' | 'finished' | 'exchanging' | 'voiding' | 'claiming' | 'bidding' | 'staking' | 'doubling' | 'toppingUp' | 'declaring' | 'revealing' | 'tribute' | 'offering' | 'choosing' | 'returning';

/** Why a seat pays. Each game may add reasons of its own. */
export type PaymentReason = 'win' | 'kong' | 'transfer' | 'refund' | 'pig' | 'notReady' | 'tally' | 'declared' | 'opening' | 'bomb' | 'liability';

/** One line of a hand's ledger. */
export interface Payment {
  from: number;
  to: number;
  reason: PaymentReason;
  amount: number;
}

/** The part of a view that all games share. */
export interface RoomView {
  /** Whose view this is; null for `'spectator'` and `'all'`. */
  seat: number | null;
  /** How many times the seat has been asked in this room. */
  prompt: number;
  /** Whether the seat owes an action now. */
  asked: boolean;
  phase: Phase;
  /** Counts from 1. */
  handNumber: number;
  hands: number;
  dealer: number;
  /** Null while it is no one seat's turn. */
  turn: number | null;
  /** Each seat's sum over the settled hands. */
  totals: number[];
  /** This hand's payments so far. */
  ledger: Payment[];
  /** Whether the host ended the room early. */
  aborted: boolean;
  /** In a coin room, what each seat has now, after the payments in `ledger`. */
  balances?: number[];
}

/** What one hand is to be dealt. The rest is left as it was shuffled. */
export interface CoreDeal {
  hands: number[][];
  draws: number[];
  tail: number[];
}

/** How a room starts. */
export interface Setup {
  seed: number[];
  hands: number;
  dealer: number;
  /** A fixed wall or deck for the first deal. */
  pieces?: number[];
  balances?: number[];
  deals?: CoreDeal[];
}

/** What no viewer sees. Seats are bit masks here. */
export interface Referee {
  seed: number[];
  /** The next random stream. */
  deals: number;
  prompts: number[];
  asked: number;
  /** Asked since the last announcement. */
  newAsked: number;
  toldAsked: number;
  toldPhase: Phase;
  toldTurn: number | null;
  /** In a coin room, the ledger's lines that are paid. */
  collected: number;
  script: CoreDeal[];
}

/** The phase or the turn moved on. */
export interface TurnChangedEvent {
  seq: number;
  type: 'turnChanged';
  phase: Phase;
  turn: number | null;
}

/** The viewer's seat no longer owes an action. */
export interface ReleasedEvent {
  seq: number;
  type: 'released';
  seat: number;
}

export interface PaidEvent extends Payment {
  seq: number;
  type: 'paid';
}

export interface ReadiedEvent {
  seq: number;
  type: 'readied';
  seat: number;
}

/** The room is over. A hand that was not settled loses its ledger. */
export interface FinishedEvent {
  seq: number;
  type: 'finished';
  totals: number[];
  aborted: boolean;
}

/** The host added to a seat's balance. */
export interface ToppedUpEvent {
  seq: number;
  type: 'toppedUp';
  seat: number;
  amount: number;
}
