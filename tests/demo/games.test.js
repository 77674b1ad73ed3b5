/** Every game and preset on the page: setting it up, and its moves at the table. */
const {
  billOf,
  exchangeThree,
  findDeal,
  playToBill,
  readBill,
  route,
  saveRecord,
} = require('./player');
const { button, piecesIn, serveBuild, useSite } = require('./site');

const open = useSite(serveBuild);
const games = {};
beforeAll(async () => {
  for (const entry of ['paili', 'paili/paodekuai', 'paili/guandan']) {
    Object.assign(games, await require(entry).load());
  }
});

const NEVER = 600_000;
/** A hand takes seconds. These have a tally, a face-down discard and the 宝. */
const PLAYED_OUT = ['guiyang', 'shanxi', 'changchun'];
const choice = (page, field, name) =>
  page.getByRole('radiogroup', { name: field }).getByRole('radio', { name, exact: true });
const goTo = (page, address) => page.evaluate((hash) => (location.hash = hash), `/${address}`);
const raised = (page) => page.locator('.hand [aria-pressed=true]');

test.each([
  ['paodekuai', 'fifteen'],
  ['doudizhu', 'twoPlayer'],
])('%s %s is played by tapping, and replayed after a reload', async (game, preset) => {
  const page = await open(route(preset, 7, {}, { game }), { screen: 'narrow' });
  expect(await playToBill(page, { touch: true })).toBeGreaterThan(2);
  const replay = games[game].replay(await saveRecord(page));
  const bill = billOf(replay.at(replay.length));
  expect(await readBill(page)).toEqual(bill);
  await button(page, 'Watch replay').click();
  await page.getByRole('slider').waitFor();
  await page.reload();
  await page.getByRole('slider').press('End');
  expect(await readBill(page)).toEqual(bill);
});

test('a Guandan player gives a card after the first hand, and picks one of two alike', async () => {
  const page = await open(route('standard', 3, {}, { game: 'guandan', hands: 2 }), {
    screen: 'narrow',
  });
  await button(page, 'Auto-play').click();
  await page.locator('.bill').waitFor();
  await button(page, 'See the table').click();
  await button(page, 'Auto-play').click();
  await button(page, 'Next hand').click();
  const give = page.getByRole('button', { name: /Pay tribute|Give back/ });
  await give.waitFor();
  const hand = await piecesIn(page.getByRole('group', { name: 'Hand' }));
  const twin = page
    .locator('.hand .piece')
    .nth(hand.findIndex((card, at) => hand.indexOf(card) < at));
  await twin.tap();
  expect(await raised(page).count()).toBe(1);
  await button(page, 'Hint').tap();
  const [card] = await piecesIn(raised(page));
  await give.tap();
  await page.getByRole('button', { name: /^(Play|Cannot beat it)$/ }).waitFor();
  const after = await piecesIn(page.getByRole('group', { name: 'Hand' }));
  const copies = (cards) => cards.filter((each) => each === card).length;
  expect([after.length, copies(after)]).toEqual([27, copies(hand) - 1]);
});

test('every mahjong preset has a poster and opens, and some play to a bill', async () => {
  const page = await open('', { screen: 'narrow' });
  const { presets } = games.mahjong;
  await page.locator('.posters').first().waitFor();
  expect(await page.locator('.posters .mahjong').count()).toBe(presets.length);
  for (const preset of presets.slice(presets.indexOf('guobiao'))) {
    await goTo(page, route(preset, 3, {}, { level: 'easy' }));
    await page.getByText(games.mahjong.rules(preset).describe('en'), { exact: true }).waitFor();
    if (!PLAYED_OUT.includes(preset)) continue;
    await button(page, 'Auto-play').click();
    await page.getByRole('dialog', { name: 'Final bill' }).waitFor();
    expect(await page.locator('.bill').innerText()).not.toMatch(/undefined|NaN|room’s rules/);
  }
});

test.each([
  ['zhengzhou', 'stake', 'Stake 2', '.plate.bottom .badge:text("Stake 2")'],
  ['changsha', 'reveal', 'Reveal', '.plate.bottom .badge.red'],
  ['wuhan', 'bonus', /^Lay down/, '.own > .melds .tile'],
  ['changchun', 'mixed', /^Mixed kong/, '.own > .melds .tile'],
])('%s offers %s, and shows it once made', async (preset, type, name, shown) => {
  const [seed] = findDeal(games.mahjong.rules(preset), (table) =>
    table.legalActions(0).some((action) => action.type === type),
  );
  const page = await open(route(preset, seed), { screen: 'narrow' });
  const move = page.getByRole('button', { name }).first();
  await move.waitFor();
  expect(await page.locator(shown).count()).toBe(0);
  await move.tap();
  await page.locator(shown).first().waitFor();
});

