/** A mahjong rule set: its options, and everything that can be asked of it. */
import { PL_GAME_MAHJONG } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import {
  mahjongEvents,
  MjActionWire,
  MjOptionsWire,
  MjPresetWire,
  MjRankingWire,
  MjViewWire,
  MjWholeViewWire,
} from '../abi/schemas.generated';
import type {
  MahjongBirds,
  MahjongCoreOptions,
  MahjongKongPay,
  MahjongPreset,
} from '../abi/types.generated';
import { compilePreset, compileRules, mergeOptions, ruleSet } from '../common/rules';
import type { CompiledRules } from '../common/rules';
import { createRoomVerbs } from '../table';
import type { RoomVerbs } from '../table';
import type { Game } from '../table/game';
import { createClaims } from './claims';
import type { MahjongClaims } from './claims';
import { mergeFans } from './fans';
import type { MahjongFanChanges } from './fans';
import { fold } from './fold';
import { createPutHand } from './hand';
import { createQueries } from './queries';
import type { MahjongQueries } from './queries';
import { createScore } from './score';
import type { MahjongScoring } from './score';
import type { MahjongTableOptions, MahjongTypes } from './table';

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

export interface MahjongRules
  extends
    MahjongQueries,
    MahjongScoring,
    MahjongClaims,
    RoomVerbs<MahjongTypes, MahjongTableOptions> {
  readonly options: Readonly<MahjongSettings>;
  /** Derives another rule set. */
  with(options: MahjongOptions): MahjongRules;
}

type Compiled = CompiledRules<MahjongSettings>;

function presetRules(engine: Engine, preset: MahjongPreset = 'standard'): Compiled {
  return compilePreset(engine, PL_GAME_MAHJONG, MjPresetWire, MjOptionsWire, preset);
}

function compile(engine: Engine, changes: unknown, base = presetRules(engine)): Compiled {
  if (changes === undefined) return base;
  const merged = mergeFans(base.options, changes, mergeOptions(base.options, changes, 'wildFlip'));
  return compileRules(engine, PL_GAME_MAHJONG, MjOptionsWire, merged);
}

function deriveRules(engine: Engine, changes: unknown, base?: Compiled): MahjongRules {
  const rules = compile(engine, changes, base);
  const put = createPutHand(engine, rules.activate);
  return ruleSet(
    rules,
    Object.assign(createQueries(engine, put), createRoomVerbs(engine, MAHJONG, rules), {
      score: createScore(engine, put, rules),
      claims: createClaims(engine, put),
      with: (more: MahjongOptions) => deriveRules(engine, more, rules),
    }),
  );
}

export function createRules(
  engine: Engine,
  preset?: MahjongPreset,
  options?: MahjongOptions,
): MahjongRules {
  return deriveRules(engine, options, presetRules(engine, preset));
}

export const MAHJONG: Game<MahjongTypes> = {
  id: PL_GAME_MAHJONG,
  name: 'mahjong',
  pieces: 'wall',
  pieceError: 'BAD_TILE',
  view: MjWholeViewWire,
  seatView: MjViewWire,
  action: MjActionWire,
  events: mahjongEvents,
  ranking: MjRankingWire,
  compile,
  rules: deriveRules,
  fold,
};
