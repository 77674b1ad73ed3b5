// Generated from the C headers by `npm run generate`.
import * as wire from '../../wire/schema';
import type { Status } from '../../common/types.generated';
import type { DoudizhuActionType, DoudizhuPlayType, DoudizhuPattern, DoudizhuAction, DoudizhuRanked, DoudizhuPreset, DoudizhuBidding, DoudizhuBombFactors, DoudizhuConcession, DoudizhuSettings, DoudizhuBombKind, DoudizhuPlay, DoudizhuSeat, DoudizhuResult, DoudizhuFaceUp, DoudizhuCoreView, DoudizhuDealtEvent, DoudizhuPromptedEvent, DoudizhuSettledEvent, DoudizhuChangedFields, DoudizhuChangedEvent, DoudizhuWildsTurnedEvent, DoudizhuBidEvent, DoudizhuLandlordChosenEvent, DoudizhuDoubledEvent, DoudizhuPlayedEvent, DoudizhuPassedEvent, DoudizhuRevealedEvent, DoudizhuTable } from './types.generated';
import type { BotLevel, Zone, Place, MovedEvent, Phase, PaymentReason, Payment, RoomView, CoreDeal, Setup, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';
import * as glue from './glue';
import type * as glueTypes from './glue_types';

export const PlStatusNames = ['OK', , 'BAD_CARD', 'TOO_MANY_COPIES', 'BAD_HAND_SIZE', , 'BAD_NOTATION', 'BAD_OPTION', 'BAD_SEAT', 'BAD_SEED', 'BAD_SAVE', 'BAD_EVENT', 'BAD_VIEW', 'LOAD_FAILED', 'BAD_ACTION', 'NOT_YOUR_TURN', 'STALE_PROMPT', 'NOT_HELD', 'NOT_ALLOWED', , , , 'NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW', 'MUST_LEAD', 'FINISHED'] as (Status)[];
export const PlStatusWire = /* @__PURE__ */ wire.choice(PlStatusNames) as wire.Schema<Status>;
export const PlBotLevelNames = ['easy', 'normal', 'hard'] as (BotLevel)[];
export const PlBotLevelWire = /* @__PURE__ */ wire.choice(PlBotLevelNames) as wire.Schema<BotLevel>;
export const PlZoneNames = ['hand'] as (Zone)[];
export const PlZoneWire = /* @__PURE__ */ wire.choice(PlZoneNames) as wire.Schema<Zone>;
export const PlMaybeSeatWire = /* @__PURE__ */ wire.integer(0, 3, [null], -1) as wire.Schema<number | null>;
export const PlPlaceWire = /* @__PURE__ */ wire.struct({
  zone: PlZoneWire,
  seat: PlMaybeSeatWire,
}) as wire.Schema<Place>;
export const PlPiecesWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 144) as wire.Schema<number[]>;
export const PlMovedWire = /* @__PURE__ */ wire.struct({
  source: PlPlaceWire,
  target: PlPlaceWire,
  fromHead: wire.bool,
  count: /* @__PURE__ */ wire.integer(0, 144),
  pieces: PlPiecesWire,
}) as wire.Schema<MovedEvent>;
export const PlPromptWire = /* @__PURE__ */ wire.integer(0, 1000000000) as wire.Schema<number>;
export const PlPhaseNames = ['playing', 'settled', 'finished', , , , 'bidding', 'doubling'] as (Phase)[];
export const PlPhaseWire = /* @__PURE__ */ wire.choice(PlPhaseNames) as wire.Schema<Phase>;
export const PlSeatWire = /* @__PURE__ */ wire.integer(0, 3) as wire.Schema<number>;
export const PlAmountsWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496), 4) as wire.Schema<number[]>;
export const PlReasonNames = ['win'] as (PaymentReason)[];
export const PlReasonWire = /* @__PURE__ */ wire.choice(PlReasonNames) as wire.Schema<PaymentReason>;
export const PlPaymentWire = /* @__PURE__ */ wire.struct({
  from: PlSeatWire,
  to: PlSeatWire,
  reason: PlReasonWire,
  amount: /* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496),
}) as wire.Schema<Payment>;
export const PlLedgerWire = /* @__PURE__ */ wire.list(PlPaymentWire, 384) as wire.Schema<Payment[]>;
export const PlRoomWire = /* @__PURE__ */ wire.struct({
  seat: PlMaybeSeatWire,
  prompt: PlPromptWire,
  asked: wire.bool,
  phase: PlPhaseWire,
  handNumber: /* @__PURE__ */ wire.integer(1, 1000),
  hands: /* @__PURE__ */ wire.integer(1, 1000),
  dealer: PlSeatWire,
  turn: PlMaybeSeatWire,
  totals: PlAmountsWire,
  ledger: /* @__PURE__ */ wire.unread(PlLedgerWire),
  aborted: wire.bool,
  balances: /* @__PURE__ */ wire.omit(PlAmountsWire),
}) as wire.Schema<RoomView>;
export const PlFewPiecesWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 27) as wire.Schema<number[]>;
export const PlDealWire = /* @__PURE__ */ wire.struct({
  hands: /* @__PURE__ */ wire.list(PlFewPiecesWire, 4),
  draws: PlPiecesWire,
  tail: PlFewPiecesWire,
}) as wire.Schema<CoreDeal>;
export const PlScriptWire = /* @__PURE__ */ wire.list(PlDealWire, 16) as wire.Schema<CoreDeal[]>;
export const PlSetupWire = /* @__PURE__ */ wire.struct({
  seed: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 32),
  hands: /* @__PURE__ */ wire.integer(1, 1000),
  dealer: PlSeatWire,
  pieces: /* @__PURE__ */ wire.optional(PlPiecesWire),
  balances: /* @__PURE__ */ wire.optional(PlAmountsWire),
  deals: /* @__PURE__ */ wire.orZero(PlScriptWire),
}) as wire.Schema<Setup>;
export const PlRefereeWire = /* @__PURE__ */ wire.struct({
  seed: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 32),
  deals: /* @__PURE__ */ wire.integer(0, 1000000000),
  prompts: /* @__PURE__ */ wire.list(PlPromptWire, 4),
  asked: /* @__PURE__ */ wire.integer(0, 15),
  newAsked: /* @__PURE__ */ wire.integer(0, 15),
  toldAsked: /* @__PURE__ */ wire.integer(0, 15),
  toldPhase: PlPhaseWire,
  toldTurn: PlMaybeSeatWire,
  collected: /* @__PURE__ */ wire.integer(0, 384),
  script: PlScriptWire,
}) as wire.Schema<Referee>;
export const PlTurnChangedWire = /* @__PURE__ */ wire.struct({
  phase: PlPhaseWire,
  turn: PlMaybeSeatWire,
}) as wire.Schema<TurnChangedEvent>;
export const PlReleasedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
}) as wire.Schema<ReleasedEvent>;
export const PlPaidWire = /* @__PURE__ */ wire.struct({
  payment: /* @__PURE__ */ wire.flatten(PlPaymentWire),
}) as wire.Schema<PaidEvent>;
export const PlReadiedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
}) as wire.Schema<ReadiedEvent>;
export const PlFinishedWire = /* @__PURE__ */ wire.struct({
  totals: PlAmountsWire,
  aborted: wire.bool,
}) as wire.Schema<FinishedEvent>;
export const PlToppedUpWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  amount: /* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496),
}) as wire.Schema<ToppedUpEvent>;
export const DdActionTypeNames = ['pass', 'ready', 'bid', 'call', 'rob', 'double', 'play'] as (DoudizhuActionType)[];
export const DdActionTypeWire = /* @__PURE__ */ wire.choice(DdActionTypeNames) as wire.Schema<DoudizhuActionType>;
export const DdScoreWire = /* @__PURE__ */ wire.integer(0, 3) as wire.Schema<number>;
export const DdFlagWire = /* @__PURE__ */ glue.flag(wire.bool) as wire.Schema<glueTypes.Flag>;
export const DdCardWire = /* @__PURE__ */ wire.integer(3, 143) as wire.Schema<number>;
export const DdCardListWire = /* @__PURE__ */ wire.list(DdCardWire, 20) as wire.Schema<number[]>;
export const DdPlayTypeNames = ['single', 'pair', 'trio', 'trioSingle', 'trioPair', 'straight', 'pairChain', 'plane', 'planeSingles', 'planePairs', 'fourSingles', 'fourPairs', 'bomb', 'rocket'] as (DoudizhuPlayType)[];
export const DdPlayTypeWire = /* @__PURE__ */ wire.choice(DdPlayTypeNames) as wire.Schema<DoudizhuPlayType>;
export const DdRankWire = /* @__PURE__ */ wire.integer(3, 17) as wire.Schema<number>;
export const DdLengthWire = /* @__PURE__ */ wire.integer(1, 13) as wire.Schema<number>;
export const DdPatternWire = /* @__PURE__ */ wire.struct({
  type: DdPlayTypeWire,
  rank: DdRankWire,
  length: DdLengthWire,
}) as wire.Schema<DoudizhuPattern>;
export const DdActionWire = /* @__PURE__ */ wire.struct({
  type: DdActionTypeWire,
  score: /* @__PURE__ */ wire.when(DdScoreWire, ["bid"]),
  factor: /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.integer(0, 4), ["double"]),
  show: /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.orZero(DdFlagWire), ["double"]),
  cards: /* @__PURE__ */ wire.when(DdCardListWire, ["play"]),
  as: /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.optional(DdPatternWire), ["play"]),
}) as wire.Schema<DoudizhuAction>;
export const DdRankedWire = /* @__PURE__ */ wire.struct({
  action: DdActionWire,
  score: /* @__PURE__ */ wire.integer(0, 10000),
}) as wire.Schema<DoudizhuRanked>;
export const DdRankingWire = /* @__PURE__ */ wire.list(DdRankedWire, 64) as wire.Schema<DoudizhuRanked[]>;
export const DdPresetNames = ['classic', 'happy', 'laizi', 'tiandi', 'twoPlayer'] as (DoudizhuPreset)[];
export const DdPresetWire = /* @__PURE__ */ wire.choice(DdPresetNames) as wire.Schema<DoudizhuPreset>;
export const DdWildRankWire = /* @__PURE__ */ wire.integer(3, 15) as wire.Schema<number>;
export const DdWildsWire = /* @__PURE__ */ wire.list(DdWildRankWire, 2) as wire.Schema<number[]>;
export const DdBiddingNames = ['score', 'rob'] as (DoudizhuBidding)[];
export const DdBiddingWire = /* @__PURE__ */ wire.choice(DdBiddingNames) as wire.Schema<DoudizhuBidding>;
export const DdBombFactorWire = /* @__PURE__ */ wire.integer(1, 64) as wire.Schema<number>;
export const DdBombFactorsWire = /* @__PURE__ */ wire.struct({
  soft: DdBombFactorWire,
  hard: DdBombFactorWire,
  pure: DdBombFactorWire,
  longBomb: DdBombFactorWire,
  rocket: DdBombFactorWire,
}) as wire.Schema<DoudizhuBombFactors>;
export const DdConcessionNames = ['none', 'robs', 'robsPlusOne'] as (DoudizhuConcession)[];
export const DdConcessionWire = /* @__PURE__ */ wire.choice(DdConcessionNames) as wire.Schema<DoudizhuConcession>;
export const DdConcededWire = /* @__PURE__ */ wire.integer(0, 10) as wire.Schema<number>;
export const DdRobMultiplierWire = /* @__PURE__ */ wire.integer(1, 1000000) as wire.Schema<number>;
export const DdRobMultipliersWire = /* @__PURE__ */ wire.list(DdRobMultiplierWire, 4) as wire.Schema<number[]>;
export const DdOptionsWire = /* @__PURE__ */ wire.struct({
  kickerRepeats: /* @__PURE__ */ wire.choice([, 1, , 3, 4]),
  rocketAsKickers: wire.bool,
  adjacentTrioKickers: wire.bool,
  quadAsTwoPairs: wire.bool,
  fourWithTwo: wire.bool,
  jokerKickers: wire.bool,
  twoInChains: wire.bool,
  longBombs: wire.bool,
  wilds: /* @__PURE__ */ wire.optional(DdWildsWire, null),
  wildTurns: /* @__PURE__ */ wire.integer(0, 2),
  bidding: DdBiddingWire,
  doubling: wire.bool,
  bombFactors: DdBombFactorsWire,
  bombCap: /* @__PURE__ */ wire.integer(0, 100, [null], -1),
  cap: /* @__PURE__ */ wire.integer(1, 1000000),
  base: /* @__PURE__ */ wire.integer(1, 1000000),
  fourthCardKickers: /* @__PURE__ */ wire.omit(wire.bool),
  chainsBeforeFours: /* @__PURE__ */ wire.omit(wire.bool),
  noShuffle: /* @__PURE__ */ wire.omit(wire.bool),
  players: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.choice([undefined, , 2, 3])),
  shortPack: /* @__PURE__ */ wire.omit(wire.bool),
  faceUpCard: /* @__PURE__ */ wire.omit(wire.bool),
  concession: /* @__PURE__ */ wire.omit(DdConcessionWire),
  minConceded: /* @__PURE__ */ wire.omit(DdConcededWire),
  robMultipliers: /* @__PURE__ */ wire.omit(DdRobMultipliersWire),
  kittyBonus: /* @__PURE__ */ wire.omit(wire.bool),
  conceded: /* @__PURE__ */ wire.omit(DdConcededWire),
}) as wire.Schema<DoudizhuSettings>;
export const DdOptionsKeys = ["kickerRepeats","rocketAsKickers","adjacentTrioKickers","quadAsTwoPairs","fourWithTwo","jokerKickers","twoInChains","longBombs","wilds","wildTurns","bidding","doubling","bombFactors","bombCap","cap","base","fourthCardKickers","chainsBeforeFours","noShuffle","players","shortPack","faceUpCard","concession","minConceded","robMultipliers","kittyBonus","conceded"];
export const DdBombKindNames = [undefined, 'soft', 'hard', 'pure'] as (DoudizhuBombKind)[];
export const DdBombKindWire = /* @__PURE__ */ wire.choice(DdBombKindNames) as wire.Schema<DoudizhuBombKind>;
export const DdRankListWire = /* @__PURE__ */ wire.list(DdRankWire, 20) as wire.Schema<number[]>;
export const DdPlayWire = /* @__PURE__ */ wire.struct({
  type: DdPlayTypeWire,
  rank: DdRankWire,
  length: DdLengthWire,
  cards: DdCardListWire,
  bomb: DdBombKindWire,
  as: /* @__PURE__ */ wire.optional(DdRankListWire),
}) as wire.Schema<DoudizhuPlay>;
export const DdCountWire = /* @__PURE__ */ wire.integer(0, 20) as wire.Schema<number>;
export const DdSeatWire = /* @__PURE__ */ wire.struct({
  count: DdCountWire,
  ready: wire.bool,
  hand: /* @__PURE__ */ wire.optional(DdCardListWire),
  played: DdCardListWire,
  plays: DdCountWire,
  factor: /* @__PURE__ */ wire.integer(0, 4),
  shown: wire.bool,
  bid: DdScoreWire,
  passed: wire.bool,
  lastPlay: /* @__PURE__ */ wire.optional(DdPlayWire, null),
}) as wire.Schema<DoudizhuSeat>;
export const DdSeatNumberWire = /* @__PURE__ */ wire.integer(0, 2) as wire.Schema<number>;
export const DdMultiplierWire = /* @__PURE__ */ wire.integer(1, 1073741824) as wire.Schema<number>;
export const DdRobsWire = /* @__PURE__ */ wire.integer(0, 4) as wire.Schema<number>;
export const DdResultWire = /* @__PURE__ */ wire.struct({
  deltas: PlAmountsWire,
  ledger: /* @__PURE__ */ wire.list(PlPaymentWire, 2),
  winner: DdSeatNumberWire,
  landlord: DdSeatNumberWire,
  multiplier: DdMultiplierWire,
  bombs: DdCountWire,
  spring: wire.bool,
  antiSpring: wire.bool,
  robs: DdRobsWire,
  bombFactor: DdMultiplierWire,
  kittyFactor: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 4)),
}) as wire.Schema<DoudizhuResult>;
export const DdActionsWire = /* @__PURE__ */ wire.list(DdActionWire, 6) as wire.Schema<DoudizhuAction[]>;
export const DdMaybeSeatWire = /* @__PURE__ */ wire.integer(0, 2, [null], -1) as wire.Schema<number | null>;
export const DdKittyWire = /* @__PURE__ */ wire.list(DdCardWire, 3) as wire.Schema<number[]>;
export const DdFaceUpWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  card: DdCardWire,
}) as wire.Schema<DoudizhuFaceUp>;
export const DdViewWire = /* @__PURE__ */ wire.struct({
  room: /* @__PURE__ */ wire.flatten(PlRoomWire),
  hand: DdCardListWire,
  wilds: DdWildsWire,
  seats: /* @__PURE__ */ wire.list(DdSeatWire, 3),
  result: /* @__PURE__ */ wire.unread(/* @__PURE__ */ wire.optional(DdResultWire, null)),
  actions: DdActionsWire,
  landlord: DdMaybeSeatWire,
  kitty: DdKittyWire,
  bid: DdScoreWire,
  last: /* @__PURE__ */ wire.optional(DdPlayWire, null),
  lastSeat: DdMaybeSeatWire,
  multiplier: DdMultiplierWire,
  bombs: DdCountWire,
  redeals: /* @__PURE__ */ wire.integer(0, 2),
  conceded: /* @__PURE__ */ wire.optional(DdConcededWire),
  faceUp: /* @__PURE__ */ wire.optional(DdFaceUpWire),
}) as wire.Schema<DoudizhuCoreView>;
export const DdDealtWire = /* @__PURE__ */ wire.struct({
  view: /* @__PURE__ */ wire.flatten(DdViewWire),
}) as wire.Schema<DoudizhuDealtEvent>;
export const DdPromptedWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  prompt: PlPromptWire,
  actions: DdActionsWire,
}) as wire.Schema<DoudizhuPromptedEvent>;
export const DdSettledWire = /* @__PURE__ */ wire.struct({
  result: DdResultWire,
}) as wire.Schema<DoudizhuSettledEvent>;
export const DdChangedFieldsWire = /* @__PURE__ */ wire.struct({
  conceded: /* @__PURE__ */ wire.optional(DdConcededWire),
  multiplier: /* @__PURE__ */ wire.optional(DdMultiplierWire),
}) as wire.Schema<DoudizhuChangedFields>;
export const DdChangedWire = /* @__PURE__ */ wire.struct({
  seat: PlMaybeSeatWire,
  fields: DdChangedFieldsWire,
}) as wire.Schema<DoudizhuChangedEvent>;
export const DdWildsTurnedWire = /* @__PURE__ */ wire.struct({
  wilds: DdWildsWire,
}) as wire.Schema<DoudizhuWildsTurnedEvent>;
export const DdBidWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  score: DdScoreWire,
  robbed: wire.bool,
  multiplier: DdMultiplierWire,
}) as wire.Schema<DoudizhuBidEvent>;
export const DdLandlordChosenWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  kitty: DdKittyWire,
}) as wire.Schema<DoudizhuLandlordChosenEvent>;
export const DdFactorWire = /* @__PURE__ */ wire.integer(1, 4) as wire.Schema<number>;
export const DdDoubledWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  factor: DdFactorWire,
  show: wire.bool,
  multiplier: DdMultiplierWire,
}) as wire.Schema<DoudizhuDoubledEvent>;
export const DdPlayedWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  play: DdPlayWire,
  multiplier: DdMultiplierWire,
  bombs: DdCountWire,
}) as wire.Schema<DoudizhuPlayedEvent>;
export const DdPassedWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  endsTrick: wire.bool,
}) as wire.Schema<DoudizhuPassedEvent>;
export const DdRevealedWire = /* @__PURE__ */ wire.struct({
  seat: DdSeatNumberWire,
  hand: DdCardListWire,
}) as wire.Schema<DoudizhuRevealedEvent>;
export const DdTableWire = /* @__PURE__ */ wire.struct({
  all: DdViewWire,
  referee: PlRefereeWire,
  kitty: DdKittyWire,
  turned: /* @__PURE__ */ wire.list(DdWildRankWire, 2),
  answers: /* @__PURE__ */ wire.integer(0, 6),
  firstBidder: DdMaybeSeatWire,
  lastBidder: DdMaybeSeatWire,
  factors: /* @__PURE__ */ wire.list(DdFactorWire, 3),
  shows: /* @__PURE__ */ wire.list(wire.bool, 3),
  robs: DdRobsWire,
  bombFactor: DdMultiplierWire,
}) as wire.Schema<DoudizhuTable>;
