import type { Page } from '@playwright/test';
import { get, logOut, press } from '../support/account';
import { expectAccessible } from '../support/axe';
import { makeBot, test } from '../support/bots';
import { openRoom, register } from '../support/online';
import { SHORT_PAUSES } from '../support/options';
import { openMore } from '../support/menus';
import { board, expect, PHONE } from '../support/site';

test.use({ timeouts: { ...SHORT_PAUSES, ladder_rest: 100 } });

const rowOf = (page: Page, name: string) => page.getByRole('listitem').filter({ hasText: name });
const incoming = (page: Page) => page.getByRole('complementary', { name: 'Challenge' });

/** Challenges a person to Puyo from their profile. */
async function challenge(page: Page, name: string) {
  await page.goto(`u/${name}`);
  await press(page, 'Challenge', 'Puyo');
  await page.getByText(`Waiting for ${name}…`).waitFor();
}

test(
  'a bot is made, connected, challenged by a guest, labelled everywhere, and revoked',
  { tag: '@slow' },
  async ({ page, newVisitor, runCommand }) => {
    await register(page, 'Aoi');
    await page.goto('account');
    await press(page, 'Make a bot');
    await page.getByLabel('The bot’s name').fill('Robo');
    await page.keyboard.press('Enter');
    const dialog = page.getByRole('dialog', { name: 'The token of Robo' });
    const token = await dialog.getByRole('textbox', { name: 'Token' }).inputValue();
    await expect(dialog).not.toHaveClass(/guarded/);
    for (const key of ['Enter', 'Escape', 'Escape']) await page.keyboard.press(key);
    await expectAccessible(page);
    runCommand(await dialog.getByRole('textbox', { name: 'Command' }).inputValue());
    await press(page, 'I have saved it');
    await expect(rowOf(page, 'BOT Robo')).toContainText('Online · Puyo');
    const stored = await page.context().storageState({ indexedDB: true });
    expect(JSON.stringify(stored) + (await page.content())).not.toContain(token);

    const guest = await newVisitor();
    await guest.goto('puyo');
    await openMore(guest);
    await guest.getByRole('link', { name: 'Players and bots' }).click();
    await rowOf(guest, 'BOT Robo').getByRole('button', { name: 'Challenge' }).click();
    await expect(guest.getByRole('list', { name: 'Seats' })).toContainText(/BOT\sRobo.*Ready!/s);
    await press(guest, 'I’m ready');
    await expect(board(guest)).toHaveAttribute('data-pose', /./);
    await expect(guest.locator('.plate').last()).toContainText('Robo BOT');
    await guest.keyboard.down('ArrowDown');
    const result = guest.getByRole('dialog', { name: 'You lose' });
    await expect(result).toContainText('BOT Robo', { timeout: 60_000 });
    await guest.keyboard.up('ArrowDown');
    await guest.goto(await result.getByRole('link', { name: 'Whole match' }).getAttribute('href'));
    await guest.getByRole('link', { name: 'BOT Robo' }).waitFor();
    await guest.locator('main [href^="r/"]').first().click();
    await expect(guest.locator('.plate').last()).toContainText('Robo BOT');
    await guest.goto('u/Robo');
    await guest.getByRole('heading', { name: 'BOT Robo' }).waitFor();
    await expect(guest.locator('hgroup')).toContainText('Made by Aoi · Online');

    await press(page, 'Revoke');
    await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
    await expect(rowOf(page, 'BOT Robo')).toContainText('Has no token');
    await expect(guest.getByRole('button', { name: 'Challenge' })).toBeHidden();
    await press(page, 'New token');
    await expect(dialog.getByRole('textbox', { name: 'Token' })).not.toHaveValue(token);
    await press(page, 'I have saved it');
    await rowOf(page, 'BOT Robo').getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expect(rowOf(page, 'BOT Robo')).toBeHidden();
  },
);

test(
  'a person declines one challenge, sees another withdrawn, and accepts a third during a game',
  { tag: '@slow' },
  async ({ page, newVisitor }) => {
    const phone = await newVisitor(PHONE);
    await register(page, 'Aoi');
    await register(phone, 'Ren');
    await phone.goto('records');
    await phone.getByRole('link', { name: 'Ren' }).waitFor();

    await challenge(page, 'Ren');
    await expect(incoming(phone)).toContainText('Aoi challenges you');
    await expectAccessible(phone);
    await press(phone, 'Decline');
    await page.getByText('Your challenge was declined.').waitFor();
    await expect(incoming(phone)).toBeHidden();

    await page.getByRole('link', { name: 'Find another opponent' }).click();
    await rowOf(page, 'Ren').getByRole('button', { name: 'Challenge' }).click();
    await incoming(phone).waitFor();
    await press(page, 'Leave');
    await expect(incoming(phone)).toBeHidden();

    await challenge(page, 'Ren');
    await press(page, 'I’m ready');
    await phone.goto('puyo?mode=practice');
    await board(phone).waitFor();
    await expect(phone.getByRole('button', { name: 'Accept' })).toBeEnabled();
    const card = await incoming(phone).boundingBox();
    expect((await phone.getByRole('main').boundingBox()).y).toBeGreaterThan(card.y + card.height);
    await expect(incoming(phone).locator(':focus')).toHaveCount(0);
    await press(phone, 'Accept', 'I’m ready');
    for (const one of [page, phone]) await expect(board(one)).toHaveAttribute('data-pose', /./);
    await expect(incoming(phone)).toBeHidden();
  },
);

