import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

const read = (format: string) =>
  JSON.parse(
    readFileSync(new URL(`../../../fixtures/${format}/browser.json`, import.meta.url), 'utf8'),
  );

/** The local storage and the rounds that a browser held after play on the first release. */
export const released = read('v1');
/** The local storage and the database's `entries` after a guest's play in format 2. */
export const secondFormat = read('v2');

/** Fills the browser's storage as the first release left it. */
export function storeAsFirstRelease(page: Page, { localStorage, rounds } = released) {
  const entries = rounds.map((round) => [round.entry.id, round]);
  return fillStorage(page, { localStorage, entries });
}

export async function fillStorage(page: Page, contents) {
  // This page has none of the site's code.
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('blank');
  await page.evaluate(async ({ localStorage: saves, entries }) => {
    Object.assign(localStorage, saves);
    const opening = indexedDB.open('asobiba', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('rounds');
      for (const [key, value] of entries) store.put(value, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, contents);
}

/** Returns copies of that release's rounds, an hour apart, the latest first. */
export function manyRounds(count: number, fields = {}) {
  return Array.from({ length: count }, (_, index) => {
    const { entry, text } = released.rounds[index % released.rounds.length];
    const playedAt = Date.now() - (index + 1) * 3_600_000;
    return { text, owner: null, entry: { ...entry, id: `local-${index}`, playedAt }, ...fields };
  });
}
