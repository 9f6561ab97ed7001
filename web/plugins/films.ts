import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import type { GameId } from '../src/gameIds.ts';
import { changes, type Json, type Reel } from '../src/play/reel.ts';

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

const SCRIPTS: Record<GameId, Script> = {
  puyo: {
    match: 'PuyoMatch',
    levels: [7, 8],
    seed: 1,
    headStart: 900,
    frames: 1000,
    unseen: ['next', 'score', 'spawned', 'landing', 'wouldPop', 'threat', 'tray', 'traySymbols'],
    events: ['burst', 'garbageLanded'],
  },
  stacker: {
    match: 'StackerMatch',
    levels: [9, 8],
    seed: 1,
    headStart: 300,
    frames: 1000,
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

async function shoot(game: string, script: Script): Promise<Reel> {
  const stem = join(GENERATED, `wasm/asobiba_wasm_${game}`);
  const glue = await import(`${pathToFileURL(stem)}.js`);
  glue.initSync({ module: await readFile(`${stem}_bg.wasm`) });
  const Match = glue[script.match];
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

/** Films CPUs playing each game, so that the home page shows them all without fetching any rules. */
export function films(): Plugin {
  return {
    name: 'films',
    async buildStart() {
      await mkdir(join(GENERATED, 'films'), { recursive: true });
      for (const [game, script] of Object.entries(SCRIPTS)) {
        await writeFile(
          join(GENERATED, `films/${game}.json`),
          JSON.stringify(await shoot(game, script)),
        );
      }
    },
  };
}
