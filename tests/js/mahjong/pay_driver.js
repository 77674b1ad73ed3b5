/** The mahjong driver, with rule sets that mix the payment options, or change any preset. */
const driver = require('./driver');

const EITHER_DEALS = { any: [{ dealer: true }, { payer: { dealer: true } }] };
const GAVE = { payer: { gaveTile: true } };
const TERMS = [
  { add: 8 },
  { times: 1000, per: 'stake' },
  { when: EITHER_DEALS, per: 'streak', add: 2 },
  { on: ['win', 'kong', 'notReady'], when: EITHER_DEALS, add: 1, of: 'value' },
  { on: ['kong'], per: 'stake', add: 1 },
  { when: GAVE, times: 3, divideBy: 2 },
  { when: { selfDraw: false, payer: { gaveTile: false } }, set: 0 },
  { per: 'bird', add: 1, of: 'amount' },
  { when: { winPlace: ['pair', 'pung'] }, per: 'winPoint', add: 1 },
  { smallest: { min: 4 }, atMost: 9 },
];
/** `settle` sees each seat as it ends the hand, so these two suit only hands that one win ends. */
const LAST_TERMS = [
  { when: { payer: { openMelds: { min: 1 } } }, per: 'openMeld', times: 2 },
  { when: { any: [{ declared: true }, { payer: { declared: true } }] }, times: 2 },
];
const CHOICES = {
  stakes: [[0, 1, 100], [2]],
  discardPaidBy: ['all'],
  paysForAll: [GAVE, { handTiles: { max: 8 }, payer: { dealer: true } }],
  flowerShare: [0, 3],
  liableFor: [
    { melds: 1, feederWins: 2 },
    { melds: 2, chiOnly: true },
  ],
  evenDrawVoidsKongs: [true],
  declaredDrawPay: [2],
  birds: [
    { count: 4, mode: 'seat', fromWinner: true, lastTile: true },
    { count: 2, mode: 'seat', onPayers: true, noneIsAll: true },
  ],
  kongPay: [{ claimed: 'shares', added: 1, concealed: 2, claimedBy: 'all', addedBy: 'feeder' }],
};
const LAST_CHOICES = {
  forfeits: [GAVE],
  kongPay: [
    { claimed: 1, added: 1, concealed: 2, byPoints: true, atEnd: true, withWin: true },
    { claimed: 2, added: 1, concealed: 2, doubled: '19m', atEnd: true },
  ],
  tally: [
    { value: 1, tiles: '1m8p', turned: [1, -1], rivers: true, first: 3, readyOnly: true },
    { value: 2, turned: [0], wilds: true },
  ],
};

function mix(random) {
  const [preset, options] = driver.mix(random);
  if (random(3) === 0) return [random.pick(driver.presets), options];
  const ends = random(3) > 0;
  if (ends) options.afterWin = 'end';
  for (const choices of ends ? [CHOICES, LAST_CHOICES] : [CHOICES]) {
    for (const name of Object.keys(choices))
      if (random(2)) options[name] = random.pick(choices[name]);
  }
  options.payments = random.shuffled(ends ? [...TERMS, ...LAST_TERMS] : TERMS).slice(0, random(7));
  return [preset, options];
}

module.exports = {
  ...driver,
  presets: [],
  mustSee: ['changed', 'moved', 'tally', 'kong', 'birdsTurned'],
  mix,
};
