/** Both games behind the verbs that they share. */
import { PailiError } from 'paili';
import type { Paili } from 'paili';
import type { Action, BotLevel, GameName, Outcome, TableEvent, View } from '../../client/protocol';
import { refuse } from '../../client/refusals';

export type Viewer = number | 'spectator';

export interface Table {
  readonly finished: boolean;
  waitingOn(): number[];
  defaultAction(seat: number): Action | null;
  act(seat: number, action: Action | null, options?: { prompt?: number; at?: number }): Outcome;
  view(viewer: Viewer): View;
  events(viewer: Viewer, afterSeq?: number): TableEvent[];
  abort(): void;
  save(): Uint8Array;
  record(): object;
}

export interface Bot {
  think(view: View): { step(): boolean; best(): Action };
}

export interface Rules {
  readonly options: object;
  table(options: { hands: number }): Table;
  bot(options: { level: BotLevel; seed: number }): Bot;
}

export interface Game {
  rules(preset?: string, options?: object): Rules;
  restore(save: Uint8Array): Table;
}

export interface RoomRules {
  game: GameName;
  preset: string;
  options: object;
  players: number;
}

const DEFAULT_PRESETS = { mahjong: 'standard', doudizhu: 'classic' };
const DOUDIZHU_PLAYERS = 3;

export function gameOf(paili: Paili, name: GameName): Game {
  return paili[name];
}

export function resolveRules(
  paili: Paili,
  {
    game,
    preset = DEFAULT_PRESETS[game],
    options,
  }: { game: GameName; preset?: string; options?: object },
): Outcome<{ rules: RoomRules }> {
  // Without askAll, the mere opening of a claim window shows that someone can claim.
  const forced = game === 'mahjong' ? { askAll: true } : {};
  try {
    const resolved = gameOf(paili, game).rules(preset, { ...options, ...forced }).options;
    const { players = DOUDIZHU_PLAYERS } = resolved as { players?: number };
    return { ok: true, rules: { game, preset, options: resolved, players } };
  } catch (error) {
    if (error instanceof PailiError) return refuse('BAD_OPTION', error.message);
    throw error;
  }
}
