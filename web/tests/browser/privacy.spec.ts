import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { press } from '../support/account';
import { openStopped } from '../support/clock';
import { beginMatch, openRoom, PASSWORD, register } from '../support/online';
import { inRepository } from '../support/programs';
import { topOut } from '../support/puyo';
import { expect, test } from '../support/site';

test.use({
  viewport: { width: 800, height: 600 },
  expectedErrors: /status of 40[14]|ERR_INTERNET_DISCONNECTED/,
});

const records = async (page: Page, query = '') =>
  (await (await page.request.get(`api/v1/records?${query}`)).json()).records;

const DELETE = ['Delete this record', 'Yes, delete it for good'];

/** Plays a round and shares it, and leaves the share dialog open. */
async function playAndShare(page: Page) {
  await openStopped(page, 'puyo?mode=practice');
  await topOut(page);
  await page.getByRole('link', { name: 'Replay' }).click();
  await press(page, 'Share and download', 'Share publicly');
  await page.getByRole('button', { name: 'Copy' }).waitFor();
  expect(await records(page)).toHaveLength(1);
}

async function expectNoCopy(page: Page) {
  await expect(page).toHaveURL(/records\?show=/);
  expect([await records(page), await records(page, 'mine=true')]).toEqual([[], []]);
  await page.goto('records?show=device');
  await page.getByText('No records here yet.').waitFor();
}

test(
  'a private room’s round is listed only for its players, opens by its link, and a player can remove their name',
  { tag: '@slow' },
  async ({ page, newVisitor }) => {
    const [friend, stranger] = [await newVisitor(), await newVisitor()];
    await register(page, 'Aoi');
    await openRoom(page);
    await page.getByText('Others can see one only by its link.').waitFor();
    await beginMatch(page, friend);
    await friend.keyboard.press('Escape');
    await press(friend, 'Leave and forfeit');
    const link = await page.getByRole('link', { name: 'Round 1' }).getAttribute('href');
    for (const list of ['records', 'u/Aoi']) {
      await stranger.goto(list);
      await stranger.getByText('No records here yet.').waitFor();
    }
    await page.goto('u/Aoi');
    await expect(page.getByRole('listitem')).toHaveText([/Private room.*Private/s]);
    await stranger.goto(link);
    await stranger.getByText('Aoi').first().waitFor();

    await page.goto(link);
    await press(
      page,
      'Share and download',
      'Take my name off this record',
      'Yes, take my name off',
    );
    await page.getByText('1P Anonymous').first().waitFor();
    await stranger.reload();
    await stranger.getByText('1P Anonymous').first().waitFor();
    expect(await records(page, 'mine=true')).toMatchObject([{ hasOwnName: false }]);
  },
);

test('deleting a shared round deletes both copies, and says so while the server’s must wait', async ({
  page,
  context,
}) => {
  await playAndShare(page);
  // The page of records must have loaded once.
  const replay = page.url();
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Back to the records' }).click();
  await page.getByRole('link', { name: /^Replay/ }).click();
  await expect(page).toHaveURL(replay);
  await press(page, 'Share and download');
  await context.setOffline(true);
  await press(page, ...DELETE);
  const notice = page.getByText('the server still has what you deleted');
  await expect(notice).toBeVisible();
  await context.setOffline(false);
  await expect(notice).toBeHidden();
  await expect.poll(() => records(page)).toEqual([]);
  await expectNoCopy(page);
});

test('deleting the server’s copy also deletes this device’s copy', async ({ page }) => {
  await register(page, 'Aoi');
  await playAndShare(page);
  await page.goto(`r/${(await records(page))[0].id}`);
  await press(page, 'Share and download');
  // A double click only asks.
  await page.getByRole('button', { name: DELETE[0] }).dblclick();
  await press(page, DELETE[1]);
  await expectNoCopy(page);
});

test('no account can take a name that the site shows for a CPU or a guest', async ({ request }) => {
  const texts = ['lib/i18n', 'features/online'].map((folder) =>
    readFileSync(inRepository(`web/src/${folder}/messages.ts`), 'utf8'),
  );
  const pairs = texts.join('').matchAll(/(?:'rival\.\d+'| guest| anonymous): \['(.+)', '(.+)'\]/g);
  const names = [...pairs].flatMap((pair) => pair.slice(1));
  expect(names).toHaveLength(24);
  for (const name of names) {
    const answer = await request.post('api/v1/users', { data: { name, password: PASSWORD } });
    expect(answer.status(), name).toBe(409);
  }
});
