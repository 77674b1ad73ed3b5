// The offline scene, played by touch. esbuild compiles it, which is much quicker than Creator's compiler.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { build } = require('esbuild');
const paili = require('paili');
const { createCc, Graphics } = require('./cc');
const { openScene, tapAction } = require('./phone');

const ASSETS = join(__dirname, '../../demo/cocos/assets');
const SAVE = 'paili.offline';
/** Longer than all the taps of a move, so that bots move only when a test lets them. */
const PAUSE = 100;

/** `npm install` would copy the client into assets/vendor. */
const vendor = {
  name: 'vendor',
  setup: (plugin) =>
    plugin.onResolve({ filter: /\/vendor\// }, ({ path }) => ({
      path: join(ASSETS, '../..', `${path.split('/vendor/')[1]}.ts`),
    })),
};
const scriptId = JSON.parse(readFileSync(join(ASSETS, 'offline.scene'), 'utf8')).at(-1).__type__;

let mahjong, bot, bundle;
beforeAll(async () => {
  const { outputFiles } = await build({
    entryPoints: [join(ASSETS, 'scripts/OfflineTable.ts')],
    ...{ bundle: true, write: false, format: 'cjs', external: ['cc', 'paili'], plugins: [vendor] },
    tsconfigRaw: { compilerOptions: { experimentalDecorators: true, alwaysStrict: true } },
  });
  bundle = outputFiles[0].text;
  ({ mahjong } = await paili.load());
  bot = mahjong.rules().bot();
});

/** Opens the scene on a device whose storage is `storage`. `saved()` is the game that it holds. */
async function open(storage = {}, properties = {}) {
  const { cc, classes, engine } = createCc(storage);
  new Function('require', 'module', bundle)((name) => ({ cc, paili })[name], {});
  const scripts = { engine, classes: { [scriptId]: classes.OfflineTable } };
  const phone = await openScene(scripts, 'offline', { seed: 1, pause: PAUSE, ...properties });
  return Object.assign(phone, { saved: () => mahjong.restore(JSON.parse(storage[SAVE])) });
}

const openAt = (table) => open({ [SAVE]: JSON.stringify([...table.save()]) });

/** Lets bots play seeded hands until seat 0's view is as wanted. */
function reach(preset, isWanted, { options, hand, draws = '', dealer } = {}) {
  const deals = hand && [{ hands: [mahjong.parse(hand)], draws: mahjong.parse(draws) }];
  for (let seed = 1; seed < 40; seed++) {
    const table = mahjong
      .rules(preset, options)
      .table({ seed: paili.insecureSeed(seed), hands: 2, deals, dealer });
    for (;;) {
      if (isWanted(table.view(0))) return table;
      if (table.view(0).result) break;
      const [seat] = table.waitingOn();
      table.act(seat, bot.choose(table.view(seat)));
    }
  }
  throw new Error(`No hand of ${preset} came to ${isWanted}`);
}

const offers = (type) => (view) => view.actions.some((action) => action.type === type);
const hasChoice = ({ phase, actions }) =>
  actions.length > (phase === 'claiming' && actions[0]?.type === 'pass' ? 1 : 0);
const tiles = (phone) =>
  phone
    .targets()
    .sort((a, b) => a.left - b.left)
    .flatMap(({ name }) => (/^tile/.test(name) ? name : []));

function expectTapsToPlay(phone, action) {
  const expected = phone.saved();
  expect(expected.act(0, action).ok).toBe(true);
  tapAction(phone, action);
  expect(phone.saved().view('all')).toEqual(expected.view('all'));
}

test('every preset is played from the menu to its second hand, with all in sight', async () => {
  const menu = await open();
  expect(menu.faults()).toEqual([]);
  expect(new Set(menu.texts()).size).toBe(menu.texts().length);
  for (const preset of mahjong.presets) {
    const phone = await open();
    phone.tap(preset);
    // Restoring the save after each move would be several times as slow.
    const { game } = phone.components[0];
    for (let view; (view = game.view(0)).handNumber === 1;) {
      if (hasChoice(view)) {
        expect([preset, ...phone.faults()]).toEqual([preset]);
        tapAction(phone, bot.choose(view));
        expect(game.view(0).seq).toBeGreaterThan(view.seq);
      } else phone.frame(PAUSE);
    }
  }
}, 180_000);

