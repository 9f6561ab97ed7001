import { test as offline, type Page } from '@playwright/test';
import menu from '../../src/features/shell/music';
import pentomino from '../../src/games/pentomino/music';
import puyo from '../../src/games/puyo/music';
import sevens from '../../src/games/sevens/music';
import stacker from '../../src/games/stacker/music';
import { pass, passUntilPiece, stopClock } from '../support/clock';
import { listen, peak, render, sharpestJump } from '../support/music';
import { topOut } from '../support/puyo';
import { expect, save, test } from '../support/site';

const THEMES = {
  'features/shell': menu,
  'games/puyo': puyo,
  'games/stacker': stacker,
  'games/sevens': sevens,
  'games/pentomino': pentomino,
};
const sampleRate = process.env.ASOBIBA_WAVS ? 44_100 : 16_000;
/** A theme starts this long after it is asked for. */
const LEAD = 0.7 / 3;
const OFTEN = { intervals: [100] };

for (const [folder, theme] of Object.entries(THEMES)) {
  const name = folder.split('/')[1];
  const bar = (theme.beatsPerBar * 60) / theme.beatsPerMinute;
  const lengthOf = ({ chords }) => chords.split('|').length * bar;
  const starts = [LEAD + lengthOf(theme.intro)];
  for (const section of theme.loop) starts.push(starts.at(-1) + lengthOf(section));
  const loopEnd = starts.at(-1);

  offline(
    `${name}: a minute of different sections, unbroken`,
    { tag: '@slow' },
    async ({ page }) => {
      const seconds = loopEnd + lengthOf(theme.loop[0]) + 1;
      const music = await render(page, { folder, sampleRate, seconds });
      music.keep(name);

      expect(loopEnd - starts[0]).toBeGreaterThanOrEqual(60);
      for (const channel of music.channels) expect(peak(channel)).toBeLessThan(0.9);
      for (let at = 1; at < seconds - 1; at += 0.25)
        expect(music.level(at, at + 0.5), `at ${at} s`).toBeGreaterThan(-45);
      // This keeps the themes about as loud as each other.
      expect(Math.abs(music.level(starts[0], loopEnd) + 23)).toBeLessThan(2);

      const spectra = starts.map((at) => music.spectrum(at, at + 4 * bar));
      const likeness = (a, b) => a.reduce((sum, energy, index) => sum + energy * b[index], 0);
      const again = spectra.pop();
      expect(likeness(again, spectra[0])).toBeGreaterThan(0.99);
      spectra.forEach((one, index) => {
        for (const other of spectra.slice(0, index))
          expect(likeness(one, other)).toBeLessThan(0.95);
      });
    },
  );

  offline(`${name}: the loop point has no click`, async ({ page }) => {
    const seam = LEAD + 4 * bar;
    const options = { folder, sampleRate: 44_100, seconds: seam + 1, isSeam: true };
    const around = (await render(page, options)).slice(seam - 0.05, seam + 0.05);
    const cut = around.map((sample, at) => (at % 1000 < 500 ? sample : 0));
    // A note begins there, but far more smoothly than the same sound does when it is cut.
    expect(sharpestJump(around)).toBeLessThan(sharpestJump(cut) / 10);
  });

  for (const outcome of ['win', 'loss']) {
    offline(`${name}: danger, and then a ${outcome}`, { tag: '@slow' }, async ({ page }) => {
      const ending = { outcome, at: 14 };
      const music = await render(page, {
        folder,
        sampleRate,
        seconds: 23,
        danger: [8, 14],
        ending,
      });
      music.keep(`${name}-${outcome}`);
      const calm = await render(page, { folder, sampleRate, seconds: 14 });

      expect(music.notesPerSecond(0, 8)).toBe(calm.notesPerSecond(0, 8));
      expect(music.notesPerSecond(10, 13)).toBeGreaterThan(1.5 * calm.notesPerSecond(10, 13));
      for (const channel of music.channels) expect(peak(channel)).toBeLessThan(0.9);
      expect(music.level(22, 23)).toBeLessThan(-70);

      // The strongest note of the last bar belongs to the chord of the theme's key.
      const spectrum = music.spectrum(14.4 + bar, 15.4 + bar);
      const last = theme[outcome].chords.split('| ').at(-1);
      const interval =
        (spectrum.indexOf(Math.max(...spectrum)) + 12 - 'C D EF G'.indexOf(last[0])) % 12;
      expect([0, last.endsWith('m') ? 3 : 4, 7]).toContain(interval);
      expect(music.level(14.4 + bar, 15.4 + bar)).toBeGreaterThan(-40);
    });
  }
}

offline('a moment of danger holds for some seconds, and then passes', async ({ page }) => {
  const options = { folder: 'games/pentomino', sampleRate, seconds: 13, danger: [1, 2] };
  const music = await render(page, options);
  expect(music.notesPerSecond(4, 5.5)).toBeGreaterThan(12);
  expect(music.notesPerSecond(10, 12)).toBeLessThan(6);
});

offline('after a stall, the notes that were missed do not come in a burst', async ({ page }) => {
  const music = await render(page, { folder: 'games/puyo', sampleRate, seconds: 8, stall: [2, 6] });
  expect(music.notes.filter(({ at, scheduledAt }) => at < scheduledAt)).toEqual([]);
  expect(music.notesPerSecond(3.5, 6)).toBe(0);
  expect(music.notesPerSecond(6, 7)).toBeGreaterThan(3);
  expect(music.notesPerSecond(6, 7)).toBeLessThan(25);
});

