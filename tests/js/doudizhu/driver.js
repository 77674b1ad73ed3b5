/** Plays Dou Dizhu for the shared harness; `../table/play.js` describes a driver. */
const assert = require('node:assert/strict');

const PRESETS = ['classic', 'happy', 'laizi', 'tiandi', 'twoPlayer'];
const DECK = Array.from({ length: 54 }, (_, i) =>
  i < 52 ? 3 + (i % 13) + 32 * (1 + (i % 4)) : i - 36,
);
const packOf = ({ shortPack }) => DECK.filter((card) => !shortPack || card % 32 > 4);
const ascending = (cards) => [...cards].sort((a, b) => a - b);

function mix(random) {
  const flag = () => random(2) === 1;
  const factor = () => random.pick([1, 2, 4, 64]);
  const options = {
    kickerRepeats: random.pick([1, 3, 4]),
    rocketAsKickers: flag(),
    fourWithTwo: flag(),
    jokerKickers: flag(),
    twoInChains: flag(),
    longBombs: flag(),
    bidding: random.pick(['score', 'rob']),
    doubling: flag(),
    wildTurns: random(3),
    wilds: random.pick([null, null, [], [3 + random(13)], [15, 3 + random(12)]]),
    bombFactors: { soft: factor(), hard: factor(), pure: factor(), rocket: factor() },
    bombCap: random.pick([null, 0, 1]),
    cap: random.pick([1, 16, 1000000]),
    base: random.pick([1, 5, 1000000]),
    fourthCardKickers: flag(),
    chainsBeforeFours: flag(),
    noShuffle: flag(),
    faceUpCard: flag(),
    kittyBonus: flag(),
    robMultipliers: random.pick([[], [2, 4, 5, 6]]),
  };
  const forTwo = {
    shortPack: flag(),
    concession: random.pick(['none', 'robs', 'robsPlusOne']),
    minConceded: random.pick([0, 2, 10]),
  };
  return random(3) ? [random.pick(PRESETS), options] : ['twoPlayer', { ...options, ...forTwo }];
}

/** Passes often while bidding, for redeals, and prefers long plays, for short hands. */
function pick(actions, view, random) {
  if (view.phase === 'bidding' && random(5) < 2 + view.redeals) return { type: 'pass' };
  if (view.phase === 'doubling') return random.pick(actions.slice(0, random(4) ? 3 : 6));
  const size = (action) => action.cards?.length ?? 0;
  return [random.pick(actions), random.pick(actions)].sort((a, b) => size(b) - size(a))[0];
}

function guess(view, random) {
  if (view.phase === 'playing' && random(5)) {
    const from = random(view.hand.length);
    const count = view.last && random(2) ? view.last.cards.length : random(6);
    return {
      type: 'play',
      cards: random(8) ? view.hand.slice(from, from + count) : [random.pick(DECK)],
    };
  }
  return random.pick([
    ...['pass', 'pass', 'ready', 'call', 'rob'].map((type) => ({ type })),
    { type: 'bid', score: random(4) },
    { type: 'double', factor: random(5), show: random(2) === 1 },
    { type: 'play', cards: view.hand.slice(0, 1) },
  ]);
}

/** Plays go by their pattern, since the list has one of those that differ by suits or spent wilds. */
function key(action, view, rules) {
  const { type, score, factor, show, cards } = action;
  if (type !== 'play') return JSON.stringify([type, score, factor, !!show]);
  const held = cards.every((card) => view.hand.includes(card));
  const play = action.as ?? (held && rules.check(view.hand, cards, view.last).play);
  return play ? `${play.type} ${play.rank} ${play.length}` : 'no play';
}

function checkConserved({ seats, landlord, kitty, options }) {
  const cards = seats.flatMap(({ hand, played }) => [...hand, ...played]);
  for (const seat of seats) assert.equal(seat.count, seat.hand.length);
  const dealt = 17 * (options.players ?? 3) + (landlord === null ? 0 : 3);
  const fromPack = packOf(options).filter((card) => cards.includes(card));
  assert.deepEqual([ascending(cards), cards.length], [ascending(fromPack), dealt]);
  if (landlord === null) {
    assert.deepEqual(kitty, []);
  } else {
    const own = [...seats[landlord].hand, ...seats[landlord].played];
    assert.equal(kitty.filter((card) => own.includes(card)).length, 3);
  }
}

function hiddenPlaces(deck, { seats, kitty, redeals, faceUp }, viewer) {
  const dealtTo = (place) => Math.floor(place / 17);
  // A fixed deck turns up the dealer's first card.
  const places = [...deck.keys()].slice(faceUp ? 1 : 0);
  if (redeals) return places.filter((place) => dealtTo(place) !== viewer);
  const seen = seats.flatMap(({ hand, played, shown }, seat) =>
    shown || seat === viewer ? [...hand, ...played] : played,
  );
  return places.filter((place) => ![...seen, ...kitty].includes(deck[place]));
}

function disguise({ seat, action }, { phase }, viewer) {
  const secret = phase === 'doubling' && action.type === 'double' && seat !== viewer;
  return secret
    ? { type: 'double', factor: action.factor === 1 ? 4 : 1, show: !action.show }
    : action;
}

function notice(event, seen) {
  seen.add(event.type);
  if (event.redeals) seen.add(`redeal ${event.redeals}`);
  if (event.robbed) seen.add('rob');
  if (event.fields?.conceded) seen.add('conceded');
  if (event.fields?.multiplier) seen.add('kitty bonus');
  if (event.show) seen.add('show');
  if (event.play) seen.add(event.play.bomb);
}

module.exports = {
  name: 'doudizhu',
  pieces: 'deck',
  presets: PRESETS,
  shuffledPieces: (rules, random) => random.shuffled(packOf(rules.options)),
  mustSee: [
    ...['wildsTurned', 'redeal 2', 'rob', 'show', 'soft', 'hard', 'readied', 'paid'],
    ...['conceded', 'kitty bonus'],
    ...['BAD_ACTION', 'NOT_YOUR_TURN', 'NOT_HELD', 'NOT_ALLOWED', 'MUST_LEAD'],
    ...['NOT_A_PATTERN', 'WRONG_PATTERN', 'TOO_LOW'],
  ],
  mix,
  pick,
  guess,
  key,
  checkConserved,
  hiddenPlaces,
  disguise,
  notice,
};
