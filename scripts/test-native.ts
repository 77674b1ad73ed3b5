// Builds and runs the C tests under the sanitizers: all of them, or those whose path holds a word.
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { cmakeBuild } from './build/cmake';
import { ROOT, run } from './shell';

function testsMatching(word: string): string[] {
  return readdirSync(join(ROOT, 'tests/core'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('_test.c') && path.includes(word))
    .map((path) => path.replace(/\.c$/, '').replaceAll('/', '_'));
}

const [word, ...testArgs] = process.argv.slice(2);
if (word === undefined) {
  const folder = cmakeBuild('native');
  run('ctest', [
    '--test-dir',
    folder,
    '--output-on-failure',
    '--no-tests=error',
    `-j${availableParallelism()}`,
  ]);
} else {
  const names = testsMatching(word);
  if (names.length === 0) throw new Error(`No test under tests/core has "${word}" in its path.`);
  for (const name of names) {
    run(join(cmakeBuild('native', [name]), name), testArgs);
    console.log(`${name} passed`);
  }
}
