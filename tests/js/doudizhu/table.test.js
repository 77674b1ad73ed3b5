const { insecureSeed, load } = require('paili');
const { DECK, SUITED_DECK } = require('./support');

const PASS = { type: 'pass' };
const CALL = { type: 'call' };
const ROB = { type: 'rob' };
const bid = (score) => ({ type: 'bid', score });
const doubles = (...factors) => factors.map((factor) => ({ type: 'double', factor }));

let doudizhu;
beforeAll(async () => ({ doudizhu } = await load()));

/** A deck in which each seat holds what is written for it, and the rest fills up from low to high. */
function deckOf(hands, kitty = '') {
  const parts = [...hands, kitty].map((text) => doudizhu.parse(text));
  const rest = [...DECK].sort((a, b) => a - b);
  for (const card of parts.flat()) rest.splice(rest.indexOf(card), 1);
  return parts.flatMap((part, i) => [...part, ...rest.splice(0, (i < 3 ? 17 : 3) - part.length)]);
}

/** Each move is an action, or cards in notation, or '' to pass; the first seat asked makes it. */
function play(table, ...moves) {
  for (const move of moves) {
    const written = move
      ? { type: 'play', cards: typeof move === 'string' && doudizhu.parse(move) }
      : PASS;
    const answer = table.act(table.waitingOn()[0], typeof move === 'string' ? written : move);
    expect([move, answer]).toEqual([move, { ok: true }]);
  }
  return table.view('all');
}

const open = (preset, options, setup) =>
  doudizhu.rules(preset, options).table({ seed: insecureSeed(1), ...setup });
const unanswered = (...leads) => leads.flatMap((lead) => [lead, '', '']).slice(0, -2);

/** As landlord, seat 0 can go out with 33 and then these: a bomb, the rocket and a straight. */
const SWEEP = unanswered('2222', 'BR', '3456789TJQKA');
const sweepDeck = () => deckOf(['3456789TJQKA 33 222', '', ''], '2BR');

describe('the worked settlements', () => {
  test('classic: seat 1 bids 2 and wins, with one bomb', () => {
    const deck = deckOf(['K', '3456789TJQKA 2222 3', ''], '344');
    const table = open('classic', {}, { deck });
    play(table, bid(1), bid(2), PASS, '3', '', '4', '2222', '', '');
    const { result } = play(table, ...unanswered('3', '44', '3456789TJQKA'));
    expect(result).toMatchObject({ deltas: [-4, 8, -4], multiplier: 4, bombs: 1, spring: false });
    expect(result.ledger).toEqual([
      { from: 0, to: 1, amount: 4, reason: 'win' },
      { from: 2, to: 1, amount: 4, reason: 'win' },
    ]);
  });

  test('classic: seat 0 bids 3, plays once and loses, with a rocket', () => {
    const table = open('classic', {}, { deck: deckOf(['3', '3456789TJQKA 222 BR', '']) });
    const { result } = play(table, bid(3), '3', ...unanswered('BR', '222', '3456789TJQKA'));
    expect(result).toMatchObject({ deltas: [-24, 12, 12], antiSpring: true, winner: 1 });
  });

  test('happy: two robs, factors 2, 1, 2, and seat 0 wins', () => {
    const table = open('happy', {}, { deck: deckOf(['3456789TJQKA 222 33', '4', ''], '44R') });
    play(table, CALL, ROB, PASS, ROB, ...doubles(2, 1, 2), '3', '4', '', 'R', '', '');
    const { result } = play(table, ...unanswered('22244', '3', '3456789TJQKA'));
    expect(result).toMatchObject({ deltas: [24, -8, -16], multiplier: 4, robs: 2 });
  });

  test('laizi: seat 2 calls alone and loses, with a soft and a hard bomb', () => {
    const deck = deckOf(['2222 KKK5 6789TJQ 34', '', '334']);
    const table = open('laizi', { wilds: [5] }, { deck });
    play(table, PASS, PASS, CALL, ...doubles(1, 1, 1), '3', '4', '', '', '3', '', '4');
    const { result } = play(table, ...unanswered('KKK5', '2222', '6789TJQ'));
    expect(result).toMatchObject({ deltas: [8, 8, -16], multiplier: 8, bombs: 2, bombFactor: 8 });
  });
});

