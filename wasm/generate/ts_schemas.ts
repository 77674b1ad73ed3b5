/** Writes the schemas with which `js/abi/wire.ts` packs and unpacks, and the core's constants. */
import { tagOf } from './headers';
import type { Declaration } from './headers';
import { camelCase, enumeratorsOf, eventOf } from './model';
import type { Field, Model, WireType } from './model';
import { namedTypes, referenceTo } from './ts_types';

const PURE = '/* @__PURE__ */ ';

function call(name: string, ...values: (string | number)[]): string {
  return `${PURE}wire.${name}(${values.join(', ')})`;
}

function fieldSchema({ name, doc, type }: Field): string {
  const when = tagOf(doc, 'when');
  let schema = reference(type);
  if (doc.tags.has('default')) schema = call('orZero', schema);
  if (doc.tags.has('flatten')) schema = call('flatten', schema);
  if (when) schema = call('when', schema, `[${when.map((tag) => `'${tag}'`).join(', ')}]`);
  return `  '${camelCase(name)}': ${schema},\n`;
}

function schemaOf({ shape }: WireType): string {
  if (shape.kind === 'struct')
    return call('struct', `{\n${shape.fields.map(fieldSchema).join('')}}`);
  if (shape.kind === 'optional') return call('optional', reference(shape.item));
  if (shape.kind === 'nullable') return call('optional', reference(shape.item), 'null');
  if (shape.kind !== 'integer') return call('list', reference(shape.item), shape.capacity);
  if (shape.c === 'bool') return 'wire.bool';
  const literals = [...shape.literals].sort(([a], [b]) => a - b);
  const list = `[${literals.map(([, literal]) => literal).join(', ')}]`;
  if (!shape.numbers) return call('choice', list);
  if (!literals.length) return call('integer', ...shape.numbers);
  const [first] = literals[0] ?? [0];
  if (literals.at(-1)?.[0] !== first + literals.length - 1) {
    throw new Error('the @value tags of one integer must be consecutive');
  }
  return call('integer', ...shape.numbers, list, first);
}

function gluedSchemaOf(type: WireType): string {
  const [, wrapper, ...others] = (type.declaration && tagOf(type.declaration.doc, 'glue')) ?? [];
  const schemas = [schemaOf(type), ...others.map((name) => `${name}Wire`)].join(', ');
  return wrapper ? `${PURE}glue.${wrapper}(${schemas})` : schemas;
}

function reference(type: WireType): string {
  return type.declaration ? `${type.declaration.name}Wire` : schemaOf(type);
}

/** A game's events by id, with the shared ones. */
function eventTable(model: Model, module: string, name: string): string {
  const events = model.types.flatMap((type) => {
    const event = eventOf(type, model);
    return event && ['base', module].includes(type.declaration?.module ?? '')
      ? [{ type, event }]
      : [];
  });
  const ids = events.map(({ event }) => event[0]);
  if (new Set(ids).size < ids.length) throw new Error(`two ${module} events share an id`);
  const rows = events.map(
    ({ type, event }) => `  ${event[0]}: ['${event[1]}', ${reference(type)}],\n`,
  );
  const union = events.map(({ type }) => referenceTo(type)).join(' | ');
  return `export type ${name}TableEvent = ${union};\nexport const ${module}Events: wire.EventTable = {\n${rows.join('')}};`;
}

export function schemasSource(model: Model): string {
  const schemas = model.types.map(
    (type) =>
      `export const ${reference(type)} = ${gluedSchemaOf(type)} as wire.Schema<${referenceTo(type)}>;`,
  );
  return [
    `import type { ${namedTypes(model).join(', ')} } from './types.generated';`,
    `import * as glue from './glue';`,
    `import * as wire from './wire';\n`,
    ...schemas,
    eventTable(model, 'mahjong', 'Mahjong'),
    eventTable(model, 'doudizhu', 'Doudizhu'),
    '',
  ].join('\n');
}

export function constantsSource(model: Model): string {
  const enums = model.types.flatMap(({ declaration }): Declaration[] =>
    declaration?.form === 'enum' ? [declaration] : [],
  );
  const enumerators = enums.flatMap((declaration) =>
    enumeratorsOf(declaration).map(({ name }, value): [string, number] => [name, value]),
  );
  const lines = [...model.macros, ...enumerators].map(
    ([name, value]) => `export const ${name} = ${value};\n`,
  );
  return lines.sort().join('');
}

/** Every argument and result of an export is a 32-bit integer or an address. */
export function exportsSource(sources: string[]): string {
  const signatures = sources.join('\n').matchAll(/^PL_EXPORT ([^(;]*?)(\w+)\(([^)]*)\)/gm);
  const lines = [...signatures].map(([, result = '', name, parameters = '']) => {
    const names =
      parameters === 'void'
        ? []
        : parameters.split(',').map((text) => /\w+$/.exec(text)?.[0] ?? '');
    const list = names.map((parameter) => `${camelCase(parameter)}: number`).join(', ');
    return `  ${name}: (${list}) => ${result.trim() === 'void' ? 'void' : 'number'};\n`;
  });
  return `export interface WasmExports {\n  memory: { buffer: ArrayBuffer };\n${lines.sort().join('')}}\n`;
}
