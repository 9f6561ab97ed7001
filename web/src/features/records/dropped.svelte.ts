import { navigate } from '../../lib/router/router.svelte';

/** In place of a record's id, for the file that was opened last. */
export const FILE_ID = 'file';

let file: File | undefined = $state.raw();

export function openedFile(): File | undefined {
  return file;
}

export function openFile(chosen: File | undefined): void {
  if (!chosen) return;
  file = chosen;
  navigate(`r/${FILE_ID}`);
}
