// Generated from the C headers by `npm run generate`.
import * as wire from '../../wire/schema';
import type { Status } from '../../common/types.generated';
import type { MahjongActionType, MahjongNumberedSuit, MahjongAction, MahjongRanked, MahjongShape, MahjongGroupType, MahjongGroup, MahjongArrangement, MahjongMeldType, MahjongKongKind, MahjongMeld, MahjongVoidSuit, MahjongContextFields, MahjongPreset, MahjongSuit, MahjongEightPairs, MahjongHandOptions, MahjongHandSettings, MahjongDemand, MahjongBasicConditions, MahjongPatternGroup, MahjongWinPlace, MahjongMoreConditions, MahjongClause, MahjongBuiltInFan, MahjongWarningKind, MahjongWarning, MahjongWinFlags, MahjongFanHit, MahjongWinKind, MahjongWinTile, MahjongDeclared, MahjongOpeningHand, MahjongSeat, MahjongSeatTile, MahjongDealtView, MahjongDealtEvent, MahjongPromptedEvent, MahjongSettledWin, MahjongStandingState, MahjongStanding, MahjongResult, MahjongSettledEvent, MahjongChanges, MahjongChangedEvent, MahjongWildsTurnedEvent, MahjongDrewEvent, MahjongDiscardedEvent, MahjongFloweredEvent, MahjongKongDeclaredEvent, MahjongMeldedEvent, MahjongPickedEvent, MahjongExchangedEvent, MahjongVoidedEvent, MahjongLockedEvent, MahjongWonEvent, MahjongBirdsTurnedEvent, MahjongShownEvent, MahjongIdleOption, MahjongOutcomeSeat, MahjongOutcomeWin, MahjongOutcomeKong, MahjongFirstDiscard, MahjongOutcome, MahjongSettlement, MahjongShownWin, MahjongCoreView, MahjongRobKong, MahjongAfterWin, MahjongBirdMode, MahjongBirds, MahjongKongPayers, MahjongKongPay, MahjongLateKong, MahjongKongTransfer, MahjongFedKongWin, MahjongNextDealer, MahjongDealerRule, MahjongDealerAfter, MahjongExchangeTo, MahjongDeclaring, MahjongMixedKongs, MahjongFlowOptions, MahjongFanPer, MahjongFanEffect, MahjongFanDetail, MahjongCombine, MahjongScoreOptions, MahjongOccasion, MahjongAmountRange, MahjongTermUnit, MahjongPaymentTerm, MahjongDiscardPayers, MahjongLiableFor, MahjongTallyOptions, MahjongPayOptions, MahjongCoreOptions, MahjongSeatSecrets, MahjongKongMoney, MahjongDiscardNotes, MahjongResumption, MahjongDiscardRuns, MahjongSecrets, MahjongTable } from './types.generated';
import type { BotLevel, Zone, Place, MovedEvent, Phase, PaymentReason, Payment, RoomView, CoreDeal, Setup, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';
import * as glue from './glue';
import type * as glueTypes from './glue_types';

export const PlStatusNames = ['OK', 'BAD_TILE', , 'TOO_MANY_COPIES', 'BAD_HAND_SIZE', 'BAD_MELD', 'BAD_NOTATION', 'BAD_OPTION', 'BAD_SEAT', 'BAD_SEED', 'BAD_SAVE', 'BAD_EVENT', 'BAD_VIEW', 'LOAD_FAILED', 'BAD_ACTION', 'NOT_YOUR_TURN', 'STALE_PROMPT', 'NOT_HELD', 'NOT_ALLOWED', 'VOID_SUIT_FIRST', 'WILD_NOT_DISCARDABLE', 'HAND_LOCKED', , , , , 'FINISHED', , , , , , 'BONUS_NOT_DISCARDABLE', 'FEEDS_SHOWN_HAND', 'HAND_FROZEN'] as (Status)[];
export const PlStatusWire = /* @__PURE__ */ wire.choice(PlStatusNames) as wire.Schema<Status>;
export const PlBotLevelNames = ['easy', 'normal', 'hard'] as (BotLevel)[];
export const PlBotLevelWire = /* @__PURE__ */ wire.choice(PlBotLevelNames) as wire.Schema<BotLevel>;
export const PlZoneNames = ['hand', 'wall', 'aside', 'faceDown', 'treasure', 'flowers'] as (Zone)[];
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
export const PlPhaseNames = ['playing', 'settled', 'finished', 'exchanging', 'voiding', 'claiming', 'staking', 'toppingUp', 'declaring', 'revealing', 'offering'] as (Phase)[];
export const PlPhaseWire = /* @__PURE__ */ wire.choice(PlPhaseNames) as wire.Schema<Phase>;
export const PlSeatWire = /* @__PURE__ */ wire.integer(0, 3) as wire.Schema<number>;
export const PlAmountsWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496), 4) as wire.Schema<number[]>;
export const PlReasonNames = ['win', 'kong', 'transfer', 'refund', 'pig', 'notReady', 'tally', 'declared', 'opening'] as (PaymentReason)[];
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
export const MjActionTypeNames = ['discard', 'ting', 'pass', 'chi', 'peng', 'gang', 'hu', 'exchange', 'void', 'ready', 'stake', 'bonus', 'declare', 'mixed', 'extend', 'reveal', 'kaigang', 'take'] as (MahjongActionType)[];
export const MjActionTypeWire = /* @__PURE__ */ wire.choice(MjActionTypeNames) as wire.Schema<MahjongActionType>;
export const MjTileWire = /* @__PURE__ */ wire.integer(0, 41) as wire.Schema<number>;
export const MjFewTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 3) as wire.Schema<number[]>;
export const MjNumberedSuitNames = ['wan', 'tiao', 'tong'] as (MahjongNumberedSuit)[];
export const MjNumberedSuitWire = /* @__PURE__ */ wire.choice(MjNumberedSuitNames) as wire.Schema<MahjongNumberedSuit>;
export const MjStakeWire = /* @__PURE__ */ wire.integer(0, 100) as wire.Schema<number>;
export const MjActionWire = /* @__PURE__ */ wire.struct({
  type: MjActionTypeWire,
  tile: /* @__PURE__ */ wire.when(MjTileWire, ["discard","ting","gang","kaigang","bonus","extend"]),
  tiles: /* @__PURE__ */ wire.when(MjFewTilesWire, ["chi","exchange","mixed"]),
  suit: /* @__PURE__ */ wire.when(MjNumberedSuitWire, ["void"]),
  stake: /* @__PURE__ */ wire.when(MjStakeWire, ["stake"]),
}) as wire.Schema<MahjongAction>;
export const MjRankedWire = /* @__PURE__ */ wire.struct({
  action: MjActionWire,
  score: /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
}) as wire.Schema<MahjongRanked>;
export const MjRankingWire = /* @__PURE__ */ wire.list(MjRankedWire, 148) as wire.Schema<MahjongRanked[]>;
export const MjShapeNames = ['standard', 'sevenPairs', 'thirteenOrphans', 'wilds', 'knitted', 'honorsAndKnitted', 'scattered', 'anyTiles', 'eightPairs', 'outright'] as (MahjongShape)[];
export const MjShapeWire = /* @__PURE__ */ wire.choice(MjShapeNames) as wire.Schema<MahjongShape>;
export const MjGroupTypeNames = ['run', 'pung', 'pair', 'singles'] as (MahjongGroupType)[];
export const MjGroupTypeWire = /* @__PURE__ */ wire.choice(MjGroupTypeNames) as wire.Schema<MahjongGroupType>;
export const MjHandTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 17) as wire.Schema<number[]>;
export const MjGroupWire = /* @__PURE__ */ wire.struct({
  type: MjGroupTypeWire,
  tiles: MjHandTilesWire,
  as: MjHandTilesWire,
}) as wire.Schema<MahjongGroup>;
export const MjArrangementWire = /* @__PURE__ */ wire.struct({
  shape: MjShapeWire,
  groups: /* @__PURE__ */ wire.list(MjGroupWire, 9),
}) as wire.Schema<MahjongArrangement>;
export const MjArrangementsWire = /* @__PURE__ */ wire.list(MjArrangementWire, 64) as wire.Schema<MahjongArrangement[]>;
export const MjMeldTypeNames = ['chi', 'peng', 'gang', 'mixed'] as (MahjongMeldType)[];
export const MjMeldTypeWire = /* @__PURE__ */ wire.choice(MjMeldTypeNames) as wire.Schema<MahjongMeldType>;
export const MjKongKindNames = [undefined, 'claimed', 'added', 'concealed'] as (MahjongKongKind)[];
export const MjKongKindWire = /* @__PURE__ */ wire.choice(MjKongKindNames) as wire.Schema<MahjongKongKind>;
export const MjMeldWire = /* @__PURE__ */ wire.struct({
  type: MjMeldTypeWire,
  tiles: /* @__PURE__ */ wire.list(MjTileWire, 4),
  kind: MjKongKindWire,
  from: /* @__PURE__ */ wire.integer(0, 3, [undefined], -1),
}) as wire.Schema<MahjongMeld>;
export const MjMeldsWire = /* @__PURE__ */ wire.list(MjMeldWire, 5) as wire.Schema<MahjongMeld[]>;
export const MjTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 144) as wire.Schema<number[]>;
export const MjVoidSuitNames = [null, 'wan', 'tiao', 'tong'] as (MahjongVoidSuit)[];
export const MjVoidSuitWire = /* @__PURE__ */ wire.choice(MjVoidSuitNames) as wire.Schema<MahjongVoidSuit>;
export const MjContextWire = /* @__PURE__ */ wire.struct({
  melds: /* @__PURE__ */ wire.orZero(MjMeldsWire),
  seen: /* @__PURE__ */ wire.orZero(MjTilesWire),
  voidSuit: MjVoidSuitWire,
  offered: /* @__PURE__ */ wire.optional(MjTileWire),
}) as wire.Schema<MahjongContextFields>;
export const MjPresetNames = ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong', 'guobiao', 'hongkong', 'taiwan', 'zhuanzhuan', 'zhengzhou', 'guiyang', 'shanxi', 'wuhan', 'hangzhou', 'changchun', 'changsha', 'kawuxing'] as (MahjongPreset)[];
export const MjPresetWire = /* @__PURE__ */ wire.choice(MjPresetNames) as wire.Schema<MahjongPreset>;
export const MjWildsWire = /* @__PURE__ */ wire.list(MjTileWire, 2) as wire.Schema<number[]>;
export const MjSuitNames = ['wan', 'tiao', 'tong', 'honor', 'flower'] as (MahjongSuit)[];
export const MjSuitWire = /* @__PURE__ */ wire.choice(MjSuitNames) as wire.Schema<MahjongSuit>;
export const MjRankWire = /* @__PURE__ */ wire.integer(1, 9) as wire.Schema<number>;
export const MjRanksWire = /* @__PURE__ */ wire.list(MjRankWire, 9) as wire.Schema<number[]>;
export const MjEightPairsNames = [false, 'pung', 'single'] as (MahjongEightPairs)[];
export const MjEightPairsWire = /* @__PURE__ */ wire.choice(MjEightPairsNames) as wire.Schema<MahjongEightPairs>;
export const MjKindsWire = /* @__PURE__ */ glue.kinds(/* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496)) as wire.Schema<glueTypes.MahjongKinds>;
export const MjHandOptionsWire = /* @__PURE__ */ wire.struct({
  suits: /* @__PURE__ */ wire.list(MjNumberedSuitWire, 3),
  honors: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(27, 33), 7),
  flowers: wire.bool,
  handSize: /* @__PURE__ */ wire.choice([, , , , , , , , , , , , , 13, , , 16]),
  wilds: /* @__PURE__ */ wire.optional(MjWildsWire, null),
  wildSuits: /* @__PURE__ */ wire.list(MjSuitWire, 4),
  wildDiscard: wire.bool,
  fifthCopy: wire.bool,
  wildsWin: /* @__PURE__ */ wire.integer(0, 8),
  sevenPairs: wire.bool,
  quadAsTwoPairs: wire.bool,
  thirteenOrphans: wire.bool,
  pairRanks: /* @__PURE__ */ wire.optional(MjRanksWire, null),
  voidSuit: wire.bool,
  knitted: /* @__PURE__ */ wire.omit(wire.bool),
  scattered: /* @__PURE__ */ wire.omit(wire.bool),
  eightPairs: /* @__PURE__ */ wire.omit(MjEightPairsWire),
  anyTiles: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjKindsWire, 4)),
  bonusTiles: /* @__PURE__ */ wire.omit(MjKindsWire),
  bonusByChoice: /* @__PURE__ */ wire.omit(wire.bool),
  extraWilds: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 3)),
}) as wire.Schema<MahjongHandOptions>;
export const MjHandSettingsWire = /* @__PURE__ */ wire.struct({
  hand: /* @__PURE__ */ wire.flatten(MjHandOptionsWire),
  wildFlip: /* @__PURE__ */ wire.integer(0, 2),
  needsScoring: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongHandSettings>;
export const MjShapesWire = /* @__PURE__ */ wire.list(MjShapeWire, 16) as wire.Schema<MahjongShape[]>;
export const MjFanCountWire = /* @__PURE__ */ glue.count(/* @__PURE__ */ wire.struct({
  min: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 17)),
  max: /* @__PURE__ */ wire.integer(0, 17, [undefined], -1),
})) as wire.Schema<glueTypes.MahjongFanCount>;
export const MjDemandNames = [undefined, false, true] as (MahjongDemand)[];
export const MjDemandWire = /* @__PURE__ */ wire.choice(MjDemandNames) as wire.Schema<MahjongDemand>;
export const MjFanRanksWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 9), 10) as wire.Schema<number[]>;
export const MjFanHonorsWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(27, 33), 7) as wire.Schema<number[]>;
export const MjFanConditionsWire = /* @__PURE__ */ wire.struct({
  shapes: /* @__PURE__ */ wire.optional(MjShapesWire),
  suits: /* @__PURE__ */ wire.optional(MjFanCountWire),
  honors: MjDemandWire,
  ranks: /* @__PURE__ */ wire.optional(MjFanRanksWire),
  allPungs: MjDemandWire,
  terminals: MjDemandWire,
  pungsOf: /* @__PURE__ */ wire.optional(MjFanHonorsWire),
  seatWindPung: MjDemandWire,
  roots: /* @__PURE__ */ wire.optional(MjFanCountWire),
  kongs: /* @__PURE__ */ wire.optional(MjFanCountWire),
  openMelds: /* @__PURE__ */ wire.optional(MjFanCountWire),
  wilds: /* @__PURE__ */ wire.optional(MjFanCountWire),
  handTiles: /* @__PURE__ */ wire.optional(MjFanCountWire),
  wildGame: MjDemandWire,
  selfDraw: MjDemandWire,
  afterKong: MjDemandWire,
  robbedKong: MjDemandWire,
  lastTile: MjDemandWire,
  firstTurn: MjDemandWire,
  dealer: MjDemandWire,
}) as wire.Schema<MahjongBasicConditions>;
export const MjPatternGroupWire = /* @__PURE__ */ wire.struct({
  startsPattern: wire.bool,
  type: MjGroupTypeWire,
  suit: /* @__PURE__ */ wire.integer(0, 6),
  place: /* @__PURE__ */ wire.integer(0, 8),
}) as wire.Schema<MahjongPatternGroup>;
export const MjPatternsWire = /* @__PURE__ */ glue.groups(/* @__PURE__ */ wire.list(MjPatternGroupWire, 40)) as wire.Schema<glueTypes.Text>;
export const MjExactTilesWire = /* @__PURE__ */ glue.exactTiles(/* @__PURE__ */ wire.list(MjPatternGroupWire, 17)) as wire.Schema<glueTypes.Text>;
export const MjCountOfWire = /* @__PURE__ */ glue.count(/* @__PURE__ */ wire.struct({
  min: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 255)),
  max: /* @__PURE__ */ wire.integer(0, 255, [undefined], -1),
  of: /* @__PURE__ */ wire.optional(MjKindsWire),
})) as wire.Schema<glueTypes.MahjongCountOf>;
export const MjWinPlaceNames = ['edge', 'middle', 'side', 'pair', 'pung', 'single'] as (MahjongWinPlace)[];
export const MjWinPlaceWire = /* @__PURE__ */ wire.choice(MjWinPlaceNames) as wire.Schema<MahjongWinPlace>;
export const MjTextWire = /* @__PURE__ */ glue.text(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 65535), 32)) as wire.Schema<glueTypes.Text>;
export const MjMoreConditionsWire = /* @__PURE__ */ wire.struct({
  tiles: /* @__PURE__ */ wire.optional(MjKindsWire),
  touches: /* @__PURE__ */ wire.optional(MjKindsWire),
  pair: /* @__PURE__ */ wire.optional(MjKindsWire),
  groups: /* @__PURE__ */ wire.optional(MjPatternsWire),
  anyRank: /* @__PURE__ */ wire.omit(wire.bool),
  handBefore: /* @__PURE__ */ wire.optional(MjExactTilesWire),
  tileCount: /* @__PURE__ */ wire.optional(MjCountOfWire),
  kinds: /* @__PURE__ */ wire.optional(MjCountOfWire),
  suitTiles: /* @__PURE__ */ wire.optional(MjCountOfWire),
  runs: /* @__PURE__ */ wire.optional(MjCountOfWire),
  pungs: /* @__PURE__ */ wire.optional(MjCountOfWire),
  guestPungs: /* @__PURE__ */ wire.optional(MjCountOfWire),
  concealedPungs: /* @__PURE__ */ wire.optional(MjCountOfWire),
  openKongs: /* @__PURE__ */ wire.optional(MjCountOfWire),
  concealedKongs: /* @__PURE__ */ wire.optional(MjCountOfWire),
  chis: /* @__PURE__ */ wire.optional(MjCountOfWire),
  fourAlike: /* @__PURE__ */ wire.optional(MjCountOfWire),
  naturalQuads: /* @__PURE__ */ wire.optional(MjCountOfWire),
  flowers: /* @__PURE__ */ wire.optional(MjCountOfWire),
  standIns: /* @__PURE__ */ wire.optional(MjCountOfWire),
  pairWilds: /* @__PURE__ */ wire.optional(MjCountOfWire),
  streak: /* @__PURE__ */ wire.optional(MjCountOfWire),
  winTile: /* @__PURE__ */ wire.optional(MjKindsWire),
  winPlace: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjWinPlaceWire, 6)),
  winHeld: /* @__PURE__ */ wire.optional(MjCountOfWire),
  winMelded: /* @__PURE__ */ wire.optional(MjCountOfWire),
  waits: /* @__PURE__ */ wire.optional(MjCountOfWire),
  soleWait: MjDemandWire,
  anyWait: MjDemandWire,
  seatWind: /* @__PURE__ */ wire.optional(MjKindsWire),
  roundWindPung: MjDemandWire,
  flowerGame: MjDemandWire,
  declared: MjDemandWire,
  readyAtStart: MjDemandWire,
  readyEarly: MjDemandWire,
  lastOfKind: MjDemandWire,
  firstDiscard: MjDemandWire,
  beforeFirstDraw: MjDemandWire,
  afterFlower: MjDemandWire,
  gaveTile: MjDemandWire,
  fans: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjTextWire, 16)),
  ownWilds: /* @__PURE__ */ wire.optional(MjCountOfWire),
  wonOnWild: MjDemandWire,
  laidWilds: /* @__PURE__ */ wire.optional(MjCountOfWire),
  floats: /* @__PURE__ */ wire.optional(MjCountOfWire),
  honorDiscards: /* @__PURE__ */ wire.optional(MjCountOfWire),
  onTreasure: MjDemandWire,
  treasureWait: MjDemandWire,
  sawTreasure: MjDemandWire,
  opening: MjDemandWire,
}) as wire.Schema<MahjongMoreConditions>;
export const MjClauseWire = /* @__PURE__ */ wire.struct({
  basic: MjFanConditionsWire,
  more: MjMoreConditionsWire,
}) as wire.Schema<MahjongClause>;
export const MjFanIdNames = ['pinghu', 'pengpenghu', 'jingoudiao', 'jiangdui', 'qidui', 'shisanyao', 'qingyise', 'hunyise', 'ziyise', 'daiyaojiu', 'zhongzhang', 'menqing', 'gen', 'wugui', 'gangshanghua', 'gangshangpao', 'qianggang', 'haidi', 'tianhu', 'dihu', 'zimo'] as (MahjongBuiltInFan)[];
export const MjFanIdWire = /* @__PURE__ */ wire.choice(MjFanIdNames) as wire.Schema<MahjongBuiltInFan>;
export const MjWarningKindNames = ['fanLacksShape', 'fanNeverHolds', 'fanZeroesProduct', 'requirementNeverHolds', 'shapeDoesNotFit', 'minimumAboveCap', 'optionIsIdle'] as (MahjongWarningKind)[];
export const MjWarningKindWire = /* @__PURE__ */ wire.choice(MjWarningKindNames) as wire.Schema<MahjongWarningKind>;
export const MjWarningWire = /* @__PURE__ */ wire.struct({
  kind: MjWarningKindWire,
  subject: /* @__PURE__ */ wire.integer(0, 255),
}) as wire.Schema<MahjongWarning>;
export const MjWarningsWire = /* @__PURE__ */ wire.list(MjWarningWire, 200) as wire.Schema<MahjongWarning[]>;
export const MjFlowersWire = /* @__PURE__ */ wire.list(MjTileWire, 40) as wire.Schema<number[]>;
export const MjHonorDiscardsWire = /* @__PURE__ */ wire.list(MjTileWire, 14) as wire.Schema<number[]>;
export const MjWinFlagsWire = /* @__PURE__ */ wire.struct({
  selfDraw: /* @__PURE__ */ wire.orZero(wire.bool),
  afterKong: /* @__PURE__ */ wire.orZero(wire.bool),
  robbedKong: /* @__PURE__ */ wire.orZero(wire.bool),
  lastTile: /* @__PURE__ */ wire.orZero(wire.bool),
  firstTurn: /* @__PURE__ */ wire.orZero(wire.bool),
  dealer: /* @__PURE__ */ wire.orZero(wire.bool),
  paidAsDiscard: /* @__PURE__ */ wire.orZero(wire.bool),
  seatWind: /* @__PURE__ */ wire.integer(0, 30, [undefined], -1),
  roundWind: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 30)),
  winTile: /* @__PURE__ */ wire.optional(MjTileWire),
  flowers: /* @__PURE__ */ wire.omit(MjFlowersWire),
  streak: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 1000)),
  declared: /* @__PURE__ */ wire.omit(wire.bool),
  readyAtStart: /* @__PURE__ */ wire.omit(wire.bool),
  readyEarly: /* @__PURE__ */ wire.omit(wire.bool),
  lastOfKind: /* @__PURE__ */ wire.omit(wire.bool),
  firstDiscard: /* @__PURE__ */ wire.omit(wire.bool),
  beforeFirstDraw: /* @__PURE__ */ wire.omit(wire.bool),
  afterFlower: /* @__PURE__ */ wire.omit(wire.bool),
  floats: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 8)),
  honorDiscards: /* @__PURE__ */ wire.omit(MjHonorDiscardsWire),
  onTreasure: /* @__PURE__ */ wire.omit(wire.bool),
  treasureWait: /* @__PURE__ */ wire.omit(wire.bool),
  sawTreasure: /* @__PURE__ */ wire.omit(wire.bool),
  kongHits: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 4)),
}) as wire.Schema<MahjongWinFlags>;
export const MjFanNumberWire = /* @__PURE__ */ wire.integer(0, 175) as wire.Schema<number>;
export const MjFanHitWire = /* @__PURE__ */ wire.struct({
  fan: MjFanNumberWire,
  value: /* @__PURE__ */ wire.integer(0, 65535),
}) as wire.Schema<MahjongFanHit>;
export const MjFanHitsWire = /* @__PURE__ */ glue.fanHits(/* @__PURE__ */ wire.list(MjFanHitWire, 32)) as wire.Schema<glueTypes.MahjongFanList>;
export const MjActionsWire = /* @__PURE__ */ wire.list(MjActionWire, 148) as wire.Schema<MahjongAction[]>;
export const MjWinKindNames = ['selfDraw', 'discard', 'robbedKong', 'robbedFlower'] as (MahjongWinKind)[];
export const MjWinKindWire = /* @__PURE__ */ wire.choice(MjWinKindNames) as wire.Schema<MahjongWinKind>;
export const MjWinTileWire = /* @__PURE__ */ wire.struct({
  kind: MjWinKindWire,
  tile: MjTileWire,
  from: PlMaybeSeatWire,
}) as wire.Schema<MahjongWinTile>;
export const MjDeclaredNames = [undefined, 'atStart', 'early', 'later'] as (MahjongDeclared)[];
export const MjDeclaredWire = /* @__PURE__ */ wire.choice(MjDeclaredNames) as wire.Schema<MahjongDeclared>;
export const MjMaybeTileWire = /* @__PURE__ */ wire.integer(0, 41, [null], -1) as wire.Schema<number | null>;
export const MjOpeningHandWire = /* @__PURE__ */ wire.struct({
  tiles: MjHandTilesWire,
  fans: /* @__PURE__ */ wire.unread(MjFanHitsWire),
}) as wire.Schema<MahjongOpeningHand>;
export const MjSeatWire = /* @__PURE__ */ wire.struct({
  count: /* @__PURE__ */ wire.integer(0, 17),
  ready: wire.bool,
  hand: /* @__PURE__ */ wire.optional(MjHandTilesWire),
  melds: MjMeldsWire,
  river: MjTilesWire,
  flowers: MjFlowersWire,
  voidSuit: MjVoidSuitWire,
  locked: wire.bool,
  wins: /* @__PURE__ */ wire.list(MjWinTileWire, 110),
  picked: MjFewTilesWire,
  stake: /* @__PURE__ */ wire.optional(MjStakeWire),
  declaredWhen: MjDeclaredWire,
  bankrupt: /* @__PURE__ */ wire.omit(wire.bool),
  faceDown: /* @__PURE__ */ wire.optional(MjMaybeTileWire),
  shown: /* @__PURE__ */ wire.omit(wire.bool),
  freezes: /* @__PURE__ */ wire.optional(wire.bool),
  sawTreasure: /* @__PURE__ */ wire.omit(wire.bool),
  opening: /* @__PURE__ */ wire.optional(MjOpeningHandWire),
}) as wire.Schema<MahjongSeat>;
export const MjSeatTileWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  tile: MjTileWire,
}) as wire.Schema<MahjongSeatTile>;
export const MjKongTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 4) as wire.Schema<number[]>;
export const MjViewWire = /* @__PURE__ */ wire.struct({
  room: /* @__PURE__ */ wire.flatten(PlRoomWire),
  hand: MjHandTilesWire,
  wilds: MjWildsWire,
  seats: /* @__PURE__ */ wire.list(MjSeatWire, 4),
  actions: MjActionsWire,
  drawn: MjMaybeTileWire,
  lastDiscard: /* @__PURE__ */ wire.optional(MjSeatTileWire, null),
  pendingKong: /* @__PURE__ */ wire.optional(MjSeatTileWire, null),
  wallCount: /* @__PURE__ */ wire.integer(0, 144),
  wall: /* @__PURE__ */ wire.optional(MjTilesWire),
  aside: MjTilesWire,
  dice: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(1, 6), 2),
  winFlags: /* @__PURE__ */ wire.optional(MjWinFlagsWire),
  roundWind: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(27, 30)),
  streak: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 1000)),
  bonusTiles: /* @__PURE__ */ wire.omit(MjKindsWire),
  traded: /* @__PURE__ */ wire.optional(MjTileWire),
  treasure: /* @__PURE__ */ wire.optional(MjMaybeTileWire),
  kongTiles: /* @__PURE__ */ wire.optional(MjKongTilesWire),
}) as wire.Schema<MahjongDealtView>;
export const MjDealtWire = /* @__PURE__ */ wire.struct({
  view: /* @__PURE__ */ wire.flatten(MjViewWire),
}) as wire.Schema<MahjongDealtEvent>;
export const MjPromptedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  prompt: PlPromptWire,
  actions: MjActionsWire,
  winFlags: /* @__PURE__ */ wire.optional(MjWinFlagsWire),
}) as wire.Schema<MahjongPromptedEvent>;
export const MjBirdTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 33) as wire.Schema<number[]>;
export const MjSettledWinWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  won: /* @__PURE__ */ wire.flatten(MjWinTileWire),
  hand: MjHandTilesWire,
  fans: MjFanHitsWire,
  value: /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
  birds: MjBirdTilesWire,
  hits: /* @__PURE__ */ wire.integer(0, 255),
  share: /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
}) as wire.Schema<MahjongSettledWin>;
export const MjStandingStateNames = ['ready', 'notReady', 'pig'] as (MahjongStandingState)[];
export const MjStandingStateWire = /* @__PURE__ */ wire.choice(MjStandingStateNames) as wire.Schema<MahjongStandingState>;
export const MjStandingWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  state: MjStandingStateWire,
  value: /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
}) as wire.Schema<MahjongStanding>;
export const MjStandingsWire = /* @__PURE__ */ wire.list(MjStandingWire, 4) as wire.Schema<MahjongStanding[]>;
export const MjResultWire = /* @__PURE__ */ wire.struct({
  deltas: PlAmountsWire,
  ledger: PlLedgerWire,
  wins: /* @__PURE__ */ wire.list(MjSettledWinWire, 252),
  wallEnded: wire.bool,
  standings: MjStandingsWire,
  nextDealer: PlSeatWire,
}) as wire.Schema<MahjongResult>;
export const MjSettledWire = /* @__PURE__ */ wire.struct({
  result: MjResultWire,
}) as wire.Schema<MahjongSettledEvent>;
export const MjChangesWire = /* @__PURE__ */ wire.struct({
  stake: /* @__PURE__ */ wire.optional(MjStakeWire),
  drawn: /* @__PURE__ */ wire.optional(MjMaybeTileWire),
  declaredWhen: MjDeclaredWire,
  bonusTiles: /* @__PURE__ */ wire.omit(MjKindsWire),
  traded: /* @__PURE__ */ wire.optional(MjTileWire),
  bankrupt: /* @__PURE__ */ wire.omit(wire.bool),
  faceDown: /* @__PURE__ */ wire.optional(MjMaybeTileWire),
  shown: /* @__PURE__ */ wire.omit(wire.bool),
  freezes: /* @__PURE__ */ wire.optional(wire.bool),
  sawTreasure: /* @__PURE__ */ wire.omit(wire.bool),
  treasure: /* @__PURE__ */ wire.optional(MjMaybeTileWire),
  opening: /* @__PURE__ */ wire.optional(MjOpeningHandWire),
  kongTiles: /* @__PURE__ */ wire.optional(MjKongTilesWire),
}) as wire.Schema<MahjongChanges>;
export const MjChangedWire = /* @__PURE__ */ wire.struct({
  seat: PlMaybeSeatWire,
  fields: MjChangesWire,
}) as wire.Schema<MahjongChangedEvent>;
export const MjWildsTurnedWire = /* @__PURE__ */ wire.struct({
  wilds: MjWildsWire,
  tiles: MjTilesWire,
}) as wire.Schema<MahjongWildsTurnedEvent>;
export const MjDrewWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  tile: /* @__PURE__ */ wire.integer(0, 41, [undefined], -1),
  replacement: wire.bool,
}) as wire.Schema<MahjongDrewEvent>;
export const MjDiscardedWire = /* @__PURE__ */ wire.struct({
  what: /* @__PURE__ */ wire.flatten(MjSeatTileWire),
}) as wire.Schema<MahjongDiscardedEvent>;
export const MjFloweredWire = /* @__PURE__ */ wire.struct({
  what: /* @__PURE__ */ wire.flatten(MjSeatTileWire),
}) as wire.Schema<MahjongFloweredEvent>;
export const MjKongDeclaredWire = /* @__PURE__ */ wire.struct({
  what: /* @__PURE__ */ wire.flatten(MjSeatTileWire),
}) as wire.Schema<MahjongKongDeclaredEvent>;
export const MjMeldedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  meld: MjMeldWire,
  index: /* @__PURE__ */ wire.integer(0, 255),
  tiles: /* @__PURE__ */ wire.list(MjTileWire, 4),
}) as wire.Schema<MahjongMeldedEvent>;
export const MjPickedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  tiles: MjFewTilesWire,
}) as wire.Schema<MahjongPickedEvent>;
export const MjExchangedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  from: PlSeatWire,
  tiles: MjFewTilesWire,
}) as wire.Schema<MahjongExchangedEvent>;
export const MjVoidedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  suit: MjNumberedSuitWire,
}) as wire.Schema<MahjongVoidedEvent>;
export const MjLockedWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
}) as wire.Schema<MahjongLockedEvent>;
export const MjWonWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  won: /* @__PURE__ */ wire.flatten(MjWinTileWire),
  setAside: wire.bool,
  fans: /* @__PURE__ */ wire.optional(MjFanHitsWire),
  value: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(-2147483647, 2147483647)),
}) as wire.Schema<MahjongWonEvent>;
export const MjBirdsTurnedWire = /* @__PURE__ */ wire.struct({
  tiles: MjBirdTilesWire,
}) as wire.Schema<MahjongBirdsTurnedEvent>;
export const MjShownWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  hand: MjHandTilesWire,
  melds: MjMeldsWire,
}) as wire.Schema<MahjongShownEvent>;
export const MjIdleOptionNames = ['declaring', 'exchangeTo', 'turnedWild', 'turnedBonus', 'whiteStandsIn', 'layWilds', 'wildFreezes', 'wildDiscardBarsWin', 'bonusByChoice', 'robFlower', 'discardLiftsPass', 'sparePigs', 'liableFor'] as (MahjongIdleOption)[];
export const MjIdleOptionWire = /* @__PURE__ */ wire.choice(MjIdleOptionNames) as wire.Schema<MahjongIdleOption>;
export const MjOutcomeSeatWire = /* @__PURE__ */ wire.struct({
  stake: /* @__PURE__ */ wire.optional(MjStakeWire),
  melds: /* @__PURE__ */ wire.orZero(MjMeldsWire),
  declared: /* @__PURE__ */ wire.orZero(wire.bool),
  readyAtStart: /* @__PURE__ */ wire.orZero(wire.bool),
  readyEarly: /* @__PURE__ */ wire.orZero(wire.bool),
  bonus: /* @__PURE__ */ wire.orZero(MjFlowersWire),
  hand: /* @__PURE__ */ wire.optional(MjHandTilesWire),
  river: /* @__PURE__ */ wire.orZero(MjTilesWire),
  voidSuit: /* @__PURE__ */ wire.optional(MjVoidSuitWire),
  sawTreasure: /* @__PURE__ */ wire.orZero(wire.bool),
  openingHand: /* @__PURE__ */ wire.optional(MjHandTilesWire),
}) as wire.Schema<MahjongOutcomeSeat>;
export const MjOutcomeWinWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  from: PlMaybeSeatWire,
  hand: MjHandTilesWire,
  flags: /* @__PURE__ */ wire.flatten(MjWinFlagsWire),
  melds: /* @__PURE__ */ wire.optional(MjMeldsWire),
  voidSuit: /* @__PURE__ */ wire.optional(MjVoidSuitWire),
  birds: /* @__PURE__ */ wire.optional(MjTilesWire),
}) as wire.Schema<MahjongOutcomeWin>;
export const MjOutcomeKongWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  tile: MjTileWire,
  kind: MjKongKindWire,
  from: /* @__PURE__ */ wire.integer(0, 3, [undefined], -1),
  late: /* @__PURE__ */ wire.orZero(wire.bool),
  afterWins: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 255)),
}) as wire.Schema<MahjongOutcomeKong>;
export const MjFirstDiscardWire = /* @__PURE__ */ wire.struct({
  tile: MjTileWire,
  seat: PlSeatWire,
  claimedBy: /* @__PURE__ */ wire.optional(PlSeatWire),
}) as wire.Schema<MahjongFirstDiscard>;
export const MjFirstDiscardsWire = /* @__PURE__ */ wire.list(MjFirstDiscardWire, 8) as wire.Schema<MahjongFirstDiscard[]>;
export const MjOutcomeWire = /* @__PURE__ */ wire.struct({
  dealer: /* @__PURE__ */ wire.orZero(PlSeatWire),
  streak: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 1000)),
  roundWind: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 30)),
  wilds: /* @__PURE__ */ wire.optional(MjWildsWire),
  seats: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.list(MjOutcomeSeatWire, 4)),
  wins: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.list(MjOutcomeWinWire, 64)),
  birds: /* @__PURE__ */ wire.orZero(MjTilesWire),
  kongs: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjOutcomeKongWire, 20)),
  tallyFirsts: /* @__PURE__ */ wire.optional(MjFirstDiscardsWire),
  wallEnded: /* @__PURE__ */ wire.orZero(wire.bool),
  bonusTiles: /* @__PURE__ */ wire.omit(MjKindsWire),
  dice: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(1, 6), 2)),
}) as wire.Schema<MahjongOutcome>;
export const MjSettlementWire = /* @__PURE__ */ wire.struct({
  deltas: PlAmountsWire,
  ledger: PlLedgerWire,
  wins: /* @__PURE__ */ wire.list(MjSettledWinWire, 64),
  standings: MjStandingsWire,
}) as wire.Schema<MahjongSettlement>;
export const MjShownWinWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  fans: MjFanHitsWire,
  value: /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
}) as wire.Schema<MahjongShownWin>;
export const MjWholeViewWire = /* @__PURE__ */ wire.struct({
  view: /* @__PURE__ */ wire.flatten(MjViewWire),
  result: /* @__PURE__ */ wire.optional(MjResultWire, null),
  shownWins: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjShownWinWire, 252)),
}) as wire.Schema<MahjongCoreView>;
export const PlBaseWire = /* @__PURE__ */ wire.integer(1, 1000000) as wire.Schema<number>;
export const MjRobKongNames = ['off', 'one', 'all'] as (MahjongRobKong)[];
export const MjRobKongWire = /* @__PURE__ */ wire.choice(MjRobKongNames) as wire.Schema<MahjongRobKong>;
export const MjAfterWinNames = ['end', 'leave', 'stay'] as (MahjongAfterWin)[];
export const MjAfterWinWire = /* @__PURE__ */ wire.choice(MjAfterWinNames) as wire.Schema<MahjongAfterWin>;
export const MjBirdModeNames = ['159', 'seat', 'rank'] as (MahjongBirdMode)[];
export const MjBirdModeWire = /* @__PURE__ */ wire.choice(MjBirdModeNames) as wire.Schema<MahjongBirdMode>;
export const MjBirdsWire = /* @__PURE__ */ wire.struct({
  count: /* @__PURE__ */ wire.integer(0, 24),
  mode: /* @__PURE__ */ wire.orZero(MjBirdModeWire),
  extraWithoutWild: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 8)),
  noneIsAll: /* @__PURE__ */ wire.orZero(wire.bool),
  reserve: /* @__PURE__ */ wire.orZero(wire.bool),
  onPayers: /* @__PURE__ */ wire.omit(wire.bool),
  fromWinner: /* @__PURE__ */ wire.omit(wire.bool),
  lastTile: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongBirds>;
