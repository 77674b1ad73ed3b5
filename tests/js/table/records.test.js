const fc = require('fast-check');
const { load } = require('paili');
const { pathsIn, replaced, sealRecord, withKeys } = require('./forge');
const { codeThrownBy, overTheWire, playedTable, playOn, seededRandom } = require('./play');

const RUNS = { seed: 4, numRuns: 150 };
const STRAY = fc.oneof(
  fc.integer({ min: -2, max: 5 }),
  fc.constant('__proto__'),
  fc.jsonValue({ maxDepth: 1 }),
);
jest.setTimeout(120000);

describe.each(require('./games'))('$name records and events', ({ name, preset, driver }) => {
  let game, rules, table, record;
  const opening = (value) => codeThrownBy(() => game.replay(value));
  const strayIn = (value) =>
    fc.tuple(fc.constantFrom(...pathsIn(value)), STRAY).map((edit) => replaced(value, ...edit));
  beforeAll(async () => {
    game = (await load())[name];
    rules = game.rules(preset);
    table = playedTable(rules, driver, { hands: 1 });
    record = table.record();
  });
  afterAll(() =>
    expect([Object.keys(Array.prototype), Object.keys(Object.prototype)]).toEqual([[], []]),
  );

  test('a record survives a database that reorders keys, and fields of the host', () => {
    const stored = { room: 7, ...withKeys(overTheWire(record), (keys) => keys.reverse()) };
    const replay = game.replay(stored);
    stored.events.length = 0;
    expect(replay.at(replay.length)).toEqual(table.view('all'));
    expect(sealRecord(record)).toEqual(record);
  });

  test("a replay does not read the host's fields", () => {
    const read = jest.fn();
    const stored = Object.defineProperty({ ...record }, 'video', { get: read, enumerable: true });
    expect(game.replay(stored).at(1)).toEqual(game.replay(record).at(1));
    expect(read).not.toHaveBeenCalled();
  });

  test('other JSON is no record, and re-encoded text is named as a cause', () => {
    for (const other of [{}, [], null, { name: 'paili', version: 2 }, table.view(0)]) {
      expect(() => game.replay(other)).toThrow('is not what table.record() gives');
    }
    const changed = { ...record, options: { ...record.options, base: 'e\u0301' } };
    expect(() => game.replay(changed)).toThrow(/not the UTF-8.*decomposed/);
  });

  test('a record holds nothing of a hand in play', () => {
    const live = playedTable(rules, driver, { hands: 3, actions: 2 });
    expect(live.record()).toMatchObject({ actions: [], events: [] });
    expect(game.replay(live.record())).toHaveLength(0);
    expect(() => game.replay(live.record()).at(0)).toThrow('no settled hand');
    playOn(live, driver, seededRandom(1), () => !live.view('all').result);
    const settled = live.record();
    playOn(live, driver, seededRandom(1), (steps) => steps.length < 7);
    live.abort();
    expect(live.view('all')).toMatchObject({ handNumber: 2, result: null });
    expect([live.record(), live.record({ hand: 1 })]).toEqual([settled, settled]);
    for (const hand of [0, 2, '1'])
      expect(codeThrownBy(() => live.record({ hand }))).toBe('BAD_OPTION');
  });

  test('a replay has only the steps that it has, each a fresh view', () => {
    const replay = game.replay(record);
    for (const n of [-1, 0.5, replay.length + 1, '0'])
      expect(codeThrownBy(() => replay.at(n))).toBe('BAD_OPTION');
    const first = overTheWire(replay.at(1));
    replay.at(1).seats[0].hand.pop();
    expect(replay.at(1)).toEqual(first);
  });

  test('any change to a record is BAD_SAVE', () => {
    const text = JSON.stringify(record);
    const property = fc.property(
      strayIn(record),
      (changed) => JSON.stringify(changed) === text || opening(changed) === 'BAD_SAVE',
    );
    fc.assert(property, RUNS);
    expect(opening({ ...record, events: record.events.slice(0, -1) })).toBe('BAD_SAVE');
    expect(() => game.replay({ ...record, version: 2 })).toThrow('newer release');
    expect(() => game.replay({ ...record, events: new Array(3e6) })).toThrow(
      'too long: it may have 2000000 events and actions',
    );
  });

  test('any other value is BAD_SAVE', () => {
    const cycle = { ...record, options: {} };
    cycle.options.again = cycle;
    expect([opening(cycle), opening(JSON.stringify(record))]).toEqual(['BAD_SAVE', 'BAD_SAVE']);
    fc.assert(
      fc.property(fc.anything(), (value) => opening(value) === 'BAD_SAVE'),
      RUNS,
    );
  });

  test('a valid checksum does not excuse a broken order', () => {
    const { events, actions } = record;
    const changes = [
      { events: events.slice(1) },
      { events: events.slice(0, 9), actions: [] },
      { events: events.toSpliced(5, 1) },
      { events: [] },
      { actions: actions.toReversed() },
    ];
    for (const change of changes)
      expect(opening(sealRecord({ ...record, ...change }))).toBe('BAD_SAVE');
  });

  test('a forged record may not grow a list without end', () => {
    const { events } = record;
    const paid = events.find(({ type }) => type === 'paid') ?? { type: 'paid', from: 0, to: 1 };
    const withPayments = (count) => {
      const list = [events[0], ...Array(count).fill(paid), ...events.slice(1)];
      const numbered = list.map((event, i) => ({ ...event, seq: i + 1 }));
      return sealRecord({ ...record, events: numbered, actions: [] });
    };
    expect([opening(withPayments(600)), opening(withPayments(2000))]).toEqual([
      'nothing',
      'BAD_SAVE',
    ]);
  });

  test('a forged record is BAD_SAVE or can be stepped through', () => {
    const property = fc.property(strayIn(record), fc.nat(record.actions.length), (changed, n) =>
      ['BAD_SAVE', 'nothing'].includes(codeThrownBy(() => game.replay(sealRecord(changed)).at(n))),
    );
    fc.assert(property, RUNS);
  });

  describe('applyEvent', () => {
    let views, events;
    beforeAll(() => {
      events = table.events(0);
      views = [{ seq: 0, options: table.view(0).options }];
      for (const event of events) views.push(game.applyEvent(views.at(-1), event));
    });

    test('changes neither argument, and shares nothing with them', () => {
      const before = JSON.stringify([views, events]);
      const wipe = (value) =>
        Object(value) === value &&
        Object.keys(value).forEach((key) => (wipe(value[key]), (value[key] = 0)));
      events.forEach((event, i) => wipe(game.applyEvent(views[i], event)));
      expect(JSON.stringify([views, events])).toBe(before);
      expect(views.at(-1)).toEqual(table.view(0));
    });

    test('a gap, a repeat or no event at all is BAD_EVENT', () => {
      for (const event of [
        events[4],
        events[2],
        null,
        'dealt',
        { seq: 4 },
        { ...events[3], seq: '4' },
      ]) {
        expect(codeThrownBy(() => game.applyEvent(views[3], event))).toBe('BAD_EVENT');
      }
      for (const view of [null, {}, 3])
        expect(codeThrownBy(() => game.applyEvent(view, events[0]))).toBe('BAD_VIEW');
    });

    test('an event of a type from a newer server only moves seq on', () => {
      const next = game.applyEvent(views[3], { seq: 4, type: 'fireworks', from: 'the sky' });
      expect(next).toEqual({ ...views[3], seq: 4 });
    });

    test('a forged event is BAD_EVENT or gives a view', () => {
      const edit = fc
        .nat(events.length - 1)
        .chain((i) => fc.tuple(fc.constant(i), strayIn(events[i])));
      const property = fc.property(edit, ([i, event]) =>
        ['BAD_EVENT', 'nothing'].includes(codeThrownBy(() => game.applyEvent(views[i], event))),
      );
      fc.assert(property, { ...RUNS, numRuns: 1500 });
    });

    test('a forged view is BAD_VIEW or gets an answer', () => {
      const view = views.filter(({ asked }) => asked).at(-2);
      const outcomes = new Set();
      const property = fc.property(strayIn(view), (forged) => {
        outcomes.add(codeThrownBy(() => game.checkAction(forged, { type: 'pass' })));
        outcomes.add(codeThrownBy(() => game.rulesOf(forged)));
      });
      fc.assert(property, { ...RUNS, numRuns: 600 });
      expect([...outcomes].sort()).toEqual(['BAD_VIEW', 'nothing']);
    });

    test('a view with fields and options from a newer server still works', () => {
      const view = views.find(({ asked }) => asked);
      const newer = { ...view, weather: 'fine', options: { ...view.options, fireworks: true } };
      expect(game.checkAction(newer, view.actions[0])).toEqual({ ok: true });
      expect(game.rulesOf(newer).options).toEqual(game.rulesOf(view).options);
    });
  });
});
