import * as v from 'valibot';
import type { Game } from '../../app/games';
import { listOf } from '../../lib/storage/saved';

export const SHOWN = 5;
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

/**
 * Adds a game or updates it, so that one is kept however it ends. The game that got furthest stays
 * whatever its score, since it tells which rivals have been beaten.
 */
export function withScore(scores: BestScore[], game: BestScore): BestScore[] {
  const others = scores.filter((entry) => entry.began !== game.began);
  const table = tableOf([...others, game], game.table);
  const furthest = table.reduce((best, entry) => (entry.stage > best.stage ? entry : best));
  const top = table.filter((entry, place) => place < SHOWN || entry === furthest);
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
