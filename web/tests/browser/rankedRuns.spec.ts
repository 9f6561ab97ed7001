// These play in real time, since the server ranks a run only if it took as long as its record says.

import type { Page } from '@playwright/test';
import { get, press } from '../support/account';
import { openStopped, pass, passUntilDialog, passUntilPiece } from '../support/clock';
import { test } from '../support/line';
import { register } from '../support/online';
import { expect } from '../support/site';
import { place, playRound, topOut } from '../support/stacker';

test.use({ viewport: { width: 800, height: 600 }, frameMs: 50 });
test.beforeEach(({ page }) => register(page, 'Aoi'));

const verdict = (page: Page) => page.getByRole('dialog').getByRole('status');

test('a run that ends offline is sending, and then ranked, though its first answer is lost', async ({
  page,
  line,
  server,
}) => {
  await page.goto('stacker?mode=ultra');
  await passUntilPiece(page);
  line.cut();
  await topOut(page);
  await expect(verdict(page)).toContainText('Sending…');
  line.loseAnswers();
  const board = async () =>
    (await (await fetch(`${server.url}api/v1/leaderboards/stacker/ultra`)).json()).entries;
  await expect.poll(board, { timeout: 15_000 }).toHaveLength(1);
  await expect(verdict(page)).toContainText('Sending…');
  line.mend();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(verdict(page)).toHaveText('Ranked: this is your best.');
  expect((await get(page, 'records?mine=true')).records).toHaveLength(1);
});

test('a run says at once that it cannot count, without an answer or after a long pause', async ({
  page,
  line,
}) => {
  await openStopped(page, 'stacker?mode=ultra');
  await page.keyboard.press('Escape');
  await pass(page, 14_000);
  await expect(page.getByRole('dialog')).toContainText('more than 15 seconds');
  await pass(page, 3000);
  await expect(page.getByRole('dialog')).toContainText('Not ranked: it was paused for too long.');

  line.cut();
  await page.keyboard.press('r');
  await expect(page.getByText('Not ranked: the server did not answer.')).toBeVisible();
  await topOut(page);
  await passUntilDialog(page);
  await expect(verdict(page)).toHaveText('Not ranked: the server did not answer.');
});

test(
  '40 lines is ranked after many retries of Ultra, which each ask for one seed',
  { tag: '@slow' },
  async ({ page }) => {
    const other = await page.context().newPage();
    let tickets = 0;
    page
      .context()
      .on('request', (request) => (tickets += Number(request.url().endsWith('/tickets'))));
    await page.goto('stacker?mode=sprint');
    await passUntilPiece(page);
    await other.goto('stacker?mode=ultra');
    await other.locator('[data-seat]').waitFor();
    for (let retry = 0; retry < 10; retry++)
      await Promise.all([other.waitForResponse(/tickets/), other.keyboard.press('r')]);
    await other.close();
    await playRound(page);
    await expect(verdict(page)).toHaveText('Ranked: this is your best.');
    expect(tickets).toBe(12);
  },
);

test(
  'a ranked best is labelled, and the next best takes its place after a warning',
  { tag: '@slow' },
  async ({ page }) => {
    await page.goto('stacker?mode=ultra');
    await topOut(page);
    await expect(verdict(page)).toHaveText('Ranked: this is your best.');
    const [first] = (await get(page, 'leaderboards/stacker/ultra')).entries;
    await page.keyboard.press('r');
    await passUntilPiece(page);
    for (const side of ['ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowRight'])
      await place(page, ...Array(4).fill(side), 'Space');
    await topOut(page);
    await expect(verdict(page)).toHaveText('Ranked: this is your best.');

    for (const show of ['mine', 'device']) {
      await page.goto(`records?show=${show}`);
      await expect(page.getByRole('listitem')).toHaveText([/In the rankings/, /Private/]);
    }
    await page
      .getByRole('link', { name: /^Replay/ })
      .first()
      .click();
    await press(page, 'Share and download', 'Delete this record');
    await expect(page.getByRole('alert')).toContainText(
      'Your next best ranked run takes its place',
    );
    await press(page, 'Yes, delete it for good');
    await expect(page.getByRole('listitem')).toHaveText([/In the rankings/]);
    expect((await get(page, 'leaderboards/stacker/ultra')).entries).toEqual([first]);
  },
);
