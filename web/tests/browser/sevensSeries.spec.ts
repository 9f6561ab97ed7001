import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import * as wasm from '../../generated/wasm/asobiba_wasm_sevens';
import { answerConfirmation, pass, passUntil, stopClock } from '../support/clock';
import { inRepository } from '../support/programs';
import { expect, save, test } from '../support/site';
import { openFile, reviewPanel, waitForReview } from '../support/study';

const { affordances, SevensSeries } = wasm;
wasm.initSync({
  module: readFileSync(inRepository('web/generated/wasm/asobiba_wasm_sevens_bg.wasm')),
});

/** Plays the first of three games to its end, as a player who keeps the joker for last. */
function playFirstGame(seed: number) {
  const rules = {
    seats: 3,
    passes: 5,
    joker: true,
    jokerLeaves: false,
    jokerFouls: true,
    link: 'none',
  };
  const config = JSON.stringify({ rules, cpus: [8, 1], games: 3 });
  const series = new SevensSeries(config, seed.toString(16).padStart(64, '0'));
  for (;;) {
    const { view, number } = JSON.parse(series.scene());
    if (view.turn === null) return { series, view };
    const question = series.question();
    if (question) {
      series.answer(number, SevensSeries.think(question, 1000));
      continue;
    }
    const moves: string[] = JSON.parse(affordances(JSON.stringify(view))).moves;
    const card = moves.find((move) => !/joker|pass/.test(move));
    const joker = view.hand.length === 1 && moves.find((move) => move.startsWith('joker'));
    series.play(number, card ?? (joker || 'pass'));
  }
}

/** Saves a series in which the person has been handed the joker, and has fouled with it. */
async function saveFoul(page: Page) {
  for (let seed = 0; seed < 40; seed++) {
    const { series, view } = playFirstGame(seed);
    const hasFouled =
      view.players[0].status === 'out' &&
      view.history.some(({ holder }) => holder === 0) &&
      !view.history.some(({ laid }) => laid);
    if (hasFouled) return save(page, 'sevens.series', { series: series.save() });
  }
  throw new Error('none of the seeds leads to a foul');
}

const saved = (page: Page) => page.evaluate(() => localStorage.getItem('asobiba.sevens.series'));

test('the menu describes the saved series, and New game asks before it ends that series', async ({
  page,
}) => {
  await saveFoul(page);
  await stopClock(page);
  await page.goto('sevens');
  const card = page.locator('.table');
  await expect(card).toContainText(/3 players.*5.*Game 1 of 3/);
  await expect(card.locator('.cast > span')).toHaveCount(2);
  const before = await saved(page);
  await page.getByRole('button', { name: 'New game' }).click();
  await answerConfirmation(page, 'Cancel');
  expect(await saved(page)).toBe(before);

  await page.getByRole('link', { name: 'Continue' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('button', { name: 'New game' }).click();
  await answerConfirmation(page, 'Cancel');
  await expect(page.getByRole('heading', { name: 'Game 1 of 3' })).toBeVisible();

  await page.getByRole('link', { name: 'Back to the menu' }).click();
  await page.getByRole('button', { name: 'New game' }).click();
  await answerConfirmation(page, 'New game');
  await expect(page.locator('[data-seat]')).toHaveCount(4);
});

test('the log reports a foul, with the right grammar for “You”', async ({ page }) => {
  await saveFoul(page);
  await stopClock(page);
  await page.goto('sevens?mode=play');
  const log = page.locator('aside');
  await expect(log).toContainText('You had to lay it, and took the joker.');
  await expect(log.getByText('You: a foul, for ending on the joker.')).toHaveCount(1);
});

test('tapping Enter repeatedly does not skip the standings', async ({ page }) => {
  await saveFoul(page);
  await stopClock(page);
  await page.goto('sevens?mode=play');
  await page.locator('.felt').waitFor();
  await passUntil(page, 'dialog[open]');
  for (let count = 0; count < 6; count++) {
    await page.keyboard.press('Enter');
    await pass(page, 250);
  }
  await expect(page.getByRole('dialog', { name: 'You came 3rd' })).toBeVisible();
  await pass(page, 1000);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Game 2 of 3' })).toBeVisible();
});

test('the review begins each sentence with a capital', async ({ page }) => {
  await openFile(page, inRepository('crates/games/sevens/rules/tests/records/joker.json'));
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await waitForReview(page);
  const sentences = [];
  for (const move of await reviewPanel(page).locator('.all button').all()) {
    await move.click();
    sentences.push(...(await page.locator('.played').allInnerTexts()));
  }
  expect(sentences.join()).toMatch(/(Ace|Jack|Queen|King) of/);
  expect(sentences.filter((sentence) => /^\s*[a-z]/.test(sentence))).toEqual([]);
});
