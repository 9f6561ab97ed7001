import type { AnyGoal } from '$generated/types/stacker/AnyGoal';
import type { Press } from '$generated/types/stacker/Press';
import type { Step } from '$generated/types/study/Step';
import type { Values } from '../../../lib/i18n/fill';
import { translator } from '../../../lib/i18n/translator';
import shared from '../../../features/study/messages';
import { explain as explainCall } from '../../../features/study/text';
import { explainFumen } from '../explainFumen';
import { actionName } from '../text';
import messages from './messages';

export const t = translator({ ...shared, ...messages });

/** Looks up a key that is put together from what the rules wrote. */
function lookUp(key: string, values?: Values): string {
  return t(key as keyof typeof messages, values);
}

export function lessonText(lesson: string, part: 'title' | 'about' | number): string {
  return lookUp(`lesson.${lesson}.${part}`);
}

/** Puts a notation such as `T 4 south (hold)` into words. */
export function moveName(notation: string): string {
  const [piece = '', column = '', orientation, hold] = notation.split(' ');
  return (hold ? t('move.hold') : '') + lookUp(`move.${orientation}`, { piece, column });
}

export function stepName({ name, clears }: Step): string {
  return moveName(name) + (clears > 0 ? t('move.lines', { count: clears }) : '');
}

export function goalText(goal: AnyGoal): string {
  if (goal.kind === 'survive') return t('task.survive', goal);
  if (goal.kind === 'build') return t(goal.spins ? 'task.buildAndSpin' : 'task.build');
  return lookUp(`task.${goal.kind}${'lines' in goal ? goal.lines : ''}`);
}

/** Names the presses that line a piece up. */
export function pressesText(presses: Press[]): string {
  const names = presses.map(({ key, isHeld }) =>
    isHeld ? lookUp(`toWall.${key}`) : actionName(key),
  );
  return t('rightKeys', { keys: [...names, actionName('hardDrop')].join(' → ') });
}

export const drillWords = {
  text: (drill: string, part: 'title' | 'about') => lookUp(`drill.${drill}.${part}`),
  optionText: (drill: string, option: string) =>
    drill === 'openers' ? option : lookUp(`drill.${drill}.option`, { option }),
  remarkText: (remark: unknown) => pressesText(remark as Press[]),
};

export function explain(error: unknown): string {
  return explainCall(error, { explainError: explainFumen });
}
