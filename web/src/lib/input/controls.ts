import { historyStepOf, type HistoryStep } from './history';
import { isWaitingForInputPause } from '../ui/inputPause';
import {
  actionOf,
  COMMANDS,
  type Bindings,
  type Command,
  type Layout,
  type LayoutName,
} from './bindings';
import { onGamepad, padSlots } from './gamepad';

/** A game key of one seat. */
export interface Target {
  seat: number;
  key: string;
}

/** Which seat each device steers. */
export interface Seating {
  /** One seat has the whole keyboard, and two have a half each. */
  keys: number[];
  /** The seat of the first gamepad, of the second and so on. Without this, all steer seat 0. */
  pads?: (number | undefined)[];
}

export const SIDE_BY_SIDE: Seating = { keys: [0, 1], pads: [0, 1] };

/** Returns the name of the keyboard layout of the person at this index of `Seating.keys`. */
export function keyLayout(index: number, people: number): LayoutName {
  return people < 2 ? 'solo' : index ? 'second' : 'first';
}

interface Options {
  bindings: (seat: number) => Bindings;
  /** By default, one person has all the devices. */
  seating?: Seating;
  onKey: (target: Target, down: boolean, time: number) => void;
  /** Returns whether the command applies now. */
  onCommand: (command: Command) => boolean;
  /** Takes the keys for undo and redo. */
  onHistory?: (step: HistoryStep) => void;
}

/** These codes operate menus, whatever they are bound to. */
const MENU_CODES = /Enter|Space|Tab|Arrow|^Pad([01]|1[2-5])$/;

/** These keys charge auto-repeat while they are held, even behind a menu. */
const DIRECTIONS = ['left', 'right'];

/** This acts once and is never held, so it cannot carry over to a new round or past an undo. */
const HARD_DROP = 'hardDrop';

/** While a menu is open, it gets the keys and buttons. */
function isInMenu(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Merges keyboard, gamepads and touch into each seat's keys. */
export class Controls {
  /** The held keys by their source: a key's code, a pad's button or a finger. */
  readonly #held = new Map<string, Target>();
  /** The browser's indices of the gamepads that have been used. */
  readonly usedPads = new Set<number>();

  constructor(private readonly options: Options) {}

  /** Listens until the returned function is called. */
  attach(): () => void {
    const abort = new AbortController();
    const { signal } = abort;
    addEventListener('keydown', (event) => this.#keyDown(event), { signal });
    addEventListener('keyup', (event) => this.release(event.code, event.timeStamp), { signal });
    addEventListener('blur', () => this.#releaseAll(), { signal });
    const pads = this.options.seating?.pads;
    padSlots.count = Math.max(pads?.length ?? 0, 2);
    const stopGamepad = onGamepad(({ pad, slot, code, down }) => {
      const source = `${pad} ${code}`;
      if (!down) return this.release(source, performance.now()) && !isInMenu();
      const seat = pads ? pads[slot ?? -1] : 0;
      if (seat === undefined) return false;
      this.usedPads.add(pad);
      return this.#press(source, this.options.bindings(seat).pad, code, seat, performance.now());
    });
    return () => {
      abort.abort();
      stopGamepad();
      this.#releaseAll();
    };
  }

  held(): Target[] {
    return [...this.#held.values()];
  }

  /** Holds a key. If two sources hold one key, the first presses it and the last releases it. */
  hold(source: string, target: Target, time: number): void {
    if (!this.#isHeld(target)) this.options.onKey(target, true, time);
    if (target.key === HARD_DROP) this.options.onKey(target, false, time);
    else this.#held.set(source, target);
  }

  release(source: string, time: number): boolean {
    const target = this.#held.get(source);
    this.#held.delete(source);
    if (target && !this.#isHeld(target)) this.options.onKey(target, false, time);
    return target !== undefined;
  }

  #releaseAll(): void {
    for (const source of this.#held.keys()) this.release(source, performance.now());
  }

  #isHeld({ seat, key }: Target): boolean {
    return this.held().some((other) => other.seat === seat && other.key === key);
  }

  #keyDown(event: KeyboardEvent): void {
    const { seating, onCommand } = this.options;
    const seats = seating?.keys ?? [0];
    const bindings = this.options.bindings(0);
    const { code, timeStamp } = event;
    const layouts = seats.map(
      (seat, index) => this.options.bindings(seat)[keyLayout(index, seats.length)],
    );
    const isTyping = event.isComposing || event.target instanceof HTMLInputElement;
    const modifiers = { Control: event.ctrlKey, Meta: event.metaKey, Alt: event.altKey };
    // A modifier that is bound to a game key must not turn the other keys into shortcuts.
    const isShortcut = Object.entries(modifiers).some(
      ([name, isDown]) =>
        isDown &&
        !layouts.some((layout) =>
          Object.values(layout)
            .flat()
            .some((c) => c.startsWith(name)),
        ),
    );
    if (isTyping) return;
    if (isShortcut) return this.#shortcut(event);

    const actions = layouts.flatMap((layout) => actionOf(layout, code) ?? []);

    let isTaken;
    if (event.repeat) {
      // The rules handle auto-repeat, but the page must still not scroll.
      isTaken = (actions.length > 0 && !isInMenu()) || code === 'Escape';
    } else if (code === 'Escape') {
      isTaken = !isInMenu() && onCommand('pause');
    } else {
      // The `again` key may also be a game key, which a player may still be tapping as the result
      // opens.
      const isStray = actions.some((action) => action !== 'again') && isWaitingForInputPause();
      const isAgain = bindings.solo.again?.includes(code) && !isStray && onCommand('again');
      const isSpareShift =
        seats.length < 2 && code === 'ShiftRight' && !actionOf(bindings.solo, code);
      const bound = isSpareShift ? 'ShiftLeft' : code;
      isTaken =
        isAgain ||
        layouts.some((layout, at) => this.#press(code, layout, bound, seats[at] ?? 0, timeStamp));
    }
    if (isTaken) event.preventDefault();
  }

  #shortcut(event: KeyboardEvent): void {
    const step = historyStepOf(event);
    if (!step || !this.options.onHistory) return;
    event.preventDefault();
    this.options.onHistory(step);
  }

  #press(source: string, layout: Layout, code: string, seat: number, time: number): boolean {
    const action = actionOf(layout, code);
    if (isInMenu()) {
      if (action && DIRECTIONS.includes(action)) this.#held.set(source, { seat, key: action });
      if (MENU_CODES.test(code)) return false;
    }
    const command = COMMANDS.find((known) => known === action);
    if (command) return this.options.onCommand(command);
    if (!action || isInMenu()) return false;
    this.hold(source, { seat, key: action }, time);
    return true;
  }
}
