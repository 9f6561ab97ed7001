import type { Browser, Locator, Page } from '@playwright/test';

/** Microseconds on the clock, and those for which the thread really ran. */
export type Timing = { name: string; dur: number; tdur: number };

/** Returns the timings of a page's frames. Each covers a callback and its microtasks, which do all the drawing. */
export async function traceFrames(browser: Browser, page: Page, ms: number): Promise<Timing[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(ms);
  const events: Timing[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  return events.filter(({ name, dur }) => name === 'FireAnimationFrame' && dur);
}

/** Prints the median and the p99, and returns the p99 of processor time in milliseconds. */
export function reportFrames(title: string, frames: Timing[]): number {
  const report = (key: 'dur' | 'tdur', label: string) => {
    const times = frames.map((frame) => frame[key] / 1000).sort((a, b) => a - b);
    const [median, p99] = [0.5, 0.99].map((share) => times[Math.floor(share * (times.length - 1))]);
    const figures = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
    console.log(`${title}, ${times.length} frames: ${figures} ${label}`);
    return p99;
  };
  report('dur', 'on the clock');
  return report('tdur', 'of processor time');
}

/** Presses 40 keys, and returns how many of them moved the board's piece in the very next frame. */
export function countPromptKeys(board: Locator): Promise<number> {
  return board.evaluate(async (element: HTMLElement) => {
    let shown = 0;
    for (let press = 0; press < 40; press++) {
      const [code, pose] = [press % 2 ? 'ArrowRight' : 'ArrowLeft', element.dataset.pose];
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      await new Promise(requestAnimationFrame);
      shown += Number(element.dataset.pose !== pose);
      await new Promise((resolve) => setTimeout(resolve));
    }
    return shown;
  });
}
