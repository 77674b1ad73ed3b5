const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { load } = require('paili');
const { meldsOf } = require('./scored_rows');

const SEED = '5e'.repeat(32);

let mahjong;
beforeAll(async () => {
  ({ mahjong } = await load());
});

const tiles = (text) => mahjong.parse(text);
const withFan = (when, options, fan) =>
  mahjong.rules('standard', {
    combine: 'sum',
    ...options,
    fans: { own: { value: 100, when, ...fan } },
  });
const timesOf = (rules, hand, win) =>
  (rules.score(tiles(hand), win).fans.find(({ id }) => id === 'own')?.value ?? 0) / 100;
const refusal = (message) =>
  expect.objectContaining({ code: 'BAD_OPTION', message: expect.stringMatching(message) });

test.each([
  ['一条龙', { groups: '123a 456a 789a' }, '123456789m234s55p', '123456m789234s55p'],
  ['花龙', { groups: '123a 456b 789c' }, '123m456s789234p55z', '123456m789s234p55z'],
  [
    '卡五星',
    { winTile: '5m5s5p', winPlace: ['middle'] },
    '123m789s111p22z465p',
    '123m789s111p22z345p',
  ],
  ['边张', { winPlace: ['edge'], soleWait: true }, '456m789s111z22z123p', '456m789s111z22z231p'],
  [
    '小三元',
    { pungs: { min: 2, of: '中发白' }, pair: '中发白' },
    '123456m55566677z',
    '123456m55566611z',
  ],
  ['平胡', { runs: 4 }, '123456m123456s99p', '123456m111456s99p'],
  ['九莲宝灯', { handBefore: '1112345678999a' }, '11123456789995m', '11123455678999m'],
])('%s can be written, and a wild can fill it', (_, when, yes, no) => {
  expect([timesOf(withFan(when), yes), timesOf(withFan(when), no)]).toEqual([1, 0]);
  const hand = tiles(yes).with(1, 30);
  const { fans } = withFan(when, { wilds: [30] }).score(hand);
  // A wild in a ready hand widens its waits.
  expect(fans.some(({ id }) => id === 'own')).toBe(!when.soleWait);
});

test('per counts matches that share no group, and the points of the winning tile', () => {
  const twins = withFan(
    { groups: '123a 123a', anyRank: true },
    { sevenPairs: false },
    { per: 'match' },
  );
  expect(timesOf(twins, '223344m556677s11z')).toBe(2);
  expect(timesOf(twins, '222333444m567s11z')).toBe(1);
  expect(timesOf(withFan({}, {}, { per: 'winPoint' }), '123456m11z123567s')).toBe(7);
});

test('groups read the same however they are typed', () => {
  const groupsOf = (groups) => withFan({ groups }).options.fans.own.when.groups;
  expect(groupsOf('１２３Ａ，456a\u3000９８７a｜中中中、东东')).toBe('123a 456a 789a | 777z 11z');
  expect(withFan({ handBefore: '999a 1112345678a' }).options.fans.own.when.handBefore).toBe(
    '1112345678999a',
  );
});

test("地胡 can be won on the dealer's first discard", () => {
  const rules = mahjong.rules('standard', { fans: { dihu: { when: { firstDiscard: true } } } });
  const valueOf = (win) => rules.score(tiles('123456m123456s99p'), win).value;
  expect([valueOf({ firstDiscard: true }), valueOf({})]).toEqual([4, 1]);
});

test('a rule set may have 136 fans of its own', () => {
  const fans = Array.from({ length: 136 }, (_, i) => [
    `f${i}`,
    { value: 1, when: { runs: { min: 1 + (i % 4) }, pair: '9p' } },
  ]);
  const rules = mahjong.rules('standard', { combine: 'sum', fans: Object.fromEntries(fans) });
  expect(rules.score(tiles('123456m123456s99p')).value).toBe(137);
});

