import { readFileSync } from 'node:fs';

/** The local storage and the rounds that a browser held after play on the first release. */
export const released = JSON.parse(
  readFileSync(new URL('../../../fixtures/v1/browser.json', import.meta.url), 'utf8'),
);
