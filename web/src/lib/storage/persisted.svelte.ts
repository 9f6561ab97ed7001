import type { GenericSchema, InferOutput } from 'valibot';
import { attempt, restore } from './saved';

/** The names of the saves that were not valid JSON when the page opened. */
export const unreadable: string[] = [];

/** Reactive state that is kept in the browser and shared between its tabs. */
export function persisted<Schema extends GenericSchema<unknown, object>>(
  name: string,
  schema: Schema,
): InferOutput<Schema> {
  const key = `asobiba.${name}`;
  const saved = attempt(() => localStorage.getItem(key));
  if (saved && attempt(() => JSON.parse(saved)) === null) {
    unreadable.push(name);
    // Keep a copy for recovery, since the next change overwrites the damaged save.
    attempt(() => localStorage.setItem(`${key}.damaged`, saved));
  }
  const state = $state(restore(schema, saved));
  let written = JSON.stringify(state);

  $effect.root(() => {
    $effect(() => {
      const text = JSON.stringify(state);
      if (text !== written) attempt(() => localStorage.setItem(key, text));
      written = text;
    });
  });
  addEventListener('storage', (event) => {
    if (event.key !== key) return;
    Object.assign(state, restore(schema, event.newValue));
    written = JSON.stringify(state);
  });
  return state;
}
