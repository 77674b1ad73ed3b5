const { button, piecesIn, serveSource, useSite, visit } = require('./site');

const open = useSite(serveSource);
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();

describe('the mahjong analyser', () => {
  test('draws the waits of a typed hand, and keeps the hand in its address', async () => {
    const page = await open('analyser');
    await choose(page, 'Hongzhong');
    await field(page, 'Hand').fill('123456万 789条 ２２５５筒');
    const waits = ['2 Dots', '5 Dots', 'Red dragon'];
    expect(await piecesIn(panel(page, 'Waits'))).toEqual(waits);
    expect(await panel(page, 'Waits').innerText()).toContain('3 kinds, 8 left');
    await page.reload();
    expect(await piecesIn(panel(page, 'Waits'))).toEqual(waits);
  });

  test('builds a hand from taps, and ranks its discards', async () => {
    const page = await open('analyser?hand=123456789m1123s', { screen: 'phone' });
    await button(page.getByRole('group', { name: 'Tap to add' }), 'East').tap();
    const best = panel(page, 'Best discards').locator('.advice').first();
    expect(await piecesIn(best)).toEqual(['East', '1 Bamboo', '4 Bamboo']);
    expect(await field(page, 'Hand').inputValue()).toBe('123456789m1123s1z');
    await button(page.getByRole('group', { name: 'Tap to remove' }), 'East').tap();
    expect(await piecesIn(panel(page, 'Waits'))).toEqual(['1 Bamboo', '4 Bamboo']);
  });

  test('shows what a wild became, and scores the hand', async () => {
    const page = await open('analyser?hand=12346789m111s55p中');
    await field(page, 'Wilds').fill('中');
    const win = panel(page, 'A winning hand');
    expect(await win.locator('.stands-for').getAttribute('aria-label')).toBe('5 Characters');
    await win.getByText('Worth 1').waitFor();
    await button(page, 'Self-draw').click();
    await win.getByText('Worth 2').waitFor();
  });

  test('counts melds towards the score, in Chinese', async () => {
    const route = 'analyser?preset=xuezhan&hand=12345678999s&melds=222s&flags=selfDraw';
    const text = await panel(await open(route, { locale: 'zh-CN' }), '胡了').innerText();
    expect(text).toMatch(/9 分.*清一色.*根/s);
  });

  test('scores Guobiao with its winds and flowers, and offers every preset', async () => {
    const page = await open('analyser?hand=123456789m111z55p春');
    const presets = page.getByRole('radiogroup', { name: 'Rules' }).getByRole('radio');
    await choose(page, 'Guobiao');
    expect(await presets.count()).toBe((await require('paili').load()).mahjong.presets.length);
    const win = panel(page, 'A winning hand');
    await win.getByText('22 fan in all').waitFor();
    await page.getByRole('radiogroup', { name: 'Round wind' }).getByText('East').click();
    await field(page, 'Flowers').fill('梅兰');
    await win.getByText('25 fan in all').waitFor();
    expect(await win.innerText()).toContain('A win needs 8 fan without');
  });

  test('names what is wrong with a hand, and recovers', async () => {
    const page = await open('analyser?hand=11111m23s');
    expect(await page.getByRole('alert').innerText()).toMatch(/^Too many alike/);
    await field(page, 'Hand').fill('1112m');
    expect(await piecesIn(panel(page, 'Waits'))).toEqual(['2 Characters', '3 Characters']);
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

test('mistakes in typed text are explained in Chinese', async () => {
  const page = await open('analyser?hand=55555p', { locale: 'zh-CN' });
  const alert = page.getByRole('alert');
  expect(await alert.innerText()).toBe('同一种牌太多了：五筒');
  await field(page, '手牌').fill('四〇六万');
  await alert.getByText('看不懂“四〇六万”').waitFor();
  await choose(page, '斗地主');
  await field(page, '我要出').fill('333 ＢＪ');
  await alert.getByText(/看不懂“ＢＪ”.*小王请写 B/).waitFor();
});

describe('the Dou Dizhu analyser', () => {
  test('judges a tapped play against the last one', async () => {
    const page = await open('analyser?game=doudizhu&last=99&play=8');
    await panel(page, 'Not playable').getByText('That does not match the last play.').waitFor();
    await button(page.getByRole('group', { name: 'Tap to add' }), '8').click();
    await panel(page, 'Not playable').getByText('That does not beat the last play.').waitFor();
    await field(page, 'My play').fill('小王 大王');
    expect(await panel(page, 'It beats the last play').innerText()).toContain('Rocket');
  });

  test('lists what a wild card can become, and hints from a hand', async () => {
    const page = await open('analyser?game=doudizhu&preset=laizi&wilds=3&play=89TJ3');
    expect((await piecesIn(panel(page, 'Every reading'))).join('')).toBe('8910JQ78910J');
    await field(page, 'Last play').fill('QQ');
    await field(page, 'My hand').fill('4455AA');
    await panel(page, 'Hints').getByText('Pair A').waitFor();
  });
});

test('Paodekuai and Guandan are fetched when their tabs are chosen, and judged by their own rules', async () => {
  const page = await open('analyser?hand=1112m');
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await panel(page, 'Waits').waitFor();
  expect(await fetched()).not.toMatch(/(guandan|paodekuai)\.mjs/);
  await choose(page, 'Paodekuai');
  await button(page, 'Trio with two').click();
  await panel(page, 'It beats the last play').getByText('Trio with two 8').waitFor();
  await choose(page, 'Guandan');
  await button(page, 'Wild cards').click();
  await panel(page, 'Every reading').getByText('Trio with pair 5').waitFor();
  await choose(page, 'Mahjong');
  expect(await field(page, 'Hand').inputValue()).toBe('1112m');
});

test('what cannot happen at a table is refused, in Chinese alone', async () => {
  const page = await open('analyser', { locale: 'zh-CN' });
  const won = 'hand=123456789m111s55p';
  for (const [query, cause] of [
    [`${won}&flags=selfDraw,robbedKong`, '“自摸”和“抢杠”不会同时发生'],
    [`${won}&flags=selfDraw,afterKong`, '自己有杠'],
    [`${won}&flags=robbedKong`, '没有别的五筒'],
    [`${won}&streak=x`, '连庄'],
    [`${won}&melds=222s`, '张数不对'],
    [`${won}&preset=不存在`, '没有“不存在”这个玩法'],
    ['preset=xuezhan&hand=12345678999s&melds=123s', '不能吃'],
    ['hand=12345678999s&melds=224s', '副露不成立'],
    ['preset=xuezhan&hand=1112z', '这张牌：东'],
    ['game=doudizhu&last=333&play=33', '同一种牌太多了：3'],
    ['game=doudizhu&wilds=B&play=3', '癞子'],
    ['game=paodekuai&last=2&hand=2', '同一种牌太多了：2'],
    ['game=guandan&play=33', '要写花色'],
  ]) {
    await visit(page, `analyser?${query}`);
    const alert = page.getByRole('alert').filter({ hasText: cause });
    expect(await alert.innerText()).not.toMatch(/[a-z]/);
  }
});

test('nothing is left out or wiped unsaid, and a phone shows the answer', async () => {
  const page = await open('analyser?preset=xuezhan&hand=12345699s', { screen: 'phone' });
  expect(await page.getByRole('note').innerText()).toContain('Melds left out: 2');
  const { y, height } = await page.locator('.value').boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);

  await field(page, 'Hand').fill('123m45');
  await choose(page, 'Mahjong');
  await button(page.getByRole('group', { name: 'Tap to add' }), '1 Dots').tap();
  expect(await field(page, 'Hand').inputValue()).toBe('123m45 1p');

  const { doudizhu } = await require('paili').load();
  const hand = '3456789TJQKA2222BR';
  const hints = doudizhu.rules().hints(doudizhu.parse(hand), doudizhu.parse('3'));
  await visit(page, `analyser?game=doudizhu&last=3&hand=${hand}`);
  await panel(page, 'Hints').getByText('Bomb 2').waitFor();
  expect(hints.length).toBeGreaterThan(12);
  expect(await panel(page, 'Hints').locator('.reading').count()).toBe(hints.length);
});

test('the language switches, and stays switched', async () => {
  const page = await open('analyser?hand=1112m');
  await button(page, '中文').click();
  await page.reload();
  expect(await piecesIn(panel(page, '听这些牌'))).toEqual(['二万', '三万']);
});

test('without a server, the online page says how to start one', async () => {
  const page = await open('online');
  expect(await panel(page, 'Online play needs the room server').innerText()).toContain(
    'npm run server',
  );
  expect(await button(page, 'Create room').isDisabled()).toBe(true);
});

test('the benchmark times each call on this device', async () => {
  const page = await open('benchmark');
  await button(page, 'Run the benchmark').click();
  await page.getByRole('cell', { name: 'legalPlays' }).waitFor();
  await button(page, 'Run the benchmark').waitFor();
  const times = await page.locator('tbody td:nth-child(2)').allInnerTexts();
  expect(times).toEqual(Array(10).fill(expect.stringMatching(/^[1-9][\d.]* [nµm]s$/)));
});

test('on a phone the chosen preset is in sight', async () => {
  const page = await open('analyser?preset=zhengzhou', { screen: 'narrow' });
  const { x, width } = await page.getByRole('radio', { name: 'Zhengzhou' }).boundingBox();
  expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
});
