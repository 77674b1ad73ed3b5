// Generated from the C headers by `npm run generate`.
import type { MovedEvent, Payment, RoomView, Referee, TurnChangedEvent, ReleasedEvent, PaidEvent, ReadiedEvent, FinishedEvent, ToppedUpEvent } from '../../room/types.generated';
import type * as glue from './glue_types';

export type MahjongActionType = 'discard' | 'ting' | 'pass' | 'chi' | 'peng' | 'gang' | 'hu' | 'exchange' | 'void' | 'ready' | 'stake' | 'bonus' | 'declare' | 'mixed' | 'extend' | 'reveal' | 'kaigang' | 'take';

export type MahjongNumberedSuit = 'wan' | 'tiao' | 'tong';

/** `ting` discards and declares ready, and `declare` does so on the dealt hand. The `tiles` of a `chi` are the two from the hand. */
export type MahjongAction = {
  type: 'discard' | 'ting' | 'gang' | 'bonus' | 'extend' | 'kaigang';
  tile: number;
} | {
  type: 'pass' | 'peng' | 'hu' | 'ready' | 'declare' | 'reveal' | 'take';
} | {
  type: 'chi' | 'exchange' | 'mixed';
  tiles: number[];
} | {
  type: 'void';
  suit: MahjongNumberedSuit;
} | {
  type: 'stake';
  stake: number;
};

export interface MahjongRanked {
  action: MahjongAction;
  score: number;
}

export type MahjongShape = 'standard' | 'sevenPairs' | 'thirteenOrphans' | 'wilds' | 'knitted' | 'honorsAndKnitted' | 'scattered' | 'anyTiles' | 'eightPairs' | 'outright';

export type MahjongGroupType = 'run' | 'pung' | 'pair' | 'singles';

export interface MahjongGroup {
  type: MahjongGroupType;
  tiles: number[];
  /** What each of `tiles` stands for. */
  as: number[];
}

export interface MahjongArrangement {
  shape: MahjongShape;
  groups: MahjongGroup[];
}

export type MahjongMeldType = 'chi' | 'peng' | 'gang' | 'mixed';

export type MahjongKongKind = 'claimed' | 'added' | 'concealed';

/** A chi, peng or kong that has been laid down. */
export interface MahjongMeld {
  type: MahjongMeldType;
  /** Empty in a view that may not see a concealed kong. */
  tiles: number[];
  /** For a kong. One with no kind counts as open. */
  kind?: MahjongKongKind;
  /** The seat that fed it. */
  from?: number;
}

/** The suit that a winning hand must lack (定缺), or null. */
export type MahjongVoidSuit = null | 'wan' | 'tiao' | 'tong';

/** What is known around a hand. */
export interface MahjongContextFields {
  melds?: MahjongMeld[];
  /** Every tile that is visible elsewhere. */
  seen?: number[];
  /** Read only by rules that have `voidSuit`. */
  voidSuit: MahjongVoidSuit;
  /** The tile among `seen` that the hand may claim. A hand that has taken it counts it once. */
  offered?: number;
}

/** Each has a file of options in core/mahjong/presets, which `npm run generate` packs. */
export type MahjongPreset = 'standard' | 'hongzhong' | 'xuezhan' | 'xueliu' | 'guangdong' | 'guobiao' | 'hongkong' | 'taiwan' | 'zhuanzhuan' | 'zhengzhou' | 'guiyang' | 'shanxi' | 'wuhan' | 'hangzhou' | 'changchun' | 'changsha' | 'kawuxing';

export type MahjongSuit = 'wan' | 'tiao' | 'tong' | 'honor' | 'flower';

/** What joins the pairs in a hand of 17 tiles. */
export type MahjongEightPairs = false | 'pung' | 'single';

export interface MahjongHandOptions {
  /** The numbered suits in the set. */
  suits: MahjongNumberedSuit[];
  /** The honour kinds in the set. */
  honors: number[];
  /** Whether the set has the eight flowers. Queries skip them in a hand. */
  flowers: boolean;
  /** 13 or 16. */
  handSize: number;
  /** Up to two kinds that are wild; null while they are turned up each hand. */
  wilds: number[] | null;
  /** The suits that a wild may stand for. It may always be itself. */
  wildSuits: MahjongSuit[];
  /** Whether a wild may be discarded. A hand of nothing but wilds always may discard one. */
  wildDiscard: boolean;
  /** Whether a wild may stand for a tile that the hand already has four of. */
  fifthCopy: boolean;
  /** This many wilds win outright; 0 is off. */
  wildsWin: number;
  /** Needs a `handSize` of 13 and no melds. */
  sevenPairs: boolean;
  /** Whether four alike are two of the seven pairs. */
  quadAsTwoPairs: boolean;
  /** Needs a `handSize` of 13, no melds, and every suit and honour. */
  thirteenOrphans: boolean;
  /** Limits the standard shape's pair to numbered tiles of these ranks; null allows any pair. */
  pairRanks: number[] | null;
  /** Whether a winning hand and its melds must lack one numbered suit. */
  voidSuit: boolean;
  /** The two shapes with 147, 258 and 369 in different suits (组合龙, 全不靠). */
  knitted?: boolean;
  /** No two tiles alike, and those of a numbered suit at least three apart (十三烂). */
  scattered?: boolean;
  /** Needs a `handSize` of 16 and no melds. */
  eightPairs?: MahjongEightPairs;
  /** Any full hand wins whose tiles and melds all lie within one of these sets. */
  anyTiles?: glue.MahjongKinds[];
  /** Kinds that are laid down and replaced, as flowers are. Queries skip them in a hand. */
  bonusTiles?: glue.MahjongKinds;
  /** `bonusTiles` stay in the hand, where they fit no group, until the seat lays them. */
  bonusByChoice?: boolean;
  /** Copies beyond four of the one kind in `wilds`. */
  extraWilds?: number;
}

