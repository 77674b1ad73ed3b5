// What `npm run fuzz` and `npm run coverage` share. Both need the package built, for the seeds.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, ROOT, run, tool } from './shell';

export const TARGETS = readdirSync(join(ROOT, 'tests/fuzz'))
  .filter((file) => file.endsWith('_fuzz.c'))
  .map((file) => file.replace('_fuzz.c', ''));

export const SHORT_PASS = ['-seed=1', '-runs=5000'];

/** What long runs have found, which later long runs carry on from. */
export const CORPUS = join(BUILD, 'corpus');

/** Returns the folder that holds a folder of first inputs for each target. */
export function writeSeeds(): string {
  const folder = join(BUILD, 'seeds');
  rmSync(folder, { recursive: true, force: true });
  run(...tool('tsx/dist/cli.mjs', 'tests/fuzz/seeds.js', folder));
  return folder;
}
