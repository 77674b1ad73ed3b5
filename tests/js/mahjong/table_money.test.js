/** What each option of birds, kong money and the wall's end pays, on a fixed wall. */
const { load } = require('paili');
const { stage } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const PLAIN = '123456789m4599s';
const open = (preset, options, setup) => stage(mahjong, mahjong.rules(preset, options), setup);
const tiles = (text) => mahjong.parse(text);

describe('birds', () => {
  test.each([
    [{}, '1p 5p 9p 1s', 3, 8],
    [{ count: 4, extraWithoutWild: 0 }, '2p 中 3p 4p 1s', 1, 4],
    [{ count: 0, extraWithoutWild: 0 }, '1p', 0, 2],
    [{ noneIsAll: true }, '2p 3p 4p', 3, 8],
    [{ noneIsAll: true }, '2p 3p 5p', 1, 4],
    [{ mode: 'rank' }, '中 1p', 1, 12],
    [{ count: 6, reserve: false }, '1p 5p', 2, 6],
    [{ noneIsAll: true, reserve: false }, '', 0, 2],
  ])('%j turning %s hits %i for a share of %i', (birds, turned, hits, share) => {
    const game = open('hongzhong', { birds }, { hands: [PLAIN], draws: `3s ${turned}`, spare: 0 });
    const { result, aside } = game.play('0 zimo').all();
    expect(result.wins[0]).toMatchObject({ value: 2, hits, share, birds: aside });
    expect(result.deltas[0]).toBe(3 * share);
  });

  test('the extra bird counts only for the winner without a wild', () => {
    const setup = { hands: ['', PLAIN, '123456789p488s中'] };
    const game = open('hongzhong', { discardWin: true }, { ...setup, draws: '3s 2p 1p 9p' });
    const { wins } = game.play('0 drop, 1 hu, 2 hu').all().result;
    expect(wins.map(({ birds }) => birds)).toEqual([tiles('219p'), tiles('21p')]);
    expect(game.deltas()).toEqual([-10, 6, 4, 0]);
  });

  test.each([
    [0, '159p东'],
    [1, '26p南中'],
    [2, '37p西发'],
    [3, '48p北白'],
  ])('seat %i after the dealer hits on %s alone', (seat, own) => {
    const hitsOn = (horses) => {
      const birds = { count: tiles(horses).length };
      const hands = [...Array(seat).fill(''), PLAIN];
      const setup = { hands, draws: `${'_ '.repeat(seat)}3s ${horses}` };
      const game = open('guangdong', { wilds: [], birds }, setup);
      for (let before = 0; before < seat; before++) game.play(`${before} drop`);
      return game.play(`${seat} zimo`).all().result.wins[0].hits;
    };
    expect([hitsOn(own), hitsOn('123456789p1234567z')]).toEqual([4, 4]);
  });

  test.each([
    [true, 2],
    [false, 0],
  ])('with reserve %s the hand is drawn with %i tiles left', (reserve, wallCount) => {
    const { table } = open('hongzhong', { birds: { reserve } }, { spare: 58 });
    while (!table.finished) {
      const [seat] = table.waitingOn();
      table.act(seat, table.legalActions(seat).at(-1));
    }
    expect(table.view(0)).toMatchObject({ wallCount, result: { wallEnded: true } });
  });
});

