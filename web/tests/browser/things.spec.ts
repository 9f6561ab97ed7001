// A player's things: on a second device, offline, on a shared browser and in a file.

import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAllSent, get, logOut, press, signIn, storedKeys } from '../support/account';
import { dropFile } from '../support/clipboard';
import { download } from '../support/download';
import { test } from '../support/line';
import { beginMatch, openRoom, PASSWORD, register } from '../support/online';
import { open, placeByMouse, placed } from '../support/pentomino';
import { inRepository } from '../support/programs';
import { manyRounds, released, storeAsFirstRelease } from '../support/released';
import { expect, save } from '../support/site';

test.use({ viewport: { width: 900, height: 700 } });

const mine = async (page: Page) => (await get(page, 'records?mine=true')).records;
const listed = (page: Page) => page.getByRole('main').getByRole('listitem');
const expectTheme = (page: Page, theme: string) =>
  expect(page.locator('html')).toHaveAttribute('data-theme', theme);

async function solveLevel(page: Page) {
  for (const move of await open(page, 'level1')) await placeByMouse(page, move);
  await page.getByRole('dialog', { name: 'Solved' }).waitFor();
}

async function choose(page: Page, role: 'radio' | 'switch', name: string) {
  await press(page, 'Settings');
  await page.getByRole(role, { name, exact: true }).click();
  await page.keyboard.press('Escape');
}

test('two devices that change different things offline both end with all of them', async ({
  page,
  line,
  newVisitor,
}) => {
  await register(page, 'Aoi');
  const phone = await newVisitor();
  await signIn(phone, 'Aoi');
  const moves = await open(page, 'classic');
  await phone.goto('pentomino', { waitUntil: 'networkidle' });
  // These tests have no service worker, which would have fetched the settings' code.
  await choose(phone, 'radio', 'Light');
  line.cut();
  await placeByMouse(page, moves[0]);
  await choose(phone, 'radio', 'Dark');
  await choose(phone, 'switch', 'Mute');
  line.mend();
  for (const device of [page, phone, page]) await expectAllSent(device);
  await expectTheme(page, 'dark');
  await press(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Mute' })).not.toBeChecked();
  await open(phone, 'classic');
  await expect(placed(phone)).toHaveCount(1);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a round that is played in the installed app, opened offline, is sent after a reload', async ({
    page,
    line,
  }) => {
    await register(page, 'Aoi');
    await page.goto('');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    line.cut();
    await solveLevel(page);
    await page.goto('records?show=device');
    await expect(page.getByText('1 change is waiting to be sent.')).toBeVisible();
    line.mend();
    await expect(page.getByText('waiting to be sent')).toBeHidden({ timeout: 10_000 });
    expect(await mine(page)).toMatchObject([{ seats: [{ name: 'Aoi' }] }]);
  });
});

test('logging out warns of what is unsent, and leaves nothing for the next player', async ({
  page,
  line,
  newVisitor,
}) => {
  await register(await newVisitor(), 'Ren');
  await register(page, 'Aoi');
  await solveLevel(page);
  await expectAllSent(page);
  await choose(page, 'switch', 'Mute');
  line.cut();
  await choose(page, 'radio', 'Dark');
  await press(page, 'Log out');
  const question = page.getByRole('dialog', { name: 'Are you sure?' });
  await expect(question).toContainText('have not reached the server');
  await expect(question).not.toHaveClass(/guarded/);
  await question.getByRole('button', { name: 'Log out' }).click();
  await expectTheme(page, 'auto');

  line.mend();
  await signIn(page, 'Ren');
  await expectTheme(page, 'auto');
  await page.goto('records?show=device');
  await page.getByText('No records here yet.').waitFor();
  await page.goto('pentomino');
  await expect(page.locator('.levels .solved')).toHaveCount(0);
  await logOut(page);

  await signIn(page, 'Aoi');
  await expectTheme(page, 'dark');
  await expectAllSent(page);
  await logOut(page);
  await expect
    .poll(() => storedKeys(page).then((keys) => keys.sort()))
    .toEqual(['asobiba.settings', 'asobiba.user']);
  await press(page, 'Settings');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
});

