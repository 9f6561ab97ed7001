// One visit in each of Firefox and WebKit, in real time, with motion, sound and the service worker.

import { ENGINES, test } from '../support/drivers/fixture';
import type { Tab } from '../support/drivers/tab';
import { linkOf, solutionOf, type Move } from '../support/pentomino';
import { expect } from '../support/site';

const OWN = '[data-seat="0"]';
const landed = (seat: string) => `${seat}[data-field]:not([data-field=""])`;
const REPLAY = 'a[href^="r/"]';
/** Of the dialogs, only a result links to a record, or to the lesson after a quick loss. */
const RESULT = `dialog[open] :is(${REPLAY}, a[href*=lesson])`;

/** Runs in the page. It returns the share of a canvas's lowest tenth that has a solid, vivid colour. */
function colouredFloor(selector: string) {
  const canvas = document.querySelector<HTMLCanvasElement>(selector);
  if (!canvas?.width) return 0;
  const depth = Math.ceil(canvas.height / 10);
  const { data } = canvas
    .getContext('2d')
    .getImageData(0, canvas.height - depth, canvas.width, depth);
  let coloured = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue, alpha] = data.subarray(at, at + 4);
    if (alpha > 240 && Math.max(red, green, blue) - Math.min(red, green, blue) > 60) coloured += 1;
  }
  return coloured / (canvas.width * depth);
}

async function expectPiecesDrawn(tab: Tab, seat: string) {
  await tab.waitFor(landed(seat));
  const read = () => tab.evaluate(colouredFloor, `${seat} canvas`);
  await tab.eventually(`pieces on the canvas of ${seat}`, read).toBeGreaterThan(0.02);
}

/** Runs in the page. */
function countSounds() {
  window.sounds = 0;
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...times) {
    window.sounds += 1;
    start.apply(this, times);
  };
}

/** Steers a pair, then holds Down until the round is lost. */
async function losePuyo(tab: Tab) {
  await tab.waitFor(`${OWN}[data-pose]`);
  await tab.repeatUntil(`${OWN}[data-pose]:not([data-pose$=up])`, () => tab.tap('KeyX'));
  await tab.repeatUntil(`${OWN}[data-pose]:not([data-pose^="2"])`, () => tab.tap('ArrowLeft'));
  await expectPiecesDrawn(tab, '[data-seat="1"]');
  await tab.keyDown('ArrowDown');
  await expectPiecesDrawn(tab, OWN);
  await tab.waitFor(RESULT);
  await tab.keyUp('ArrowDown');
}

async function playPuyo(tab: Tab) {
  await tab.open('puyo?mode=free');
  await tab.evaluate(countSounds);
  await losePuyo(tab);
  expect(await tab.evaluate(() => window.sounds)).toBeGreaterThan(0);
}

async function playStacker(tab: Tab) {
  const drop = async () => (await tab.has(`${OWN}[data-pose]`)) && tab.tap('Space');
  await tab.open('stacker?mode=sprint');
  await tab.repeatUntil(landed(OWN), drop);
  await expectPiecesDrawn(tab, OWN);
  await tab.repeatUntil('dialog[open]', drop);
  await tab.waitFor(RESULT);
}

/** Reloads after the player's first card. */
async function playSevens(tab: Tab) {
  const card = '[data-held][data-choice]';
  const pass = '.pass[data-choice]';
  const table = async () => (await tab.attributes('[data-laid]', 'data-laid')).sort();

  await tab.open('sevens?mode=play');
  await tab.waitFor(pass);
  // A rare hand has no card that fits.
  const [name] = await tab.attributes(card, 'data-held');
  if (name) {
    await tab.clickOn(card);
    await tab.waitFor(`[data-laid="${name}"]`);
    await tab.waitFor(pass);
  }
  const before = await table();
  expect(before.length).toBeGreaterThanOrEqual(4);
  await tab.reload();
  await tab.eventually('the same table', table).toEqual(before);

  // A pass that puts the player out is confirmed, and the rest of the game is then skipped.
  const confirm = `dialog[open]:not(.guarded, :has(${REPLAY})) .primary`;
  async function move() {
    if (await tab.has('dialog[open]')) return tab.tryClick(confirm);
    if (await tab.has(card)) return tab.tryClick(card);
    return (await tab.tryClick(pass)) || tab.tryClick('button', 'Skip');
  }
  while (!(await tab.has(RESULT))) {
    const moves = await tab.attribute('[data-moves]', 'data-moves');
    await tab.repeatUntil(`${RESULT}, [data-moves]:not([data-moves="${moves}"])`, move);
  }
}

