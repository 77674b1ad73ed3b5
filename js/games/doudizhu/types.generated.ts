// Generated from the C headers by `npm run generate`.
import type { MovedEvent, Payment, RoomView, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';
import type * as glue from './glue_types';

export type DoudizhuActionType = 'pass' | 'ready' | 'bid' | 'call' | 'rob' | 'double' | 'play';

export type DoudizhuPlayType = 'single' | 'pair' | 'trio' | 'trioSingle' | 'trioPair' | 'straight' | 'pairChain' | 'plane' | 'planeSingles' | 'planePairs' | 'fourSingles' | 'fourPairs' | 'bomb' | 'rocket';

/** What tells one reading of some cards from another. Any play serves as one. */
export interface DoudizhuPattern {
  type: DoudizhuPlayType;
  rank: number;
  length: number;
}

export type DoudizhuAction = {
  type: 'pass' | 'ready' | 'call' | 'rob';
} | {
  type: 'bid';
  /** 1, 2 or 3. */
  score: number;
} | {
  type: 'double';
  /** 1, 2 or 4. */
  factor: number;
  /** Plays with the hand face up. */
  show?: glue.Flag;
} | {
  type: 'play';
  /** The very cards held, suits included. */
  cards: number[];
  /** A whole play from `readings`, not its `as`; by default, the first that is legal. */
  as?: DoudizhuPattern;
};

export interface DoudizhuRanked {
  action: DoudizhuAction;
  score: number;
}

export type DoudizhuPreset = 'classic' | 'happy' | 'laizi' | 'tiandi' | 'twoPlayer';

/** The landlord is whoever bids the highest score, or the last to call or rob. */
export type DoudizhuBidding = 'score' | 'rob';

/** What each bomb multiplies the stake by. */
export interface DoudizhuBombFactors {
  /** Four cards, some of them wild. */
  soft: number;
  /** Four cards, none of them wild. */
  hard: number;
  /** Four cards, all wild. */
  pure: number;
  /** Five cards or more. */
  longBomb: number;
  rocket: number;
}

/** How many cards the farmer may keep and still win (让牌). */
export type DoudizhuConcession = 'none' | 'robs' | 'robsPlusOne';

/** Every setting of a Dou Dizhu rule set. */
export interface DoudizhuSettings {
  /** The most single kickers of one rank: 1, 3 or 4. */
  kickerRepeats: number;
  /** Both jokers may be two single kickers. */
  rocketAsKickers: boolean;
  /** Three kickers may be of a rank that would extend the plane. */
  adjacentTrioKickers: boolean;
  /** Four alike may be two pair kickers. */
  quadAsTwoPairs: boolean;
  /** `fourSingles` and `fourPairs` are patterns. */
  fourWithTwo: boolean;
  /** A joker may be a kicker. */
  jokerKickers: boolean;
  /** The 2 follows the A in chains. */
  twoInChains: boolean;
  /** Five or more cards that stand for one rank are a bomb. */
  longBombs: boolean;
  /** Fixed wild ranks. Null leaves it to `wildTurns`. */
  wilds: number[] | null;
  /** How many wild ranks are turned up each hand, unless `wilds` fixes them. */
  wildTurns: number;
  bidding: DoudizhuBidding;
  /** Before play, each seat picks a factor of 1, 2 or 4, and may show its hand. */
  doubling: boolean;
  bombFactors: DoudizhuBombFactors;
  /** How many bombs count; null for all. */
  bombCap: number | null;
  /** The most that one farmer wins or loses, before `base`. */
  cap: number;
  /** What a multiplier of 1 pays. */
  base: number;
  /** A plane's single kicker may be a trio's fourth card. */
  fourthCardKickers?: boolean;
  /** Cards that can be a chain or 四带二 lead as the chain. */
  chainsBeforeFours?: boolean;
  /** 不洗牌: cards of a rank tend to be dealt together. */
  noShuffle?: boolean;
  /** 2 or 3; left out, it is 3. */
  players?: number;
  /** The 3s and 4s are left out. It needs two players. */
  shortPack?: boolean;
  /** One dealt card is turned up, and its holder bids first. */
  faceUpCard?: boolean;
  /** 让牌. It needs two players. */
  concession?: DoudizhuConcession;
  /** The fewest cards that `concession` gives. */
  minConceded?: number;
  /** The multiplier after 1, 2, 3 and 4 robs; left out, each rob doubles it. */
  robMultipliers?: number[];
  /** Some kitties multiply the stake by 2, 3 or 4. */
  kittyBonus?: boolean;
  /** For `hints`: how many cards the hand may keep and still win. `rulesOf` sets it. */
  conceded?: number;
}

/** A soft bomb has some wild cards, a hard one none, and a pure one nothing else. */
export type DoudizhuBombKind = 'soft' | 'hard' | 'pure';

/** One reading of some cards. */
export interface DoudizhuPlay {
  type: DoudizhuPlayType;
  /** The lowest rank of the body; 16 for the rocket. */
  rank: number;
  /** How many ranks the body spans; 1 for the rocket. */
  length: number;
  /** The body and then the kickers, each from low to high. */
  cards: number[];
  /** On bombs only. */
  bomb?: DoudizhuBombKind;
  /** Where any card is wild: the rank that each of `cards` stands for. */
  as?: number[];
}

/** What a viewer knows of one seat. */
export interface DoudizhuSeat {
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
  /** 1 until every seat has answered `double`. */
  factor: number;
  /** Whether it chose to play face up. */
  shown: boolean;
  /** Its bid; 1 if it called or robbed; otherwise 0. */
  bid: number;
  /** Whether its latest move was a pass. */
  passed: boolean;
  /** Its latest move, if that was a play. */
  lastPlay: DoudizhuPlay | null;
}

/** What explains a hand's bill. */
export interface DoudizhuResult {
  /** The ledger summed by seat. */
  deltas: number[];
  ledger: Payment[];
  /** The seat that ran out of cards, but for any conceded. */
  winner: number;
  landlord: number;
  /** The common multiplier, a spring included, before the cap. */
  multiplier: number;
  /** How many bombs and rockets counted. */
  bombs: number;
  /** The landlord won and no farmer played. */
  spring: boolean;
  /** The farmers won and the landlord played once. */
  antiSpring: boolean;
  /** How many robs there were. */
  robs: number;
  /** What the bombs that counted multiplied it by, together. */
  bombFactor: number;
  /** What `kittyBonus` multiplied it by, where that is on. */
  kittyFactor?: number;
}

/** A dealt card that everyone has seen. */
export interface DoudizhuFaceUp {
  seat: number;
  card: number;
}

export interface DoudizhuCoreView extends RoomView {
  /** The seat's own cards, high to low; empty for other viewers. */
  hand: number[];
  /** This hand's wild ranks so far. */
  wilds: number[];
  seats: DoudizhuSeat[];
  /** Null until the hand is settled. */
  result: DoudizhuResult | null;
  /** What the seat may do now, apart from playing cards. */
  actions: DoudizhuAction[];
  landlord: number | null;
  /** Empty until there is a landlord. */
  kitty: number[];
  /** The highest bid; 1 once a seat has called; otherwise 0. */
  bid: number;
  /** The play to beat; null on a lead. */
  last: DoudizhuPlay | null;
  /** Who made `last`. */
  lastSeat: number | null;
  /** The common multiplier so far. */
  multiplier: number;
  /** How many bombs and rockets have counted so far. */
  bombs: number;
  /** How often all have passed in this hand. */
  redeals: number;
  /** With `concession`: the farmer wins on holding this many cards or fewer (让牌). */
  conceded?: number;
  /** With `faceUpCard`: the card that chose the first bidder. */
  faceUp?: DoudizhuFaceUp;
}

/** A deal or a redeal. It holds the viewer's whole view, less the options. */
export interface DoudizhuDealtEvent extends DoudizhuCoreView {
  seq: number;
  type: 'dealt';
}

/** The viewer's seat owes an action. Plays are not listed. */
export interface DoudizhuPromptedEvent {
  seq: number;
  type: 'prompted';
  seat: number;
  prompt: number;
  actions: DoudizhuAction[];
}

export interface DoudizhuSettledEvent {
  seq: number;
  type: 'settled';
  result: DoudizhuResult;
}

export interface DoudizhuChangedFields {
  conceded?: number;
  multiplier?: number;
}

/** Fields of the view took new values. */
export interface DoudizhuChangedEvent {
  seq: number;
  type: 'changed';
  seat: number | null;
  fields: DoudizhuChangedFields;
}

export interface DoudizhuWildsTurnedEvent {
  seq: number;
  type: 'wildsTurned';
  /** All of this hand's wild ranks so far, the new one last. */
  wilds: number[];
}

/** A seat bid, called or robbed. */
export interface DoudizhuBidEvent {
  seq: number;
  type: 'bid';
  seat: number;
  /** 1 for a call or a rob. */
  score: number;
  robbed: boolean;
  multiplier: number;
}

export interface DoudizhuLandlordChosenEvent {
  seq: number;
  type: 'landlordChosen';
  seat: number;
  kitty: number[];
}

/** One for each seat, once all have answered. */
export interface DoudizhuDoubledEvent {
  seq: number;
  type: 'doubled';
  seat: number;
  factor: number;
  show: boolean;
  multiplier: number;
}

export interface DoudizhuPlayedEvent {
  seq: number;
  type: 'played';
  seat: number;
  play: DoudizhuPlay;
  multiplier: number;
  bombs: number;
}

/** A seat passed, in the bidding or in play. */
export interface DoudizhuPassedEvent {
  seq: number;
  type: 'passed';
  seat: number;
  /** The next seat leads. */
  endsTrick: boolean;
}

/** A hand as it now stands: with the kitty, face up, or at the end. */
export interface DoudizhuRevealedEvent {
  seq: number;
  type: 'revealed';
  seat: number;
  hand: number[];
}

export interface DoudizhuTable {
  all: DoudizhuCoreView;
  referee: Referee;
  kitty: number[];
  turned: number[];
  /** How many turns the bidding has had. */
  answers: number;
  firstBidder: number | null;
  lastBidder: number | null;
  factors: number[];
  shows: boolean[];
  robs: number;
  bombFactor: number;
}

export type DoudizhuTableEvent = MovedEvent | TurnChangedEvent | ReleasedEvent | PaidEvent | ReadiedEvent | FinishedEvent | ToppedUpEvent | DoudizhuDealtEvent | DoudizhuPromptedEvent | DoudizhuSettledEvent | DoudizhuChangedEvent | DoudizhuWildsTurnedEvent | DoudizhuBidEvent | DoudizhuLandlordChosenEvent | DoudizhuDoubledEvent | DoudizhuPlayedEvent | DoudizhuPassedEvent | DoudizhuRevealedEvent;
