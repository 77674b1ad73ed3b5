/** Answers that come in any order give every viewer the same view and the same events. */
const assert = require('node:assert/strict');
const { load, insecureSeed } = require('paili');
const { mixedRules, nextStep, seededRandom, viewersOf } = require('../table/play');
const driver = require('./driver');

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

/** Every choice of one action for each seat. */
const answerSets = (table, [seat, ...others]) =>
  seat === undefined
    ? [[]]
    : answerSets(table, others).flatMap((rest) =>
        table
          .legalActions(seat)
          .map((action) => [{ seat, action, prompt: table.view(seat).prompt }, ...rest]),
      );

/** A few time-outs follow, so that what the table holds against a seat in secret shows too. */
function outcome(table, answers) {
  const before = viewersOf(table).map((viewer) => [viewer, table.view(viewer).seq]);
  for (const { seat, action, prompt } of answers) table.act(seat, action, { prompt });
  for (let i = 0; i < 6 && !table.finished; i++) {
    const [seat] = table.waitingOn();
    table.act(seat, table.defaultAction(seat));
  }
  return JSON.stringify(
    before.map(([viewer, seq]) => [table.view(viewer), table.events(viewer, seq)]),
  );
}

test('every order of every set of answers in a claim window gives the same result', async () => {
  const { mahjong } = await load();
  const reached = { windows: 0, threeSeats: 0, twoWins: 0 };
  for (let seed = 0; seed < 80; seed++) {
    const random = seededRandom(seed);
    const rules = mixedRules(mahjong, driver, random).with({
      players: 4,
      chi: true,
      discardWin: true,
    });
    const table = rules.table({ seed: insecureSeed(seed) });
    for (let asked = 0; !table.finished;) {
      const seats = table.waitingOn();
      const claimants = seats.filter((seat) => table.legalActions(seat).length > 1);
      if (table.view(0).phase === 'claiming' && claimants.length > 1 && asked++ < 4) {
        const saved = table.save();
        for (const answers of answerSets(table, seats)) {
          const [first, ...others] = orders(answers).map((order) =>
            outcome(mahjong.restore(saved), order),
          );
          for (const other of others) assert.equal(other, first, `seed ${seed}`);
          reached.twoWins += answers.filter(({ action }) => action.type === 'hu').length > 1;
        }
        reached.windows++;
        reached.threeSeats += claimants.length === 3;
      }
      const { seat, action } = nextStep(table, driver, random);
      table.act(seat, action);
    }
  }
  expect(reached.windows).toBeGreaterThan(100);
  expect(reached.threeSeats).toBeGreaterThan(3);
  expect(reached.twoWins).toBeGreaterThan(3);
}, 120000);
