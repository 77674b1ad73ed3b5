/**
 * Builds the schemas from their description in the binary, where they take less room and less
 * time to load than as code.
 */
import type { Fields } from '../common/values';

export type Maker = (...parts: never[]) => unknown;

const schemas: object[] = [];
let defined = false;

/** The schema with this number. It is empty until the first engine starts. */
export function numbered(index: number): object {
  return schemas[index] || (schemas[index] = {});
}

export function listOf(...items: unknown[]): unknown[] {
  return items;
}

export function absent(): void {}

/** A list is a call: the number of its maker, then the recipes of its arguments. */
function build(recipe: unknown, makers: Maker[]): unknown {
  if (typeof recipe !== 'object' || !recipe) return recipe;
  const parts = recipe as Fields;
  for (const key of Object.keys(parts)) parts[key] = build(parts[key], makers);
  return Array.isArray(recipe) ? makers[recipe.shift() as number](...(recipe as never[])) : parts;
}

/** `json` lists the recipes by number, each after those that it uses. */
export function defineSchemas(json: string, makers: Maker[]): void {
  if (defined) return;
  defined = true;
  (JSON.parse(json) as unknown[]).forEach((recipe, index) => {
    Object.assign(numbered(index), build(recipe, makers));
  });
}
