import { expected } from './error';

export type Language = 'zh' | 'en';

export type Words = [zh: string, en: string];

/** Where a caller's language stands in `Words`; Chinese by default. */
export function columnOf(language: unknown = 'zh'): number {
  const column = ['zh', 'en'].indexOf(language as Language);
  return column < 0 ? expected('BAD_OPTION', 'language', '"zh" or "en"', language) : column;
}
