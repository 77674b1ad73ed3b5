import { PlStatusWire } from '../abi/schemas.generated';
import { decode } from '../abi/wire';
import { expected } from './error';
import type { ErrorCode, RefusalCode } from './error';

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

const TEXTS: Record<RefusalCode, [zh: string, en: string]> = {
  BAD_ACTION: ['操作无效', 'That is not a valid move.'],
  NOT_YOUR_TURN: ['还没轮到你', 'It is not your turn.'],
  STALE_PROMPT: ['操作已过期', 'That move came too late.'],
  NOT_HELD: ['你没有这些牌', 'That is not in your hand.'],
  NOT_ALLOWED: ['现在不能这样操作', 'That is not allowed now.'],
  VOID_SUIT_FIRST: ['请先打完定缺的牌', 'Discard your void suit first.'],
  WILD_NOT_DISCARDABLE: ['癞子不能打出', 'A wild cannot be discarded.'],
  HAND_LOCKED: ['听牌后不能换牌', 'Your hand is locked.'],
  NOT_A_PATTERN: ['不符合出牌规则', 'Those cards are not a pattern.'],
  WRONG_PATTERN: ['牌型与上家不符', 'That does not match the last play.'],
  TOO_LOW: ['你的牌没有大过上家', 'That does not beat the last play.'],
  MUST_LEAD: ['轮到你先出，不能不出', 'You must lead.'],
  FINISHED: ['牌局已结束', 'The game is over.'],
};

/** The text to show a player for a code. A thrown code, or one from a newer server, gets a general one. */
export function explain(code: RefusalCode | ErrorCode, language: 'zh' | 'en' = 'zh'): string {
  const column = ['zh', 'en'].indexOf(language);
  if (column < 0) expected('BAD_OPTION', 'language', '"zh" or "en"', language);
  const known = Object.keys(TEXTS).indexOf(code) >= 0;
  return (known ? TEXTS[code as RefusalCode] : ['出错了，请重试', 'Something went wrong.'])[column];
}

/** The name of one of the core's status numbers. */
export function codeOf(status: number): ErrorCode & RefusalCode {
  return decode(PlStatusWire, [2 * status]) as never;
}

export function refusal(status: number): Refusal {
  const code = codeOf(status);
  return { ok: false, code, message: explain(code, 'en') };
}
