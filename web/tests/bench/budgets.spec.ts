import { board, expect, save, test } from '../site';

for (const locale of ['en-US', 'ja-JP']) {
  for (const encoding of ['br', 'gzip']) {
    test.describe(`${locale}, ${encoding}`, () => {
      test.use({ locale });

      test('bytes from the home page to the first move', async ({ page, context, request }) => {
        const urls = new Set<string>();
        context.on('request', (request) => urls.add(request.url()));
        await page.goto('');
        await page.locator('canvas').first().waitFor();
        await page.locator('a[href=puyo]').click();
        await page.locator('a.stages').click();
        await expect(board(page, 1)).toHaveAttribute('data-field', /\w/);

        let bytes = 0;
        for (const url of urls) {
          const response = await request.get(url, { headers: { 'accept-encoding': encoding } });
          bytes += Number(response.headers()['content-length']);
        }
        console.log(`${locale}, ${encoding}: ${Math.round(bytes / 1000)} KB in ${urls.size} files`);
        expect(bytes).toBeLessThanOrEqual(300_000);
      });
    });
  }
}

test('script time a frame during long chains, while the top CPUs think', async ({ page }) => {
  await save(page, 'puyo.options', { choices: { watchLeft: 10, watchRight: 10, firstTo: 30 } });
  await page.addInitScript(() => {
    // Each frame's callback is followed by one of ours. Svelte's updates, which include all
    // drawing, run in microtasks between the two.
    const request = requestAnimationFrame;
    const samples: number[] = [];
    Object.assign(window, { samples });
    window.requestAnimationFrame = (callback) => {
      let start = 0;
      const id = request((time) => {
        start = performance.now();
        callback(time);
      });
      request(() => {
        const milliseconds = performance.now() - start;
        if (start && /([5-9]|\d\d)-chain/.test(document.body.textContent ?? ''))
          samples.push(milliseconds);
      });
      return id;
    };
  });
  await page.goto('puyo?mode=watch');
  // A gesture, so that sound is part of the measure.
  await page.mouse.click(5, 5);
  const enough = await page.waitForFunction(
    () => {
      const samples: number[] = Reflect.get(window, 'samples');
      return samples.length >= 2000 && samples;
    },
    null,
    {
      timeout: 280_000,
      polling: 1000,
    },
  );
  const samples = ((await enough.jsonValue()) as number[]).sort((a, b) => a - b);
  const at = (share: number) => samples[Math.floor(share * (samples.length - 1))].toFixed(1);
  console.log(
    `${samples.length} frames: median ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms`,
  );
});