/** All the options that a query on a hand depends on. */
export interface MahjongHandSettings extends MahjongHandOptions {
  /** Kinds made wild by a turned tile. */
  wildFlip: number;
  /** Set in a preset whose wins depend on more than their shape. */
  needsScoring?: boolean;
}

export type MahjongDemand = false | true;

/** The conditions that the facts of facts.h, or the melds and flags, settle. */
export interface MahjongBasicConditions {
  /** The shape is one of these. */
  shapes?: MahjongShape[];
  /** Numbered suits. */
  suits?: glue.MahjongFanCount;
  /** There is an honour. */
  honors?: MahjongDemand;
  /** Every tile has one of these ranks; an honour's is 0. */
  ranks?: number[];
  /** The standard shape, with no run. */
  allPungs?: MahjongDemand;
  /** Every group has a 1, a 9 or an honour. */
  terminals?: MahjongDemand;
  /** There is a pung or kong of each of these honours. */
  pungsOf?: number[];
  /** There is a pung or kong of `seatWind`. */
  seatWindPung?: MahjongDemand;
  /** Kinds held four times over hand and melds. */
  roots?: glue.MahjongFanCount;
  /** Kongs of any kind. */
  kongs?: glue.MahjongFanCount;
  /** Melds other than concealed kongs. */
  openMelds?: glue.MahjongFanCount;
  /** Wilds in the hand, whatever they stand for. */
  wilds?: glue.MahjongFanCount;
  /** Tiles outside the melds, with the winning one. */
  handTiles?: glue.MahjongFanCount;
  /** The game has wilds. */
  wildGame?: MahjongDemand;
  selfDraw?: MahjongDemand;
  afterKong?: MahjongDemand;
  robbedKong?: MahjongDemand;
  lastTile?: MahjongDemand;
  firstTurn?: MahjongDemand;
  dealer?: MahjongDemand;
}

export interface MahjongPatternGroup {
  startsPattern: boolean;
  type: MahjongGroupType;
  suit: number;
  /** Of its lowest tile. */
  place: number;
}

/** Where the winning tile lies: `side` is the open end of a run, and `single` is in no group. */
export type MahjongWinPlace = 'edge' | 'middle' | 'side' | 'pair' | 'pung' | 'single';

/** The rest of the language. A wild is read as what it stands for. */
export interface MahjongMoreConditions {
  /** Every tile is one of these. */
  tiles?: glue.MahjongKinds;
  /** Every group, the pair too, has one of these. */
  touches?: glue.MahjongKinds;
  /** A pair is of one of these. */
  pair?: glue.MahjongKinds;
  /** These groups are there, such as `'123a 456a 789a'`. A bar parts alternatives. */
  groups?: glue.Text;
  /** The numbered `groups` may all be shifted by the same step. */
  anyRank?: boolean;
  /** The concealed tiles before the win are exactly these, such as `'1112345678999a'`. */
  handBefore?: glue.Text;
  /** Tiles, with four for a kong. */
  tileCount?: glue.MahjongCountOf;
  /** Different kinds. */
  kinds?: glue.MahjongCountOf;
  /** Tiles of the longest numbered suit. */
  suitTiles?: glue.MahjongCountOf;
  runs?: glue.MahjongCountOf;
  /** Kongs too. */
  pungs?: glue.MahjongCountOf;
  /** The same, but for the seat's and the round's wind. */
  guestPungs?: glue.MahjongCountOf;
  /** Concealed kongs, and pungs in the hand that no other seat's tile completed. */
  concealedPungs?: glue.MahjongCountOf;
  openKongs?: glue.MahjongCountOf;
  concealedKongs?: glue.MahjongCountOf;
  chis?: glue.MahjongCountOf;
  /** Kinds held four times, and not as a kong. */
  fourAlike?: glue.MahjongCountOf;
  /** Kinds of which the hand has all four real tiles. */
  naturalQuads?: glue.MahjongCountOf;
  /** Bonus tiles laid down. */
  flowers?: glue.MahjongCountOf;
  /** Wilds that stand for another tile. */
  standIns?: glue.MahjongCountOf;
  /** Wilds in the pair that has the most. */
  pairWilds?: glue.MahjongCountOf;
  /** Hands that the dealer has already kept the deal. */
  streak?: glue.MahjongCountOf;
  /** The winning tile is one of these. */
  winTile?: glue.MahjongKinds;
  /** It lies in one of these places. */
  winPlace?: MahjongWinPlace[];
  /** Its copies outside the melds, itself included. */
  winHeld?: glue.MahjongCountOf;
  /** Its copies in the melds. */
  winMelded?: glue.MahjongCountOf;
  /** The kinds that `tingList` gave by shape, wilds aside. */
  waits?: glue.MahjongCountOf;
  /** One kind alone completed the tiles, counting any held four times. */
  soleWait?: MahjongDemand;
  /** Every tile would have won (爆头). */
  anyWait?: MahjongDemand;
  /** The seat's wind is one of these. */
  seatWind?: glue.MahjongKinds;
  /** There is a pung or kong of `roundWind`. */
  roundWindPung?: MahjongDemand;
  /** The game has bonus tiles. */
  flowerGame?: MahjongDemand;
  declared?: MahjongDemand;
  readyAtStart?: MahjongDemand;
  readyEarly?: MahjongDemand;
  lastOfKind?: MahjongDemand;
  firstDiscard?: MahjongDemand;
  beforeFirstDraw?: MahjongDemand;
  afterFlower?: MahjongDemand;
  /** Within `payer`: that seat discarded the tile, or was robbed of it. */
  gaveTile?: MahjongDemand;
  /** One of these fans counts. A fan sees those listed before it, even if they are struck. */
  fans?: glue.Text[];
  /** Wilds that stand for themselves. */
  ownWilds?: glue.MahjongCountOf;
  /** The winning tile is a wild, whatever it stands for. */
  wonOnWild?: MahjongDemand;
  /** Wilds among the bonus tiles laid down. */
  laidWilds?: glue.MahjongCountOf;
  /** Wilds just discarded while ready on every tile (财飘). */
  floats?: glue.MahjongCountOf;
  /** Those that win by `honorDiscardsWin`. */
  honorDiscards?: glue.MahjongCountOf;
  onTreasure?: MahjongDemand;
  treasureWait?: MahjongDemand;
  sawTreasure?: MahjongDemand;
  /** The fan is no part of a win, but is paid for a dealt hand that is revealed (起手胡). */
  opening?: MahjongDemand;
}

