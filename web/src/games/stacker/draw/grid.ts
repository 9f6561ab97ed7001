import type { View } from '$generated/types/stacker/View';

export const COLUMNS = 10;
export const WALLED_ROWS = 20;
/** Two more show above the walls, where pieces appear. */
export const ROWS = 22;

const DANGEROUS_HEIGHT = 16;

/** In cells from the top of the canvas. */
export function topOf(row: number): number {
  return ROWS - 1 - row;
}

export function waiting({ meter }: View): number {
  return meter.reduce((sum, { lines }) => sum + lines, 0);
}

export function isInDanger(view: View): boolean {
  return view.board.length + waiting(view) >= DANGEROUS_HEIGHT;
}
