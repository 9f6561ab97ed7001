import { spawnSync } from 'node:child_process';
import { playAllFour } from '../support/allGames';
import { clusterTest } from '../support/cluster';
import { beginMatch, openRoom, position } from '../support/online';
import { built, start } from '../support/programs';
import { board, expect, LAN_NAME, test } from '../support/site';

clusterTest(
  'browsers on two nodes play a match through nginx, under a path',
  { tag: '@slow' },
  async ({ pair }) => {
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
  },
);

clusterTest(
  'nginx accepts long links, redirects plain HTTP, and logs no address or room code',
  { tag: '@slow' },
  async ({ cluster, pair: [page] }) => {
    await page.goto(`puyo?note=${'a'.repeat(30_000)}`);
    await page.getByRole('link', { name: 'Private room' }).click();
    const code = await page.locator('.code').innerText();
    const plain = await page.request.get(`${cluster.plainUrl}room/${code}`, { maxRedirects: 0 });
    expect(plain.headers().location).toBe(`https://127.0.0.1/games/room/${code}`);
    expect(cluster.logs()).not.toMatch(new RegExp(`${code}|127\\.0\\.0\\.1`));
  },
);

clusterTest(
  'a bot connects over TLS to one node, and plays a challenge from the other',
  { tag: '@slow' },
  async ({ cluster, pair: [, page] }) => {
    await page.goto('');
    const api = (path: string, data?: object) =>
      page.evaluate(
        async ([path, body]) =>
          (await fetch(`api/v1/${path}`, { method: body ? 'POST' : 'GET', body })).json(),
        [path, data && JSON.stringify(data)],
      );
    await api('users', { name: 'Aoi', password: 'correct horse' });
    const { token } = await api('me/bots', { name: 'Robo' });
    const program = built('asobiba');
    const args = [
      'bot',
      'connect',
      cluster.loopbackUrl,
      '--game',
      'puyo',
      '--',
      program,
      'puyo',
      'bot',
      '--level',
      '3',
    ];
    const distrusting = spawnSync(program, args, {
      env: { ASOBIBA_TOKEN: token },
      timeout: 20_000,
    });
    expect(String(distrusting.stderr)).toContain('invalid peer certificate');
    expect(distrusting.status).toBe(1);

    const bridge = start(program, args, {
      env: { ASOBIBA_TOKEN: token, SSL_CERT_FILE: cluster.certificate },
    });
    try {
      await expect.poll(async () => (await api('online')).bots.length).toBe(1);
      await page.goto(`room/${(await api('challenges', { name: 'Robo', game: 'puyo' })).code}`);
      await page.getByRole('button', { name: 'I’m ready' }).click();
      await expect(board(page)).toHaveAttribute('data-pose', /./);
      await page.keyboard.down('ArrowDown');
      await page.getByRole('dialog', { name: 'You lose' }).waitFor({ timeout: 60_000 });
      expect(cluster.logs()).not.toContain(token);
    } finally {
      await bridge.stop('SIGINT');
    }
  },
);

clusterTest.describe(() => {
  clusterTest.use({ expectedErrors: /WebSocket connection|status of 50[23]/ });

  clusterTest(
    'the players of a killed node are told, and can play on the other node',
    { tag: '@slow' },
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

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test('someone who waits in a room is told of a restart', async ({ page, server }) => {
    await openRoom(page);
    await page.getByRole('button', { name: 'I’m ready' }).waitFor();
    await server.stop();
    await page.getByRole('dialog', { name: 'The server is restarting' }).waitFor();
    await expect(page).toHaveURL(/\/puyo$/);
  });
});

const lanTest = test.extend({
  baseURL: ({ server }, use) => use(server.url.replace('127.0.0.1', LAN_NAME)),
});

lanTest('on a plain-HTTP LAN, all four games can be played', async ({ page }) => {
  await playAllFour(page);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

lanTest(
  'on a plain-HTTP LAN, a copied link leads to the room, and its round replays',
  async ({ page, newVisitor }) => {
    await openRoom(page);
    expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    const friend = await newVisitor();
    await friend.goto('');
    await friend.getByLabel('Room or event code').press('ControlOrMeta+V');
    await expect(friend.getByLabel('Room or event code')).toHaveValue(page.url());

    await beginMatch(page, friend);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave and forfeit' }).click();
    await page.goto('records?show=mine');
    await page.locator('main li a').first().click();
    await page.getByRole('button', { name: 'Pause' }).waitFor();
  },
);
