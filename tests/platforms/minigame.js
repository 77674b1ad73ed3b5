// A stand-in for WeChat's and Douyin's runtimes: no code generation, few globals, path-only wasm.
const vm = require('node:vm');

const ABSENT = [
  ...['WebAssembly', 'BigInt', 'BigInt64Array', 'BigUint64Array', 'SharedArrayBuffer', 'Atomics'],
  ...['Proxy', 'Reflect', 'WeakRef', 'FinalizationRegistry', 'Intl'],
  ...['Map', 'Set', 'WeakMap', 'WeakSet', 'Symbol', 'globalThis'],
];

const FAILURES = {
  rejectsError: (message) => Promise.reject(new Error(message)),
  rejectsErrMsg: (message) => Promise.reject({ errMsg: message }),
  rejectsNothing: () => Promise.reject(),
  throwsString: (message) => {
    throw message;
  },
};

function vendorObject({ files, result, failure, requested }) {
  return {
    instantiate(path, imports) {
      if (typeof path !== 'string') throw new TypeError('instantiate takes only a path');
      requested.push(path);
      if (!files[path]) return FAILURES[failure](`no such file ${path}`);
      return WebAssembly.instantiate(files[path], imports).then(
        (both) => (result === 'instance' ? both.instance : both),
        (error) => FAILURES[failure](error.message),
      );
    },
  };
}

/**
 * Makes a mini-game's global scope.
 * - `vendor`: the name of its wasm object, or null for a host with none
 * - `cocosAlias`: whether the global WebAssembly is that object too
 * - `files`: the code package, by path
 * - `keep`: built-ins to leave in, of those that some hosts lack
 * - `result`, `failure`: how `instantiate` answers
 */
function createMiniGame({
  vendor = 'WXWebAssembly',
  cocosAlias = false,
  files = {},
  result = 'pair',
  failure = 'rejectsError',
  globals = {},
  keep = [],
} = {}) {
  const warnings = [];
  const requested = [];
  const codeGeneration = { strings: false, wasm: false };
  // Behind a contextified object, each use of a global such as Math is many times slower.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { codeGeneration });
  const run = (code) => vm.runInContext(code, context);
  const absent = ABSENT.filter((name) => !keep.includes(name));
  run(`this.GameGlobal = this; ${absent.map((name) => `delete this.${name};`).join('')}`);
  const console = { warn: (text) => warnings.push(text), error: (text) => warnings.push(text) };
  Object.assign(context, { wx: {}, console }, globals);
  if (vendor) context[vendor] = vendorObject({ files, result, failure, requested });
  if (cocosAlias) context.WebAssembly = context[vendor];

  /** Runs a CommonJS file, whose `require` finds the given modules. */
  function runModule(source, modules = {}) {
    const module = run('({ exports: {} })');
    const wrapped = run(`(function (module, exports, require) {${source}\n})`);
    wrapped(module, module.exports, (name) => modules[name]);
    return module.exports;
  }

  return { context, run, runModule, warnings, requested };
}

module.exports = { createMiniGame, FAILURES };