// The page's clock is stopped, but the audio's clock runs.
test.describe('in the site', () => {
  test.use({ hasMusic: true });

  let fetched: string[];
  test.beforeEach(async ({ page }) => {
    fetched = [];
    page.on('request', (request) => {
      const [, chunk] = /assets\/(music|player)[-.]/.exec(request.url()) ?? [];
      if (chunk) fetched.push(chunk);
    });
    await page.addInitScript(listen);
    await stopClock(page);
  });

  const level = (page: Page) =>
    expect.poll(async () => {
      await pass(page, 200);
      return page.evaluate(() => window.heard.level());
    }, OFTEN);
  const expectMusic = (page: Page) => level(page).toBeGreaterThan(0.02);
  const expectSilence = (page: Page) => level(page).toBeLessThan(0.0001);
  const notes = (page: Page) => page.evaluate(() => window.heard.notes);

  async function press(page: Page) {
    await page.keyboard.press('Shift');
    await expect.poll(() => page.evaluate(() => window.heard.context?.state)).toBe('running');
  }

  async function lingerAtHome(page: Page) {
    await page.goto('');
    await page.locator('article').first().waitFor();
    await press(page);
    await pass(page, 4200);
  }

  test('music waits for the first move, and each screen has its theme', async ({ page }) => {
    await page.goto('');
    await page.locator('article').first().waitFor();
    await pass(page, 5000);
    await page.locator('a[href=puyo]').click();
    await page.locator('a[href*="mode=practice"]').click();
    await passUntilPiece(page);
    await pass(page, 3000);
    expect(fetched).toEqual([]);

    await press(page);
    await expectMusic(page);
    await expect
      .poll(() => pass(page, 200).then(() => fetched), OFTEN)
      .toEqual(['player', 'music']);
    await page.goBack();
    await expect.poll(() => fetched).toEqual(['player', 'music', 'music']);
    await expectMusic(page);
  });

  test('it carries on from one menu to the next, but not into the admin page', async ({ page }) => {
    await lingerAtHome(page);
    await expectMusic(page);
    await page.locator('a[href=records]').click();
    await expect(page).toHaveTitle(/Records/);
    await expectMusic(page);
    const before = await notes(page);
    await expect
      .poll(() => pass(page, 200).then(() => notes(page)), OFTEN)
      .toBeGreaterThan(before + 3);
    // A theme that started again would have made a second channel for the music box.
    const pans = await page.evaluate(() => window.heard.pans);
    expect(pans).toEqual([...new Set(pans)]);

    await page.evaluate(() => {
      history.pushState(null, '', 'admin');
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await expectSilence(page);
  });

  test('it has its own volume, and stops when muted or hidden', async ({ page }) => {
    await save(page, 'settings', { volume: 0 });
    await lingerAtHome(page);
    await expectMusic(page);

    await page.getByRole('button', { name: 'Mute' }).click();
    await expectSilence(page);
    await page.getByRole('button', { name: 'Mute' }).click();
    await expectMusic(page);

    for (const hidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
      await (hidden ? expectSilence : expectMusic)(page);
    }

    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('slider', { name: 'Music' }).fill('0');
    await expectSilence(page);
    await page.getByRole('slider', { name: 'Music' }).fill('100');
    await level(page).toBeGreaterThan(0.2);
  });

  for (const address of ['sevens?mode=play', 'pentomino?board=classic', 'party?mode=play']) {
    test(`${address} has its own theme`, async ({ page }) => {
      await page.goto(address);
      await page.locator('main:not(.page)').waitFor();
      await press(page);
      await expect.poll(() => pass(page, 200).then(() => notes(page)), OFTEN).toBeGreaterThan(0);
      expect(fetched).toEqual(['player', 'music']);
    });
  }

  for (const settings of [{ musicVolume: 0 }, { muted: true }]) {
    test(`nothing is fetched with ${JSON.stringify(settings)}`, async ({ page }) => {
      await save(page, 'settings', settings);
      await lingerAtHome(page);
      await page.locator('a[href=puyo]').click();
      await page.locator('a[href*="mode=practice"]').click();
      await passUntilPiece(page);
      await press(page);
      await pass(page, 13_000);
      expect(fetched).toEqual([]);
    });
  }

  for (const musicVolume of [0, 50]) {
    test(`at volume ${musicVolume}, a loss has the jingle or the ending, and then quiet`, async ({
      page,
    }) => {
      await save(page, 'settings', { musicVolume });
      await page.goto('puyo?mode=practice');
      await passUntilPiece(page);
      await press(page);
      if (musicVolume)
        await expect.poll(() => pass(page, 200).then(() => notes(page)), OFTEN).toBeGreaterThan(0);
      await topOut(page);
      // Only the jingle has an A flat.
      const pitches = await page.evaluate(() => window.heard.pitches);
      expect(pitches.includes(415)).toBe(musicVolume === 0);
      await expectSilence(page);

      if (musicVolume === 0) return;
      const before = await notes(page);
      await page.getByRole('button', { name: 'Play again' }).click();
      await expect
        .poll(() => pass(page, 200).then(() => notes(page)), OFTEN)
        .toBeGreaterThan(before);
    });
  }
});
