// The first five minutes, and the next visit.

import type { Page } from '@playwright/test';
import { get, press, signIn } from '../support/account';
import { expectAccessible } from '../support/axe';
import {
  openStopped,
  pass,
  passUntil,
  passUntilDialog,
  passUntilPiece,
  stopClock,
} from '../support/clock';
import { openEvent } from '../support/events';
import { beginMatch, openRoom, register } from '../support/online';
import { daily, placeByMouse, solutionOf } from '../support/pentomino';
import { lock, spreadPairs, stallCpus, topOut } from '../support/puyo';
import { clickCard, passUntilOwnTurn } from '../support/sevens';
import { board, expect, PHONE, save, test } from '../support/site';
import { passUntilStep, STEPS } from '../support/tutorials';

const DAY_MS = 86_400_000;
const GAMES = ['puyo', 'stacker', 'sevens', 'pentomino'];
const card = (page: Page, game: string) => page.locator(`article a[href=${game}]`);
const drawing = (page: Page, inside: string) =>
  page.locator(`${inside} svg path`).first().getAttribute('d');

test.describe('the first visit', () => {
  test.use({ showsTutorials: true });

  for (const [game, steps] of Object.entries(STEPS)) {
    test(`${game} opens once with a lesson, and then asks for a name and a toy`, async ({
      page,
    }) => {
      await stopClock(page);
      await page.goto('');
      await card(page, game).click();
      for (const [index, step] of steps.entries()) {
        await passUntilStep(page, index);
        if (index === 0) await expectAccessible(page);
        await step(page);
        await passUntil(page, '[data-step]:is(.done, .missed)');
        await expect(page.locator('[data-step]')).toHaveClass(/done/);
      }
      await passUntilDialog(page);
      if (game === 'puyo') await expect(board(page, 1).locator('.lost').first()).toBeAttached();
      await expectAccessible(page);
      await page.getByRole('radio', { name: 'Frog' }).check();
      await press(page, 'Done');
      await passUntilDialog(page);
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await expect(page).toHaveURL(new RegExp(`${game}\\?(mode=(?!lesson)|board=level1)`));

      await page.goto('');
      await expect(page.getByRole('heading', { name: 'Hello, Frog!' })).toBeVisible();
      await card(page, game).click();
      await expect(page.getByRole('button', { name: 'How to play' })).toBeVisible();
    });
  }

  test('a missed step begins again, a reload stays in the lesson, and Skip leads to the menu', async ({
    page,
  }) => {
    await openStopped(page, 'puyo');
    const field = await board(page).getAttribute('data-field');
    await lock(page);
    await passUntil(page, '.missed');
    await passUntilStep(page, 0);
    await expect(board(page)).toHaveAttribute('data-field', field);

    await page.reload();
    await press(page, 'Skip');
    await page.getByLabel('Your name').fill('Aoi');
    await page.keyboard.press('Enter');
    await press(page, 'How to play');
    await page.getByRole('link', { name: 'Play the lesson' }).click();
    await press(page, 'Skip');
    await expect(page.getByRole('heading', { name: 'Stages' })).toBeVisible();
  });

  test('someone who has played, or who came by a link to a room, gets no lesson', async ({
    page,
    newVisitor,
  }) => {
    await save(page, 'puyo.best', { stages: [] });
    await openRoom(page);
    const friend = await newVisitor();
    await friend.goto(page.url());
    await friend.locator('.code').waitFor();
    await friend.goto('puyo');
    await expect(friend.getByRole('heading', { name: 'Stages' })).toBeVisible();
  });
});

