const { load } = require('paili');
const { billOf, findDeal, playToBill, readBill, route, saveRecord } = require('./player');
const { SCREENS, button, confirm, piecesIn, serveBuild, useSite, visit } = require('./site');

const open = useSite(serveBuild);
let paili;
beforeAll(async () => (paili = await load()));

async function lastView(page) {
  const record = await saveRecord(page);
  const replay = paili[record.game].replay(record);
  return replay.at(replay.length);
}

test.each([
  ['standard', 'desktop', { flowers: true, readyLock: true }],
  ['hongzhong', 'phone', {}],
  ['xuezhan', 'sideways', { players: 3 }],
  ['xueliu', 'desktop', {}],
  ['guangdong', 'phone', { players: 2 }],
  ['classic', 'desktop', {}],
  ['happy', 'phone', {}],
  ['laizi', 'sideways', {}],
  ['tiandi', 'desktop', {}],
])('%s is played to its bill by clicking, on a %s screen', async (preset, screen, options) => {
  const page = await open(route(preset, 7, options), { screen });
  expect(await playToBill(page, { touch: SCREENS[screen].hasTouch })).toBeGreaterThan(2);
  const view = await lastView(page);
  expect(view.options).toMatchObject(options);
  expect(await readBill(page)).toEqual(billOf(view));
});

test('a room chosen on the first page plays itself, and waits at each bill', async () => {
  const page = await open('');
  await page.getByRole('radio', { name: 'Happy' }).click();
  await page.getByRole('radiogroup', { name: 'Base' }).getByRole('radio', { name: '10' }).click();
  await page.getByRole('radio', { name: 'Fast' }).click();
  await button(page, 'Start').click();
  await button(page, 'Auto-play').click();
  const bill = page.getByRole('dialog', { name: 'Bill for hand 1' });
  expect(await bill.innerText()).toContain('Base 10');
  await button(bill, 'Next hand').click();
  await page.getByText('Hand 2 of 4').waitFor();
});

test('totals add up over a room against the searching bots', async () => {
  const page = await open(route('classic', 2, {}, { hands: 2, level: 'hard' }));
  await button(page, 'Auto-play').click();
  const first = await readBill(page);
  await button(page.getByRole('dialog'), 'Next hand').click();
  await page.getByRole('dialog', { name: 'Final bill' }).waitFor();
  const { deltas, totals } = await readBill(page);
  expect(totals).toEqual(deltas.map((delta, seat) => delta + first.deltas[seat]));
});

test('a discard that leaves the hand ready is marked, with its waits and copies left', async () => {
  const rules = paili.mahjong.rules('hongzhong');
  const [seed, ready] = findDeal(rules, (table) => {
    const { hand } = table.view(0);
    const advice = rules.discardAdvice(hand).filter(({ shanten }) => shanten === 0);
    const distinct = advice.every(
      ({ discard }) => hand.indexOf(discard) === hand.lastIndexOf(discard),
    );
    return distinct && advice.length && !rules.canWin(hand) && advice;
  });
  const zh = (tile) => paili.mahjong.format([tile], 'zh');
  const page = await open(route('hongzhong', seed), { screen: 'phone', locale: 'zh-CN' });
  const hand = page.getByRole('group', { name: '手牌' });
  await hand.getByRole('button', { name: zh(ready[0].discard) }).tap();
  const waits = page.getByRole('group', { name: '听的牌' });
  expect(await piecesIn(waits)).toEqual(ready[0].tiles.map(({ tile }) => zh(tile)));
  expect(await waits.getByText('张').allInnerTexts()).toEqual(
    ready[0].tiles.map(({ left }) => `${left}张`),
  );
  expect(await hand.locator('.ready-mark').count()).toBe(ready.length);
});

test('an illegal discard stays in the hand, with the reason', async () => {
  const [seed] = findDeal(paili.mahjong.rules('hongzhong'), (table) =>
    table.view(0).hand.includes(31),
  );
  const page = await open(route('hongzhong', seed));
  await page.getByRole('button', { name: 'Red dragon' }).first().click();
  expect(await page.getByRole('alert').innerText()).toBe('A wild cannot be discarded.');
  expect(await page.locator('.hand .piece').count()).toBe(14);
});

