import type { Games } from '../api';

export interface LoadOptions {
  /**
   * `'js'` runs the same binary translated to JavaScript. `'auto'`, the default, does so only
   * where wasm cannot load.
   */
  backend?: 'auto' | 'wasm' | 'js';
  /** Where `paili.wasm` is: in a mini-game a path in the code package, in a browser a URL. */
  wasmPath?: string;
  /** The bytes of `paili.wasm`. */
  wasm?: ArrayBuffer | Uint8Array;
}

export interface Paili extends Games {
  backend: 'wasm' | 'js';
  /** Names the binary, which is the same on every platform. */
  buildId: string;
  /** Rises only when an older client could not follow a newer table. */
  protocol: number;
}
