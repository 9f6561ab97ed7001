import { countPromptKeys, reportFrames, traceFrames } from '../support/frames';
import { cpus, enterRoom } from '../support/party';
import { board, expect, test } from '../support/site';

for (const game of ['puyo', 'stacker']) {
  test(`${game}: keys and script time a frame, among 16 fields`, async ({ page, browser }) => {
    const send = await enterRoom(page, 'host', { game, options: { seats: 16, firstTo: 30 } });
    await send(...cpus(15, 6).map((cpu) => ({ type: 'setCpu', ...cpu })), { type: 'ready' });
    await expect(page.locator('[data-tile]')).toHaveCount(15);
    // The click unlocks sound, so that it is part of the measurement.
    await page.mouse.click(5, 5);
    await expect(board(page)).toHaveAttribute('data-pose', /./);

    const shown = await countPromptKeys(board(page));
    console.log(`${game}: ${shown} of 40 keys showed in the next frame`);

    // By then the fields have filled, and the first attacks fly.
    await page.waitForTimeout(8000);
    const frames = await traceFrames(browser, page, 35_000);
    const left = await page.getByText(/of 16 left/).innerText();
    const p99 = reportFrames(`${game}, ${left} at the end`, frames);
    expect(shown).toBe(40);
    expect(p99).toBeLessThan(4);
  });
}
