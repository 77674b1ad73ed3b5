// Rebuilds the committed binaries. With --check, only fails if one is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { ENTRIES } from './build/entries';
import { buildWasm, committedWasm, compileWasm } from './build/wasm';

async function update(entry: string): Promise<void> {
  const fresh = await buildWasm(entry);
  if (!process.argv.includes('--check')) {
    writeFileSync(committedWasm(entry), fresh);
  } else if (!fresh.equals(readFileSync(committedWasm(entry)))) {
    console.error(`The binary of ${entry} is not what the sources build. Run: npm run wasm:update`);
    process.exitCode = 1;
  }
}

compileWasm(ENTRIES);
void Promise.all(ENTRIES.map(update));
