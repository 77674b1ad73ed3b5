/** Fills in the constants that js/engine/load/embedded.d.ts declares. */
import { posix } from 'node:path';
import { binaryPath, fullForm, MAIN } from './entries';
import { buildFallback } from './fallback';
import { buildGlue, type Glue } from './glue';
import { buildIdOf } from './wasm';

export interface Variant {
  slim?: boolean;
  quick?: boolean;
  /** For WeChat's Build npm, which moves the binary and could not load an inline one. */
  buildNpm?: boolean;
}

const NO_FALLBACK = '(function(){throw Error("a quick build has no fallback")})';

/** An entry's glue, made for its binary. */
export async function embed(entry: string, wasm: Buffer, variant: Variant): Promise<Glue> {
  const { slim = false, quick = false, buildNpm = false } = variant;
  const folder = buildNpm ? 'miniprogram_npm/paili' : 'paili';
  const [fallback, { body, exports }] = await Promise.all([
    slim || quick ? NO_FALLBACK : buildFallback(entry, wasm, buildNpm),
    buildGlue(entry, slim, quick),
  ]);
  const constants: Record<string, () => string> = {
    EMBEDDED_ENTRY: () => `"${entry}"`,
    EMBEDDED_IMPORT: () => `"${posix.join(MAIN, fullForm(entry).subpath)}"`,
    EMBEDDED_BUILD_ID: () => `"${buildIdOf(wasm)}"`,
    EMBEDDED_PATH: () => `"${folder}/${binaryPath(entry)}"`,
    EMBEDDED_FOR_BUILD_NPM: () => `(${buildNpm})`,
    EMBEDDED_WASM: () => `"${buildNpm ? '' : wasm.toString('base64').replace(/=+$/, '')}"`,
    EMBEDDED_FALLBACK: () => fallback,
  };
  return { body: body.replace(/\bEMBEDDED_[A-Z_]+\b/g, (key) => constants[key]()), exports };
}
