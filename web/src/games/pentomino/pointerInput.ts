import type { Controller } from './controller.svelte';
import type { Cell } from './outline';

/** A press that moves fewer pixels than this is a click. */
const DRAG_THRESHOLD = 6;
/** A dragged piece is drawn this many pixels above a finger, so that it can be seen. */
const FINGER_LIFT = 56;
const WHEEL_PAUSE_MS = 140;

/** Returns the piece under the pointer, and its nearest cell. */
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

/** A held piece stops following the pointer while the pointer is over the buttons. */
function isOnControls({ target }: Event): boolean {
  return target instanceof Element && !target.closest('.workbench');
}

/** Turns mouse and touch events into calls to a controller. */
export class PointerInput {
  #press:
    | { id: number; x: number; y: number; piece: number; grip: number; hasMoved: boolean }
    | undefined;
  #wheeledAt = 0;

  /** `cellAt` returns the board position of a cell that is centred on that point of the screen. */
  constructor(
    private readonly controller: () => Controller,
    private readonly cellAt: (x: number, y: number) => Cell,
  ) {}

  down(event: PointerEvent): void {
    const controller = this.controller();
    const on = target(event);
    if (this.#press) {
      if (event.pointerId !== this.#press.id) controller.turn('cycle', this.#press.piece);
    } else if (event.button !== 0) {
      return;
    } else if (controller.held?.by === 'follow') {
      controller.hold({ at: this.cellAt(event.clientX, event.clientY) });
      const isSwap = !controller.aim && on && on.piece !== controller.held.piece;
      controller.drop();
      if (isSwap) this.#begin(event, on);
    } else if (on) {
      this.#begin(event, on);
    } else if (controller.held) {
      controller.hold({ at: this.cellAt(event.clientX, event.clientY) });
      controller.drop();
    } else if (event.pointerType !== 'mouse') {
      this.#sendSelected(event);
    }
  }

  move(event: PointerEvent): void {
    const controller = this.controller();
    const press = this.#press;
    const isMouse = event.pointerType === 'mouse';
    if (press?.id === event.pointerId) {
      press.hasMoved ||=
        Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_THRESHOLD;
      const at = this.cellAt(event.clientX, event.clientY - (isMouse ? 0 : FINGER_LIFT));
      if (press.hasMoved)
        controller.pickUp({ piece: press.piece, grip: press.grip, at, by: 'drag' });
    } else if (isMouse && controller.held?.by === 'follow' && !isOnControls(event)) {
      controller.hold({ at: this.cellAt(event.clientX, event.clientY) });
    }
  }

  up(event: PointerEvent): void {
    const controller = this.controller();
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = undefined;
    const isMouse = event.pointerType === 'mouse';
    if (event.type === 'pointercancel') return controller.letGo();
    if (press.hasMoved) controller.drop();
    else if (!isMouse) return this.#tap(press.piece, press.grip);
    controller.hold({ by: isMouse ? 'follow' : 'rest' });
  }

  /** Call this on `mousedown`, which unlike `pointerdown` also fires for a second button. */
  rightClick(event: MouseEvent): void {
    this.#turn(event, 'cycle');
  }

  wheel(event: WheelEvent): void {
    if (event.ctrlKey || !(this.controller().held ?? target(event))) return;
    event.preventDefault();
    if (event.timeStamp - this.#wheeledAt < WHEEL_PAUSE_MS || event.deltaY === 0) return;
    this.#wheeledAt = event.timeStamp;
    this.#turn(event, event.deltaY > 0 ? 'clockwise' : 'anticlockwise');
  }

  #turn(event: MouseEvent, gesture: Parameters<Controller['turn']>[0]): void {
    const controller = this.controller();
    const on = target(event);
    if (!controller.held && on && controller.placeOf(on.piece)) {
      controller.pickUp({ ...on, at: this.cellAt(event.clientX, event.clientY), by: 'follow' });
    }
    const piece = controller.held?.piece ?? on?.piece;
    if (piece !== undefined) controller.turn(gesture, piece);
  }

  #begin(
    { pointerId, pointerType, clientX: x, clientY: y }: PointerEvent,
    on: { piece: number; grip: number },
  ) {
    this.#press = { id: pointerId, x, y, ...on, hasMoved: false };
    if (pointerType === 'mouse')
      this.controller().pickUp({ ...on, at: this.cellAt(x, y), by: 'drag' });
  }

  #tap(piece: number, grip: number): void {
    const controller = this.controller();
    if (controller.held?.piece === piece) return controller.turn('cycle');
    controller.settle();
    if (controller.placeOf(piece)) controller.pickUpInPlace(piece, grip);
    else controller.turn('cycle', piece);
  }

  /** Moves the piece that was last touched in the tray to the tapped cell. */
  #sendSelected({ clientX, clientY }: PointerEvent): void {
    const controller = this.controller();
    if (controller.selected === undefined || controller.placeOf(controller.selected)) return;
    controller.pickUpInPlace(controller.selected);
    const [row, column] = this.cellAt(clientX, clientY);
    controller.hold({ at: [Math.round(row), Math.round(column)] });
    if (!controller.aim) controller.letGo();
  }
}
