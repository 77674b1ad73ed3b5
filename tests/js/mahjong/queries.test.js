const { load, PailiError } = require('paili');

let mahjong, parse, standard, hongzhong, xuezhan, plain;
beforeAll(async () => {
  ({ mahjong } = await load());
  parse = mahjong.parse;
  [standard, hongzhong, xuezhan] = ['standard', 'hongzhong', 'xuezhan'].map((n) =>
    mahjong.rules(n),
  );
  plain = standard.with({ sevenPairs: false, thirteenOrphans: false });
});

const peng = (text) => ({ type: 'peng', tiles: parse(text) });

function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(PailiError);
    return `${error.code}: ${error.message}`;
  }
  return 'no error';
}

describe('hands that tutorials get wrong', () => {
  test.each([
    ['345m22344p12388s中', true],
    ['123456789m55p89s中', true],
    ['123s', false],
    ['123456m789s55p', true],
    ['5555788889999m中', true],
    ['159m159s159p1p中中中中', true],
    ['', false],
  ])('hongzhong %s wins: %s', (text, wins) => {
    expect(hongzhong.canWin(parse(text))).toBe(wins);
  });

  test('honours make no run', () => {
    expect(standard.canWin(parse('123456789m55p东南西'))).toBe(false);
  });

  test('a wild is a fifth copy only with fifthCopy', () => {
    expect(hongzhong.with({ fifthCopy: false }).canWin(parse('5555788889999m中'))).toBe(false);
  });

  test.each([
    ['123456789m1111p', 1],
    ['1112223334444z', 1],
    ['39m2249p245568s24z', 4],
  ])('%s has shanten %i', (text, shanten) => {
    expect(plain.shanten(parse(text))).toBe(shanten);
  });
});

describe('queries', () => {
  test('the wild itself is a wait', () => {
    expect(hongzhong.tingList(parse('123456m789s2255p'))).toEqual([19, 22, 31]);
  });

  test('the wild is the only wait for a fifth copy', () => {
    expect(hongzhong.tingList(parse('123456789m1111p'))).toEqual([31]);
  });

  test('a wait whose copies are in the melds is left out; a dead one stays', () => {
    const kong = { type: 'gang', tiles: parse('1111m'), kind: 'concealed' };
    expect(standard.outlook(parse('23m55p'), { melds: [kong], seen: parse('4444m') })).toEqual({
      shanten: 0,
      tiles: [{ tile: 3, left: 0 }],
      total: 0,
    });
  });

  test('a hand one tile short with enough wilds is ready on anything', () => {
    const hand = parse('159m159s159p中中中中');
    expect([hongzhong.shanten(hand), hongzhong.tingList(hand).length]).toEqual([0, 27]);
  });

  test('flowers are skipped where the set has them', () => {
    const rules = standard.with({ flowers: true });
    expect(rules.canWin(parse('123456789m123s55p12345678f'))).toBe(true);
    expect(rules.sort(parse('2f1z1m'))).toEqual(parse('1m1z2f'));
  });

  test('melds count toward the void suit', () => {
    const hand = parse('123m55s');
    expect(xuezhan.canWin(hand, { melds: [peng('999m')] })).toBe(true);
    expect(xuezhan.canWin(hand, { melds: [peng('999p')] })).toBe(false);
    expect(xuezhan.canWin(hand, { voidSuit: 'tiao' })).toBe(false);
  });

  test('arrange gives each split once, and says what a wild became', () => {
    const shapes = (rules, text) => rules.arrange(parse(text)).map(({ shape }) => shape);
    expect(shapes(standard, '111222333m55p')).toEqual(['standard', 'standard']);
    expect(shapes(standard, '112233m445566s77p')).toEqual(['standard', 'sevenPairs']);
    expect(hongzhong.arrange(parse('89m55p中'))[0].groups[0]).toEqual({
      type: 'run',
      tiles: parse('中89m'),
      as: parse('789m'),
    });
  });

  test('arrange stops at 64', () => {
    const rules = standard.with({ wilds: [31, 32], handSize: 16 });
    expect(rules.arrange(parse('334455667m中中中中发发发发'))).toHaveLength(64);
  });

  test('sort puts wilds last and leaves its argument alone', () => {
    const hand = Object.freeze(parse('东1p2m9s1m'));
    expect(standard.with({ wilds: [0] }).sort(hand)).toEqual(parse('2m9s1p东1m'));
  });

  test('typed arrays are hands too', () => {
    for (const Type of [Uint8Array, Int32Array, Float64Array]) {
      expect(standard.tingList(Type.from(parse('23m55p')))).toEqual([0, 3]);
    }
  });
});

