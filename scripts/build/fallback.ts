import { transformSync } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD, capture, tool } from '../shell';
import { cached } from './cache';

function translate(wasm: Buffer): string {
  const input = join(BUILD, 'fallback.wasm');
  writeFileSync(input, wasm);
  const module = capture(...tool('binaryen/bin/wasm2js', input, '--mvp-features', '-O2'));
  const body = module.replace(/^export var .*$/gm, '');
  const source = `translated(function () { ${body}; return retasmFunc; })`;
  const { code } = transformSync(source, { minify: true, target: 'es5' });
  return code.trim().slice('translated'.length, -1);
}

/** The binary translated by wasm2js: the source of a function that returns fresh exports. */
export function buildFallback(wasm: Buffer): string {
  return cached('fallback', wasm, () => translate(wasm)).toString();
}
