import { loadAnywhere } from './load/full';
import { checkedOptions } from './load/options';
import type { LoadOptions, Paili } from './load/types';

export * from './public';
export type { LoadOptions, Paili };

/**
 * Loads the rules; every call after this one is synchronous. Each call makes a new engine with
 * 2 MiB of memory, so load once and share the result. `paili/slim` needs `wasmPath` or `wasm`.
 */
export function load(options?: LoadOptions): Promise<Paili> {
  return checkedOptions(options).then(loadAnywhere);
}
