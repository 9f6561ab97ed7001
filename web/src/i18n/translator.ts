import { IntlMessageFormat } from 'intl-messageformat';
import { settings } from '../storage/settings';

export type Language = 'en' | 'ja';

/** Each message in ICU syntax, English then Japanese. */
export type Catalogue = Record<string, readonly [string, string]>;

const browserLanguage = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag));

export function language(): Language {
  if (settings.language !== 'auto') return settings.language;
  return browserLanguage?.startsWith('ja') ? 'ja' : 'en';
}

export function translator<Messages extends Catalogue>(messages: Messages) {
  const formats = new Map<string, IntlMessageFormat>();
  return (key: keyof Messages & string, values?: Record<string, string | number>): string => {
    const locale = language();
    const id = `${locale} ${key}`;
    let format = formats.get(id);
    if (!format) {
      format = new IntlMessageFormat(messages[key]?.[locale === 'ja' ? 1 : 0] ?? key, locale);
      formats.set(id, format);
    }
    return String(format.format(values));
  };
}
