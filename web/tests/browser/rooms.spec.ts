import type { Page } from '@playwright/test';
import { expectAccessible } from '../support/axe';
import { beginMatch, openRoom } from '../support/online';
import { board, expect, save, test } from '../support/site';

const seats = (page: Page) => page.getByRole('list', { name: 'Seats' }).locator('> li');
const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

async function setSeats(host: Page, count: number) {
  const stepper = host.getByRole('group', { name: 'Seats' });
  for (let seats = 2; seats < count; seats++) await stepper.getByLabel('More').click();
}

test('a family arranges teams, a CPU and a handicap, and plays both games', async ({
  newVisitor,
}) => {
  const [host, child] = [await newVisitor(), await newVisitor()];
  await child.setViewportSize({ width: 390, height: 844 });
  await openRoom(host);
  await host.getByRole('group', { name: 'Wins' }).getByLabel('Fewer').click();
  await setSeats(host, 4);
  await child.goto(host.url());
  await host.getByLabel('Your name').fill('Papa');
  await expect(seats(child).first()).toContainText(/Papa.*Not ready yet/s);

  await child.getByLabel('Your name').fill('Hana');
  await child.getByRole('radio', { name: 'Stacker' }).check();
  await press(child, 'Take the seat');
  await expect(seats(host).nth(1)).toContainText(/Hana.*Stacker.*Not ready yet/s);
  await press(host, 'Add a CPU');
  await press(host, 'Settings for Papa');
  await host.getByLabel('Starting garbage').selectOption({ label: '6 rows' });
  await host.getByLabel('Attack').selectOption({ label: '50%' });
  await host.getByLabel('Team').selectOption({ label: 'Blue team' });
  await expectAccessible(host);
  await press(host, 'Done');
  await press(child, 'Settings for Hana');
  await expect(child.getByLabel('Starting garbage')).toHaveCount(0);
  await child.getByLabel('Team').selectOption({ label: 'Blue team' });
  await press(child, 'Done');
  await expect(seats(child).first()).toContainText(/Blue team.*Attack 50%.*Garbage \+6/s);

  await expectAccessible(child);

  for (const page of [host, child]) await press(page, 'I’m ready');
  await host.getByRole('heading', { name: 'First to 1' }).waitFor();
  await host.keyboard.down('ArrowDown');
  await child.getByRole('heading', { name: 'First to 1' }).waitFor();
  const result = child.getByRole('dialog', { name: /wins!/ });
  await expect(async () => {
    await child.keyboard.press('Space');
    await expect(child.getByText(/^(Out|2nd)$/).nth(1)).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [50] });
  await expect(result.locator('tbody tr')).toHaveText([/1st/, /2nd.*Papa/s, /2nd.*Hana/s]);
  await expectAccessible(child);
  await expect(result.getByRole('link', { name: 'Whole match' })).toHaveAttribute(
    'href',
    /^m\/\w+$/,
  );

  await press(child, 'Your seat');
  await child.getByRole('radio', { name: 'Puyo' }).check();
  await press(child, 'Done');
  await expect(result.getByRole('row', { name: /Hana/ })).not.toContainText('Stacker');
});

test('an open room is joined from the lobby, and changes its game under the same code', async ({
  newVisitor,
}) => {
  const [host, friend, late] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await save(host, 'settings', { name: 'Aoi' });
  await host.addInitScript(() => {
    navigator.share = async (data) => void (window.shared = data);
  });
  const code = await openRoom(host);
  await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();
  await host.getByRole('button', { name: 'Share', exact: true }).click();
  expect(await host.evaluate(() => window.shared.url)).toBe(host.url());
  await host.getByRole('switch', { name: /anyone join/ }).check();
  await friend.goto('puyo');
  await friend.getByRole('link', { name: /Aoi’s room.*1 free seat/ }).click();
  await press(friend, 'Take the seat');
  await host.getByText('Ready!').waitFor();
  await late.goto(host.url());
  await late.getByText('No seat is free').waitFor();

  await press(host, 'Change the game');
  await press(host, 'Sevens');
  for (const page of [host, friend, late]) {
    await page.getByRole('heading', { name: /^Sevens/ }).waitFor();
    await expect(page.locator('.code')).toHaveText(code);
  }
  await expect(friend.getByRole('button', { name: 'I’m ready' })).toBeVisible();
  await press(host, 'Change the game');
  await press(host, 'Stacker');
  await press(host, 'Settings for Anonymous');
  await press(host, 'Free this seat');
  await expect(friend.getByRole('alert')).toHaveText('The host has freed your seat.');
});

