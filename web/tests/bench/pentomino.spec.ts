import { listed, open, placeByMouse, placed } from '../support/pentomino';
import { expect, test } from '../support/site';

test('pentomino: from a press on Hint to the hint, on every shipped board', async ({ page }) => {
  test.setTimeout(900_000);
  const times: Record<string, [number, string][]> = {
    'an empty board': [],
    'a misplaced piece': [],
  };
  const hint = () =>
    page.getByRole('button', { name: 'Hint' }).evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      button.click();
      await new Promise((resolve) =>
        new MutationObserver(() => document.querySelector('.marked') && resolve(0)).observe(
          document.querySelector('[data-board]'),
          { subtree: true, attributes: true },
        ),
      );
      return performance.now() - start;
    });

  for (const [name] of listed.flat()) {
    const moves = await open(page, name);
    await page.getByRole('button', { name: 'Ask the solver' }).click();
    // A hand takes about this long to reach the button.
    await page.waitForTimeout(400);
    times['an empty board'].push([await hint(), name]);
    await page.getByRole('button', { name: 'Undo' }).click();
    // One piece where another belongs mostly leaves no solution, which is the longest search.
    await placeByMouse(page, { ...moves.at(-1), piece: moves[0].piece });
    await page.keyboard.press('Escape');
    await page.waitForTimeout(400);
    if ((await placed(page).count()) === 1) times['a misplaced piece'].push([await hint(), name]);
  }
  for (const [position, all] of Object.entries(times)) {
    all.sort(([a], [b]) => a - b);
    const [[median], [most, name]] = [all[all.length >> 1], all.at(-1)];
    console.log(
      `${position}, ${all.length} boards: median ${Math.round(median)} ms, at most ${Math.round(most)} ms (${name})`,
    );
    expect.soft(most).toBeLessThanOrEqual(100);
  }
});
