import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { topOut } from '../support/puyo';
import * as sevens from '../support/sevens';
import { asobiba, board, expect, openStillPractice, PHONE, test } from '../support/site';
import { expectSound } from '../support/axe';
import * as stacker from '../support/stacker';
import { dropPiece, hinted, KIFU, openFile, panel, placePair, reviewed } from '../support/study';

const knownPieces = (page: Page) =>
  page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(21)));

/** From a result screen to the first blunder. Returns the better move. */
async function findBlunder(page: Page) {
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await reviewed(page);
  await expect(panel(page).locator('.accuracy')).toContainText(/\d+\.\d%/);
  await panel(page)
    .locator('.all')
    .getByRole('button', { name: /Blunder/ })
    .first()
    .click();
  await expect(page.locator('[data-grade=blunder] .played')).toContainText(/\w+ .+\./);
  return page.locator('[data-step]').first().getAttribute('data-step');
}

async function takeOver(page: Page) {
  await panel(page).getByRole('button', { name: 'Take over' }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('heading', { name: 'Take over' })).toBeVisible();
}

/** The new game's own review must like its first move. */
async function expectFirstMoveLiked(page: Page, better: string) {
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await reviewed(page);
  await page.keyboard.press('Home');
  await expect(page.locator('[data-grade]')).toHaveAttribute('data-grade', /best|good/);
  await expect(page.locator('[data-grade]')).toHaveAttribute(
    'data-played',
    new RegExp(`^${better.split(' ')[0]} `),
  );
}

test('Puyo: a blunder is found, taken over and played better, and waits to be retried', async ({
  page,
}) => {
  await knownPieces(page);
  await openStillPractice(page);
  await topOut(page);
  const better = await findBlunder(page);
  const field = await board(page).getAttribute('data-field');
  await expectSound(page);

  await takeOver(page);
  await expect(board(page)).toHaveAttribute('data-field', field);
  await placePair(page, 'RR 6 up');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(board(page)).toHaveAttribute('data-field', field);
  await placePair(page, better);
  await topOut(page);
  await expectFirstMoveLiked(page, better);

  await page.goBack();
  await page.goBack();
  await reviewed(page);
  await page.getByRole('button', { name: /Retry my mistakes/ }).click();
  await expect(board(page)).toHaveAttribute('data-field', field);
  await placePair(page, 'RR 3 up');
  await expect(page.locator('[data-state=failed]')).toContainText('Not yet');
  await page.reload();
  await placePair(page, better);
  await expect(page.locator('[data-state=solved]')).toBeVisible();
});

test('the stacker: a blunder is found, taken over and played better', async ({ page }) => {
  await knownPieces(page);
  await stacker.openStillPractice(page);
  await stacker.topOut(page);
  const better = await findBlunder(page);
  const field = await board(page).getAttribute('data-field');
  await expectSound(page);

  await takeOver(page);
  await expect(board(page)).toHaveAttribute('data-field', field);
  await dropPiece(page, better);
  await stacker.topOut(page);
  await expectFirstMoveLiked(page, better);
});

test('Sevens: a blunder is found, taken over and played better, with undo', async ({ page }) => {
  await sevens.openKnownDeal(page);
  await sevens.playOn(page, 'pass');
  await page.locator('dialog .primary').click();
  await page.getByRole('button', { name: /Skip/ }).click();
  const better = await findBlunder(page);
  const table = await sevens.laid(page);
  await expectSound(page);

  await takeOver(page);
  await page.locator('.news .own').waitFor();
  expect(await sevens.laid(page)).toEqual(table);
  const [card, place] = better.split(':');
  await sevens.held(page, card).click({ position: { x: 14, y: 20 } });
  if (place) await page.locator(`[data-place=${place}] button`).click();
  await expect(page.locator(`[data-laid=${place ?? card}]`)).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => sevens.laid(page)).toEqual(table);
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('.place.aimed')).toHaveAttribute('data-place', place ?? card);
});

const RECORDS = [
  'puyo/tests/records/tsu.json',
  'stacker/tests/records/versus.json',
  'sevens/tests/records/joker.json',
];
for (const file of [
  ...RECORDS.map((path) => resolve(import.meta.dirname, '../../../crates', path)),
  KIFU,
]) {
  test(`${file.split('/').slice(-4).join('/')} gets the same review in the browser as from the command`, async ({
    page,
  }) => {
    const command = asobiba('record', 'review', '--json', '--seat', '1', file);
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      window.verdicts = [];
      Worker.prototype.postMessage = function (request) {
        if (request.name === 'report') window.verdicts.push(JSON.parse(request.given)[0]);
        post.call(this, request);
      };
    });
    await openFile(page, { name: 'game.txt', mimeType: 'text/plain', buffer: readFileSync(file) });
    await page.getByRole('link', { name: 'Review', exact: true }).click();
    await reviewed(page);
    const { moves } = JSON.parse(await command.nextLine()).seats[0];
    expect(moves.length).toBeGreaterThan(3);
    expect(await page.evaluate(() => window.verdicts)).toContainEqual(
      moves.map(({ verdict }) => verdict),
    );
  });
}

test('a review can be cancelled and resumed, and a kifu taken over against the CPU', async ({
  page,
}) => {
  await page.addInitScript(() => {
    // Slowly, so that it cannot finish first.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      setTimeout(() => post.call(this, request), window.isResumed ? 0 : 300);
    };
  });
  await openFile(page, KIFU);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await page.locator('[data-played]').waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.locator('[data-review=stopped]')).toBeVisible();
  await expect(page.getByRole('button', { name: /Not judged yet/ }).last()).toBeVisible();
  await page.evaluate(() => (window.isResumed = true));
  await page.getByRole('button', { name: 'Resume' }).click();
  await reviewed(page);

  const field = await board(page).getAttribute('data-field');
  await takeOver(page);
  await expect(board(page)).toHaveAttribute('data-field', field);
  const theirs = await board(page, 1).getAttribute('data-field');
  await expect(board(page, 1)).not.toHaveAttribute('data-field', theirs);

  await page.goBack();
  await expect(board(page)).toHaveAttribute('data-field', field);
  await page.getByRole('radio', { name: /2P/ }).check();
  await page.keyboard.press('Home');
  await expect(board(page, 1)).toHaveAttribute('data-field', '');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/review&seat=1&move=2$/);
});

test('practice has a hint that follows the pieces, and a trial has none', async ({ page }) => {
  await stacker.openStillPractice(page);
  await page.getByRole('button', { name: 'Hint' }).click();
  const first = await hinted(page);
  await dropPiece(page, first);
  expect(await hinted(page, first)).toMatch(/^[IOTSZJL] \d+ \w+$/);
  await page.goto('stacker?mode=sprint');
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Hint' })).toHaveCount(0);
});

test.describe('on a phone, in Japanese', () => {
  test.use({ ...PHONE, locale: 'ja-JP', colorScheme: 'dark' });

  test('the review fits and passes axe', async ({ page }) => {
    await openFile(page, KIFU);
    await page.getByRole('link', { name: 'レビュー' }).click();
    await reviewed(page);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expectSound(page);
  });
});
