import { stopClock } from '../support/clock';
import { openRoom, PASSWORD } from '../support/online';
import { openStillPractice, topOut } from '../support/puyo';
import { board, expect, PHONE, save, test } from '../support/site';

test('the keyboard’s focus follows to each new page', async ({ page }) => {
  await page.goto('');
  for (const [link, heading] of [
    ['Records', 'Records'],
    ['Rankings', 'Rankings'],
    ['Study', 'Study'],
  ]) {
    await page.getByRole('link', { name: link, exact: true }).press('Enter');
    await expect(page.getByRole('heading', { name: heading, level: 1 })).toBeFocused();
  }
});

test('one Enter too many does not dismiss a recovery code', async ({ page }) => {
  await page.goto('account');
  await page.getByRole('radio', { name: 'Register' }).check();
  await page.getByLabel('Name').fill('Aoi');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
  const saved = page.getByRole('button', { name: 'I have saved it' });
  await expect(saved).toBeEnabled();
  await saved.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('a screen reader is told who joins a room, sends an emote and leaves', async ({
  page,
  newVisitor,
}) => {
  await page.addInitScript(() => delete Document.prototype.ariaNotify);
  await openRoom(page, 'sevens');
  const friend = await newVisitor();
  await save(friend, 'settings', { name: 'Gus' });
  await friend.goto(page.url());
  for (const [button, announcement] of [
    ['Take the seat', 'Gus: Ready!'],
    ['Hello!', 'Gus: Hello!'],
    ['Leave', 'Gus: Has left'],
  ]) {
    await friend.getByRole('button', { name: button }).click();
    await expect(page.locator('[aria-live]', { hasText: announcement })).toBeAttached();
  }
});

test('binding a key that is in use says which keys the other action now has', async ({ page }) => {
  await page.goto('puyo');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: /Move left.*←/ }).click();
  await page.keyboard.press('x');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(
    '“Turn right” now has: ←, ↑',
  );
});

test('large symbols change how puyos are drawn', async ({ page }) => {
  await page.goto('study/puyo');
  await page.getByRole('application').waitFor();
  const brush = () =>
    page
      .locator('.brushes canvas')
      .first()
      .evaluate((one) => one.toDataURL());
  await page.waitForFunction(() => document.querySelector('.brushes canvas').width !== 300);
  const face = await brush();
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('switch', { name: /Large symbols/ }).check();
  await expect.poll(brush).not.toBe(face);
});

test('a guest’s replay leads back to a list that has it', async ({ page }) => {
  await stopClock(page);
  await openStillPractice(page);
  await topOut(page);
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('link', { name: 'Back to the records' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/Practice/]);
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a new room shows its code at once', async ({ page }) => {
    await openRoom(page, 'sevens');
    await expect(page.locator('.code')).toBeInViewport({ ratio: 1 });
  });

  test('there is no Retry button next to the touch buttons', async ({ page }) => {
    await page.goto('stacker?mode=marathon');
    await board(page).waitFor();
    await expect(page.getByRole('button', { name: 'Retry' })).toHaveCount(0);
  });

  test('a lesson’s buttons are wide enough in landscape', async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.goto('study/lesson?game=puyo&name=chain&step=1');
    const { width } = await page.getByRole('button', { name: 'Move left' }).boundingBox();
    expect(width).toBeGreaterThanOrEqual(44);
  });
});
