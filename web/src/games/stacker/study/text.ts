import type { Goal } from '$generated/types/stacker/Goal';
import type { Step } from '$generated/types/study/Step';
import type { Values } from '../../../lib/i18n/fill';
import { translator } from '../../../lib/i18n/translator';
import shared from '../../../features/study/messages';
import { explain as explainCall } from '../../../features/study/text';
import { explainFumen } from '../explainFumen';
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

export function goalText(goal: Goal): string {
  return lookUp(`task.${goal.kind}${'lines' in goal ? goal.lines : ''}`);
}

export function explain(error: unknown): string {
  return explainCall(error, { explainError: explainFumen });
}
