import { passUntil, passUntilDialog, stopClock } from '../support/clock';
import { openRoom } from '../support/online';
import {
  clickCard,
  CORNER,
  held,
  laid,
  openKnownDeal,
  passUntilOwnTurn,
  playToTheEnd,
  playUntilDialog,
} from '../support/sevens';
import { openMore } from '../support/menus';
import { allowMotion, board, expect, PHONE, save, test } from '../support/site';

test(
  'a whole local game has a joker, a reload, an elimination, a result and a replay',
  { tag: '@slow' },
  async ({ page }) => {
    await stopClock(page);
    await allowMotion(page);
    await openKnownDeal(page, { games: 2 });
    const news = page.locator('.news');
    expect(await laid(page)).toEqual(['S7', 'H7', 'D7', 'C7']);
    await expect(page.locator('[data-held]:not(.dimmed)')).toHaveCount(2);
    // A forced click does not wait for the deal to end.
    await page
      .locator('.hand')
      .evaluate((hand) =>
        Promise.allSettled(hand.getAnimations({ subtree: true }).map(({ finished }) => finished)),
      );
    await page
      .locator('.dimmed')
      .first()
      .click({ force: true, ...CORNER });
    await expect(news).toContainText('cannot be played yet');
    await held(page, 'S6').hover(CORNER);
    await expect(page.locator('.aimed')).toHaveAttribute('data-place', 'S6');

    await held(page, 'joker').click();
    await expect(page.locator('[data-place] button')).toHaveCount(7);
    await page.getByRole('button', { name: 'Joker for the 8 of spades' }).click();
    await expect(page.locator('aside')).toContainText(
      /You: joker for the 8 of spades. \w+ had to lay it, and took the joker./,
    );
    await expect(held(page, 'joker')).toHaveCount(0);

    await passUntilOwnTurn(page);
    const before = await laid(page);
    await page.reload();
    await passUntilOwnTurn(page);
    expect(await laid(page)).toEqual(before);

    await playUntilDialog(page, 'pass');
    const question = page.getByRole('dialog', { name: 'Pass, and be out?' });
    await question.getByRole('button', { name: 'Go back' }).click();
    await expect(board(page).getByRole('img', { name: '0 passes left' })).toBeVisible();
    await page.keyboard.press('p');
    await passUntilDialog(page);
    await question.getByRole('button', { name: 'Pass and go out' }).click();
    await expect(board(page)).toContainText(/4th\s+Out/);
    await passUntil(page, '.island');
    await expect(page.locator('.island').first()).toBeVisible();
    await page.getByRole('button', { name: 'Skip to the end' }).click();
    await passUntilDialog(page);

    const result = page.getByRole('dialog', { name: 'You came 4th' });
    await expect(result.locator('tbody th bdi')).toHaveText(['Maneki', 'Suzu', 'Daruma', 'You']);
    await result.getByRole('link', { name: 'Replay' }).click();
    await page.getByRole('button', { name: 'Pause' }).waitFor();
    await page.keyboard.press('Space');
    await page.keyboard.press('Home');
    await expect(page.locator('[data-held]')).toHaveCount(49);
    await page.keyboard.press('ArrowRight');
    expect(await laid(page)).toContain('S8');

    await page.goto('sevens');
    await page.getByRole('link', { name: 'Continue' }).click();
    await passUntilDialog(page);
    await page.getByRole('button', { name: 'Next game' }).click();
    await expect(page.getByRole('heading', { name: 'Game 2 of 2' })).toBeVisible();
    await expect(board(page, 2).getByRole('img', { name: '3 points' })).toBeVisible();
  },
);

test('the keyboard plays, and a screen reader is told the table and each move', async ({
  page,
}) => {
  await stopClock(page);
  await openKnownDeal(page);
  await expect(page.getByRole('status')).toContainText('You can play: Joker, 6 of spades.');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: '6 of spades' })).toBeFocused();
  await expect(page.locator('.aimed')).toHaveAttribute('data-place', 'S6');
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Joker for the 8 of spades' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(held(page, 'S6')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('You: 6 of spades.');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Paused' }).waitFor();
  await expect(page.locator('[data-board] li').first()).toContainText('spades: 6, 7. Open: 5, 8.');
  await page.keyboard.press('Escape');
  await passUntilOwnTurn(page);
  await expect(page.locator('[data-choice]').first()).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('six play by the chosen house rules, and the joker’s rules are hidden without a joker', async ({
    page,
  }) => {
    await stopClock(page);
    await page.goto('sevens');
    const pick = (group: string, name: string) =>
      page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).check();
    await openMore(page);
    await page.getByRole('switch', { name: /on the joker/ }).check();
    await pick('Joker', 'None');
    await expect(page.getByRole('switch')).toHaveCount(0);
    await page.getByRole('button', { name: /Kitsune/ }).tap();
    await pick('Players', '6');
    await pick('Free passes', '5');
    await pick('Ace and king', 'Tunnel');
    await pick('Speed', 'Fast');
    await page.getByRole('link', { name: 'Start' }).tap();
    await expect(board(page, 1)).toContainText('Kitsune');
    await expect(board(page, 5).getByRole('img', { name: '5 passes left' })).toBeInViewport({
      ratio: 1,
    });
    await playToTheEnd(page);
    await expect(page.locator('tbody .place')).toHaveText([
      '1st',
      '2nd',
      '3rd',
      '4th',
      '5th',
      '6th',
    ]);
  });
});

