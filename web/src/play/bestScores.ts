import * as v from 'valibot';
import type { Game } from '../games';
import { listOf } from '../storage/saved';

const KEPT = 5;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const entry = v.object({
  /** When the game began, which also tells it from others. */
  began: v.pipe(count, v.maxValue(8.64e15)),
  /** Scores under other rules are in another table. */
  table: v.string(),
  name: v.string(),
  /** 0 in a trial. */
  stage: count,
  /** Points, or a race's milliseconds. */
  score: count,
  /** Only a race has them: its times on the way. */
  splits: v.optional(v.array(count)),
});

export type BestScore = v.InferOutput<typeof entry>;

export const bestScoresSchema = listOf(entry);

export function tableOf(scores: BestScore[], table: string): BestScore[] {
  const merit = ({ score, splits }: BestScore) => (splits ? -score : score);
  return scores.filter((entry) => entry.table === table).sort((a, b) => merit(b) - merit(a));
}

/** Adds a game or updates it, so that one is kept however it ends. */
export function withScore(scores: BestScore[], game: BestScore): BestScore[] {
  const others = scores.filter((entry) => entry.began !== game.began);
  const top = tableOf([...others, game], game.table).slice(0, KEPT);
  return [...others.filter((entry) => entry.table !== game.table), ...top];
}

/** A titled table for each of a game's trials. */
export function trialScores({ trials }: Game, all: BestScore[]) {
  return Object.entries(trials).map(([name, { title, about }]) => ({
    title: title(),
    caption: about(),
    scores: tableOf(all, name),
  }));
}
