import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/axe';
import { passUntil, passUntilDialog, stopClock } from '../support/clock';
import { asobiba, inRepository } from '../support/programs';
import { openStillPractice, topOut } from '../support/puyo';
import * as sevens from '../support/sevens';
import { board, expect, fixSeed, PHONE, test } from '../support/site';
import * as stacker from '../support/stacker';
import {
  dropPiece,
  KIFU,
  nextHint,
  openFile,
  placePair,
  reviewPanel,
  waitForReview,
} from '../support/study';

/** Goes from a result screen to the review's first blunder, and returns the better move. */
async function findBlunder(page: Page) {
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await waitForReview(page);
  await expect(reviewPanel(page).locator('.accuracy')).toContainText(/\d+\.\d%/);
  await reviewPanel(page)
    .locator('.all')
    .getByRole('button', { name: /Blunder/ })
    .first()
    .click();
  await expect(page.locator('[data-grade=blunder] .played')).toContainText(/\w+ .+\./);
  return page.locator('[data-step]').first().getAttribute('data-step');
}

async function takeOver(page: Page) {
  await reviewPanel(page).getByRole('button', { name: 'Take over' }).click();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('heading', { name: 'Take over' })).toBeVisible();
}

/** Checks that the new game's review grades its first move as best or good. */
async function expectGoodFirstMove(page: Page, better: string) {
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await waitForReview(page);
  await page.keyboard.press('Home');
  await expect(page.locator('[data-grade]')).toHaveAttribute('data-grade', /best|good/);
  await expect(page.locator('[data-grade]')).toHaveAttribute(
    'data-played',
    new RegExp(`^${better.split(' ')[0]} `),
  );
}

test(
  'Puyo: a blunder is found, taken over and played better, and waits to be retried',
  { tag: '@slow' },
  async ({ page }) => {
    await stopClock(page);
    await fixSeed(page);
    await openStillPractice(page);
    await topOut(page);
    const better = await findBlunder(page);
    const field = await board(page).getAttribute('data-field');
    await expectAccessible(page);

    await takeOver(page);
    await expect(board(page)).toHaveAttribute('data-field', field);
    await placePair(page, 'RR 6 up');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(board(page)).toHaveAttribute('data-field', field);
    await placePair(page, better);
    await topOut(page);
    await expectGoodFirstMove(page, better);

    await page.goBack();
    await page.goBack();
    await waitForReview(page);
    await page.getByRole('button', { name: /Retry my mistakes/ }).click();
    await expect(board(page)).toHaveAttribute('data-field', field);
    await placePair(page, 'RR 3 up');
    await passUntil(page, '[data-state=failed]');
    await expect(page.locator('[data-state=failed]')).toContainText('Not yet');
    await page.reload();
    await placePair(page, better);
    await passUntil(page, '[data-state=solved]');
    await expect(page.locator('[data-state=solved]')).toBeVisible();
  },
);

test('the stacker: a blunder is found, taken over and played better', async ({ page }) => {
  await stopClock(page);
  await fixSeed(page);
  await stacker.openStillPractice(page);
  await stacker.topOut(page);
  await passUntilDialog(page);
  const better = await findBlunder(page);
  const field = await board(page).getAttribute('data-field');
  await expectAccessible(page);

  await takeOver(page);
  await expect(board(page)).toHaveAttribute('data-field', field);
  await dropPiece(page, better);
  await stacker.topOut(page);
  await passUntilDialog(page);
  await expectGoodFirstMove(page, better);
});

