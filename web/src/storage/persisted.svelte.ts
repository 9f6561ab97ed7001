import type { GenericSchema, InferOutput } from 'valibot';
import { restore } from './saved';

/** Reactive state that is kept in the browser and shared between its tabs. */
export function persisted<Schema extends GenericSchema<unknown, object>>(
  name: string,
  schema: Schema,
): InferOutput<Schema> {
  const key = `asobiba.${name}`;
  const state = $state(
    restore(
      schema,
      attempt(() => localStorage.getItem(key)),
    ),
  );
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

/** Storage may be forbidden or full. The site then works on, and forgets when the tab closes. */
function attempt<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}
