import type { SaveEntry } from '$generated/types/SaveEntry';
import { untrack } from 'svelte';
import type { GenericSchema } from 'valibot';
import { device, local, saveEvents } from './device.svelte';
import { byField, type Merge } from './merges';
import { GUEST, isSame, Save, storageKey, type SaveKind } from './save';
import { attempt } from './saved';

/** The names of the saves that were not valid JSON when the page opened. */
export const unreadable: string[] = [];

/** The kinds of save whose modules have loaded. */
export const saveKinds: SaveKind[] = [];

/**
 * Reactive state that holds the current player's save. It is kept in the browser, shared between
 * its tabs, and follows the account. Call this only in a file named `saved.ts`, so that it is found.
 */
export function persisted<Doc extends object>(
  name: string,
  schema: GenericSchema<unknown, Doc>,
  merge: Merge<NoInfer<Doc>> = byField,
  deviceFields: (keyof NoInfer<Doc> & string)[] = [],
): Doc {
  const kind = { name, schema, merge, deviceFields };
  saveKinds.push(kind);
  const guestSave = new Save(local, GUEST, kind);
  let save = open();
  const state = $state(read());
  /** The state's JSON when it was last read or written. */
  let known = JSON.stringify(state);
  let lastChange: SaveEntry[] = [];
  /** What was stored at the last reload. */
  let seen: string | undefined;

  function open(): Save<Doc> {
    const opened = new Save(local, device.space, kind);
    const text = local.getItem(opened.key);
    if (text && attempt(() => JSON.parse(text)) === null) {
      unreadable.push(name);
      // Keep a copy for recovery, since the next change overwrites the damaged save.
      local.setItem(`${opened.key}.damaged`, text);
    }
    return opened;
  }

  function withDeviceFields(doc: Doc, from: () => Doc): Doc {
    return { ...doc, ...Object.fromEntries(deviceFields.map((field) => [field, from()[field]])) };
  }

  function read(): Doc {
    return withDeviceFields(save.read(), () => guestSave.read());
  }

  function write() {
    const text = JSON.stringify(state);
    if (text === known) return;
    const [before, after] = [JSON.parse(known), JSON.parse(text)];
    known = text;
    seen = undefined;
    const onDevice = withDeviceFields(before, () => after);
    if (!isSame(before, onDevice)) guestSave.change(before, onDevice);
    if (isSame(onDevice, after)) return;
    lastChange = save.change(onDevice, after);
    saveEvents.dispatchEvent(new Event('edit'));
  }

  function reload() {
    write();
    const key = storageKey(device.space, name);
    const stored = `${key} ${local.getItem(key)} ${local.getItem(guestSave.key)}`;
    if (stored === seen) return;
    seen = stored;
    const opened = open();
    if (opened.key !== save.key) lastChange = [];
    save = opened;
    const doc = read();
    for (const field of Object.keys({ ...state, ...doc }) as (keyof Doc)[])
      if (!isSame(state[field], doc[field])) state[field] = doc[field];
    known = JSON.stringify(state);
  }

  $effect.root(() => {
    $effect(() => {
      JSON.stringify(state);
      untrack(write);
    });
  });
  saveEvents.addEventListener('reload', reload);
  addEventListener('storage', ({ key, newValue }) => {
    if (key !== save.key && key !== guestSave.key) return;
    // Two tabs that write at the same moment do not see each other's changes.
    if (newValue) save.merge(lastChange);
    reload();
  });
  return state;
}
