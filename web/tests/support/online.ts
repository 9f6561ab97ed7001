import type { Page } from '@playwright/test';
import { board, expect } from './site';

export const PASSWORD = 'correct horse';

export async function register(page: Page, name: string) {
  const response = await page.request.post('api/v1/users', { data: { name, password: PASSWORD } });
  expect(response.ok()).toBe(true);
}

/** Opens a private room from the game's menu, and returns its code. */
export async function openRoom(host: Page, game = 'puyo') {
  await host.goto(game);
  await host.getByRole('link', { name: 'Private room' }).click();
  return host.locator('.code').innerText();
}

export async function beginMatch(host: Page, friend: Page) {
  await friend.goto(host.url());
  await friend.getByRole('button', { name: 'Take the seat' }).click();
  await host.getByRole('button', { name: 'I’m ready' }).click();
  for (const page of [host, friend]) await expect(board(page)).toHaveAttribute('data-pose', /./);
}

/** Returns both fields and scores, from left to right. */
export function position(page: Page) {
  return page
    .locator('[data-seat]')
    .evaluateAll((boards) =>
      boards.map((one) => `${one.dataset.field} ${one.querySelector('.score strong').textContent}`),
    );
}
