import { load } from 'paili';
import type { Paili } from 'paili';

let loading: Promise<Paili> | undefined;

/** One engine serves the whole game. */
export function engine(): Promise<Paili> {
  return loading || (loading = load());
}
