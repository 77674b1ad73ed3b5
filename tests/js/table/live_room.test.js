const assert = require('node:assert/strict');
const { insecureSeed } = require('paili');
const { checkRoom } = require('./promises');
const { codeThrownBy, nextStep, overTheWire, playOn, seededRandom, viewersOf } = require('./play');

const GAMES = [
  { name: 'mahjong', preset: 'xueliu', players: 4, bad: 'BAD_TILE', given: '1112345m' },
  { name: 'doudizhu', preset: 'happy', players: 3, bad: 'BAD_CARD', given: '♥5♠5♦K' },
  { name: 'paodekuai', preset: 'classic', players: 3, bad: 'BAD_CARD', given: '♥5♠5♦K' },
  { name: 'guandan', preset: 'standard', players: 4, bad: 'BAD_CARD', given: '♥5♠5♦K' },
];
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const seed = insecureSeed(1);

describe.each(GAMES)('$name', ({ name, preset, players, bad, given }) => {
  const driver = require(`../${name}/driver`);
  const each = (value) => Array(players).fill(value);
  let game;
  let rules;
  beforeAll(async () => {
    const paili = await require(['mahjong', 'doudizhu'].includes(name) ? 'paili' : `paili/${name}`);
    game = (await paili.load())[name];
    rules = game.rules(preset);
  });

  /** Plays a coin room with top-ups and restores, and ends it early after `length` actions. */
  function playForCoins(roomRules, number, length) {
    const random = seededRandom(number);
    const seats = roomRules.table({ seed }).view('all').seats.length;
    const paidIn = Array.from({ length: seats }, () => random(12));
    let table = roomRules.table({ seed: insecureSeed(number), hands: 3, balances: paidIn });
    const clients = viewersOf(table).map((viewer) => ({ viewer, view: table.view(viewer) }));
    function check() {
      for (const client of clients) {
        for (const event of overTheWire(table.events(client.viewer, client.view.seq))) {
          client.view = game.applyEvent(client.view, event);
        }
        assert.deepEqual(client.view, table.view(client.viewer));
      }
      const { balances, totals, ledger, result } = table.view('all');
      const moved = (side, seat) => sum(ledger.map((line) => (line[side] === seat) * line.amount));
      const inHand = (seat) => (result ? 0 : moved('to', seat) - moved('from', seat));
      assert.ok(balances.every((balance) => balance >= 0));
      assert.deepEqual(
        balances,
        paidIn.map((amount, seat) => amount + totals[seat] + inHand(seat)),
      );
    }
    for (let count = 0; count < length && !table.finished; count++) {
      const { seat, action } = nextStep(table, driver, random);
      if (random(table.view(seat).balances[seat] ? 50 : 3) === 0) {
        paidIn[seat] += 5;
        table.topUp(seat, 5);
      } else {
        assert.deepEqual(table.act(seat, action), { ok: true });
      }
      if (random(8) === 0) table = game.restore(table.save());
      check();
    }
    table.abort({ settle: number % 4 > 0 });
    check();
    const replay = game.replay(overTheWire(game.restore(table.save()).record()));
    if (table.view('all').result) {
      assert.deepEqual(replay.at(replay.length).totals, table.view('all').totals);
    }
    return table.events('all');
  }

  test('a coin room never overdraws, through top-ups, saves, aborts and replays', () => {
    const presets = [preset, preset, preset, preset, ...game.presets];
    const events = presets.flatMap((each, number) =>
      playForCoins(game.rules(each), number, 150 + 31 * (number % 8)),
    );
    const types = new Set(events.map(({ type }) => type));
    expect([types.has('paid'), types.has('toppedUp')]).toEqual([true, true]);
  });

  test('a coin room keeps every promise of a table', () => {
    const coinRules = { table: (setup) => rules.table({ ...setup, balances: each(3) }) };
    const table = checkRoom(game, driver, coinRules, { seed: 2, hands: 2, seen: new Set() });
    expect(sum(table.view('all').balances)).toBe(3 * players);
  });

  test('seats that can afford everything pay as in any other room', () => {
    const [plain, rich] = [undefined, each(1e9)].map((balances) => {
      const table = rules.table({ seed, hands: 2, balances });
      playOn(table, driver, seededRandom(3));
      return table.events('all').filter(({ type }) => type !== 'dealt');
    });
    expect(rich).toEqual(plain);
  });

  test('bad balances and top-ups are refused, and change nothing', () => {
    for (const balances of [[], [5], each(-1), each(1.5), each('5'), each(1e15), 5]) {
      expect(codeThrownBy(() => rules.table({ seed, balances }))).toBe('BAD_OPTION');
    }
    expect(() => rules.table({ seed }).topUp(0, 5)).toThrow(/balances/);
    const table = rules.table({ seed, balances: each(5) });
    const saved = table.save();
    for (const amount of [0, -1, 0.5, '5', NaN, 1e15, undefined]) {
      expect(codeThrownBy(() => table.topUp(0, amount))).toBe('BAD_OPTION');
    }
    expect(codeThrownBy(() => table.topUp(players, 5))).toBe('BAD_SEAT');
    expect(codeThrownBy(() => table.abort({ settle: 'yes' }))).toBe('BAD_OPTION');
    expect(table.save()).toEqual(saved);
    table.abort();
    expect(() => table.topUp(0, 5)).toThrow(/finished/);
  });

  test('a later hand is dealt as scripted, after a restore, and the others as by the seed', () => {
    const pieces = game.parse(given);
    const handsOf = (deals) => {
      const table = game.restore(rules.table({ seed, hands: 3, deals }).save());
      playOn(table, driver, seededRandom(5));
      const dealt = table.events('all').filter(({ type }) => type === 'dealt');
      for (const view of dealt) driver.checkConserved({ ...view, options: rules.options });
      return [1, 2].map((number) => dealt.find(({ handNumber }) => handNumber === number).seats);
    };
    const [first, second] = handsOf([null, { hands: [null, pieces] }]);
    expect(first).toEqual(handsOf([])[0]);
    const rest = [...second[1].hand];
    expect(pieces.filter((piece) => !rest.splice(rest.indexOf(piece) >>> 0, 1).length)).toEqual([]);
  });

  test('a deal that cannot be made is refused when the table opens', () => {
    const [piece] = game.parse(given);
    const codeOf = (deal) => codeThrownBy(() => rules.table({ seed, deals: [{}, deal] }));
    expect(codeOf({ hands: [Array(5).fill(piece)] })).toBe('TOO_MANY_COPIES');
    expect(codeOf({ hands: [[200]] })).toBe(bad);
    expect(codeOf({ hands: [['3']] })).toBe(bad);
    expect(codeOf({ hands: [Array(28).fill(piece)] })).toMatch(/BAD_(HAND_SIZE|OPTION)/);
    expect(codeOf({ draws: Array(140).fill(piece) })).toBe('BAD_OPTION');
    expect(codeOf({ hand: [] })).toBe('BAD_OPTION');
    expect(() => rules.table({ seed, deals: Array(17).fill({}) })).toThrow(/at most 16/);
    const fixed = { [driver.pieces]: driver.shuffledPieces(rules, seededRandom(1)) };
    expect(() => rules.table({ seed, ...fixed, deals: [{ hands: [[piece]] }] })).toThrow(/deals/);
  });

  if (name === 'mahjong') return;

  test('a rank with no suit stands for any card of it, after the exact ones', () => {
    const deals = [{ hands: [game.parse('555'), game.parse('♠5')] }];
    const { seats } = rules.table({ seed, deals }).view('all');
    expect(seats[0].hand.filter((card) => game.rankOf(card) === 5).length).toBeGreaterThan(2);
    expect(seats[1].hand).toContain(game.parse('♠5')[0]);
  });

  test('stats agree with the settled hands, and leave out an aborted one', () => {
    const table = rules.table({ seed, hands: 30 });
    const random = seededRandom(8);
    const results = [];
    const bombs = each(0);
    while (results.length < 12) {
      const { seat, action } = nextStep(table, driver, random);
      const before = table.view('all');
      table.act(seat, action);
      const { result, seats } = table.view('all');
      if (action.type === 'play' && /bomb|rocket|Flush|joker/i.test(seats[seat].lastPlay.type)) {
        bombs[seat]++;
      }
      if (result && !before.result) results.push(result);
    }
    playOn(table, driver, random, (steps) => steps.length < 15);
    table.abort({ settle: true });
    const hasWon = ({ winner, ledger }, seat) =>
      winner === seat || ledger.some((line) => line.reason !== 'bomb' && line.to === seat);
    expect(table.stats()).toMatchObject(
      bombs.map((count, seat) => ({
        bombs: count,
        wins: results.filter((result) => hasWon(result, seat)).length,
        bestGain: Math.max(0, ...results.map(({ deltas }) => deltas[seat])),
      })),
    );
    expect(sum(bombs)).toBeGreaterThan(0);
  });
});

