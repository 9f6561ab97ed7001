import { test as base, expect, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

/** Runs the built binary, and reads its output by lines. */
export function asobiba(...args: string[]) {
  const target = resolve(import.meta.dirname, '../..', process.env.CARGO_TARGET_DIR ?? 'target');
  const binary = resolve(target, base.info().project.metadata.profile, 'asobiba');
  const child = spawn(binary, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    send: (line: string) => child.stdin.write(`${line}\n`),
    nextLine: async (): Promise<string> => (await lines.next()).value,
    stop: () => child.kill(),
  };
}

/** Each test gets its own server, and fails on any error or outside request in its page. */
export const test = base.extend<{ serverFlags: string[]; expectedErrors: RegExp | null }>({
  serverFlags: [[], { option: true }],
  expectedErrors: [null, { option: true }],
  baseURL: async ({ serverFlags }, use) => {
    const server = asobiba('serve', '--listen', '127.0.0.1:0', ...serverFlags);
    await use(/http:\/\/127[^)]*/.exec(await server.nextLine())?.[0]);
    server.stop();
  },
  page: async ({ page, expectedErrors }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') errors.push(request.url());
    });
    await use(page);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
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
