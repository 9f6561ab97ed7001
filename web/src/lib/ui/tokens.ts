const values = new Map<string, string>();

/** A design token's value, for canvases. Only for tokens that are the same in both themes. */
export function token(name: string): string {
  let value = values.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    values.set(name, value);
  }
  return value;
}
