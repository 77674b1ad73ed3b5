// The sizes of files that docs/formats.md states, at the limit and past it.
const { truncateSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { scratchFolder } = require('../platforms/packed');
const { linesOf, paili } = require('./paili');

const MIB = 1024 * 1024;
const ASK = ['mahjong', '11m', '--rules'];
const path = join(scratchFolder(), 'large.json');
const refusal = (cause) => ({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });

test('an option file may have 1 MiB, on disk or in a pipe', () => {
  const full = '{"chi":false}'.padEnd(MIB);
  const tooLarge = refusal(/BAD_OPTION: .* is too large: an option file may have 1 MiB/);
  writeFileSync(path, full);
  expect(linesOf([...ASK, path])).toEqual(linesOf([...ASK, '-'], full));
  writeFileSync(path, `${full} `);
  expect([paili([...ASK, path]), paili([...ASK, '-'], `${full} `)]).toEqual([tooLarge, tooLarge]);
});

test("a record's file may have 500 MiB", () => {
  writeFileSync(path, '');
  truncateSync(path, 500 * MIB + 1);
  expect(paili(['replay', path])).toEqual(refusal(/BAD_SAVE: .* is too large.* 500 MiB/));
});

test('deep nesting is refused like any other mistake', () => {
  const lists = '['.repeat(1e5) + ']'.repeat(1e5);
  const nots = `${'{"not":'.repeat(1e5)}{}${'}'.repeat(1e5)}`;
  expect(paili([...ASK, '-'], lists)).toEqual(refusal(/^paili: BAD_OPTION: .* a JSON object/));
  expect(paili([...ASK, '-'], `{"winRequires":[${nots}]}`)).toEqual(refusal(/more than 6 deep/));
  const record = `{"version":1,"game":"mahjong","actions":[],"events":${lists}}`;
  expect(paili(['replay', '-'], record)).toEqual(refusal(/^paili: BAD_SAVE/));
});
