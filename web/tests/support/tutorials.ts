import type { Page } from '@playwright/test';
import { pass, passUntil, passUntilPiece } from './clock';
import { tap } from './keys';
import { placeByMouse } from './pentomino';
import { lock } from './puyo';
import { clickCard, passUntilOwnTurn } from './sevens';

const times = (count: number, key: string) => Array(count).fill(key);

function withKeys(keys: string[], drop: (page: Page) => Promise<void>) {
  return async (page: Page) => {
    await passUntilPiece(page);
    await tap(page, ...keys);
    await drop(page);
  };
}

const puyo = (...keys: string[]) => withKeys(keys, lock);
const stacker = (...keys: string[]) => withKeys([...keys, 'Space'], (page) => pass(page, 100));

const sevens = (move: string) => async (page: Page) => {
  await passUntilOwnTurn(page);
  await (move === 'pass' ? page.locator('.pass').click() : clickCard(page, move));
};

const pentomino =
  (...moves: [number, number, number, number][]) =>
  async (page: Page) => {
    for (const [piece, turn, row, column] of moves)
      await placeByMouse(page, { piece, turn, at: [row, column] });
  };

/** What each step of each game's tutorial asks for. */
export const STEPS = {
  puyo: [puyo('ArrowRight'), puyo('z'), puyo('ArrowLeft', 'ArrowLeft')],
  stacker: [
    stacker(...times(4, 'ArrowRight')),
    stacker('x', 'x'),
    stacker('c', 'x', ...times(4, 'ArrowRight')),
  ],
  sevens: ['H8', 'pass', 'S5', 'HT'].map(sevens),
  pentomino: [
    pentomino([2, 0, 0, 0]),
    pentomino([2, 1, 0, 2]),
    pentomino([0, 0, 0, 1], [1, 4, 1, 4]),
  ],
};

/** Passes time until the tutorial asks for that step. */
export async function passUntilStep(page: Page, step: number) {
  await page.locator('[data-step]').waitFor();
  await passUntil(page, `[data-step="${step}"]:not(.done, .missed)`);
}
