/** The table verbs that a game's namespace and its rule sets carry. */
import type { Language } from '../common/language';
import type { Fields } from '../common/values';
import type { Engine } from '../engine/engine';
import { compilePreset, ruleSets } from '../engine/rules';
import type { CompiledRules } from '../engine/rules';
import { createBot } from './bot';
import type { Bot, BotOptions } from './bot';
import { checkAction, rulesOf } from './client';
import type { Answer } from './client';
import { applyEvent } from './fold';
import { describe, form, textsOf } from './form';
import type { FormField } from './form';
import type { Game, RoomTypes } from './game';
import { createHost } from './host';
import { open } from './open';
import type { TableOptions } from './open';
import { packAction, packRules } from './pack';
import type { Packet } from './packet';
import { replay } from './record';
import type { GameRecord, Replay } from './record';
import { createRoom } from './room';
import { restore } from './save';
import { createTable } from './table';
import type { Table } from './table';
import { unpackEvents, unpackView } from './unpack';

export interface RoomVerbs<T extends RoomTypes, Options extends TableOptions> {
  /** Opens a room and deals its first hand. */
  table(options?: Options): Table<T>;
  /** A player for any seat. It follows the rules in each view's `options`. */
  bot(options?: BotOptions): Bot<T>;
  /** These rules as bytes, for a server in another language: see `paili_rules_unpack`. */
  pack(): Uint8Array;
  /** One line of these rules for players, in Chinese by default. */
  describe(language?: Language): string;
}

export interface GameVerbs<T extends RoomTypes> {
  /** The names that `rules` takes, the default first. */
  readonly presets: readonly T['preset'][];
  /** What a create-room screen offers for a preset, in Chinese by default. */
  form(preset?: T['preset'], language?: Language): FormField[];
  /** The table that `save` was called on. Anything damaged or newer is `BAD_SAVE`. */
  restore(bytes: ArrayLike<number> | ArrayBuffer): Table<T>;
  /** Steps through a record by folding its events; it runs no rule. */
  replay(record: GameRecord<T>): Replay<T>;
  /** The next view; `view` is not changed. A gap in `seq` throws `BAD_EVENT`. */
  applyEvent(view: T['view'], event: T['event']): T['view'];
  /** What `act` would answer. */
  checkAction(view: T['view'], action: T['action']): Answer;
  /** The room's rules as they stand in this hand, for queries on the client. */
  rulesOf(view: T['view']): T['rules'];
  /** An action as bytes, which any table's `act` takes. What is no action throws `BAD_OPTION`. */
  packAction(action: T['action']): Uint8Array;
  /** The view that a table packed. Damaged bytes throw `BAD_VIEW`. */
  unpackView(bytes: Packet): T['view'];
  /** The events that a table packed. Damaged bytes throw `BAD_EVENT`. */
  unpackEvents(bytes: Packet): T['event'][];
}

type RuleSetKey = 'options' | 'with' | 'table' | 'bot' | 'pack' | 'describe';

/** A game's `rules` and table verbs. Each rule set has `queriesOf` its rules, a table and a bot. */
export function createRoomGame<T extends RoomTypes>(
  engine: Engine,
  game: Game<T>,
  queriesOf: (rules: CompiledRules<T['view']['options']>) => Omit<T['rules'], RuleSetKey>,
): GameVerbs<T> & { rules(preset?: unknown, options?: unknown): T['rules'] } {
  const optionsOf = (preset: string): T['view']['options'] =>
    compilePreset(engine, game.book, preset).whole;
  const presetTexts: Record<string, Fields> = {};
  const textsOfPreset = (preset: string): Fields =>
    (presetTexts[preset] ||= textsOf(optionsOf(preset)));
  const rules = ruleSets<T['view']['options'], object>(engine, game.book, (compiled) =>
    Object.assign(queriesOf(compiled), {
      table: (options: unknown) => createTable(open(createRoom(host, compiled), options)),
      bot: (options: unknown) => createBot(host, options),
      pack: () => packRules(host, compiled),
      describe: (language: unknown) =>
        describe(game.catalogue, compiled.whole, textsOfPreset, language),
    }),
  );
  const host = createHost(engine, game, (options) => rules(undefined, options));
  return {
    rules,
    presets: Object.freeze(game.book.presets),
    form: (preset = game.book.presets[0], language) =>
      form(game.catalogue, preset, optionsOf(preset), language),
    restore: (bytes) => createTable(restore(host, bytes)) as Table<T>,
    replay: (record) => replay(game, record) as Replay<T>,
    applyEvent: (view, event) => applyEvent(game, view, event),
    checkAction: (view, action) => checkAction(host, view, action),
    rulesOf: (view) => rulesOf(host, view),
    packAction: (action) => packAction(host, action),
    unpackView: (bytes) => unpackView(host, bytes),
    unpackEvents: (bytes) => unpackEvents(host, bytes),
  };
}
