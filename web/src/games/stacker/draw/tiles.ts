import { picture, type Brush } from '../../../lib/ui/pictures';
import { token } from '../../../lib/ui/tokens';

/** By letter: its colour's token, and its mark on a grid from -50 to 50. */
const KINDS: Record<string, [colour: string, mark: string]> = {
  I: ['cyan', 'M-15 0H15'],
  O: ['yellow', 'M-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0'],
  T: ['purple', 'M0-12L13 11H-13z'],
  S: ['green', 'M-11 11L11-11'],
  Z: ['red', 'M-11-11L11 11'],
  J: ['blue', 'M-13 0H13M0-13V13'],
  L: ['orange', 'M-10-10H10V10H-10z'],
};
const GARBAGE = ['stone', ''] as const;

/** The pieces' pictures, flat side down. */
export const SHAPES: Record<string, string[]> = {
  I: ['IIII'],
  O: ['OO', 'OO'],
  T: ['.T.', 'TTT'],
  S: ['.SS', 'SS.'],
  Z: ['ZZ.', '.ZZ'],
  J: ['J..', 'JJJ'],
  L: ['..L', 'LLL'],
};

/** How a tile is drawn: with its mark, without, as the outline of a landing place, or greyed. */
export type Look = 'marked' | 'plain' | 'ghost' | 'spent';

export function colourOf(letter: string): string {
  return token((KINDS[letter] ?? GARBAGE)[0]);
}

/** `x` and `y` are in cells from the top left. */
export function paintTile(
  context: CanvasRenderingContext2D,
  letter: string,
  look: Look,
  x: number,
  y: number,
  cell: number,
): void {
  const tile = picture(`tile ${letter} ${look}`, cell, (brush) => draw(brush, letter, look));
  context.drawImage(tile, Math.round(x * cell), Math.round(y * cell));
}

/** Rows of letters from the top, the first at `top`. */
export function paintRows(
  context: CanvasRenderingContext2D,
  rows: string[],
  look: Look,
  [left, top]: [number, number],
  cell: number,
): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const letter = row.charAt(x);
      if (letter !== '.') paintTile(context, letter, look, left + x, top + y, cell);
    }
  });
}

function draw(brush: Brush, letter: string, look: Look): void {
  const colour = colourOf(look === 'spent' ? '#' : letter);
  const square = (half: number, radius: number) => {
    brush.beginPath();
    brush.roundRect(-half, -half, 2 * half, 2 * half, radius);
  };
  const fill = (style: string, alpha: number, path?: string) => {
    [brush.fillStyle, brush.globalAlpha] = [style, alpha];
    if (path) brush.fill(new Path2D(path));
    else brush.fill();
  };
  brush.lineCap = brush.lineJoin = 'round';
  if (look === 'ghost') {
    square(42, 12);
    fill(colour, 0.2);
    // A pale colour alone would vanish on the light theme's floor.
    [brush.strokeStyle, brush.lineWidth, brush.globalAlpha] = [token('outline'), 13, 0.35];
    brush.stroke();
    [brush.strokeStyle, brush.lineWidth, brush.globalAlpha] = [colour, 8, 0.85];
    return brush.stroke();
  }
  square(49, 12);
  brush.clip();
  fill(colour, 1);
  // The bevel, lit from the top left.
  fill(token('white'), 0.5, 'M-50-50H50L0 0z');
  fill(token('white'), 0.22, 'M-50-50V50L0 0z');
  fill(token('outline'), 0.16, 'M50-50V50L0 0z');
  fill(token('outline'), 0.34, 'M-50 50H50L0 0z');
  square(35, 7);
  fill(colour, 1);
  fill(token('white'), 0.14, 'M-35-35H35V-20C10-18-15-6-35 8z');
  square(49, 12);
  [brush.strokeStyle, brush.lineWidth, brush.globalAlpha] = [token('outline'), 4, 0.3];
  brush.stroke();
  if (look !== 'marked') return;
  [brush.strokeStyle, brush.lineWidth, brush.globalAlpha] = [token('outline'), 7.5, 0.3];
  brush.stroke(new Path2D((KINDS[letter] ?? GARBAGE)[1]));
}
