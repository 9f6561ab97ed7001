import type { PairView } from '$generated/types/puyo/PairView';
import { token } from '../../../lib/ui/tokens';
import { topOf } from './grid';
import { colourOf, paintLonePuyo } from './sprites';

const QUARTERS = { up: 0, right: 1, down: 2, left: 3 };

/** Time constants. They are short enough that most of a move shows in the very next frame. */
const SLIDE_MS = 11;
const TURN_MS = 24;

/** Draws the falling pair, and smooths its moves between whole cells and quarter turns. */
export class PairPainter {
  #turn = 0;
  #drawnAt = 0;
  #column = 0;
  #height = 0;
  #quarters = 0;
  #rotation = 'up';
  /** The part of a jump in height, such as a floor kick, that is still to be animated. */
  #slack = 0;

  paint(
    context: CanvasRenderingContext2D,
    cell: number,
    pair: PairView,
    turn: number,
    now: number,
    progress: number,
  ): void {
    const { column, row, rotation } = pair.pose;
    const height = row + (pair.lift + pair.speed * (1 - progress)) / 1000;
    const elapsed = turn === this.#turn ? now - this.#drawnAt : Infinity;
    const remaining = (milliseconds: number) => Math.exp(-elapsed / milliseconds);

    if (rotation !== this.#rotation || height > this.#height) this.#slack += this.#height - height;
    this.#slack *= remaining(TURN_MS);
    this.#column = column + (this.#column - column) * remaining(SLIDE_MS);
    const shortestWayBack = ((((this.#quarters - QUARTERS[rotation]) % 4) + 6) % 4) - 2;
    this.#quarters = QUARTERS[rotation] + shortestWayBack * remaining(TURN_MS);
    this.#turn = turn;
    this.#drawnAt = now;
    this.#height = height;
    this.#rotation = rotation;

    const angle = (this.#quarters * Math.PI) / 2;
    const [x, y] = [this.#column, topOf(height + this.#slack)];
    const draw = (letter: string, left: number, top: number) =>
      paintLonePuyo(context, letter, left * cell, top * cell, cell);
    draw(pair.colours.charAt(1), x + Math.sin(angle), y - Math.cos(angle));
    // A halo marks the pivot.
    context.globalAlpha = 0.45;
    disc(context, cell, x, y, 0.56, colourOf(pair.colours.charAt(0)));
    context.globalAlpha = 1;
    disc(context, cell, x, y, 0.5, token('white'));
    draw(pair.colours.charAt(0), x, y);
  }
}

/** Marks where the pair would land, and what would pop. */
export function paintGuide(context: CanvasRenderingContext2D, cell: number, pair: PairView): void {
  context.globalAlpha = 0.45;
  for (const { column, row } of pair.wouldPop)
    disc(context, cell, column, topOf(row), 0.42, token('white'));
  pair.landing.forEach((spot, index) => {
    if (!spot) return;
    const [x, y, size] = [spot.column + 0.22, topOf(spot.row) + 0.22, Math.round(cell * 0.56)];
    context.globalAlpha = 0.85;
    paintLonePuyo(context, pair.colours.charAt(index), x * cell, y * cell, size);
  });
  context.globalAlpha = 1;
}

function disc(
  context: CanvasRenderingContext2D,
  cell: number,
  left: number,
  top: number,
  radius: number,
  colour: string,
): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc((left + 0.5) * cell, (top + 0.5) * cell, radius * cell, 0, 2 * Math.PI);
  context.fill();
}
