// A table of six is the most crowded screen. These tests measure it at each size, in both languages.

import type { Page } from '@playwright/test';
import { pass, passUntil, stopClock } from '../support/clock';
import { CORNER, held, laid, openKnownDeal } from '../support/sevens';
import { expect, save, test } from '../support/site';

const SIZES = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];
const TOUCH_TARGET = 44;
const RULES = { seats: 6, passes: 5, link: 'open' };

/** Runs in the page. It describes each text that is cut off or leaves its box, and bubbles that collide. */
function findOverflows(root: Element) {
  const faults = [];
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const holds = (outer, inner, slack = 1) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, textContent: text } = texts.currentNode;
    if (!text.trim() || !parent.checkVisibility() || parent.closest('svg, .unseen, aside'))
      continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A person's name can be of any length, and ends in an ellipsis.
    const isShortened = parent.matches('bdi') && /^\dP /.test(text);
    const box = (isShortened ? parent : range).getBoundingClientRect();
    // A font's box is a little taller than a tight line.
    for (const selector of ['.bubble, .seat', '.who > *, mark, strong, button, h1, .news']) {
      const frame = parent.closest(selector);
      if (
        frame &&
        !parent.matches('.points, .clock') &&
        !holds(frame.getBoundingClientRect(), box, 3)
      )
        faults.push(`"${text}" leaves its ${frame.className || frame.tagName}`);
    }
    if (!holds(screen, box)) faults.push(`"${text}" leaves the screen`);
  }
  const bubbles = [...root.querySelectorAll('.bubble')].map((one) => [
    one.textContent,
    one.getBoundingClientRect(),
  ]);
  bubbles.forEach(([text, box], index) => {
    if (!holds(screen, box, 0)) faults.push(`the bubble "${text}" leaves the screen`);
    for (const [otherText, other] of bubbles.slice(index + 1))
      if (
        box.left < other.right &&
        other.left < box.right &&
        box.top < other.bottom &&
        other.top < box.bottom
      )
        faults.push(`the bubble "${text}" meets "${otherText}"`);
  });
  return faults;
}

async function atEachSize(page: Page, check: (size: string) => Promise<void>) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    // The hand learns of its new shape in an event, which comes with the next frame.
    await expect(page.locator('.hand.narrow')).toHaveCount(Number(size.width < 640));
    await check(`${size.width} × ${size.height}`);
  }
}

function expectNoOverflow(page: Page) {
  return atEachSize(page, async (size) => {
    expect.soft(await page.locator('.felt').evaluate(findOverflows), size).toEqual([]);
  });
}

/** Returns the joker's targets that are small, off the screen or partly covered. */
function findPoorTargets(page: Page) {
  return page.locator('[data-place] button').evaluateAll(
    (buttons, least) =>
      buttons.flatMap((button) => {
        const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const isClear = [
          [left + 1, y],
          [right - 1, y],
          [x, top + 1],
          [x, bottom - 1],
        ].every(([x, y]) => button.contains(document.elementFromPoint(x, y)));
        return isClear && Math.min(width, height) >= least
          ? []
          : `${button.ariaLabel}: ${width} × ${height}`;
      }),
    TOUCH_TARGET,
  );
}

test.use({ timeouts: { stand_in: 1000 } });

test('the joker’s targets stay apart and on the screen, as the runs reach their ends', async ({
  page,
}) => {
  await page.setViewportSize(SIZES[0]);
  await stopClock(page);
  await openKnownDeal(page, { rules: RULES });
  const offered = new Set();
  while (await page.locator('[data-held=joker][data-choice]').count()) {
    await held(page, 'joker').click();
    expect(await findPoorTargets(page)).toEqual([]);
    const places = await page
      .locator('[data-place]:has(button)')
      .evaluateAll((all) => all.map(({ dataset }) => dataset.place));
    for (const place of places) offered.add(place[1]);
    await page.keyboard.press('Escape');
    const moves = await page.locator('.felt').getAttribute('data-moves');
    const card = page.locator('[data-held][data-choice]:not([data-held=joker])');
    if (await card.count()) await card.first().click(CORNER);
    else await page.keyboard.press('p');
    await passUntil(page, `.felt:not([data-moves="${moves}"]) .news .own, dialog[open]`);
    if (await page.locator('dialog[open]').count()) break;
  }
  expect([...offered]).toEqual(expect.arrayContaining(['A', 'K']));
});

