// Builds the package as shipped.
//   --out <folder>  where to; build/package unless given
//   --committed     from wasm/binaries, with no C toolchain
//   --quick         readable and unoptimised, with no fallback, slim form, types or command
//   --entry <name>  only this entry, and may be repeated; a quick build's default is `paili`
import { buildSync } from 'esbuild';
import { chmodSync, copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { embed } from './build/embed';
import { binaryPath, ENTRIES, fullForm, globalName, MAIN } from './build/entries';
import {
  OPTION_FOLDERS,
  pluginPath,
  SCHEMA_PATH,
  slimForm,
  typesPath,
  type Form,
} from './build/entries';
import { asCommonJs, asGlobalScript, asModule, type Glue } from './build/glue';
import { optionsSchema } from './build/options_schema';
import { buildTypes } from './build/types';
import { buildWasm, committedWasm, compileWasm } from './build/wasm';
import { BUILD, ROOT } from './shell';

const { values: flags } = parseArgs({
  options: {
    out: { type: 'string', default: join(BUILD, 'package') },
    committed: { type: 'boolean', default: false },
    quick: { type: 'boolean', default: false },
    entry: { type: 'string', multiple: true },
  },
});
const out = resolve(flags.out);
const { quick } = flags;

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(out, path)), { recursive: true });
  writeFileSync(join(out, path), content);
}

function writeForm(entry: string, { subpath, code }: Form, glue: Glue): void {
  write(`${code}.js`, asCommonJs(glue));
  write(`${code}.mjs`, asModule(glue));
  if (!subpath) return;
  // For resolvers that ignore `exports`, as Cocos Creator's tsconfig does.
  const main = posix.relative(subpath, `${code}.js`);
  const types = posix.relative(subpath, `${typesPath(entry)}.d.ts`);
  write(`${subpath}/package.json`, `${JSON.stringify({ main, types })}\n`);
}

/** WeChat's Build npm copies this folder whole into a game, so it holds one entry. */
async function writeMiniprogram(wasm: Buffer): Promise<void> {
  const glue = async (slim: boolean) =>
    asCommonJs(await embed(MAIN, wasm, { slim, buildNpm: true }));
  write('miniprogram_dist/index.js', await glue(false));
  write('miniprogram_dist/slim.js', await glue(true));
  write(`miniprogram_dist/${binaryPath(MAIN)}`, wasm);
}

async function writeEntry(entry: string): Promise<void> {
  const wasm = flags.committed ? readFileSync(committedWasm(entry)) : await buildWasm(entry, quick);
  const glue = await embed(entry, wasm, { quick });
  write(binaryPath(entry), wasm);
  writeForm(entry, fullForm(entry), glue);
  write(pluginPath(entry), asGlobalScript(glue, globalName(entry)));
  if (quick) return;
  writeForm(entry, slimForm(entry), await embed(entry, wasm, { slim: true }));
  if (entry === MAIN) await writeMiniprogram(wasm);
}

function writeCommand(): void {
  const outfile = join(out, 'dist/cli.js');
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['js/cli/main.ts'],
    outfile,
    bundle: true,
    external: ['paili'],
    platform: 'node',
    target: 'node18',
    charset: 'utf8',
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(outfile, 0o755);
}

async function writeTypes(): Promise<void> {
  for (const [entry, types] of Object.entries(await buildTypes())) {
    write(`${typesPath(entry)}.d.ts`, types);
    write(`${typesPath(entry)}.d.mts`, types);
  }
}

function writeOptionFiles(): void {
  write(SCHEMA_PATH, `${JSON.stringify(optionsSchema())}\n`);
  for (const [shipped, source] of Object.entries(OPTION_FOLDERS)) {
    const [from, to] = [join(ROOT, source), join(out, shipped)];
    if (from !== to) cpSync(from, to, { recursive: true });
  }
}

/** Makes a folder outside the root a whole package. */
function writeManifest(): void {
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as object;
  const shipped = { ...manifest, scripts: undefined, devDependencies: undefined };
  write('package.json', `${JSON.stringify(shipped, null, 2)}\n`);
  copyFileSync(join(ROOT, 'LICENSE'), join(out, 'LICENSE'));
}

const chosen = flags.entry ?? (quick ? [MAIN] : ENTRIES);
const unknown = chosen.find((entry) => !ENTRIES.includes(entry));
if (unknown !== undefined) {
  console.error(`There is no entry "${unknown}". Use ${ENTRIES.join(', ')}.`);
  process.exit(1);
}

mkdirSync(BUILD, { recursive: true });
if (!flags.committed) compileWasm(chosen);
void Promise.all(chosen.map(writeEntry));
writeOptionFiles();
if (out !== ROOT) writeManifest();
if (!quick) {
  writeCommand();
  void writeTypes();
}
