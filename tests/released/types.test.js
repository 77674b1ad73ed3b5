/** TypeScript programs written for the released package still pass a strict type check. */
const { join } = require('node:path');
const ts = require('typescript');
const { FIXTURES } = require('./fixtures');
const { hasReleasedCommit, releasedPackage } = require('./package');

const PROGRAMS = ['program.ts', 'host.ts'].map((name) => join(FIXTURES, name));

function errorsAgainst(packageFolder) {
  const options = {
    strict: true,
    module: ts.ModuleKind.Preserve,
    lib: ['lib.es2020.d.ts'],
    types: [],
    paths: { paili: [join(packageFolder, 'dist/paili.d.ts')] },
  };
  const program = ts.createProgram(PROGRAMS, options);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost(options));
}

test("against today's package", () => {
  expect(errorsAgainst(join(__dirname, '../../build/package'))).toBe('');
});

(hasReleasedCommit() ? test : test.skip)(
  'against the released package',
  () => expect(errorsAgainst(releasedPackage())).toBe(''),
  300_000,
);
