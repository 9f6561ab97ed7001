import type { Reason } from '$generated/types/study/Reason';
import type { Step } from '$generated/types/study/Step';
import type { Target } from '$generated/types/study/Target';
import type { Task } from '$generated/types/study/Task';
import type { Values } from '../../lib/i18n/fill';
import { translator } from '../../lib/i18n/translator';
import { explainForeign } from '../records/paste/text';
import { explainFumen } from '../../games/stacker/text';
import { call, Refused } from './calls';
import messages from './messages';

export const t = translator(messages);

/** For a key that is put together from what the rules wrote. */
function known(key: string, values?: Values): string {
  return t(key as keyof typeof messages, values);
}

export function reasonText(reason: Reason): string {
  const isNone =
    ('to' in reason && reason.to === 0) || (reason.kind === 'freesTheirs' && reason.own === 0);
  return isNone ? known(`reason.${reason.kind}.none`, reason) : t(`reason.${reason.kind}`, reason);
}

export function pairName(letters: string): string {
  return [...letters]
    .map((letter) => known(letter === '#' ? 'garbage' : `colour.${letter}`))
    .join(t('and'));
}

/** From a name such as `RG 3 up` or `T 4 south (hold)`. */
export function moveName(name: string): string {
  const [piece = '', column = '', way, hold] = name.split(' ');
  if (piece.length === 1) {
    return (hold ? t('move.hold') : '') + known(`move.${way}`, { piece, column });
  }
  const [first, second] = [
    way === 'down' || way === 'left' ? 1 : 0,
    way === 'down' || way === 'left' ? 0 : 1,
  ];
  const [pair, left] = [
    pairName(piece.charAt(first) + piece.charAt(second)),
    Number(column) - (way === 'left' ? 1 : 0),
  ];
  return way === 'up' || way === 'down'
    ? t('move.upright', {
        lower: pairName(piece.charAt(first)),
        upper: pairName(piece.charAt(second)),
        column,
      })
    : t('move.flat', { pair, left, right: left + 1 });
}

export function stepName({ name, clears }: Step, game: string): string {
  const effect =
    clears > 0 ? t(game === 'puyo' ? 'move.links' : 'move.lines', { count: clears }) : '';
  return moveName(name) + effect;
}

export function targetName(target: Target): string {
  return t(`target.${target}`);
}

export function taskText(task: Task): string {
  if (task === 'free') return t('task.free');
  if ('stacker' in task) {
    const goal = task.stacker;
    return known(`task.${goal.kind}${'lines' in goal ? goal.lines : ''}`);
  }
  if (!('puyo' in task)) return t('task.improve');
  const { aim, target, number, orMore } = task.puyo;
  if (aim === 'chain' && number === 1 && orMore) return t('task.pop');
  return t(`task.${aim}`, {
    number,
    exactly: orMore ? '' : t('exactly'),
    orMore: orMore ? t('atLeast') : '',
    target: targetName(target),
  });
}

export function lessonText(lesson: string, part: 'title' | 'about' | number): string {
  return known(`lesson.${lesson}.${part}`);
}

/** In the reader's language, with the rules' own words where there is more to say. */
export function explain(error: unknown): string {
  if (!(error instanceof Refused)) return t('engineFailed');
  const { cause, fumen, message } = error.refusal;
  if (fumen) return explainFumen(fumen);
  if (cause?.kind === 'foreign') return explainForeign(cause.detail);
  if (cause?.kind === 'specialCell')
    return t('cause.specialCell', { cell: t(`special.${cause.detail}`) });
  if (cause) return t(`cause.${cause.kind}`, { detail: 'detail' in cause ? cause.detail : '' });
  return t('refused', { message });
}

/** Explains why a game's editor could not read a text, which may hold another game's link. */
export function explainUnreadable(error: unknown, text: string, game: string): string {
  const link = error instanceof Refused && call('linkOfAnotherGame', text, game);
  return link ? explainForeign(link) : explain(error);
}
