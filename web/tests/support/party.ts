import type { Page } from '@playwright/test';
import { openStopped, passUntilDialog } from './clock';
import { register } from './online';
import { fixSeed, save } from './site';

export const tile = (page: Page, seat: number) => page.locator(`[data-tile="${seat}"]`);
export const station = (page: Page, seat: number) => page.locator(`[data-station="${seat}"]`);
export const aim = (page: Page, seat = 0) => page.locator(`[data-aim="${seat}"]`);

/** Returns that many CPUs of one level, who play the stacker and Puyo by turns. */
export function cpus(count: number, level = 1) {
  return Array.from({ length: count }, (_, at) => ({ level, game: at % 2 ? 'puyo' : 'stacker' }));
}

/** Opens a party on one device on a stopped clock, and lets the first seat's piece appear. */
export async function openParty(page: Page, seats: object[], firstTo = 1) {
  await fixSeed(page);
  await save(page, 'party.options', { seats, firstTo });
  await openStopped(page, 'party?mode=play');
}

/** Holds these keys until the result takes presses. */
export async function holdToTheEnd(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.down(key);
  await passUntilDialog(page);
  for (const key of keys) await page.keyboard.up(key);
}

/** Opens a room's page as a new player. Returns a function that sends messages on the page's socket. */
export async function enterRoom(page: Page, name: string, room: string | object) {
  await register(page, name);
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        this.addEventListener('message', () => (window.roomSocket = this));
      }
    };
  });
  const created =
    typeof room === 'object' && (await page.request.post('api/v1/rooms', { data: room }));
  await page.goto(created ? `room/${(await created.json()).code}` : room);
  return async (...messages: object[]) => {
    await page.waitForFunction(() => window.roomSocket);
    await page.evaluate(
      (messages) => messages.forEach((one) => window.roomSocket.send(JSON.stringify(one))),
      messages,
    );
  };
}
