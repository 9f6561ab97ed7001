import { test as base, expect, type Page } from '@playwright/test';
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const TARGET = resolve(
  import.meta.dirname,
  '../../..',
  process.env.CARGO_TARGET_DIR ?? 'target',
);

/** The browser maps it to loopback, and trusts it no more than any address on a LAN. */
export const LAN_NAME = 'club.test';

/** A program that cargo has built. */
export const built = (name: string) => resolve(TARGET, base.info().project.metadata.profile, name);

/** Runs a program, and reads its output by lines. */
export function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const exit = once(child, 'exit');
  return {
    send: (line: string) => child.stdin.write(`${line}\n`),
    nextLine: async (): Promise<string> => (await lines.next()).value,
    endInput: () => child.stdin.end() && exit,
    stop: (signal?: NodeJS.Signals) => child.kill(signal) && exit,
  };
}

export const asobiba = (...args: string[]) => start(built('asobiba'), args);

export const newFolder = () => mkdtempSync(resolve(tmpdir(), 'asobiba-test-'));

/** On a free port, in an empty folder that is also its home. */
export async function serve(flags: string[] = [], binary = built('asobiba')) {
  const home = newFolder();
  const env = { HOME: home, ASOBIBA_DRAIN_SECONDS: '0', ASOBIBA_LOG_LEVEL: 'warn' };
  const server = start(binary, ['--listen', '127.0.0.1:0', ...flags], { cwd: home, env });
  return {
    url: /http:\/\/127[\d.]+:\d+\//.exec(await server.nextLine())[0],
    async stop(signal?: NodeJS.Signals) {
      await server.stop(signal);
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** Collects a page's errors, and its requests to anyone else. */
function watch(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol !== 'blob:' && !['127.0.0.1', LAN_NAME].includes(hostname))
      errors.push(request.url());
  });
  return page;
}

interface Fixtures {
  serverFlags: string[];
  server: Awaited<ReturnType<typeof serve>>;
  expectedErrors: RegExp | null;
  errors: string[];
  /** Another person's page, with cookies and storage of its own. */
  newVisitor: () => Promise<Page>;
}

/** Each test gets its own server and data, and fails on any error or outside request in its pages. */
export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],
  expectedErrors: [null, { option: true }],
  server: async ({ serverFlags }, use) => {
    const server = await serve(serverFlags);
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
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
