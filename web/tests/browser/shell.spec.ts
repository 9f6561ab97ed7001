import type { Page } from '@playwright/test';
import { register } from '../support/online';
import { topOut } from '../support/puyo';
import * as sevens from '../support/sevens';
import { board, expect, PHONE, save, test } from '../support/site';
import { expectSound } from '../support/axe';
import * as stacker from '../support/stacker';

/** A game's page, and each dialog that opens from it. */
async function expectSoundMenu(page: Page, game: string, dialogs: number) {
  await page.goto(game);
  const openers = page.locator('button.tile, .title button, header button:last-child');
  await expect(openers).toHaveCount(dialogs);
  await expectSound(page);
  for (const opener of await openers.all()) {
    await opener.click();
    await page.getByRole('dialog').waitFor();
    await expectSound(page);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
}

const LOOKS = {
  'desktop, light, English': {},
  'phone, dark, Japanese': { ...PHONE, colorScheme: 'dark', locale: 'ja-JP' },
} as const;

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use({ ...look, contextOptions: { reducedMotion: 'reduce' } });

    test('every screen passes axe and fits the window', async ({ page }) => {
      test.setTimeout(120_000);
      await page.goto('');
      await page.locator('canvas').first().waitFor();
      await expectSound(page);
      await expectSoundMenu(page, 'puyo', 5);
      await page.goto('puyo?mode=stages');
      await board(page).waitFor();
      await expectSound(page);
      await page.keyboard.press('Escape');
      await expectSound(page);
      await page.keyboard.press('Escape');
      await topOut(page);
      await expectSound(page);
    });

    test('so does every screen of the stacker', async ({ page }) => {
      test.setTimeout(120_000);
      await expectSoundMenu(page, 'stacker', 6);
      for (const mode of ['handling', 'free', 'dig10']) {
        await page.goto(`stacker?mode=${mode}`);
        await page.locator('[data-pose]').first().waitFor();
        await expectSound(page);
      }
      await stacker.topOut(page);
      await page.getByRole('dialog').waitFor();
      await expectSound(page);
    });

    test('so does every screen of Sevens', async ({ page }) => {
      await page.goto('sevens');
      await page.locator('.menu > .row button').click();
      await expectSound(page);
      await page.keyboard.press('Escape');
      await expectSound(page);
      await sevens.openKnownDeal(page, { rules: { passes: 0 }, games: 2 });
      await sevens.held(page, 'joker').click();
      await expectSound(page);
      await page.keyboard.press('Escape');
      await sevens.playToTheEnd(page);
      await expectSound(page);
      await page.getByRole('link', { name: /^(Replay|リプレイ)$/ }).click();
      await page.locator('.deck').waitFor();
      await expectSound(page);
      await page.goto('sevens?mode=room');
      await page.locator('summary').click();
      await expectSound(page);
    });

    test('so does every screen of the pentomino puzzle', async ({ page }) => {
      await expectSoundMenu(page, 'pentomino', 3);
      await page.goto('pentomino?mode=editor');
      await page.locator('[data-ways]').waitFor();
      for (const tab of await page.getByRole('radio').all()) {
        await tab.check();
        await expectSound(page);
      }
      await page.goto('pentomino?board=level1');
      await page.locator('.tools [aria-expanded]').click();
      await expectSound(page);
      await page.locator('.offer .button').last().click();
      await page.getByRole('dialog').waitFor();
      await expectSound(page);
      await page.locator('dialog [href^="r/"]').click();
      await page.locator('.deck').waitFor();
      await expectSound(page);
    });

    test('so does every online screen', async ({ page, newVisitor }) => {
      test.setTimeout(120_000);
      const visit = async (path: string, selector: string) => {
        await page.goto(path);
        await page.locator(selector).first().waitFor();
        await expectSound(page);
      };
      await visit('account', 'form');
      await register(page, 'W'.repeat(16));
      await visit('account', '.panel h1');
      await visit('puyo?mode=quick', '.panel h1');
      await visit('puyo?mode=room', '.code');

      const friend = await newVisitor();
      await friend.goto(page.url());
      await friend.getByRole('button', { name: /Take the seat|対戦に参加する/ }).click();
      await page.locator('form .primary').click();
      await board(page).waitFor();
      await expectSound(page);
      await friend.keyboard.down('ArrowDown');
      await page.locator('dialog a').first().waitFor({ timeout: 40_000 });
      await expectSound(page);

      await visit(await page.locator('dialog a').first().getAttribute('href'), '.lanes');
      await page.locator('.bar button').first().click();
      await expectSound(page);
      await visit('records', 'main li');
      await visit('rankings', '.boards');
      await visit(`u/${'W'.repeat(16)}`, 'main li');
    });
  });
}

