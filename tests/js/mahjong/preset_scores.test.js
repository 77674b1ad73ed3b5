const { load } = require('paili');
const { DATA, countsOf, listIn, meldsOf, queryOf, readRows } = require('./scored_rows');

const withData = DATA ? test : test.skip;

let mahjong;
beforeAll(async () => {
  ({ mahjong } = await load());
});

/** The winning tile is written last, after a plus. */
function scoreOf(preset, tiles, melds, more) {
  const hand = mahjong.parse(tiles.replace('+', ''));
  const win = { melds: meldsOf(mahjong, melds), seatWind: 0, roundWind: 0, ...more };
  if (typeof win.flowers === 'string') win.flowers = mahjong.parse(win.flowers);
  return mahjong.rules(preset).score(hand, win);
}

const namesOf = ({ fans }) => fans.map(({ name, value }) => `${name}${value}`).join(' ');

describe('guobiao', () => {
  test.each([
    ['77789m11888p+7m', 'peng:444z', '四归一2 双暗刻2 幺九刻1 缺一门1'],
    ['78889m11888p+8m', 'peng:444z', '四归一2 双同刻2 双暗刻2 幺九刻1 缺一门1'],
    ['44p78999s+9s', 'concealed:1111m,peng:222s', '四归一2 双暗刻2 暗杠2 幺九刻2 无字1'],
    ['55m789p12379s+8s', 'chi:123p', '三色双龙会16 坎张1'],
    ['147m25p369s22z+8p', 'chi:678s', '组合龙12'],
    ['12369m258p13347s+3m', '-', '组合龙12 门前清2 平和2 边张1'],
    ['23469m258p13347s+3m', '-', '组合龙12 门前清2 平和2 坎张1'],
    ['123369m258p1147s+1s', '-', '组合龙12 门前清2 平和2 单钓将1'],
    ['2333469m258p147s+3m', '-', '组合龙12 门前清2 平和2 四归一2 坎张1'],
    ['147m369p258s5z+5z', 'peng:999p', '组合龙12 四归一2 幺九刻1 单钓将1'],
  ])('scores %s with %s, which other scorers got wrong, as %s', (tiles, melds, fans) => {
    expect(namesOf(scoreOf('guobiao', tiles, melds))).toBe(fans);
  });

  test.each([
    [
      'a struck fan strikes nothing',
      '1133m5577s2299p1z+1z',
      '-',
      { selfDraw: true },
      '七对24 自摸1',
    ],
    [
      '无番和 ignores flowers',
      '234m67s44z+8s',
      'chi:345p,peng:888m',
      { flowers: '12f' },
      '无番和8 花牌2',
    ],
    ['九莲宝灯 takes one 幺九刻', '1112345678999m+5m', '-', {}, '九莲宝灯88 双暗刻2 幺九刻1'],
    ['four chows link three times', '123m456s55p45m+6m', 'chi:123s', {}, '平和2 喜相逢2 连六1'],
  ])('%s', (_, tiles, melds, more, fans) => {
    expect(namesOf(scoreOf('guobiao', tiles, melds, more))).toBe(fans);
  });

  test('offers a win only at 8 fan, which flowers do not help to reach', () => {
    const claims = (tiles, tile) =>
      mahjong
        .rules('guobiao')
        .claims(mahjong.parse(tiles), mahjong.parse(tile)[0], {
          melds: meldsOf(mahjong, 'peng:444z'),
          flowers: mahjong.parse('1234f'),
        })
        .map(({ type }) => type);
    expect(claims('77789m11888p', '7m')).not.toContain('hu');
    expect(claims('78889m11888p', '8m')).toContain('hu');
  });

  withData.each([
    ['published.tsv', 533],
    ['generated.tsv', 6000],
    ['disputed.tsv', 60],
  ])('gives every total and agreed fan list of %s', (file, count) => {
    const rules = mahjong.rules('guobiao');
    const rows = readRows(file);
    const wrong = rows.filter((row) => {
      const score = rules.score(...queryOf(mahjong, row));
      const isSame = String(countsOf(rules, score)) === String(listIn(row.fans).sort());
      return score.fan !== Number(row.total) || (row.same_fans !== '0' && !isSame);
    });
    expect([rows.length, wrong]).toEqual([count, []]);
  });

  withData('gives every shanten of shanten.tsv', () => {
    const rules = mahjong.rules('guobiao');
    const rows = readRows('shanten.tsv');
    const wrong = rows.filter(
      ({ hand, shanten }) => rules.shanten(mahjong.parse(hand)) !== +shanten,
    );
    expect([rows.length, wrong]).toEqual([3000, []]);
  });
});

