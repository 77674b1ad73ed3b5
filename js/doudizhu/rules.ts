/** A Dou Dizhu rule set: its options, and everything that can be asked of it. */
import { PL_GAME_DOUDIZHU } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { DdOptionsWire, DdPresetWire } from '../abi/schemas.generated';
import type { DoudizhuBombFactors, DoudizhuPreset, DoudizhuSettings } from '../abi/types.generated';
import { compileRules, mergeOptions, presetOptions } from '../common/rules';
import { createQueries } from './queries';
import type { DoudizhuQueries } from './queries';

/** Changes to a rule set. `bombFactors` changes key by key. */
export interface DoudizhuOptions extends Partial<Omit<DoudizhuSettings, 'bombFactors'>> {
  bombFactors?: Partial<DoudizhuBombFactors>;
}

export interface DoudizhuRules extends DoudizhuQueries {
  readonly options: Readonly<DoudizhuSettings>;
  /** Derives another rule set. */
  with(options: DoudizhuOptions): DoudizhuRules;
}

export function deriveRules(
  engine: Engine,
  base: DoudizhuSettings,
  changes: unknown,
): DoudizhuRules {
  const merged = mergeOptions(base, changes, 'wildTurns');
  const { options, activate } = compileRules(engine, PL_GAME_DOUDIZHU, DdOptionsWire, merged);
  return Object.freeze(
    Object.assign(createQueries(engine, activate), {
      options,
      with: (more: DoudizhuOptions) => deriveRules(engine, options, more),
    }),
  );
}

export function createRules(
  engine: Engine,
  preset: DoudizhuPreset = 'classic',
  options?: DoudizhuOptions,
): DoudizhuRules {
  const base = presetOptions(engine, PL_GAME_DOUDIZHU, DdPresetWire, DdOptionsWire, preset);
  return deriveRules(engine, base, options);
}
