/**
 * Wraps a click handler so that it ignores a double click's second click, which may hit something
 * else.
 */
export function once(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}

/**
 * Ignores key repeats on a button that focuses itself, since the key that opened it may still be
 * down.
 */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault();
}
