/** From nothing to a first shanten, each time in a new process. Node's own start is left out. */
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { percentile } from './measure.mjs';

const ROUNDS = 21;
const shipped = (path) =>
  JSON.stringify(fileURLToPath(new URL(`../../build/package/${path}`, import.meta.url)));
const peer = JSON.stringify(createRequire(import.meta.url).resolve('@kobalab/majiang-core'));

const firstShanten = (entry, options) => `
  const { mahjong } = await require(${shipped(entry)}).load(${options});
  return mahjong.rules().shanten(mahjong.parse('39m2249p245568s24z'));`;

const CONTESTANTS = {
  slim: firstShanten('dist/slim.js', `{ wasm: fs.readFileSync(${shipped('paili.wasm')}) }`),
  lite: firstShanten('dist/lite.slim.js', `{ wasm: fs.readFileSync(${shipped('lite.wasm')}) }`),
  full: firstShanten('dist/paili.js', '{}'),
  fallback: firstShanten('dist/paili.js', "{ backend: 'js' }"),
  peer: `
    const { Shoupai, Util } = require(${peer});
    return Util.xiangting(Shoupai.fromString('m39p2249s245568z24'));`,
};

function timeOnce(body) {
  const script = `
    const start = process.hrtime.bigint();
    (async () => {${body}})().then((shanten) => {
      const elapsed = Number(process.hrtime.bigint() - start);
      console.log(JSON.stringify({ shanten, elapsed }));
    });`;
  const { shanten, elapsed } = JSON.parse(execFileSync(process.execPath, ['-e', script]));
  if (shanten !== 4) throw new Error(`The shanten is 4, not ${shanten}.`);
  return elapsed;
}

export function run({ report }) {
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(CONTESTANTS).map(timeOnce));
  const [slim, lite, full, fallback, theirs] = rounds[0].map((_, column) =>
    percentile(
      rounds.map((round) => round[column]),
      0.5,
    ),
  );
  report.within('paili/slim, to a first shanten', slim, 'majiang-core', theirs, 1);
  report.within('paili/lite/slim, to a first shanten', lite, 'majiang-core', theirs);
  report.within('paili, to a first shanten', full, 'majiang-core', theirs);
  report.within('the fallback, to a first shanten', fallback, 'majiang-core', theirs);
}
