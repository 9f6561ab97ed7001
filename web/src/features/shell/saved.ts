import * as v from 'valibot';
import { asWhole, byItem } from '../../lib/storage/merges';
import { persisted } from '../../lib/storage/persisted.svelte';
import { listOf, objectWithDefaults } from '../../lib/storage/saved';

export const visits = persisted(
  'home.visits',
  objectWithDefaults({
    /** The games whose tutorial the player has begun, skipped or had no need of. */
    opened: listOf(v.string()),
    /** The solved daily puzzles, each as `GAME DAY`. */
    dailies: listOf(v.string()),
  }),
  byItem<string>((key) => key),
);

/** Where Continue leads: a game, and the query of its address. */
export const lastPlayed = persisted(
  'home.lastPlayed',
  objectWithDefaults({ game: v.fallback(v.string(), ''), query: v.fallback(v.string(), '') }),
  asWhole,
);

const reached = v.object({ game: v.string(), stage: v.pipe(v.number(), v.integer()) });

/** The furthest stage in each game, whether or not the run counted for the best scores. */
export const stages = persisted(
  'home.stages',
  objectWithDefaults({ reached: listOf(reached) }),
  byItem<v.InferOutput<typeof reached>>(
    ({ game }) => game,
    // Any other change to a part raises its priority by one.
    ({ stage }) => 1000 * stage,
  ),
);

export function noteOpened(game: string): void {
  if (!visits.opened.includes(game)) visits.opened.push(game);
}

export function notePlayed(game: string, query: string): void {
  Object.assign(lastPlayed, { game, query });
}

export function furthestStage(game: string): number {
  return stages.reached.find((one) => one.game === game)?.stage ?? 1;
}

export function noteStage(game: string, stage: number): void {
  if (stage <= furthestStage(game)) return;
  stages.reached = [...stages.reached.filter((one) => one.game !== game), { game, stage }];
}

export function noteDaily(game: string, day: number): void {
  if (!visits.dailies.includes(`${game} ${day}`)) visits.dailies.push(`${game} ${day}`);
}
