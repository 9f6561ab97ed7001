import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import * as rules from '../../generated/wasm/asobiba_wasm_pentomino';
import { inRepository } from './programs';
import { expect } from './site';

rules.initSync({
  module: readFileSync(inRepository('web/generated/wasm/asobiba_wasm_pentomino_bg.wasm')),
});

type Cell = [number, number];
/** A placement of a piece. `at` is where its first cell goes. */
export type Move = { piece: number; turn: number; at: Cell };

export const listed: [name: string, link: string][][] = JSON.parse(rules.catalogue());
export const linkOf = (name: string) => listed.flat().find(([one]) => one === name)[1];
export const layoutOf = (link: string) => JSON.parse(rules.layoutOf(link));
export const solutionOf = (link: string): Move[] => JSON.parse(rules.findHint(link, '[]')).place;
export const { daily } = rules;

/** Returns the record of a solve that took that long. */
export function solvedRecord(name: string, millis: number) {
  const link = name.includes('.') ? name : linkOf(name);
  const attempt = new rules.PentominoAttempt(link);
  for (const place of solutionOf(link)) attempt.act(millis, JSON.stringify({ place }));
  return JSON.parse(attempt.record());
}

export const piece = (page: Page, number: number) => page.locator(`[data-piece="${number}"]`);
export const placed = (page: Page) => page.locator('button[data-piece]:not(.spare, .held)');

export async function open(page: Page, name: string) {
  await page.goto(`pentomino?board=${name}`);
  await piece(page, 0).waitFor();
  return solutionOf(linkOf(name));
}

/** Returns the middle of a piece's first cell, once it has stopped moving. */
export async function gripOf(page: Page, number: number) {
  await piece(page, number).evaluate((one) =>
    Promise.allSettled(one.getAnimations().map(({ finished }) => finished)),
  );
  const { x, y, width, height } = await piece(page, number).locator('rect').first().boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns the middle of a cell of a board that is shown upright. */
export function pointOf(page: Page, [row, column]: Cell) {
  return page.locator('[data-board]').evaluate(
    (board, [row, column]) => {
      const [{ x, y }, cell] = [
        board.getBoundingClientRect(),
        parseFloat(getComputedStyle(board).fontSize),
      ];
      return { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
    },
    [row, column],
  );
}

/** Repeats a gesture until the piece has the move's orientation, which must take at most seven. */
export async function turnTo(page: Page, move: Move, gesture: () => Promise<void>) {
  const turn = () => piece(page, move.piece).getAttribute('data-turn');
  for (let tries = 0; tries < 7 && (await turn()) !== String(move.turn); tries++) await gesture();
  expect(await turn()).toBe(String(move.turn));
}

/** Picks the piece up with a click, turns it with right clicks, and puts it down with a click. */
export async function placeByMouse(page: Page, move: Move) {
  const [from, to] = [await gripOf(page, move.piece), await pointOf(page, move.at)];
  await page.mouse.click(from.x, from.y);
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await turnTo(page, move, () => page.mouse.click(to.x, to.y, { button: 'right' }));
  await page.mouse.click(to.x, to.y);
}
