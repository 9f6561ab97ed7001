import * as v from 'valibot';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, listOf, wholeNumber } from '../../lib/storage/saved';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const turn = v.pipe(count, v.maxValue(7));

export const options = persisted('pentomino.options', objectWithDefaults({ letters: flag(false) }));

/** Unfinished attempts, the latest first. */
export const saves = persisted(
  'pentomino.saves',
  objectWithDefaults({
    all: listOf(
      v.object({
        link: v.string(),
        record: v.fallback(v.string(), ''),
        millis: v.fallback(count, 0),
        turns: listOf(turn),
      }),
    ),
  }),
);

const solution = v.object({
  key: v.string(),
  /** The best time without help, if there is one. */
  millis: v.nullable(count),
});
export type Solution = v.InferOutput<typeof solution>;

export const collection = persisted(
  'pentomino.collection',
  objectWithDefaults({ all: listOf(v.object({ link: v.string(), solutions: listOf(solution) })) }),
);

export const MAX_SIDE = 24;

/** The puzzle in the editor. */
export const draft = persisted(
  'pentomino.draft',
  objectWithDefaults({
    rows: wholeNumber(1, MAX_SIDE, 6),
    columns: wholeNumber(1, MAX_SIDE, 10),
    /** The removed cells, each as `row,column`. */
    cutOut: listOf(v.string()),
    /** Each piece is a letter, or its rows with `/` between them. */
    pieces: v.fallback(v.array(v.pipe(v.string(), v.regex(/^([FILNPTUVWXYZo]|[.#/]+)$/))), () => [
      ...'FILNPTUVWXYZ',
    ]),
    flips: flag(true),
    fixed: listOf(v.object({ piece: count, turn, at: v.tuple([count, count]) })),
  }),
);
