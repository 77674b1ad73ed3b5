const { readFileSync, readdirSync } = require('node:fs');
const { join } = require('node:path');
const {
  choiceOf,
  guest,
  lobby,
  move,
  ok,
  play,
  refusal,
  started,
  tokenOf,
  until,
} = require('./players');
const { newFolder, startRedis, startServer } = require('./processes');
const { loadServerModule, serverRequire } = require('./typescript');

const { lostActions } = loadServerModule('soak/audit.ts');
const Database = serverRequire('better-sqlite3');
const CARDS = { game: 'doudizhu', hands: 2 };
const TILES = { game: 'mahjong', preset: 'xuezhan', hands: 2 };

const allAre = (status, players) =>
  until(() => players.every((player) => player.state().status === status));

async function expectNothingLost(players, moves) {
  const { record } = await ok(players[0].record(players[0].room().id));
  expect(players[0].view()).toMatchObject({ aborted: false, handNumber: 2 });
  expect(lostActions(moves, record.actions)).toEqual([]);
}

/** The same guests, on new devices that know only the code and the token. */
async function rejoin(server, players) {
  const { code } = players[0].room();
  players.forEach((player) => player.disconnect());
  const returned = await Promise.all(players.map(({ storage }) => guest(server, storage)));
  await Promise.all(returned.map((player) => ok(player.join(code, 'another name'))));
  return returned;
}

describe('on SQLite', () => {
  const folder = newFolder();
  const PAILI_DB = join(folder, 'paili.sqlite');
  let server;
  beforeAll(async () => {
    server = await startServer({ PAILI_DB });
  });

  test.each([CARDS, TILES])('$game: kill -9 loses no acknowledged action', async (options) => {
    let players = await started(server, options);
    const moves = await play(players, (made) => made.length === 6);
    await server.stop('SIGKILL');
    await allAre('reconnecting', players);
    server = await server.restart();
    await allAre('online', players);

    moves.push(
      ...(await play(players, () => players[0].view().handNumber === 2)),
      await move(players),
    );
    await server.stop('SIGKILL');
    server = await server.restart();
    players = await rejoin(server, players);
    expect(players.map((player) => player.state().seat)).toEqual(players.map((_, seat) => seat));
    await expectNothingLost(players, [...moves, ...(await play(players))]);
  });

  test('a lobby, a vote and a finished game outlive a plain stop', async () => {
    const waiting = await lobby(server, CARDS, 2);
    const voting = await started(server, CARDS);
    const done = await started(server, { ...CARDS, hands: 1 });
    await ok(voting[1].vote(true));
    await play(done);
    const everyone = [...waiting, ...voting, ...done];
    const look = () => [waiting[1].room(), voting[1].room(), done[0].view()];
    const before = [look(), await done[0].history()];
    expect(await server.stop('SIGTERM')).toBe(0);
    await allAre('reconnecting', everyone);
    server = await server.restart();
    await until(() =>
      everyone.every(
        (each) =>
          each.state().status === 'online' &&
          each.room().seats.every((seat) => !seat || seat.online),
      ),
    );
    expect([look(), await done[0].history()]).toEqual(before);
  });

  test('an action that cannot be stored is neither acknowledged nor shown', async () => {
    const players = await started(server, CARDS);
    const views = players.map((player) => player.view());
    const asked = players.find((player) => player.view().asked);
    const db = new Database(PAILI_DB);
    db.exec(
      "CREATE TRIGGER full BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'disk full'); END",
    );
    expect((await asked.act(await choiceOf(asked))).ok).toBe(false);
    db.exec('DROP TRIGGER full').close();
    await allAre('reconnecting', [asked]);
    await until(() =>
      players.every(
        (each) =>
          each.state().status === 'online' && each.room().seats.every((seat) => seat.online),
      ),
    );
    expect(players.map((player) => player.view())).toEqual(views);
    expect(server.output()).toMatch('disk full');
    await move(players);
  });

  test('a journal that the rules refuse dissolves the room, and the settled hands stand', async () => {
    let players = await started(server, CARDS);
    await play(players, () => players[0].view().handNumber === 2);
    const { totals } = players[0].view();
    await server.stop();
    const db = new Database(PAILI_DB);
    const illegal = JSON.stringify({ seat: 0, action: { type: 'ready' }, at: 0 });
    db.prepare('INSERT INTO journal (code, move) VALUES (?, ?)').run(
      players[0].room().code,
      illegal,
    );
    db.close();
    server = await server.restart();
    players = await rejoin(server, players);
    expect((await players[0].history()).games).toMatchObject([{ aborted: true, totals }]);
  });

  test('the store holds no token', async () => {
    const [host] = await lobby(server, CARDS, 1);
    const stored = readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'latin1'))
      .join();
    expect([host.room().id, tokenOf(host)].map((text) => stored.includes(text))).toEqual([
      true,
      false,
    ]);
  });
});