export interface MahjongClause {
  basic: MahjongBasicConditions;
  more: MahjongMoreConditions;
}

export type MahjongBuiltInFan = 'pinghu' | 'pengpenghu' | 'jingoudiao' | 'jiangdui' | 'qidui' | 'shisanyao' | 'qingyise' | 'hunyise' | 'ziyise' | 'daiyaojiu' | 'zhongzhang' | 'menqing' | 'gen' | 'wugui' | 'gangshanghua' | 'gangshangpao' | 'qianggang' | 'haidi' | 'tianhu' | 'dihu' | 'zimo';

export type MahjongWarningKind = 'fanLacksShape' | 'fanNeverHolds' | 'fanZeroesProduct' | 'requirementNeverHolds' | 'shapeDoesNotFit' | 'minimumAboveCap' | 'optionIsIdle';

export interface MahjongWarning {
  kind: MahjongWarningKind;
  /** A fan's number, a requirement's place, a shape or an option. */
  subject: number;
}

/** How a hand was won. */
export interface MahjongWinFlags {
  selfDraw?: boolean;
  /** On a kong's replacement, or on the discard after it. */
  afterKong?: boolean;
  robbedKong?: boolean;
  /** On the wall's last tile, or on the discard after it. */
  lastTile?: boolean;
  /** On the seat's first draw, before anyone's meld. */
  firstTurn?: boolean;
  dealer?: boolean;
  /** A self-draw that is paid as a discard win (点杠花), so that it earns no `zimo`. */
  paidAsDiscard?: boolean;
  /** 27 to 30 for 东南西北, or 0 to 3 counted from the dealer. */
  seatWind?: number;
  /** Written as `seatWind` is. */
  roundWind?: number;
  /** The tile that won, which is in the hand. */
  winTile?: number;
  /** The bonus tiles that the seat has laid down. */
  flowers?: number[];
  /** Hands that the dealer has already kept the deal. */
  streak?: number;
  /** The seat has declared that it is ready. */
  declared?: boolean;
  /** It declared on the hand that it was dealt (天听). */
  readyAtStart?: boolean;
  /** It declared on its first discard, before any meld (地听). */
  readyEarly?: boolean;
  /** The tile's other three copies are on show (和绝张). */
  lastOfKind?: boolean;
  /** On the dealer's first discard. */
  firstDiscard?: boolean;
  /** On a discard before the seat's first draw and any meld. */
  beforeFirstDraw?: boolean;
  /** On a bonus tile's replacement. */
  afterFlower?: boolean;
  /** Wilds just discarded in a row, each leaving the hand ready on every tile (财飘). */
  floats?: number;
  /** The honours that win by `honorDiscardsWin`. The last is still in the hand. */
  honorDiscards?: number[];
  /** `winTile` is a drawn 宝, and stands for the best wait (摸宝). */
  onTreasure?: boolean;
  /** The 宝 was the seat's own wait (冲宝). */
  treasureWait?: boolean;
  /** The seat has seen the 宝. */
  sawTreasure?: boolean;
  /** How many tiles of a `kaigang` would win, if more than one. */
  kongHits?: number;
}

export interface MahjongFanHit {
  fan: number;
  value: number;
}

export type MahjongWinKind = 'selfDraw' | 'discard' | 'robbedKong' | 'robbedFlower';

/** What everyone sees of a win as it happens. */
export interface MahjongWinTile {
  kind: MahjongWinKind;
  tile: number;
  /** The seat that gave the tile up; null on a self-draw. */
  from: number | null;
}

/** `atStart` is on the hand that was dealt, and `early` otherwise with the first discard. */
export type MahjongDeclared = 'atStart' | 'early' | 'later';

/** What a seat showed of its dealt hand, and the fans that it was paid for (起手胡). */
export interface MahjongOpeningHand {
  /** They stay in its hand. */
  tiles: number[];
  fans: glue.MahjongFanList;
}

