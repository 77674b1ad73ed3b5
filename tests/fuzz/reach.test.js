const { readdirSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const ENTRIES = require('../../wasm/entries.json');

const targets = readdirSync(__dirname, { recursive: true })
  .filter((file) => file.endsWith('.c'))
  .map((file) => readFileSync(join(__dirname, file), 'utf8'));
const named = new Set(targets.join(' ').match(/\w+/g));

test.each(Object.keys(ENTRIES))('some fuzz target calls each export of %s.wasm', (entry) => {
  const binary = readFileSync(join(__dirname, `../../wasm/binaries/${entry}.wasm`));
  const calls = WebAssembly.Module.exports(new WebAssembly.Module(binary))
    .map(({ name }) => name)
    .filter((name) => !/^(memory|build_\w+)$/.test(name));
  expect(calls).toContain('paili_rules_size');
  expect(calls.filter((name) => !named.has(name))).toEqual([]);
});
