const { startServer } = require('../server/processes');
const { exchangeThree, playToBill, readBill } = require('./player');
const { button, confirm, piecesIn, serveBuild, useSite, visit } = require('./site');

const open = useSite(() => serveBuild((folder) => startServer({ PAILI_WEB: folder })));
const hand = (page) => piecesIn(page.getByRole('group', { name: 'Hand', exact: true }));

async function lobby(name, preset, route = 'online') {
  const page = await open(route);
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  if (preset) await page.getByRole('radio', { name: preset }).click();
  return page;
}

async function createRoom(name, preset, hands = '1') {
  const page = await lobby(name, preset);
  await page
    .getByRole('radiogroup', { name: 'Hands' })
    .getByRole('radio', { name: hands, exact: true })
    .click();
  await button(page, 'Create room').click();
  return [page, await page.getByRole('link', { name: 'Room code' }).innerText()];
}

async function start(host, ...guests) {
  await button(host, 'Fill with bots').click();
  for (const page of [...guests, host]) await button(page, 'Ready').click();
  for (const page of [...guests, host]) await page.locator('.screen').waitFor();
}

test('two friends play a hand while a third watches, and fetch its record', async () => {
  const name = '<b>Ann</b>';
  const [host, code] = await createRoom(name, 'Happy');
  expect(code).toMatch(/^\d{6}$/);
  const guest = await lobby('Bo', null, `online?code=${code}`);
  await button(guest, 'Join').click();
  await guest.getByText(name, { exact: true }).waitFor();
  await start(host, guest);

  const watcher = await open(`online?code=${code}`);
  await button(watcher, 'Watch').click();
  expect(await hand(watcher)).toEqual([]);
  expect(await watcher.locator('.plate.bottom .name').innerText()).toBe(name);

  await Promise.all([playToBill(host), playToBill(guest)]);
  const bill = await readBill(host);
  expect(bill.amounts).toHaveLength(2);
  expect([await readBill(guest), await readBill(watcher)]).toEqual([bill, bill]);

  await button(guest, 'Back to the lobby').click();
  await button(guest.getByRole('row', { name: code }), 'Replay').click();
  expect(await guest.locator('.plate.bottom .name').innerText()).toBe('Bo');
  await guest.getByRole('slider').press('End');
  expect(await readBill(guest)).toEqual(bill);
});

test('a mahjong player who reloads gets the same tiles and buttons, and plays on', async () => {
  const [page] = await createRoom('Ann', 'Xuezhan');
  await start(page);
  await page.getByRole('button', { name: 'No tong' }).waitFor();
  const before = await hand(page);
  await page.reload();
  await page.getByRole('button', { name: 'No tong' }).waitFor();
  expect(await hand(page)).toEqual(before);
  expect(await page.locator('.moves').getByRole('timer').count()).toBe(1);
  await playToBill(page);
  expect((await readBill(page)).deltas).toHaveLength(4);
});

test('a reload keeps the marks of the exchange', async () => {
  const [page] = await createRoom('Ann', 'Xueliu');
  await start(page);
  await button(page, 'Exchange').waitFor();
  await exchangeThree(page);
  const marked = () =>
    page
      .locator('.piece:has(.received) [role=img]')
      .evaluateAll((all) => all.map((tile) => tile.ariaLabel));
  await page.getByRole('button', { name: 'No tong' }).waitFor();
  const before = await marked();
  await page.reload();
  await page.getByRole('button', { name: 'No tong' }).waitFor();
  expect([before.length, await marked()]).toEqual([3, before]);
});

test('a move shows at once, and is taken back if it never reaches the server', async () => {
  const [page] = await createRoom('Ann', 'Standard');
  await start(page);
  const tile = page.locator('.hand .piece:enabled').first();
  await tile.waitFor();
  const before = await hand(page);

  // The next message is lost, and the test can then drop its socket.
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function () {
      WebSocket.prototype.send = send;
      window.dropSocket = () => this.close();
    };
  });
  await tile.click();
  expect(await piecesIn(page.locator('.side.bottom .river:has(.latest)'))).toEqual([before[0]]);
  await page.getByText('Sending…').waitFor();
  await page.evaluate(() => window.dropSocket());
  await page.getByRole('alert').waitFor();
  await tile.waitFor();
  expect(await hand(page)).toEqual(before);
});

