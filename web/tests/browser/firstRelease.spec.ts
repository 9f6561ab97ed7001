import { openMore } from '../support/menus';
import { expectAllSent, get, press, signIn } from '../support/account';
import { register } from '../support/online';
import { placed } from '../support/pentomino';
import { released, storeAsFirstRelease } from '../support/released';
import { board, expect, test } from '../support/site';

test.use({ viewport: { width: 800, height: 600 } });

test.beforeEach(({ page }) => storeAsFirstRelease(page));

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
  await openMore(page);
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

test('the first release’s saves go to whoever is logged in, and so to their other devices', async ({
  page,
  newVisitor,
}) => {
  await register(page, 'Aoi');
  await expectAllSent(page);
  await page.goto('records?show=device');
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(released.rounds.length);
  const phone = await newVisitor();
  await signIn(phone, 'Aoi');
  await expect(phone.locator('html')).toHaveAttribute('data-theme', 'dark');
  const saves = (page) =>
    page.evaluate(
      (keys) => keys.map((key) => JSON.parse(localStorage[key.replace('.', '.player1.')])),
      Object.keys(released.localStorage),
    );
  const { volume, ...settings } = JSON.parse(released.localStorage['asobiba.settings']);
  const expected = Object.entries(released.localStorage).map(([key, text]) =>
    key === 'asobiba.settings' ? settings : JSON.parse(text),
  );
  expect(await saves(phone)).toMatchObject(expected);
  for (const [device, level] of [
    [page, volume],
    [phone, 70],
  ]) {
    await press(device, 'Settings');
    await expect(device.getByLabel('Sound effects')).toHaveValue(String(level));
  }
  expect((await get(page, 'me/export')).saves).toContainEqual(
    expect.objectContaining({ key: 'stacker.options/handling/das', value: 117 }),
  );
});

test('a round that the first release uploaded is deleted by its player alone', async ({ page }) => {
  const [{ entry, text }] = released.rounds;
  await register(page, 'Aoi');
  await page.request.post('api/v1/records', { data: { record: JSON.parse(text), share: true } });
  await page.request.delete('api/v1/session');
  const remove = async () => {
    await page.goto(`r/${entry.id}`);
    await press(page, 'Share and download', 'Delete this record', 'Yes, delete it for good');
  };
  await remove();
  await expect(page.getByRole('alert')).toContainText('Log in as that player');
  await signIn(page, 'Aoi');
  await expectAllSent(page);
  await remove();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveCount(
    released.rounds.length - 1,
  );
  expect((await get(page, 'records?mine=true')).records).toEqual([]);
});
