export const COLUMNS = 6;
/** With the hidden row, which is drawn under the awning. */
export const ROWS = 13;

/** A field's letter at a cell; rows count from the floor. */
export function letterAt(field: string[], column: number, row: number): string | undefined {
  const letter = field[field.length - 1 - row]?.[column];
  return letter === '.' ? undefined : letter;
}

/** The top of a row on the canvas, in cells. */
export function topOf(row: number): number {
  return ROWS - 1 - row;
}