test(
  'Sevens: a blunder is found, taken over and played better, with undo and redo',
  { tag: '@slow' },
  async ({ page }) => {
    await stopClock(page);
    await sevens.openKnownDeal(page);
    await sevens.playUntilDialog(page, 'pass');
    await page.locator('dialog .primary').click();
    await page.getByRole('button', { name: /Skip/ }).click();
    await passUntilDialog(page);
    const better = await findBlunder(page);
    const table = await sevens.laid(page);
    await expectAccessible(page);

    await takeOver(page);
    await sevens.passUntilOwnTurn(page);
    expect(await sevens.laid(page)).toEqual(table);
    const [card, place] = better.split(':');
    await sevens.clickCard(page, card);
    if (place) await page.locator(`[data-place=${place}] button`).click();
    await expect(page.locator(`[data-laid=${place ?? card}]`)).toBeVisible();
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect.poll(() => sevens.laid(page)).toEqual(table);
    await page.getByRole('button', { name: 'Redo' }).click();
    await expect(page.locator(`[data-laid=${place ?? card}]`)).toBeVisible();
    await page.keyboard.press('Control+z');
    await expect.poll(() => sevens.laid(page)).toEqual(table);
    await page.getByRole('button', { name: 'Hint' }).click();
    await expect(page.locator('.place.aimed')).toHaveAttribute('data-place', place ?? card);
  },
);

const RECORDS = {
  'a Puyo record': inRepository('crates/games/puyo/rules/tests/records/tsu.json'),
  'a stacker record': inRepository('crates/games/stacker/rules/tests/records/versus.json'),
  'a Sevens record': inRepository('crates/games/sevens/rules/tests/records/joker.json'),
  'a kifu': KIFU,
};
for (const [name, file] of Object.entries(RECORDS)) {
  test(
    `${name} gets the same review in the browser as from the command`,
    { tag: '@slow' },
    async ({ page }) => {
      const command = asobiba('record', 'review', '--json', '--seat', '1', file);
      await page.addInitScript(() => {
        const post = Worker.prototype.postMessage;
        window.verdicts = [];
        Worker.prototype.postMessage = function (request) {
          if (request.name === 'report') window.verdicts.push(JSON.parse(request.given)[0]);
          post.call(this, request);
        };
      });
      await openFile(page, {
        name: 'game.txt',
        mimeType: 'text/plain',
        buffer: readFileSync(file),
      });
      await page.getByRole('link', { name: 'Review', exact: true }).click();
      await waitForReview(page);
      const { moves } = JSON.parse(await command.nextLine()).seats[0];
      expect(moves.length).toBeGreaterThan(3);
      // The page gets a reason together with its English, and the command prints them apart.
      for (const { verdict, text } of moves) {
        if (verdict?.advice)
          verdict.advice.reason = { value: verdict.advice.reason, english: text };
      }
      expect(await page.evaluate(() => window.verdicts)).toContainEqual(
        moves.map(({ verdict }) => verdict),
      );
    },
  );
}

test(
  'a review can be cancelled and resumed, and a kifu taken over against the CPU',
  { tag: '@slow' },
  async ({ page }) => {
    await page.addInitScript(() => {
      // Each request to the worker is delayed, so that the review cannot finish before it is cancelled.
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
    await waitForReview(page);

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
  },
);

test('practice has a hint that follows the pieces, and a trial has none', async ({ page }) => {
  await stacker.openStillPractice(page);
  await page.getByRole('button', { name: 'Hint' }).click();
  const first = await nextHint(page);
  await dropPiece(page, first);
  const second = await nextHint(page, first);
  const isInHand = (await board(page).getAttribute('data-pose'))[0] === second[0];
  expect(second).toMatch(isInHand ? /^[IOTSZJL] \d+ \w+$/ : /^[IOTSZJL] \d+ \w+ \(hold\)$/);
  await page.goto('stacker?mode=sprint');
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Hint' })).toHaveCount(0);
});

test.describe('on a phone, in Japanese', { tag: '@slow' }, () => {
  test.use({ ...PHONE, locale: 'ja-JP', colorScheme: 'dark' });

  test('the review fits and passes axe', async ({ page }) => {
    await openFile(page, KIFU);
    await page.getByRole('link', { name: 'レビュー' }).click();
    await waitForReview(page);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
