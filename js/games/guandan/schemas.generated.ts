// Generated from the C headers by `npm run generate`.
import * as wire from '../../wire/schema';
import type { Status } from '../../common/types.generated';
import type { GuandanActionType, GuandanPlayType, GuandanPattern, GuandanAction, GuandanRanked, GuandanPreset, GuandanPassA, GuandanFall, GuandanReturnCard, GuandanEqualTributes, GuandanFirstLead, GuandanSettings, GuandanPlay, GuandanSeat, GuandanResult, GuandanTeam, GuandanFaceUp, GuandanCoreView, GuandanDealtEvent, GuandanPromptedEvent, GuandanSettledEvent, GuandanChanges, GuandanChangedEvent, GuandanPlayedEvent, GuandanPassedEvent, GuandanTable } from './types.generated';
import type { BotLevel, Zone, Place, MovedEvent, Phase, PaymentReason, Payment, RoomView, CoreDeal, Setup, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';

export const PlStatusNames = ['OK', , 'BAD_CARD', 'TOO_MANY_COPIES', 'BAD_HAND_SIZE', , 'BAD_NOTATION', 'BAD_OPTION', 'BAD_SEAT', 'BAD_SEED', 'BAD_SAVE', 'BAD_EVENT', 'BAD_VIEW', 'LOAD_FAILED', 'BAD_ACTION', 'NOT_YOUR_TURN', 'STALE_PROMPT', 'NOT_HELD', 'NOT_ALLOWED', , , , 'NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW', 'MUST_LEAD', 'FINISHED', , , , , , , , , , , , , , 'TRIBUTE_NOT_HIGHEST', 'RETURN_TOO_HIGH'] as (Status)[];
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
export const PlPhaseNames = ['playing', 'settled', 'finished', , , , , , , , 'tribute', 'choosing', 'returning'] as (Phase)[];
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
export const GdActionTypeNames = ['pass', 'ready', 'play', 'tribute', 'choose', 'return'] as (GuandanActionType)[];
export const GdActionTypeWire = /* @__PURE__ */ wire.choice(GdActionTypeNames) as wire.Schema<GuandanActionType>;
export const GdCardWire = /* @__PURE__ */ wire.integer(16, 143) as wire.Schema<number>;
export const GdCardListWire = /* @__PURE__ */ wire.list(GdCardWire, 28) as wire.Schema<number[]>;
export const GdPlayTypeNames = ['single', 'pair', 'trio', 'trioPair', 'straight', 'pairChain', 'plane', 'bomb', 'straightFlush', 'rocket'] as (GuandanPlayType)[];
export const GdPlayTypeWire = /* @__PURE__ */ wire.choice(GdPlayTypeNames) as wire.Schema<GuandanPlayType>;
export const GdRankWire = /* @__PURE__ */ wire.integer(1, 17) as wire.Schema<number>;
export const GdLengthWire = /* @__PURE__ */ wire.integer(1, 5) as wire.Schema<number>;
export const GdPatternWire = /* @__PURE__ */ wire.struct({
  type: GdPlayTypeWire,
  rank: GdRankWire,
  length: GdLengthWire,
}) as wire.Schema<GuandanPattern>;
export const GdActionWire = /* @__PURE__ */ wire.struct({
  type: GdActionTypeWire,
  cards: /* @__PURE__ */ wire.when(GdCardListWire, ["play"]),
  as: /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.optional(GdPatternWire), ["play"]),
  card: /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.integer(0, 143), ["tribute","return"]),
  from: /* @__PURE__ */ wire.when(PlSeatWire, ["choose"]),
}) as wire.Schema<GuandanAction>;
export const GdRankedWire = /* @__PURE__ */ wire.struct({
  action: GdActionWire,
  score: /* @__PURE__ */ wire.integer(0, 10000),
}) as wire.Schema<GuandanRanked>;
export const GdRankingWire = /* @__PURE__ */ wire.list(GdRankedWire, 28) as wire.Schema<GuandanRanked[]>;
export const GdPresetNames = ['standard'] as (GuandanPreset)[];
export const GdPresetWire = /* @__PURE__ */ wire.choice(GdPresetNames) as wire.Schema<GuandanPreset>;
export const GdLevelWire = /* @__PURE__ */ wire.integer(3, 15) as wire.Schema<number>;
export const GdPassANames = ['partnerNotLast', 'partnerSecond', 'anyWin'] as (GuandanPassA)[];
export const GdPassAWire = /* @__PURE__ */ wire.choice(GdPassANames) as wire.Schema<GuandanPassA>;
export const GdFallNames = ['two', 'king', 'opponents'] as (GuandanFall)[];
export const GdFallWire = /* @__PURE__ */ wire.choice(GdFallNames) as wire.Schema<GuandanFall>;
export const GdReturnCardNames = ['low', 'lowOrLevel', 'any'] as (GuandanReturnCard)[];
export const GdReturnCardWire = /* @__PURE__ */ wire.choice(GdReturnCardNames) as wire.Schema<GuandanReturnCard>;
export const GdEqualTributesNames = ['bySeat', 'random', 'choose'] as (GuandanEqualTributes)[];
export const GdEqualTributesWire = /* @__PURE__ */ wire.choice(GdEqualTributesNames) as wire.Schema<GuandanEqualTributes>;
export const GdFirstLeadNames = ['random', 'faceUpCard', 'dealer'] as (GuandanFirstLead)[];
export const GdFirstLeadWire = /* @__PURE__ */ wire.choice(GdFirstLeadNames) as wire.Schema<GuandanFirstLead>;
export const GdOptionsWire = /* @__PURE__ */ wire.struct({
  level: /* @__PURE__ */ wire.optional(GdLevelWire, null),
  wildFlushAsStraight: wire.bool,
  flushAsStraight: wire.bool,
  jokerPairKicker: wire.bool,
  bombAsTrioPair: wire.bool,
  wildsAsAnyPair: wire.bool,
  lowerReadings: wire.bool,
  doubleAdvance: /* @__PURE__ */ wire.integer(3, 4),
  passA: GdPassAWire,
  triesAtA: /* @__PURE__ */ wire.integer(1, 100, [null], 0),
  fallTo: GdFallWire,
  tribute: wire.bool,
  returnCard: GdReturnCardWire,
  equalTributes: GdEqualTributesWire,
  tributeBySeat: wire.bool,
  firstLead: GdFirstLeadWire,
  announceAt: /* @__PURE__ */ wire.integer(1, 27),
  base: /* @__PURE__ */ wire.integer(1, 1000000),
}) as wire.Schema<GuandanSettings>;
export const GdOptionsKeys = ["level","wildFlushAsStraight","flushAsStraight","jokerPairKicker","bombAsTrioPair","wildsAsAnyPair","lowerReadings","doubleAdvance","passA","triesAtA","fallTo","tribute","returnCard","equalTributes","tributeBySeat","firstLead","announceAt","base"];
export const GdPlayCardsWire = /* @__PURE__ */ wire.list(GdCardWire, 10) as wire.Schema<number[]>;
export const GdRankListWire = /* @__PURE__ */ wire.list(GdRankWire, 10) as wire.Schema<number[]>;
export const GdPlayWire = /* @__PURE__ */ wire.struct({
  type: GdPlayTypeWire,
  rank: GdRankWire,
  length: GdLengthWire,
  cards: GdPlayCardsWire,
  as: /* @__PURE__ */ wire.optional(GdRankListWire),
}) as wire.Schema<GuandanPlay>;
export const GdCountWire = /* @__PURE__ */ wire.integer(0, 28) as wire.Schema<number>;
export const GdJokerCountWire = /* @__PURE__ */ wire.integer(0, 2) as wire.Schema<number>;
export const GdSeatWire = /* @__PURE__ */ wire.struct({
  count: GdCountWire,
  ready: wire.bool,
  hand: /* @__PURE__ */ wire.optional(GdCardListWire),
  played: GdCardListWire,
  plays: GdCountWire,
  passed: wire.bool,
  lastPlay: /* @__PURE__ */ wire.optional(GdPlayWire, null),
  announced: wire.bool,
  gave: /* @__PURE__ */ wire.optional(GdCardWire, null),
  gaveTo: PlMaybeSeatWire,
  resisted: GdJokerCountWire,
}) as wire.Schema<GuandanSeat>;
export const GdFinishWire = /* @__PURE__ */ wire.list(PlSeatWire, 3) as wire.Schema<number[]>;
export const GdResultWire = /* @__PURE__ */ wire.struct({
  deltas: PlAmountsWire,
  ledger: /* @__PURE__ */ wire.list(PlPaymentWire, 2),
  winner: PlSeatWire,
  finish: GdFinishWire,
  advance: /* @__PURE__ */ wire.integer(1, 4),
  passedA: wire.bool,
}) as wire.Schema<GuandanResult>;
export const GdActionsWire = /* @__PURE__ */ wire.list(GdActionWire, 28) as wire.Schema<GuandanAction[]>;
export const GdFailureCountWire = /* @__PURE__ */ wire.integer(0, 1000) as wire.Schema<number>;
export const GdTeamWire = /* @__PURE__ */ wire.struct({
  level: GdLevelWire,
  failures: GdFailureCountWire,
}) as wire.Schema<GuandanTeam>;
export const GdTeamsWire = /* @__PURE__ */ wire.list(GdTeamWire, 2) as wire.Schema<GuandanTeam[]>;
export const GdFaceUpWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  card: GdCardWire,
}) as wire.Schema<GuandanFaceUp>;
export const GdViewWire = /* @__PURE__ */ wire.struct({
  room: /* @__PURE__ */ wire.flatten(PlRoomWire),
  hand: GdCardListWire,
  seats: /* @__PURE__ */ wire.list(GdSeatWire, 4),
  result: /* @__PURE__ */ wire.unread(/* @__PURE__ */ wire.optional(GdResultWire, null)),
  actions: /* @__PURE__ */ wire.unread(GdActionsWire),
  last: /* @__PURE__ */ wire.optional(GdPlayWire, null),
  lastSeat: PlMaybeSeatWire,
  level: GdLevelWire,
  levelTeam: /* @__PURE__ */ wire.integer(0, 1, [null], -1),
  teams: GdTeamsWire,
  finish: GdFinishWire,
  previousFinish: GdFinishWire,
  faceUp: /* @__PURE__ */ wire.optional(GdFaceUpWire),
}) as wire.Schema<GuandanCoreView>;
export const GdDealtWire = /* @__PURE__ */ wire.struct({
  view: /* @__PURE__ */ wire.flatten(GdViewWire),
}) as wire.Schema<GuandanDealtEvent>;
export const GdPromptedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  prompt: PlPromptWire,
  actions: GdActionsWire,
}) as wire.Schema<GuandanPromptedEvent>;
export const GdSettledWire = /* @__PURE__ */ wire.struct({
  result: GdResultWire,
}) as wire.Schema<GuandanSettledEvent>;
export const GdChangesWire = /* @__PURE__ */ wire.struct({
  finish: /* @__PURE__ */ wire.optional(GdFinishWire),
  teams: /* @__PURE__ */ wire.optional(GdTeamsWire),
  hand: /* @__PURE__ */ wire.optional(GdCardListWire),
  announced: /* @__PURE__ */ wire.optional(wire.bool),
  gave: /* @__PURE__ */ wire.optional(GdCardWire),
  gaveTo: /* @__PURE__ */ wire.optional(PlSeatWire),
  resisted: /* @__PURE__ */ wire.optional(GdJokerCountWire),
}) as wire.Schema<GuandanChanges>;
export const GdChangedWire = /* @__PURE__ */ wire.struct({
  seat: PlMaybeSeatWire,
  fields: GdChangesWire,
}) as wire.Schema<GuandanChangedEvent>;
export const GdPlayedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  play: GdPlayWire,
}) as wire.Schema<GuandanPlayedEvent>;
export const GdPassedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  endsTrick: wire.bool,
}) as wire.Schema<GuandanPassedEvent>;
export const GdTableWire = /* @__PURE__ */ wire.struct({
  all: GdViewWire,
  referee: PlRefereeWire,
  gifts: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 4),
  crosses: wire.bool,
}) as wire.Schema<GuandanTable>;