/** Runs in the page. It returns the middle of a cell of a board that is shown upright. */
function pointOf([row, column]: Move['at']) {
  const board = document.querySelector('[data-board]');
  const { x, y } = board.getBoundingClientRect();
  const cell = parseFloat(getComputedStyle(board).fontSize);
  return { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
}

/** Reloads after the first piece. */
async function solvePentomino(tab: Tab) {
  async function place({ piece, turn, at }: Move) {
    const selector = `[data-piece="${piece}"]`;
    await tab.clickOn(`${selector} rect:first-of-type`);
    await tab.waitFor(`${selector}.held`);
    // Three turns and a flip, twice over, pass through all eight orientations.
    let taps = 0;
    await tab.repeatUntil(`${selector}[data-turn="${turn}"]`, () =>
      tab.tap(++taps % 4 === 0 ? 'KeyF' : 'KeyR'),
    );
    await tab.click(await tab.evaluate(pointOf, at));
    await tab.waitFor(`${selector}:not(.spare, .held)`);
  }

  const [first, ...others] = solutionOf(linkOf('level1'));
  await tab.open('pentomino?board=level1');
  await place(first);
  await tab.reload();
  await tab.waitFor(`[data-piece="${first.piece}"]:not(.spare, .held)`);
  for (const move of others) await place(move);
  await tab.waitFor(RESULT);
}

/** Returns the address of the round's record. */
async function playOnline(tab: Tab) {
  await tab.open('puyo?mode=room');
  await tab.clickOn('button', 'Add a CPU');
  const overflow = () => document.documentElement.scrollWidth - innerWidth;
  expect(await tab.evaluate(overflow), 'the room’s overflow').toBeLessThanOrEqual(0);
  await tab.clickOn('button', 'I’m ready');
  await losePuyo(tab);
  return (await tab.attribute(`dialog[open] ${REPLAY}`, 'href')).split('?')[0];
}

/** Returns the addresses of the four games' records, the latest first, once they have survived a reload. */
async function listRecords(tab: Tab) {
  const listed = () => tab.attributes(`li ${REPLAY}`, 'href');
  await tab.open('records?show=device');
  await tab.eventually('a record of each game', listed).toHaveLength(4);
  const records = await listed();
  await tab.reload();
  await tab.eventually('the same records', listed).toEqual(records);
  return records;
}

async function review(tab: Tab, record: string) {
  await tab.open(`${record}?review`);
  await tab.waitFor('[data-review=done]');
  await tab.tap('Home');
  const grade = await tab.attribute('[data-grade]', 'data-grade');
  expect(grade).toMatch(/^(best|good|inaccuracy|mistake|blunder)$/);
  await tab.tap('End');
  await expectPiecesDrawn(tab, OWN);
}

for (const engine of ENGINES) {
  test.describe(engine, { tag: '@slow' }, () => {
    test.use({ engine });

    test('plays every game and an online round, reviews, and keeps its saves', async ({
      tab,
      request,
    }) => {
      test.slow();
      await tab.open('');
      await tab.waitFor('a[href^=puyo]');
      expect(await tab.evaluate(() => matchMedia('(prefers-reduced-motion)').matches)).toBe(false);
      await tab.save('puyo.options', { choices: { firstTo: 1, level: 1 } });
      await tab.save('sevens.options', { speed: 'fast', rules: { passes: 1, joker: false } });

      for (const play of [playPuyo, playStacker, playSevens, solvePentomino]) {
        await test.step(play.name, () => play(tab));
      }

      const records = await test.step('records', () => listRecords(tab));
      await test.step('review', () => review(tab, records.at(-1)));

      const online = await test.step('online', () => playOnline(tab));
      const stored = async () => (await request.get(online.replace('r/', 'api/v1/records/'))).ok();
      await tab.eventually('the server’s record', stored).toBe(true);
    });
  });
}
