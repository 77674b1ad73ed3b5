/** Loading with no inline binary and no fallback. */
import { fail } from '../../common/error';
import type { Backend, LoadOptions } from './types';
import { howToShipWasm, loadGiven, tryWasm, vendorWasm } from './wasm';

export function loadSlim(options: LoadOptions): Promise<Backend> {
  const isGiven = options.wasmPath || options.wasm;
  if (options.backend === 'js' || !(isGiven || vendorWasm())) {
    fail(
      'LOAD_FAILED',
      `${EMBEDDED_IMPORT}/slim needs wasmPath or wasm, and has no 'js' backend: with no wasm, use the full form`,
    );
  }
  if (isGiven) return loadGiven(options);
  return tryWasm(EMBEDDED_PATH).then(
    (exports) => ({ name: 'wasm', exports }),
    (reason) => fail('LOAD_FAILED', reason + howToShipWasm()),
  );
}
