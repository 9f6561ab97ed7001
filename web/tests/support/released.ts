import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** The local storage and the rounds that a browser held after play on the first release. */
export const released = JSON.parse(
  readFileSync(new URL('../../../fixtures/v1/browser.json', import.meta.url), 'utf8'),
);

/** Fills the browser's storage as that release left it. */
export async function storeAsFirstRelease(page: Page, contents = released) {
  // This page has none of the site's code.
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('blank');
  await page.evaluate(async ({ localStorage: entries, rounds }) => {
    Object.assign(localStorage, entries);
    const opening = indexedDB.open('asobiba', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('rounds');
      for (const round of rounds) store.put(round, round.entry.id);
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