test('the other player sees the toy that one has chosen, and it follows the account', async ({
  page,
  newVisitor,
}) => {
  await signIn(page, 'Aoi', 'Register');
  await openRoom(page);
  await press(page, 'Your toy');
  await page.getByRole('radio', { name: 'Octopus' }).check();
  const octopus = await drawing(page, 'label:has([aria-label=Octopus])');
  await expect.poll(async () => (await get(page, 'users/Aoi')).avatar).toBe(11);

  const friend = await newVisitor();
  await beginMatch(page, friend);
  expect(await drawing(friend, '.sitter.seat1')).toBe(octopus);
  expect(await drawing(friend, '.sitter.seat0')).not.toBe(octopus);

  const phone = await newVisitor(PHONE);
  await signIn(phone, 'Aoi');
  await phone.goto('');
  await expect.poll(() => drawing(phone, '.known button')).toBe(octopus);
  expect((await page.request.put('api/v1/me/avatar', { data: { avatar: 12 } })).status()).toBe(400);
});

test('a quick loss offers the lesson, and shows no figure that is zero', async ({ page }) => {
  await openStopped(page, 'puyo?mode=stages');
  await topOut(page);
  await expect(page.getByRole('link', { name: 'Review' })).toBeHidden();
  const figures = await page.getByRole('dialog').getByRole('cell').allInnerTexts();
  expect(figures.length).toBeGreaterThan(0);
  expect(figures).not.toContain('0');
  await page.getByRole('link', { name: 'Play the lesson' }).click();
  await expect(page.getByRole('button', { name: 'Skip' })).toBeVisible();
});

test('stages continue from the rival who won, outside the best scores', async ({ page }) => {
  const winStage = async () => {
    await passUntilPiece(page);
    await spreadPairs(page);
    await passUntilDialog(page);
  };
  const bestScores = () => page.evaluate(() => localStorage.getItem('asobiba.puyo.best'));
  await stopClock(page);
  await stallCpus(page);
  await page.goto('puyo?mode=stages');
  await winStage();
  await press(page, 'Next stage');
  await topOut(page);
  const afterFirstRun = await bestScores();
  expect(afterFirstRun).toContain('"stage":2');

  await press(page, 'Try Temari again');
  await expect(page.getByRole('heading', { name: 'Stage 2' })).toBeVisible();
  await expect(board(page).locator('.score strong')).toHaveText('0');
  await winStage();
  await expect(page.getByText('Up next: Koma')).toBeVisible();
  expect(await bestScores()).toBe(afterFirstRun);

  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('puyo');
  await expect(page.getByRole('link', { name: 'Continue: stage 3' })).toBeVisible();
  await page.goto('');
  await page.getByRole('link', { name: /Continue\s*Puyo · Stage 3/ }).click();
  await expect(page.getByRole('heading', { name: 'Stage 3' })).toBeVisible();
});

test('today’s puzzles count toward a streak, which a day without one ends', async ({ page }) => {
  const day = Math.floor(Date.now() / DAY_MS);
  await save(page, 'home.visits', { dailies: [`puyo ${day - 2}`, `stacker ${day - 1}`] });
  await stopClock(page);
  await page.goto('');
  await expect(page.getByText('2 days in a row')).toBeVisible();

  await page.getByRole('link', { name: 'Today’s puzzles: Sevens' }).click();
  const news = page.locator('[data-state]');
  while ((await news.getAttribute('data-state')) === 'open') {
    await passUntilOwnTurn(page);
    await press(page, 'Hint');
    await expect(news).toHaveAttribute('data-hint');
    const move = await news.getAttribute('data-hint');
    await (move === 'pass' ? page.locator('.pass').click() : clickCard(page, move));
    await passUntil(page, '.news .own, [data-state=solved]');
  }
  await press(page, 'Done');
  await expect(page.getByRole('link', { name: 'Solved: Sevens' })).toBeVisible();
  await expect(page.getByText('3 days in a row')).toBeVisible();

  await page.getByRole('link', { name: 'Today’s puzzles: Pentomino' }).click();
  for (const move of solutionOf(daily(day))) await placeByMouse(page, move);
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Solved: Pentomino' })).toBeVisible();

  for (const [later, streaks] of [
    [1, 1],
    [2, 0],
  ]) {
    await page.clock.setSystemTime((day + later) * DAY_MS);
    await pass(page, 10_000);
    await expect(page.getByRole('link', { name: /^Today’s puzzles/ })).toHaveCount(4);
    await expect(page.getByText('in a row')).toHaveCount(streaks);
  }
});

