import type { Page } from '@playwright/test';
import { press } from './account';
import { expect } from './site';

/** Makes an event through the form, and returns its link. `choices` are the labels of its radio buttons. */
export async function createEvent(organiser: Page, name: string, ...choices: (string | RegExp)[]) {
  await organiser.goto('events');
  await organiser.getByLabel('Name').fill(name);
  for (const choice of choices) await organiser.getByRole('radio', { name: choice }).check();
  await press(organiser, 'Create the event');
  await organiser.getByRole('heading', { name }).waitFor();
  return organiser.url();
}

/** Makes an event of Puyo with these settings through the API, and opens its page. */
export async function openEvent(organiser: Page, settings: object) {
  const data = { name: 'Club night', game: 'puyo', ...settings };
  const { code } = await (await organiser.request.post('api/v1/events', { data })).json();
  await organiser.goto(`e/${code}`);
  return organiser.url();
}

export async function join(phone: Page, link: string, name: string) {
  await phone.goto(link);
  await phone.getByLabel('Name').fill(name);
  await press(phone, 'Join');
  await expect(phone.getByRole('heading', { name: 'You’re in!' })).toBeVisible();
}

export async function addCpu(organiser: Page, level: number) {
  if (!(await organiser.getByLabel('CPU').isVisible())) await organiser.locator('summary').click();
  await organiser.getByLabel('CPU').selectOption(String(level));
  await press(organiser, 'Add this CPU');
}

/** Returns the event whose page is open, as the API shows it. */
export async function eventOf(page: Page) {
  return (await page.request.get(`api/v1/events/${page.url().match(/\/e\/(\w+)/)[1]}`)).json();
}

/** Returns the names in the standings, the best first. */
export const namesIn = (page: Page) => page.locator('.standings tbody bdi');
