import type { Page } from '@playwright/test';
import { passUntil, passUntilDialog, passUntilPiece } from './clock';
import { tap } from './keys';
import { asobiba } from './programs';
import { board, expect, save } from './site';

const ROTATION_KEYS: Record<string, string[]> = {
  up: [],
  right: ['x'],
  down: ['x', 'x'],
  left: ['z'],
};

/** Opens practice without gravity, so that the pair waits however slow the machine is. */
export async function openStillPractice(page: Page) {
  await save(page, 'puyo.options', { practiceGravity: false });
  await page.goto('puyo?mode=practice');
  await passUntilPiece(page);
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
}

/** Rotates a new pair and moves it to a column, which counts from 0. */
export function steer(page: Page, column: number, rotation: string) {
  const steps = Array(Math.abs(column - 2)).fill(column < 2 ? 'ArrowLeft' : 'ArrowRight');
  return tap(page, ...ROTATION_KEYS[rotation], ...steps);
}

/** Holds Down until the current pair has locked. */
export async function lock(page: Page) {
  await page.keyboard.down('ArrowDown');
  await passUntil(page, '[data-seat="0"]:not([data-pose])');
  await page.keyboard.up('ArrowDown');
}

/** Drops the current pair, and waits for the next. */
export async function drop(page: Page) {
  const turn = Number(await board(page).getAttribute('data-turn'));
  await lock(page);
  await passUntil(page, `[data-seat="0"][data-turn="${turn + 1}"]`);
}

/** Steers each pair to the next column from now on. A field that is left alone is lost in 15 s. */
export function spreadPairs(page: Page) {
  return board(page).evaluate((own) => {
    const { dataset } = own;
    setInterval(() => {
      // A round can end with the pair in the wrong column, and keys would keep its result guarded.
      if (!own.isConnected || document.querySelector('dialog[open]')) return;
      const wanted = [0, 5, 1, 4, 3][Number(dataset.turn) % 5];
      const column = Number.parseInt(dataset.pose);
      if (Number.isNaN(column) || column === wanted) return;
      const code = column > wanted ? 'ArrowLeft' : 'ArrowRight';
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
    }, 100);
  });
}

/** Holds Down until the game is lost, and waits until its result takes presses. */
export async function topOut(page: Page) {
  await board(page).waitFor();
  await page.keyboard.down('ArrowDown');
  await passUntilDialog(page);
  await page.keyboard.up('ArrowDown');
  await page.getByRole('button', { name: /Play again|Try .+ again|もう一度/ }).waitFor();
}

/** Plays the first seat with real key events, as `asobiba puyo bot` advises, until the round ends. */
export async function playRound(page: Page, level: number) {
  const bot = asobiba('puyo', 'bot', '--level', String(level));
  let turn: string | undefined;
  for (;;) {
    await passUntil(page, `.stamp, [data-seat="0"][data-pose]:not([data-turn="${turn}"])`);
    if ((await page.locator('.stamp').count()) > 0) break;
    const seen = await board(page).evaluate(({ dataset }) => ({ ...dataset }));
    turn = seen.turn;
    if (!seen.pairs) continue;
    bot.send(
      JSON.stringify({ field: seen.field?.split(' '), pairs: seen.pairs.split(' '), opponent: {} }),
    );
    const { column, rotation } = JSON.parse(await bot.nextLine());
    await steer(page, column, rotation);
    await page.keyboard.down('ArrowDown');
    await passUntil(page, `.stamp, [data-seat="0"]:not([data-pose][data-turn="${turn}"])`);
    await page.keyboard.up('ArrowDown');
  }
  bot.stop();
}

/** Keeps every CPU from thinking, so that its pairs pile up where they appear. Call it after `stopClock`. */
export function stallCpus(page: Page) {
  return page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
}
