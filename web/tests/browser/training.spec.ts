import type { Page } from '@playwright/test';
import { expectAllSent, signIn } from '../support/account';
import { expectAccessible } from '../support/axe';
import {
  openStopped,
  pass,
  passUntil,
  passUntilDialog,
  passUntilPiece,
  stopClock,
} from '../support/clock';
import { tap } from '../support/keys';
import { test as lineTest } from '../support/line';
import { openMore } from '../support/menus';
import { beginMatch, openRoom, register } from '../support/online';
import * as pentomino from '../support/pentomino';
import * as puyo from '../support/puyo';
import { board, expect, PHONE, save, test } from '../support/site';
import * as stacker from '../support/stacker';
import { dropPiece, nextHint, placePair } from '../support/study';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const saved = (page: Page, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage[key]), `asobiba.${name}`);
const field = (page: Page) => board(page).getAttribute('data-field');

/** Takes the hint, and plays it until the Puyo puzzle is solved. */
async function solveByHints(page: Page, isGuided: boolean) {
  for (let placed = 0; ; placed++) {
    await passUntil(page, `[data-state=solved], [data-state=open][data-placed="${placed}"]`);
    if (await page.locator('[data-state=solved]').count()) return;
    if (!isGuided) await button(page, 'Hint').click();
    await placePair(page, await nextHint(page));
  }
}

test('a rated puzzle that is missed lowers the rating, survives a reload, comes back, and is drawn on Progress', async ({
  page,
}) => {
  await openStopped(page, 'study/rated?game=puyo');
  await expect(page.getByText(/^You 1000 · Difficulty (9|10)\d\d$/)).toBeVisible();
  const address = page.url();
  await page.reload();
  await solveByHints(page, false);
  expect(page.url()).toBe(address);
  await expect(page.getByText(/^You \d+ \(−\d+\)/)).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page).not.toHaveURL(address);

  await page.clock.fastForward('11:00');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('heading', { name: 'Try 1 missed puzzle again' })).toBeVisible();
  await page.getByRole('link', { name: 'Start' }).click();
  await expect(page).toHaveURL(address);
  await expect(page.getByText('so it is not rated')).toBeVisible();

  await page.goto('progress');
  await expect(page.locator('[data-figure=puzzleRating] strong')).toHaveText(/^[89]\d\d$/);
});

lineTest.describe(() => {
  lineTest.use({ serviceWorkers: 'allow' });

  lineTest(
    'a rated puzzle that is tried offline counts on the account’s other device',
    async ({ page, line, newVisitor }) => {
      await register(page, 'Aoi');
      await page.goto('');
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      line.cut();
      await page.goto('study/drill?game=stacker&name=openers');
      await board(page).waitFor();
      await page.goto('study/rated?game=puyo');
      await button(page, 'Hint').click();
      await expect(page.getByText(/^You \d+ \(−\d+\)/)).toBeVisible();
      line.mend();
      await expectAllSent(page);
      const phone = await newVisitor();
      await signIn(phone, 'Aoi');
      await phone.goto('progress');
      await expect(phone.locator('[data-figure=puzzleRating] strong')).toHaveText(/^[89]\d\d$/);
    },
  );
});

test('a rush ends at the third miss or after three minutes, and keeps its score', async ({
  page,
}) => {
  await stopClock(page);
  await page.goto('study/rush?game=sevens');
  await button(page, 'Start').click();
  for (const lives of ['3 lives', '2 lives', '1 life']) {
    await expect(page.getByText(`0 solved · ${lives}`)).toBeVisible();
    await expect(button(page, 'Hint')).toHaveCount(0);
    // A second tap costs no second life.
    await button(page, 'Skip').dblclick();
    await pass(page, 600);
  }
  await passUntilDialog(page);
  await expect(page.getByRole('link', { name: /Puzzle \d+/ })).toHaveCount(3);
  expect((await saved(page, 'study.training')).rushes).toMatchObject([
    { game: 'sevens', solved: 0 },
  ]);

  await button(page, 'Play again').click();
  await page.clock.fastForward('02:58');
  await expect(page.getByText('0:02 · 0 solved')).toBeVisible();
  await pass(page, 2400);
  await expect(button(page, 'Play again')).toBeVisible();
});

