const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { guest, loading, lobby, ok, post, refusal, started, until } = require('./players');
const { newFolder, startServer } = require('./processes');
const { loadServerModule } = require('./typescript');

const CARDS = { game: 'doudizhu' };
const web = newFolder();
let server;
beforeAll(async () => {
  server = await startServer({ PAILI_WEB: web });
});

const namesIn = (player) => player.room().seats.map((seat) => seat?.name);

test('it serves the page', async () => {
  writeFileSync(join(web, 'index.html'), '<p>牌理</p>');
  expect(await (await fetch(server.url)).text()).toBe('<p>牌理</p>');
});

test('it listens on loopback unless told otherwise, and names a bad setting', () => {
  const { readConfig } = loadServerModule('src/config.ts');
  expect(server.output()).toMatch(/Listening on http:\/\/127\.0\.0\.1:/);
  expect(readConfig({})).toMatchObject({ HOST: '127.0.0.1', PORT: 2567 });
  expect(readConfig({ HOST: '0.0.0.0' }).HOST).toBe('0.0.0.0');
  expect(() => readConfig({ PAILI_TURN_MS: 'soon' })).toThrow('PAILI_TURN_MS');
  expect(() => readConfig({ HOST: '::', REDIS_URL: 'redis://127.0.0.1' })).toThrow(
    'PAILI_PUBLIC_ADDRESS',
  );
});

test('a room has its options and a six-digit code, and starts once every seat is ready', async () => {
  const options = { players: 2, askAll: false };
  const [host, friend] = await lobby(server, {
    game: 'mahjong',
    preset: 'hongzhong',
    options,
    hands: 4,
  });
  expect(friend.room()).toMatchObject({
    code: expect.stringMatching(/^\d{6}$/),
    options: { players: 2, askAll: true },
    stage: 'lobby',
    host: 0,
  });
  await ok(host.setReady(true));
  await ok(host.setReady(false));
  await ok(friend.setReady(true));
  expect(friend.state()).toMatchObject({ seat: 1, view: null, room: { stage: 'lobby' } });
  await ok(host.setReady(true));
  expect(host.view()).toMatchObject({ seat: 0, hands: 4, options: { players: 2 } });
  expect(await until(friend.view)).toMatchObject({ seat: 1, handNumber: 1 });
});

test.each([
  [{ preset: 'hongzong' }, 'BAD_OPTION', 'hongzhong'],
  [{ options: { players: 9 } }, 'BAD_OPTION', 'players'],
  [{ hands: 33 }, 'BAD_OPTION', 'hands'],
  [{ game: 'constructor' }, 'BAD_OPTION', 'game'],
  ...['', ' \u200b ', 'x'.repeat(17), 'a\nb', '\u202eabc', 7].map((name) => [
    { name },
    'BAD_NAME',
    'name',
  ]),
])('creating with %j is refused', async (change, code, cause) => {
  const host = await guest(server);
  const outcome = await host.create({ name: 'host', game: 'mahjong', ...change });
  expect(outcome).toEqual({ ok: false, code, message: expect.stringContaining(cause) });
  expect(host.state().status).toBe('idle');
});

test.each(['<b>张三</b>', '🀄'.repeat(16)])(
  'the name %s comes back as it was typed',
  async (name) => {
    const [host] = await lobby(server, { ...CARDS, name }, 1);
    expect(namesIn(host)[0]).toBe(name);
  },
);

test('a client of another protocol is told to update', async () => {
  const [host] = await lobby(server, CARDS, 1);
  const protocol = (await loading).protocol + 1;
  for (const storage of [undefined, host.storage]) {
    const other = await guest(server, storage, { protocol });
    expect(await other.join(host.room().code, 'other')).toEqual(refusal('UPDATE_CLIENT'));
  }
  expect(await post(server, 'v0/guest', {})).toEqual(refusal('UPDATE_CLIENT'));
  expect(host.state().status).toBe('online');
});

test('a full room and a started one refuse a newcomer', async () => {
  const players = await lobby(server, CARDS);
  const late = await guest(server);
  const { code } = players[0].room();
  expect(await late.join(code, 'late')).toEqual(refusal('ROOM_FULL'));
  for (const player of players) await ok(player.setReady(true));
  expect(await late.join(code, 'late')).toEqual(refusal('ALREADY_STARTED'));
  expect(await late.join('000000', 'late')).toEqual(refusal('NO_SUCH_ROOM'));
});

