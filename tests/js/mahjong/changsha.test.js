/** The preset `changsha`, played through tables. The sums are model-labelled. */
const { load } = require('paili');
const { stage } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const SMALL = '123m234m345p78s22p';
const ROUND = '0 drop, 1 drop, 2 drop, 3 drop';
const NO_BIRDS = { birds: null };
const tiles = (text) => mahjong.parse(text);

const deal = (setup, options) => stage(mahjong, mahjong.rules('changsha', options), setup);

/** Every seat that is asked gives its answer, or passes. */
function answer(game, answers = {}) {
  for (const seat of game.table.waitingOn()) {
    expect(game.table.act(seat, { type: answers[seat] ?? 'pass' })).toEqual({ ok: true });
  }
  return game;
}

function start(setup, options) {
  const game = deal(setup, options);
  return game.all().phase === 'revealing' ? answer(game) : game;
}

function botChoice({ table }, seat) {
  const view = table.view(seat);
  return mahjong.rulesOf(view).bot().choose(view).type;
}

test('its options alone are the game, and warn of nothing', () => {
  const { options, warnings } = mahjong.rules('changsha');
  expect(mahjong.rules('standard', JSON.parse(JSON.stringify(options))).options).toEqual(options);
  expect(warnings).toEqual([]);
});

describe('wins', () => {
  test.each([
    [{ 1: SMALL }, '9p 9p 9s 4m 1s', '0 drop, 1 drop, 2 drop, 1 hu', [0, 1, -1, 0]],
    [{ 1: SMALL }, '9p 9s 2m 6p', '0 drop, 1 zimo', [-8, 16, -4, -4]],
    [{ 2: '1133446677889m' }, '9p 9p 9p 9p 9m 5s 4p', `${ROUND}, 0 drop, 2 hu`, [-28, 0, 28, 0]],
    [{ 0: '111m333m444s77p99p' }, '8p 8p 8p 8p 7p 2s 3s', `${ROUND}, 0 zimo`, [35, -14, -14, -7]],
    [{ 3: '2225588m2558s25p' }, '9p 8p 1m 3m', '0 drop, 1 drop, 3 hu', [0, -6, 0, 6]],
    [{ 1: SMALL }, '9s 3m 4m', '0 drop, 1 hu', [-7, 7, 0, 0]],
    [{ 2: '1111m3344s6677p9p' }, '8p 9p 4m 4m', '0 drop, 1 drop, 2 hu', [0, -12, 12, 0]],
  ])('%j, drawing %s', (hands, draws, script, deltas) => {
    expect(start({ hands, draws }).play(`${script}, .`).deltas()).toEqual(deltas);
  });

  test('a small win needs a pair of 2, 5 or 8, unless 假将胡 lets a rare tile lift that', () => {
    const rules = mahjong.rules('changsha');
    const [hand, lucky] = [tiles('123m234m345p789s33p'), { selfDraw: true, lastTile: true }];
    expect(rules.score(hand, lucky)).toBeNull();
    expect(rules.with({ fans: { haidi: { anyPair: true } } }).score(hand, lucky).value).toBe(6);
  });

  test('four melds are a big hand with any pair', () => {
    const melds = ['123m', '456m', '123s', '789p'].map((run) => ({
      type: 'chi',
      tiles: tiles(run),
    }));
    expect(mahjong.rules('changsha').score(tiles('99s'), { melds, selfDraw: true }).value).toBe(6);
  });

  test('a stake is added after the birds', () => {
    const setup = { hands: { 1: SMALL }, draws: '9p 9s 2m 6p', stakes: [1, 2, 0, 3] };
    const game = start(setup, { stakes: [0, 1, 2, 3] }).play('0 drop, 1 zimo');
    expect(game.deltas()).toEqual([-11, 26, -6, -9]);
  });

  test('birds may add instead of doubling', () => {
    const [dealer, , stakes] = mahjong.rules('changsha').options.payments;
    const payments = [dealer, { on: ['win', 'opening'], per: 'bird', add: 1 }, stakes];
    const game = start({ hands: { 1: SMALL }, draws: '9p 9s 2m 6p' }, { payments });
    expect(game.play('0 drop, 1 zimo').deltas()).toEqual([-4, 10, -3, -3]);
  });
});

