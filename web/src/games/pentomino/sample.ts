import film from '$generated/films/pentomino.json';
import type { Cell } from './outline';

const laid = film.map(([, ...cells], piece) => ({
  piece,
  cells: cells.map((at): Cell => [Math.floor(Number(at) / 8), Number(at) % 8]),
}));

/** A solution of the classic that was found at build time, for pictures that need no rules. */
export const sample = {
  board: laid.flatMap(({ cells }) => cells),
  pieces: film.map(([letter]) => ({ letter: String(letter) })),
  laid,
};
