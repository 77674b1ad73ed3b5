/** Turns plain values into the stream that `core/base/wire.h` defines, and back, checking both. */
import { expected, fail, show } from '../common/error';
import type { ErrorCode } from '../common/error';
import { suggestion } from '../common/suggest';
import { isIntegerIn, isList, isObject } from '../common/values';
import type { Fields } from '../common/values';

export interface Reader {
  bytes: ArrayLike<number>;
  at: number;
  /** The settings of the room whose views and events these are. */
  options?: object;
  /** Passes over the fields that a newer release has appended, so long as they are zero. */
  skipsUnused?: boolean;
}

/** Where a value is being written, and the code to throw if it cannot be. */
interface Writer {
  bytes: number[];
  code: ErrorCode;
}

export interface Schema<T = unknown> {
  /** `head` is the value's first varint. A flattened struct reads `into` its parent's object. */
  read(reader: Reader, head: number, into?: Fields): T;
  write(writer: Writer, value: unknown, name: string, flattened?: boolean): void;
  /** A struct's keys. */
  keys?: string[];
  /** A struct's own fields, in order. */
  schemas?: Schema[];
  flat?: boolean;
  /** The values of the first field under which this field exists. */
  tags?: unknown[];
}

/** Only a save or a packet can hold a bad stream: every other one comes straight from the core. */
function damaged(): never {
  return fail('BAD_SAVE', 'the save is damaged');
}

export function readVarint(reader: Reader): number {
  for (let value = 0, scale = 1; reader.at < reader.bytes.length; scale *= 128) {
    const byte = reader.bytes[reader.at++];
    value += (byte & 127) * scale;
    if (byte < 128) return value;
  }
  return damaged();
}

export function writeVarint(bytes: number[], value: number): void {
  for (; value > 127; value = Math.floor(value / 128)) bytes.push(128 + (value % 128));
  bytes.push(value);
}

export function readValue<T>(schema: Schema<T>, reader: Reader): T {
  return schema.read(reader, readVarint(reader));
}

/** A number in a range, or one of `literals`, which are numbered from `first`. */
export function integer(
  low: number,
  high: number,
  literals: readonly unknown[] = [],
  first = 0,
): Schema {
  const none = Math.max(literals.indexOf(null), literals.indexOf(undefined));
  function refuse(code: ErrorCode, name: string, value: unknown): never {
    const choices = literals.filter((_, index) => index in literals).map(show);
    const words = literals.filter((literal): literal is string => typeof literal === 'string');
    if (low <= high) choices.unshift(`an integer from ${low} to ${high}`);
    const hint = typeof value === 'string' && words.length ? suggestion(value, words) : '';
    return fail(code, `${name} must be ${choices.join(' or ')}, not ${show(value)}${hint}`);
  }
  return {
    read(_, head) {
      const value = head % 2 ? (1 - head) / 2 : head / 2;
      if (value >= low && value <= high) return value;
      return value - first in literals ? literals[value - first] : damaged();
    },
    write({ bytes, code }, value, name) {
      const index = value === undefined || value === null ? none : literals.indexOf(value);
      if (index < 0 && !isIntegerIn(value, low, high)) refuse(code, name, value);
      const number = index < 0 ? (value as number) : first + index;
      writeVarint(bytes, number < 0 ? 1 - 2 * number : 2 * number);
    },
  };
}

/** One of `literals`, by its number. A hole is a number that this game does not have. */
export function choice(literals: readonly unknown[]): Schema {
  return integer(1, 0, literals);
}

export const bool = /* @__PURE__ */ choice([false, true]);

/** The number of `value` among `names`. Anything else throws `BAD_OPTION`, and is called `name`. */
export function numberOf(names: readonly unknown[], value: unknown, name: string): number {
  encode(choice(names), value, 'BAD_OPTION', name);
  return names.indexOf(value);
}

