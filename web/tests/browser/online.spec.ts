import { pass, stopClock } from '../support/clock';
import { tap } from '../support/keys';
import { beginMatch, openRoom, position, register } from '../support/online';
import { drop } from '../support/puyo';
import { allowMotion, board, expect, save, test } from '../support/site';

test(
  'two play a whole match while a third watches, one reloads, and the replay agrees',
  { tag: '@slow' },
  async ({ newVisitor }) => {
    test.slow();
    const [host, friend, watcher] = [await newVisitor(), await newVisitor(), await newVisitor()];
    await allowMotion(watcher);
    await save(host, 'settings', { name: '<b>あおい</b>' });
    const code = await openRoom(host);
    await host.getByRole('radio', { name: '5' }).check();
    await host.getByRole('switch', { name: /list of live matches/ }).check();

    await friend.goto('');
    await friend.getByLabel('Room or event code').fill(` ${code.toLowerCase()} `);
    await friend.keyboard.press('Enter');
    await expect(friend.getByText('Tsu, 5 colours · First to 2')).toBeVisible();
    await friend.getByLabel('Your name').fill('Friend');
    await friend.getByRole('button', { name: 'Take the seat' }).click();
    await host.getByRole('button', { name: 'I’m ready' }).click();

    await expect(board(friend)).toHaveAttribute('data-pose', '2 up');
    await expect(board(host, 1)).toHaveAttribute('data-pairs', /./);
    await Promise.all(
      [host, friend].map(async (page) => {
        await tap(page, 'x', 'ArrowRight', 'ArrowRight');
        await drop(page);
      }),
    );
    await watcher.goto('');
    await watcher.getByRole('link', { name: /<b>あおい<\/b> 0 – 0 Friend/ }).click();
    await expect(board(watcher, 1)).toHaveAttribute('data-field', /[A-Z]{2}$/);

    const floor = (await board(friend).getAttribute('data-field'))?.slice(-2);
    // The reload is held up, so that the test can see the others wait.
    const request = new Promise((resolve) => friend.route(`**/rooms/${code}`, resolve));
    await friend.reload();
    for (const page of [host, watcher]) await page.getByText('Waiting for Friend').waitFor();
    await expect(board(host).locator('canvas')).toBeHidden();
    await (await request).continue();
    await expect(board(friend)).toHaveAttribute('data-field', new RegExp(`${floor}$`));
    await expect(board(host).locator('canvas')).toBeVisible();

    await friend.keyboard.press('3');
    await watcher.getByText('Nice!').waitFor();
    await friend.keyboard.down('ArrowDown');
    const result = host.getByRole('dialog', { name: 'You win!' });
    await expect(result).toContainText('2–0', { timeout: 60_000 });
    await watcher.getByRole('dialog', { name: '<b>あおい</b> wins!' }).waitFor();
    const review = friend
      .getByRole('dialog', { name: 'You lose' })
      .getByRole('link', { name: /Review/ });
    await expect(review.first()).toHaveAttribute('href', /seat=1$/);
    const end = await position(host);
    expect(await position(watcher)).toEqual(end);
    expect(await position(friend)).toEqual(end.toReversed());

    await watcher.goto(await result.getByRole('link', { name: 'Round 2' }).getAttribute('href'));
    await watcher.getByRole('button', { name: 'Pause' }).waitFor();
    await watcher.keyboard.press('End');
    await expect(board(watcher).getByText('Win!')).toBeVisible();
    expect(await position(watcher)).toEqual(end);
    await watcher.getByRole('link', { name: 'Back to the records' }).click();
    await expect(watcher.getByRole('listitem')).toHaveText([/あおい.*2 wins.*Friend.*0 wins/s]);

    await friend.keyboard.up('ArrowDown');
    for (const page of [host, friend]) await page.getByRole('button', { name: /Play on/ }).click();
    await expect(host.getByRole('heading', { name: 'First to 4' })).toBeVisible();
    await expect(host.getByRole('img', { name: '2 wins' })).toBeVisible();
  },
);

test('the CPU that quick match offers follows the player’s results, also on another device', async ({
  page,
  newVisitor,
}) => {
  await register(page, 'Aoi');
  await save(page, 'puyo', { choices: { firstTo: 1 } });
  await page.goto('puyo?mode=quick');
  await expect(page.getByText('Temari, of level 2, should suit you.')).toBeVisible();
  await page.getByRole('button', { name: 'Play the CPU meanwhile' }).click();
  await page.getByText('Level 2').waitFor();
  await page.keyboard.down('ArrowDown');
  const again = page.getByRole('button', { name: 'Play again' });
  await again.waitFor({ timeout: 60_000 });
  await page.keyboard.up('ArrowDown');
  await again.click();
  await page.getByText('Level 1').waitFor();
  const { games } = await (await page.request.get('api/v1/lobby')).json();
  expect(games.find(({ game }) => game === 'puyo').waiting).toBe(1);

  const phone = await newVisitor({
    storageState: { cookies: await page.context().cookies(), origins: [] },
  });
  await phone.goto('puyo?mode=quick');
  await expect(phone.getByText('Suzu, of level 1, should suit you.')).toBeVisible();
});

