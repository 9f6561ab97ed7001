import type { Locator, Page } from '@playwright/test';
import { openMore } from '../support/menus';
import { expectAccessible } from '../support/axe';
import {
  answerConfirmation,
  openStopped,
  pass,
  passUntil,
  passUntilDialog,
  passUntilPiece,
  repeatUntil,
  stopClock,
} from '../support/clock';
import { tap } from '../support/keys';
import { beginMatch, openRoom } from '../support/online';
import { board, expect, fixSeed, PHONE, save, test } from '../support/site';
import { readBoard } from '../support/stacker';

const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const dialog = (page: Page, name?: string | RegExp) => page.getByRole('dialog', { name });

/** Taps each of a dialog's buttons in turn, four times a second, and checks that none reacts. */
async function expectTapsIgnored(opened: Locator) {
  const page = opened.page();
  const buttons = await opened.locator('.button').all();
  expect(buttons.length).toBeGreaterThan(1);
  const dialogs = await page.locator('dialog').count();
  for (const target of [...buttons, ...buttons]) {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await pass(page, 250);
    expect(await page.locator('dialog').count()).toBe(dialogs);
    await expect(opened).toBeVisible();
  }
}

/** The CPU gets no answers, so its pairs fall down the middle, while the player moves theirs aside. */
async function winFirstStage(page: Page, until: string) {
  await fixSeed(page);
  await stopClock(page);
  await page.addInitScript(() => (Worker.prototype.postMessage = () => undefined));
  await page.goto('puyo?mode=stages');
  await passUntilPiece(page);
  await repeatUntil(page, until, () => tap(page, 'ArrowLeft'));
}

async function holdUntil(page: Page, selector: string, key: string) {
  await page.keyboard.down(key);
  await passUntil(page, selector);
  await page.keyboard.up(key);
}

async function dropPieces(page: Page, count: number, ...keys: string[]) {
  for (let left = count; left > 0; left--) {
    await tap(page, ...keys, 'Space');
    await pass(page, 100);
  }
}

test.describe('a thumb that keeps tapping', () => {
  test.use(PHONE);

  for (const [game, key] of [
    ['puyo', 'ArrowDown'],
    ['stacker', 'Space'],
  ]) {
    test(`leaves ${game}’s result and pause menu open, and works again after a pause`, async ({
      page,
    }) => {
      await openStopped(page, `${game}?mode=practice`);
      await button(page, 'Pause').tap();
      await expectTapsIgnored(dialog(page, 'Paused'));
      await pass(page, 1000);
      await button(page, 'Resume').tap();
      await repeatUntil(page, 'dialog[open]', () =>
        page.keyboard.up(key).then(() => page.keyboard.down(key)),
      );
      await page.keyboard.up(key);
      await expectTapsIgnored(dialog(page, 'Game over'));
      await pass(page, 1000);
      await button(page, 'Play again').tap();
      await expect(board(page)).toHaveAttribute('data-field', '');
    });
  }

  test('does not end a run of stages, and leaving one asks', async ({ page }) => {
    await winFirstStage(page, 'dialog[open]');
    await expectTapsIgnored(dialog(page, 'Stage 1 clear!'));
    await pass(page, 1000);
    await button(page, 'Back to the menu').tap();
    await expectTapsIgnored(dialog(page, 'Are you sure?'));
    await answerConfirmation(page, 'Cancel');
    await button(page, 'Next stage').tap();
    await expect(page.getByRole('heading', { name: 'Stage 2' })).toBeVisible();
  });

  test('leaves an online result open', async ({ page, newVisitor }) => {
    await page.clock.install();
    const friend = await newVisitor();
    const socket = page.waitForEvent('websocket');
    await openRoom(page);
    await beginMatch(page, friend);
    await friend.keyboard.press('Escape');
    const isOver = ({ payload }) => String(payload).includes('"phase":"over"');
    const ended = (await socket).waitForEvent('framereceived', isOver);
    // The match runs in real time until here. Pausing fails if that second has already gone by.
    await expect(async () => {
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    }).toPass();
    await friend.locator('dialog .stack > .button').last().click();
    await ended;
    await passUntil(page, 'dialog[open]');
    await expectTapsIgnored(dialog(page, 'You win!'));
    await pass(page, 1000);
    await button(page, 'Leave').tap();
    await expect(page).toHaveURL(/puyo$/);
  });
});

test('a rival is marked as beaten, even if the player leaves before the result shows', async ({
  page,
}) => {
  await winFirstStage(page, '.stamp');
  await page.goto('puyo');
  await expect(page.locator('.ladder .met')).toHaveCount(2);
});

