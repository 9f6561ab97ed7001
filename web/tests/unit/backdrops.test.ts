import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sceneOf } from '../../src/features/play/staging/backdrops';
import { PAINTS } from '../../src/features/play/staging/paints';
import { rivals } from '../../src/lib/ui/avatars';

const tokens = readFileSync(new URL('../../src/lib/ui/styles/tokens.css', import.meta.url), 'utf8');

function luminance(hex: string) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => Number.parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: string, other: string) {
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

test.each(['ink', 'ink-soft'])(
  'text in --%s can be read on every paint, in both themes',
  (name) => {
    const inks = tokens.match(new RegExp(`--${name}: light-dark\\((#\\w+), (#\\w+)\\)`)).slice(1);
    const faint = Object.values(PAINTS).flatMap((pair) =>
      pair.filter((colour, theme) => contrast(colour, inks[theme]) < 4.5),
    );
    expect(faint).toEqual([]);
  },
);

test('each rival has a scene of its own, which is not that of a match between people', () => {
  const levels = [null, ...rivals.map((_, index) => index + 1)];
  expect(new Set(levels.map(sceneOf)).size).toBe(levels.length);
});
