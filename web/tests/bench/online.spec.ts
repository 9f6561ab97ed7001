import { resolve } from 'node:path';
import { countPromptKeys } from '../support/frames';
import { beginMatch, openRoom } from '../support/online';
import { TARGET } from '../support/programs';
import { playRound } from '../support/puyo';
import { board, expect, test } from '../support/site';

const at = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))].toFixed(1);

test('seeking in a three-minute round', async ({ page }) => {
  await page.goto('records');
  // The store's benchmark writes this record.
  await page.getByLabel('Open a file').setInputFiles(resolve(TARGET, 'tmp/three-minutes.json'));
  await page.getByRole('button', { name: 'Pause' }).click();
  const times = await page.getByRole('slider').evaluate(async (slider: HTMLInputElement) => {
    const times = [];
    for (let seek = 1; seek <= 300; seek++) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      slider.value = String((seek * 7919) % Number(slider.max));
      slider.dispatchEvent(new Event('input'));
      // The drawing is a microtask that is already queued.
      await Promise.resolve();
      times.push(performance.now() - began);
    }
    return times;
  });
  console.log(`Seek and draw: median ${at(times, 0.5)} ms, slowest ${at(times, 1)} ms`);
});

test('keys and traffic at a round trip of 200 ms', async ({ newVisitor }) => {
  const [host, friend] = [await newVisitor(), await newVisitor()];
  const traffic = { up: [] as number[], down: [] as number[] };
  await host.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    for (const [from, to, sizes] of [
      [page, server, traffic.up],
      [server, page, traffic.down],
    ] as const) {
      from.onMessage((message) => {
        sizes.push(Buffer.byteLength(message));
        setTimeout(() => to.send(message), 100);
      });
    }
  });
  await openRoom(host);
  await beginMatch(host, friend);

  const shown = await countPromptKeys(board(host));
  console.log(`${shown} of 40 keys showed in the next frame`);
  expect(shown).toBe(40);

  const began = Date.now();
  traffic.up.length = traffic.down.length = 0;
  await Promise.all([playRound(host, 6), playRound(friend, 2)]);
  const seconds = (Date.now() - began) / 1000;
  for (const [way, sizes] of Object.entries(traffic)) {
    const rate = (header: number) =>
      Math.round(sizes.reduce((sum, size) => sum + size + header, 0) / seconds);
    console.log(
      `${way}, ${Math.round(seconds)} s: ${rate(0)} B/s, ${rate(58)} B/s with all headers`,
    );
  }
});
