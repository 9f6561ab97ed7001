import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { get, press } from '../support/account';
import { expectAccessible } from '../support/axe';
import { beginMatch, openRoom, PASSWORD, register } from '../support/online';
import { expect, PHONE, save, test } from '../support/site';

test.use({ ...PHONE, expectedErrors: /status of 40[1349]/ });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function becomeAdmin(page: Page, link: string) {
  const data = {
    secret: new URL(link).hash.slice(1),
    register: { name: 'Host', password: PASSWORD },
  };
  expect((await page.request.post('api/v1/admin/claim', { data })).ok()).toBe(true);
}

test.describe('with registration closed', () => {
  test.use({ serverFlags: ['--close-registration'] });

  test('the printed link makes one admin, who names the site and takes a backup', async ({
    page,
    server,
    newVisitor,
  }) => {
    const [link, visitor] = [await server.adminLink(), await newVisitor()];
    async function claim(who: Page, name: string) {
      await who.goto(link);
      await who.getByLabel('Name').fill(name);
      await who.getByLabel('Password').fill(PASSWORD);
      await expectAccessible(who);
      await press(who, 'Become the admin');
    }
    await claim(page, 'Host');
    await press(page, 'I have saved it');
    await expect(page.getByText('--listen 0.0.0.0:8080')).toBeVisible();
    await page.getByLabel('The site’s name').fill('Friday Club');
    await page.getByLabel('Notice on the home page').fill('<b>Pizza</b> at 8');
    await button(page, 'Save').click();
    await expect(page).toHaveTitle('Admin · Friday Club');
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download a backup' }).click();
    expect(String(gunzipSync(readFileSync(await (await download).path())))).toMatch(
      /Friday Club[^]*\{"rows":\d+\}\n$/,
    );
    await page.getByRole('radio', { name: 'Log' }).check();
    await expect(page.getByText('Took a backup')).toBeVisible();
    await expectAccessible(page);

    await claim(visitor, 'Late');
    await expect(visitor.getByText('This link no longer works')).toBeVisible();
    await visitor.goto('./');
    await expect(visitor.getByRole('region', { name: 'Notice' })).toContainText(
      '<b>Pizza</b> at 8',
    );
    await expectAccessible(visitor);
  });
});

test('a rude guest is reported, blocked, renamed and banned, and their room is closed', async ({
  page,
  server,
  newVisitor,
}) => {
  await becomeAdmin(page, await server.adminLink());
  const [rude, other] = [await newVisitor(), await newVisitor()];
  await save(rude, 'settings', { name: 'Rude' });
  const code = await openRoom(rude);
  await other.goto(rude.url());
  await press(other, 'Report or block', 'Report Rude', 'Block Rude');
  await expect(button(other, 'Blocked Rude')).toBeVisible();
  await expectAccessible(other);

  await page.goto('admin');
  const report = page.getByRole('group', { name: 'Rude' });
  await expect(report).toContainText('Reported by 1 person');
  await expectAccessible(page);
  await report.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('New name').fill('Nice');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(rude.getByRole('status', { name: 'Your name' })).toHaveText('Nice');
  await expect(report).toBeHidden();

  await beginMatch(rude, other);
  await button(page, 'Ban').click();
  await button(page, 'Ban').click();
  await expect(rude.getByRole('heading', { name: 'You have been banned' })).toBeVisible();
  await expectAccessible(rude);
  await expect(other.getByRole('heading', { name: 'You win' })).toBeVisible();
  await expect(button(other, 'Report or block')).toBeVisible();

  await button(page, 'Close').click();
  await page.getByRole('radio', { name: 'Rooms & records' }).check();
  await page.getByRole('group', { name: code }).getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close room' }).click();
  await expect(other.getByText('An admin has closed this room')).toBeVisible();
  await expectAccessible(page);

  const [{ id }] = (await get(other, 'records?mine=true')).records;
  await page.goto(`r/${id}`);
  await press(page, 'Share', 'Report or block');
  await expect(page.getByRole('link', { name: 'Rename or ban Nice' })).toBeVisible();
  await press(page, 'Remove this record as an admin', 'Yes, delete it for good');
  await expect(page).toHaveURL(/records$/);
  expect((await get(other, 'records?mine=true')).records).toEqual([]);

  await other.goto('account');
  await other.getByRole('group', { name: 'Nice' }).getByRole('button', { name: 'Unblock' }).click();
  await expect(other.getByText('You have blocked no one.')).toBeVisible();
});

