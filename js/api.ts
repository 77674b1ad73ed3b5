import { createEngine } from './abi/engine';
import type { WasmExports } from './abi/engine';
import { createDoudizhu } from './doudizhu';
import type { Doudizhu } from './doudizhu';
import { createMahjong } from './mahjong';
import type { Mahjong } from './mahjong';

/** Rises only when an older client could not follow a newer table. */
export const PROTOCOL = 1;

export interface Games {
  mahjong: Mahjong;
  doudizhu: Doudizhu;
}

export function createGames(exports: WasmExports): Games {
  const engine = createEngine(exports);
  return { mahjong: createMahjong(engine), doudizhu: createDoudizhu(engine) };
}
