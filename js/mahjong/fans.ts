/** Fans as a studio sets them, and as a win lists them. */
import type {
  MahjongBuiltInFan,
  MahjongFanConditions,
  MahjongFanEffect,
  MahjongFanPer,
  MahjongScoreOptions,
} from '../abi/types.generated';
import { fieldsOf, isObject } from '../common/values';
import type { Fields } from '../common/values';
import { isBuiltIn, refuseFan } from './fan_wire';

/** An exact number, or bounds that include their ends. */
export type MahjongFanCount = number | { min?: number; max?: number };

export interface MahjongFanSetting {
  /** 0 to 1000. */
  value: number;
  /** In Chinese; a new fan's id if it is left out. */
  name: string;
  /** In English; a new fan's `name` if it is left out. */
  nameEn?: string;
  /** A new fan needs it. On a built-in fan it replaces all the conditions. */
  when?: MahjongFanConditions;
  /** Counts the fan once for each of these. */
  per?: MahjongFanPer;
  effect?: MahjongFanEffect;
  /** The ids of the fans that do not count while this one holds. */
  excludes?: readonly string[];
}

export type MahjongFans = Record<MahjongBuiltInFan | (string & {}), MahjongFanSetting | false>;

/** `true` turns a fan on, `false` turns it off, and an object changes or defines it. */
export type MahjongFanChanges = Partial<
  Record<MahjongBuiltInFan | (string & {}), Partial<MahjongFanSetting> | boolean>
>;

/** A fan that a win has earned. */
export interface MahjongFan {
  id: string;
  /** In Chinese. */
  name: string;
  nameEn: string;
  value: number;
}

export type MahjongFanList = MahjongFan[];

function changeFan(before: unknown, change: unknown): unknown {
  const given = change === true ? {} : change;
  if (!isObject(given)) return given;
  const after = Object.assign(Object.create(null), before) as Fields;
  for (const key of Object.keys(given)) if (given[key] !== undefined) after[key] = given[key];
  return after;
}

/** Sets `merged.fans` to the base's fans with the caller's changes, fan by fan and key by key. */
export function mergeFans(base: MahjongScoreOptions, options: unknown, merged: Fields): Fields {
  const changes = fieldsOf(fieldsOf(options, 'BAD_OPTION', '').fans, 'BAD_OPTION', 'options.fans');
  const fans = Object.assign(Object.create(null), base.fans) as Fields;
  // A value that doubles is no value to add, so a new `selfDraw` starts from the usual one.
  if (merged.selfDraw !== base.selfDraw) {
    fans.zimo = Object.assign({}, fans.zimo, { value: undefined });
  }
  for (const id of Object.keys(changes)) {
    const change = changes[id];
    if (change === false && !(id in fans)) refuseFan(id, Object.keys(fans), 'fans');
    if (change === false && !isBuiltIn(id)) delete fans[id];
    else if (change !== undefined) fans[id] = changeFan(fans[id], change);
  }
  merged.fans = fans;
  return merged;
}
