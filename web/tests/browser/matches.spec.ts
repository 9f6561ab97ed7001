import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAllSent, get, press, signIn } from '../support/account';
import { expectAccessible } from '../support/axe';
import { openStopped } from '../support/clock';
import { download } from '../support/download';
import { beginMatch, openRoom, register } from '../support/online';
import { inRepository } from '../support/programs';
import { topOut } from '../support/puyo';
import { fillStorage, secondFormat } from '../support/released';
import { expect, PHONE, test } from '../support/site';

test.use({ expectedErrors: /WebSocket|status of 404/ });

const rows = (page: Page) => page.getByRole('main').getByRole('listitem');
const scores = (page: Page) => page.getByRole('region', { name: 'Match' }).getByRole('listitem');
const places = (page: Page) => page.getByRole('group', { name: 'Rounds' }).locator('tbody tr');

/** Uploads a round of Puyo against the stacker in teams, as the last of a match. */
async function uploadParty(page: Page) {
  const file = inRepository('fixtures/v2/records/party-teams.json');
  const record = JSON.parse(readFileSync(file, 'utf8'));
  const { id } = await (await page.request.post('api/v1/records', { data: { record } })).json();
  const { places } = await get(page, `records/${id}`);
  await page.request.delete(`api/v1/records/${id}`);
  const scores = places.map((place, seat) => ({ seat, wins: 3 - place, points: 0 }));
  const match = { id: 'party', scoring: 'wins', goal: 2, endsMatch: true, scores };
  await page.request.post('api/v1/records', { data: { record, mode: 'party', match } });
}

test('a match on one device has one row and a page, and follows the account', async ({
  page,
  newVisitor,
}) => {
  await openStopped(page, 'puyo?mode=free');
  await topOut(page);
  await page.clock.resume();
  await page.goto('records?show=device');
  await expect(rows(page)).toHaveText([/First to 2.*0 wins.*Winner.*2 wins/s]);
  await press(page, 'Star');
  await page.getByRole('switch', { name: 'Starred only' }).check();
  await page.getByRole('link', { name: 'See the match' }).click();
  await expect(scores(page)).toHaveText([/You.*0 wins/s, /Winner.*2 wins/s]);
  await expect(places(page)).toHaveText([/2\s*2\s*$/, /1\s*1\s*$/]);
  const match = page.url();

  await page.getByRole('link', { name: 'Round 1', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Previous round' })).toBeDisabled();
  await page.getByRole('link', { name: 'Next round' }).click();
  await page.getByRole('link', { name: 'Round 2 of 2' }).click();
  await expect(page).toHaveURL(match);

  // Dropping every pair in one column ends in a blunder.
  await page.locator('[data-review="done"]').waitFor();
  const moment = page.getByRole('link', { name: /Round 2, move/ }).first();
  const [, grade, move] = /(\w+) · Round 2, move (\d+)/.exec(await moment.innerText());
  await moment.click();
  await expect(page.getByRole('heading', { name: `${grade} Move ${move}` })).toBeVisible();
  // On a phone, the steps are right above the graph's slider.
  await page.setViewportSize(PHONE.viewport);
  await page.getByRole('link', { name: 'Previous round' }).click();
  await expect(page.getByRole('link', { name: 'Round 1 of 2' })).toBeVisible();
  await expect(page).toHaveURL(/\?review&seat=0/);

  await signIn(page, 'Aoi', 'Register');
  await expectAllSent(page);
  const phone = await newVisitor();
  await signIn(phone, 'Aoi');
  await phone.goto('records?show=mine');
  await phone.getByRole('link', { name: 'See the match' }).click();
  await expect(scores(phone)).toHaveText([/Aoi.*0 wins/s, /Winner.*2 wins/s]);
  const stranger = await newVisitor();
  await stranger.goto(phone.url());
  await stranger.getByRole('heading', { name: 'No such match' }).waitFor();
});

test('a browser’s rounds and matches of format 2 open, and survive a file', async ({
  page,
  newVisitor,
}) => {
  await fillStorage(page, secondFormat);
  for (const [[, shelf, id]] of secondFormat.entries) {
    if (shelf !== 'round') continue;
    await page.goto(`r/${id}`);
    await expect(page.getByRole('button', { name: /^(Pause|Play)$/ })).toBeVisible();
  }
  await page.goto('sevens');
  await page.getByRole('link', { name: 'Continue' }).waitFor();

  await page.goto('account');
  const [name, text] = await download(page, 'Save all to a file');
  const other = await newVisitor();
  await other.goto('account');
  await other
    .locator('[type=file]')
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
  await other.getByRole('status').filter({ hasText: /5/ }).waitFor();
  for (const browser of [page, other]) {
    await browser.goto('records?show=device');
    await expect(rows(browser)).toHaveText([
      /Sevens/,
      /Puyo.*0 wins.*2 wins/s,
      /Stacker/,
      /Pentomino/,
    ]);
  }
});

test('a private match is open by its link, in its player’s profile, and at its closed room', async ({
  page,
  newVisitor,
}) => {
  const [friend, stranger] = [await newVisitor(), await newVisitor()];
  await register(page, 'Aoi');
  await register(friend, 'Ren');
  const code = await openRoom(page);
  await beginMatch(page, friend);
  await friend.keyboard.down('ArrowDown');
  await expect
    .poll(async () => (await get(page, 'matches?mine=true')).rows[0]?.match.isOver, {
      timeout: 90_000,
    })
    .toBe(true);
  for (const player of [page, friend])
    await player.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect.poll(async () => (await get(page, `rooms/${code}`)).error).toBe('notFound');

  await page.goto(`room/${code}`);
  await expect(page.getByRole('main')).toContainText(/You won the match.*2 wins.*Ren.*0 wins/s);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'See the match' }).click();
  await stranger.goto(page.url());
  await stranger.getByRole('link', { name: 'Round 1', exact: true }).click();
  await stranger.getByRole('link', { name: 'Next round' }).click();
  await stranger.getByRole('link', { name: 'Round 2 of 2' }).waitFor();

  await page.goto('u/Aoi');
  await expect(page.getByRole('row', { name: /Ren/ })).toHaveText(/1 won, 0 lost.*2 won, 0 lost/s);
  await expect(rows(page)).toHaveCount(1);
  await expectAccessible(page);
  await stranger.goto('u/Aoi');
  await stranger.getByText('No records here yet.').waitFor();
  await expect(stranger.getByRole('table')).toHaveCount(0);
});

