/** Tribute, return and 抗贡 on many second deals, against the rules written out again here. */
const assert = require('node:assert/strict');
const { explain, insecureSeed, load } = require('paili/guandan');
const { heightOf } = require('./reference');
const { act, ascending, finishAs, rankOf, skip, wildOf } = require('./support');

const SEATS = [0, 1, 2, 3];

let guandan;
beforeAll(async () => ({ guandan } = await load()));

function secondHand(options, order, seed) {
  const table = guandan.rules('standard', options).table({ seed: insecureSeed(seed), hands: 2 });
  finishAs(table, order);
  skip(table, 'settled');
  return table;
}

function tributesOf(hand, level) {
  const height = (card) => heightOf(rankOf(card), level);
  const naturals = hand.filter((card) => card !== wildOf(level));
  return naturals.filter((card) => naturals.every((other) => height(other) <= height(card)));
}

function returnsOf(hand, level, option) {
  const isLow = (card) => rankOf(card) <= 10 || rankOf(card) === 15;
  if (option === 'any') return hand;
  return hand.filter((card) => isLow(card) && (option === 'lowOrLevel' || rankOf(card) !== level));
}

/** Each seat gives the last of the cards that it may. Any other is refused, and no one sees early. */
function give(table, type, seats, allowedIn, refusal) {
  assert.deepEqual(table.waitingOn(), seats);
  const cards = [];
  for (const seat of seats) {
    const view = table.view(seat);
    const allowed = ascending(new Set(allowedIn(view.hand)));
    assert.deepEqual(ascending(view.actions.map(({ card }) => card)), allowed);
    for (const card of view.hand.filter((held) => !allowed.includes(held))) {
      assert.equal(table.act(seat, { type, card }).code, refusal);
    }
    const others = () => [...SEATS.filter((s) => s !== seat), 'spectator'].map(table.view);
    const before = others();
    act(table, seat, { type, card: (cards[seat] = allowed.at(-1)) });
    if (seat !== seats.at(-1)) assert.deepEqual(others(), before);
    table = guandan.restore(table.save());
  }
  return [table, cards];
}

/** Plays from the deal to the first lead, checks each step, and names the case that it was. */
function checkOpening(options, order, seed) {
  let table = secondHand(options, order, seed);
  const { level, seats } = table.view('all');
  const hands = seats.map(({ hand }) => hand);
  const [first] = order;
  const payers = SEATS.filter((seat) => !order.includes(seat));
  const shown = SEATS.map((seat) =>
    payers.includes(seat) ? hands[seat].filter((card) => card === 17).length : 0,
  );
  if (shown.reduce((a, b) => a + b) === 2) {
    const view = table.view('spectator');
    expect(view).toMatchObject({ phase: 'playing', turn: first });
    expect(view.seats.map(({ resisted }) => resisted)).toEqual(shown);
    return shown.includes(2) ? 'resisted alone' : 'resisted together';
  }
  const mayPay = (hand) => tributesOf(hand, level);
  const [afterTribute, paid] = give(table, 'tribute', payers, mayPay, 'TRIBUTE_NOT_HIGHEST');
  table = afterTribute;
  const height = (seat) => heightOf(rankOf(paid[seat]), level);
  const bySeat = payers.length === 1 ? payers : [(first + 1) % 4, (first + 3) % 4];
  const isTie = payers.length === 2 && height(payers[0]) === height(payers[1]);
  let inOrder = bySeat;
  if (isTie && options.equalTributes === 'choose') {
    inOrder = [...bySeat].reverse();
    expect(table.view(first).seats.map(({ gave }) => gave)).toEqual(
      SEATS.map((s) => paid[s] ?? null),
    );
    expect(table.act(first, { type: 'choose', from: order[1] }).code).toBe('NOT_ALLOWED');
    table = guandan.restore(table.save());
    expect(guandan.rules().bot().rank(table.view(first)).length).toBe(2);
    act(table, first, { type: 'choose', from: inOrder[0] });
  } else if (isTie && options.equalTributes === 'random') {
    if (table.view('all').seats[bySeat[0]].gaveTo !== first) inOrder = [...bySeat].reverse();
  } else if (!options.tributeBySeat) {
    inOrder = [...bySeat].sort((a, b) => height(b) - height(a));
  }
  const receivers = inOrder.map((_, i) => order[i]);
  const mayReturn = (hand) => returnsOf(hand, level, options.returnCard);
  const [afterReturn, returned] = give(
    table,
    'return',
    ascending(receivers),
    mayReturn,
    'RETURN_TOO_HIGH',
  );
  table = afterReturn;

  const view = table.view('all');
  const move = (from, to, card) => {
    hands[to].push(...hands[from].splice(hands[from].indexOf(card), 1));
    expect(view.seats[from]).toMatchObject({ gave: card, gaveTo: to, count: 27 });
  };
  inOrder.forEach((payer, i) => {
    move(payer, receivers[i], paid[payer]);
    move(receivers[i], payer, returned[receivers[i]]);
  });
  expect(view.seats.map(({ hand }) => ascending(hand))).toEqual(hands.map(ascending));
  const [leader] = [...inOrder].sort((a, b) => height(b) - height(a));
  expect(view).toMatchObject({ phase: 'playing', turn: leader });
  if (payers.length === 1) return 'paid';
  return `${isTie ? 'equal' : 'unequal'} ${inOrder[0] === bySeat[0] ? 'by seat' : 'across'}`;
}

const RESISTED = ['resisted alone', 'resisted together'];

test.each([
  [{}, [0, 2], ['equal by seat', 'unequal by seat', 'unequal across', ...RESISTED]],
  [{ returnCard: 'lowOrLevel' }, [1, 0, 3], ['paid', 'resisted alone']],
  [{ returnCard: 'any' }, [0, 1, 3], ['paid', 'resisted alone']],
  [
    { equalTributes: 'choose', tributeBySeat: true },
    [3, 1],
    ['equal across', 'unequal by seat', ...RESISTED],
  ],
  [
    { equalTributes: 'random' },
    [2, 0],
    ['equal by seat', 'equal across', 'unequal by seat', 'unequal across', ...RESISTED],
  ],
])('with %j, after the finish %j', (options, order, cases) => {
  const seen = Array.from({ length: 90 }, (_, seed) => checkOpening(options, order, seed));
  expect([...new Set(seen)].sort()).toEqual([...cases].sort());
});

test('with no tribute, the first finisher leads', () => {
  const view = secondHand({ tribute: false }, [1, 0, 3], 1).view('all');
  expect(view).toMatchObject({ phase: 'playing', turn: 1 });
});

test('a receiver with no low card returns its lowest', () => {
  const table = secondHand({}, [0, 1, 3], 1);
  skip(table, 'tribute');
  const high = [11, 12, 13, 14].flatMap((rank) => [1, 1, 2, 2, 3, 3, 4].map((s) => rank + 32 * s));
  const view = { ...table.view(0), hand: high };
  const answer = (card) => guandan.checkAction(view, { type: 'return', card }).code;
  expect([11 + 32, 11 + 128, 12 + 32, 3 + 32].map(answer)).toEqual([
    ...[undefined, undefined, 'RETURN_TOO_HIGH', 'NOT_HELD'],
  ]);
});

test('the new refusals have words in both languages', () => {
  for (const code of ['TRIBUTE_NOT_HIGHEST', 'RETURN_TOO_HIGH']) {
    expect(explain(code)).toContain('贡');
    expect(explain(code, 'en')).toMatch(/tribute|return/);
  }
});
