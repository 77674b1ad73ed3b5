const { createMiniGame, FAILURES } = require('./minigame');
const { packedProject, staleCopy } = require('./packed');
const { REPORT, expectSameAnswers } = require('./reference');

const project = packedProject();
const PATH = 'paili/paili.wasm';
const wasm = () => project.shipped('paili.wasm');

function open(settings, entry = 'dist/paili.js') {
  const game = createMiniGame(settings);
  const library = game.runModule(project.shipped(entry, 'utf8'));
  return { ...game, library, report: (options) => game.run(REPORT)(library, options) };
}

test('the sandbox is as strict as a phone', () => {
  const { run } = createMiniGame();
  const names = 'fetch URL atob crypto performance self globalThis process Buffer Proxy BigInt';
  for (const name of `${names} TextDecoder WebAssembly Map Symbol document`.split(' ')) {
    expect([name, run(`typeof ${name}`)]).toEqual([name, 'undefined']);
  }
  expect(() => run('new Function("")')).toThrow(/disallowed/);
  expect(() => run('WXWebAssembly.instantiate(new Uint8Array(8))')).toThrow(/only a path/);
});

test('importing loads nothing', () => {
  const { requested, warnings } = open();
  expect([requested, warnings]).toEqual([[], []]);
});

describe.each(['WXWebAssembly', 'TTWebAssembly'])('%s', (vendor) => {
  test.each([
    [false, 'pair'],
    [false, 'instance'],
    [true, 'pair'],
    [true, 'instance'],
  ])('loads by path (Cocos alias: %s, result: %s)', async (cocosAlias, result) => {
    const game = open({ vendor, cocosAlias, result, files: { [PATH]: wasm() } });
    await expectSameAnswers(await game.report(), 'wasm');
    expect([game.requested, game.warnings]).toEqual([[PATH], []]);
  });
});

test('"Build npm" output finds its own binary', async () => {
  const files = {
    'miniprogram_npm/paili/paili.wasm': project.shipped('miniprogram_dist/paili.wasm'),
  };
  await expectSameAnswers(await open({ files }, 'miniprogram_dist/index.js').report(), 'wasm');
  expect(project.shipped('miniprogram_dist/paili.wasm').equals(wasm())).toBe(true);
});

test.each(['dist/paili.js', 'dist/slim.js'])('%s loads from the given path', async (entry) => {
  const game = open({ cocosAlias: true, files: { 'sub/rules.wasm': wasm() } }, entry);
  await expectSameAnswers(await game.report({ wasmPath: 'sub/rules.wasm' }), 'wasm');
});

test('the global script sets `paili`, though the host wraps it in a function', async () => {
  const game = open({ files: { [PATH]: wasm() } }, 'dist/paili.global.js');
  await expectSameAnswers(await game.run(`${REPORT}(paili)`), 'wasm');
});

test('a host with no wasm gets the same answers from the fallback', async () => {
  const game = open({ vendor: null });
  await expectSameAnswers(await game.report(), 'js');
  expect(game.warnings).toEqual([expect.stringContaining('has no WebAssembly')]);
});

test('asking for the fallback touches no file and gives no warning', async () => {
  const game = open();
  expect((await game.library.load({ backend: 'js' })).backend).toBe('js');
  expect([game.requested, game.warnings]).toEqual([[], []]);
});

test('bytes are refused with advice, as a mini-game takes only a path', async () => {
  await expect(open({ cocosAlias: true }).library.load({ wasm: wasm() })).rejects.toMatchObject({
    code: 'LOAD_FAILED',
    message: expect.stringContaining('wasmPath'),
  });
});

describe.each([
  ['missing', () => ({})],
  ['cut off', () => ({ [PATH]: wasm().subarray(0, 1000) })],
  ['stale', () => ({ [PATH]: staleCopy(wasm()) })],
])('a file that is %s', (_, files) => {
  describe.each(Object.keys(FAILURES))('where instantiate %s', (failure) => {
    const openBroken = () => open({ cocosAlias: true, failure, files: files() });

    test('gives one warning and the fallback if nothing was asked for', async () => {
      const { library, warnings } = openBroken();
      await library.load();
      const { backend, mahjong } = await library.load();
      expect([backend, mahjong.rules().canWin([4, 4])]).toEqual(['js', true]);
      expect(warnings).toEqual([expect.stringMatching(/paili\/paili\.wasm.*npx paili cocos/)]);
    });

    test.each([{ backend: 'wasm' }, { wasmPath: PATH }])('fails for %j', async (options) => {
      const { library, warnings } = openBroken();
      await expect(library.load(options)).rejects.toMatchObject({
        name: 'PailiError',
        code: 'LOAD_FAILED',
        message: expect.stringMatching(/paili\/paili\.wasm.*copy node_modules/i),
      });
      expect(warnings).toEqual([]);
    });
  });
});
