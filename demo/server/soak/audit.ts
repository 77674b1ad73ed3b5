import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../client';

/** An action that the server acknowledged. */
export interface Acknowledged {
  seat: number;
  prompt: number;
  action: Action;
}

export interface Recorded {
  seat: number;
  action: Action;
}

/**
 * The acknowledged actions that a finished room's record does not hold. In the server's rooms every
 * prompt is answered, so a seat's nth recorded action is its answer to prompt n. A prompt that was
 * acknowledged twice was lost the first time, even if the same action was then sent again.
 */
export function lostActions(acknowledged: Acknowledged[], recorded: Recorded[]): Acknowledged[] {
  const answers = new Map<string, Action>();
  const counts: number[] = [];
  for (const { seat, action } of recorded) {
    counts[seat] = (counts[seat] ?? 0) + 1;
    answers.set(`${seat}/${counts[seat]}`, action);
  }
  return acknowledged.filter(({ seat, prompt, action }) => {
    const answer = answers.get(`${seat}/${prompt}`);
    answers.delete(`${seat}/${prompt}`);
    return !answer || !isDeepStrictEqual(essence(answer), essence(action));
  });
}

/** A record may order the cards, name their reading, and leave out a default. */
function essence(action: Action): object {
  if (action.type === 'play') return action.cards.toSorted((a, b) => a - b);
  return { show: false, ...action };
}
