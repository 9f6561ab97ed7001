import { extraSetting } from '../../../lib/storage/settings';
import { cachedSprite, type SpriteContext } from '../../../lib/ui/spriteCache';
import { token } from '../../../lib/ui/tokens';
import { paintFace, paintLargeMark, type Expression } from './faces';

/** The bits for the neighbours that a puyo joins. */
export const JOIN = { up: 1, right: 2, down: 4, left: 8 };

const COLOURS: Record<string, string> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'yellow',
  P: 'purple',
};
export const largeMarks = extraSetting('largeMarks');

const GARBAGE = '#';
const HARD = 'H';
const LONGEST_CHAIN = 19;

/** Shapes are drawn on a grid from -50 to 50. */
const BODY = 'M0-44C27-44 46-24 46 3 46 29 27 44 0 44S-46 29-46 3C-46-24-27-44 0-44z';
const PEBBLE = 'M0-39C30-39 41-28 41 2S30 43 0 43-41 32-41 2-30-39 0-39z';
const BLOCK = 'M-30-44H30L44-30V30L30 44H-30L-44 30V-30z';
/** The join to the puyo above. It extends into that cell, so that the shading has no seam. */
const NECK = 'M-39-20C-33-34-25-38-25-50S-33-66-39-80H39C33-66 25-62 25-50S33-34 39-20z';

export function isGarbage(letter: string): boolean {
  return !(letter in COLOURS);
}

export function colourOf(letter: string): string {
  return token(COLOURS[letter] ?? 'stone');
}

/** The layers of a puyo, each `size` device pixels square. */
export const sprites = {
  body: (letter: string, joins: number, size: number) =>
    cachedSprite(`body ${letter}${joins}`, size, (context) => paintBody(context, letter, joins)),

  face: (letter: string, expression: Expression, size: number) =>
    largeMarks.isOn && !isGarbage(letter)
      ? cachedSprite(`mark ${letter}`, size, (context) => paintLargeMark(context, letter))
      : cachedSprite(`face ${letter}${expression}`, size, (context) =>
          paintFace(context, letter, expression),
        ),

  /** A body's white silhouette. */
  flash: (isPebble: boolean, joins: number, size: number) =>
    cachedSprite(`flash ${isPebble}${joins}`, size, (context) => {
      context.fillStyle = token('white');
      context.fill(outlineOf(isPebble, joins));
    }),

  /** A link's number. It is painted again once the font has arrived. */
  number: (link: number, size: number) =>
    cachedSprite(`number ${link}${document.fonts.status}`, size, (context) => {
      context.font = `600 70px ${token('font')}`;
      context.textAlign = 'center';
      context.lineJoin = 'round';
      context.lineWidth = 14;
      context.strokeStyle = token('outline');
      context.fillStyle = token('white');
      context.strokeText(String(link), 0, 24);
      context.fillText(String(link), 0, 24);
    }),
};

/** Paints an unjoined puyo, with its top left corner at a point in device pixels. */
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

/** Paints one sprite at each step, so that all are cached before a chain needs them. */
export function* warmUp(size: number): Generator<ImageBitmap> {
  for (let joins = 0; joins < 16; joins++) {
    for (const letter in COLOURS) yield sprites.body(letter, joins, size);
    yield sprites.flash(false, joins, size);
  }
  for (const letter in COLOURS) yield sprites.face(letter, 'blink', size);
  for (const letter of [...Object.keys(COLOURS), GARBAGE])
    yield sprites.face(letter, 'startled', size);
  for (let link = 1; link <= LONGEST_CHAIN; link++) yield sprites.number(link, size);
}

function outlineOf(isPebble: boolean, joins: number): Path2D {
  const outline = new Path2D(isPebble ? PEBBLE : BODY);
  Object.values(JOIN).forEach((side, quarters) => {
    if (joins & side) outline.addPath(new Path2D(NECK), new DOMMatrix().rotate(90 * quarters));
  });
  return outline;
}

function paintBody(context: SpriteContext, letter: string, joins: number): void {
  const outline = letter === HARD ? new Path2D(BLOCK) : outlineOf(letter === GARBAGE, joins);
  const colour = colourOf(letter);
  const ink = token('outline');
  const wash = (style: string | CanvasGradient, alpha: number, paint: () => void) => {
    context.fillStyle = context.strokeStyle = style;
    context.globalAlpha = alpha;
    paint();
  };

  context.save();
  context.lineWidth = letter === HARD ? 11 : 7;
  wash(colour, 1, () => context.stroke(outline));
  wash(ink, letter === HARD ? 1 : 0.55, () => context.stroke(outline));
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
  context.ellipse(-15, -24, 11, 4.5, -0.5, 0, 2 * Math.PI);
  context.moveTo(3, -30);
  context.arc(1, -30, 2.6, 0, 2 * Math.PI);
  wash('#fff', 0.85, () => context.fill());
  context.restore();
}
