import { diff, type Demo, type Json } from './demo';

/** What a game's optional `build.ts` exports by default. The Vite plugins run that file in Node. */
export interface GameBuild<Rules = never> {
  /**
   * Plays the game with its WebAssembly module. The result is written to
   * `generated/demos/<id>.json`, from which the miniature is drawn without the rules.
   */
  recordDemo?: (rules: Rules) => unknown;
  /** Patterns for the beginnings of the message keys that are not shown before the first move. */
  lateKeys?: string[];
}

/** The part of a real-time game's WebAssembly match that a recording needs. */
interface MatchClass {
  new (
    config: string,
    seed: string,
  ): { step(): void; scene(): string; answer(seat: number, answer: Uint8Array): void };
  think(question: Uint8Array, maxMs: number): Uint8Array;
}

interface Script {
  levels: [number, number];
  /** The frames to play before the recording begins, so that the boards are not empty. */
  headStart: number;
  frames: number;
  /** The keys of a view that the miniature does not draw. */
  unusedKeys: string[];
  /** The kinds of event that it does draw. */
  events: string[];
}

export const DEMO_SEED = '1'.padStart(64, '0');

/** Records a match between two CPUs, for a `DemoPlayer`. */
export function recordMatch(Match: MatchClass, script: Script): Demo {
  const { levels } = script;
  const config = { mode: { kind: 'watch', levels, firstTo: 1 }, rules: {}, seat: {} };
  const match = new Match(JSON.stringify(config), DEMO_SEED);
  const isUsed = (key: string) => key !== 'frame' && !script.unusedKeys.includes(key);
  const trimmed = (value: unknown) =>
    JSON.parse(JSON.stringify(value, (key, part) => (isUsed(key) ? part : undefined)));

  const demo: Demo = { levels, firstFrame: script.headStart + 1, frames: [], events: {} };
  let before: Json = {};
  for (let frame = -script.headStart; frame < script.frames; frame++) {
    match.step();
    const { views, events, questions } = JSON.parse(match.scene());
    for (const { seat, body } of questions)
      match.answer(seat, Match.think(Uint8Array.from(body), Infinity));
    if (frame < 0) continue;
    const now = trimmed({ ...views });
    demo.frames.push(diff(before, now));
    before = now;
    const kept = events.filter(({ event }: { event: { kind: string } }) =>
      script.events.includes(event.kind),
    );
    if (kept.length > 0) demo.events[frame] = trimmed(kept);
  }
  return demo;
}
