import type { Page } from '@playwright/test';
import { paste } from '../support/clipboard';
import {
  openStopped,
  pass,
  passUntil,
  passUntilDialog,
  passUntilPiece,
  stopClock,
} from '../support/clock';
import { tap } from '../support/keys';
import { beginMatch, openRoom, position, register } from '../support/online';
import { openMore } from '../support/menus';
import { allowMotion, board, expect, fixSeed, PHONE, save, test } from '../support/site';
import { openStillPractice, place, playRound, readBoard, topOut } from '../support/stacker';

/** A slot for a T-spin double, and `#Q=[](T)IO`. */
const FUMEN = 'v115@HhD8FeC8CeH8AeE8JeAgWWAFLDmClcJSAVDEHBEooR?BUoAVBJHBAA';

test('C holds once for each piece, the hold is on the left, and undo restores everything', async ({
  page,
}) => {
  await openStillPractice(page);
  const first = await readBoard(page);
  const [inHand, [second, third]] = [first.pose[0], first.next];
  await page.keyboard.press('c');
  await expect(board(page)).toHaveAttribute('data-hold', inHand);
  await place(page, 'c', 'Space');
  const after = await readBoard(page);
  expect([after.field.replace(/[. ]/g, ''), after.pose[0]]).toEqual([second.repeat(4), third]);
  await page.keyboard.press('ShiftRight');
  await expect.poll(() => readBoard(page)).toMatchObject({ hold: third, next: after.next });

  const left = async (part) => (await part.boundingBox()).x;
  const [hold, next] = ['Hold', 'Next'].map((name) => page.getByRole('img', { name }));
  expect(await left(hold)).toBeLessThan(await left(board(page)));
  expect(await left(next)).toBeGreaterThan(await left(board(page)));

  await page.keyboard.press('u');
  await expect.poll(() => readBoard(page)).toEqual(first);
});

// This plays in real time, since the server ranks a run only if it took as long as its record says.
test(
  '40 lines is timed, ranked and replayed, and the next run shows split times against it',
  { tag: '@slow' },
  async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 800, height: 600 });
    await register(page, 'Runner');
    await page.goto('');
    await page.getByRole('link', { name: 'Stacker', exact: true }).click();
    await page.getByRole('link', { name: /40 lines/ }).click();
    await playRound(page);
    const result = page.getByRole('dialog', { name: 'Finished!' });
    await expect(result).toContainText('Ranked: this is your best.');
    const time = await result.locator('.total strong').innerText();
    expect(time).toMatch(/^\d:\d\d\.\d{3}$/);
    await expect(result.getByRole('listitem').last()).toHaveText(`40 lines ${time}`);
    const [end, replay] = [await position(page), result.getByRole('link', { name: 'Replay' })];
    const record = await replay.getAttribute('href');

    await page.keyboard.press('s');
    await Promise.race([playRound(page).catch(() => 'left'), page.getByText(/^[+-]\d/).waitFor()]);
    await expect(page.getByRole('list', { name: 'Split times' })).toHaveText(/10.*[+-]\d+\.\d{3}/s);

    const other = await page.context().newPage();
    await page.close();
    await other.goto(record);
    await other.getByRole('button', { name: 'Pause' }).waitFor();
    await other.keyboard.press('End');
    await expect.poll(() => position(other)).toEqual(end);
    await other.goto('rankings?game=stacker');
    await expect(other.getByRole('listitem').filter({ hasText: 'Runner' })).toContainText(time);
  },
);

test('at game over the board says so, only S acts, and it resets everything', async ({ page }) => {
  await openStopped(page, 'stacker?mode=marathon');
  await page.keyboard.press('c');
  await topOut(page);
  await expect(board(page).locator('.stamp')).toHaveText(/Game over\s*Press S to play again/);
  const end = await readBoard(page);
  const pressGameKeys = async () => {
    for (const key of ['Space', 'ArrowLeft', 'x', 'c', 'Space']) await page.keyboard.press(key);
    await pass(page, 100);
  };
  await pressGameKeys();
  await passUntil(page, 'dialog[open]');
  await pressGameKeys();
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  expect(await readBoard(page)).toEqual(end);

  await page.keyboard.press('s');
  await passUntilPiece(page);
  await expect(board(page)).toHaveAttribute('data-turn', '1');
  expect(await readBoard(page)).toMatchObject({ field: '' });
  await expect(board(page)).not.toHaveAttribute('data-hold');
  await expect(board(page).locator('.score strong')).toHaveText('0');
  await expect(page.locator('.figures dd')).toHaveText(['0.00', '0.0']);
});

