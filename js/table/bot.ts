/** A bot that plays from one seat's view. The search is the core's; its memory is kept here. */
import { PL_SCORE_UNIT } from '../abi/constants.generated';
import type { Engine } from '../abi/engine';
import { PlBotLevelWire } from '../abi/schemas.generated';
import type { BotLevel } from '../abi/types.generated';
import { checkKeys, encode } from '../abi/wire';
import { expected, fail } from '../common/error';
import { fieldsOf, isIntegerIn } from '../common/values';
import { loadView } from './client';
import type { AnyView, Game, GameTypes } from './game';

export interface BotOptions {
  /** `'normal'` by default. */
  level?: BotLevel;
  /** Any integer; 0 by default. The same view and seed give the same action. */
  seed?: number;
}

export interface RankedAction<Action> {
  action: Action;
  /** Higher is better. It is a win rate where the bot searches. */
  score: number;
}

export interface Thought<Action> {
  /** One small slice of work, to call once a frame. True when done. */
  step(): boolean;
  /** The best action so far. */
  best(): Action;
}

/** `choose` and `think` throw `BAD_VIEW` for a seat that owes no action. */
export interface Bot<T extends GameTypes> {
  choose(view: T['view']): T['action'];
  /** Best first; empty if the seat owes no action. */
  rank(view: T['view']): RankedAction<T['action']>[];
  think(view: T['view']): Thought<T['action']>;
}

function readRanking(engine: Engine, game: Game): RankedAction<object>[] {
  const ranking = engine.receive(game.ranking, engine.wasm.bot_rank(game.id));
  for (const ranked of ranking) ranked.score /= PL_SCORE_UNIT;
  return ranking;
}

function bestOf(ranking: RankedAction<object>[]): object {
  return ranking.length ? ranking[0].action : fail('BAD_VIEW', "the view's seat owes no action");
}

/** Takes over the thought that the core has just started, so that many can run in turn. */
function keepThought(engine: Engine, game: Game, activate: () => void): Thought<object> {
  const { wasm } = engine;
  const at = wasm.bot_thought_at();
  const inCore = engine.heap.subarray(at, at + wasm.bot_thought_size(game.id));
  const own = new Uint8Array(inCore);
  let done = false;
  function resume(): void {
    activate();
    inCore.set(own);
  }
  return {
    step() {
      if (!done) {
        resume();
        done = !!wasm.bot_step(game.id);
        own.set(inCore);
      }
      return done;
    },
    best() {
      resume();
      return bestOf(readRanking(engine, game));
    },
  };
}

export function createBot(engine: Engine, game: Game, options: unknown): Bot<GameTypes> {
  const fields = fieldsOf(options, 'BAD_OPTION', 'options');
  checkKeys(fields, ['level', 'seed'], 'options');
  const { level = 'normal', seed = 0 } = fields;
  const levelNumber = encode(PlBotLevelWire, level, 'BAD_OPTION', 'level')[0] / 2;
  if (!isIntegerIn(seed, -Infinity, Infinity))
    return expected('BAD_SEED', 'seed', 'an integer', seed);
  const seedBits = seed ^ (seed / 0x100000000);

  function start(view: AnyView): () => void {
    const { activate } = loadView(engine, game, view);
    engine.wasm.bot_start(game.id, levelNumber, seedBits);
    return activate;
  }
  function rank(view: AnyView): RankedAction<object>[] {
    start(view);
    while (!engine.wasm.bot_step(game.id));
    return readRanking(engine, game);
  }
  return {
    rank,
    choose: (view) => bestOf(rank(view)),
    think(view) {
      const activate = start(view);
      if (!view.asked) bestOf([]);
      return keepThought(engine, game, activate);
    },
  };
}
