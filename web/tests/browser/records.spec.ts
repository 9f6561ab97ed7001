import { readFileSync } from 'node:fs';
import { dropFile } from '../support/clipboard';
import { openStopped, pass, stopClock } from '../support/clock';
import { download } from '../support/download';
import { PASSWORD, position, register } from '../support/online';
import { inRepository } from '../support/programs';
import { topOut } from '../support/puyo';
import { openMore } from '../support/menus';
import { board, expect, test } from '../support/site';

const read = (path: string) =>
  readFileSync(inRepository(`crates/games/puyo/rules/tests/${path}`), 'utf8');
const KIFU = read('cases/kifu/20240105-213407.txt');

test.use({ timezoneId: 'Asia/Tokyo', expectedErrors: /status of 4|ERR_INTERNET_DISCONNECTED/ });

test('a dropped kifu opens in the viewer, steps, downloads as plain UTF-8 and can be shared', async ({
  page,
  newVisitor,
}) => {
  await page.goto('records');
  await page.getByText('No records here yet.').waitFor();
  await dropFile(page, 'cut.txt', Buffer.from(KIFU.slice(0, 300)));
  await expect(page.getByRole('alert')).toContainText('cut off or damaged at line 16');
  const notepad = Buffer.from(`\ufeff${KIFU.replaceAll('\n', '\r\n')}`, 'utf16le');
  await dropFile(page, '20240105-213407.txt', notepad);
  await expect(page.getByText('<b>Blue</b>')).toBeVisible();

  for (const score of ['40', '360', '1,260']) {
    await page.getByRole('button', { name: 'Next link' }).click();
    await expect(board(page).locator('.score strong')).toHaveText(score);
  }
  await page.keyboard.press('ArrowUp');
  await expect(board(page, 1).getByRole('img', { name: 'Garbage waiting: 4' })).toBeVisible();
  await page.getByRole('button', { name: 'Share and download' }).click();
  await openMore(page);
  expect(await download(page, 'Download as kifu')).toEqual(['20240105-213407.txt', KIFU]);

  await page.getByRole('button', { name: 'Share publicly' }).click();
  const other = await newVisitor();
  await other.goto(await page.getByRole('textbox', { name: /this moment/ }).inputValue());
  await other.getByRole('button', { name: 'Play' }).waitFor();
  expect(await position(other)).toEqual(await position(page));

  await page.goto('records');
  for (const [player, day, count] of [
    ['<B>BLUE</B>', '2024-01-05', 1],
    ['nobody', '2024-01-05', 0],
    ['', '2024-01-06', 0],
    ['', '2024-01-05', 1],
  ]) {
    await page.getByLabel('Player').fill(player);
    for (const label of ['From', 'To']) await page.getByLabel(label, { exact: true }).fill(day);
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByText(count ? 'Puyo · Kifu' : 'No record matches.').waitFor();
  }
});

test('an opened file is still there after a reload', async ({ page }) => {
  await page.goto('records');
  const buffer = Buffer.from(read('records/tsu.json'));
  await page.getByLabel('Open a file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await page.getByRole('slider').waitFor();
  await page.reload();
  const { frames } = JSON.parse(String(buffer));
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(frames));
});

test('the viewer plays at a speed, scrubs, and steps by pair', async ({ page }) => {
  await stopClock(page);
  await page.goto('records');
  const buffer = Buffer.from(read('records/tsu.json'));
  await page.getByLabel('Open a file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await page.getByLabel('Speed').selectOption('8×');
  // The viewer counts at most 100 ms between two frames.
  for (let step = 0; step < 30; step++) await pass(page, 100);
  expect(Number(await page.getByRole('slider').inputValue())).toBeGreaterThan(1200);
  await page.getByRole('button', { name: 'Pause' }).click();

  const lanes = await page.getByRole('slider').boundingBox();
  await page.mouse.click(lanes.x + lanes.width / 2, lanes.y + 9);
  const middle = JSON.parse(String(buffer)).frames / 2;
  expect(Math.abs(Number(await page.getByRole('slider').inputValue()) - middle)).toBeLessThan(20);
  await page.keyboard.press('Home');
  for (const cells of [2, 4, 6]) {
    await page.getByRole('button', { name: 'Next move' }).click();
    expect((await position(page)).join('').match(/[A-Z]/g)).toHaveLength(cells);
  }
  expect(await page.locator('.lane .chain').count()).toBeGreaterThan(5);
  expect(await page.locator('.lane .garbage').count()).toBeGreaterThan(5);
});

test('a guest’s round stays in the browser until they register, and an offline round is uploaded later', async ({
  page,
  context,
}) => {
  const mine = async () =>
    (await (await page.request.get('api/v1/records?mine=true')).json()).records;
  await openStopped(page, 'puyo?mode=practice');
  await topOut(page);
  const end = await position(page);
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.reload();
  await page.getByRole('slider').press('End');
  expect(await position(page)).toEqual(end);

  await page.goto('account');
  await page.getByRole('radio', { name: 'Register' }).check();
  await page.getByLabel('Name').fill('あおい');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect.poll(mine).toMatchObject([{ isListed: false, seats: [{ name: 'あおい' }] }]);

  await page.goto('puyo?mode=practice');
  await page.getByText('あおい').waitFor();
  await context.setOffline(true);
  await topOut(page);
  await context.setOffline(false);
  await expect.poll(mine).toHaveLength(2);
  await page.goto('records');
  await page.getByText('No records here yet.').waitFor();
  for (const name of ['Mine', 'On this device']) {
    await page.getByRole('radio', { name }).check();
    await expect(page.getByRole('listitem')).toHaveText([/Practice.*Private/s, /Practice/]);
  }
});

test('a guest’s round that is shared offline is listed once the connection is back', async ({
  page,
  context,
}) => {
  await openStopped(page, 'puyo?mode=practice');
  await topOut(page);
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('button', { name: 'Share and download' }).click();
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Share publicly' }).click();
  await page.getByText('will be shared as soon as it can').waitFor();
  await context.setOffline(false);
  const listed = async () => (await (await page.request.get('api/v1/records')).json()).records;
  await expect.poll(listed).toMatchObject([{ mode: 'practice', isListed: true }]);
});

test('a guest’s score attack is kept as a personal best, but not ranked', async ({ page }) => {
  await stopClock(page);
  await page.goto('puyo');
  await page.getByRole('link', { name: /Score attack/ }).click();
  await page.getByText('Pairs left: 50').waitFor();
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('Log in to be ranked from your next run.');
  await page.getByRole('link', { name: 'Back to the menu' }).click();
  await openMore(page);
  await page.getByRole('radio', { name: 'Score attack' }).check();
  await expect(page.getByRole('listitem')).toHaveCount(1);
});

// This plays in real time, since the server ranks a run only if it took as long as its record says.
test('a registered player’s score attack is ranked', async ({ page }) => {
  await register(page, 'Aoi');
  await page.goto('puyo?mode=attack');
  await page.getByText('Pairs left: 50').waitFor();
  await page.keyboard.press('r');
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('Ranked: this is your best.');
  const score = await page.locator('.total strong').innerText();
  await page.getByRole('link', { name: 'Rankings: no. 1' }).click();
  await expect(page.getByRole('listitem')).toHaveText([new RegExp(`Aoi\\s*${score}`)]);
  await page.getByRole('link', { name: 'Watch Aoi’s run' }).click();
  await page.getByText(/Pairs left/).waitFor();
});