test('S can steer and play again, and a direction held behind the result is charged', async ({
  page,
}) => {
  await stopClock(page);
  await save(page, 'stacker.options', { handling: { das: 500, arr: 0 } });
  await page.goto('stacker');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: /Soft drop.*↓/ }).click();
  await page.keyboard.press('s');
  await expect(page.getByRole('button', { name: /(Soft drop|Play again).* S\b/ })).toHaveCount(2);
  await page.goto('stacker?mode=ultra');
  await topOut(page);
  await passUntilDialog(page);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('s');
  await passUntilPiece(page);
  await expect(board(page)).toHaveAttribute('data-turn', '1');
  expect((await readBoard(page)).pose).toMatch(/north 0 /);
});

test('a pasted fumen is practised, spun and copied, and a damaged one says where', async ({
  page,
}) => {
  await allowMotion(page);
  await openStillPractice(page);
  await paste(page, 'v115@vhBAgHAA');
  await expect(page.getByRole('alert')).toHaveText(/page 2, at character 9.*cut off/);
  await page.getByLabel('Paste a fumen').fill(`https://example.org/?${encodeURIComponent(FUMEN)}`);
  await expect(page.getByLabel('Pieces to begin with')).toHaveValue('TIO');
  await page.getByRole('button', { name: 'Practise from here' }).click();
  await expect(board(page)).toHaveAttribute('data-pose', 'T north 3 19');

  // The piece stops a row short, so that the lock delay does not run.
  await tap(page, 'x', ...Array(17).fill('ArrowDown'));
  await expect(board(page)).toHaveAttribute('data-pose', 'T east 4 1');
  await place(page, 'ArrowDown', 'x', 'Space');
  await expect(board(page)).toHaveAttribute('data-field', '####......');
  await expect(board(page).getByText('T-spin')).toBeVisible();

  await page.keyboard.press('Escape');
  await openMore(page);
  await page.getByRole('button', { name: 'Copy as fumen' }).click();
  const fields = page.getByRole('textbox');
  await expect(fields).toHaveCount(2);
  const [now, whole] = await fields.evaluateAll((all) => all.map((f) => f.value));
  await page.goto('stacker');
  await page.getByRole('heading', { name: 'Stages' }).waitFor();
  await paste(page, now);
  await expect(page.locator('.preview')).toHaveAttribute('data-field', '####......');
  await expect(page.getByLabel('Pieces to begin with')).toHaveValue(/^IO[A-Z]{4}$/);
  await page.getByLabel('Paste a fumen').fill(whole);
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  await expect(page.locator('.preview')).toHaveAttribute('data-field', /###ttt#### ####t#####$/);
});

test('a handling value out of range is clamped with a warning, applies at once and is saved', async ({
  page,
}) => {
  await save(page, 'stacker.options', { handling: { das: 9000 } });
  await page.goto('stacker?mode=handling');
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await expect(page.getByRole('alert')).toContainText('out of range');
  await expect(field('DAS')).toHaveValue('500');

  await page.getByRole('radio', { name: 'Relaxed' }).check();
  await field('ARR').fill('－５');
  await page.keyboard.press('Enter');
  await expect(field('ARR')).toHaveValue('0');
  await expect(page.locator('.slider .warning')).toHaveText(/0.*200/);
  await page.keyboard.down('ArrowLeft');
  await expect(page.locator('.bench')).toHaveAttribute('data-pose', /north 0 /);
  await page.reload();
  await expect(field('ARR')).toHaveValue('0');
});

test('the top CPU, at a chosen speed, fills the meter and wins', async ({ page }) => {
  await stopClock(page);
  await fixSeed(page);
  await allowMotion(page);
  await page.goto('stacker');
  await page.getByRole('button', { name: /Free match/ }).click();
  await page.getByRole('radio', { name: /Level 10/ }).check();
  await page.getByRole('button', { name: 'Fewer' }).click();
  await page.getByRole('switch', { name: /own speed/ }).uncheck();
  await page.getByRole('textbox', { name: 'Speed' }).fill('5');
  await page.getByRole('dialog').getByRole('link', { name: 'Start' }).click();
  await passUntilPiece(page);
  while (!/Garbage waiting: [1-9]\d/.test(await board(page).textContent())) await pass(page, 200);
  // The meter counts an attack that is still on its way, and only striped lines can enter.
  const stripedLines = () =>
    board(page)
      .locator('.meter .ripe')
      .evaluateAll((bars) => bars.reduce((sum, bar) => sum + parseInt(bar.style.height), 0));
  while ((await stripedLines()) < 8) await pass(page, 200);
  await place(page, 'Space');
  await expect(board(page)).toHaveAttribute('data-field', /( [#.]{10}){8}$/);
  await topOut(page);
  await passUntil(page, 'dialog[open]');
  await expect(page.getByRole('dialog', { name: 'Buriki wins!' })).toBeVisible();
});

test('two players each have their half of the keyboard, and the same pieces', async ({ page }) => {
  await save(page, 'stacker.options', { choices: { firstTo: 1 } });
  await openStopped(page, 'stacker?mode=duo');
  await expect(board(page, 1)).toHaveAttribute('data-pose', /./);
  const [left, right] = [await readBoard(page), await readBoard(page, 1)];
  expect(left.next).toBe(right.next);
  for (const key of ['w', 'Comma']) await page.keyboard.press(key);
  await pass(page, 100);
  await expect(board(page, 1)).toHaveAttribute('data-hold', right.pose[0]);
  await expect(board(page, 1)).toHaveAttribute('data-field', '');
  await expect(board(page)).toHaveAttribute('data-turn', '2');
  await playRound(page, () => ['w']);
  await passUntil(page, 'dialog[open]');
  await expect(page.getByRole('dialog', { name: /2P.*wins!/ })).toBeVisible();
});

test(
  'an online match is watched, won, and replayed to the same boards',
  { tag: '@slow' },
  async ({ newVisitor }) => {
    const [host, friend, watcher] = [await newVisitor(), await newVisitor(), await newVisitor()];
    await save(friend, 'stacker.options', { handling: { das: 17, arr: 0 } });
    await openRoom(host, 'stacker');
    await beginMatch(host, friend);
    await watcher.goto(host.url());

    await friend.keyboard.press('c');
    await friend.keyboard.down('ArrowRight');
    await expect(board(host, 1)).toHaveAttribute('data-hold', /[A-Z]/);
    await expect(board(watcher, 1)).toHaveAttribute('data-pose', /north [678] /);
    await friend.keyboard.up('ArrowRight');
    await place(host, 'x', 'Space');
    await topOut(friend);
    for (const page of [host, friend]) await expect(board(page)).toHaveAttribute('data-field', '');
    await expect(board(host)).toHaveAttribute('data-pose', /./);
    for (let pieces = 0; pieces < 3; pieces++) await place(host, 'Space');
    await topOut(friend);

    const result = host.getByRole('dialog', { name: 'You win!' });
    await expect(result).toContainText('2–0');
    await expect(result.getByRole('row', { name: /Lines/ })).toHaveText(/^0\s*Lines\s*0$/);
    const pace = (page: Page) =>
      page.getByRole('row', { name: /Pieces a second/ }).getByRole('cell');
    const [own, theirs] = await pace(host).allInnerTexts();
    expect(Number(theirs)).toBeGreaterThan(Number(own));
    await expect(pace(friend)).toHaveText([theirs, own]);
    const paceByBoards = (page: Page) => page.locator('.figures dl > :first-child dd');
    await expect(paceByBoards(host)).toHaveText([own, theirs]);
    await expect(paceByBoards(friend)).toHaveText([theirs, own]);
    const end = await position(host);
    await expect.poll(() => position(watcher)).toEqual(end);
    await expect.poll(() => position(friend)).toEqual(end.toReversed());
    const replay = await result.getByRole('link', { name: 'Round 2' }).getAttribute('href');
    const file = await host.request.get(`api/v1/records/${/r\/(\w+)/.exec(replay)[1]}/file`);
    expect((await file.json()).setup.seats[1].handling).toMatchObject({ das: 17, arr: 0 });
    await watcher.goto(replay);
    await watcher.getByRole('button', { name: 'Pause' }).waitFor();
    await watcher.keyboard.press('End');
    await expect.poll(() => position(watcher)).toEqual(end);

    for (const page of [host, friend]) await page.keyboard.press('s');
    await expect(host.getByRole('img', { name: '0 wins' })).toHaveCount(2);
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('thumbs hold, turn, move and drop', async ({ page }) => {
    await openStillPractice(page);
    const { pose, next } = await readBoard(page);
    for (const name of ['Hold', 'Turn right', ...Array(5).fill('Move left'), 'Hard drop']) {
      await page.getByRole('button', { name, exact: true }).tap();
    }
    await expect(board(page)).toHaveAttribute('data-hold', pose[0]);
    await expect(board(page)).toHaveAttribute('data-field', new RegExp(`(^| )${next[0]}`));
  });
});
