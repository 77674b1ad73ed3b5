/** A Dou Dizhu rule set: its options, and everything that can be asked of it. */
import { PL_GAME_DOUDIZHU } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import {
  DdActionWire,
  DdOptionsWire,
  DdPresetWire,
  DdRankingWire,
  DdViewWire,
  doudizhuEvents,
} from '../abi/schemas.generated';
import type { DoudizhuBombFactors, DoudizhuPreset, DoudizhuSettings } from '../abi/types.generated';
import { compilePreset, compileRules, mergeOptions, ruleSet } from '../common/rules';
import type { CompiledRules } from '../common/rules';
import { createRoomVerbs } from '../table';
import type { RoomVerbs } from '../table';
import type { Game } from '../table/game';
import { fold } from './fold';
import { createQueries } from './queries';
import type { DoudizhuQueries } from './queries';
import { playActions } from './table';
import type { DoudizhuTableOptions, DoudizhuTypes } from './table';

/** Changes to a rule set. `bombFactors` changes key by key. */
export interface DoudizhuOptions extends Partial<Omit<DoudizhuSettings, 'bombFactors'>> {
  bombFactors?: Partial<DoudizhuBombFactors>;
}

export interface DoudizhuRules
  extends DoudizhuQueries, RoomVerbs<DoudizhuTypes, DoudizhuTableOptions> {
  readonly options: Readonly<DoudizhuSettings>;
  /** Derives another rule set. */
  with(options: DoudizhuOptions): DoudizhuRules;
}

type Compiled = CompiledRules<DoudizhuSettings>;

function presetRules(engine: Engine, preset: DoudizhuPreset = 'classic'): Compiled {
  return compilePreset(engine, PL_GAME_DOUDIZHU, DdPresetWire, DdOptionsWire, preset);
}

function compile(engine: Engine, changes: unknown, base = presetRules(engine)): Compiled {
  if (changes === undefined) return base;
  const merged = mergeOptions(base.options, changes, 'wildTurns');
  return compileRules(engine, PL_GAME_DOUDIZHU, DdOptionsWire, merged);
}

function deriveRules(engine: Engine, changes: unknown, base?: Compiled): DoudizhuRules {
  const rules = compile(engine, changes, base);
  return ruleSet(
    rules,
    Object.assign(createQueries(engine, rules.activate), createRoomVerbs(engine, DOUDIZHU, rules), {
      with: (more: DoudizhuOptions) => deriveRules(engine, more, rules),
    }),
  );
}

export function createRules(
  engine: Engine,
  preset?: DoudizhuPreset,
  options?: DoudizhuOptions,
): DoudizhuRules {
  return deriveRules(engine, options, presetRules(engine, preset));
}

export const DOUDIZHU: Game<DoudizhuTypes> = {
  id: PL_GAME_DOUDIZHU,
  name: 'doudizhu',
  pieces: 'deck',
  pieceError: 'BAD_CARD',
  view: DdViewWire,
  seatView: DdViewWire,
  action: DdActionWire,
  events: doudizhuEvents,
  ranking: DdRankingWire,
  compile,
  rules: deriveRules,
  fold,
  moreActions: playActions,
};