describe('opening hands', () => {
  const WHOLE = undefined;
  const MORE = {
    jiejiegao: { value: 1, when: { opening: true, groups: '11a 22a 33a', anyRank: true } },
    jintong: { value: 1, when: { opening: true, groups: '22s 22p' } },
    yizhihua: {
      value: 1,
      when: {
        opening: true,
        tileCount: { min: 1, max: 1, of: '258m258s258p' },
        kinds: { of: '5m5s5p' },
      },
    },
  };

  test.each([
    ['2m7777s12346789p', ['sixi'], '7777s'],
    ['13469m1347s1369p', ['banbanhu'], WHOLE],
    ['1256789s125689p', ['queyise'], WHOLE],
    ['2m333s777p125689p', ['liuliushun'], '333s777p'],
    ['299m1999s125699p', ['santong'], '99m99s99p'],
    ['1257s7777p12999p', ['sixi', 'queyise', 'liuliushun'], WHOLE],
    ['2m1s66777889p123p', ['jiejiegao'], '667788p', MORE],
    ['19m22679s122679p', ['jintong'], '22s22p', MORE],
    ['13469m1347s1359p', ['yizhihua'], WHOLE, MORE],
  ])('%s is %j', (hand, ids, shown = hand, fans = {}) => {
    const game = answer(deal({ hands: { 1: hand } }, { ...NO_BIRDS, fans }), { 1: 'reveal' });
    const { opening, hand: hidden } = game.table.view(2).seats[1];
    expect([opening.fans.map(({ id }) => id), hidden]).toEqual([ids, undefined]);
    expect(opening.tiles).toEqual(mahjong.rules().sort(tiles(shown)));
    expect(game.deltas()).toEqual([-2, 4, -1, -1].map((each) => each * ids.length));
    expect(game.all()).toMatchObject({ phase: 'playing', turn: 0 });
  });

  test('the dice are the birds, and `settle` pays the same', () => {
    const hand = '2m7777s12346789p';
    const rolls = new Set();
    for (let seed = 1; seed < 9; seed++) {
      const game = answer(deal({ hands: { 1: hand }, seed }), { 1: 'reveal' });
      const { dice } = game.all();
      const hits = (seat) => dice.filter((die) => [1, seat].includes((die - 1) % 4)).length;
      const dues = [2 << hits(0), 0, 1 << hits(2), 1 << hits(3)];
      const deltas = [-dues[0], dues[0] + dues[2] + dues[3], -dues[2], -dues[3]];
      const seats = [{}, { openingHand: tiles(hand) }, {}, {}];
      expect(game.deltas()).toEqual(deltas);
      expect(mahjong.rules('changsha').settle({ seats, dice }).deltas).toEqual(deltas);
      rolls.add(deltas.join());
    }
    expect(rolls.size).toBeGreaterThan(2);
  });

  test.each([
    ['2m7777s12346789p', undefined, 'needs `dice`'],
    ['2m7777s', [1, 2], 'must be a whole dealt hand'],
    [SMALL, [1, 2], 'has no opening fan'],
  ])('`settle` refuses %s with dice %j', (hand, dice, message) => {
    const seats = [{}, { openingHand: tiles(hand) }, {}, {}];
    expect(() => mahjong.rules('changsha').settle({ seats, dice })).toThrow(message);
  });

  test("the dealer's draw counts, bots and time-outs reveal, and a pass shows nothing", () => {
    const game = deal({ hands: ['2m777s123456789p'], draws: '7s' });
    expect([botChoice(game, 0), game.table.defaultAction(0).type]).toEqual(['reveal', 'reveal']);
    expect(answer(game).all().seats[0].opening).toBeUndefined();
    expect(game.deltas()).toEqual([0, 0, 0, 0]);
  });

  test('each can be turned off', () => {
    const game = deal({ hands: { 1: '299m1999s125699p' } }, { fans: { santong: false } });
    expect(game.table.waitingOn()).not.toContain(1);
  });
});

