/** Payments for each payer, played through a table on a fixed wall. */
const { load, insecureSeed } = require('paili');
const { stage } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

/** It waits on 3s or 6s. */
const PLAIN = '123456789m4599s';
const GAVE = { payer: { gaveTile: true } };
const open = (options, setup, preset = 'standard') =>
  stage(mahjong, mahjong.rules(preset, options), setup);

describe("the presets' worked payments", () => {
  /** 清一色 and 清龙 with more: the test reads the total from the result. */
  const FLUSH = '1234567892355m';

  test.each([
    ['guobiao', '0 drop, 1 hu', (t) => [-8 - t, 24 + t, -8, -8]],
    ['guobiao', '0 drop, 1 zimo', (t) => [-8 - t, 24 + 3 * t, -8 - t, -8 - t]],
    ['hongkong', '0 drop, 1 hu', (p) => [-2 * p, 4 * p, -p, -p]],
    ['hongkong', '0 drop, 1 zimo', (p) => [-2 * p, 6 * p, -2 * p, -2 * p]],
  ])('%s: %s, with a flower paid once', (preset, script, deltasFor) => {
    const draws = script.includes('zimo') ? '9p 4m' : '4m';
    const setup = { hands: ['', `${FLUSH.replace('55m', '5m')} 1f`], draws, tail: '5m' };
    const { result } = open({}, setup, preset).play(script).all();
    const [{ value, share }] = result.wins;
    expect(value).toBeGreaterThanOrEqual(32);
    expect([share, result.deltas]).toEqual([value, deltasFor(value)]);
  });

  /** Every hand is worth `tai`, and the dealer has kept the deal through `repeats` drawn hands. */
  test.each([
    [1, null, 3, 0, 0, [-9, 25, -8, -8]],
    [1, 2, 0, 0, 0, [0, 5, -5, 0]],
    [0, 1, 2, 1, 0, [10, -10, 0, 0]],
    [0, null, 4, 2, 0, [42, -14, -14, -14]],
    [1, null, 6, 1, 0, [-14, 36, -11, -11]],
    [0, null, 21, 2, 16, [78, -26, -26, -26]],
  ])(
    'taiwan: seat %i from %j, %i tai, %i repeats, cap %i',
    (seat, from, tai, streak, cap, deltas) => {
      const off = Object.keys(mahjong.rules('taiwan').options.fans).map((id) => [id, false]);
      const fans = { ...Object.fromEntries(off), flat: { value: tai, when: {} } };
      const rules = mahjong.rules('taiwan', { fans, cap });
      const hand = mahjong.parse('123456789m123p4599s6s');
      expect(rules.settle({ streak, wins: [{ seat, from, hand }] }).deltas).toEqual(deltas);
    },
  );

  test('taiwan: the dealer tai grows with the streak at a table', () => {
    const rules = mahjong.rules('taiwan');
    const table = rules.table({ seed: insecureSeed(3), hands: 40 });
    const bot = rules.bot({ level: 'normal' });
    const streaks = new Set();
    while (!table.finished) {
      const [seat] = table.waitingOn();
      const { phase } = table.view(seat);
      table.act(seat, bot.choose(table.view(seat)));
      const { result, dealer, streak = 0 } = table.view('spectator');
      for (const { from, to, amount } of phase === 'settled' ? [] : (result?.ledger ?? [])) {
        const deals = from === dealer || to === dealer;
        expect(amount).toBe(5 + result.wins[0].value + (deals ? 1 + 2 * streak : 0));
        streaks.add(deals && streak);
      }
    }
    expect([...streaks]).toEqual(expect.arrayContaining([false, 0, 1]));
  }, 60000);
});

