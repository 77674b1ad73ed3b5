/** Turns fans by id into the numbered lists of `core/mahjong/score/options.h`, and back. */
import {
  MJ_FAN_OFF,
  MJ_FAN_USUAL,
  MJ_FIRST_OWN_FAN,
  MJ_MAX_FAN_VALUE,
  MJ_MAX_FANS_CONDITION_BYTES,
  MJ_MAX_OWN_FANS,
} from './constants.generated';
import type {
  MahjongBuiltInFan,
  MahjongFanDetail,
  MahjongFanHit,
  MahjongScoreOptions,
} from './types.generated';
import { checkKeys, encode } from '../../wire/schema';
import type { Schema } from '../../wire/schema';
import { expected, fail, show } from '../../common/error';
import { suggestion } from '../../common/suggest';
import { fieldsOf, isIntegerIn, isObject } from '../../common/values';
import type { Fields } from '../../common/values';
import type { ConditionSchema } from './conditions';
import { FAN_NAMES } from './fan_names';
import type { MahjongFan } from './glue_types';

type MahjongFans = MahjongScoreOptions['fans'];

const SETTINGS = [
  'value',
  'name',
  'nameEn',
  'when',
  'per',
  'effect',
  'excludes',
  'strikes',
  'alone',
  'outsideMinimum',
  'limit',
  'anyPair',
];
export const FAN_REFERENCES = ['excludes', 'strikes'];

interface FanLists {
  values: number[];
  details: MahjongFanDetail[];
  conditions: number[];
}

export function isBuiltIn(id: string): id is MahjongBuiltInFan {
  return Object.prototype.hasOwnProperty.call(FAN_NAMES, id);
}

export function refuseFan(id: string, ids: string[], name: string, hint = ''): never {
  return fail('BAD_OPTION', `unknown fan ${show(id)} in ${name}${hint}${suggestion(id, ids)}`);
}

/** The ids by fan number: the built-in ones, a gap, then a studio's own in the order given. */
export function fanIds(ids: string[]): string[] {
  const all = Object.keys(FAN_NAMES);
  all.length = MJ_FIRST_OWN_FAN;
  return all.concat(ids.filter((id) => !isBuiltIn(id)));
}

function checkSetting(id: string, setting: unknown, ids: string[], name: string): Fields {
  if (!isObject(setting)) return expected('BAD_OPTION', name, 'true, false or an object', setting);
  checkKeys(setting, SETTINGS, name);
  if (!isBuiltIn(id)) {
    if (!setting.when)
      refuseFan(id, ids.slice(0, MJ_FIRST_OWN_FAN), 'fans', ' (a new one needs `when`)');
    if (!/^[a-z]\w{0,31}$/i.test(id)) expected('BAD_OPTION', 'a fan id', 'an ASCII identifier', id);
  }
  const { value } = setting;
  if (!isIntegerIn(value, 0, MJ_MAX_FAN_VALUE) && (value !== undefined || !isBuiltIn(id))) {
    expected('BAD_OPTION', `${name}.value`, `an integer from 0 to ${MJ_MAX_FAN_VALUE}`, value);
  }
  return setting;
}

/** The fan's detail, or null for a built-in one of which at most the value has changed. */
function detailOf(id: string, setting: Fields, ids: string[], name: string): Fields | null {
  const builtIn = isBuiltIn(id);
  const detail: Fields = Object.assign({}, setting, { value: undefined });
  if (builtIn && detail.name === FAN_NAMES[id][0]) detail.name = undefined;
  if (builtIn && SETTINGS.every((key) => detail[key] === undefined)) return null;
  for (const key of FAN_REFERENCES) {
    const others = detail[key];
    if (!Array.isArray(others)) continue;
    detail[key] = others.map((other: string) => {
      if (typeof other !== 'string') expected('BAD_OPTION', `${name}.${key}`, 'fan ids', other);
      return ids.indexOf(other) < 0 ? refuseFan(other, ids, `${name}.${key}`) : ids.indexOf(other);
    });
  }
  const own = builtIn ? { id: '', value: 0 } : { id, value: setting.value };
  return Object.assign(detail, own, { fan: ids.indexOf(id) });
}

