/** Turns, levels, passing A and the bill. The expected values are worked by hand from the rules. */
const { insecureSeed, load } = require('paili/guandan');
const { DECK, act, cardsOf, finishAs, holds, skip } = require('./support');

const [TWO, KING, ACE] = [15, 13, 14];

let guandan;
beforeAll(async () => ({ guandan } = await load()));

const open = (options, setup) =>
  guandan.rules('standard', options).table({ seed: insecureSeed(1), hands: 20, ...setup });
const levelsOf = ({ teams }) => teams.map(({ level }) => level);

/** The view of the hand that follows these finishes. */
function after(options, ...orders) {
  const table = open(options);
  for (const order of orders) finishAs(table, order);
  skip(table, 'settled');
  return table.view('all');
}

describe('the lead after a seat goes out', () => {
  /** Seat 0 has just played its last card, a 3. */
  function firstOut() {
    const own = DECK.filter((card) => card > 32 && [4, 5, 6].includes(card % 32));
    own.push(...cardsOf('S7 H7 S3'));
    const rest = [...DECK];
    for (const card of own) rest.splice(rest.indexOf(card), 1);
    const table = open({}, { deck: [...own, ...rest] });
    for (const rank of [4, 5, 6, 7, 3]) {
      act(table, 0, { type: 'play', cards: own.filter((card) => card % 32 === rank) });
      for (const seat of rank === 3 ? [] : [1, 2, 3]) act(table, seat, { type: 'pass' });
    }
    return table;
  }

  test('goes to its partner if all pass (接风)', () => {
    const table = firstOut();
    for (const seat of [1, 2, 3]) act(table, seat, { type: 'pass' });
    expect(table.view(1)).toMatchObject({ turn: 2, last: null, finish: [0] });
    expect(table.act(2, { type: 'pass' }).code).toBe('MUST_LEAD');
  });

  test('goes to whoever beats its last play', () => {
    const table = firstOut();
    act(table, 1, table.legalActions(1)[0]);
    for (const seat of [2, 3]) act(table, seat, { type: 'pass' });
    expect(table.view(1)).toMatchObject({ turn: 1, last: null });
  });
});

describe('levels', () => {
  test.each([
    [{}, [0, 2], 3, [5, TWO]],
    [{ doubleAdvance: 4 }, [3, 1], 4, [TWO, 6]],
    [{}, [1, 0, 3], 2, [TWO, 4]],
    [{ base: 50 }, [0, 1, 3], 1, [3, TWO]],
    [{ level: KING }, [0, 2], 3, [ACE, KING]],
  ])('with %j, the finish %j advances %i, to %j', (options, order, advance, levels) => {
    const table = open(options);
    const view = finishAs(table, order);
    const pay = advance * (options.base ?? 1);
    const deltas = [0, 1, 2, 3].map((seat) => (seat % 2 === order[0] % 2 ? pay : -pay));
    expect(view.result).toMatchObject({ winner: order[0], advance, deltas, passedA: false });
    expect(levelsOf(view)).toEqual(levels);
    skip(table, 'settled');
    const team = order[0] % 2;
    expect(table.view(0)).toMatchObject({ level: levels[team], levelTeam: team, dealer: order[0] });
    expect(guandan.rulesOf(table.view(0)).options.level).toBe(levels[team]);
  });

  test('a team advances from its own level, not from that of the hand', () => {
    const view = after({}, [0, 2], [1, 0, 3]);
    expect([view.level, levelsOf(view)]).toEqual([4, [5, 4]]);
  });
});

