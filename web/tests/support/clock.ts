// A test that plays more than a few moves stops the page's clock, and then passes time in steps.
// The page draws once a step, so a minute of play takes a fraction of a second, and a busy machine
// changes nothing. The functions that wait also work without a stopped clock, in real time.

import type { Page } from '@playwright/test';

/** A step is shorter than the 250 ms that a game catches up in one frame. */
const STEP_MS = 200;
const HOUR_MS = 3_600_000;

/** From now on, time passes in the page only when the test says so. */
export async function stopClock(page: Page) {
  await page.addInitScript(trackCpuAnswers);
  const now = Date.now();
  // The clock runs between these two calls, and cannot be paused at a time that has gone by.
  await page.clock.install({ time: now - HOUR_MS });
  await page.clock.pauseAt(now);
}

/** Runs in the page. It keeps a promise of the CPUs' answers, so that no time passes while they think. */
function trackCpuAnswers() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    if (request.question) {
      const answer = new Promise((resolve) => {
        this.addEventListener('message', ({ data }) => data.id === request.id && resolve(data));
        this.addEventListener('error', resolve);
      });
      window.cpuAnswers = Promise.all([window.cpuAnswers, answer]).then(() => undefined);
    }
    postMessage.call(this, request);
  };
}

/**
 * Runs in the page. It passes time until `ms` have gone by or `selector` matches.
 * It calls the controller behind `page.clock`, since a round trip for each step would cost ten times
 * as much as the step.
 */
async function runSteps({
  ms,
  selector,
  stepMs,
}: {
  ms: number;
  selector?: string;
  stepMs: number;
}) {
  const { controller, builtins = window } = window.__pwClock ?? {};
  for (let left = ms; left > 0; left -= stepMs) {
    if (selector && document.querySelector(selector)) return;
    await controller?.fastForward(Math.min(left, stepMs));
    // A frame's questions go to the CPUs' workers in a timer of their own.
    await controller?.runFor(1);
    await window.cpuAnswers;
    await new Promise((resolve) => builtins.setTimeout(resolve, controller ? 0 : 20));
  }
}

/** Passes that much time on the stopped clock. */
export async function pass(page: Page, ms: number) {
  await page.evaluate(runSteps, { ms, stepMs: STEP_MS });
}

/** Passes time until an element matches the CSS selector. */
export async function passUntil(page: Page, selector: string) {
  await page.evaluate(runSteps, { ms: Infinity, selector, stepMs: STEP_MS });
}

/** Does the action five times in each second of the stopped clock, until an element matches. */
export async function repeatUntil(page: Page, selector: string, action: () => Promise<unknown>) {
  while ((await page.locator(selector).count()) === 0) {
    await action();
    await pass(page, STEP_MS);
  }
}

/** Passes time until a game of falling pieces has loaded and the first seat has a piece. */
export async function passUntilPiece(page: Page) {
  await page.locator('[data-seat="0"]').waitFor();
  await passUntil(page, '[data-seat="0"][data-pose]');
}

/** Opens a game of falling pieces on a stopped clock, and lets its first piece appear. */
export async function openStopped(page: Page, address: string) {
  await stopClock(page);
  await page.goto(address);
  await passUntilPiece(page);
}

/**
 * Passes time until a dialog is open and takes presses. A dialog that opens during play ignores them
 * until the player has pressed nothing for a moment.
 */
export async function passUntilDialog(page: Page) {
  await passUntil(page, 'body:has(dialog[open]):not(:has(dialog.guarded))');
}

/** Presses a button of the dialog that asks "Are you sure?". */
export async function answerConfirmation(page: Page, button: string) {
  const question = page.getByRole('dialog', { name: 'Are you sure?' });
  await question.waitFor();
  await pass(page, 1000);
  await question.getByRole('button', { name: button }).click();
}