describe('hongkong', () => {
  const OPEN = 'chi:123p';
  test.each([
    ['234m111s4446p+6p', OPEN, { flowers: '2f' }, '鸡糊0', 0, 1],
    ['123456m789s5p+5p', OPEN, {}, '平糊1 无花1', 2, 4],
    ['111555666z7z+7z', OPEN, { flowers: '2f' }, '小三元5 混一色3 门风1 圈风1', 10, 64],
    ['123456m789s5p+5p', OPEN, { flowers: '12345f' }, '平糊1 一台花2 正花1', 4, 16],
    ['123456m789s5p+5p', OPEN, { flowers: '8f', seatWind: 2 }, '平糊1 正花1', 2, 4],
    ['123456m123p789s5p+5p', '-', { firstDiscard: true }, '地糊13', 13, 64],
    [
      '1112345678999m+1m',
      '-',
      { selfDraw: true, lastTile: true },
      '九子连环10 自摸1 门前清1 海底捞月1 无花1',
      13,
      64,
    ],
  ])('scores %s with %s and %j as %s', (tiles, melds, more, fans, fan, value) => {
    const score = scoreOf('hongkong', tiles, melds, more);
    expect([namesOf(score), score.fan, score.value]).toEqual([fans, fan, value]);
  });

  test('wants seven different pairs', () => {
    expect(scoreOf('hongkong', '1111m5577s2299p1z+1z', '-')).toBeNull();
  });

  // The file's scorer has other values than this preset, so its values are set as options.
  withData("gives hk-mahjong's totals under its own values", () => {
    const limit = { value: 13, limit: true };
    const rules = mahjong.rules('hongkong', {
      flowersWin: 7,
      fans: {
        ...Object.fromEntries(
          [
            'bigThreeDragons',
            'littleFourWinds',
            'bigFourWinds',
            'allHonors',
            'allTerminals',
            'fourConcealedPungs',
          ].map((id) => [id, limit]),
        ),
        nineGates: {
          ...limit,
          when: {
            suits: 1,
            honors: false,
            kinds: 9,
            all: ['1m1s1p', '9m9s9p'].map((of) => ({ tileCount: { min: 3, of } })),
          },
        },
        mixedTerminals: { value: 1, when: { allPungs: true, ranks: [0, 1, 9] } },
        sevenFlowers: { value: 3, limit: true, when: { shapes: ['outright'] } },
        eightFlowers: { ...limit, when: { flowers: 8 } },
      },
    });
    const wrong = readRows('hk.tsv').filter((row) => {
      const flags = listIn(row.flags);
      // The file takes a hand for open, and its flowers for unscored, unless it says otherwise.
      const fans = {};
      if (!flags.includes('concealed')) fans.concealed = false;
      if (row.flowers === '-') fans.noFlowers = false;
      const score = rules.with({ fans }).score(mahjong.parse(row.tiles), {
        melds: meldsOf(mahjong, row.melds),
        selfDraw: flags.includes('self_drawn') || flags.includes('heavenly'),
        afterKong: flags.includes('after_kong'),
        robbedKong: flags.includes('robbed_kong'),
        lastTile: flags.includes('last_wall'),
        firstTurn: flags.includes('heavenly'),
        dealer: flags.includes('heavenly'),
        firstDiscard: flags.includes('earthly'),
        seatWind: row.seat === '-' ? undefined : 0,
        flowers: row.flowers.endsWith('f') ? mahjong.parse(row.flowers) : [],
      });
      return score.fan !== (row.total === 'limit' ? 13 : Number(row.total));
    });
    // No condition counts kongs in a row.
    expect(wrong.map(({ fans }) => fans)).toEqual(['槓上槓自摸=limit']);
  });
});

describe('taiwan', () => {
  test.each([
    ['123456m23456p123s77z+1p', '-', { selfDraw: true }, '门清1 自摸1 不求人1'],
    ['23456p123456s77z+1p', 'chi:123m', {}, '平胡2'],
    ['1235679p123567s+9p', 'chi:123m', { flowers: '1234f' }, '独听1 正花1 花杠1'],
    ['147m147s147p1234567z+1z', '-', { flowers: '12345678f' }, '八仙过海8'],
  ])('scores %s with %s and %j as %s', (tiles, melds, more, fans) => {
    expect(namesOf(scoreOf('taiwan', tiles, melds, more))).toBe(fans);
  });

  const OPENINGS = {
    天听: { declared: true, readyAtStart: true },
    地听: { declared: true, readyEarly: true },
    天胡: { firstTurn: true, dealer: true },
    地胡: { firstTurn: true },
    人胡: { beforeFirstDraw: true },
  };

  withData('gives every total and fan list of tw.tsv', () => {
    const rules = mahjong.rules('taiwan');
    const rows = readRows('tw.tsv');
    const wrong = rows.filter((row) => {
      const [hand, win] = queryOf(mahjong, row);
      const score = rules.score(hand, { ...win, ...OPENINGS[row.opening] });
      return (
        score.fan !== Number(row.total) ||
        String(countsOf(rules, score)) !== String(listIn(row.fans).sort())
      );
    });
    expect([rows.length, wrong]).toEqual([43, []]);
  });
});