export function list(item: Schema, capacity: number): Schema {
  return {
    read(reader, length) {
      const items: unknown[] = length <= capacity ? [] : damaged();
      while (items.length < length) items.push(readValue(item, reader));
      return items;
    },
    write(writer, value, name) {
      if (!isList(value) || value.length > capacity) {
        return expected(writer.code, name, `a list of at most ${capacity}`, value);
      }
      const length = value.length;
      const itemName = `each of ${name}`;
      writeVarint(writer.bytes, length);
      for (let i = 0; i < length; i++) {
        const each = value[i];
        item.write(writer, each, typeof each === 'object' ? `${name}[${i}]` : itemName);
      }
    },
  };
}

export function optional(item: Schema, absent?: null): Schema {
  return {
    read: (reader, present) => (present ? readValue(item, reader) : absent),
    write(writer, value, name) {
      const present = value !== undefined && value !== null;
      writer.bytes.push(+present);
      if (present) item.write(writer, value, name);
    },
  };
}

/** A lone zero is the stream of any type's zero value. */
export function orZero(schema: Schema): Schema {
  return {
    read: schema.read,
    write(writer, value, name) {
      if (value === undefined) writer.bytes.push(0);
      else schema.write(writer, value, name);
    },
  };
}

/** Left out while it is zero, so that a new option or field adds nothing where it is not used. */
export function omit(schema: Schema): Schema {
  return {
    read: (reader, head) => (head ? schema.read(reader, head) : undefined),
    write: (writer, value, name) => orZero(schema).write(writer, value ?? undefined, name),
  };
}

/** For a field that no rule reads, so that one from a newer table does no harm. */
export function unread({ read }: Schema): Schema {
  return { read, write: (writer) => void writer.bytes.push(0) };
}

export function flatten({ read, write, keys }: Schema): Schema {
  return { read, write, keys, flat: true };
}

export function when({ read, write }: Schema, tags: unknown[]): Schema {
  return { read, write, tags };
}

/** Throws for a key that is not one of `keys`, and suggests a near one. `$schema` is for editors. */
export function checkKeys(value: object, keys: string[], name: string): void {
  for (const key of Object.keys(value)) {
    if (keys.indexOf(key) < 0 && key !== '$schema') {
      fail('BAD_OPTION', `unknown key ${show(key)} in ${name}${suggestion(key, keys)}`);
    }
  }
}

export function struct(fields: Record<string, Schema>): Schema {
  const names = Object.keys(fields);
  const schemas = names.map((name) => fields[name]);
  const keys = names.reduce<string[]>(
    (all, name, i) => all.concat((schemas[i].flat && schemas[i].keys) || name),
    [],
  );
  const exists = ({ tags }: Schema, value: Fields): boolean =>
    !tags || tags.indexOf(value[names[0]]) >= 0;
  return {
    keys,
    schemas,
    read(reader, given, into = {}) {
      for (let i = 0; i < names.length; i++) {
        const field = schemas[i];
        const head = i < given ? readVarint(reader) : 0;
        const value = field.read(reader, head, field.flat ? into : undefined);
        if (!field.flat && value !== undefined && exists(field, into)) into[names[i]] = value;
      }
      for (let i = names.length; i < given; i++) {
        if (!reader.skipsUnused || readVarint(reader)) damaged();
      }
      return into;
    },
    write(writer, value, name, flattened) {
      if (!isObject(value)) return expected(writer.code, name, 'an object', value);
      // A misspelt option is a mistake, but a view or an action may come from a newer release.
      if (writer.code === 'BAD_OPTION' && !flattened) checkKeys(value, keys, name);
      writer.bytes.push(names.length);
      schemas.forEach((field, i) => {
        if (field.flat) field.write(writer, value, name, true);
        else if (exists(field, value)) field.write(writer, value[names[i]], `${name}.${names[i]}`);
        else writer.bytes.push(0);
      });
    },
  };
}

/** Packs `value`, or throws `code` with a message that calls it `name`. */
export function encode(schema: Schema, value: unknown, code: ErrorCode, name: string): number[] {
  const writer: Writer = { bytes: [], code };
  schema.write(writer, value, name);
  return writer.bytes;
}

export function decode<T>(schema: Schema<T>, bytes: ArrayLike<number>): T {
  return readValue(schema, { bytes, at: 0 });
}
