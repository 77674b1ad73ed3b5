/** The rules of play written slowly and plainly, over lists of ranks. It shares nothing with the core. */
const ACE = 14;

const countOf = (ranks, rank) => ranks.filter((other) => other === rank).length;
const span = (rank, length) => Array.from({ length }, (_, i) => rank + i);

function isBomb(options, ranks) {
  const size = options.acesBomb && ranks[0] === ACE ? 3 : 4;
  return ranks.length === size && countOf(ranks, ranks[0]) === size;
}

/** Every shape of the cards, whatever the number of kickers that a trio or plane lacks. */
function shapesOf(options, ranks) {
  const size = ranks.length;
  if (isBomb(options, ranks)) return [{ type: 'bomb', rank: ranks[0], length: 1, size }];
  const shapes = [];
  const held = [];
  for (const rank of ranks) held[rank] = (held[rank] ?? 0) + 1;
  for (let rank = 3; rank < held.length; rank++) {
    for (let top = rank; held[top] && (top === rank || top <= ACE); top++) {
      const counts = held.slice(rank, top + 1);
      const { length } = counts;
      const is = (copies) => size === copies * length && counts.every((count) => count === copies);
      const add = (type, holds) => holds && shapes.push({ type, rank, length, size });
      const trios = counts.every(
        (count) => count === 3 || (count === 4 && options.fourthCardKickers),
      );
      const four = length === 1 && counts[0] === 4;
      add('single', is(1) && length === 1);
      add('straight', is(1) && length >= options.shortestStraight);
      add(length === 1 ? 'pair' : 'pairChain', is(2));
      add(length === 1 ? 'trioTwo' : 'plane', trios && size <= 5 * length);
      add('fourOne', four && size === 5 && options.fourOne);
      add('fourTwo', four && size === 6 && options.fourTwo);
      add('fourThree', four && size === 7 && options.fourThree);
    }
  }
  return shapes;
}

function mayPlay(options, { type, rank, length, size }, last, whole) {
  const kind = { trioTwo: 'Trio', plane: 'Plane' }[type];
  const short = kind && size < 5 * length;
  const mayEnd = short && whole && options[`short${kind}${last ? 'Follows' : 'Leads'}`];
  if (short && !mayEnd && !options.shortAnyTime) return false;
  if (!last) return true;
  if (type === 'bomb') return last.type !== 'bomb' || rank > last.rank;
  const sizeFits = size === last.cards.length || (mayEnd && size < last.cards.length);
  return type === last.type && length === last.length && rank > last.rank && sizeFits;
}

function readings(options, ranks, whole, last = null) {
  return shapesOf(options, ranks).filter((shape) => mayPlay(options, shape, last, whole));
}

/** Every choice of cards from the hand, as ranks, but for the empty one. */
function selections(hand) {
  let chosen = [[]];
  for (const rank of new Set(hand)) {
    const takes = span(0, countOf(hand, rank) + 1).map((count) => Array(count).fill(rank));
    chosen = chosen.flatMap((cards) => takes.map((taken) => [...cards, ...taken]));
  }
  return chosen.slice(1);
}

function meetsDuties(options, hand, ranks) {
  const splitsBomb = (cards) =>
    !options.splitBombs &&
    cards.some((rank) => {
      const held = hand.filter((other) => other === rank);
      return isBomb(options, held) && countOf(cards, rank) < held.length;
    });
  const keepsHigher =
    ranks.length === 1 && hand.some((rank) => rank > ranks[0] && !splitsBomb([rank]));
  const mustPlayHighest = options.nextHasOne && options.oneCardRule === 'highest';
  return !splitsBomb(ranks) && !(mustPlayHighest && keepsHigher);
}

/** Each `{ type, rank, length, cards }` that the hand may play. */
function legalPlays(options, hand, last) {
  return selections(hand).flatMap((cards) =>
    readings(options, cards, cards.length === hand.length, last)
      .filter(() => meetsDuties(options, hand, cards))
      .map((shape) => ({ ...shape, cards })),
  );
}

module.exports = { legalPlays, readings, selections };