export interface MahjongSeat {
  /** How many tiles are in hand. */
  count: number;
  /** For the next hand. */
  ready: boolean;
  /** Ascending; left out until it may be seen. */
  hand?: number[];
  melds: MahjongMeld[];
  /** Its discards that no one took, oldest first. */
  river: number[];
  /** The bonus tiles that it has laid down. */
  flowers: number[];
  /** Null to other viewers until every seat has chosen. */
  voidSuit: MahjongVoidSuit;
  /** It discards only what it draws. */
  locked: boolean;
  wins: MahjongWinTile[];
  /** What it will give in the exchange; empty to other viewers. */
  picked: number[];
  /** Left out until it is chosen, and for other viewers until every seat has chosen. */
  stake?: number;
  /** When it declared ready, where the view has `roundWind`. */
  declaredWhen?: MahjongDeclared;
  /** In a coin room, it has left the hand with nothing. */
  bankrupt?: boolean;
  /** The discard with which it declared, where that is hidden; null to other viewers. */
  faceDown?: number | null;
  /** Everyone sees its hand and its draws. */
  shown?: boolean;
  /** With `wildFreezes`: its discarded wild holds the others. Left out until it first does. */
  freezes?: boolean;
  /** It sees the view's `treasure`. */
  sawTreasure?: boolean;
  opening?: MahjongOpeningHand;
}

export interface MahjongSeatTile {
  seat: number;
  tile: number;
}

/** A view, but for its `result`, which no rule or bot reads. */
export interface MahjongDealtView extends RoomView {
  /** The viewer's own tiles, ascending, `drawn` among them. */
  hand: number[];
  wilds: number[];
  seats: MahjongSeat[];
  /** All that the seat may do now. */
  actions: MahjongAction[];
  /** The tile that the seat has just drawn. */
  drawn: number | null;
  /** The latest discard, until someone takes it. */
  lastDiscard: MahjongSeatTile | null;
  /** An added kong that may yet be robbed. Its tile is still in the seat's hand. */
  pendingKong: MahjongSeatTile | null;
  wallCount: number;
  /** From head to tail; for `'all'` alone. */
  wall?: number[];
  /** Face up: turned tiles, birds, and tiles that were won on. */
  aside: number[];
  /** For show. */
  dice: number[];
  /** How the table would score the seat's win, while it is asked and has a winning shape. */
  winFlags?: MahjongWinFlags;
  /** 27 to 30. Left out under rules that ask neither for it nor for `streak`. */
  roundWind?: number;
  /** Hands that the dealer has already kept the deal. */
  streak?: number;
  /** This hand's, where a turned tile adds to them. */
  bonusTiles?: glue.MahjongKinds;
  /** With `whiteStandsIn`: the kind that has traded numbers, and so faces, with 白. */
  traded?: number;
  /** The 宝. Left out until one is chosen, and null for a viewer that has not seen it. */
  treasure?: number | null;
  /** Those turned for a `kaigang` in this turn. Left out until the hand has one. */
  kongTiles?: number[];
}

/** A hand begins, before the dealer's draw. */
export interface MahjongDealtEvent extends MahjongDealtView {
  seq: number;
  type: 'dealt';
}

/** The viewer's seat owes one of these actions. */
export interface MahjongPromptedEvent {
  seq: number;
  type: 'prompted';
  seat: number;
  prompt: number;
  actions: MahjongAction[];
  /** As in the view. */
  winFlags?: MahjongWinFlags;
}

export interface MahjongSettledWin extends MahjongWinTile {
  seat: number;
  /** Ascending, the winning tile among them. */
  hand: number[];
  fans: glue.MahjongFanList;
  /** What `score` gives. */
  value: number;
  /** Those that count for this winner. */
  birds: number[];
  hits: number;
  /** `value` with birds and flowers: what each payment starts as, at base 1. */
  share: number;
}

export type MahjongStandingState = 'ready' | 'notReady' | 'pig';

/** How a seat stood when the hand ended. */
export interface MahjongStanding {
  seat: number;
  state: MahjongStandingState;
  /** Of its best wait; 0 unless it is ready. */
  value: number;
}

export interface MahjongResult {
  /** The ledger summed by seat. */
  deltas: number[];
  ledger: Payment[];
  /** In order; none if the hand was drawn. */
  wins: MahjongSettledWin[];
  wallEnded: boolean;
  /** Each seat still in, where the rules check them at the wall's end or for a tally. */
  standings: MahjongStanding[];
  nextDealer: number;
}

export interface MahjongSettledEvent {
  seq: number;
  type: 'settled';
  result: MahjongResult;
}

/** Fields of the view, or of one of its seats. */
export interface MahjongChanges {
  stake?: number;
  drawn?: number | null;
  declaredWhen?: MahjongDeclared;
  bonusTiles?: glue.MahjongKinds;
  traded?: number;
  bankrupt?: boolean;
  faceDown?: number | null;
  shown?: boolean;
  freezes?: boolean;
  sawTreasure?: boolean;
  treasure?: number | null;
  opening?: MahjongOpeningHand;
  kongTiles?: number[];
}

/** Sets `fields` in the seat, or in the view if `seat` is null. */
export interface MahjongChangedEvent {
  seq: number;
  type: 'changed';
  seat: number | null;
  fields: MahjongChanges;
}

export interface MahjongWildsTurnedEvent {
  seq: number;
  type: 'wildsTurned';
  wilds: number[];
  /** Set aside from the tail: any flowers, then the tile that names the wilds. */
  tiles: number[];
}

export interface MahjongDrewEvent {
  seq: number;
  type: 'drew';
  seat: number;
  /** Left out for other viewers. */
  tile?: number;
  /** From the tail, for a kong or a flower. */
  replacement: boolean;
}

export interface MahjongDiscardedEvent extends MahjongSeatTile {
  seq: number;
  type: 'discarded';
}

