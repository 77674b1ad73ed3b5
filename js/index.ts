import { loadFull } from './load/full';
import type { LoadOptions, Paili } from './load/types';

export * from './public';
export type { LoadOptions, Paili };

/** Loads the rules. Every call after this one is synchronous. */
export function load(options?: LoadOptions): Promise<Paili> {
  return loadFull(options);
}
