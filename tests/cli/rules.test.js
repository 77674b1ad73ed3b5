// Scoring under any preset or option file, and trying one with bots.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { load } = require('paili');
const { scratchFolder } = require('../platforms/packed');
const { jsonOf, linesOf, paili } = require('./paili');

const folder = scratchFolder();
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const fansOf = (...args) => jsonOf(['mahjong', ...args]).score.fans.map(({ name }) => name);

describe('paili mahjong', () => {
  const guobiao = ['123456789m111z55p', '--rules', 'guobiao'];

  test('winds, flowers and circumstances reach the scorer', () => {
    const more = ['--round-wind', '东风', '--seat-wind', 'East', '--last-tile', '--self-draw'];
    const added = ['圈风刻', '门风刻', '妙手回春', '花牌'];
    expect(fansOf(...guobiao).filter((name) => added.includes(name))).toEqual([]);
    expect(fansOf(...guobiao, ...more, '--flowers', '春')).toEqual(expect.arrayContaining(added));
  });

  test('flowers in the hand count as laid down', () => {
    const written = jsonOf(['mahjong', ...guobiao, '春梅']).score;
    expect(written).toEqual(jsonOf(['mahjong', ...guobiao, '--flowers', '春梅']).score);
    expect(written.fan).toBe(jsonOf(['mahjong', ...guobiao]).score.fan + 2);
  });

  test('a concealed kong is no open meld', () => {
    const hand = ['123456789m55p', '--rules', 'guobiao'];
    expect(fansOf(...hand, '--concealed', '2222s')).toContain('暗杠');
    expect(fansOf(...hand, '--meld', '2222s')).toContain('明杠');
  });

  test('scores a 17-tile hand, with any field of a win', () => {
    const hand = ['123456789m123456s55p', '--rules', 'taiwan'];
    expect(fansOf(...hand, '--win', '{"beforeFirstDraw":true}')).toContain('人胡');
  });

  test("a preset's file scores as the preset, under further options", () => {
    const path = require.resolve('paili/presets/hongkong.json');
    const ask = (rules) =>
      linesOf(['mahjong', '123456789m11122z', '--rules', rules, '--options', '{"minFan":5}']);
    expect(ask(path)).toEqual(ask('hongkong'));
    expect(ask(path).at(-1)).toMatch(/^Minimum +5 fan/);
  });
});

test('a file is told what in it does nothing', () => {
  const ask = ['mahjong', '11m', '--rules', file('idle.json', '{"sevenPairs":false}')];
  expect(linesOf(ask)[0]).toMatch(/^Warning +fan "qidui" never counts/);
  expect(jsonOf(ask).warnings).toHaveLength(1);
});

test('a card game takes a file, as Windows saves it', () => {
  const path = file('wild.json', '\uFEFF{\r\n"$schema": "x", "wilds": [5]\r\n}\r\n');
  expect(linesOf(['doudizhu', '3335', '--rules', path])).toContain('Pattern   soft bomb of 3');
});

describe('paili simulate', () => {
  test('plays every preset', async () => {
    for (const preset of (await load()).mahjong.presets) {
      expect(jsonOf(['simulate', preset, '--hands', '2', '--bots', 'easy']).hands).toBe(2);
    }
  });

  test('counts the fans and payments of rules whose outcome is known', () => {
    const fans = {
      pinghu: { value: 5 },
      ...{ pengpenghu: false, qidui: false, shisanyao: false, qingyise: false, zimo: false },
      drawn: { value: 0, when: { selfDraw: true } },
      rare: { value: 0, when: { kongs: 4 } },
    };
    const path = file('flat.json', JSON.stringify({ combine: 'sum', fans }));
    const { hands, won, wins, kinds, ...report } = jsonOf(['simulate', path, '--hands', '40']);
    expect([hands, won, wins > 30]).toEqual([40, wins, true]);
    expect(report.fans.map((fan) => [fan.id, fan.wins])).toEqual([
      ['pinghu', wins],
      ['drawn', kinds.selfDraw],
      ['rare', 0],
    ]);
    const total = 5 * wins + 10 * kinds.selfDraw;
    expect(report.value).toMatchObject({ least: 5, most: 5 });
    expect(report.paid).toMatchObject({ most: 15, mean: total / 40 });
    expect(report.paidFor).toEqual({ win: total });
  });

  test('the seed decides the report', () => {
    const report = (seed) => linesOf(['simulate', 'xuezhan', '--hands', '8', '--seed', seed]);
    expect(report('7')).toEqual(report('７'));
    expect(report('7')).not.toEqual(report('8'));
  });
});

const GBK = Buffer.from('{"fans":{"pinghu":{"name":"\xc6\xa8\xba\xfa"}}}', 'latin1');

test.each([
  [['simulate', 'absent.json'], 'BAD_FILE: cannot read absent.json'],
  [['simulate', file('typo.json', '{"chii":true}')], 'typo.json: unknown key "chii"'],
  [
    ['simulate', file('comma.json', '{\n"chi":true,\n}')],
    'comma.json is not JSON: line 2 has a comma',
  ],
  [
    ['simulate', file('note.json', '{"$schema":"a//b",\n// 吃\n"chi":true}')],
    'line 2 has a comment',
  ],
  [
    ['simulate', file('wide.json', '{"$schema":"，",\n"chi"：true}')],
    'line 2 has Chinese punctuation',
  ],
  [['simulate', file('space.json', '{\n\u3000"chi":true}')], 'line 2 has a full-width'],
  [['simulate', file('quote.json', "{\n'chi':true}")], 'line 2 has single quotes'],
  [['simulate', file('gap.json', '{\n"chi":true\n"cap":8}')], 'on line 3'],
  [
    ['simulate', file('twice.json', '{"fans":{"zimo":false},\n"fans":{}}')],
    'line 2 gives "fans" a second',
  ],
  [['simulate', file('list.json', '[]')], 'list.json must be a JSON object'],
  [['simulate', file('gbk.json', GBK)], 'not UTF-8'],
  [['simulate', 'standard', '--hands', '0'], 'from 1 to 100000'],
  [['simulate', 'standard', '--hands', 'many'], '--hands must be a whole number'],
  [['simulate', 'standard', '--bots', 'norml'], 'normal'],
  [['mahjong', '11m', '--round-wind', '中'], '--round-wind must be 东'],
])('refuses %j', (args, cause) => {
  expect(paili(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
