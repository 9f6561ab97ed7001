import demo from '$generated/demos/pentomino.json';
import type { Cell } from './outline';

const laid = demo.map(([, ...cells], piece) => ({
  piece,
  cells: cells.map((at): Cell => [Math.floor(Number(at) / 8), Number(at) % 8]),
}));

/**
 * A solution of the classic board, found at build time for pictures that must not need the rules.
 */
export const sample = {
  board: laid.flatMap(({ cells }) => cells),
  pieces: demo.map(([letter]) => ({ letter: String(letter) })),
  laid,
};