describe('bad input', () => {
  const QUERIES = ['canWin', 'tingList', 'shanten', 'outlook', 'discardAdvice', 'arrange', 'sort'];

  test.each(QUERIES)('%s refuses what is no hand, and still answers', (query) => {
    for (const value of [257, 42, -1, 1.5, NaN, '3', null, undefined, 3n, Symbol(), {}, [1]]) {
      expect(errorOf(() => standard[query]([0, value]))).toMatch(/^BAD_TILE/);
    }
    for (const value of [undefined, null, '11m', 5, { length: 2 }, new Set([1])]) {
      expect(errorOf(() => standard[query](value))).toMatch(/^BAD_TILE: a hand must be a list/);
    }
    expect(errorOf(() => standard[query](new Array(1e6).fill(0)))).toMatch(/^BAD_HAND_SIZE/);
    expect(errorOf(() => standard[query](new Array(15).fill(0)))).toMatch(/^BAD_HAND_SIZE: 15/);
    expect(errorOf(() => xuezhan[query]([27, 27]))).toMatch(/^BAD_TILE: tile 27/);
    expect(errorOf(() => standard[query]([34, 0]))).toMatch(/^BAD_TILE: tile 34/);
    expect(errorOf(() => mahjong.rules('guangdong')[query]([0]))).toMatch(
      /^BAD_OPTION.*wilds.*rulesOf/,
    );
    expect(standard.canWin([5, 5])).toBe(true);
  });

  test('any number of copies past four is refused', () => {
    for (let copies = 5; copies <= 14; copies++) {
      expect(errorOf(() => standard.canWin(new Array(copies).fill(8)))).toMatch(/^TOO_MANY.* 8 /);
    }
    expect(errorOf(() => standard.canWin([0, 0], { melds: [peng('111m')] }))).toMatch(/^TOO_MANY/);
    expect(errorOf(() => standard.outlook([0], { seen: [0, 0, 0, 0] }))).toMatch(/^TOO_MANY/);
  });

  test('a misspelt key in a context is refused', () => {
    expect(errorOf(() => standard.outlook([0], { sene: [] }))).toMatch(/^BAD_OPTION.*"seen"/);
    expect(errorOf(() => standard.score([0, 0], { selfdraw: true }))).toMatch(/"selfDraw"/);
  });

  test('size is checked before copies', () => {
    expect(errorOf(() => standard.tingList([0, 0, 0, 0, 0]))).toMatch(/^BAD_HAND_SIZE.*3n\+1.*5/);
    const full = parse('123456789m123s55p');
    expect(errorOf(() => standard.canWin(full, { melds: [peng('111m')] }))).toMatch(
      /^BAD_HAND_SIZE/,
    );
  });

  test.each([
    [{ type: 'chi', tiles: [7, 8, 9] }],
    [{ type: 'chi', tiles: [0, 1, 3] }],
    [{ type: 'peng', tiles: [1, 1, 2] }],
    [{ type: 'peng', tiles: [31, 31, 31] }],
    [{ type: 'gang', tiles: [1, 1, 1] }],
    [{ type: 'pong', tiles: [1, 1, 1] }],
    [{ type: 'peng', tiles: [] }],
    [null],
  ])('%j is no meld', (meld) => {
    expect(errorOf(() => hongzhong.canWin([5, 5], { melds: [meld] }))).toMatch(/^BAD_MELD/);
  });

  test.each([
    ['hongzong', {}, /did you mean "hongzhong"/],
    ['standard', { sevenPair: true }, /did you mean "sevenPairs"/],
    ['hongzhong', { birds: { cuont: 2 } }, /did you mean "count"/],
    ['standard', JSON.parse('{"__proto__":1}'), /__proto__/],
    ['standard', { handSize: 14 }, /13 or 16, not 14/],
    ['standard', { sevenPairs: 1 }, /sevenPairs must be false or true, not 1/],
    ['standard', { wilds: [1, 2, 3] }, /wilds must be a list of at most 2/],
    ['standard', { wilds: [1, 1] }, /wilds: tile 1/],
    ['xuezhan', { wilds: [31] }, /wilds: tile 31/],
    ['standard', { suits: [] }, /at least one suit/],
    ['standard', { honors: [27, 27] }, /twice/],
    ['standard', { pairRanks: [] }, /pairRanks/],
    ['standard', 5, /options must be an object/],
  ])('rules(%j, %j) names the cause', (preset, options, cause) => {
    const error = errorOf(() => mahjong.rules(preset, options));
    expect(error).toMatch(/^BAD_OPTION/);
    expect(error).toMatch(cause);
    expect(hongzhong.canWin([0, 31])).toBe(true);
  });
});

describe('rule sets', () => {
  test('cannot be changed, and keep no hold on their arguments', () => {
    const wilds = [0];
    const rules = standard.with({ wilds });
    wilds[0] = 1;
    expect(rules.options.wilds).toEqual([0]);
    expect([rules, rules.options, rules.options.wilds].every(Object.isFrozen)).toBe(true);
    expect(standard.options.wilds).toEqual([]);
  });

  test.each(['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong'])(
    "%s's options survive JSON and rebuild it from any preset",
    (preset) => {
      const { options } = mahjong.rules(preset);
      expect(mahjong.rules('hongzhong', JSON.parse(JSON.stringify(options))).options).toEqual(
        options,
      );
    },
  );

  test('fixed wilds replace the flip, and a flip replaces inherited wilds', () => {
    expect(mahjong.rules('guangdong', { wilds: [] }).canWin([0, 0])).toBe(true);
    expect(hongzhong.with({ wildFlip: 1 }).options.wilds).toBeNull();
  });
});

test('a flag counts however the context holds it, and is gone by the next call', () => {
  const rules = mahjong.rules();
  const hand = mahjong.parse('123456789m234s55p');
  const drawn = (context) => rules.score(hand, context).fans.some(({ id }) => id === 'zimo');
  const contexts = [
    { melds: [], selfDraw: true },
    Object.create({ selfDraw: true }),
    Object.defineProperty({}, 'selfDraw', { value: true }),
  ];
  for (const context of contexts) {
    expect([drawn(context), drawn({ melds: [] }), drawn(context), drawn()]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  }
});
