import type { Bench } from './bench.svelte';
import type { Cell } from './outline';

/** Pixels. A press that moves less is a click. */
const SLOP = 6;
/** A dragged piece rides this many pixels above a finger, so that it can be seen. */
const FINGER_LIFT = 56;
const WHEEL_PAUSE_MS = 140;

/** The piece that an event is on, and its cell that is nearest. */
function target({ target, clientX, clientY }: MouseEvent) {
  const element =
    target instanceof Element ? target.closest<HTMLElement>('button[data-piece]') : null;
  if (!element) return undefined;
  const far = [...element.querySelectorAll('rect')].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  });
  return { piece: Number(element.dataset.piece), grip: far.indexOf(Math.min(...far)) };
}

/** A piece waits in sight while the pointer goes to a button that turns it. */
function isOnControls({ target }: Event): boolean {
  return target instanceof Element && !target.closest('.workbench');
}

/** Turns the mouse and fingers into moves on a bench. */
export class Pointing {
  #press:
    | { id: number; x: number; y: number; piece: number; grip: number; hasMoved: boolean }
    | undefined;
  #wheeledAt = 0;

  /** `cellAt` gives the place of a cell whose middle is at that point of the screen. */
  constructor(
    private readonly bench: () => Bench,
    private readonly cellAt: (x: number, y: number) => Cell,
  ) {}

  down(event: PointerEvent): void {
    const [bench, on] = [this.bench(), target(event)];
    if (this.#press) {
      if (event.pointerId !== this.#press.id) bench.turn('cycle', this.#press.piece);
    } else if (event.button !== 0) {
      return;
    } else if (bench.held?.by === 'follow') {
      bench.hold({ at: this.cellAt(event.clientX, event.clientY) });
      const isSwap = !bench.aim && on && on.piece !== bench.held.piece;
      bench.drop();
      if (isSwap) this.#begin(event, on);
    } else if (on) {
      this.#begin(event, on);
    } else if (bench.held) {
      bench.hold({ at: this.cellAt(event.clientX, event.clientY) });
      bench.drop();
    } else if (event.pointerType !== 'mouse') {
      this.#sendSelected(event);
    }
  }

  move(event: PointerEvent): void {
    const [bench, press] = [this.bench(), this.#press];
    const isMouse = event.pointerType === 'mouse';
    if (press?.id === event.pointerId) {
      press.hasMoved ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLOP;
      const at = this.cellAt(event.clientX, event.clientY - (isMouse ? 0 : FINGER_LIFT));
      if (press.hasMoved) bench.pickUp({ piece: press.piece, grip: press.grip, at, by: 'drag' });
    } else if (isMouse && bench.held?.by === 'follow' && !isOnControls(event)) {
      bench.hold({ at: this.cellAt(event.clientX, event.clientY) });
    }
  }

  up(event: PointerEvent): void {
    const [bench, press] = [this.bench(), this.#press];
    if (press?.id !== event.pointerId) return;
    this.#press = undefined;
    const isMouse = event.pointerType === 'mouse';
    if (event.type === 'pointercancel') return bench.letGo();
    if (press.hasMoved) bench.drop();
    else if (!isMouse) return this.#tap(press.piece, press.grip);
    bench.hold({ by: isMouse ? 'follow' : 'rest' });
  }

  /** It comes from `mousedown`, which unlike a pointer event also tells of a second button. */
  rightClick(event: MouseEvent): void {
    this.#turn(event, 'cycle');
  }

  wheel(event: WheelEvent): void {
    if (event.ctrlKey || !(this.bench().held ?? target(event))) return;
    event.preventDefault();
    if (event.timeStamp - this.#wheeledAt < WHEEL_PAUSE_MS || event.deltaY === 0) return;
    this.#wheeledAt = event.timeStamp;
    this.#turn(event, event.deltaY > 0 ? 'clockwise' : 'anticlockwise');
  }

  #turn(event: MouseEvent, gesture: Parameters<Bench['turn']>[0]): void {
    const [bench, on] = [this.bench(), target(event)];
    if (!bench.held && on && bench.placeOf(on.piece)) {
      bench.pickUp({ ...on, at: this.cellAt(event.clientX, event.clientY), by: 'follow' });
    }
    const piece = bench.held?.piece ?? on?.piece;
    if (piece !== undefined) bench.turn(gesture, piece);
  }

  #begin(
    { pointerId, pointerType, clientX: x, clientY: y }: PointerEvent,
    on: { piece: number; grip: number },
  ) {
    this.#press = { id: pointerId, x, y, ...on, hasMoved: false };
    if (pointerType === 'mouse') this.bench().pickUp({ ...on, at: this.cellAt(x, y), by: 'drag' });
  }

  #tap(piece: number, grip: number): void {
    const bench = this.bench();
    if (bench.held?.piece === piece) return bench.turn('cycle');
    bench.settle();
    if (bench.placeOf(piece)) bench.pickUpInPlace(piece, grip);
    else bench.turn('cycle', piece);
  }

  /** A tap on the board brings the piece that was last touched in the tray. */
  #sendSelected({ clientX, clientY }: PointerEvent): void {
    const bench = this.bench();
    if (bench.selected === undefined || bench.placeOf(bench.selected)) return;
    bench.pickUpInPlace(bench.selected);
    const [row, column] = this.cellAt(clientX, clientY);
    bench.hold({ at: [Math.round(row), Math.round(column)] });
    if (!bench.aim) bench.letGo();
  }
}
