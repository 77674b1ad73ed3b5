// Generated from the C headers by `npm run generate`.
import type { MovedEvent, Payment, RoomView, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';

export type PaodekuaiActionType = 'pass' | 'ready' | 'play';

export type PaodekuaiPlayType = 'single' | 'pair' | 'pairChain' | 'straight' | 'trioTwo' | 'plane' | 'fourOne' | 'fourTwo' | 'fourThree' | 'bomb';

/** What tells one reading of some cards from another. Any play serves as one. */
export interface PaodekuaiPattern {
  type: PaodekuaiPlayType;
  rank: number;
  length: number;
}

export type PaodekuaiAction = {
  type: 'pass' | 'ready';
} | {
  type: 'play';
  /** The very cards held, suits included. */
  cards: number[];
  /** A play from `readings`; by default, the first that is legal. */
  as?: PaodekuaiPattern;
};

export interface PaodekuaiRanked {
  action: PaodekuaiAction;
  score: number;
}

export type PaodekuaiPreset = 'classic' | 'fifteen';

/** `highest` refuses any single but the seat's highest. `liable` (放走包赔) accepts it, at the seat's risk, and `strict` also puts at risk a seat that leads a single while it holds any other play. */
export type PaodekuaiOneCardRule = 'highest' | 'liable' | 'strict';

/** The holder of a card, a seat drawn from the seed, or the table's `dealer`. */
export type PaodekuaiFirstLead = 'spadeThree' | 'heartThree' | 'lowestCard' | 'random' | 'dealer';

/** The last winner, whoever `firstLead` names, or the seat after the last leader. */
export type PaodekuaiLaterLeads = 'winner' | 'asFirst' | 'rotate';

export type PaodekuaiOpeningDuty = 'never' | 'firstHand' | 'everyHand';

/** Every seat's unbeaten bombs, or the winner's alone. */
export type PaodekuaiBombsPaid = 'unbeaten' | 'winner';

export type PaodekuaiHeartTen = 'off' | 'double' | 'addFive';

/** Every setting of a Paodekuai rule set. */
export interface PaodekuaiSettings {
  /** With two, the third hand stays unseen. */
  players: number;
  /** It also decides the pack. */
  handSize: number;
  shortestStraight: number;
  /** Four alike and one card are a pattern. */
  fourOne: boolean;
  /** Four alike and any two cards are a pattern. */
  fourTwo: boolean;
  /** Four alike and any three cards are a pattern. */
  fourThree: boolean;
  /** A trio's fourth card may be a kicker, as in 33334. */
  fourthCardKickers: boolean;
  /** A trio with too few kickers may lead, to empty the hand. */
  shortTrioLeads: boolean;
  /** It may follow a trio with more kickers, to empty the hand. */
  shortTrioFollows: boolean;
  /** As `shortTrioLeads`, for a plane. */
  shortPlaneLeads: boolean;
  /** As `shortTrioFollows`, for a plane. */
  shortPlaneFollows: boolean;
  /** Too few kickers may lead at any time; as many must follow. */
  shortAnyTime: boolean;
  /** AAA is the highest bomb. */
  acesBomb: boolean;
  /** A play may take some of a bomb's cards and leave the others. */
  splitBombs: boolean;
  /** A seat that can beat the last play may not pass. */
  mustBeat: boolean;
  /** What binds the seat before one with one card left (报单). */
  oneCardRule: PaodekuaiOneCardRule;
  /** Who leads the first hand. */
  firstLead: PaodekuaiFirstLead;
  /** Who leads the other hands. */
  laterLeads: PaodekuaiLaterLeads;
  /** When the first play must hold the card that gave the lead. */
  playOpeningCard: PaodekuaiOpeningDuty;
  /** A loser with one card left pays nothing for it. */
  lastCardFree: boolean;
  /** What a bomb takes from each other seat, before `base`. */
  bombPoints: number;
  bombsPaid: PaodekuaiBombsPaid;
  /** What ♥10 (扎鸟) does to its holder's card points. */
  heartTen: PaodekuaiHeartTen;
  /** What one point pays. */
  base: number;
  /** For queries: the next seat has one card. `rulesOf(view)` sets it, and a table ignores it. */
  nextHasOne: boolean;
  /** For queries, in the same way: a hand that holds this card must play it. */
  openingCard: number | null;
}

/** One reading of some cards. */
export interface PaodekuaiPlay {
  type: PaodekuaiPlayType;
  /** The lowest rank of the body. */
  rank: number;
  /** How many ranks the body spans. */
  length: number;
  /** The body's ranks and then the others, each from low to high. */
  cards: number[];
}

/** What a viewer knows of one seat. */
export interface PaodekuaiSeat {
  /** How many cards it holds. */
  count: number;
  /** Whether it is ready for the next hand. */
  ready: boolean;
  /** Present once the viewer may see it. */
  hand?: number[];
  /** Every card that it has played this hand, in order. */
  played: number[];
  /** How many plays it has made this hand. */
  plays: number;
  /** How many of its bombs have gone unbeaten. */
  bombs: number;
  /** Whether its latest move was a pass. */
  passed: boolean;
  /** Its latest move, if that was a play. */
  lastPlay: PaodekuaiPlay | null;
}

/** One seat's part of a bill. */
export interface PaodekuaiShare {
  /** How many cards it still held. */
  left: number;
  /** It played no card (关门). */
  shutOut: boolean;
  /** What those cards cost, before `base`. */
  points: number;
  /** How many of its bombs were paid. */
  bombs: number;
}

/** What explains a hand's bill. */
export interface PaodekuaiResult {
  /** The ledger summed by seat. */
  deltas: number[];
  ledger: Payment[];
  /** The seat that ran out of cards. */
  winner: number;
  seats: PaodekuaiShare[];
  /** Who was dealt ♥10, where that counts. */
  heartTen: number | null;
  /** Who let the winner out, and paid for both losers' cards (包赔). */
  liable: number | null;
}

export interface PaodekuaiCoreView extends RoomView {
  /** The seat's own cards, high to low; empty for other viewers. */
  hand: number[];
  seats: PaodekuaiSeat[];
  /** Null until the hand is settled. */
  result: PaodekuaiResult | null;
  /** What the seat may do now, apart from playing cards. */
  actions: PaodekuaiAction[];
  /** The play to beat; null on a lead. */
  last: PaodekuaiPlay | null;
  /** Who made `last`. */
  lastSeat: number | null;
  /** The card that this hand's first play must hold, if any. */
  openingCard: number | null;
}

/** A deal. It holds the viewer's whole view, less the options. */
export interface PaodekuaiDealtEvent extends PaodekuaiCoreView {
  seq: number;
  type: 'dealt';
}

/** The viewer's seat owes an action. Plays are not listed. */
export interface PaodekuaiPromptedEvent {
  seq: number;
  type: 'prompted';
  seat: number;
  prompt: number;
  actions: PaodekuaiAction[];
}

export interface PaodekuaiSettledEvent {
  seq: number;
  type: 'settled';
  result: PaodekuaiResult;
}

export interface PaodekuaiChangedFields {
  /** Every hand is shown at the end. */
  hand?: number[];
  /** A bomb has gone unbeaten. */
  bombs?: number;
}

/** Fields of a seat have new values. */
export interface PaodekuaiChangedEvent {
  seq: number;
  type: 'changed';
  seat: number | null;
  fields: PaodekuaiChangedFields;
}

export interface PaodekuaiPlayedEvent {
  seq: number;
  type: 'played';
  seat: number;
  play: PaodekuaiPlay;
}

export interface PaodekuaiPassedEvent {
  seq: number;
  type: 'passed';
  seat: number;
  /** The next seat leads. */
  endsTrick: boolean;
}

export interface PaodekuaiTable {
  /** Every hand is present, and nothing is any one viewer's. */
  all: PaodekuaiCoreView;
  referee: Referee;
  /** Who risked liability with the latest move. No view has it, since it tells what that seat holds. */
  atRisk: number | null;
}

export type PaodekuaiTableEvent = MovedEvent | TurnChangedEvent | ReleasedEvent | PaidEvent | ReadiedEvent | FinishedEvent | ToppedUpEvent | PaodekuaiDealtEvent | PaodekuaiPromptedEvent | PaodekuaiSettledEvent | PaodekuaiChangedEvent | PaodekuaiPlayedEvent | PaodekuaiPassedEvent;
