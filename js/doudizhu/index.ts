import type { Engine } from '../abi/engine';
import type { DoudizhuPreset } from '../abi/types.generated';
import { createGameVerbs } from '../table';
import type { GameVerbs } from '../table';
import { createNotation } from './notation';
import type { DoudizhuNotation } from './notation';
import { createRules, DOUDIZHU } from './rules';
import type { DoudizhuOptions, DoudizhuRules } from './rules';
import { unseen } from './table';
import type { DoudizhuTypes, DoudizhuUnseen, DoudizhuView } from './table';

/** A card is `rank + 32 * suit`: ranks 3-17, and suits 1-4 for ♠ ♥ ♣ ♦ or 0 for none. */
export interface Doudizhu extends DoudizhuNotation, GameVerbs<DoudizhuTypes> {
  /** An immutable rule set; the default is `'classic'`. */
  rules(preset?: DoudizhuPreset, options?: DoudizhuOptions): DoudizhuRules;
  /** The card counter (记牌器): each rank's cards that are neither played nor in the view's `hand`. */
  unseen(view: DoudizhuView): DoudizhuUnseen[];
}

export function createDoudizhu(engine: Engine): Doudizhu {
  return Object.assign(createNotation(engine), createGameVerbs(engine, DOUDIZHU), {
    unseen,
    rules: (preset?: DoudizhuPreset, options?: DoudizhuOptions) =>
      createRules(engine, preset, options),
  });
}
