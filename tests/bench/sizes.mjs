/** Time and memory at the usual size and at ten times it, and how soon a size past its limit is refused. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { duration, memoryInUse, race } from './measure.mjs';

const CLI = fileURLToPath(new URL('../../build/package/dist/cli.js', import.meta.url));
const TIMES = 10;
/** In line with the size, with room for the collector and the caches. */
const MOST_GROWTH = 15;
const USUAL = { hands: 16, fans: 13, characters: 400 };
const MIB = 1024 * 1024;
const USAGE_AT_EXIT =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const bytesText = (bytes) =>
  bytes < MIB ? `${(bytes / 1024).toFixed(0)} KiB` : `${(bytes / MIB).toFixed(1)} MiB`;

function playedRoom({ insecureSeed }, rules, hands) {
  const table = rules.table({ seed: insecureSeed(1), hands });
  const bot = rules.bot({ level: 'easy' });
  while (!table.finished) {
    const [seat] = table.waitingOn();
    table.act(seat, bot.choose(table.view(seat)), { at: 1.7e12 });
  }
  return table;
}

function optionsWith(count) {
  const fan = (i) => ({ value: 1, when: { groups: '123a 456a', tileCount: { min: 1 + (i % 9) } } });
  return { fans: Object.fromEntries(Array.from({ length: count }, (_, i) => [`own${i}`, fan(i)])) };
}

/** The bytes that one result keeps. A first call lets go of whatever the engine held before. */
function memoryOf(call, input, copies) {
  const first = call(input);
  const before = memoryInUse();
  const kept = [first, ...Array.from({ length: copies }, () => call(input))];
  return (memoryInUse() - before) / (kept.length - 1);
}

function reportGrowth(report, name, text, [usual, large]) {
  const growth = large / usual;
  const figures = `${text(usual)} to ${text(large)}: ${growth.toFixed(1)}x`;
  report.figure(name, figures, `at most ${MOST_GROWTH}x`, growth > 0 && growth <= MOST_GROWTH);
}

function measureCall(report, name, inputs, call, repeats = 3) {
  const passes = inputs.map((input) => [Array(repeats).fill(input), call]);
  reportGrowth(report, `${name}, time`, duration, Object.values(race({ ...passes }, 3)));
  const memory = inputs.map((input) => memoryOf(call, input, repeats));
  reportGrowth(report, `${name}, memory`, bytesText, memory);
}

/** Processor time and peak memory, with Node's own start. */
function runCommand(args, status = 0) {
  const options = { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] };
  const result = spawnSync(process.execPath, ['--import', USAGE_AT_EXIT, CLI, ...args], options);
  if (result.status !== status) throw new Error(result.stderr);
  const usage = JSON.parse(result.stderr.trim().split('\n').at(-1));
  return { time: (usage.userCPUTime + usage.systemCPUTime) * 1e3, memory: usage.maxRSS * 1024 };
}

function measureCommand(report, name, inputs, argsFor) {
  const runs = inputs.map((input) => runCommand(argsFor(input)));
  const column = (key) => runs.map((one) => one[key]);
  reportGrowth(report, `${name}, time`, duration, column('time'));
  reportGrowth(report, `${name}, peak`, bytesText, column('memory'));
}

function refusalTime(call) {
  const start = performance.now();
  try {
    call();
  } catch (error) {
    if (error.name === 'PailiError') return (performance.now() - start) * 1e6;
  }
  throw new Error(`${call} was not refused.`);
}

/** Each is compared with the large input that is accepted. */
function measureRefusals(report, mahjong, { record, save, options }) {
  const past = {
    record: { ...record, events: Array(2e6).fill(record.events[0]) },
    save: new Uint8Array(64 * MIB + 1),
    options: optionsWith(137),
  };
  const opens = {
    record: (given) => mahjong.replay(given),
    save: (given) => mahjong.restore(given),
    options: (given) => mahjong.rules('standard', given),
  };
  for (const [name, large] of Object.entries({ record, save, options })) {
    const { accepted } = race({ accepted: [[large], opens[name]] }, 1);
    const refused = refusalTime(() => opens[name](past[name]));
    report.within(`${name}, past the limit`, refused, 'accepted', accepted, 1);
  }
  const text = '1m'.repeat(MIB);
  report.figure('text, past the limit', duration(refusalTime(() => mahjong.parse(text))));
}

function measureCommands(report, { records, options, texts }) {
  const folder = mkdtempSync(join(tmpdir(), 'paili-'));
  const path = join(folder, 'given.json');
  const saved = (value) => (writeFileSync(path, JSON.stringify(value)), path);
  const ask = (rules) => ['mahjong', '123456789m234s55p', '--rules', rules];
  measureCommand(report, 'paili replay', records, (record) => ['replay', saved(record)]);
  measureCommand(report, 'paili --rules', options, (given) => ask(saved(given)));
  measureCommand(report, 'paili mahjong', texts, ({ length }) => [
    'mahjong',
    '1 1m'.padEnd(length),
  ]);
  truncateSync(path, 500 * MIB + 1);
  const start = runCommand(['--version']).time;
  for (const args of [['replay', path], ask(path)]) {
    report.within(
      `paili ${args[0]}, past the limit`,
      runCommand(args, 1).time,
      '--version',
      start,
      2,
    );
  }
  rmSync(folder, { recursive: true });
}

export async function run({ paili, report }) {
  const { mahjong, doudizhu } = await paili.load();
  const sizes = (usual) => [usual, TIMES * usual];
  // Of the presets, this one has the longest hands.
  const rules = mahjong.rules('xueliu');
  const tables = sizes(USUAL.hands).map((hands) => playedRoom(paili, rules, hands));
  const saves = tables.map((table) => table.save());
  const records = tables.map((table) => table.record());
  const options = sizes(USUAL.fans).map(optionsWith);
  const textsOf = (word) => sizes(USUAL.characters / word.length).map((n) => word.repeat(n));
  const texts = textsOf('123m 一二三万 ');
  const lengthsOf = (values) => values.map((value) => JSON.stringify(value).length);

  reportGrowth(report, 'a save', bytesText, [saves[0].length, saves[1].length]);
  reportGrowth(report, 'a record as JSON', bytesText, lengthsOf(records));
  reportGrowth(report, 'an option file', bytesText, lengthsOf(options));
  measureCall(report, 'save', tables, (table) => table.save(), 20);
  measureCall(report, 'restore', saves, (save) => mahjong.restore(save));
  measureCall(report, 'record', tables, (table) => table.record(), 1);
  measureCall(report, 'replay', records, (record) => mahjong.replay(record), 1);
  measureCall(report, 'rules', options, (given) => mahjong.rules('standard', given), 50);
  measureCall(report, 'parse, tiles', texts, (text) => mahjong.parse(text), 200);
  measureCall(
    report,
    'parse, cards',
    textsOf('♠3 10 小王 '.padEnd(10)),
    (text) => doudizhu.parse(text),
    200,
  );
  measureRefusals(report, mahjong, { record: records[1], save: saves[1], options: options[1] });
  measureCommands(report, { records, options, texts });
}
