import type { Page } from '@playwright/test';
import { passUntil, passUntilPiece, stopClock } from './clock';
import * as pentomino from './pentomino';
import { clickCard, laid, openKnownDeal } from './sevens';
import { board, expect } from './site';

/** Stops the clock, then makes a move in each game and has the game's engine make one. */
export async function playAllFour(page: Page) {
  await stopClock(page);
  for (const [game, key] of [
    ['puyo', 'ArrowDown'],
    ['stacker', 'Space'],
  ]) {
    await page.goto(`${game}?mode=free`);
    await passUntilPiece(page);
    await passUntil(page, '[data-seat="1"]:not([data-field=""])');
    await expect(board(page, 1)).toHaveAttribute('data-field', /[A-Z]/);
    await page.keyboard.down(key);
    await passUntil(page, '[data-seat="0"]:not([data-field=""])');
    await expect(board(page)).toHaveAttribute('data-field', /[A-Z]/);
    await page.keyboard.up(key);
  }

  await openKnownDeal(page);
  await clickCard(page, 'S6');
  await passUntil(page, '.felt[data-moves="4"]');
  expect((await laid(page)).length).toBeGreaterThan(5);

  await pentomino.open(page, 'level1');
  await page.getByRole('button', { name: 'Ask the solver' }).click();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(pentomino.placed(page)).toHaveCount(1);
}
