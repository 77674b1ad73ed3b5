/**
 * Builds the schemas from their description in the binary, where they take less room and less
 * time to load than as code.
 */
import type { Fields } from '../common/values';
import type { Schema } from './wire';

export type Maker = (...parts: never[]) => unknown;

const schemas: object[] = [];
const isBuilt: boolean[] = [];
let recipeOf: (index: number) => string;
let makers: Maker[];

/** The schema or event table with this number. An engine must have started. */
export function built(index: number): object {
  if (!isBuilt[index]) {
    schemas[index] = Object.assign(schemas[index] || {}, build(JSON.parse(recipeOf(index))));
    isBuilt[index] = true;
  }
  return schemas[index];
}

/** The schema with this number, which builds itself on first use. */
export function numbered(index: number): object {
  const unbuilt: Schema = {
    read: (reader, head, into) => (built(index) as Schema).read(reader, head, into),
    write: (writer, value, name) => (built(index) as Schema).write(writer, value, name),
  };
  return (schemas[index] = unbuilt);
}

export function listOf(...items: unknown[]): unknown[] {
  return items;
}

export function absent(): void {}

/** A list is a call: the number of its maker, then the recipes of its arguments. */
function build(recipe: unknown): unknown {
  if (typeof recipe !== 'object' || !recipe) return recipe;
  const parts = recipe as Fields;
  for (const key of Object.keys(parts)) parts[key] = build(parts[key]);
  return Array.isArray(recipe) ? makers[recipe.shift() as number](...(recipe as never[])) : parts;
}

export function setRecipes(jsonOf: (index: number) => string, given: Maker[]): void {
  recipeOf = jsonOf;
  makers = given;
}
