// Prints the sizes of the built package, and fails if one is over its limit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { BUILD } from './shell';

const shipped = (path: string) => readFileSync(join(BUILD, 'package', path));
const gzipped = (...paths: string[]) =>
  Math.max(...paths.map((path) => gzipSync(shipped(path), { level: 9 }).length));

const wasm = shipped('paili.wasm');
const memory = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports
  .memory as WebAssembly.Memory;

const rows: [what: string, bytes: number, limitKiB: number][] = [
  ['paili.wasm', wasm.length, 128],
  ['paili.wasm, brotli', brotliCompressSync(wasm).length, 48],
  ['paili/slim, gzip', gzipped('dist/slim.mjs', 'dist/slim.js'), 16],
  ['paili, gzip', gzipped('dist/paili.mjs', 'dist/paili.js', 'dist/paili.global.js'), 180],
  ['wasm memory', memory.buffer.byteLength, 2048],
];

for (const [what, bytes, limit] of rows) {
  const over = bytes > limit * 1024;
  const size = (bytes / 1024).toFixed(2).padStart(8);
  console.log(`${what.padEnd(20)}${size} KiB of ${limit}${over ? '   OVER THE LIMIT' : ''}`);
  if (over) process.exitCode = 1;
}
