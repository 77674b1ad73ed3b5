// Real processes on loopback. Whatever a test file starts is killed after it.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { loadServerModule } = require('./typescript');

const processes = loadServerModule('soak/processes.ts');
const root = mkdtempSync(join(tmpdir(), 'paili-server-'));
const newFolder = () => mkdtempSync(join(root, 'test-'));

/** No timer fires and no limit is met unless a test asks for it; bots answer at once. */
const SETTINGS = {
  PAILI_TURN_MS: 600_000,
  PAILI_BILL_MS: 600_000,
  PAILI_GRACE_MS: 600_000,
  PAILI_VOTE_MS: 600_000,
  PAILI_PAUSE_MS: 1,
  PAILI_BOT_MS: 1,
  PAILI_MESSAGES_PER_SECOND: 10_000,
  PAILI_CALLS_PER_MINUTE: 100_000,
  PAILI_CODES_PER_MINUTE: 100_000,
  PAILI_ROOMS_PER_MINUTE: 100_000,
};

/** Gives `{ url, stop(), restart(), output() }`. An empty string leaves a setting at its default. */
function startServer(settings = {}) {
  const PAILI_DB = join(newFolder(), 'paili.sqlite');
  return processes.startServer({ ...SETTINGS, PAILI_DB, ...settings });
}

const startRedis = (folder = newFolder(), port) => processes.startRedis(folder, port);

function cleanUp() {
  processes.stopAll();
  rmSync(root, { recursive: true, force: true, maxRetries: 5 });
}

// The fixture's script uses this file outside Jest.
if (typeof afterAll === 'function') afterAll(cleanUp);
else process.on('exit', cleanUp);

module.exports = { newFolder, startRedis, startServer };
