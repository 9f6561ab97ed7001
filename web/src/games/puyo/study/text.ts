import type { AnyGoal } from '$generated/types/puyo/AnyGoal';
import type { NotationCause } from '$generated/types/puyo/NotationCause';
import type { Target } from '$generated/types/puyo/Target';
import type { Step } from '$generated/types/study/Step';
import type { WithEnglish } from '$generated/types/WithEnglish';
import type { Values } from '../../../lib/i18n/fill';
import { translator } from '../../../lib/i18n/translator';
import shared from '../../../features/study/messages';
import { explain as explainCall } from '../../../features/study/text';
import { explainForeign } from '../../../features/records/paste/text';
import { asSentence, rulesText } from '../../../lib/i18n/rulesText';
import messages, { causeInJapanese } from './messages';

export const t = translator({ ...shared, ...messages });

/** Looks up a key that is put together from what the rules wrote. */
function lookUp(key: string, values?: Values): string {
  return t(key as keyof typeof messages, values);
}

export function lessonText(lesson: string, part: 'title' | 'about' | number): string {
  return lookUp(`lesson.${lesson}.${part}`);
}

export function pairName(letters: string): string {
  return [...letters]
    .map((letter) => lookUp(letter === '#' ? 'garbage' : `colour.${letter}`))
    .join(t('and'));
}

/** Puts a notation such as `RG 3 up` into words. */
export function moveName(notation: string): string {
  const [pair = '', column = '', rotation] = notation.split(' ');
  const isReversed = rotation === 'down' || rotation === 'left';
  const [first = '', second = ''] = isReversed ? [...pair].reverse() : pair;
  if (rotation === 'up' || rotation === 'down') {
    return t('move.upright', { lower: pairName(first), upper: pairName(second), column });
  }
  const left = Number(column) - (isReversed ? 1 : 0);
  return t('move.flat', { pair: pairName(first + second), left, right: left + 1 });
}

export function stepName({ name, clears }: Step): string {
  return moveName(name) + (clears > 0 ? t('move.links', { count: clears }) : '');
}

export function targetName(target: Target): string {
  return t(`target.${target}`);
}

export const drillWords = {
  text: (drill: string, part: 'title' | 'about') => lookUp(`drill.${drill}.${part}`),
  optionText: (drill: string, option: string) =>
    drill === 'forms' ? lessonText(option, 'title') : t('drill.seconds', { option }),
};

export function goalText(goal: AnyGoal): string {
  if ('kind' in goal)
    return goal.kind === 'form'
      ? t('task.form', { name: lessonText(goal.name, 'title'), pairs: goal.pairs })
      : t('task.answer', goal);
  const { aim, target, number, orMore } = goal;
  if (aim === 'chain' && number === 1 && orMore) return t('task.pop');
  return t(`task.${aim}`, {
    number,
    exactly: orMore ? '' : t('exactly'),
    orMore: orMore ? t('atLeast') : '',
    target: targetName(target),
  });
}

/** Explains why a link or a typed field cannot be read. */
export function explainError({ value: cause, english }: WithEnglish<NotationCause>): string {
  switch (cause.kind) {
    case 'foreign':
      return explainForeign({ value: cause.detail, english });
    case 'tooManyRows':
    case 'unknownSite':
    case 'cutOff':
    case 'linkMove':
    case 'goal':
    case 'specialCell':
      return rulesText(asSentence(english), causeInJapanese(cause));
    default:
      return t(`cause.${cause.kind}`, { detail: 'detail' in cause ? cause.detail : '' });
  }
}

export function explain(error: unknown): string {
  return explainCall(error, { explainError });
}
