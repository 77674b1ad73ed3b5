import { MAX_LIST } from './codec';
import { expected, fail, show } from './error';

const MAX_TEXT = 4 * MAX_LIST;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
// White space, separators, joiners, direction marks and emoji selectors.
const IGNORED =
  /[\s,;|/\u3001\u3002\uff64\xad\xb7\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069]|[\ufe00-\ufe0f]|\u034f/g;

/** Text as people type it, made half-width and lower-case, with no separator or invisible mark. */
export function cleanText(text: unknown): string {
  if (typeof text !== 'string' || text.length > MAX_TEXT) {
    return expected('BAD_NOTATION', 'the text', `a string of at most ${MAX_TEXT} characters`, text);
  }
  return text
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(IGNORED, '')
    .toLowerCase();
}

/** Refuses text from the first character that could not be read. */
export function unreadable(rest: string): never {
  return fail('BAD_NOTATION', `cannot read the text from ${show(rest)}`);
}
