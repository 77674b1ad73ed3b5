const { spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { dirname } = require('node:path');

const CLI = require.resolve('paili/dist/cli.js');

/** Runs the built command. */
function paili(args, input) {
  const options = { encoding: 'utf8', input };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** The lines of a successful run. */
function linesOf(args, input) {
  const { status, stdout, stderr } = paili(args, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout.trimEnd().split('\n');
}

const jsonOf = (args, input) => JSON.parse(linesOf([...args, '--json'], input).join('\n'));

let run;

/** What the command prints with `--json`, without the cost of a process. A crash rejects. */
async function pailiInProcess(args) {
  run ??= new Function(
    ...['require', '__dirname', 'process', 'console'],
    readFileSync(CLI, 'utf8').replace(/^#!.*/, '').replace('void main(', 'return main('),
  );
  let printed;
  const log = (text) => (printed = text);
  await run(require, dirname(CLI), { argv: ['node', CLI, ...args, '--json'] }, { log });
  return JSON.parse(printed);
}

module.exports = { jsonOf, linesOf, paili, pailiInProcess };
