const fc = require('fast-check');
const { load } = require('paili');

const SEEDED = { seed: 1, numRuns: 300 };
const tiles = fc.array(fc.integer({ min: 0, max: 41 }), { maxLength: 30 });
const code = (name) => expect.objectContaining({ code: name });

let mahjong;
beforeAll(async () => {
  ({ mahjong } = await load());
});

test.each([
  ['19m19s19p', [0, 8, 9, 17, 18, 26]],
  ['1234567z', [27, 28, 29, 30, 33, 32, 31]],
  ['18f', [34, 41]],
  ['一二三万 456条 7筒 东东 红中 发财 白板 幺鸡', [0, 1, 2, 12, 13, 14, 24, 27, 27, 31, 32, 33, 9]],
  ['伍萬、九索，一餅;2饼 東風 紅中 發財 幺雞么鸡', [4, 17, 18, 19, 27, 31, 32, 9, 9]],
  ['春夏秋冬梅兰竹菊', [34, 35, 36, 37, 38, 39, 40, 41]],
  ['🀇🀐🀙🀀🀄\ufe0f🀅🀆🀦🀢', [0, 9, 18, 27, 31, 32, 33, 34, 38]],
  ['\ufeff１２３Ｍ\u3000４,５\u200bS\r\n', [0, 1, 2, 12, 13]],
  ['', []],
])('reads %j', (text, expected) => {
  expect(mahjong.parse(text)).toEqual(expected);
});

test.each(['123', 'm', '0m', '8z', '9f', '12东', '1x', '红', '2幺鸡', '🀪', '1m-2m', 5, null])(
  'refuses %j',
  (text) => {
    expect(() => mahjong.parse(text)).toThrow(code('BAD_NOTATION'));
  },
);

test('an error quotes the text from where it went wrong', () => {
  expect(() => mahjong.parse('123m四五x')).toThrow('"四五x"');
  expect(() => mahjong.parse('1m'.repeat(1e6))).toThrow('at most 4096');
});

test('writes each style', () => {
  const hand = [0, 1, 12, 27, 31, 34];
  expect(mahjong.format(hand)).toBe('12m4s17z1f');
  expect(mahjong.format(hand, 'zh')).toBe('一二万 四条 东中 春');
  expect(mahjong.format(hand, 'unicode')).toBe('🀇🀈🀓🀀🀄🀦');
  expect(() => mahjong.format(hand, 'en')).toThrow(code('BAD_OPTION'));
  expect(() => mahjong.format([42])).toThrow(code('BAD_TILE'));
});

test.each(['mpsz', 'zh', 'unicode'])('reads back what it writes as %s', (style) => {
  const property = (hand) => expect(mahjong.parse(mahjong.format(hand, style))).toEqual(hand);
  fc.assert(
    fc.property(tiles, (hand) => void property(hand)),
    SEEDED,
  );
});

test('any text gives tiles or BAD_NOTATION', () => {
  const unit = fc.constantFrom(...'0158mszf万幺鸡红中风 🀄', '\ud83c');
  const property = fc.property(fc.string({ unit, maxLength: 6 }), (text) => {
    try {
      return mahjong.parse(text).every((tile) => Number.isInteger(tile) && tile >= 0 && tile < 42);
    } catch (error) {
      return error.code === 'BAD_NOTATION';
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test('suits and ranks', () => {
  const samples = [0, 17, 18, 27, 33, 34, 41];
  expect(samples.map(mahjong.suitOf).join()).toBe('wan,tiao,tong,honor,honor,flower,flower');
  expect(samples.map(mahjong.rankOf)).toEqual([1, 9, 1, 0, 0, 0, 0]);
  expect(() => mahjong.rankOf('3')).toThrow(code('BAD_TILE'));
});

test('counts', () => {
  const counts = mahjong.toCounts([33, 0, 0, 34]);
  expect([counts.length, counts[0], counts[33]]).toEqual([34, 2, 1]);
  expect(mahjong.fromCounts(counts)).toEqual([0, 0, 33]);
  expect(() => mahjong.toCounts([1, 1, 1, 1, 1])).toThrow(code('TOO_MANY_COPIES'));
  expect(() => mahjong.fromCounts(counts.with(2, 1e9))).toThrow(code('TOO_MANY_COPIES'));
  expect(() => mahjong.fromCounts(counts.with(2, -1))).toThrow(code('BAD_TILE'));
  expect(() => mahjong.fromCounts([1])).toThrow(code('BAD_HAND_SIZE'));
});

test('codecs', () => {
  const hex = mahjong.codec('hex');
  expect(hex.encode([0, 8, 9, 18, 27, 33])).toEqual([0x01, 0x09, 0x11, 0x21, 0x31, 0x37]);
  expect(hex.decode(Uint8Array.of(0x29, 0x35))).toEqual([26, 31]);
  expect(() => hex.decode([0x10])).toThrow(code('BAD_TILE'));
  const names = Array.from({ length: 27 }, (_, tile) => `t${tile}`);
  expect(mahjong.codec(names).decode('t5')).toBe(5);
  expect(() => mahjong.codec(names).encode(27)).toThrow(code('BAD_TILE'));
  expect(() => mahjong.codec(names.with(1, 't0'))).toThrow(code('BAD_OPTION'));
  expect(() => mahjong.codec('decimal')).toThrow(code('BAD_OPTION'));
});
