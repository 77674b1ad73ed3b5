import { storage } from './storage';

export type Language = 'zh' | 'en';
export type Phrase = readonly [zh: string, en: string];

export let language: Language = (
  storage.getItem('paili.language') ?? navigator.language
).startsWith('zh')
  ? 'zh'
  : 'en';

export function switchLanguage(): void {
  language = language === 'zh' ? 'en' : 'zh';
  storage.setItem('paili.language', language);
  dispatchEvent(new Event('languagechange'));
}

/** Both wordings sit where they are used, so neither can be forgotten. */
export function t(zh: string, en: string): string {
  return language === 'zh' ? zh : en;
}

export function say(phrase: Phrase): string {
  return t(...phrase);
}
