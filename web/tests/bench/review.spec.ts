import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { asobiba } from '../support/programs';
import { test } from '../support/site';
import { openFile, waitForReview } from '../support/study';

/** Moves of one seat. Both seats are reviewed, and the time is scaled to this length. */
const MOVES = { puyo: 60, stacker: 100 };

for (const [game, moves] of Object.entries(MOVES)) {
  test(`${game}: from the click to the first mark and to the last`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'asobiba-review-'));
    await asobiba(
      'arena',
      game,
      'versus',
      '8',
      '7',
      '--games',
      '10',
      '--records',
      folder,
    ).nextLine();
    const lengths = readdirSync(folder).map((name) => {
      const { frames } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      // Level 7 takes about this many frames for a move.
      return [Math.abs(frames / (game === 'puyo' ? 75 : 35) - moves), name] as const;
    });
    await openFile(page, join(folder, lengths.sort(([a], [b]) => a - b)[0][1]));
    const link = page.getByRole('link', { name: 'Review' });
    await link.waitFor();
    await page.evaluate(() => {
      window.longest = 0;
      const note = (list) =>
        list
          .getEntries()
          .forEach(({ duration }) => (window.longest = Math.max(window.longest, duration)));
      new PerformanceObserver(note).observe({ type: 'longtask' });
    });
    const start = performance.now();
    await link.click();
    await page.waitForFunction(() => document.querySelector('[data-played]'));
    const first = performance.now() - start;
    const total = Number(await page.locator('progress').getAttribute('max'));
    await waitForReview(page);
    const all = performance.now() - start;
    console.log(
      `${game}: first mark after ${first.toFixed(0)} ms, all ${total} moves after ${all.toFixed(0)} ms, ` +
        `${((all * 2 * moves) / total).toFixed(0)} ms for two seats of ${moves}; ` +
        `longest task over 50 ms: ${await page.evaluate(() => window.longest)} ms`,
    );
  });
}
