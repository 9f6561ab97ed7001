import type { Page } from '@playwright/test';

/** Opens the More of the topmost dialog, or else of the page. */
export async function openMore(page: Page) {
  const more = page.locator('dialog[open] details, body:not(:has(dialog[open])) details').first();
  if ((await more.getAttribute('open')) === null) await more.locator('summary').first().click();
}

/** Starts Stages from a game's menu. */
export function startStages(page: Page) {
  return page.locator('a.stages').click();
}