test('cards raised by a sweep offer a choice between their readings', async () => {
  const options = { wilds: [15] };
  const rules = paili.doudizhu.rules('classic', options);
  const [seed, readings] = findDeal(rules, (table) => {
    table.act(0, { type: 'bid', score: 3 });
    const found = rules.readings(rules.sort(table.view(0).hand).slice(0, 4));
    return found.length > 1 && found[0].type === 'bomb' && found;
  });
  const page = await open(route('classic', seed, options, { pause: 600_000 }));
  await button(page, 'Bid 3').click();
  await button(page, 'Hint').waitFor();
  const cards = page.locator('.hand .piece');
  await cards.first().hover();
  await page.mouse.down();
  for (const index of [1, 2, 3]) await cards.nth(index).hover();
  await page.mouse.up();
  await button(page, 'Play').click();
  await page.locator('.readings').waitFor();
  expect(await page.locator('.readings button').count()).toBe(readings.length);
  await page.getByRole('button', { name: 'Trio with single' }).first().click();
  expect(await piecesIn(page.locator('.latest-move.bottom .cards'))).toHaveLength(4);
  // The bid alone: the default reading, a bomb, would have doubled it.
  expect(await page.locator('.multiplier').innerText()).toBe('×3');
});

test('a reload goes on with the same game', async () => {
  const page = await open('play?preset=classic&pause=600000');
  const hand = page.getByRole('group', { name: 'Hand' });
  await button(page, 'Bid 3').click();
  await button(page, 'Hint').waitFor();
  const before = await piecesIn(hand);
  await page.reload();
  expect(await piecesIn(hand)).toEqual(before);
  expect(before).toHaveLength(20);
});

test('a game is saved as it is played, and can be continued after another has started', async () => {
  const page = await open('play?preset=classic&pause=600000');
  const handIn = (tab) => piecesIn(tab.getByRole('group', { name: 'Hand', exact: true }));
  await button(page, 'Bid 3').click();
  await button(page, 'Hint').waitFor();
  const before = await handIn(page);

  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, ''));
  await button(tab, 'Start').click();
  await confirm(tab, 'Leave', 'Step away');
  await button(tab.locator('.unfinished', { hasText: 'Classic' }), 'Continue').click();
  expect(await handIn(tab)).toEqual(before);
});

test('the second half of a double tap does not answer the next prompt', async () => {
  const page = await open(route('happy', 1), { screen: 'sideways' });
  await button(page, 'Call').waitFor();
  // Time stands still but for the bots' moves, so that a busy machine cannot part the two taps.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const { x, y, width, height } = await button(page, 'Call').boundingBox();
  async function tapAndWait(time) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.clock.runFor(time);
    return page.locator('.moves button').allInnerTexts();
  }
  const prompt = await tapAndWait(150);
  expect(prompt).not.toContain('Call');
  expect(await tapAndWait(400)).toEqual(prompt);
  expect(await tapAndWait(150)).not.toEqual(prompt);
});

test('Enter pressed twice does not answer the next prompt either', async () => {
  const page = await open(route('happy', 1));
  await button(page, 'Call').waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  async function pressAndWait(time) {
    await page.keyboard.press('Enter');
    await page.clock.runFor(time);
    return page.getByRole('dialog').count();
  }
  // The question opens with the focus on Cancel.
  await button(page, 'Leave').focus();
  expect([await pressAndWait(150), await pressAndWait(400), await pressAndWait(150)]).toEqual([
    1, 1, 0,
  ]);
});

test('an address with a bad option says which, until it is corrected', async () => {
  const page = await open(route('standard', 1, { player: 3 }));
  expect(await page.getByRole('alert').innerText()).toContain('player');
  await visit(page, route('standard', 1, { players: 3 }));
  await page.locator('.screen').waitFor();
});
