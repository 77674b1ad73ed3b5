import type { Engine } from '../abi/engine';
import type { DoudizhuPreset } from '../abi/types.generated';
import { createNotation } from './notation';
import type { DoudizhuNotation } from './notation';
import { createRules } from './rules';
import type { DoudizhuOptions, DoudizhuRules } from './rules';

/** A card is `rank + 32 * suit`: ranks 3-17, and suits 1-4 for ♠ ♥ ♣ ♦ or 0 for none. */
export interface Doudizhu extends DoudizhuNotation {
  /** An immutable rule set; the default is `'classic'`. */
  rules(preset?: DoudizhuPreset, options?: DoudizhuOptions): DoudizhuRules;
}

export function createDoudizhu(engine: Engine): Doudizhu {
  return Object.assign(createNotation(engine), {
    rules: (preset?: DoudizhuPreset, options?: DoudizhuOptions) =>
      createRules(engine, preset, options),
  });
}
