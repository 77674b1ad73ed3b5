/** What each table option changes, on a fixed wall. */
const { load } = require('paili');
const { stage } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const PLAIN = '123456789m4599s';
const OTHER = '123456789p4588s';
const READY = '0 ready, 1 ready, 2 ready, 3 ready';
const open = (preset, options, setup) => stage(mahjong, mahjong.rules(preset, options), setup);
const tiles = (text) => mahjong.parse(text);

test('a view from a newer server may list a fan that is off and unknown here', () => {
  const view = mahjong.rules('xuezhan').table().view(0);
  const fans = { ...view.options.fans, fireworks: false };
  const newer = { ...view, options: { ...view.options, fans } };
  expect(mahjong.checkAction(newer, view.actions[0])).toEqual({ ok: true });
  expect(mahjong.rulesOf(newer).options).toEqual(view.options);
  expect(fans.fireworks).toBe(false);
});

describe('winning', () => {
  test('discardWin in hongzhong is one share from the discarder', () => {
    const setup = { hands: ['', PLAIN], draws: '3s 1p 2p 3p' };
    expect(open('hongzhong', {}, setup).play('0 drop').offers(1, 'hu')).toEqual([]);
    const game = open('hongzhong', { discardWin: true }, setup).play('0 drop, 1 hu');
    expect(game.deltas()).toEqual([-4, 4, 0, 0]);
  });

  test('minValue withholds a cheap win, but not the same hand self-drawn', () => {
    const game = open('standard', { minValue: 2 }, { hands: ['', PLAIN], draws: '3s 6s' });
    expect(game.play('0 drop').offers(1, 'hu')).toEqual([]);
    expect(game.play('.').offers(1, 'hu')).toEqual(['hu']);
  });

  test.each([
    [4, 1],
    [3, 2],
  ])('mustWinInLast %i, with four tiles left, leaves %i answers', (mustWinInLast, answers) => {
    const options = { mustWinInLast, chi: false };
    const game = open('standard', options, { hands: [OTHER, PLAIN], draws: '3s', spare: 4 });
    expect(game.table.legalActions(0).length > 1).toBe(answers > 1);
    const later = open('standard', options, { hands: ['', PLAIN], draws: '3s', spare: 4 });
    expect(later.play('0 drop').offers(1)).toEqual(['hu', 'pass'].slice(0, answers));
  });

  test.each([
    [true, [-6, 6, 0, 0]],
    [false, [-2, 6, -2, -2]],
  ])('liability %s, after one seat fed three melds', (liability, deltas) => {
    const setup = { hands: ['', '112233z567z4599s'], draws: '1z _ _ 2z _ _ 3z _ _ _ 3s' };
    const game = open('standard', { liability }, setup);
    game.play(`0 drop, 1 peng, 1 discard 5z, 2 drop, 3 drop, 0 drop, 1 peng, 1 discard 6z, 2 drop,
      3 drop, 0 drop, 1 peng, 1 discard 7z, 2 drop, 3 drop, 0 drop, 1 zimo`);
    expect(game.deltas()).toEqual(deltas);
  });

  test.each([
    ['天胡', [PLAIN], '3s', '0 zimo', ['tianhu', 'zimo']],
    ['地胡', ['', PLAIN], '_ 3s', '0 drop, 1 zimo', ['dihu', 'zimo']],
    ['no 地胡 after a meld', ['1111z', PLAIN], '_ 3s', '0 kong 1z, 0 drop, 1 zimo', ['zimo']],
    [
      'no 天胡 on a second draw',
      [PLAIN],
      '_ _ _ _ 3s _',
      '0 drop, 1 drop, 2 drop, 3 drop, 0 zimo',
      ['zimo'],
    ],
  ])('%s', (_, hands, draws, script, fans) => {
    const options = { fans: { pinghu: false, tianhu: true, dihu: true }, combine: 'sum' };
    expect(open('standard', options, { hands, draws }).play(script).fans()).toEqual(fans);
  });

  test.each([
    ['the last tile', '_ 3s', '0 drop, 1 zimo', true],
    ['the discard after it', '3s', '0 drop, 1 hu', true],
    ['the discard before it', '3s _', '0 drop, 1 hu', false],
    ['the discard after a peng of that', '1z', '0 drop, 2 peng, 2 discard 3s, 1 hu', false],
  ])('海底 on %s', (_, draws, script, counts) => {
    const options = { fans: { haidi: true }, combine: 'sum' };
    const game = open('standard', options, { hands: ['', PLAIN, '11z3s'], draws, spare: 0 });
    expect(game.play(script).fans().includes('haidi')).toBe(counts);
  });

  test("a fan can ask for a pung of the seat's wind, counted from the dealer", () => {
    const fans = { menfeng: { value: 3, when: { seatWindPung: true } } };
    const valueWith = (dealer) =>
      open('standard', { fans }, { dealer, hands: ['', '', '123456m4599s222z'], draws: '3s' })
        .play(`${dealer} drop, 2 hu`)
        .all().result.wins[0].value;
    expect([valueWith(1), valueWith(0)]).toEqual([3, 1]);
  });
});

