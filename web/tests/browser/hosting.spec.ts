import { clustered } from '../support/cluster';
import { beginMatch, openRoom, position } from '../support/online';
import { board, test as base, expect, LAN_NAME } from '../support/site';
import { playAllFour } from '../support/allGames';

clustered('browsers on two nodes play a match through nginx, under a path', async ({ pair }) => {
  const [first, second] = pair;
  for (const page of pair) {
    await page.goto('puyo');
    await page.getByRole('link', { name: 'Quick match' }).click();
  }
  await expect(board(second)).toHaveAttribute('data-pose', /./);
  await second.keyboard.down('ArrowDown');
  const result = first.getByRole('dialog', { name: 'You win!' });
  await expect(result).toContainText('2–0', { timeout: 60_000 });
  expect(await position(second)).toEqual((await position(first)).toReversed());

  await second.goto(await result.getByRole('link', { name: 'Round 2' }).getAttribute('href'));
  await second.getByRole('button', { name: 'Pause' }).waitFor();
  const cookies = await second.context().cookies();
  expect(cookies).toContainEqual(
    expect.objectContaining({ name: 'asobiba_session', secure: true, path: '/games/' }),
  );
});

clustered(
  'nginx takes long links, redirects plain HTTP and logs no one',
  async ({ cluster, pair: [page] }) => {
    await page.goto(`puyo?note=${'a'.repeat(30_000)}`);
    await page.getByRole('link', { name: 'Private room' }).click();
    const code = await page.locator('.code').innerText();
    const plain = await page.request.get(`${cluster.plainUrl}room/${code}`, { maxRedirects: 0 });
    expect(plain.headers().location).toBe(`https://127.0.0.1/games/room/${code}`);
    expect(cluster.logs()).not.toMatch(new RegExp(`${code}|127\\.0\\.0\\.1`));
  },
);

clustered.describe(() => {
  clustered.use({ expectedErrors: /WebSocket connection|status of 50[23]/ });

  clustered(
    'the players of a dead node are told, and play on at the other',
    async ({ cluster, pair }) => {
      await openRoom(pair[0]);
      await beginMatch(pair[0], pair[1]);
      await cluster.nodes[0].stop('SIGKILL');
      for (const page of pair) {
        const notice = page.getByRole('dialog', { name: 'The room has closed' });
        await expect(notice).toContainText('changes no rating', { timeout: 40_000 });
        await notice.getByRole('button', { name: 'OK' }).click();
        await page.getByRole('link', { name: 'Quick match' }).click();
      }
      for (const page of pair) await expect(board(page)).toHaveAttribute('data-pose', /./);
    },
  );
});

base.describe(() => {
  base.use({ expectedErrors: /Failed to load resource/ });

  base('someone who waits in a room is told of a restart', async ({ page, server }) => {
    await openRoom(page);
    await page.getByRole('button', { name: 'I’m ready' }).waitFor();
    await server.stop();
    await page.getByRole('dialog', { name: 'The server is restarting' }).waitFor();
    await expect(page).toHaveURL(/\/puyo$/);
  });
});

const onLan = base.extend({
  baseURL: ({ server }, use) => use(server.url.replace('127.0.0.1', LAN_NAME)),
});

onLan(
  'on a plain-HTTP LAN all games play, and a copied link leads to the room',
  async ({ page, newVisitor }) => {
    await playAllFour(page);
    expect(await page.evaluate(() => [isSecureContext, navigator.clipboard])).toEqual([
      false,
      undefined,
    ]);
    await openRoom(page);
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    const friend = await newVisitor();
    await friend.goto('puyo');
    await friend.getByLabel('Room code').press('ControlOrMeta+V');
    await expect(friend.getByLabel('Room code')).toHaveValue(page.url());

    await beginMatch(page, friend);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave and forfeit' }).click();
    await page.goto('records?show=mine');
    await page.locator('main li a').first().click();
    await page.getByRole('button', { name: 'Pause' }).waitFor();
  },
);
