import type { Page } from '@playwright/test';
import { press } from '../support/account';
import { expectAccessible } from '../support/axe';
import { openStopped, pass, passUntil, passUntilDialog, passUntilPiece } from '../support/clock';
import { beginMatch, openRoom, position, register } from '../support/online';
import { cpus, openParty } from '../support/party';
import { board, expect, fixSeed, PHONE, save, test } from '../support/site';
import { playRound, readBoard, topOut } from '../support/stacker';
import { KIFU, openFile, waitForReview } from '../support/study';
import { cellOf, faultsAtEachSize, fingerOn, SIZES } from '../support/touch';

test.use(PHONE);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const legend = (page: Page) => page.getByRole('list', { name: 'Gestures' });

async function openSwiped(page: Page, address: string, settings = {}) {
  await fixSeed(page);
  await save(page, 'settings', { touchStyle: 'swipe', ...settings });
  await openStopped(page, address);
  await page.locator('.swipes').waitFor({ state: 'attached' });
  return { finger: await fingerOn(page), cell: await cellOf(page) };
}

/** Returns the stacker's piece as its rotation, column and row. */
async function poseOf(page: Page, seat = 0) {
  const [, way, x, y] = (await readBoard(page, seat)).pose.split(' ');
  return { way, x: Number(x), y: Number(y) };
}

