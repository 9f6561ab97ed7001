import type { Spot } from '$generated/types/puyo/Spot';
import { letterAt, topOf } from '../draw/grid';
import { paintLonePuyo } from '../draw/sprites';
import { paintStacks } from '../draw/stacks';

const VISIBLE_ROWS = 12;

export const grid = {
  topOf,
  cornerRadius: 0.4,
  paintCell(
    context: CanvasRenderingContext2D,
    letter: string,
    x: number,
    y: number,
    cell: number,
  ): void {
    paintLonePuyo(context, letter, x * cell, y * cell, cell);
  },
};

/** Paints a still field, in which puyos may float. Those that are `popping` show the link's number. */
export function paintField(
  context: CanvasRenderingContext2D,
  cell: number,
  field: string[],
  popping: Spot[] = [],
  link = 0,
): void {
  const view = {
    field,
    falls: [],
    poppingRows: VISIBLE_ROWS,
    popping: { link, cells: popping, starts: 0, bursts: 1 },
  };
  paintStacks(context, cell, view, {
    time: 0,
    expressionAt: () => 'open',
    isStill: true,
    isFrozen: true,
    showsLinks: true,
  });
  for (let column = 0; column < (field[0]?.length ?? 0); column++) {
    for (let row = 0, floats = false; row < field.length; row++) {
      const letter = letterAt(field, column, row);
      if (!letter) floats = true;
      else if (floats) grid.paintCell(context, letter, column, topOf(row), cell);
    }
  }
}