/** A bonus tile left the hand. */
export interface MahjongFloweredEvent extends MahjongSeatTile {
  seq: number;
  type: 'flowered';
}

/** An added kong waits to see whether it is robbed. */
export interface MahjongKongDeclaredEvent extends MahjongSeatTile {
  seq: number;
  type: 'kongDeclared';
}

export interface MahjongMeldedEvent {
  seq: number;
  type: 'melded';
  seat: number;
  meld: MahjongMeld;
  /** Its place in the seat's `melds`. An added kong replaces its peng. */
  index: number;
  /** Those that left the hand; empty for other viewers of a concealed kong. */
  tiles: number[];
}

/** A seat chose what to give in the exchange. Other viewers are not told. */
export interface MahjongPickedEvent {
  seq: number;
  type: 'picked';
  seat: number;
  tiles: number[];
}

/** A seat gave up its picks and took another's. */
export interface MahjongExchangedEvent {
  seq: number;
  type: 'exchanged';
  seat: number;
  from: number;
  /** What it took; empty for other viewers. */
  tiles: number[];
}

/** Other viewers are told once every seat has chosen. */
export interface MahjongVoidedEvent {
  seq: number;
  type: 'voided';
  seat: number;
  suit: MahjongNumberedSuit;
}

export interface MahjongLockedEvent {
  seq: number;
  type: 'locked';
  seat: number;
}

/** The hand stays hidden until it is settled, and so do its fans without `showWins`. */
export interface MahjongWonEvent extends MahjongWinTile {
  seq: number;
  type: 'won';
  seat: number;
  /** Whether the tile now moves to `aside`: once, if several win on it. */
  setAside: boolean;
  fans?: glue.MahjongFanList;
  /** What `score` gives. */
  value?: number;
}

/** Set aside from the head of the wall. */
export interface MahjongBirdsTurnedEvent {
  seq: number;
  type: 'birdsTurned';
  tiles: number[];
}

/** A hand that the bill depends on is shown, with its concealed kongs. */
export interface MahjongShownEvent {
  seq: number;
  type: 'shown';
  seat: number;
  hand: number[];
  melds: MahjongMeld[];
}

export type MahjongIdleOption = 'declaring' | 'exchangeTo' | 'turnedWild' | 'turnedBonus' | 'whiteStandsIn' | 'layWilds' | 'wildFreezes' | 'wildDiscardBarsWin' | 'bonusByChoice' | 'robFlower' | 'discardLiftsPass' | 'sparePigs' | 'liableFor';

/** A seat at the hand's end. Give what the rules' payments depend on. */
export interface MahjongOutcomeSeat {
  stake?: number;
  melds?: MahjongMeld[];
  /** It has declared that it is ready. */
  declared?: boolean;
  readyAtStart?: boolean;
  readyEarly?: boolean;
  /** The bonus tiles that it has laid down. */
  bonus?: number[];
  /** Its concealed tiles. Needed for a tally, and for the checks at the wall's end. */
  hand?: number[];
  /** Its discards that no one took. */
  river?: number[];
  voidSuit?: MahjongVoidSuit;
  /** It has seen the 宝. */
  sawTreasure?: boolean;
  /** The whole hand that it was dealt, if it revealed that for opening fans (起手胡). */
  openingHand?: number[];
}

/** A win. What `dealer`, `from` and the seat's own entry already say may be left out. */
export interface MahjongOutcomeWin extends MahjongWinFlags {
  seat: number;
  /** The seat that gave the tile up; null on a self-draw. */
  from: number | null;
  /** Concealed, with `winTile`, which is otherwise taken to be the last. */
  hand: number[];
  melds?: MahjongMeld[];
  voidSuit?: MahjongVoidSuit;
  /** Where each win of a hand turns its own. */
  birds?: number[];
}

export interface MahjongOutcomeKong {
  seat: number;
  tile: number;
  kind?: MahjongKongKind;
  /** The seat that fed it, or its peng. */
  from?: number;
  /** It was added after the turn of its draw. */
  late?: boolean;
  /** How many of `wins` came before it. */
  afterWins?: number;
}

/** A hand's first discard of one of `tally.tiles`. */
export interface MahjongFirstDiscard {
  tile: number;
  seat: number;
  /** The seat that melded it. */
  claimedBy?: number;
}

export interface MahjongOutcome {
  dealer?: number;
  /** Hands that the dealer has already kept the deal. */
  streak?: number;
  /** As for `score`. */
  roundWind?: number;
  /** Where a turned tile names them. */
  wilds?: number[];
  seats?: MahjongOutcomeSeat[];
  /** In order. */
  wins?: MahjongOutcomeWin[];
  /** The tiles turned after the win: the birds, then a tally's. */
  birds?: number[];
  /** In order. By default, those among the melds, made before any win. */
  kongs?: MahjongOutcomeKong[];
  /** For `tally.first`. By default, as the rivers and melds show. */
  tallyFirsts?: MahjongFirstDiscard[];
  /** The wall ended after `wins`. It always has where there are none. */
  wallEnded?: boolean;
  /** This hand's, where a turned tile adds to them. */
  bonusTiles?: glue.MahjongKinds;
  /** The birds of an opening hand. */
  dice?: number[];
}

export interface MahjongSettlement {
  /** The ledger summed by seat. */
  deltas: number[];
  ledger: Payment[];
  wins: MahjongSettledWin[];
  /** As in a table's result. */
  standings: MahjongStanding[];
}

/** What everyone is told of a win under `showWins`. */
export interface MahjongShownWin {
  seat: number;
  fans: glue.MahjongFanList;
  /** What `score` gives. */
  value: number;
}

