import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { playAllFour } from '../support/allGames';
import { passUntilPiece } from '../support/clock';
import { openStillPractice, topOut } from '../support/puyo';
import { board, expect, test as base } from '../support/site';
import { waitForReview } from '../support/study';

/** `release` is a proxy in front of the site, which can make the site look like its next version. */
const test = base.extend({
  serviceWorkers: 'allow',
  expectedErrors: /Failed to load resource/,
  release: async ({ server }, use) => {
    const release = { number: 1, url: '' };
    const proxy = createServer(async (request, response) => {
      const answer = await fetch(new URL(request.url, server.url)).catch(() => undefined);
      // A test may end, and stop its server, in the middle of a download.
      const bytes = await answer?.arrayBuffer().catch(() => undefined);
      if (!bytes) return response.destroy();
      const body = Buffer.from(bytes)
        .toString('latin1')
        .replace('"version":"', request.url === '/worker.js' ? `$&${release.number}` : '$&')
        .replace('<html lang', `<html data-release="${release.number}" lang`);
      response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
      response.end(body, 'latin1');
    }).listen(0, '127.0.0.1');
    await once(proxy, 'listening');
    release.url = `http://127.0.0.1:${proxy.address().port}/`;
    await use(release);
    proxy.close().closeAllConnections();
  },
});

const waitForServiceWorker = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);
const expectHtml = (page: Page) => expect(page.locator('html'));

test.describe(() => {
  test.use({ serverFlags: ['--public-url', 'http://127.0.0.1/club'] });
  const subpathTest = test.extend({ baseURL: ({ server }, use) => use(`${server.url}club/`) });

  subpathTest(
    'after one visit it can be installed, and all four games and a review need no server',
    { tag: '@slow' },
    async ({ page, server }) => {
      await page.goto('');
      await waitForServiceWorker(page);
      const devtools = await page.context().newCDPSession(page);
      const { errors, manifest } = await devtools.send('Page.getAppManifest');
      expect([errors, manifest.startUrl, manifest.display]).toEqual([
        [],
        page.url(),
        'kStandalone',
      ]);
      const widths = manifest.icons.map(async ({ url }) =>
        (await (await page.request.get(url)).body()).readUInt32BE(16),
      );
      expect(await Promise.all(widths)).toEqual([192, 512]);

      await devtools.send('Network.clearBrowserCache');
      await server.stop();
      await playAllFour(page);
      await page.goto('stacker?mode=sprint');
      await passUntilPiece(page);
      await page.goto('puyo?mode=stages&from=2');
      await topOut(page);
      await page.getByRole('link', { name: 'Review', exact: true }).click();
      await waitForReview(page);
    },
  );
});

const updateTest = test.extend({ baseURL: ({ release }, use) => use(release.url) });

updateTest(
  'a new version waits for the game to end, in each tab',
  { tag: '@slow' },
  async ({ page, release }) => {
    await page.goto('');
    await waitForServiceWorker(page);
    await openStillPractice(page);
    const other = await page.context().newPage();
    await other.goto('records');
    release.number = 2;
    await other.evaluate(async () => {
      const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    await expectHtml(other).toHaveAttribute('data-release', '1');
    await other.locator('header a[href="./"]').click();
    await expectHtml(other).toHaveAttribute('data-release', '2');
    await other.close();

    await page.keyboard.press('x');
    await expect(board(page)).toHaveAttribute('data-pose', '2 right');
    await expectHtml(page).toHaveAttribute('data-release', '1');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').getByRole('link').last().click();
    await expectHtml(page).toHaveAttribute('data-release', '2');
    await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  },
);

updateTest('a page too old for the server gets the newest at once', async ({ page, release }) => {
  await page.goto('puyo');
  await waitForServiceWorker(page);
  await page.route('**/api/v1/guests', (route) =>
    route.fulfill({ json: { id: 1, name: '', isGuest: true } }),
  );
  await page.routeWebSocket(/socket/, (socket) => {
    socket.send(JSON.stringify({ type: 'closed', reason: 'stale', detail: '' }));
  });
  release.number = 2;
  await page.goto('puyo?mode=quick');
  await expectHtml(page).toHaveAttribute('data-release', '2');
});
