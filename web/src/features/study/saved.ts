import * as v from 'valibot';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, listOf, wholeNumber } from '../../lib/storage/saved';

/** The oldest make room beyond this. */
const MAX_MISTAKES = 200;

export const progress = persisted(
  'study.progress',
  objectWithDefaults({
    /** Such as `puyo 12` for a puzzle, and `stairs 2` for a lesson's step. */
    solved: listOf(v.string()),
  }),
);

/** In the order in which they come up. Each decision is JSON, as the rules wrote it. */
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

/** They go to the front of the queue, once each. */
export function queueMistakes(game: string, decisions: object[]): void {
  const added = decisions.map((decision) => ({ game, decision: JSON.stringify(decision) }));
  const older = mistakes.all.filter(
    (one) => !added.some((other) => other.decision === one.decision),
  );
  mistakes.all = [...added, ...older].slice(0, MAX_MISTAKES);
}
