import type { Locator, Page } from '@playwright/test';

/** Less than the most that a game catches up in one frame. */
const STEP_MS = 200;

/** From now on the page's time passes only as the test says. */
export async function stopClock(page: Page) {
  await page.clock.install({ time: '2025-01-01T00:00Z' });
  await page.clock.pauseAt('2025-01-01T01:00Z');
}

export async function pass(page: Page, ms: number) {
  for (let left = ms; left > 0; left -= STEP_MS)
    await page.clock.fastForward(Math.min(left, STEP_MS));
}

/** Lets time pass until that shows, and does `meanwhile` five times a second. */
export async function passUntil(shown: Locator, meanwhile?: () => Promise<unknown>) {
  while ((await shown.count()) === 0) {
    await meanwhile?.();
    await pass(shown.page(), STEP_MS);
  }
}

/** Opens a game of falling pieces on a stopped clock, and lets its first piece appear. */
export async function openStopped(page: Page, address: string) {
  await stopClock(page);
  await page.goto(address);
  await page.locator('[data-seat="0"]').waitFor();
  await passUntil(page.locator('[data-seat="0"][data-pose]'));
}

/** Says yes or no to the question before something is lost. */
export async function answer(page: Page, button: string) {
  const question = page.getByRole('dialog', { name: 'Are you sure?' });
  await question.waitFor();
  await pass(page, 1000);
  await question.getByRole('button', { name: button }).click();
}
