import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { press } from '../support/account';
import { expectAccessible } from '../support/axe';
import { addCpu, createEvent, eventOf, join, namesIn, openEvent } from '../support/events';
import { openRoom, PASSWORD, register } from '../support/online';
import { SHORT_PAUSES } from '../support/options';
import { placeByMouse, placed, solutionOf } from '../support/pentomino';
import { spreadPairs } from '../support/puyo';
import { board, expect, PHONE, test } from '../support/site';

const OUTAGE = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|status of 40[49]/;

/** Holds Down in each match that the phone is taken to, which loses it within seconds. */
function loseEveryMatch(phone: Page) {
  return phone.evaluate(() => {
    let held: Element | null = null;
    setInterval(() => {
      const own = document.querySelector('[data-seat="0"][data-pose]');
      if (!own || own === held) return;
      held = own;
      dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown' }));
    }, 100);
  });
}

async function confirm(page: Page, name: string) {
  await page.getByRole('button', { name }).click();
  await page
    .getByRole('dialog', { name: 'Are you sure?' })
    .and(page.locator(':not(.guarded)'))
    .getByRole('button', { name })
    .click();
}

async function dealOf(page: Page) {
  const { code, pairings } = await eventOf(page);
  const answer = await page.request.get(
    `api/v1/events/${code}/pairings/${pairings.at(-1).id}/deal`,
  );
  return (await answer.json()).deal;
}

