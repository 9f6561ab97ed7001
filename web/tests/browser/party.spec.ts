import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { pass, passUntil, passUntilDialog, passUntilPiece, stopClock } from '../support/clock';
import { tap } from '../support/keys';
import { LEFT, LT, plugIn, press, RIGHT, RT, unplug, UP } from '../support/pads';
import { aim, cpus, enterRoom, holdToTheEnd, openParty, station, tile } from '../support/party';
import { spreadPairs } from '../support/puyo';
import { openMore } from '../support/menus';
import { allowMotion, board, expect, PHONE, save, test } from '../support/site';
import { reviewPanel, waitForReview } from '../support/study';

const seatCard = (page: Page, number: number) =>
  page.getByRole('region', { name: `Seat ${number}` });
const column = async (page: Page, seat: number) =>
  Number(/\d+/.exec(await board(page, seat).getAttribute('data-pose'))[0]);

test('the set-up is reached from the menus, is remembered, and shows in play', async ({ page }) => {
  await stopClock(page);
  for (const from of ['puyo', 'stacker', '']) {
    await page.goto(from);
    if (from) await openMore(page);
    await page.getByRole('link', { name: /^Party/ }).click();
    await seatCard(page, 4).waitFor();
  }
  await page.getByRole('button', { name: 'Remove seat 4' }).click();
  await page.getByRole('button', { name: 'Add a friend' }).click();
  await seatCard(page, 2).getByLabel('Name').fill('<b>Mio</b>');
  await seatCard(page, 2).getByRole('radio', { name: 'Stacker' }).check();
  for (const number of [1, 2, 3, 4])
    await seatCard(page, number).getByLabel('Team').selectOption('A Red team');
  await expect(page.getByText('no one to play against')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start' })).toBeDisabled();
  for (const number of [3, 4])
    await seatCard(page, number).getByLabel('Team').selectOption('B Blue team');

  await seatCard(page, 1).getByRole('button', { name: 'Handicap' }).click();
  await page.getByLabel('Colours').selectOption('3');
  await page.getByLabel('Starting garbage').selectOption('2 rows');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();
  await seatCard(page, 3).getByRole('button', { name: 'Handicap' }).click();
  await expect(page.getByLabel('Colours')).toHaveCount(0);
  await page.getByLabel('Attack').selectOption('50%');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.reload();
  await expect(seatCard(page, 1)).toContainText('3 colours');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Start' }).click();
  await passUntilPiece(page);
  await expect(station(page, 0)).toContainText('Garbage +2');
  await expect(board(page)).toHaveAttribute('data-field', /^#{6} #{6}$/);
  await expect(station(page, 1)).toContainText('<b>Mio</b>');
  await expect(board(page, 1)).toHaveAttribute('data-next', /[IOTSZJL]{5}/);
  await expect(tile(page, 2).getByRole('button')).toHaveAccessibleName(/Blue team, Attack 50%/);
  await expectAccessible(page);
});

test('four people steer their own fields, on the keyboard’s halves and two pads', async ({
  page,
}) => {
  const stacker = { game: 'stacker' };
  await openParty(page, [{}, stacker, { pad: 0 }, { ...stacker, pad: 1 }]);
  for (const pad of [0, 1]) await plugIn(page, pad);
  const columns = () => Promise.all([0, 1, 2, 3].map((seat) => column(page, seat)));
  const before = await columns();
  await tap(page, 'a', 'ArrowRight');
  await press(page, 0, RIGHT);
  await press(page, 1, LEFT);
  expect((await columns()).map((now, seat) => now - before[seat])).toEqual([-1, 1, 1, -1]);

  await press(page, 1, UP);
  await expect(board(page, 3)).toHaveAttribute('data-field', /[A-Z]/);
  await expect(board(page, 1)).toHaveAttribute('data-field', '');
  await press(page, 0, LT);
  await press(page, 1, RT);
  await tap(page, 'k', 'k');
  await expect(page.locator('[data-aim] strong')).toHaveText([
    'Auto',
    'Payback',
    'Random',
    'Chosen',
  ]);

  await unplug(page, 0);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
});

test('keys and clicks choose a target, never a team mate, and the keys can be changed', async ({
  page,
}) => {
  const [mate, ...rivals] = cpus(4);
  await openParty(page, [{ team: 0 }, { ...mate, team: 0 }, ...rivals]);
  const aimed = page.locator('[data-tile].target');
  for (const mode of ['Random', 'Payback', 'Weakest', 'Auto']) {
    await tap(page, 'q');
    await expect(aim(page)).toContainText(mode);
  }
  await tile(page, 3).click();
  await tile(page, 1).click();
  await pass(page, 100);
  await expect(aim(page)).toHaveAccessibleName('Aim: Chosen, 4 Suzu');
  for (const next of ['4', '2', '3']) {
    await tap(page, 'w');
    await pass(page, 100);
    await expect(aimed).toHaveAttribute('data-tile', next);
  }

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Party' }).check();
  for (const [old, key] of [
    ['W', 'x'],
    ['X', 'n'],
  ]) {
    await page.getByRole('button', { name: `Next target: ${old}.` }).click();
    await page.keyboard.press(key);
    await expect(page.getByText('Puyo already uses X')).toHaveCount(key === 'x' ? 1 : 0);
  }
  await page.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Resume' }).click();
  await pass(page, 2000);
  await expect(aimed).toHaveAttribute('data-tile', '3');
  await tap(page, 'n');
  await pass(page, 100);
  await expect(aimed).toHaveAttribute('data-tile', '4');
});

test('Puyo against the stacker has two large fields, and a score over its rounds', async ({
  page,
}) => {
  await openParty(page, [{}, ...cpus(1, 5)], 2);
  await expect(page.locator('[data-station]')).toHaveCount(2);
  await expect(page.locator('[data-tile], [data-aim]')).toHaveCount(0);
  await holdToTheEnd(page, 'ArrowDown');
  const rows = page.getByRole('dialog', { name: 'Kendama wins!' }).locator('tbody tr');
  await expect(rows).toHaveText([/1st\s*Kendama\s*2/, /2nd\s*Player 1\s*0/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(board(page)).toHaveAttribute('data-field', '');
  await expect(station(page, 1).getByRole('img', { name: '0 wins' })).toBeVisible();
});

test('a party’s result leads to its match, whose replays keep to the chosen seat', async ({
  page,
}) => {
  await openParty(page, [{}, { name: 'Mio' }, ...cpus(1, 4)], 2);
  await holdToTheEnd(page, 's', 'ArrowDown');
  await page.clock.resume();
  await page.getByRole('link', { name: 'Whole match' }).click();
  const players = page.getByRole('region', { name: 'Match' }).getByRole('listitem');
  await expect(players.first()).toHaveText(/4 points.*2 wins/s);
  await page.getByRole('link', { name: 'Round 1', exact: true }).click();
  await tile(page, 2).click();
  await page.getByRole('link', { name: 'Next round' }).click();
  await page.getByRole('link', { name: 'Round 2 of 2' }).waitFor();
  await expect(station(page, 2)).toBeVisible();
});

test('attacks fly, and a player who is out watches the rest', async ({ page }) => {
  await allowMotion(page);
  await openParty(page, [{}, ...cpus(3, 6)]);
  await page.keyboard.down('ArrowDown');
  await passUntil(page, '[data-station="0"] .place');
  await page.keyboard.up('ArrowDown');
  await expect(station(page, 0)).toContainText('4th');
  await expect(page.getByText('3 of 4 left')).toBeVisible();
  await passUntil(page, '[data-tile="0"]');
  await tile(page, 3).click();
  await expect(station(page, 3)).toBeVisible();
  await tap(page, 'w');
  await expect(station(page, 1)).toBeVisible();
  await passUntil(page, '.arena > div[style*="radial-gradient"]');

  const seconds = async () => {
    const [minutes, rest] = (await page.locator('.sign p').innerText()).split(':').map(Number);
    return 60 * minutes + rest;
  };
  await page.getByRole('button', { name: 'Fast forward' }).click();
  const before = await seconds();
  await pass(page, 1000);
  expect((await seconds()) - before).toBeGreaterThanOrEqual(3);
});

test('any seat of a party’s record can be watched, reviewed and taken over', async ({ page }) => {
  await openParty(page, [{}, { name: 'Mio' }, { ...cpus(1, 4)[0], handicap: { garbage: 3 } }]);
  await holdToTheEnd(page, 's', 'ArrowDown');
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(station(page, 0)).toBeVisible();
  await tile(page, 2).click();
  await expect(station(page, 2)).toContainText('Garbage +3');
  await page.keyboard.press('End');
  await expect(station(page, 2).locator('.place')).toHaveText('Win!');
  await expectAccessible(page);
  await page.keyboard.press('Home');
  for (let piece = 0; piece < 3; piece++) await page.keyboard.press('ArrowRight');
  const field = await board(page, 2).getAttribute('data-field');
  expect(field).toMatch(/[A-Z].*#/);

  await page.getByRole('button', { name: 'Take over' }).click();
  await expect(page.getByRole('dialog')).toContainText('3P Kokeshi');
  await page.getByRole('button', { name: 'Start' }).click();
  await passUntilPiece(page);
  await expect(board(page)).toHaveAttribute('data-field', field);
  await tap(page, 'Space');
  await pass(page, 100);
  await expect(board(page)).not.toHaveAttribute('data-field', field);

  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Back to the review' }).click();
  const player = reviewPanel(page).getByLabel('Player');
  await expect(player).toHaveValue('2');
  await expect(board(page)).toHaveAttribute('data-next', /[IOTSZJL]/);
  await player.selectOption('2P Mio');
  await expect(board(page)).toHaveAttribute('data-pairs', /[RGBYP]{2}/);
  await waitForReview(page);
  await expect(reviewPanel(page).locator('.accuracy')).toContainText('%');
  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(station(page, 1)).toContainText('Mio');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('eight fields fit beside the thumbs, and a tap aims', async ({ page }) => {
    await save(page, 'settings', { language: 'ja' });
    await openParty(page, [{ game: 'stacker' }, ...cpus(7)]);
    await expect(page.locator('[data-tile]')).toHaveCount(7);
    for (const part of await page.locator('[data-tile], [data-aim], [data-thumbs] button').all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
      const { width, height } = await part.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    expect((await board(page).boundingBox()).height).toBeGreaterThan(PHONE.viewport.height / 2);

    await tile(page, 5).tap();
    await page.getByRole('button', { name: 'ハードドロップ' }).tap();
    await pass(page, 100);
    await expect(page.locator('[data-tile].target')).toHaveAttribute('data-tile', '5');
    await expect(board(page)).toHaveAttribute('data-field', /[A-Z]/);
    await aim(page).tap();
    await expect(aim(page)).toContainText('おまかせ');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'ポーズ' }).tap();
    await passUntilDialog(page);
    await page.getByRole('button', { name: '設定' }).tap();
    await expectAccessible(page);
  });
});

test('online, three players of both games aim, go out and watch, and a spectator sees it', async ({
  newVisitor,
}) => {
  const pages = [await newVisitor(), await newVisitor(), await newVisitor(), await newVisitor()];
  const [ann, ben, cho, watcher] = pages;
  const sends = [await enterRoom(ann, 'Ann', { game: 'puyo', options: { seats: 3 } })];
  for (const [page, name] of [
    [ben, 'Ben'],
    [cho, 'Cho'],
  ] as const) {
    sends.push(await enterRoom(page, name, ann.url()));
    await sends.at(-1)({ type: 'sit', game: 'stacker' });
    await ann.getByText(name).first().waitFor();
  }
  await watcher.goto(ann.url());
  await sends[0]({ type: 'setHandicap', seat: 1, handicap: { attack: 200 } });
  await ben.getByText('Attack 200%').waitFor();
  for (const send of sends) await send({ type: 'ready' });

  await expect(board(ann, 0)).toHaveAttribute('data-pose', '2 up');
  await spreadPairs(ann);
  await expect(station(ben, 1)).toContainText('Attack 200%');
  await expect(board(cho, 2)).toHaveAttribute('data-next', /[IOTSZJL]{5}/);
  await expect(tile(ben, 0)).not.toHaveAttribute('data-target');
  await tile(ann, 2).click();
  await expect(tile(ben, 0)).toHaveAttribute('data-target', '2');
  await tile(watcher, 2).click();
  await expect(station(watcher, 2)).toContainText('Cho');

  const topOut = (page: Page, seat: number) =>
    expect(async () => {
      await tap(page, 'Space', 'Space', 'Space');
      await expect(page.locator(`[data-station="${seat}"] .place`)).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [50] });
  await topOut(cho, 2);
  await expect(tile(ann, 2)).toContainText('3rd');
  await expect(aim(ann)).toContainText('Auto');
  await expect(tile(cho, 2)).toBeVisible();
  await ben.reload();
  await expect(tile(ben, 2)).toContainText('3rd');
  await topOut(ben, 1);
  await expect(ann.getByRole('dialog', { name: 'You win!' })).toBeVisible();
});

test('online, a duel becomes a party in the round that a late comer joins', async ({
  newVisitor,
}) => {
  const [ann, ben, cho] = [await newVisitor(), await newVisitor(), await newVisitor()];
  const room = { game: 'stacker', options: { seats: 3, firstTo: 5 } };
  const sends = [await enterRoom(ann, 'Ann', room), await enterRoom(ben, 'Ben', ann.url())];
  await sends[1]({ type: 'sit' });
  await ann.getByText('Ben').first().waitFor();
  for (const send of sends) await send({ type: 'ready' });
  await expect(board(ben)).toHaveAttribute('data-pose', /./);
  await expect(board(ben)).toHaveAccessibleName(/Ben/);
  await expect(ben.locator('[data-station]')).toHaveCount(0);

  await (
    await enterRoom(cho, 'Cho', ann.url())
  )({ type: 'ready', game: 'puyo' });
  await expect(board(cho, 1)).toHaveAccessibleName(/Ben/);
  await expect(async () => {
    await tap(ben, 'Space', 'Space');
    await expect(ben.locator('.stamp p, [data-station]').first()).toBeAttached({ timeout: 100 });
  }).toPass({ intervals: [50] });

  await expect(station(ben, 1)).toContainText('Ben');
  await expect(tile(ann, 2)).toContainText('Cho');
  await expect(board(cho, 2)).toHaveAttribute('data-pose', '2 up');
  await tap(cho, 'ArrowLeft');
  await expect(board(cho, 2)).toHaveAttribute('data-pose', '1 up');
});