test.describe('a player who closes the page during a match', () => {
  test.use({ timeouts: { countdown: 600, tick: 100, forfeit: 2000, seat_hold: 2000 } });

  test('is told how it ended, while the room is still open', async ({ page, newVisitor }) => {
    const friend = await newVisitor();
    const code = await openRoom(page);
    await beginMatch(page, friend);
    friend.on('dialog', (question) => question.accept());
    await friend.goto('api/v1/me');
    const isSeated = async () => (await get(friend, 'lobby')).ownRoom !== null;
    await expect.poll(isSeated).toBe(false);
    await friend.goto(`room/${code}`);
    const notice = friend.getByRole('dialog', { name: 'You forfeited the match' });
    await expect(notice.getByRole('listitem')).toHaveText([/Winner.*1 win/s, /You.*0 wins/s]);
    await expectAccessible(friend);
    await notice.getByRole('link', { name: 'See the match' }).click();
    await expect(friend.getByText('The match ended by forfeit.')).toBeVisible();
  });
});

test(
  'a party’s match shows its teams, is found by either game, and reviews any seat',
  { tag: '@slow' },
  async ({ page }) => {
    await register(page, 'Aoi');
    await uploadParty(page);
    for (const game of ['puyo', 'stacker']) {
      await page.goto(`records?show=mine&game=${game}`);
      await expect(rows(page)).toHaveText([/Puyo × Stacker/]);
    }
    await page.getByRole('link', { name: 'See the match' }).click();
    await expect(scores(page)).toHaveText([/Place 1/, /Place 1/, /Place 2/, /Place 2/]);
    await expect(scores(page).getByRole('img', { name: 'Red team' })).toHaveCount(2);
    await page.getByLabel('Player').selectOption('3');
    await page.locator('[data-review="done"]').waitFor();
    const moment = page.getByRole('link', { name: /Round 1, move/ }).first();
    const [, grade, move] = /(\w+) · Round 1, move (\d+)/.exec(await moment.innerText());
    await moment.click();
    await expect(page.getByRole('heading', { name: `${grade} Move ${move}` })).toBeVisible();
    await expect(page).toHaveURL(/seat=3/);
  },
);

for (const [name, appearance] of Object.entries({
  'desktop, light, English': {},
  'phone, dark, Japanese': { ...PHONE, colorScheme: 'dark', locale: 'ja-JP' },
} as const)) {
  test.describe(name, { tag: '@slow' }, () => {
    test.use(appearance);

    test('a match’s row, page and steps are accessible', async ({ page }) => {
      await register(page, 'W'.repeat(16));
      await uploadParty(page);
      await page.goto('records?show=mine');
      await rows(page).waitFor();
      await expectAccessible(page);
      await page.locator('[href^="m/"]').click();
      await page.locator('[data-review] li').first().waitFor();
      await expectAccessible(page);
      await page.locator('th a').click();
      await page.locator('.deck nav').waitFor();
      await expectAccessible(page);
    });
  });
}
