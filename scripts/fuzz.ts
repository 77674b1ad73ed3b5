// Fuzzes the exports: `npm run fuzz -- [target...] [--seconds N]`. With no time given, it makes a
// short seeded pass. An input that fails is kept in build/; pass it to build/fuzz/<target>_fuzz.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cmakeBuild } from './build/cmake';
import { CORPUS, SHORT_PASS, TARGETS, writeSeeds } from './fuzzers';
import { BUILD, capture, run } from './shell';

const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string' } },
  allowPositionals: true,
});
const unknown = positionals.find((target) => !TARGETS.includes(target));
if (unknown) throw new Error(`No target "${unknown}". The targets are ${TARGETS.join(', ')}.`);

const programs = cmakeBuild('fuzz', ['fuzzers']);
const seeds = writeSeeds();
for (const target of positionals.length > 0 ? positionals : TARGETS) {
  const program = join(programs, `${target}_fuzz`);
  const common = ['-timeout=60', `-artifact_prefix=${join(BUILD, target)}-`];
  if (values.seconds) {
    const found = join(CORPUS, target);
    mkdirSync(found, { recursive: true });
    run(program, [...common, `-max_total_time=${values.seconds}`, found, join(seeds, target)]);
  } else {
    capture(program, [...common, ...SHORT_PASS, join(seeds, target)]);
  }
  console.log(`${target} passed`);
}
