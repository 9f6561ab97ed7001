const values = new Map<string, string>();

/** Returns a design token's value for a canvas. The token must be the same in both themes. */
export function token(name: string): string {
  let value = values.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    values.set(name, value);
  }
  return value;
}
