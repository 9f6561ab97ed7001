import type { Page } from '@playwright/test';
import { passUntil, passUntilDialog, stopClock } from '../support/clock';
import { register } from '../support/online';
import {
  daily,
  gripOf,
  layoutOf,
  linkOf,
  open,
  piece,
  placeByMouse,
  placed,
  pointOf,
  solutionOf,
  turnTo,
} from '../support/pentomino';
import { openMore } from '../support/menus';
import { allowMotion, expect, PHONE, save, test } from '../support/site';

const button = (page: Page, name: string) => page.getByRole('button', { name });
const solved = (page: Page) => page.getByRole('dialog', { name: 'Solved!' });

test(
  'the classic is solved by the mouse alone, and is collected and replayed',
  { tag: '@slow' },
  async ({ page }) => {
    await page.goto('');
    await page.locator('a[href=pentomino]').click();
    await page.getByRole('link', { name: 'Start' }).first().click();
    const moves = solutionOf(linkOf('classic'));
    expect(moves.filter(({ turn }) => turn >= 4).length).toBeGreaterThan(0);
    for (const [count, move] of moves.entries()) {
      await placeByMouse(page, move);
      await expect(placed(page)).toHaveCount(count + 1);
    }
    await allowMotion(page);
    await expect(solved(page)).toContainText('1 of 16,146 found');
    await expect(solved(page)).not.toContainText('With help');

    await page.getByRole('link', { name: 'Replay' }).click();
    await button(page, 'Pause').waitFor();
    await page.keyboard.press('Space');
    await page.keyboard.press('Home');
    await expect(page.locator('.spare')).toHaveCount(13);
    await page.keyboard.press('End');
    await expect(page.locator('.spare')).toHaveCount(0);
    await page.goto('pentomino');
    await openMore(page);
    await button(page, 'Collection').click();
    await expect(page.locator('dialog li .piece')).toHaveCount(13);
  },
);

test('a piece turns about the held cell, is refused where it does not fit, and survives a reload', async ({
  page,
}) => {
  const [first, second] = await open(page, '6x10');
  await placeByMouse(page, first);
  const [from, onto] = [await gripOf(page, second.piece), await pointOf(page, first.at)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(onto.x, onto.y, { steps: 3 });
  await page.mouse.up();
  await expect(page.locator('.news')).toContainText('It does not fit here.');
  await page.mouse.wheel(0, 100);
  await expect(piece(page, second.piece)).toHaveAttribute('data-turn', '1');
  const grip = await gripOf(page, second.piece);
  expect(Math.hypot(grip.x - onto.x, grip.y - onto.y)).toBeLessThan(2);
  await page.keyboard.press('Escape');
  await expect(placed(page)).toHaveCount(1);

  await button(page, 'Undo').click();
  await expect(placed(page)).toHaveCount(0);
  await page.reload();
  await expect(piece(page, second.piece)).toHaveAttribute('data-turn', '1');
  await button(page, 'Redo').click();
  const lying = await gripOf(page, first.piece);
  await page.mouse.click(lying.x, lying.y);
  await page.mouse.click(10, 450);
  await expect(page.locator('.spare')).toHaveCount(12);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a level is solved by touch', async ({ page, context }) => {
    const moves = await open(page, 'level2');
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    for (const move of moves) {
      await turnTo(page, move, async () => {
        const { x, y } = await gripOf(page, move.piece);
        await page.touchscreen.tap(x, y);
      });
      const to = await pointOf(page, move.at);
      await touch('touchStart', await gripOf(page, move.piece));
      await touch('touchMove', to);
      // The piece rides above the finger.
      await touch('touchMove', { x: to.x, y: to.y + 56 });
      await touch('touchEnd');
    }
    await passUntilDialog(page);
    await solved(page).getByRole('link', { name: 'Next level' }).tap();
    await expect(page.getByRole('heading', { name: 'Level 3' })).toBeVisible();
  });

  test('a piece that rests where it fits stays when the next is touched', async ({ page }) => {
    await open(page, 'classic');
    const tap = ({ x, y }) => page.touchscreen.tap(x, y);
    await tap(await gripOf(page, 0));
    await tap(await pointOf(page, [3, 3]));
    await expect(page.locator('.news')).toContainText('It fits.');
    await tap(await gripOf(page, 1));
    await expect(placed(page)).toHaveCount(1);
  });
});

test('a level is solved by keyboard, with each piece’s place spoken', async ({ page }) => {
  const moves = await open(page, 'level9');
  const press = async (key: string, times = 1) => {
    for (let done = 0; done < times; done++) await page.keyboard.press(key);
  };
  for (const { piece: number, turn, at } of moves) {
    while (!(await piece(page, number).evaluate((one) => one === document.activeElement)))
      await press('ArrowRight');
    await press('Enter');
    await press('f', turn >> 2);
    await turnTo(page, { piece: number, turn, at }, () => press('r'));
    // This moves the piece away from the edges, beyond which a cell has no name.
    await press('ArrowRight', 2);
    await press('ArrowDown', 2);
    const spoken = await page.locator('.news .unseen').textContent();
    const [, column, row] = /on ([A-Z])(\d+)/.exec(spoken);
    const [down, right] = [at[0] + 1 - Number(row), at[1] + 65 - column.charCodeAt(0)];
    await press(down < 0 ? 'ArrowUp' : 'ArrowDown', Math.abs(down));
    await press(right < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(right));
    await expect(page.locator('.news')).toContainText('It fits.');
    await press('Enter');
  }
  await expect(solved(page)).toBeVisible();
});

