import type { Page } from '@playwright/test';
import { pass } from './clock';

export const [A, B, LT, RT, SELECT, START, UP, LEFT, RIGHT] = [0, 1, 6, 7, 8, 9, 12, 14, 15];

/** Connects a fake gamepad. With `axes`, it is one for which the browser has no standard mapping. */
export async function plugIn(page: Page, index: number, axes?: number[]) {
  await page.evaluate(
    ([index, axes]) => {
      const buttons = Array.from({ length: axes ? 10 : 16 }, () => ({ pressed: false }));
      const gamepad = {
        index,
        buttons,
        axes: axes ?? [0, 0, 0, 0],
        mapping: axes ? '' : 'standard',
      };
      (window.pads ??= [null, null, null, null])[index] = gamepad;
      const isPolled = (window.isPolled ??= new Promise((resolve) => {
        navigator.getGamepads = () => (resolve(true), window.pads);
      }));
      dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
      return isPolled;
    },
    [index, axes],
  );
  await pass(page, 50);
}

export async function unplug(page: Page, index: number) {
  await page.evaluate((index) => {
    const [gamepad] = window.pads.splice(index, 1, null);
    dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }));
  }, index);
  await pass(page, 50);
}

export async function press(page: Page, pad: number, button: number) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([pad, button, pressed]) => (window.pads[pad].buttons[button] = { pressed }),
      [pad, button, pressed],
    );
    await pass(page, 50);
  }
}
