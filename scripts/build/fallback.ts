import { transformSync } from 'esbuild';
import { binaryen } from './binaryen';
import { cached } from './cache';

/** The entry already holds the binary, so the translation reads its data there. */
function shareData(code: string, wasm: Buffer): string {
  const segment = /base64DecodeToExistingUint8Array\(bufferView, (\d+), "([^"]*)"\)/g;
  return code.replace(segment, (call, address: string, base64: string) => {
    const data = Buffer.from(base64, 'base64');
    const at = wasm.indexOf(data);
    return at < 0
      ? call
      : `bufferView.set(binary.subarray(${at}, ${at + data.length}), ${address})`;
  });
}

/** wasm2js counts bits in a loop, once round for each; adding neighbouring fields has no loop. */
function countBitsAtOnce(code: string): string {
  const loop = /^ function __wasm_popcnt_i32\(.*?^ \}/ms;
  return code.replace(
    loop,
    `function __wasm_popcnt_i32(bits) {
      bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      return Math_imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }`,
  );
}

function translate(entry: string, wasm: Buffer): Promise<Buffer> {
  // Below -O3, a 64-bit shift by a constant still tests its distance at run time.
  return binaryen('wasm2js', entry, wasm, ['-O3']);
}

/**
 * The binary translated by wasm2js: the source of a function that returns fresh exports.
 * With `holdsData` it needs no copy of the binary beside it.
 */
export async function buildFallback(
  entry: string,
  wasm: Buffer,
  holdsData: boolean,
): Promise<string> {
  const translation = await cached(`wasm2js-${entry}`, wasm, () => translate(entry, wasm));
  const module = countBitsAtOnce(translation.toString());
  const body = (holdsData ? module : shareData(module, wasm)).replace(/^export var .*$/gm, '');
  const source = `translated(function (binary) { ${body}; return retasmFunc; })`;
  const { code } = transformSync(source, { minify: true, target: 'es5' });
  return code.trim().slice('translated'.length, -1);
}
