/** Scripted hands: the duties, who leads, and the bill. The expected bills are model-labelled. */
const { insecureSeed, load } = require('paili/paodekuai');
const { codeThrownBy, playOn, seededRandom } = require('../table/play');
const driver = require('./driver');
const { packOf, playMoves, tableOf, textOf, tryMove } = require('./support');

const [SPADE_THREE, HEART_THREE, HEART_TEN] = [35, 67, 74];

let paodekuai, classic, free;
beforeAll(async () => {
  ({ paodekuai } = await load());
  classic = paodekuai.rules();
  free = classic.with({ mustBeat: false, firstLead: 'dealer' });
});

/** Seat 0 holds a straight of twelve and 3 4 5 2. Seat 2 has the rest: 3 4 5 66 77 T JJ QQ KK AA. */
const PLAIN = ['3456789TJQKA 3452', '34567 888 999 TT JQK'];
const A_GOES_OUT = '3456789TJQKA - - 3 - - 4 - - 5 - - 2';
/** Seats 1 and 2 have a bomb each. Seat 2 has the rest: 9999 TT JJ QQ KKK AAA. */
const BOMBS = ['333444555666 7 TJ2', '8888 34567 77 TJQQK'];

function billOf(options, hands, script, dealer) {
  const table = playMoves(tableOf(free.with(options), hands, { dealer }), script);
  return table.view('all').result;
}

describe('the bill', () => {
  // Seat 1 is left with 5 cards, and then seat 2 with 3 or with 1.
  const shed = (last) => `34567 - - 888 - - 99 - - T J - - ${last}`;
  const C_KEEPS_THREE = shed('QQKKAA - - 6677 - - J - - 3 4 - - 3456789TJQKA - - 3 - - 5 - - 2');
  const C_KEEPS_ONE = shed(
    'QQKKAA - - 6677 - - J - - T - - 5 - - 3 4 - - 3456789TJQKA - - 3 - - 5 - - 2',
  );
  const C_ALONE_PLAYS = `JJQQKKAA - - 6677 - - 3 4 - - 3456789TJQKA - - 3 - - 5 - - 2`;
  const anyTime = { shortAnyTime: true };

  test.each([
    [{}, C_KEEPS_THREE, [8, -5, -3]],
    [{}, C_KEEPS_ONE, [5, -5, 0]],
    [{ lastCardFree: false }, C_KEEPS_ONE, [6, -5, -1]],
    [{ heartTen: 'double' }, C_KEEPS_THREE, [13, -10, -3]],
    [{ heartTen: 'double', base: 7 }, C_KEEPS_ONE, [70, -70, 0]],
  ])('with five cards and ♥10 at seat 1, and %j', (options, script, deltas) => {
    expect(billOf({ ...anyTime, ...options }, PLAIN, script, 1).deltas).toEqual(deltas);
  });

  test.each([
    ['off', [35, -32, -3]],
    ['double', [67, -64, -3]],
    ['addFive', [40, -37, -3]],
  ])('a seat that is shut out pays double, with heartTen %s', (heartTen, deltas) => {
    const result = billOf({ heartTen }, PLAIN, C_ALONE_PLAYS, 2);
    expect(result.deltas).toEqual(deltas);
    expect(result.seats.map(({ shutOut }) => shutOut)).toEqual([false, true, false]);
    expect(result.heartTen).toBe(heartTen === 'off' ? null : 1);
  });

  test('♥10 with the winner doubles both losers', () => {
    const dealt = tableOf(free, PLAIN)
      .view('all')
      .seats.flatMap(({ hand }) => hand);
    const swap = { [HEART_TEN]: HEART_TEN - 32, [HEART_TEN - 32]: HEART_TEN };
    const deck = dealt.map((card) => swap[card] ?? card);
    const table = free
      .with({ ...anyTime, heartTen: 'double' })
      .table({ seed: insecureSeed(1), deck, dealer: 1 });
    expect(playMoves(table, C_KEEPS_THREE).view(0).result.deltas).toEqual([16, -10, -6]);
  });

  test('two players leave the third hand out of it', () => {
    const script = A_GOES_OUT.replace(/- -/g, '-');
    expect(billOf({ players: 2 }, PLAIN, script).deltas).toEqual([32, -32]);
  });

  // Either way seat 1 is left with 5 cards and seat 2 with 3.
  const END = '333444555666 - - 7 - - T - - J';
  const STANDS = `8888 - - 34567 - - 77 TT - - KKKAAA - - 99 - - 99 - - Q 2 - - ${END}`;
  const BEATEN = `34567 - - 77 - - 8888 9999 - - KKKAAA - - TT - - Q 2 - - ${END}`;

  test.each([
    ['one that stands', {}, STANDS, [-2, 15, -13]],
    ['one that beats another', {}, BEATEN, [-2, -15, 17]],
    ['five points', { bombPoints: 5 }, STANDS, [3, 5, -8]],
    ["only the winner's", { bombsPaid: 'winner' }, STANDS, [8, -5, -3]],
    ['never doubled', { heartTen: 'double' }, STANDS, [3, 10, -13]],
    [
      'four with kickers',
      {},
      `8888 - - 34567 - - 77 TT - - 9999JJQ - - Q 2 - - ${END}`,
      [1, 15, -16],
    ],
  ])('bombs: %s', (_, options, script, deltas) => {
    expect(billOf({ ...anyTime, fourThree: true, ...options }, BOMBS, script, 1).deltas).toEqual(
      deltas,
    );
  });

  test("a bomb that is the last play counts, and is the winner's", () => {
    const script = '34567 - - 77 - - QQ - - T - - J - - K - - 8888';
    expect(billOf({ bombsPaid: 'winner' }, BOMBS, script, 1).deltas).toEqual([-42, 84, -42]);
  });
});

