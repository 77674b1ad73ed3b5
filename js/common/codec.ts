import { expected } from './error';
import type { ErrorCode } from './error';
import { isList, mapList } from './values';
import type { NumberList } from './values';

/** The longest list that notation and codecs take, and four times it the longest text. */
export const MAX_LIST = 1024;

/** Converts between paili's numbers and a game's own codes, one at a time or as lists. */
export interface Codec<Code = number> {
  /** From paili's numbers to the game's codes. */
  encode(piece: number): Code;
  encode(pieces: NumberList): Code[];
  /** From the game's codes to paili's numbers. */
  decode(code: Code): number;
  decode(codes: ArrayLike<Code>): number[];
}

/** Pairs each of `pieces` with the code at the same place. `error` is thrown for anything else. */
export function createCodec<Code>(pieces: number[], codes: Code[], error: ErrorCode): Codec<Code> {
  codes.forEach((code, index) => {
    if (!/^(number|string)$/.test(typeof code) || codes.indexOf(code) !== index) {
      expected('BAD_OPTION', `code ${index}`, 'a number or string of its own', code);
    }
  });
  function converter(from: unknown[], to: unknown[]): (value: unknown) => unknown {
    function convert(value: unknown): unknown {
      const index = from.indexOf(value);
      return index < 0 ? expected(error, 'the value', "in the codec's table", value) : to[index];
    }
    return (value) => (isList(value) ? mapList(value, error, MAX_LIST, convert) : convert(value));
  }
  return { encode: converter(pieces, codes), decode: converter(codes, pieces) } as Codec<Code>;
}
