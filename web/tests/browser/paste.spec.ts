import type { Page } from '@playwright/test';
import { dropFile, paste } from '../support/clipboard';
import { pass, stopClock } from '../support/clock';
import { openRoom } from '../support/online';
import { board, expect, test } from '../support/site';
import { openStillPractice, topOut } from '../support/stacker';
import { openFile } from '../support/study';

const ROW = 'v115@bhzhB8ilQpJeAgH';
/** A page for each of J, O and T. */
const THREE_PAGES = 'v115@vhC2OJTrB1sB';
/** `#Q=[](T)IO`. */
const QUIZ = 'v115@HhD8FeC8CeH8AeE8JeAgWWAFLDmClcJSAVDEHBEooR?BUoAVBJHBAA';
const TETRIO = '{"id":null,"gamemode":"league","users":[],"replay":{"rounds":[]},"version":1}';

const preview = (page: Page) => page.locator('.preview');
const editorBoard = (page: Page) => page.locator('[data-field]').first();
const queue = (page: Page) => page.getByLabel('Pieces to begin with');

async function openMenu(page: Page) {
  await page.goto('stacker');
  await page.getByRole('link', { name: /40/ }).waitFor();
}

async function openEditor(page: Page, path: string) {
  await page.goto(`study/${path}`);
  await editorBoard(page).waitFor();
}

test('Ctrl+V pastes a fumen once, and a second one takes its place', async ({ page }) => {
  for (const open of [openMenu, openStillPractice]) {
    await open(page);
    await paste(page, ROW);
    await expect(preview(page)).toHaveAttribute('data-field', 'IIII##LLLO');
    await expect(page.getByLabel('Paste a fumen')).toHaveValue(ROW);
    await expect(page.getByRole('alert')).toHaveCount(0);

    await paste(page, `Try this:\n${QUIZ} and tell me, please`);
    await expect(queue(page)).toHaveValue('TIO');
    await page.getByRole('button', { name: 'Next page' }).focus();
    await paste(page, ROW);
    await expect(preview(page)).toHaveAttribute('data-field', 'IIII##LLLO');
  }
});

test('a typed queue and a chosen hold are kept when the page is turned or Set up is reopened', async ({
  page,
}) => {
  await openStillPractice(page);
  await paste(page, THREE_PAGES);
  const [next, hold] = [
    page.getByRole('button', { name: 'Next page' }),
    page.getByRole('combobox'),
  ];
  await expect(queue(page)).toHaveValue('JOT');
  await next.click();
  await expect(queue(page)).toHaveValue('OT');
  await queue(page).fill('SZL');
  await hold.selectOption('I');
  await next.click();
  await expect(page.getByText('Page 3 of 3')).toBeVisible();
  await expect(queue(page)).toHaveValue('SZL');
  await page.getByRole('button', { name: 'Practise from here' }).click();
  await expect(board(page)).toHaveAttribute('data-pose', /^S/);
  await expect(board(page)).toHaveAttribute('data-hold', 'I');

  await page.getByRole('button', { name: 'Set up' }).click();
  await page.getByRole('button', { name: 'Previous page' }).click();
  await expect(page.getByText('Page 2 of 3')).toBeVisible();
  await paste(page, ROW);
  await expect(preview(page)).toHaveAttribute('data-field', 'IIII##LLLO');
  await expect(queue(page)).toHaveValue('SZL');
  await expect(hold).toHaveValue('I');
  await paste(page, QUIZ);
  await expect(queue(page)).toHaveValue('TIO');
});

test('Set up stays on top when it is opened as the game ends', async ({ page }) => {
  await stopClock(page);
  await openStillPractice(page);
  await topOut(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('button', { name: 'Set up' }).click();
  // This is longer than the result would have taken to open by itself.
  await pass(page, 3000);
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeAttached();
  await queue(page).click();
  await page.keyboard.type('LT');
  await page.getByRole('button', { name: 'Practise from here' }).click();
  await pass(page, 100);
  await expect(board(page)).toHaveAttribute('data-pose', /^L/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a raw + in an address is a digit of the fumen', async ({ page }) => {
  const fumen = 'v115@bhzhB8ilQpJe+/GvhAAgH';
  await openEditor(page, `stacker?fumen=${fumen}`);
  await expect(page.getByRole('textbox', { name: /^Fumen$/ })).toHaveValue(/Je\+/);
  await expect(page.getByText('1 / 2')).toBeVisible();
  await page.goto(`study/puzzle?game=stacker&p=single:${fumen}`);
  await expect(board(page)).toHaveAttribute('data-pose', /^J/);
});

test('the simulator opens a link within a sentence, its own link, and a field as text', async ({
  page,
}) => {
  await openEditor(page, 'puyo');
  await paste(page, 'みて！https://www.pndsng.com/puyo/index.html?a72b3a3。すごい');
  await expect(editorBoard(page)).toHaveAttribute('data-field', 'RRR...');
  const own = await page.getByRole('textbox', { name: 'Link to this position' }).inputValue();

  await paste(page, 'https://www.puyop.com/s/_0q7U60');
  await page.getByRole('radio', { name: 'puyop' }).check();
  await expect(page.getByRole('textbox', { name: 'puyop' })).toHaveValue(/\/s\/_0q7U60$/);

  const box = page.getByLabel('Paste a simulator’s link');
  await box.focus();
  await paste(page, 'O.....\nGG@...');
  await expect(editorBoard(page)).toHaveAttribute('data-field', '#..... GG#...');
  await paste(page, `(${own}).`);
  await page.keyboard.press('Enter');
  await expect(editorBoard(page)).toHaveAttribute('data-field', 'RRR...');
  await expect(box).toHaveValue('');
});

test('the code box takes a room’s link with a tracker and words around it', async ({
  page,
  newVisitor,
}) => {
  const code = await openRoom(page);
  const friend = await newVisitor();
  await friend.goto('');
  await friend.getByLabel('Room or event code').focus();
  await paste(friend, `Join me: ${page.url()}?fbclid=IwAR0x_y thanks!`);
  await friend.keyboard.press('Enter');
  await expect(friend.locator('.code')).toHaveText(code);
  await friend.goto(`room/${code}。`);
  await expect(friend.locator('.code')).toHaveText(code);
});

for (const [locale, names] of [
  [
    'en-US',
    { picture: 'a picture', old: 'an old fumen', replay: 'a TETR.IO', iron: 'an iron puyo' },
  ],
  ['ja-JP', { picture: '画像です', old: '古いテト譜', replay: 'のリプレイです', iron: '鉄ぷよ' }],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test('an unsupported format is named, whether it is pasted, opened or dropped', async ({
      page,
    }) => {
      const alert = page.getByRole('alert');
      for (const path of ['stacker', 'study/stacker', 'study/puyo']) {
        await (path === 'stacker' ? openMenu(page) : openEditor(page, path.slice(6)));
        for (const [text, name] of [
          [undefined, names.picture],
          ['http://fumen.zui.jp/?v105@7eEfEbAAA', names.old],
          [TETRIO, names.replay],
        ]) {
          await paste(page, text);
          await expect(alert).toContainText(name);
        }
      }
      await paste(page, 'https://www.puyop.com/s/=111800');
      await expect(alert).toContainText(names.iron);

      await openFile(page, { name: 'a.ttrm', mimeType: '', buffer: Buffer.from(TETRIO) });
      await expect(alert).toContainText(names.replay);
      await dropFile(
        page,
        'a.png',
        await page.screenshot({ clip: { x: 0, y: 0, width: 8, height: 8 } }),
      );
      await expect(alert).toContainText(names.picture);
    });
  });
}
