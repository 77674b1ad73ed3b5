/** The mahjong driver, with rule sets that mix declaring, opening hands, `kaigang` and the offered last tile. */
const driver = require('./driver');

const PRESETS = ['changsha', 'kawuxing'];
const DECLARING = ['firstOnly', 'atStart', 'faceDown', 'mustWin', 'showsHand', 'guardsWaits'];
/** So few tiles that many hands are dealt ready. */
const ONE_SUIT = { suits: ['wan'], honors: [31, 32, 33], players: 2, voidSuit: false };

function mix(random) {
  const [usual, options] = driver.mix(random);
  const preset = random.pick([usual, ...PRESETS]);
  if (random(4))
    Object.assign(options, { flowers: false, kongDraws: random(5), offerLastTile: random(4) > 0 });
  if (random(3) === 0) options.wallReserve = 12;
  if (random(2)) Object.assign(options, ONE_SUIT);
  options.readyLock = true;
  options.declaring = Object.fromEntries(DECLARING.map((name) => [name, random(5) < 3]));
  options.declaring.firstOnly &&= random(2) === 0;
  if (random(4) === 0) options.declaring.liveWaits = '6789m';
  return [preset, options];
}

function pick(actions, view, random) {
  const bold = actions.find(({ type }) => type === 'ting' || type === 'kaigang');
  return bold && random(3) ? bold : driver.pick(actions, view, random);
}

function guess(view, random) {
  return random(6)
    ? driver.guess(view, random)
    : random.pick([
        ...['declare', 'reveal', 'take'].map((type) => ({ type })),
        { type: 'kaigang', tile: random.pick(view.hand) },
      ]);
}

function notice(event, seen) {
  driver.notice(event, seen);
  for (const name of [event.phase, ...Object.keys(event.fields ?? {})]) seen.add(name);
}

module.exports = {
  ...driver,
  presets: [],
  mustSee: [
    'declaring',
    'faceDown',
    'shown',
    'FEEDS_SHOWN_HAND',
    'revealing',
    'opening',
    'kongTiles',
    'offering',
  ],
  mix,
  pick,
  guess,
  notice,
};
