import type { Page } from '@playwright/test';
import { pass, passUntil, passUntilPiece } from './clock';
import { tap } from './keys';
import { inRepository } from './programs';
import { lock, steer } from './puyo';
import { board, expect } from './site';

export const KIFU = inRepository('crates/games/puyo/rules/tests/cases/kifu/20240105-213922.txt');
const ROTATION_KEYS = { north: [], east: ['x'], south: ['x', 'x'], west: ['z'] };

export function reviewPanel(page: Page) {
  return page.getByRole('complementary').last();
}

export async function waitForReview(page: Page) {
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
  await passUntilPiece(page);
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
  await steer(page, Number(column) - 1, rotation);
  await pass(page, 100);
  await expect(board(page)).toHaveAttribute('data-pose', `${Number(column) - 1} ${rotation}`);
  await lock(page);
}

/** Plays a straight drop of the stacker, such as `T 4 south`. */
export async function dropPiece(page: Page, name: string) {
  const [piece, column, way] = name.split(' ');
  await passUntilPiece(page);
  // A review skips a piece that locks in the frame in which it appears.
  await pass(page, 100);
  const holds = (await board(page).getAttribute('data-pose'))[0] === piece ? [] : ['c'];
  const shifts = [...Array(5).fill('ArrowLeft'), ...Array(Number(column) - 1).fill('ArrowRight')];
  await tap(page, ...holds, ...ROTATION_KEYS[way], ...shifts, 'Space');
  await pass(page, 100);
}

/** Returns the move that the board marks, once it differs from `last`. */
export async function nextHint(page: Page, last = '') {
  const hint = `[data-hint]:not([data-hint="${last}"])`;
  await passUntil(page, hint);
  return page.locator(hint).getAttribute('data-hint');
}