test('a puzzle that is open while the player changes in another tab stays its own player’s', async ({
  page,
}) => {
  await placeByMouse(page, (await open(page, 'level2'))[0]);
  await page.goto('account');
  await page.getByRole('heading', { name: 'Log in' }).waitFor();
  await register(page, 'Aoi');
  await expectAllSent(page);
  await placeByMouse(page, (await open(page, 'classic'))[0]);
  const other = await page.context().newPage();
  await logOut(other);
  await page.getByRole('heading', { name: 'Levels' }).waitFor();
  for (const [name, count] of [
    ['classic', 0],
    ['level2', 1],
  ]) {
    await open(page, name);
    await expect(placed(page)).toHaveCount(count);
  }
  await signIn(other, 'Aoi');
  await page.getByRole('heading', { name: 'Levels' }).waitFor();
  await expectAllSent(other);
  for (const [name, count] of [
    ['classic', 1],
    ['level2', 0],
  ]) {
    await open(page, name);
    await expect(placed(page)).toHaveCount(count);
  }
});

test(
  'of two copies of an unfinished game, the one that has gone further stays',
  { tag: '@slow' },
  async ({ page, newVisitor }) => {
    await register(page, 'Aoi');
    const moves = await open(page, 'classic');
    await placeByMouse(page, moves[0]);
    await save(page, 'player1.sevens.options', { speed: 'fast' });
    const turnsTaken = (device) =>
      device.evaluate(
        () =>
          JSON.parse(JSON.parse(localStorage['asobiba.player1.sevens.series']).series).record.moves
            .length,
      );
    const playTurns = async (device, count) => {
      await device.goto('sevens?mode=play');
      for (let turn = 0; turn < count; turn++)
        await device
          .getByRole('button', { name: /^Pass/ })
          .and(device.locator(':not([aria-disabled=true])'))
          .click();
    };
    await playTurns(page, 1);
    await expectAllSent(page);
    const phone = await newVisitor();
    await signIn(phone, 'Aoi');
    await expectAllSent(phone);
    await phone.route('**/me/saves*', (route) => route.abort());

    await open(page, 'classic');
    for (const move of moves.slice(1, 4)) await placeByMouse(page, move);
    await playTurns(page, 2);
    await expectAllSent(page);
    const furthest = await turnsTaken(page);
    await open(phone, 'classic');
    await placeByMouse(phone, moves[5]);
    await playTurns(phone, 1);
    await phone.unrouteAll();
    for (const device of [phone, page]) {
      await expectAllSent(device);
      expect(await turnsTaken(device)).toBe(furthest);
      await open(device, 'classic');
      await expect(placed(device)).toHaveCount(4);
    }
  },
);

test('deleting an account clears it from the device, and from its other tabs', async ({ page }) => {
  await register(page, 'Aoi');
  await solveLevel(page);
  const other = await page.context().newPage();
  await other.goto('records?show=device');
  await expect(listed(other)).toHaveCount(1);
  await page.goto('account');
  await press(page, 'Delete my account');
  await page.getByLabel('Current password').fill(PASSWORD);
  await press(page, 'Delete for good');
  await other.getByText('No records here yet.').waitFor();
  await expect
    .poll(() => storedKeys(page))
    .toEqual(expect.not.arrayContaining([expect.stringMatching(/player|^\d/)]));
});

test(
  'a guest who logs in may leave their things, or take them with their online rounds',
  { tag: '@slow' },
  async ({ page, newVisitor }) => {
    const friend = await newVisitor();
    await register(await newVisitor(), 'Aoi');
    await solveLevel(page);
    await openRoom(page);
    await beginMatch(page, friend);
    await friend.keyboard.press('Escape');
    await press(friend, 'Leave and forfeit');
    await page.getByRole('link', { name: 'Round 1' }).waitFor();

    await signIn(page, 'Aoi');
    await press(page, 'They are not mine');
    await expectAllSent(page);
    expect(await mine(page)).toEqual([]);
    await logOut(page);
    await expect.poll(() => mine(page)).toHaveLength(1);

    await signIn(page, 'Aoi');
    await expect(listed(page)).toHaveText([
      /1 round on this device/,
      /1 online/,
      /Settings, bests/,
    ]);
    await press(page, 'Add them to my account');
    await expect.poll(() => mine(page)).toMatchObject([{ mode: 'room' }, { mode: 'level1' }]);
    expect((await get(page, 'users/Aoi')).games).toMatchObject([{ game: 'puyo', wins: 1 }]);
    await page.goto('pentomino');
    await expect(page.locator('.levels .solved')).toHaveCount(1);
  },
);

