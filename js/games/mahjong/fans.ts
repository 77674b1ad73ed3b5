/** A studio's changes to a rule set's fans. */
import { copy, fieldsOf, isObject } from '../../common/values';
import type { Fields } from '../../common/values';
import type { PresetOf } from '../../engine/rules';
import { checkOwnFanCount, FAN_REFERENCES, fanIds, isBuiltIn, refuseFan } from './fan_wire';
import type { Condition, FanSetting } from './glue_types';
import type {
  MahjongBasicConditions,
  MahjongBuiltInFan,
  MahjongFanDetail,
  MahjongMoreConditions,
  MahjongScoreOptions,
} from './types.generated';

type ConditionKeys = MahjongBasicConditions & MahjongMoreConditions;

/** When a fan, a requirement or a payment applies. */
export type MahjongFanConditions = Condition<ConditionKeys>;

export type MahjongFanSetting = FanSetting<MahjongFanDetail, ConditionKeys>;

/** `true` turns a fan on, `false` turns it off, and an object changes or defines it. A null clears a key. */
export type MahjongFanChanges = Partial<
  Record<
    MahjongBuiltInFan | (string & {}),
    { [Key in keyof MahjongFanSetting]?: MahjongFanSetting[Key] | null } | boolean
  >
>;

function changeFan(before: unknown, change: unknown): unknown {
  const given = change === true ? {} : change;
  if (!isObject(given)) return given;
  const after = Object.assign(Object.create(null), before) as Fields;
  for (const key of Object.keys(given)) {
    if (given[key] !== undefined) after[key] = given[key] ?? undefined;
  }
  return after;
}

function removeFan(fans: Fields, id: string): void {
  delete fans[id];
  for (const other of Object.keys(fans)) {
    for (const key of FAN_REFERENCES) {
      const ids = isObject(fans[other]) && (fans[other] as Fields)[key];
      if (!Array.isArray(ids) || ids.indexOf(id) < 0) continue;
      fans[other] = changeFan(fans[other], { [key]: ids.filter((one) => one !== id) });
    }
  }
}

/** Saves hold fans by number, so the order must follow from the shortened options alone. */
function inOrderOf(first: object, fans: Fields): Fields {
  const ordered = Object.create(null) as Fields;
  for (const id of Object.keys(first)) if (id in fans) ordered[id] = fans[id];
  return Object.assign(ordered, fans);
}

/** Sets `merged.fans` to the base's fans with the caller's changes, fan by fan and key by key. */
export function mergeFans(
  base: MahjongScoreOptions,
  options: Fields,
  merged: Fields,
  presetOf: PresetOf<MahjongScoreOptions>,
): Fields {
  const start = options.fansFrom ? presetOf(options.fansFrom) : base;
  const changes = fieldsOf(options.fans, 'BAD_OPTION', 'options.fans');
  const fans = Object.assign(Object.create(null), start.fans) as Fields;
  // A value that doubles is no value to add, so a new `selfDraw` starts from the usual one.
  if (merged.selfDraw !== start.selfDraw) {
    fans.zimo = Object.assign({}, fans.zimo, { value: undefined });
  }
  const ids = Object.keys(changes);
  // Checked now as well, since each fan that is removed costs a pass over all the others.
  checkOwnFanCount(
    ids.filter((id) => changes[id] !== false && changes[id] !== undefined && !isBuiltIn(id)).length,
  );
  for (const id of ids) {
    const change = changes[id];
    if (change === false && !(id in fans)) refuseFan(id, Object.keys(fans), 'fans');
    if (change === false && !isBuiltIn(id)) removeFan(fans, id);
    else if (change !== undefined) fans[id] = changeFan(fans[id], change);
  }
  merged.fans = merged.fansFrom ? inOrderOf(presetOf(merged.fansFrom).fans, fans) : fans;
  return merged;
}

function shortenFan(fan: Fields, usual: Fields): Fields {
  const short: Fields = { name: fan.name, value: fan.value };
  for (const key of Object.keys(Object.assign({}, fan, usual))) {
    if (JSON.stringify(fan[key]) !== JSON.stringify(usual[key])) short[key] = fan[key] ?? null;
  }
  return short;
}

/** Under `fansFrom`, a fan shows its name, its value and what differs from that preset's. */
export function shortenFans<Options extends MahjongScoreOptions>(
  whole: Options,
  presetOf: PresetOf<MahjongScoreOptions>,
): Options {
  if (!whole.fansFrom) return whole;
  const usual = presetOf(whole.fansFrom).fans as Fields;
  const fans: Fields = {};
  for (const id of Object.keys(Object.assign({}, usual, whole.fans))) {
    const fan = (whole.fans as Fields)[id];
    const before = usual[id];
    fans[id] = isObject(fan) && (isObject(before) ? shortenFan(fan, before) : fan);
  }
  return copy(Object.assign({}, whole, { fans }), Object.freeze);
}

/** The core knows a fan by its number, and writes that after a `#`. */
export function nameFanIn(message: string, options: { fans?: unknown }): string {
  const ids = fanIds(Object.keys(options.fans as object));
  return message.replace(/#(\d+)/, (_, number: string) => `"${ids[+number]}"`);
}

/** Leaves out a newer table's new built-in fans, where they are off. */
export function dropUnknownFans(options: Fields, usual: MahjongScoreOptions): void {
  const fans = options.fansFrom ? undefined : (options.fans as Fields | undefined);
  for (const id in fans) if (!fans[id] && !(id in usual.fans)) delete fans[id];
}
