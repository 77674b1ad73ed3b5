const { cpSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { createMiniGame } = require('./minigame');
const { ROOT, packedProject } = require('./packed');

const project = packedProject();

// The type check is part of the build.
beforeAll(() => {
  for (const path of ['src', 'tsconfig.json']) {
    cpSync(join(ROOT, 'demo/wechat', path), join(project.folder, path), { recursive: true });
  }
  const typings = 'node_modules/minigame-api-typings';
  cpSync(join(ROOT, typings), join(project.folder, typings), { recursive: true });
  project.run(join(ROOT, 'node_modules/.bin/tsc'));
});

/** Runs the game as DevTools lays it out after "Build npm", until it listens for taps. */
async function openGame(vendor) {
  let texts = [];
  const pen = { fillText: (text) => texts.push(text), fillRect: (x) => x === 0 && (texts = []) };
  const wx = { createCanvas: () => ({ width: 750, height: 360, getContext: () => pen }) };
  const listening = new Promise((resolve) => (wx.onTouchEnd = resolve));
  const files = {
    'miniprogram_npm/paili/paili.wasm': project.shipped('miniprogram_dist/paili.wasm'),
  };
  const game = createMiniGame({ vendor, files, globals: { wx } });
  const paili = game.runModule(project.shipped('miniprogram_dist/index.js', 'utf8'));
  game.runModule(readFileSync(join(project.folder, 'game.js'), 'utf8'), { paili });
  return { tap: await listening, screen: () => texts.join('') };
}

test.each([
  ['WXWebAssembly', 'wasm'],
  [null, 'js'],
])('with %s it draws a hand and its waits on %s', async (vendor, backend) => {
  const { tap, screen } = await openGame(vendor);
  const hand = '一万二万三万四万五万六万七条八条九条二筒二筒五筒五筒';
  expect(screen()).toBe(`${hand}听二筒五筒中点击换一手牌（${backend}）`);
  tap();
  expect(screen()).toContain('听一万二万三万四万五万六万七万八万九万中点击');
});
