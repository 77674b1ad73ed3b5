/** Every call of the API on mutants of sound arguments: it answers, or throws a PailiError and changes nothing. */
const { inspect } = require('node:util');
const fc = require('fast-check');
const { insecureSeed } = require('paili');
const { codeThrownBy } = require('../../js/table/play');
const { mutantsOf, partsByKey, SCALE, textOf } = require('./mutate');
const { liteSamplesOf, samplesOf } = require('./samples');

const RUNS_A_CALL = 25 * SCALE;
/** These parse far more than the others do. */
const LARGE = /\.(rules|with|parse|restore|applyEvent)$/;
const NO_ARGUMENTS = ['rules.pack', 'table.waitingOn', 'table.stats', 'table.save'];
const GAMES = [
  ...['mahjong', 'doudizhu', 'paodekuai', 'guandan'].map((name) => [name, name]),
  ...['mahjong', 'doudizhu'].map((name) => ['lite', name]),
];
jest.setTimeout(60000 * SCALE);

/** The glue reports some failures as a malformed input, which would hide a trap. */
const traps = [];
beforeAll(() => {
  const { instantiate } = WebAssembly;
  const watched =
    (call) =>
    (...args) => {
      try {
        return call(...args);
      } catch (error) {
        traps.push(error);
        throw error;
      }
    };
  jest.spyOn(WebAssembly, 'instantiate').mockImplementation(async (...given) => {
    const { exports } = (await instantiate(...given)).instance;
    const pairs = Object.entries(exports).map(([name, value]) => [
      name,
      name === 'memory' ? value : watched(value),
    ]);
    return { exports: Object.fromEntries(pairs) };
  });
});
afterAll(() => jest.restoreAllMocks());

function useTable(table) {
  for (let i = 0; i < 6 && !table.finished; i++) {
    const [seat] = table.waitingOn();
    table.view(seat);
    table.act(seat, table.defaultAction(seat));
  }
  table.abort({ settle: true });
  return [table.events('all'), table.record(), table.stats(), table.packEvents(0)];
}

function useRules(game, rules) {
  // A save holds these, and must open.
  expect(() => game.rules(undefined, rules.options)).not.toThrow();
  expect(game.rules(undefined, rules.options).options).toEqual(rules.options);
  const answers = [rules.warnings, rules.describe?.(), rules.pack?.()];
  if (rules.score) answers.push(codeThrownBy(() => rules.score(game.parse('112233m777z789s55p'))));
  return rules.table ? [answers, useTable(rules.table({ seed: insecureSeed(1) }))] : answers;
}

/** What a mutant makes must be as safe as the call that made it. */
function use(game, made) {
  if (made?.slice) return made;
  if (made?.with) return useRules(game, made);
  if (made?.act) return useTable(made);
  if (made?.step) return [made.step(), made.best()];
  return typeof made?.at === 'function' ? [made.at(0), made.at(made.length)] : made;
}

/** Null where the mutant is past sealing. */
function argumentsOf({ seal }, mutant) {
  try {
    return seal ? seal(...mutant) : mutant;
  } catch {
    return null;
  }
}

function attempt(game, sample, args) {
  const owner = sample.on();
  const stateOf = () => textOf([args, owner.save && Buffer.from(owner.save()).toString('hex')]);
  const [argsBefore, before] = [textOf(args), stateOf()];
  let made;
  const code = codeThrownBy(() => (made = owner[sample.call](...args)));
  if (textOf(args) !== argsBefore) throw new Error('An argument changed.');
  if ((code !== 'nothing' || made?.ok === false) && stateOf() !== before) {
    throw new Error('A refusal changed the table.');
  }
  codeThrownBy(() => use(game, made));
  if (traps.length) throw traps.pop();
}

function answerTo(game, sample) {
  let answer;
  const args = argumentsOf(sample, sample.args);
  const code = codeThrownBy(() => (answer = use(game, sample.on()[sample.call](...args))));
  return { name: sample.name, code, answer: textOf(answer) };
}

/** The first fault among mutants of one call's samples, if there is any. */
function faultsIn(game, samples, parts) {
  const [{ name }] = samples;
  const mutants = mutantsOf(
    samples.map(({ args }) => args),
    parts,
  );
  const property = fc.property(mutants, ([index, mutant]) => {
    const args = argumentsOf(samples[index], mutant);
    if (args) attempt(game, samples[index], args);
  });
  const numRuns = RUNS_A_CALL * (LARGE.test(name) ? 4 : 1);
  const run = fc.check(property, { seed: SCALE, numRuns, endOnFailure: true });
  if (!run.failed) return [];
  const mutant = inspect(run.counterexample[0][1], { depth: 5, breakLength: Infinity });
  return [`${name}: ${run.errorInstance.stack}\nwith ${mutant.slice(0, 2000)}`];
}

describe.each(GAMES)('paili/%s: %s', (entry, name) => {
  let game, samples, names;
  beforeAll(async () => {
    game = (await require(`paili/${entry}`).load())[name];
    samples = (entry === 'lite' ? liteSamplesOf : samplesOf)(game, name);
    names = [...new Set(samples.map((sample) => sample.name))];
  });

  test('the samples hold every call that takes an argument', () => {
    const calls = samples.flatMap((sample) =>
      Object.entries(sample.on())
        .filter(([, value]) => typeof value === 'function')
        .map(([call]) => sample.name.replace(/\w+$/, call)),
    );
    const missing = [...new Set(calls)].filter((call) => !names.includes(call));
    expect(missing).toEqual(entry === 'lite' ? [] : expect.arrayContaining(NO_ARGUMENTS));
    expect(missing.filter((call) => !NO_ARGUMENTS.includes(call))).toEqual([]);
  });

  test('each call has a sample that it answers', () => {
    const isAnswered = (call) =>
      samples.some((sample) => sample.name === call && answerTo(game, sample).code === 'nothing');
    expect(names.filter((call) => !isAnswered(call))).toEqual([]);
  });

  test('mutants are answered or refused, and later answers are as before', () => {
    const parts = partsByKey(samples.map(({ args }) => args));
    const faults = names.flatMap((call) => {
      const own = samples.filter((sample) => sample.name === call);
      const before = answerTo(game, own[0]);
      const found = faultsIn(game, own, parts);
      expect(answerTo(game, own[0])).toEqual(before);
      return found;
    });
    expect(faults).toEqual([]);
    expect({}.polluted).toBeUndefined();
  });
});
