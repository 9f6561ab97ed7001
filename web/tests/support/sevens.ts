import type { Page } from '@playwright/test';
import { expect, save } from './site';

/** The person begins with the joker, and can play the 6 of spades. Passing, they go out mid-game. */
export async function openKnownDeal(page: Page, options = {}) {
  await save(page, 'sevens.options', { speed: 'fast', ...options });
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(21)));
  await page.goto('sevens');
  await page.locator('.table a.primary').click();
  await page.locator('.news .own').waitFor();
}

export function held(page: Page, card: string) {
  return page.locator(`.near [data-held="${card}"]`);
}

export function laid(page: Page) {
  return page.locator('[data-laid]').evaluateAll((cards) => cards.map((one) => one.dataset.laid));
}

/** Takes each turn, by a card or a pass as `prefer` says, until a dialog opens. */
export async function playOn(page: Page, prefer: 'card' | 'pass') {
  const [felt, dialog] = [page.locator('.felt'), page.getByRole('dialog')];
  const [cards, pass] = ['[data-held]:not([data-held=joker])', '.pass'].map((kind) =>
    page.locator(`${kind}[data-choice]`),
  );
  for (;;) {
    await cards.or(pass).or(dialog).first().waitFor();
    if (await dialog.isVisible()) return;
    const before = await felt.getAttribute('data-moves');
    const [best, other] = prefer === 'card' ? [cards, pass] : [pass, cards];
    // The corner of a card is what shows in the fan.
    await ((await best.count()) ? best : other).first().click({ position: { x: 14, y: 20 } });
    await expect(page.locator(`.felt:not([data-moves="${before}"]), dialog`).first()).toBeVisible();
  }
}

/** The same, saying yes where a pass is fatal, until the result. */
export async function playToTheEnd(page: Page) {
  await playOn(page, 'card');
  if (await page.getByRole('table').isVisible()) return;
  await page.locator('dialog .primary').click();
  await page.getByRole('table').waitFor({ timeout: 60_000 });
}