export const MjKongPayersNames = [undefined, 'feeder', 'all'] as (MahjongKongPayers)[];
export const MjKongPayersWire = /* @__PURE__ */ wire.choice(MjKongPayersNames) as wire.Schema<MahjongKongPayers>;
export const MjKongPayWire = /* @__PURE__ */ wire.struct({
  claimed: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100, ['shares'], -1)),
  added: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100)),
  concealed: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100)),
  claimedBy: MjKongPayersWire,
  addedBy: MjKongPayersWire,
  byPoints: /* @__PURE__ */ wire.omit(wire.bool),
  doubled: /* @__PURE__ */ wire.omit(MjKindsWire),
  atEnd: /* @__PURE__ */ wire.omit(wire.bool),
  withWin: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongKongPay>;
export const MjLateKongNames = ['paid', 'unpaid', 'forbidden'] as (MahjongLateKong)[];
export const MjLateKongWire = /* @__PURE__ */ wire.choice(MjLateKongNames) as wire.Schema<MahjongLateKong>;
export const MjKongTransferNames = ['off', 'full', 'refund'] as (MahjongKongTransfer)[];
export const MjKongTransferWire = /* @__PURE__ */ wire.choice(MjKongTransferNames) as wire.Schema<MahjongKongTransfer>;
export const MjFedKongWinNames = ['selfDraw', 'discard', 'forbidden'] as (MahjongFedKongWin)[];
export const MjFedKongWinWire = /* @__PURE__ */ wire.choice(MjFedKongWinNames) as wire.Schema<MahjongFedKongWin>;
export const MjNextDealerNames = ['winner', 'rotate'] as (MahjongNextDealer)[];
export const MjNextDealerWire = /* @__PURE__ */ wire.choice(MjNextDealerNames) as wire.Schema<MahjongNextDealer>;
export const MjDealerRuleNames = [undefined, 'stay', 'next', 'lastDrawer', 'winner', 'discarder'] as (MahjongDealerRule)[];
export const MjDealerRuleWire = /* @__PURE__ */ wire.choice(MjDealerRuleNames) as wire.Schema<MahjongDealerRule>;
export const MjDealerAfterWire = /* @__PURE__ */ wire.struct({
  dealerWin: MjDealerRuleWire,
  otherWin: MjDealerRuleWire,
  severalWins: MjDealerRuleWire,
  draw: MjDealerRuleWire,
  drawWithKong: MjDealerRuleWire,
}) as wire.Schema<MahjongDealerAfter>;
export const MjExchangeToNames = [undefined, 'next', 'opposite', 'previous'] as (MahjongExchangeTo)[];
export const MjExchangeToWire = /* @__PURE__ */ wire.choice(MjExchangeToNames) as wire.Schema<MahjongExchangeTo>;
export const MjDeclaringWire = /* @__PURE__ */ wire.struct({
  firstOnly: /* @__PURE__ */ wire.omit(wire.bool),
  atStart: /* @__PURE__ */ wire.omit(wire.bool),
  liveWaits: /* @__PURE__ */ wire.omit(MjKindsWire),
  faceDown: /* @__PURE__ */ wire.omit(wire.bool),
  mustWin: /* @__PURE__ */ wire.omit(wire.bool),
  showsHand: /* @__PURE__ */ wire.omit(wire.bool),
  guardsWaits: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongDeclaring>;
export const MjMixedKongsWire = /* @__PURE__ */ wire.struct({
  sets: /* @__PURE__ */ wire.list(MjKindsWire, 4),
  wild: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 33)),
  value: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100)),
}) as wire.Schema<MahjongMixedKongs>;
export const MjTableOptionsWire = /* @__PURE__ */ wire.struct({
  players: /* @__PURE__ */ wire.integer(2, 4),
  base: PlBaseWire,
  chi: wire.bool,
  discardWin: wire.bool,
  robKong: MjRobKongWire,
  multiWin: wire.bool,
  afterWin: MjAfterWinWire,
  passedWin: wire.bool,
  passedPeng: wire.bool,
  mustWinInLast: /* @__PURE__ */ wire.integer(0, 144),
  exchange: wire.bool,
  wildFlip: /* @__PURE__ */ wire.integer(0, 2),
  readyLock: wire.bool,
  askAll: wire.bool,
  liability: wire.bool,
  birds: /* @__PURE__ */ wire.optional(MjBirdsWire, null),
  kongPay: /* @__PURE__ */ wire.optional(MjKongPayWire, null),
  lateKong: MjLateKongWire,
  drawVoidsKongs: wire.bool,
  kongTransfer: MjKongTransferWire,
  fedKongWin: MjFedKongWinWire,
  checkPigs: wire.bool,
  checkReady: wire.bool,
  refundKongs: wire.bool,
  nextDealer: MjNextDealerWire,
  dealerAfter: /* @__PURE__ */ wire.optional(MjDealerAfterWire),
  firstRoundWind: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(27, 30)),
  wallReserve: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 100)),
  lastDraws: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 4)),
  noLastMeld: /* @__PURE__ */ wire.omit(wire.bool),
  noKongFromPrevious: /* @__PURE__ */ wire.omit(wire.bool),
  noSingleAfterChi: /* @__PURE__ */ wire.omit(wire.bool),
  kongAfterClaim: /* @__PURE__ */ wire.omit(wire.bool),
  discardLiftsPass: /* @__PURE__ */ wire.omit(wire.bool),
  layWilds: /* @__PURE__ */ wire.omit(wire.bool),
  turnedWild: /* @__PURE__ */ wire.omit(wire.bool),
  turnedBonus: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 2)),
  whiteStandsIn: /* @__PURE__ */ wire.omit(wire.bool),
  exchangeTo: MjExchangeToWire,
  sparePigs: /* @__PURE__ */ wire.omit(wire.bool),
  showWins: /* @__PURE__ */ wire.omit(wire.bool),
  showHands: /* @__PURE__ */ wire.omit(wire.bool),
  declaring: /* @__PURE__ */ wire.optional(MjDeclaringWire),
  wildDiscardBarsWin: /* @__PURE__ */ wire.omit(wire.bool),
  wildFreezes: /* @__PURE__ */ wire.omit(wire.bool),
  treasure: /* @__PURE__ */ wire.omit(wire.bool),
  robFlower: /* @__PURE__ */ wire.omit(wire.bool),
  mixedKongs: /* @__PURE__ */ wire.optional(MjMixedKongsWire),
  kongDraws: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 4)),
  offerLastTile: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongFlowOptions>;
