import type { Step } from '$generated/types/study/Step';
import { token } from '../../lib/ui/tokens';
import type { BoardSource } from '../play/boardSource.svelte';

type Cells = Step['cells'];

/** How a game draws the cells of its board. */
export interface Grid {
  /** Returns a row's distance from the top of the canvas, in cells. */
  topOf(row: number): number;
  paintCell(
    context: CanvasRenderingContext2D,
    letter: string,
    x: number,
    y: number,
    cell: number,
  ): void;
  /** The radius of a mark's corners, as a share of a cell. */
  cornerRadius: number;
}

export interface Marks {
  /** These are shown as the piece itself, in a solid green ring. */
  advised?: Cells;
  /** These are shown faintly, in a dashed ring that is red if `isWrong`. */
  played?: Cells;
  isWrong?: boolean;
}

export function paintMarks(
  context: CanvasRenderingContext2D,
  cell: number,
  grid: Grid,
  { advised = [], played = [], isWrong = false }: Marks,
): void {
  const paint = (cells: Cells, alpha: number, colour: string, dash: number[]) => {
    for (const [x, row, letter] of cells) {
      const y = grid.topOf(row);
      context.save();
      context.beginPath();
      context.roundRect(
        (x + 0.07) * cell,
        (y + 0.07) * cell,
        0.86 * cell,
        0.86 * cell,
        grid.cornerRadius * cell,
      );
      context.strokeStyle = token('white');
      context.lineWidth = 0.16 * cell;
      context.stroke();
      context.globalAlpha = 0.5;
      context.fillStyle = token('white');
      context.fill();
      context.globalAlpha = 1;
      context.setLineDash(dash.map((length) => length * cell));
      context.strokeStyle = token(colour);
      context.lineWidth = 0.1 * cell;
      context.stroke();
      // A mark is smaller than a real piece, so that it is never taken for one.
      context.globalAlpha = alpha;
      const size = Math.round(0.56 * cell);
      grid.paintCell(context, letter, ((x + 0.22) * cell) / size, ((y + 0.22) * cell) / size, size);
      context.restore();
    }
  };
  const isFree = ([x, row]: Cells[number]) =>
    !advised.some((one) => one[0] === x && one[1] === row);
  paint(played.filter(isFree), 0.6, isWrong ? 'accent' : 'outline', [0.2, 0.13]);
  paint(advised, 1, 'advice', []);
}

const painters = new WeakMap<BoardSource, NonNullable<BoardSource['overlay']>[]>();

/** Marks a seat's board, on top of any other marks, until the returned function is called. */
export function showMarks(boards: BoardSource, seat: number, grid: Grid, marks: Marks): () => void {
  const paint = (context: CanvasRenderingContext2D, cell: number, whose: number) =>
    whose === seat && paintMarks(context, cell, grid, marks);
  const use = (all: NonNullable<BoardSource['overlay']>[]) => {
    painters.set(boards, all);
    boards.overlay = all.length > 0 ? (...where) => all.forEach((one) => one(...where)) : undefined;
  };
  use([...(painters.get(boards) ?? []), paint]);
  return () => use(painters.get(boards)?.filter((one) => one !== paint) ?? []);
}
