import { readFileSync } from 'node:fs';
import { dropFile } from '../support/clipboard';
import { PASSWORD, position, register } from '../support/online';
import { topOut } from '../support/puyo';
import { board, expect, test } from '../support/site';

const read = (path: string) =>
  readFileSync(new URL(`../../../crates/games/puyo/rules/tests/${path}`, import.meta.url), 'utf8');
const KIFU = read('cases/kifu/20240105-213407.txt');

async function download(page, name: string) {
  const started = page.waitForEvent('download');
  await page.getByText(name).click();
  const file = await started;
  return [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')];
}

test.use({ timezoneId: 'Asia/Tokyo', expectedErrors: /status of 4|ERR_INTERNET_DISCONNECTED/ });

test('a dropped kifu opens in the viewer, steps, downloads clean and can be shared', async ({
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
  await page.goto('records');
  const buffer = Buffer.from(read('records/tsu.json'));
  await page.getByLabel('Open a file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await page.getByLabel('Speed').selectOption('8×');
  await expect
    .poll(async () => Number(await page.getByRole('slider').inputValue()))
    .toBeGreaterThan(1200);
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

test('a guest’s round stays in the browser until they register; an offline one follows', async ({
  page,
  context,
}) => {
  const mine = async () =>
    (await (await page.request.get('api/v1/records?mine=true')).json()).records;
  await page.goto('puyo?mode=practice');
  await board(page).waitFor();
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
  await page.goto('puyo?mode=practice');
  await board(page).waitFor();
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

test('a score attack is ranked for a registered player, and a personal best for a guest', async ({
  page,
}) => {
  await page.goto('puyo');
  await page.getByRole('link', { name: /Score attack/ }).click();
  await page.getByText('Pairs left: 50').waitFor();
  await topOut(page);
  await expect(page.getByRole('dialog')).toContainText('Log in to be ranked.');
  await page.getByRole('link', { name: 'Back to the menu' }).click();
  await page.getByRole('radio', { name: 'Score attack' }).check();
  await expect(page.getByRole('listitem')).toHaveCount(1);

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

test('an account: register, lose the password, recover, change it, export and delete', async ({
  page,
}) => {
  const fill = async (fields: Record<string, string>) => {
    for (const [label, text] of Object.entries(fields)) {
      await page.getByLabel(label, { exact: true }).fill(text);
    }
    await page.keyboard.press('Enter');
  };
  const keepCode = async () => {
    const code = await page.getByRole('dialog').getByRole('textbox').inputValue();
    await page.getByRole('button', { name: 'I have saved it' }).click();
    return code;
  };
  await register(page, 'Taken');
  await page.goto('account');
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.getByRole('radio', { name: 'Register' }).check();
  await fill({ Name: 'ＴＡＫＥＮ', Password: PASSWORD });
  await expect(page.getByRole('alert')).toHaveText('That name is taken.');
  await fill({ Name: '<i>Aoi', Password: PASSWORD });
  const code = await keepCode();

  await page.getByRole('button', { name: 'Log out' }).click();
  await fill({ Name: '<i>aoi', Password: 'not the one' });
  await expect(page.getByRole('alert')).toContainText('That is not right.');
  await page.getByRole('button', { name: 'Forgot your password?' }).click();
  await fill({ Name: '<i>aoi', 'Recovery code': code, 'New password': 'the second one' });
  expect(await keepCode()).not.toBe(code);

  await page.getByRole('button', { name: 'Change password' }).click();
  await fill({ 'Current password': 'the second one', 'New password': 'the third one' });
  await page.getByText('Your password is changed').waitFor();
  const [, data] = await download(page, 'Export my data');
  expect(JSON.parse(data).user.name).toBe('<i>Aoi');
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await fill({ 'Current password': 'the third one' });
  await page.getByRole('heading', { name: 'Log in' }).waitFor();
  await page.goto('u/%3Ci%3EAoi');
  await page.getByRole('heading', { name: 'No such player' }).waitFor();
});