export const MjFanPerNames = [undefined, 'root', 'kong', 'openMeld', 'wild', 'openKong', 'concealedKong', 'chi', 'flower', 'streak', 'naturalQuad', 'tile', 'kind', 'suitTile', 'run', 'pung', 'guestPung', 'concealedPung', 'fourAlike', 'standIn', 'pairWild', 'winPoint', 'match', 'stake', 'bird', 'ownWild', 'laidWild', 'float', 'honorDiscard', 'kongHit'] as (MahjongFanPer)[];
export const MjFanPerWire = /* @__PURE__ */ wire.choice(MjFanPerNames) as wire.Schema<MahjongFanPer>;
export const MjFanEffectNames = ['addFan', 'multiply', 'addBase'] as (MahjongFanEffect)[];
export const MjFanEffectWire = /* @__PURE__ */ wire.choice(MjFanEffectNames) as wire.Schema<MahjongFanEffect>;
export const MjFanNumbersWire = /* @__PURE__ */ wire.list(MjFanNumberWire, 12) as wire.Schema<number[]>;
export const MjFanDetailWire = /* @__PURE__ */ wire.struct({
  fan: MjFanNumberWire,
  id: MjTextWire,
  value: /* @__PURE__ */ wire.integer(0, 1000),
  name: /* @__PURE__ */ wire.optional(MjTextWire),
  nameEn: /* @__PURE__ */ wire.optional(MjTextWire),
  when: /* @__PURE__ */ wire.optional(MjFanConditionsWire),
  per: MjFanPerWire,
  effect: /* @__PURE__ */ wire.optional(MjFanEffectWire),
  excludes: /* @__PURE__ */ wire.optional(MjFanNumbersWire),
  conditionAt: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 65535)),
  strikes: /* @__PURE__ */ wire.omit(MjFanNumbersWire),
  alone: /* @__PURE__ */ wire.omit(wire.bool),
  outsideMinimum: /* @__PURE__ */ wire.omit(wire.bool),
  limit: /* @__PURE__ */ wire.omit(wire.bool),
  anyPair: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongFanDetail>;
