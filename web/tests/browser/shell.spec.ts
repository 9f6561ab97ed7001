import { stopClock } from '../support/clock';
import { openMore, startStages } from '../support/menus';
import { allowMotion, board, expect, save, test } from '../support/site';

test(
  'in play, nothing overlaps or leaves the window, whatever its shape',
  { tag: '@slow' },
  async ({ page }) => {
    await stopClock(page);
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
            .locator('.stage > :not(.backdrop, .thumbs, .hints, [role=timer], dialog), .thumbs > *')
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
                    Math.min(
                      right - box.left,
                      box.right - left,
                      bottom - box.top,
                      box.bottom - top,
                    ) > 1
                  );
                });
                return isOutside || overlapped.length > 0
                  ? [[part, ...overlapped].map((one) => one.className)]
                  : [];
              }),
            );
        await expect.poll(faults, `${mode} at ${width} × ${height}`).toEqual([]);
      }
    }
  },
);

test('the home page shows all four games at once, and draws a game in play', async ({ page }) => {
  await allowMotion(page);
  await page.goto('');
  await expect(page.locator('article').nth(3)).toBeInViewport({ ratio: 1 });
  const picture = () =>
    page
      .locator('canvas')
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL().length);
  // An empty canvas is about 1 KB, and a field of puyos many times that.
  await expect.poll(picture).toBeGreaterThan(10_000);
});

test('a game’s page fetches no other game’s page', async ({ page }) => {
  const games = ['puyo', 'stacker', 'sevens', 'pentomino'];
  for (const game of games) {
    await page.goto(game);
    await page.getByRole('button', { name: 'How to play' }).waitFor();
    const urls = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    const isFetched = (id) => urls.some((url) => new RegExp(`/${id}-.{7}\\.js$`).test(url));
    expect(games.filter(isFetched)).toEqual([game]);
  }
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('the site starts in Japanese, and language and theme are kept once they are changed', async ({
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

test('damaged saves fall back to the defaults, and their valid parts are kept', async ({
  page,
}) => {
  await save(page, 'settings', { name: 'Aoi', language: 'xx', volume: 'loud' });
  await save(page, 'puyo.options', '{"colours":');
  await save(page, 'puyo.best', {
    stages: [null, { began: 1, table: 'tsu 4', name: 'Ren', stage: 3, score: 1234 }],
  });
  await page.goto('puyo');
  await openMore(page);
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
    await expect(page.getByRole('link', { name: 'Puyo', exact: true })).toBeVisible();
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
    await page.getByRole('link', { name: 'Puyo', exact: true }).click();
    await startStages(page);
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
