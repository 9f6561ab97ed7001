import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { passUntil, passUntilDialog, stopClock } from '../support/clock';
import { openMore } from '../support/menus';
import { register } from '../support/online';
import { topOut } from '../support/puyo';
import * as sevens from '../support/sevens';
import { board, expect, PHONE, test } from '../support/site';
import * as stacker from '../support/stacker';

/** Checks a game's menu, and each dialog that opens from it. */
async function expectAccessibleMenu(page: Page, game: string, dialogs: number) {
  await page.goto(game);
  const openers = page
    .locator('button.tile, header button:last-child')
    .or(page.getByRole('button', { name: /How to play|あそびかた/ }));
  await expect(openers).toHaveCount(dialogs);
  await expectAccessible(page);
  for (const opener of await openers.all()) {
    await opener.click();
    await page.getByRole('dialog').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
  await openMore(page);
  await expectAccessible(page);
}

const APPEARANCES = {
  'desktop, light, English': {},
  'phone, dark, Japanese': { ...PHONE, colorScheme: 'dark', locale: 'ja-JP' },
} as const;

for (const [name, appearance] of Object.entries(APPEARANCES)) {
  test.describe(name, { tag: '@slow' }, () => {
    test.use(appearance);

    test('the home page and every screen of Puyo are accessible', async ({ page }) => {
      await page.goto('');
      await page.locator('canvas').first().waitFor();
      await expectAccessible(page);
      await expectAccessibleMenu(page, 'puyo', 4);
      await stopClock(page);
      await page.goto('puyo?mode=stages');
      await board(page).waitFor();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await passUntilDialog(page);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await topOut(page);
      await expectAccessible(page);
    });

    test('every screen of the stacker is accessible', async ({ page }) => {
      await stopClock(page);
      await expectAccessibleMenu(page, 'stacker', 4);
      for (const mode of ['handling', 'free', 'dig10']) {
        await page.goto(`stacker?mode=${mode}`);
        await page.locator('canvas').first().waitFor();
        await passUntil(page, '[data-pose]');
        await expectAccessible(page);
      }
      await stacker.topOut(page);
      await passUntilDialog(page);
      await expectAccessible(page);
    });

    test('every screen of Sevens is accessible', async ({ page }) => {
      await stopClock(page);
      await page.goto('sevens');
      await page.getByRole('button', { name: /How to play|あそびかた/ }).click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expectAccessible(page);
      await sevens.openKnownDeal(page, { rules: { passes: 0 }, games: 2 });
      await sevens.held(page, 'joker').click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await sevens.playToTheEnd(page);
      await expectAccessible(page);
      await page.getByRole('link', { name: /^(Replay|リプレイ)$/ }).click();
      await page.locator('.deck').waitFor();
      await expectAccessible(page);
      await page.goto('sevens?mode=room');
      await expect(page.locator('summary')).toHaveCount(2);
      for (const summary of await page.locator('summary').all()) await summary.click();
      await expectAccessible(page);
    });

    test('every screen of the pentomino puzzle is accessible', async ({ page }) => {
      await expectAccessibleMenu(page, 'pentomino', 2);
      await page.goto('pentomino?mode=editor');
      await page.locator('[data-ways]').waitFor();
      for (const tab of await page.getByRole('radio').all()) {
        await tab.check();
        await expectAccessible(page);
      }
      await page.goto('pentomino?board=level1');
      await page.locator('.tools [aria-expanded]').click();
      await expectAccessible(page);
      await page.locator('.offer .button').nth(1).click();
      await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      await page.locator('dialog [href^="r/"]').click();
      await page.locator('.deck').waitFor();
      await expectAccessible(page);
    });

    test('every online screen is accessible', async ({ page, newVisitor }) => {
      const visit = async (path: string, selector: string) => {
        await page.goto(path);
        await page.locator(selector).first().waitFor();
        await expectAccessible(page);
      };
      await visit('account', 'form');
      await register(page, 'W'.repeat(16));
      await visit('account', '.panel h1');
      await visit('puyo?mode=quick', '.panel h1');
      await visit('puyo?mode=room', '.code');
      // The round is listed in public, and one win ends the match.
      await page.getByRole('switch').last().check();
      await page
        .getByRole('group')
        .filter({ has: page.locator('output') })
        .last()
        .getByRole('button')
        .first()
        .click();

      const friend = await newVisitor();
      await friend.goto(page.url());
      await friend.getByRole('button', { name: /Take the seat|対戦に参加する/ }).click();
      await page.locator('form .primary').click();
      await board(page).waitFor();
      await expectAccessible(page);
      await friend.keyboard.down('ArrowDown');
      await page.locator('dialog a').first().waitFor();
      await expectAccessible(page);

      await visit(await page.locator('dialog a').first().getAttribute('href'), '.lanes');
      await page.locator('.bar button').first().click();
      await expectAccessible(page);
      await visit('records', 'main li');
      await visit('rankings', '.boards');
      await visit('players', '.halves .panel');
      await visit('progress', '[data-figure] canvas');
      await visit(`u/${'W'.repeat(16)}`, 'main li');
    });
  });
}
