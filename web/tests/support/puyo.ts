import type { Page } from '@playwright/test';
import { tap } from './keys';
import { asobiba, board } from './site';

const TURNS: Record<string, string[]> = { up: [], right: ['x'], down: ['x', 'x'], left: ['z'] };

/** Turns a new pair, and takes it to a column that counts from 0. */
export function steer(page: Page, column: number, rotation: string) {
  const steps = Array(Math.abs(column - 2)).fill(column < 2 ? 'ArrowLeft' : 'ArrowRight');
  return tap(page, ...TURNS[rotation], ...steps);
}

/** Holds Down until the pair in hand has locked. */
export async function lock(page: Page) {
  await page.keyboard.down('ArrowDown');
  await page.waitForFunction(() => !document.querySelector('[data-seat="0"][data-pose]'));
  await page.keyboard.up('ArrowDown');
}

/** Plays the first seat with real key events, as `asobiba puyo bot` advises, until the round ends. */
export async function playRound(page: Page, level: number) {
  const bot = asobiba('puyo', 'bot', '--level', String(level));
  const read = () => board(page).evaluate((element) => ({ ...element.dataset }));
  const until = (turn: string | undefined, hasPair: boolean) =>
    page.waitForFunction(
      ([turn, hasPair]) => {
        if (document.querySelector('.stamp')) return 'ended';
        const { dataset } = document.querySelector<HTMLElement>('[data-seat="0"]') ?? document.body;
        return hasPair
          ? dataset.pose && dataset.turn !== turn
          : !dataset.pose || dataset.turn !== turn;
      },
      [turn, hasPair] as const,
    );

  let turn: string | undefined;
  while ((await (await until(turn, true)).jsonValue()) !== 'ended') {
    const seen = await read();
    turn = seen.turn;
    if (!seen.pairs) continue;
    bot.send(
      JSON.stringify({ field: seen.field?.split(' '), pairs: seen.pairs.split(' '), opponent: {} }),
    );
    const { column, rotation } = JSON.parse(await bot.nextLine());
    await steer(page, column, rotation);
    await page.keyboard.down('ArrowDown');
    await until(turn, false);
    await page.keyboard.up('ArrowDown');
  }
  bot.stop();
}

/** Holds a key down until the result screen shows. */
export async function topOut(page: Page, key = 'ArrowDown') {
  await page.keyboard.down(key);
  await page.getByRole('button', { name: /Play again|もう一度/ }).waitFor();
  await page.keyboard.up(key);
}

/** Drops the pair in hand, and waits for the next. */
export async function drop(page: Page) {
  const turn = Number(await board(page).getAttribute('data-turn'));
  await lock(page);
  await page.locator(`[data-seat="0"][data-turn="${turn + 1}"]`).waitFor();
}