test.describe('swipe and tap in the stacker', () => {
  test.beforeEach(({ page }) => save(page, 'stacker.options', { practiceGravity: false }));

  test('a drag moves a cell for a cell at any speed, and a tap turns to its side', async ({
    page,
  }) => {
    const { finger, cell } = await openSwiped(page, 'stacker?mode=practice');
    await expect(button(page, 'Move left')).toHaveCount(0);
    const start = await poseOf(page);

    await finger.land(200, 300);
    await finger.move(-3 * cell, 0, { steps: 1 });
    await pass(page, 1000);
    expect(await poseOf(page)).toEqual({ ...start, x: start.x - 3 });
    await finger.move(5 * cell, 12, { steps: 20, ms: 600 });
    await finger.move(0, 4 * cell + 8, { steps: 12, ms: 600 });
    await finger.lift();
    expect(await poseOf(page)).toEqual({ ...start, x: start.x + 2, y: start.y - 4 });

    for (const [x, way] of [
      [250, 'east'],
      [250, 'south'],
      [60, 'east'],
    ]) {
      await finger.tap(x, 500);
      expect(await poseOf(page)).toMatchObject({ way });
    }
    await button(page, 'Retry').tap();
    await pass(page, 100);
    expect(await poseOf(page)).toEqual(start);
  });

  test('a curved flick drops one piece straight, a drag that stops does not, and up holds', async ({
    page,
  }) => {
    const { finger, cell } = await openSwiped(page, 'stacker?mode=practice');
    await page.keyboard.press('Space');
    await pass(page, 100);
    const { field } = await readBoard(page);
    const score = await board(page).locator('.score strong').innerText();
    await button(page, 'Undo').tap();
    await passUntilPiece(page);
    await pass(page, 100);

    await finger.land(150, 200);
    await finger.move(10, 80, { steps: 2, ms: 32 });
    await finger.move(1.5 * cell, 20, { steps: 2, ms: 32 });
    await finger.lift();
    await pass(page, 1000);
    expect(await readBoard(page)).toMatchObject({ field, turn: '2' });
    await expect(board(page).locator('.score strong')).toHaveText(score);

    const { y } = await poseOf(page);
    await finger.land(150, 200);
    await finger.move(0, 5.5 * cell, { steps: 3, ms: 48 });
    await pass(page, 200);
    await finger.lift();
    expect(await poseOf(page)).toMatchObject({ y: y - 5 });

    const { pose, next } = await readBoard(page);
    await finger.land(150, 600);
    await finger.move(0, -100, { steps: 4, ms: 64 });
    await finger.move(0, 200, { steps: 4, ms: 64 });
    await finger.lift();
    expect(await readBoard(page)).toMatchObject({ field, hold: pose[0] });
    expect((await readBoard(page)).pose[0]).toBe(next[0]);
  });

  test('a drag that outlives its piece leaves the next alone', async ({ page }) => {
    const { finger, cell } = await openSwiped(page, 'stacker?mode=marathon');
    await finger.land(150, 70);
    await finger.move(0, 21 * cell, { steps: 21, ms: 1500 });
    await passUntil(page, '[data-seat="0"][data-turn="2"]');
    await pass(page, 200);
    const { x } = await poseOf(page);
    await finger.move(3 * cell, 0, { steps: 3, ms: 150 });
    await finger.move(0, 120, { steps: 2, ms: 32 });
    await finger.lift();
    expect(await readBoard(page)).toMatchObject({ turn: '2' });
    expect(await poseOf(page)).toMatchObject({ x });
  });

  test('the legend goes after a few pieces, and a thumb still tapping skips no result', async ({
    page,
  }) => {
    const { finger, cell } = await openSwiped(page, 'stacker?mode=marathon');
    await expect(legend(page)).toContainText('Flick down');
    await expectAccessible(page);
    await topOut(page);
    await expect(legend(page)).toBeHidden();
    while ((await page.locator('dialog').count()) === 0) await finger.tap(195, 600);
    const again = await button(page, 'Play again').boundingBox();
    for (let count = 0; count < 5; count++) await finger.tap(again.x + 20, again.y + 20);
    await expect(page.getByRole('dialog')).toBeVisible();

    await page.setViewportSize({ width: 360, height: 640 });
    await page.reload();
    await page.locator('.swipes').waitFor({ state: 'attached' });
    await expect(page.locator('.legend')).toHaveCount(0);
    expect(await cellOf(page)).toBeGreaterThanOrEqual(25);
    expect(cell).toBeGreaterThan(29);
  });

  test('two people each have a half', async ({ page }) => {
    const { finger } = await openSwiped(page, 'stacker?mode=duo');
    await finger.tap(150, 600);
    await finger.tap(230, 600);
    expect([(await poseOf(page, 0)).way, (await poseOf(page, 1)).way]).toEqual(['east', 'west']);
  });

  test('they steer in a party, and on the board of Handling', async ({ page }) => {
    await save(page, 'settings', { touchStyle: 'swipe' });
    await openParty(page, [{ level: null, game: 'stacker' }, ...cpus(3)]);
    await legend(page).waitFor();
    const finger = await fingerOn(page);
    const { y, height } = await board(page).boundingBox();
    await finger.tap(60, y + height / 2);
    expect(await poseOf(page)).toMatchObject({ way: 'west' });

    await page.goto('stacker?mode=handling');
    await legend(page).waitFor();
    await passUntil(page, '.bench[data-pose]');
    await finger.tap(300, 600);
    await expect(page.locator('.bench')).toHaveAttribute('data-pose', /east/);
  });
});

test('in Puyo, a drag lowers the pair while it is held, and a flick until it lands', async ({
  page,
}) => {
  const { finger, cell } = await openSwiped(page, 'puyo?mode=practice');
  await finger.tap(300, 300);
  await finger.land(200, 200);
  await finger.move(-2 * cell, 0, { steps: 1 });
  await expect(board(page)).toHaveAttribute('data-pose', '0 right');
  await finger.move(0, 1.5 * cell, { steps: 6, ms: 300 });
  await pass(page, 1600);
  expect(await readBoard(page)).toMatchObject({ turn: '2', pose: '2 up' });
  await finger.lift();

  await finger.land(200, 200);
  await finger.move(0, 90, { steps: 3, ms: 48 });
  await finger.lift();
  await pass(page, 1800);
  expect(await readBoard(page)).toMatchObject({ turn: '3', pose: '2 up' });
});

test('gestures steer in an exercise, and its panel still takes taps', async ({ page }) => {
  const { finger } = await openSwiped(page, 'study/lesson?game=puyo&name=stairs&step=2');
  await finger.tap(300, 600);
  await expect(board(page)).toHaveAttribute('data-pose', '2 right');
  await page
    .getByRole('complementary')
    .getByRole('button', { name: /Retry|Start over/ })
    .tap();
  await pass(page, 200);
  await expect(board(page)).toHaveAttribute('data-pose', '2 up');
});

