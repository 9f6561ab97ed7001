import type { Page } from '@playwright/test';
import { openStopped, pass, passUntil, stopClock } from '../support/clock';
import { inRepository } from '../support/programs';
import { expect, save, test } from '../support/site';
import { openFile } from '../support/study';

/** Counts how often a sprite with text on it is drawn. */
function countDrawnNumbers(page: Page) {
  return page.addInitScript(() => {
    const numbers = new WeakSet();
    let hasText = false;
    const after = ({ prototype }, name, note) => {
      const original = prototype[name];
      prototype[name] = function (...args) {
        const result = original.apply(this, args);
        note(result, ...args);
        return result;
      };
    };
    window.drawnNumbers = 0;
    after(OffscreenCanvasRenderingContext2D, 'fillText', () => (hasText = true));
    after(OffscreenCanvas, 'transferToImageBitmap', (sprite) => {
      if (hasText) numbers.add(sprite);
      hasText = false;
    });
    after(CanvasRenderingContext2D, 'drawImage', (_, sprite) => {
      if (numbers.has(sprite)) window.drawnNumbers++;
    });
  });
}

async function showsNumberAtFirstPop(page: Page) {
  // A link's score shows while its puyos flash.
  await passUntil(page, '.score .soft');
  await pass(page, 50);
  return page.evaluate(() => window.drawnNumbers > 0);
}

for (const [ruleSet, shows] of [
  ['tsu', false],
  ['classic', true],
]) {
  test(`in ${ruleSet} play, popping puyos show ${shows ? 'their' : 'no'} number`, async ({
    page,
  }) => {
    await countDrawnNumbers(page);
    await save(page, 'puyo.options', { ruleSet });
    await openStopped(page, 'puyo?mode=watch');
    expect(await showsNumberAtFirstPop(page)).toBe(shows);
  });
}

test('in the replay of a Tsu round, popping puyos show their number', async ({ page }) => {
  await countDrawnNumbers(page);
  await stopClock(page);
  await openFile(page, inRepository('crates/games/puyo/rules/tests/records/tsu.json'));
  await page.locator('[data-seat="0"]').waitFor();
  expect(await showsNumberAtFirstPop(page)).toBe(true);
});
