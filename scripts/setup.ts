// Installs the system packages that one suite of tests needs, or `all`, or `lint` for the linters
// and fuzzers.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './shell';

type Need = [program: string, debianPackage: string];

const FOR_THE_BUILD: Need[] = [
  ['cc', 'build-essential'],
  ['cmake', 'cmake'],
  ['ninja', 'ninja-build'],
  ['emcc', 'emscripten'],
  ['git', 'git'],
];
const CHROMIUM: Need = [process.env.PAILI_CHROMIUM ?? 'chromium', 'chromium'];
const WABT: Need = ['wasm-validate', 'wabt'];
const FOR_SUITES: Record<string, Need[]> = {
  main: [['redis-server', 'redis-server']],
  c: [
    WABT,
    ['pkg-config', 'pkg-config'],
    ['javac', 'default-jdk-headless'],
    [process.env.PAILI_JNA ?? '/usr/share/java/jna.jar', 'libjna-java'],
  ],
  demo: [CHROMIUM],
  platforms: [CHROMIUM, WABT, ['jsc', 'libjavascriptcoregtk-4.0-bin']],
};
const FOR_LINTERS: Need[] = [
  ['clang-format', 'clang-format'],
  ['clang-tidy', 'clang-tidy'],
  ['clang', 'clang'],
  [sanitizerFolder(), 'libclang-rt-dev'],
];

/** Where Clang keeps libFuzzer. Without Clang, a name that will not be found. */
function sanitizerFolder(): string {
  const { status, stdout } = spawnSync('clang', ['-print-runtime-dir'], { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : 'libFuzzer';
}

function installed(program: string): boolean {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = folders.flatMap((folder) => [
    join(folder, program),
    join(folder, `${program}.exe`),
  ]);
  return [program, ...paths].some((path) => existsSync(path));
}

function apt(...args: string[]): void {
  const command = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  if (process.getuid?.() === 0) run('env', command);
  else run('sudo', ['env', ...command]);
}

const choices: Record<string, Need[]> = {
  ...FOR_SUITES,
  all: Object.values(FOR_SUITES).flat(),
  lint: FOR_LINTERS,
};
const needs = [...new Set([...FOR_THE_BUILD, ...choices[process.argv[2]]])];
const missing = needs.filter(([program]) => !installed(program));
const packages = missing.map(([, name]) => name);
if (missing.length > 0 && installed('apt-get')) {
  console.log(`Installing ${packages.join(', ')}`);
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...packages);
} else if (missing.length > 0) {
  console.error('Install these programs, put them on PATH, and run the command again:');
  for (const [program, name] of missing) console.error(`  ${program} (Debian's package: ${name})`);
  process.exit(1);
}
