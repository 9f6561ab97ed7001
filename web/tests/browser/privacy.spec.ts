import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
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

const press = async (page: Page, ...names: string[]) => {
  for (const name of names) await page.getByRole('button', { name }).click();
};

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

test('deleting a shared round deletes both copies, or neither while offline', async ({
  page,
  context,
}) => {
  await playAndShare(page);
  await context.setOffline(true);
  await press(page, ...DELETE);
  await expect(page.getByRole('alert')).toContainText('Nothing was deleted');
  await context.setOffline(false);
  await press(page, 'Yes, delete it for good');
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

test('a round that the first release shared is deleted too, once its player has logged in again', async ({
  page,
}) => {
  await register(page, 'Aoi');
  await playAndShare(page);
  // That release did not keep the server's id.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('asobiba'));
    const store = database.transaction('rounds', 'readwrite').objectStore('rounds');
    const [round] = await done(store.getAll());
    await done(store.put({ ...round, serverId: undefined }, round.entry.id));
  });
  await page.request.delete('api/v1/session');
  await press(page, ...DELETE);
  await expect(page.getByRole('alert')).toContainText('Log in as that player');
  await page.request.post('api/v1/session', { data: { name: 'Aoi', password: PASSWORD } });
  await press(page, 'Yes, delete it for good');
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
