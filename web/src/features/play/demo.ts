export type Json = { [key: string]: unknown };

/** A recording of the views of a match. The build runs this file in Node, so it imports nothing. */
export interface Demo {
  levels: number[];
  firstFrame: number;
  /** Each frame's changes to the views, by seat. */
  frames: Json[];
  /** The events, by index in `frames`. */
  events: Record<number, { seat: number; event: unknown }[]>;
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns the patch with which `applyDiff` turns `before` into `after`. No key may be removed. */
export function diff(before: Json, after: Json): Json {
  const entries = Object.entries(after).flatMap(([key, now]) => {
    const then = before[key];
    if (JSON.stringify(then) === JSON.stringify(now)) return [];
    return [[key, isObject(then) && isObject(now) ? diff(then, now) : now]];
  });
  return Object.fromEntries(entries);
}

export function applyDiff(before: Json, patch: Json): Json {
  const entries = Object.entries(patch).map(([key, now]) => {
    const then = before[key];
    return [key, isObject(then) && isObject(now) ? applyDiff(then, now) : now];
  });
  return { ...before, ...Object.fromEntries(entries) };
}
