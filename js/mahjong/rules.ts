/** A mahjong rule set: its options, and everything that can be asked of it. */
import { PL_GAME_MAHJONG } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { MjOptionsWire, MjPresetWire } from '../abi/schemas.generated';
import type {
  MahjongBirds,
  MahjongCoreOptions,
  MahjongKongPay,
  MahjongPreset,
} from '../abi/types.generated';
import { compileRules, mergeOptions, presetOptions } from '../common/rules';
import { mergeFans } from './fans';
import type { MahjongFanChanges } from './fans';
import { createPutHand } from './hand';
import { createQueries } from './queries';
import type { MahjongQueries } from './queries';
import { createScore } from './score';
import type { MahjongScoring } from './score';

/** Every setting of a rule set. */
export type MahjongSettings = MahjongCoreOptions;

/** Changes to a rule set. `birds`, `kongPay` and `fans` change key by key. */
export interface MahjongOptions extends Partial<
  Omit<MahjongSettings, 'birds' | 'kongPay' | 'fans'>
> {
  fans?: MahjongFanChanges;
  birds?: Partial<MahjongBirds> | null;
  kongPay?: Partial<MahjongKongPay> | null;
}

export interface MahjongRules extends MahjongQueries, MahjongScoring {
  readonly options: Readonly<MahjongSettings>;
  /** Derives another rule set. */
  with(options: MahjongOptions): MahjongRules;
}

function deriveRules(engine: Engine, base: MahjongSettings, changes: unknown): MahjongRules {
  const merged = mergeFans(base, changes, mergeOptions(base, changes, 'wildFlip'));
  const { options, activate } = compileRules(engine, PL_GAME_MAHJONG, MjOptionsWire, merged);
  const put = createPutHand(engine, activate);
  return Object.freeze(
    Object.assign(createQueries(engine, put), {
      options,
      score: createScore(engine, put, options),
      with: (more: MahjongOptions) => deriveRules(engine, options, more),
    }),
  );
}

export function createRules(
  engine: Engine,
  preset: MahjongPreset = 'standard',
  options?: MahjongOptions,
): MahjongRules {
  const base = presetOptions(engine, PL_GAME_MAHJONG, MjPresetWire, MjOptionsWire, preset);
  return deriveRules(engine, base, options);
}
