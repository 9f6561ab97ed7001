import * as v from 'valibot';

/**
 * An object schema in which each missing or damaged entry gets its default, and the rest are kept.
 */
export function objectWithDefaults<Entries extends v.ObjectEntries>(entries: Entries) {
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

/** A list schema that drops only the damaged items. */
export function listOf<Item extends v.GenericSchema>(item: Item) {
  const valid = v.transform((items: unknown[]) => items.filter((one) => v.is(item, one)));
  return v.fallback(v.pipe(v.array(v.unknown()), valid, v.array(item)), () => []);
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

/**
 * Returns null if `access` throws. Storage may be forbidden or full, and the site must still work.
 */
export function attempt<T>(access: () => T): T | null {
  try {
    return access();
  } catch {
    return null;
  }
}
