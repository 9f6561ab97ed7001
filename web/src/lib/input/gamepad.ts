export interface PadChange {
  /** The browser's index of the gamepad. */
  pad: number;
  /** Which player's pad it is, from 0. A pad keeps its slot while connected, and a spare has none. */
  slot: number | undefined;
  code: string;
  down: boolean;
}

/** Returns whether it handled the change. */
export type Listener = (change: PadChange) => boolean;

/** How many pads the current game tells apart. */
export const padSlots = { count: 2 };

const listeners: Listener[] = [];
/** This is loaded when the first gamepad connects, since most visitors have none. */
let pads: typeof import('./pads') | undefined;

/**
 * Adds a listener. The latest is called first, and a press that none handles navigates the menus.
 */
export function onGamepad(listener: Listener): () => void {
  listeners.unshift(listener);
  return () => listeners.splice(listeners.indexOf(listener), 1);
}

/** Gamepads send no events, so they are polled from the moment that one connects. */
export function watchGamepads(): void {
  const loop = () => {
    pollGamepads();
    requestAnimationFrame(loop);
  };
  const begin = async () => {
    pads = await import('./pads');
    loop();
  };
  addEventListener('gamepadconnected', begin, { once: true });
}

/** A game calls this itself before it steps, so that a button acts in the same frame. */
export function pollGamepads(): void {
  pads?.poll(padSlots.count, (change) => listeners.some((listener) => listener(change)));
}