test('Backspace only pauses two players’ match, and starting over, leaving and reloading ask', async ({
  page,
}) => {
  await openStopped(page, 'puyo?mode=duo');
  // This gives Back somewhere to go, as if the player had come from the menu.
  await page.evaluate(() => history.pushState(null, ''));
  const oneWin = page.getByRole('img', { name: '1 win', exact: true });
  await holdUntil(page, '[aria-label="1 win"]', 's');
  await pass(page, 4000);
  await page.keyboard.press('Backspace');
  for (const name of ['Start over', 'Back to the menu']) {
    await button(page, name).click();
    await answerConfirmation(page, 'Cancel');
  }
  await page.evaluate(() => history.back());
  await answerConfirmation(page, 'Cancel');
  await Promise.all([
    page.waitForEvent('dialog').then((question) => question.dismiss()),
    page.evaluate(() => location.reload()),
  ]);
  await expect(oneWin).toHaveCount(1);

  await button(page, 'Resume').click();
  await holdUntil(page, '.stamp', 's');
  await repeatUntil(page, 'dialog[open]', () => page.keyboard.press('Backspace'));
  await page.keyboard.press('Backspace');
  await expect(dialog(page, /2P.*wins!/)).toBeVisible();
  await pass(page, 1000);
  await page.keyboard.press('Backspace');
  await expect(page.getByRole('img', { name: '0 wins' })).toHaveCount(2);
});

test('R retries a new game at once, but only pauses a game that has run for two minutes', async ({
  page,
}) => {
  await openStopped(page, 'stacker?mode=marathon');
  await dropPieces(page, 1);
  await page.keyboard.press('r');
  await expect(board(page)).toHaveAttribute('data-field', '');
  // The pieces go to each side in turn, so that the stack stays low.
  for (let piece = 0; piece < 8; piece++) {
    await pass(page, 16_000);
    await dropPieces(page, 1, ...Array(4).fill(piece % 2 ? 'ArrowLeft' : 'ArrowRight'));
  }
  const { field } = await readBoard(page);
  await page.keyboard.press('r');
  await expect(dialog(page, 'Paused')).toBeVisible();
  expect((await readBoard(page)).field).toBe(field);
  await button(page, 'Start over').click();
  await answerConfirmation(page, 'Start over');
  await expect(board(page)).toHaveAttribute('data-field', '');
});

test('Undo takes back a retry or a new deal in practice, until play has gone on', async ({
  page,
}) => {
  await save(page, 'stacker.options', { practiceGravity: false });
  await openStopped(page, 'stacker?mode=practice');
  await dropPieces(page, 3);
  const built = await readBoard(page);
  const use = async (...names: string[]) => {
    for (const name of names) {
      await button(page, name).click();
      await pass(page, 100);
    }
    return readBoard(page);
  };
  for (const restart of ['Retry', 'New pieces']) {
    expect((await use(restart, restart)).field).toBe('');
    expect(await use('Undo')).toEqual(built);
  }
  await use('Retry');
  await dropPieces(page, 1);
  expect((await use('Undo', 'Undo')).field).toBe('');
});

test('Undo takes back two hard drops of one frame', async ({ page }) => {
  await openStopped(page, 'stacker?mode=practice');
  await dropPieces(page, 1, 'Space');
  for (const cells of [8, 4, 0]) {
    expect((await readBoard(page)).field.replace(/[. ]/g, '')).toHaveLength(cells);
    await page.keyboard.press('u');
    await pass(page, 100);
  }
});

for (const mode of ['practice', 'marathon']) {
  test(`Space that is held through a retry of ${mode} drops nothing`, async ({ page }) => {
    await openStopped(page, `stacker?mode=${mode}`);
    await page.keyboard.down('Space');
    await pass(page, 100);
    await expect(board(page)).toHaveAttribute('data-turn', '2');
    await page.keyboard.press('r');
    await page.keyboard.down('Space');
    await pass(page, 3000);
    expect(await readBoard(page)).toMatchObject({ field: '', turn: '1' });
  });
}

test('a dead heat says so, and what decided it', async ({ page }) => {
  await save(page, 'stacker.options', { choices: { firstTo: 1 } });
  await openStopped(page, 'stacker?mode=duo');
  const bothDrop = () => tap(page, 'w', 'ArrowUp');
  await repeatUntil(page, '.stamp p', bothDrop);
  await expect(page.getByText('Dead heat, and level on score! Lots were drawn.')).toBeVisible();
  await passUntil(page, 'dialog[open]');
  await expect(dialog(page)).toContainText('Lots were drawn.');

  await pass(page, 1000);
  await button(page, 'Play again').click();
  await passUntilPiece(page);
  // A row scores less in a soft drop than in a hard one.
  await page.keyboard.press('s');
  await repeatUntil(page, 'dialog[open]', bothDrop);
  await expect(dialog(page, /2P.*wins!/)).toContainText('The higher round score wins.');
});

