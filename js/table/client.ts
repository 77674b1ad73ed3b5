/** What can be asked of a view alone: its rules, and whether an action is legal. */
import { PL_OK } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { encode } from '../abi/wire';
import { expected, guard } from '../common/error';
import { refusal } from '../common/explain';
import type { Acceptance, Refusal } from '../common/explain';
import type { CompiledRules } from '../common/rules';
import { copy, isObject } from '../common/values';
import type { Fields } from '../common/values';
import type { AnyView, Game, GameTypes } from './game';

export type Answer = Acceptance | Refusal;

const MAX_CACHED_RULES = 256;

/** Builds from `options` once, so that a client's calls and a server's restores compile nothing. */
export function cached<T>(engine: Engine, kind: string, options: unknown, build: () => T): T {
  const key = kind + JSON.stringify(options);
  if (!engine.cache[key]) {
    if (Object.keys(engine.cache).length >= MAX_CACHED_RULES) engine.cache = {};
    engine.cache[key] = build();
  }
  return engine.cache[key] as T;
}

/** Leaves out the options that only a newer server knows, and its new fans where they are off. */
function knownOptions(engine: Engine, game: Game, options: object): Fields {
  const usual = compiled(engine, game, {}).options as Fields;
  const known: Fields = {};
  for (const key of Object.keys(usual)) known[key] = copy((options as Fields)[key]);
  const fans = known.fans as Fields | undefined;
  for (const id in fans) if (!fans[id] && !(id in (usual.fans as Fields))) delete fans[id];
  return known;
}

export function compiled(engine: Engine, game: Game, options: unknown): CompiledRules<object> {
  return cached(engine, game.name, options, () => game.compile(engine, options));
}

function optionsOf(view: AnyView): object {
  if (!isObject(view)) expected('BAD_VIEW', 'view', 'an object', view);
  return isObject(view.options)
    ? view.options
    : expected('BAD_VIEW', 'view.options', 'an object', view.options);
}

export function rulesWithWilds(
  engine: Engine,
  game: Game,
  options: object,
  wilds: unknown,
): object {
  return cached(engine, String(game.id), [options, wilds], () =>
    game.rules(engine, Object.assign(knownOptions(engine, game, options), { wilds })),
  );
}

export function rulesOf(engine: Engine, game: Game, view: AnyView): GameTypes['rules'] {
  return guard('BAD_VIEW', 'view', () => rulesWithWilds(engine, game, optionsOf(view), view.wilds));
}

/** Hands `view` to the core, and makes its rules, which it returns, the active ones. */
export function loadView(engine: Engine, game: Game, view: AnyView): CompiledRules<object> {
  return guard('BAD_VIEW', 'view', () => {
    const rules = cached(engine, 'view' + game.name, optionsOf(view), () =>
      game.compile(engine, knownOptions(engine, game, view.options)),
    );
    // No rule reads the bill, so one with lines that only a newer server knows does no harm.
    const unbilled = Object.assign({}, view, { result: null, ledger: [] });
    const length = engine.send(game.seatView, unbilled, 'BAD_VIEW', 'view');
    rules.activate();
    engine.check(engine.wasm.view_load(game.id, length));
    return rules;
  });
}

/** No bytes stand for a value that is no action. */
export function packAction(game: Game, action: unknown): number[] {
  try {
    return encode(game.action, action, 'BAD_VIEW', 'action');
  } catch {
    return [];
  }
}

export function answer(status: number): Answer {
  return status === PL_OK ? { ok: true } : refusal(status);
}

export function checkAction(engine: Engine, game: Game, view: AnyView, action: unknown): Answer {
  const packed = packAction(game, action);
  loadView(engine, game, view);
  engine.input.set(packed);
  return answer(engine.wasm.view_check(game.id, packed.length));
}
