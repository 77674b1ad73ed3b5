const { readFileSync } = require('node:fs');
const { report } = require('./workload');

/** The workload's `report`, as an expression that any host can evaluate. */
const REPORT = `(function (module) {
${readFileSync(require.resolve('./workload'), 'utf8')}
return module.exports.report; })({})`;

let reference;

/** Expects a host's report to be that of wasm in Node, on the given backend. */
async function expectSameAnswers(json, backend) {
  reference ??= JSON.parse(await report(require('paili'), { backend: 'wasm' }));
  expect(JSON.parse(json)).toEqual({ ...reference, backend });
}

module.exports = { REPORT, expectSameAnswers };
