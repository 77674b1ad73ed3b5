/** The words behind the mahjong bill's payments, which need no browser. */
const { readdirSync } = require('node:fs');
const { join } = require('node:path');
const { build } = require('esbuild');
const { insecureSeed, load } = require('paili');

const ROOT = join(__dirname, '../..');
const HANDS = 2;

let mahjong, page;
beforeAll(async () => {
  const engine = await load();
  ({ mahjong } = engine);
  const contents = `export * from './side-payments'; export * from './working';
    export * from './pricing'; export * from '../../../../client/bill';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: join(ROOT, 'demo/web/src/table/mahjong') },
    ...{ bundle: true, write: false, format: 'cjs', external: ['*/engine', '*/storage'] },
  });
  const storage = { getItem: () => 'zh' };
  const module = {};
  new Function('require', 'module', outputFiles[0].text)(() => ({ ...engine, storage }), module);
  page = module.exports;
});

/** Each line of the ledger, with the words that the viewer's bill gives it. */
function explained(table, viewer = 0) {
  const view = table.view(viewer);
  const all = table.events(viewer);
  const events = all.slice(all.findLastIndex(({ type }) => type === 'dealt'));
  const players = view.seats.map((_, seat) => ({ name: 'ABCD'[seat] }));
  const words = page.sideWorkings({ view, events, players });
  const paid = events.filter(({ type }) => type === 'paid');
  for (const win of page.paidWins(view, events)) {
    const dues = page.winDues(view, win);
    for (const line of win.payments) {
      words[paid.indexOf(line)] = page.paymentSteps(view, win, dues, line).join('，');
    }
  }
  return view.ledger.map((line, index) => ({ ...line, words: words[index] }));
}

function playHand(table, bot) {
  while (!table.view(0).result) {
    const [seat] = table.waitingOn();
    const stake = table.legalActions(seat).filter(({ type }) => type === 'stake')[seat];
    table.act(seat, stake ?? bot.choose(table.view(seat)));
  }
}

/** What the words come to before the base: their last figure, or their last sum. */
function lastSum(words = '') {
  const [sum] = /[\d +×，]*\d(?=\D*底分 ×3$)/.exec(words) ?? ['NaN'];
  const product = (term) => term.split('×').reduce((all, each) => all * parseInt(each), 1);
  return sum.split('+').reduce((total, term) => total + product(term), 0);
}

test('every payment of every preset and example is worked out', () => {
  const examples = readdirSync(join(ROOT, 'examples')).map((name) => [
    name,
    mahjong.rules(undefined, require(join(ROOT, 'examples', name))),
  ]);
  const reasons = new Set();
  const unexplained = [];
  for (const [name, rules] of [...mahjong.presets.map((p) => [p, mahjong.rules(p)]), ...examples]) {
    const table = rules.with({ base: 3 }).table({ seed: insecureSeed(1), hands: HANDS });
    const bot = rules.bot({ level: 'easy', seed: 1 });
    for (let hand = 1; hand <= HANDS; hand++) {
      playHand(table, bot);
      for (const line of explained(table)) {
        reasons.add(line.reason);
        if (/房间规则|undefined|NaN/.test(line.words) || lastSum(line.words) * 3 !== line.amount) {
          unexplained.push({ name, hand, ...line });
        }
      }
      for (const seat of table.waitingOn()) table.act(seat, { type: 'ready' });
    }
  }
  expect(unexplained).toEqual([]);
  expect([...reasons]).toEqual(expect.arrayContaining(['win', 'kong', 'tally']));
}, 120_000);

/** The words for the lines of one `reason`, after `moves`: each a seat, a type and maybe a tile. */
function wordsAfter(rules, { hands, draws, tail = '' }, moves, reason, viewer) {
  const tiles = (text) => mahjong.parse(text);
  const deals = [{ hands: hands.map(tiles), draws: tiles(draws), tail: tiles(tail) }];
  const table = rules.table({ seed: insecureSeed(1), deals });
  for (const [seat, type, tile] of moves) {
    const action = tile ? { type, tile: tiles(tile)[0] } : { type };
    expect([action, table.act(seat, action)]).toEqual([action, { ok: true }]);
  }
  const lines = explained(table, viewer).filter((line) => line.reason === reason);
  return lines.map(({ from, to, amount, words }) => `${from}>${to} ${amount}: ${words}`);
}

test('a tally names its tiles, a first discard and what an unready seat pays', () => {
  const tally = { value: 1, tiles: '1s8p', turned: [1], rivers: true, first: 3, readyOnly: true };
  const rules = mahjong.rules('standard', { players: 2, base: 2, tally });
  const deal = { hands: ['123456m1s5578p77z', '147m47s148p12346z'], draws: '7z9s9p3m' };
  const moves = [
    [0, 'discard', '1s'],
    [1, 'discard', '8p'],
    [0, 'hu'],
  ];
  expect(wordsAfter(rules, deal, moves, 'tally')).toEqual([
    '1>0 10: 四万 1 张 ×1 + 八筒 1 张 ×1 + 一条 1 张 ×1 + 冲锋一条 2 → 5，底分 ×2',
    '1>0 6: 未听牌，赔出亮着的，八筒 1 张 ×1 + 冲锋八筒 2 → 3，底分 ×2',
  ]);
});

test('an opening hand is worked out fan by fan, with its dice', () => {
  const deal = { hands: ['1111m234567s224p', '358m369s11369p99s'], draws: '9m' };
  const rules = mahjong.rules('changsha', { players: 2 });
  expect(wordsAfter(rules, deal, [[0, 'reveal']], 'opening')).toEqual([
    '1>0 4: 骰子作鸟 3 2，四喜 1，庄家 ×7 ÷6 → 2，每鸟 ×2 → 4',
  ]);
});

test('a term that counts says how often it applied', () => {
  const deal = { hands: ['1133m2244s5566p7p', '147m147s147p1237z'], draws: '7p5m2s9p' };
  const options = { birds: { count: 3, mode: '159' }, payments: [{ per: 'bird', times: 2 }] };
  const rules = mahjong.rules('standard', { players: 2, ...options });
  expect(wordsAfter(rules, deal, [[0, 'hu']], 'win')).toEqual(['1>0 32: 8，每鸟 ×2（2 次） → 32']);
});

test('a kong is worked out from its tile', () => {
  const deal = { hands: ['7777m234567s224p', '358m369s11369p99s'], draws: '3p', tail: '5p' };
  const payments = [{ on: ['kong'], when: { dealer: true }, add: 1 }];
  const kongPay = { claimed: 1, added: 1, concealed: 2, byPoints: true, atEnd: true };
  const rules = mahjong.rules('standard', { players: 2, kongPay, payments });
  expect(
    wordsAfter(
      rules,
      deal,
      [
        [0, 'gang', '7m'],
        [0, 'hu'],
      ],
      'kong',
    ),
  ).toEqual(['1>0 15: 暗杠 2，七万 ×7 → 14，庄家 +1 → 15']);
});

test('a loser’s concealed kong is shown and worked out where its tile sets its price', () => {
  const deal = { hands: ['7777m234567s224p', '123456m789s1199p'], draws: '3p', tail: '9p' };
  const kongPay = { claimed: 1, added: 1, concealed: 2, doubled: '7m', atEnd: true };
  const moves = [
    [0, 'gang', '7m'],
    [0, 'discard', '9p'],
    [1, 'hu'],
  ];
  const rules = mahjong.rules('standard', { players: 2, kongPay });
  expect(wordsAfter(rules, deal, moves, 'kong', 1)).toEqual(['1>0 4: 暗杠 2，七万 ×2 → 4']);
});

test('a kong win that one seat pays keeps apart from the same winner’s next', () => {
  const paid = (from, amount) => ({ type: 'paid', reason: 'win', from, to: 0, amount });
  const events = [{ type: 'won', seat: 0 }, paid(1, 4), { type: 'won', seat: 0 }, paid(2, 2)];
  const win = { seat: 0, from: null, hand: [0, 0] };
  const view = {
    options: { handSize: 1 },
    seats: [{ melds: [], flowers: [] }],
    result: { wins: [win, win] },
  };
  expect(page.paidWins(view, events).map(({ payments }) => payments)).toEqual([
    [paid(1, 4)],
    [paid(2, 2)],
  ]);
});
