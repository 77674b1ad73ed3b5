/** The fallback and engines with no JIT, each against the recursive check on the same engine. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { WILD, winsAndNearMisses } from './mahjong_hands.mjs';

const HANDS = 20000;
const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));

const ENGINES = [
  { name: 'the fallback, Node', command: [process.execPath], backend: 'js', target: 1 },
  { name: 'wasm, jsc with no JIT', command: ['jsc', '--useJIT=false'], backend: 'wasm', target: 1 },
  { name: 'the fallback, node --jitless', command: [process.execPath, '--jitless'], backend: 'js' },
];

/** Writes one script that holds the package, the peer and the hands. */
function writeScript(backend, sets) {
  const { outputFiles } = buildSync({
    entryPoints: [pathTo('engine_race.mjs')],
    bundle: true,
    write: false,
    globalName: 'bench',
  });
  const path = pathTo('../../build/bench/engine.cjs');
  mkdirSync(pathTo('../../build/bench'), { recursive: true });
  writeFileSync(
    path,
    `${readFileSync(pathTo('../../build/package/dist/paili.global.js'))}
    ${outputFiles[0].text}
    const say = globalThis.print ?? console.log;
    bench.raceOn(paili, '${backend}', ${JSON.stringify(sets)}).then(JSON.stringify).then(say, say);`,
  );
  return path;
}

export function run({ report }) {
  const sets = [
    { label: 'no wilds', wild: -1, hands: winsAndNearMisses(HANDS, false) },
    { label: '1-4 wilds', wild: WILD, hands: winsAndNearMisses(HANDS, true) },
  ];
  for (const { name, command, backend, target } of ENGINES) {
    const [program, ...flags] = command;
    const output = execFileSync(program, [...flags, writeScript(backend, sets)], { stdio: 'pipe' });
    report.figure(name, '');
    for (const { call, ours, peer } of JSON.parse(output)) {
      report.faster(`  ${call}`, ours, 'recursive', peer, target);
    }
  }
}
