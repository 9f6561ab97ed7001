import type { Page } from '@playwright/test';
import { tap } from './keys';
import { board, expect, save } from './site';

/** Each piece as it spawns, from the floor up. */
const SHAPES: Record<string, string[]> = {
  I: ['####'],
  O: ['##', '##'],
  T: ['###', '.#.'],
  S: ['##.', '.##'],
  Z: ['.##', '##.'],
  J: ['###', '#..'],
  L: ['###', '..#'],
};
const EMPTY = '..........';

function turned(shape: string[]) {
  return [...shape[0]].map((_, x) => shape.map((row) => row[x]).join('')).reverse();
}

function changes(line: string) {
  return line.match(/#(?=\.)|\.(?=#)/g)?.length ?? 0;
}

/** How untidy the board is after a straight drop. Rows are from the floor up. */
function cost(rows: string[], shape: string[], left: number) {
  const fits = (y: number) =>
    shape.every((row, up) =>
      [...row].every((cell, x) => cell === '.' || rows[y + up][left + x] === '.'),
    );
  let y = 20;
  while (y > 0 && fits(y - 1)) y -= 1;
  const after = rows
    .map((row, at) => row.replace(/\./g, (_, x) => shape[at - y]?.[x - left] ?? '.'))
    .filter((row) => row.includes('.'));
  const columns = [...EMPTY].map((_, x) => `#${after.map((row) => row[x]).join('')}`);
  const across = after.map((row) => changes(`#${row}#`) - 2);
  const down = columns.map((column) => 4 * changes(column));
  return [...across, ...down].reduce((sum, part) => sum + part, 2 * y + shape.length);
}

/** The keys of the tidiest straight drop. */
export function keysFor(field: string, piece: string) {
  const filled = field.replace(/\w/g, '#').split(' ').filter(Boolean).reverse();
  const rows = Array.from({ length: 24 }, (_, y) => filled[y] ?? EMPTY);
  let [shape, best] = [SHAPES[piece], { cost: Infinity, keys: [] }];
  for (const turn of [[], ['x'], ['a'], ['z']]) {
    for (let left = 0; left + shape[0].length <= 10; left += 1) {
      const shifts = [...Array(5).fill('ArrowLeft'), ...Array(left).fill('ArrowRight')];
      const one = { cost: cost(rows, shape, left), keys: [...turn, ...shifts, 'Space'] };
      if (one.cost < best.cost) best = one;
    }
    shape = turned(shape);
  }
  return best.keys;
}

export function read(page: Page, seat = 0) {
  return board(page, seat).evaluate(({ dataset }) => ({ ...dataset }));
}

/** Presses the keys, and waits for the next piece or the end. */
export async function place(page: Page, ...keys: string[]) {
  const { turn } = await read(page);
  await tap(page, ...keys);
  await page.locator(`[data-seat="0"]:not([data-turn="${turn}"]), .stamp p`).first().waitFor();
}

/** Plays the first seat with real key events until the round ends. */
export async function playRound(page: Page, choose = keysFor) {
  await expect(board(page)).toHaveAttribute('data-pose', /./);
  while ((await page.locator('.stamp p').count()) === 0) {
    const { field, pose } = await read(page);
    if (pose) await place(page, ...choose(field, pose[0]));
  }
}

export function topOut(page: Page) {
  return playRound(page, () => ['Space']);
}

/** Practice in which a piece waits and a tap drops it one row, so that a slow machine changes nothing. */
export async function openStillPractice(page: Page) {
  await save(page, 'stacker.options', { practiceGravity: false, handling: { softDrop: 2 } });
  await page.goto('stacker?mode=practice');
  await expect(board(page)).toHaveAttribute('data-pose', /./);
}
