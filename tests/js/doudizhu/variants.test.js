/** Two players, 不洗牌 and the optional readings. The expected answers are model-labelled. */
const { insecureSeed, load } = require('paili');
const { range } = require('./reference');
const { SUITED_DECK, errorOf } = require('./support');

let doudizhu;
let parse;
beforeAll(async () => {
  ({ doudizhu } = await load());
  ({ parse } = doudizhu);
});

const rankOf = (card) => card % 32;
const seed = insecureSeed(1);

/** Seat 0 holds a straight of ten, 2222, B, R and a 5; the kitty is 567 unless one is given. */
function openTable(options, kitty = '♦5 ♣6 ♣7') {
  const pool = SUITED_DECK.filter((card) => rankOf(card) > 4 && !parse(kitty).includes(card));
  const take = (rank) =>
    pool.splice(
      pool.findIndex((card) => rankOf(card) === rank),
      1,
    )[0];
  const hands = options?.kittyBonus
    ? pool.splice(0, 34)
    : parse('56789TJQKA 2222 BR 5  5 66 77 888 999 TTT JJJ').map(take);
  const deck = [...hands, ...parse(kitty), ...pool];
  return doudizhu.rules('twoPlayer', options).table({ seed, deck, hands: 2 });
}

/** Takes each move for the seat in turn: an action's type, or the ranks of a play. */
function play(table, moves) {
  for (const move of moves.split(' ')) {
    const [seat] = table.waitingOn();
    const hand = [...table.view(seat).hand];
    const take = (rank) =>
      hand.splice(
        hand.findIndex((card) => rankOf(card) === rank),
        1,
      )[0];
    const action = /^[a-z]/.test(move)
      ? { type: move }
      : { type: 'play', cards: parse(move).map(take) };
    expect([move, table.act(seat, action)]).toEqual([move, { ok: true }]);
  }
  return table.view('all');
}

describe('twoPlayer', () => {
  test.each([
    ['call pass', {}, 0, 0, 1],
    ['call rob pass', {}, 1, 1, 2],
    ['call rob rob rob rob', {}, 0, 4, 16],
    ['pass call pass', {}, 1, 0, 1],
    ['pass call rob rob rob rob', {}, 1, 4, 16],
    ['call pass', { concession: 'robsPlusOne' }, 0, 1, 1],
    ['call rob pass', { minConceded: 2 }, 1, 2, 2],
    ['call rob rob rob pass', { minConceded: 2, robMultipliers: [2, 4, 5, 6] }, 1, 3, 5],
    ['call rob pass', { concession: 'none' }, 1, undefined, 2],
  ])('%s with %j', (moves, options, landlord, conceded, multiplier) => {
    const view = play(openTable(options), moves);
    expect(view).toMatchObject({ phase: 'playing', landlord, turn: landlord, multiplier });
    expect(view.conceded).toBe(conceded);
    expect(view.seats.map(({ count }) => count)).toEqual(landlord ? [17, 20] : [20, 17]);
  });

  test('two passes deal again, and one pass ends a trick', () => {
    expect(play(openTable(), 'pass pass')).toMatchObject({ phase: 'bidding', redeals: 1 });
    expect(play(openTable(), 'call pass 5 pass')).toMatchObject({ turn: 0, last: null });
  });

  test('the farmer wins at or below the cards conceded', () => {
    const opening = 'call rob rob rob pass 5 2 pass 56789TJQKA pass 5 pass';
    expect(play(openTable(), `${opening} B`).result).toBeNull();
    expect(play(openTable(), `${opening} BR`).result).toMatchObject({ winner: 0, robs: 3 });
    const { result, seats } = play(openTable(), `${opening} 222`);
    expect(seats[0].count).toBe(2);
    expect(result).toMatchObject({ antiSpring: true, multiplier: 16, deltas: [16, -16] });
  });

  test('the landlord must play every card', () => {
    const table = openTable();
    const view = play(
      table,
      'call rob rob pass 5 6 B pass 56789TJQKA pass 2222 pass 5 pass 6 pass 7 pass',
    );
    expect([view.conceded, view.seats[0].count, view.phase]).toEqual([2, 1, 'playing']);
    expect(play(table, 'R').result).toMatchObject({ spring: false, bombs: 1, deltas: [8, -8] });
  });

  test('a spring doubles the stake, which is paid once', () => {
    const moves = 'call pass 56789TJQKA pass 222267 pass 55 pass B pass R';
    expect(play(openTable(), moves).result).toMatchObject({ spring: true, deltas: [2, -2] });
  });

  test('hints and bots take a play that leaves only the conceded cards', () => {
    const table = openTable();
    play(table, 'call rob rob rob pass 5 B pass 56789TJQKA pass');
    const view = table.view(0);
    const rules = doudizhu.rulesOf(view);
    expect(doudizhu.format(rules.hints(view.hand)[0].cards.map(rankOf))).toBe('2222');
    expect(rules.with({ conceded: 0 }).hints(view.hand.slice(0, 5))[0].type).toBe('single');
    expect(rules.hints(view.hand.slice(0, 5))[0].type).toBe('bomb');
    expect(doudizhu.rulesOf(table.view(1)).options.conceded).toBeUndefined();
    for (const level of ['easy', 'normal', 'hard']) {
      expect(rules.bot({ level }).choose(view).cards.length).toBeGreaterThanOrEqual(3);
    }
  });

  test('whoever holds the face-up card speaks first', () => {
    const speakers = range(1, 20).map((n) => {
      const table = doudizhu.rules('twoPlayer').table({ seed: insecureSeed(n) });
      const { faceUp, turn } = table.view('spectator');
      expect([turn, table.view(turn).hand.includes(faceUp.card)]).toEqual([faceUp.seat, true]);
      return turn;
    });
    expect(new Set(speakers)).toEqual(new Set([0, 1]));
  });

  test('the counter starts from 46 cards', () => {
    const unseen = doudizhu.unseen(openTable().view(0));
    expect(unseen.map(({ left }) => left)).toEqual([0, 0, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 0, 0, 0]);
  });

  test.each([
    ['♠5 ♥8 ♠K', 1],
    ['♠K ♥A ♠2', 1],
    ['♠5 ♥8 B', 2],
    ['♠2 ♥2 ♠9', 2],
    ['♠Q ♥K ♠A', 3],
    ['♠5 ♠8 ♠K', 3],
    ['♠2 ♥2 ♣2', 3],
    ['♠5 ♥9 ♠9', 3],
    ['♠5 B R', 4],
  ])('with kittyBonus, %s multiplies by %i', (kitty, factor) => {
    const table = openTable({ kittyBonus: true }, kitty);
    expect(play(table, 'call rob pass').multiplier).toBe(2 * factor);
    while (!table.view(0).result)
      table.act(table.waitingOn()[0], table.defaultAction(table.waitingOn()[0]));
    expect(table.view(0).result.kittyFactor).toBe(factor);
  });

  test('what the pack or the table lacks is refused by name', () => {
    const rules = doudizhu.rules('twoPlayer');
    const view = openTable().view(0);
    const withThree = { ...view, hand: [...view.hand.slice(0, -1), 35] };
    expect(rules.classify(parse('56789TJQKA'))).toMatchObject({ type: 'straight', length: 10 });
    expect(rules.check(parse('567'), parse('3')).code).toBe('BAD_ACTION');
    for (const [call, code, words] of [
      [() => rules.classify(parse('34567')), 'BAD_CARD', 'rank 3'],
      [() => rules.table({ seed, deck: SUITED_DECK }), 'BAD_HAND_SIZE', '46'],
      [() => rules.table({ seed, deck: SUITED_DECK.slice(4, 50) }), 'BAD_CARD', 'rank 4'],
      [() => rules.table({ seed, dealer: 2 }), 'BAD_SEAT', 'dealer'],
      [() => openTable().view(2), 'BAD_SEAT', '2'],
      [() => rules.with({ wilds: [4] }), 'BAD_OPTION', 'wilds'],
      [() => rules.with({ players: 1 }), 'BAD_OPTION', 'players'],
      [() => rules.with({ players: 3 }), 'BAD_OPTION', 'shortPack'],
      [() => rules.with({ robMultipliers: [2] }), 'BAD_OPTION', 'robMultipliers'],
      [() => doudizhu.rules('happy', { concession: 'robs' }), 'BAD_OPTION', 'concession'],
      [() => rules.bot().choose(withThree), 'BAD_VIEW', 'view'],
      [() => rules.bot().choose({ ...view, options: {} }), 'BAD_VIEW', 'view'],
      [() => rules.bot().choose({ ...view, landlord: 2 }), 'BAD_VIEW', 'view'],
    ]) {
      expect(errorOf(call)).toMatchObject({ code, message: expect.stringContaining(words) });
    }
  });
});