const FOUR_ALIKE = '1111m234567s224p';

/** Opens an offline game that bots have played from `deal` until seat 0 may take this action. */
async function openOffering(type, preset, { options, hand, draws = '', dealer }) {
  const { parse, rules } = games.mahjong;
  const deals = [{ hands: [parse(hand)], draws: parse(draws) }];
  const bot = rules().bot({ level: 'easy' });
  const offers = (table) => table.legalActions(0).some((action) => action.type === type);
  const [, table] = findDeal(
    { table: ({ seed }) => rules(preset, options).table({ seed, deals, dealer }) },
    (each) => {
      for (let seat; !offers(each) && ([seat] = each.waitingOn()).length;) {
        each.act(seat, bot.choose(each.view(seat)));
      }
      return offers(each) && each;
    },
  );
  const page = await open(route(preset, 1, options, { pause: NEVER }), { screen: 'narrow' });
  await page.locator('.screen').waitFor();
  const identity = await page.evaluate(() => JSON.parse(localStorage['paili.game'])[0].identity);
  const saved = JSON.stringify([{ identity, text: Buffer.from(table.save()).toString('base64') }]);
  await page.addInitScript((text) => (localStorage['paili.game'] = text), saved);
  await page.reload();
  return [page, table];
}

test.each([
  [
    'declare',
    'taiwan',
    'Declare',
    { hand: '123456789m123s2245p', dealer: 1, options: { declaring: { atStart: true } } },
  ],
  ['take', 'changsha', 'Take it', { hand: '', options: { wallReserve: 50 } }],
  ['kaigang', 'changsha', 'Kong and turn', { hand: FOUR_ALIKE, draws: '5p' }],
  ['extend', 'changchun', 'Extend', { hand: '1234z147m258s369p' }],
])('%s can be tapped in %s', async (type, preset, name, deal) => {
  const [page, table] = await openOffering(type, preset, deal);
  const move = page.locator(`.move.${type}`).first();
  expect(await move.innerText()).toContain(name);
  await move.tap();
  await page.waitForFunction((kind) => !document.querySelector(`.move.${kind}`), type);
  const text = await page.evaluate(() => JSON.parse(localStorage['paili.game'])[0].text);
  const saved = games.mahjong.restore(Uint8Array.from(Buffer.from(text, 'base64')));
  table.act(
    0,
    table.legalActions(0).find((action) => action.type === type),
  );
  expect(saved.events(0).slice(0, table.view(0).seq)).toEqual(table.events(0));
});

test('the form is the game’s own, loads only its game, and is remembered', async () => {
  const page = await open('');
  const loaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  await page.getByRole('radio', { name: 'Xuezhan' }).click();
  const direction = page.getByRole('radiogroup', { name: 'Exchange with' });
  expect(await direction.count()).toBe(0);
  await choice(page, 'exchange three', 'exchange three').click();
  await choice(page, 'Exchange with', 'passed across').click();
  await choice(page, 'Players', '3 players').click();
  await direction.waitFor({ state: 'detached' });

  expect(await loaded()).not.toMatch(/guandan|paodekuai/);
  await page.getByRole('radio', { name: 'Guandan' }).click();
  await page.getByRole('spinbutton').fill('25');
  expect(await page.locator('.options .label').count()).toBe(games.guandan.form().length + 1);
  expect(await loaded()).not.toMatch(/paodekuai/);
  await page.reload();
  expect(await page.getByRole('spinbutton').inputValue()).toBe('25');

  await page.getByRole('radio', { name: 'Xuezhan' }).click();
  await button(page, 'Start').click();
  expect(await page.locator('.room-rules').innerText()).toBe(
    games.mahjong.rules('xuezhan', { exchange: true, players: 3 }).describe('en'),
  );
});

