/** The table verbs that a game's namespace and its rule sets carry. */
import type { Engine } from '../abi/engine';
import type { CompiledRules } from '../common/rules';
import { createBot } from './bot';
import type { Bot, BotOptions } from './bot';
import { checkAction, rulesOf } from './client';
import type { Answer } from './client';
import { applyEvent } from './fold';
import type { Game, GameTypes } from './game';
import { replay } from './record';
import type { GameRecord, Replay } from './record';
import { createRoom } from './room';
import { restore } from './save';
import { createTable, open } from './table';
import type { Table, TableOptions } from './table';

export interface RoomVerbs<T extends GameTypes, Options extends TableOptions> {
  /** Opens a room and deals its first hand. */
  table(options?: Options): Table<T>;
  /** A player for any seat. It follows the rules in each view's `options`. */
  bot(options?: BotOptions): Bot<T>;
}

export interface GameVerbs<T extends GameTypes> {
  /** The table that `save` was called on. Anything damaged or newer is `BAD_SAVE`. */
  restore(bytes: ArrayLike<number> | ArrayBuffer): Table<T>;
  /** Steps through a record by folding its events; it runs no rule. */
  replay(record: GameRecord<T>): Replay<T>;
  /** The next view; `view` is not changed. A gap in `seq` throws `BAD_EVENT`. */
  applyEvent(view: T['view'], event: T['event']): T['view'];
  /** What `act` would answer. */
  checkAction(view: T['view'], action: T['action']): Answer;
  /** The room's rules with this hand's wilds, for queries on the client. */
  rulesOf(view: T['view']): T['rules'];
}

export function createRoomVerbs<T extends GameTypes>(
  engine: Engine,
  game: Game<T>,
  rules: CompiledRules<object>,
): RoomVerbs<T, TableOptions> {
  return {
    table: (options) => createTable(open(createRoom(engine, game, rules), options)) as Table<T>,
    bot: (options) => createBot(engine, game, options) as Bot<T>,
  };
}

export function createGameVerbs<T extends GameTypes>(engine: Engine, game: Game<T>): GameVerbs<T> {
  return {
    restore: (bytes) => createTable(restore(engine, game, bytes)) as Table<T>,
    replay: (record) => replay(game, record) as Replay<T>,
    applyEvent: (view, event) => applyEvent(game, view, event),
    checkAction: (view, action) => checkAction(engine, game, view, action),
    rulesOf: (view) => rulesOf(engine, game, view),
  };
}
