/** Resolves a preset and a caller's options into rules that the core has compiled. */
import { fail, PailiError } from '../common/error';
import { copy, fieldsOf, isObject } from '../common/values';
import type { Fields } from '../common/values';
import { decode, numberOf } from '../wire/schema';
import type { Schema } from '../wire/schema';
import { send } from './engine';
import type { Engine, KeptRules } from './engine';
import { use } from './instance';

/** A game's options, as one entry has them. */
export interface RuleBook<Options> {
  /** By number; the first is the default. */
  presets: readonly string[];
  options: Schema<Options>;
  /** Lays a caller's changes over resolved options. */
  merge(base: Options, changes: Fields, presetOf: PresetOf<Options>): Fields;
  /** A shorter form for callers and views, which `merge` makes whole again. */
  shorten?(whole: Options, presetOf: PresetOf<Options>): Options;
  /** Puts names in place of the numbers by which the core refuses merged options. */
  reword?(message: string, merged: Fields): string;
}

export type PresetOf<Options> = (preset: unknown) => Options;

export interface CompiledRules<Options> {
  /** Every setting, frozen. */
  readonly options: Options;
  /** The same, with nothing shortened. */
  readonly whole: Options;
  /** The same, packed. */
  packed: Uint8Array;
  /** Makes these the rules that the core's next calls for this game use. */
  activate: () => void;
  /** The engine's `activeRules` while these are active. */
  kept: KeptRules;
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

/** Lays a caller's options over resolved ones. A nested option changes key by key. */
export function mergeOptions(base: object, changes: Fields): Fields {
  return merge(base as Fields, changes, 1);
}

function presetsOf<Options>(engine: Engine, book: RuleBook<Options>): PresetOf<Options> {
  return (preset) => compilePreset(engine, book, preset).whole;
}

/** Whole options as callers and views have them. */
export function shortOptions<Options>(
  engine: Engine,
  book: RuleBook<Options>,
  whole: Options,
): Options {
  return book.shorten?.(whole, presetsOf(engine, book)) ?? whole;
}

/** Copies the parts of the core's rules that are in use. */
function keepRules({ rules, wasm, instance: { heap, output } }: Engine): KeptRules {
  const bounds = new Uint32Array(
    heap.buffer,
    output.byteOffset,
    2 * wasm.private_rules_spans(rules),
  );
  const spans: KeptRules = [];
  for (let i = 0; i < bounds.length; i += 2) {
    spans.push([new Uint8Array(heap.subarray(bounds[i], bounds[i + 1])), bounds[i]]);
  }
  return spans;
}

/** Keeps the rules that the core has just compiled. Their options are unpacked only if someone asks. */
function takeCompiled<Options>(
  engine: Engine,
  book: RuleBook<Options>,
  result: number,
): CompiledRules<Options> {
  const { instance } = engine;
  const { heap, output } = instance;
  engine.activeRules = null;
  const packed = new Uint8Array(output.subarray(0, engine.check(result)));
  const spans = (engine.activeRules = keepRules(engine));
  let whole: Options | undefined;
  let options: Options | undefined;
  const wholeOptions = (): Options => (whole ||= copy(decode(book.options, packed), Object.freeze));
  return {
    kept: spans,
    packed,
    get whole() {
      return wholeOptions();
    },
    get options() {
      return (options ||= shortOptions(engine, book, wholeOptions()));
    },
    activate() {
      use(instance);
      if (engine.activeRules === spans) return;
      engine.activeRules = spans;
      for (const span of spans) heap.set(span[0], span[1]);
    },
  };
}

export function compilePreset<Options>(
  engine: Engine,
  book: RuleBook<Options>,
  preset: unknown = book.presets[0],
): CompiledRules<Options> {
  const number = numberOf(book.presets, preset, 'preset');
  if (!engine.presets[number]) {
    use(engine.instance);
    const result = engine.wasm.private_rules_preset(engine.rules, engine.id, number);
    engine.presets[number] = takeCompiled(engine, book, result);
  }
  return engine.presets[number] as CompiledRules<Options>;
}

export function compileChanges<Options>(
  engine: Engine,
  book: RuleBook<Options>,
  base: CompiledRules<Options>,
  changes: unknown,
): CompiledRules<Options> {
  if (changes === undefined) return base;
  const fields = fieldsOf(changes, 'BAD_OPTION', 'options');
  if ('hands' in fields) fail('BAD_OPTION', 'hands is no rule: give it to rules.table');
  const merged = book.merge(base.whole, fields, presetsOf(engine, book));
  const length = send(engine, book.options, merged, 'BAD_OPTION', 'options');
  try {
    return takeCompiled(
      engine,
      book,
      engine.wasm.private_rules_compile(engine.rules, engine.id, length),
    );
  } catch (error) {
    if (book.reword && error instanceof PailiError)
      fail(error.code, book.reword(error.message, merged), error);
    throw error;
  }
}

/** The public rule set, frozen: what `callsOf` makes of the rules, with `options` and `with`. */
function createRuleSet<Options, Rules>(
  engine: Engine,
  book: RuleBook<Options>,
  callsOf: (rules: CompiledRules<Options>) => Omit<Rules, 'options' | 'with'>,
  base: CompiledRules<Options>,
  changes: unknown,
): Rules {
  const rules = compileChanges(engine, book, base, changes);
  const calls = Object.assign(callsOf(rules), {
    with: (more: unknown) => createRuleSet(engine, book, callsOf, rules, more),
  });
  const options = { get: () => rules.options, enumerable: true };
  return Object.freeze(Object.defineProperty(calls, 'options', options)) as Rules;
}

/** A game's `rules(preset, options)`. */
export function ruleSets<Options, Rules>(
  engine: Engine,
  book: RuleBook<Options>,
  callsOf: (rules: CompiledRules<Options>) => Omit<Rules, 'options' | 'with'>,
): (preset?: unknown, options?: unknown) => Rules {
  return (preset, options) =>
    createRuleSet(engine, book, callsOf, compilePreset(engine, book, preset), options);
}
