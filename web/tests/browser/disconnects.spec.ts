import type { Page } from '@playwright/test';
import { clustered } from '../support/cluster';
import { openRoom, PASSWORD, register } from '../support/online';
import { board, expect, test } from '../support/site';

test.use({ expectedErrors: /WebSocket|status of (40[14]|503)/ });

async function beginRatedMatch(pages: Page[]) {
  for (const [seat, page] of pages.entries()) {
    // Sockets can be cut, which `setOffline` does not do to open ones.
    await page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(window.isCut ? String(url).replace('/api/', '/nowhere/') : url);
          addEventListener('cut', () => this.close());
        }
      };
    });
    await page.goto('puyo');
    // From the page, since only the browser can find a cluster's host.
    await page.evaluate(
      (body) => fetch('api/v1/users', { method: 'POST', body }).then(() => undefined),
      JSON.stringify({ name: ['Aoi', 'Ren'][seat], password: PASSWORD }),
    );
    await page.getByRole('link', { name: 'Quick match' }).click();
  }
  for (const page of pages) await expect(board(page)).toHaveAttribute('data-pose', /./);
  return pages;
}

const setCut = (page: Page, isCut: boolean) =>
  page.evaluate((isCut) => {
    window.isCut = isCut;
    if (isCut) dispatchEvent(new Event('cut'));
  }, isCut);

test('a player who was cut off for long is told of their forfeit', async ({ newVisitor }) => {
  test.slow();
  const [winner, loser] = await beginRatedMatch([await newVisitor(), await newVisitor()]);
  const room = loser.url();
  await setCut(loser, true);
  const result = winner.getByRole('dialog', { name: 'You win!' });
  await expect(result).toContainText('Rating +162', { timeout: 40_000 });
  await result.getByRole('button', { name: 'Leave' }).click();
  const status = async () =>
    (await winner.request.get(room.replace('room/', 'api/v1/rooms/'))).status();
  await expect.poll(status, { timeout: 40_000 }).toBe(404);
  await setCut(loser, false);
  const news = loser.getByRole('dialog', { name: 'You forfeited the match' });
  await expect(news).toContainText('Rating -162');
  await news.getByRole('link', { name: 'Replay' }).click();
  await expect(news).toBeHidden();
  await expect(loser).toHaveURL(/\/r\//);

  await loser.goto(room);
  await expect(loser.getByRole('main')).toContainText(/You forfeited the match.*Rating -162/s);
});

test('so is one whose opponent is still in the room', async ({ newVisitor }) => {
  test.slow();
  const [winner, loser] = await beginRatedMatch([await newVisitor(), await newVisitor()]);
  await setCut(loser, true);
  const result = winner.getByRole('dialog', { name: 'You win!' });
  await expect(result).toContainText('Rating +162', { timeout: 40_000 });
  // The rematch is no longer offered once the seat has been freed.
  await expect(result.getByRole('button', { name: /Rematch/ })).toBeHidden({ timeout: 40_000 });
  await setCut(loser, false);
  const news = loser.getByRole('dialog', { name: 'You forfeited the match' });
  await expect(news).toContainText('Rating -162');
});

test('Back asks before it leaves a match', async ({ newVisitor }) => {
  const [winner, loser] = await beginRatedMatch([await newVisitor(), await newVisitor()]);
  const [room, question] = [loser.url(), loser.getByRole('dialog', { name: 'Leave the match?' })];
  for (const answer of ['Back to the game', 'Leave and forfeit']) {
    await loser.evaluate(() => history.back());
    await expect(question).toContainText('This match is rated');
    await expect(loser).toHaveURL(room);
    await question.getByRole('button', { name: answer }).click();
    await expect(question).toBeHidden();
  }
  await expect(loser).toHaveURL(/\/puyo$/);
  await expect(winner.getByRole('dialog', { name: 'You win!' })).toContainText('Rating +162');
});

test('a player who was logged out elsewhere is told so, and is not made a guest', async ({
  page,
  newVisitor,
}) => {
  const elsewhere = await newVisitor();
  await register(page, 'Aoi');
  await openRoom(page);
  await elsewhere.request.post('api/v1/session', { data: { name: 'Aoi', password: PASSWORD } });
  const change = { password: PASSWORD, newPassword: 'another password' };
  await elsewhere.request.post('api/v1/me/password', { data: change });
  await page.getByRole('button', { name: 'I’m ready' }).click();
  await page.getByRole('heading', { name: 'You have been logged out' }).waitFor();
  expect((await (await page.request.get('api/v1/me')).json()).user).toBeNull();
});

clustered('a page that reloads while the database is away plays on', async ({ cluster, pair }) => {
  const [first, second] = await beginRatedMatch(pair);
  await cluster.stopDatabase();
  await second.reload();
  await expect(board(second)).toHaveAttribute('data-pose', /./, { timeout: 15_000 });
  await second.keyboard.down('ArrowLeft');
  await expect(board(first, 1)).toHaveAttribute('data-pose', '0 up');
});
