/** Plays one room at random and checks, at every action, what a server and a client rely on. */
const assert = require('node:assert/strict');
const { insecureSeed } = require('paili');
const { nextStep, overTheWire, seededRandom, viewersOf } = require('./play');

const MAX_ACTIONS_A_HAND = 3000;
const JUNK = [
  ...[undefined, null, 0, NaN, 'pass', true, [], {}, () => {}, 1n, Symbol('pass')],
  ...[{ type: 'PASS' }, { type: 'toString' }, { type: 0 }, { type: ['pass'] }, { kind: 'pass' }],
  ...[{ type: 'discard' }, { type: 'discard', tile: 257 }, { type: 'discard', tile: '3' }],
  ...[{ type: 'play' }, { type: 'play', cards: [1.5] }, { type: 'play', cards: new Array(1e6) }],
  ...[
    { type: 'chi', tiles: 5 },
    { type: 'void', suit: 'honor' },
    { type: 'bid', score: 4 },
  ],
  {
    get type() {
      throw new Error('a hostile getter');
    },
  },
];

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const sameBytes = (a, b) => Buffer.compare(a, b) === 0;

/** Each client folds only what the wire brings it, and must end up with the table's view. */
function checkFolds({ game, table, clients }) {
  for (const client of clients) {
    for (const event of overTheWire(table.events(client.viewer, client.view.seq))) {
      client.view = game.applyEvent(client.view, event);
      client.events.push(event);
    }
    assert.deepEqual(client.view, table.view(client.viewer));
  }
}

function checkWhoIsAsked({ table, clients }) {
  const waiting = table.waitingOn();
  assert.equal(table.finished, waiting.length === 0);
  for (const { viewer, view } of clients) {
    assert.equal(view.phase === 'finished', table.finished);
    assert.equal(view.asked, waiting.includes(viewer));
    if (view.asked) continue;
    assert.deepEqual(view.actions, []);
    if (view.seat === null) continue;
    assert.deepEqual([table.legalActions(viewer), table.defaultAction(viewer)], [[], null]);
  }
}

function checkBill({ result, ledger, totals }) {
  assert.equal(sum(totals), 0);
  assert.ok(ledger.every(({ from, to, amount }) => from !== to && amount > 0));
  if (!result) return;
  const paid = (side, seat) =>
    sum(ledger.filter((line) => line[side] === seat).map((line) => line.amount));
  assert.deepEqual(result.ledger, ledger);
  assert.deepEqual(
    result.deltas,
    totals.map((_, seat) => paid('to', seat) - paid('from', seat)),
  );
}

/** Tries a few listed actions, each on a copy, and asks `checkAction` about more. */
function checkListed({ game, table, random, saved }, seat) {
  const view = table.view(seat);
  const listed = table.legalActions(seat);
  for (const action of view.actions)
    assert.ok(listed.some((other) => JSON.stringify(other) === JSON.stringify(action)));
  const tried = [table.defaultAction(seat), ...random.shuffled(listed).slice(0, 6)];
  for (const action of tried) assert.deepEqual(game.checkAction(view, action), { ok: true });
  assert.deepEqual(game.restore(saved).act(seat, random.pick(tried)), { ok: true });
}

/** An action is accepted exactly when it is listed, and `checkAction` knows which refusal. */
function checkGuess({ game, driver, table, random, saved, seen }, seat) {
  const view = table.view(seat);
  const action = driver.guess(view, random);
  const predicted = game.checkAction(view, action);
  const key = (listed) => driver.key(listed, view, game.rulesOf(view));
  const wanted = key(action);
  const isListed = table.legalActions(seat).some((listed) => key(listed) === wanted);
  assert.equal(predicted.ok, isListed, `${JSON.stringify(action)} is ${predicted.code}`);
  assert.deepEqual((predicted.ok ? game.restore(saved) : table).act(seat, action), predicted);
  seen.add(predicted.code);
}

function checkRefusals(room, step) {
  const { game, table, random, clients, saved, steps } = room;
  const junk = random.pick(JUNK);
  assert.equal(table.act(step.seat, junk).code, 'BAD_ACTION');
  assert.equal(game.checkAction(table.view(step.seat), junk).code, 'BAD_ACTION');
  const wrong = random.pick([step.prompt - 1, step.prompt + 1, -1, null, `${step.prompt}`, NaN]);
  assert.equal(table.act(step.seat, step.action, { prompt: wrong }).code, 'STALE_PROMPT');
  for (const old of steps.length ? [steps.at(-1), random.pick(steps)] : []) {
    const { code } = table.act(old.seat, old.action, { prompt: old.prompt });
    assert.ok(code === 'STALE_PROMPT' || code === 'NOT_YOUR_TURN', `a late message gave ${code}`);
  }
  for (const seat of [step.seat, step.seat, random(clients.length - 2)]) checkGuess(room, seat);
  assert.ok(sameBytes(table.save(), saved), 'a refusal changed the table');
}

