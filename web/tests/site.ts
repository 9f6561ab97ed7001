import { test as base, expect, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const TARGET = resolve(
  import.meta.dirname,
  '../..',
  process.env.CARGO_TARGET_DIR ?? 'target',
);

/** Runs the built binary, and reads its output by lines. */
export function asobiba(...args: string[]) {
  const binary = resolve(TARGET, base.info().project.metadata.profile, 'asobiba');
  const child = spawn(binary, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    send: (line: string) => child.stdin.write(`${line}\n`),
    nextLine: async (): Promise<string> => (await lines.next()).value,
    stop: () => child.kill() && once(child, 'exit'),
  };
}

/** Collects a page's errors, and its requests to anyone else. */
function watch(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol !== 'blob:' && hostname !== '127.0.0.1') errors.push(request.url());
  });
  return page;
}

interface Fixtures {
  serverFlags: string[];
  expectedErrors: RegExp | null;
  errors: string[];
  /** Another person's page, with cookies and storage of its own. */
  newVisitor: () => Promise<Page>;
}

/** Each test gets its own server and data, and fails on any error or outside request in its pages. */
export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],
  expectedErrors: [null, { option: true }],
  baseURL: async ({ serverFlags }, use) => {
    const data = mkdtempSync(resolve(tmpdir(), 'asobiba-test-'));
    const server = asobiba('serve', '--listen', '127.0.0.1:0', '--data', data, ...serverFlags);
    await use(/http:\/\/127[^)]*/.exec(await server.nextLine())?.[0]);
    await server.stop();
    rmSync(data, { recursive: true });
  },
  errors: async ({ expectedErrors }, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
  page: ({ page, errors }, use) => use(watch(page, errors)),
  newVisitor: async ({ browser, baseURL, errors }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      // Small, since several draw at once without a GPU.
      const page = await browser.newPage({ baseURL, viewport: { width: 800, height: 600 } });
      pages.push(page);
      return watch(page, errors);
    });
    for (const page of pages) await page.context().close();
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function board(page: Page, seat = 0) {
  return page.locator(`[data-seat="${seat}"]`);
}

/** Puts something into the browser's storage before the site first loads. */
export async function save(page: Page, name: string, value: unknown) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  await page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [`asobiba.${name}`, text],
  );
}

/** Practice in which a pair waits, so that a slow machine changes nothing. */
export async function openStillPractice(page: Page) {
  await save(page, 'puyo.options', { practiceGravity: false });
  await page.goto('puyo?mode=practice');
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
}

export { expect };
