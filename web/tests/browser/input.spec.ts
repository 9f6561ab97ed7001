import type { Page } from '@playwright/test';
import { openStopped, pass, passUntil, stopClock } from '../support/clock';
import { tap } from '../support/keys';
import { drop, openStillPractice } from '../support/puyo';
import { board, expect, PHONE, save, test } from '../support/site';

// These tests are about single frames, so the pages draw at the display's own rate.
test.use({ frameMs: null });

const waitFrames = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
  }, count);

test('a tap shorter than a frame shows in the next frame drawn, on any keyboard layout', async ({
  page,
}) => {
  await openStillPractice(page);
  const pose = await page.evaluate(async () => {
    // On a French keyboard the key in the place of Z types W.
    for (const type of ['keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { code: 'KeyZ', key: 'w' }));
    await new Promise(requestAnimationFrame);
    return document.querySelector<HTMLElement>('[data-seat="0"]')?.dataset.pose;
  });
  expect(pose).toBe('2 left');
});

test('a tap moves one column, though the page stalls for longer than a key takes to repeat', async ({
  page,
}) => {
  await openStillPractice(page);
  await page.evaluate(() =>
    addEventListener('keydown', () => {
      for (const until = performance.now() + 300; performance.now() < until;);
    }),
  );
  await tap(page, 'ArrowRight');
  await waitFrames(page, 3);
  await expect(board(page)).toHaveAttribute('data-pose', '3 up');
});

test('the system’s auto-repeat and an IME’s keys do nothing', async ({ page }) => {
  await openStillPractice(page);
  for (let count = 0; count < 3; count++) await page.keyboard.down('x');
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ', isComposing: true })),
  );
  await waitFrames(page, 3);
  await expect(board(page)).toHaveAttribute('data-pose', '2 right');
});

test('losing focus pauses the game and releases every key', async ({ page }) => {
  await stopClock(page);
  await openStillPractice(page);
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown' }));
    dispatchEvent(new Event('blur'));
  });
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await pass(page, 1000);
  await expect(board(page)).toHaveAttribute('data-field', '');
});

test('a rebound key works, is shown, and survives a reload', async ({ page }) => {
  await openStillPractice(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: /^Move left: ←/ }).click();
  await page.keyboard.press('j');
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
  await expect(page.locator('kbd').first()).toHaveText('J');
  await tap(page, 'ArrowLeft', 'j');
  await expect(board(page)).toHaveAttribute('data-pose', '1 up');
});

test('losing focus between two rounds pauses the next one', async ({ page }) => {
  await openStopped(page, 'puyo?mode=duo');
  await page.keyboard.down('s');
  await passUntil(page, '.stamp');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await passUntil(page, 'dialog[open]');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect(board(page)).toHaveAttribute('data-turn', '0');
});

test('Enter works the menus even when it is the pause key', async ({ page }) => {
  await save(page, 'puyo.options', { bindings: { solo: { pause: ['Enter'] } } });
  await page.goto('puyo?mode=practice');
  await board(page).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Back to the menu' }).press('Enter');
  await expect(page).toHaveURL(/puyo$/);
});

test('an action that loses its only key says so', async ({ page }) => {
  await page.goto('puyo');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: /^Move left: not set/ }).click();
  await page.keyboard.press('z');
  await expect(page.getByRole('listitem').filter({ hasText: 'Has no key!' })).toContainText(
    'Turn left',
  );
});

test('sounds play after a gesture, and not when muted', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.body.dataset.sounds = String(Number(document.body.dataset.sounds ?? 0) + 1);
      start.call(this, when);
    };
  });
  await openStillPractice(page);
  await drop(page);
  const sounds = await page.locator('body').getAttribute('data-sounds');
  expect(Number(sounds)).toBeGreaterThan(0);
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Mute' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await drop(page);
  expect(await page.locator('body').getAttribute('data-sounds')).toBe(sounds);
});

test('a gamepad works the menus and plays', async ({ page }) => {
  const press = (button: number) =>
    page.evaluate(async (button) => {
      for (const isDown of [true, false]) {
        const buttons = Array.from({ length: 16 }, (_, index) => ({
          pressed: isDown && index === button,
        }));
        Object.assign(navigator, { getGamepads: () => [null, { buttons, axes: [0, 0] }] });
        await new Promise(requestAnimationFrame);
      }
    }, button);
  const [A, B, START, DOWN, RIGHT] = [0, 1, 9, 13, 15];

  await save(page, 'puyo.options', { practiceGravity: false });
  await page.goto('puyo');
  await page.getByRole('heading', { name: 'Stages' }).waitFor();
  await page.evaluate(
    () =>
      new Promise((polled) => {
        navigator.getGamepads = () => (polled(true), []);
        dispatchEvent(new Event('gamepadconnected'));
      }),
  );
  for (const button of [DOWN, DOWN, A]) await press(button);
  await expect(page).toHaveURL(/mode=practice/);
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
  for (const button of [RIGHT, B]) await press(button);
  await expect(board(page)).toHaveAttribute('data-pose', '3 right');
  await press(START);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await press(B);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(board(page)).toHaveAttribute('data-pose', '3 right');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two thumbs steer at once, and one slides between keys', async ({ page }) => {
    await openStillPractice(page);
    await page.getByRole('button', { name: 'Move right' }).tap();
    await expect(board(page)).toHaveAttribute('data-pose', /^[345] up/);

    const finger = async (id: number, name: string) => {
      const { x = 0, y = 0 } = (await page.getByRole('button', { name }).boundingBox()) ?? {};
      return { id, x: x + 20, y: y + 20 };
    };
    const screen = await page.context().newCDPSession(page);
    const turning = await finger(1, 'Turn right');
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [await finger(0, 'Move left'), turning],
    });
    await expect(board(page)).toHaveAttribute('data-pose', '0 right');
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: [await finger(0, 'Drop'), turning],
    });
    await expect(board(page)).toHaveAttribute('data-field', /\w\w/);
  });
});
