/** Plays mahjong for the shared harness; `../table/play.js` describes a driver. */
const assert = require('node:assert/strict');
const { EVERY_PRESET } = require('./presets');
const { tilesOf } = require('./stage');

const PRESETS = ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong'];
const SUITS = ['wan', 'tiao', 'tong'];
const FLAGS = [
  ...['chi', 'discardWin', 'multiWin', 'passedWin', 'passedPeng', 'exchange', 'readyLock'],
  ...['askAll', 'liability', 'drawVoidsKongs', 'checkPigs', 'checkReady', 'refundKongs'],
  ...['flowers', 'voidSuit', 'wildDiscard', 'fifthCopy', 'sevenPairs'],
];
const CHOICES = {
  players: [2, 3, 4],
  base: [1, 5, 1000000],
  handSize: [13, 13, 16],
  robKong: ['off', 'one', 'all'],
  afterWin: ['end', 'leave', 'stay'],
  mustWinInLast: [0, 4, 20],
  wildFlip: [0, 1, 2],
  wildsWin: [0, 3, 4],
  pairRanks: [null, null, [2, 5, 8]],
  minValue: [0, 0, 2],
  cap: [0, 3],
  lateKong: ['paid', 'unpaid', 'forbidden'],
  kongTransfer: ['off', 'full', 'refund'],
  fedKongWin: ['discard', 'selfDraw'],
  nextDealer: ['winner', 'rotate'],
  kongPay: [null, { claimed: 'shares', added: 1, concealed: 2 }, { claimed: 3, added: 2 }],
  birds: [
    null,
    { count: 3, mode: '159', noneIsAll: true, reserve: true },
    { count: 2, mode: 'seat', extraWithoutWild: 2 },
    { count: 1, mode: 'rank' },
  ],
  fans: [{}, { tianhu: true, xiao: { name: '小', value: 2, when: { ranks: [1, 2, 3, 4, 5, 6] } } }],
};
const SMALL_SET = { suits: ['wan', 'tong'], honors: [31, 33] };
const ascending = (tiles) => [...tiles].sort((a, b) => a - b);

/** Many have a set of two suits, where claims, kongs and wins come thick and fast. */
function mix(random) {
  const options = {};
  if (random(4) === 0) return ['xueliu', { ...SMALL_SET, wilds: [31, 33], voidSuit: false }];
  for (const name of FLAGS) if (random(2)) options[name] = random(2) === 1;
  for (const name of Object.keys(CHOICES))
    if (random(2)) options[name] = random.pick(CHOICES[name]);
  if (random(2)) Object.assign(options, SMALL_SET);
  if (random(3) === 0) options.wilds = random.pick([[], [4], [0, 22]]);
  return [random.pick(PRESETS), options];
}

function isolation(tile, { hand, wilds }) {
  const near = (other) => tile < 27 && Math.floor(other / 9) === Math.floor(tile / 9);
  const pull = (other) =>
    other === tile ? 3 : near(other) && Math.max(0, 3 - Math.abs(other - tile));
  return wilds.includes(tile) ? -99 : -hand.reduce((sum, other) => sum + pull(other), 0);
}

/** Mostly takes what it can, but lets some wins and kongs go, so that others can come of them. */
function pick(actions, view, random) {
  const odds = { hu: 4, gang: 3, peng: 9, chi: 1, ting: 1 };
  const bold = actions.find(({ type }) => random(1 + (odds[type] ?? 0)) > 0);
  const discards = actions.filter(({ type }) => type === 'discard');
  discards.sort((a, b) => isolation(b.tile, view) - isolation(a.tile, view));
  return bold ?? discards[0] ?? random.pick(actions);
}

function guess(view, random) {
  if (view.phase === 'staking') return { type: 'stake', stake: random(3) };
  const tile = () => (random(6) ? random.pick(view.hand) : random(42));
  const from = random(view.hand.length);
  return random.pick([
    ...['pass', 'ready', 'peng', 'hu'].map((type) => ({ type })),
    ...['discard', 'discard', 'discard', 'ting', 'gang'].map((type) => ({ type, tile: tile() })),
    { type: 'chi', tiles: [tile(), tile()] },
    { type: 'exchange', tiles: view.hand.slice(from, from + 3).reverse() },
    { type: 'void', suit: random.pick(SUITS) },
  ]);
}

const key = ({ type, tile, tiles = [], suit, stake }) =>
  JSON.stringify([type, tile, ascending(tiles), suit, stake]);

function checkConserved({ seats, wall, wallCount, aside, treasure, options }) {
  const placed = seats.flatMap(({ hand, melds, river, flowers, faceDown = [] }) => [
    ...[...hand, ...river, ...flowers].concat(faceDown),
    ...melds.flatMap(({ tiles }) => tiles),
  ]);
  placed.push(...[treasure ?? []].flat());
  assert.deepEqual(ascending([...placed, ...wall, ...aside]), ascending(tilesOf(options)));
  assert.equal(wallCount, wall.length);
  for (const seat of seats) assert.equal(seat.count, seat.hand.length);
}

/** The rest of the wall, and the dealt tiles that other seats still hold and have not won with, shown or been locked on. */
function hiddenPlaces(dealt, { seats, wall, options, traded }, viewer, mahjong) {
  const trade = traded === undefined ? {} : { [traded]: 33, 33: traded };
  const pieces = dealt.map((tile) => trade[tile] ?? tile);
  // One that is laid down at once would show wherever it was dealt.
  const laid = options.bonusByChoice ? [] : mahjong.parse(options.bonusTiles ?? '');
  const head = pieces.findIndex((_, at) => wall.every((tile, i) => pieces[at + i] === tile));
  const held = seats.map(({ hand, wins, locked, opening }, seat) =>
    seat === viewer || wins.length || locked || opening ? [] : [...hand],
  );
  return [...pieces.keys()].filter((place) => {
    if (pieces[place] >= 34 || laid.includes(pieces[place])) return false;
    const hand = held[Math.floor(place / options.handSize)];
    if (!hand) return place >= head && place < head + wall.length;
    return hand.includes(pieces[place]) && hand.splice(hand.indexOf(pieces[place]), 1);
  });
}

function disguise({ seat, action }, { phase, options }, viewer) {
  if (phase === 'staking' && seat !== viewer) return { type: 'stake', stake: options.stakes[0] };
  const secret = phase === 'voiding' && action.type === 'void' && seat !== viewer;
  return secret ? { type: 'void', suit: action.suit === 'wan' ? 'tong' : 'wan' } : action;
}

function notice(event, seen) {
  for (const name of [event.type, event.reason, event.kind]) seen.add(name);
  if (event.meld) seen.add(event.meld.kind ?? event.meld.type);
  if (event.type === 'won' && event.from !== null && !event.setAside) seen.add('several winners');
}

module.exports = {
  name: 'mahjong',
  pieces: 'wall',
  presets: EVERY_PRESET,
  shuffledPieces: (rules, random) => random.shuffled(tilesOf(rules.options)),
  secretOptions: { askAll: true },
  mustSee: [
    ...['chi', 'peng', 'claimed', 'added', 'concealed', 'flowered', 'exchanged', 'voided'],
    ...['selfDraw', 'discard', 'robbedKong', 'several winners', 'locked', 'birdsTurned'],
    ...['wildsTurned', 'kong', 'transfer', 'refund', 'notReady'],
    ...['BAD_ACTION', 'NOT_YOUR_TURN', 'NOT_HELD', 'NOT_ALLOWED', 'VOID_SUIT_FIRST'],
    ...['WILD_NOT_DISCARDABLE', 'HAND_LOCKED'],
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
