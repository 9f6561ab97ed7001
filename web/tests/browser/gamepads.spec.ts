import type { Page } from '@playwright/test';
import { openStopped, pass, repeatUntil } from '../support/clock';
import { A, B, LEFT, plugIn, press, RIGHT, SELECT, START, unplug, UP } from '../support/pads';
import { board, expect, save, test } from '../support/site';

async function tilt(page: Page, axis: number, ...values: number[]) {
  for (const value of values) {
    await page.evaluate(([axis, value]) => (window.pads[0].axes[axis] = value), [axis, value]);
    await pass(page, 50);
  }
}

const poses = (page: Page) =>
  page.locator('[data-seat]').evaluateAll((boards) => boards.map((one) => one.dataset.pose));

test('unplugging 1P’s gamepad pauses the game, and each gamepad keeps its seat', async ({
  page,
}) => {
  await openStopped(page, 'puyo?mode=duo');
  for (const pad of [0, 1]) await plugIn(page, pad);
  await press(page, 0, LEFT);
  await unplug(page, 0);
  // 2P has not noticed the pause, and goes on pressing buttons.
  for (let count = 0; count < 10; count++) await press(page, 1, count % 2 ? A : B);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await press(page, 1, START);
  await pass(page, 2000);
  await press(page, 1, RIGHT);
  expect(await poses(page)).toEqual(['1 up', '3 up']);
  await plugIn(page, 0);
  await press(page, 0, LEFT);
  expect(await poses(page)).toEqual(['0 up', '3 up']);

  await press(page, 1, SELECT);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  expect(await poses(page)).toEqual(['0 up', '3 up']);
});

const HAT_REST = 9 / 7;
for (const [kind, axes, axis, right] of [
  ['two axes', [0, 0, -1, 0, 0, -1, 0, 0], 6, 1],
  ['a hat', [...Array(9).fill(0), HAT_REST], 9, -3 / 7],
] as const) {
  test(`a d-pad that is reported as ${kind} steers, and can be bound`, async ({ page }) => {
    await save(page, 'puyo.options', { practiceGravity: false });
    await openStopped(page, 'puyo?mode=practice');
    await plugIn(page, 0, [...axes]);
    const pressRight = () => tilt(page, axis, right, axes[axis]);
    await pressRight();
    expect(await poses(page)).toEqual(['3 up']);

    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('radio', { name: 'Gamepad' }).check();
    await page.getByRole('button', { name: /^Turn left: A/ }).click();
    await pressRight();
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'Resume' }).click();
    await pressRight();
    expect(await poses(page)).toEqual(['3 left']);
  });
}

test('a game that is played with a gamepad alone has sound', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.body.dataset.hasSounded = '';
      start.call(this, when);
    };
  });
  await openStopped(page, 'stacker?mode=practice');
  await plugIn(page, 0);
  await expect(async () => {
    for (const button of [LEFT, RIGHT]) await press(page, 0, button);
    expect(await page.locator('[data-has-sounded]').count()).toBe(1);
  }).toPass({ timeout: 15_000 });
});

test('buttons that are still being pressed leave the result open, and after a pause A plays again', async ({
  page,
}) => {
  await openStopped(page, 'stacker?mode=marathon');
  await plugIn(page, 0);
  await repeatUntil(page, 'dialog[open]', () => press(page, 0, UP));
  for (let count = 0; count < 10; count++) await press(page, 0, count % 2 ? A : B);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  await pass(page, 1000);
  await press(page, 0, A);
  await expect(board(page)).toHaveAttribute('data-field', '');
});
