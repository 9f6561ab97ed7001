import type { Event } from '$generated/types/puyo/Event';
import type { View } from '$generated/types/puyo/View';
import { prefersReducedMotion } from 'svelte/motion';
import { Particles } from '../../../features/play/particles';
import { token } from '../../../lib/ui/tokens';
import type { Expression } from './faces';
import { COLUMNS, topOf } from './grid';
import { paintGuide, PairPainter } from './pair';
import { colourOf, isGarbage, paintLonePuyo, warmUp } from './sprites';
import { paintStacks } from './stacks';

export interface PaintOptions {
  /** The time in milliseconds. */
  now: number;
  /** How far through the view's frame, from 0 to 1. */
  progress: number;
  showsGuide: boolean;
  hasWon: boolean;
  isFrozen: boolean;
  isStudied: boolean;
}

const BLINK_CYCLE_MS = 9000;
const BLINK_MS = 130;

/**
 * The sprite warm-ups by cell size. They are shared, so that seeking in a replay does not restart
 * them.
 */
const warmUps = new Map<number, Iterator<unknown>>();

/** Draws one side's view, with the effects of its recent events. */
export class FieldPainter {
  readonly #pair = new PairPainter();
  readonly #particles = new Particles();

  onEvent(event: Event): void {
    if (event.kind === 'burst') {
      for (const [{ column, row }, letter] of event.cells) {
        const count = isGarbage(letter) ? 3 : 7;
        this.#particles.burst(column + 0.5, topOf(row) + 0.5, colourOf(letter), count, 4.5);
      }
    } else if (event.kind === 'allClear') {
      this.celebrate();
    }
  }

  celebrate(): void {
    for (const letter of 'RGBYP') this.#particles.burst(COLUMNS / 2, 6, colourOf(letter), 14, 11);
  }

  paint(context: CanvasRenderingContext2D, cell: number, view: View, options: PaintOptions): void {
    const { now, progress, showsGuide, hasWon, isFrozen, isStudied } = options;
    const isStill = prefersReducedMotion.current;
    const expressionAt = (column: number, row: number): Expression => {
      if (view.hasLost || hasWon) return hasWon ? 'happy' : 'dizzy';
      const blinks = (now + column * 2377 + row * 5651) % BLINK_CYCLE_MS < BLINK_MS;
      return blinks && !isStill ? 'blink' : 'open';
    };
    paintStacks(context, cell, view, {
      time: view.frame - 1 + progress,
      expressionAt,
      isStill,
      isFrozen,
      showsLinks: isStudied || view.rules.set === 'classic',
    });
    for (const [{ column, row }, letter] of view.floating) {
      paintLonePuyo(context, letter, column * cell, topOf(row) * cell, cell);
    }
    paintRow14(context, cell, view.row14);
    if (view.pair && !hasWon) {
      if (showsGuide) paintGuide(context, cell, view.pair);
      this.#pair.paint(context, cell, view.pair, view.spawned, now, progress);
    }
    this.#particles.paint(context, cell, now);
    const steps = warmUps.get(cell) ?? warmUp(cell);
    warmUps.set(cell, steps);
    steps.next();
  }
}

/** A puyo stuck above the field shows as a stub on its top edge. */
function paintRow14(context: CanvasRenderingContext2D, cell: number, columns: number): void {
  context.fillStyle = token('stone');
  context.beginPath();
  for (let column = 0; column < COLUMNS; column++) {
    if ((columns >> column) & 1) context.rect((column + 0.15) * cell, 0, 0.7 * cell, 0.14 * cell);
  }
  context.fill();
}
