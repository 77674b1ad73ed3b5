import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Action, BotLevel, View } from '../../../client/protocol';
import type { Rules } from '../games';

const SLICE_MS = 2;

/** A bot's choice, thought out in slices so that other rooms do not wait for it. */
export async function think(rules: Rules, level: BotLevel, view: View): Promise<Action> {
  const thought = rules.bot({ level, seed: randomInt(2 ** 31) }).think(view);
  let sliceStart = performance.now();
  while (!thought.step()) {
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await setImmediate();
    sliceStart = performance.now();
  }
  return thought.best();
}
