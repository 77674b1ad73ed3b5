/** The types and schema wrappers that `@glue` tags name, for what JavaScript sees in its own form. */
import { expected } from '../common/error';
import { MJ_MAX_TEXT } from './constants.generated';
import type { Schema } from './wire';

export { fanCount, fanHits, fans } from '../mahjong/fan_wire';
export type { MahjongFanCount, MahjongFanList, MahjongFans } from '../mahjong/fans';

export type Flag = boolean;

/** A boolean that is left out when it is false. */
export function flag({ read, write }: Schema): Schema {
  return { read: (reader, head) => read(reader, head) || undefined, write };
}

export type Text = string;

/** A string, which the core holds as UTF-16. */
export function text(units: Schema): Schema {
  return {
    read: (reader, head) => String.fromCharCode.apply(null, units.read(reader, head) as number[]),
    write(writer, value, name) {
      if (typeof value !== 'string' || value.length > MJ_MAX_TEXT) {
        return expected(writer.code, name, `a string of at most ${MJ_MAX_TEXT} characters`, value);
      }
      const codes = value.split('').map((unit) => unit.charCodeAt(0));
      units.write(writer, codes, name);
    },
  };
}
