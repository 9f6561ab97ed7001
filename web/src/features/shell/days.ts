export const DAY_MS = 86_400_000;

/** Returns the day's number in UTC, so that it is the same everywhere. */
export function today(): number {
  return Math.floor(Date.now() / DAY_MS);
}

/** Counts the days in a row up to `day`. A streak lasts until the end of the day after its last. */
export function streakOf(days: number[], day: number): number {
  const known = new Set(days);
  const last = known.has(day) ? day : day - 1;
  let length = 0;
  while (known.has(last - length)) length++;
  return length;
}