export const MjConditionWire = /* @__PURE__ */ glue.condition(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 255), MjFanConditionsWire, MjMoreConditionsWire) as wire.Schema<glueTypes.Condition<MahjongBasicConditions&MahjongMoreConditions>>;
export const MjFansWire = /* @__PURE__ */ glue.fans(/* @__PURE__ */ wire.struct({
  values: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-2, 1000), 40),
  details: /* @__PURE__ */ wire.list(MjFanDetailWire, 157),
  conditions: /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 12288)),
}), MjFanDetailWire, MjConditionWire) as wire.Schema<glueTypes.MahjongFans<MahjongBuiltInFan, MahjongFanDetail, MahjongBasicConditions&MahjongMoreConditions>>;
export const MjCombineNames = ['highest', 'sum', 'product', 'power', 'linked'] as (MahjongCombine)[];
export const MjCombineWire = /* @__PURE__ */ wire.choice(MjCombineNames) as wire.Schema<MahjongCombine>;
export const MjScoreOptionsWire = /* @__PURE__ */ wire.struct({
  fans: MjFansWire,
  combine: MjCombineWire,
  cap: /* @__PURE__ */ wire.integer(0, 1000000000),
  minValue: /* @__PURE__ */ wire.integer(0, 1000000000),
  selfDraw: MjFanEffectWire,
  fansFrom: /* @__PURE__ */ wire.optional(MjPresetWire),
  winRequires: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjConditionWire, 8)),
  minFan: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 65535)),
  points: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 1000000000), 64)),
  flowersWin: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 36)),
  honorDiscardsWin: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 14)),
}) as wire.Schema<MahjongScoreOptions>;
export const MjOccasionNames = ['win', 'kong', 'notReady', 'opening'] as (MahjongOccasion)[];
export const MjOccasionWire = /* @__PURE__ */ wire.choice(MjOccasionNames) as wire.Schema<MahjongOccasion>;
export const MjAmountRangeWire = /* @__PURE__ */ wire.struct({
  min: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 1000000000)),
  max: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 1000000000)),
}) as wire.Schema<MahjongAmountRange>;
export const MjTermUnitNames = [undefined, 'value', 'amount'] as (MahjongTermUnit)[];
export const MjTermUnitWire = /* @__PURE__ */ wire.choice(MjTermUnitNames) as wire.Schema<MahjongTermUnit>;
export const MjPaymentTermWire = /* @__PURE__ */ wire.struct({
  on: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjOccasionWire, 4)),
  when: /* @__PURE__ */ wire.optional(MjConditionWire),
  smallest: /* @__PURE__ */ wire.optional(MjAmountRangeWire),
  per: MjFanPerWire,
  of: MjTermUnitWire,
  set: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 1000000)),
  add: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 1000000)),
  times: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 1000)),
  divideBy: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(1, 1000)),
  atMost: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 1000000000)),
  capped: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongPaymentTerm>;