test('Dou Dizhu: the farmers share what a short landlord has, and a spring is counted', async () => {
  const { doudizhu } = await require('paili').load();
  const hands = ['3456789TJQKA222', '333444555666777BR'].map((text) => doudizhu.parse(text));
  const deals = [{ hands, draws: doudizhu.parse('TJQ') }];
  const table = doudizhu.rules('classic', { base: 10 }).table({ seed, deals, balances: [7, 0, 0] });
  const play = (seat, text) => {
    const left = table.view(seat).hand;
    const take = (rank) => left.splice(left.map(doudizhu.rankOf).indexOf(rank), 1)[0];
    const cards = doudizhu.parse(text).map(take);
    expect(table.act(seat, { type: 'play', cards })).toEqual({ ok: true });
  };
  const passes = () => [2, 0].forEach((seat) => table.act(seat, { type: 'pass' }));
  table.act(0, { type: 'bid', score: 3 });
  expect(table.view(0).kitty.map(doudizhu.rankOf).sort()).toEqual([10, 11, 12]);
  play(0, '3');
  play(1, 'BR');
  passes();
  play(1, '333444555666777');
  expect(table.view(0)).toMatchObject({ balances: [0, 4, 3], totals: [-7, 4, 3] });
  expect(table.stats()).toEqual([
    { wins: 0, bombs: 0, springs: 0, bestGain: 0 },
    { wins: 1, bombs: 1, springs: 1, bestGain: 4 },
    { wins: 1, bombs: 0, springs: 1, bestGain: 3 },
  ]);
});