const WHERE_OFFERED = {
  standard: ['discard', 'chi', 'peng', 'gang', 'hu', 'pass', 'ready'],
  xueliu: ['exchange', 'void'],
  zhengzhou: ['stake'],
  shanxi: ['ting'],
  taiwan: ['declare'],
  wuhan: ['bonus'],
  changchun: ['mixed', 'extend'],
  changsha: ['reveal', 'kaigang', 'take'],
};
const FOUR_ALIKE = '1111m234567s224p';
/** These make a rare action common. */
const EASED = {
  gang: { hand: FOUR_ALIKE },
  reveal: { hand: FOUR_ALIKE },
  kaigang: { hand: FOUR_ALIKE, draws: '5p' },
  declare: { hand: '123456789m123s2245p', dealer: 1, options: { declaring: { atStart: true } } },
  take: { options: { wallReserve: 40 } },
};

test('the list below has every type of action', () => {
  const types = readFileSync(join(__dirname, '../../js/games/mahjong/types.generated.ts'), 'utf8');
  const all = types.match(/type MahjongActionType = (.*);/)[1].match(/\w+/g);
  expect(Object.values(WHERE_OFFERED).flat().sort()).toEqual(all.sort());
});

test.each(
  Object.entries(WHERE_OFFERED).flatMap(([preset, types]) => types.map((type) => [type, preset])),
)('%s can be tapped in %s', async (type, preset) => {
  const table = reach(preset, offers(type), EASED[type]);
  const phone = await openAt(table);
  expect(phone.faults()).toEqual([]);
  expectTapsToPlay(
    phone,
    table.legalActions(0).findLast((action) => action.type === type),
  );
});

test('more buttons than fit a row are shown a page at a time', async () => {
  const stakes = Array.from({ length: 12 }, (_, stake) => stake);
  const phone = await openAt(reach('standard', offers('stake'), { options: { stakes } }));
  expect(phone.faults()).toEqual([]);
  expectTapsToPlay(phone, { type: 'stake', stake: 11 });
});

test('the discards that leave the hand ready are marked, and a raised one shows its waits', async () => {
  const readyIn = (view) =>
    mahjong
      .rulesOf(view)
      .discardAdvice(view.hand, mahjong.contextOf(view))
      .filter(({ shanten }) => shanten === 0);
  const table = reach('standard', (view) => offers('discard')(view) && readyIn(view).length > 0);
  const ready = readyIn(table.view(0));
  const phone = await openAt(table);
  const marks = phone.labels().filter(({ name }) => name === '听');
  const marked = phone
    .targets()
    .filter(
      ({ name, left, right }) =>
        /^tile/.test(name) && marks.some((mark) => mark.left > left && mark.left < right),
    );
  const tileOf = ({ name }) => Number(name.split(' ')[2]);
  expect(new Set(marked.map(tileOf))).toEqual(new Set(ready.map(({ discard }) => discard)));
  phone.tap(marked[0].name);
  const { total } = ready.find(({ discard }) => discard === tileOf(marked[0]));
  expect(phone.texts()).toContain(`听${total}张`);
});

test('every tile in a hand, a river or a meld is drawn, and no hidden one shows its face', async () => {
  const isBusy = ({ seats, lastDiscard }) =>
    !lastDiscard && seats[0].melds.length && seats[1].melds.length;
  const table = reach('standard', isBusy);
  const { hand, seats } = table.view(0);
  const open = [
    hand,
    ...seats.flatMap(({ river, melds }) => [river, ...melds.map((meld) => meld.tiles)]),
  ].flat();
  const texts = (await openAt(table)).texts();
  expect(texts.filter((text) => text === '万')).toHaveLength(
    open.filter((tile) => tile < 9).length,
  );
  expect(texts.filter((text) => /^[东南西北中发]$/.test(text)).sort()).toEqual(
    open
      .filter((tile) => tile >= 27 && tile < 33)
      .map((tile) => mahjong.format([tile], 'zh'))
      .sort(),
  );
});

