import type { Page } from '@playwright/test';
import { clusterTest } from '../support/cluster';
import { openRoom, PASSWORD, register } from '../support/online';
import { SHORT_PAUSES } from '../support/options';
import { board, expect, test } from '../support/site';

test.use({ expectedErrors: /WebSocket|status of (40[14]|503)/ });

async function beginRatedMatch(pages: Page[]) {
  for (const [seat, page] of pages.entries()) {
    // `setOffline` leaves open sockets alone, so the test needs its own way to cut them.
    await page.addInitScript(() => {
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(window.isCut ? String(url).replace('/api/', '/nowhere/') : url);
          addEventListener('cut', () => this.close());
        }
      };
    });
    // The browser registers, since only it resolves a cluster's host name. The site is opened
    // afterwards, since it goes back to the menu when it finds that its player has changed.
    await page.goto('api/v1/me');
    await page.evaluate(
      (body) => fetch('users', { method: 'POST', body }).then(() => undefined),
      JSON.stringify({ name: ['Aoi', 'Ren'][seat], password: PASSWORD }),
    );
    await page.goto('puyo');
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

test.describe('a player who is cut off for too long', { tag: '@slow' }, () => {
  test.use({ timeouts: { ...SHORT_PAUSES, forfeit: 4000 } });

  test('is told of the forfeit after the room has closed', async ({ newVisitor }) => {
    const [winner, loser] = await beginRatedMatch([await newVisitor(), await newVisitor()]);
    const room = loser.url();
    await setCut(loser, true);
    const result = winner.getByRole('dialog', { name: 'You win!' });
    await expect(result).toContainText('Rating +162');
    await result.getByRole('button', { name: 'Leave' }).click();
    const status = async () =>
      (await winner.request.get(room.replace('room/', 'api/v1/rooms/'))).status();
    await expect.poll(status).toBe(404);
    await setCut(loser, false);
    const notice = loser.getByRole('dialog', { name: 'You forfeited the match' });
    await expect(notice).toContainText('Rating -162');
    await notice.getByRole('link', { name: 'Replay' }).click();
    await expect(notice).toBeHidden();
    await expect(loser).toHaveURL(/\/r\//);

    await loser.goto(room);
    await expect(loser.getByRole('main')).toContainText(/You forfeited the match.*Rating -162/s);
  });

  test('is told of the forfeit while the opponent is still in the room', async ({ newVisitor }) => {
    const [winner, loser] = await beginRatedMatch([await newVisitor(), await newVisitor()]);
    await setCut(loser, true);
    const result = winner.getByRole('dialog', { name: 'You win!' });
    await expect(result).toContainText('Rating +162');
    // The rematch is no longer offered once the seat has been freed.
    await expect(result.getByRole('button', { name: /Rematch/ })).toBeHidden();
    await setCut(loser, false);
    const notice = loser.getByRole('dialog', { name: 'You forfeited the match' });
    await expect(notice).toContainText('Rating -162');
  });

  test('is told once, on opening the room again while it is still there', async ({
    newVisitor,
  }) => {
    const [winner, loser] = await beginRatedMatch([await newVisitor(), await newVisitor()]);
    const room = loser.url();
    await loser.goto('about:blank');
    await expect(winner.getByRole('dialog', { name: 'You win!' })).toContainText('Rating +162');
    await loser.goto(room);
    const notice = loser.getByRole('dialog', { name: 'You forfeited the match' });
    await expect(notice).toContainText('Rating -162');
    await notice.getByRole('button', { name: 'OK' }).click();
    await loser.reload();
    await loser.getByRole('dialog', { name: 'Aoi wins!' }).waitFor();
    await expect(notice).toBeHidden();
  });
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
  // Any request shows the page that its session has ended, and one may come before this click.
  const notice = page.getByRole('heading', { name: 'You have been logged out' });
  await Promise.any([page.getByRole('button', { name: 'I’m ready' }).click(), notice.waitFor()]);
  await notice.waitFor();
  expect((await (await page.request.get('api/v1/me')).json()).user).toBeNull();
});

clusterTest(
  'a page that reloads while the database is down plays on',
  { tag: '@slow' },
  async ({ cluster, pair }) => {
    const [first, second] = await beginRatedMatch(pair);
    await cluster.stopDatabase();
    await second.reload();
    await expect(board(second)).toHaveAttribute('data-pose', /./);
    await second.keyboard.down('ArrowLeft');
    await expect(board(first, 1)).toHaveAttribute('data-pose', '0 up');
  },
);
