import type { Paili } from 'paili';
import type { Config } from './config';
import type { Store } from './store/store';

/** What every room of a process shares. */
export interface Services {
  paili: Paili;
  store: Store;
  config: Config;
}