test('the finesse drill shows the right keys after a miss, and brings that piece back', async ({
  page,
}) => {
  await openStopped(page, 'study/drill?game=stacker&name=finesse');
  const missed = await nextHint(page);
  await tap(page, 'x', 'x', 'x', 'x', 'x', 'x', 'Space');
  await passUntil(page, '[data-state=failed]');
  await passUntil(page, '[data-state=open][data-hint]');
  expect(await nextHint(page)).toBe(missed);
  await expect(page.getByText(/^Right keys: .*Hard drop$/)).toBeVisible();
  await expect(page.getByText('0 / 1 · 0 in a row')).toBeVisible();
  await expectAccessible(page);
  for (let skipped = 0; skipped < 4; skipped++) {
    const before = await board(page).elementHandle();
    await button(page, 'Skip').click();
    await before.waitForElementState('hidden');
  }
  expect(await nextHint(page)).toBe(missed);
});

test('a form is guided twice, and then built from memory', async ({ page }) => {
  await stopClock(page);
  await page.goto('study');
  await page.getByRole('link', { name: /Forms/ }).click();
  for (const solved of [1, 2]) {
    await expect(page.getByRole('switch', { name: 'Guide' })).toBeChecked();
    await solveByHints(page, true);
    await expect(page.getByText(`${solved} in a row`)).toBeVisible();
    await button(page, 'Next').click();
    await page.locator('[data-state=open]').waitFor({ state: 'attached' });
  }
  await expect(page.getByRole('switch', { name: 'Guide' })).not.toBeChecked();
  await page.getByRole('combobox').selectOption('Stairs');
  await expect(page.getByRole('heading', { name: /^Stairs: build it/ })).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Guide' })).toBeChecked();
  await expectAccessible(page);
});

test('the editor gives the chance of a perfect clear, and makes a drill of a fumen', async ({
  page,
}) => {
  await stopClock(page);
  await page.goto('study/stacker?fumen=v115@9gD8DeF8CeG8BeH8CeC8JeAgH');
  await button(page, 'Clear chance').click();
  await expect(page.getByText('61.19%: 514 of the 840 orders')).toBeVisible();
  await page.getByRole('link', { name: 'Drill this fumen' }).click();
  await expect(page.getByText('no bag of pieces can build')).toBeVisible();

  // An I lies flat in the corner.
  await page.goto('study/stacker?fumen=v115@bhzhPeAgH');
  await page.getByRole('link', { name: 'Drill this fumen' }).click();
  await dropPiece(page, await nextHint(page));
  await passUntil(page, '[data-state=solved]');
  await expect(page.getByText('1 / 1')).toBeVisible();
});

test('a lesson’s piece waits on the ground, Enter goes on, and a skipped step is not counted', async ({
  page,
}) => {
  await openStopped(page, 'study/lesson?game=stacker&name=lines');
  await button(page, 'Skip').click();
  await page.getByText('Clear two lines at once', { exact: true }).waitFor();
  await passUntilPiece(page);
  await pass(page, 100);
  await tap(page, 'x', 'x', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await page.keyboard.down('ArrowDown');
  await pass(page, 5000);
  await page.keyboard.up('ArrowDown');
  await expect(board(page)).toHaveAttribute('data-pose');
  await tap(page, 'Space');
  await passUntil(page, '[data-state=solved]');
  await board(page).click();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/step=3/);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: /First lines/ })).toContainText('1 / 4');
});

test('the simulator’s floating and hard puyos come back from Play', async ({ page }) => {
  await page.goto('study/puyo?p=!R...........H.....');
  const drawing = page.getByRole('application');
  const drawn = await drawing.getAttribute('data-field');
  expect(drawn).toMatch(/^R\.{5}.*H/s);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(board(page)).toHaveAttribute('data-field', /^R\.{5}\WH/);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(drawing).toHaveAttribute('data-field', drawn);
});

for (const [game, open, drop] of [
  ['puyo', puyo.openStillPractice, puyo.drop],
  ['stacker', stacker.openStillPractice, (page: Page) => stacker.place(page, 'Space')],
] as const) {
  test(`${game} practice has redo, and keeps its position through a reload and the editor`, async ({
    page,
  }) => {
    await stopClock(page);
    await open(page);
    const fields = [];
    for (let piece = 0; piece < 2; piece++) {
      await drop(page);
      await pass(page, 3000);
      fields.push(await field(page));
    }
    for (const [keys, expected] of [
      ['Control+z', fields[0]],
      ['Control+y', fields[1]],
      ['Control+z', fields[0]],
    ]) {
      await page.keyboard.press(keys);
      await expect(board(page)).toHaveAttribute('data-field', expected);
    }
    await button(page, 'Redo').click();
    await pass(page, 600);

    await page.reload();
    await expect(board(page)).toHaveAttribute('data-field', fields[1]);
    await pass(page, 200);
    await button(page, 'Edit').click();
    await expect(page).toHaveURL(new RegExp(`study/${game}`));
    await expect(page.getByRole('application')).toHaveAttribute('data-field', fields[1]);
    await page.goBack();
    await expect(board(page)).toHaveAttribute('data-field', fields[1]);
  });
}

