/** A player can follow every payment, and read the bill for as long as it takes. */
const { insecureSeed, load } = require('paili');
const players = require('../server/players');
const { startServer } = require('../server/processes');
const { findDeal, readBill, route } = require('./player');
const { button, piecesIn, serveBuild, useSite } = require('./site');

const open = useSite(() => serveBuild((folder) => startServer({ PAILI_WEB: folder })));
let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const textsOf = (page, selector) => page.locator(`.bill ${selector}`).allInnerTexts();
const zh = (text) => mahjong.parse(text).map((tile) => mahjong.format([tile], 'zh'));

/** Deals `hands` and `draws`, and plays `moves`, each a seat, a type and maybe a tile. */
function play(rules, { hands, draws = '', tail = '' }, moves) {
  const tiles = (text) => mahjong.parse(text);
  const deal = { hands: hands.map(tiles), draws: tiles(draws), tail: tiles(tail) };
  const table = rules.table({ seed: insecureSeed(1), deals: [deal] });
  for (const [seat, type, tile] of moves) {
    const action = tile ? { type, tile: mahjong.parse(tile)[0] } : { type };
    expect([action, table.act(seat, action)]).toEqual([action, { ok: true }]);
  }
  table.abort({ settle: true });
  return table;
}

/** Opens the table's record in Chinese, at its last step or so many before. */
async function replay(table, stepsBack = 0) {
  const page = await open('replay', { screen: 'narrow', locale: 'zh-CN' });
  const record = table.record();
  const buffer = Buffer.from(JSON.stringify(record));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await page.getByRole('slider').fill(String(record.actions.length - stepsBack));
  if (!stepsBack) await button(page, '账单').click();
  return page;
}

test('a share shows its fans’ signs, flowers, the birds that hit, and the base', async () => {
  const options = { players: 2, base: 10, flowers: true, birds: { count: 3, mode: '159' } };
  const deal = { hands: ['1133m2244s5566p7p', '147m147s147p1237z'], draws: '春5m2s9p', tail: '7p' };
  const table = play(mahjong.rules('standard', options), deal, [[0, 'hu']]);
  const page = await replay(table);
  expect(await readBill(page)).toMatchObject({ amounts: [130] });
  expect(await textsOf(page, '.chip')).toEqual(['七对 4', '自摸 ×2']);
  expect(await textsOf(page, '.sum')).toEqual(['牌型 8，花 +1，中鸟 +4，底分 ×10 → 每份 130 分']);
  expect(await piecesIn(page.locator('.winning-hand .melds'))).toEqual(zh('春'));
  const hits = await page.locator('.hit').evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  expect(hits).toEqual(zh('5m9p'));
});

test('payments that differ are each worked out', async () => {
  const payments = [{ when: { payer: { gaveTile: true } }, times: 2 }, { add: 8 }];
  const rules = mahjong.rules('standard', { base: 2, discardPaidBy: 'all', payments });
  const deal = { hands: ['7z', '123456789m234s7z'] };
  const page = await replay(
    play(rules, deal, [
      [0, 'discard', '7z'],
      [1, 'hu'],
    ]),
  );
  await readBill(page);
  expect(await textsOf(page, '.sum')).toEqual(
    expect.arrayContaining([
      '1 号位 付 20：1，点炮 ×2 → 2，+8 → 10，底分 ×2',
      '3 号位 付 18：1，+8 → 9，底分 ×2',
    ]),
  );
});

test('waits are priced at the base', async () => {
  const rules = mahjong.rules('hongzhong', { base: 10 });
  const [seed] = findDeal(rules, (table) => rules.shanten(table.view(0).hand) === 0);
  const page = await open(route('hongzhong', seed, { base: 10 }));
  await page.locator('.piece:has(.ready-mark)').first().hover();
  expect(await page.locator('.waits .gain').first().innerText()).toBe('20 pt');
});

/** Seat 1 discards `tile`, which seat 0 claims for a peng. */
const pengOf = (tile) => [
  [0, 'discard', '5z'],
  [1, 'discard', tile],
  [0, 'peng'],
  [0, 'discard', '6z'],
];

test('a win is drawn without a kong that came after it', async () => {
  const rules = mahjong.rules('standard', { players: 2, afterWin: 'stay' });
  const deal = { hands: ['123456m789s1167z', '147m147s147p1237z'], draws: '544z31z' };
  const table = play(rules, deal, [
    ...pengOf('1z'),
    [1, 'discard', '7z'],
    [0, 'hu'],
    [1, 'discard', '3z'],
    [0, 'gang', '1z'],
  ]);
  const page = await replay(table);
  expect(await piecesIn(page.locator('.winning-hand .melds'))).toEqual(zh('111z'));
});