describe('on Redis', () => {
  const folder = newFolder();
  let redis, first, second;
  const health = async ({ url }) => (await fetch(`${url}/health`)).json();
  beforeAll(async () => {
    redis = await startRedis(folder);
    [first, second] = await Promise.all([1, 2].map(() => startServer({ REDIS_URL: redis.url })));
  });

  test('processes share rooms and quick-match', async () => {
    const [host] = await lobby(first, CARDS, 1);
    const friend = await guest(second);
    await ok(friend.join(host.room().code, 'friend'));
    await until(() => host.room().seats[1]?.online);
    expect([await health(first), await health(second)]).toMatchObject([
      { sockets: 2 },
      { rooms: 0 },
    ]);

    const strangers = await Promise.all([first, second, second].map((server) => guest(server)));
    for (const stranger of strangers)
      await ok(stranger.quickMatch({ game: 'doudizhu', name: 'stranger' }));
    await play(strangers);
    expect((await strangers[1].history()).games).toMatchObject([{ id: strangers[0].room().id }]);
  });

  test("a dead process's room resumes on another when a player rejoins", async () => {
    let players = await started(first, TILES);
    const moves = await play(players, (made) => made.length === 12);
    const match = { game: 'doudizhu', preset: 'tiandi', name: 'stranger' };
    await ok((await guest(first)).quickMatch(match));
    await first.stop('SIGKILL');
    // Nor does the dead process's open lobby hold up a quick match.
    const matching = ok((await guest(second)).quickMatch(match));
    [players] = await Promise.all([rejoin(second, players), matching]);
    await expectNothingLost(players, [...moves, ...(await play(players))]);
    first = await first.restart();
  });

  test('a process that was taken for dead is refused as a second writer', async () => {
    const players = await started(first, CARDS);
    const moves = await play(players, (made) => made.length === 4);
    const stale = await until(() => players.find((player) => player.view().asked));
    const action = await choiceOf(stale);
    const view = stale.view();
    first.signal('SIGSTOP');
    const spectator = await guest(second);
    await ok(spectator.watch(stale.room().code));
    first.signal('SIGCONT');

    expect((await stale.act(action)).ok).toBe(false);
    await until(() => /the room has another writer/.test(first.output()));
    await until(() => spectator.room().seats.every(({ online }) => online));
    await allAre('online', players);
    expect(stale.view()).toEqual(view);
    await expectNothingLost(players, [...moves, ...(await play(players))]);
  });

  test('while Redis is down nothing is acknowledged, and play goes on after it', async () => {
    const players = await started(second, CARDS);
    const moves = await play(players, (made) => made.length === 4);
    const asked = await until(() => players.find((player) => player.view().asked));
    await redis.stop('SIGKILL');
    expect((await asked.act(await choiceOf(asked))).ok).toBe(false);
    expect(await asked.history()).toEqual(refusal('UNAVAILABLE'));
    redis = await startRedis(folder, Number(new URL(redis.url).port));
    await allAre('online', players);
    await expectNothingLost(players, [...moves, ...(await play(players))]);
  });
});
