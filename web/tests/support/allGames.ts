import type { Page } from '@playwright/test';
import * as pentomino from './pentomino';
import { openKnownDeal, held, laid } from './sevens';
import { board, expect } from './site';

/** A move in each game, and one by its engine. */
export async function playAllFour(page: Page) {
  for (const [game, key] of [
    ['puyo', 'ArrowDown'],
    ['stacker', 'Space'],
  ]) {
    await page.goto(`${game}?mode=free`);
    await expect(board(page, 1)).toHaveAttribute('data-field', /[A-Z]/);
    await page.keyboard.down(key);
    await expect(board(page)).toHaveAttribute('data-field', /[A-Z]/);
    await page.keyboard.up(key);
  }

  await openKnownDeal(page);
  await held(page, 'S6').click({ position: { x: 14, y: 20 } });
  await expect.poll(async () => (await laid(page)).length).toBeGreaterThan(5);

  await pentomino.open(page, 'level1');
  await page.getByRole('button', { name: 'Ask the solver' }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(pentomino.placed(page)).toHaveCount(1);
}
