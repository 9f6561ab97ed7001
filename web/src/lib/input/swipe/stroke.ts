// Lengths are in CSS pixels, and times in milliseconds.

export interface Sample {
  x: number;
  y: number;
  time: number;
}

/** What a stroke does. A row is `down`, and `rest` ends a run of them. */
export type Motion = 'left' | 'right' | 'down' | 'rest' | 'flick' | 'up' | 'tap';

/** A finger that stays this near to where it landed, and lifts this soon, has tapped. */
const [TAP_SLOP, TAP_MS] = [10, 500];
/** A finger's direction is judged once it has moved this far. */
const SEGMENT = 6;
/** The part of a cell after which a step is taken. Above a half, a trembling finger takes none. */
const STEP_AT = 0.7;
/** On a tiny board, a step still needs a movement that a thumb can control. */
const MIN_CELL = 16;
const SWIPE_UP = 36;
/** A flick covers at least this distance at this speed, within the last `FLICK_MS`. */
const [FLICK_DISTANCE, FLICK_SPEED] = [24, 0.7];
export const FLICK_MS = 100;

/** Turns the path of one finger into motions. It knows nothing of the page or of any game. */
export class Stroke {
  /** Whether the finger has moved too far for a tap. */
  isDrag = false;

  readonly #cell: number;
  #recent: Sample[];
  #judged: Sample;
  #isVertical = false;
  /** The travel that has not been turned into motions yet. */
  #across = 0;
  #down = 0;

  constructor(
    private readonly start: Sample,
    cell: number,
  ) {
    this.#cell = Math.max(cell, MIN_CELL);
    this.#recent = [start];
    this.#judged = start;
  }

  move(to: Sample): Motion[] {
    this.#recent = [...this.#recent.filter(({ time }) => to.time - time <= FLICK_MS), to];
    const [dx, dy] = [to.x - this.#judged.x, to.y - this.#judged.y];
    if (Math.hypot(dx, dy) < (this.isDrag ? SEGMENT : TAP_SLOP)) return [];
    this.isDrag = true;
    this.#judged = to;

    // A thumb swings in an arc, so a drop turns into a sideways drag only when that is plain.
    const isFlicking = this.#isFlick(to);
    this.#isVertical = this.#isVertical
      ? isFlicking || Math.abs(dx) <= 2 * Math.abs(dy)
      : Math.abs(dx) <= Math.abs(dy);
    if (!this.#isVertical) return this.#shift(dx);

    const turnsBack = dy * this.#down < 0;
    this.#down = dy + (turnsBack ? 0 : this.#down);
    if (this.#down <= -SWIPE_UP) return ['rest', 'up'];
    // The rows of what may become a flick wait, so that a flick is a hard drop and nothing else.
    return dy < 0 ? ['rest'] : isFlicking ? [] : this.settle();
  }

  /** Returns the rows that are due. Call this too once the finger has been still for `FLICK_MS`. */
  settle(): Motion[] {
    const rows = Math.max(0, Math.floor(this.#down / this.#cell));
    this.#down -= rows * this.#cell;
    return Array<Motion>(rows).fill('down');
  }

  lift(at: Sample): Motion[] {
    const last = this.move(at);
    if (!this.isDrag) return at.time - this.start.time <= TAP_MS ? ['tap'] : [];
    const isFlick = this.#isVertical && this.#isFlick(at);
    return isFlick ? [...last, 'flick'] : [...last, ...this.settle()];
  }

  #shift(dx: number): Motion[] {
    this.#across += dx;
    const steps = Math.floor(Math.abs(this.#across) / this.#cell + 1 - STEP_AT);
    if (steps === 0) return [];
    const direction = this.#across < 0 ? 'left' : 'right';
    this.#across -= Math.sign(this.#across) * steps * this.#cell;
    this.#down = 0;
    return ['rest', ...Array<Motion>(steps).fill(direction)];
  }

  #isFlick(now: Sample): boolean {
    return this.#recent.some(({ y, time }) => {
      const distance = now.y - y;
      return distance >= FLICK_DISTANCE && distance >= FLICK_SPEED * (now.time - time);
    });
  }
}
