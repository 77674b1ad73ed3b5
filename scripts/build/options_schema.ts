/** The JSON Schema of a mahjong option file, from the C headers that also give the types. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAN_NAMES } from '../../js/games/mahjong/fan_names';
import { tagOf } from '../generate/headers';
import { camelCase, typeNamed } from '../generate/model';
import type { Model, Shape, WireType } from '../generate/model';
import { readModules } from '../generate/modules';
import { ROOT } from '../shell';

type Schema = Record<string, unknown>;
type Properties = Record<string, Schema>;

const NULL = { type: 'null' };
const CONDITION = { $ref: '#/definitions/condition' };
const FAN = { $ref: '#/definitions/fan' };
const FAN_ID = { type: 'string', pattern: '^[A-Za-z]\\w{0,31}$' };

const anyOf = (...choices: Schema[]): Schema =>
  choices.length > 1 ? { anyOf: choices } : choices[0];

/** No key is required, since a file holds changes. */
const object = (properties: Properties): Schema => ({
  type: 'object',
  properties,
  additionalProperties: false,
});

const described = (schema: Schema, description = ''): Schema =>
  description ? { description, ...('$ref' in schema ? { allOf: [schema] } : schema) } : schema;

function integerSchema({ c, numbers, only, literals }: Shape & { kind: 'integer' }): Schema {
  if (c === 'bool') return { type: 'boolean' };
  const values = [...literals.values()].map(
    (text) => JSON.parse(text.replace('undefined', 'null').replace(/'/g, '"')) as unknown,
  );
  if (only) return { enum: [...only, ...values] };
  const range = numbers ? [{ type: 'integer', minimum: numbers[0], maximum: numbers[1] }] : [];
  return anyOf(...range, ...(values.length ? [{ enum: values }] : []));
}

function propertiesOf(model: Model, { shape }: WireType): Properties {
  const properties: Properties = {};
  for (const { name, doc, type } of shape.kind === 'struct' ? shape.fields : []) {
    if (doc.tags.has('flatten')) Object.assign(properties, propertiesOf(model, type));
    else {
      const schema = schemaOf(model, type);
      const clearable = doc.tags.has('omit') ? anyOf(schema, NULL) : schema;
      properties[camelCase(name)] = described(clearable, doc.text || type.declaration?.doc.text);
    }
  }
  return properties;
}

function plainSchema(model: Model, type: WireType): Schema {
  const { shape } = type;
  if (shape.kind === 'integer') return integerSchema(shape);
  if (shape.kind === 'struct') return object(propertiesOf(model, type));
  const item = schemaOf(model, shape.item);
  if (shape.kind === 'optional' || shape.kind === 'nullable') return anyOf(item, NULL);
  return { type: 'array', items: item, maxItems: shape.capacity };
}

const named = (model: Model, name: string): Schema => schemaOf(model, typeNamed(model, name));

/** What JavaScript gives in place of the core's form, by the wrapper that a `@glue` tag names. */
const GLUED: Record<string, ((model: Model, type: WireType) => Schema) | undefined> = {
  text: (model) => ({ type: 'string', maxLength: model.macros.get('MJ_MAX_TEXT') }),
  groups: () => ({ type: 'string' }),
  exactTiles: () => ({ type: 'string' }),
  kinds: (model) => anyOf({ type: 'string' }, { type: 'array', items: named(model, 'MjTile') }),
  count: (model, type) => anyOf(propertiesOf(model, type).min, plainSchema(model, type)),
  condition: () => CONDITION,
  fans: () => ({
    type: 'object',
    propertyNames: FAN_ID,
    properties: Object.fromEntries(
      Object.entries(FAN_NAMES).map(([id, names]) => [id, described(FAN, names.join(', '))]),
    ),
    additionalProperties: FAN,
  }),
};

function schemaOf(model: Model, type: WireType): Schema {
  const wrapper = type.declaration && tagOf(type.declaration.doc, 'glue')?.[1];
  const make = wrapper ? GLUED[wrapper] : plainSchema;
  if (!make) throw new Error(`The glue "${wrapper}" needs a JSON Schema in ${__filename}.`);
  return make(model, type);
}

function conditionSchema(model: Model): Schema {
  const list = { type: 'array', items: CONDITION, minItems: 1 };
  return object({
    ...propertiesOf(model, typeNamed(model, 'MjFanConditions')),
    ...propertiesOf(model, typeNamed(model, 'MjMoreConditions')),
    all: described(list, 'Every one of these holds.'),
    any: described(list, 'At least one of these holds.'),
    not: described(CONDITION, 'This does not hold.'),
    payer: described(CONDITION, 'In a payment: what holds of the seat that pays.'),
  });
}

/** A fan has the keys and comments of the type `FanSetting`, and the core's limits. */
function fanSchema(model: Model): Schema {
  const source = readFileSync(join(ROOT, 'js/games/mahjong/glue_types.ts'), 'utf8');
  const [, body = ''] = /interface FanSetting.*\n([^]*?)^\}/m.exec(source) ?? [];
  const ids = { type: 'array', items: FAN_ID, maxItems: model.macros.get('MJ_MAX_EXCLUDES') };
  const core = propertiesOf(model, typeNamed(model, 'MjFanDetail'));
  const known: Properties = { ...core, when: CONDITION, excludes: ids, strikes: ids };
  const keys = [...body.matchAll(/(?:\/\*\* (.*) \*\/\s+)?(\w+)\??:/g)].map(
    ([, comment, key]): [string, Schema] => {
      const { description, ...schema } = known[key];
      return [key, described(anyOf(schema, NULL), comment ?? description)];
    },
  );
  return anyOf({ type: 'boolean' }, object(Object.fromEntries(keys)));
}

export function optionsSchema(): Schema {
  const [{ model }] = readModules(ROOT).filter(({ name }) => name === 'mahjong');
  const options = propertiesOf(model, typeNamed(model, 'MjOptions'));
  for (const key of ['honors', 'wilds']) {
    const { description, ...numbers } = options[key];
    options[key] = { description, ...anyOf(numbers, { type: 'string' }) };
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'paili mahjong options',
    description: 'Changes to a preset. A file of its own holds changes to `standard`.',
    ...object({ $schema: { type: 'string' }, ...options }),
    definitions: { condition: conditionSchema(model), fan: fanSchema(model) },
  };
}
