import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect } from './site';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Gives axe the real timers, so that it also runs while the page's clock is stopped. */
const LOAD_AXE = `(({ setTimeout, clearTimeout }) => { ${AXE} })(window.__pwClock?.builtins ?? window)`;

/** Checks that the page breaks none of axe's rules, and is no wider than the window. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(LOAD_AXE);
  const violations = await page.evaluate(async () => {
    // Every rule still runs. This only skips describing the elements that pass.
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
  });
  expect(violations).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}
