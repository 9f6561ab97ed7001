import { topOf } from '../draw/grid';
import { paintTile } from '../draw/tiles';

export const grid = {
  topOf,
  cornerRadius: 0.12,
  paintCell(
    context: CanvasRenderingContext2D,
    letter: string,
    x: number,
    y: number,
    cell: number,
  ): void {
    paintTile(context, letter, 'marked', x, y, cell);
  },
};
