import {
  openStopped,
  pass,
  passUntil,
  passUntilDialog,
  passUntilPiece,
  stopClock,
} from '../support/clock';
import { tap } from '../support/keys';
import { drop, openStillPractice, playRound, topOut } from '../support/puyo';
import { openMore, startStages } from '../support/menus';
import { allowMotion, board, expect, fixSeed, save, test } from '../support/site';

test('stages: a chain buries the CPU, the score carries on, and game over keeps it', async ({
  page,
}) => {
  await stopClock(page);
  await fixSeed(page, 0);
  await allowMotion(page);
  await page.goto('');
  await page.getByRole('link', { name: 'Puyo', exact: true }).click();
  await startStages(page);
  await expect(page.getByRole('heading', { name: 'Stage 1' })).toBeVisible();
  await expect(page.getByText('Anonymous', { exact: true })).toBeVisible();

  // Each of these shows only for a moment, so the page watches for them.
  const seen = await page.evaluateHandle(() => {
    const seen = { chain: false, warning: false, garbage: false };
    const [own, rival] = document.querySelectorAll<HTMLElement>('[data-seat]');
    const shown = (board: HTMLElement, selector: string) =>
      [...board.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    new MutationObserver(() => {
      seen.chain ||= shown(own, '.callout').some((one) => /\d-chain!/.test(one.textContent));
      seen.warning ||= shown(rival, '[role=img]').some((one) =>
        /Garbage waiting: [1-9]/.test(one.ariaLabel),
      );
      seen.garbage ||= rival.dataset.field.includes('#');
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
    return seen;
  });
  await playRound(page, 6);
  expect(await seen.jsonValue()).toEqual({ chain: true, warning: true, garbage: true });

  await passUntil(page, 'dialog[open]');
  const cleared = page.getByRole('dialog', { name: 'Stage 1 clear!' });
  const score = await cleared.locator('.total strong').innerText();
  expect(Number(score.replace(',', ''))).toBeGreaterThan(1000);
  await page.keyboard.press('r');
  await passUntilDialog(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Stage 2' })).toBeVisible();
  await expect(page.getByText('Level 2', { exact: true })).toBeVisible();
  await expect(board(page).locator('.score strong')).toHaveText(score);
  await page.keyboard.press('r');
  await page
    .getByRole('dialog', { name: 'Paused' })
    .getByRole('button', { name: 'Resume' })
    .click();

  await topOut(page);
  const over = page.getByRole('dialog', { name: 'Game over' });
  await expect(over).toContainText('You reached stage 2.');
  await expect(over).toContainText('New best!');
  const total = await over.locator('.total strong').innerText();
  await over.getByRole('link', { name: 'Back to the menu' }).click();
  await page.reload();
  await openMore(page);
  await expect(page.getByRole('listitem')).toHaveText([
    new RegExp(`Anonymous\\s+Stage 2\\s+${total}`),
  ]);
});

test('free match: the chosen rival plays by itself, to the chosen number of wins', async ({
  page,
}) => {
  await fixSeed(page);
  await stopClock(page);
  await page.goto('puyo');
  await page.getByRole('button', { name: /Free match/ }).click();
  await page.getByRole('radio', { name: 'Level 10: Buriki' }).check();
  await page.getByRole('dialog').getByRole('link', { name: 'Start' }).click();
  await expect(page.getByRole('heading', { name: 'First to 2' })).toBeVisible();
  // A puyo outside the column where pairs appear shows that the CPU steers.
  await passUntil(page, '[data-seat="1"][data-turn="4"]');
  await expect(board(page, 1)).toHaveAttribute('data-field', /(^| )(\w|.\w|...\w|....\w|.....\w)/);

  await topOut(page);
  const result = page.getByRole('dialog', { name: 'Buriki wins!' });
  await expect(result.getByRole('row', { name: /Rounds won/ }).getByRole('cell')).toHaveText([
    '0',
    '2',
  ]);
  await page.keyboard.press('r');
  await expect(page.getByRole('img', { name: '0 wins' })).toHaveCount(2);
});

test('two players: each half of the keyboard has its own side, and names are not read as HTML', async ({
  page,
}) => {
  await stopClock(page);
  await page.goto('puyo');
  await page.getByRole('button', { name: /Two players/ }).click();
  await page.getByLabel('Your name').fill('<b>Aoi</b>');
  await page.getByLabel('Second player').fill('　 ');
  await page.getByRole('button', { name: 'Fewer' }).click();
  await page.getByRole('dialog').getByRole('link', { name: 'Start' }).click();
  await expect(page.locator('bdi')).toHaveText(['<b>Aoi</b>', 'Anonymous']);

  await passUntilPiece(page);
  await expect(board(page, 1)).toHaveAttribute('data-pose', '2 up');
  await tap(page, 'a', 'v', 'ArrowRight', 'Comma');
  await pass(page, 100);
  await expect(board(page, 0)).toHaveAttribute('data-pose', '1 right');
  await expect(board(page, 1)).toHaveAttribute('data-pose', '3 left');
  await topOut(page);
  await expect(page.getByRole('dialog', { name: '<b>Aoi</b> wins!' })).toBeVisible();
});

test('practice: undo and retry give the same pairs, and a new deal gives others', async ({
  page,
}) => {
  await stopClock(page);
  await openStillPractice(page);
  const state = () =>
    board(page).evaluate(({ dataset }) => [dataset.field, dataset.pairs, dataset.turn]);
  const first = await state();
  await drop(page);
  const second = await state();
  await tap(page, 'ArrowLeft');
  await drop(page);

  await page.keyboard.press('u');
  await passUntilPiece(page);
  await expect.poll(state).toEqual(second);
  await page.getByRole('button', { name: 'Retry' }).click();
  await passUntilPiece(page);
  await expect.poll(state).toEqual(first);
  await expect(async () => {
    await page.getByRole('button', { name: 'New pieces' }).click();
    await passUntilPiece(page);
    await expect(board(page)).toHaveAttribute('data-pose', '2 up');
    expect(await state()).not.toEqual(first);
  }).toPass();

  await topOut(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await passUntilPiece(page);
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
});

test('classic rules: one tap of Down sends the pair all the way', async ({ page }) => {
  await save(page, 'puyo.options', { practiceGravity: false });
  await page.goto('puyo');
  await openMore(page);
  await page.getByRole('radio', { name: 'Classic' }).check();
  await page.getByRole('link', { name: /Practice/ }).click();
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
  await tap(page, 'ArrowDown');
  await expect(board(page)).toHaveAttribute('data-field', /^\.\.\w\.\.\. \.\.\w\.\.\.$/);
});

test('watch: two CPUs play a round to its end', async ({ page }) => {
  await fixSeed(page);
  await save(page, 'puyo.options', { choices: { watchLeft: 1, watchRight: 8, firstTo: 1 } });
  await openStopped(page, 'puyo?mode=watch');
  await passUntil(page, 'dialog[open]');
  await expect(page.getByRole('dialog', { name: 'Maneki wins!' })).toBeVisible();
});