test('the bill has the winning hand and its fans', async () => {
  const table = reach('standard', ({ result }) => result?.wins[0]?.hand.some((tile) => tile < 9));
  const { result, seats } = table.view(0);
  const [{ seat, hand, fans }] = result.wins;
  const texts = (await openAt(table)).texts();
  const wan = [hand, ...seats[seat].melds.map((meld) => meld.tiles)]
    .flat()
    .filter((tile) => tile < 9);
  expect(texts.filter((text) => text === '万')).toHaveLength(wan.length);
  for (const { name } of fans) expect(texts.join()).toContain(name);
});

/** A two-player hand dealt as given, after `moves`: each a seat, a type and maybe a tile. */
function played(options, { hands, draws, tail = '' }, moves) {
  const tiles = (text) => mahjong.parse(text);
  const deals = [{ hands: hands.map(tiles), draws: tiles(draws), tail: tiles(tail) }];
  const rules = mahjong.rules('standard', { players: 2, ...options });
  const table = rules.table({ seed: paili.insecureSeed(1), hands: 2, deals });
  for (const [seat, type, tile] of moves) {
    expect(table.act(seat, tile ? { type, tile: tiles(tile)[0] } : { type }).ok).toBe(true);
  }
  return table;
}

test('the bill gives each fan its sign, and underlines the birds that hit', async () => {
  const deal = { hands: ['1133m2244s5566p7p', '147m147s147p1237z'], draws: '7p5m2m9m' };
  const phone = await openAt(played({ birds: { count: 3, mode: '159' } }, deal, [[0, 'hu']]));
  expect(phone.texts()).toContain('我 自摸，七对 4，自摸 ×2，中码2个');
  const labels = phone.labels().sort((a, b) => a.left - b.left);
  const birds = labels.filter(({ name }) => /^[五二九]$/.test(name));
  const isUnder = (bird) => (shape) =>
    shape.bottom - shape.top < 6 &&
    shape.top > bird.bottom &&
    Math.abs(shape.left + shape.right - bird.left - bird.right) < 2;
  expect(birds.map((bird) => phone.shapes().some(isUnder(bird)))).toEqual([true, false, true]);
  expect(phone.faults()).toEqual([]);
});

test('a win is drawn without a kong that came after it', async () => {
  const deal = { hands: ['123456m789s1167z', '147m147s147p1237z'], draws: '544z31z' };
  const table = played({ afterWin: 'stay', wallReserve: 40 }, deal, [
    [0, 'discard', '5z'],
    [1, 'discard', '1z'],
    [0, 'peng'],
    [0, 'discard', '6z'],
    [1, 'discard', '7z'],
    [0, 'hu'],
    [1, 'discard', '3z'],
    [0, 'gang', '1z'],
  ]);
  while (!table.view(0).result) {
    const [seat] = table.waitingOn();
    const moves = table.legalActions(seat);
    table.act(seat, moves.find(({ type }) => type === 'pass' || type === 'discard') ?? moves[0]);
  }
  expect(table.view(0).result.wins).toHaveLength(1);
  expect((await openAt(table)).texts().filter((text) => text === '东')).toHaveLength(3);
});

test('the pages of a long bill have every payment', async () => {
  const table = reach('xueliu', ({ result }) => result?.ledger.length > 16);
  const phone = await openAt(table);
  const amounts = [];
  const { ledger } = table.view(0).result;
  for (let page = 0; page < ledger.length / 8; page++, phone.tap('翻页')) {
    expect(phone.faults()).toEqual([]);
    const lines = phone.labels().filter(({ name }) => name.includes(' 付 '));
    amounts.push(
      ...lines.sort((a, b) => a.top - b.top).map(({ name }) => +name.match(/(\d+)分（/)[1]),
    );
  }
  expect(amounts).toEqual(ledger.map(({ amount }) => amount));
});

