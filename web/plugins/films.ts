import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { GameId } from '../src/app/gameIds.ts';
import { changes, type Json, type Reel } from '../src/features/play/reel.ts';

const GENERATED = join(import.meta.dirname, '../generated');

interface Script {
  match: string;
  levels: [number, number];
  seed: number;
  /** Frames before the film begins, so that there is something to see at once. */
  headStart: number;
  frames: number;
  /** The parts of a view that a miniature does not draw. */
  unseen: string[];
  events: string[];
}

const SCRIPTS: Partial<Record<GameId, Script>> = {
  puyo: {
    match: 'PuyoMatch',
    levels: [7, 8],
    seed: 1,
    headStart: 900,
    frames: 540,
    unseen: ['next', 'score', 'spawned', 'landing', 'wouldPop', 'threat', 'tray', 'traySymbols'],
    events: ['burst', 'garbageLanded'],
  },
  stacker: {
    match: 'StackerMatch',
    levels: [9, 8],
    seed: 1,
    headStart: 300,
    frames: 540,
    unseen: [
      'next',
      'bag',
      'hold',
      'canHold',
      'turn',
      'score',
      'stats',
      'streak',
      'x',
      'y',
      'orientation',
    ],
    events: ['locked', 'raised'],
  },
};

async function loadRules(game: string) {
  const stem = join(GENERATED, `wasm/asobiba_wasm_${game}`);
  const glue = await import(`${pathToFileURL(stem)}.js`);
  glue.initSync({ module: await readFile(`${stem}_bg.wasm`) });
  return glue;
}

async function shoot(game: string, script: Script): Promise<Reel> {
  const Match = (await loadRules(game))[script.match];
  const { levels } = script;
  const config = { mode: { kind: 'watch', levels, firstTo: 1 }, rules: {}, seat: {} };
  const match = new Match(JSON.stringify(config), String(script.seed).padStart(64, '0'));
  const isSeen = (key: string) => key !== 'frame' && !script.unseen.includes(key);
  const trimmed = (value: unknown) =>
    JSON.parse(JSON.stringify(value, (key, part) => (isSeen(key) ? part : undefined)));

  const reel: Reel = { levels, firstFrame: script.headStart + 1, frames: [], events: {} };
  let before: Json = {};
  for (let frame = -script.headStart; frame < script.frames; frame++) {
    match.step();
    const { views, events, questions } = JSON.parse(match.scene());
    for (const { seat, body } of questions)
      match.answer(seat, Match.think(Uint8Array.from(body), Infinity));
    if (frame < 0) continue;
    const now = trimmed({ ...views });
    reel.frames.push(changes(before, now));
    before = now;
    const kept = events.filter(({ event }: { event: { kind: string } }) =>
      script.events.includes(event.kind),
    );
    if (kept.length > 0) reel.events[frame] = trimmed(kept);
  }
  return reel;
}

/** Each move's seat and the cards that it lays. The first seat makes its first legal move. */
async function shootSevens() {
  const { SevensSeries, affordances } = await loadRules('sevens');
  const config = { rules: { joker: false }, cpus: [1, 8, 7], games: 1 };
  const series = new SevensSeries(JSON.stringify(config), '1'.padStart(64, '0'));
  for (;;) {
    const { view, number, cpus } = JSON.parse(series.scene());
    if (view.turn === null) {
      const history: { seat: number; move: string; laid?: string[] }[] = view.history;
      const moves = history.map(({ seat, move, laid }) => ({ seat, cards: laid ?? [move] }));
      return { cpus, moves };
    }
    const question = series.question();
    if (question) series.answer(number, SevensSeries.think(question, Infinity));
    else series.play(number, JSON.parse(affordances(JSON.stringify(view))).moves[0]);
  }
}

/** A solution of the classic: each piece's letter, and its cells in reading order. */
async function shootPentomino() {
  const { catalogue, findHint, layoutOf, PentominoAttempt } = await loadRules('pentomino');
  const [, link] = JSON.parse(catalogue())[0][0];
  const [attempt, { pieces }] = [new PentominoAttempt(link), JSON.parse(layoutOf(link))];
  for (const place of JSON.parse(findHint(link, '[]')).place)
    attempt.act(0, JSON.stringify({ place }));
  const placed: { piece: number; cells: [number, number][] }[] = JSON.parse(attempt.view()).placed;
  return placed.map(({ piece, cells }) => [
    pieces[piece].letter,
    ...cells.map(([row, column]) => row * 8 + column),
  ]);
}

/** Films CPUs playing each game, so that the home page shows them all without fetching any rules. */
export function films(): Plugin {
  return {
    name: 'films',
    async buildStart() {
      await mkdir(join(GENERATED, 'films'), { recursive: true });
      const write = (game: string, film: unknown) =>
        writeFile(join(GENERATED, `films/${game}.json`), JSON.stringify(film));
      for (const [game, script] of Object.entries(SCRIPTS))
        await write(game, await shoot(game, script));
      await write('sevens', await shootSevens());
      await write('pentomino', await shootPentomino());
    },
  };
}