test('of guests who race for the last seat, one gets it', async () => {
  const [host] = await lobby(server, CARDS, 2);
  const rivals = await Promise.all([1, 2, 3, 4].map(() => guest(server)));
  const outcomes = await Promise.all(rivals.map((rival) => rival.join(host.room().code, 'rival')));
  expect(outcomes.map(({ code = 'ok' }) => code).sort()).toEqual([
    ...Array(3).fill('ROOM_FULL'),
    'ok',
  ]);
});

test('the host alone adds bots, and frees the seats of bots and absent players', async () => {
  const [host, friend] = await lobby(server, CARDS, 2);
  expect(await friend.addBot()).toEqual(refusal('NOT_HOST'));
  await ok(host.addBot('hard'));
  expect(host.room().seats[2]).toMatchObject({ bot: 'hard', ready: true });
  expect(await host.addBot()).toEqual(refusal('ROOM_FULL'));
  expect(await friend.removeBot(2)).toEqual(refusal('NOT_HOST'));
  expect(await host.removeBot(1)).toEqual(refusal('SEAT_IN_USE'));
  expect(await host.removeBot(9)).toEqual(refusal('NOT_ALLOWED'));
  friend.disconnect();
  await until(() => !host.room().seats[1].online);
  await ok(host.removeBot(1));
  await ok(host.removeBot(2));
  expect(namesIn(host)).toEqual(['player 0', undefined, undefined]);
  expect(await friend.resume()).toEqual(refusal('NOT_SEATED'));
  expect(friend.lastCode()).toBeNull();
});

test('a host who leaves hands the room on, and the last to leave closes it', async () => {
  const [host, friend] = await lobby(server, CARDS, 2);
  const { code } = host.room();
  await host.leave();
  await until(() => friend.room().host === 1);
  expect(namesIn(friend)).toEqual([undefined, 'player 1', undefined]);
  await friend.leave();
  expect(await host.join(code, 'again')).toEqual(refusal('NO_SUCH_ROOM'));
});

test('the host closes a lobby, and the others are told', async () => {
  const [host, friend] = await lobby(server, CARDS, 2);
  expect(await friend.vote(true)).toEqual(refusal('NOT_HOST'));
  await ok(host.vote(true));
  await until(() => friend.state().status === 'idle');
  expect(friend.state().ended).toBe('ROOM_CLOSED');
});

test('quick-match fills rooms of one preset, and never a private room', async () => {
  const [host] = await lobby(server, { ...CARDS, preset: 'happy' }, 1);
  const guests = await Promise.all(Array.from({ length: 7 }, () => guest(server)));
  const presetOf = (index) => (index === 3 ? 'laizi' : 'happy');
  await Promise.all(
    guests.map((each, index) =>
      ok(each.quickMatch({ ...CARDS, name: 'guest', preset: presetOf(index) })),
    ),
  );
  const [alone] = guests.splice(3, 1);
  await until(() => guests.every((each) => each.room().stage === 'playing'));
  expect(new Set(guests.map((each) => each.room().id)).size).toBe(2);
  expect([host, alone].map((each) => namesIn(each).filter(Boolean).length)).toEqual([1, 1]);
});

test('one refusal ends a vote, and agreement dissolves the room', async () => {
  const [first, second] = await started(server, CARDS, 2);
  await ok(first.vote(true));
  await ok(first.vote(true));
  expect(first.room()).toMatchObject({ stage: 'playing', vote: { by: 0, agreed: [0] } });
  expect(first.state().voteDeadline).toBeGreaterThan(Date.now());
  await ok(second.vote(false));
  expect(second.room()).toMatchObject({ stage: 'playing', vote: null });
  await ok(second.vote(true));
  await ok(first.vote(true));
  expect(first.state()).toMatchObject({
    room: { stage: 'over', vote: null },
    view: { aborted: true },
  });
  expect((await second.history()).games).toMatchObject([
    { aborted: true, totals: [0, 0, 0], seat: 1 },
  ]);
});
