import * as v from 'valibot';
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

/** The series on this device, as the rules serialised it. */
export const savedSeries = persisted(
  'sevens.series',
  objectWithDefaults({
    series: v.fallback(v.string(), ''),
    isOver: flag(false),
    /** The last finished game's id. */
    record: v.fallback(v.string(), ''),
  }),
);
