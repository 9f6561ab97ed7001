import { settings } from '../storage/settings';
import { fill, type Values } from './fill';

export type Language = 'en' | 'ja';

/** Each message in English, then in Japanese. */
export type Catalogue = Record<string, readonly [string, string]>;

const browserLanguage = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));

export function language(): Language {
  if (settings.language !== 'auto') return settings.language;
  return browserLanguage?.startsWith('ja') ? 'ja' : 'en';
}

export function translator<Messages extends Catalogue>(messages: Messages) {
  return (key: keyof Messages & string, values: Values = {}): string =>
    fill(messages[key]?.[language() === 'ja' ? 1 : 0] ?? key, values);
}