test('a thumb that is still tapping does not accept, and a log-out takes the challenge away', async ({
  page,
  newVisitor,
}) => {
  const phone = await newVisitor(PHONE);
  await register(page, 'Aoi');
  await register(phone, 'Ren');
  await phone.goto('records');
  await phone.getByRole('link', { name: 'Ren' }).waitFor();
  await challenge(page, 'Ren');
  const spot = await phone.getByRole('button', { name: 'Accept' }).boundingBox();

  await phone.reload();
  const tap = () => phone.touchscreen.tap(spot.x + spot.width / 2, spot.y + 10);
  while (!(await incoming(phone).isVisible())) await tap();
  for (let count = 0; count < 10; count++) await tap();
  await expect(phone).toHaveURL(/records$/);
  await expect(phone.getByRole('button', { name: 'Accept' })).toBeEnabled();

  await logOut(phone);
  await expect(incoming(phone)).toBeHidden();
});

test.describe(() => {
  test.use({ timeouts: { ...SHORT_PAUSES, challenge: 3000 } });

  test('a challenge that gets no answer expires', async ({ page, newVisitor }) => {
    const other = await newVisitor();
    await register(page, 'Aoi');
    await register(other, 'Ren');
    await other.goto('');
    await challenge(page, 'Ren');
    await page.getByText('Your challenge got no answer.').waitFor();
  });
});

test('a room says how to bring a bot, while it allows them', async ({ page, runCommand }) => {
  await register(page, 'Aoi');
  const token = await makeBot(page, 'Robo');
  await openRoom(page, 'sevens');
  await page.getByRole('switch', { name: 'Allow bots' }).uncheck();
  await expect(page.getByText('Bring a bot')).toBeHidden();
  await page.getByRole('switch', { name: 'Allow bots' }).check();
  await page.getByText('Bring a bot').click();
  const command = await page.getByRole('textbox', { name: 'Command' }).inputValue();
  runCommand(command.replace('YOUR_TOKEN', token));
  await expect(rowOf(page, 'BOT Robo').first()).toContainText('Ready!');
  await press(page, 'I’m ready');
  await expect(page.locator('.who', { hasText: 'BOT Robo' })).toBeVisible();
});

test('a bot joins an event that allows them', async ({ page, runCommand }) => {
  await register(page, 'Aoi');
  const token = await makeBot(page, 'Robo');
  await page.goto('events');
  await page.locator('summary').click();
  await page.getByRole('switch', { name: 'Allow bots' }).check();
  await press(page, 'Create the event');
  await page.getByText('Bring a bot').click();
  const command = await page.getByRole('textbox', { name: 'Command' }).inputValue();
  runCommand(command.replace('YOUR_TOKEN', token));
  await expect(page.locator('.standings')).toContainText('BOT Robo');
});

for (const game of ['stacker', 'sevens']) {
  test(`a bot of ${game} is challenged from its profile`, async ({ page, server, runCommand }) => {
    await register(page, 'Aoi');
    const bridge = `asobiba bot connect ${server.url} --game ${game} -- asobiba ${game} bot`;
    runCommand(`ASOBIBA_TOKEN=${await makeBot(page, 'Robo')} ${bridge}`);
    await page.goto('u/Robo');
    await press(page, 'Challenge', 'I’m ready');
    await expect(page.locator('.plate, .who').filter({ hasText: 'BOT' })).toContainText('Robo');
  });
}

test('a bot gets a generated name where the site asks for one, and an admin gives it a token', async ({
  page,
  server,
}) => {
  await register(page, 'Aoi');
  await page.goto((await server.adminLink()).match(/http\S+/)[0]);
  await press(page, 'Become the admin');
  await page.getByRole('radio', { name: 'Site' }).check();
  await page.getByRole('switch', { name: 'Generated names only' }).check();
  await expect.poll(async () => (await get(page, 'me')).site.hasGeneratedNames).toBe(true);

  await page.goto('account');
  await press(page, 'Make a bot');
  await expect(page.getByLabel('The bot’s name')).toHaveText(/\w+ \d+/);
  const name = await page.getByLabel('The bot’s name').innerText();
  await press(page, 'Make it', 'I have saved it');
  await page.getByRole('link', { name: `BOT ${name}` }).waitFor();

  await page.goto('admin');
  await page.getByRole('radio', { name: 'Everyone' }).check();
  await press(page, `BOT ${name}`);
  await expect(page.getByRole('dialog').locator('.stack > .button')).toHaveText([
    'Rename',
    'Ban',
    'New token',
  ]);
  await press(page, 'New token', 'New token');
  await expect(page.getByRole('textbox', { name: 'Token' })).toHaveValue(/^asobiba_bot_/);
});

test('two bots on the ladder are watched', async ({ page, connect }) => {
  await register(page, 'Aoi');
  for (const name of ['Robo', 'Tin']) connect(await makeBot(page, name), '--ladder');
  await page.goto('rankings?game=puyo');
  await page.getByRole('radio', { name: 'Bots' }).check();
  await page.getByRole('heading', { name: 'Bot ladder' }).waitFor();
  await page.getByRole('link', { name: 'Players and bots' }).click();
  await expect(rowOf(page, 'In a match')).toHaveCount(2);
  const match = page.getByRole('link', { name: /BOT\s\w+ \d – \d BOT\s\w+/ });
  await match.waitFor();
  await expectAccessible(page);
  await match.click();
  await expect(board(page)).toHaveAttribute('data-field', /[A-Z]/);
  await expect(page.locator('.plate')).toHaveText([/BOT/, /BOT/]);

  await page.goto('players');
  await rowOf(page, 'In a match').first().getByRole('button', { name: 'Challenge' }).click();
  await page.getByText('It is playing, and comes when that match is over.').waitFor();
});
