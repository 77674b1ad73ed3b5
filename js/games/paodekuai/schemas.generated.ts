// Generated from the C headers by `npm run generate`.
import * as wire from '../../wire/schema';
import type { Status } from '../../common/types.generated';
import type { PaodekuaiActionType, PaodekuaiPlayType, PaodekuaiPattern, PaodekuaiAction, PaodekuaiRanked, PaodekuaiPreset, PaodekuaiOneCardRule, PaodekuaiFirstLead, PaodekuaiLaterLeads, PaodekuaiOpeningDuty, PaodekuaiBombsPaid, PaodekuaiHeartTen, PaodekuaiSettings, PaodekuaiPlay, PaodekuaiSeat, PaodekuaiShare, PaodekuaiResult, PaodekuaiCoreView, PaodekuaiDealtEvent, PaodekuaiPromptedEvent, PaodekuaiSettledEvent, PaodekuaiChangedFields, PaodekuaiChangedEvent, PaodekuaiPlayedEvent, PaodekuaiPassedEvent, PaodekuaiTable } from './types.generated';
import type { BotLevel, Zone, Place, MovedEvent, Phase, PaymentReason, Payment, RoomView, CoreDeal, Setup, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';

export const PlStatusNames = ['OK', , 'BAD_CARD', 'TOO_MANY_COPIES', 'BAD_HAND_SIZE', , 'BAD_NOTATION', 'BAD_OPTION', 'BAD_SEAT', 'BAD_SEED', 'BAD_SAVE', 'BAD_EVENT', 'BAD_VIEW', 'LOAD_FAILED', 'BAD_ACTION', 'NOT_YOUR_TURN', 'STALE_PROMPT', 'NOT_HELD', 'NOT_ALLOWED', , , , 'NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW', 'MUST_LEAD', 'FINISHED', , , , , , 'MUST_BEAT', 'MUST_PLAY_HIGHEST', 'MUST_PLAY_OPENING_CARD', 'SPLITS_BOMB'] as (Status)[];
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
export const PlPhaseNames = ['playing', 'settled', 'finished'] as (Phase)[];
export const PlPhaseWire = /* @__PURE__ */ wire.choice(PlPhaseNames) as wire.Schema<Phase>;
export const PlSeatWire = /* @__PURE__ */ wire.integer(0, 3) as wire.Schema<number>;
export const PlAmountsWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496), 4) as wire.Schema<number[]>;
export const PlReasonNames = ['win', , , , , , , , , , , , , , , , 'bomb', 'liability'] as (PaymentReason)[];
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
export const PkActionTypeNames = ['pass', 'ready', 'play'] as (PaodekuaiActionType)[];
export const PkActionTypeWire = /* @__PURE__ */ wire.choice(PkActionTypeNames) as wire.Schema<PaodekuaiActionType>;
export const PkCardWire = /* @__PURE__ */ wire.integer(3, 143) as wire.Schema<number>;
export const PkCardListWire = /* @__PURE__ */ wire.list(PkCardWire, 16) as wire.Schema<number[]>;
export const PkPlayTypeNames = ['single', 'pair', 'pairChain', 'straight', 'trioTwo', 'plane', 'fourOne', 'fourTwo', 'fourThree', 'bomb'] as (PaodekuaiPlayType)[];
export const PkPlayTypeWire = /* @__PURE__ */ wire.choice(PkPlayTypeNames) as wire.Schema<PaodekuaiPlayType>;
export const PkRankWire = /* @__PURE__ */ wire.integer(3, 15) as wire.Schema<number>;
export const PkLengthWire = /* @__PURE__ */ wire.integer(1, 12) as wire.Schema<number>;
export const PkPatternWire = /* @__PURE__ */ wire.struct({
  type: PkPlayTypeWire,
  rank: PkRankWire,
  length: PkLengthWire,
}) as wire.Schema<PaodekuaiPattern>;
export const PkActionWire = /* @__PURE__ */ wire.struct({
  type: PkActionTypeWire,
  cards: /* @__PURE__ */ wire.when(PkCardListWire, ["play"]),
  as: /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.optional(PkPatternWire), ["play"]),
}) as wire.Schema<PaodekuaiAction>;
export const PkRankedWire = /* @__PURE__ */ wire.struct({
  action: PkActionWire,
  score: /* @__PURE__ */ wire.integer(0, 10000),
}) as wire.Schema<PaodekuaiRanked>;
export const PkRankingWire = /* @__PURE__ */ wire.list(PkRankedWire, 6) as wire.Schema<PaodekuaiRanked[]>;
export const PkPresetNames = ['classic', 'fifteen'] as (PaodekuaiPreset)[];
export const PkPresetWire = /* @__PURE__ */ wire.choice(PkPresetNames) as wire.Schema<PaodekuaiPreset>;
export const PkOneCardRuleNames = ['highest', 'liable', 'strict'] as (PaodekuaiOneCardRule)[];
export const PkOneCardRuleWire = /* @__PURE__ */ wire.choice(PkOneCardRuleNames) as wire.Schema<PaodekuaiOneCardRule>;
export const PkFirstLeadNames = ['spadeThree', 'heartThree', 'lowestCard', 'random', 'dealer'] as (PaodekuaiFirstLead)[];
export const PkFirstLeadWire = /* @__PURE__ */ wire.choice(PkFirstLeadNames) as wire.Schema<PaodekuaiFirstLead>;
export const PkLaterLeadsNames = ['winner', 'asFirst', 'rotate'] as (PaodekuaiLaterLeads)[];
export const PkLaterLeadsWire = /* @__PURE__ */ wire.choice(PkLaterLeadsNames) as wire.Schema<PaodekuaiLaterLeads>;
export const PkOpeningDutyNames = ['never', 'firstHand', 'everyHand'] as (PaodekuaiOpeningDuty)[];
export const PkOpeningDutyWire = /* @__PURE__ */ wire.choice(PkOpeningDutyNames) as wire.Schema<PaodekuaiOpeningDuty>;
export const PkBombsPaidNames = ['unbeaten', 'winner'] as (PaodekuaiBombsPaid)[];
export const PkBombsPaidWire = /* @__PURE__ */ wire.choice(PkBombsPaidNames) as wire.Schema<PaodekuaiBombsPaid>;
export const PkHeartTenNames = ['off', 'double', 'addFive'] as (PaodekuaiHeartTen)[];
export const PkHeartTenWire = /* @__PURE__ */ wire.choice(PkHeartTenNames) as wire.Schema<PaodekuaiHeartTen>;
export const PkMaybeCardWire = /* @__PURE__ */ wire.integer(1, 143, [null], 0) as wire.Schema<number | null>;
export const PkOptionsWire = /* @__PURE__ */ wire.struct({
  players: /* @__PURE__ */ wire.integer(2, 3),
  handSize: /* @__PURE__ */ wire.integer(15, 16),
  shortestStraight: /* @__PURE__ */ wire.integer(5, 6),
  fourOne: wire.bool,
  fourTwo: wire.bool,
  fourThree: wire.bool,
  fourthCardKickers: wire.bool,
  shortTrioLeads: wire.bool,
  shortTrioFollows: wire.bool,
  shortPlaneLeads: wire.bool,
  shortPlaneFollows: wire.bool,
  shortAnyTime: wire.bool,
  acesBomb: wire.bool,
  splitBombs: wire.bool,
  mustBeat: wire.bool,
  oneCardRule: PkOneCardRuleWire,
  firstLead: PkFirstLeadWire,
  laterLeads: PkLaterLeadsWire,
  playOpeningCard: PkOpeningDutyWire,
  lastCardFree: wire.bool,
  bombPoints: /* @__PURE__ */ wire.integer(0, 1000),
  bombsPaid: PkBombsPaidWire,
  heartTen: PkHeartTenWire,
  base: /* @__PURE__ */ wire.integer(1, 1000000),
  nextHasOne: wire.bool,
  openingCard: PkMaybeCardWire,
}) as wire.Schema<PaodekuaiSettings>;
export const PkOptionsKeys = ["players","handSize","shortestStraight","fourOne","fourTwo","fourThree","fourthCardKickers","shortTrioLeads","shortTrioFollows","shortPlaneLeads","shortPlaneFollows","shortAnyTime","acesBomb","splitBombs","mustBeat","oneCardRule","firstLead","laterLeads","playOpeningCard","lastCardFree","bombPoints","bombsPaid","heartTen","base","nextHasOne","openingCard"];
export const PkPlayWire = /* @__PURE__ */ wire.struct({
  type: PkPlayTypeWire,
  rank: PkRankWire,
  length: PkLengthWire,
  cards: PkCardListWire,
}) as wire.Schema<PaodekuaiPlay>;
export const PkCountWire = /* @__PURE__ */ wire.integer(0, 16) as wire.Schema<number>;
export const PkSeatWire = /* @__PURE__ */ wire.struct({
  count: PkCountWire,
  ready: wire.bool,
  hand: /* @__PURE__ */ wire.optional(PkCardListWire),
  played: PkCardListWire,
  plays: PkCountWire,
  bombs: PkCountWire,
  passed: wire.bool,
  lastPlay: /* @__PURE__ */ wire.optional(PkPlayWire, null),
}) as wire.Schema<PaodekuaiSeat>;
export const PkSeatNumberWire = /* @__PURE__ */ wire.integer(0, 2) as wire.Schema<number>;
export const PkShareWire = /* @__PURE__ */ wire.struct({
  left: PkCountWire,
  shutOut: wire.bool,
  points: /* @__PURE__ */ wire.integer(0, 64),
  bombs: PkCountWire,
}) as wire.Schema<PaodekuaiShare>;
export const PkMaybeSeatWire = /* @__PURE__ */ wire.integer(0, 2, [null], -1) as wire.Schema<number | null>;
export const PkResultWire = /* @__PURE__ */ wire.struct({
  deltas: PlAmountsWire,
  ledger: /* @__PURE__ */ wire.list(PlPaymentWire, 8),
  winner: PkSeatNumberWire,
  seats: /* @__PURE__ */ wire.list(PkShareWire, 3),
  heartTen: PkMaybeSeatWire,
  liable: PkMaybeSeatWire,
}) as wire.Schema<PaodekuaiResult>;
export const PkActionsWire = /* @__PURE__ */ wire.list(PkActionWire, 1) as wire.Schema<PaodekuaiAction[]>;
export const PkViewWire = /* @__PURE__ */ wire.struct({
  room: /* @__PURE__ */ wire.flatten(PlRoomWire),
  hand: PkCardListWire,
  seats: /* @__PURE__ */ wire.list(PkSeatWire, 3),
  result: /* @__PURE__ */ wire.unread(/* @__PURE__ */ wire.optional(PkResultWire, null)),
  actions: PkActionsWire,
  last: /* @__PURE__ */ wire.optional(PkPlayWire, null),
  lastSeat: PkMaybeSeatWire,
  openingCard: PkMaybeCardWire,
}) as wire.Schema<PaodekuaiCoreView>;
export const PkDealtWire = /* @__PURE__ */ wire.struct({
  view: /* @__PURE__ */ wire.flatten(PkViewWire),
}) as wire.Schema<PaodekuaiDealtEvent>;
export const PkPromptedWire = /* @__PURE__ */ wire.struct({
  seat: PkSeatNumberWire,
  prompt: PlPromptWire,
  actions: PkActionsWire,
}) as wire.Schema<PaodekuaiPromptedEvent>;
export const PkSettledWire = /* @__PURE__ */ wire.struct({
  result: PkResultWire,
}) as wire.Schema<PaodekuaiSettledEvent>;
export const PkChangedFieldsWire = /* @__PURE__ */ wire.struct({
  hand: /* @__PURE__ */ wire.optional(PkCardListWire),
  bombs: /* @__PURE__ */ wire.optional(PkCountWire),
}) as wire.Schema<PaodekuaiChangedFields>;
export const PkChangedWire = /* @__PURE__ */ wire.struct({
  seat: PlMaybeSeatWire,
  fields: PkChangedFieldsWire,
}) as wire.Schema<PaodekuaiChangedEvent>;
export const PkPlayedWire = /* @__PURE__ */ wire.struct({
  seat: PkSeatNumberWire,
  play: PkPlayWire,
}) as wire.Schema<PaodekuaiPlayedEvent>;
export const PkPassedWire = /* @__PURE__ */ wire.struct({
  seat: PkSeatNumberWire,
  endsTrick: wire.bool,
}) as wire.Schema<PaodekuaiPassedEvent>;
export const PkTableWire = /* @__PURE__ */ wire.struct({
  all: PkViewWire,
  referee: PlRefereeWire,
  atRisk: PkMaybeSeatWire,
}) as wire.Schema<PaodekuaiTable>;