function readFans({ values, details, conditions }: FanLists, condition: ConditionSchema): Fields {
  const byNumber: (MahjongFanDetail | undefined)[] = [];
  for (const detail of details) byNumber[detail.fan] = detail;
  const ids = fanIds(details.filter(({ fan }) => fan >= MJ_FIRST_OWN_FAN).map(({ id }) => id));
  const settings: Fields = {};
  ids.forEach((id, number) => {
    const detail = byNumber[number];
    const at = detail?.conditionAt;
    const value = isBuiltIn(id) ? (values[number] ?? MJ_FAN_OFF) : detail?.value;
    const setting: Fields = { name: isBuiltIn(id) ? FAN_NAMES[id][0] : id };
    const given = Object.assign({} as Fields, detail as Fields | undefined, {
      value: value === MJ_FAN_USUAL ? undefined : value,
      when: at === undefined ? at : condition.unpack({ bytes: conditions, at }),
      excludes: detail?.excludes?.map((other) => ids[other]),
      strikes: detail?.strikes?.map((other) => ids[other]),
    });
    for (const key of SETTINGS) if (given[key] !== undefined) setting[key] = given[key];
    settings[id] = value !== MJ_FAN_OFF && setting;
  });
  return settings;
}

export function checkOwnFanCount(count: number): void {
  checkSize(count, MJ_MAX_OWN_FANS, 'fans of its own');
}

function checkSize(size: number, limit: number, what: string): void {
  if (size > limit) fail('BAD_OPTION', `a rule set may have at most ${limit} ${what}, not ${size}`);
}

export function fans(lists: Schema, detailSchema: Schema, conditionSchema: Schema): Schema {
  const condition = conditionSchema as ConditionSchema;
  return {
    read: (reader, head) => readFans(lists.read(reader, head) as FanLists, condition),
    write(writer, value, name) {
      const settings = fieldsOf(value, 'BAD_OPTION', name);
      const ids = fanIds(Object.keys(settings));
      const values: unknown[] = [];
      const details: Fields[] = [];
      const conditions: number[] = [];
      checkOwnFanCount(ids.length - MJ_FIRST_OWN_FAN);
      ids.forEach((id) => {
        const path = `${name}.${id}`;
        const isOff = settings[id] === false || settings[id] === undefined;
        const setting = !isOff && checkSetting(id, settings[id], ids, path);
        const detail = setting && detailOf(id, setting, ids, path);
        if (isBuiltIn(id)) values.push(setting ? (setting.value ?? MJ_FAN_USUAL) : MJ_FAN_OFF);
        if (!detail) return;
        if (detail.when !== undefined) {
          detail.conditionAt = conditions.length;
          conditions.push(...condition.pack(detail.when, `${path}.when`));
          checkSize(conditions.length, MJ_MAX_FANS_CONDITION_BYTES, 'bytes of conditions');
          detail.when = undefined;
        }
        // Packed once on its own, so that a mistake is reported under the fan's id.
        encode(detailSchema, detail, 'BAD_OPTION', path);
        details.push(detail);
      });
      lists.write(writer, { values, details, conditions }, name);
    },
  };
}

export function nameFan(id: string, settings: MahjongFans, value: number): MahjongFan {
  const { name = id, nameEn } = (settings[id] || {}) as { name?: string; nameEn?: string };
  return { id, name, nameEn: nameEn ?? (isBuiltIn(id) ? FAN_NAMES[id][1] : name), value };
}

/** A win's fans, named from the reader's options. No rule reads them, so none is written back. */
export function fanHits(hits: Schema): Schema {
  let settings: MahjongFans;
  let ids: (string | undefined)[];
  return {
    read(reader, head) {
      const current = (reader.options as MahjongScoreOptions).fans;
      if (current !== settings) ids = fanIds(Object.keys((settings = current)));
      const numbered = hits.read(reader, head) as MahjongFanHit[];
      return numbered.map(({ fan, value }) => nameFan(ids[fan] ?? '', current, value));
    },
    write: (writer, _, name) => hits.write(writer, [], name),
  };
}
