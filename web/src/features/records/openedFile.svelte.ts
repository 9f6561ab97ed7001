import { navigate } from '../../lib/router/router.svelte';

/** The record id that stands for the last file opened. */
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