describe('passing', () => {
  const waiting = { hands: [PLAIN, '', '', ''], draws: '_ 3s 6s 3s _ 6s' };

  test('passedWin holds until the seat next draws', () => {
    const game = open('standard', { passedWin: true }, waiting).play('0 drop, 1 drop, 2 drop');
    expect(game.offers(0, 'hu')).toEqual([]);
    expect(game.play('3 drop, 0 drop, 1 drop').offers(0, 'hu')).toEqual(['hu']);
    expect(open('standard', {}, waiting).play('0 drop, 1 drop, 2 drop').offers(0)).toContain('hu');
  });

  test('a win of more fan is still offered, even above the cap', () => {
    const setup = { hands: ['123m456m3334599s'], voids: 'pmmm', draws: '_ 6s 3s' };
    for (const cap of [4, 0]) {
      const game = open('xuezhan', { cap, fans: { pinghu: { value: 4 } } }, setup);
      expect(game.play('0 drop, 1 drop').offers(0)).toContain('hu');
      expect(game.play('2 drop').offers(0)).toContain('hu');
    }
  });

  test('taking a peng instead is passing, and declining a self-draw is not', () => {
    const options = { passedWin: true };
    const pengs = open('standard', options, { hands: ['', '123456789m3388s'], draws: '3s 9m' });
    expect(pengs.play('0 drop, 1 peng, 1 discard 9m, 2 drop').offers(1, 'hu')).toEqual([]);
    const declines = open('standard', options, { hands: [PLAIN], draws: '3s 6s' });
    expect(declines.play('0 drop, 1 drop').offers(0, 'hu')).toEqual(['hu']);
  });

  test.each(['1 hu', '3 pass, 1 hu'])(
    'a seat beaten by a nearer winner has not passed: %s',
    (script) => {
      const options = { passedWin: true, afterWin: 'leave' };
      const game = open('standard', options, { hands: ['', PLAIN, '', OTHER], draws: '3s 6s' });
      expect(game.play(`0 drop, ${script}, 2 drop`).offers(3, 'hu')).toEqual(['hu']);
    },
  );

  test.each([
    [true, []],
    [false, ['peng']],
  ])('passedPeng %s', (passedPeng, offers) => {
    const setup = { hands: ['1122z'], draws: '_ 1z 1z 2z' };
    const game = open('standard', { passedPeng }, setup).play('0 drop, 1 drop, 2 drop');
    expect(game.offers(0, 'peng')).toEqual(offers);
    expect(game.play('3 drop').offers(0, 'peng')).toEqual(['peng']);
  });
});

