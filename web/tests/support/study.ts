import type { Page } from '@playwright/test';
import { resolve } from 'node:path';
import { tap } from './keys';
import { lock, steer } from './puyo';
import { board, expect } from './site';

export const KIFU = resolve(
  import.meta.dirname,
  '../../../crates/games/puyo/rules/tests/cases/kifu/20240105-213922.txt',
);
const SPINS = { north: [], east: ['x'], south: ['x', 'x'], west: ['z'] };

export function panel(page: Page) {
  return page.getByRole('complementary').last();
}

export async function reviewed(page: Page) {
  await page.locator('[data-review=done]').waitFor({ timeout: 60_000 });
}

/** Opens a file in the viewer. */
export async function openFile(page: Page, file: Parameters<Page['setInputFiles']>[1]) {
  await page.goto('records');
  await page.locator('input[type=file]').setInputFiles(file);
}

/** Plays a move such as `RG 3 up` in a game where pieces wait, and returns once the pair has locked. */
export async function placePair(page: Page, name: string) {
  const [, column, rotation] = name.split(' ');
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
  await steer(page, Number(column) - 1, rotation);
  await expect(board(page)).toHaveAttribute('data-pose', `${Number(column) - 1} ${rotation}`);
  await lock(page);
}

/** The same for a straight drop such as `T 4 south`. */
export async function dropPiece(page: Page, name: string) {
  const [piece, column, way] = name.split(' ');
  await expect(board(page)).toHaveAttribute('data-pose', /./);
  const holds = (await board(page).getAttribute('data-pose'))[0] === piece ? [] : ['c'];
  const shifts = [...Array(5).fill('ArrowLeft'), ...Array(Number(column) - 1).fill('ArrowRight')];
  await tap(page, ...holds, ...SPINS[way], ...shifts, 'Space');
}

/** The move that the board marks next, once it differs from the `last`. */
export async function hinted(page: Page, last = '') {
  return page.locator(`[data-hint]:not([data-hint="${last}"])`).getAttribute('data-hint');
}
