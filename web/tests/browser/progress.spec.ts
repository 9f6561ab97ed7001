import type { Page } from '@playwright/test';
import { openMore } from '../support/menus';
import { readFileSync } from 'node:fs';
import { expectAllSent, signIn } from '../support/account';
import { register } from '../support/online';
import { inRepository } from '../support/programs';
import { released, storeAsFirstRelease } from '../support/released';
import { board, expect, test } from '../support/site';
import { reviewPanel, waitForReview } from '../support/study';

const figure = (page: Page, name: string) => page.locator(`[data-figure=${name}] p strong`);
const fixture = (name: string) =>
  JSON.parse(readFileSync(inRepository(`fixtures/v1/records/${name}.json`), 'utf8'));

test('an account’s progress has the rounds of all its devices, also offline', async ({
  page,
  context,
}) => {
  await register(page, 'Aoi');
  for (const [name, mode] of [
    ['stacker-sprint', 'sprint'],
    ['stacker-practice', 'practice'],
    ['stacker-ultra', 'ultra'],
    ['sevens-local', 'free'],
    ['pentomino-level', 'level1'],
    ['puyo-free', 'free'],
  ])
    await page.request.post('api/v1/records', { data: { record: fixture(name), mode } });
  await page.goto('progress');
  await expect(figure(page, 'sprintMillis')).toHaveText('0:26.013');
  await expect(page.locator('[data-figure=finessePercent]')).toContainText('2 rounds');
  await page.getByLabel('Mode').selectOption('sprint');
  await expect(page.locator('[data-figure=finessePercent]')).toContainText('1 round');
  for (const name of ['bestChain', 'rank', 'solveMillis'])
    await expect(figure(page, name)).toHaveText(/\d/);

  await page.getByRole('link', { name: 'Asobiba home' }).click();
  await context.route('**/me/progress', (route) => route.fulfill({ body: 'no answer' }));
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('rounds from other devices may be missing')).toBeVisible();
  await expect(figure(page, 'sprintMillis')).toHaveText('0:26.013');
});

test('a guest’s older rounds are replayed for their figures, and a review’s blunders become practice', async ({
  page,
  newVisitor,
}) => {
  const rounds = released.rounds.map((round) => ({ ...round, owner: null, upload: undefined }));
  await storeAsFirstRelease(page, { localStorage: {}, rounds });
  await page.goto('progress');
  await expect(figure(page, 'piecesPerSecond')).toHaveText(/\d\.\d\d/);
  await page.getByRole('link', { name: 'Pick a game to review' }).waitFor();

  await page.goto(`r/${rounds.find(({ entry }) => entry.game === 'stacker').entry.id}?review`);
  await waitForReview(page);
  const blunders = await reviewPanel(page)
    .locator('.counts li', { hasText: 'Blunder' })
    .locator('strong')
    .innerText();
  const accuracy = await reviewPanel(page).locator('.accuracy strong').innerText();
  expect(Number(blunders)).toBeGreaterThan(0);
  await page.goto('study');
  await openMore(page);
  await expect(page.getByRole('link', { name: `${blunders} to retry` })).toBeVisible();

  await signIn(page, 'Aoi', 'Register');
  await expectAllSent(page);
  const phone = await newVisitor();
  await signIn(phone, 'Aoi');
  await phone.goto('progress');
  await expect(figure(phone, 'accuracy')).toHaveText(accuracy);
  await expect(phone.getByText('Burying empty cells')).toBeVisible();
  await phone.getByRole('link', { name: /^Practise \d+ of them/ }).click();
  await expect(board(phone)).toHaveAttribute('data-field', /[A-Z]/);
});
