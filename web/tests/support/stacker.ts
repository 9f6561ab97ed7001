import type { Page } from '@playwright/test';
import { passUntil, passUntilPiece } from './clock';
import { tap } from './keys';
import { board, save } from './site';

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

function rotated(shape: string[]) {
  return [...shape[0]].map((_, x) => shape.map((row) => row[x]).join('')).reverse();
}

/** Counts the places in a row or column where filled and empty cells meet. */
function transitions(line: string) {
  return line.match(/#(?=\.)|\.(?=#)/g)?.length ?? 0;
}

/** Scores the board after a straight drop, where lower is better. Rows are from the floor up. */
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
  const across = after.map((row) => transitions(`#${row}#`) - 2);
  const down = columns.map((column) => 4 * transitions(column));
  return [...across, ...down].reduce((sum, part) => sum + part, 2 * y + shape.length);
}

/** Returns the keys of the straight drop with the lowest cost. */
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
    shape = rotated(shape);
  }
  return best.keys;
}

/** Returns a board's data attributes. */
export function readBoard(page: Page, seat = 0) {
  return board(page, seat).evaluate(({ dataset }) => ({ ...dataset }));
}

/** Presses the keys, and waits for the next piece or the end. */
export async function place(page: Page, ...keys: string[]) {
  const { turn } = await readBoard(page);
  await tap(page, ...keys);
  await passUntil(page, `[data-seat="0"]:not([data-turn="${turn}"]), .stamp p`);
}

/** Plays the first seat with real key events until the round ends. */
export async function playRound(page: Page, choose = keysFor) {
  await passUntilPiece(page);
  let lastTurn = 0;
  while ((await page.locator('.stamp p').count()) === 0) {
    const { field, pose, turn } = await readBoard(page);
    // On a busy machine, the stamp may have come and gone, and the next round begun.
    if (Number(turn) < lastTurn) return;
    lastTurn = Number(turn);
    if (pose) await place(page, ...choose(field, pose[0]));
    else await passUntil(page, '[data-seat="0"][data-pose], .stamp p');
  }
}

/** Drops every piece where it spawns, until the round ends. */
export function topOut(page: Page) {
  return playRound(page, () => ['Space']);
}

/** Opens practice without gravity, where a tap of Down drops one row however slow the machine is. */
export async function openStillPractice(page: Page) {
  await save(page, 'stacker.options', { practiceGravity: false, handling: { softDrop: 2 } });
  await page.goto('stacker?mode=practice');
  await passUntilPiece(page);
}
