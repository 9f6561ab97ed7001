import { local } from '../../lib/storage/device.svelte';

/** Holds the code of the last room whose match this browser saw end, or left on purpose. */
const KEY = 'asobiba.knownEnding';

export function knowsEnding(code: string): boolean {
  return local.getItem(KEY) === code;
}

export function setKnowsEnding(code: string, knows: boolean): void {
  if (knows === knowsEnding(code)) return;
  if (knows) local.setItem(KEY, code);
  else local.removeItem(KEY);
}
