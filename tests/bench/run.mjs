/** `npm run bench [part...]`: runs each part in a process of its own, on the package as shipped. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { createReport } from './measure.mjs';

const PARTS = [
  'played',
  'served',
  'mahjong',
  'doudizhu',
  'paodekuai',
  'guandan',
  'score',
  'wilds',
  'tables',
  'bots',
  'native',
  'engines',
  'start',
  'sizes',
];
const [first, ...rest] = process.argv.slice(2);

if (first === '--part') {
  const paili = createRequire(import.meta.url)('../../build/package');
  const { run } = await import(`./${rest[0]}.mjs`);
  const report = createReport();
  await run({ paili, report });
  process.exitCode = report.missed.length ? 1 : 0;
} else {
  const parts = first ? [first, ...rest] : PARTS;
  const unknown = parts.find((part) => !existsSync(new URL(`./${part}.mjs`, import.meta.url)));
  if (unknown) {
    console.error(`No part "${unknown}". The parts are ${PARTS.join(', ')}.`);
    process.exit(2);
  }
  console.log(`Node ${process.version} on ${cpus()[0].model}`);
  for (const part of parts) {
    console.log(`\n${part}`);
    const command = ['--expose-gc', fileURLToPath(import.meta.url), '--part', part];
    if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status) process.exitCode = 1;
  }
}
