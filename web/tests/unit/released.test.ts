import { expect, test, vi } from 'vitest';
import { released } from '../support/released';

const read = new Map();
vi.doMock('../../src/lib/storage/persisted.svelte', async () => {
  const { restore } = await import('../../src/lib/storage/saved');
  return {
    persisted(name, schema) {
      read.set(`asobiba.${name}`, restore(schema, released.localStorage[`asobiba.${name}`]));
    },
  };
});
const savers = import.meta.glob([
  '../../src/{games,features}/*/saved.ts',
  '../../src/lib/storage/settings.ts',
]);
for (const load of Object.values(savers)) await load();

test.each(Object.entries(released.localStorage))(
  '%s of the first release reads whole',
  (key, text) => {
    expect(read.get(key)).toMatchObject(JSON.parse(text));
  },
);
