import * as v from 'valibot';
import type { Game } from '../shell/games';
import { byItem } from '../../lib/storage/merges';
import { listOf } from '../../lib/storage/saved';

export const SHOWN = 5;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const entry = v.object({
  /** When the game began. This also identifies the entry. */
  began: v.pipe(count, v.maxValue(8.64e15)),
  /** Scores under other rules are in another table. */
  table: v.string(),
  name: v.string(),
  /** The stage reached, or 0 in a trial. */
  stage: count,
  /** Points, or a race's milliseconds. */
  score: count,
  /** The split times. Only a race has them. */
  splits: v.optional(v.array(count)),
});

export type BestScore = v.InferOutput<typeof entry>;

export const bestScoresSchema = listOf(entry);

/** Merged tables have the games of both, so they may be longer than what is shown. */
export const bestScoresMerge = byItem<BestScore>(({ began }) => began);

export function tableOf(scores: BestScore[], table: string): BestScore[] {
  const sortKey = ({ score, splits }: BestScore) => (splits ? -score : score);
  return scores.filter((entry) => entry.table === table).sort((a, b) => sortKey(b) - sortKey(a));
}

/**
 * Adds or updates a game's entry, and trims its table. The game that got furthest is kept whatever
 * its score, since it shows which rivals have been beaten.
 */
export function withScore(scores: BestScore[], game: BestScore): BestScore[] {
  const others = scores.filter((entry) => entry.began !== game.began);
  const table = tableOf([...others, game], game.table);
  const furthest = table.reduce((best, entry) => (entry.stage > best.stage ? entry : best));
  const top = table.filter((entry, place) => place < SHOWN || entry === furthest);
  return [...others.filter((entry) => entry.table !== game.table), ...top];
}

/** Returns a titled table for each of a game's trials. */
export function trialScores({ trials = {} }: Game, all: BestScore[]) {
  return Object.entries(trials).map(([name, { title, about }]) => ({
    title: title(),
    caption: about(),
    scores: tableOf(all, name),
  }));
}
