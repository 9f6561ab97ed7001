import { expect, test, vi } from 'vitest';
import { restore } from '../../src/lib/storage/saved';
import { released, secondFormat } from '../support/released';

const schemas = new Map();
vi.doMock('../../src/lib/storage/persisted.svelte', () => ({
  persisted: (name, schema) => void schemas.set(`asobiba.${name}`, schema),
}));
const savers = import.meta.glob([
  '../../src/{games,features}/*/saved.ts',
  '../../src/lib/storage/settings.ts',
]);
for (const load of Object.values(savers)) await load();

test.each([
  ...Object.entries(released.localStorage).map((save) => [1, ...save]),
  ...Object.entries(secondFormat.localStorage).map((save) => [2, ...save]),
])('format %i: %s reads whole', (_, key, text) => {
  // The priorities are for merging, and are no part of the value.
  const value = JSON.parse(text);
  delete value.priorities;
  expect(restore(schemas.get(key), text)).toMatchObject(value);
});
