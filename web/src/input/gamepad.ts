import { PadButtons } from './padButtons';
import { navigateByPad } from './padNavigation';

export interface PadChange {
  /** The browser's index for it. */
  pad: number;
  /** Of two people's. A pad keeps it for as long as it is connected, and a third pad has none. */
  seat: number | undefined;
  code: string;
  down: boolean;
}

/** Returns whether it took the change. */
type Listener = (change: PadChange) => boolean;

interface Pad {
  seat?: number;
  buttons: PadButtons;
  pressed: string[];
}

const listeners: Listener[] = [];
/** The connected ones, by index. */
const pads = new Map<number, Pad>();
const lastInSeat: number[] = [];
let hasConnected = false;

/** The latest listener is asked first. What none takes moves the focus. */
export function onGamepad(listener: Listener): () => void {
  listeners.unshift(listener);
  return () => listeners.splice(listeners.indexOf(listener), 1);
}

/**
 * Gamepads send no events, so they are polled from the moment that one connects. Each press is also
 * a `padpress` event on the window.
 */
export function watchGamepads(): void {
  const loop = () => {
    hasConnected = true;
    pollGamepads();
    requestAnimationFrame(loop);
  };
  addEventListener('gamepadconnected', loop, { once: true });
}

/** A game calls this itself before it steps, so that a button acts in the same frame. */
export function pollGamepads(): void {
  if (!hasConnected) return;
  const gamepads = navigator.getGamepads();
  // Those that have gone give up their seats first.
  for (const [index, pad] of pads) {
    if (gamepads[index]) continue;
    pads.delete(index);
    report(index, pad, []);
  }
  for (const [index, gamepad] of gamepads.entries()) {
    if (!gamepad) continue;
    const pad = pads.get(index) ?? { buttons: new PadButtons(), pressed: [] };
    pads.set(index, pad);
    pad.seat ??= freeSeat(index);
    report(index, pad, pad.buttons.pressed(gamepad));
  }
}

/** A pad that comes back gets the seat that it had, if that is still free. */
function freeSeat(index: number): number | undefined {
  const free = [0, 1].filter((seat) => [...pads.values()].every((pad) => pad.seat !== seat));
  const seat = free.find((one) => lastInSeat[one] === index) ?? free[0];
  if (seat !== undefined) lastInSeat[seat] = index;
  return seat;
}

function report(index: number, pad: Pad, now: string[]): void {
  const before = pad.pressed;
  pad.pressed = now;
  for (const code of new Set([...before, ...now])) {
    const down = now.includes(code);
    if (down === before.includes(code)) continue;
    if (down) dispatchEvent(new Event('padpress'));
    const change = { pad: index, seat: pad.seat, code, down };
    if (!listeners.some((listener) => listener(change)) && down) navigateByPad(code);
  }
}