test('a double click makes one choice, and a second tab takes the game over', async ({
  page,
  context,
}) => {
  await openKnownDeal(page);
  await held(page, 'joker').dblclick();
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Cancel' }).dblclick();
  await expect(page.locator('.felt')).toHaveAttribute('data-moves', '0');

  const second = await context.newPage();
  await second.goto(page.url());
  await passUntilOwnTurn(second);
  await clickCard(second, 'S6');
  await page.getByText('This game has gone on in another tab.').waitFor();
  await expect(page.locator('.felt')).toHaveAttribute('data-moves', '4');
  expect(await laid(page)).toEqual(await laid(second));
});

test('a damaged save is reported, and a new game is dealt', async ({ page }) => {
  await save(page, 'sevens.series', { series: '{"cpus":' });
  await page.goto('sevens?mode=play');
  await expect(page.getByText('The saved game could not be read.')).toBeVisible();
  await expect(page.locator('[data-laid]')).toHaveCount(4);
});

test.describe('online', () => {
  test.use({ timeouts: { room_speed: 4, stand_in: 32_000 } });

  test('a turn that runs out is explained, and the seat can be taken back', async ({ page }) => {
    await page.request.post('api/v1/guests', { data: { name: '' } });
    const data = { game: 'sevens', options: { table: { turnSeconds: 5 } } };
    const { code } = await (await page.request.post('api/v1/rooms', { data })).json();
    await page.goto(`room/${code}`);
    await page.getByRole('button', { name: 'I’m ready' }).click();
    await page.getByText('Time ran out, so a CPU moved for you.').waitFor();
    await page.getByRole('button', { name: 'I’m back' }).click();
    await expect(board(page).getByRole('timer')).toBeVisible();
  });

  test(
    'two people and two CPUs play a whole game, while a third sees no hand',
    { tag: '@slow' },
    async ({ newVisitor }) => {
      test.slow();
      const [host, friend, watcher] = [await newVisitor(), await newVisitor(), await newVisitor()];
      await save(host, 'settings', { name: 'Host' });
      await openRoom(host, 'sevens');
      await host.getByRole('radio', { name: 'Linked' }).check();
      await host.getByRole('radio', { name: '120' }).check();
      await friend.goto(host.url());
      await expect(friend.getByText(/Ace and king: Linked.*120 s a turn/s)).toBeVisible();
      await friend.getByLabel('Your name').fill('<i>Friend');
      await friend.getByRole('button', { name: 'Take the seat' }).click();
      await host.getByText('Ready!').waitFor();
      await host.getByRole('button', { name: 'I’m ready' }).click();
      await expect(board(host, 1)).toContainText('<i>Friend');
      await expect(board(friend, 2)).toContainText('Suzu');

      const link = friend.url();
      await friend.goto('about:blank');
      await expect(board(host, 1)).toContainText('CPU stands in');
      await friend.goto(link);
      await expect(board(host, 1)).toContainText('Guest');
      await watcher.goto(link);
      await expect(watcher.locator('[data-seat]')).toHaveCount(4);
      await expect(watcher.getByRole('timer')).toBeVisible();
      await expect(watcher.locator('[data-held]')).toHaveCount(0);

      await Promise.all([host, friend].map(playToTheEnd));
      const ranking = await host.locator('tbody bdi').allInnerTexts();
      expect(ranking.toSorted()).toEqual(['<i>Friend', 'Host', 'Maneki', 'Suzu']);
      for (const page of [friend, watcher])
        await expect(page.locator('tbody bdi')).toHaveText(ranking);

      const end = await laid(host);
      await watcher.goto(await watcher.getByRole('link', { name: 'Game 1' }).getAttribute('href'));
      await watcher.getByRole('button', { name: 'Pause' }).waitFor();
      await watcher.keyboard.press('End');
      await expect.poll(() => laid(watcher)).toEqual(end);

      await host.getByRole('button', { name: 'See the table' }).click();
      await expect(host.getByRole('dialog')).toHaveCount(0);
      await host.keyboard.press('Escape');
      for (const page of [host, friend])
        await page.getByRole('button', { name: 'Play again' }).click();
      await expect(host.getByRole('dialog')).toHaveCount(0);
      await expect(host.locator('[data-held]').nth(8)).toBeVisible();
    },
  );
});