test('matched players dissolve their room only once both agree', async () => {
  const [first, second] = [await lobby('Ann', 'Classic'), await lobby('Bo', 'Classic')];
  await button(first, 'Quick match').click();
  await first.getByRole('link', { name: 'Room code' }).waitFor();
  await button(second, 'Quick match').click();
  await second.getByText('Ann', { exact: true }).waitFor();
  expect(await first.getByRole('button', { name: /ready|Dissolve/i }).count()).toBe(0);
  await button(first, 'Fill with bots').click();

  await confirm(first, 'Dissolve');
  await button(second, 'Play on').click();
  await first.getByRole('alertdialog').waitFor({ state: 'detached' });
  await button(second, 'Auto-play').click();
  await first.locator('.plate', { hasText: 'Bo' }).getByText('Auto').waitFor();
  await confirm(first, 'Dissolve');
  await button(second, 'Agree').click();
  await first.getByRole('dialog', { name: 'Room dissolved' }).waitFor();
  expect((await readBill(second)).totals).toEqual([0, 0, 0]);
  expect(await button(second, 'Watch replay').count()).toBe(0);
});

test('a code that names no room is explained', async () => {
  const page = await lobby('Ann', null, 'online?code=000000');
  await button(page, 'Join').click();
  expect(await page.getByRole('alert').innerText()).toMatch(/room/i);
});

describe('a player keeps the table', () => {
  const roomCode = (page) => page.getByRole('link', { name: 'Room code' });
  const codeField = (page) => page.getByRole('textbox', { name: 'Room code' });

  test('through invitations, and with another room in another tab', async () => {
    const page = await lobby('Ann', null, 'online?code=111111');
    await visit(page, 'online?code=222222');
    await page.waitForFunction(() => document.querySelector('input.code').value === '222222');
    await button(page, 'Create room').click();
    const code = await roomCode(page).innerText();

    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await button(tab, 'Create room').click();
    const other = await roomCode(tab).innerText();
    await page.reload();
    expect(await roomCode(page).innerText()).toBe(code);
    expect(other).not.toBe(code);

    const question = page.getByRole('dialog', { name: `Go to room ${other}?` });
    await visit(page, `online?code=${other}`);
    await button(question, 'Cancel').click();
    expect(await roomCode(page).innerText()).toBe(code);
    await visit(page, `online?code=${other}`);
    await button(question, 'Quit the room').click();
    expect(await codeField(page).inputValue()).toBe(other);
  });

  test('through a reload with no server, and is told when the seat or the room has gone', async () => {
    const [host, code] = await createRoom('Ann', 'Classic');
    const guest = await lobby('Bo', null, `online?code=${code}`);
    await button(guest, 'Join').click();
    await roomCode(guest).waitFor();
    async function cutOff(meanwhile) {
      await guest.route('**/api/**', (request) => request.abort());
      await guest.reload();
      await guest.getByText(`Going back to room ${code}`).waitFor();
      await meanwhile?.();
      await guest.unrouteAll();
    }
    await cutOff();
    expect(await roomCode(guest).innerText()).toBe(code);
    await cutOff(() => button(host, 'Remove').click());
    await guest.getByRole('alert').getByText('Your seat was given up').waitFor();
    await codeField(guest).fill(code);
    await button(guest, 'Join').click();
    await roomCode(guest).waitFor();
    await cutOff(() => confirm(host, 'Dissolve'));
    await guest.getByRole('alert').getByText('The room was closed').waitFor();
  });

  test('through a replay after the first hand, and after stepping away', async () => {
    const [page, code] = await createRoom('Ann', 'Happy', '4');
    await start(page);
    await playToBill(page);
    const bill = await readBill(page);
    await button(page, 'Watch replay').click();
    await page.getByRole('slider').waitFor();
    await button(page, 'Leave').click();
    expect(await readBill(page)).toEqual(bill);

    await button(page, 'See the table').click();
    await confirm(page, 'Leave', 'Step away');
    await button(page, 'Continue').click();
    expect(await readBill(page)).toEqual(bill);
    await button(page, 'See the table').click();
    await confirm(page, 'Leave', 'Quit the room');
    await page.getByRole('row', { name: code }).getByText('dissolved').waitFor();
    expect(await button(page, 'Continue').count()).toBe(0);
  });
});

test('a quick match is for the options on the screen', async () => {
  const page = await lobby('Ann', 'Tiandi');
  await page.getByRole('radiogroup', { name: 'Hands' }).getByText('8', { exact: true }).click();
  await button(page, 'Quick match').click();
  await page.getByText('Hands 8', { exact: true }).waitFor();
});