test('two players get the same daily puzzle, and another one tomorrow', async ({
  page,
  newVisitor,
}) => {
  const other = await newVisitor();
  for (const game of ['puyo', 'stacker']) {
    const fields = [];
    for (const [visitor, later] of [
      [page, 0],
      [other, 0],
      [other, DAY_MS],
    ] as const) {
      await visitor.clock.setFixedTime(Date.UTC(2027, 0, 5, 12) + later);
      await visitor.goto(`study/daily?game=${game}`);
      fields.push(await board(visitor).getAttribute('data-field'));
    }
    expect(fields[1]).toBe(fields[0]);
    expect(fields[2]).not.toBe(fields[0]);
  }
});

test('home lists running events, takes their codes, and counts only other people', async ({
  page,
  newVisitor,
}) => {
  await register(page, 'Aoi');
  const link = await openEvent(page, { name: 'Friday cup', format: 'swiss', isListed: true });
  await page.goto('puyo?mode=quick');
  await expect.poll(async () => (await get(page, 'lobby')).waitsFor).toBe('puyo');

  const other = await newVisitor();
  await other.goto('');
  await expect(other.locator('article').first()).toContainText('1 waiting');
  await expect(other.locator('main')).not.toContainText(/\b0 /);
  await expect(other.getByRole('link', { name: /Friday cup/ })).toBeVisible();
  await other.getByLabel('Room or event code').fill(link.split('/').at(-1).toLowerCase());
  await press(other, 'Join');
  await expect(other).toHaveURL(link);

  const secondTab = await page.context().newPage();
  const answered = secondTab.waitForResponse(/lobby/);
  await secondTab.goto('');
  await answered;
  await expect(secondTab.getByRole('link', { name: /Friday cup/ })).toBeVisible();
  await expect(secondTab.locator('main')).not.toContainText('waiting');
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
]) {
  test(`all four games are on the first screen at ${width}×${height}`, async ({ newVisitor }) => {
    for (const locale of ['en-US', 'ja-JP']) {
      const page = await newVisitor({ ...PHONE, locale, viewport: { width, height } });
      for (const before of ['', 'pentomino?board=level1']) {
        await page.goto(before);
        await page.locator('main').waitFor();
        await page.goto('');
        for (const game of GAMES) await expect(card(page, game)).toBeInViewport({ ratio: 1 });
      }
    }
  });
}

test('no menu has more than one primary button, and what few need is under More', async ({
  page,
}) => {
  for (const address of ['', ...GAMES, 'party', 'study', 'events', 'records']) {
    await page.goto(address);
    await page.getByRole('heading', { level: 1 }).waitFor();
    expect(await page.locator('.primary:visible').count(), address).toBeLessThanOrEqual(1);
  }
  await page.goto('stacker');
  await page.getByRole('radio', { name: '100' }).check();
  await expect(page.getByText(/fumen|Handling|Pause before/)).toHaveCount(0);
  await page.getByRole('link', { name: 'Dig 100' }).click();
  await expect(page).toHaveURL(/mode=dig100/);
});

test.describe('off the main path', () => {
  test.use({ showsTutorials: true });

  test('a lesson that is left by Back before a move opens again', async ({ page }) => {
    await page.goto('');
    for (let visit = 0; visit < 2; visit++) {
      await page.locator('a[href=puyo]').click();
      await expect(page).toHaveURL(/mode=lesson/);
      await page.goBack();
    }
  });

  test('Continue leads to the furthest stage that was won, whatever was opened since', async ({
    page,
  }) => {
    await save(page, 'home.stages', { reached: [{ game: 'puyo', stage: 5 }] });
    for (const query of ['', '&from=99']) {
      await page.goto(`puyo?mode=stages${query}`);
      await board(page).waitFor();
      await page.goto('');
      await expect(page.getByRole('link', { name: /Continue/ })).toContainText('Stage 5');
    }
  });
});
