import { reportFrames, traceFrames, type Timing } from '../support/frames';
import { playToTheEnd } from '../support/sevens';
import { board, expect, save, test } from '../support/site';

/** What each game shows when a frame has the most to draw. */
const BUSY = { puyo: /[3-5]-chain/, stacker: /T-spin|Quad/ };

for (const locale of ['en-US', 'ja-JP']) {
  for (const game of [...Object.keys(BUSY), 'sevens', 'pentomino']) {
    test.describe(`${game}, ${locale}`, () => {
      test.use({ locale, showsTutorials: true });

      for (const way of ['lesson', 'game'])
        test(`bytes from the home page to the first move of the ${way}`, async ({
          page,
          context,
          request,
        }) => {
          if (way === 'game') await save(page, 'home.visits', { opened: [game] });
          const urls = new Set<string>();
          context.on('request', (request) => urls.add(request.url()));
          await page.goto('');
          await page.locator('article').first().waitFor();
          for (const card of await page.locator('article').all())
            await card.locator('canvas, [data-film]').first().waitFor();
          await page.locator(`a[href=${game}]`).click();
          if (way === 'game') await page.locator('main .primary').click();
          if (game === 'sevens') await page.locator('.news .own').waitFor();
          else if (game === 'pentomino') await page.locator('button[data-piece]').first().click();
          else await expect(board(page)).toHaveAttribute('data-pose');
          const fetched = [...urls];

          for (const encoding of ['br', 'gzip']) {
            let bytes = 0;
            for (const url of fetched) {
              const response = await request.get(url, { headers: { 'accept-encoding': encoding } });
              bytes += Number(response.headers()['content-length']);
            }
            console.log(
              `${game}, ${way}, ${locale}, ${encoding}: ${Math.round(bytes / 1000)} KB in ${fetched.length} files`,
            );
            expect.soft(bytes).toBeLessThanOrEqual(300_000);
          }
        });
    });
  }
}

// Level 6 hardly thinks, so it stands in for a person.
for (const [game, level] of Object.keys(BUSY).flatMap((game) => [
  [game, 6],
  [game, 10],
])) {
  test(`${game}: script time a busy frame, level ${level} against the top CPU`, async ({
    page,
    browser,
  }) => {
    await save(page, `${game}.options`, {
      choices: { watchLeft: level, watchRight: 10, firstTo: 30 },
    });
    await page.goto(`${game}?mode=watch`);
    // The click unlocks sound, so that it is part of the measurement.
    await page.mouse.click(5, 5);

    const frames: Timing[] = [];
    while (frames.length < 2000) {
      await page.waitForFunction((busy) => busy.test(document.body.textContent), BUSY[game], {
        polling: 200,
      });
      frames.push(...(await traceFrames(browser, page, 8000)));
    }
    reportFrames(`${game}, level ${level}`, frames);
  });
}

test('sevens: from a question to the master’s answer', async ({ page }) => {
  await save(page, 'sevens.options', { cpus: [9], speed: 'fast' });
  const times: number[] = [];
  await page.exposeFunction('note', (ms: number) => times.push(ms));
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      const [start, { cpu }] = [
        performance.now(),
        JSON.parse(new TextDecoder().decode(request.question)),
      ];
      const note = () => window.note(performance.now() - start);
      if (cpu === 9) this.addEventListener('message', note, { once: true });
      post.call(this, request);
    };
  });
  await page.goto('sevens?mode=play');
  while (times.length < 100) {
    await playToTheEnd(page);
    await page.getByRole('button', { name: 'Play again' }).click();
  }
  times.sort((a, b) => a - b);
  const [median, most] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  console.log(`sevens, ${times.length} moves: median ${median} ms, at most ${most} ms`);
});
