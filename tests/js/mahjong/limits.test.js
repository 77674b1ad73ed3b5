/** Settings at and past the edge of what a set of tiles allows. */
const { insecureSeed, load } = require('paili');

const seed = insecureSeed(1);
const badOption = (text) =>
  expect.objectContaining({ code: 'BAD_OPTION', message: expect.stringContaining(text) });

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

test('a wall must hold the deal and the first draw', () => {
  const wall = (length) => Array.from({ length }, (_, i) => i % 27);
  const rules = mahjong.rules('standard');
  expect(rules.table({ seed, wall: wall(53) }).view(0)).toMatchObject({ wallCount: 0, turn: 0 });
  expect(() => rules.table({ seed, wall: wall(52) })).toThrow(badOption('at least 53 tiles'));
});

test('a set too small for its players opens no table', () => {
  const open = (players) =>
    mahjong.rules('standard', { suits: ['wan'], honors: [], players }).table({ seed });
  expect(open(2).view(0).wallCount).toBe(9);
  expect(() => open(3)).toThrow(badOption('need 40 tiles'));
});

test('too many fans are refused before any is read', () => {
  const read = jest.fn();
  const fan = Object.defineProperty({}, 'value', { get: read, enumerable: true });
  const fans = Object.fromEntries(Array.from({ length: 137 }, (_, i) => [`own${i}`, fan]));
  expect(() => mahjong.rules('guobiao', { fans })).toThrow(badOption('at most 136 fans'));
  expect(read).not.toHaveBeenCalled();
});

test('a wild cannot stand for a flower', () => {
  expect(() => mahjong.rules('hongzhong', { wildSuits: ['flower'] })).toThrow(badOption('flower'));
});

test('a fan that asks for more roots than a hand can hold never counts', () => {
  const fansWith = (min) => {
    const rules = mahjong.rules('standard', {
      fans: { house: { value: 9, when: { roots: { min } } } },
    });
    return rules.score(mahjong.parse('1111m2222s3333p44z')).fans.map(({ id }) => id);
  };
  expect(fansWith(3)).toContain('house');
  expect(fansWith(17)).not.toContain('house');
});
