import type { Listener } from './gamepad';
import { PadButtons } from './padButtons';
import { navigateByPad } from './padNavigation';

interface Pad {
  seat?: number;
  buttons: PadButtons;
  pressed: string[];
}

/** The connected pads, by index. */
const pads = new Map<number, Pad>();
const lastInSeat: number[] = [];

/**
 * Reports each change since the last call. Each press also fires a `padpress` event on the window.
 */
export function poll(offer: Listener): void {
  const gamepads = navigator.getGamepads();
  // Disconnected pads give up their seats first.
  for (const [index, pad] of pads) {
    if (gamepads[index]) continue;
    pads.delete(index);
    report(index, pad, [], offer);
  }
  for (const [index, gamepad] of gamepads.entries()) {
    if (!gamepad) continue;
    const pad = pads.get(index) ?? { buttons: new PadButtons(), pressed: [] };
    pads.set(index, pad);
    pad.seat ??= freeSeat(index);
    report(index, pad, pad.buttons.pressed(gamepad), offer);
  }
}

/** A pad that reconnects gets its old seat, if that is still free. */
function freeSeat(index: number): number | undefined {
  const free = [0, 1].filter((seat) => [...pads.values()].every((pad) => pad.seat !== seat));
  const seat = free.find((one) => lastInSeat[one] === index) ?? free[0];
  if (seat !== undefined) lastInSeat[seat] = index;
  return seat;
}

function report(index: number, pad: Pad, now: string[], offer: Listener): void {
  const before = pad.pressed;
  pad.pressed = now;
  for (const code of new Set([...before, ...now])) {
    const down = now.includes(code);
    if (down === before.includes(code)) continue;
    if (down) dispatchEvent(new Event('padpress'));
    const change = { pad: index, seat: pad.seat, code, down };
    if (!offer(change) && down) navigateByPad(code);
  }
}
