// node tests/server/make-fixture.js
// Writes the stores of the current schema version into fixtures/. Run it once for each new version,
// and never delete or remake a released one: every later release must open it.
const { mkdirSync, rmSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { guest, ok, play, until } = require('./players');
const { newFolder, startRedis, startServer } = require('./processes');
const { loadServerModule, serverRequire } = require('./typescript');

const { SCHEMA_VERSION } = loadServerModule('src/store/store.ts');
const { memoryStorage } = loadServerModule('soak/guest.ts');
const folder = join(__dirname, 'fixtures', `v${SCHEMA_VERSION}`);
const PAILI_KEEP_MS = 1000 * 365 * 24 * 3_600_000;
const TOKENS = ['1', '2'].map((digit) => digit.repeat(64));

async function seated(server, options) {
  const players = [];
  for (const token of TOKENS) {
    const storage = memoryStorage();
    storage.setItem('paili.token', token);
    players.push(await guest(server, storage));
  }
  await ok(players[0].create({ ...options, name: '张三' }));
  await ok(players[1].join(players[0].room().code, 'Li Si'));
  return players;
}

async function playing(server, options, done) {
  const players = await seated(server, options);
  while (players[0].room().seats.includes(null)) await ok(players[0].addBot('easy'));
  for (const player of players) await ok(player.setReady(true));
  await until(() => players.every((player) => player.view()));
  await play(players, done && ((moves) => done(players, moves)));
  return players;
}

/** Stops where a person must move, so that the room stands still until the test opens it. */
const pausedAfter = (count) => (players, moves) =>
  moves.length >= count && players.some(({ view }) => view().asked && view().phase === 'playing');

/** Fills the server's store, and returns what its players saw. */
async function fill(server) {
  const finished = await playing(server, { game: 'doudizhu' });
  const rooms = [
    await seated(server, { game: 'mahjong', preset: 'guangdong' }),
    await playing(server, { game: 'mahjong', preset: 'xuezhan' }, pausedAfter(8)),
    await playing(server, { game: 'doudizhu', preset: 'laizi', hands: 2 }, pausedAfter(5)),
  ];
  const seen = { token: TOKENS[1], games: (await finished[1].history()).games, rooms: [] };
  for (const [, player] of rooms) {
    await ok(player.resume());
    const { id, code, stage } = player.room();
    const { seq, prompt, hand, totals } = player.view() ?? {};
    seen.rooms.push({ id, code, stage, view: player.view() && { seq, prompt, hand, totals } });
  }
  await server.stop();
  return seen;
}

async function commandsToRebuild(redis) {
  const commands = [];
  for (const key of (await redis.keys('paili:*'))
    .filter((name) => !name.includes(':limit:'))
    .sort()) {
    const type = await redis.type(key);
    if (type === 'string') commands.push(['set', key, await redis.get(key)]);
    if (type === 'hash')
      commands.push(['hset', key, ...Object.entries(await redis.hgetall(key)).flat()]);
    if (type === 'list') commands.push(['rpush', key, ...(await redis.lrange(key, 0, -1))]);
    if (type === 'zset')
      commands.push(['zadd', key, ...(await redis.zrange(key, 0, -1, 'WITHSCORES')).reverse()]);
  }
  return commands;
}

async function main() {
  const PAILI_DB = join(newFolder(), 'paili.sqlite');
  const sqlite = await fill(await startServer({ PAILI_DB, PAILI_KEEP_MS }));
  const { url } = await startRedis();
  const redis = await fill(await startServer({ REDIS_URL: url, PAILI_KEEP_MS }));
  const commands = await commandsToRebuild(new (serverRequire('ioredis'))(url));

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  new (serverRequire('better-sqlite3'))(PAILI_DB)
    .prepare('VACUUM INTO ?')
    .run(join(folder, 'store.sqlite'));
  const writeLines = (name, items) =>
    writeFileSync(join(folder, name), items.map((item) => `${JSON.stringify(item)}\n`).join(''));
  writeLines('redis.jsonl', commands);
  writeLines('seen.jsonl', [{ sqlite, redis }]);
}

main().then(() => process.exit());
