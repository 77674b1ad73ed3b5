import { createEngine } from './abi/engine';
import type { WasmExports } from './abi/engine';
import { createMahjong } from './mahjong';
import type { Mahjong } from './mahjong';

/** Rises only when an older client could not follow a newer table. */
export const PROTOCOL = 1;

export interface Games {
  mahjong: Mahjong;
}

export function createGames(exports: WasmExports): Games {
  const engine = createEngine(exports);
  return { mahjong: createMahjong(engine) };
}
