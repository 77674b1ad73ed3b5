/** Plays Paodekuai for the shared harness; `../table/play.js` describes a driver. */
const assert = require('node:assert/strict');
const { packOf, rankOf, textOf } = require('./support');

const PRESETS = ['classic', 'fifteen'];
const SWITCHES = [
  ...[
    'fourOne',
    'fourTwo',
    'fourThree',
    'fourthCardKickers',
    'shortAnyTime',
    'acesBomb',
    'splitBombs',
  ],
  ...['shortTrioLeads', 'shortTrioFollows', 'shortPlaneLeads', 'shortPlaneFollows'],
  ...['mustBeat', 'lastCardFree'],
];

function mix(random) {
  const options = {
    ...Object.fromEntries(SWITCHES.map((name) => [name, random(2) === 1])),
    players: 2 + random(2),
    shortestStraight: 5 + random(2),
    oneCardRule: random.pick(['highest', 'liable', 'strict']),
    firstLead: random.pick(['spadeThree', 'heartThree', 'lowestCard', 'random', 'dealer']),
    laterLeads: random.pick(['winner', 'asFirst', 'rotate']),
    playOpeningCard: random.pick(['never', 'firstHand', 'everyHand']),
    bombPoints: random.pick([0, 5, 1000]),
    bombsPaid: random.pick(['unbeaten', 'winner']),
    heartTen: random.pick(['off', 'double', 'addFive']),
    base: random.pick([1, 5, 1000000]),
  };
  return [random.pick(PRESETS), options];
}

/** Likes bombs and planes, which an even choice would mostly break up. */
function pick(actions, view, random) {
  const rare = actions.find((action) => ['bomb', 'plane'].includes(action.as?.type));
  return rare && random(2) ? rare : random.pick(actions);
}

function guess(view, random) {
  if (view.phase !== 'playing' || !random(5)) {
    return random.pick([
      { type: 'pass' },
      { type: 'ready' },
      { type: 'play', cards: [random.pick([35, 18])] },
    ]);
  }
  const from = random(view.hand.length);
  const count = view.last && random(2) ? view.last.cards.length : random.pick([0, 1, 1, 2, 3, 5]);
  return { type: 'play', cards: view.hand.slice(from, from + count) };
}

/** Plays go by their ranks and the opening card, since the list has one choice of suits. */
function key({ type, cards }, view) {
  if (type !== 'play') return type;
  const held = cards.every((card) => view.hand.includes(card));
  return held ? `${textOf(cards)} ${cards.includes(view.openingCard)}` : 'not held';
}

function checkConserved({ seats, options }) {
  const pack = packOf(options.handSize);
  const cards = seats.flatMap(({ hand, played }) => [...hand, ...played]);
  for (const seat of seats) assert.equal(seat.count, seat.hand.length);
  assert.equal(cards.length, options.players * options.handSize);
  assert.equal(pack.filter((card) => cards.includes(card)).length, cards.length);
}

/** The 3s stay where they are, since who leads shows where one is. */
function hiddenPlaces(deck, { seats }, viewer) {
  const seen = seats.flatMap(({ hand, played }, seat) =>
    seat === viewer ? [...hand, ...played] : played,
  );
  return [...deck.keys()].filter((place) => rankOf(deck[place]) > 3 && !seen.includes(deck[place]));
}

function notice(event, seen) {
  seen.add(event.type);
  if (event.play) seen.add(event.play.type);
  if (event.reason) seen.add(`paid for ${event.reason}`);
}

module.exports = {
  name: 'paodekuai',
  pieces: 'deck',
  presets: PRESETS,
  shuffledPieces: (rules, random) => random.shuffled(packOf(rules.options.handSize)),
  // Otherwise a pass is legal in only one of two deals that the viewer cannot tell apart.
  secretOptions: { mustBeat: false, oneCardRule: 'liable' },
  mustSee: [
    ...['changed', 'readied', 'paid for win', 'paid for bomb', 'plane', 'straight', 'pairChain'],
    ...['BAD_ACTION', 'NOT_YOUR_TURN', 'NOT_HELD', 'NOT_ALLOWED', 'MUST_LEAD', 'MUST_BEAT'],
    ...['NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW', 'MUST_PLAY_OPENING_CARD'],
  ],
  mix,
  pick,
  guess,
  key,
  checkConserved,
  hiddenPlaces,
  notice,
};
