import type { LoadOptions, Paili } from './load/types';
import { loadWasm } from './load/wasm';

export * from './public';

export function load(options: LoadOptions = {}): Promise<Paili> {
  return loadWasm(options.wasmPath, options.wasm);
}
