import { fail } from './common/error';
import { checkedOptions } from './load/options';
import type { LoadOptions, Paili } from './load/types';
import { loadGiven } from './load/wasm';

export * from './public';

export function load(options?: LoadOptions): Promise<Paili> {
  return checkedOptions(options).then((given) =>
    given.backend !== 'js' && (given.wasmPath || given.wasm)
      ? loadGiven(given)
      : fail('LOAD_FAILED', "paili/slim needs wasmPath or wasm, and has no 'js' backend"),
  );
}
