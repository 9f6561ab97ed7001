import type { Listener } from './gamepad';
import { PadButtons } from './padButtons';
import { navigateByPad } from './padNavigation';

interface Pad {
  slot?: number;
  buttons: PadButtons;
  pressed: string[];
}

/** The connected pads, by index. */
const pads = new Map<number, Pad>();
const lastInSlot: number[] = [];

/**
 * Reports each change since the last call. Each press also fires a `padpress` event on the window.
 */
export function poll(slots: number, offer: Listener): void {
  const gamepads = navigator.getGamepads();
  // Disconnected pads give up their slots first.
  for (const [index, pad] of pads) {
    if (gamepads[index]) continue;
    pads.delete(index);
    report(index, pad, [], offer);
  }
  for (const [index, gamepad] of gamepads.entries()) {
    if (!gamepad) continue;
    const pad = pads.get(index) ?? { buttons: new PadButtons(), pressed: [] };
    pads.set(index, pad);
    if (pad.slot === undefined || pad.slot >= slots) pad.slot = freeSlot(index, slots);
    report(index, pad, pad.buttons.pressed(gamepad), offer);
  }
}

/** A pad that reconnects gets its old slot, if that is still free. */
function freeSlot(index: number, slots: number): number | undefined {
  const free = [...Array(slots).keys()].filter((slot) =>
    [...pads.values()].every((pad) => pad.slot !== slot),
  );
  const slot = free.find((one) => lastInSlot[one] === index) ?? free[0];
  if (slot !== undefined) lastInSlot[slot] = index;
  return slot;
}

function report(index: number, pad: Pad, now: string[], offer: Listener): void {
  const before = pad.pressed;
  pad.pressed = now;
  for (const code of new Set([...before, ...now])) {
    const down = now.includes(code);
    if (down === before.includes(code)) continue;
    if (down) dispatchEvent(new Event('padpress'));
    const change = { pad: index, slot: pad.slot, code, down };
    if (!offer(change) && down) navigateByPad(code);
  }
}