describe('terms', () => {
  const discardWin = (options, stakes) =>
    open(options, { hands: ['', PLAIN], draws: '3s', stakes })
      .play('0 drop, 1 hu')
      .deltas();

  test.each([
    [{ payments: [{ add: 2 }, { times: 3 }] }, 9],
    [{ payments: [{ times: 3 }, { add: 2 }] }, 5],
    [{ payments: [{ set: 4, add: 1, times: 3, divideBy: 2, atMost: 9 }] }, 8],
    [{ payments: [{ add: 4 }, { add: 2, of: 'value' }] }, 7],
    [{ payments: [{ add: 4 }, { add: 2, of: 'amount' }] }, 15],
    [{ payments: [{ per: 'run', times: 2 }] }, 16],
    [{ payments: [{ per: 'pung', set: 9 }] }, 1],
    [{ payments: [{ on: ['kong'], add: 9 }] }, 1],
    [{ payments: [{ add: 2 }], base: 10 }, 30],
    [{ payments: [{ when: GAVE, add: 2 }], paysForAll: GAVE }, 5],
    [{ payments: [{ per: 'tile', times: 1000 }], base: 1000000 }, 4e9],
  ])('%j makes a payment of 1 into %i', (options, amount) => {
    expect(discardWin(options)).toEqual([-amount, amount, 0, 0]);
  });

  test("stakes add both parties' picks, unless a term counts them", () => {
    const options = { stakes: [0, 1, 2, 3], discardPaidBy: 'all' };
    expect(discardWin(options, [1, 2, 0, 3])).toEqual([-4, 13, -3, -6]);
    const payments = [{ per: 'stake', times: 2 }];
    expect(discardWin({ ...options, payments }, [1, 2, 0, 3])).toEqual([-8, 44, -4, -32]);
  });

  test('a kong is refunded to each payer as it was priced', () => {
    const setup = {
      hands: ['', '8888s'],
      draws: '1z 2z',
      tail: '3z',
      spare: 0,
      stakes: [1, 2, 0, 3],
    };
    const game = open({ wilds: [], wallReserve: 0 }, setup, 'zhengzhou').play('0 drop, 1 kong 8s');
    expect(game.deltas()).toEqual([-5, 14, -3, -6]);
    expect(game.play('1 drop, .').all().result.deltas).toEqual([0, 0, 0, 0]);
  });
});

describe('what is paid at the end', () => {
  test('a concealed kong priced by its tile pays nothing until then', () => {
    const setup = { hands: ['6666p', PLAIN], draws: '1z', tail: '6s' };
    const game = open({ winRequires: [] }, setup, 'shanxi').play('0 kong 6p');
    expect(game.table.view(2).ledger).toEqual([]);
    // The undeclared dealer pays 26 three times and its own 5, and loses its kong.
    expect(game.play('0 drop, 1 hu').deltas()).toEqual([-83, 83, 0, 0]);
  });

  test('a tally turns a tile, shows every hand, and knows the first discard', () => {
    const hands = ['2468m2468s24679p', PLAIN, '123456789p11s22m', '4689m2578s13579p'];
    const game = open({ readyLock: false }, { hands, draws: '1s 8p 9m 6s 6m' }, 'guiyang');
    game.play('0 drop, 2 peng, 2 discard 2m, 3 drop, 0 drop, 1 zimo');
    const { seats, aside, result } = game.table.view('spectator');
    expect(aside).toEqual(mahjong.parse('6m'));
    expect(seats.map(({ hand }) => hand.length)).toEqual([13, 14, 10, 13]);
    expect(result.standings.map(({ state }) => state)).toEqual(['notReady', 'ready', 'notReady']);
    // Each pays 3 for the win, 1 for the winner's 7m, and 4 for seat 2's 111s and 8p. Seat 0 owes
    // seat 2 two more for the first 1s, and seat 3 owes seats 1 and 2 three for the first 8p.
    expect(result.deltas).toEqual([-10, 11, 13, -14]);
  });
});

test.each([
  [{ payments: [{}] }, 'payments[0] does nothing'],
  [{ payments: [{ add: 1 }, { times: 2, of: 'value' }] }, 'payments[1] has `of`'],
  [{ payments: [{ when: { gaveTile: true }, add: 1 }] }, 'asks about the payer'],
  [{ payments: [{ when: { fans: ['nothing'] }, add: 1 }] }, '`fans` that are unknown'],
  [{ payments: [{ when: { payer: { wilds: 1 } }, add: 1 }] }, "the payer's concealed tiles"],
  [{ paysForAll: { payer: { suits: 1 } } }, "paysForAll asks about the payer's concealed"],
  [{ payments: [{ on: ['kong'], per: 'wild', add: 1 }] }, 'can be `on` wins alone'],
  [{ fans: { own: { value: 1, when: {}, per: 'bird' } } }, 'which only a payment can'],
  [{ kongPay: { concealed: 2, byPoints: true } }, 'would give a concealed kong away'],
  [{ kongPay: { withWin: true } }, 'withWin needs atEnd'],
  [{ kongPay: { atEnd: true }, afterWin: 'leave' }, "atEnd needs afterWin: 'end'"],
  [{ tally: { value: 1 } }, 'tally counts nothing'],
  [{ tally: { value: 2, tiles: '1s', rivers: true, first: 1 } }, 'tally.first needs'],
  [{ birds: { count: 2, mode: 'seat', onPayers: true } }, "a term of payments with per: 'bird'"],
  [{ discardPaidBy: 'all', multiWin: true, afterWin: 'stay' }, 'more payments than a ledger holds'],
])('%j is refused', (options, message) => {
  expect(() => mahjong.rules('standard', options)).toThrow(message);
});