export interface MahjongCoreView extends MahjongDealtView {
  /** Null until the hand is settled. */
  result: MahjongResult | null;
  /** Under `showWins`, this hand's wins so far, in order. */
  shownWins?: MahjongShownWin[];
}

export type MahjongRobKong = 'off' | 'one' | 'all';

export type MahjongAfterWin = 'end' | 'leave' | 'stay';

export type MahjongBirdMode = '159' | 'seat' | 'rank';

/** Tiles turned after a win, which raise it (扎鸟, 买马). */
export interface MahjongBirds {
  count: number;
  mode?: MahjongBirdMode;
  /** More for a winner with no wild. */
  extraWithoutWild?: number;
  /** No hit counts as all hits. */
  noneIsAll?: boolean;
  /** The hand is drawn when only `count` tiles remain. */
  reserve?: boolean;
  /** In `seat` mode, a bird on a payer counts for that payment. */
  onPayers?: boolean;
  /** In `seat` mode, seats are counted from the winner. */
  fromWinner?: boolean;
  /** After a win on the last tile, that tile serves as every bird. */
  lastTile?: boolean;
}

/** `feeder` is the seat that gave the kong, or the peng before it, its tile. */
export type MahjongKongPayers = 'feeder' | 'all';

export interface MahjongKongPay {
  /** `'shares'` is 1 for each opponent. */
  claimed?: number | 'shares';
  added?: number;
  concealed?: number;
  /** By default, the feeder. */
  claimedBy?: MahjongKongPayers;
  /** By default, all. */
  addedBy?: MahjongKongPayers;
  /** The price is times the tile's rank, or 10 for an honour. */
  byPoints?: boolean;
  /** A kong of these kinds costs twice as much. */
  doubled?: glue.MahjongKinds;
  /** Kongs are paid when the hand ends. */
  atEnd?: boolean;
  /** With `atEnd`, a seat that pays a win for all pays every kong too. */
  withWin?: boolean;
}

export type MahjongLateKong = 'paid' | 'unpaid' | 'forbidden';

export type MahjongKongTransfer = 'off' | 'full' | 'refund';

export type MahjongFedKongWin = 'selfDraw' | 'discard' | 'forbidden';

export type MahjongNextDealer = 'winner' | 'rotate';

/** `discarder` is the winner after a self-draw, and `lastDrawer` the last seat to draw a tile. */
export type MahjongDealerRule = 'stay' | 'next' | 'lastDrawer' | 'winner' | 'discarder';

/** Who deals next, by how a hand ended. A case that is left out follows `nextDealer`. */
export interface MahjongDealerAfter {
  dealerWin?: MahjongDealerRule;
  otherWin?: MahjongDealerRule;
  /** On one tile. By default, as one of the two above. */
  severalWins?: MahjongDealerRule;
  draw?: MahjongDealerRule;
  /** By default, as `draw`. */
  drawWithKong?: MahjongDealerRule;
}

export type MahjongExchangeTo = 'next' | 'opposite' | 'previous';

/** When a seat may declare that it is ready, and what follows. It needs `readyLock`. */
export interface MahjongDeclaring {
  /** Only with its first discard, and before any claim of its own. */
  firstOnly?: boolean;
  /** A seat that is dealt a ready hand is asked before play starts. */
  atStart?: boolean;
  /** It needs a wait among these kinds, with a copy that it cannot see. */
  liveWaits?: glue.MahjongKinds;
  /** The discard is hidden, and cannot be claimed. */
  faceDown?: boolean;
  /** It cannot pass a win. */
  mustWin?: boolean;
  /** Its tiles and draws are shown to all (亮倒). */
  showsHand?: boolean;
  /** Others discard a shown hand's waits only for want of another. */
  guardsWaits?: boolean;
}

/** Three different tiles of one set, laid as a meld on a seat's first turn (下蛋). */
export interface MahjongMixedKongs {
  sets: glue.MahjongKinds[];
  /** This kind may take the place of any tile of such a meld. */
  wild?: number;
  /** From each opponent, for the meld and for each tile added. */
  value?: number;
}