describe('kong money', () => {
  const late = { hands: ['', '333s9p1111m'], draws: '3s _ _ _ 7p', tail: '_' };
  const holdBack = '0 drop, 1 peng, 1 discard 9p, 2 drop, 3 drop, 0 drop, .';

  test.each([
    ['paid', [-1, 3, -1, -1]],
    ['unpaid', [0, 0, 0, 0]],
  ])('lateKong %s', (lateKong, deltas) => {
    const game = open('hongzhong', { lateKong }, late).play(`${holdBack}, 1 kong 3s, .`);
    expect(game.deltas()).toEqual(deltas);
  });

  test('lateKong forbidden', () => {
    expect(open('hongzhong', {}, late).play(holdBack).offers(1, 'gang')).toEqual(['gang 1m']);
  });

  test('a kong is not late after another kong in the same turn', () => {
    const setup = { hands: ['', '33s9p1111m'], draws: '3s _ _ _ 3s', tail: '_ _' };
    const game = open('hongzhong', {}, setup).play(`${holdBack}, 1 kong 1m, 1 kong 3s, .`);
    expect(game.deltas()).toEqual([-3, 9, -3, -3]);
  });

  test('kongPay sets each amount, and null turns them off', () => {
    const deltasWith = (kongPay) =>
      open('hongzhong', { kongPay, base: 10 }, { hands: ['', '333s1111m'], draws: '3s' })
        .play('0 drop, 1 gang 3s, 1 kong 1m')
        .deltas();
    expect(deltasWith({ claimed: 5, concealed: 3 })).toEqual([-80, 140, -30, -30]);
    expect(deltasWith(null)).toEqual([0, 0, 0, 0]);
  });

  test('drawVoidsKongs gives it back after a draw', () => {
    const setup = { hands: ['1111m'], draws: '_', tail: '_', spare: 2 };
    const game = open('hongzhong', { drawVoidsKongs: true }, setup).play('0 kong 1m, 0 drop, .');
    expect(game.all().result.deltas).toEqual([0, 0, 0, 0]);
    expect(
      game
        .all()
        .ledger.map(({ reason }) => reason)
        .join(),
    ).toBe('kong,kong,kong,refund,refund,refund');
  });

  const afterKong = { hands: ['1111p', PLAIN], voids: 'mpsm', draws: '2p', tail: '3s' };

  test.each([
    ['off', [4, 0, -2, -2]],
    ['full', [-2, 6, -2, -2]],
    ['refund', [-2, 2, 0, 0]],
  ])('kongTransfer %s', (kongTransfer, deltas) => {
    const game = open('xuezhan', { kongTransfer }, afterKong).play('0 kong 1p, 0 drop, 1 hu');
    expect(game.deltas()).toEqual(deltas);
  });

  test('a kong that was transferred is not also refunded', () => {
    const setup = { ...afterKong, hands: ['1111p258p147s369s', PLAIN], spare: 0 };
    const game = open('xuezhan', {}, setup).play('0 kong 1p, 0 drop, 1 hu');
    expect(game.all().result.standings[0]).toEqual({ seat: 0, state: 'notReady', value: 0 });
    expect(game.all().ledger.filter(({ reason }) => reason === 'refund')).toEqual([]);
  });

  test('a refund reaches a payer who has left', () => {
    const setup = { hands: ['1111p258p147s369s', PLAIN], voids: 'mpsm', draws: '2p 3s', tail: '_' };
    const game = open('xuezhan', {}, { ...setup, spare: 0 }).play('0 kong 1p, 0 drop, 1 zimo');
    expect(game.all().ledger).toContainEqual({ from: 0, to: 1, reason: 'refund', amount: 2 });
  });

  test("fedKongWin 'selfDraw' has every seat pay", () => {
    const setup = { hands: ['', '111234567m4599s'], voids: 'mpsm', draws: '1m', tail: '3s' };
    const game = open('xuezhan', { fedKongWin: 'selfDraw' }, setup);
    expect(game.play('0 drop, 1 gang 1m, 1 zimo').deltas()).toEqual([-7, 17, -5, -5]);
  });
});

describe("the wall's end", () => {
  const hands = ['222333m55888s99s', '123456789m1145p', '14578899m12467s', '14m147s12456789p'];
  const setup = { hands, voids: 'pspm', draws: '_', spare: 0 };
  const ended = (options) => open('xuezhan', options, setup).play('0 drop, .');

  test.each([
    [{ checkReady: false }, [16, 16, 16, -48]],
    [{ checkPigs: false }, [4, 2, -3, -3]],
    [{ cap: 3, base: 10 }, [100, 90, 50, -240]],
    [{ cap: 0 }, [18, 17, 13, -48]],
    [{ checkPigs: false, checkReady: false, refundKongs: false }, [0, 0, 0, 0]],
  ])('with %j pays %j', (options, deltas) => {
    expect(ended(options).all().result.deltas).toEqual(deltas);
  });

  test('the result says how each seat stood, and shows the hands', () => {
    const { result, seats } = ended({}).table.view('spectator');
    expect(result.standings.map(({ state, value }) => `${state} ${value}`)).toEqual([
      'ready 2',
      'ready 1',
      'notReady 0',
      'pig 0',
    ]);
    expect(seats.every(({ hand }) => hand.length === 13)).toBe(true);
  });

  test('a wait whose copies are all visible still counts, and the best wait is paid', () => {
    const dead = { hands: ['123456789m4699s', '1112345678999p', '555s147m147s2589m'] };
    const game = open('xuezhan', { players: 3 }, { ...dead, voids: 'psp', draws: '5s', spare: 1 });

    game.play('0 drop, 2 gang 5s, 2 drop, .');
    expect(game.all().result.standings.map(({ value }) => value)).toEqual([1, 8, 0]);
  });

  test.each([
    [true, 0],
    [false, 6],
  ])('refundKongs %s', (refundKongs, kept) => {
    const kong = { hands: ['1111p258p147s369s'], voids: 'mpsm', draws: '2p', tail: '_', spare: 0 };
    const options = { refundKongs, checkReady: false };
    expect(open('xuezhan', options, kong).play('0 kong 1p, 0 drop, .').deltas()[0]).toBe(kept);
  });
});
