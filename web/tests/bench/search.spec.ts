import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

/** The two take turns, since a machine's speed drifts, and each question counts its best time. */
const TURNS = 3;

for (const game of ['puyo', 'stacker']) {
  test(`${game}: the top CPU's search in the browser, against native`, async ({ page }) => {
    test.setTimeout(900_000);
    await page.route('http://localhost/*', (route) => {
      const file = new URL(route.request().url()).pathname.slice(1);
      return route.fulfill(
        file ? { path: `generated/wasm/${file}` } : { contentType: 'text/html' },
      );
    });
    await page.goto('http://localhost/');

    const native: number[][] = [];
    const browser: number[][] = [];
    for (let turn = 0; turn < TURNS; turn++) {
      const example = `run -q --locked --release -p asobiba-arena --example native_search ${game}`;
      const asked = JSON.parse(execFileSync('cargo', example.split(' '), { encoding: 'utf8' }));
      const answered = await page.evaluate(
        async ([name, asked, weights]) => {
          const engine = await import(`/${name}.js`);
          await engine.default({ module_or_path: `/${name}_bg.wasm` });
          const rules = Object.values(engine).find((value) => value.think);
          const files = weights.map((bytes) => Uint8Array.from(bytes));
          if (name.endsWith('puyo')) rules.loadNetworks(...files);
          else rules.loadNetwork(0, ...files);
          return asked.map(({ question }) => {
            const start = performance.now();
            const answer = rules.think(Uint8Array.from(question), Infinity);
            return { ms: performance.now() - start, answer: [...answer] };
          });
        },
        [
          `asobiba_wasm_${game}`,
          asked,
          (game === 'puyo' ? ['network', 'duel/odds'] : ['guideline']).map((file) => [
            ...readFileSync(`../crates/games/${game}/engine/src/${file}.bin`),
          ]),
        ],
      );
      expect(answered.map(({ answer }) => answer)).toEqual(asked.map(({ answer }) => answer));
      native.push(asked.map(({ ms }) => ms));
      browser.push(answered.map(({ ms }) => ms));
    }
    const [nativeTimes, browserTimes] = [native, browser].map((turns) =>
      turns[0].map((_, at) => Math.min(...turns.map((times) => times[at]))),
    );
    const [nativeMs, browserMs] = [nativeTimes, browserTimes].map(
      (times) => times.reduce((sum, ms) => sum + ms) / times.length,
    );
    console.log(
      `${game}: ${browserMs.toFixed(1)} ms a move in the browser, at most ` +
        `${Math.max(...browserTimes).toFixed(1)}, and ${nativeMs.toFixed(1)} ms natively: ` +
        `${(nativeMs / browserMs).toFixed(2)} times the speed`,
    );
  });
}