test.describe('in the settings', () => {
  const slot = (page: Page, name: string) => page.getByRole('button', { name: `${name}. Press` });
  const tab = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
  async function bind(page: Page, name: string, key: string) {
    await slot(page, name).click();
    await page.keyboard.press(key);
  }

  test.beforeEach(async ({ page }) => {
    await openStopped(page, 'stacker?mode=practice');
    await page.keyboard.press('Escape');
    await button(page, 'Settings').click();
  });

  test('Tab and Delete can be bound', async ({ page }) => {
    await bind(page, 'Hold: C', 'Tab');
    await bind(page, 'Hard drop: not set', 'Delete');
    await button(page, 'Close').click();
    await button(page, 'Resume').click();
    const { pose, next } = await readBoard(page);
    for (const key of ['Tab', 'Delete']) await page.keyboard.press(key);
    await pass(page, 100);
    expect(await readBoard(page)).toMatchObject({
      hold: pose[0],
      field: expect.stringContaining(next[0]),
    });
  });

  test('a swap names the player whose key it took', async ({ page }) => {
    await tab(page, 'Two: 1P');
    await bind(page, 'Move left: A', 'ArrowRight');
    await expect(dialog(page, 'Settings').getByRole('status')).toContainText(
      '“2P: Move right” now has: A',
    );
  });

  test('a reset is of one tab, and can be undone', async ({ page }) => {
    await bind(page, 'Move left: ←', 'j');
    await tab(page, 'Two: 1P');
    await bind(page, 'Move left: A', 'q');
    await button(page, 'Reset “Two: 1P”').click();
    await expect(slot(page, 'Move left: A')).toBeVisible();
    await button(page, 'Bring back my settings').click();
    await expect(slot(page, 'Move left: Q')).toBeVisible();
    await button(page, 'Reset “Two: 1P”').click();
    await tab(page, 'Keys');
    await expect(slot(page, 'Move left: J')).toBeVisible();
  });

  test('a preset that replaces one’s own handling can be undone', async ({ page }) => {
    const das = page.getByRole('textbox', { name: 'DAS', exact: true });
    await das.fill('123');
    await das.press('Enter');
    for (const preset of ['Relaxed', 'Quick']) await tab(page, preset);
    await expect(das).not.toHaveValue('123');
    await button(page, 'Bring back my settings').click();
    await expect(das).toHaveValue('123');
  });
});

test('clearing the queue of mistakes asks, and neither a double click nor Enter confirms it', async ({
  page,
}) => {
  const all = ['{"a":1}', '{"a":2}'].map((decision) => ({ game: 'puyo', decision }));
  await save(page, 'study.mistakes', { all });
  await stopClock(page);
  await page.goto('study');
  await openMore(page);
  await button(page, 'Clear').dblclick();
  await expect(dialog(page)).toContainText('The 2 mistakes waiting');
  await pass(page, 1000);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toHaveCount(0);
  await expect(page.getByRole('link', { name: '2 to retry' })).toBeVisible();
  await button(page, 'Clear').click();
  await answerConfirmation(page, 'Clear');
  await expect(page.getByRole('link', { name: 'Pick a game to review' })).toBeVisible();
});

test('the confirmation dialog is accessible', async ({ page }) => {
  await save(page, 'study.mistakes', { all: [{ game: 'puyo', decision: '{}' }] });
  await page.goto('study');
  await openMore(page);
  await button(page, 'Clear').click();
  await passUntilDialog(page);
  await expectAccessible(page);
});

test('the pentomino editor keeps a drawn board and a drawn piece after a mistaken click', async ({
  page,
}) => {
  await save(page, 'pentomino.draft', { cutOut: ['0,0'], pieces: ['..../....'] });
  await stopClock(page);
  await page.goto('pentomino?mode=editor');
  for (const name of ['All cells', 'No cells']) {
    await button(page, name).click();
    await answerConfirmation(page, 'Cancel');
  }
  await page.getByRole('radio', { name: 'Pieces' }).check();
  const drawn = page.locator('.editor li').last();
  await drawn.getByRole('button', { name: /fewer/ }).click();
  await drawn.getByRole('button', { name: /more/ }).click();
  await expect(page.getByText('The board has 59 cells, but the pieces cover 8.')).toBeVisible();
});

test('an Enter that is held on the solver’s button takes no hint', async ({ page }) => {
  await stopClock(page);
  await page.goto('pentomino?board=level1');
  await button(page, 'Ask the solver').focus();
  for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
  await expect(button(page, 'Hint')).toBeFocused();
  await expect(page.locator('hgroup')).toHaveText(/Level 1\s+0:00\s*$/);
});
