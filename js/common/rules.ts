/** Resolves a preset and a caller's options into rules that the core has compiled. */
import type { Engine } from '../abi/engine';
import { decode, encode } from '../abi/wire';
import type { Schema } from '../abi/wire';
import { copy, fieldsOf, isObject } from './values';
import type { Fields } from './values';

export interface CompiledRules<Options> {
  /** Every setting, frozen. */
  readonly options: Options;
  /** Makes these the rules that the core's next calls for this game use. */
  activate: () => void;
}

function merge(base: Fields, changes: Fields, depth: number): Fields {
  // With no prototype, a key named __proto__ is one more unknown option.
  const merged = Object.create(null) as Fields;
  for (const key of Object.keys(base)) merged[key] = base[key];
  for (const key of Object.keys(changes)) {
    const before = merged[key];
    const after = changes[key];
    if (depth && isObject(before) && isObject(after)) merged[key] = merge(before, after, depth - 1);
    else if (after !== undefined) merged[key] = after;
  }
  return merged;
}

/**
 * Lays a caller's options over resolved ones; a nested option such as `birds` changes key by key.
 * Asking for turned wilds, through the option named `turns`, drops the fixed ones inherited.
 */
export function mergeOptions(base: object, options: unknown, turns: string): Fields {
  const changes = fieldsOf(options, 'BAD_OPTION', 'options');
  const merged = merge(base as Fields, changes, 1);
  if (changes[turns] && changes.wilds === undefined) merged.wilds = null;
  return merged;
}

/** Compiles the packed options in the core's input. They are unpacked only if someone asks. */
function compileInput<Options>(
  { wasm, heap, output, check, activeRules }: Engine,
  game: number,
  schema: Schema<Options>,
  length: number,
): CompiledRules<Options> {
  activeRules[game] = null;
  const packed = new Uint8Array(output.subarray(0, check(wasm.rules_compile(game, length))));
  const at = wasm.rules_at(game);
  const bytes = new Uint8Array(heap.subarray(at, at + wasm.rules_size(game)));
  let options: Options | undefined;
  return {
    get options() {
      return options || (options = copy(decode(schema, packed), Object.freeze));
    },
    activate() {
      if (activeRules[game] !== bytes) heap.set((activeRules[game] = bytes), at);
    },
  };
}

export function compilePreset<Options>(
  engine: Engine,
  game: number,
  presets: Schema,
  schema: Schema<Options>,
  preset: unknown,
): CompiledRules<Options> {
  const index = encode(presets, preset, 'BAD_OPTION', 'preset')[0] / 2;
  const length = engine.wasm.rules_preset(game, index);
  engine.input.set(engine.output.subarray(0, length));
  return compileInput(engine, game, schema, length);
}

export function compileRules<Options>(
  engine: Engine,
  game: number,
  schema: Schema<Options>,
  options: unknown,
): CompiledRules<Options> {
  return compileInput(engine, game, schema, engine.send(schema, options, 'BAD_OPTION', 'options'));
}

/** The public rule set: `calls` and `options`, frozen. */
export function ruleSet<Options, Calls extends object>(
  rules: CompiledRules<Options>,
  calls: Calls,
): Calls & { readonly options: Options } {
  const options = { get: () => rules.options, enumerable: true };
  return Object.freeze(Object.defineProperty(calls, 'options', options)) as never;
}
