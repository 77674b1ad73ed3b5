// Generated from the C headers by `npm run generate`.
import type { BotLevel, Phase, PaymentReason, Payment, RoomView, Setup, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, Status, DoudizhuPreset, DoudizhuBidding, DoudizhuBombFactors, DoudizhuSettings, DoudizhuPlayType, DoudizhuBombKind, DoudizhuPlay, DoudizhuSeat, DoudizhuResult, DoudizhuActionType, DoudizhuPattern, DoudizhuAction, DoudizhuCoreView, DoudizhuDealtEvent, DoudizhuPromptedEvent, DoudizhuSettledEvent, DoudizhuWildsTurnedEvent, DoudizhuBidEvent, DoudizhuLandlordChosenEvent, DoudizhuDoubledEvent, DoudizhuPlayedEvent, DoudizhuPassedEvent, DoudizhuRevealedEvent, DoudizhuTable, MahjongShape, MahjongGroupType, MahjongGroup, MahjongArrangement, MahjongMeldType, MahjongKongKind, MahjongMeld, MahjongVoidSuit, MahjongContextFields, MahjongSuit, MahjongPreset, MahjongNumberedSuit, MahjongHandOptions, MahjongRobKong, MahjongAfterWin, MahjongBirdMode, MahjongBirds, MahjongKongPay, MahjongLateKong, MahjongKongTransfer, MahjongFedKongWin, MahjongNextDealer, MahjongTableOptions, MahjongBuiltInFan, MahjongDemand, MahjongFanConditions, MahjongFanPer, MahjongFanEffect, MahjongFanDetail, MahjongCombine, MahjongScoreOptions, MahjongCoreOptions, MahjongWinFlags, MahjongFanHit, MahjongScore, MahjongActionType, MahjongAction, MahjongWinKind, MahjongWinTile, MahjongSeat, MahjongSeatTile, MahjongDealtView, MahjongDealtEvent, MahjongPromptedEvent, MahjongSettledWin, MahjongStandingState, MahjongStanding, MahjongResult, MahjongSettledEvent, MahjongWildsTurnedEvent, MahjongDrewEvent, MahjongDiscardedEvent, MahjongFloweredEvent, MahjongKongDeclaredEvent, MahjongMeldedEvent, MahjongPickedEvent, MahjongExchangedEvent, MahjongVoidedEvent, MahjongLockedEvent, MahjongWonEvent, MahjongBirdsTurnedEvent, MahjongShownEvent, MahjongCoreView, MahjongSeatSecrets, MahjongKongMoney, MahjongSecrets, MahjongTable } from './types.generated';
import * as glue from './glue';
import * as wire from './wire';