test('quick match offers the CPU meanwhile, is rated, and leaving forfeits', async ({
  newVisitor,
}) => {
  const [first, second] = [await newVisitor(), await newVisitor()];
  await register(first, 'A/B');
  await register(second, 'みどり');
  await first.goto('puyo');
  await first.getByRole('link', { name: 'Quick match' }).click();
  await first.getByRole('button', { name: 'Play the CPU meanwhile' }).click();
  await first.getByText('Level 2').waitFor();
  await second.goto('puyo');
  await second.getByText('1 waiting').waitFor();
  await second.getByRole('link', { name: 'Quick match' }).click();

  await first.getByText('みどり').waitFor();
  await expect(board(second)).toHaveAttribute('data-pose', /./);
  await second.keyboard.press('Escape');
  await second.getByRole('button', { name: 'Leave and forfeit' }).click();
  const result = first.getByRole('dialog', { name: 'You win!' });
  await expect(result).toContainText('みどり left the match.');
  await expect(result).toContainText('Rating +162');

  await second.getByRole('link', { name: 'Rankings' }).click();
  await expect(second.getByRole('listitem')).toHaveText([/A\/B\s*1662\?/, /みどり\s*1338\?/]);
  await second.getByRole('link', { name: 'A/B' }).click();
  await second.reload();
  await expect(second.getByRole('definition')).toHaveText([
    ...['1662?', '1', '0', '0'],
    ...['–', '0', '0', '0'],
    ...['–', '0', '0'],
    ...['0', '–', '–'],
  ]);
  await expect(second.locator('figure canvas')).toBeVisible();
  await expect(second.getByRole('listitem')).toHaveText([/Rated match.*Forfeit/s]);
});

test('quick match leads back to a running match of any game, and says so', async ({
  newVisitor,
}) => {
  const [host, friend] = [await newVisitor(), await newVisitor()];
  await openRoom(host);
  await beginMatch(host, friend);
  await friend.goto('stacker?mode=quick');
  await expect(friend.getByText('You were still in this match.')).toBeVisible();
  await expect(board(friend)).toHaveAttribute('data-pairs', /./);
  await expect(friend.getByText(/^\d+ ms$/)).toBeVisible();
});

test.describe('with the whole countdown', { tag: '@slow' }, () => {
  test.use({ timeouts: {} });

  test('a broken socket opens again by itself, and a second tab takes the seat', async ({
    page,
    newVisitor,
  }) => {
    // `routeWebSocket` would not do: its proxy sends to a socket that is closing, which logs an error.
    await page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
          addEventListener('break-sockets', () => this.close());
        }
      };
    });
    await page.setViewportSize({ width: 800, height: 600 });
    await openRoom(page);
    const friend = await newVisitor();
    await beginMatch(page, friend);
    let reopened = 0;
    page.on('websocket', () => reopened++);
    await page.evaluate(() => dispatchEvent(new Event('break-sockets')));
    await expect.poll(() => reopened).toBe(1);
    // This looks in every frame, since a locator may poll too seldom to see one number.
    await page.waitForFunction(() => {
      const count = document.querySelector('[role=timer] span');
      return count?.checkVisibility() && count.textContent.trim() === '2';
    });
    await page.keyboard.down('ArrowRight');
    await expect(board(friend, 1)).toHaveAttribute('data-pose', '5 up');

    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await page.getByRole('heading', { name: 'Open in another tab' }).waitFor();
    await board(tab).waitFor();
    await tab.keyboard.down('ArrowLeft');
    await expect(board(friend, 1)).toHaveAttribute('data-pose', '0 up');
  });
});

test('when the host leaves, the friend gets the room and its rules', async ({ newVisitor }) => {
  const [host, friend] = [await newVisitor(), await newVisitor()];
  await friend.setViewportSize({ width: 844, height: 390 });
  const code = await openRoom(host);
  await beginMatch(host, friend);
  await expect(friend.locator('bdi')).toHaveText(['2P Anonymous', '1P Anonymous']);
  await host.keyboard.press('Escape');
  await host.getByRole('button', { name: 'Leave and forfeit' }).click();
  await expect(friend.getByRole('button', { name: 'Leave' })).toBeInViewport({ ratio: 1 });
  await friend.getByRole('button', { name: 'Back to the room' }).click();
  await friend.getByRole('radio', { name: 'Classic' }).check();
  await host.goto(`room/${code}`);
  await host.getByText('Classic, 4 colours').waitFor();
  await friend.goto('puyo');
  await friend.getByRole('link', { name: 'Back to your room' }).click();
  await expect(friend.getByRole('radio', { name: 'Classic' })).toBeChecked();
});

test('an outdated page reloads itself only once', async ({ page }) => {
  await stopClock(page);
  await page.addInitScript(() =>
    navigation.addEventListener('navigate', ({ navigationType }) => {
      if (navigationType === 'reload')
        sessionStorage.reloads = Number(sessionStorage.reloads ?? 0) + 1;
    }),
  );
  await page.routeWebSocket(/socket/, (socket) => {
    socket.send(JSON.stringify({ type: 'closed', reason: 'stale', detail: '' }));
  });
  await page.goto('puyo');
  const reloaded = page.waitForEvent('load');
  await page.getByRole('link', { name: 'Quick match' }).click();
  await reloaded;
  await page.getByRole('heading', { name: 'The site has been updated' }).waitFor();
  await pass(page, 10_000);
  expect(await page.evaluate(() => sessionStorage.reloads)).toBe('1');
});
