import type { SpriteContext } from '../../../lib/ui/spriteCache';
import { token } from '../../../lib/ui/tokens';

export type Expression = 'open' | 'blink' | 'happy' | 'dizzy';

/** Colour is never the only cue: each colour also has its own mark and its own eyes. */
const MARKS: Record<string, string> = {
  R: 'M0 38C-20 26-12 12 0 21 12 12 20 26 0 38z',
  G: 'M0 17L13 36H-13z',
  B: 'M-14 27L0 16 14 27 0 38z',
  Y: 'M0 14l4 8 9 1-6.5 6.5L8 38 0 34-8 38l1.5-8.5L-13 23l9-1z',
  P: 'M-15 19Q0 32 15 19C13 42-13 42-15 19z',
};

/** The right eye's white, which the left one mirrors, and its pupil's centre and radius. */
const EYES: Record<string, [white: string, x: number, y: number, radius: number]> = {
  R: ['M3-5a13 14 0 1 0 26 0 13 14 0 1 0-26 0z', 14, -4, 8],
  G: ['M4 6C1-26 33-26 30 6Q17 1 4 6z', 15, -5, 7],
  B: ['M4-6a10 17 0 1 0 20 0 10 17 0 1 0-20 0z', 13, -4, 7],
  Y: ['M9-3a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0z', 18.5, -3, 10],
  P: ['M3-10H31C33 16 1 16 3-10z', 15, -3, 7],
};

const CLOSED_EYES = {
  blink: 'M6-3Q16 6 26-3',
  happy: 'M6 2Q16-14 26 2',
  dizzy: 'M9-11L23 3M23-11L9 3',
};

function paintMark(context: SpriteContext, letter: string): void {
  context.fillStyle = letter === 'Y' ? '#a5550b' : '#ffffffd9';
  context.fill(new Path2D(MARKS[letter]));
}

/**
 * Paints a large mark instead of a face. Of two colours that are often confused, one gets a dark
 * mark and one a white mark.
 */
export function paintLargeMark(context: SpriteContext, letter: string): void {
  context.scale(2.2, 2.2);
  context.translate(0, -26.5);
  context.fillStyle = token('RB'.includes(letter) ? 'white' : 'outline');
  context.fill(new Path2D(MARKS[letter]));
}

export function paintFace(context: SpriteContext, letter: string, expression: Expression): void {
  paintMark(context, letter);
  const eye = EYES[letter];
  context.strokeStyle = token('outline');
  context.lineCap = context.lineJoin = 'round';
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    if (eye && expression === 'open') {
      paintOpenEye(context, eye, side);
    } else {
      // Garbage puyos always have closed eyes.
      context.lineWidth = 5;
      context.stroke(
        new Path2D(eye && expression !== 'open' ? CLOSED_EYES[expression] : 'M9 3H23'),
      );
    }
    context.restore();
  }
}

function paintOpenEye(
  context: SpriteContext,
  [white, x, y, radius]: (typeof EYES)[string],
  side: number,
): void {
  const dot = (colour: string, ...circle: [number, number, number]) => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(...circle, 0, 2 * Math.PI);
    context.fill();
  };
  const outline = new Path2D(white);
  context.lineWidth = 4.5;
  context.stroke(outline);
  context.fillStyle = token('white');
  context.fill(outline);
  context.clip(outline);
  dot(token('outline'), x, y, radius);
  dot(token('white'), x - 2 * side, y - 2.5, 2.2);
}
