// Copies the built package's types to the committed snapshot. With --check, only compares them.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, ROOT, succeeds } from './shell';

const snapshot = join(ROOT, 'tests/api.snapshot.txt');
const built = join(BUILD, 'package/dist/paili.d.ts');

if (!process.argv.includes('--check')) {
  copyFileSync(built, snapshot);
} else if (!succeeds('git', ['--no-pager', 'diff', '--no-index', snapshot, built])) {
  console.error('The public types changed. If they should have, run: npm run api');
  process.exit(1);
}