describe('kongs', () => {
  const KONGER = '777p123m456m55s78s';
  const kong = (tail, hands, options) =>
    start(
      { hands: { 1: KONGER, ...hands }, draws: '9p 7p', tail },
      { ...NO_BIRDS, ...options },
    ).play('0 drop, .');

  test('only a hand that stays ready may turn tiles', () => {
    expect(kong('').offers(1)).toEqual(['gang 7p', 'kaigang 7p']);
    expect(kong('', { 1: '777p123m456m19s47s' }).offers(1)).toEqual(['gang 7p']);
    expect(botChoice(kong(''), 1)).toBe('kaigang');
  });

  test('a plain kong takes one tile, and gives no big hand', () => {
    const game = kong('9s').play('1 kong 7p, 1 zimo');
    expect([game.fans(), game.deltas()]).toEqual([['pinghu'], [-2, 4, -1, -1]]);
  });

  test.each([
    ['9s 1p', 2, 1],
    ['1p 6s', 2, 1],
    ['9s 6s', 2, 2],
    ['9s 1p 9s 6s', 4, 3],
  ])('turning %s', (tail, kongDraws, hits) => {
    const game = kong(tail, {}, { kongDraws }).play('1 kaigang 7p');
    const view = game.table.view(1);
    expect(game.table.view(2).kongTiles).toEqual(tail.split(' ').flatMap(tiles));
    expect(view.actions).toEqual([{ type: 'hu' }]);
    expect(mahjong.rulesOf(view).score(view.hand, mahjong.contextOf(view)).value).toBe(6 * hits);
    expect(game.play('1 zimo').deltas()).toEqual([-7, 19, -6, -6].map((each) => each * hits));
  });

  test('tiles that miss are discards that can only be won on, and the hand is locked', () => {
    const game = kong('8p 6p', { 2: '66p88p' }).play('1 kaigang 7p');
    expect(game.all()).toMatchObject({ phase: 'playing', turn: 2, kongTiles: [] });
    expect(game.all().seats[1]).toMatchObject({ locked: true, river: [25, 23] });
  });

  test('each seat wins on its own tile, and twice on two', () => {
    const hands = { 2: '123s789m22s123p45p', 3: '123s789m22p999s12p' };
    const game = kong('3p 6p', hands).play('1 kaigang 7p');
    const view = game.table.view(3);
    expect(mahjong.contextOf(view).offered).toBe(tiles('3p')[0]);
    expect(game.play('2 hu, 3 hu, .').deltas()).toEqual([0, -18, 12, 6]);
    expect(game.all().result.nextDealer).toBe(1);
  });

  test('a discard can be claimed for one', () => {
    const game = start({ hands: { 2: KONGER }, draws: '7p', tail: '9s 1p' }, NO_BIRDS).play(
      '0 drop',
    );
    const view = game.table.view(2);
    const claims = mahjong.rulesOf(view).claims(view.hand, 24, mahjong.contextOf(view));
    expect(claims.map(({ type }) => type)).toEqual(['gang', 'kaigang', 'peng']);
    game.table.act(2, claims[1]);
    expect(game.play('2 zimo').deltas()).toEqual([-7, -6, 19, -6]);
  });
});

describe('the last tile', () => {
  const IDLE = ['1479m1479s14789p', '2689m1369s13469p'];
  const hands = [IDLE[0], IDLE[1], SMALL, '456m456m567p55s78p'];
  const offer = (last) => start({ hands, draws: `1s ${last}`, spare: 0 }).play('0 drop, .');

  test('goes to the nearest ready seat that wants it, and serves as both birds', () => {
    const game = offer('6s');
    expect([game.all().phase, game.table.waitingOn()]).toEqual(['offering', [2, 3]]);
    expect([botChoice(game, 2), game.table.defaultAction(2).type]).toEqual(['take', 'pass']);
    answer(game, { 2: 'take', 3: 'take' }).play('2 zimo');
    expect(game.deltas()).toEqual([-7, -24, 37, -6]);
  });

  test('must be discarded if it does not win, and others may win on it', () => {
    const game = answer(offer('6s'), { 3: 'take' });
    expect(game.table.legalActions(3)).toEqual([{ type: 'discard', tile: tiles('6s')[0] }]);
    expect(game.play('3 drop, 2 hu').deltas()).toEqual([0, 0, 6, -6]);
  });

  test('decides who deals after a draw', () => {
    expect(answer(offer('1s'), { 3: 'take' }).play('3 drop').all().result.nextDealer).toBe(3);
    expect(answer(offer('1s')).all()).toMatchObject({ wallCount: 1, result: { nextDealer: 2 } });
  });
});
