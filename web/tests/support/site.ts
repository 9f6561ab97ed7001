import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import type { SiteOptions } from './options';
import { serve } from './programs';

/** The browser maps this name to loopback, but treats it as insecure, like any address on a LAN. */
export const LAN_NAME = 'club.test';

/** Collects a page's errors, and its requests to other hosts. */
function collectErrors(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol !== 'blob:' && !['127.0.0.1', LAN_NAME].includes(hostname))
      errors.push(request.url());
  });
}

/** Makes a page draw less often. A game's speed does not depend on how often it is drawn. */
function limitFrameRate(page: Page, frameMs: number) {
  return page.context().addInitScript((frameMs) => {
    // The real ones, which a fake clock replaces later.
    const { setTimeout, clearTimeout, performance } = window;
    window.requestAnimationFrame = (callback) =>
      setTimeout(() => callback(performance.now()), frameMs);
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  }, frameMs);
}

/** Keeps a page on a game's menu, where the first visit would go on to the tutorial. */
function stayOnMenus(page: Page) {
  return page.context().addInitScript(() => {
    const { replaceState } = history;
    history.replaceState = (state, unused, url) =>
      replaceState.call(history, state, unused, url?.toString().replace('?mode=lesson', ''));
  });
}

interface Fixtures {
  server: Awaited<ReturnType<typeof serve>>;
  preparePage: (page: Page) => Promise<Page>;
  /** Opens another person's page, with its own cookies and storage. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Each test gets its own server and data, and fails on any error or outside request in its pages. */
export const test = base.extend<SiteOptions & Fixtures>({
  serverFlags: [[], { option: true }],
  timeouts: [{}, { option: true }],
  expectedErrors: [null, { option: true }],
  frameMs: [null, { option: true }],
  hasMusic: [true, { option: true }],
  showsTutorials: [false, { option: true }],
  server: async ({ serverFlags, timeouts }, use) => {
    const server = await serve({ flags: serverFlags, timeouts });
    await use(server);
    await server.stop('SIGKILL');
  },
  baseURL: ({ server }, use) => use(server.url),
  preparePage: async ({ expectedErrors, frameMs, hasMusic, showsTutorials }, use) => {
    const errors: string[] = [];
    await use(async (page) => {
      collectErrors(page, errors);
      if (frameMs !== null) await limitFrameRate(page, frameMs);
      if (!hasMusic) await page.context().addInitScript(() => delete window.OfflineAudioContext);
      if (!showsTutorials) await stayOnMenus(page);
      return page;
    });
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
  page: async ({ page, preparePage }, use) => use(await preparePage(page)),
  newVisitor: async ({ browser, baseURL, preparePage }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      // The window is small, since several pages draw at once without a GPU.
      const page = await browser.newPage({
        baseURL,
        viewport: { width: 800, height: 600 },
        ...options,
      });
      pages.push(page);
      return preparePage(page);
    });
    for (const page of pages) await page.context().close();
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function board(page: Page, seat = 0) {
  return page.locator(`[data-seat="${seat}"]`);
}

/** Puts a value into the browser's storage before the site first loads. */
export async function save(page: Page, name: string, value: unknown) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  await page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [`asobiba.${name}`, text],
  );
}

/** Makes every local game start from the seed whose bytes all equal `byte`. */
export async function fixSeed(page: Page, byte = 21) {
  await page.addInitScript((byte) => {
    crypto.getRandomValues = (bytes) => bytes.fill(byte);
  }, byte);
}

/** Turns on the animations and particles, which the tests otherwise do without. */
export function allowMotion(page: Page) {
  return page.emulateMedia({ reducedMotion: 'no-preference' });
}

export { expect };
