import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from '../support/axe';
import { pass, passUntil, passUntilPiece, stopClock } from '../support/clock';
import { tap } from '../support/keys';
import { openMore } from '../support/menus';
import { asobiba } from '../support/programs';
import { board, expect, PHONE, save, test } from '../support/site';
import { dropPiece, nextHint, placePair } from '../support/study';

const editorBoard = (page: Page) => page.getByRole('application');
const solved = (page: Page) => page.locator('[data-state=solved]');

async function clickCell(page: Page, [columns, column, row]: number[]) {
  const { width, height } = await editorBoard(page).boundingBox();
  const cell = width / columns;
  await editorBoard(page).click({
    position: { x: (column + 0.5) * cell, y: height - (row + 0.5) * cell },
  });
}

async function open(page: Page, text: string) {
  await page.locator('form input').fill(text);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
}

test('a lesson takes a beginner to a 4-chain, says when they stray, and is remembered', async ({
  page,
}) => {
  await stopClock(page);
  await page.goto('study/lesson?game=puyo&name=stairs&step=2');
  await placePair(page, 'RR 6 up');
  await passUntilPiece(page);
  await pass(page, 100);
  await expect(page.locator('[data-state]')).toContainText('not the marked place');
  await page.getByRole('button', { name: 'Undo' }).click();
  let move = '';
  for (let pairs = 0; pairs < 9; pairs++)
    await placePair(page, (move = await nextHint(page, move)));
  await passUntil(page, '[data-state=solved]');
  await expect(solved(page)).toBeVisible();
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(page.getByRole('heading', { name: 'Stairs 3/3' })).toBeVisible();
  expect(await page.evaluate(() => localStorage['asobiba.study.progress'])).toContain('stairs 2');
});

test('the first lines lesson teaches moving, turning and the hold', async ({ page }) => {
  const right = (times: number) => Array(times).fill('ArrowRight');
  await page.goto('study?game=stacker');
  await page.getByRole('link', { name: /First lines/ }).click();
  for (const [task, ...keys] of [
    ['Clear a line', ...right(3), 'Space'],
    ['Clear two lines at once', 'x', 'x', ...right(3), 'Space'],
    ['Clear four lines at once', 'c', ...right(3), 'Space', 'c', 'x', ...right(4), 'Space'],
  ]) {
    await page.getByText(task, { exact: true }).waitFor();
    await nextHint(page);
    await tap(page, ...keys);
    await expect(solved(page)).toBeVisible();
    await page.getByRole('button', { name: 'Next' }).click();
  }
  await expect(page.getByRole('heading', { name: 'First lines 4/4' })).toBeVisible();
});

test('the T-spin lesson is solved by the keys that it names', async ({ page }) => {
  await save(page, 'stacker.options', { handling: { instantSoftDrop: true } });
  await page.goto('study?game=stacker');
  await page.getByRole('link', { name: /T-spin double/ }).click();
  await nextHint(page);
  await tap(page, 'x', 'ArrowDown', 'x', 'Space');
  await expect(solved(page)).toBeVisible();
  await expectAccessible(page);
});

test('a puzzle can be failed, hinted and solved, and then shows as solved', async ({ page }) => {
  await stopClock(page);
  await page.goto('study');
  await page.getByRole('link', { name: 'Start' }).waitFor();
  await expectAccessible(page);
  await openMore(page);
  await page.getByRole('link', { name: '1', exact: true }).click();
  await passUntilPiece(page);
  await page.getByRole('button', { name: 'Hint' }).click();
  const hint = await nextHint(page);
  await placePair(page, hint.includes(' 1 ') || hint.includes(' 2 ') ? 'RR 6 up' : 'RR 1 up');
  await passUntil(page, '[data-state=failed]');
  await expect(page.locator('[data-state=failed]')).toBeVisible();
  await page.getByRole('button', { name: 'Retry' }).click();
  await placePair(page, hint);
  await passUntil(page, '[data-state=solved]');
  await expect(solved(page)).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: /^1 ?Solved/ })).toBeVisible();
});

