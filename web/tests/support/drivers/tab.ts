import { expect } from '@playwright/test';
import { PATIENCE_MS, type Driver, type Point } from './driver';

/** Runs in the page. It returns a point at which a click reaches a match, if one is at rest. */
async function findTarget(selector: string, text: string): Promise<Point | null> {
  const matches = [...document.querySelectorAll(selector)];
  const target = matches.find((one) => one.textContent.includes(text) && !one.matches(':disabled'));
  if (!target) return null;
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  if (JSON.stringify(box) !== JSON.stringify(target.getBoundingClientRect())) return null;
  // Of a card in a fanned hand, only the left edge shows.
  const points = [0.5, 0.3, 0.15].map((part) => ({
    x: Math.round(box.x + box.width * part),
    y: Math.round(box.y + box.height / 2),
  }));
  return points.find(({ x, y }) => target.contains(document.elementFromPoint(x, y))) ?? null;
}

/** Adds to a driver the ways to find things by CSS selector, and to wait for them. */
export function tabOf(driver: Driver, baseURL: string) {
  /** Returns that attribute of every match. */
  const attributes = (selector: string, name: string) =>
    driver.evaluate(
      (selector, name) =>
        [...document.querySelectorAll(selector)].map((one) => one.getAttribute(name)),
      selector,
      name,
    );
  const count = async (selector: string) => (await attributes(selector, 'id')).length;
  const has = async (selector: string) => (await count(selector)) > 0;

  /** Reads again and again, until the matcher that follows is satisfied. */
  const eventually = <Value>(message: string, read: () => Promise<Value>) =>
    expect.poll(read, { message, timeout: PATIENCE_MS, intervals: [50] });
  const waitFor = (selector: string) => eventually(selector, () => has(selector)).toBe(true);

  /** Returns whether there was a match to click. */
  async function tryClick(selector: string, text = '') {
    const point = await driver.evaluate(findTarget, selector, text);
    if (point) await driver.click(point);
    return point !== null;
  }

  return {
    ...driver,
    attributes,
    count,
    has,
    eventually,
    waitFor,
    tryClick,
    open: (address: string) => driver.goto(baseURL + address),
    clickOn: (selector: string, text = '') =>
      eventually(`a click on ${selector} ${text}`, () => tryClick(selector, text)).toBe(true),
    /** Waits for a match, and returns its attribute. */
    async attribute(selector: string, name: string) {
      await waitFor(selector);
      return (await attributes(selector, name))[0];
    },
    /** Does the action again and again, until an element matches. */
    repeatUntil: (selector: string, action: () => Promise<unknown>) =>
      eventually(selector, async () => {
        if (await has(selector)) return true;
        await action();
      }).toBe(true),
    /** Puts a value into the browser's storage, for the next page that loads. */
    save: (name: string, value: unknown) =>
      driver.evaluate(
        (key, text) => localStorage.setItem(key, text),
        `asobiba.${name}`,
        JSON.stringify(value),
      ),
  };
}

export type Tab = ReturnType<typeof tabOf>;
