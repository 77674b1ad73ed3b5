// The Cocos component, through Creator's compiler, against a real server.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { labelsOf, tap } = require('../platforms/cc');
const { cocosProject, mount, runScripts } = require('../platforms/cocos');
const { createMiniGame } = require('../platforms/minigame');
const { lobby, ok, until } = require('./players');
const { startServer } = require('./processes');
const { serverRequire } = require('./typescript');

/** Colyseus's SDK needs these; paili and the client do not. */
const FOR_THE_SDK = [
  'globalThis',
  'Symbol',
  'Map',
  'Set',
  'WeakMap',
  'WeakSet',
  'BigInt',
  'BigInt64Array',
  'BigUint64Array',
];

/** As much of it as the SDK uses. */
class XMLHttpRequest {
  headers = {};
  open(method, url) {
    Object.assign(this, { method, url });
  }
  setRequestHeader(name, value) {
    this.headers[name] = value;
  }
  getAllResponseHeaders() {
    return `content-type: ${this.contentType}`;
  }
  send(body) {
    fetch(this.url, { method: this.method, headers: this.headers, body }).then(async (answer) => {
      const contentType = answer.headers.get('content-type');
      Object.assign(this, { status: answer.status, contentType, response: await answer.text() });
      this.onload();
    }, this.onerror);
  }
}

const project = cocosProject();
const read = (path, encoding) => readFileSync(join(project.folder, path), encoding);
const components = [];
afterEach(() => components.splice(0).forEach((component) => component.onDestroy()));
let server, compiled;
beforeAll(async () => {
  compiled = project.compile('es5');
  server = await startServer();
}, 300_000);

async function startGame() {
  const timers = { setTimeout, clearTimeout, setInterval, clearInterval };
  const game = createMiniGame({
    cocosAlias: true,
    files: { 'paili/paili.wasm': project.shipped('paili.wasm') },
    globals: { ...timers, XMLHttpRequest, WebSocket: serverRequire('ws') },
    keep: FOR_THE_SDK,
  });
  game.run(read('assets/vendor/colyseus.js', 'utf8'));
  return runScripts(game, compiled);
}

async function open(properties) {
  const scripts = await startGame();
  const node = await mount(scripts, 'OnlineTable', {
    port: Number(new URL(server.url).port),
    ...properties,
  });
  const panel = (name) => node.children.find((child) => child.name === name);
  components.push(...node.components);
  return { node, panel };
}

/** Taps the first button if there is one, and otherwise a tile on its own turn. */
async function tapToTheBill({ node, panel }, name) {
  let taps = 0;
  await until(() => {
    const labels = labelsOf(node);
    if (/结算/.test(labels[0])) return true;
    const [button] = labelsOf(panel('buttons'));
    if (button) tap(panel('buttons'), button);
    else if (labels.some((label) => label?.startsWith(`▶ ${name}`))) {
      tap(panel('hand'), labelsOf(panel('hand'))[taps++ % panel('hand').children.length]);
    }
  });
}

test('it joins a room by its code and plays a hand to the bill', async () => {
  const [host] = await lobby(server, { game: 'mahjong', preset: 'xuezhan' }, 1);
  const table = await open({ code: host.room().code, playerName: '小明' });
  expect(labelsOf(table.node).slice(0, 4)).toEqual([
    `房间 ${host.room().code}`,
    'player 0',
    '小明',
    '空位',
  ]);
  await ok(host.addBot('easy'));
  await ok(host.addBot('easy'));
  await ok(host.setReady(true));
  tap(table.panel('buttons'), '准备');
  await until(host.view);
  await ok(host.setAuto(true));
  await tapToTheBill(table, '小明');

  await until(() => host.room().stage === 'over');
  const lines = ['player 0', '小明', '电脑', '电脑'].map((name, seat) => {
    const delta = host.view().result.deltas[seat];
    return `${name} 本局 ${delta} 分，共 ${delta} 分`;
  });
  expect(labelsOf(table.node).slice(1, 5)).toEqual(lines);
  expect(host.room().seats[1].auto).toBe(false);
});

test('with no code it opens a room, and with a wrong one it says so', async () => {
  const own = await open({});
  tap(own.panel('buttons'), '添加电脑');
  await until(() => labelsOf(own.node)[2] === '电脑（已准备）');
  expect(labelsOf((await open({ code: '000000' })).node)).toEqual(['房间不存在']);
});

test('the scene names the component', async () => {
  const { classes } = await startGame();
  const own = JSON.parse(read('assets/online.scene', 'utf8')).filter(
    (item) => !item.__type__.startsWith('cc.'),
  );
  expect(own.map((item) => classes[item.__type__])).toEqual([classes.OnlineTable]);
});