export const MjDiscardPayersNames = ['discarder', 'all'] as (MahjongDiscardPayers)[];
export const MjDiscardPayersWire = /* @__PURE__ */ wire.choice(MjDiscardPayersNames) as wire.Schema<MahjongDiscardPayers>;
export const MjLiableForWire = /* @__PURE__ */ wire.struct({
  melds: /* @__PURE__ */ wire.integer(1, 5),
  chiOnly: /* @__PURE__ */ wire.omit(wire.bool),
  feederWins: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 4)),
}) as wire.Schema<MahjongLiableFor>;
export const MjTallyOptionsWire = /* @__PURE__ */ wire.struct({
  value: /* @__PURE__ */ wire.integer(1, 20),
  tiles: /* @__PURE__ */ wire.omit(MjKindsWire),
  turned: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-8, 8), 4)),
  wilds: /* @__PURE__ */ wire.omit(wire.bool),
  rivers: /* @__PURE__ */ wire.omit(wire.bool),
  first: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 20)),
  readyOnly: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongTallyOptions>;
export const MjPayOptionsWire = /* @__PURE__ */ wire.struct({
  stakes: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjStakeWire, 12)),
  payments: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.list(MjPaymentTermWire, 24)),
  discardPaidBy: /* @__PURE__ */ wire.omit(MjDiscardPayersWire),
  paysForAll: /* @__PURE__ */ wire.optional(MjConditionWire),
  forfeits: /* @__PURE__ */ wire.optional(MjConditionWire),
  flowerShare: /* @__PURE__ */ wire.optional(/* @__PURE__ */ wire.integer(0, 100)),
  liableFor: /* @__PURE__ */ wire.optional(MjLiableForWire),
  tally: /* @__PURE__ */ wire.optional(MjTallyOptionsWire),
  declaredDrawPay: /* @__PURE__ */ wire.omit(/* @__PURE__ */ wire.integer(0, 4)),
  evenDrawVoidsKongs: /* @__PURE__ */ wire.omit(wire.bool),
}) as wire.Schema<MahjongPayOptions>;
export const MjOptionsWire = /* @__PURE__ */ wire.struct({
  hand: /* @__PURE__ */ wire.flatten(MjHandOptionsWire),
  table: /* @__PURE__ */ wire.flatten(MjTableOptionsWire),
  score: /* @__PURE__ */ wire.flatten(MjScoreOptionsWire),
  pay: /* @__PURE__ */ wire.flatten(MjPayOptionsWire),
}) as wire.Schema<MahjongCoreOptions>;
export const MjOptionsKeys = ["suits","honors","flowers","handSize","wilds","wildSuits","wildDiscard","fifthCopy","wildsWin","sevenPairs","quadAsTwoPairs","thirteenOrphans","pairRanks","voidSuit","knitted","scattered","eightPairs","anyTiles","bonusTiles","bonusByChoice","extraWilds","players","base","chi","discardWin","robKong","multiWin","afterWin","passedWin","passedPeng","mustWinInLast","exchange","wildFlip","readyLock","askAll","liability","birds","kongPay","lateKong","drawVoidsKongs","kongTransfer","fedKongWin","checkPigs","checkReady","refundKongs","nextDealer","dealerAfter","firstRoundWind","wallReserve","lastDraws","noLastMeld","noKongFromPrevious","noSingleAfterChi","kongAfterClaim","discardLiftsPass","layWilds","turnedWild","turnedBonus","whiteStandsIn","exchangeTo","sparePigs","showWins","showHands","declaring","wildDiscardBarsWin","wildFreezes","treasure","robFlower","mixedKongs","kongDraws","offerLastTile","fans","combine","cap","minValue","selfDraw","fansFrom","winRequires","minFan","points","flowersWin","honorDiscardsWin","stakes","payments","discardPaidBy","paysForAll","forfeits","flowerShare","liableFor","tally","declaredDrawPay","evenDrawVoidsKongs"];
export const MjSeatSecretsWire = /* @__PURE__ */ wire.struct({
  answer: MjActionWire,
  leastFan: /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
  passedPengs: /* @__PURE__ */ wire.list(MjTileWire, 8),
  isShown: wire.bool,
}) as wire.Schema<MahjongSeatSecrets>;
export const MjKongMoneyWire = /* @__PURE__ */ wire.struct({
  seat: PlSeatWire,
  feeder: PlMaybeSeatWire,
  payers: /* @__PURE__ */ wire.integer(0, 255),
  amount: /* @__PURE__ */ wire.integer(0, 65535),
  dues: /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 1000000000), 4),
  paid: PlAmountsWire,
}) as wire.Schema<MahjongKongMoney>;
export const MjKongsWire = /* @__PURE__ */ wire.list(MjKongMoneyWire, 20) as wire.Schema<MahjongKongMoney[]>;
export const MjDiscardNotesWire = /* @__PURE__ */ wire.struct({
  firsts: MjFirstDiscardsWire,
  isLatest: wire.bool,
}) as wire.Schema<MahjongDiscardNotes>;
export const MjResumptionWire = /* @__PURE__ */ wire.struct({
  isReplacement: wire.bool,
  after: PlSeatWire,
}) as wire.Schema<MahjongResumption>;
export const MjDiscardRunsWire = /* @__PURE__ */ wire.struct({
  floats: /* @__PURE__ */ wire.integer(0, 8),
  honors: MjHonorDiscardsWire,
  hasOtherDiscard: wire.bool,
  hasDiscarded: wire.bool,
}) as wire.Schema<MahjongDiscardRuns>;
export const MjSecretsWire = /* @__PURE__ */ wire.struct({
  seats: /* @__PURE__ */ wire.list(MjSeatSecretsWire, 4),
  actor: PlSeatWire,
  fresh: /* @__PURE__ */ wire.list(MjTileWire, 49),
  kongs: MjKongsWire,
  turnKong: /* @__PURE__ */ wire.integer(0, 20),
  pastFirst: /* @__PURE__ */ wire.integer(0, 255),
  exchangeSteps: /* @__PURE__ */ wire.integer(1, 3),
  dealsPassed: /* @__PURE__ */ wire.integer(0, 3),
  lastDrawer: PlSeatWire,
  afterFlower: wire.bool,
  traded: MjTileWire,
  discardNotes: MjDiscardNotesWire,
  resume: MjResumptionWire,
  runs: /* @__PURE__ */ wire.list(MjDiscardRunsWire, 4),
  treasuresTaken: /* @__PURE__ */ wire.integer(0, 255),
  tookTreasure: wire.bool,
  isKaigang: wire.bool,
}) as wire.Schema<MahjongSecrets>;
export const MjTableWire = /* @__PURE__ */ wire.struct({
  all: MjViewWire,
  referee: PlRefereeWire,
  secrets: MjSecretsWire,
  bill: MjResultWire,
}) as wire.Schema<MahjongTable>;