describe('noShuffle', () => {
  const handsOf = (rules, n) =>
    rules
      .table({ seed: insecureSeed(n) })
      .view('all')
      .seats.map(({ hand }) => hand);
  const quadsIn = (hand) =>
    range(3, 15).filter((rank) => hand.filter((card) => rankOf(card) === rank).length === 4).length;

  test.each([
    [false, 0.29],
    [true, 2.7],
  ])('set to %s, a deal has about %f fours of a kind', (noShuffle, usual) => {
    const rules = doudizhu.rules('classic', { noShuffle });
    const quads = range(1, 1000).flatMap((n) => handsOf(rules, n).map(quadsIn));
    expect(Math.abs(quads.reduce((a, b) => a + b) / 1000 - usual)).toBeLessThan(0.15);
  });

  test("the next deal does not depend on this hand's play", () => {
    const nextDeal = (bidding) => {
      const table = openTable({ noShuffle: true });
      play(table, bidding);
      while (table.view(0).handNumber === 1) {
        table.act(table.waitingOn()[0], table.defaultAction(table.waitingOn()[0]));
      }
      return table.view('all').seats;
    };
    expect(nextDeal('call pass')).toEqual(nextDeal('call rob pass'));
  });
});

test('fourthCardKickers lets a plane carry its own fourth cards, and leaves a bomb a bomb', () => {
  const rules = doudizhu.rules('classic', { fourthCardKickers: true });
  expect(doudizhu.rules('classic').classify(parse('34445333'))).toBeNull();
  expect(rules.classify(parse('34445333'))).toEqual({
    type: 'planeSingles',
    rank: 3,
    length: 2,
    cards: parse('333444 35'),
  });
  expect(rules.classify(parse('♠4♥4♣4♦4 ♠3♥3♣3♦3')).cards).toEqual(parse('♠3♥3♣3 ♠4♥4♣4 ♦3♦4'));
  expect(rules.readings(parse('3333')).map(({ type }) => type)).toEqual(['bomb']);
});

test('chainsBeforeFours leads 33444K as a plane, and still follows 四带二 in kind', () => {
  const usual = doudizhu.rules('laizi', { wilds: parse('K') });
  const rules = usual.with({ chainsBeforeFours: true });
  const cards = parse('33444K');
  expect([usual, rules].map((each) => each.classify(cards).type)).toEqual(['fourSingles', 'plane']);
  expect(rules.check(cards, cards, parse('333356')).play.type).toBe('fourSingles');
});
