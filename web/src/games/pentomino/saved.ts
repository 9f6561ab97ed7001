import * as v from 'valibot';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, forgiving, listOf, wholeNumber } from '../../lib/storage/saved';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const turn = v.pipe(count, v.maxValue(7));

export const options = persisted('pentomino.options', forgiving({ letters: flag(false) }));

/** Unfinished attempts, the latest first. */
export const saves = persisted(
  'pentomino.saves',
  forgiving({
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
  forgiving({ all: listOf(v.object({ link: v.string(), solutions: listOf(solution) })) }),
);

export const MAX_SIDE = 24;

/** The puzzle in the editor. */
export const draft = persisted(
  'pentomino.draft',
  forgiving({
    rows: wholeNumber(1, MAX_SIDE, 6),
    columns: wholeNumber(1, MAX_SIDE, 10),
    /** Each as `row,column`. */
    cutOut: listOf(v.string()),
    /** Letters, or rows with `/` between them. */
    pieces: v.fallback(v.array(v.pipe(v.string(), v.regex(/^([FILNPTUVWXYZo]|[.#/]+)$/))), () => [
      ...'FILNPTUVWXYZ',
    ]),
    flips: flag(true),
    fixed: listOf(v.object({ piece: count, turn, at: v.tuple([count, count]) })),
  }),
);
