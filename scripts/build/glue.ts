import { buildSync } from 'esbuild';
import { createRequire } from 'node:module';
import type * as Terser from 'terser';
import type TypeScript from 'typescript';
import { ROOT } from '../shell';
import { cached } from './cache';

/** An entry as ES5 statements, and the local name of each of its exports. */
export interface Glue {
  body: string;
  exports: [name: string, local: string][];
}

// These two take a second to load, which a cached build need not spend.
const loadTool = createRequire(__filename);

function bundle(entry: string, slim: boolean): string {
  return buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2020',
    charset: 'utf8',
    minifySyntax: true,
    define: { IS_SLIM: String(slim) },
  }).outputFiles[0].text;
}

function lower(code: string): string {
  const ts = loadTool('typescript') as typeof TypeScript;
  const compilerOptions = { target: ts.ScriptTarget.ES5, module: ts.ModuleKind.ES2015 };
  const { outputText } = ts.transpileModule(code, { compilerOptions });
  // Each of TypeScript's helpers first looks for a shared copy on `this`.
  return outputText.replace(/\(this && this\.__\w+\) \|\| /g, '');
}

function minify(code: string): string {
  const terser = loadTool('terser') as typeof Terser;
  // Inlining a function as a closure at its only call would allocate on hot paths.
  const compress = { passes: 2, reduce_funcs: false, hoist_funs: true };
  return terser.minify_sync(code, { module: true, ecma: 5, compress }).code ?? '';
}

function splitExports(code: string): Glue {
  const match = /export\s*\{([^}]*)\};?\s*$/.exec(code);
  if (!match) throw new Error('The bundle does not end with its exports.');
  const exports = match[1].split(',').map((item): [string, string] => {
    const [local, name = local] = item.trim().split(' as ');
    return [name, local];
  });
  return { body: code.slice(0, match.index), exports };
}

/** Bundles an entry as ES5. A quick build is left readable. */
export async function buildGlue(entry: string, slim: boolean, quick: boolean): Promise<Glue> {
  const bundled = bundle(`js/entries/${entry}.ts`, slim);
  const make = () => (quick ? lower(bundled) : minify(lower(bundled)));
  const step = `${entry}${slim ? '-slim' : ''}${quick ? '-quick' : ''}`;
  return splitExports((await cached(step, bundled, make)).toString());
}

export function asModule({ body, exports }: Glue): string {
  return `${body}export{${exports.map(([name, local]) => `${local} as ${name}`).join()}};\n`;
}

export function asCommonJs({ body, exports }: Glue): string {
  const assignments = exports.map(([name, local]) => `exports.${name}=${local};`).join('');
  return `"use strict";${body}${assignments}\n`;
}

/** Sets a global, even where the host wraps each script in a function. */
export function asGlobalScript({ body, exports }: Glue, global: string): string {
  const members = exports.map(([name, local]) => `${name}:${local}`).join();
  const host = ['GameGlobal', 'window', 'globalThis']
    .map((name) => `typeof ${name}=="object"?${name}:`)
    .join('');
  return `(${host}this).${global}=function(){"use strict";${body}return{${members}}}();\n`;
}
