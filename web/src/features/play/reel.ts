export type Json = { [key: string]: unknown };

/** A stretch of a match as it looked. The build reads this file, so it imports nothing. */
export interface Reel {
  levels: number[];
  firstFrame: number;
  /** What changed in the views, by seat. */
  frames: Json[];
  /** By place in `frames`. */
  events: Record<number, { seat: number; event: unknown }[]>;
}

function isObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What `changed` needs to make `after` out of `before`. No key may go away. */
export function changes(before: Json, after: Json): Json {
  const entries = Object.entries(after).flatMap(([key, now]) => {
    const then = before[key];
    if (JSON.stringify(then) === JSON.stringify(now)) return [];
    return [[key, isObject(then) && isObject(now) ? changes(then, now) : now]];
  });
  return Object.fromEntries(entries);
}

export function changed(before: Json, patch: Json): Json {
  const entries = Object.entries(patch).map(([key, now]) => {
    const then = before[key];
    return [key, isObject(then) && isObject(now) ? changed(then, now) : now];
  });
  return { ...before, ...Object.fromEntries(entries) };
}
