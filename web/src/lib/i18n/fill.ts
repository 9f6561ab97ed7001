export type Values = Record<string, string | number>;

/**
 * Fills in a message. `{count}` becomes that value, and `{count|win|wins}` the singular or the
 * plural.
 */
export function fill(message: string, values: Values): string {
  return bindCounters(message).replace(/\{(.+?)\}/g, (_, inside: string) => {
    const [name = '', one, other] = inside.split('|');
    const value = String(values[name]);
    return (value === '1' ? one : other) ?? value;
  });
}

/** In Japanese, no line may break between a number and its counter, or after a piece's letter. */
export function bindCounters(text: string): string {
  return text.replace(/([\d}]|\b[A-Z]) (?=[\u3041-\u9fff])/g, '$1\u00a0');
}
