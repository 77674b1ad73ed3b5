/** The deal, turns, claim windows and what each viewer sees of them. */
const { load, insecureSeed } = require('paili');
const { codeThrownBy } = require('../table/play');
const { stage, tilesOf } = require('./stage');

let mahjong;
beforeAll(async () => ({ mahjong } = await load()));

const PLAIN = '123456789m4599s';
const OTHER = '123456789p4588s';
const open = (preset, options, setup) => stage(mahjong, mahjong.rules(preset, options), setup);
const tiles = (text) => mahjong.parse(text);
const ascending = (list) => [...list].sort((a, b) => a - b);

describe('the deal', () => {
  test.each([13, 16])('gives %i tiles to each seat from the dealer on, who draws', (handSize) => {
    const rules = mahjong.rules('standard', { players: 3, handSize });
    const wall = tilesOf(rules.options);
    const view = rules.table({ seed: insecureSeed(1), wall, dealer: 2 }).view('all');
    const block = (n) => wall.slice(n * handSize, (n + 1) * handSize);
    const drawn = wall[3 * handSize];
    expect(view.seats.map(({ hand }) => hand)).toEqual(
      [block(1), block(2), [...block(0), drawn]].map(ascending),
    );
    expect(view).toMatchObject({ turn: 2, drawn, wall: wall.slice(3 * handSize + 1) });
  });

  test('a fixed wall is for the first hand alone', () => {
    const game = open('standard', {}, { draws: '_', spare: 0, rounds: 2 });
    game.play('0 drop, 0 ready, 1 ready, 2 ready, 3 ready');
    expect(game.all()).toMatchObject({ handNumber: 2, wallCount: 136 - 53, result: null });
  });

  test.each([
    ['BAD_OPTION', (wall) => wall.slice(0, 52)],
    ['BAD_TILE', (wall) => [27, ...wall]],
    ['BAD_TILE', (wall) => [200, ...wall]],
    ['TOO_MANY_COPIES', (wall) => [0, ...wall]],
  ])('a bad wall is %s', (code, spoil) => {
    const rules = mahjong.rules('hongzhong');
    const wall = spoil(tilesOf(rules.options));
    expect(codeThrownBy(() => rules.table({ seed: insecureSeed(1), wall }))).toBe(code);
  });

  test('a set too small for its players answers queries, but opens no table', () => {
    const rules = mahjong.rules('standard', { suits: ['wan'], honors: [] });
    expect(() => rules.table({ seed: insecureSeed(1) })).toThrow(/players and handSize need 53/);
    expect(
      rules
        .with({ players: 2 })
        .table({ seed: insecureSeed(1) })
        .waitingOn(),
    ).toEqual([0]);
  });

  test('flowers are laid down and replaced from the tail, and each adds 1', () => {
    const setup = { hands: ['123456789m459s1f'], draws: '2f', tail: '3f 9s 3s' };
    const game = open('standard', { flowers: true }, setup).play('0 zimo');
    expect(game.table.view('spectator').seats[0].flowers).toEqual(tiles('132f'));
    expect(game.all().result.wins[0]).toMatchObject({ value: 2, share: 5 });
    expect(game.deltas()).toEqual([15, -5, -5, -5]);
  });

  test('a flower with no replacement ends the wall', () => {
    const game = open('standard', { flowers: true }, { draws: '_ 1f', spare: 0 }).play('0 drop, .');
    expect(game.all().result).toMatchObject({ wallEnded: true, wins: [] });
  });
});

describe('turned wilds', () => {
  test.each([
    ['3m', 1, '4m'],
    ['9s', 1, '1s'],
    ['8p', 2, '91p'],
    ['北', 2, '中发'],
    ['白', 1, '东'],
    ['1f 2f 5s', 1, '6s'],
  ])('%s turned, with wildFlip %i, makes %s wild', (tail, wildFlip, wilds) => {
    const { table } = open('guangdong', { wildFlip, flowers: true }, { tail, draws: '_' });
    expect(table.view(1)).toMatchObject({ wilds: tiles(wilds), aside: tiles(tail) });
    expect(mahjong.rulesOf(table.view(1)).options.wilds).toEqual(tiles(wilds));
  });

  test('kinds that the set lacks are skipped', () => {
    const wildsWith = (honors) =>
      open('guangdong', { honors, wildFlip: 2 }, { tail: '中' }).all().wilds;
    expect([wildsWith([27, 31]), wildsWith([31])]).toEqual([[27, 31], [31]]);
  });

  test.each([[[]], [[33]]])('fixed wilds %j replace the flip', (wilds) => {
    expect(open('guangdong', { wilds }, {}).all()).toMatchObject({ wilds, aside: [] });
  });
});