test.describe('with short rests', () => {
  test.use({ timeouts: { ...SHORT_PAUSES, event_rest: 2000 }, expectedErrors: OUTAGE });

  test(
    'a whole evening runs itself through each format, with a restart in the middle',
    { tag: '@slow' },
    async ({ page: organiser, newVisitor, server }) => {
      test.setTimeout(600_000);
      await register(organiser, 'Teacher');
      const [aoi, ren, projector] = [
        await newVisitor(PHONE),
        await newVisitor(PHONE),
        await newVisitor(),
      ];
      const patience = { timeout: 120_000 };

      async function begin(name: string, choices: (string | RegExp)[], hasCpu = true) {
        const link = await createEvent(organiser, name, ...choices);
        await projector.goto(link.replace('/e/', '/screen/'));
        await expect(projector.getByRole('img', { name: 'Scan to join' })).toBeVisible();
        await join(aoi, link, 'Aoi');
        await join(ren, link, 'れん');
        if (hasCpu) await addCpu(organiser, 1);
        await expect(projector.locator('li bdi')).toHaveText([
          'Aoi',
          'れん',
          ...(hasCpu ? ['Suzu'] : []),
        ]);
        await press(organiser, 'Start the event');
      }

      /** Returns the event, once everyone has been shown how it ended. */
      async function expectPodium() {
        await expect(projector.getByRole('list', { name: 'Podium' })).toBeVisible(patience);
        for (const phone of [aoi, ren])
          await expect(phone.getByText(/You came \d\w\w of \d/)).toBeVisible();
        return eventOf(organiser);
      }
      const decisions = ({ pairings }) => pairings.map(({ decision }) => decision);

      await begin('Swiss cup', ['Puyo', /^Swiss/]);
      await expect(aoi.getByRole('status').filter({ hasText: 'Your next opponent' })).toContainText(
        'れん',
      );
      await Promise.all([aoi, ren].map(loseEveryMatch));
      await expect(board(projector, 1)).toBeVisible();
      expect(decisions(await expectPodium())).toEqual(['played', 'bye', 'played', 'bye']);

      await begin('Knockout cup', ['Puyo', /^Knockout/]);
      await expect(board(ren)).toHaveAttribute('data-pose', /./);
      await server.restart('SIGKILL');
      await expect(ren).toHaveURL(/\/e\/|\/room\//);
      await Promise.all([aoi, ren].map(loseEveryMatch));
      const knockout = await expectPodium();
      expect(decisions(knockout)).toEqual(['bye', 'played', 'played']);
      expect(knockout.standings[0].cpu).toBe(1);

      await begin('League', ['Puyo', /^Round robin/]);
      await Promise.all([aoi, ren].map(loseEveryMatch));
      expect((await expectPodium()).standings.map(({ played }) => played)).toEqual([2, 2, 2]);

      await begin('Arena', ['Puyo', /^Arena/]);
      await Promise.all([aoi, ren].map(loseEveryMatch));
      await addCpu(organiser, 1);
      const hasCpuWon = async () =>
        (await eventOf(organiser)).standings.some((row) => row.cpu && row.wins > 0);
      await expect.poll(hasCpuWon, patience).toBe(true);
      await confirm(organiser, 'End the event now');
      await expectPodium();

      await begin('Score attack', ['Puyo', /^Race/], false);
      await Promise.all([aoi, ren].map(loseEveryMatch));
      const race = await expectPodium();
      expect(race.pairings[0].records).toEqual([expect.any(String), expect.any(String)]);

      await organiser.goto('events');
      await expect(organiser.locator('li strong')).toHaveText([
        'Score attack',
        'Arena',
        'League',
        'Knockout cup',
        'Swiss cup',
      ]);
    },
  );

  test('a phone is taken to its match, keeps its seat on a reload, and is brought back', async ({
    page,
    newVisitor,
  }) => {
    await register(page, 'Teacher');
    const link = await openEvent(page, { format: 'knockout' });
    const [aoi, ren] = [await newVisitor(PHONE), await newVisitor(PHONE)];
    await join(aoi, link, 'Aoi');
    await join(ren, link, 'Ren');
    await ren.goto('about:blank');
    await aoi.getByRole('link', { name: 'Practise meanwhile' }).click();
    await expect(aoi).toHaveURL(/puyo$/);
    await press(page, 'Start the event');
    await expect(aoi.getByRole('listitem')).toHaveText([/Aoi\s+Ready!/, /Ren\s+On their way/]);
    await press(aoi, 'Back to the standings');
    await press(aoi, 'Go to the match');
    await ren.goto(link);
    await expect(board(aoi)).toHaveAttribute('data-pose', /./);
    await aoi.reload();
    await expect(board(aoi)).toHaveAttribute('data-pose', /./);
    await spreadPairs(aoi);
    await loseEveryMatch(ren);
    await expect(aoi.getByRole('heading', { name: 'You came 1st of 2' })).toBeVisible({
      timeout: 60_000,
    });
    await aoi.locator('.bracket').getByRole('link').click();
    await expect(aoi).toHaveURL(/\/m\//);
  });

  test('a race survives a reload and an outage, and ranks the solve', async ({
    page,
    newVisitor,
    server,
  }) => {
    await register(page, 'Teacher');
    const link = await createEvent(page, 'Puzzle race', 'Pentomino', '5 pieces');
    const [aoi, ren] = [await newVisitor(), await newVisitor(PHONE)];
    await join(aoi, link, 'Aoi');
    await join(ren, link, 'Ren');
    await press(page, 'Start the event');
    await aoi.locator('[data-board]').waitFor();
    const [first, ...rest] = solutionOf(await dealOf(page));
    await confirm(ren, 'Give up');
    await expect(ren.getByRole('heading', { name: 'No result' })).toBeVisible();
    await placeByMouse(aoi, first);
    await aoi.reload();
    await expect(placed(aoi)).toHaveCount(1);
    await server.restart('SIGKILL', async () => {
      for (const move of rest) await placeByMouse(aoi, move);
      await expect(aoi.getByRole('heading', { name: 'Sending your run…' })).toBeVisible();
    });
    await expect(aoi.getByRole('heading', { name: 'You came 1st of 2' })).toBeVisible();
    await aoi.getByRole('radio', { name: 'Runs' }).check();
    await aoi.getByRole('link', { name: /^\d:\d\d\.\d{3}$/ }).click();
    await expect(aoi).toHaveURL(/\/r\//);
  });

  test('a race of 40 lines deals everyone the same pieces, and starts again after a top-out', async ({
    page,
    newVisitor,
  }) => {
    await register(page, 'Teacher');
    const link = await createEvent(page, 'Sprint', 'Stacker', /^Race/);
    const ren = await newVisitor();
    await join(ren, link, 'Ren');
    await press(page, 'I’m playing too', 'Start the event');
    for (const player of [page, ren]) await expect(board(player)).toHaveAttribute('data-pose', /./);
    const pieces = (player: Page) => board(player).evaluate(({ dataset }) => dataset.next);
    const dealt = await pieces(page);
    expect(dealt).toMatch(/\w{3}/);
    expect(await pieces(ren)).toBe(dealt);
    await expect(async () => {
      await ren.keyboard.press('Space');
      expect(await ren.getByText('Try again!').isVisible()).toBe(true);
    }).toPass({ intervals: [50] });
    await expect.poll(() => pieces(ren)).toBe(dealt);
  });
});

test.describe('at tables', () => {
  test.use({
    timeouts: { tick: 100, event_rest: 2000, room_speed: 20 },
    expectedErrors: /status of 404/,
  });

  test(
    'Sevens is played at a table that the projector shows',
    { tag: '@slow' },
    async ({ page, newVisitor }) => {
      await register(page, 'Teacher');
      const link = await createEvent(page, 'Cards', 'Sevens', /^Knockout/);
      const [aoi, projector] = [await newVisitor(PHONE), await newVisitor()];
      await projector.goto(link.replace('/e/', '/screen/'));
      await join(aoi, link, 'Aoi');
      await addCpu(page, 1);
      await expect(namesIn(page)).toHaveCount(2);
      await press(page, 'Start the event');
      await expect(aoi.locator('.felt .others li')).toHaveCount(2);
      await expect(projector.locator('.felt .others li')).toHaveCount(3);
      await expect(aoi.getByText(/You came \d\w\w of 2/)).toBeVisible({ timeout: 60_000 });
    },
  );
});

test.describe('with long rests', () => {
  test.use({ timeouts: { tick: 100, event_rest: 600_000 }, expectedErrors: /status of 40[49]/ });

  async function gather(page: Page, newVisitor: () => Promise<Page>, settings: object) {
    await register(page, 'Teacher');
    const link = await openEvent(page, settings);
    const phone = await newVisitor();
    await join(phone, link, 'Aoi');
    const others = await newVisitor();
    for (const name of ['Ren', '=Mio', 'Ren']) {
      await others.context().clearCookies();
      await others.request.post('api/v1/guests', { data: { name } });
      await others.request.post(`${link.replace('/e/', '/api/v1/events/')}/players`);
    }
    await expect(namesIn(page)).toHaveText(['Aoi', 'Ren', '=Mio', 'Ren 2']);
    await press(page, 'Start the event');
    return { link, phone };
  }

  async function setWinner(page: Page, match: RegExp, winner: string) {
    await page.getByRole('button', { name: match }).first().click();
    await page.getByRole('radio', { name: winner, exact: true }).check();
    await press(page, 'Save the result');
  }

  test('the organiser sets results, and is told why a correction is refused', async ({
    page,
    newVisitor,
  }) => {
    const { phone } = await gather(page, newVisitor, { format: 'knockout' });
    await expect(phone.locator('.own li')).toHaveText('Ren 2');
    await setWinner(page, /Aoi/, 'Aoi');
    await expect(phone.getByRole('heading', { name: 'You won!' })).toBeVisible();
    await setWinner(page, /=Mio/, 'Ren');
    await expect(phone.locator('.own li')).toHaveText('Ren');
    await setWinner(page, /=Mio/, '=Mio');
    await expect(phone.locator('.own li')).toHaveText('=Mio');
    await setWinner(page, /Aoi\s+=Mio/, 'Aoi');
    await expect(phone.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText([
      'Aoi',
      '=Mio',
      'Ren',
      'Ren 2',
    ]);
    await setWinner(page, /Ren 2/, 'Ren 2');
    await expect(page.getByRole('alert')).toContainText('A later match depends on this result');
    await expectAccessible(page);

    const download = phone.waitForEvent('download');
    await phone.getByRole('link', { name: 'Standings as CSV' }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(
      "\r\n2,'=Mio,1,2,1,3\r\n",
    );
  });

  test('the organiser pauses, moves a player to another phone, removes them and locks the door', async ({
    page,
    newVisitor,
  }) => {
    const { link, phone } = await gather(page, newVisitor, { format: 'swiss' });
    await press(page, 'Pause');
    await expect(phone.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await press(page, 'Resume', 'Aoi', 'Move to another phone');
    const spare = await newVisitor(PHONE);
    await spare.goto(
      await page.getByRole('textbox', { name: 'Move to another phone' }).inputValue(),
    );
    await press(spare, 'Carry on');
    await expect(spare.locator('.own li')).toHaveText('=Mio');
    await expect(spare.locator('tr.own bdi')).toHaveText('Aoi');
    await expectAccessible(spare);

    await confirm(page, 'Remove from the event');
    await expect(spare.getByText('The organiser has removed you')).toBeVisible();
    await expect(namesIn(page)).toHaveText(['=Mio', 'Ren', 'Ren 2']);
    await page.locator('summary').click();
    await page.getByRole('switch', { name: 'Lock the door' }).check();
    await phone.goto(link);
    await expect(phone.getByText('The organiser has closed the door')).toBeVisible();
    await confirm(page, 'Delete the event');
    await expect(phone.getByRole('heading', { name: 'There is no such event' })).toBeVisible();
  });

  for (const [name, appearance] of Object.entries({
    'desktop, light, English': {},
    'phone, dark, Japanese': { ...PHONE, colorScheme: 'dark', locale: 'ja-JP' },
  } as const)) {
    test(
      `the pages of events are accessible: ${name}`,
      { tag: '@slow' },
      async ({ page, newVisitor }) => {
        const { link } = await gather(page, newVisitor, { format: 'knockout' });
        const reader = await newVisitor(appearance);
        await reader.context().addCookies(await page.context().cookies());
        const waiting = await openEvent(page, { format: 'arena' });
        for (const address of ['events', waiting, link].flatMap((one) => [
          one,
          one.replace('/e/', '/screen/'),
        ])) {
          await reader.goto(address);
          await reader.locator('h2').first().waitFor();
          await expectAccessible(reader);
        }
      },
    );
  }
});

test('a visitor goes from the home page to an event’s QR code without losing their way', async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('link', { name: /Club night/ }).click();
  await page.getByRole('link', { name: 'Log in or register' }).click();
  await page.getByRole('radio', { name: 'Register' }).check();
  await page.getByLabel('Name').fill('Teacher');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await press(page, 'I have saved it', 'Create the event');
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
});

test('a room’s host removes someone, who stays out, and locks the room', async ({
  page,
  newVisitor,
}) => {
  await openRoom(page);
  const guest = await newVisitor();
  await guest.goto(page.url());
  await press(guest, 'Take the seat');
  await page.getByText('Remove someone').click();
  await confirm(page, 'Remove');
  await expect(guest.getByRole('heading', { name: 'The host has removed you' })).toBeVisible();
  await guest.reload();
  await expect(guest.getByRole('heading', { name: 'The host has removed you' })).toBeVisible();
  await page.getByRole('switch', { name: 'Lock the room' }).check();
  const code = page.url().split('/').at(-1);
  await expect
    .poll(async () => (await (await page.request.get(`api/v1/rooms/${code}`)).json()).isLocked)
    .toBe(true);
  const other = await newVisitor();
  await other.goto(page.url());
  await expect(other.getByRole('heading', { name: 'This room is locked' })).toBeVisible();
});
