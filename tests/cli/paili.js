const { spawnSync } = require('node:child_process');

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

module.exports = { jsonOf, linesOf, paili };
