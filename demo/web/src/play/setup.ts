/** How a room is set up, and how that travels in the address. */
import type { DoudizhuPreset, MahjongPreset } from 'paili';
import { doudizhu, mahjong } from '../engine';
import { DOUDIZHU_PRESETS } from '../names';
import type { GameName } from '../names';
import type { Query } from '../route';

export interface Setup {
  game: GameName;
  preset: string;
  /** Changes to the preset. */
  options: Record<string, unknown>;
  hands: number;
}

export function setupFor(preset: string, hands = 4): Setup {
  return { game: preset in DOUDIZHU_PRESETS ? 'doudizhu' : 'mahjong', preset, options: {}, hands };
}

/** Throws a `PailiError` that names any preset or option at fault. */
export function rulesFor({ game, preset, options }: Setup) {
  return game === 'mahjong'
    ? mahjong.rules(preset as MahjongPreset, options)
    : doudizhu.rules(preset as DoudizhuPreset, options);
}

export function readSetup({ preset = 'standard', hands = '1', options = '{}' }: Query): Setup {
  return { ...setupFor(preset, Number(hands)), options: JSON.parse(options) };
}

export function writeSetup({ preset, hands, options }: Setup): Query {
  const changes = Object.keys(options).length ? JSON.stringify(options) : '';
  return { preset, hands: String(hands), options: changes };
}
