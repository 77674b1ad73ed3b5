// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- it declares only globals
/// <reference path="./embedded.d.ts" />
import { createGames, PROTOCOL } from '../api';
import { fail } from '../common/error';
import type { LoadOptions, Paili } from './types';

type Instantiated = WebAssembly.Instance & { instance?: WebAssembly.Instance };

/** A mini-game's wasm, which takes a path in the code package and never bytes. */
interface VendorWasm {
  instantiate(path: string, imports: object): Promise<Instantiated>;
}

declare const WXWebAssembly: VendorWasm | undefined;
declare const TTWebAssembly: VendorWasm | undefined;

/** Douyin comes first because it also offers some of WeChat's names. */
export function vendorWasm(): VendorWasm | undefined {
  return (
    (typeof TTWebAssembly !== 'undefined' && TTWebAssembly) ||
    (typeof WXWebAssembly !== 'undefined' && WXWebAssembly) ||
    undefined
  );
}

export function start(exports: object, backend: Paili['backend']): Paili {
  const paili = createGames(exports as Parameters<typeof createGames>[0]) as Paili;
  paili.backend = backend;
  paili.buildId = EMBEDDED_BUILD_ID;
  paili.protocol = PROTOCOL;
  return paili;
}

function instantiate(path?: string, bytes?: LoadOptions['wasm']): Promise<Instantiated | object> {
  // Cocos points the global WebAssembly at the vendor's object, so that one is asked first.
  const vendor = vendorWasm();
  if (vendor && path) return vendor.instantiate(path, {});
  if (bytes) return WebAssembly.instantiate(bytes as BufferSource, {});
  return fetch(path as string)
    .then((reply) => (reply.ok ? reply.arrayBuffer() : Promise.reject('HTTP ' + reply.status)))
    .then((fetched) => instantiate(path, fetched));
}

function exportsOf(result: Instantiated | object): object {
  const { exports } = (result as Instantiated).instance || (result as Instantiated);
  if (!exports['build_' + EMBEDDED_BUILD_ID]) throw 'it is from another build';
  return exports;
}

/** Hosts fail with an Error, a string, `{ errMsg }` or nothing at all. */
function reasonOf(failure?: { message?: string; errMsg?: string }): string {
  return String((failure && (failure.message || failure.errMsg)) || failure);
}

export function loadWasm(path?: string, bytes?: LoadOptions['wasm']): Promise<Paili> {
  return Promise.resolve()
    .then(() => instantiate(path, bytes))
    .then(exportsOf)
    .then(
      (exports) => start(exports, 'wasm'),
      (failure) => fail('LOAD_FAILED', `cannot load ${path || 'wasm'}: ${reasonOf(failure)}`),
    );
}
