import type { Fall } from '$generated/types/puyo/Fall';
import type { Popping } from '$generated/types/puyo/Popping';
import type { Spot } from '$generated/types/puyo/Spot';
import type { View } from '$generated/types/puyo/View';
import type { Expression } from './faces';
import { COLUMNS, letterAt, ROWS, topOf } from './grid';
import { isGarbage, JOIN, sprites } from './sprites';

const SQUASH_FRAMES = 14;
const FROZEN_FLASH = 0.3;
const HIDDEN_ALPHA = 0.5;

export interface StackStyle {
  /** The time in frames, with a fraction. */
  time: number;
  expressionAt: (column: number, row: number) => Expression;
  isStill: boolean;
  isFrozen?: boolean;
  /** Whether popping puyos show their link's number, and not a startled face. */
  showsLinks: boolean;
}

/** Draws the field's puyos, which may be resting, falling, bouncing or about to pop. */
export function paintStacks(
  context: CanvasRenderingContext2D,
  cell: number,
  view: Pick<View, 'field' | 'falls' | 'poppingRows'> & {
    popping: Pick<Popping, 'link' | 'cells' | 'starts' | 'bursts'> | null;
  },
  { time, expressionAt, isStill, isFrozen, showsLinks }: StackStyle,
): void {
  const index = ({ column, row }: Spot) => column * ROWS + row;
  const moving = new Map(
    view.falls
      .filter((fall) => time < fall.lands + SQUASH_FRAMES)
      .map((fall) => [index(fall.to), fall]),
  );
  const popping = new Set(view.popping?.cells.map(index));
  const meltable = (column: number, row: number) =>
    row < view.poppingRows && !moving.has(index({ column, row }))
      ? letterAt(view.field, column, row)
      : undefined;

  for (let column = 0; column < COLUMNS; column++) {
    let sunk = 0;
    for (let row = 0, letter; (letter = letterAt(view.field, column, row)); row++) {
      const fall = moving.get(index({ column, row }));
      const lift = fall ? liftOf(fall, time) : 0;
      const squash =
        fall && !isStill && !isFrozen ? squashOf(fall, time) * (isGarbage(letter) ? 0.3 : 1) : 0;
      let joins = 0;
      if (!isGarbage(letter) && meltable(column, row)) {
        if (meltable(column, row + 1) === letter) joins |= JOIN.up;
        if (meltable(column + 1, row) === letter) joins |= JOIN.right;
        if (meltable(column, row - 1) === letter) joins |= JOIN.down;
        if (meltable(column - 1, row) === letter) joins |= JOIN.left;
      }
      const box = [
        (column - squash / 2) * cell,
        (topOf(row + lift) + squash + (lift > 0 ? 0 : sunk)) * cell,
        (1 + squash) * cell,
        (1 - squash) * cell,
      ] as const;
      sunk += squash * 0.6;

      context.globalAlpha = row >= view.poppingRows && lift === 0 ? HIDDEN_ALPHA : 1;
      const link = popping.has(index({ column, row })) && view.popping;
      context.drawImage(sprites.body(letter, joins, cell), ...box);
      if (link) {
        context.globalAlpha = isFrozen ? FROZEN_FLASH : flashOf(link, time, isStill);
        context.drawImage(sprites.flash(isGarbage(letter), joins, cell), ...box);
        context.globalAlpha = 1;
      }
      const front =
        link && showsLinks && !isGarbage(letter)
          ? sprites.number(link.link, cell)
          : sprites.face(letter, link ? 'startled' : expressionAt(column, row), cell);
      context.drawImage(front, ...box);
    }
  }
  context.globalAlpha = 1;
}

/** Returns the rows left to fall. The fall accelerates. */
function liftOf({ rows, starts, lands }: Fall, time: number): number {
  if (time >= lands) return 0;
  const part = Math.max(0, (time - starts) / (lands - starts || 1));
  return rows * (1 - part * (0.3 + 0.7 * part));
}

/** Returns how much a puyo that has landed is flattened. This is a damped wobble. */
function squashOf({ lands }: Fall, time: number): number {
  const part = (time - lands) / SQUASH_FRAMES;
  return part < 0 ? 0 : 0.36 * Math.sin(part * 2 * Math.PI) * (1 - part);
}

/** Returns the flash's opacity. It pulses once, and then more brightly as the group bursts. */
function flashOf(
  { starts, bursts }: { starts: number; bursts: number },
  time: number,
  isStill: boolean,
): number {
  const part = Math.min(Math.max((time - starts) / (bursts - starts), 0), 1);
  return isStill ? 0.7 * part : (0.45 + 0.45 * part) * Math.sin(part * 1.5 * Math.PI) ** 2;
}
