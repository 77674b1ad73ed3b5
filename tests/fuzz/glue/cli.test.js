/** The command on mutants of the files that it reads: it answers, or names the fault. */
const { mkdtempSync, readFileSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const fc = require('fast-check');
const { pailiInProcess } = require('../../cli/paili');
const { sealRecord } = require('../../js/table/forge');
const { playedTable } = require('../../js/table/play');
const { mutantsOf, SCALE, textOf } = require('./mutate');

const RUNS = { seed: SCALE, numRuns: 60 * SCALE, endOnFailure: true };
const GAMES = ['mahjong', 'doudizhu', 'paodekuai', 'guandan'];
const HANDS = { mahjong: '123456789m234s55p', guandan: '♠3 ♥3 ♠4' };
jest.setTimeout(60000 * SCALE);

const folder = mkdtempSync(join(tmpdir(), 'paili-'));
const file = join(folder, 'given.json');
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the command on each mutant, and returns the error codes that came up. */
async function codesOver(mutants, contentOf, args) {
  const codes = new Set();
  const property = fc.asyncProperty(mutants, async ([, mutant]) => {
    writeFileSync(file, contentOf(...mutant));
    codes.add((await pailiInProcess(args)).error?.code ?? 'none');
  });
  await fc.assert(property, RUNS);
  return [...codes].sort();
}

describe.each(GAMES)('%s', (name) => {
  let game;
  beforeAll(async () => (game = (await require(`paili/${name}`).load())[name]));

  test('a forged record is told or is BAD_SAVE', async () => {
    const table = playedTable(game.rules(), require(`../../js/${name}/driver`), { hands: 1 });
    const record = table.record();
    const { actions, events } = record;
    const sealed = (...parts) => {
      const [actions, events] = JSON.parse(textOf(parts));
      return textOf(sealRecord({ ...record, actions, events }));
    };
    const mutants = mutantsOf([[actions, events]]);
    expect(await codesOver(mutants, sealed, ['replay', file])).toEqual(['BAD_SAVE', 'none']);
  });

  test('a changed option file is used or is refused', async () => {
    const presets = name === 'mahjong' ? game.presets : [];
    const files = presets.map((preset) => require(`paili/presets/${preset}.json`));
    const options = [...files, game.rules().options];
    const mutants = mutantsOf(options.map((one) => [one]));
    const args = [name, HANDS[name] ?? '3344', '--rules', file];
    expect(await codesOver(mutants, textOf, args)).toContain('BAD_OPTION');
  });
});

test('any bytes as an option file are used or are BAD_OPTION', async () => {
  const text = readFileSync(require.resolve('paili/presets/hongzhong.json'), 'utf8');
  const encodings = [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')];
  const mutants = mutantsOf(encodings.map((bytes) => [[...bytes]]));
  const bytesOf = (list) =>
    Buffer.from([JSON.parse(textOf([list]))].flat(2).map((byte) => +textOf(byte)));
  const args = ['pack', 'mahjong', '--rules', file, '--out', join(folder, 'packed')];
  expect(await codesOver(mutants, bytesOf, args)).toEqual(['BAD_OPTION', 'none']);
});
