import { cachedSprite, type SpriteContext } from '../../../lib/ui/spriteCache';
import { token } from '../../../lib/ui/tokens';

/** Each letter's colour token, and its mark on a grid from -50 to 50. */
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
  const tile = cachedSprite(`tile ${letter} ${look}`, cell, (context) =>
    draw(context, letter, look),
  );
  context.drawImage(tile, Math.round(x * cell), Math.round(y * cell));
}

/** Paints rows of letters, listed from the top. The first row is at `top`. */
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

function draw(context: SpriteContext, letter: string, look: Look): void {
  const colour = colourOf(look === 'spent' ? '#' : letter);
  const square = (half: number, radius: number) => {
    context.beginPath();
    context.roundRect(-half, -half, 2 * half, 2 * half, radius);
  };
  const fill = (style: string, alpha: number, path?: string) => {
    context.fillStyle = style;
    context.globalAlpha = alpha;
    if (path) context.fill(new Path2D(path));
    else context.fill();
  };
  context.lineCap = context.lineJoin = 'round';
  if (look === 'ghost') {
    square(42, 12);
    fill(colour, 0.2);
    // A pale colour alone would vanish on the light theme's floor.
    context.strokeStyle = token('outline');
    context.lineWidth = 13;
    context.globalAlpha = 0.35;
    context.stroke();
    context.strokeStyle = colour;
    context.lineWidth = 8;
    context.globalAlpha = 0.85;
    return context.stroke();
  }
  square(49, 12);
  context.clip();
  fill(colour, 1);
  // The bevel is lit from the top left.
  fill(token('white'), 0.5, 'M-50-50H50L0 0z');
  fill(token('white'), 0.22, 'M-50-50V50L0 0z');
  fill(token('outline'), 0.16, 'M50-50V50L0 0z');
  fill(token('outline'), 0.34, 'M-50 50H50L0 0z');
  square(35, 7);
  fill(colour, 1);
  fill(token('white'), 0.14, 'M-35-35H35V-20C10-18-15-6-35 8z');
  square(49, 12);
  context.strokeStyle = token('outline');
  context.lineWidth = 4;
  context.globalAlpha = 0.3;
  context.stroke();
  if (look !== 'marked') return;
  context.strokeStyle = token('outline');
  context.lineWidth = 7.5;
  context.globalAlpha = 0.3;
  context.stroke(new Path2D((KINDS[letter] ?? GARBAGE)[1]));
}