test('online, the server agrees with a wild drag', async ({ page, newVisitor }) => {
  await save(page, 'settings', { touchStyle: 'swipe' });
  await page.setViewportSize({ width: 844, height: 390 });
  await openRoom(page, 'stacker');
  const friend = await newVisitor();
  await beginMatch(page, friend);
  await legend(page).waitFor();
  const finger = await fingerOn(page);
  await finger.land(835, 20);
  await finger.move(-830, 0, { steps: 1, ms: 0 });
  await finger.lift();
  await page.keyboard.press('Space');
  await expect(board(friend, 1)).toHaveAttribute('data-field', /(^| )\w/);
  await expect.poll(async () => (await position(friend))[1]).toBe((await position(page))[0]);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('buttons stand in if the gestures cannot be loaded', async ({ page }) => {
    await save(page, 'settings', { touchStyle: 'swipe' });
    await page.route(/Swipes.*\.js/, (route) => route.abort());
    await openStopped(page, 'puyo?mode=practice');
    await button(page, 'Move left').tap();
    await pass(page, 100);
    await expect(board(page)).toHaveAttribute('data-pose', '1 up');
  });
});

test('the settings mirror the buttons, switch to gestures, and appear only for touch', async ({
  page,
  newVisitor,
}) => {
  await openStopped(page, 'stacker?mode=practice');
  const order = async (...names: string[]) => {
    const boxes = await Promise.all(names.map((name) => button(page, name).boundingBox()));
    return boxes.map(({ x }) => Math.floor(x / 97));
  };
  const KEYS = ['Move left', 'Move right', 'Turn left', 'Turn right', 'Hold', 'Hard drop'];
  expect(await order(...KEYS)).toEqual([0, 1, 2, 3, 0, 3]);
  await button(page, 'Pause').tap();
  await passUntilDialog(page);
  await press(page, 'Settings');
  await page.getByRole('switch', { name: 'Left-handed' }).check();
  expect(await order(...KEYS)).toEqual([2, 3, 0, 1, 3, 0]);
  await page.getByRole('radio', { name: 'Swipe and tap' }).check();
  await expect(page.getByRole('switch', { name: 'Left-handed' })).toHaveCount(0);
  await press(page, 'Close', 'How to play');
  const help = page.getByRole('dialog', { name: 'How to play' });
  await expect(help.getByRole('list', { name: 'Gestures' })).toContainText('Hard drop Flick down');

  const desktop = await newVisitor({ hasTouch: false, isMobile: false });
  await desktop.goto('');
  await press(desktop, 'Settings');
  await desktop.getByRole('switch', { name: 'Show keys beside' }).waitFor();
  await expect(desktop.getByText(/Touch controls|Vibration|Play with/)).toHaveCount(0);
});

for (const vibration of [true, false]) {
  test(`with vibration ${vibration ? 'on, only own landings are' : 'off, nothing is'} felt`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = (ms) => window.felt.push(ms) > 0;
    });
    await save(page, 'settings', { vibration });
    await openStopped(page, 'stacker?mode=free');
    await button(page, 'Hard drop').tap();
    await passUntil(page, '[data-seat="1"][data-turn="4"]');
    expect(await page.evaluate(() => window.felt)).toEqual(vibration ? [10] : []);
  });
}

test('keys a piece and faults show once they are switched on', async ({ page }) => {
  await openStopped(page, 'stacker?mode=marathon');
  await topOut(page);
  await passUntilDialog(page);
  await expect(page.getByRole('dialog')).toContainText('Pieces a second');
  await expect(page.getByText(/Keys.*piece|faults/i)).toHaveCount(0);
  await press(page, 'Play again', 'Pause');
  await passUntilDialog(page);
  await press(page, 'Settings');
  await page.getByRole('switch', { name: 'Show keys a piece' }).check();
  await press(page, 'Close', 'Resume');
  await expect(page.getByText('Keys/piece')).toBeVisible();
  await pass(page, 2000);
  await topOut(page);
  await passUntilDialog(page);
  await expect(page.getByRole('dialog')).toContainText('Keys a piece');
});

