import type { Page } from '@playwright/test';
import { passUntil, passUntilDialog } from './clock';
import { fixSeed, save } from './site';

/** The part of a card that shows in the fanned hand. */
export const CORNER = { position: { x: 14, y: 20 } };

/**
 * Opens a deal in which the player moves first, holds the joker and can play the 6 of spades.
 * If they always pass, they are out before the game ends.
 */
export async function openKnownDeal(page: Page, options = {}) {
  await save(page, 'sevens.options', { speed: 'fast', ...options });
  await fixSeed(page);
  await page.goto('sevens');
  await page.locator('.table a.primary').click();
  await passUntilOwnTurn(page);
}

export async function passUntilOwnTurn(page: Page) {
  await page.locator('.felt').waitFor();
  await passUntil(page, '.news .own');
}

export function held(page: Page, card: string) {
  return page.locator(`.near [data-held="${card}"]`);
}

export function clickCard(page: Page, card: string) {
  return held(page, card).click(CORNER);
}

/** Returns the cards on the table. */
export function laid(page: Page) {
  return page.locator('[data-laid]').evaluateAll((cards) => cards.map((one) => one.dataset.laid));
}

/** Takes each turn, by a card or a pass as `prefer` says, until a dialog opens and takes presses. */
export async function playUntilDialog(page: Page, prefer: 'card' | 'pass') {
  const card = '[data-held]:not([data-held=joker])[data-choice]';
  const pass = '.pass[data-choice]';
  const [best, other] = (prefer === 'card' ? [card, pass] : [pass, card]).map((selector) =>
    page.locator(selector),
  );
  for (;;) {
    await passUntil(page, `${card}, ${pass}, dialog[open]`);
    if (await page.locator('dialog[open]').isVisible()) return passUntilDialog(page);
    const before = await page.locator('.felt').getAttribute('data-moves');
    await ((await best.count()) ? best : other).first().click(CORNER);
    await passUntil(page, `.felt:not([data-moves="${before}"]), dialog[open]`);
  }
}

/** Plays cards until the result shows, and confirms a pass that puts the player out. */
export async function playToTheEnd(page: Page) {
  await playUntilDialog(page, 'card');
  if (await page.getByRole('table').isVisible()) return;
  await page.locator('dialog .primary').click();
  await passUntil(page, 'dialog table');
  await passUntilDialog(page);
}
