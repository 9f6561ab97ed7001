import * as v from 'valibot';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, listOf, wholeNumber } from '../../lib/storage/saved';

/** Beyond this many, the oldest mistakes are dropped. */
const MAX_MISTAKES = 200;

export const progress = persisted(
  'study.progress',
  objectWithDefaults({
    /** Each entry is `GAME NUMBER` for a puzzle, or `LESSON NUMBER` for a lesson's step. */
    solved: listOf(v.string()),
  }),
);

/** The queue of mistakes to retry. Each decision is JSON, as the study module wrote it. */
export const mistakes = persisted(
  'study.mistakes',
  objectWithDefaults({ all: listOf(v.object({ game: v.string(), decision: v.string() })) }),
);

export const takeOverChoices = persisted(
  'study.takeOver',
  objectWithDefaults({ level: wholeNumber(1, 10, 5), isFresh: flag(false) }),
);

export function markSolved(key: string): void {
  if (!progress.solved.includes(key)) progress.solved.push(key);
}

/** Puts the decisions at the front of the queue, and removes any older copies of them. */
export function queueMistakes(game: string, decisions: unknown[]): void {
  const added = decisions.map((decision) => ({ game, decision: JSON.stringify(decision) }));
  const older = mistakes.all.filter(
    (one) => !added.some((other) => other.decision === one.decision),
  );
  mistakes.all = [...added, ...older].slice(0, MAX_MISTAKES);
}
