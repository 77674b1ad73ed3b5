import type { LoadOptions, Paili } from './types';
import { loadWasm, start } from './wasm';

export function loadFull(options: LoadOptions = {}): Promise<Paili> {
  if (options.backend === 'js')
    return Promise.resolve().then(() => start(EMBEDDED_FALLBACK(), 'js'));
  const binary = atob(EMBEDDED_WASM);
  const bytes = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  return loadWasm(options.wasmPath, options.wasm || (options.wasmPath ? undefined : bytes));
}