describe('before a seat with one card', () => {
  // Seat 0 keeps its 2, seat 1 keeps 999 TT K, and seat 2 leads from 4 5 T JJ Q.
  const SETUP =
    '6677 - - KKAA - - 3 4 - - 3456789TJQKA - - 3 - - 5 6 - - 888JQ - - 3 - - 4 - - 5 - - 7 Q - -';
  const tableUnder = (oneCardRule) =>
    playMoves(tableOf(free.with({ oneCardRule }), PLAIN, { dealer: 2 }), SETUP);

  test('a lower single is refused, and the queries of the view know it', () => {
    const table = tableUnder('highest');
    const view = table.view(2);
    expect(tryMove(table, '5').code).toBe('MUST_PLAY_HIGHEST');
    const plays = paodekuai.rulesOf(view).legalPlays(view.hand);
    expect(plays.map(({ cards }) => textOf(cards))).toEqual(['Q', 'JJ']);
  });

  test.each([
    ['liable', '5 2', 2, [11, 0, -11]],
    ['liable', 'Q 2', null, [11, -6, -5]],
    ['strict', 'Q 2', 2, [11, 0, -11]],
    ['liable', '5 - K - 2', null, [10, -5, -5]],
  ])('under %s, "%s" makes %s pay for both', (rule, script, liable, deltas) => {
    const { result } = playMoves(tableUnder(rule), script).view('all');
    expect(result).toMatchObject({ liable, deltas });
    expect(result.ledger.some(({ reason }) => reason === 'liability')).toBe(liable !== null);
  });
});

test('a seat that can beat must, even with a bomb, and a time-out does so', () => {
  const table = playMoves(
    tableOf(classic.with({ firstLead: 'dealer' }), BOMBS, { dealer: 2 }),
    'KK',
  );
  expect(table.view(0).actions).toEqual([{ type: 'pass' }]);
  expect(table.defaultAction(0)).toEqual({ type: 'pass' });
  playMoves(table, '-');
  expect(table.view(1).actions).toEqual([]);
  expect(tryMove(table, '-').code).toBe('MUST_BEAT');
  expect(textOf(table.defaultAction(1).cards)).toBe('8888');
});

