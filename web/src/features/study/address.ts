/** A parameter of the address that holds a notation, in which `+` is a digit and no space. */
export function addressedNotation(name: string): string | null {
  return new URLSearchParams(location.search.replaceAll('+', '%2B')).get(name);
}
