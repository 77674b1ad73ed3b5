/** Mahjong with only the queries on a hand. */
import { fail } from '../../common/error';
import type { Instance } from '../../engine/instance';
import { ruleSets } from '../../engine/rules';
import type { RuleBook } from '../../engine/rules';
import { checkKeys } from '../../wire/schema';
import { mahjongEngine } from './engine';
import { handSettingsOf, mergeHandOptions } from './hand_options';
import { LITE_PRESETS } from './presets.generated';
import { NOTATION } from './notation_calls';
import type { MahjongNotation } from './notation_calls';
import type { MahjongOptions } from './options';
import { createQueries } from './queries';
import type { MahjongQueries } from './queries';
import { createPutQuery } from './query';
import { MjHandSettingsWire, MjOptionsKeys, MjPresetNames } from './schemas.generated';
import type { MahjongHandSettings, MahjongPreset } from './types.generated';

export interface MahjongLiteRules extends MahjongQueries {
  /** The settings that decide what a winning hand is. */
  readonly options: Readonly<Omit<MahjongHandSettings, 'needsScoring'>>;
  /** Derives another rule set. */
  with(options: MahjongOptions): MahjongLiteRules;
}

/** A tile is a number: 0-8 万, 9-17 条, 18-26 筒, 27-33 东南西北中发白, 34-41 the flowers. */
export interface MahjongLite extends MahjongNotation {
  /** The names that `rules` takes here: those whose wins need no scoring. */
  readonly presets: readonly MahjongPreset[];
  /** An immutable rule set; the default is `'standard'`. The table's and the fans' options are skipped. */
  rules(preset?: MahjongPreset, options?: MahjongOptions): MahjongLiteRules;
}

function refuseValues(): never {
  return fail('BAD_OPTION', 'values needs scoring, which paili/lite lacks: use paili/mahjong');
}

const LITE_BOOK: RuleBook<MahjongHandSettings> = {
  presets: MjPresetNames,
  options: MjHandSettingsWire,
  merge(base, changes, presetOf) {
    checkKeys(changes, MjOptionsKeys, 'options');
    // Its fans are not here to be read, so rules that borrow them are refused if that preset is.
    if (changes.fansFrom) presetOf(changes.fansFrom);
    return mergeHandOptions(base, handSettingsOf(changes));
  },
};

export function createMahjongLite(instance: Instance): MahjongLite {
  const engine = mahjongEngine(instance);
  const rules = ruleSets<MahjongHandSettings, MahjongLiteRules>(engine, LITE_BOOK, (compiled) =>
    createQueries(engine, createPutQuery(engine, compiled), refuseValues),
  );
  return Object.assign({ rules, presets: Object.freeze(LITE_PRESETS) }, NOTATION);
}
