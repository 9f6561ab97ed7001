import { readFileSync } from 'node:fs';

/** What a browser held after play on the first release: its local storage, and its rounds. */
export const released = JSON.parse(
  readFileSync(new URL('../../../fixtures/v1/browser.json', import.meta.url), 'utf8'),
);
