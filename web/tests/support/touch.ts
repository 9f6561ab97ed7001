import type { Page } from '@playwright/test';
import { pass } from './clock';

/** A tall phone, a short one, and the first on its side. */
export const SIZES = [
  [390, 844],
  [360, 640],
  [844, 390],
];

/** Returns the width of a cell of the first board. */
export function cellOf(page: Page) {
  return page
    .locator('[data-seat="0"] .well canvas')
    .first()
    .evaluate((canvas) => canvas.offsetWidth / (canvas.closest('.flanked') ? 10 : 6));
}

/** Returns a finger that sends real touch events, and passes time on the page's clock as it moves. */
export async function fingerOn(page: Page) {
  const screen = await page.context().newCDPSession(page);
  let at = { x: 0, y: 0 };
  const send = async (type: string, touchPoints: object[]) => {
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    // The browser delivers a move with its next real frame.
    await page.evaluate(() => {
      const { requestAnimationFrame } = window.__pwClock?.builtins ?? window;
      return new Promise((resolve) => requestAnimationFrame(resolve));
    });
  };
  return {
    land: (x: number, y: number) => send('touchStart', [(at = { x, y })]),
    async move(dx: number, dy: number, { steps = 1, ms = 50 }) {
      for (let step = 0; step < steps; step++) {
        await pass(page, Math.round(ms / steps));
        await send('touchMove', [(at = { x: at.x + dx / steps, y: at.y + dy / steps })]);
      }
      if (steps === 1) await pass(page, 50);
    },
    async lift() {
      await send('touchEnd', []);
      await pass(page, 100);
    },
    async tap(x: number, y: number) {
      await this.land(x, y);
      await this.lift();
    },
  };
}

/** Runs in the page. It lists text under 11 px, targets under 44 px, and what is cut off or covered. */
function findFaults() {
  const faults: string[] = [];
  const isShown = (one: Element) =>
    one.checkVisibility({ visibilityProperty: true }) && !one.closest('.unseen, .review .sign');
  const scrolls = (one: Element) => one.closest('aside, .tryout .panel, dialog');
  const isOutside = ({ left, top, right, bottom }: DOMRect) =>
    left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, textContent } = texts.currentNode;
    const text = textContent.trim();
    if (!text || !isShown(parent) || parent.closest('.shout')) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < 11) faults.push(`“${text}” has ${size} px`);
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const part = parent.closest('.toolbox, .held, .previews')?.getBoundingClientRect();
    const sticksOut = part && (box.left < part.left - 1 || box.right > part.right + 1);
    if (!scrolls(parent) && !parent.closest('bdi') && (isOutside(box) || sticksOut))
      faults.push(`“${text}” is cut off`);
  }

  const cards = [...document.querySelectorAll('.card.paused, [data-sidelines] > *, .legend')];
  for (const target of document.querySelectorAll('a, button, select, label:has(input)')) {
    if (!isShown(target)) continue;
    const name = target.ariaLabel ?? target.textContent.trim();
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9)
      faults.push(`“${name}” is ${box.width} × ${box.height}`);
    if (scrolls(target)) continue;
    const isCovered = [...cards, ...document.querySelectorAll('.well canvas, button')].some(
      (other) => {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        const depths = [right - box.left, box.right - left, bottom - box.top, box.bottom - top];
        return other !== target && !scrolls(other) && Math.min(...depths) > 1;
      },
    );
    if (isOutside(box) || isCovered) faults.push(`“${name}” is cut off or covered`);
  }
  return faults;
}

/** Returns what is wrong with the screen at each size of phone. */
export async function faultsAtEachSize(page: Page) {
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((width) => innerWidth === width, width);
    await page.evaluate(waitForLayout);
    faults.push(...(await page.evaluate(findFaults)).map((fault) => `${width}: ${fault}`));
  }
  return faults;
}

/**
 * Runs in the page. Boards take their size from resize observers, which report with the browser's own frames even
 * while the clock is stopped. This waits for two of those frames.
 */
async function waitForLayout() {
  for (let frame = 0; frame < 2; frame++) {
    await new Promise((resolve) => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        // A message ends this frame's round of observers before the next observer begins.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      observer.observe(document.documentElement);
    });
  }
}