export interface MahjongFlowOptions {
  players: number;
  /** The unit of every payment. */
  base: number;
  chi: boolean;
  discardWin: boolean;
  /** Whether an added kong can be robbed, for one share or all. */
  robKong: MahjongRobKong;
  multiWin: boolean;
  afterWin: MahjongAfterWin;
  /** After passing a win, a seat may take only a dearer one until it draws (过手胡). */
  passedWin: boolean;
  /** A seat may not peng a kind that it passed until it draws (过手碰). */
  passedPeng: boolean;
  /** With this few tiles left a win cannot be passed. */
  mustWinInLast: number;
  /** Each seat passes three tiles of one suit to another (换三张). */
  exchange: boolean;
  /** Kinds made wild by a turned tile. */
  wildFlip: number;
  readyLock: boolean;
  askAll: boolean;
  /** A seat that fed three melds pays a self-draw for all (包牌). */
  liability: boolean;
  birds: MahjongBirds | null;
  kongPay: MahjongKongPay | null;
  lateKong: MahjongLateKong;
  /** Kongs earn nothing in a drawn hand (荒庄荒杠). */
  drawVoidsKongs: boolean;
  /** Where a kong's money goes if the next discard is won on (呼叫转移). */
  kongTransfer: MahjongKongTransfer;
  /** How a win on a claimed kong's replacement is paid (点杠花). */
  fedKongWin: MahjongFedKongWin;
  /** At the wall's end, a seat that holds its void suit pays (查花猪). */
  checkPigs: boolean;
  /** At the wall's end, unready seats pay the ready ones (查叫). */
  checkReady: boolean;
  /** At the wall's end, unready seats give their kong money back (退税). */
  refundKongs: boolean;
  nextDealer: MahjongNextDealer;
  dealerAfter?: MahjongDealerAfter;
  /** The first hand's round wind, which is otherwise 东. */
  firstRoundWind?: number;
  /** The hand is drawn with this many tiles left. */
  wallReserve?: number;
  /** The last so many draws can only win, and are otherwise set aside. */
  lastDraws?: number;
  /** The discard after the last draw can only be won on. */
  noLastMeld?: boolean;
  /** A seat may not kong the previous seat's discard. */
  noKongFromPrevious?: boolean;
  /** A hand with a chi may not meld down to one tile. */
  noSingleAfterChi?: boolean;
  /** A kong may directly follow a chi or a peng. */
  kongAfterClaim?: boolean;
  /** A seat's own discard also ends its `passedWin`. */
  discardLiftsPass?: boolean;
  /** A seat may lay down a wild as a bonus tile. */
  layWilds?: boolean;
  /** The wilds start at the turned kind, not after it. */
  turnedWild?: boolean;
  /** The turned kind, and with 2 the one before it, join `bonusTiles`. */
  turnedBonus?: number;
  /** 白 plays as the turned wild's own kind: the two trade numbers for the hand. */
  whiteStandsIn?: boolean;
  /** Who gets a seat's picks. Left out, it is drawn for each hand. */
  exchangeTo?: MahjongExchangeTo;
  /** A pig that discarded nothing but its void suit counts only as not ready. */
  sparePigs?: boolean;
  /** Everyone is told a win's fans when it happens. */
  showWins?: boolean;
  /** Every hand is shown when the hand is settled. */
  showHands?: boolean;
  declaring?: MahjongDeclaring;
  /** A seat that has discarded a wild can only win by self-draw. */
  wildDiscardBarsWin?: boolean;
  /** After a wild is discarded, and until that seat's next turn, the others claim no meld and discard only what they draw. */
  wildFreezes?: boolean;
  /** A declared seat sees a hidden tile on its next turn, and wins by drawing that kind (宝牌). */
  treasure?: boolean;
  /** A seat one short of `flowersWin` takes another's flower and wins (七抢一). */
  robFlower?: boolean;
  mixedKongs?: MahjongMixedKongs;
  /** The tiles turned for a `kaigang`, which a ready hand may make. */
  kongDraws?: number;
  /** The last tile is offered to the ready seats (海底漫游). */
  offerLastTile?: boolean;
}

/** Something that can be counted, once for each of which a fan or a payment may apply. */
export type MahjongFanPer = 'root' | 'kong' | 'openMeld' | 'wild' | 'openKong' | 'concealedKong' | 'chi' | 'flower' | 'streak' | 'naturalQuad' | 'tile' | 'kind' | 'suitTile' | 'run' | 'pung' | 'guestPung' | 'concealedPung' | 'fourAlike' | 'standIn' | 'pairWild' | 'winPoint' | 'match' | 'stake' | 'bird' | 'ownWild' | 'laidWild' | 'float' | 'honorDiscard' | 'kongHit';

/** `addFan` combines with the other fans, `multiply` scales them, and `addBase` follows the cap. */
export type MahjongFanEffect = 'addFan' | 'multiply' | 'addBase';

export interface MahjongFanDetail {
  fan: number;
  /** Empty for a built-in fan. */
  id: glue.Text;
  /** Unused for a built-in fan. */
  value: number;
  name?: glue.Text;
  nameEn?: glue.Text;
  when?: MahjongBasicConditions;
  per?: MahjongFanPer;
  effect?: MahjongFanEffect;
  excludes?: number[];
  conditionAt?: number;
  strikes?: number[];
  alone?: boolean;
  outsideMinimum?: boolean;
  limit?: boolean;
  anyPair?: boolean;
}

export type MahjongCombine = 'highest' | 'sum' | 'product' | 'power' | 'linked';

export interface MahjongScoreOptions {
  /** Every built-in fan, and the studio's own, by id. */
  fans: glue.MahjongFans<MahjongBuiltInFan, MahjongFanDetail, MahjongBasicConditions&MahjongMoreConditions>;
  /** How fans make a value. `power` is two to the power of their sum, and `linked` is a sum in which fans of `groups` count only while each joins groups not yet joined, as in 国标. */
  combine: MahjongCombine;
  /** The most fan under `power`, or else the most value; 0 is off. */
  cap: number;
  /** A table offers no win that is worth less. */
  minValue: number;
  /** How the fan `zimo` counts. */
  selfDraw: MahjongFanEffect;
  /** The preset whose fans these are, apart from what `fans` says. */
  fansFrom?: MahjongPreset;
  /** A win must meet one of these. */
  winRequires?: glue.Condition<MahjongBasicConditions&MahjongMoreConditions>[];
  /** A table offers no win with less fan, those outside the minimum aside. */
  minFan?: number;
  /** The value of 0 fan, 1 fan and so on; more count as the last. */
  points?: number[];
  /** This many flowers win with any tiles, as the shape `outright`. */
  flowersWin?: number;
  /** So many honours, discarded from the first with no meld, win as the shape `outright` (十风). */
  honorDiscardsWin?: number;
}

/** What a payment is for. `notReady` is 查叫, and `opening` 起手胡. */
export type MahjongOccasion = 'win' | 'kong' | 'notReady' | 'opening';