describe('requirements', () => {
  test('a big hand is exempt from pairRanks', () => {
    const rules = mahjong.rules('standard', {
      pairRanks: [2, 5, 8],
      fans: { qingyise: { anyPair: true } },
    });
    expect(rules.tingList(tiles('123456789m234s1p'))).toEqual([]);
    expect(rules.tingList(tiles('123456789m234s2p'))).toEqual(tiles('2p'));
    expect(rules.canWin(tiles('123456789m234s11p'))).toBe(false);
    expect(rules.canWin(tiles('11122334466699m'))).toBe(true);
    expect(rules.shanten(tiles('123456789m234s1p'))).toBe(0);
  });

  test('canWin, tingList, claims and score obey them, and shanten does not', () => {
    const rules = mahjong.rules('standard', {
      winRequires: [{ openMelds: { min: 1 }, winTile: '6789s' }, { shapes: ['sevenPairs'] }],
    });
    const context = { melds: meldsOf(mahjong, 'peng:111z') };
    const hand = tiles('123456m99p45s');
    const claims = (tile) => rules.claims(hand, tiles(tile)[0], context).map(({ type }) => type);
    expect(rules.tingList(hand, context)).toEqual(tiles('6s'));
    expect([claims('3s'), claims('6s')]).toEqual([[], ['hu']]);
    expect(rules.canWin([...hand, 11], { ...context, winTile: 11 })).toBe(false);
    expect(rules.score([...hand, 11], context)).toBeNull();
    expect(rules.shanten([...hand, 11], context)).toBe(-1);
    expect(rules.canWin(tiles('1133m5577s2299p11z'))).toBe(true);
  });

  test('a query that does not say how the hand is won allows any way', () => {
    const rules = mahjong.rules('standard', { winRequires: [{ selfDraw: true }] });
    const hand = tiles('123456m123456s99p');
    const answers = [undefined, true, false].map((selfDraw) => rules.canWin(hand, { selfDraw }));
    expect(answers).toEqual([true, true, false]);
  });

  test('paili/lite names the entry that has them', async () => {
    const lite = (await require('paili/lite').load()).mahjong;
    expect(() => lite.rules('standard', { winRequires: [{ runs: 4 }] })).toThrow(
      refusal(/paili\/mahjong/),
    );
    expect(lite.rules('guobiao').canWin(tiles('147m25s36p1234765z'))).toBe(true);
  });
});

describe('mistakes', () => {
  const own = (when, more) => ({ fans: { mine: { value: 1, when, ...more } } });
  const nested = (depth) => (depth ? { not: nested(depth - 1) } : { runs: 1 });
  const circular = {};
  circular.all = [circular, circular];

  test.each([
    [own({ runs: 3, pungs: 3 }), /fan "mine" can never hold/],
    [own({ allPungs: true, groups: '123a' }), /fan "mine" can never hold/],
    [own({ honors: false, pair: '中' }), /fan "mine" can never hold/],
    [own({ runs: 4, not: { runs: 4 } }), /fan "mine" can never hold/],
    [own({ anyRank: true }), /fan "mine" has anyRank .* but no `groups`/],
    [own({ fans: ['nosuch'] }), /fan "mine" asks for `fans` that are unknown/],
    [own({ payer: { dealer: true } }), /only a payment can/],
    [own({ groups: '123456a' }), /"123456a" in options.fans.mine.when.groups is no run/],
    [own({ groups: '123z' }), /is no run/],
    [own({ groups: '123a 5m' }), /"5m" in options.fans.mine.when.groups is no run, pung or pair/],
    [own({ tiles: '12x' }), /when.tiles must be tiles/],
    [own({ any: [{ runz: 4 }] }), /"runz" in options.fans.mine.when.any\[0\].*did you mean "runs"/],
    [own({ any: [] }), /a list of 1 to 64 conditions/],
    [own(nested(7)), /nested more than 6 deep/],
    [own(circular), /nested more than 6 deep/],
    [own({}, { strikes: ['mine'] }), /run in a circle/],
    [
      { wilds: [31, 32], ...own({ runs: 4 }) },
      /fan "mine" asks about groups.*more than four wilds/,
    ],
    [{ honors: [], winRequires: [{ pair: '中' }] }, /no hand can meet winRequires/],
    [
      { winRequires: [{ selfDraw: true, robbedKong: true, runs: 1 }] },
      /winRequires\[0\] can never hold/,
    ],
    [{ minFan: 500 }, /no hand can reach minFan/],
    [{ combine: 'sum', points: [2, 1] }, /points\[1\] is less/],
  ])('are refused with their cause: %#', (options, message) => {
    expect(() => mahjong.rules('standard', options)).toThrow(refusal(message));
  });

  test.each([
    [{ sevenPairs: false }, /fan "qidui" never counts.*sevenPairs/],
    [{ handSize: 16 }, /sevenPairs does nothing/],
    [{ combine: 'product', fans: { pinghu: { value: 0 } } }, /fan "pinghu" is worth 0/],
    [own({ suits: 4 }), /fan "mine" never counts/],
    [{ honors: [], ...own({ pair: '中' }) }, /fan "mine" never counts/],
    [{ cap: 4, minValue: 5, fans: { zimo: false } }, /minValue is above/],
  ])('that can still be played are warned of: %j', (options, message) => {
    expect(mahjong.rules('standard', options).warnings).toContainEqual(
      expect.stringMatching(message),
    );
  });

  test.each([
    [{ declaring: { mustWin: true } }, { readyLock: true }],
    [{ exchangeTo: 'next' }, { exchange: true }],
    [{ turnedWild: true }, { wildFlip: 1 }],
    [{ turnedBonus: 1, bonusByChoice: true }, { wildFlip: 1 }],
    [{ whiteStandsIn: true }, { wildFlip: 1 }],
    [{ layWilds: true }, { wilds: [31] }],
    [{ wildFreezes: true }, { wildFlip: 1 }],
    [{ wildDiscardBarsWin: true }, { wilds: [31] }],
    [{ bonusByChoice: true }, { bonusTiles: '中' }],
    [{ robFlower: true, flowers: true }, { flowersWin: 8 }],
    [{ discardLiftsPass: true, passedWin: false }, { passedWin: true }],
    [{ sparePigs: true, voidSuit: true }, { checkPigs: true }],
    [{ liableFor: { melds: 2 } }, { liability: true }],
  ])('%j is warned of until it has %j', (options, needed) => {
    const rules = mahjong.rules('standard', { ...options, fans: { shisanyao: false } });
    const [[option], [other]] = [options, needed].map(Object.keys);
    expect(rules.warnings).toEqual([
      expect.stringMatching(`^${option} does nothing without .*${other}`),
    ]);
    expect(rules.with(needed).warnings).toEqual([]);
  });

  test.each([
    [{ roundWind: 31 }, /roundWind must be 27 to 30/],
    [{ flowers: [3] }, /no bonus tile/],
    [{ flowers: [34, 34] }, /copies/],
    [{ flowers: 2 }, /flowers must be a list/],
    [{ streak: -1 }, /streak must be an integer/],
    [{ lastOfKind: 1 }, /lastOfKind must be true or false/],
  ])('in a win are named: %j', (win, message) => {
    expect(() => mahjong.rules('guobiao').score(tiles('123456m123456s99p'), win)).toThrow(message);
  });
});

