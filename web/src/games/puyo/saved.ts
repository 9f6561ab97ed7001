import type { Key } from '$generated/types/puyo/Key';
import type { Rules } from '$generated/types/puyo/Rules';
import { bindingsSchema, type Bindings } from '../../lib/input/bindings';
import { bestScoresMerge, bestScoresSchema } from '../../features/play/bestScores';
import { choicesSchema } from '../../features/play/modes';
import { persisted } from '../../lib/storage/persisted.svelte';
import { flag, objectWithDefaults, oneOf, wholeNumber } from '../../lib/storage/saved';

function keys(
  ...[left, right, down, turnLeft, turnRight]: [string, string, string, string, string]
) {
  const layout: Record<Key, string> = { left, right, down, turnLeft, turnRight };
  return Object.fromEntries(Object.entries(layout).map(([key, codes]) => [key, codes.split(' ')]));
}

export function usualBindings(): Bindings {
  return {
    solo: {
      ...keys('ArrowLeft', 'ArrowRight', 'ArrowDown', 'KeyZ', 'KeyX ArrowUp'),
      pause: ['KeyP'],
      retry: ['KeyR'],
      undo: ['KeyU', 'Backspace'],
    },
    first: {
      ...keys('KeyA', 'KeyD', 'KeyS', 'KeyC', 'KeyV KeyW'),
      pause: ['KeyP'],
      retry: ['Backspace'],
    },
    second: keys('ArrowLeft', 'ArrowRight', 'ArrowDown', 'Comma', 'Period ArrowUp'),
    pad: {
      ...keys('Pad14', 'Pad15', 'Pad13', 'Pad0 Pad2', 'Pad1 Pad3'),
      pause: ['Pad9'],
      retry: ['Pad8'],
      undo: ['Pad4'],
    },
  };
}

export const options = persisted(
  'puyo.options',
  objectWithDefaults({
    ruleSet: oneOf(['tsu', 'classic'], 'tsu'),
    colours: wholeNumber(3, 5, 4),
    guide: flag(true),
    practiceGravity: flag(true),
    choices: choicesSchema,
    bindings: bindingsSchema(usualBindings()),
  }),
);

export const best = persisted(
  'puyo.best',
  objectWithDefaults({ stages: bestScoresSchema, trials: bestScoresSchema }),
  bestScoresMerge,
);

export function chosenRules(): Rules {
  return { set: options.ruleSet, colours: options.colours };
}

/** Each combination of rules has its own best scores. */
export function scoreTable(): string {
  return `${options.ruleSet} ${options.colours}`;
}