describe('the multiplier', () => {
  const sweep = (preset, options, ...opening) =>
    play(open(preset, options, { deck: sweepDeck() }), ...opening, '33', '', '', ...SWEEP).result;

  test('a spring doubles it', () => {
    expect(sweep('classic', {}, bid(3))).toMatchObject({ spring: true, deltas: [48, -24, -24] });
  });

  test('bombCap limits the bombs that count', () => {
    expect(sweep('classic', { bombCap: 1 }, bid(3))).toMatchObject({ bombs: 1, multiplier: 12 });
    expect(sweep('classic', { bombCap: 0 }, bid(3))).toMatchObject({ bombs: 0, multiplier: 6 });
  });

  test('cap limits each farmer, before base', () => {
    const opening = [CALL, PASS, PASS, ...doubles(1, 1, 4)];
    expect(sweep('happy', { cap: 20, base: 5 }, ...opening).deltas).toEqual([140, -40, -100]);
  });

  test('showing doubles it once, however many show', () => {
    const show = { type: 'double', factor: 1, show: true };
    expect(sweep('happy', {}, CALL, PASS, PASS, show, show, ...doubles(1)).multiplier).toBe(16);
  });

  test('pure and long bombs have factors of their own', () => {
    const options = { wilds: [15, 3], bombFactors: { pure: 5, longBomb: 7 } };
    const table = open('tiandi', options, { deck: deckOf(['2222 3333 9', '', '']) });
    play(table, CALL, PASS, PASS, ...doubles(1, 1, 1));
    expect(play(table, '2222', '', '').multiplier).toBe(5);
    expect(play(table, '33339').multiplier).toBe(35);
  });

  test('nothing overflows at the largest options', () => {
    const options = { bombFactors: { hard: 64, rocket: 64 }, cap: 1e6, base: 1e6 };
    const table = open('happy', options, {
      deck: deckOf(['3333 4444 5555 6666 7', '8888', '9999'], '777'),
    });
    play(table, CALL, ROB, ROB, ROB, ...doubles(4, 4, 4), '3333', '8888', '9999', '', '');
    play(table, table.defaultAction(2), '4444', '', '');
    const { result } = play(table, ...unanswered('5555', '6666', '7777'));
    expect(result).toMatchObject({ multiplier: 2 ** 30, deltas: [2e12, -1e12, -1e12] });
  });
});

describe('choosing the landlord', () => {
  test.each([
    ['classic', [bid(1), PASS, PASS], 0, 1],
    ['classic', [PASS, bid(1), bid(2)], 2, 2],
    ['classic', [bid(2), bid(3)], 1, 3],
    ['happy', [CALL, PASS, PASS], 0, 1],
    ['happy', [CALL, ROB, ROB, PASS], 2, 4],
    ['happy', [CALL, ROB, ROB, ROB], 0, 8],
    ['happy', [PASS, CALL, PASS], 1, 1],
    ['happy', [PASS, CALL, ROB, ROB], 1, 4],
  ])('%s: %j', (preset, moves, landlord, multiplier) => {
    const table = open(preset, { doubling: false }, { deck: SUITED_DECK });
    expect(table.view(0).kitty).toEqual([]);
    expect(play(table, ...moves)).toMatchObject({
      landlord,
      multiplier,
      turn: landlord,
      phase: 'playing',
    });
    expect(table.view('spectator').kitty).toEqual(SUITED_DECK.slice(51));
    expect(table.view(landlord).hand).toHaveLength(20);
  });

  test('a bid must be higher', () => {
    const table = open('classic');
    play(table, bid(2));
    expect(table.legalActions(1)).toEqual([PASS, bid(3)]);
    expect([bid(2), CALL, bid(0)].map((action) => table.act(1, action).code)).toEqual([
      'NOT_ALLOWED',
      'NOT_ALLOWED',
      'BAD_ACTION',
    ]);
  });

  test('if all pass the same dealer deals again, and is landlord of the third such deal', () => {
    const table = open('classic', {}, { dealer: 1 });
    const hands = [0, 1, 2].map((redeals) => {
      const view = table.view(0);
      expect(view).toMatchObject({ redeals, handNumber: 1, dealer: 1, turn: 1, phase: 'bidding' });
      play(table, PASS, PASS, PASS);
      return view.hand.join();
    });
    expect(new Set(hands).size).toBe(3);
    expect(table.view(0)).toMatchObject({ landlord: 1, multiplier: 1, phase: 'playing' });
  });

  test('the first word moves on each hand, once all are ready', () => {
    const table = open('classic', {}, { deck: sweepDeck(), hands: 2 });
    play(table, bid(3), '33', '', '', ...SWEEP);
    expect([table.waitingOn(), table.defaultAction(2)]).toEqual([[0, 1, 2], { type: 'ready' }]);
    table.act(2, { type: 'ready' });
    expect(table.view(0).seats.map(({ ready }) => ready)).toEqual([false, false, true]);
    const view = play(table, { type: 'ready' }, { type: 'ready' });
    expect(view).toMatchObject({
      handNumber: 2,
      dealer: 1,
      turn: 1,
      result: null,
      ledger: [],
      totals: [48, -24, -24],
    });
  });
});