test('in play, nothing overlaps or leaves the window, whatever its shape', async ({ page }) => {
  await save(page, 'settings', { touchButtons: 'on', name: 'W'.repeat(16) });
  const modes = ['free', 'duo', 'practice'];
  for (const mode of ['puyo', 'stacker'].flatMap((game) =>
    modes.map((one) => `${game}?mode=${one}`),
  )) {
    await page.goto(mode);
    await board(page).waitFor();
    for (const [width, height] of [
      [1440, 900],
      [390, 844],
      [360, 560],
      [844, 390],
      [768, 1024],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = () =>
        page
          .locator('.stage > :not(.thumbs, .hints, [role=timer], dialog), .thumbs > *')
          .evaluateAll((parts) =>
            parts.flatMap((part, index) => {
              const box = part.getBoundingClientRect();
              const isOutside =
                box.left < -1 ||
                box.top < -1 ||
                box.right > innerWidth + 1 ||
                box.bottom > innerHeight + 1;
              const overlapped = parts.slice(0, index).filter((other) => {
                const { left, top, right, bottom } = other.getBoundingClientRect();
                return (
                  Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top) >
                  1
                );
              });
              return isOutside || overlapped.length > 0
                ? [[part, ...overlapped].map((one) => one.className)]
                : [];
            }),
          );
      await expect
        .poll(faults, { message: `${mode} at ${width} × ${height}`, timeout: 3000 })
        .toEqual([]);
    }
  }
});

test('the home page shows all four games at once, and a live one', async ({ page }) => {
  await page.goto('');
  await expect(page.locator('article').nth(3)).toBeInViewport({ ratio: 1 });
  // With two cards to a row, a canvas has the size that the figures below are for.
  await page.setViewportSize({ width: 1200, height: 900 });
  const picture = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL().length);
  // An empty canvas is about 2 KB, and a field of puyos many times that.
  await expect.poll(picture).toBeGreaterThan(20_000);
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('the site starts in Japanese, and language and theme can be changed for good', async ({
    page,
  }) => {
    await page.goto('puyo?mode=practice');
    await expect(page.locator('.plate bdi')).toHaveText('名無しさん');
    await page.goto('puyo');
    await page.getByRole('button', { name: 'English' }).click();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(20, 26, 56)');
  });
});

test('damaged saves fall back to the defaults, and what is sound is kept', async ({ page }) => {
  await save(page, 'settings', { name: 'Aoi', language: 'xx', volume: 'loud' });
  await save(page, 'puyo.options', '{"colours":');
  await save(page, 'puyo.best', {
    stages: [null, { began: 1, table: 'tsu 4', name: 'Ren', stage: 3, score: 1234 }],
  });
  await page.goto('puyo');
  await expect(page.getByRole('listitem')).toHaveText([/Ren\s+Stage 3\s+1,234/]);
  await page.getByRole('link', { name: /Practice/ }).click();
  await expect(page.locator('.plate bdi')).toHaveText('Aoi');
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
});

test('a browser without WebAssembly SIMD is told so', async ({ page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  for (const path of ['', 'puyo']) {
    await page.goto(path);
    await expect(page.getByRole('alert')).toContainText('WebAssembly SIMD');
  }
});

test.describe('when something is missing', () => {
  test.use({ expectedErrors: /Failed to load resource|worker script/ });

  test('an unknown address leads home', async ({ page }) => {
    await page.goto('no/such/page');
    await page.getByRole('link', { name: 'Go to the home page' }).click();
    await expect(page.getByRole('link', { name: 'Play Puyo' })).toBeVisible();
  });

  for (const part of ['*.wasm', 'cpu.worker*']) {
    test(`a failed download of ${part} says so, and can be tried again`, async ({
      page,
      context,
    }) => {
      await context.route(`**/${part}`, (route) => route.abort());
      await page.goto('puyo?mode=stages');
      await expect(page.getByRole('alert')).toContainText('could not be loaded');
      await context.unrouteAll();
      await page.getByRole('button', { name: 'Try again' }).click();
      await expect(board(page)).toHaveAttribute('data-pose', '2 up');
    });
  }
});

test.describe('under a path', () => {
  test.use({ serverFlags: ['--public-url=https://example.org/club'] });

  test('every request and link stays under it', async ({ page }) => {
    const paths: string[] = [];
    page.on('request', (request) => paths.push(new URL(request.url()).pathname));
    await page.goto('club');
    await page.getByRole('link', { name: 'Play Puyo' }).click();
    await page.getByRole('link', { name: /Stages/ }).click();
    await expect(board(page, 1)).toHaveAttribute('data-pose');
    await page.goBack();
    await expect(page).toHaveURL(/\/club\/puyo$/);
    expect(paths.filter((path) => !path.startsWith('/club'))).toEqual([]);
  });
});

test('settings that are opened while a page loads stay open', async ({ page }) => {
  await page.goto('');
  const request = new Promise((resolve) => page.route('**/RankingsPage-*.js', resolve));
  await page.getByRole('link', { name: 'Rankings' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await (await request).continue();
  await page.getByRole('heading', { name: 'Rankings' }).waitFor({ state: 'attached' });
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});
