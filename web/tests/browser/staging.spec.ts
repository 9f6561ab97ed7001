// Entrances, cut-ins, the scenes after a match, and the ending.

import type { Page } from '@playwright/test';
import { press } from '../support/account';
import { expectAccessible } from '../support/axe';
import { pass, passUntil, passUntilDialog, passUntilPiece, stopClock } from '../support/clock';
import { tap } from '../support/keys';
import { spreadPairs, stallCpus } from '../support/puyo';
import { allowMotion, board, expect, save, test } from '../support/site';
import { passUntilStep, STEPS } from '../support/tutorials';

test.use({ showsTutorials: true });

async function openAgainstStalledCpu(page: Page, address: string) {
  await stopClock(page);
  await stallCpus(page);
  await page.goto(address);
  await board(page).waitFor();
}

test('a rival enters with a line, and a loss and a win play as different scenes before any figure', async ({
  page,
}) => {
  await allowMotion(page);
  await save(page, 'puyo.options', { choices: { level: 7, firstTo: 1 } });
  await openAgainstStalledCpu(page, 'puyo?mode=free');
  await expect(page.locator('.entrance')).toContainText('I only get back up');
  await pass(page, 2000);
  await expect(board(page)).not.toHaveAttribute('data-pose');
  await tap(page, 'x');
  await expect(page.locator('.entrance')).toBeHidden();

  await passUntilPiece(page);
  await page.keyboard.down('ArrowDown');
  await passUntil(page, '.finale');
  await page.keyboard.up('ArrowDown');
  await expect(page.locator('.finale.loss')).toContainText('come at me again');
  // A thumb that is still tapping skips nothing.
  for (let taps = 0; taps < 8; taps++) {
    await tap(page, 'x');
    await pass(page, 200);
  }
  await expect(page.getByRole('dialog')).toBeHidden();
  await passUntilDialog(page);
  await expect(page.locator('.stamp:visible')).toHaveCount(0);

  await press(page, 'Play again');
  await expect(page.locator('.entrance')).toBeHidden();
  await passUntilPiece(page);
  await spreadPairs(page);
  await tap(page, 'x', 'z');
  await page.locator('.sitter.seat1').waitFor();
  await passUntil(page, '.finale, .sitter.seat1:has([aria-hidden] > span)');
  await expect(page.locator('.sitter.seat1')).toContainText('Not yet!');
  await passUntil(page, '.finale');
  await expect(page.locator('.finale.win')).toContainText('eighth fall');
  await expect(page.getByRole('table')).toBeHidden();
});

test('each rival has a backdrop of its own', async ({ page }) => {
  const backdrops = new Set();
  await stopClock(page);
  for (let stage = 1; stage <= 10; stage++) {
    await page.goto(`puyo?mode=stages&from=${stage}`);
    backdrops.add(await page.locator('.backdrop').innerHTML());
  }
  expect(backdrops.size).toBe(10);
});

for (const [width, height] of [
  [1440, 900],
  [360, 640],
  [844, 390],
]) {
  test(`a long chain’s cut-in hides no cell at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await allowMotion(page);
    await stopClock(page);
    await page.goto('puyo?mode=lesson');
    for (const [index, step] of STEPS.puyo.entries()) {
      await passUntilStep(page, index);
      await step(page);
      await passUntil(page, '.done');
    }
    await expect(page.locator('.cut-in')).toContainText('4-chain!');
    const cutIn = await page.locator('.cut-in').boundingBox();
    for (const canvas of await page.locator('canvas').all()) {
      const box = await canvas.boundingBox();
      const overlaps = (at, size) =>
        cutIn[at] < box[at] + box[size] && box[at] < cutIn[at] + cutIn[size];
      expect(overlaps('x', 'width') && overlaps('y', 'height')).toBe(false);
    }
  });
}

test('with reduced motion nothing is staged, and beating the tenth rival still has its ending', async ({
  page,
}) => {
  await save(page, 'settings', { name: 'Aoi' });
  await openAgainstStalledCpu(page, 'puyo?mode=stages&from=10');
  await expect(page.getByRole('timer')).toHaveText('3');
  await passUntilPiece(page);
  await spreadPairs(page);
  await passUntilDialog(page);
  const ending = page.getByRole('dialog', { name: 'Champion of the toy shop!' });
  await expect(ending).toContainText('cheer for Aoi');
  await expect(ending.getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);
  await press(page, 'Continue');
  await expect(page.getByRole('dialog', { name: 'Stage 10 clear!' })).toBeVisible();
  await expect(page.locator('.finale, .entrance, .cut-in')).toHaveCount(0);
});
