import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binaryen } from './binaryen';
import { cached, hash } from './cache';
import { cmakeBuild } from './cmake';
import { fitMemory } from './memory';
import { BUILD, ROOT } from '../shell';

export const committedWasm = (entry: string): string => join(ROOT, `wasm/binaries/${entry}.wasm`);

const BLANK_ID = '0000000000000000';

/** What Emscripten exports for a JavaScript runtime that paili does not ship. */
const RUNTIME_EXPORTS = ['_*', 'stack*', 'emscripten_*'];

function optimise(entry: string, wasm: Buffer): Promise<Buffer> {
  const passes = [
    ...RUNTIME_EXPORTS.map((pattern) => `--remove-exports=${pattern}`),
    ...['--low-memory-unused', '--zero-filled-memory', '--traps-never-happen'],
    '-O2',
    ...['--strip-debug', '--strip-producers', '--strip-target-features'],
  ];
  return binaryen('wasm-opt', entry, wasm, passes);
}

function stampId(wasm: Buffer): Buffer {
  const stamped = Buffer.from(wasm);
  stamped.write(hash(wasm), wasm.indexOf(`build_${BLANK_ID}`) + 'build_'.length);
  return stamped;
}

export function buildIdOf(wasm: Buffer): string {
  const match = /build_([0-9a-f]{16})/.exec(wasm.toString('latin1'));
  if (!match) throw new Error('The binary has no build id.');
  return match[1];
}

/** Compiles and links these entries in one run, which keeps every core busy. */
export function compileWasm(entries: string[]): void {
  cmakeBuild(
    'wasm',
    entries.map((entry) => `${entry}_wasm`),
  );
}

/** An entry's binary, from what `compileWasm` linked. A quick build leaves out wasm-opt. */
export async function buildWasm(entry: string, quick = false): Promise<Buffer> {
  const linked = fitMemory(readFileSync(join(BUILD, 'wasm', `${entry}.wasm`)));
  const make = () => optimise(entry, linked);
  return stampId(quick ? linked : await cached(`wasm-opt-${entry}`, linked, make));
}