export const PlBotLevelWire = /* @__PURE__ */ wire.choice(['easy', 'normal', 'hard']) as wire.Schema<BotLevel>;
export const PlMaybeSeatWire = /* @__PURE__ */ wire.integer(0, 3, [null], -1) as wire.Schema<number | null>;
export const PlPromptWire = /* @__PURE__ */ wire.integer(0, 1000000000) as wire.Schema<number>;
export const PlPhaseWire = /* @__PURE__ */ wire.choice(['playing', 'settled', 'finished', 'exchanging', 'voiding', 'claiming', 'bidding', 'doubling']) as wire.Schema<Phase>;
export const PlSeatWire = /* @__PURE__ */ wire.integer(0, 3) as wire.Schema<number>;
export const PlAmountsWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496), 4) as wire.Schema<number[]>;
export const PlReasonWire = /* @__PURE__ */ wire.choice(['win', 'kong', 'transfer', 'refund', 'pig', 'notReady']) as wire.Schema<PaymentReason>;
export const PlPaymentWire = /* @__PURE__ */ wire.struct({
  'from': PlSeatWire,
  'to': PlSeatWire,
  'reason': PlReasonWire,
  'amount': /* @__PURE__ */ wire.integer(-4503599627370496, 4503599627370496),
}) as wire.Schema<Payment>;
export const PlLedgerWire = /* @__PURE__ */ wire.list(PlPaymentWire, 384) as wire.Schema<Payment[]>;
export const PlRoomWire = /* @__PURE__ */ wire.struct({
  'seat': PlMaybeSeatWire,
  'prompt': PlPromptWire,
  'asked': wire.bool,
  'phase': PlPhaseWire,
  'handNumber': /* @__PURE__ */ wire.integer(1, 1000),
  'hands': /* @__PURE__ */ wire.integer(1, 1000),
  'dealer': PlSeatWire,
  'turn': PlMaybeSeatWire,
  'totals': PlAmountsWire,
  'ledger': PlLedgerWire,
  'aborted': wire.bool,
}) as wire.Schema<RoomView>;
export const PlPiecesWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 144) as wire.Schema<number[]>;
export const PlSetupWire = /* @__PURE__ */ wire.struct({
  'seed': /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 32),
  'hands': /* @__PURE__ */ wire.integer(1, 1000),
  'dealer': PlSeatWire,
  'pieces': /* @__PURE__ */ wire.optional(PlPiecesWire),
}) as wire.Schema<Setup>;
export const PlRefereeWire = /* @__PURE__ */ wire.struct({
  'seed': /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 255), 32),
  'deals': /* @__PURE__ */ wire.integer(0, 1000000000),
  'prompts': /* @__PURE__ */ wire.list(PlPromptWire, 4),
  'asked': /* @__PURE__ */ wire.integer(0, 15),
  'newAsked': /* @__PURE__ */ wire.integer(0, 15),
  'toldAsked': /* @__PURE__ */ wire.integer(0, 15),
  'toldPhase': PlPhaseWire,
  'toldTurn': PlMaybeSeatWire,
}) as wire.Schema<Referee>;
export const PlTurnChangedWire = /* @__PURE__ */ wire.struct({
  'phase': PlPhaseWire,
  'turn': PlMaybeSeatWire,
}) as wire.Schema<TurnChangedEvent>;
export const PlReleasedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
}) as wire.Schema<ReleasedEvent>;
export const PlPaidWire = /* @__PURE__ */ wire.struct({
  'payment': /* @__PURE__ */ wire.flatten(PlPaymentWire),
}) as wire.Schema<PaidEvent>;
export const PlReadiedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
}) as wire.Schema<ReadiedEvent>;
export const PlFinishedWire = /* @__PURE__ */ wire.struct({
  'totals': PlAmountsWire,
  'aborted': wire.bool,
}) as wire.Schema<FinishedEvent>;
export const PlStatusWire = /* @__PURE__ */ wire.choice(['OK', 'BAD_TILE', 'BAD_CARD', 'TOO_MANY_COPIES', 'BAD_HAND_SIZE', 'BAD_MELD', 'BAD_NOTATION', 'BAD_OPTION', 'BAD_SEAT', 'BAD_SEED', 'BAD_SAVE', 'BAD_EVENT', 'BAD_VIEW', 'LOAD_FAILED', 'BAD_ACTION', 'NOT_YOUR_TURN', 'STALE_PROMPT', 'NOT_HELD', 'NOT_ALLOWED', 'VOID_SUIT_FIRST', 'WILD_NOT_DISCARDABLE', 'HAND_LOCKED', 'NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW', 'MUST_LEAD', 'FINISHED']) as wire.Schema<Status>;
export const DdPresetWire = /* @__PURE__ */ wire.choice(['classic', 'happy', 'laizi', 'tiandi']) as wire.Schema<DoudizhuPreset>;
export const DdWildRankWire = /* @__PURE__ */ wire.integer(3, 15) as wire.Schema<number>;
export const DdWildsWire = /* @__PURE__ */ wire.list(DdWildRankWire, 2) as wire.Schema<number[]>;
export const DdBiddingWire = /* @__PURE__ */ wire.choice(['score', 'rob']) as wire.Schema<DoudizhuBidding>;
export const DdBombFactorWire = /* @__PURE__ */ wire.integer(1, 64) as wire.Schema<number>;
export const DdBombFactorsWire = /* @__PURE__ */ wire.struct({
  'soft': DdBombFactorWire,
  'hard': DdBombFactorWire,
  'pure': DdBombFactorWire,
  'longBomb': DdBombFactorWire,
  'rocket': DdBombFactorWire,
}) as wire.Schema<DoudizhuBombFactors>;
export const PlBaseWire = /* @__PURE__ */ wire.integer(1, 1000000) as wire.Schema<number>;
export const DdOptionsWire = /* @__PURE__ */ wire.struct({
  'kickerRepeats': /* @__PURE__ */ wire.integer(1, 4),
  'rocketAsKickers': wire.bool,
  'adjacentTrioKickers': wire.bool,
  'quadAsTwoPairs': wire.bool,
  'fourWithTwo': wire.bool,
  'jokerKickers': wire.bool,
  'twoInChains': wire.bool,
  'longBombs': wire.bool,
  'wilds': /* @__PURE__ */ wire.optional(DdWildsWire, null),
  'wildTurns': /* @__PURE__ */ wire.integer(0, 2),
  'bidding': DdBiddingWire,
  'doubling': wire.bool,
  'bombFactors': DdBombFactorsWire,
  'bombCap': /* @__PURE__ */ wire.integer(0, 100, [null], -1),
  'cap': /* @__PURE__ */ wire.integer(1, 1000000),
  'base': PlBaseWire,
}) as wire.Schema<DoudizhuSettings>;
export const DdPlayTypeWire = /* @__PURE__ */ wire.choice(['single', 'pair', 'trio', 'trioSingle', 'trioPair', 'straight', 'pairChain', 'plane', 'planeSingles', 'planePairs', 'fourSingles', 'fourPairs', 'bomb', 'rocket']) as wire.Schema<DoudizhuPlayType>;
export const DdBombKindWire = /* @__PURE__ */ wire.choice([undefined, 'soft', 'hard', 'pure']) as wire.Schema<DoudizhuBombKind>;
export const DdRankWire = /* @__PURE__ */ wire.integer(3, 17) as wire.Schema<number>;
export const DdLengthWire = /* @__PURE__ */ wire.integer(1, 13) as wire.Schema<number>;
export const DdCardWire = /* @__PURE__ */ wire.integer(3, 143) as wire.Schema<number>;
export const DdCardListWire = /* @__PURE__ */ wire.list(DdCardWire, 20) as wire.Schema<number[]>;
export const DdRankListWire = /* @__PURE__ */ wire.list(DdRankWire, 20) as wire.Schema<number[]>;
export const DdPlayWire = /* @__PURE__ */ wire.struct({
  'type': DdPlayTypeWire,
  'rank': DdRankWire,
  'length': DdLengthWire,
  'cards': DdCardListWire,
  'bomb': DdBombKindWire,
  'as': /* @__PURE__ */ wire.optional(DdRankListWire),
}) as wire.Schema<DoudizhuPlay>;
export const DdCountWire = /* @__PURE__ */ wire.integer(0, 20) as wire.Schema<number>;
export const DdFactorWire = /* @__PURE__ */ wire.integer(1, 4) as wire.Schema<number>;
export const DdScoreWire = /* @__PURE__ */ wire.integer(0, 3) as wire.Schema<number>;
export const DdSeatWire = /* @__PURE__ */ wire.struct({
  'count': DdCountWire,
  'ready': wire.bool,
  'hand': /* @__PURE__ */ wire.optional(DdCardListWire),
  'played': DdCardListWire,
  'plays': DdCountWire,
  'factor': DdFactorWire,
  'shown': wire.bool,
  'bid': DdScoreWire,
  'passed': wire.bool,
  'lastPlay': /* @__PURE__ */ wire.optional(DdPlayWire, null),
}) as wire.Schema<DoudizhuSeat>;
export const DdSeatNumberWire = /* @__PURE__ */ wire.integer(0, 2) as wire.Schema<number>;
export const DdMultiplierWire = /* @__PURE__ */ wire.integer(1, 1073741824) as wire.Schema<number>;
export const DdResultWire = /* @__PURE__ */ wire.struct({
  'deltas': PlAmountsWire,
  'ledger': /* @__PURE__ */ wire.list(PlPaymentWire, 2),
  'winner': DdSeatNumberWire,
  'landlord': DdSeatNumberWire,
  'multiplier': DdMultiplierWire,
  'bombs': DdCountWire,
  'spring': wire.bool,
  'antiSpring': wire.bool,
}) as wire.Schema<DoudizhuResult>;
export const DdActionTypeWire = /* @__PURE__ */ wire.choice(['pass', 'ready', 'bid', 'call', 'rob', 'double', 'play']) as wire.Schema<DoudizhuActionType>;
export const DdPatternWire = /* @__PURE__ */ wire.struct({
  'type': DdPlayTypeWire,
  'rank': DdRankWire,
  'length': DdLengthWire,
}) as wire.Schema<DoudizhuPattern>;
export const DdActionWire = /* @__PURE__ */ wire.struct({
  'type': DdActionTypeWire,
  'score': /* @__PURE__ */ wire.when(DdScoreWire, ['bid']),
  'factor': /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.integer(0, 4), ['double']),
  'show': /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.orZero(wire.bool), ['double']),
  'cards': /* @__PURE__ */ wire.when(DdCardListWire, ['play']),
  'as': /* @__PURE__ */ wire.when(/* @__PURE__ */ wire.optional(DdPatternWire), ['play']),
}) as wire.Schema<DoudizhuAction>;
export const DdActionsWire = /* @__PURE__ */ wire.list(DdActionWire, 6) as wire.Schema<DoudizhuAction[]>;
export const DdMaybeSeatWire = /* @__PURE__ */ wire.integer(0, 2, [null], -1) as wire.Schema<number | null>;
export const DdKittyWire = /* @__PURE__ */ wire.list(DdCardWire, 3) as wire.Schema<number[]>;
export const DdViewWire = /* @__PURE__ */ wire.struct({
  'room': /* @__PURE__ */ wire.flatten(PlRoomWire),
  'hand': DdCardListWire,
  'wilds': DdWildsWire,
  'seats': /* @__PURE__ */ wire.list(DdSeatWire, 3),
  'result': /* @__PURE__ */ wire.optional(DdResultWire, null),
  'actions': DdActionsWire,
  'landlord': DdMaybeSeatWire,
  'kitty': DdKittyWire,
  'bid': DdScoreWire,
  'last': /* @__PURE__ */ wire.optional(DdPlayWire, null),
  'lastSeat': DdMaybeSeatWire,
  'multiplier': DdMultiplierWire,
  'bombs': DdCountWire,
  'redeals': /* @__PURE__ */ wire.integer(0, 2),
}) as wire.Schema<DoudizhuCoreView>;
export const DdDealtWire = /* @__PURE__ */ wire.struct({
  'view': /* @__PURE__ */ wire.flatten(DdViewWire),
}) as wire.Schema<DoudizhuDealtEvent>;
export const DdPromptedWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'prompt': PlPromptWire,
  'actions': DdActionsWire,
}) as wire.Schema<DoudizhuPromptedEvent>;
export const DdSettledWire = /* @__PURE__ */ wire.struct({
  'result': DdResultWire,
}) as wire.Schema<DoudizhuSettledEvent>;
export const DdWildsTurnedWire = /* @__PURE__ */ wire.struct({
  'wilds': DdWildsWire,
}) as wire.Schema<DoudizhuWildsTurnedEvent>;
export const DdBidWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'score': DdScoreWire,
  'robbed': wire.bool,
  'multiplier': DdMultiplierWire,
}) as wire.Schema<DoudizhuBidEvent>;
export const DdLandlordChosenWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'kitty': DdKittyWire,
}) as wire.Schema<DoudizhuLandlordChosenEvent>;
export const DdDoubledWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'factor': DdFactorWire,
  'show': wire.bool,
  'multiplier': DdMultiplierWire,
}) as wire.Schema<DoudizhuDoubledEvent>;
export const DdPlayedWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'play': DdPlayWire,
  'multiplier': DdMultiplierWire,
  'bombs': DdCountWire,
}) as wire.Schema<DoudizhuPlayedEvent>;
export const DdPassedWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'endsTrick': wire.bool,
}) as wire.Schema<DoudizhuPassedEvent>;
export const DdRevealedWire = /* @__PURE__ */ wire.struct({
  'seat': DdSeatNumberWire,
  'hand': DdCardListWire,
}) as wire.Schema<DoudizhuRevealedEvent>;
export const DdTableWire = /* @__PURE__ */ wire.struct({
  'all': DdViewWire,
  'referee': PlRefereeWire,
  'kitty': DdKittyWire,
  'turned': /* @__PURE__ */ wire.list(DdWildRankWire, 2),
  'answers': /* @__PURE__ */ wire.integer(0, 4),
  'firstBidder': DdMaybeSeatWire,
  'lastBidder': DdMaybeSeatWire,
  'factors': /* @__PURE__ */ wire.list(DdFactorWire, 3),
  'shows': /* @__PURE__ */ wire.list(wire.bool, 3),
}) as wire.Schema<DoudizhuTable>;
export const MjShapeWire = /* @__PURE__ */ wire.choice(['standard', 'sevenPairs', 'thirteenOrphans', 'wilds']) as wire.Schema<MahjongShape>;
export const MjGroupTypeWire = /* @__PURE__ */ wire.choice(['run', 'pung', 'pair', 'singles']) as wire.Schema<MahjongGroupType>;
export const MjTileWire = /* @__PURE__ */ wire.integer(0, 41) as wire.Schema<number>;
export const MjHandTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 17) as wire.Schema<number[]>;
export const MjGroupWire = /* @__PURE__ */ wire.struct({
  'type': MjGroupTypeWire,
  'tiles': MjHandTilesWire,
  'as': MjHandTilesWire,
}) as wire.Schema<MahjongGroup>;
export const MjArrangementWire = /* @__PURE__ */ wire.struct({
  'shape': MjShapeWire,
  'groups': /* @__PURE__ */ wire.list(MjGroupWire, 7),
}) as wire.Schema<MahjongArrangement>;
export const MjArrangementsWire = /* @__PURE__ */ wire.list(MjArrangementWire, 64) as wire.Schema<MahjongArrangement[]>;
export const MjMeldTypeWire = /* @__PURE__ */ wire.choice(['chi', 'peng', 'gang']) as wire.Schema<MahjongMeldType>;
export const MjKongKindWire = /* @__PURE__ */ wire.choice([undefined, 'claimed', 'added', 'concealed']) as wire.Schema<MahjongKongKind>;
export const MjMeldWire = /* @__PURE__ */ wire.struct({
  'type': MjMeldTypeWire,
  'tiles': /* @__PURE__ */ wire.list(MjTileWire, 4),
  'kind': MjKongKindWire,
  'from': /* @__PURE__ */ wire.integer(0, 3, [undefined], -1),
}) as wire.Schema<MahjongMeld>;
export const MjMeldsWire = /* @__PURE__ */ wire.list(MjMeldWire, 5) as wire.Schema<MahjongMeld[]>;
export const MjTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 144) as wire.Schema<number[]>;
export const MjVoidSuitWire = /* @__PURE__ */ wire.choice([null, 'wan', 'tiao', 'tong']) as wire.Schema<MahjongVoidSuit>;
export const MjContextWire = /* @__PURE__ */ wire.struct({
  'melds': /* @__PURE__ */ wire.orZero(MjMeldsWire),
  'seen': /* @__PURE__ */ wire.orZero(MjTilesWire),
  'voidSuit': MjVoidSuitWire,
}) as wire.Schema<MahjongContextFields>;
export const MjSuitWire = /* @__PURE__ */ wire.choice(['wan', 'tiao', 'tong', 'honor', 'flower']) as wire.Schema<MahjongSuit>;
export const MjPresetWire = /* @__PURE__ */ wire.choice(['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong']) as wire.Schema<MahjongPreset>;
export const MjNumberedSuitWire = /* @__PURE__ */ wire.choice(['wan', 'tiao', 'tong']) as wire.Schema<MahjongNumberedSuit>;
export const MjWildsWire = /* @__PURE__ */ wire.list(MjTileWire, 2) as wire.Schema<number[]>;
export const MjRankWire = /* @__PURE__ */ wire.integer(1, 9) as wire.Schema<number>;
export const MjRanksWire = /* @__PURE__ */ wire.list(MjRankWire, 9) as wire.Schema<number[]>;
export const MjHandOptionsWire = /* @__PURE__ */ wire.struct({
  'suits': /* @__PURE__ */ wire.list(MjNumberedSuitWire, 3),
  'honors': /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(27, 33), 7),
  'flowers': wire.bool,
  'handSize': /* @__PURE__ */ wire.integer(13, 16),
  'wilds': /* @__PURE__ */ wire.optional(MjWildsWire, null),
  'wildSuits': /* @__PURE__ */ wire.list(MjSuitWire, 4),
  'wildDiscard': wire.bool,
  'fifthCopy': wire.bool,
  'wildsWin': /* @__PURE__ */ wire.integer(0, 8),
  'sevenPairs': wire.bool,
  'quadAsTwoPairs': wire.bool,
  'thirteenOrphans': wire.bool,
  'pairRanks': /* @__PURE__ */ wire.optional(MjRanksWire, null),
  'voidSuit': wire.bool,
}) as wire.Schema<MahjongHandOptions>;
export const MjRobKongWire = /* @__PURE__ */ wire.choice(['off', 'one', 'all']) as wire.Schema<MahjongRobKong>;
export const MjAfterWinWire = /* @__PURE__ */ wire.choice(['end', 'leave', 'stay']) as wire.Schema<MahjongAfterWin>;
export const MjBirdModeWire = /* @__PURE__ */ wire.choice(['159', 'seat', 'rank']) as wire.Schema<MahjongBirdMode>;
export const MjBirdsWire = /* @__PURE__ */ wire.struct({
  'count': /* @__PURE__ */ wire.integer(0, 24),
  'mode': /* @__PURE__ */ wire.orZero(MjBirdModeWire),
  'extraWithoutWild': /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 8)),
  'noneIsAll': /* @__PURE__ */ wire.orZero(wire.bool),
  'reserve': /* @__PURE__ */ wire.orZero(wire.bool),
}) as wire.Schema<MahjongBirds>;
export const MjKongPayWire = /* @__PURE__ */ wire.struct({
  'claimed': /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100, ['shares'], -1)),
  'added': /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100)),
  'concealed': /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 100)),
}) as wire.Schema<MahjongKongPay>;
export const MjLateKongWire = /* @__PURE__ */ wire.choice(['paid', 'unpaid', 'forbidden']) as wire.Schema<MahjongLateKong>;
export const MjKongTransferWire = /* @__PURE__ */ wire.choice(['off', 'full', 'refund']) as wire.Schema<MahjongKongTransfer>;
export const MjFedKongWinWire = /* @__PURE__ */ wire.choice(['selfDraw', 'discard']) as wire.Schema<MahjongFedKongWin>;
export const MjNextDealerWire = /* @__PURE__ */ wire.choice(['winner', 'rotate']) as wire.Schema<MahjongNextDealer>;
export const MjTableOptionsWire = /* @__PURE__ */ wire.struct({
  'players': /* @__PURE__ */ wire.integer(2, 4),
  'base': PlBaseWire,
  'chi': wire.bool,
  'discardWin': wire.bool,
  'robKong': MjRobKongWire,
  'multiWin': wire.bool,
  'afterWin': MjAfterWinWire,
  'passedWin': wire.bool,
  'passedPeng': wire.bool,
  'mustWinInLast': /* @__PURE__ */ wire.integer(0, 144),
  'exchange': wire.bool,
  'wildFlip': /* @__PURE__ */ wire.integer(0, 2),
  'readyLock': wire.bool,
  'askAll': wire.bool,
  'liability': wire.bool,
  'birds': /* @__PURE__ */ wire.optional(MjBirdsWire, null),
  'kongPay': /* @__PURE__ */ wire.optional(MjKongPayWire, null),
  'lateKong': MjLateKongWire,
  'drawVoidsKongs': wire.bool,
  'kongTransfer': MjKongTransferWire,
  'fedKongWin': MjFedKongWinWire,
  'checkPigs': wire.bool,
  'checkReady': wire.bool,
  'refundKongs': wire.bool,
  'nextDealer': MjNextDealerWire,
}) as wire.Schema<MahjongTableOptions>;
export const MjFanIdWire = /* @__PURE__ */ wire.choice(['pinghu', 'pengpenghu', 'jingoudiao', 'jiangdui', 'qidui', 'shisanyao', 'qingyise', 'hunyise', 'ziyise', 'daiyaojiu', 'zhongzhang', 'menqing', 'gen', 'wugui', 'gangshanghua', 'gangshangpao', 'qianggang', 'haidi', 'tianhu', 'dihu', 'zimo']) as wire.Schema<MahjongBuiltInFan>;
export const MjFanNumberWire = /* @__PURE__ */ wire.integer(0, 63) as wire.Schema<number>;
export const MjTextWire = /* @__PURE__ */ glue.text(/* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 65535), 32)) as wire.Schema<glue.Text>;
export const MjShapesWire = /* @__PURE__ */ wire.list(MjShapeWire, 4) as wire.Schema<MahjongShape[]>;
export const MjFanCountWire = /* @__PURE__ */ glue.fanCount(/* @__PURE__ */ wire.struct({
  'min': /* @__PURE__ */ wire.orZero(/* @__PURE__ */ wire.integer(0, 17)),
  'max': /* @__PURE__ */ wire.integer(0, 17, [undefined], -1),
})) as wire.Schema<glue.MahjongFanCount>;
export const MjDemandWire = /* @__PURE__ */ wire.choice([undefined, false, true]) as wire.Schema<MahjongDemand>;
export const MjFanRanksWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(0, 9), 10) as wire.Schema<number[]>;
export const MjFanHonorsWire = /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(27, 33), 7) as wire.Schema<number[]>;
export const MjFanConditionsWire = /* @__PURE__ */ wire.struct({
  'shapes': /* @__PURE__ */ wire.optional(MjShapesWire),
  'suits': /* @__PURE__ */ wire.optional(MjFanCountWire),
  'honors': MjDemandWire,
  'ranks': /* @__PURE__ */ wire.optional(MjFanRanksWire),
  'allPungs': MjDemandWire,
  'terminals': MjDemandWire,
  'pungsOf': /* @__PURE__ */ wire.optional(MjFanHonorsWire),
  'seatWindPung': MjDemandWire,
  'roots': /* @__PURE__ */ wire.optional(MjFanCountWire),
  'kongs': /* @__PURE__ */ wire.optional(MjFanCountWire),
  'openMelds': /* @__PURE__ */ wire.optional(MjFanCountWire),
  'wilds': /* @__PURE__ */ wire.optional(MjFanCountWire),
  'handTiles': /* @__PURE__ */ wire.optional(MjFanCountWire),
  'wildGame': MjDemandWire,
  'selfDraw': MjDemandWire,
  'afterKong': MjDemandWire,
  'robbedKong': MjDemandWire,
  'lastTile': MjDemandWire,
  'firstTurn': MjDemandWire,
  'dealer': MjDemandWire,
}) as wire.Schema<MahjongFanConditions>;
export const MjFanPerWire = /* @__PURE__ */ wire.choice([undefined, 'root', 'kong', 'openMeld', 'wild']) as wire.Schema<MahjongFanPer>;
export const MjFanEffectWire = /* @__PURE__ */ wire.choice(['addFan', 'multiply', 'addBase']) as wire.Schema<MahjongFanEffect>;
export const MjFanNumbersWire = /* @__PURE__ */ wire.list(MjFanNumberWire, 12) as wire.Schema<number[]>;
export const MjFanDetailWire = /* @__PURE__ */ wire.struct({
  'fan': MjFanNumberWire,
  'id': MjTextWire,
  'value': /* @__PURE__ */ wire.integer(0, 1000),
  'name': /* @__PURE__ */ wire.optional(MjTextWire),
  'nameEn': /* @__PURE__ */ wire.optional(MjTextWire),
  'when': /* @__PURE__ */ wire.optional(MjFanConditionsWire),
  'per': MjFanPerWire,
  'effect': /* @__PURE__ */ wire.optional(MjFanEffectWire),
  'excludes': /* @__PURE__ */ wire.optional(MjFanNumbersWire),
}) as wire.Schema<MahjongFanDetail>;
export const MjFansWire = /* @__PURE__ */ glue.fans(/* @__PURE__ */ wire.struct({
  'values': /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(-2, 1000), 40),
  'details': /* @__PURE__ */ wire.list(MjFanDetailWire, 24),
}), MjFanIdWire, MjFanDetailWire) as wire.Schema<glue.MahjongFans>;
export const MjCombineWire = /* @__PURE__ */ wire.choice(['highest', 'sum', 'product', 'power']) as wire.Schema<MahjongCombine>;
export const MjScoreOptionsWire = /* @__PURE__ */ wire.struct({
  'fans': MjFansWire,
  'combine': MjCombineWire,
  'cap': /* @__PURE__ */ wire.integer(0, 1000000000),
  'minValue': /* @__PURE__ */ wire.integer(0, 1000000000),
  'selfDraw': MjFanEffectWire,
}) as wire.Schema<MahjongScoreOptions>;
export const MjOptionsWire = /* @__PURE__ */ wire.struct({
  'hand': /* @__PURE__ */ wire.flatten(MjHandOptionsWire),
  'table': /* @__PURE__ */ wire.flatten(MjTableOptionsWire),
  'score': /* @__PURE__ */ wire.flatten(MjScoreOptionsWire),
}) as wire.Schema<MahjongCoreOptions>;
export const MjWinFlagsWire = /* @__PURE__ */ wire.struct({
  'selfDraw': /* @__PURE__ */ wire.orZero(wire.bool),
  'afterKong': /* @__PURE__ */ wire.orZero(wire.bool),
  'robbedKong': /* @__PURE__ */ wire.orZero(wire.bool),
  'lastTile': /* @__PURE__ */ wire.orZero(wire.bool),
  'firstTurn': /* @__PURE__ */ wire.orZero(wire.bool),
  'dealer': /* @__PURE__ */ wire.orZero(wire.bool),
  'paidAsDiscard': /* @__PURE__ */ wire.orZero(wire.bool),
  'seatWind': /* @__PURE__ */ wire.integer(0, 30, [undefined], -1),
}) as wire.Schema<MahjongWinFlags>;
export const MjFanHitWire = /* @__PURE__ */ wire.struct({
  'fan': MjFanNumberWire,
  'value': /* @__PURE__ */ wire.integer(0, 65535),
}) as wire.Schema<MahjongFanHit>;
export const MjFanHitsWire = /* @__PURE__ */ glue.fanHits(/* @__PURE__ */ wire.list(MjFanHitWire, 32), MjFanIdWire) as wire.Schema<glue.MahjongFanList>;
export const MjScoreAnswerWire = /* @__PURE__ */ wire.struct({
  'value': /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
  'fans': MjFanHitsWire,
  'arrangement': MjArrangementWire,
}) as wire.Schema<MahjongScore>;
export const MjActionTypeWire = /* @__PURE__ */ wire.choice(['discard', 'ting', 'pass', 'chi', 'peng', 'gang', 'hu', 'exchange', 'void', 'ready']) as wire.Schema<MahjongActionType>;
export const MjFewTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 3) as wire.Schema<number[]>;
export const MjActionWire = /* @__PURE__ */ wire.struct({
  'type': MjActionTypeWire,
  'tile': /* @__PURE__ */ wire.when(MjTileWire, ['discard', 'ting', 'gang']),
  'tiles': /* @__PURE__ */ wire.when(MjFewTilesWire, ['chi', 'exchange']),
  'suit': /* @__PURE__ */ wire.when(MjNumberedSuitWire, ['void']),
}) as wire.Schema<MahjongAction>;
export const MjActionsWire = /* @__PURE__ */ wire.list(MjActionWire, 148) as wire.Schema<MahjongAction[]>;
export const MjWinKindWire = /* @__PURE__ */ wire.choice(['selfDraw', 'discard', 'robbedKong']) as wire.Schema<MahjongWinKind>;
export const MjWinTileWire = /* @__PURE__ */ wire.struct({
  'kind': MjWinKindWire,
  'tile': MjTileWire,
  'from': PlMaybeSeatWire,
}) as wire.Schema<MahjongWinTile>;
export const MjSeatWire = /* @__PURE__ */ wire.struct({
  'count': /* @__PURE__ */ wire.integer(0, 17),
  'ready': wire.bool,
  'hand': /* @__PURE__ */ wire.optional(MjHandTilesWire),
  'melds': MjMeldsWire,
  'river': MjTilesWire,
  'flowers': /* @__PURE__ */ wire.list(MjTileWire, 8),
  'voidSuit': MjVoidSuitWire,
  'locked': wire.bool,
  'wins': /* @__PURE__ */ wire.list(MjWinTileWire, 110),
  'picked': MjFewTilesWire,
}) as wire.Schema<MahjongSeat>;
export const MjMaybeTileWire = /* @__PURE__ */ wire.integer(0, 41, [null], -1) as wire.Schema<number | null>;
export const MjSeatTileWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'tile': MjTileWire,
}) as wire.Schema<MahjongSeatTile>;
export const MjViewWire = /* @__PURE__ */ wire.struct({
  'room': /* @__PURE__ */ wire.flatten(PlRoomWire),
  'hand': MjHandTilesWire,
  'wilds': MjWildsWire,
  'seats': /* @__PURE__ */ wire.list(MjSeatWire, 4),
  'actions': MjActionsWire,
  'drawn': MjMaybeTileWire,
  'lastDiscard': /* @__PURE__ */ wire.optional(MjSeatTileWire, null),
  'pendingKong': /* @__PURE__ */ wire.optional(MjSeatTileWire, null),
  'wallCount': /* @__PURE__ */ wire.integer(0, 144),
  'wall': /* @__PURE__ */ wire.optional(MjTilesWire),
  'aside': MjTilesWire,
  'dice': /* @__PURE__ */ wire.list(/* @__PURE__ */ wire.integer(1, 6), 2),
}) as wire.Schema<MahjongDealtView>;
export const MjDealtWire = /* @__PURE__ */ wire.struct({
  'view': /* @__PURE__ */ wire.flatten(MjViewWire),
}) as wire.Schema<MahjongDealtEvent>;
export const MjPromptedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'prompt': PlPromptWire,
  'actions': MjActionsWire,
}) as wire.Schema<MahjongPromptedEvent>;
export const MjBirdTilesWire = /* @__PURE__ */ wire.list(MjTileWire, 32) as wire.Schema<number[]>;
export const MjSettledWinWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'won': /* @__PURE__ */ wire.flatten(MjWinTileWire),
  'hand': MjHandTilesWire,
  'fans': MjFanHitsWire,
  'value': /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
  'birds': MjBirdTilesWire,
  'hits': /* @__PURE__ */ wire.integer(0, 255),
  'share': /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
}) as wire.Schema<MahjongSettledWin>;
export const MjStandingStateWire = /* @__PURE__ */ wire.choice(['ready', 'notReady', 'pig']) as wire.Schema<MahjongStandingState>;
export const MjStandingWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'state': MjStandingStateWire,
  'value': /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
}) as wire.Schema<MahjongStanding>;
export const MjResultWire = /* @__PURE__ */ wire.struct({
  'deltas': PlAmountsWire,
  'ledger': PlLedgerWire,
  'wins': /* @__PURE__ */ wire.list(MjSettledWinWire, 252),
  'wallEnded': wire.bool,
  'standings': /* @__PURE__ */ wire.list(MjStandingWire, 4),
  'nextDealer': PlSeatWire,
}) as wire.Schema<MahjongResult>;
export const MjSettledWire = /* @__PURE__ */ wire.struct({
  'result': MjResultWire,
}) as wire.Schema<MahjongSettledEvent>;
export const MjWildsTurnedWire = /* @__PURE__ */ wire.struct({
  'wilds': MjWildsWire,
  'tiles': MjTilesWire,
}) as wire.Schema<MahjongWildsTurnedEvent>;
export const MjDrewWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'tile': /* @__PURE__ */ wire.integer(0, 41, [undefined], -1),
  'replacement': wire.bool,
}) as wire.Schema<MahjongDrewEvent>;
export const MjDiscardedWire = /* @__PURE__ */ wire.struct({
  'what': /* @__PURE__ */ wire.flatten(MjSeatTileWire),
}) as wire.Schema<MahjongDiscardedEvent>;
export const MjFloweredWire = /* @__PURE__ */ wire.struct({
  'what': /* @__PURE__ */ wire.flatten(MjSeatTileWire),
}) as wire.Schema<MahjongFloweredEvent>;
export const MjKongDeclaredWire = /* @__PURE__ */ wire.struct({
  'what': /* @__PURE__ */ wire.flatten(MjSeatTileWire),
}) as wire.Schema<MahjongKongDeclaredEvent>;
export const MjMeldedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'meld': MjMeldWire,
  'index': /* @__PURE__ */ wire.integer(0, 255),
  'tiles': /* @__PURE__ */ wire.list(MjTileWire, 4),
}) as wire.Schema<MahjongMeldedEvent>;
export const MjPickedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'tiles': MjFewTilesWire,
}) as wire.Schema<MahjongPickedEvent>;
export const MjExchangedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'from': PlSeatWire,
  'tiles': MjFewTilesWire,
}) as wire.Schema<MahjongExchangedEvent>;
export const MjVoidedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'suit': MjNumberedSuitWire,
}) as wire.Schema<MahjongVoidedEvent>;
export const MjLockedWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
}) as wire.Schema<MahjongLockedEvent>;
export const MjWonWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'won': /* @__PURE__ */ wire.flatten(MjWinTileWire),
  'setAside': wire.bool,
}) as wire.Schema<MahjongWonEvent>;
export const MjBirdsTurnedWire = /* @__PURE__ */ wire.struct({
  'tiles': MjBirdTilesWire,
}) as wire.Schema<MahjongBirdsTurnedEvent>;
export const MjShownWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'hand': MjHandTilesWire,
  'melds': MjMeldsWire,
}) as wire.Schema<MahjongShownEvent>;
export const MjWholeViewWire = /* @__PURE__ */ wire.struct({
  'view': /* @__PURE__ */ wire.flatten(MjViewWire),
  'result': /* @__PURE__ */ wire.optional(MjResultWire, null),
}) as wire.Schema<MahjongCoreView>;
export const MjSeatSecretsWire = /* @__PURE__ */ wire.struct({
  'answer': MjActionWire,
  'leastFan': /* @__PURE__ */ wire.integer(-2147483647, 2147483647),
  'passedPengs': /* @__PURE__ */ wire.list(MjTileWire, 8),
  'isShown': wire.bool,
}) as wire.Schema<MahjongSeatSecrets>;
export const MjKongMoneyWire = /* @__PURE__ */ wire.struct({
  'seat': PlSeatWire,
  'feeder': PlMaybeSeatWire,
  'payers': /* @__PURE__ */ wire.integer(0, 255),
  'amount': /* @__PURE__ */ wire.integer(0, 255),
}) as wire.Schema<MahjongKongMoney>;
export const MjSecretsWire = /* @__PURE__ */ wire.struct({
  'seats': /* @__PURE__ */ wire.list(MjSeatSecretsWire, 4),
  'actor': PlSeatWire,
  'fresh': /* @__PURE__ */ wire.list(MjTileWire, 6),
  'kongs': /* @__PURE__ */ wire.list(MjKongMoneyWire, 20),
  'turnKong': /* @__PURE__ */ wire.integer(0, 20),
  'pastFirst': /* @__PURE__ */ wire.integer(0, 255),
  'exchangeSteps': /* @__PURE__ */ wire.integer(1, 3),
}) as wire.Schema<MahjongSecrets>;
export const MjTableWire = /* @__PURE__ */ wire.struct({
  'all': MjViewWire,
  'referee': PlRefereeWire,
  'secrets': MjSecretsWire,
  'bill': MjResultWire,
}) as wire.Schema<MahjongTable>;
export type MahjongTableEvent = TurnChangedEvent | ReleasedEvent | PaidEvent | ReadiedEvent | FinishedEvent | MahjongDealtEvent | MahjongPromptedEvent | MahjongSettledEvent | MahjongWildsTurnedEvent | MahjongDrewEvent | MahjongDiscardedEvent | MahjongFloweredEvent | MahjongKongDeclaredEvent | MahjongMeldedEvent | MahjongPickedEvent | MahjongExchangedEvent | MahjongVoidedEvent | MahjongLockedEvent | MahjongWonEvent | MahjongBirdsTurnedEvent | MahjongShownEvent;
export const mahjongEvents: wire.EventTable = {
  2: ['turnChanged', PlTurnChangedWire],
  3: ['released', PlReleasedWire],
  4: ['paid', PlPaidWire],
  5: ['readied', PlReadiedWire],
  6: ['finished', PlFinishedWire],
  0: ['dealt', MjDealtWire],
  1: ['prompted', MjPromptedWire],
  7: ['settled', MjSettledWire],
  16: ['wildsTurned', MjWildsTurnedWire],
  17: ['drew', MjDrewWire],
  18: ['discarded', MjDiscardedWire],
  19: ['flowered', MjFloweredWire],
  20: ['kongDeclared', MjKongDeclaredWire],
  21: ['melded', MjMeldedWire],
  22: ['picked', MjPickedWire],
  23: ['exchanged', MjExchangedWire],
  24: ['voided', MjVoidedWire],
  25: ['locked', MjLockedWire],
  26: ['won', MjWonWire],
  27: ['birdsTurned', MjBirdsTurnedWire],
  28: ['shown', MjShownWire],
};
export type DoudizhuTableEvent = TurnChangedEvent | ReleasedEvent | PaidEvent | ReadiedEvent | FinishedEvent | DoudizhuDealtEvent | DoudizhuPromptedEvent | DoudizhuSettledEvent | DoudizhuWildsTurnedEvent | DoudizhuBidEvent | DoudizhuLandlordChosenEvent | DoudizhuDoubledEvent | DoudizhuPlayedEvent | DoudizhuPassedEvent | DoudizhuRevealedEvent;
export const doudizhuEvents: wire.EventTable = {
  2: ['turnChanged', PlTurnChangedWire],
  3: ['released', PlReleasedWire],
  4: ['paid', PlPaidWire],
  5: ['readied', PlReadiedWire],
  6: ['finished', PlFinishedWire],
  0: ['dealt', DdDealtWire],
  1: ['prompted', DdPromptedWire],
  7: ['settled', DdSettledWire],
  16: ['wildsTurned', DdWildsTurnedWire],
  17: ['bid', DdBidWire],
  18: ['landlordChosen', DdLandlordChosenWire],
  19: ['doubled', DdDoubledWire],
  20: ['played', DdPlayedWire],
  21: ['passed', DdPassedWire],
  22: ['revealed', DdRevealedWire],
};