describe('readyLock', () => {
  const round = '1 drop, 2 drop, 3 drop, .';

  test('offers ting on each discard that leaves the hand ready', () => {
    const setup = { hands: [PLAIN], draws: '7s' };
    expect(open('standard', { readyLock: true }, setup).offers(0)).toEqual(['ting 4s', 'ting 7s']);
    expect(open('standard', {}, setup).refusal('0 ting 7s')).toBe('NOT_ALLOWED');
  });

  test('a locked hand discards only what it draws, and claims no peng', () => {
    const game = open('standard', { readyLock: true }, { hands: [PLAIN], draws: '1z 9s _ _ 2z' });
    expect(game.play('0 ting 1z, 1 drop').offers(0)).toEqual([]);
    game.play('2 drop, 3 drop, .');
    expect(game.table.legalActions(0)).toEqual([{ type: 'discard', tile: 28 }]);
    expect(game.refusal('0 discard 1m')).toBe('HAND_LOCKED');
    expect(game.table.view('spectator').seats[0].locked).toBe(true);
  });

  test.each([
    ['111m456789p4599s', ['gang 1m']],
    ['1112m456789p999s', []],
  ])('locked on %s, the kongs of 1m are %j', (hand, kongs) => {
    const locked = (draws) =>
      open('standard', { readyLock: true }, { hands: [hand], draws }).play('0 ting 1z');
    expect(locked('1z _ _ _ 1m').play(round).offers(0, 'gang')).toEqual(kongs);
    expect(locked('1z 1m').play('1 drop').offers(0, 'gang')).toEqual(kongs);
  });

  test('a locked hand wins on a wild that it may not discard, or else lets it go', () => {
    const actionsWith = (options) =>
      open('hongzhong', { readyLock: true, ...options }, { hands: [PLAIN], draws: '1p _ _ _ 中' })
        .play(`0 ting 1p, ${round}`)
        .table.legalActions(0);
    expect(actionsWith({})).toEqual([{ type: 'hu' }]);
    expect(actionsWith({ wildSuits: [] })).toEqual([{ type: 'discard', tile: 31 }]);
  });
});

describe('the exchange and the void suit', () => {
  const hands = ['111m19s', '222m', '333m', '444m'];
  const picks = '0 exchange 111m, 1 exchange 222m, 2 exchange 333m, 3 exchange 444m';

  test('three held tiles of one suit are picked in secret', () => {
    const game = open('xueliu', {}, { hands });
    const before = [1, 'spectator'].map((viewer) => game.table.view(viewer));
    expect(['11m9s', '444m', '11m'].map((text) => game.refusal(`0 exchange ${text}`))).toEqual([
      'NOT_ALLOWED',
      'NOT_HELD',
      'BAD_ACTION',
    ]);
    game.play('0 exchange 111m');
    expect(game.table.view(0).seats[0].picked).toEqual(tiles('111m'));
    expect([1, 'spectator'].map((viewer) => game.table.view(viewer))).toEqual(before);
  });

  test('one direction, from the seed, holds for all', () => {
    const directions = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const { table } = open('xueliu', {}, { hands, seed }).play(picks);
      const events = table.events('all').filter(({ type }) => type === 'exchanged');
      for (const { from, tiles: got } of events) expect(got).toEqual([from, from, from]);
      directions.add(events.map(({ seat, from }) => (seat - from + 4) % 4).join(''));
      expect(table.view(0).phase).toBe('voiding');
    }
    expect([...directions].sort()).toEqual(['1111', '2222', '3333']);
  });

  test('void choices are hidden until all have chosen', () => {
    const game = open('xuezhan', {}, {}).play('0 void m, 1 void s, 2 void p');
    const seenBy = (viewer) => game.table.view(viewer).seats.map(({ voidSuit }) => voidSuit);
    expect(seenBy(1)).toEqual([null, 'tiao', null, null]);
    expect(game.all().seats[0].count).toBe(14);
    game.play('3 void m');
    expect(seenBy('spectator')).toEqual(['wan', 'tiao', 'tong', 'wan']);
  });

  test('the void suit is discarded first, and is not claimed or konged', () => {
    const game = open('xuezhan', {}, { hands: ['11112m5s', '222m'], voids: 'mmsp' });
    expect(game.offers(0)).toEqual([]);
    expect(game.refusal('0 discard 5s')).toBe('VOID_SUIT_FIRST');
    expect(game.play('0 discard 2m').all()).toMatchObject({ phase: 'playing', turn: 1 });
  });

  test('only a suit of the set can be void', () => {
    const game = open('xuezhan', { players: 2, suits: ['tiao', 'tong'] }, {});
    expect(game.table.legalActions(0).map(({ suit }) => suit)).toEqual(['tiao', 'tong']);
  });
});

