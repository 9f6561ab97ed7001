import type { CDPSession, Page } from '@playwright/test';

const keyboards = new WeakMap<Page, Promise<CDPSession>>();

/**
 * Taps each key, named by its letter or its code, too briefly for it to repeat. Use this to steer:
 * `keyboard.press` releases a key only once the page has handled the press, so a busy page sees it held.
 */
export async function tap(page: Page, ...keys: string[]) {
  if (!keyboards.has(page)) keyboards.set(page, page.context().newCDPSession(page));
  const keyboard = await keyboards.get(page);
  for (const key of keys) {
    const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
    const event = { code, key: code === 'Space' ? ' ' : key, timestamp: Date.now() / 1000 };
    await Promise.all(
      ['keyDown', 'keyUp'].map((type) =>
        keyboard.send('Input.dispatchKeyEvent', { type, ...event }),
      ),
    );
  }
}