/** Now and then the room carries on from its save, beside a twin that never stops. */
function takeStep(room) {
  const { game, driver, random, twin, steps } = room;
  room.saved = room.table.save();
  assert.ok(sameBytes(twin.save(), room.saved), 'the restored table went its own way');
  if (random(4) === 0) room.table = game.restore(room.saved);
  const step = nextStep(room.table, driver, random);
  checkListed(room, step.seat);
  checkRefusals(room, step);
  step.at = random(2) ? 1.7e12 + steps.length / 4 : undefined;
  for (const table of [room.table, twin]) {
    const { prompt, at } = step;
    assert.deepEqual(table.act(step.seat, step.action, { prompt, at }), { ok: true });
  }
  steps.push(step);
}

function checkState(room) {
  checkFolds(room);
  checkWhoIsAsked(room);
  const { view } = room.clients.at(-1);
  room.driver.checkConserved(view);
  checkBill(view);
  return view;
}

/** `views[n]` is the 'all' view after n actions. */
function checkRecords({ game, table, steps, rules, setup }, views) {
  const settledAt = [...views.keys()].filter((n) => views[n].result && !views[n - 1]?.result);
  const record = overTheWire(table.record());
  const replay = game.replay(record);
  assert.equal(replay.length, settledAt.at(-1) ?? 0);
  assert.ok(!JSON.stringify(record).includes(setup.seed));
  const again = rules.table(setup);
  record.actions.forEach(({ seat, action, at }, n) => {
    assert.deepEqual([seat, at], [steps[n].seat, steps[n].at]);
    assert.deepEqual(replay.at(n), views[n]);
    assert.ok(again.act(seat, action).ok);
  });
  assert.deepEqual(record.events, settledAt.length ? again.events('all') : []);
  settledAt.forEach((end, index) => {
    const hand = game.replay(overTheWire(table.record({ hand: index + 1 })));
    const start = views.findIndex((view) => view.handNumber === index + 1);
    assert.deepEqual(
      [hand.length, hand.at(0), hand.at(hand.length)],
      [end - start, views[start], views[end]],
    );
  });
  const deltas = settledAt.map((n) => views[n].result.deltas);
  const { totals } = table.view('all');
  assert.deepEqual(
    totals,
    totals.map((_, seat) => sum(deltas.map((hand) => hand[seat]))),
  );
}

function checkFinished({ game, table, clients, steps, random }) {
  const saved = table.save();
  table.abort();
  assert.equal(table.act(0, steps.at(-1)?.action).code, 'FINISHED');
  assert.equal(game.checkAction(table.view(0), steps.at(-1)?.action).code, 'FINISHED');
  assert.ok(sameBytes(table.save(), saved));
  const restored = game.restore(saved);
  assert.ok(restored.finished);
  for (const { viewer, events, firstSeq } of clients) {
    const all = restored.events(viewer);
    const after = random(all.length + 1);
    assert.ok(all.every(({ seq }, index) => seq === index + 1));
    assert.deepEqual(all.slice(firstSeq), events);
    assert.deepEqual(table.events(viewer, after), all.slice(after));
    const prompts = all.filter(({ type }) => type === 'prompted');
    assert.equal(table.view(viewer).prompt, prompts.length);
  }
}

/** With `abortAfter`, the host ends the room after that many actions. */
function checkRoom(game, driver, rules, { seed, hands, abortAfter = Infinity, seen }) {
  const setup = { seed: insecureSeed(seed), hands, dealer: seed % 2 };
  const table = rules.table(setup);
  const clients = viewersOf(table).map((viewer) => {
    const view = overTheWire(table.view(viewer));
    return { viewer, view, firstSeq: view.seq, events: [] };
  });
  const random = seededRandom(seed);
  const room = { game, driver, rules, setup, table, clients, random, seen, steps: [] };
  room.twin = rules.table(setup);
  const views = [checkState(room)];
  while (!room.table.finished && room.steps.length < abortAfter) {
    assert.ok(room.steps.length < MAX_ACTIONS_A_HAND * hands, 'the room does not end');
    takeStep(room);
    views.push(checkState(room));
  }
  room.table.abort();
  checkState(room);
  checkRecords(room, views);
  checkFinished(room);
  for (const event of room.table.events('all')) driver.notice(event, seen);
  return room.table;
}

module.exports = { checkRoom };
