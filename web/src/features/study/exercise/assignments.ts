import type { Lesson } from '$generated/types/study/Lesson';
import { navigate, route } from '../../../lib/router/router.svelte';
import { addressedNotation } from '../address';
import { call } from '../calls';
import { markSolved } from '../saved';
import { lessonText, t } from '../text';
import type { Assignment } from './assignment';

export function puzzleHref(game: string, number: number): string {
  return `study/puzzle?game=${game}&n=${number}`;
}

export function lessonHref(game: string, { name }: Lesson, step = 1): string {
  return `study/lesson?game=${game}&name=${name}&step=${step}`;
}

function addressed() {
  const game = route.query.get('game') === 'stacker' ? 'stacker' : 'puyo';
  return { game, backHref: `study?game=${game}`, ...call('catalogue', game) };
}

/** One of the site's by its number, or anyone's by its text. */
export function addressedPuzzle(): Assignment | undefined {
  const { game, backHref, puzzles } = addressed();
  const [number, text] = [Number(route.query.get('n')), addressedNotation('p')];
  if (text !== null) {
    const [exercise, query] =
      game === 'puyo' ? [{ puyo: text }, 'p'] : [{ stacker: text }, 'fumen'];
    const position = encodeURIComponent(game === 'puyo' ? text : text.replace(/^\w+:/, ''));
    return { exercise, title: t('puzzle'), backHref: `study/${game}?${query}=${position}` };
  }
  const puzzle = puzzles[number - 1];
  return (
    puzzle && {
      exercise: puzzle.exercise,
      title: t('puzzleNumber', { number }),
      backHref,
      next: number < puzzles.length ? () => navigate(puzzleHref(game, number + 1)) : undefined,
      onsolved: () => markSolved(`${game} ${number}`),
    }
  );
}

export function addressedLesson(): Assignment | undefined {
  const { game, backHref, lessons } = addressed();
  const at = lessons.findIndex(({ name }) => name === route.query.get('name'));
  const [lesson, following, number] = [
    lessons[at],
    lessons[at + 1],
    Number(route.query.get('step') ?? 1),
  ];
  const step = lesson?.steps[number - 1];
  if (!lesson || !step) return undefined;
  const nextHref =
    number < lesson.steps.length
      ? lessonHref(game, lesson, number + 1)
      : following && lessonHref(game, following);
  return {
    ...step,
    title: `${lessonText(lesson.name, 'title')} ${number}/${lesson.steps.length}`,
    text: lessonText(lesson.name, number),
    backHref,
    next: nextHref ? () => navigate(nextHref) : undefined,
    onsolved: () => markSolved(`${lesson.name} ${number}`),
  };
}
