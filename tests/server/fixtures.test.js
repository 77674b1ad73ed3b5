// The stores that released versions wrote. make-fixture.js adds one.
const { copyFileSync, readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { guest, loading, ok, play } = require('./players');
const { newFolder, startRedis, startServer } = require('./processes');
const { loadServerModule, serverRequire } = require('./typescript');

const { memoryStorage } = loadServerModule('soak/guest.ts');
const FIXTURES = join(__dirname, 'fixtures');
const versions = readdirSync(FIXTURES);
const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Each gives the settings for a server on a copy of the fixture. */
const STORES = {
  sqlite(folder) {
    const PAILI_DB = join(newFolder(), 'paili.sqlite');
    copyFileSync(join(folder, 'store.sqlite'), PAILI_DB);
    return { PAILI_DB };
  },
  async redis(folder) {
    const { url } = await startRedis();
    const redis = new (serverRequire('ioredis'))(url);
    for (const command of linesOf(join(folder, 'redis.jsonl'))) await redis.call(...command);
    await redis.quit();
    return { REDIS_URL: url };
  },
};

test('the current schema has a fixture', () => {
  expect(versions).toContain(`v${loadServerModule('src/store/store.ts').SCHEMA_VERSION}`);
});

describe.each(versions)('%s', (version) => {
  test.each(Object.keys(STORES))('%s: its games replay and its rooms play on', async (store) => {
    const folder = join(FIXTURES, version);
    const { token, games, rooms } = linesOf(join(folder, 'seen.jsonl'))[0][store];
    const server = await startServer(await STORES[store](folder));
    const storage = memoryStorage();
    storage.setItem('paili.token', token);
    const player = await guest(server, storage);

    expect((await player.history()).games).toMatchObject(games);
    const [{ id, game, totals }] = games;
    const replay = (await loading)[game].replay((await ok(player.record(id))).record);
    expect(replay.at(replay.length).totals).toEqual(totals);

    for (const { view, ...room } of rooms) {
      await ok(player.join(room.code, 'another name'));
      expect(player.state()).toMatchObject({ seat: 1, room, view });
      if (view) await playOn(server, player);
    }
    await server.stop();
  });
});

/** The other person in each room has the token of all ones. */
async function playOn(server, player) {
  const storage = memoryStorage();
  storage.setItem('paili.token', '1'.repeat(64));
  const host = await guest(server, storage);
  await ok(host.join(player.room().code, 'another name'));
  await play([host, player], () => player.view().result);
  expect(player.view().aborted).toBe(false);
}
