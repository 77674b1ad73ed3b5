/** Shanten straight from its definition: lists every winning shape of each suit and counts gaps. */
const SUITS = ['wan', 'tiao', 'tong', 'honor'];
const ORPHANS = [0, 8, 9, 17, 18, 26, 27, 28, 29, 30, 31, 32, 33];

const range = (length) => Array.from({ length }, (_, index) => index);
const suitOf = (tile) => Math.floor(tile / 9);

function kindsOf(options) {
  return range(27)
    .filter((tile) => options.suits.includes(SUITS[suitOf(tile)]))
    .concat(options.honors)
    .sort((a, b) => a - b);
}

function countsOf(tiles) {
  const counts = new Array(36).fill(0);
  for (const tile of tiles) counts[tile]++;
  return counts;
}

function mayPair(options, tile) {
  return !options.pairRanks || (tile < 27 && options.pairRanks.includes((tile % 9) + 1));
}

/** What a shape lacks of one kind: `[beyond any wild, for a wild to fill]`, or null if it is barred. */
function gapOf({ options, held, melded }, tile, wanted) {
  const isOpen = options.wilds.length > 0 && options.wildSuits.includes(SUITS[suitOf(tile)]);
  if (wanted + melded[tile] > 4 && !(isOpen && options.fifthCopy)) return null;
  const isWild = options.wilds.includes(tile);
  const missing = Math.max(0, wanted - (isWild ? 0 : held[tile]));
  const fillable = isOpen ? missing : isWild ? Math.min(missing, held[tile]) : 0;
  return [missing - fillable, fillable];
}

/** Tries every choice of groups. Gives `[melds, pairs, closed gap, open gap]`, less the plainly worse. */
function shapesOf(hand, groups, limits, kinds) {
  const gaps = [];
  for (const tile of kinds) gaps[tile] = range(18).map((wanted) => gapOf(hand, tile, wanted));
  const wanted = new Array(34).fill(0);
  const least = new Array(2048).fill(null);

  function extend(from, melds, pairs, closed, open) {
    const key = (melds * 8 + pairs) * 32 + closed;
    if (!least[key] || open < least[key][3]) least[key] = [melds, pairs, closed, open];
    if (melds === limits.melds && pairs === limits.pairs) return;
    for (let i = from; i < groups.length; i++) {
      const isPair = groups[i].length === 2;
      if (isPair ? pairs === limits.pairs : melds === limits.melds) continue;
      let moreClosed = closed;
      let moreOpen = open;
      let isBarred = false;
      for (const tile of groups[i]) {
        const before = gaps[tile][wanted[tile]];
        const after = gaps[tile][++wanted[tile]];
        isBarred ||= !after;
        if (isBarred) continue;
        moreClosed += after[0] - before[0];
        moreOpen += after[1] - before[1];
      }
      const next = isPair && limits.distinct ? i + 1 : i;
      if (!isBarred)
        extend(next, melds + (isPair ? 0 : 1), pairs + (isPair ? 1 : 0), moreClosed, moreOpen);
      for (const tile of groups[i]) wanted[tile]--;
    }
  }

  extend(0, 0, 0, 0, 0);
  return least.filter(Boolean);
}

function standardGroups(options, kinds) {
  return kinds.flatMap((tile) => [
    [tile, tile, tile],
    ...(tile < 27 && tile % 9 < 7 ? [[tile, tile + 1, tile + 2]] : []),
    ...(mayPair(options, tile) ? [[tile, tile]] : []),
  ]);
}

/** The `[closed, open]` gaps of every whole shape with these numbers of melds and pairs. */
function wholeShapes(hand, kinds, groupsOf, limits) {
  let sums = [[0, 0, 0, 0]];
  for (const suit of range(4)) {
    const own = kinds.filter((tile) => suitOf(tile) === suit);
    const key = String([limits.pairs, own, own.map((tile) => hand.held[tile])]);
    if (!hand.memo.has(key)) hand.memo.set(key, shapesOf(hand, groupsOf(own), limits, own));
    const next = new Map();
    for (const a of sums) {
      for (const b of hand.memo.get(key)) {
        if (a[0] + b[0] > limits.melds || a[1] + b[1] > limits.pairs) continue;
        const sum = [a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]];
        const slot = (sum[0] * 8 + sum[1]) * 32 + sum[2];
        if (!(next.get(slot)?.[3] <= sum[3])) next.set(slot, sum);
      }
    }
    sums = [...next.values()];
  }
  return sums
    .filter(([melds, pairs]) => melds === limits.melds && pairs === limits.pairs)
    .map((sum) => sum.slice(2));
}

function orphanShapes(hand) {
  return ORPHANS.map((pair) =>
    ORPHANS.map((tile) => gapOf(hand, tile, tile === pair ? 2 : 1)).reduce((a, b) => [
      a[0] + b[0],
      a[1] + b[1],
    ]),
  );
}

function shapesWith(hand, kinds, melds) {
  const { options } = hand;
  const shapes = wholeShapes(hand, kinds, (own) => standardGroups(options, own), {
    melds,
    pairs: 1,
  });
  if (melds !== 4 || options.handSize !== 13) return shapes;
  if (options.sevenPairs) {
    const limits = { melds: 0, pairs: 7, distinct: !options.quadAsTwoPairs };
    shapes.push(...wholeShapes(hand, kinds, (own) => own.map((tile) => [tile, tile]), limits));
  }
  if (options.thirteenOrphans && kinds.length === 34) shapes.push(...orphanShapes(hand));
  return shapes;
}

const copiesOf = ({ wilds, extraWilds = 0 }, tile) => 4 + (tile === wilds?.[0] ? extraWilds : 0);

/** Gives a shanten function for hands of one size under these melds; Infinity if none can win. */
function slowShanten(options, { melds = [], voidSuit } = {}) {
  const melded = countsOf(melds.flatMap((meld) => meld.tiles));
  const voids = !options.voidSuit ? [-1] : voidSuit ? [SUITS.indexOf(voidSuit)] : [0, 1, 2];
  const memo = new Map();
  return (tiles) => {
    const hand = { options, held: countsOf(tiles), melded, memo };
    const wilds = tiles.filter((tile) => options.wilds.includes(tile)).length;
    const meldsWanted = Math.floor(tiles.length / 3);
    const draws = voids
      .filter((suit) => !melds.some((meld) => suitOf(meld.tiles[0]) === suit))
      .map((suit) => kindsOf(options).filter((tile) => suitOf(tile) !== suit))
      .flatMap((kinds) => shapesWith(hand, kinds, meldsWanted))
      .map(([closed, open]) => closed + Math.max(0, open - wilds));
    const fullSize = 3 * meldsWanted + 2;
    const wildsInSet = options.wilds.reduce((sum, tile) => sum + copiesOf(options, tile), 0);
    if (options.wildsWin && options.wildsWin <= Math.min(wildsInSet, fullSize)) {
      draws.push(Math.max(options.wildsWin - wilds, fullSize - tiles.length));
    }
    return Math.min(...draws) - 1;
  };
}

module.exports = {
  SUITS,
  ORPHANS,
  range,
  suitOf,
  kindsOf,
  countsOf,
  copiesOf,
  mayPair,
  slowShanten,
};