test('the solver counts solutions, names a piece to take back, hints and solves, and the result says so', async ({
  page,
}) => {
  await stopClock(page);
  await open(page, '3x20');
  const news = page.locator('.news');
  await button(page, 'Ask the solver').click();
  await expect(page.locator('hgroup')).not.toContainText('With help');
  await page.getByRole('switch', { name: 'Can it be finished?' }).check();
  await expect(news).toContainText('It can be finished in 8 ways.');
  await placeByMouse(page, { piece: 1, turn: 0, at: [1, 1] });
  await expect(news).toContainText('This cannot be finished.');
  await button(page, 'Hint').click();
  await expect(news).toContainText('Take back the marked one: I piece.');
  await button(page, 'Undo').click();
  await button(page, 'Hint').click();
  await expect(placed(page)).toHaveCount(1);
  await button(page, 'Solve it').click();
  await passUntil(page, 'dialog[open]');
  await expect(solved(page)).toContainText('With help');
  await page.goto('records?show=device');
  await expect(page.locator('main li')).toContainText('3×20 · With help');
});

test('the editor counts solutions after each edit, and its link opens for someone else', async ({
  page,
  newVisitor,
}) => {
  await page.goto('pentomino?mode=editor');
  const status = page.locator('.summary [role=status]').first();
  await expect(status).toHaveText('9,356 solutions, 2,339 distinct.');
  await button(page, 'Cell A1').first().click();
  await expect(status).toHaveText('The board has 59 cells, but the pieces cover 60.');
  await page.getByRole('radio', { name: 'Pieces' }).check();
  await button(page, 'One fewer: I piece').click();
  for (const cell of ['A1', 'B1', 'A2', 'B2']) await button(page, `Cell ${cell}`).click();
  await button(page, 'Add it').click();
  await expect(status).toContainText('distinct');
  const withFlips = await status.textContent();
  await page.getByRole('switch').uncheck();
  await expect(status).toContainText('distinct');
  await expect(status).not.toHaveText(withFlips);

  await page.getByRole('radio', { name: 'Placed ahead' }).check();
  const address = () => page.getByRole('textbox').inputValue();
  const [move] = solutionOf(new URL(await address()).searchParams.get('p'));
  await placeByMouse(page, move);
  await page.getByRole('radio', { name: 'Board' }).check();
  await button(page, 'No cells').click();
  await page.getByRole('dialog').getByRole('button', { name: 'No cells' }).click();
  await button(page, 'All cells').click();
  await button(page, 'Cell A1').click();
  await expect(status).toContainText('distinct');
  const friend = await newVisitor();
  await friend.goto(await address());
  await expect(friend.getByRole('img', { name: /fixed on/ })).toHaveCount(1);
  await expect(friend.locator('.spare')).toHaveCount(11);
  await expect(button(friend, 'Flip')).toHaveCount(0);
});

test('a count that would never end can be stopped, and says how far it got', async ({ page }) => {
  await save(page, 'pentomino.draft', { rows: 16, columns: 16, pieces: Array(64).fill('.../.') });
  await page.goto('pentomino?mode=editor');
  await button(page, 'Stop').click();
  await expect(page.locator('[data-ways]')).toContainText(/Stopped at about [\d.]+%, with/);
});

test('a damaged link or save says so, and the collection stays', async ({ page }) => {
  const link = linkOf('level1');
  const collection = { all: [{ link: linkOf('classic'), solutions: [{ key: 'x', millis: 5 }] }] };
  await save(page, 'pentomino.collection', collection);
  await save(page, 'pentomino.saves', { all: [{ link, record: '{"format":1,"ga' }] });
  await page.goto(`pentomino?p=${link.slice(0, -2)}`);
  await expect(page.getByRole('heading', { name: 'This link is damaged' })).toBeVisible();
  await page.goto(`pentomino?p=${link}`);
  await expect(page.locator('.news')).toContainText('The save was damaged.');
  await page.goto('pentomino');
  await expect(page.getByText('1 of 16,146 found')).toBeVisible();
  await page.evaluate(() => localStorage.setItem('asobiba.pentomino.saves', '{"all":[{"li'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The save was damaged.');
  await expect(page.getByText('1 of 16,146 found')).toBeVisible();
});

test('starting over clears the board and the mark of help', async ({ page }) => {
  await open(page, 'level1');
  await button(page, 'Ask the solver').click();
  await button(page, 'Hint').click();
  await expect(placed(page)).toHaveCount(1);
  await button(page, 'Start over').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Start over' }).click();
  await page.reload();
  await expect(page.locator('.spare')).toHaveCount(3);
  await expect(page.locator('hgroup')).toHaveText(/Level 1\s+0:00\s*$/);
});

test('the daily puzzle puts a registered player on its leaderboard', async ({ page }) => {
  await register(page, 'Aoi');
  const started = page.waitForResponse(/dailies\/pentomino/);
  await page.goto('pentomino?mode=daily');
  const link = daily(Number((await started).url().split('/').at(-1)));
  await expect(page.locator('.spare')).toHaveCount(layoutOf(link).pieces.length);
  for (const move of solutionOf(link)) await placeByMouse(page, move);
  await expect(solved(page)).toContainText('It is on today’s leaderboard.');
  await solved(page).getByRole('link', { name: 'Rankings' }).click();
  await expect(page.locator('.boards')).toContainText('Aoi');
  await page.goto('pentomino');
  await expect(page.getByText('Solved! A new one comes each day.')).toBeVisible();
});