test(
  'a late comer plays the next round, after the standings',
  { tag: '@slow' },
  async ({ newVisitor }) => {
    test.slow();
    const [host, friend, late] = [await newVisitor(), await newVisitor(), await newVisitor()];
    await save(late, 'settings', { name: 'Late' });
    await openRoom(host);
    await setSeats(host, 3);
    await host.getByRole('group', { name: 'Wins' }).getByLabel('More').click();
    await friend.goto(host.url());
    await press(friend, 'Take the seat');
    for (const page of [friend, host]) await press(page, 'I’m ready');
    await late.goto(host.url());
    await press(late, 'Join the next round');
    await press(late, 'Take the seat');
    const note = late.getByText('You play from the next round.');
    await note.waitFor();
    await friend.keyboard.down('ArrowDown');
    await expect(note).toBeHidden({ timeout: 60_000 });
    await late.keyboard.down('ArrowDown');
    const standings = host.getByRole('region', { name: 'Standings' });
    await expect(standings).toContainText(/Round 2.*Late/s, { timeout: 60_000 });
  },
);

test('the winner stays, and the next in the queue is called', async ({ newVisitor }) => {
  const [host, friend] = [await newVisitor(), await newVisitor()];
  await save(host, 'settings', { name: 'Aoi' });
  await save(friend, 'settings', { name: 'Ren' });
  await openRoom(host);
  await host.getByRole('group', { name: 'Wins' }).getByLabel('Fewer').click();
  await host.getByRole('switch', { name: 'Winner stays' }).check();
  await press(host, 'Add a CPU');
  await friend.goto(host.url());
  await press(friend, 'Take the seat');
  await press(friend, 'I’m ready');
  await expect(seats(host).nth(2)).toContainText(/Ren.*Number 1 in the queue.*Ready!/s);
  await press(host, 'I’m ready');
  await expect(board(host)).toHaveAttribute('data-pose', /./);
  await host.keyboard.down('ArrowDown');
  await friend.getByRole('status').getByText('Number 1 in the queue').waitFor();
  await host.getByRole('button', { name: 'I’m ready' }).waitFor({ timeout: 30_000 });
  await host.getByRole('status').getByText('Number 1 in the queue').waitFor();
  await expect(board(friend)).toHaveAttribute('data-pose', /./);
  await friend.keyboard.down('ArrowLeft');
  await expect(board(friend)).toHaveAttribute('data-pose', '0 up');
});

test('two rematch choices must agree, and the page says so', async ({ newVisitor }) => {
  const [host, friend] = [await newVisitor(), await newVisitor()];
  await openRoom(host);
  await host.getByRole('group', { name: 'Wins' }).getByLabel('Fewer').click();
  await beginMatch(host, friend);
  await friend.keyboard.down('ArrowDown');
  await host.getByText('It begins when you both choose the same.').waitFor({ timeout: 30_000 });
  await friend.keyboard.up('ArrowDown');
  await press(host, 'Rematch');
  await press(friend, 'Play on');
  for (const page of [host, friend])
    await expect(page.getByRole('alert')).toContainText('Your choices differ');
  await press(friend, 'Rematch');
  await expect(board(host)).toHaveAttribute('data-pose', /./);
  await expect(host.getByRole('dialog')).toHaveCount(0);
});

test('quick presses all count on a slow line, and a watcher inherits a deserted room', async ({
  newVisitor,
}) => {
  const [host, watcher] = [await newVisitor(), await newVisitor()];
  // The room's answers are held back, and are let through one at a time between the presses.
  const held: (() => void)[] = [];
  let isSlow = false;
  await host.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (isSlow) held.push(() => socket.send(message));
      else socket.send(message);
    });
  });
  await openRoom(host);
  await expect(seats(host).first()).toContainText('Not ready yet');
  await watcher.goto(host.url());
  isSlow = true;
  for (let count = 3; count <= 6; count++) {
    await host.getByRole('group', { name: 'Seats' }).getByLabel('More').click();
    await expect(seats(watcher).last()).toHaveText(`${count - 1} free seats`);
    if (count === 4) for (const send of held.splice(0, held.length - 1)) send();
  }
  isSlow = false;
  for (const send of held.splice(0)) send();

  await press(host, 'Add a CPU');
  await press(host, 'I’m ready');
  await host.getByRole('heading', { name: 'First to 2' }).waitFor();
  await host.keyboard.press('Escape');
  await host
    .getByRole('dialog')
    .getByRole('button', { name: /^Leave/ })
    .click();
  await press(watcher, 'Take the seat');
  await watcher.getByRole('button', { name: /Back to the room|Change the game/ }).waitFor();
});