test('an admin goes from a profile to its player, and resets their password', async ({
  page,
  server,
  newVisitor,
}) => {
  await becomeAdmin(page, await server.adminLink());
  const player = await newVisitor();
  await register(player, 'Aoi');
  await player.goto('admin');
  await expect(player.getByText('Aoi is not an admin.')).toBeVisible();
  await page.goto('u/Aoi');
  await press(page, 'Report or block');
  await page.goto(await page.getByRole('link', { name: 'Rename or ban' }).getAttribute('href'));
  await press(page, 'Reset password', 'Reset password');
  const password = await page.getByRole('textbox', { name: 'New password' }).inputValue();
  await player.reload();
  await player.getByLabel('Name').fill('Aoi');
  await player.getByLabel('Password').fill(password);
  await press(page, 'Make an admin', 'Make an admin');
  await page.getByText('They are now an admin.').waitFor();
  await button(player, 'Log in').click();
  await expect(player.getByRole('heading', { name: 'Admin' })).toBeVisible();
});

test('a children’s site lets in only the invited, under generated names', async ({
  page,
  server,
  newVisitor,
}) => {
  await becomeAdmin(page, await server.adminLink());
  await page.goto('admin?tab=site');
  await page.getByRole('switch', { name: 'Invite-only' }).check();
  const code = await page.locator('.code').innerText();
  await page.getByRole('switch', { name: 'Generated names only' }).check();

  const [child, friend] = [await newVisitor(), await newVisitor()];
  await child.goto('puyo?invite=WRONG');
  await expect(child.getByText('That invitation does not work.')).toBeVisible();
  await expectAccessible(child);
  await child.getByLabel('Invitation code').fill(code.toLowerCase());
  await press(child, 'Come in');
  await child.getByRole('link', { name: 'Private room' }).click();
  const name = child.getByRole('status', { name: 'Your name' });
  await expect(name).toHaveText(/^\w+ \w+ \d\d$/);
  const first = await name.innerText();
  await press(child, 'Another name');
  await expect(name).not.toHaveText(first);
  await expectAccessible(child);

  await friend.goto(await child.getByRole('textbox', { name: 'link' }).inputValue());
  await expect(friend.getByRole('list', { name: 'Seats' })).toContainText(await name.innerText());
  await expect(friend).toHaveURL(child.url());
  await friend.goto('account');
  await friend.getByRole('radio', { name: 'Register' }).check();
  await expect(friend.getByRole('status', { name: 'Name' })).toHaveText(/\d\d$/);
  await friend.getByLabel('Password').fill(PASSWORD);
  await press(friend, 'Create my account', 'I have saved it');

  await press(page, 'Replace');
  await page.getByRole('dialog').getByRole('button', { name: 'Replace' }).click();
  await expect(page.locator('.code')).not.toHaveText(code);
  await friend.getByRole('link', { name: 'Rankings' }).click();
  await expect(friend.getByRole('heading', { name: 'This site is invite-only' })).toBeVisible();
});

test('a link made at localhost has the server’s address on its network', async ({ page }) => {
  // The tests' servers listen only on loopback, so they have no such address of their own.
  await page.route('**/api/v1/me', async (route) => {
    const me = await (await route.fetch()).json();
    await route.fulfill({ json: { ...me, networkUrl: 'http://192.0.2.5:8080/' } });
  });
  const code = await openRoom(page);
  await expect(page.getByRole('textbox', { name: 'link' })).toHaveValue(
    `http://192.0.2.5:8080/room/${code}`,
  );
  await expect(page.getByText('--listen')).toBeHidden();
});