describe('presets', () => {
  const fileOf = (preset) =>
    JSON.parse(
      readFileSync(join(__dirname, `../../../core/mahjong/presets/${preset}.json`), 'utf8'),
    );

  test('each is its file, and its options, laid over standard', () => {
    for (const preset of mahjong.presets) {
      const rules = mahjong.rules(preset);
      expect(mahjong.rules('standard', fileOf(preset)).options).toEqual(
        rules.with({ fansFrom: null }).options,
      );
      expect(mahjong.rules('standard', JSON.parse(JSON.stringify(rules.options))).options).toEqual(
        rules.options,
      );
      expect([preset, rules.warnings]).toEqual([preset, []]);
    }
  });

  test("changes to a preset's fans survive a view and a save", () => {
    const rules = mahjong
      .rules('guobiao', {
        fans: { allGreen: false, fullFlush: false, mine: { value: 9, when: { runs: 4 } } },
      })
      .with({
        fans: { allGreen: { value: 3, when: { tiles: '23468s6z' } }, allChows: { value: 5 } },
      });
    const table = rules.table({ seed: SEED });
    const whole = rules.with({ fansFrom: null }).options.fans;
    for (const copy of [
      mahjong.rulesOf(JSON.parse(JSON.stringify(table.view(0)))),
      mahjong.rulesOf(mahjong.restore(table.save()).view(0)),
    ]) {
      expect(Object.entries(copy.with({ fansFrom: null }).options.fans)).toEqual(
        Object.entries(whole),
      );
    }
    expect([whole.fullFlush, whole.allGreen.strikes]).toEqual([undefined, undefined]);
  });

  test('no view passes 10 KB', () => {
    for (const preset of mahjong.presets) {
      const rules = mahjong.rules(preset);
      const table = rules.table({ seed: SEED, hands: 2 });
      const bot = rules.bot({ level: 'easy', seed: 1 });
      let most = 0;
      for (let [seat] = table.waitingOn(); seat !== undefined; [seat] = table.waitingOn()) {
        table.act(seat, bot.choose(table.view(seat)));
        most = Math.max(most, Buffer.byteLength(JSON.stringify(table.view(seat))));
      }
      expect([preset, most > 2000 && most < 10000]).toEqual([preset, true]);
    }
  });
});

test("paili/lite takes a preset's options exactly when it takes the preset", async () => {
  const [whole, lite] = await Promise.all(
    ['paili', 'paili/lite'].map(async (entry) => (await require(entry).load()).mahjong),
  );
  const faultOf = (...args) => {
    try {
      return lite.rules(...args).options.handSize;
    } catch (error) {
      return error.message;
    }
  };
  for (const preset of whole.presets) {
    const { options } = whole.rules(preset);
    expect([preset, faultOf('standard', options)]).toEqual([preset, faultOf(preset)]);
    expect([preset, lite.presets.includes(preset)]).toEqual([preset, faultOf(preset) > 0]);
  }
  expect(faultOf('changsha')).toMatch(/paili\/mahjong/);
});
