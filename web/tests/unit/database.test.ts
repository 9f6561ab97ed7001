import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { Database, type Key } from '../../src/lib/storage/database';

const KEY: Key = [0, 'shelf', 'id'];

test('a suspended change frees the store, and is made once on resuming', async () => {
  const onFailure = vi.fn();
  const cached = new Database('suspended', { onFailure });
  const other = new Database('suspended');
  await cached.write([[KEY, 1]]);

  let resume = () => {};
  const update = cached.update<number>(KEY, (count = 0) => [[KEY, count + 1]]);
  await Promise.resolve();
  cached.suspend(new Promise<void>((resolve) => (resume = resolve)));
  expect(await other.get(KEY)).toBe(1);

  await other.write([[KEY, 10]]);
  resume();
  await update;
  expect(await other.get(KEY)).toBe(11);
  expect(onFailure).not.toHaveBeenCalled();
});
