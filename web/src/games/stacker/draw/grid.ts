import type { View } from '$generated/types/stacker/View';

export const COLUMNS = 10;
export const WALLED_ROWS = 20;
/** This includes two rows above the walls, where pieces spawn. */
export const ROWS = 22;

const DANGEROUS_HEIGHT = 16;

/** Returns the top of a row on the canvas, in cells. */
export function topOf(row: number): number {
  return ROWS - 1 - row;
}

export function waiting({ meter }: View): number {
  return meter.reduce((sum, { lines }) => sum + lines, 0);
}

export function isInDanger(view: View): boolean {
  return view.board.length + waiting(view) >= DANGEROUS_HEIGHT;
}
