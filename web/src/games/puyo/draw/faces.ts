import type { SpriteContext } from '../../../lib/ui/spriteCache';
import { token } from '../../../lib/ui/tokens';

export type Expression = 'open' | 'blink' | 'happy' | 'dizzy' | 'startled';

const MARKS: Record<string, string> = {
  R: 'M0 38C-20 26-12 12 0 21 12 12 20 26 0 38z',
  G: 'M0 17L13 36H-13z',
  B: 'M-14 27L0 16 14 27 0 38z',
  Y: 'M0 14l4 8 9 1-6.5 6.5L8 38 0 34-8 38l1.5-8.5L-13 23l9-1z',
  P: 'M-15 19Q0 32 15 19C13 42-13 42-15 19z',
};

const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** Shapes, in the order in which they are painted. */
interface Features {
  /** White, with an outline. */
  white?: string;
  dark?: string;
  /** Thick strokes. */
  bold?: string;
  /** Thin strokes. */
  fine?: string;
  pink?: string;
  /** White, with no outline. */
  glint?: string;
}

interface Face {
  /** The distance of each eye from the middle. At 0 there is one eye. */
  spacing: number;
  /** The right eye, around its own centre. The left one mirrors it. */
  eye: Features;
  startledEye: Features;
  mouth: Features;
}

/**
 * Colour is never the only cue: each colour has a face of its own. Red, blue and purple are equally
 * bright, so their eyes differ most.
 */
const FACES: Record<string, Face> = {
  // Determined, slanted eyes.
  R: {
    spacing: 20,
    eye: {
      white: 'M-12-4L12-13C22 19-19 21-12-4z',
      dark: oval(-1, 1, 7, 8),
      bold: 'M-12-5L13-15',
      glint: oval(1, -1, 2.8),
    },
    startledEye: {
      white: 'M-13-10L12-16C24 19-22 20-13-10z',
      dark: oval(0, -1, 3.5),
      bold: 'M-11-20L9-25',
    },
    mouth: { fine: 'M-9 22Q0 31 9 22' },
  },
  // Laughing eyes, and a wide grin.
  G: {
    spacing: 20,
    eye: { bold: 'M-10-1Q0-19 10-1' },
    startledEye: { bold: 'M9-14L-8-5 9 3' },
    mouth: { dark: 'M-19 9Q0 12 19 9C20 38-20 38-19 9z', pink: oval(0, 24, 9, 4.5) },
  },
  // Tall, tearful eyes.
  B: {
    spacing: 14,
    eye: { white: oval(0, 0, 12, 19), dark: oval(-1, 2, 6.5, 11), glint: oval(0, -3, 3) },
    startledEye: { white: oval(1, -4, 13, 20), dark: oval(0, -4, 3.5) },
    mouth: { fine: 'M-5 29Q0 25 5 29' },
  },
  // Beady eyes, and rosy cheeks.
  Y: {
    spacing: 22,
    eye: { dark: oval(0, 1, 8, 9), pink: oval(7, 16, 6.5, 4), glint: oval(-2, -2, 2.8) },
    startledEye: { white: oval(0, -2, 9), dark: oval(0, -2, 3.5) },
    mouth: { fine: 'M-10 12Q-5 21 0 12 5 21 10 12' },
  },
  // One big eye, and a fang.
  P: {
    spacing: 0,
    eye: { white: oval(0, 0, 22, 18), dark: oval(0, 0, 10.5), glint: oval(-3.5, -4, 3.6) },
    startledEye: { white: oval(0, -4, 24, 20), dark: oval(0, -4, 4.5) },
    mouth: { white: 'M4 28l4 6 3-8z', fine: 'M-15 23Q0 32 15 23' },
  },
};

/** Garbage sleeps until it is popped. */
const GARBAGE_FACE: Face = {
  spacing: 16,
  eye: { fine: 'M-7 6H7' },
  startledEye: { dark: oval(0, 4, 4.5) },
  mouth: {},
};

const CLOSED_EYES = {
  blink: { bold: 'M-9 1Q0 8 9 1' },
  happy: { bold: 'M-9 4Q0-12 9 4' },
  dizzy: { bold: 'M-7-7L7 7M7-7L-7 7' },
};
/** In these moods, all colours have the same mouth. */
const MOUTHS: Partial<Record<Expression, Features>> = {
  happy: { dark: 'M-11 14H11C11 33-11 33-11 14z', pink: oval(0, 23.5, 5.5, 3.5) },
  dizzy: { fine: 'M-12 24q4-6 8 0t8 0 8 0' },
  startled: { dark: oval(0, 27, 8, 9), pink: oval(0, 31, 4.5, 3) },
};
const EYE_HEIGHT = -3;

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
  const face = FACES[letter] ?? GARBAGE_FACE;
  const isGarbage = face === GARBAGE_FACE;
  context.strokeStyle = token('outline');
  context.lineCap = context.lineJoin = 'round';
  paintFeatures(context, isGarbage ? face.mouth : (MOUTHS[expression] ?? face.mouth));
  for (const side of face.spacing ? [1, -1] : [1]) {
    context.save();
    context.transform(side, 0, 0, 1, side * face.spacing, EYE_HEIGHT);
    if (expression === 'startled') paintFeatures(context, face.startledEye);
    else if (expression === 'open' || isGarbage) paintFeatures(context, face.eye);
    else {
      if (!face.spacing) context.scale(1.5, 1.3);
      paintFeatures(context, CLOSED_EYES[expression]);
    }
    context.restore();
  }
}

function paintFeatures(context: SpriteContext, features: Features): void {
  const fill = (path: string | undefined, colour: string) => {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  };
  const stroke = (path: string | undefined, width: number) => {
    context.lineWidth = width;
    context.stroke(new Path2D(path));
  };
  stroke(features.white, 5);
  fill(features.white, token('white'));
  fill(features.dark, token('outline'));
  stroke(features.bold, 6.5);
  stroke(features.fine, 4.5);
  fill(features.pink, '#ff7d75');
  fill(features.glint, token('white'));
}
