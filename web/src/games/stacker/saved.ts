import type { Key } from '$generated/types/stacker/Key';
import type { Rules } from '$generated/types/stacker/Rules';
import * as v from 'valibot';
import { bindingsSchema, type Bindings } from '../../lib/input/bindings';
import { bestScoresMerge, bestScoresSchema } from '../../features/play/bestScores';
import { choicesSchema } from '../../features/play/modes';
import { byItem, shortId } from '../../lib/storage/merges';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, listOf, objectWithDefaults, oneOf, wholeNumber } from '../../lib/storage/saved';
import { PRESETS } from './handling';

export const MAX_DELAY = 60;
export const MAX_GRAVITY = 20;
export const GARBAGE_PERCENTS = { min: 25, max: 400 };
/** Paces are in pieces per minute. */
export const PACES = { min: 18, max: 360, usual: 90 };

const KEYS: Key[] = [
  'left',
  'right',
  'softDrop',
  'hardDrop',
  'turnLeft',
  'turnRight',
  'turnHalf',
  'hold',
];

/** `codes` has one entry for each of `KEYS`, with a `|` between two codes. */
function keys(codes: string) {
  return Object.fromEntries(
    codes.split(' ').map((slots, index) => [KEYS[index], slots.split('|')]),
  );
}

export function usualBindings(): Bindings {
  return {
    solo: {
      ...keys('ArrowLeft ArrowRight ArrowDown Space KeyZ KeyX|ArrowUp KeyA KeyC|ShiftLeft'),
      pause: ['KeyP'],
      retry: ['KeyR'],
      undo: ['KeyU', 'Backspace'],
      again: ['KeyS'],
    },
    first: {
      ...keys('KeyA KeyD KeyS KeyW KeyV KeyB KeyG KeyC'),
      pause: ['KeyP'],
      retry: ['Backspace'],
    },
    second: keys('ArrowLeft ArrowRight ArrowDown ArrowUp Period Slash Semicolon Comma'),
    pad: {
      ...keys('Pad14 Pad15 Pad13 Pad12 Pad0 Pad1 Pad3 Pad4|Pad5'),
      pause: ['Pad9'],
      retry: ['Pad8'],
      undo: ['Pad2'],
    },
  };
}

/** Accepts any number. The rules clamp it, so a value that is out of range is not reset. */
function anyNumber(usual: number) {
  return v.fallback(v.pipe(v.number(), v.finite()), usual);
}

const { standard } = PRESETS;

const rulesSchema = objectWithDefaults({
  set: oneOf(['guideline', 'league'], 'guideline'),
  kicks: oneOf(['srs', 'srsPlus'], 'srs'),
  halfTurns: flag(true),
  entryDelay: wholeNumber(0, MAX_DELAY, 0),
  clearDelay: wholeNumber(0, MAX_DELAY, 0),
  garbagePercent: wholeNumber(GARBAGE_PERCENTS.min, GARBAGE_PERCENTS.max, 100),
  gravity: wholeNumber(1, MAX_GRAVITY, 1),
});

/** Fills in the defaults that JSON leaves out. */
export function wholeRules(rules: Rules): Required<Rules> {
  return v.parse(rulesSchema, rules);
}

/** Rules that the player has named. */
export const presets = persisted(
  'stacker.presets',
  objectWithDefaults({ all: listOf(v.object({ name: v.string(), rules: rulesSchema })) }),
  byItem<{ name: string }>(({ name }) => shortId(name)),
);

export const options = persisted(
  'stacker.options',
  objectWithDefaults({
    rules: rulesSchema,
    handling: objectWithDefaults({
      das: anyNumber(standard.das),
      arr: anyNumber(standard.arr),
      dasCut: anyNumber(standard.dasCut),
      softDrop: anyNumber(standard.softDrop),
      instantSoftDrop: flag(standard.instantSoftDrop),
      initialTurn: flag(false),
      initialHold: flag(false),
      dropGuard: flag(true),
    }),
    ghost: flag(true),
    marks: flag(true),
    showsFinesse: flag(false),
    practiceGravity: flag(true),
    ownPace: flag(true),
    pace: wholeNumber(PACES.min, PACES.max, PACES.usual),
    lengths: objectWithDefaults({
      marathon: oneOf(['marathon', 'endless'], 'marathon'),
      dig: oneOf(['dig10', 'dig18', 'dig100'], 'dig10'),
    }),
    choices: choicesSchema,
    bindings: bindingsSchema(usualBindings()),
  }),
);

export const best = persisted(
  'stacker.best',
  objectWithDefaults({ stages: bestScoresSchema, trials: bestScoresSchema }),
  bestScoresMerge,
);

/** Each combination of rules has its own best scores in stages. */
export function scoreTable({
  set,
  kicks,
  halfTurns,
  entryDelay,
  clearDelay,
  garbagePercent,
  gravity,
}: Required<Rules>): string {
  const isUsual = set === 'guideline' && garbagePercent === 100 && gravity === 1;
  return [
    kicks,
    halfTurns,
    entryDelay,
    clearDelay,
    ...(isUsual ? [] : [set, garbagePercent, gravity]),
  ].join(' ');
}
