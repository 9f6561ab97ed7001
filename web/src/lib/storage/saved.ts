import * as v from 'valibot';

/** An object in which each missing or damaged entry falls back by itself, and the rest is kept. */
export function forgiving<Entries extends v.ObjectEntries>(entries: Entries) {
  const object = v.object(entries);
  return v.fallback(object, () => v.parse(object, {}));
}

export function wholeNumber(min: number, max: number, usual: number) {
  return v.fallback(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), usual);
}

export function oneOf<const Options extends v.PicklistOptions>(
  options: Options,
  usual: Options[number],
) {
  return v.fallback(v.picklist(options), usual);
}

export function flag(usual: boolean) {
  return v.fallback(v.boolean(), usual);
}

/** A list that loses only its damaged items. */
export function listOf<Item extends v.GenericSchema>(item: Item) {
  const sound = v.transform((items: unknown[]) => items.filter((one) => v.is(item, one)));
  return v.fallback(v.pipe(v.array(v.unknown()), sound, v.array(item)), () => []);
}

/** Reads saved JSON through a schema that has a fallback. */
export function restore<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | null,
): v.InferOutput<Schema> {
  try {
    return v.parse(schema, JSON.parse(text ?? 'null'));
  } catch {
    return v.parse(schema, null);
  }
}

/** Storage may be forbidden or full. The site then works on, and forgets when the tab closes. */
export function attempt<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}
