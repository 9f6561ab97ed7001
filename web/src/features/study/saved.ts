import * as v from 'valibot';
import { byItem, shortId } from '../../lib/storage/merges';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, listOf, wholeNumber } from '../../lib/storage/saved';

/** A review adds no blunders to a queue of this length. */
export const MAX_MISTAKES = 300;

export const progress = persisted(
  'study.progress',
  objectWithDefaults({
    /** Each entry is `GAME ID` for a puzzle, or `LESSON NUMBER` for a lesson's step. */
    solved: listOf(v.string()),
  }),
  byItem<string>((key) => key),
);

const mistake = v.object({
  game: v.string(),
  /** JSON, as the study module wrote it. */
  decision: v.string(),
  /** The kind of the review's reason. */
  kind: v.optional(v.string()),
});
export type Mistake = v.InferOutput<typeof mistake>;

/** The queue of mistakes to retry. */
export const mistakes = persisted(
  'study.mistakes',
  objectWithDefaults({ all: listOf(mistake) }),
  byItem<Mistake>(({ decision }) => shortId(decision)),
);

const reviewed = v.object({
  /** The record's final hash. */
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  playedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** In tenths of a percent. */
  accuracy: v.nullable(v.number()),
  /** How many moves were marked, by the kind of their reason. */
  marked: v.record(v.string(), v.number()),
});
export type Reviewed = v.InferOutput<typeof reviewed>;

/** What the reviews found in the player's own moves. */
export const reviews = persisted(
  'study.reviews',
  objectWithDefaults({ all: listOf(reviewed) }),
  byItem<Reviewed>(({ id }) => id),
);

/** `at` is in seconds since 1970. */
const dated = {
  game: v.string(),
  at: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1)),
};
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const training = persisted(
  'study.training',
  objectWithDefaults({
    /** Each go at one of the site's puzzles. The rating and the misses to repeat follow from these. */
    tries: listOf(v.object({ ...dated, id: v.string(), isSolved: v.boolean() })),
    rushes: listOf(v.object({ ...dated, solved: count })),
    /** Each sitting at a drill. Its `id` is the drill's name, and any listed option after a space. */
    drills: listOf(v.object({ ...dated, id: v.string(), solved: count, missed: count })),
  }),
  byItem<{ game: string; at: number; id?: string }>(
    ({ game, at, id = '' }) => `${game} ${at} ${id}`,
  ),
);

export const takeOverChoices = persisted(
  'study.takeOver',
  objectWithDefaults({ level: wholeNumber(1, 10, 5), isFresh: flag(false) }),
);

export function markSolved(key: string): void {
  if (!progress.solved.includes(key)) progress.solved.push(key);
}

const isIn = (list: Mistake[], { decision }: Mistake) =>
  list.some((other) => other.decision === decision);

/** Puts mistakes at the front of the queue, and removes any older copies of them. */
export function queueFirst(added: Mistake[]): void {
  mistakes.all = [...added, ...mistakes.all.filter((one) => !isIn(added, one))];
}

/** Adds the mistakes that the queue lacks. Returns whether there was room for them all. */
export function queueLast(found: Mistake[]): boolean {
  const added = found.filter((one) => !isIn(mistakes.all, one));
  const room = Math.max(MAX_MISTAKES - mistakes.all.length, 0);
  mistakes.all.push(...added.slice(0, room));
  return added.length <= room;
}
