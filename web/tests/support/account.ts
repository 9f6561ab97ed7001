import type { Page } from '@playwright/test';
import { PASSWORD } from './online';
import { expect } from './site';

export async function get(page: Page, path: string) {
  return (await page.request.get(`api/v1/${path}`)).json();
}

export async function press(page: Page, ...names: string[]) {
  for (const name of names) await page.getByRole('button', { name }).click();
}

/** Uses the form on the account page. */
export async function signIn(page: Page, name: string, form: 'Log in' | 'Register' = 'Log in') {
  await page.goto('account');
  await page.getByRole('radio', { name: form }).check();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  if (form === 'Register') await press(page, 'I have saved it');
  await page.getByRole('button', { name: 'Log out' }).waitFor();
}

export async function logOut(page: Page) {
  await page.goto('account');
  await press(page, 'Log out');
  await page.getByRole('heading', { name: 'Log in' }).waitFor();
}

export async function expectAllSent(page: Page) {
  await page.goto('account');
  await expect(page.getByText('Everything is in your account.')).toBeVisible();
}

/** Returns the keys in the browser's local storage and database. */
export function storedKeys(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('asobiba'));
    const keys = await done(database.transaction('rounds').objectStore('rounds').getAllKeys());
    database.close();
    return [...Object.keys(localStorage), ...keys.map(String)];
  });
}