test('a designer is told what is wrong, plays the edited preset, and finds the draft again', async () => {
  const page = await open('designer', { screen: 'narrow', locale: 'zh-CN' });
  const editor = page.getByRole('textbox');
  const preset = JSON.parse(await editor.inputValue());
  expect(preset).toEqual(require('paili/presets/hongzhong.json'));
  for (const [text, cause] of [
    ['{\n"chi"：true}', '第 2 行的 ： 要用英文标点'],
    ['{"chi": true,\n}', '第 1 行多了一个逗号'],
    ['[]', '{ }'],
    ['{"player": 3}', 'player'],
  ]) {
    await editor.fill(text);
    await page.getByRole('alert').getByText(cause).waitFor();
    expect(await button(page, '试玩').isDisabled()).toBe(true);
  }
  const draft = `\ufeff${JSON.stringify({ ...preset, players: 2, handSize: 16 })}`;
  await editor.fill(draft);
  await button(page, '试玩').click();
  expect(await piecesIn(page.getByRole('group', { name: '手牌' }))).toHaveLength(17);
  expect(await page.locator('.plate').count()).toBe(2);
  await goTo(page, 'designer');
  expect(await editor.inputValue()).toBe(draft);
});

test('a redeal is announced', async () => {
  const rules = games.doudizhu.rules('classic');
  const [seed] = findDeal(rules, (table, seed) => {
    const bot = rules.bot({ seed });
    if (!table.act(0, { type: 'pass' }).ok) return false;
    for (const seat of [1, 2])
      if (table.view(seat).asked) table.act(seat, bot.choose(table.view(seat)));
    return table.view(0).redeals && table.view(0).asked;
  });
  const page = await open(route('classic', seed));
  await button(page, 'Pass').click();
  expect(await page.locator('.news').innerText()).toMatch(/All passed/);
});

test('the exchange says why it refuses three tiles, and marks those received', async () => {
  const rules = games.mahjong.rules('xueliu');
  const page = await open(route('xueliu', 1));
  for (const tile of [page.locator('.hand .piece').first(), page.locator('.hand .piece').nth(11)]) {
    await tile.click();
  }
  await page.getByText('The three must be of one suit').waitFor();
  await page.reload();
  await button(page, 'Exchange').waitFor();
  const before = await piecesIn(page.getByRole('group', { name: 'Hand' }));
  await exchangeThree(page);
  await button(page, 'No tong 1 Dots').waitFor();
  const kept = await page
    .locator('.hand .piece:not(:has(.received)) [role=img]')
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  expect(kept).toHaveLength(rules.options.handSize + 1 - 3);
  expect(before).toEqual(expect.arrayContaining(kept));
});

test('a sweep takes the cards that it jumps over', async () => {
  const page = await open(route('classic', 1, {}, { pause: NEVER }));
  const cards = page.locator('.hand .piece');
  await cards.nth(2).hover();
  await page.mouse.down();
  await cards.nth(8).hover();
  await page.mouse.up();
  expect(await raised(page).count()).toBe(7);
});

/** The pairs of things that a player must see or press, and that cover each other or the edge. */
function overlaps() {
  const things = [
    ...document.querySelectorAll(
      `.screen > header > *, .room-rules, .plate > *, .moves > *, .waits, .question, .exhibits > *,
       .counter, .stakes > *, .arrange, .own .hand, .latest-move > *`,
    ),
  ].map((node) => ({
    name: node.className || node.textContent,
    box: node.getBoundingClientRect(),
  }));
  const shared = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  return things.flatMap(({ name, box }, index) => [
    ...(box.left < 0 || box.right > innerWidth ? [`${name} is cut off`] : []),
    ...things
      .slice(index + 1)
      .filter((other) => shared(box, other.box, 'left', 'right'))
      .filter((other) => shared(box, other.box, 'top', 'bottom'))
      .map((other) => `${name} and ${other.name}`),
  ]);
}

test.each(['narrow', 'small'])('nothing overlaps on a %s phone', async (screen) => {
  const rules = games.mahjong.rules('hongzhong', { readyLock: true });
  const [seed] = findDeal(rules, (table) =>
    table.legalActions(0).some(({ type }) => type === 'ting'),
  );
  const page = await open(route('hongzhong', seed, { readyLock: true }), { screen });
  await page.locator('.piece:has(.ready-mark)').first().tap();
  await page.locator('.waits').waitFor();
  expect(await page.evaluate(overlaps)).toEqual([]);

  for (const [address, name] of [
    [route('xuezhan', 1), /No wan/],
    [route('classic', 1), 'Bid 3'],
    [route('standard', 1, {}, { game: 'guandan' }), 'Hint'],
  ]) {
    await goTo(page, address);
    await page.getByRole('button', { name }).waitFor();
    expect(await page.evaluate(overlaps)).toEqual([]);
  }
});