test('the simulator steps through a painted chain, and its link and picture hold the position', async ({
  page,
}) => {
  await page.goto('study/puyo');
  for (const column of [0, 1, 2]) await clickCell(page, [6, column, 0]);
  await clickCell(page, [6, 3, 4]);
  await expect(page.getByText('Some puyos float')).toBeVisible();
  await expect(page.getByRole('heading', { name: '1-chain: 40 points, 0 garbage' })).toBeVisible();
  const drawn = await editorBoard(page).getAttribute('data-field');

  await open(page, 'https://puyonexus.com/chainsim/chain/abcde');
  await expect(page.getByRole('alert')).toContainText('short link');
  await expect(editorBoard(page)).toHaveAttribute('data-field', drawn);
  await expectAccessible(page);

  await page.goto(await page.getByRole('textbox', { name: 'Link to this position' }).inputValue());
  await expect(editorBoard(page)).toHaveAttribute('data-field', drawn);
  await expect(page.getByRole('textbox', { name: 'ishikawapuyo', exact: true })).toHaveValue(
    /pe\.html\?990$/,
  );
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download as a picture' }).click();
  const picture = readFileSync(await (await download).path());
  expect([
    picture.toString('latin1', 1, 4),
    picture.readUInt32BE(16),
    picture.readUInt32BE(20),
  ]).toEqual(['PNG', 480, 1040]);
  await page.getByRole('button', { name: 'Step on' }).click();
  await expect(editorBoard(page)).toHaveAttribute('data-field', '');
});

test('an ishikawapuyo puzzle is solved, played, and told apart from one with no solution', async ({
  page,
}) => {
  await page.goto('study/puyo');
  // The field has three reds, and the only pair is red and green.
  await open(page, 'https://ishikawapuyo.net/simu/pn.html?980_c1__u02');
  await page.getByRole('button', { name: 'Solve it' }).click();
  await expect(page.getByText('has no solution')).toBeVisible();
  await expect(editorBoard(page)).toHaveAttribute('data-field', 'RRR...');

  await page.getByRole('combobox', { name: 'How many' }).selectOption('1');
  await page.getByRole('button', { name: 'Ask the engine' }).click();
  await page.getByRole('button', { name: 'Solve it' }).click();
  await expect(page.locator('mark')).toHaveText('Solved!');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Make a chain of exactly 1' })).toBeVisible();
  await placePair(page, 'RG 4 up');
  await expect(solved(page)).toBeVisible();

  const link = 'https://ishikawapuyo.net/simu/pn.html?980_c1__u01';
  await page.goto(`study/puzzle?p=${encodeURIComponent(link)}`);
  await expect(board(page)).toHaveAttribute('data-field', 'RRR...');
});

test('the board editor finds a perfect clear, keeps it as fumen pages, and plays on from one', async ({
  page,
}) => {
  await page.goto('study/stacker');
  for (let column = 0; column < 6; column++) await clickCell(page, [10, column, 0]);
  const queue = page.getByRole('textbox', { name: 'Queue' });
  await queue.fill('sz');
  await page.getByRole('button', { name: 'Find a perfect clear' }).click();
  await expect(page.getByText('There is no perfect clear')).toBeVisible();
  await open(page, 'v115@bhzh');
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expect(editorBoard(page)).toHaveAttribute('data-field', '######....');
  await expectAccessible(page);

  await queue.fill('SI');
  await page.getByRole('button', { name: 'Find a perfect clear' }).click();
  await expect(page.getByText('2 / 2')).toBeVisible();
  const fumen = await page.getByRole('textbox', { name: /^Fumen$/i }).inputValue();
  const command = asobiba('stacker', 'fumen', fumen, '--json');
  expect(JSON.parse(await command.nextLine())).toEqual({ pages: 2, board: ['######....'] });

  await page.getByRole('button', { name: /from here/ }).click();
  await expect(board(page)).toHaveAttribute('data-field', '######....');
  await dropPiece(page, 'I 7 north');
  await expect(board(page)).toHaveAttribute('data-field', '');
  await page.goBack();
  await expect(page.getByText('2 / 2')).toBeVisible();
});

test.describe('on a phone, in Japanese', () => {
  test.use({ ...PHONE, locale: 'ja-JP', colorScheme: 'dark' });

  test('every part of the study fits and passes axe', async ({ page }) => {
    for (const path of ['', '/puyo', '/stacker', '/puzzle?game=stacker&n=30', '/mistakes']) {
      await page.goto(`study${path}`);
      await page.locator('canvas, [role=alert]').first().waitFor();
      await expectAccessible(page);
    }
  });
});