test('a kong that can be robbed is on show, and the bill calls it that', async () => {
  const deal = { hands: ['33m147s147p12367z', '12m456789s12399p'], draws: '5z3m4z3m' };
  const moves = [...pengOf('3m'), [1, 'discard', '4z'], [0, 'gang', '3m'], [1, 'hu']];
  const page = await replay(play(mahjong.rules('standard', { players: 2 }), deal, moves), 1);
  expect(await piecesIn(page.getByRole('group', { name: '1 号位 补杠' }))).toEqual(zh('3m'));
  await page.getByRole('slider').press('End');
  await readBill(page);
  const [win] = await textsOf(page, '.win');
  expect(win).toContain('抢 1 号位 的杠');
  expect(win).not.toContain('点炮');
});

test('the bill in mid-hand counts what has been paid so far', async () => {
  const rules = mahjong.rules('hongzhong');
  const [seed] = findDeal(rules, (table) =>
    table.legalActions(0).some(({ type }) => type === 'gang'),
  );
  const page = await open(route('hongzhong', seed));
  await page.getByRole('button', { name: 'Kong' }).click();
  await button(page, 'Bill').click();
  const paid = [6, -2, -2, -2];
  expect(await readBill(page)).toEqual({ deltas: paid, totals: paid, amounts: [2, 2, 2] });
  expect(await textsOf(page, '.working')).toEqual(Array(3).fill('Concealed kong 2'));
});

/** What the final bill gives as each seat's large figure, and as its hands won. */
async function readFinal(page) {
  await page.getByRole('dialog', { name: 'Final bill' }).waitFor();
  const figures = async (selector) =>
    (await textsOf(page, selector)).map((text) => Number(text.replace('−', '-')));
  return {
    large: await figures('.totals strong'),
    wins: await figures('.stats tbody tr:first-child td'),
  };
}

const sum = (numbers) => numbers.reduce((a, b) => a + b);

test('the final bill leads with the totals and the statistics', async () => {
  const page = await open(route('classic', 2, {}, { game: 'paodekuai', hands: 2 }));
  await button(page, 'Auto-play').click();
  await button(page.getByRole('dialog'), 'Next hand').click();
  const { large, wins } = await readFinal(page);
  const { totals, deltas } = await readBill(page);
  expect(large).toEqual(totals);
  expect(large).not.toEqual(deltas);
  expect(sum(wins)).toBe(2);
});

test('an online bill counts down, holds the vote, reopens after a reload, and ends with statistics', async () => {
  const page = await open('online');
  const server = { url: new URL(page.url()).origin };
  const [friend] = await players.lobby(server, { game: 'guandan', hands: 4 }, 1);
  await page.getByLabel('Room code').fill(friend.room().code);
  await button(page, 'Join').click();
  await button(page, 'Ready').click();
  for (const request of [friend.addBot('easy'), friend.addBot('easy'), friend.setReady(true)]) {
    await players.ok(request);
  }
  await button(page, 'Auto-play').click();
  await players.play([friend], () => friend.view()?.result);
  const first = await readBill(page);
  const bill = page.getByRole('dialog');
  expect(Number(await bill.getByRole('timer').innerText())).toBeGreaterThan(0);

  await players.ok(friend.vote(true));
  expect(await bill.getByRole('alertdialog').innerText()).toContain('counts as agreeing');
  await button(bill, 'Play on').click();
  await players.until(() => !friend.room().vote);

  await button(bill, 'Next hand').click();
  await players.ok(friend.act({ type: 'ready' }));
  await page.getByText('Hand 2 of 4').waitFor();
  await page.reload();
  await button(page, 'Bill').click();
  await page.getByRole('radio', { name: 'Last hand' }).click();
  expect(await readBill(page)).toEqual(first);

  await page.getByRole('radio', { name: 'This hand' }).click();
  await players.ok(friend.vote(true));
  await button(bill, 'Agree').click();
  await page.getByRole('table', { name: 'Statistics' }).waitFor();
  const wins = await textsOf(page, '.stats tbody tr:first-child td');
  expect(wins).toEqual(first.deltas.map((delta) => (delta > 0 ? '1' : '0')));
});
