/** Dou Dizhu with no tables or bots. */
import type { Instance } from '../../engine/instance';
import { ruleSets } from '../../engine/rules';
import { doudizhuEngine } from './engine';
import { createNotation } from '../../tricks/notation';
import type { CardNotation } from '../../tricks/notation';
import { DOUDIZHU_BOOK } from './options';
import type { DoudizhuOptions } from './options';
import { createQueries } from './queries';
import type { DoudizhuQueries } from './queries';
import { DdPresetNames } from './schemas.generated';
import type { DoudizhuPreset, DoudizhuSettings } from './types.generated';

export interface DoudizhuLiteRules extends DoudizhuQueries {
  readonly options: Readonly<DoudizhuSettings>;
  /** Derives another rule set. */
  with(options: DoudizhuOptions): DoudizhuLiteRules;
}

/** A card is `rank + 32 * suit`: ranks 3-17, and suits 1-4 for ♠ ♥ ♣ ♦ or 0 for none. */
export interface DoudizhuLite extends CardNotation {
  /** The names that `rules` takes, the default first. */
  readonly presets: readonly DoudizhuPreset[];
  /** An immutable rule set; the default is `'classic'`. */
  rules(preset?: DoudizhuPreset, options?: DoudizhuOptions): DoudizhuLiteRules;
}

export function createDoudizhuLite(instance: Instance): DoudizhuLite {
  const engine = doudizhuEngine(instance);
  const rules = ruleSets<DoudizhuSettings, DoudizhuLiteRules>(engine, DOUDIZHU_BOOK, (compiled) =>
    createQueries(engine, compiled.activate),
  );
  const presets = Object.freeze(DdPresetNames);
  return Object.assign(createNotation(engine.wasm.private_doudizhu_is_card), { rules, presets });
}
