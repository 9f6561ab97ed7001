import { expect, test } from 'vitest';
import { foreignInJapanese } from '../../src/features/records/paste/messages';

const types = import.meta.glob('../../generated/types/**/Foreign.ts', {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('every kind of foreign file has a message', () => {
  const union = Object.values(types)[0].split('export type Foreign')[1];
  const kinds = union.match(/(?<=")\w+(?=")/g);
  expect(Object.keys(foreignInJapanese)).toEqual(expect.arrayContaining(kinds));
});