test('a guest saves all to a file, and loads it in another browser once', async ({
  page,
  newVisitor,
}) => {
  await storeAsFirstRelease(page);
  await page.goto('account');
  const [, text] = await download(page, 'Save all to a file');
  const other = await newVisitor();
  await other.goto('account');
  const load = (buffer) =>
    other.getByLabel('Load from a file').setInputFiles({ name: 'a.json', mimeType: '', buffer });
  await load(Buffer.from(text.slice(0, -9)));
  await expect(other.getByRole('alert')).toContainText('The file is cut off');
  await expectTheme(other, 'auto');
  for (const [count, buffer] of [
    [released.rounds.length, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
    [0, Buffer.from(text)],
  ]) {
    await load(buffer);
    await other.getByText(`Loaded the saves, and ${count} new rounds.`).waitFor();
  }
  await expectTheme(other, 'dark');
  await other.goto('pentomino?board=6x10');
  await expect(placed(other)).toHaveCount(3);
});

test('no unsent, starred or unfinished thing is dropped to make room', async ({ page }) => {
  const rounds = manyRounds(503, { owner: 1, upload: 'sent' });
  rounds[501].upload = 'refused';
  const all = Array.from({ length: 45 }, (_, index) => ({ link: `puzzle ${index}`, record: '{}' }));
  await storeAsFirstRelease(page, { localStorage: {}, rounds });
  await save(page, 'records.marks', { starred: [rounds[502].entry.playedAt] });
  await save(page, 'pentomino.saves', { all });
  await register(page, 'Aoi');
  await placeByMouse(page, (await open(page, 'classic'))[0]);
  const kept = async () =>
    (await storedKeys(page)).filter((key) => /^1,round,local-50\d/.test(key));
  await expect.poll(kept).toEqual(['1,round,local-501', '1,round,local-502']);
  await page.goto('account');
  await page.getByText('Your saves are in your account. Some rounds are only in').waitFor();
  const { saves } = await get(page, 'me/export');
  expect(saves.filter(({ key }) => key.startsWith('pentomino.saves/'))).toHaveLength(46);
  await page.goto('records?show=device');
  await page.getByRole('switch', { name: 'Starred only' }).click();
  await expect(listed(page)).toHaveCount(1);
});

test('a round that is deleted on one device leaves the other, and a file brings it back', async ({
  page,
  newVisitor,
}) => {
  await register(page, 'Aoi');
  await solveLevel(page);
  await expectAllSent(page);
  const [, file] = await download(page, 'Save all to a file');
  const phone = await newVisitor();
  await signIn(phone, 'Aoi');
  await phone.goto(`r/${(await mine(page))[0].id}`);
  await press(phone, 'Share and download', 'Delete this record', 'Yes, delete it for good');
  await phone.getByText('No records here yet.').waitFor();
  await expectAllSent(phone);
  await page.goto('records?show=device');
  await page.getByText('No records here yet.').waitFor();

  await page.goto('account');
  await page
    .getByLabel('Load from a file')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(file) });
  await page.getByText('1 new round').waitFor();
  await expectAllSent(page);
  await page.goto('records?show=device', { waitUntil: 'networkidle' });
  await expect(listed(page)).toHaveCount(1);
  expect(await mine(page)).toHaveLength(1);
});

test('a shared round keeps its link, and a dropped copy of it is not listed again', async ({
  page,
  newVisitor,
}) => {
  const link = (page: Page) =>
    page
      .getByRole('textbox', { name: /this moment/ })
      .inputValue()
      .then((url) => url.split('?')[0]);
  const buffer = readFileSync(inRepository('fixtures/v1/records/puyo-free.json'));
  const links = [];
  for (const visitor of [page, await newVisitor()]) {
    await visitor.goto('records');
    await visitor.getByRole('search').waitFor();
    await dropFile(visitor, 'round.json', buffer);
    await press(visitor, 'Share and download', 'Share publicly');
    links.push(await link(visitor));
    await visitor.keyboard.press('Escape');
    await press(visitor, 'Share and download');
    links.push(await link(visitor));
    await visitor.reload();
    await press(visitor, 'Share and download');
    links.push(await link(visitor));
  }
  const { records } = await get(page, 'records');
  expect(records).toHaveLength(1);
  expect(links).toEqual(Array(6).fill(expect.stringContaining(`/r/${records[0].id}`)));
});

test('an export that is refused says why', async ({ page, newVisitor }) => {
  await register(page, 'Aoi');
  await expectAllSent(page);
  for (let count = 0; count < 3; count++) await download(page, 'Export my data');
  await press(page, 'Export my data');
  await expect(page.getByRole('alert')).toContainText('Too many tries.');

  const { request } = await newVisitor();
  await request.post('api/v1/session', { data: { name: 'Aoi', password: PASSWORD } });
  await request.post('api/v1/me/password', {
    data: { password: PASSWORD, newPassword: 'another one' },
  });
  await press(page, 'Export my data');
  await expect(page.getByText('you were logged out elsewhere')).toBeVisible();
});
