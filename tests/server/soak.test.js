const { execFile } = require('node:child_process');
const { promisify } = require('node:util');
const { SERVER, loadServerModule } = require('./typescript');

test.each([1, 2])(
  'a small soak on %i process(es) loses nothing',
  async (processes) => {
    const options = ['--rooms=8', '--think=10', '--seconds=240', `--processes=${processes}`];
    const args = ['--require', 'tsx/cjs', 'soak/main.ts', ...options];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: SERVER });
    expect(stdout).toMatch(/^kill -9 +with [1-8] rooms in play/m);
    expect(stdout).toMatch(/^actions .* a second\n.*\nlatency +median .*\nmemory +[1-9]\d* MiB/m);
    expect(stdout).toMatch(/\n8 rooms finished, 0 actions lost\n$/);
  },
  300_000,
);

test("the soak's audit finds an action that is missing, changed or acknowledged twice", () => {
  const { lostActions } = loadServerModule('soak/audit.ts');
  const discard = (seat, prompt, tile) => ({ seat, prompt, action: { type: 'discard', tile } });
  const recorded = [discard(0, 1, 5), discard(1, 1, 6), discard(0, 2, 7)];
  expect(lostActions(recorded, recorded)).toEqual([]);
  for (const lost of [discard(1, 2, 6), discard(0, 2, 8), discard(0, 1, 5)]) {
    expect(lostActions([...recorded.slice(0, 2), lost], recorded)).toEqual([lost]);
  }
});