test('endless practice finds a deal by its pairs, shows the potential and drops garbage', async ({
  page,
}) => {
  await save(page, 'puyo.options', { practiceGravity: false });
  await openStopped(page, 'study/endless?deal=34065');
  await button(page, 'Deal').click();
  await passUntil(page, 'dialog input');
  await page.getByRole('textbox').fill('65536');
  await button(page, 'Find').click();
  await expect(page.getByText('No deal has that number')).toBeVisible();
  await page.getByRole('textbox').fill('ab ab ab');
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/deal=34066/);
  await button(page, 'Potential').click();
  for (const column of [1, 2, 3]) await placePair(page, `RY ${column} up`);
  await passUntilPiece(page);
  await pass(page, 200);
  await expect(page.getByText('1-chain, 40 points')).toBeVisible();
  await button(page, 'Garbage +6').click();
  await placePair(page, 'GY 6 up');
  await passUntilPiece(page);
  const after = await field(page);
  expect(after.match(/#/g)).toHaveLength(6);
  await pass(page, 600);
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-field', after);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a rated puzzle shows its pairs whole, beside the words', async ({ page }) => {
    await openStopped(page, 'study/rated?game=puyo');
    await expect(page.getByText('Your first try is rated')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.study-side ol')).toBeInViewport({ ratio: 1 });
  });

  test('the tools of endless practice show their names', async ({ page }) => {
    await openStopped(page, 'study/endless?deal=34065');
    for (const name of ['Undo', 'Potential', 'Garbage +6', 'Deal'])
      await expect(button(page, name).getByText(name)).toBeInViewport({ ratio: 1 });
  });
});

test('a result lists its finesse faults, whose link opens the replay, and that the editor', async ({
  page,
}) => {
  await openStopped(page, 'stacker?mode=sprint');
  await stacker.place(page, 'Space');
  await stacker.place(page, 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'Space');
  await stacker.topOut(page);
  await passUntilDialog(page);
  await openMore(page);
  await page.getByRole('link', { name: 'Piece 2: 2 presses Right keys: Hard drop' }).click();
  await expect(board(page)).toHaveAttribute('data-field', /[A-Z]/);
  const first = await field(page);
  expect(first.match(/[A-Z]/g)).toHaveLength(4);
  await button(page, 'Edit this position').click();
  await expect(page.getByRole('application')).toHaveAttribute('data-field', first);
});

test('league rules are saved as a preset, and a room plays by it', async ({ page, newVisitor }) => {
  await page.goto('stacker');
  await openMore(page);
  await page.getByRole('radio', { name: 'League' }).check();
  await page.getByText('Garbage, gravity').click();
  await page.getByRole('textbox', { name: 'Garbage' }).fill('150');
  await page.getByRole('textbox', { name: 'Name these rules' }).fill('Club');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Guideline' }).check();

  await openRoom(page, 'stacker');
  await page.getByText('Garbage, gravity').click();
  await button(page, 'Club').click();
  const friend = await newVisitor();
  await friend.goto(page.url());
  await expect(friend.getByText('League · Garbage 150%')).toBeVisible();
  await beginMatch(page, friend);
  await expect(page.getByText('VS score').first()).toBeVisible();
  await tap(page, 'Space');
  await expect(friend.locator('[data-seat][data-field*="."]')).toHaveCount(1);
});

test('a pentomino review names the move that left no solution', async ({ page }) => {
  await pentomino.open(page, '3x20');
  const { pieces } = pentomino.layoutOf(pentomino.linkOf('3x20'));
  const piece = pieces.findIndex(({ letter }) => letter === 'X');
  await pentomino.placeByMouse(page, { piece, turn: 0, at: [0, 1] });
  await page.getByRole('button', { expanded: false, name: /help|solver|hint/i }).click();
  await button(page, 'Review').click();
  await expect(page.getByRole('listitem')).toContainText(/Move 1: .*X.*closed off 1 cell/);
  await expectAccessible(page);
});
