/** Writes the TypeScript types of what crosses the wire. */
import { posix } from 'node:path';
import { tagOf } from './headers';
import type { Declaration, Doc } from './headers';
import { camelCase, eventOf, eventsOf, literalsOf } from './model';
import type { Field, Model, WireType } from './model';
import type { Module } from './modules';

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A C type's two-letter prefix becomes the name of its game, or nothing for a shared type. */
export function typeName({ name, module, doc }: Declaration): string {
  const plain = `${name.startsWith('Pl') ? '' : capitalised(module)}${name.slice(2)}`;
  return tagOf(doc, 'ts')?.[0] ?? (doc.tags.has('event') ? `${plain}Event` : plain);
}

/** Structs and enums keep their names; plain integers and lists are spelled out where used. */
function hasName({ declaration }: WireType): boolean {
  if (!declaration || declaration.doc.tags.has('glue')) return false;
  return (
    declaration.form !== 'alias' || ['ts', 'open'].some((tag) => declaration.doc.tags.has(tag))
  );
}

function choicesOf({ shape, declaration }: WireType): string[] {
  const glued = declaration && tagOf(declaration.doc, 'glue');
  if (glued) return [`glue.${glued[0]?.replace(/,/g, ', ')}`];
  if (shape.kind === 'struct') return [];
  if (shape.kind === 'integer') {
    if (shape.c === 'bool') return ['boolean'];
    return [...(shape.numbers ? ['number'] : []), ...shape.literals.values()];
  }
  const item = referenceTo(shape.item);
  if (shape.kind === 'optional') return [item, 'undefined'];
  if (shape.kind === 'nullable') return [item, 'null'];
  return [item.includes('|') ? `(${item})[]` : `${item}[]`];
}

export function referenceTo(type: WireType): string {
  return type.declaration && hasName(type)
    ? typeName(type.declaration)
    : choicesOf(type).join(' | ');
}

function comment({ text }: Doc, indent = ''): string {
  return text ? `${indent}/** ${text} */\n` : '';
}

function property({ name, doc, type }: Field): string {
  const optional =
    doc.tags.has('default') || doc.tags.has('omit') || choicesOf(type).includes('undefined');
  const text = referenceTo(type).replace(/ \| undefined|^undefined \| /, '');
  return `${comment(doc, '  ')}  ${camelCase(name)}${optional ? '?' : ''}: ${text};\n`;
}

/** One member for each set of fields that the first field's values select. */
function taggedUnion([tag, ...fields]: Field[]): string {
  const variants = new Map<string, string[]>();
  const literals = tag ? choicesOf(tag.type) : [];
  for (const word of fields.flatMap(({ doc }) => tagOf(doc, 'when') ?? [])) {
    if (!literals.includes(`'${word}'`))
      throw new Error(`@when ${word} is none of ${literals.join(', ')}`);
  }
  for (const literal of literals) {
    const present = fields.filter(
      ({ doc }) => tagOf(doc, 'when')?.includes(literal.replace(/'/g, '')) ?? true,
    );
    const body = present.map(property).join('');
    variants.set(body, [...(variants.get(body) ?? []), literal]);
  }
  const key = camelCase(tag?.name ?? '');
  return [...variants]
    .map(([body, tags]) => `{\n  ${key}: ${tags.join(' | ')};\n${body}}`)
    .join(' | ');
}

function definition(type: WireType, declaration: Declaration, model: Model): string {
  const { shape } = type;
  const name = typeName(declaration);
  if (shape.kind !== 'struct') {
    const choices = choicesOf(type).filter((choice) => choice !== 'undefined');
    return `export type ${name} = ${choices.join(' | ')};`;
  }
  if (shape.fields.some(({ doc }) => doc.tags.has('when'))) {
    return `export type ${name} = ${taggedUnion(shape.fields)};`;
  }
  const flat = shape.fields.filter(({ doc }) => doc.tags.has('flatten'));
  const bases = flat.map((field) => referenceTo(field.type)).join(', ');
  const event = eventOf(type, model);
  const head = event ? `  seq: number;\n  type: '${event[1]}';\n` : '';
  const body = shape.fields
    .filter((field) => !flat.includes(field))
    .map(property)
    .join('');
  if (!head && !body && flat.length === 1) return `export type ${name} = ${bases};`;
  return `export interface ${name}${bases && ` extends ${bases}`} {\n${head}${body}}`;
}

/** An open type lists the names of every game, so that shared code can hold any of them. */
function openDefinition(declaration: Declaration, modules: Module[]): string {
  const names = modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ form, name }) => form === 'names' && name === declaration.name);
  const literals = new Set(literalsOf(declaration, names).map(([, literal]) => literal));
  return `export type ${typeName(declaration)} = ${[...literals].join(' | ')};`;
}

/** The lines with which `user` imports the types of `owners` that `text` mentions. */
export function typeImports(text: string, user: Module, owners: Module[]): string[] {
  const code = text.replace(/\/\*[^]*?\*\//g, '');
  return owners.flatMap(({ name, folder }) => {
    const names = user.model.types
      .filter((type) => hasName(type) && type.declaration?.module === name)
      .map(referenceTo)
      .filter((type) => new RegExp(`[\\s<(]${type}\\b`).test(code));
    const path = posix.relative(user.folder, folder) || '.';
    return names.length
      ? [`import type { ${names.join(', ')} } from '${path}/types.generated';`]
      : [];
  });
}

/** The module's own types, as far as any game uses them. */
export function typesSource(module: Module, modules: Module[]): string {
  const types = new Map(
    modules
      .flatMap(({ model }) => model.types)
      .filter((type) => type.declaration?.module === module.name && hasName(type))
      .map((type) => [type.declaration?.name, type]),
  );
  const definitions = [...types.values()].map((type) => {
    const declaration = type.declaration as Declaration;
    const text = declaration.doc.tags.has('open')
      ? openDefinition(declaration, modules)
      : definition(type, declaration, module.model);
    return comment(declaration.doc) + text;
  });
  if (module.isGame) {
    const events = eventsOf(module.model).map(({ type }) => referenceTo(type));
    definitions.push(`export type ${capitalised(module.name)}TableEvent = ${events.join(' | ')};`);
  }
  const body = definitions.join('\n\n');
  const imports = typeImports(
    body,
    module,
    modules.filter((other) => other !== module),
  );
  if (body.includes('glue.')) imports.push("import type * as glue from './glue_types';");
  return body && `${[...imports, '', body].join('\n')}\n`;
}
