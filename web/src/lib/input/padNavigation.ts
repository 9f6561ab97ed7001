import { isWaitingForInputPause } from '../ui/inputPause';

const DIRECTIONS: Record<string, [number, number]> = {
  Pad12: [0, -1],
  Pad13: [0, 1],
  Pad14: [-1, 0],
  Pad15: [1, 0],
};
const CONFIRM = 'Pad0';
const CANCEL = 'Pad1';

/** Operates menus with a gamepad: the d-pad moves the focus, A presses and B goes back. */
export function navigateByPad(code: string): void {
  if (isWaitingForInputPause()) return;
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  const scope = dialog ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>('a, button:enabled, input, summary')];
  const focused = controls.find((control) => control === document.activeElement);
  const direction = DIRECTIONS[code];

  if (code === CANCEL) {
    if (dialog) dialog.dispatchEvent(new Event('cancel'));
    else scope.querySelector<HTMLElement>('header a')?.click();
  } else if (!focused && dialog) {
    const primary = dialog.querySelector<HTMLElement>('.primary');
    if (primary && code === CONFIRM) primary.click();
    else focus(primary ?? controls[0]);
  } else if (!focused) {
    const start = scope.querySelector<HTMLElement>('main a:is(.primary, :has(.primary))');
    focus(start ?? scope.querySelector<HTMLElement>('main a') ?? controls[0]);
  } else if (code === CONFIRM) {
    focused.click();
  } else if (direction?.[0] && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(direction[0]);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (direction) {
    focus(nearest(controls, focused, direction));
  }
}

function focus(control: HTMLElement | undefined): void {
  // Browsers show focus only after keyboard use, unless they are told to.
  const options = { preventScroll: false, focusVisible: true };
  control?.focus(options);
}

function nearest(controls: HTMLElement[], from: HTMLElement, [dx, dy]: [number, number]) {
  const origin = centre(from);
  const distance = (control: HTMLElement) => {
    const { x, y } = centre(control);
    const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
    const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    return ahead > 8 ? ahead + aside * (dx ? 4 : 0.3) : Infinity;
  };
  const ahead = controls.filter((control) => distance(control) < Infinity);
  return ahead.sort((a, b) => distance(a) - distance(b))[0];
}

function centre(control: HTMLElement) {
  const box = (control.closest('label') ?? control).getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
