const lite = require('paili/lite');

const MAHJONG_PRESETS = ['standard', 'hongzhong', 'xuezhan', 'xueliu', 'guangdong'];
const DOUDIZHU_PRESETS = ['classic', 'happy', 'laizi', 'tiandi', 'twoPlayer'];
const HANDS = ['1112345678999m', '1122m3344p5566s7z', '19m19p19s1234567z', '123m456p2278s777z'];
const PLAYS = ['34567', '333444', '33334455', '3335', '55667', 'BR'];
let mahjong, doudizhu;

beforeAll(async () => {
  ({ mahjong, doudizhu } = await lite.load());
});

/** What a call returns, or the code that it throws. */
function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return error.code;
  }
}

const badOption = (word) =>
  expect.objectContaining({ code: 'BAD_OPTION', message: expect.stringContaining(word) });

describe.each(['paili', 'paili/lite', 'paili/mahjong'])('mahjong options from %s', (specifier) => {
  test.each(MAHJONG_PRESETS)('%s', async (preset) => {
    const source = (await require(specifier).load()).mahjong.rules(preset, { wilds: [0] });
    const rules = mahjong.rules('standard', JSON.parse(JSON.stringify(source.options)));
    expect(source.options).toMatchObject(rules.options);
    const waitsBy = (each) =>
      HANDS.map((text) => outcomeOf(() => each.tingList(mahjong.parse(text))));
    expect(waitsBy(rules)).toEqual(waitsBy(source));
    expect(waitsBy(rules)[0].length).toBeGreaterThan(0);
  });
});

describe.each(['paili', 'paili/lite', 'paili/doudizhu'])('card options from %s', (specifier) => {
  test.each(DOUDIZHU_PRESETS)('%s', async (preset) => {
    const source = (await require(specifier).load()).doudizhu.rules(preset, { wilds: [5] });
    const rules = doudizhu.rules('classic', JSON.parse(JSON.stringify(source.options)));
    const readingsBy = (each) =>
      PLAYS.map((text) => outcomeOf(() => each.readings(doudizhu.parse(text))));
    expect(readingsBy(rules)).toEqual(readingsBy(source));
    expect(readingsBy(rules).at(-1)).toMatchObject([{ type: 'rocket' }]);
  });
});

test("it lists Dou Dizhu's presets", () => {
  expect(doudizhu.presets).toEqual(DOUDIZHU_PRESETS);
});

test("it skips the table's keys", () => {
  const { options } = mahjong.rules('hongzhong', { birds: { count: 4 } });
  expect(options).toEqual(mahjong.rules('hongzhong').options);
  expect(options).not.toHaveProperty('birds');
});

test('it refuses a misspelt key', () => {
  expect(() => mahjong.rules('standard', { sevenPair: true })).toThrow(badOption('sevenPairs'));
  expect(() => mahjong.rules().with({ bird: {} })).toThrow(badOption('birds'));
  expect(() => doudizhu.rules('classic', { wild: [5] })).toThrow(badOption('wilds'));
});

test('it has no scores, claims, tables or bots', () => {
  const absent = ['score', 'claims', 'table', 'bot', 'restore', 'replay', 'insecureSeed'];
  for (const holder of [lite, mahjong, doudizhu, mahjong.rules(), doudizhu.rules()]) {
    expect(absent.filter((name) => name in holder)).toEqual([]);
  }
});

test.each([
  ['outlook', '1112345678999m'],
  ['discardAdvice', '1112345678999m1p'],
])('%s with values names paili/mahjong', (query, text) => {
  const ask = () => mahjong.rules()[query](mahjong.parse(text), { values: true });
  expect(ask).toThrow(badOption('paili/mahjong'));
});
