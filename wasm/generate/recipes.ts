/** Describes each wire type in the JSON that `js/abi/recipes.ts` builds its schema from. */
import { tagOf } from './headers';
import { camelCase, eventOf } from './model';
import type { Field, Model, WireType } from './model';

export const GAMES = ['mahjong', 'doudizhu'];

/** The model, and the functions that its recipes have called so far, by number. */
interface Book {
  model: Model;
  makers: string[];
}

function call({ makers }: Book, maker: string, ...parts: unknown[]): unknown[] {
  if (!makers.includes(maker)) makers.push(maker);
  return [makers.indexOf(maker), ...parts];
}

/** `literals` are TypeScript source, such as `'wan'` or `undefined`. */
function literalList(book: Book, literals: string[]): unknown {
  const items = literals.map((text): unknown =>
    text === 'undefined' ? call(book, 'recipes.absent') : JSON.parse(text.replace(/'/g, '"')),
  );
  return call(book, 'recipes.listOf', ...items);
}

function fieldRecipe(book: Book, { name, doc, type }: Field): [string, unknown] {
  const when = tagOf(doc, 'when');
  let recipe = reference(book, type);
  if (doc.tags.has('default')) recipe = call(book, 'wire.orZero', recipe);
  if (doc.tags.has('flatten')) recipe = call(book, 'wire.flatten', recipe);
  if (when) recipe = call(book, 'wire.when', recipe, call(book, 'recipes.listOf', ...when));
  return [camelCase(name), recipe];
}

function integerRecipe(book: Book, shape: WireType['shape'] & { kind: 'integer' }): unknown {
  if (shape.c === 'bool') return call(book, 'wire.bool');
  const literals = [...shape.literals].sort(([a], [b]) => a - b);
  const texts = literals.map(([, literal]) => literal);
  if (!shape.numbers) return call(book, 'wire.choice', literalList(book, texts));
  if (!literals.length) return call(book, 'wire.integer', ...shape.numbers);
  const [first] = literals[0] ?? [0];
  if (literals.at(-1)?.[0] !== first + literals.length - 1) {
    throw new Error('the @value tags of one integer must be consecutive');
  }
  return call(book, 'wire.integer', ...shape.numbers, literalList(book, texts), first);
}

function recipeOf(book: Book, { shape }: WireType): unknown {
  if (shape.kind === 'integer') return integerRecipe(book, shape);
  if (shape.kind === 'struct') {
    const fields = shape.fields.map((field) => fieldRecipe(book, field));
    return call(book, 'wire.struct', Object.fromEntries(fields));
  }
  const item = reference(book, shape.item);
  if (shape.kind === 'optional') return call(book, 'wire.optional', item);
  if (shape.kind === 'nullable') return call(book, 'wire.optional', item, null);
  return call(book, 'wire.list', item, shape.capacity);
}

function named(book: Book, name: string): unknown {
  const index = book.model.types.findIndex((type) => type.declaration?.name === name);
  if (index < 0) throw new Error(`${name} is not a wire type`);
  return call(book, 'recipes.built', index);
}

function reference(book: Book, type: WireType): unknown {
  return type.declaration ? named(book, type.declaration.name) : recipeOf(book, type);
}

function gluedRecipeOf(book: Book, type: WireType): unknown {
  const [, wrapper, ...others] = (type.declaration && tagOf(type.declaration.doc, 'glue')) ?? [];
  const recipe = recipeOf(book, type);
  if (!wrapper) return recipe;
  return call(book, `glue.${wrapper}`, recipe, ...others.map((name) => named(book, name)));
}

/** A game's events, with the shared ones. */
export function eventsOf(model: Model, game: string) {
  const events = model.types.flatMap((type) => {
    const event = eventOf(type, model);
    const belongs = ['base', game].includes(type.declaration?.module ?? '');
    return event && belongs ? [{ type, id: event[0], name: event[1] }] : [];
  });
  if (new Set(events.map(({ id }) => id)).size < events.length) {
    throw new Error(`two ${game} events share an id`);
  }
  return events;
}

function eventTable(book: Book, game: string): unknown {
  const rows = eventsOf(book.model, game).map(({ type, id, name }) => [
    id,
    call(book, 'recipes.listOf', name, reference(book, type)),
  ]);
  return Object.fromEntries(rows);
}

/** One recipe for each type, in the model's order, and then one for each game's events. */
export function recipesOf(model: Model): { recipes: unknown[]; makers: string[] } {
  const book: Book = { model, makers: [] };
  const types = model.types.map((type) => gluedRecipeOf(book, type));
  const recipes = [...types, ...GAMES.map((game) => eventTable(book, game))];
  return { recipes, makers: book.makers };
}

export function recipesHeader(model: Model): string {
  const rows = recipesOf(model).recipes.map((recipe, index) =>
    JSON.stringify((index ? ',' : '[') + JSON.stringify(recipe)),
  );
  return [
    '/* Generated from the C headers by `npm run generate`. */',
    'static const char PL_SCHEMA_RECIPES[] =',
    ...rows.map((row) => `    ${row}`),
    '    "]";\n',
  ].join('\n');
}