export interface MahjongAmountRange {
  min?: number;
  max?: number;
}

/** `value` is what the payment started as, and `amount` what it has come to so far. */
export type MahjongTermUnit = 'value' | 'amount';

/** One step in pricing what one payer owes. Its operations apply in the order below. */
export interface MahjongPaymentTerm {
  /** By default, wins alone. */
  on?: MahjongOccasion[];
  /** Of the seat that is paid, and of the `payer`. */
  when?: glue.Condition<MahjongBasicConditions&MahjongMoreConditions>;
  /** It applies only if the smallest of the payers' amounts so far is in this range. */
  smallest?: MahjongAmountRange;
  /** It applies once for each of these. */
  per?: MahjongFanPer;
  /** What `set` and `add` count in; by default, ones. */
  of?: MahjongTermUnit;
  set?: number;
  add?: number;
  times?: number;
  /** Divides, and rounds up. */
  divideBy?: number;
  atMost?: number;
  /** As `atMost`, with the value of a hand at the rules' `cap`. */
  capped?: boolean;
}

export type MahjongDiscardPayers = 'discarder' | 'all';

/** What makes a seat liable, where `liability` is on. */
export interface MahjongLiableFor {
  /** Fed by one seat. */
  melds: number;
  chiOnly?: boolean;
  /** If the feeder self-draws, the seat that it fed pays all so many times. */
  feederWins?: number;
}

/** After a win, each seat collects from every other for the tiles that count (捉鸡). */
export interface MahjongTallyOptions {
  /** Of one tile, for each reason that it counts. */
  value: number;
  /** These kinds always count. */
  tiles?: glue.MahjongKinds;
  /** A tile is turned, and the kinds so many steps from it count. */
  turned?: number[];
  /** The wilds count. */
  wilds?: boolean;
  /** A seat's own discards count too. */
  rivers?: boolean;
  /** The value of the hand's first discard of each of `tiles`. */
  first?: number;
  /** A seat that is not ready collects nothing, and pays for what it has on show. */
  readyOnly?: boolean;
}

export interface MahjongPayOptions {
  /** Before the deal each seat picks one of these in secret (跑, 漂, 炮). */
  stakes?: number[];
  /** The steps, in order, from a win's share or a kong's price to what one payer owes. */
  payments?: MahjongPaymentTerm[];
  /** By default, the discarder. */
  discardPaidBy?: MahjongDiscardPayers;
  /** A payer for whom this holds pays what every opponent of the winner would. */
  paysForAll?: glue.Condition<MahjongBasicConditions&MahjongMoreConditions>;
  /** A payer for whom this holds collects no tally, and no kong that is paid at the end. */
  forfeits?: glue.Condition<MahjongBasicConditions&MahjongMoreConditions>;
  /** What each flower adds to a win's share; by default 1. */
  flowerShare?: number;
  liableFor?: MahjongLiableFor;
  tally?: MahjongTallyOptions;
  /** If all are ready at a draw, each declared seat pays each other seat's best wait so many times. */
  declaredDrawPay?: number;
  /** A draw with all seats ready, or none, voids the kongs' money. */
  evenDrawVoidsKongs?: boolean;
}

export interface MahjongCoreOptions extends MahjongHandOptions, MahjongFlowOptions, MahjongScoreOptions, MahjongPayOptions {
}

export interface MahjongSeatSecrets {
  answer: MahjongAction;
  leastFan: number;
  passedPengs: number[];
  isShown: boolean;
}

export interface MahjongKongMoney {
  seat: number;
  feeder: number | null;
  payers: number;
  amount: number;
  /** By payer, in place of `amount`, where the rules have terms. */
  dues: number[];
  paid: number[];
}

export interface MahjongDiscardNotes {
  firsts: MahjongFirstDiscard[];
  isLatest: boolean;
}

export interface MahjongResumption {
  isReplacement: boolean;
  after: number;
}

export interface MahjongDiscardRuns {
  floats: number;
  honors: number[];
  hasOtherDiscard: boolean;
  hasDiscarded: boolean;
}

export interface MahjongSecrets {
  seats: MahjongSeatSecrets[];
  actor: number;
  fresh: number[];
  kongs: MahjongKongMoney[];
  /** This turn's latest kong, from 1; or 0. */
  turnKong: number;
  pastFirst: number;
  /** How many seats on the picks travel. */
  exchangeSteps: number;
  /** Since the round wind last changed. */
  dealsPassed: number;
  lastDrawer: number;
  afterFlower: boolean;
  traded: number;
  discardNotes: MahjongDiscardNotes;
  resume: MahjongResumption;
  runs: MahjongDiscardRuns[];
  treasuresTaken: number;
  tookTreasure: boolean;
  isKaigang: boolean;
}

export interface MahjongTable {
  all: MahjongDealtView;
  referee: Referee;
  secrets: MahjongSecrets;
  bill: MahjongResult;
}

export type MahjongTableEvent = MovedEvent | TurnChangedEvent | ReleasedEvent | PaidEvent | ReadiedEvent | FinishedEvent | ToppedUpEvent | MahjongDealtEvent | MahjongPromptedEvent | MahjongSettledEvent | MahjongChangedEvent | MahjongWildsTurnedEvent | MahjongDrewEvent | MahjongDiscardedEvent | MahjongFloweredEvent | MahjongKongDeclaredEvent | MahjongMeldedEvent | MahjongPickedEvent | MahjongExchangedEvent | MahjongVoidedEvent | MahjongLockedEvent | MahjongWonEvent | MahjongBirdsTurnedEvent | MahjongShownEvent;