describe('wilds and doubling', () => {
  test.each([
    ['happy', {}, 0, 0],
    ['laizi', {}, 0, 1],
    ['tiandi', {}, 1, 2],
    ['tiandi', { wilds: [] }, 0, 0],
    ['laizi', { wilds: [7, 8] }, 2, 2],
  ])(
    '%s with %j has %i wild ranks after the deal and %i for the doubling',
    (preset, options, early, late) => {
      for (let seed = 0; seed < 40; seed++) {
        const table = open(preset, options, { seed: insecureSeed(seed) });
        expect(table.view(0).wilds).toHaveLength(early);
        const view = play(table, CALL, PASS, PASS);
        expect([view.phase, new Set(view.wilds).size]).toEqual(['doubling', late]);
        expect(doudizhu.rulesOf(view).options.wilds).toEqual(view.wilds);
      }
    },
  );

  test('the answers appear once all three are in', () => {
    const table = open('happy');
    play(table, CALL, PASS, PASS);
    const before = table.view(2);
    expect(table.defaultAction(2)).toMatchObject({ type: 'double', factor: 1 });
    play(table, { type: 'double', factor: 4, show: true }, ...doubles(2));
    expect(table.view(2)).toEqual(before);
    play(table, ...doubles(1));
    const seats = table.view('spectator').seats.map(({ factor, hand }) => [factor, hand?.length]);
    expect(seats).toEqual([
      [4, 20],
      [2, undefined],
      [1, undefined],
    ]);
  });

  test('`as` picks the reading, and a time-out leads the lowest card that is not wild', () => {
    const table = open(
      'laizi',
      { wilds: [3], doubling: false },
      { deck: deckOf(['3333 4567', '', '']) },
    );
    play(table, CALL, PASS, PASS);
    expect(table.defaultAction(0)).toEqual({ type: 'play', cards: [4] });
    const cards = doudizhu.parse('34567');
    expect(
      table.act(0, { type: 'play', cards, as: { type: 'straight', rank: 5, length: 5 } }).ok,
    ).toBe(false);
    const as = doudizhu.rulesOf(table.view(0)).readings(cards)[1];
    expect(play(table, { type: 'play', cards, as }).last).toMatchObject({
      type: 'straight',
      rank: 3,
    });
  });
});

describe('play', () => {
  test('each refusal names its reason', () => {
    const table = open('classic', {}, { deck: sweepDeck() });
    const code = (seat, text) =>
      table.act(seat, { type: 'play', cards: doudizhu.parse(text) }).code;
    expect(code(0, '3')).toBe('NOT_ALLOWED');
    play(table, bid(3));
    expect(table.act(0, PASS)).toEqual({ ok: false, code: 'MUST_LEAD', message: 'You must lead.' });
    expect([code(1, '3'), code(0, '44'), code(0, '34'), code(0, '')]).toEqual([
      'NOT_YOUR_TURN',
      'NOT_HELD',
      'NOT_A_PATTERN',
      'NOT_A_PATTERN',
    ]);
    play(table, 'A');
    expect([code(1, '44'), code(1, '3')]).toEqual(['WRONG_PATTERN', 'TOO_LOW']);
    expect(play(table, '', '')).toMatchObject({ turn: 0, last: null, lastSeat: null });
  });

  test('a played card is the very card held', () => {
    const table = open('classic', {}, { deck: SUITED_DECK });
    play(table, bid(3));
    const [card] = SUITED_DECK;
    for (const cards of [[card % 32], [card, card]]) {
      expect(table.act(0, { type: 'play', cards }).code).toBe('NOT_HELD');
    }
    expect(table.act(0, { type: 'play', cards: [20] }).code).toBe('BAD_ACTION');
    expect(table.act(0, { type: 'play', cards: Uint8Array.of(card) }).ok).toBe(true);
  });

  test('the card counter takes off what is played and what the seat holds', () => {
    const table = open('classic', {}, { deck: sweepDeck() });
    play(table, bid(3), '34567');
    const left = (viewer) =>
      doudizhu
        .unseen(table.view(viewer))
        .map(({ left }) => left)
        .join('');
    expect([left(0), left('spectator')]).toEqual(['133333333333000', '333334444444411']);
    expect(left(1)).toBe('200001344444411');
    expect(doudizhu.unseen(table.view(1))[14]).toEqual({ rank: 17, left: 1 });
  });

  test('the card counter can be read after each event of a move', () => {
    const table = open('classic', {}, { deck: sweepDeck() });
    play(table, bid(3));
    let view = table.view(1);
    play(table, '34567');
    for (const event of table.events(1, view.seq)) {
      view = doudizhu.applyEvent(view, event);
      expect(doudizhu.unseen(view)).toEqual(doudizhu.unseen(table.view(1)));
    }
    expect(() => doudizhu.unseen({ ...view, hand: [99.5] })).toThrow('malformed');
  });

  test.each([
    ['BAD_HAND_SIZE', DECK.slice(1)],
    ['BAD_HAND_SIZE', new Array(1000).fill(3)],
    ['TOO_MANY_COPIES', [4, ...DECK.slice(1)].map((card, i) => (i < 5 ? 9 : card))],
    ['TOO_MANY_COPIES', [SUITED_DECK[1], ...SUITED_DECK.slice(1)]],
    ['BAD_CARD', [18, ...DECK.slice(1)]],
    ['BAD_CARD', [259, ...DECK.slice(1)]],
    ['BAD_CARD', '3456'],
  ])('a deck that is no deck is %s', (code, deck) => {
    expect(() => open('classic', {}, { deck })).toThrow(expect.objectContaining({ code }));
  });
});