describe('who leads', () => {
  const holderOf = (table, card) =>
    table.view('all').seats.findIndex(({ hand }) => hand.includes(card));
  const tables = (options) =>
    Array.from({ length: 12 }, (_, seed) =>
      classic.with(options).table({ seed: insecureSeed(seed), hands: 2 }),
    );

  function nextHand(table) {
    playOn(table, driver, seededRandom(1), () => !table.view('all').result);
    const before = table.view('all');
    for (const seat of table.waitingOn()) table.act(seat, { type: 'ready' });
    return before;
  }

  test.each([
    ['spadeThree', SPADE_THREE],
    ['heartThree', HEART_THREE],
  ])('%s, which the first play may have to hold', (firstLead, card) => {
    for (const table of tables({ firstLead, playOpeningCard: 'firstHand' })) {
      const seat = holderOf(table, card);
      const view = table.view(seat);
      expect(view).toMatchObject({ turn: seat, dealer: seat, openingCard: card });
      expect(table.legalActions(seat).filter(({ cards }) => !cards.includes(card))).toEqual([]);
      const other = view.hand.findLast((each) => each !== card);
      expect(table.act(seat, { type: 'play', cards: [other] }).code).toBe('MUST_PLAY_OPENING_CARD');
      const { result } = nextHand(table);
      expect(table.view('all')).toMatchObject({ turn: result.winner, openingCard: null });
    }
  });

  test('the lowest card dealt, where two players lack ♠3', () => {
    const deck = packOf(16).reverse();
    const rules = classic.with({ players: 2, playOpeningCard: 'firstHand' });
    const view = rules.table({ seed: insecureSeed(1), deck }).view('all');
    expect(view).toMatchObject({ turn: 1, openingCard: paodekuai.parse('♠7')[0] });
  });

  test('any seat, at random', () => {
    const leaders = tables({ firstLead: 'random' }).map((table) => table.view('all').turn);
    expect(new Set(leaders).size).toBe(3);
  });

  test('later, the next seat or the opening card again', () => {
    for (const table of tables({ laterLeads: 'rotate' })) {
      const { dealer } = nextHand(table);
      expect(table.view('all').turn).toBe((dealer + 1) % 3);
    }
    for (const table of tables({ laterLeads: 'asFirst', playOpeningCard: 'everyHand' })) {
      nextHand(table);
      expect(table.view('all')).toMatchObject({
        turn: holderOf(table, SPADE_THREE),
        openingCard: SPADE_THREE,
      });
    }
  });
});

test("the card counter goes by the preset's pack", () => {
  const view = playMoves(tableOf(free, PLAIN), '3456789TJQKA').view(1);
  expect(
    paodekuai
      .unseen(view)
      .map(({ left }) => left)
      .join(''),
  ).toBe('2222200122221');
  const fifteen = paodekuai
    .rules('fifteen')
    .table({ seed: insecureSeed(1) })
    .view('spectator');
  expect(
    paodekuai
      .unseen(fifteen)
      .map(({ left }) => left)
      .join(''),
  ).toBe('4444444444311');
});

test('a fixed deck must be the pack, with suits', () => {
  const pack = packOf(16);
  const decks = [
    pack.slice(1),
    [3, ...pack.slice(1)],
    [16, ...pack.slice(1)],
    [79, ...pack.slice(1)],
  ];
  expect(
    decks.map((deck) => codeThrownBy(() => classic.table({ seed: insecureSeed(1), deck }))),
  ).toEqual(['BAD_HAND_SIZE', 'BAD_CARD', 'BAD_CARD', 'TOO_MANY_COPIES']);
});

test('a view that no table could give is refused', () => {
  const view = playMoves(tableOf(free, PLAIN), '3').view(1);
  const changes = [
    { seats: view.seats.slice(1) },
    { hand: view.hand.slice(1) },
    { lastSeat: null },
    { last: { ...view.last, type: 'bomb' } },
    { openingCard: 3 },
    { turn: 2 },
  ];
  for (const change of changes) {
    expect(
      codeThrownBy(() => paodekuai.checkAction({ ...view, ...change }, { type: 'pass' })),
    ).toBe('BAD_VIEW');
  }
});
