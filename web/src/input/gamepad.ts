import { navigateByPad } from './padNavigation';

export interface PadChange {
  /** Counted among the connected pads. */
  pad: number;
  code: string;
  down: boolean;
}

/** Returns whether it took the change. */
type Listener = (change: PadChange) => boolean;

/** The standard layout's d-pad, which the left stick presses too. */
const DPAD = { up: 12, down: 13, left: 14, right: 15 };
const STICK_THRESHOLD = 0.55;

const listeners: Listener[] = [];
const pressedBefore: boolean[][] = [];
let hasConnected = false;

/** The latest listener is asked first. What none takes moves the focus. */
export function onGamepad(listener: Listener): () => void {
  listeners.unshift(listener);
  return () => listeners.splice(listeners.indexOf(listener), 1);
}

/** Gamepads send no events, so they are polled from the moment that one connects. */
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
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (let pad = 0; pad < Math.max(pads.length, pressedBefore.length); pad++) {
    const [before, now] = [pressedBefore[pad] ?? [], pressed(pads[pad])];
    pressedBefore[pad] = now;
    for (let button = 0; button < Math.max(before.length, now.length); button++) {
      const down = now[button] ?? false;
      if (down === (before[button] ?? false)) continue;
      const change = { pad, code: `Pad${button}`, down };
      if (!listeners.some((listener) => listener(change)) && down) navigateByPad(change.code);
    }
  }
}

function pressed(pad: Gamepad | undefined): boolean[] {
  const buttons = pad?.buttons.map((button) => button.pressed) ?? [];
  const [x = 0, y = 0] = pad?.axes ?? [];
  buttons[DPAD.left] ||= x < -STICK_THRESHOLD;
  buttons[DPAD.right] ||= x > STICK_THRESHOLD;
  buttons[DPAD.up] ||= y < -STICK_THRESHOLD;
  buttons[DPAD.down] ||= y > STICK_THRESHOLD;
  return buttons;
}
