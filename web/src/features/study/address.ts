/** Reads a query parameter that holds a notation, in which `+` is a digit rather than a space. */
export function addressedNotation(name: string): string | null {
  return new URLSearchParams(location.search.replaceAll('+', '%2B')).get(name);
}
