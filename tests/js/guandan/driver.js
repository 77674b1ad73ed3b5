/** Plays Guandan for the shared harness; `../table/play.js` describes a driver. */
const assert = require('node:assert/strict');
const { DECK, ascending, holds, nameOf } = require('./support');

function mix(random) {
  const flag = () => random(2) === 1;
  const options = {
    level: random.pick([null, 13, 14, 3 + random(13)]),
    wildFlushAsStraight: flag(),
    flushAsStraight: flag(),
    jokerPairKicker: flag(),
    bombAsTrioPair: flag(),
    wildsAsAnyPair: flag(),
    lowerReadings: flag(),
    doubleAdvance: 3 + random(2),
    passA: random.pick(['partnerNotLast', 'partnerSecond', 'anyWin']),
    triesAtA: random.pick([null, 1, 3]),
    fallTo: random.pick(['two', 'king', 'opponents']),
    tribute: random(5) > 0,
    returnCard: random.pick(['low', 'lowOrLevel', 'any']),
    equalTributes: random.pick(['bySeat', 'random', 'choose', 'choose']),
    tributeBySeat: flag(),
    firstLead: random.pick(['random', 'faceUpCard', 'dealer']),
    announceAt: random.pick([1, 10, 27]),
    base: random.pick([1, 5, 1000000]),
  };
  return ['standard', options];
}

/** Prefers long plays, for short hands. */
function pick(actions, view, random) {
  const size = (action) => action.cards?.length ?? 0;
  const some = Array.from({ length: view.last ? 2 : 6 }, () => random.pick(actions));
  return some.sort((a, b) => size(b) - size(a))[0];
}

function guess(view, random) {
  const card = view.hand.length && random(6) ? random.pick(view.hand) : random.pick(DECK);
  if (view.phase === 'playing' && random(5)) {
    const from = random(view.hand.length);
    const count = view.last && random(2) ? view.last.cards.length : random(6);
    return { type: 'play', cards: random(8) ? view.hand.slice(from, from + count) : [card] };
  }
  const type = { tribute: 'tribute', returning: 'return' }[view.phase];
  if (type && random(4)) return { type, card };
  return random.pick([
    ...['pass', 'pass', 'ready'].map((type) => ({ type })),
    { type: 'tribute', card },
    { type: 'return', card },
    { type: 'choose', from: random(4) },
    { type: 'play', cards: [card] },
  ]);
}

/** Plays go by their reading, since the list has one choice of cards for each. */
function key(action, view, rules) {
  const { type, card, from, cards } = action;
  if (type !== 'play') return JSON.stringify([type, card, from]);
  const play =
    action.as ?? (holds(view.hand, cards) && rules.check(view.hand, cards, view.last).play);
  return play ? nameOf({ ...play, cards }) : 'no play';
}

function checkConserved({ seats }) {
  for (const seat of seats) assert.equal(seat.count, seat.hand.length);
  const cards = seats.flatMap(({ hand, played }) => [...hand, ...played]);
  assert.deepEqual(ascending(cards), ascending(DECK));
}

function hiddenPlaces(deck, { seats }, viewer) {
  return [...deck.keys()].filter((place) => {
    const seat = Math.floor(place / 27);
    return seat !== viewer && !seats[seat].played.includes(deck[place]);
  });
}

function notice(event, seen) {
  seen.add(event.type);
  for (const field of Object.keys(event.fields ?? {})) seen.add(field);
  if (event.play?.as) seen.add('wild');
  if (event.result?.passedA) seen.add('passedA');
}

module.exports = {
  name: 'guandan',
  pieces: 'deck',
  presets: ['standard'],
  shuffledPieces: (_, random) => random.shuffled(DECK),
  mustSee: [
    ...['moved', 'gave', 'announced', 'wild', 'readied', 'paid'],
    ...['NOT_YOUR_TURN', 'NOT_HELD', 'NOT_ALLOWED', 'MUST_LEAD'],
    ...['NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW', 'TRIBUTE_NOT_HIGHEST', 'RETURN_TOO_HIGH'],
  ],
  mix,
  pick,
  guess,
  key,
  checkConserved,
  hiddenPlaces,
  notice,
};