describe('passing A', () => {
  /** The last view, once team 0 has reached A and these hands have followed. */
  function atA(options, ...orders) {
    const table = open({ level: 12, ...options });
    return [[0, 2], ...orders].map((order) => finishAs(table, order)).at(-1);
  }

  test.each([
    ['partnerNotLast', [true, true, false]],
    ['partnerSecond', [true, false, false]],
    ['anyWin', [true, true, true]],
  ])('%s: with the partner second, third and last it is %j', (passA, passed) => {
    const views = [
      [0, 2],
      [2, 1, 0],
      [0, 1, 3],
    ].map((order) => atA({ passA }, order));
    expect(views.map(({ result }) => result.passedA)).toEqual(passed);
    expect(views.map(({ phase, aborted }) => phase === 'finished' && !aborted)).toEqual(passed);
  });

  test("a win at the opponents' level only earns a hand at one's own, even if both are A", () => {
    const orders = [
      [1, 3],
      [0, 2],
    ];
    expect(atA({}, orders[0])).toMatchObject({
      teams: [{ level: ACE, failures: 1 }, { level: ACE }],
    });
    expect(atA({}, ...orders).result.passedA).toBe(false);
    expect(atA({}, ...orders, [0, 2]).result.passedA).toBe(true);
  });

  test('in a room that starts at A, it is the own level of both teams', () => {
    for (const order of [
      [0, 2],
      [1, 3],
    ]) {
      expect(finishAs(open({ level: ACE }), order).result.passedA).toBe(true);
    }
  });

  test.each([
    [{}, { level: ACE, failures: 3 }],
    [{ triesAtA: 4 }, { level: ACE, failures: 3 }],
    [{ triesAtA: 3 }, { level: TWO, failures: 0 }],
    [
      { triesAtA: 3, fallTo: 'king' },
      { level: KING, failures: 0 },
    ],
    [
      { triesAtA: 3, fallTo: 'opponents' },
      { level: 12, failures: 0 },
    ],
  ])('with %j, three failures leave %j', (options, team) => {
    expect(atA(options, [0, 1, 3], [0, 1, 3], [0, 1, 3]).teams[0]).toEqual(team);
  });

  test("a hand lost at the opponents' level is no failure", () => {
    expect(atA({}, [1, 0, 2], [1, 0, 2]).teams[0].failures).toBe(1);
  });

  test('the room also ends after its last hand', () => {
    expect(finishAs(open({}, { hands: 1 }), [0, 2]).phase).toBe('finished');
  });
});

describe('the first lead', () => {
  const views = (firstLead) =>
    Array.from({ length: 30 }, (_, n) =>
      open({ firstLead }, { seed: insecureSeed(n), dealer: 2 }).view('all'),
    );
  const leaders = (list) => [...new Set(list.map(({ turn }) => turn))].sort();

  test('is drawn, or goes to the dealer', () => {
    expect([leaders(views('random')), leaders(views('dealer'))]).toEqual([[0, 1, 2, 3], [2]]);
  });

  test('goes to the seat that was dealt the turned card', () => {
    expect(leaders(views('faceUpCard'))).toEqual([0, 1, 2, 3]);
    for (const { turn, faceUp, seats } of views('faceUpCard')) {
      expect(faceUp.seat).toBe(turn);
      expect(holds(seats[turn].hand, [faceUp.card]) && faceUp.card > 32).toBe(true);
    }
  });
});

test('a seat is announced from the count that the option names', () => {
  const table = open({ announceAt: 10 });
  finishAs(table, [0, 2]);
  const replay = guandan.replay(table.record());
  for (let n = 0; n <= replay.length; n += 3) {
    for (const { announced, count } of replay.at(n).seats) expect(announced).toBe(count <= 10);
  }
});

test('the counter has what is neither played nor held', () => {
  const table = open();
  const { turn } = table.view('all');
  act(table, turn, table.defaultAction(turn));
  const viewer = (turn + 1) % 4;
  const hidden = table.view('all').seats.flatMap(({ hand }, seat) => (seat === viewer ? [] : hand));
  const unseen = guandan.unseen(table.view(viewer));
  expect(unseen.length).toBe(15);
  for (const { rank, left } of unseen) {
    expect(left).toBe(hidden.filter((card) => card % 32 === rank).length);
  }
});