test('a press outlasts an update, which makes no second Graphics and drops no node', async () => {
  const phone = await openAt(
    reach('standard', ({ turn, phase }) => turn === 1 && phase === 'playing'),
  );
  const [before, seq] = [phone.nodes(), phone.saved().view(0).seq];
  const topOfHand = () =>
    Math.min(
      ...phone
        .shapes()
        .filter(({ bottom }) => bottom > 370)
        .map(({ top }) => top),
    );
  const level = topOfHand();
  phone.press(tiles(phone)[0]);
  phone.frame(PAUSE);
  expect(phone.saved().view(0).seq).toBeGreaterThan(seq);
  phone.release();
  expect(topOfHand()).toBeLessThan(level);
  expect(before.every((node, index) => phone.nodes()[index] === node)).toBe(true);
  expect(phone.nodes().length).toBeLessThan(before.length + 8);
  expect(phone.nodes().filter((node) => node.getComponent(Graphics))).toHaveLength(1);
});

test('a press that slides off its button does nothing', async () => {
  const phone = await open();
  phone.press('standard');
  phone.release({ x: 0, y: 0 });
  expect(phone.texts()).toContain('首页');
});

test('the second of two quick taps does not answer the next question', async () => {
  const table = reach('xueliu', offers('exchange'));
  for (const seat of [1, 2, 3]) table.act(seat, table.defaultAction(seat));
  const phone = await openAt(table);
  tiles(phone)
    .slice(0, 3)
    .forEach((name) => phone.tap(name));
  const point = phone.press('换牌');
  phone.release();
  for (const [wait, isAsked] of [
    [0.1, true],
    [1, false],
  ]) {
    phone.frame(wait);
    phone.pressAt(point);
    phone.release();
    expect(offers('void')(phone.saved().view(0))).toBe(isAsked);
  }
});

test('a refused move says why', async () => {
  const table = reach('xueliu', offers('exchange'));
  const phone = await openAt(table);
  const picked = [0, 1, 12].map((index) => tiles(phone)[index]);
  [...picked, '换牌'].forEach((name) => phone.tap(name));
  const { code } = table.act(0, {
    type: 'exchange',
    tiles: picked.map((name) => +name.split(' ')[2]),
  });
  expect(phone.texts()).toContain(paili.explain(code, 'zh'));
});

test('a game outlasts a reload and the menu, and only a yes replaces it', async () => {
  const storage = {};
  const first = await open(storage);
  first.tap('hongzhong');
  const phone = await open(storage);
  expect(tiles(phone)).toEqual(tiles(first));
  ['返回', 'taiwan', '取消', '继续上一场'].forEach((name) => phone.tap(name));
  expect(tiles(phone)).toHaveLength(14);
  ['返回', 'taiwan', '放弃'].forEach((name) => phone.tap(name));
  expect(phone.saved().view(0).options.handSize).toBe(16);
});

test('a damaged save leads to the menu, which says so', async () => {
  expect((await open({ [SAVE]: '[1,2' })).texts()).toContain('上次的牌局无法读取');
});

test('the last bill shows its hand, and leads back to the menu with nothing saved', async () => {
  const hands = [mahjong.parse('123m456s789p1122z')];
  const deals = [{ hands, draws: mahjong.parse('1z') }];
  const table = mahjong.rules().table({ seed: paili.insecureSeed(1), hands: 1, deals });
  const storage = { [SAVE]: JSON.stringify([...table.save()]) };
  const phone = await open(storage);
  phone.tap('胡');
  expect(phone.texts()).toEqual(expect.arrayContaining(['总结算', '东', '南']));
  expect(phone.faults()).toEqual([]);
  phone.tap('再来一场');
  expect(phone.texts()).toContain('红中麻将');
  expect(storage).toEqual({});
});