describe('a claim window', () => {
  const crowded = { hands: ['', '12s', '33s', PLAIN], draws: '3s' };

  test('asks only the seats with a claim, and only the next seat may chi', () => {
    const game = open('standard', {}, { hands: ['', '1245s', '12s', '333s'], draws: '3s' });
    game.play('0 drop');
    expect(game.table.waitingOn()).toEqual([1, 3]);
    expect(game.offers(1)).toEqual(['chi 12s', 'chi 24s', 'chi 45s', 'pass']);
    expect(game.offers(3)).toEqual(['gang 3s', 'peng', 'pass']);
  });

  test.each([
    ['3 hu', 'finished', []],
    ['2 peng', 'claiming', [1, 3]],
    ['2 peng, 3 pass', 'playing', [2]],
    ['1 chi 21s, 3 pass', 'claiming', [2]],
    ['1 chi 21s, 3 pass, 2 pass', 'playing', [1]],
  ])('after %s is %s', (script, phase, waiting) => {
    const game = open('standard', {}, crowded).play(`0 drop, ${script}`);
    expect([game.all().phase, game.table.waitingOn()]).toEqual([phase, waiting]);
  });

  test('one seat may win or peng, another may win; the first pengs, and the other wins', () => {
    const game = open('standard', {}, { hands: ['', '123456789p3388s', PLAIN], draws: '3s' });
    expect(game.play('0 drop').offers(1)).toEqual(['hu', 'peng', 'pass']);
    expect(game.play('1 peng, 2 hu').deltas()).toEqual([-1, 0, 1, 0]);
  });

  test.each([
    [false, [0, -1, 1, 0], 2],
    [true, [1, -2, 1, 0], 1],
  ])('with multiWin %s the deltas are %j, and seat %i deals next', (multiWin, deltas, dealer) => {
    const setup = { hands: [PLAIN, '', OTHER], draws: '_ 3s', rounds: 2 };
    const game = open('standard', { multiWin }, setup).play('0 drop, 1 drop, 0 hu, 2 hu');
    expect(game.deltas()).toEqual(deltas);
    expect(game.all().aside).toEqual(tiles('3s'));
    expect(game.play('0 ready, 1 ready, 2 ready, 3 ready').all().dealer).toBe(dealer);
  });

  test('with askAll every seat is asked, and the window waits for them all', () => {
    const game = open('standard', { askAll: true, chi: false }, crowded).play('0 drop, 3 hu');
    expect([game.table.waitingOn(), game.offers(1)]).toEqual([[1, 2], ['pass']]);
    expect(game.play('2 peng, 1 pass').deltas()).toEqual([-1, 0, 0, 1]);
  });

  test('with askAll no viewer can tell whether anyone could claim', () => {
    const seenWith = (hand) => {
      const game = open(
        'standard',
        { askAll: true },
        {
          hands: ['1112223334445z', '555666777z1199m', hand, '222333444m1111p'],
          draws: '3s 7p',
        },
      );
      game.play('0 drop, 3 pass, 2 pass, 1 pass');
      return [0, 1, 3, 'spectator'].map((who) => [game.table.events(who), game.table.view(who)]);
    };
    expect(seenWith('234567p3388s789s')).toEqual(seenWith('2589p1479s5678m9p'));
  });

  test('no viewer is told who else is asked, or that a win was passed', () => {
    const seenWith = (hands, answer) => {
      const game = open(
        'standard',
        { chi: false },
        {
          hands: ['1112223334445z', ...hands, '555666777z1111p'],
          draws: '3s 7p',
        },
      );
      game.play(`0 drop, ${answer}`);
      return [0, 3, 'spectator'].map((who) => [game.table.events(who), game.table.view(who)]);
    };
    const idle = '2589p1479s5678m9p';
    expect(seenWith([PLAIN, idle], '1 pass')).toEqual(
      seenWith([idle, '2468m2468p33678s'], '2 pass'),
    );
  });

  test('after a chi or a peng the seat may only discard', () => {
    const setup = { hands: ['', '1111m23m123p3388s'], draws: '3s' };
    const game = open('standard', {}, setup).play('0 drop, 1 peng');
    expect(game.offers(1)).toEqual([]);
    expect([game.refusal('1 zimo'), game.refusal('1 kong 1m')]).toEqual(
      Array(2).fill('NOT_ALLOWED'),
    );
    expect(game.all().seats[1].melds).toEqual([{ type: 'peng', tiles: tiles('333s'), from: 0 }]);
  });
});

