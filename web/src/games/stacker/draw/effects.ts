import type { Event } from '$generated/types/stacker/Event';
import { prefersReducedMotion } from 'svelte/motion';
import { Particles } from '../../../features/play/particles';
import { token } from '../../../lib/ui/tokens';
import { COLUMNS, topOf } from './grid';
import { colourOf } from './tiles';

const FLASH_MS = 160;
const TRAIL_MS = 170;
const SWEEP_MS = 260;
/** No effect outlasts this. */
export const EFFECTS_MS = 800;

type Lock = Event & { kind: 'locked' };

/** The visual effects of locked pieces. They are only decoration, so they run on the wall clock. */
export class Effects {
  #locks: (Lock & { born: number })[] = [];
  readonly #particles = new Particles();

  onEvent(lock: Lock): void {
    if (prefersReducedMotion.current) return;
    this.#locks.push({ ...lock, born: performance.now() });
    const isBig = lock.clear.lines === 4 || lock.clear.spin !== 'none';
    for (const [row, letters] of lock.rows) {
      [...letters].forEach((letter, x) =>
        this.#particles.burst(
          x + 0.5,
          topOf(row) + 0.5,
          colourOf(letter),
          isBig ? 2 : 1,
          isBig ? 5.5 : 3.5,
        ),
      );
    }
  }

  paint(context: CanvasRenderingContext2D, cell: number, now: number): void {
    this.#locks = this.#locks.filter(({ born }) => now - born < SWEEP_MS);
    context.save();
    context.scale(cell, cell);
    for (const lock of this.#locks) {
      const left = (ms: number) => Math.min(Math.max(1 - (now - lock.born) / ms, 0), 1);
      paintTrail(context, lock, left(TRAIL_MS));
      if (lock.rows.length === 0) paintFlash(context, lock, left(FLASH_MS));
      else paintSweep(context, lock, left(SWEEP_MS));
    }
    context.restore();
    this.#particles.paint(context, cell, now);
  }
}

function paintTrail(
  context: CanvasRenderingContext2D,
  { cells, dropped, pose }: Lock,
  left: number,
) {
  if (!dropped || left === 0) return;
  const length = Math.min(dropped, 9) * left;
  const tops = cells.filter(([x, y]) => !cells.some((other) => other[0] === x && other[1] > y));
  context.globalAlpha = 0.35 * left;
  for (const [x, y] of tops) {
    const fade = context.createLinearGradient(0, topOf(y) - length, 0, topOf(y));
    fade.addColorStop(0, `${colourOf(pose.piece)}00`);
    fade.addColorStop(1, colourOf(pose.piece));
    context.fillStyle = fade;
    context.fillRect(x, topOf(y) - length, 1, length);
  }
}

function paintFlash(context: CanvasRenderingContext2D, { cells }: Lock, left: number) {
  context.fillStyle = token('white');
  context.globalAlpha = 0.75 * left;
  for (const [x, y] of cells) context.fillRect(x, topOf(y), 1, 1);
}

/** Each cleared row is a bar of light that thins away. */
function paintSweep(context: CanvasRenderingContext2D, { rows, clear }: Lock, left: number) {
  const glow = clear.spin !== 'none' ? colourOf('T') : colourOf(clear.lines === 4 ? 'I' : 'O');
  for (const [row] of rows) {
    for (const [colour, height] of [
      [glow, left],
      [token('white'), 0.7 * left * left],
    ] as const) {
      context.fillStyle = colour;
      context.globalAlpha = 0.9 * left;
      context.fillRect(0, topOf(row) + (1 - height) / 2, COLUMNS, height);
    }
  }
}
