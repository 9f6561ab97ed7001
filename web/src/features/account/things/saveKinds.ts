import { saveKinds } from '../../../lib/storage/persisted.svelte';
import type { SaveKind } from '../../../lib/storage/save';

/** Returns every kind of save, including those of the games that this page has not opened. */
export async function allSaveKinds(): Promise<SaveKind[]> {
  const modules = import.meta.glob('/src/{games,features}/*/saved.ts');
  await Promise.all(Object.values(modules).map((load) => load()));
  return saveKinds;
}
