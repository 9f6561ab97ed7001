import * as v from 'valibot';
import { shortId } from '../../lib/storage/merges';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, listOf, oneOf, wholeNumber } from '../../lib/storage/saved';

export const MAX_GAMES = 30;
export const SPEEDS = { slow: 0.6, normal: 1, fast: 2.5 };

const consistent = v.transform((rules: v.InferOutput<typeof anyRules>) =>
  rules.joker ? rules : { ...rules, jokerLeaves: false, jokerFouls: false },
);
const anyRules = objectWithDefaults({
  seats: wholeNumber(3, 6, 4),
  passes: wholeNumber(0, 5, 3),
  joker: flag(true),
  jokerLeaves: flag(false),
  jokerFouls: flag(false),
  link: oneOf(['none', 'open', 'tunnel'], 'none'),
});

export const options = persisted(
  'sevens.options',
  objectWithDefaults({
    rules: v.fallback(v.pipe(anyRules, consistent), () => v.parse(anyRules, {})),
    cpus: listOf(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(255))),
    games: wholeNumber(1, MAX_GAMES, 1),
    speed: oneOf(['slow', 'normal', 'fast'], 'normal'),
  }),
);

const seriesFields = {
  /** Tells it from other devices' series. It is 0 until its first move is saved. */
  id: wholeNumber(0, Number.MAX_SAFE_INTEGER, 0),
  /** As the rules serialised it. */
  series: v.fallback(v.string(), ''),
  isOver: flag(false),
  /** The last finished game's id. */
  record: v.fallback(v.string(), ''),
};

/** The series in progress. Any that were begun on other devices wait in `others`. */
export const savedSeries = persisted(
  'sevens.series',
  objectWithDefaults({ ...seriesFields, others: listOf(v.object(seriesFields)) }),
  {
    split: ({ others, ...current }) =>
      [current, ...others]
        .filter(({ series }) => series)
        .map((one) => [String(one.id || shortId(one.series)), one]),
    join(parts) {
      const [current, ...others] = parts.map(([, one]) => one);
      return Object.assign({}, current, { others });
    },
    // Each move raises the priority by one, so the copy that has gone further stays.
    priorityOf: () => 1,
  },
);

export function forgetSeries(): void {
  Object.assign(savedSeries, { id: 0, series: '', isOver: false });
}

/** Once the series is over, takes up the latest unfinished one from another device. */
export function takeUpOtherSeries(): void {
  const others = savedSeries.others.filter(({ isOver }) => !isOver);
  if (!savedSeries.isOver || others.length === 0) return;
  Object.assign(savedSeries, others.pop(), { others });
}
