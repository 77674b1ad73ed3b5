/** What a player is told of an illegal move. */
import type { ErrorCode, RefusalCode } from './error';
import { columnOf } from './language';
import type { Language, Words } from './language';

/** An illegal move. Nothing has changed. `message` is `explain(code, 'en')`. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  message: string;
}

/** A legal move. The absent fields let a project without `strict` read them after testing `ok`. */
export interface Acceptance {
  ok: true;
  code?: undefined;
  message?: undefined;
}

export type RefusalTexts = { [Code in RefusalCode]?: Words };

/** The text to show a player for a code. A thrown code, or one from a newer server, gets a general one. */
export type Explain = (code: RefusalCode | ErrorCode, language?: Language) => string;

/** The refusals that every game has. */
const SHARED_REFUSALS: RefusalTexts = {
  BAD_ACTION: ['操作无效', 'That is not a valid move.'],
  NOT_YOUR_TURN: ['还没轮到你', 'It is not your turn.'],
  STALE_PROMPT: ['操作已过期', 'That move came too late.'],
  NOT_HELD: ['你没有这些牌', 'That is not in your hand.'],
  NOT_ALLOWED: ['现在不能这样操作', 'That is not allowed now.'],
  FINISHED: ['牌局已结束', 'The game is over.'],
};

/** Joins the shared texts and some games' own. */
export function allRefusals(own: RefusalTexts[]): RefusalTexts {
  const shared = Object.assign(Object.create(null), SHARED_REFUSALS) as RefusalTexts;
  return own.reduce((all, texts) => Object.assign(all, texts), shared);
}

export function createExplain(...own: RefusalTexts[]): Explain {
  const texts = allRefusals(own);
  return (code, language) => {
    const column = columnOf(language);
    const known = typeof code === 'string' && texts[code as RefusalCode];
    return (known || ['出错了，请重试', 'Something went wrong.'])[column];
  };
}
