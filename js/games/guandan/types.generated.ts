// Generated from the C headers by `npm run generate`.
import type { MovedEvent, Payment, RoomView, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';

export type GuandanActionType = 'pass' | 'ready' | 'play' | 'tribute' | 'choose' | 'return';

export type GuandanPlayType = 'single' | 'pair' | 'trio' | 'trioPair' | 'straight' | 'pairChain' | 'plane' | 'bomb' | 'straightFlush' | 'rocket';

/** What tells one reading of some cards from another. Any play serves as one. */
export interface GuandanPattern {
  type: GuandanPlayType;
  rank: number;
  length: number;
}

export type GuandanAction = {
  type: 'pass' | 'ready';
} | {
  type: 'play';
  /** The very cards held, suits included. */
  cards: number[];
  /** A whole play from `readings`, not its `as`; by default, the first that is legal. */
  as?: GuandanPattern;
} | {
  type: 'tribute' | 'return';
  card: number;
} | {
  type: 'choose';
  /** Whose tribute the first finisher takes. */
  from: number;
};

export interface GuandanRanked {
  action: GuandanAction;
  score: number;
}

export type GuandanPreset = 'standard';

/** What passes A besides finishing first: a partner who is not last, one who is second, or nothing. */
export type GuandanPassA = 'partnerNotLast' | 'partnerSecond' | 'anyWin';

/** The level of a team that has used up its tries at A. */
export type GuandanFall = 'two' | 'king' | 'opponents';

/** What may be returned: a 2 to 10 that is not of the level rank, any 2 to 10, or any card. */
export type GuandanReturnCard = 'low' | 'lowOrLevel' | 'any';

/** Who gets which of two tributes of one rank. With `choose`, the first finisher says. */
export type GuandanEqualTributes = 'bySeat' | 'random' | 'choose';

/** Who leads the room's first hand: any seat, whoever is dealt a card turned face up, or `dealer`. */
export type GuandanFirstLead = 'random' | 'faceUpCard' | 'dealer';

/** Every setting of a Guandan rule set. */
export interface GuandanSettings {
  /** The level that queries go by, and at which a room starts. With null a room starts at 2. */
  level: number | null;
  /** One suit and a wild may be declared a plain straight. */
  wildFlushAsStraight: boolean;
  /** Any straight flush may be declared a plain straight. */
  flushAsStraight: boolean;
  /** Two like jokers may be the pair of a `trioPair`. */
  jokerPairKicker: boolean;
  /** A trio and both wilds may be declared a `trioPair`. */
  bombAsTrioPair: boolean;
  /** Both wilds alone may be declared a lower pair. */
  wildsAsAnyPair: boolean;
  /** Cards may be declared below their best reading of a type. */
  lowerReadings: boolean;
  /** The levels gained by finishing first and second. */
  doubleAdvance: number;
  passA: GuandanPassA;
  /** How many hands a team may fail at A; null for any. */
  triesAtA: number | null;
  fallTo: GuandanFall;
  /** Whether tribute is paid at all. */
  tribute: boolean;
  returnCard: GuandanReturnCard;
  equalTributes: GuandanEqualTributes;
  /** Two tributes of different ranks also go by seat. */
  tributeBySeat: boolean;
  firstLead: GuandanFirstLead;
  /** A seat is `announced` (报牌) with this many cards or fewer. */
  announceAt: number;
  /** What one level of advance pays. */
  base: number;
}

/** One reading of some cards. */
export interface GuandanPlay {
  type: GuandanPlayType;
  /** As printed; 17 for the rocket. For a run, the lowest: there a low ace is 1 and the 2 is 2. */
  rank: number;
  /** How many ranks a run spans; otherwise 1. */
  length: number;
  /** A run from its low end, and a trio before its pair. */
  cards: number[];
  /** Where any card is wild: the rank, from 3 to 17, that each of `cards` stands for. */
  as?: number[];
}

/** What a viewer knows of one seat. */
export interface GuandanSeat {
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
  /** Whether its latest move was a pass. */
  passed: boolean;
  /** Its latest move, if that was a play. */
  lastPlay: GuandanPlay | null;
  /** Whether its count is to be shown (报牌). */
  announced: boolean;
  /** Its tribute or its return in this hand, once shown. */
  gave: number | null;
  /** Who got that card. */
  gaveTo: number | null;
  /** The big jokers that it showed to cancel tribute (抗贡). */
  resisted: number;
}

/** How a hand ended. */
export interface GuandanResult {
  /** The ledger summed by seat. */
  deltas: number[];
  ledger: Payment[];
  /** The first finisher. */
  winner: number;
  /** The seats in the order in which they went out. */
  finish: number[];
  /** The levels that the winners earned, before the stop at A. */
  advance: number;
  /** Whether they passed A, which ends the room. */
  passedA: boolean;
}

/** Seats 0 and 2 are team 0, and seats 1 and 3 are team 1. */
export interface GuandanTeam {
  level: number;
  /** The hands at its own A that it has not passed, since it got there. */
  failures: number;
}

/** A dealt card that everyone has seen. */
export interface GuandanFaceUp {
  seat: number;
  card: number;
}

export interface GuandanCoreView extends RoomView {
  /** The seat's own cards, by their numbered ranks from high to low. */
  hand: number[];
  seats: GuandanSeat[];
  /** Null until the hand is settled. */
  result: GuandanResult | null;
  /** What the seat may do now, apart from playing cards. */
  actions: GuandanAction[];
  /** The play to beat; null on a lead. */
  last: GuandanPlay | null;
  /** Who made `last`. */
  lastSeat: number | null;
  /** This hand's level. */
  level: number;
  /** Whose level that is; null in the first hand, when it is both teams'. */
  levelTeam: number | null;
  teams: GuandanTeam[];
  /** The seats that have gone out, in order. */
  finish: number[];
  /** That of the hand before, which decides the tribute. */
  previousFinish: number[];
  /** With `firstLead: 'faceUpCard'`, in the first hand: the card that chose the leader. */
  faceUp?: GuandanFaceUp;
}

/** A deal. It holds the viewer's whole view, less the options. */
export interface GuandanDealtEvent extends GuandanCoreView {
  seq: number;
  type: 'dealt';
}

/** The viewer's seat owes an action. Plays are not listed. */
export interface GuandanPromptedEvent {
  seq: number;
  type: 'prompted';
  seat: number;
  prompt: number;
  actions: GuandanAction[];
}

export interface GuandanSettledEvent {
  seq: number;
  type: 'settled';
  result: GuandanResult;
}

/** `finish` and `teams` are the view's, and the others a seat's. */
export interface GuandanChanges {
  finish?: number[];
  teams?: GuandanTeam[];
  hand?: number[];
  announced?: boolean;
  gave?: number;
  gaveTo?: number;
  resisted?: number;
}

/** Sets fields of a seat, or of the view if `seat` is null. */
export interface GuandanChangedEvent {
  seq: number;
  type: 'changed';
  seat: number | null;
  fields: GuandanChanges;
}

export interface GuandanPlayedEvent {
  seq: number;
  type: 'played';
  seat: number;
  play: GuandanPlay;
}

export interface GuandanPassedEvent {
  seq: number;
  type: 'passed';
  seat: number;
  /** The next seat leads. */
  endsTrick: boolean;
}

export interface GuandanTable {
  all: GuandanCoreView;
  referee: Referee;
  gifts: number[];
  crosses: boolean;
}

export type GuandanTableEvent = MovedEvent | TurnChangedEvent | ReleasedEvent | PaidEvent | ReadiedEvent | FinishedEvent | ToppedUpEvent | GuandanDealtEvent | GuandanPromptedEvent | GuandanSettledEvent | GuandanChangedEvent | GuandanPlayedEvent | GuandanPassedEvent;
