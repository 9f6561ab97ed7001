import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';

const catalogues = import.meta.glob('../../src/**/messages.ts', { eager: true, import: 'default' });
const messages = Object.values(catalogues).flatMap((catalogue) => Object.entries(catalogue));

function placeholders(message: string, locale: string) {
  const parts = new IntlMessageFormat(message, locale).getAst();
  return parts
    .flatMap((part) => (part.type === 0 || !('value' in part) ? [] : [part.value]))
    .sort();
}

test('every message is in English and in Japanese, with the same placeholders', () => {
  expect(messages.length).toBeGreaterThan(100);
  for (const [key, texts] of messages) {
    // That one names the other language.
    const [english, japanese] = key === 'switchLanguage' ? texts.toReversed() : texts;
    expect(english, key).toMatch(/^[^\u3000-\uffef]+$/);
    expect(japanese, key).toMatch(/[\u3041-\u9fff]/);
    expect(placeholders(japanese, 'ja'), key).toEqual(placeholders(english, 'en'));
  }
});
