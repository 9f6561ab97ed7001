import { settings } from '../../../lib/storage/settings';
import { picture, type Brush } from '../../../lib/ui/pictures';
import { token } from '../../../lib/ui/tokens';
import { paintFace, paintLargeMark, type Expression } from './faces';

/** Which neighbours a puyo melts into. */
export const JOIN = { up: 1, right: 2, down: 4, left: 8 };

const COLOURS: Record<string, string> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
};
export const GARBAGE = '#';
const LONGEST_CHAIN = 19;

/** Shapes are drawn on a grid from -50 to 50. */
const BODY = 'M0-44C27-44 46-24 46 3 46 29 27 44 0 44S-46 29-46 3C-46-24-27-44 0-44z';
const PEBBLE = 'M0-39C30-39 41-28 41 2S30 43 0 43-41 32-41 2-30-39 0-39z';
/** Toward the puyo above. It runs on into that cell, so that shading meets without a seam. */
const NECK = 'M-39-20C-33-34-25-38-25-50S-33-66-39-80H39C33-66 25-62 25-50S33-34 39-20z';

export function colourOf(letter: string): string {
  return token(COLOURS[letter] ?? 'stone');
}

/** The layers of a puyo, each `size` device pixels square. */
export const sprites = {
  body: (letter: string, joins: number, size: number) =>
    picture(`body ${letter}${joins}`, size, (brush) => paintBody(brush, letter, joins)),

  face: (letter: string, expression: Expression, size: number) =>
    settings.largeMarks && letter !== GARBAGE
      ? picture(`mark ${letter}`, size, (brush) => paintLargeMark(brush, letter))
      : picture(`face ${letter}${expression}`, size, (brush) =>
          paintFace(brush, letter, expression),
        ),

  /** A body's white silhouette. */
  flash: (isGarbage: boolean, joins: number, size: number) =>
    picture(`flash ${isGarbage}${joins}`, size, (brush) => {
      brush.fillStyle = token('white');
      brush.fill(outlineOf(isGarbage, joins));
    }),

  /** A link's number. It is painted again once the font has arrived. */
  number: (link: number, size: number) =>
    picture(`number ${link}${document.fonts.status}`, size, (brush) => {
      brush.font = `600 70px ${token('font')}`;
      brush.textAlign = 'center';
      brush.lineJoin = 'round';
      brush.lineWidth = 14;
      brush.strokeStyle = token('outline');
      brush.fillStyle = token('white');
      brush.strokeText(String(link), 0, 24);
      brush.fillText(String(link), 0, 24);
    }),
};

/** A puyo on its own, with its top left corner at a point in device pixels. */
export function paintLonePuyo(
  context: CanvasRenderingContext2D,
  letter: string,
  x: number,
  y: number,
  size: number,
): void {
  for (const layer of [sprites.body(letter, 0, size), sprites.face(letter, 'open', size)]) {
    context.drawImage(layer, Math.round(x), Math.round(y));
  }
}

/** Paints one sprite at each step, so that none is new in the middle of a chain. */
export function* warmUp(size: number): Generator<ImageBitmap> {
  for (let joins = 0; joins < 16; joins++) {
    for (const letter in COLOURS) yield sprites.body(letter, joins, size);
    yield sprites.flash(false, joins, size);
  }
  for (const letter in COLOURS) yield sprites.face(letter, 'blink', size);
  for (let link = 1; link <= LONGEST_CHAIN; link++) yield sprites.number(link, size);
}

function outlineOf(isGarbage: boolean, joins: number): Path2D {
  const outline = new Path2D(isGarbage ? PEBBLE : BODY);
  Object.values(JOIN).forEach((side, quarters) => {
    if (joins & side) outline.addPath(new Path2D(NECK), new DOMMatrix().rotate(90 * quarters));
  });
  return outline;
}

function paintBody(context: Brush, letter: string, joins: number): void {
  const outline = outlineOf(letter === GARBAGE, joins);
  const colour = colourOf(letter);
  const ink = token('outline');
  const wash = (style: string | CanvasGradient, alpha: number, paint: () => void) => {
    context.fillStyle = context.strokeStyle = style;
    context.globalAlpha = alpha;
    paint();
  };

  context.save();
  context.lineWidth = 7;
  wash(colour, 1, () => context.stroke(outline));
  wash(ink, 0.55, () => context.stroke(outline));
  wash(colour, 1, () => context.fill(outline));
  context.clip(outline);
  // The shade is what the body leaves uncovered when it is moved toward the light.
  wash(letter === 'Y' ? token('red') : ink, 0.2, () => context.fill(outline));
  context.translate(-4, -8);
  wash(colour, 1, () => context.fill(outline));

  const glow = context.createRadialGradient(-4, -4, 2, 0, 4, 40);
  glow.addColorStop(0, '#fff');
  glow.addColorStop(1, '#fff0');
  wash(glow, 0.38, () => context.fill(outline));
  context.beginPath();
  context.ellipse(-15, -22, 12, 5.5, -0.5, 0, 2 * Math.PI);
  context.moveTo(3, -28);
  context.arc(2, -28, 3, 0, 2 * Math.PI);
  wash('#fff', 0.85, () => context.fill());
  context.restore();
}