describe('kongs', () => {
  const pengThenDraw = { hands: ['', '33s5z', PLAIN], draws: '3s _ _ _ 3s', tail: '7z' };
  const untilFourth = '0 drop, 1 peng, 1 discard 5z, 2 drop, 3 drop, 0 drop, .';

  test('peng, then draw the fourth tile: a kong is offered', () => {
    const game = open('standard', {}, pengThenDraw).play(untilFourth);
    expect(game.offers(1)).toEqual(['gang 3s']);
    game.play('1 kong 3s');
    expect([game.table.waitingOn(), game.offers(2)]).toEqual([[2], ['hu', 'pass']]);
    expect(game.table.view(0).pendingKong).toEqual({ seat: 1, tile: 11 });
    expect(game.play('2 pass').table.view(1)).toMatchObject({ drawn: 31, pendingKong: null });
    expect(game.all().seats[1].melds).toEqual([
      { type: 'gang', tiles: tiles('3333s'), kind: 'added', from: 0 },
    ]);
  });

  test('a robbed kong stays a peng', () => {
    const game = open('standard', {}, pengThenDraw).play(`${untilFourth}, 1 kong 3s, 2 hu`);
    expect(game.all().seats[1]).toMatchObject({ count: 10, melds: [{ type: 'peng' }] });
    expect(game.all().result.wins[0]).toMatchObject({ kind: 'robbedKong', from: 1, tile: 11 });
  });

  test('with robKong off it cannot be robbed', () => {
    const game = open('standard', { robKong: 'off' }, pengThenDraw);
    expect(game.play(`${untilFourth}, 1 kong 3s`).all()).toMatchObject({
      phase: 'playing',
      turn: 1,
    });
  });

  test('none is offered without a replacement to draw', () => {
    const offered = (preset, spare) => {
      const game = open(preset, {}, { hands: ['1111m', '333s'], draws: '3s', spare });
      return [...game.offers(0, 'gang'), ...game.play('0 drop').offers(1, 'gang')];
    };
    expect([offered('standard', 0), offered('hongzhong', 2)]).toEqual([[], []]);
    expect(offered('standard', 1)).toEqual(['gang 1m', 'gang 3s']);
    expect(offered('hongzhong', 3)).toEqual(['gang 1m', 'gang 3s']);
  });

  test("a concealed kong's tile is hidden from other viewers", () => {
    const seenWith = (hand, tile) => {
      const setup = { hands: [hand, PLAIN, OTHER, '1122667788s123m'], draws: '1p', tail: '2p' };
      const { table } = open('standard', {}, setup).play(`0 kong ${tile}`);
      expect(table.view(0).seats[0].melds[0].tiles).toEqual(tiles(tile.repeat(4)));
      return [1, 'spectator'].map((who) => [table.events(who), table.view(who)]);
    };
    expect(seenWith('1111222333444z', '1z')).toEqual(seenWith('1112222333444z', '2z'));
  });
});

describe('wilds at the table', () => {
  test('three melds down with 55m中中: no peng of 5m, which would leave no legal discard', () => {
    const setup = { hands: ['', '112233s55m中中789p'], draws: '1s _ _ 2s _ _ 3s _ _ 5m' };
    const script = `0 drop, 1 peng, 1 discard 7p, 2 drop, 3 drop, 0 drop, 1 peng, 1 discard 8p,
      2 drop, 3 drop, 0 drop, 1 peng, 1 discard 9p, 2 drop, 3 drop, 0 drop`;
    expect(open('hongzhong', {}, setup).play(script).offers(1, 'peng')).toEqual([]);
    const free = open('hongzhong', { wildDiscard: true }, setup);
    expect(free.play(script).offers(1, 'peng')).toEqual(['peng']);
  });

  test('a wild is not claimed, not konged, and helps no claim', () => {
    const options = { wilds: [11], wildsWin: 0 };
    const game = open('standard', options, { hands: ['', '1233s', PLAIN], draws: '3s 1s' });
    expect(game.play('0 drop').all()).toMatchObject({ phase: 'playing', turn: 1 });
    expect(open('standard', options, { hands: ['3333s'] }).offers(0, 'gang')).toEqual([]);
    const rules = mahjong.rules('standard', options);
    expect(rules.claims(tiles('233s147m1z'), 10, { fromPrevious: true })).toEqual([]);
    expect(rules.claims(tiles('133s147m1z'), 10, { fromPrevious: true })).toEqual([]);
  });

  test('wildDiscard', () => {
    const refusal = (wildDiscard) =>
      open('hongzhong', { wildDiscard }, { draws: '中' }).refusal('0 drop');
    expect([refusal(false), refusal(true)]).toEqual(['WILD_NOT_DISCARDABLE', undefined]);
  });

  test('a hand of nothing but wilds after a draw may discard one', () => {
    const setup = { hands: ['1111222233334m'], draws: '4m', tail: '4m 4m 中 中' };
    const game = open('hongzhong', {}, setup).play('0 kong 1m, 0 kong 2m, 0 kong 3m, 0 kong 4m');
    expect(game.offers(0, 'discard')).toEqual(['discard 7z']);
  });
});

