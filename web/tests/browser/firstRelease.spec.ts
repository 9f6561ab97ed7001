import { placed } from '../support/pentomino';
import { released } from '../support/released';
import { board, expect, test } from '../support/site';

test.use({ viewport: { width: 800, height: 600 } });

test.beforeEach(async ({ page }) => {
  // This page has none of the site's code, so the database is created as that release left it.
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('blank');
  await page.evaluate(async ({ localStorage: entries, rounds }) => {
    Object.assign(localStorage, entries);
    const opening = indexedDB.open('asobiba', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('rounds');
      for (const round of rounds) store.put(round, round.entry.id);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, released);
});

test('the first release’s unfinished games go on, and its mistakes can be retried', async ({
  page,
}) => {
  await page.goto('sevens');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page.getByRole('heading', { name: 'Game 2 of 3' })).toBeVisible();
  await page.goto('pentomino?board=6x10');
  await expect(placed(page)).toHaveCount(3);
  await page.goto('pentomino');
  await expect(page.getByText('1 of 16,146 found')).toBeVisible();
  await page.goto('study');
  await expect(page.getByRole('link', { name: /^1 ?Solved/ })).toBeVisible();
  await page.goto('study/mistakes');
  await expect(board(page)).toHaveAttribute('data-field', /[A-Z]/);
});

test('the first release’s rounds are listed, and each replays', async ({ page }) => {
  await page.goto('records?show=device');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(released.rounds.length);
  for (const { entry } of released.rounds) {
    await page.goto(`r/${entry.id}`);
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  }
});