test('an upright phone gives the stacker large cells', async ({ page }) => {
  for (const mode of ['marathon', 'free']) {
    await page.goto(`stacker?mode=${mode}`);
    for (const [[width, height], least] of [
      [SIZES[0], 27],
      [SIZES[1], 22],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => cellOf(page)).toBeGreaterThanOrEqual(least);
    }
  }
});

for (const [language, touchStyle] of [
  ['en', 'buttons'],
  ['ja', 'buttons'],
  ['ja', 'swipe'],
]) {
  test.describe(`nothing is tiny, cut off or covered, in ${language} with ${touchStyle}`, () => {
    test.beforeEach(({ page }) => save(page, 'settings', { language, touchStyle }));

    test('in play and on the page for handling', { tag: '@slow' }, async ({ page }) => {
      await openStopped(page, 'stacker?mode=practice');
      const modes = ['practice', 'free', 'duo'];
      for (const address of [
        ...['puyo', 'stacker'].flatMap((game) => modes.map((mode) => `${game}?mode=${mode}`)),
        'stacker?mode=handling',
      ]) {
        await page.goto(address);
        await page.locator('.swipes, .thumbs button').first().waitFor();
        await pass(page, 2400);
        expect.soft(await faultsAtEachSize(page), address).toEqual([]);
      }
    });
  });
}

test('a race’s splits are whole', { tag: '@slow' }, async ({ page }) => {
  const splits = [100_000, 200_000, 300_000, 400_000];
  const best = { began: 1, table: 'sprint', name: '', stage: 0, score: 400_000, splits };
  await save(page, 'stacker.best', { trials: [best] });
  await save(page, 'settings', { language: 'ja' });
  await fixSeed(page);
  await openStopped(page, 'stacker?mode=sprint');
  await playRound(page);
  await expect(page.locator('.toolbox li strong')).toHaveCount(4);
  expect(await faultsAtEachSize(page)).toEqual([]);
});

test('a review names its boards, and has nothing tiny', { tag: '@slow' }, async ({ page }) => {
  await openFile(page, KIFU);
  const review = page.getByRole('link', { name: 'Review', exact: true });
  for (const game of ['puyo', 'stacker']) {
    if (game === 'stacker') {
      await page.goto('stacker?mode=stages&from=2');
      await topOut(page);
      await passUntilDialog(page);
    }
    await review.click();
    await waitForReview(page);
    expect.soft(await faultsAtEachSize(page), game).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    for (const seat of [0, 1])
      await expect(page.locator(`.sitter.seat${seat} bdi`)).toBeInViewport();
  }
});

for (const game of ['puyo', 'stacker']) {
  test(`no card covers the menu of a ${game} room`, async ({ page, newVisitor }) => {
    const [host, friend] = [await newVisitor(), await newVisitor()];
    await openRoom(host, game);
    await host.getByRole('switch', { name: /Winner stays/ }).check();
    await friend.goto(host.url());
    await press(friend, 'Take the seat', 'I’m ready');
    await press(host, 'I’m ready');
    await board(host).waitFor();
    await page.goto(host.url());
    await page.locator('[data-sidelines] button').waitFor();
    await friend.close();
    await page.locator('.paused').waitFor();
    expect(await faultsAtEachSize(page)).toEqual([]);
  });
}

test('a challenge covers no button of the header, and its button stays beside the name', async ({
  page,
  newVisitor,
}) => {
  const other = await newVisitor();
  await register(other, 'Aoi the Great');
  await register(page, 'Ren');
  await other.goto('players');
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('players');
  const row = page.getByRole('listitem').filter({ hasText: 'Aoi' });
  await row.waitFor();
  expect((await row.boundingBox()).height).toBeLessThan(80);

  await other.goto('u/Ren');
  await press(other, 'Challenge', 'Puyo');
  const card = await page.locator('[data-challenge]').boundingBox();
  const settings = await button(page, 'Settings').boundingBox();
  expect(card.y + card.height).toBeLessThan(settings.y);
});
