// Reports the core's line coverage under the C tests and the short fuzzing pass, and writes each
// line's count to build/coverage/lines.txt. The Jest tests run the wasm, so they are not counted.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cmakeBuild } from './build/cmake';
import { SHORT_PASS, TARGETS, writeSeeds } from './fuzzers';
import { capture, run } from './shell';

const folder = cmakeBuild('coverage');
const counts = join(folder, 'counts');
const merged = join(folder, 'merged.profdata');
const seeds = writeSeeds();

rmSync(counts, { recursive: true, force: true });
process.env.LLVM_PROFILE_FILE = join(counts, '%p.profraw');
capture('ctest', ['--test-dir', folder, '--output-on-failure', '-j2']);
for (const target of TARGETS)
  capture(join(folder, `${target}_fuzz`), [...SHORT_PASS, join(seeds, target)]);
run('llvm-profdata', [
  'merge',
  '-o',
  merged,
  ...readdirSync(counts).map((file) => join(counts, file)),
]);

const [first = '', ...others] = readdirSync(folder)
  .filter((file) => /_(test|fuzz)$/.test(file))
  .map((file) => join(folder, file));
const subject = [
  first,
  ...others.map((program) => `-object=${program}`),
  `-instr-profile=${merged}`,
  'core',
];
writeFileSync(join(folder, 'lines.txt'), capture('llvm-cov', ['show', ...subject]));
run('llvm-cov', ['report', '-show-region-summary=false', '-show-branch-summary=false', ...subject]);
