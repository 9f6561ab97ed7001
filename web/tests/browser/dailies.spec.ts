import type { Page } from '@playwright/test';
import { get, logOut, press, signIn } from '../support/account';
import { test } from '../support/line';
import { register } from '../support/online';
import {
  daily,
  open,
  piece,
  placeByMouse,
  placed,
  solutionOf,
  solvedRecord,
} from '../support/pentomino';
import { storeAsFirstRelease } from '../support/released';
import { openMore } from '../support/menus';
import { expect } from '../support/site';

const DAY_MS = 86_400_000;
const today = () => Math.floor(Date.now() / DAY_MS);
const solved = (page: Page) => page.getByRole('dialog', { name: 'Solved' });
const card = (page: Page) => page.locator('section', { hasText: 'Daily puzzle' });
const ranking = async (page: Page, day: number) =>
  (await get(page, `leaderboards/pentomino/daily-${day}`)).entries;

test.use({ viewport: { width: 900, height: 700 } });

/** Returns the day of the puzzle that is open. */
async function openedDay(page: Page) {
  await expect(page).toHaveURL(/day=/);
  await piece(page, 0).waitFor();
  return Number(new URL(page.url()).searchParams.get('day'));
}

async function solve(page: Page, day: number, from = 0) {
  for (const move of solutionOf(daily(day)).slice(from)) await placeByMouse(page, move);
}

test('a daily that is played offline is ranked with its own time, and is solved on a second device', async ({
  page,
  line,
  newVisitor,
}) => {
  await register(page, 'Aoi');
  await page.clock.install();
  await page.goto('pentomino', { waitUntil: 'networkidle' });
  line.cut();
  await card(page).getByRole('link', { name: 'Start' }).click();
  const day = await openedDay(page);
  await solve(page, day);
  await expect(solved(page)).toContainText('Sending…');
  const time = await solved(page).locator('.result strong').innerText();
  await page.clock.fastForward(60_000);
  line.mend();
  await page.clock.fastForward(30_000);
  await expect(solved(page)).toContainText(/It is on .* leaderboard./);
  await expect(solved(page).locator('.result strong')).toHaveText(time);
  const [{ value }] = await ranking(page, day);
  expect(`0:${String(Math.floor(value / 1000)).padStart(2, '0')}`).toBe(time);

  const phone = await newVisitor();
  await signIn(phone, 'Aoi');
  await phone.goto('pentomino');
  await expect(card(phone)).toContainText(new RegExp(`Solved!.*${time}`, 's'));
  await openMore(phone);
  await press(phone, 'Collection');
  await expect(phone.getByRole('heading', { name: /^Daily puzzle, \w+ \d+, 20/ })).toBeVisible();
  await phone.goto('u/Aoi');
  await expect(phone.locator('section', { hasText: 'Dailies ranked' })).toContainText(time);
});

test('a daily that only the server knows to be ranked shows as solved', async ({ page }) => {
  await register(page, 'Aoi');
  const data = { record: solvedRecord(daily(today()), 42_000), waitedMillis: 0 };
  await page.request.post('api/v1/records', { data });
  await page.goto('pentomino?mode=daily');
  await expect(page.locator('.news')).toContainText('Solved in 0:42.');
  await page.goto('pentomino');
  await expect(card(page)).toContainText(/Solved!.*0:42/s);
});

test('a guest’s daily is ranked once they log in, and the next account has its own', async ({
  page,
  newVisitor,
}) => {
  for (const name of ['Aoi', 'Ren']) await register(await newVisitor(), name);
  await page.goto('pentomino?mode=daily');
  const day = await openedDay(page);
  await solve(page, day);
  await solved(page).getByRole('link', { name: 'Log in to be ranked.' }).click();
  await signIn(page, 'Aoi');
  await press(page, 'Add them to my account');
  await expect.poll(() => ranking(page, day)).toMatchObject([{ name: 'Aoi' }]);

  await logOut(page);
  await signIn(page, 'Ren');
  await page.goto('pentomino');
  await expect(card(page)).not.toContainText(/Solved|\d:\d\d/);
  await card(page).getByRole('link', { name: 'Start' }).click();
  await solve(page, await openedDay(page));
  await expect(solved(page)).toContainText(/It is on .* leaderboard./);
  expect(await ranking(page, day)).toHaveLength(2);
});

test('a daily that was begun before midnight can be finished after it', async ({ page }) => {
  const day = today();
  await page.clock.setFixedTime((day + 1) * DAY_MS - 30_000);
  await page.goto('pentomino?mode=daily');
  await openedDay(page);
  await page.clock.setFixedTime((day + 1) * DAY_MS - 20_000);
  await placeByMouse(page, solutionOf(daily(day))[0]);
  await page.clock.setFixedTime((day + 1) * DAY_MS + 15_000);
  await page.reload();
  await expect(placed(page)).toHaveCount(1);
  await page.goto('pentomino');
  await card(page)
    .getByRole('link', { name: /^Continue: Daily puzzle/ })
    .click();
  await expect(placed(page)).toHaveCount(1);
  await solve(page, day, 1);
  await expect(solved(page)).toContainText('0:45');
});

test('moves in a second tab reach the first, and outlive its reload', async ({ page }) => {
  const moves = await open(page, 'classic');
  await placeByMouse(page, moves[0]);
  const second = await page.context().newPage();
  await open(second, 'classic');
  await placeByMouse(second, moves[1]);
  await expect(placed(page)).toHaveCount(2);
  await page.reload();
  await expect(placed(page)).toHaveCount(2);
  await expect(placed(second)).toHaveCount(2);
});

test('the collection dates a daily that the first release kept', async ({ page }) => {
  const [day, link] = [20_814, daily(20_814)];
  const record = solvedRecord(link, 5000);
  const entry = {
    id: 'local-1',
    game: 'pentomino',
    mode: 'daily',
    playedAt: (day + 1) * DAY_MS + 5,
    seats: [],
  };
  await storeAsFirstRelease(page, {
    localStorage: {
      'asobiba.pentomino.collection': JSON.stringify({
        all: [{ link, solutions: [{ key: 'A', millis: 5000 }] }],
      }),
    },
    rounds: [{ entry, text: JSON.stringify(record), owner: null }],
  });
  await page.goto('pentomino');
  await openMore(page);
  await press(page, 'Collection');
  await expect(page.getByRole('heading', { name: 'Daily puzzle, Dec 27, 2026' })).toBeVisible();
});
