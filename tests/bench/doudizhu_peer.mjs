/** The classifier that Dou Dizhu games write by hand: sort, count in a Map, test each pattern. */

const isChain = (ranks) => ranks.at(-1) <= 14 && ranks.at(-1) - ranks[0] === ranks.length - 1;

function planeWithSingles(trios, counts, size) {
  const length = size / 4;
  for (let i = 0; i + length <= trios.length; i++) {
    const body = trios.slice(i, i + length);
    const extended = (rank) => rank <= 14 && counts.get(rank) === 3;
    if (isChain(body) && !extended(body[0] - 1) && !extended(body.at(-1) + 1)) return body;
  }
  return null;
}

/** The type and the body's ranks, by classic rules. */
function shapeOf(counts, size) {
  const groups = [[], [], [], [], []];
  for (const [rank, count] of counts) groups[count].push(rank);
  const [, singles, pairs, trios, quads] = groups;
  if (counts.has(16) && counts.has(17)) return size === 2 ? ['rocket', [16]] : null;
  if (counts.size === 1) return [['single', 'pair', 'trio', 'bomb'][size - 1], groups[size]];
  if (quads.length === 1 && size === 6) return ['fourSingles', quads];
  if (quads.length > 0) return size === 8 && pairs.length === 2 ? ['fourPairs', quads] : null;
  if (singles.length === size) return size >= 5 && isChain(singles) ? ['straight', singles] : null;
  if (pairs.length * 2 === size) return size >= 6 && isChain(pairs) ? ['pairChain', pairs] : null;
  if (trios.length === 0) return null;
  if (size === 4) return ['trioSingle', trios];
  if (size === 5) return pairs.length === 1 ? ['trioPair', trios] : null;
  if (isChain(trios) && trios.length * 3 === size) return ['plane', trios];
  if (isChain(trios) && pairs.length === trios.length && trios.length * 5 === size) {
    return ['planePairs', trios];
  }
  const body = size % 4 === 0 && planeWithSingles(trios, counts, size);
  return body ? ['planeSingles', body] : null;
}

export function classifyByMap(cards) {
  const sorted = [...cards].sort((a, b) => (a & 31) - (b & 31));
  const counts = new Map();
  for (const card of sorted) counts.set(card & 31, (counts.get(card & 31) ?? 0) + 1);
  const shape = shapeOf(counts, cards.length);
  return shape && { type: shape[0], rank: shape[1][0], length: shape[1].length, cards: sorted };
}
