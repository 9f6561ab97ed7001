import { test } from '../support/site';

const ROUNDS = 5000;
const FIGURES = {
  stacker: (skill) => ({
    sprintMillis: 120_000 - 60_000 * skill,
    piecesPerSecond: 1 + skill,
    attackPerMinute: 10 + 30 * skill,
    finessePercent: 60 + 35 * skill,
  }),
  puyo: (skill) => ({ bestChain: Math.round(2 + 7 * skill), attackPerMinute: 20 + 80 * skill }),
  sevens: (skill) => ({ rank: Math.round(4 - 3 * skill) }),
  pentomino: (skill) => ({ solveMillis: 300_000 - 200_000 * skill }),
};
const rounds = Array.from({ length: ROUNDS }, (_, index) => {
  const [game, figures] = Object.entries(FIGURES)[index % 4];
  const skill = (0.6 * index) / ROUNDS + 0.4 * Math.random();
  return {
    game,
    mode: 'free',
    playedAt: Date.now() - (ROUNDS - index) * 3_600_000,
    figures: figures(skill),
  };
});

/** Runs in the page. It follows the link, and waits until the graphs in sight have been painted. */
async function timeOpening() {
  const start = performance.now();
  document.querySelector('nav a[href=progress]').click();
  while (!document.querySelector('[data-figure] canvas')) await new Promise(requestAnimationFrame);
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}

/** Runs in the page. It stores the rounds, and their figures as one list or each by itself. */
async function store([rounds, isList]) {
  const opening = indexedDB.open('asobiba');
  await new Promise((done) => (opening.onsuccess = done));
  const shelves = opening.result.transaction('rounds', 'readwrite').objectStore('rounds');
  shelves.clear();
  for (const [id, { figures, ...round }] of rounds.entries()) {
    const entry = { ...round, id: `${id}`, seats: [{ isOwn: true, figures }] };
    shelves.put({ entry }, [0, 'round', entry.id]);
  }
  if (isList) shelves.put(JSON.stringify(rounds), [0, 'figures', 'list']);
  else rounds.forEach((round, id) => shelves.put(JSON.stringify(round), [0, 'figures', `${id}`]));
  await new Promise((done) => (shelves.transaction.oncomplete = done));
}

for (const isList of [true, false]) {
  const when = isList ? 'as usual' : 'all played since the last visit';
  test(`opening Progress on ${ROUNDS} rounds, ${when}`, async ({ page }) => {
    await page.goto('progress', { waitUntil: 'networkidle' });
    const times = [];
    for (let run = 0; run < 15; run++) {
      await page.goto('account');
      await page.evaluate(store, [rounds, isList]);
      await page.goto('rankings', { waitUntil: 'networkidle' });
      times.push(await page.evaluate(timeOpening));
    }
    times.sort((a, b) => a - b);
    console.log(`${when}: median ${Math.round(times[7])} ms, at most ${Math.round(times[14])} ms`);
  });
}
