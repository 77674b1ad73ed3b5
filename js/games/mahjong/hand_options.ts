/** What the options of `paili/lite` and of the whole game share. */
import type { Fields } from '../../common/values';
import { mergeOptions } from '../../engine/rules';
import { encode } from '../../wire/schema';
import { tilesIn } from './kinds';
import { MjHandSettingsWire } from './schemas.generated';

/** Asking for turned wilds drops the fixed ones inherited. A file may write its tiles as text. */
export function mergeHandOptions(base: object, changes: Fields): Fields {
  const merged = mergeOptions(base, changes);
  if (changes.wildFlip && changes.wilds === undefined) merged.wilds = null;
  for (const key of ['honors', 'wilds']) {
    if (typeof merged[key] === 'string') merged[key] = tilesIn(merged[key], `options.${key}`);
  }
  return merged;
}

/** Whether options make a win depend on more than its shape. */
function needsScoring({ winRequires, fans }: Fields): boolean {
  const settings = Object(fans) as Record<string, { anyPair?: boolean } | undefined>;
  return (
    !!(winRequires as unknown[] | undefined)?.length ||
    Object.keys(settings).some((id) => settings[id]?.anyPair)
  );
}

/** The part of some options that the queries on a hand read. */
export function handSettingsOf(options: Fields): Fields {
  const own: Fields = {};
  for (const key of MjHandSettingsWire.keys as string[]) own[key] = options[key];
  own.needsScoring = needsScoring(options);
  return own;
}

export function packHandSettings(options: object): number[] {
  return encode(MjHandSettingsWire, handSettingsOf(options as Fields), 'BAD_OPTION', 'options');
}
