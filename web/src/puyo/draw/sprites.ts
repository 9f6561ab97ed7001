import { token } from '../../ui/tokens';
import { paintFace, type Expression } from './faces';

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
const MAX_CACHED = 800;

/** Shapes are drawn on a grid from -50 to 50. */
const BODY = 'M0-44C27-44 46-24 46 3 46 29 27 44 0 44S-46 29-46 3C-46-24-27-44 0-44z';
const PEBBLE = 'M0-39C30-39 41-28 41 2S30 43 0 43-41 32-41 2-30-39 0-39z';
/** Toward the puyo above. It runs on into that cell, so that shading meets without a seam. */
const NECK = 'M-39-20C-33-34-25-38-25-50S-33-66-39-80H39C33-66 25-62 25-50S33-34 39-20z';

const cache = new Map<string, HTMLCanvasElement>();

export function colourOf(letter: string): string {
  return token(COLOURS[letter] ?? 'stone');
}

/** One cell's picture, `size` device pixels square. `lit` is its white silhouette. */
export function sprite(
  letter: string,
  joins: number,
  expression: Expression | 'lit',
  size: number,
) {
  const key = `${letter}${joins}${expression}${size}`;
  let canvas = cache.get(key);
  if (!canvas) {
    // Resizing a window asks for every size on the way.
    if (cache.size >= MAX_CACHED) cache.clear();
    canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const context = canvas.getContext('2d');
    context?.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    if (context && expression === 'lit') {
      context.fillStyle = token('white');
      context.fill(outlineOf(letter, joins));
    } else if (context && expression !== 'lit') {
      paintBody(context, letter, joins);
      paintFace(context, letter, expression);
    }
    cache.set(key, canvas);
  }
  return canvas;
}

function outlineOf(letter: string, joins: number): Path2D {
  const outline = new Path2D(letter === GARBAGE ? PEBBLE : BODY);
  Object.values(JOIN).forEach((side, quarters) => {
    if (joins & side) outline.addPath(new Path2D(NECK), new DOMMatrix().rotate(90 * quarters));
  });
  return outline;
}

function paintBody(context: CanvasRenderingContext2D, letter: string, joins: number): void {
  const outline = outlineOf(letter, joins);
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
