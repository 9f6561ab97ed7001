import * as v from 'valibot';
import { asWhole, byItem, shortId, type Merge } from '../../lib/storage/merges';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, listOf, wholeNumber } from '../../lib/storage/saved';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const turn = v.pipe(count, v.maxValue(7));
/** A measure is multiplied by this, since any other change to a part raises its priority by one. */
const PRIORITY_STEP = 1000;

export const options = persisted('pentomino.options', objectWithDefaults({ letters: flag(false) }));

const attempt = v.object({
  link: v.string(),
  record: v.fallback(v.string(), ''),
  millis: v.fallback(count, 0),
  turns: listOf(turn),
  /** Tells it from another device's attempt at the same puzzle. The first release's have none. */
  began: v.optional(count),
});
export type SavedAttempt = v.InferOutput<typeof attempt>;

/** Unfinished attempts. A record only grows, so of two copies of one attempt the longer stays. */
export const saves = persisted(
  'pentomino.saves',
  objectWithDefaults({ all: listOf(attempt) }),
  byItem<SavedAttempt>(
    ({ link, began, record }) => shortId(`${link} ${began ?? record}`),
    ({ record }) => PRIORITY_STEP * record.length,
  ),
);

const solution = v.object({
  key: v.string(),
  /** The best time without help, if there is one. */
  millis: v.nullable(count),
});
export type Solution = v.InferOutput<typeof solution>;

const board = v.object({
  link: v.string(),
  /** The day whose puzzle it was. */
  day: v.optional(count),
  solutions: listOf(solution),
});
export type Board = v.InferOutput<typeof board>;

/** Each solution is a part, which is a board with only that solution. The best time stays. */
const bySolution: Merge<{ all: Board[] }> = {
  split: ({ all }) =>
    all.flatMap((board) => {
      const id = shortId(board.link);
      return board.solutions.map((one): [string, Board] => [
        `${id}/${shortId(one.key)}`,
        { ...board, solutions: [one] },
      ]);
    }),
  join(parts) {
    const boards = new Map<string, Board>();
    const values = parts.map(([, value]) => value);
    for (const part of v.parse(listOf(board), values)) {
      const { day = part.day, solutions = [] } = boards.get(part.link) ?? {};
      solutions.push(...part.solutions);
      boards.set(part.link, { link: part.link, day, solutions });
    }
    return { all: [...boards.values()] };
  },
  priorityOf: ({ solutions: [one] }: Board) => PRIORITY_STEP * (2 ** 32 - (one?.millis ?? 2 ** 32)),
};

export const collection = persisted(
  'pentomino.collection',
  objectWithDefaults({ all: listOf(board) }),
  bySolution,
);

export const dailies = persisted(
  'pentomino.dailies',
  objectWithDefaults({
    /** When the player first saw each day's puzzle. The earliest time stays. */
    begun: listOf(v.object({ day: count, at: count })),
    /** The days whose first solve the server has, with the time that is ranked. */
    solved: listOf(v.object({ day: count, millis: v.nullable(count) })),
  }),
  byItem<{ day: number; at?: number }>(
    ({ day }) => day,
    ({ at }) => at && 2 ** 50 - at,
  ),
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
  asWhole,
);
