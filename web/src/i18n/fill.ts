export type Values = Record<string, string | number>;

/** `{count}` becomes that value, and `{count|win|wins}` the word that agrees with it. */
export function fill(message: string, values: Values): string {
  return message.replace(/\{(.+?)\}/g, (_, inside: string) => {
    const [name = '', one, other] = inside.split('|');
    const value = String(values[name]);
    return (value === '1' ? one : other) ?? value;
  });
}
