const acorn = require('acorn');
const { packedProject } = require('./packed');
const { REPORT, expectSameAnswers } = require('./reference');

const project = packedProject();
const WASM = 'node_modules/paili/paili.wasm';

describe('JavaScriptCore, the engine of iOS', () => {
  test.each([
    ['--useJIT=true', 'auto', 'wasm'],
    ['--useJIT=false', 'auto', 'wasm'],
    ['--useJIT=true', 'js', 'js'],
    ['--useJIT=false', 'js', 'js'],
  ])('jsc %s, backend %s', async (flag, backend, expected) => {
    project.write('jsc.js', `${REPORT}(paili, { backend: '${backend}' }).then(print, print);`);
    const output = project.run('jsc', flag, 'node_modules/paili/dist/paili.global.js', 'jsc.js');
    await expectSameAnswers(output, expected);
  });
});

test('node --jitless, like Cocos on native iOS, warns once and falls back', async () => {
  const script = `console.warn = console.log; ${REPORT}(require('paili')).then(console.log);`;
  project.write('jitless.js', script);
  const [warning, report, ...rest] = project.run('node', '--jitless', 'jitless.js').split('\n');
  expect([warning, rest]).toEqual([expect.stringContaining('has no WebAssembly'), ['']]);
  await expectSameAnswers(report, 'js');
});

describe('the binary suits old engines', () => {
  test('it is valid with every feature after the MVP switched off', () => {
    const switches = project.run('wasm-validate', '--help').match(/--disable-[a-z-]+/g);
    expect(switches).toEqual(
      expect.arrayContaining(['--disable-sign-extension', '--disable-bulk-memory']),
    );
    expect(project.run('wasm-validate', ...switches, WASM)).toBe('');
  });

  test('it imports nothing, and exports only functions and a memory that cannot grow', () => {
    const module = new WebAssembly.Module(project.shipped('paili.wasm'));
    expect(WebAssembly.Module.imports(module)).toEqual([]);
    const others = WebAssembly.Module.exports(module).filter(({ kind }) => kind !== 'function');
    expect(others).toEqual([{ name: 'memory', kind: 'memory' }]);
    expect(() => new WebAssembly.Instance(module).exports.memory.grow(1)).toThrow();
  });

  test('no export takes or returns an i64, which would need BigInt', () => {
    const listing = project.run('wasm-objdump', '-x', WASM);
    const exported = [...listing.matchAll(/func\[(\d+)\] <.*> -> "/g)];
    expect(exported.length).toBeGreaterThan(0);
    for (const [, index] of exported) {
      const [, type] = listing.match(`func\\[${index}\\] sig=(\\d+)`);
      expect(listing.match(`type\\[${type}\\] .*`)[0]).not.toContain('i64');
    }
  });
});

describe.each([
  'dist/paili.js',
  'dist/paili.mjs',
  'dist/paili.global.js',
  'dist/slim.js',
  'dist/slim.mjs',
  'miniprogram_dist/index.js',
])('%s', (entry) => {
  test('is ES5, and needs no module or code generation', () => {
    const code = project.shipped(entry, 'utf8').replace(/export\{[^}]*\};\n$/, '');
    const names = [];
    const onToken = ({ type, value }) => type.label === 'name' && names.push(value);
    acorn.parse(code, { ecmaVersion: 5, onToken });
    const banned = ['require', 'eval', 'Function', 'process', 'Buffer', 'Symbol'];
    expect(names.filter((name) => banned.includes(name))).toEqual([]);
  });
});
