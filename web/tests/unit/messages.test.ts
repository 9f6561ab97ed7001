import { expect, test } from 'vitest';
import { fill } from '../../src/lib/i18n/fill';
import type { Catalogue } from '../../src/lib/i18n/translator';

const modules = import.meta.glob<{ default?: Catalogue }>('../../src/**/messages.ts', {
  eager: true,
});
const messages = Object.values(modules).flatMap((module) => Object.entries(module.default ?? {}));

function placeholders(message: string) {
  return new Set(message.match(/(?<=\{)\w+/g));
}

test('every message is in English and in Japanese, with the same placeholders', () => {
  expect(messages.length).toBeGreaterThan(100);
  for (const [key, texts] of messages) {
    // That message names the other language.
    const [english, japanese] = key === 'switchLanguage' ? texts.toReversed() : texts;
    expect(english, key).toMatch(/^[^\u3000-\uffef]+$/);
    expect(japanese, key).toMatch(/[\u3041-\u9fff]/);
    expect(placeholders(japanese), key).toEqual(placeholders(english));
  }
});

test('a Japanese number stays on one line with its counter, and a name is left alone', () => {
  expect(fill('{name}: 4 つと {count} 枚', { name: '1 号', count: 2 })).toBe(
    '1 号: 4\u00a0つと 2\u00a0枚',
  );
  expect(fill('CPU の T スピン', {})).toBe('CPU の T\u00a0スピン');
});

test('values go in as they are, and a word agrees with its number', () => {
  const message = '{name}: {wins} {wins|win|wins}';
  expect([0, 1, 2].map((wins) => fill(message, { name: '$& {wins}', wins }))).toEqual(
    ['0 wins', '1 win', '2 wins'].map((end) => `$& {wins}: ${end}`),
  );
});