for (const language of ['en', 'ja']) {
  test(`at six seats, the joker’s targets suit a thumb (${language})`, async ({ page }) => {
    await stopClock(page);
    await save(page, 'settings', { language });
    await openKnownDeal(page, { rules: RULES, games: 30 });
    await held(page, 'joker').click();
    const targets = page.locator('[data-place] button');
    expect(await targets.count()).toBeGreaterThan(4);
    await atEachSize(page, async (size) =>
      expect.soft(await findPoorTargets(page), size).toEqual([]),
    );
    await expectNoOverflow(page);

    // The target's outer edge lies over the next place.
    await page.setViewportSize(SIZES[0]);
    const place = await targets.last().locator('..').getAttribute('data-place');
    await targets.last().click({ position: { x: TOUCH_TARGET - 2, y: 20 } });
    expect(await laid(page)).toContain(place);
    await expectNoOverflow(page);
  });

  test(
    `no label or bubble overflows in a game of six (${language})`,
    { tag: '@slow' },
    async ({ page }) => {
      await stopClock(page);
      await save(page, 'settings', { language });
      await openKnownDeal(page, { rules: { ...RULES, passes: 1 }, games: 30 });
      const speakers = new Set();
      while ((await page.locator('dialog table').count()) === 0) {
        const bubbles = await page
          .locator('.seat:has(.bubble)')
          .evaluateAll((seats) => seats.map(({ dataset }) => dataset.seat));
        if (bubbles.length > 0 || (await page.locator('.news .own').count()))
          await expectNoOverflow(page);
        for (const seat of bubbles) speakers.add(seat);
        const moves = await page.locator('.felt').getAttribute('data-moves');
        if (await page.locator('.news .own').count()) {
          const canPass = await page.locator('.pass[data-choice]').count();
          if (canPass) await page.keyboard.press('p');
          else await page.locator('[data-held][data-choice]').first().click(CORNER);
          if (await page.locator('dialog[open]').count()) {
            await pass(page, 1000);
            await page.locator('dialog .primary').click();
          }
        }
        await passUntil(page, `.felt:not([data-moves="${moves}"]), dialog table`);
      }
      expect(speakers.size).toBe(6);
    },
  );

  test(
    `six people fit an online table, and can all speak at once (${language})`,
    { tag: '@slow' },
    async ({ page, newVisitor }) => {
      // The bubbles stay for as long as the clock is stopped.
      await stopClock(page);
      await save(page, 'settings', { language });
      const pages = [page];
      while (pages.length < 6) pages.push(await newVisitor());
      await page.request.post('api/v1/guests', { data: { name: '' } });
      const options = { rules: RULES, table: { games: 30, turnSeconds: 300 } };
      const { code } = await (
        await page.request.post('api/v1/rooms', { data: { game: 'sevens', options } })
      ).json();
      await page.goto(`room/${code}`);
      await page.locator('.code').waitFor();
      for (const friend of pages.slice(1)) {
        await friend.goto(page.url());
        await friend.getByRole('button', { name: 'Take the seat' }).click();
      }
      await expect(page.locator('li mark')).toHaveCount(5);
      for (const one of pages) await one.getByRole('button', { name: /Hello|こんにちは/ }).click();
      await expect(page.locator('.bubble')).toHaveCount(6);
      const seats = page.locator('ul:has(.bubble)');
      for (const size of SIZES) {
        await page.setViewportSize(size);
        await seats.evaluate((list) => list.scrollIntoView({ block: 'center' }));
        expect.soft(await seats.evaluate(findOverflows), `waiting at ${size.width}`).toEqual([]);
      }
      await page.getByRole('button', { name: /I’m ready|準備/ }).click();
      for (const one of pages) await one.locator('.felt').waitFor();

      await pass(page, 3000);
      // The server, whose clock runs, drops a person's second emote within a second.
      await expect(async () => {
        for (const one of pages) await one.keyboard.press('Digit1');
        await expect(page.locator('.bubble')).toHaveCount(6, { timeout: 1000 });
      }).toPass();
      await expectNoOverflow(page);

      await pages[5].goto('about:blank');
      await expect(page.locator('[data-seat="5"]')).toContainText('CPU');
      await expectNoOverflow(page);
      // A joker's target is as tall as its row.
      await atEachSize(page, async (size) => {
        const [first, second] = [
          await page.locator('[data-place=S7]').boundingBox(),
          await page.locator('[data-place=H7]').boundingBox(),
        ];
        expect.soft(second.y - first.y, size).toBeGreaterThanOrEqual(TOUCH_TARGET);
      });
    },
  );
}
