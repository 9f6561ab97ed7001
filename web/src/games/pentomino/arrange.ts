import type { Layout } from '$generated/types/pentomino/Layout';
import { sizeOf, type Cell } from './outline';

/**
 * The positions of the board and the tray. Lengths are in cells, from the board's top left corner.
 */
export interface Arrangement {
  cellPixels: number;
  /** Whether everything is rotated a quarter turn clockwise, as for a long board on a phone. */
  isTurned: boolean;
  corner: Cell;
  size: Cell;
  /** The scale of the pieces in the tray. */
  scale: number;
  /** The centre of each slot in the tray. */
  homes: Cell[];
}

const MARGIN = 0.4;
const GAP = 0.6;
const LARGEST_CELL = 84;
const SCALES = [0.85, 0.7, 0.6, 0.5, 0.42, 0.35, 0.28];

/** Tries the tray below the board, on its right and on both sides, and picks the largest fit. */
export function arrange(
  layout: Layout,
  loose: number[],
  width: number,
  height: number,
): Arrangement {
  const board = sizeOf(layout.board);
  const span = Math.max(3, ...loose.flatMap((piece) => sizeOf(layout.pieces[piece]?.cells ?? [])));
  const candidates = [
    ['below', false],
    ['both', false],
    ['right', true],
    ['below', true],
  ] as const;
  const all = candidates.flatMap(([side, isTurned]) =>
    SCALES.flatMap((scale) =>
      [1, 2, 3, 4, 5, 6].map((lines) => {
        const { corner, size, homes } = tray(
          board,
          loose.length,
          side,
          lines,
          scale * (span * 0.85 + 0.8),
        );
        const [down, across] = isTurned ? [width, height] : [height, width];
        const cellPixels = Math.min(down / size[0], across / size[1], LARGEST_CELL);
        return { cellPixels, isTurned, corner, size, scale, homes };
      }),
    ),
  );
  const scoreOf = (one: Arrangement) =>
    one.cellPixels * one.scale ** 0.3 * (one.isTurned ? 0.8 : 1);
  return all.reduce((best, one) => (scoreOf(one) > scoreOf(best) ? one : best));
}

function tray([rows, columns]: Cell, count: number, side: string, lines: number, slot: number) {
  const sides = side === 'both' ? 2 : 1;
  const perLine = Math.ceil(count / lines / sides);
  const homes = Array.from({ length: count }, (_, at): Cell => {
    const [own, onSide] = [Math.floor(at / sides), Math.ceil((count - (at % sides)) / sides)];
    const line = Math.floor(own / perLine);
    const along = ((own % perLine) + 0.5 - Math.min(perLine, onSide - line * perLine) / 2) * slot;
    const away = GAP + (line + 0.5) * slot;
    if (side === 'below') return [rows + away, columns / 2 + along];
    return [rows / 2 + along, sides === 2 && at % 2 === 0 ? -away : columns + away];
  });
  const reach = (axis: 0 | 1, length: number): [number, number] => {
    const least = Math.min(-MARGIN, ...homes.map((home) => home[axis] - slot / 2));
    return [
      least,
      Math.max(length + MARGIN, ...homes.map((home) => home[axis] + slot / 2)) - least,
    ];
  };
  const [top, height] = reach(0, rows);
  const [left, width] = reach(1, columns);
  return { corner: [top, left] as Cell, size: [height, width] as Cell, homes };
}
