import type { Controls } from '../controls';
import type { Gesture, Gestures } from '../gestures';
import { FLICK_MS, Stroke, type Motion, type Sample } from './stroke';

/** Online, a frame may hold 64 key changes, and a tap is two. No board needs this many in one. */
const [MAX_TAPS, MAX_TAPS_MS] = [22, 20];

interface Finger {
  stroke: Stroke;
  /** The gesture that it makes if it only taps. */
  tap: Gesture;
  /** The piece that it drags. It never moves another. */
  piece?: string;
  isSpent?: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** Turns the fingers of one person into that seat's keys. */
export class Swiper {
  readonly #fingers = new Map<number, Finger>();
  #piece: string | undefined;
  #tapTimes: number[] = [];

  constructor(
    private readonly controls: Controls,
    private readonly seat: number,
    private readonly gestures: Omit<Gestures, 'pieceOf'>,
  ) {}

  /** Tells it which piece is in play, if any. */
  setPiece(piece: string | undefined): void {
    if (piece !== this.#piece) this.stopLowering();
    this.#piece = piece;
  }

  land(id: number, at: Sample, cell: number, tap: Gesture): void {
    this.#fingers.set(id, { stroke: new Stroke(at, cell), tap });
  }

  move(id: number, to: Sample): void {
    const finger = this.#fingers.get(id);
    if (!finger) return;
    this.#act(finger, finger.stroke.move(to), to.time);
    clearTimeout(finger.timer);
    const settle = () => this.#act(finger, finger.stroke.settle(), performance.now());
    finger.timer = setTimeout(settle, FLICK_MS);
  }

  lift(id: number, at: Sample): void {
    const finger = this.#fingers.get(id);
    if (!finger) return;
    const motions = finger.stroke.lift(at);
    const isDone = finger.stroke.isDrag && !motions.includes('flick');
    this.#act(finger, isDone ? [...motions, 'rest'] : motions, at.time);
    this.#forget(id);
  }

  /** Forgets a finger that the browser has taken away, or else all of them. */
  cancel(id?: number): void {
    const ids = [...this.#fingers.keys()].filter((one) => one === (id ?? one));
    for (const one of ids) this.#forget(one);
    if (id === undefined || ids.length > 0) this.stopLowering();
  }

  stopLowering(time = performance.now()): void {
    this.controls.release(`lowering ${this.seat}`, time);
  }

  #forget(id: number): void {
    clearTimeout(this.#fingers.get(id)?.timer);
    this.#fingers.delete(id);
  }

  #act(finger: Finger, motions: Motion[], time: number): void {
    if (motions[0] === 'tap') return this.#tap(finger.tap, time);
    if (finger.stroke.isDrag) finger.piece ??= this.#piece;
    if (finger.isSpent || finger.piece === undefined || finger.piece !== this.#piece) return;

    const { columns, keys, lowers } = this.gestures;
    let shifts = 0;
    for (const motion of motions) {
      // Steps beyond the board's width could only push against a wall.
      if ((motion === 'left' || motion === 'right') && ++shifts >= columns) continue;
      if (motion === 'rest') this.stopLowering(time);
      else if (motion === 'left') this.#tap('dragLeft', time);
      else if (motion === 'right') this.#tap('dragRight', time);
      else if (motion === 'down' && lowers === 'byRow') this.#tap('dragDown', time);
      else if (motion === 'down' || (motion === 'flick' && !keys.flickDown)) this.#lower(time);
      else {
        const gesture = motion === 'flick' ? 'flickDown' : 'swipeUp';
        this.#tap(gesture, time);
        finger.isSpent = gesture in keys;
        if (finger.isSpent) return;
      }
    }
  }

  #lower(time: number): void {
    const key = this.gestures.keys.dragDown;
    if (key) this.controls.hold(`lowering ${this.seat}`, { seat: this.seat, key }, time);
  }

  /** A key is released in the instant of its press, so it never repeats. */
  #tap(gesture: Gesture, time: number): void {
    const key = this.gestures.keys[gesture];
    const now = performance.now();
    this.#tapTimes = this.#tapTimes.filter((earlier) => now - earlier < MAX_TAPS_MS);
    if (!key || this.#tapTimes.length >= MAX_TAPS) return;
    this.#tapTimes.push(now);
    this.controls.hold('swipe', { seat: this.seat, key }, time);
    this.controls.release('swipe', time);
  }
}