describe('the time-out action', () => {
  const timeOut = (game, seat) => game.table.defaultAction(seat);

  test('takes a win, and passes on any other claim', () => {
    const game = open('standard', {}, { hands: ['', '333s', PLAIN], draws: '3s' }).play('0 drop');
    expect([timeOut(game, 1), timeOut(game, 2)]).toEqual([{ type: 'pass' }, { type: 'hu' }]);
    expect(timeOut(open('standard', {}, { hands: [PLAIN], draws: '3s' }), 0)).toEqual({
      type: 'hu',
    });
  });

  test('discards the drawn tile, or else the last legal one in sort order', () => {
    const setup = { hands: ['1111m2579s13468p'], draws: '2m' };
    expect(timeOut(open('hongzhong', {}, setup), 0)).toEqual({ type: 'discard', tile: 1 });
    expect(timeOut(open('hongzhong', {}, { ...setup, draws: '中' }), 0).tile).toBe(25);
    expect(timeOut(open('xuezhan', {}, { ...setup, voids: 'smmm' }), 0).tile).toBe(17);
    const afterPeng = open('standard', { wilds: [0] }, { hands: ['', '1m33s7z'], draws: '3s' });
    expect(timeOut(afterPeng.play('0 drop, 1 peng'), 1).tile).toBe(0);
  });

  test('exchanges from, and voids, the shortest suit that it can, and is ready', () => {
    const setup = { hands: ['', '1234567m12s1289p'], draws: '_', spare: 0, rounds: 2 };
    expect(timeOut(open('xueliu', {}, setup), 1)).toEqual({
      type: 'exchange',
      tiles: tiles('128p'),
    });
    expect(timeOut(open('xuezhan', {}, setup), 1)).toEqual({ type: 'void', suit: 'tiao' });
    expect(timeOut(open('standard', {}, setup).play('0 drop, .'), 1)).toEqual({ type: 'ready' });
  });
});

describe('queries beside the table', () => {
  const claims = (preset, hand, tile, context, options) =>
    mahjong.rules(preset, options).claims(tiles(hand), tiles(tile)[0], context);

  test('claims lists hu, gang, peng and chi, by the rules', () => {
    const hand = '123456m2233344s';
    const chi = (text) => ({ type: 'chi', tiles: tiles(text) });
    const melds = [{ type: 'gang', tile: 11 }, { type: 'peng' }];
    expect(claims('standard', '123m1233345s999p', '3s', { fromPrevious: true })).toEqual([
      { type: 'hu' },
      ...melds,
      chi('12s'),
      chi('24s'),
      chi('45s'),
    ]);
    expect(claims('standard', hand, '3s')).toEqual([{ type: 'hu' }, ...melds]);
    expect(claims('standard', hand, '3s', {}, { minValue: 2 })).toEqual(melds);
    expect(claims('hongzhong', hand, '3s', { fromPrevious: true })).toEqual(melds);
    expect(claims('xuezhan', hand, '3s', { voidSuit: 'tiao' })).toEqual([]);
    expect(claims('hongzhong', '55m中中', '5m')).toEqual([]);
    expect(claims('standard', '8m12s1z', '9m', { fromPrevious: true })).toEqual([]);
    expect(claims('standard', '1m123z', '4z', { fromPrevious: true })).toEqual([]);
  });

  test.each([
    ['BAD_HAND_SIZE', '11m', 0],
    ['BAD_TILE', '1m', 27],
    ['BAD_TILE', '1m', '3'],
    ['BAD_TILE', '1m', 257],
    ['TOO_MANY_COPIES', '1111m', 0],
    ['BAD_OPTION', '1m', 0, { fromPrevious: 1 }],
  ])('claims throws %s for %s and %j', (...[code, hand, tile, context]) => {
    const rules = mahjong.rules('hongzhong');
    expect(codeThrownBy(() => rules.claims(tiles(hand), tile, context))).toBe(code);
  });

  test("contextOf has the seat's melds and void suit, and all that it sees elsewhere", () => {
    const setup = { hands: ['1111p', '339s', '77m5s'], voids: 'mppm', draws: '3s 9m', tail: '7m' };
    const game = open('xuezhan', {}, setup);
    game.play('0 kong 1p, 0 drop, 2 peng, 2 discard 5s, 3 drop, 0 drop, .');
    const { melds, seen, voidSuit } = mahjong.contextOf(game.table.view(2));
    expect([melds, voidSuit]).toEqual([[{ type: 'peng', tiles: tiles('777m'), from: 0 }], 'tong']);
    expect(ascending(seen)).toEqual(ascending(game.all().seats.flatMap(({ river }) => river)));
    expect(mahjong.contextOf(game.table.view(1)).seen).toHaveLength(3 + 3);
    expect(codeThrownBy(() => mahjong.contextOf({}))).toBe('BAD_VIEW');
  });
});
