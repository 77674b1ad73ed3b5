import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILD, tool } from '../shell';

/** Binaryen is itself wasm, and a run is too short to repay the time that V8 takes to optimise it. */
const BASELINE_ONLY = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

/**
 * Runs one of Binaryen's programs on an entry's binary, and returns what it made.
 * A run is slow and uses one core, so callers start all of theirs before they wait.
 */
export async function binaryen(
  program: string,
  entry: string,
  wasm: Buffer,
  flags: string[],
): Promise<Buffer> {
  const input = join(BUILD, `${entry}.${program}.wasm`);
  const output = join(BUILD, `${entry}.${program}.out`);
  writeFileSync(input, wasm);
  const [node, args] = tool(`binaryen/bin/${program}`, input, '--mvp-features', ...flags);
  await promisify(execFile)(node, [...BASELINE_ONLY, ...args, '-o', output]);
  return readFileSync(output);
}