describe('after a win', () => {
  const twoWin = { hands: ['', PLAIN, OTHER], voids: 'mpmm', draws: '3s' };

  test('play goes on after the farthest winner, whose hand stays hidden till the end', () => {
    const game = open('xuezhan', {}, { ...twoWin, spare: 1 }).play('0 drop, 2 hu, 1 hu');
    const { turn, seats } = game.table.view('spectator');
    expect([turn, seats[1].hand]).toEqual([3, undefined]);
    expect(seats[1].wins).toEqual([{ kind: 'discard', tile: 11, from: 0 }]);
    expect(JSON.stringify(game.table.events('spectator'))).not.toContain('pinghu');
    game.table.act(3, game.table.defaultAction(3));
    expect(game.play('.').table.view('spectator').seats[1].hand).toEqual(tiles(PLAIN));
  });

  test('a loser keeps its hand hidden', () => {
    const { table } = open('standard', {}, twoWin).play('0 drop, 1 hu');
    expect(table.view(0).seats.map(({ hand }) => !!hand)).toEqual([true, true, false, false]);
    expect(table.view(0).result.wins[0].hand).toEqual(tiles('123456789m34599s'));
  });

  test('a winner that stays sets its tile aside and is locked', () => {
    const game = open('xuezhan', { afterWin: 'stay' }, { ...twoWin, draws: '_ 3s' });
    const { aside, seats, turn } = game.play('0 drop, 1 zimo').all();
    expect([aside, seats[1].hand, seats[1].locked, turn]).toEqual([[11], tiles(PLAIN), true, 2]);
  });

  test.each([
    ['winner', '_ _ 3s', '0 drop, 1 drop, 2 zimo', 2],
    ['winner', '_', '0 drop', 0],
    ['rotate', '_ _ 3s', '0 drop, 1 drop, 2 zimo', 1],
    ['rotate', '_', '0 drop', 1],
  ])('nextDealer %s, after %s and %s, is seat %i', (nextDealer, draws, script, dealer) => {
    const setup = { hands: ['', '', PLAIN], draws, spare: 0, rounds: 2 };
    const game = open('standard', { nextDealer }, setup).play(`${script}, .`);
    expect(game.all().result.nextDealer).toBe(dealer);
    expect(game.play(READY).all()).toMatchObject({ dealer, turn: dealer });
  });

  test('the first of several winners in turn deals next', () => {
    const setup = { ...twoWin, draws: '_ _ 3s _ _ 6s', spare: 0 };
    const game = open('xuezhan', {}, setup).play('0 drop, 1 drop, 2 zimo, 3 drop, 0 drop, 1 zimo');
    expect(game.all().result.nextDealer).toBe(2);
  });
});

test('the longest hand, with three wins on each tile and every fan, is all in the result', () => {
  const own = Array.from({ length: 23 }, (_, i) => [`own${i}`, { value: 1000, when: {} }]);
  const rules = mahjong.rules('standard', {
    ...{ afterWin: 'stay', multiWin: true, chi: false, wilds: [32, 33], wildsWin: 2 },
    ...{ base: 1000000, combine: 'sum', fans: Object.fromEntries(own) },
  });
  const hands = ['发发', '发发', '白白', '白白'];
  const { table } = stage(mahjong, rules, { hands });
  while (!table.finished) {
    const [seat] = table.waitingOn();
    const { drawn } = table.view(seat);
    const action = seat ? { type: 'hu' } : { type: 'discard', tile: drawn };
    expect(table.act(seat, action)).toEqual({ ok: true });
  }
  const { result } = mahjong.restore(table.save()).view(1);
  expect([result.wins.length, result.ledger.length]).toEqual([252, 252]);
  expect(result.wins[251].fans.filter(({ value }) => value === 1000)).toHaveLength(own.length);
});
