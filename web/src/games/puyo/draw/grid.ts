export const COLUMNS = 6;
/** This includes the hidden row, which is drawn under the striped band. */
export const ROWS = 13;

/** Returns the letter in a field's cell. Rows count from the floor. */
export function letterAt(field: string[], column: number, row: number): string | undefined {
  const letter = field[field.length - 1 - row]?.[column];
  return letter === '.' ? undefined : letter;
}

/** Returns the top of a row on the canvas, in cells. */
export function topOf(row: number): number {
  return ROWS - 1 - row;
}
